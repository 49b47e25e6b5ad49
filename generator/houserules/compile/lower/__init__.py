"""Turns a program into triggers, conditions and user actions, with its loops still symbolic."""
