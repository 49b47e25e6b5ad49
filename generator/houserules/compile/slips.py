"""Mistakes that would otherwise leave a rule out without a word."""

from collections.abc import Sequence

from houserules.compile.draft.account import Account
from houserules.errors import suggestion
from houserules.rules import AddUnit, Flag, Unit
from houserules.rules.core.flags import SetFlag
from houserules.rules.declaration import parts_of


def require_all_made(accounts: Sequence[Account]) -> None:
    """A clause that this game cannot take may have been the one to make the thing."""
    if any(account.missing and not account.overridden_by for account in accounts):
        return
    parts = [(a, part) for a in accounts for part in parts_of(a.effects)]
    added = [part.unit.name for _, part in parts if isinstance(part, AddUnit)]
    changed = [part.flag.name for _, part in parts if isinstance(part, SetFlag)]
    for account, part in parts:
        clause = account.clause
        if isinstance(part, Unit) and part.name not in added:
            raise clause.origin.error(
                f"{clause.id} is about the unit '{part.name}', but no clause adds it",
                "Give a clause AddUnit(...) for it, or name the rule set that does in needs=.",
            )
        if isinstance(part, Flag) and part.name not in changed:
            raise part.error(
                f"'{part.name}' is asked for, but no clause sets it",
                suggestion(part.name, changed) if changed else None,
            )
