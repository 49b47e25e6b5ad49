"""A game on its way from a plan to a map on disk, and what there is to say of it."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from houserules.check import (
    Finding,
    added,
    blockers,
    blockers_only_in_2_5,
    map_blockers,
    require_valid,
)
from houserules.check.findings import REFUSALS
from houserules.errors import HouseRulesError
from houserules.game import Engine, Game
from houserules.game.document import line_of
from houserules.game.source import MapSource
from houserules.model.report import Status
from houserules.package.ownership import some_files
from houserules.recipes import recorded_base
from houserules.recipes.planning import Plan

_SHOWN = 5


@dataclass(frozen=True, kw_only=True)
class BuiltMap:
    path: Path
    """The folder or the zip."""
    game_name: str
    """What to pick in TripleA's game chooser."""
    engine: Engine
    statuses: Mapping[str, Status]
    """By clause id."""
    messages: tuple[str, ...]
    """Which base was used, what was added or left out, and what the rules warn of."""
    faults: tuple[Finding, ...] = ()
    """Faults of the base for which this engine refuses the game, or cannot start it."""


class Job:
    """A plan that has compiled to a valid game, and is ready to be written."""

    def __init__(self, plan: Plan, *, pictures: bool = True) -> None:
        if plan.earlier and not plan.rulesets:
            plan.earlier.require_usable((), ())
        self.plan = plan
        self._recorded = recorded_base.read(plan.variant) if plan.variant else None
        try:
            self.compilation = plan.finished(plan.compile(), pictures=pictures)
            self._faults = _validated(plan.base.game, self.compilation.game, plan.target.engine)
        except HouseRulesError as error:
            error.hint = "\n".join(filter(None, (error.hint, self._news_of_base()))) or None
            raise

    def done(self, path: Path, *, has_art: bool = True, kept: tuple[str, ...] = ()) -> BuiltMap:
        """To be called once the game is in the map at `path`."""
        game, engine = self.compilation.game, self.plan.target.engine
        source = MapSource.open(path) if has_art else None
        faults = [*self._faults, *(map_blockers(game, engine, source) if source else ())]
        messages = [*self.plan.messages, self._news_of_base() or self._record_base()]
        messages += self.compilation.messages
        if kept:
            messages.append(
                f"The map's games share {some_files(kept)}, so this game's own was left out."
            )
        if faults:
            messages.append(_warning(engine, faults))
        elif not self.plan.engine_chosen:
            messages.append(self._advice_for_2_5(blockers_only_in_2_5(game, source)))
        return BuiltMap(
            path=path,
            game_name=self.plan.names.game,
            engine=engine,
            statuses={clause.id: clause.status for clause in self.compilation.clauses},
            messages=tuple(filter(None, messages)),
            faults=tuple(faults),
        )

    def _news_of_base(self) -> str | None:
        variant = self.plan.variant
        if (
            not (variant and self._recorded)
            or self._recorded == self.plan.base.game.document.to_bytes()
        ):
            return None
        return (
            f"The base of '{variant.name}' has changed since it was recorded. To see how, and what "
            f"that does to the rules, run: houserules upstream {shlex.quote(variant.name)}"
        )

    def _record_base(self) -> str | None:
        if (variant := self.plan.variant) is None or self._recorded:
            return None
        try:
            recorded_base.write(variant, self.plan.base.game)
        except HouseRulesError as error:
            return f"The base was not recorded: {error}"
        return (
            f"Recorded the base in {recorded_base.path_of(variant)}, to tell you when it changes."
        )

    def _advice_for_2_5(self, faults: Sequence[Finding]) -> str | None:
        base, remedy = self.plan.base, "To play in 2.5, build with --engine 2.5."
        if not faults:
            in_play = self.compilation.faults_in_2_5
            return " ".join((*in_play, remedy)) if in_play else None
        if added(faults, blockers(base.game, Engine.V2_5, base.source)):
            cause = faults[0].message.rpartition(": ")[2]
            return f"2.5 refuses this game: {cause}. {remedy}"
        advice = "The base has the same fault, so mend that before you build with --engine 2.5."
        return f"{_warning(Engine.V2_5, faults)}\n{advice}"


def _validated(base: Game, built: Game, engine: Engine) -> list[Finding]:
    """One name with a colon in it causes hundreds of errors, none of which names it."""
    try:
        return require_valid(base, built, engine)
    except HouseRulesError as error:
        new = (each for key, each in built.attachments.items() if key not in base.attachments)
        values = {option.value for attachment in new for option in attachment.options}
        named = [(each.name, each.element) for each in base.territories.values()]
        named += [(each.name, each.element) for each in base.players.values()]
        for name, element in (*named, *base.units.items(), *base.resources.items()):
            if ":" in name and any(name in value for value in values):
                raise HouseRulesError(
                    f"the rules must name '{name}' in an option, where TripleA takes its colon "
                    "for the end of the name",
                    hint="Rename it without the colon, in the game and in the map's other files.",
                    path=base.document.origin,
                    line=line_of(element),
                ) from error
        raise


def _warning(engine: Engine, faults: Sequence[Finding]) -> str:
    verb = "refuses" if any(fault.code in REFUSALS for fault in faults) else "cannot start"
    lines = [f"  {fault.message} [{fault.code}]\n    {fault.fix}" for fault in faults[:_SHOWN]]
    if len(faults) > _SHOWN:
        lines.append(f"  and {len(faults) - _SHOWN:,} more, which `houserules check` lists")
    return "\n".join((f"warning: TripleA {engine} {verb} this game:", *lines))
