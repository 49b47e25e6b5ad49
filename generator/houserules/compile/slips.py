"""Mistakes that would otherwise leave a rule out without a word."""

from collections.abc import Iterator, Sequence

from houserules.compile.draft.account import Account
from houserules.errors import nearest
from houserules.rules import AddUnit, Clause, Flag, Unit
from houserules.rules.core.flags import SetFlag
from houserules.rules.declaration import Declaration, parts_of


def require_units_added(accounts: Sequence[Account]) -> None:
    parts = _parts(accounts)
    added = [part.unit.name for _, part in parts if isinstance(part, AddUnit)]
    for clause, part in parts:
        if isinstance(part, Unit) and part.name not in added:
            raise clause.origin.error(
                f"{clause.id} is about the unit '{part.name}', but no clause adds it",
                "Give a clause AddUnit(...) for it, or name the rule set that does in needs=.",
            )


def flags_never_set(accounts: Sequence[Account]) -> Iterator[str]:
    """No error, since a rule set that is not in this recipe may be the one to set it."""
    parts = _parts(accounts)
    changed = [part.flag.name for _, part in parts if isinstance(part, SetFlag)]
    for clause, part in parts:
        if isinstance(part, Flag) and part.name not in changed:
            match = nearest(part.name, changed)
            hint = f" Did you mean '{match}'?" if match else ""
            yield f"{clause.id} asks for the flag '{part.name}', which no clause sets.{hint}"


def _parts(accounts: Sequence[Account]) -> list[tuple[Clause, Declaration]]:
    """None, if a clause that this game cannot take may have been the one to make a thing."""
    if any(account.missing and not account.overridden_by for account in accounts):
        return []
    return [(account.clause, part) for account in accounts for part in parts_of(account.effects)]
