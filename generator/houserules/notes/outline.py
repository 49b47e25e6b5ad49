"""What the appendix says, and in which order: the units, the rules, and then the caveats."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from houserules.game import Engine
from houserules.model.report import ClauseReport, Compilation, Status
from houserules.notes.calculator import calculator_section
from houserules.notes.page import Detail, Group, Page, Passage, Section
from houserules.notes.turn import step_entries
from houserules.notes.units import capitalised, new_units
from houserules.rules.ruleset import Configured, Value
from houserules.wording import listed, spoken

EXACT = (Status.NATIVE, Status.TRIGGERS)

_ENGINES = {
    Engine.V1_9: "TripleA 1.9",
    Engine.V2_5: "TripleA 2.5",
    Engine.NEWEST: "the current release of TripleA",
}
_WORTH_REPEATING = 60
"""Details up to this many characters are quicker to read again than to look up."""


def outline(compilation: Compilation, title: str) -> Page:
    clauses = _Clauses(compilation)
    rulesets = [configured.ruleset for configured in compilation.rulesets]
    markers = [unit for unit in compilation.units if unit.domain == "marker"]
    opening = [
        Section("units", "New units", "", units=new_units(compilation)),
        _section("brief", "In brief", (Passage(r.title, r.summary) for r in rulesets if r.summary)),
        _section(
            "warning",
            "Before you play",
            (Passage(r.title, r.warning) for r in rulesets if r.warning),
        ),
        _section(
            "options",
            "Map Options",
            _options(compilation),
            "Set these under Map Options before you start the game.",
        ),
        Section("rules", "The rules", "", clauses.rules()),
    ]
    caveats = [
        Section(
            "approximate",
            "Rules that TripleA plays differently",
            "TripleA enforces something close to each of these.",
            clauses.caveats(Status.APPROXIMATE),
        ),
        _section(
            "steps",
            "Extra steps in a turn",
            step_entries(compilation),
            "They are listed in the order in which they come.",
        ),
        Section(
            "triggers",
            "How to play the rest",
            "TripleA enforces these, within any limit given here.",
            clauses.caveats(*EXACT),
        ),
        _section(
            "markers",
            "Markers",
            (
                Passage(capitalised(m.title), m.description or f"See {m.clause}.", unit=m.name)
                for m in markers
            ),
            "The game puts these pieces on the board to keep track of the rules.",
        ),
        calculator_section(compilation),
        Section(
            "not-applicable",
            "Rules that do not apply to this game",
            "",
            clauses.caveats(Status.NOT_APPLICABLE),
        ),
        _section("ai", "Computer players", (Passage("", w) for w in compilation.ai_warnings)),
        _section(
            "rulings",
            "Rulings",
            (Passage(c.id, " ".join(c.rulings)) for c in compilation.clauses if c.rulings),
            "Where a rule's author is silent or unclear, this is the reading that was chosen.",
        ),
        _section("credits", "Credits", filter(None, map(_credit, compilation.rulesets))),
    ]
    sections = [*_filled(opening), clauses.kept_by_players, *_filled(caveats)]
    return Page(title, _intro(compilation), sections if compilation.clauses else [])


class _Clauses:
    """Turns clauses into entries, in reading order, so that a long detail is printed once."""

    def __init__(self, compilation: Compilation) -> None:
        self._compilation = compilation
        self._said_under: dict[tuple[str, ...], str] = {}
        self.kept_by_players = self._kept_by_players()

    def rules(self) -> list[Group]:
        return self._grouped(
            (c, Passage(c.id, c.text, tables=c.tables, aside=_aside(c)))
            for c in self._compilation.clauses
            if c.status is not Status.NOT_APPLICABLE
        )

    def caveats(self, *statuses: Status) -> list[Group]:
        """A clause that just works is left out: the list of rules has said it all."""
        entries = ((c, self._entry(c)) for c in self._compilation.clauses if c.status in statuses)
        return self._grouped((c, e) for c, e in entries if e.details or c.status not in EXACT)

    def _grouped(self, entries: Iterable[tuple[ClauseReport, Passage]]) -> list[Group]:
        titles = {c.name: c.ruleset.title for c in self._compilation.rulesets}
        groups: dict[str, list[Passage]] = {}
        for clause, entry in entries:
            groups.setdefault(titles[clause.ruleset] if len(titles) > 1 else "", []).append(entry)
        return [Group(*group) for group in groups.items()]

    def _kept_by_players(self) -> Section:
        groups = self.caveats(Status.NOTE)
        in_part = [c.id for c in self._compilation.clauses if c.by_hand and c.status.enforced]
        intro = "TripleA does not enforce these, so it is up to the players." if groups else ""
        if in_part:
            also = " also" if groups else ""
            intro += f" Part of {listed(in_part)}, further down, is{also} yours to keep."
        return Section("note", "Rules you keep yourselves", intro.strip() or "None.", groups)

    def _entry(self, clause: ClauseReport) -> Passage:
        details = [
            Detail("What differs", clause.differences),
            Detail("Why" if not clause.status.enforced else "Not enforced", clause.reasons),
            Detail("In the game", clause.instructions, ordered=True),
            Detail("What you do", clause.by_hand, ordered=True),
            Detail("Good to know", self._new_remarks(clause)),
        ]
        said = list(self._once([detail for detail in details if detail.lines], clause.id))
        if ways := _ways_to_improve(clause):
            said.append(Detail("Closer to the rule", ways))
        return Passage(clause.id, clause.text, said)

    def _once(self, details: list[Detail], clause: str) -> Iterator[Detail]:
        def source(detail: Detail) -> str:
            return self._first_to_say(clause, detail.label, *detail.lines)

        for first, run in groupby(details, source):
            alike = list(run)
            if first == clause:
                yield from alike
            else:
                yield Detail("In play" if alike[1:] else alike[0].label, [f"As for {first}."])

    def _new_remarks(self, clause: ClauseReport) -> list[str]:
        sources = {remark: self._first_to_say(clause.id, "", remark) for remark in clause.remarks}
        others = [first for first in dict.fromkeys(sources.values()) if first != clause.id]
        new = [remark for remark, first in sources.items() if first == clause.id]
        return [*new, f"See also {listed(others)}."] if others else new

    def _first_to_say(self, clause: str, label: str, *lines: str) -> str:
        if sum(map(len, lines)) <= _WORTH_REPEATING:
            return clause
        return self._said_under.setdefault((label, *lines), clause)


def _options(compilation: Compilation) -> Iterator[Passage]:
    clauses = [clause for clause in compilation.clauses if clause.status.enforced]
    for name in dict.fromkeys(name for clause in clauses for name in clause.options):
        value = compilation.game.setting(name)
        state = {"true": "Ticked", "false": "Not ticked"}.get(value.lower(), value)
        ids = listed(clause.id for clause in clauses if name in clause.options)
        yield Passage(name, f"{state} unless you change it. See {ids}.")


def _aside(clause: ClauseReport) -> str:
    """What must go with a clause's wording, so that it does not claim too much."""
    if clause.status is Status.NOTE:
        return "you keep this yourselves"
    if clause.status is Status.APPROXIMATE:
        return "plays differently"
    return "partly yours to keep" if clause.by_hand else ""


def _ways_to_improve(clause: ClauseReport) -> list[str]:
    if clause.better_with:
        return [f"Build the map with {clause.better_with}."]
    if clause.needs_engine:
        return [f"Build the map for {_ENGINES[clause.needs_engine]}."]
    return []


def _intro(compilation: Compilation) -> str:
    base, engine = compilation.base.name, _ENGINES[compilation.target.engine]
    if not compilation.rulesets:
        return f"{base}, with no house rules."
    titles = listed(configured.ruleset.title for configured in compilation.rulesets)
    return f"House rules for {base}: {titles}. These notes describe play in {engine}."


def _credit(configured: Configured) -> Passage | None:
    ruleset = configured.ruleset
    credit = f"By {ruleset.credit.rstrip('.')}." if ruleset.credit else ""
    changes = [
        f"{spoken(name)} {_value(value)} (normally {_value(ruleset.defaults[name])})"
        for name, value in configured.changed_parameters.items()
    ]
    details = [Detail("Changed for this map", ["; ".join(changes) + "."])] if changes else []
    text = credit or "No author is named."
    return Passage(ruleset.title, text, details) if credit or details else None


def _value(value: Value) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _section(key: str, title: str, entries: Iterable[Passage], intro: str = "") -> Section:
    found = list(entries)
    return Section(key, title, intro, [Group("", found)] if found else [])


def _filled(sections: list[Section]) -> list[Section]:
    return [section for section in sections if section.groups or section.units]
