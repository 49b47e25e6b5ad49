"""A whole rule as one sentence."""

from collections.abc import Iterator

from houserules.game import Game
from houserules.meaning.conditions import (
    ALWAYS,
    NEVER,
    AllOf,
    Condition,
    Either,
    OptionOn,
    conjuncts,
)
from houserules.meaning.effects import Pay, Win
from houserules.meaning.rules import ActionTerms, Rule, RuleKind, Terms, Timing
from houserules.meaning.words.conditions import clauses, repetition
from houserules.meaning.words.effects import (
    AS_GOOD_AS_UNLIMITED,
    EffectWords,
    how_often,
    odds,
    quote,
)
from houserules.meaning.words.glossary import property_title
from houserules.meaning.words.phrase import (
    Blank,
    Noun,
    Phrase,
    chain,
    closed,
    joined,
    merged,
    number,
    phrase,
    slot,
    text,
)
from houserules.meaning.words.sentence import Sentence
from houserules.meaning.words.speaker import spaced, title
from houserules.meaning.words.steps import StepWords, phases
from houserules.meaning.words.texts import Texts


class Narrator:
    def __init__(self, game: Game, texts: Texts | None = None) -> None:
        self._texts = texts or Texts({})
        self._effects = EffectWords(game, self._texts)
        self._phases = phases(game)
        self._clauses: dict[Condition, tuple[Phrase, ...]] = {}
        self._moments: dict[tuple[Timing, ...], Phrase] = {}

    def tell(self, rule: Rule) -> Sentence:
        terms = rule.terms
        if terms.kind in (RuleKind.FLAG, RuleKind.CONDITION):
            return self._definition(rule)
        parts = conjuncts(terms.condition) - terms.per
        options = sorted(property_title(part.name) for part in parts if isinstance(part, OptionOn))
        asked = (
            part for part in parts if not isinstance(part, OptionOn) and not _follows(part, parts)
        )
        opening = [phrase("with “{}” on", text(option)) for option in options]
        opening += self._occasion(rule)
        conditions = () if NEVER in parts else self._asked(AllOf(frozenset(asked)))
        effects = self._effects.told(rule.effects) or [phrase("nothing happens")]
        if terms.per:
            repeats = joined(sorted(map(repetition, terms.per), key=str), " or ")
            effects = [closed(chain(joined(effects, " and "), " ", repeats))]
        fine_print = list(dict.fromkeys(self._effects.fine_print(rule.effects)))
        if terms.uses is not None and terms.uses >= AS_GOOD_AS_UNLIMITED:
            fine_print.append(chain("it applies ", how_often(terms.uses)))
        if terms.chance and terms.chance.hits >= terms.chance.sides:
            fine_print.append(chain("it succeeds ", odds(terms.chance)))
        return Sentence(
            tuple(opening),
            conditions,
            tuple(effects),
            tuple(fine_print),
            (),
            terms.offer is not None,
        )

    def on_choosing(self, action: Rule, sentence: Sentence) -> Sentence:
        """The sentence of an action, with only its button in place of its terms."""
        terms = action.terms
        button = f"“{self._label(terms).items[0]}” ({spaced(terms.power)})"
        opening = phrase("on choosing {}", slot(Noun.TEXT, button, "or", True))
        return sentence._replace(opening=(opening,), conditions=())

    def _label(self, terms: Terms) -> Blank:
        key = terms.offer.text if terms.offer else ""
        political = terms.kind is RuleKind.POLITICAL_ACTION
        return quote(self._texts.action(key, political=political) or spaced(key))

    def _asked(self, condition: Condition) -> tuple[Phrase, ...]:
        if (known := self._clauses.get(condition)) is None:
            known = self._clauses[condition] = tuple(clauses(condition))
        return known

    def _definition(self, rule: Rule) -> Sentence:
        terms = rule.terms
        called = f"“{title((terms.ref or rule.sources[0]).name)}”"
        if terms.kind is RuleKind.FLAG:
            start = text("on" if terms.condition == ALWAYS else "off")
            said = phrase("{!} [starts|start] {}", slot(Noun.TEXT, called, open=True), start)
            return Sentence((), (), (said,))
        said = phrase("{} holds" if terms.ref else "{}, which no rule uses, holds", text(called))
        return Sentence((), self._asked(terms.condition), (said,))

    def _occasion(self, rule: Rule) -> Iterator[Phrase]:
        terms = rule.terms
        if terms.ignored:
            yield phrase("under a name that TripleA overlooks")
        if terms.ref:
            yield phrase("as “{}”", text(title(terms.ref.name)))
        if terms.uses is not None and terms.uses < AS_GOOD_AS_UNLIMITED:
            yield how_often(terms.uses)
        untimely = terms.moments and all(step not in self._phases for _, step in terms.moments)
        if NEVER in conjuncts(terms.condition) or (untimely and terms.ref):
            yield phrase("when set off" if terms.ref else "never")
        elif terms.moments:
            yield self._when(terms.moments)
        elif terms.kind is RuleKind.TRIGGER and not _goes_without_saying(rule):
            yield phrase("in {}'s turn", slot(Noun.POWER, terms.power, "or", True))
        if terms.offer:
            yield self._offer(terms, terms.offer)
        if terms.chance and terms.chance.hits < terms.chance.sides:
            yield odds(terms.chance)

    def _when(self, moments: tuple[Timing, ...]) -> Phrase:
        if moments not in self._moments:
            phrases = []
            for timing, step in moments:
                power, phase = self._phases.get(step) or StepWords(
                    "", f"the missing step “{spaced(step)}”"
                )
                whose = phrase("{}'s ", slot(Noun.POWER, power, "or", True)) if power else ""
                phrases.append(chain(phrase("{} ", text(timing)), whose, phrase("{}", text(phase))))
            when = merged(phrases)
            self._moments[moments] = when[0] if len(when) == 1 else closed(joined(when, " or "))
        return self._moments[moments]

    def _offer(self, terms: Terms, offer: ActionTerms) -> Phrase:
        label = self._label(terms)
        parts = [phrase("{!} may choose “{}”", slot(Noun.POWER, terms.power, open=True), label)]
        if offer.costs:
            costs = (f"{amount}:{resource}" for resource, amount in offer.costs)
            parts.append(phrase("for {}", slot(Noun.FORCE, costs)))
        if offer.attempts >= AS_GOOD_AS_UNLIMITED:
            parts.append(phrase("again and again"))
        elif offer.attempts != 1:
            parts.append(phrase("up to {} times a turn", number(offer.attempts)))
        if offer.accepted_by:
            parts.append(phrase("with the consent of {}", slot(Noun.POWER, offer.accepted_by)))
        return joined(parts, " ")


def _follows(part: Condition, others: frozenset[Condition]) -> bool:
    return isinstance(part, Either) and not part.parts.isdisjoint(others)


def is_income(rule: Rule) -> bool:
    """Whether it only pays a power as that power collects its income, as an objective does."""
    terms = rule.terms
    pays = (isinstance(each, Pay) and each.powers == (terms.power,) for each in rule.effects)
    return terms.offer is None and bool(rule.effects) and all(pays)


def _goes_without_saying(rule: Rule) -> bool:
    return is_income(rule) or all(isinstance(effect, Win) for effect in rule.effects)
