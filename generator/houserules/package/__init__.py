"""The map folder: its name, its files, its art, and how it is written."""
