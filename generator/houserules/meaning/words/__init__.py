"""Rules and options in the words of a player."""
