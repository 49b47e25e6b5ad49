"""Conditions in words."""

from houserules.meaning import conditions as ask
from houserules.meaning.conditions import Condition, Force, Places, Whose
from houserules.meaning.words.glossary import property_title, technology_title
from houserules.meaning.words.phrase import (
    Noun,
    Phrase,
    chain,
    closed,
    joined,
    merged,
    name,
    number,
    phrase,
    slot,
    text,
)
from houserules.meaning.words.speaker import spaced, title

STANDINGS = {"anyWar": "at war", "anyAllied": "allied", "anyNeutral": "at peace"}

_GROUPS = {
    "original": "original territories",
    "originalNoWater": "original land territories",
    "controlled": "territories held",
    "controlledNoWater": "land territories held",
    "all": "original and held territories",
    "enemy": "original enemy territories",
    "map": "territories on the board",
}
_RANKS = {
    kind: rank
    for rank, kind in enumerate(
        (ask.InRound, ask.AtWar, ask.Related, ask.Holds, ask.Present, ask.Not)
    )
}
"""The order in which conditions are told."""


def clauses(condition: Condition) -> list[Phrase]:
    """One for each thing that must hold, in an order that does not depend on the file."""
    ranked = (
        (_RANKS.get(type(part), len(_RANKS)), _clause(part)) for part in ask.conjuncts(condition)
    )
    phrases = [each for _, each in sorted(ranked, key=lambda pair: (pair[0], _order(pair[1])))]
    return [closed(each) for each in merged(phrases)]


def repetition(test: Condition) -> Phrase:
    """How often a rule takes effect, for one of its `per`."""
    match test:
        case ask.Present(powers, whose, places, [Force(units, most)]) if not places.each:
            where = _subject(powers, whose, "has", "have"), " in ", _places(places)
            what = phrase(
                "for each of up to {} {} that ",
                number(most),
                slot(Noun.UNIT, units or "units", "or"),
            )
            return chain(what, *where)
        case ask.Holds(powers, whose, places):
            return chain(
                "for ", _places(places), " that ", _subject(powers, whose, "holds", "hold")
            )
    return chain("for each territory where ", _clause(test))


def _order(each: Phrase) -> tuple[object, ...]:
    return each.template, [slot.items for slot in each.slots]


def _clause(condition: Condition, holds: bool = True) -> Phrase:
    no = "" if holds else "not "
    match condition:
        case ask.Not(part):
            return _clause(part, not holds)
        case ask.Holds(powers, whose, places):
            return _holding(powers, whose, places, holds)
        case ask.Present(powers, whose, places, forces) if (
            holds or places.needed == 1 or places.is_any
        ):
            if holds or len(forces) == 1:
                what = _forces(forces, whose, "at least" if holds else "fewer than")
                if _adds_up(condition, holds):
                    units = slot(Noun.UNIT, forces[0].units, "and" if holds else "or", True)
                    what = phrase(what.template, units)
                who = _subject(powers, whose, "has", "have", "or" if holds else "and")
                return chain(who, " ", what, " in ", _places(places))
        case ask.AtMost(powers, whose, places, forces) if holds:
            who = _subject(powers, whose, "has", "have")
            return chain(who, " ", _forces(forces, whose, "at most"), " in ", _places(places))
        case ask.AtWar(power, enemies, needed):
            return _some(
                power,
                ("[is|are] at war with", "[is|are] not at war with"),
                Noun.POWER,
                enemies,
                needed,
                holds,
            )
        case ask.Knows(power, technologies, needed):
            return _some(
                power,
                ("[knows|know]", "[does|do] not know"),
                Noun.NAME,
                tuple(map(technology_title, technologies)),
                needed,
                holds,
            )
        case ask.Related(first, second, relationship, rounds):
            terms = STANDINGS.get(relationship)
            stand = phrase(terms) if terms else phrase("on {} terms", name(relationship))
            whom = phrase(" with {}", slot(Noun.POWER, second, "and" if holds else "or", True))
            since = phrase(" for {} rounds or more", number(rounds)) if rounds > 0 else ""
            who = phrase(f"{{!}} [is|are] {no}", slot(Noun.POWER, first, open=holds))
            return chain(who, stand, whom, since)
        case ask.InRound(spans):
            said = (
                a if a == b else f"{a} or later" if b == "+" else f"{a} to {b}" for a, b in spans
            )
            return phrase(f"it is {no}round {{}}", slot(Noun.NUMBER, said, "or", not holds))
        case ask.OptionOn(option):
            return _switch(property_title(option), holds)
        case ask.Flag(ref):
            return _switch(title(ref.name), holds)
        case ask.NamedCondition(ref):
            return phrase(f"“{{}}” {'holds' if holds else 'does not hold'}", text(title(ref.name)))
        case ask.Fought():
            return _battle(condition, no)
        case ask.Destroyed(power, value, this_round):
            span = "this round" if this_round else "in the game"
            template = f"{{!}} [has|have] {no}destroyed units worth {{}} {span}"
            return phrase(template, slot(Noun.POWER, power), number(value))
        case ask.Computer(powers, plays):
            player = "the computer" if plays else "a person"
            return phrase(f"{{!}} [is|are] {no}played by {player}", slot(Noun.POWER, powers))
        case ask.Unknown(option, value):
            return phrase(f"“{{}}” is {no}{{}}", text(spaced(option)), text(spaced(value)))
        case ask.AllOf(parts) | ask.Either(parts) if not parts:
            return phrase("(always)" if (condition == ask.ALWAYS) == holds else "(never)")
        case ask.AllOf():
            return chain("(" if holds else "not (", joined(clauses(condition), ", and "), ")")
        case ask.Either(parts) if holds:
            return chain("(", joined(sorted(map(_clause, parts), key=_order), ", or "), ")")
        case ask.Between(least, most, counted) if holds:
            said_parts = [_clause(part) for part, times in counted for _ in range(times)]
            span_said = f"at least {least}" if most == len(said_parts) else f"{least} to {most}"
            span_said = f"exactly {least}" if least == most else span_said
            lead = phrase("{} of these hold (", number(span_said))
            return chain(lead, joined(sorted(said_parts, key=_order), "; "), ")")
    return chain("it is not so that ", _clause(condition))


def _adds_up(test: ask.Present, holds: bool) -> bool:
    """Whether two such tests say the same as one that lists the units of both."""
    (units, count), *others = test.forces
    in_one_place = len(test.places.names) == len(test.powers) == 1
    return len(units) == count == 1 and not others and (in_one_place or not holds)


def _switch(called: str, is_on: bool) -> Phrase:
    template = f"{{!}} [is|are] {'on' if is_on else 'off'}"
    return phrase(template, slot(Noun.TEXT, f"“{called}”", open=True))


def _subject(
    powers: ask.Names, whose: Whose, singular: str, plural: str, joiner: str = "or"
) -> Phrase:
    who = slot(Noun.POWER, powers, joiner if whose is Whose.OWN else "or")
    if whose is Whose.OWN:
        return phrase(f"{{!}} [{singular}|{plural}]", who)
    if whose is Whose.SIDE:
        return phrase(f"{{}}'s side {singular}", who)
    return phrase(f"{'allies' if whose is Whose.ALLIES else 'enemies'} of {{}} {plural}", who)


def _holding(powers: ask.Names, whose: Whose, places: Places, holds: bool) -> Phrase:
    if holds and whose is Whose.OWN and powers[1:] and places.names[1:] and places.is_every:
        # No one of them need hold it all.
        return chain(_places(places), phrase(" are held by {}", slot(Noun.POWER, powers, "or")))
    if holds:
        return chain(_subject(powers, whose, "holds", "hold"), " ", _places(places))
    whole = "all of " if places.is_every and places.names[1:] else ""
    return chain(
        _subject(powers, whose, "does", "do", "and"), f" not hold {whole}", _places(places)
    )


def _places(places: Places) -> Phrase:
    if places.group:
        group = _GROUPS[places.group]
        if places.each or places.needed in (None, 1):
            some = "each of the" if places.each else "any of the" if places.needed else "all"
            return phrase(f"{some} {group}")
        return phrase(f"at least {{}} {group}", number(places.needed or 0))
    if places.each or places.is_any or places.is_every:
        joiner = "each" if places.each else "or" if places.is_any else "and"
        return phrase("{}", slot(Noun.PLACE, places.names, joiner))
    return phrase("at least {} of {}", number(places.needed or 0), slot(Noun.PLACE, places.names))


def _forces(forces: tuple[Force, ...], whose: Whose, bound: str) -> Phrase:
    unsaid = "surface warships" if whose is Whose.ENEMY_WARSHIPS else "units"
    phrases = []
    for units, count in forces:
        what = phrase("{}", slot(Noun.UNIT, units, "or")) if units else phrase(unsaid)
        if (bound, count) in (("fewer than", 1), ("at most", 0)):
            phrases.append(chain("no ", what))
        elif (bound, count) == ("at least", 1):
            phrases.append(what)
        else:
            phrases.append(chain(phrase(f"{bound} {{}} ", number(count)), what))
    return joined(phrases, " and ")


def _some(
    power: str, verbs: tuple[str, str], noun: Noun, items: ask.Names, needed: int, holds: bool
) -> Phrase:
    who = slot(Noun.POWER, power)
    if needed in (0, 1):
        return phrase(f"{{!}} {verbs[holds != bool(needed)]} {{}}", who, slot(noun, items, "or"))
    if needed == len(items):
        return phrase(
            f"{{!}} {verbs[not holds]} {'' if holds else 'all of '}{{}}", who, slot(noun, items)
        )
    return phrase(
        f"{{!}} {verbs[not holds]} {{}} or more of {{}}", who, number(needed), slot(noun, items)
    )


def _battle(battle: ask.Fought, no: str) -> Phrase:
    attacker, defender = (
        text("anyone") if power.lower() == "any" else slot(Noun.POWER, power)
        for power in (battle.attacker, battle.defender)
    )
    fought = phrase(f"{{!}} [has|have] {no}attacked {{}}", attacker, defender)
    where = phrase(" in {}", slot(Noun.PLACE, battle.places, "or")) if battle.places else ""
    now = battle.rounds.lower() == "currentround"
    when = " this round" if now else phrase(" in rounds {}", number(battle.rounds))
    result = "" if battle.result.lower() == "any" else phrase(" ({})", name(battle.result))
    return chain(fought, where, when, result)
