"""The odds of a battle, and what a unit is worth in one.

`setup` reads a `Battle` out of a game, `fight` works out how it ends, and `value` compares battles.
"""
