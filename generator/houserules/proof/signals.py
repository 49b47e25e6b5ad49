"""The ways in which a scenario stops early, besides the engine's own."""


class Unmet(Exception):
    """An expectation does not hold."""


class CannotStage(Exception):
    """This game has no place, power or unit on which the scenario could be played."""
