"""Rule sets beside and on top of each other: shared clause ids, and clauses that override."""

from collections import Counter
from collections.abc import Mapping, Sequence

from houserules.compile.draft.account import Account
from houserules.compile.missing import Missing
from houserules.errors import suggestion
from houserules.model.report import ClauseReport
from houserules.rules import Clause
from houserules.rules.ruleset import Configured


def qualified(ruleset: str, id: str) -> str:
    """The id of a clause where another rule set of the build has used its own."""
    return f"{ruleset}-{id}"


def answers_to(clause: ClauseReport, name: str) -> bool:
    """By its id in this build or as it was written, in any letter case."""
    return clause.id.casefold() in (name.casefold(), qualified(clause.ruleset, name).casefold())


def with_distinct_ids(rulesets: Sequence[Configured]) -> tuple[Configured, ...]:
    users = Counter(id for each in rulesets for id in {clause.id for clause in each.clauses})
    seen: set[str] = set()

    def distinct(clause: Clause, ruleset: str) -> Clause:
        if users[(written := clause.id)] > 1:
            clause = clause._called(qualified(ruleset, written))
        if clause.id in seen:
            raise clause.origin.error(
                f"the clause id {written} is already used in '{ruleset}'",
                "Give each clause an id of its own.",
            )
        seen.add(clause.id)
        return clause

    return tuple(
        each._replace(clauses=tuple(distinct(clause, each.name) for clause in each.clauses))
        for each in rulesets
    )


def with_needs(name: str, known: Mapping[str, Configured]) -> dict[str, Configured]:
    found: dict[str, Configured] = {}
    pending = [name]
    while pending:
        if (each := pending.pop()) in known and each not in found:
            found[each] = known[each]
            pending += known[each].ruleset.needs
    return found


def override(accounts: Sequence[Account], *, is_control: bool) -> None:
    """A clause that is a tick-box overrides others only while it is ticked."""
    for account in accounts:
        for id in account.clause.overrides:
            if (old := _overridden(id, account, accounts, is_control)) is None:
                continue
            new, boxes = account.clause.id, account.boxes
            account.native("override")
            account.remarks.append(f"It takes the place of {old.clause.id}.")
            old.overridden_by.append(account)
            if boxes:
                old.remarks.append(f"While {new} is ticked, that takes its place.")
            else:
                old.effects = []
                old.missing.append(Missing(f"{new} takes its place."))


def _overridden(
    id: str, account: Account, accounts: Sequence[Account], is_control: bool
) -> Account | None:
    name, origin = account.configured.name, account.clause.origin
    needed = with_needs(name, {each.configured.name: each.configured for each in accounts})
    others = [each for each in accounts if each.configured.name != name]
    named = [o for o in others if o.clause.id in (id, qualified(o.configured.name, id))]
    found = [each for each in named if each.configured.name in needed]
    if len(found) > 1:
        choices = " or ".join(f"'{each.clause.id}'" for each in found)
        raise origin.error(f"several rule sets have a clause {id}", f"Write {choices}.")
    if found or is_control:
        return next(iter(found), None)
    known = [each.clause.id for each in others if each.configured.name in needed]
    hint = suggestion(id, known) if known else 'Give its @ruleset needs="NAME".'
    if named:
        hint = f'Give its @ruleset needs="{named[0].configured.name}".'
    raise origin.error(f"no rule set that '{name}' needs has a clause {id} to override", hint)
