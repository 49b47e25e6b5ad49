"""Refuses rule sets that cannot be played together, or on this base."""

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.missing import Missing
from houserules.errors import HouseRulesError
from houserules.game import Game
from houserules.model.report import Status
from houserules.rules.ruleset import Configured
from houserules.rules.standing.units import AddUnit


class Unfit(HouseRulesError):
    """The base game cannot take some rule sets. The message is about the first."""

    def __init__(self, base: Game, lacks: dict[str, Missing]) -> None:
        self.reasons = {
            name: f"'{name}' cannot be played on {base.name}. {missing.reason}"
            for name, missing in lacks.items()
        }
        first = next(iter(lacks))
        super().__init__(self.reasons[first], hint=lacks[first].hint)


class Oversized(HouseRulesError):
    """The build would be too large to load. It names the clause that adds the most."""

    def __init__(self, account: Account, limit: int, need: str) -> None:
        self.ruleset = account.configured.name
        changed = ", ".join(account.configured.changed_parameters)
        super().__init__(
            f"{account.clause.id} ({self.ruleset}) makes the game too large to load. A build may "
            f"add {limit:,} triggers and conditions, and this clause needs {need}",
            hint=f"Lower {changed}." if changed else "Give it fewer places or powers.",
            path=account.clause.origin.path,
            line=account.clause.origin.line,
        )


def require_roles(draft: Draft) -> None:
    lacks: dict[str, Missing] = {}
    for configured in _rulesets(draft):
        try:
            for role in configured.ruleset.requires:
                draft.names.units(role)
        except Missing as missing:
            lacks[configured.name] = missing
    _refuse(draft, lacks)


def require_units(draft: Draft) -> None:
    """A rule set is refused if a unit that it adds could not be."""
    lacks: dict[str, Missing] = {}
    for account in draft.accounts:
        adds_unit = any(isinstance(effect, AddUnit) for effect in account.effects)
        if adds_unit and account.status is Status.NOT_APPLICABLE:
            lacks.setdefault(account.configured.name, account.missing[0])
    _refuse(draft, lacks)


def require_effect(draft: Draft) -> None:
    """A rule set is refused if no clause applies."""
    applies = {
        account.configured.name
        for account in draft.accounts
        if account.overridden_by or account.status is not Status.NOT_APPLICABLE
    }
    lacks: dict[str, Missing] = {}
    for account in draft.accounts:
        if account.configured.name not in applies:
            lacks.setdefault(account.configured.name, account.missing[0])
    _refuse(draft, lacks)


def _rulesets(draft: Draft) -> list[Configured]:
    return list({a.configured.name: a.configured for a in draft.accounts}.values())


def _refuse(draft: Draft, lacks: dict[str, Missing]) -> None:
    if lacks and not draft.is_control:
        raise Unfit(draft.base, lacks)
