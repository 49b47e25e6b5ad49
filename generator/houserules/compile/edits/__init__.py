"""Edits of the base game. `order.py` says when each kind is made."""
