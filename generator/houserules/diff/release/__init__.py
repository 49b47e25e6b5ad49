"""The release notes: what changed, in the words of a player, with like changes folded."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from houserules.diff import territories
from houserules.diff.builds import CLAUSE
from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Difference
from houserules.diff.comparison import Comparison, WordedDifference
from houserules.diff.facts import SubjectKind, Thing
from houserules.diff.lines import Chapter, Line
from houserules.diff.listing.outline import FEW_SUPPORTS, listed_lines, tally
from houserules.diff.reading import subject_of
from houserules.diff.release import (
    apart,
    cargo,
    clauses,
    prices,
    rules,
    settings,
    start,
    things,
    turns,
)
from houserules.diff.release.entry import Bullet, entries
from houserules.diff.release.summary import summary
from houserules.game import AttachmentKey
from houserules.meaning.reading import is_rule
from houserules.meaning.words.speaker import Speaker, stopped

APART = "Apart from the rules"

_HOUSE_RULES = "House rules"
_TOPICS: dict[str, tuple[str, ...]] = {
    "Units": (SubjectKind.UNIT, rules.BONUS),
    "Prices": (),
    "Board": (SubjectKind.TERRITORY, SubjectKind.CANAL, SubjectKind.TERRITORY_EFFECT),
    "Set-up": (),
    "Powers": (SubjectKind.PLAYER, SubjectKind.RESOURCE),
    "Technology": (SubjectKind.TECHNOLOGY, SubjectKind.TECHNOLOGY_EFFECT),
    "Turn order": (SubjectKind.DELEGATE,),
    "Objectives": (rules.OBJECTIVE,),
    "Politics": (SubjectKind.RELATIONSHIP_TYPE, rules.POLITICS),
    "Actions": (rules.ACTION,),
    "Events": (rules.EVENT, rules.CONDITION),
    "Victory": (rules.VICTORY,),
    "Game options": (),
    "Other": (rules.IDLE,),
}
_TOPIC_OF = {kind: topic for topic, kinds in _TOPICS.items() for kind in kinds}
_KEPT_BY_PLAYERS = ("Victory", "Politics", "Technology", "Objectives", "Turn order")
"""Maps often leave rules on these to their notes."""
_SHORT_REPORT = 6
"""So few lines need no summary."""
_MANY_RULES = 500
_ACTIONS = (ADDED, CHANGED, REMOVED)


class ReleaseNotes:
    def __init__(self, comparison: Comparison, *, unfold: bool) -> None:
        """With `unfold`, each line has its details, down to the names in the game file."""
        self._new_names = territories.new_names(comparison.old.game, comparison.new.game)
        if self._new_names:
            game = territories.renamed(comparison.old.game, self._new_names)
            comparison = Comparison(comparison.old._replace(game=game), comparison.new)
        self._comparison, self._unfold = comparison, unfold
        self._speakers = Speaker(comparison.old.game), Speaker(comparison.new.game)
        self._topics: dict[str, list[Bullet]] = {topic: [] for topic in (_HOUSE_RULES, *_TOPICS)}
        self._tell_the_game()
        self._abridged = "" if unfold else _different_games(comparison)
        if self._abridged:
            self._topics[_HOUSE_RULES] += clauses.tell(comparison, {}, {})
            self._topics["Other"].append(Bullet(CHANGED, self._abridged, ""))
        else:
            self._tell_the_rules()

    def sections(self) -> list[Chapter]:
        sections = [
            Chapter(topic, [self._line(entry) for entry in told])
            for topic, told in self._topics.items()
        ]
        if sum(len(section.lines) for section in sections) > _SHORT_REPORT:
            told = (entry for some in self._topics.values() for entry in some)
            sections.insert(0, Chapter("Summary", list(summary(told))))
        untouched = [topic for topic in _KEPT_BY_PLAYERS if not self._topics[topic]]
        others = [*self._rewriting(), *apart.lines(self._comparison, untouched)]
        sections.append(
            Chapter(APART, others if self._unfold else [o._replace(children=()) for o in others])
        )
        return [section for section in sections if section.lines]

    def _tell_the_game(self) -> None:
        found, old, new = (
            self._comparison.differences,
            self._comparison.old.game,
            self._comparison.new.game,
        )
        special = {
            "Units": cargo.tell(found, old, new),
            "Prices": prices.tell(found, old, new),
            "Board": (*start.renamings(self._new_names), *start.connections(found, new)),
            "Set-up": (*start.units(found, new), *start.resources(found)),
            "Turn order": turns.tell(found, old, new),
            "Politics": start.relationships(found, old, new),
            "Game options": settings.tell(found, old, new),
        }
        told = {topic: list(entries(some, self._speakers[1])) for topic, some in special.items()}
        covered = {id(each) for some in told.values() for e in some for each in e.differences}
        rest: dict[str, list[Difference]] = {}
        for each in found:
            if id(each) not in covered:
                rest.setdefault(_TOPIC_OF.get(each.subject.kind, "Other"), []).append(each)
        for topic in _TOPICS:
            self._topics[topic] += things.tell(rest.get(topic, []), *self._speakers)
            self._topics[topic] += told.get(topic, [])

    def _tell_the_rules(self) -> None:
        comparison = self._comparison
        whole = {c.name for c in comparison.house_rules if c.kind == CLAUSE and c.action != CHANGED}
        by_clause: dict[str, list[Bullet]] = {}
        if comparison.rules.went or comparison.rules.came:
            notes = rules.RuleNotes(
                comparison.rules, comparison.old, comparison.new, self._speakers
            )
            by_clause = notes.entries(self._clause_of, whole)
        for entry in sorted(by_clause.pop("", []), key=lambda entry: _ACTIONS.index(entry.action)):
            self._topics[_TOPIC_OF[entry.noun]].append(entry)
        for entry in things.tell(comparison.rules.idle_edits, *self._speakers):
            words = f"{entry.text} That has no effect in play."
            self._topics["Other"].append(entry._replace(text=words, noun=""))
        self._topics[_HOUSE_RULES] += clauses.tell(comparison, by_clause, self._generated)

    @cached_property
    def _generated(self) -> dict[AttachmentKey, str]:
        """The clause behind each trigger and the like. A few bonuses are told as any others are."""
        sides = self._comparison.old, self._comparison.new
        found = {
            key: clause.id
            for side in sides
            for clause in (side.manifest.clauses if side.manifest else ())
            for key in clause.attachments
        }
        changes = self._comparison.rules
        supports = {
            key
            for rule in (*changes.went, *changes.came)
            for key in rule.sources
            if key.target_type == "unitType"
        }
        if len(supports & found.keys()) <= FEW_SUPPORTS:
            return {key: clause for key, clause in found.items() if key not in supports}
        return found

    def _clause_of(self, key: AttachmentKey) -> str:
        return self._generated.get(key, "")

    def _line(self, entry: Bullet) -> Line:
        if not self._unfold:
            return Line(entry.action, entry.text)
        speaker = self._speakers[entry.action != REMOVED]
        members = [Line(entry.action, stopped(speaker.sentence(each))) for each in entry.members]
        return Line(
            entry.action, entry.text, children=members + listed_lines(self._findings(entry), True)
        )

    def _findings(self, entry: Bullet) -> list[WordedDifference]:
        own = {(each.subject, getattr(each, "field", None)) for each in entry.differences}
        subjects = {subject for subject, _ in own}
        in_rules = self._subjects(entry.attachments)
        return [
            finding
            for subject in sorted(subjects | in_rules)
            for finding in self._by_subject.get(subject, ())
            if subject in in_rules or (subject, getattr(finding.difference, "field", None)) in own
        ]

    def _subjects(self, keys: Iterable[AttachmentKey]) -> set[Thing]:
        """Of these attachments and of the conditions that they rest on, in either game."""
        comparison, keys = self._comparison, list(keys)
        sides = (
            (comparison.old.game, comparison.rules.old_book),
            (comparison.new.game, comparison.rules.new_book),
        )
        return {
            subject_of(game.attachments[key], game)
            for game, book in sides
            for key in book.attachments(keys)
            if key in game.attachments
        }

    @cached_property
    def _by_subject(self) -> dict[Thing, list[WordedDifference]]:
        found: dict[Thing, list[WordedDifference]] = {}
        for finding in self._comparison.findings:
            found.setdefault(finding.difference.subject, []).append(finding)
        return found

    def _rewriting(self) -> Iterator[Line]:
        """Differences that no line stands for. Finding them is slow, so it waits to be asked."""
        comparison = self._comparison
        if (
            not self._abridged
            and comparison.rules.is_rewritten
            and (self._unfold or comparison.rules.same)
        ):
            told = {
                id(f) for some in self._topics.values() for e in some for f in self._findings(e)
            }
            if rest := [finding for finding in comparison.findings if id(finding) not in told]:
                words = f"Written differently, with the same meaning: {tally(rest)}"
                yield Line(CHANGED, words, children=listed_lines(rest, True))


def _different_games(comparison: Comparison) -> str:
    """Games that hardly share a territory are no variants, and their rules would fill a book."""
    games = old, new = comparison.old.game, comparison.new.game
    shared = len(old.territories.keys() & new.territories.keys())
    if shared * 10 >= max(len(game.territories) for game in games):
        return ""
    before, after = (sum(map(is_rule, game.attachments.values())) for game in games)
    if before + after <= _MANY_RULES:
        return ""
    return (
        "The boards have little in common, so triggers, conditions, actions and bonuses are only "
        f"counted: {after:,} (was {before:,}). With --verbose they are told."
    )
