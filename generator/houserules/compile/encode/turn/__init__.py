"""Extra steps in a turn, and unit options that hold only during some steps."""
