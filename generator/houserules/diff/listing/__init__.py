"""The full listing: every difference, by the names that the game file uses."""
