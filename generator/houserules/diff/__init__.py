"""Compares two games as the engine reads them, and says in words what differs."""
