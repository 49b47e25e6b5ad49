"""The compiler's stages, in their order."""

from collections.abc import Collection, Mapping, Sequence

from houserules.compile.demand import computer_demand
from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.edits.order import edit_board
from houserules.compile.encode.order import encode
from houserules.compile.expand import expand, new_units
from houserules.compile.fitness import require_effect, require_roles, require_units
from houserules.compile.layers import override, with_distinct_ids
from houserules.compile.missing import Missing
from houserules.compile.numbering import number_divisions
from houserules.compile.slips import flags_never_set, require_units_added
from houserules.game import Game
from houserules.model.report import Compilation, Demand, Target
from houserules.rules.ruleset import Configured

MOST_ATTACHMENTS = 200_000
"""Triggers and conditions that a build may add."""


def compile_game(
    base: Game,
    rulesets: Sequence[Configured],
    target: Target = Target(),  # noqa: B008 - immutable
    *,
    without: Collection[str] = (),
    limit: int = MOST_ATTACHMENTS,
) -> Compilation:
    """Applies rule sets to a base. The clauses named in `without` are left out, as a control."""
    draft = encoded(base, rulesets, target, without)
    # Before the wiring, which can make the game many times as long to read.
    demand = {} if without else computer_demand(draft.game, tuple(draft.new_units.values()))
    if any(draft.program):
        _wire(draft, limit)
    return _compilation(base, _by_name(rulesets), draft, demand)


def encoded(
    base: Game, rulesets: Sequence[Configured], target: Target, without: Collection[str] = ()
) -> Draft:
    """The stages that decide whether the rule sets fit: all up to the program."""
    accounts = [Account(each, clause) for each in _by_name(rulesets) for clause in each.clauses]
    accounts = [account for account in accounts if account.clause.id not in without]
    override(accounts, is_control=bool(without))
    expand(accounts, base, target, is_control=bool(without))
    if not without:
        require_units_added(accounts)
    divisions = number_divisions(accounts, base, target)
    draft = Draft(base, target, accounts, new_units(accounts), divisions, is_control=bool(without))
    draft.messages += flags_never_set(accounts)
    edit_board(draft)
    require_roles(draft)
    try:
        encode(draft)
    except Missing:
        require_units(draft)  # What was to be written about such a unit has failed.
        raise
    require_units(draft)  # First, since other rule sets may fail only for want of it.
    require_effect(draft)
    return draft


def _wire(draft: Draft, limit: int) -> None:
    """The stages from the program to its triggers. Many builds have none, and skip the imports."""
    from houserules.compile.emit import emit
    from houserules.compile.emit.permits import settle_permits
    from houserules.compile.lower.program import lower
    from houserules.compile.size import report_load_in_2_5, report_size, within_limit

    program, engine = draft.program, draft.target.engine
    wiring = within_limit(lower(program, draft.game, engine), draft.accounts, limit)
    emitted = emit(wiring, draft.game, engine)
    settle_permits(program.permits, draft.edit.document)
    for account in draft.accounts:
        account.attachments += emitted.attachments.get(account.clause.id, ())
    for file, entries in emitted.texts.items():
        draft.texts.setdefault(file, {}).update(entries)
    draft.messages += report_size(wiring)
    draft.faults_in_2_5 += report_load_in_2_5(wiring, emitted.list_entries)


def _by_name(rulesets: Sequence[Configured]) -> tuple[Configured, ...]:
    """So that their order in a recipe changes no byte."""
    return with_distinct_ids(sorted(rulesets, key=lambda configured: configured.name))


def _compilation(
    base: Game, rulesets: tuple[Configured, ...], draft: Draft, demand: Mapping[str, Demand]
) -> Compilation:
    written = {account.clause.id: account for account in draft.accounts}
    accounts = [written.get(c.id) or Account(each, c) for each in rulesets for c in each.clauses]
    return Compilation(
        base=base,
        game=Game(draft.edit.document),
        target=draft.target,
        rulesets=rulesets,
        clauses=tuple(account.report() for account in accounts),
        units=tuple(draft.new_units.values()),
        steps=tuple(draft.extra_steps),
        roles=draft.names.roles(),
        texts=draft.texts,
        ai_warnings=tuple(dict.fromkeys(draft.ai_warnings)),
        messages=tuple(dict.fromkeys(draft.messages)),
        battle_markers=tuple(dict.fromkeys(draft.battle_markers)),
        map_edits=draft.edit.map_edits,
        faults_in_2_5=tuple(dict.fromkeys(draft.faults_in_2_5)),
        demand=demand,
    )
