"""Findings as clauses, and clauses as the text of a rule file."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from houserules import rules
from houserules.extract.findings import Rewriting, Topic, few, in_clause_order
from houserules.extract.loops import LoopFinder
from houserules.extract.python import WIDTH, Bracket, lines, literal, sequence
from houserules.extract.tables import calls
from houserules.game import Game
from houserules.rules import Effect
from houserules.rules.declaration import parts_of
from houserules.rules.edits.raw import RawEdit
from houserules.templating import render
from houserules.wording import counted

_CLAUSES_APART = 3
"""A subject with no more findings than this has a clause for each."""
_LISTS = (Topic.OPTIONS, Topic.POLITICS, Topic.REMOVED_RULES, Topic.SETTINGS, Topic.PANEL)
"""The subjects whose summary says all that the single sentences would."""
_SHORT_FILE = 30


class ClauseBody(NamedTuple):
    """A clause, but for its id."""

    text: str
    effects: Sequence[Effect]


class Heading(NamedTuple):
    name: str
    prefix: str
    """Of the clauses' ids."""
    title: str | None
    written_for: str | None


def sections(findings: Sequence[Rewriting]) -> list[ClauseBody]:
    groups = in_clause_order(findings).items()
    return [section for subject, own in groups for section in _sections(*subject, own)]


def _sections(topic: Topic, part: str, findings: list[Rewriting]) -> Iterator[ClauseBody]:
    sentences = list(dict.fromkeys(finding.sentence for finding in findings))
    effects = [effect for finding in findings for effect in finding.effects]
    names = list(dict.fromkeys(finding.about for finding in findings if finding.about))
    if len(sentences) == 1 or topic is Topic.UNITS:
        first, *more = sentences
        subject = first.partition(" is a new unit")[0]
        yield ClauseBody(" ".join([first, *(s.replace(subject, "It", 1) for s in more)]), effects)
    elif not names or (len(findings) <= _CLAUSES_APART and topic not in _LISTS):
        yield from (ClauseBody(finding.sentence, finding.effects) for finding in findings)
    else:
        text = topic.value.format(part=part, names=few(names))
        yield ClauseBody(text[0].upper() + text[1:], effects)


def raw_edits(found: Sequence[ClauseBody]) -> int:
    return sum(isinstance(effect, RawEdit) for section in found for effect in section.effects)


def rule_file(found: Sequence[ClauseBody], heading: Heading, variant: Game) -> str:
    effects = [effect for section in found for effect in section.effects]
    units = parts_of([effect for effect in effects if isinstance(effect, rules.AddUnit)])
    classes = {"Clause", *(type(each).__name__ for each in (*effects, *units))}
    imports = [*sorted(classes, key=str.lower), "ruleset"]
    is_one_line = len(f"from houserules.rules import {', '.join(imports)}") <= WIDTH
    # In a short file, a name on each line would be as long as the rules.
    module = "r." if not is_one_line and len(effects) < _SHORT_FILE else ""
    finder = LoopFinder(
        {"power": variant.players, "territory": variant.territories, "unit": variant.units}
    )
    clauses = [
        sequence([literal(f"{heading.prefix}-{at}"), literal(text), *calls(own, module, finder)])
        for at, (text, own) in enumerate(found, 1)
    ]
    clauses = [Bracket(f"{module}Clause(", clause.items, ")") for clause in clauses]
    facts = {"": heading.name, "title=": heading.title, "written_for=": heading.written_for}
    given = tuple((label, literal(value)) for label, value in facts.items() if value)
    return render(
        "extract/rules.py.j2",
        imports=None if module else imports,
        is_one_line=is_one_line,
        module=module,
        decorator=lines(Bracket(f"{module}ruleset(", given, ")"), 0, "@"),
        raw_edits=counted(raw_edits(found), "raw edit") if raw_edits(found) else "no raw edits",
        body=lines(sequence(clauses), 4, "return "),
    )
