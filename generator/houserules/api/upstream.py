"""What has changed in a variant's base since it was recorded, and what that does to its rules."""

import tempfile
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from houserules.api.diff import diff
from houserules.check import require_valid
from houserules.diff.change import Change
from houserules.diff.report import Diff
from houserules.errors import HouseRulesError, suggestion
from houserules.game import Game, GameDocument
from houserules.game.bases import Base
from houserules.model.options import Options
from houserules.model.report import ClauseReport, Compilation, Status
from houserules.recipes import recorded_base
from houserules.recipes.planning import Plan, plan_all
from houserules.recipes.variants import FILE_NAME, Variant, read_project

_Place = tuple[str | None, ...]
"""What a change is a change of."""


@dataclass(frozen=True, kw_only=True)
class AffectedClause:
    id: str | None
    """None where no one clause is the cause."""
    reason: str


@dataclass(frozen=True, kw_only=True)
class Upstream:
    """One variant, on its recorded base and on the one found now."""

    variant: str
    recorded: bool
    """Whether there was a recorded base to compare with."""
    diff: Diff | None = None
    """From the recorded base to today's. None unless the base has changed."""
    idle: tuple[AffectedClause, ...] = ()
    """The clauses that now do nothing, or less than they did."""
    conflicts: tuple[AffectedClause, ...] = ()
    """The clauses that no longer build, and those that change what upstream changed too."""


def upstream(
    *variants: str, options: Options | None = None, accept: bool = False
) -> list[Upstream]:
    """Looks at each variant named, or at all. `accept` then records today's base for each."""
    options = options or Options()
    project = read_project(options.config)
    if not project.variants:
        raise HouseRulesError(
            "there are no variants, and only a variant's base is recorded",
            hint=f"Name one in {FILE_NAME}, and build it.",
        )
    names: list[str] = []
    for name in map(str.lower, variants or project.variants):
        if name not in project.variants and name not in project.maps:
            hint = suggestion(name, (*project.variants, *project.maps))
            raise HouseRulesError(f"there is no variant '{name}'", hint=hint)
        names += project.maps[name].variants if name in project.maps else [name]
    names = list(dict.fromkeys(names))
    results = []
    for name, plan in zip(names, plan_all(names, options), strict=True):
        results.append(_review(project.variants[name], plan))
        if accept:
            recorded_base.write(project.variants[name], plan.base.game)
    return results


def _review(variant: Variant, plan: Plan) -> Upstream:
    recorded = recorded_base.read(variant)
    if recorded is None or recorded == plan.base.game.document.to_bytes():
        return Upstream(variant=variant.name, recorded=recorded is not None)
    old_game = Game(GameDocument.parse(recorded, str(recorded_base.path_of(variant))))
    old_game.name = old_game.name or plan.base.game.name
    old, new = _RulesOnBase(plan._replace(base=Base(old_game))), _RulesOnBase(plan)
    changes = _compare(
        old_game, plan.base.game, ("the recorded base", plan.base.game.document.origin)
    )
    return Upstream(
        variant=variant.name,
        recorded=True,
        diff=changes,
        idle=tuple(_idle(old, new, changes.changes)),
        conflicts=(*new.failures, *_overlaps(old, new, changes.changes)),
    )


class _RulesOnBase:
    """The rules on one base, without the clauses that do not build on it."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._left_out: dict[str, HouseRulesError] = {}
        self._effects: dict[str, set[_Place]] = {}
        try:
            self._compilation = self._compile(())
        except HouseRulesError:
            self._compilation = self._as_much_as_builds()
        self.clauses = {clause.id: clause for clause in self._compilation.clauses}
        self.failures = [
            AffectedClause(id=id, reason=f"It no longer builds: {cause}")
            for id, cause in self._left_out.items()
        ]

    @cached_property
    def changes(self) -> Sequence[Change]:
        """What the rules change in this base."""
        return _compare(self._plan.base.game, self._compilation.game).changes

    def effects(self, clause: str) -> set[_Place]:
        """All that would be otherwise without this clause."""
        if clause not in self._effects:
            try:
                without = self._compile([*self._left_out, clause]).game
            except HouseRulesError:
                without = self._plan.base.game  # Other clauses need it.
            changes = _compare(without, self._compilation.game).changes
            self._effects[clause] = set(map(_place, changes))
        return self._effects[clause]

    def cause(self, change: Change) -> str | None:
        """The clause behind one of `changes`. Those that name its subject are tried first."""
        writers = [each for each in self.clauses.values() if _writes(each)]
        writers.sort(key=lambda each: not any(change.name in xml for xml in each.xml))
        return next((each.id for each in writers if _place(change) in self.effects(each.id)), None)

    def _compile(self, without: Collection[str]) -> Compilation:
        """As if those clauses had never been written."""
        fewer = (
            rules._replace(clauses=tuple(each for each in rules.clauses if each.id not in without))
            for rules in self._plan.rulesets
        )
        plan = self._plan._replace(rulesets=tuple(r for r in fewer if r.clauses), compiled=None)
        compilation = plan.compile()
        require_valid(plan.base.game, compilation.game, plan.target.engine)
        return compilation

    def _as_much_as_builds(self) -> Compilation:
        """Takes the clauses in one by one, and goes round again for those that need a later one."""
        waiting = [clause.id for rules in self._plan.rulesets for clause in rules.clauses]
        compilation, before = self._compile(waiting), None
        while waiting != before:
            before = list(waiting)
            for id in before:
                try:
                    compilation = self._compile(set(waiting) - {id})
                except HouseRulesError as error:
                    self._left_out[id] = error
                else:
                    waiting.remove(id)
                    self._left_out.pop(id, None)
        return compilation


def _place(change: Change) -> _Place:
    return (*_subject(change), change.field, change.key)


def _subject(change: Change) -> _Place:
    return change.kind, change.name, change.owner


def _writes(clause: ClauseReport) -> bool:
    return bool(clause.attachments or clause.xml)


def _idle(
    old: _RulesOnBase, new: _RulesOnBase, theirs: Sequence[Change]
) -> Iterator[AffectedClause]:
    adopted: dict[str | None, list[str]] = {}
    results = {_place(change): (change.action, change.new) for change in theirs}
    for change in old.changes:
        if results.get(_place(change)) == (change.action, change.new):
            adopted.setdefault(old.cause(change), []).append(change.text)
    for id, clause in new.clauses.items():
        if id in adopted:
            does = "It does less" if new.effects(id) else "It does nothing"
            yield AffectedClause(
                id=id, reason=f"{does}. The base now has: {'; '.join(adopted[id])}"
            )
        elif id in old.clauses and _writes(old.clauses[id]) and not _writes(clause):
            has_reasons = clause.status in (Status.NOT_APPLICABLE, Status.NOTE)
            why = " ".join(clause.reasons) if has_reasons else "The base already plays so."
            yield AffectedClause(id=id, reason=f"It does nothing. {why}".strip())


def _overlaps(
    old: _RulesOnBase, new: _RulesOnBase, theirs: Sequence[Change]
) -> Iterator[AffectedClause]:
    by_subject: dict[_Place, list[Change]] = {}
    for change in theirs:
        by_subject.setdefault(_subject(change), []).append(change)
    touched_before = set(map(_subject, old.changes))
    for ours in new.changes:
        for other in by_subject.get(_subject(ours), ()):
            # A rule that also reaches something new, such as a new power, is no conflict.
            both_add = other.field is None and _subject(other) in touched_before
            if _place(other) == _place(ours) or ours.field is None or both_add:
                reason = f"Both change it. Upstream: {other.text}. The rule: {ours.text}."
                yield AffectedClause(id=new.cause(ours), reason=reason)


def _compare(old: Game, new: Game, labels: tuple[str, str] | None = None) -> Diff:
    with tempfile.TemporaryDirectory() as folder:
        paths = Path(folder, "old.xml"), Path(folder, "new.xml")
        for path, game in zip(paths, (old, new), strict=True):
            path.write_bytes(game.document.to_bytes())
        return diff(*paths, labels=labels)
