"""Compile Axis & Allies house rules into validated, drop-in TripleA maps."""
