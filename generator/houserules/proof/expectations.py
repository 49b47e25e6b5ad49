"""Checks a scenario's expectations, and counts them: one that expects nothing proves nothing."""

from collections.abc import Mapping
from fractions import Fraction

from houserules.proof.signals import Unmet

NO_CONTROL = object()


class Expectations:
    def __init__(self) -> None:
        self.met = 0
        self.controlled = 0

    def equal(self, actual: object, expected: object, control: object) -> None:
        if _plain(actual) != _plain(expected):
            raise Unmet(f"expected {_shown(expected)}, got {_shown(actual)}")
        self.met += 1
        if control is not NO_CONTROL:
            if _plain(control) == _plain(expected):
                raise Unmet(f"the control gave {_shown(control)} too")
            self.controlled += 1

    def refusal(self, reason: str | None, because: str) -> None:
        if reason is None:
            raise Unmet("expected TripleA to refuse this, and it did not")
        if because.casefold() not in reason.casefold():
            raise Unmet(f"expected a refusal that says '{because}', got: {reason}")
        self.met += 1


def _plain(value: object) -> object:
    """None of a unit is the same as no entry for it, and so is an outcome with odds of 0."""
    if isinstance(value, Mapping):
        return {k: v for k, v in value.items() if not (type(v) in (int, Fraction) and v == 0)}
    return value


def _shown(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key!r}: {_shown(item)}" for key, item in value.items()) + "}"
    return str(value) if isinstance(value, Fraction) else repr(value)
