"""What players must add to TripleA's battle calculator, which fires no triggers."""

from houserules.game import Engine
from houserules.model.report import BattleMarker, Compilation
from houserules.notes.page import Group, Passage, Section
from houserules.notes.units import capitalised
from houserules.wording import listed, spoken

_WRONG = "TripleA's battle calculator is wrong wherever a marker changes a battle"
_ADVICE = {
    Engine.NEWEST: f"{_WRONG}, unless the attacker's list has these. It fills in those that are "
    "in the territory already.",
    Engine.V2_5: f"{_WRONG}, unless the attacker's list has these. It offers a marker only while "
    "the attacker has one on the board, so before that its odds are wrong.",
    Engine.V1_9: f"{_WRONG}.",
}


def calculator_section(compilation: Compilation) -> Section:
    engine = compilation.target.engine
    titles = {unit.name: unit.title for unit in compilation.units}
    rules: dict[str, list[str]] = {}
    for marker in compilation.battle_markers if engine.at_least(Engine.V2_5) else ():
        units = listed((titles.get(unit, spoken(unit)) for unit in marker.counts), "or")
        rules.setdefault(marker.unit, []).append(_how_many(marker, units))
    entries = [
        Passage(capitalised(titles[unit]), " ".join(each), unit=unit)
        for unit, each in rules.items()
    ]
    if compilation.battle_markers:
        entries.append(Passage("", "The command houserules odds adds the markers by itself."))
    groups = [Group("", entries)] if entries else []
    return Section("calculator", "The battle calculator", _ADVICE[engine], groups)


def _how_many(marker: BattleMarker, units: str) -> str:
    arrive = "land" if marker.cause == "landing" else "are dropped"
    if marker.cause == "battle":
        when = "to every battle"
    elif marker.limit > 1:
        when = f"for each of the first {marker.limit} {units} units that {arrive}"
    else:
        number = f"more than {marker.skips}" if marker.skips else "any"
        when = f"if {number} {f'{units} units' if units else 'troops'} {arrive}"
    needs = f", with {spoken(marker.technology)}" if marker.technology else ""
    return f"Add {marker.copies} {when}{needs}."
