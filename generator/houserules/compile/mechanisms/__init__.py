"""Machinery that effects of several families share. Get each with `draft.shared(...)`."""
