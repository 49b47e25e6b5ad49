"""The one error that users see, and the did-you-mean that goes with it."""

from collections.abc import Iterable
from os import PathLike


class HouseRulesError(Exception):
    """Input that cannot be used: what is wrong, where, and the way out."""

    def __init__(
        self,
        message: str,
        *,
        hint: str | None = None,
        path: str | PathLike[str] | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.path = None if path is None else str(path)
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        text = f"{place}: {self.message}" if self.path else self.message
        return f"{text}\n{self.hint}" if self.hint else text


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` most likely meant, or None when nothing is close."""
    import difflib

    def likeness(candidate: str) -> float:
        # The second measure ignores order, and so favours swapped letters, the commonest slip.
        matcher = difflib.SequenceMatcher(None, candidate, name.casefold())
        return (matcher.ratio() + matcher.quick_ratio()) / 2

    by_folded = {candidate.casefold(): candidate for candidate in known}
    close = difflib.get_close_matches(name.casefold(), by_folded, n=8, cutoff=0.6)
    best = max(close, key=likeness, default=None)
    return by_folded[best] if best is not None and likeness(best) >= 0.66 else None


def suggestion(name: str, known: Iterable[str]) -> str | None:
    """A hint for a wrong name: the nearest right one, else all of them if they are few."""
    choices = list(known)
    if (match := nearest(name, choices)) is not None:
        return f"Did you mean '{match}'?"
    return f"Choose from: {', '.join(choices)}." if 0 < len(choices) <= 24 else None
