"""What the stages share: the options, the clause report and the manifest."""
