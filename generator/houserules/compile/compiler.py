"""Runs every clause's effects over a copy of the base."""

from collections.abc import Collection, Sequence

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.account import Account
from houserules.compile.edits import edit_board, finish_edits, set_up
from houserules.compile.effects import schedule
from houserules.compile.mechanisms.features import use_triggers
from houserules.errors import HouseRulesError
from houserules.game import Game
from houserules.model.report import Compilation, Status, Target
from houserules.rules.clause import Effect
from houserules.rules.ruleset import Configured
from houserules.rules.scope import OnlyIn
from houserules.rules.units import AddUnit

_SLOW_TO_LOAD = 20_000
"""Added attachments past which TripleA keeps its players waiting."""


class Unfit(HouseRulesError):
    """The base game cannot take a rule set."""


def compile_game(
    base: Game,
    rulesets: Sequence[Configured],
    target: Target = Target(),  # noqa: B008 - immutable
    *,
    without: Collection[str] = (),
) -> Compilation:
    """Applies rule sets to a base. The clauses named in `without` are left out, as a control."""
    ordered = tuple(sorted(rulesets, key=lambda configured: configured.name))
    draft = encode(base, ordered, target, without)
    written = {account.clause.id: account for account in draft.accounts}
    accounts = [written.get(c.id) or Account(each, c) for each in ordered for c in each.clauses]
    _write_wiring(draft)
    return Compilation(
        base=base,
        game=draft.game,
        target=target,
        rulesets=ordered,
        clauses=tuple(account.report() for account in accounts),
        units=tuple(draft.new_units.values()),
        steps=tuple(draft.extra_steps),
        roles=draft.names.cast(),
        texts=draft.texts,
        ai_warnings=tuple(dict.fromkeys(draft.ai_warnings)),
        messages=tuple(dict.fromkeys(draft.messages)),
        map_edits=draft.edit.map_edits,
    )


def encode(
    base: Game,
    rulesets: Sequence[Configured],
    target: Target,
    without: Collection[str] = (),
    budget: int | None = None,
) -> Draft:
    """All of a compilation but writing out the wiring."""
    accounts = [Account(each, clause) for each in rulesets for clause in each.clauses]
    _require_distinct_ids(accounts)
    active = [account for account in accounts if account.clause.id not in without]
    for account in active:
        for effect in account.effects:
            if isinstance(effect, OnlyIn) and effect.game == base.name:
                inner = effect.effects
                account.effects += [inner] if isinstance(inner, Effect) else inner
    new_units = [e.unit for a in active for e in a.clause.effects if isinstance(e, AddUnit)]
    draft = Draft(base, target, active, new_units, is_control=bool(without))
    draft.wiring.budget = budget
    edit_board(draft)
    if not without:
        _require_roles(draft)
    for account in active:
        for effect in account.effects:
            with draft.booked_to(account, effect.origin):
                schedule(effect, draft)
    for account in active[:1]:
        with draft.booked_to(account):
            draft.later(Phase.VALUES, lambda: set_up(draft))
    draft.run()
    finish_edits(draft)
    draft.run()
    if not without:
        _require_some_effect(draft)
    return draft


def unfit(configured: Configured, base: Game, reason: str, hint: str | None = None) -> Unfit:
    return Unfit(f"'{configured.name}' cannot be played on {base.name}. {reason}", hint=hint)


def _require_distinct_ids(accounts: Sequence[Account]) -> None:
    seen: dict[str, Account] = {}
    for account in accounts:
        first = seen.setdefault(account.clause.id, account)
        if first is not account:
            raise account.clause.origin.error(
                f"the clause id {account.clause.id} is already used in '{first.configured.name}'",
                "Give each clause an id of its own.",
            )


def _require_roles(draft: Draft) -> None:
    for configured in {a.configured.name: a.configured for a in draft.accounts}.values():
        for role in configured.ruleset.requires:
            try:
                draft.names.units(role)
            except Missing as missing:
                raise unfit(configured, draft.base, missing.reason, missing.hint) from None


def _require_some_effect(draft: Draft) -> None:
    """A rule set is refused if no clause applies, or if a unit that it adds could not be."""
    applies = {a.configured.name for a in draft.accounts if a.status is not Status.NOT_APPLICABLE}
    for account in draft.accounts:
        adds_unit = any(isinstance(effect, AddUnit) for effect in account.clause.effects)
        if account.configured.name not in applies or (
            adds_unit and account.status is Status.NOT_APPLICABLE
        ):
            missing = account.missing[0]
            raise unfit(account.configured, draft.base, missing.reason, missing.hint)


def _write_wiring(draft: Draft) -> None:
    parts = draft.wiring.parts
    if first := next((part for part in parts if part.kind == "TriggerAttachment"), None):
        with draft.booked_to(next(a for a in draft.accounts if first.key in a.attachments)):
            use_triggers(draft)
    draft.edit.write(parts)
    if len(parts) > _SLOW_TO_LOAD:
        draft.messages.append(
            f"The rules add {len(parts):,} triggers and conditions: "
            "TripleA will be slow to load this game."
        )
