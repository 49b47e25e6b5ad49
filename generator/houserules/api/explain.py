"""What a recipe makes of each clause, without writing anything."""

from dataclasses import dataclass

from lxml import etree

from houserules.api.jobs import Job
from houserules.compile.layers import answers_to
from houserules.errors import HouseRulesError, suggestion
from houserules.game import Engine
from houserules.model.options import Options
from houserules.model.report import ClauseReport, Compilation, Status
from houserules.notes.units import new_units
from houserules.recipes.planning import plan


@dataclass(frozen=True, kw_only=True)
class ExplainedClause:
    id: str
    status: Status
    text: str
    ruleset: str
    rulings: tuple[str, ...]
    differences: tuple[str, ...]
    """Where TripleA departs from the wording."""
    instructions: tuple[str, ...]
    """What the player moves or clicks."""
    reasons: tuple[str, ...]
    """Why TripleA does not enforce it, or what the game lacks."""
    by_hand: tuple[str, ...]
    remarks: tuple[str, ...]
    options: tuple[str, ...] = ()
    """The entries of Map Options on which it depends."""
    tables: dict[str, dict[str, str]]
    """Dice tables by title: what happens on each range of faces."""
    better_with: str | None
    """The flags that would enforce it more closely."""
    xml: tuple[str, ...] | None
    """What it added or changed. Given only when this one clause is asked for."""


@dataclass(frozen=True, kw_only=True)
class Explanation:
    recipe: str
    game_name: str
    engine: Engine
    clauses: tuple[ExplainedClause, ...]
    messages: tuple[str, ...]
    computer: tuple[str, ...] = ()
    """Whether TripleA's AI buys each new unit, and what it gets wrong."""


def explain(
    recipe: str, options: Options | None = None, *, clause: str | None = None
) -> Explanation:
    """Every clause's status and rulings, or one clause's together with the XML that it made.

    It fails wherever a build of the game file would.
    """
    chosen = plan(recipe, options)
    compilation = Job(chosen, pictures=False).compilation
    reports = [r for r in compilation.clauses if clause is None or answers_to(r, clause)]
    if clause is not None and not reports:
        known = [report.id for report in compilation.clauses]
        raise HouseRulesError(
            f"{chosen.recipe} has no clause '{clause}'", hint=suggestion(clause, known)
        )
    return Explanation(
        recipe=chosen.recipe,
        game_name=chosen.names.game,
        engine=chosen.target.engine,
        clauses=tuple(
            _explained(report, None if clause is None else _xml(report, compilation))
            for report in reports
        ),
        messages=(*chosen.messages, *compilation.messages),
        computer=() if clause else (*_purchases(compilation), *compilation.ai_warnings),
    )


def _purchases(compilation: Compilation) -> list[str]:
    return [f"{row.title}: {row.demand}" for row in new_units(compilation) if row.demand]


def _explained(report: ClauseReport, xml: tuple[str, ...] | None) -> ExplainedClause:
    shared = ExplainedClause.__annotations__.keys() - {"tables", "xml"}
    return ExplainedClause(
        **{field: getattr(report, field) for field in shared},
        tables={table.title: dict(table.rows) for table in report.tables},
        xml=xml,
    )


def _xml(report: ClauseReport, compilation: Compilation) -> tuple[str, ...]:
    game = compilation.game
    attachments = dict.fromkeys(game.attachments[key].element for key in report.attachments)
    walked = {name for each in attachments for name in each.get("foreach", "").split("$")}
    lists = game.document.find_all("variableList/variable")
    elements = [*(each for each in lists if each.get("name") in walked), *attachments]
    for element in elements:
        etree.indent(element)
    added = (etree.tostring(each, encoding="unicode", with_tail=False) for each in elements)
    return (*report.xml, *added)
