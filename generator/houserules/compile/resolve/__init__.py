"""Finds what a rule's selectors and moments mean in this game."""
