"""Chooses an encoding for each effect: it edits the game, and adds to the program for play."""
