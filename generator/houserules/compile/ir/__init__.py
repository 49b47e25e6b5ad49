"""What happens during play, as typed values with no engine syntax in them.

Encoders build `tests` and `statements` into a `program`. Loops over powers, places and units stay
symbolic (`nodes`), so one statement stands for all of its copies.
"""
