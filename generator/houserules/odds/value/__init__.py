"""What units are worth, and which attacks a variant changes."""
