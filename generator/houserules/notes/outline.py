"""What the appendix says, and in which order: first whatever asks most of the players."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from houserules.game import Engine
from houserules.model.report import ClauseReport, Compilation, Status
from houserules.notes.page import Detail, Entry, Group, Page, Section
from houserules.notes.turn import step_entries
from houserules.notes.units import capitalised, new_units
from houserules.rules.ruleset import Configured, Value
from houserules.wording import listed, spoken

FIRST_HEADING = "Rules you keep yourselves"
"""Every appendix has it, so `diff` knows a game of ours by it."""

_ENGINES = {
    Engine.V1_9: "TripleA 1.9",
    Engine.V2_5: "TripleA 2.5",
    Engine.NEWEST: "the newest TripleA",
}
_WORTH_REPEATING = 60
"""Details up to this many characters are quicker to read again than to look up."""


def outline(compilation: Compilation, title: str) -> Page:
    clauses = _Clauses(compilation)
    optional = [
        Section(
            "approximate",
            "Rules that TripleA plays differently",
            "TripleA enforces something close to each of these.",
            clauses.groups(Status.APPROXIMATE),
        ),
        Section(
            "steps",
            "Extra steps in a turn",
            "They are listed in the order in which they come.",
            _ungrouped(step_entries(compilation)),
        ),
        Section(
            "triggers",
            "Rules that TripleA plays with you",
            "The game's triggers enforce these, within any limit given here.",
            clauses.groups(Status.TRIGGERS),
        ),
        Section(
            "markers",
            "Markers",
            "The game puts these pieces on the board to keep track of the rules.",
            _ungrouped(
                Entry(
                    capitalised(unit.title),
                    unit.description or f"See {unit.clause}.",
                    unit=unit.name,
                )
                for unit in compilation.units
                if unit.domain == "marker"
            ),
        ),
        Section("units", "New units", "", units=new_units(compilation)),
        Section(
            "native",
            "Rules that TripleA enforces by itself",
            "",
            clauses.groups(Status.NATIVE),
        ),
        Section(
            "not-applicable",
            "Rules that do not apply to this game",
            "",
            clauses.groups(Status.NOT_APPLICABLE),
        ),
        Section(
            "ai",
            "What computer players get wrong",
            "",
            _ungrouped(Entry("", warning) for warning in compilation.ai_warnings),
        ),
        Section(
            "rulings",
            "Rulings",
            "Where a rule's author is silent or unclear, this is the reading that was chosen.",
            _ungrouped(Entry(c.id, " ".join(c.rulings)) for c in compilation.clauses if c.rulings),
        ),
        Section("credits", "Credits", "", _ungrouped(map(_credit, compilation.rulesets))),
    ]
    warnings = [
        Entry(configured.ruleset.title, configured.ruleset.warning)
        for configured in compilation.rulesets
        if configured.ruleset.warning
    ]
    sections = [clauses.kept_by_players, *(s for s in optional if s.groups or s.units)]
    return Page(title, _intro(compilation), warnings, sections if compilation.clauses else [])


class _Clauses:
    """Turns clauses into entries, in reading order, so that a long detail is printed once."""

    def __init__(self, compilation: Compilation) -> None:
        self._compilation = compilation
        self._said_under: dict[tuple[str, ...], str] = {}
        self.kept_by_players = self._kept_by_players()

    def groups(self, status: Status) -> list[Group]:
        titles = {c.name: c.ruleset.title for c in self._compilation.rulesets}
        entries: dict[str, list[Entry]] = {}
        for clause in self._compilation.clauses:
            if clause.status is status:
                heading = titles[clause.ruleset] if len(titles) > 1 else ""
                entries.setdefault(heading, []).append(self._entry(clause))
        return [Group(*group) for group in entries.items()]

    def _kept_by_players(self) -> Section:
        groups = self.groups(Status.NOTE)
        in_part = [c.id for c in self._compilation.clauses if c.by_hand and c.status.enforced]
        intro = "TripleA does not enforce these, so it is up to the players." if groups else ""
        if in_part:
            also = " also" if groups else ""
            intro += f" Part of {listed(in_part)}, further down, is{also} yours to keep."
        return Section("note", FIRST_HEADING, intro.strip() or "None.", groups)

    def _entry(self, clause: ClauseReport) -> Entry:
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
        return Entry(clause.id, clause.text, said, clause.tables)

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


def _credit(configured: Configured) -> Entry:
    ruleset = configured.ruleset
    credit = f"By {ruleset.credit.rstrip('.')}." if ruleset.credit else ""
    changes = [
        f"{spoken(name)} {_value(value)} (normally {_value(ruleset.defaults[name])})"
        for name, value in configured.changed_parameters.items()
    ]
    text = f"{ruleset.summary} {credit}".strip() or "No author is named."
    details = [Detail("Changed for this map", ["; ".join(changes) + "."])] if changes else []
    return Entry(ruleset.title, text, details)


def _value(value: Value) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _ungrouped(entries: Iterable[Entry]) -> Sequence[Group]:
    found = list(entries)
    return [Group("", found)] if found else []
