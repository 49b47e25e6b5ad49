"""Turns phrases into text, with a game's names as its players would say them."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from houserules.game import MONEY, Game
from houserules.meaning.words.phrase import THAT, Blank, Noun, Phrase
from houserules.wording import listed

PRONOUNS = {Noun.PLACE: "that territory", Noun.POWER: "that power", Noun.UNIT: "that unit"}

_LONG_LIST = 24
_SHOWN_OF_A_LONG_LIST = 10
_MARKS = re.compile(r"(“\{\}”|\{!?\}(?:'s)?|\[[a-z ]*\|[a-z ]*\])")
_WORD_STARTS = re.compile(r"(?<=[a-z])(?=[A-Z])")
_KIND_OF_ATTACHMENT = re.compile(
    r"^(?:[a-zA-Z]{0,16}?Attachment|condition|trigger)|Attachment|(?:Delegate|_?Switch)$"
)
_NEW_CLAUSE = re.compile(r":|\((?!new\))")
"""After these, a pronoun would be unclear."""
_NUMBERED = re.compile(r"(\D*)(\d{1,6})(\D*)")
_SMOOTHING = (
    (" in that territory or ", " there or in "),
    (" in that territory", " there"),
    (" all of every ", " every "),
    (" in any of the territories on the board", " anywhere"),
)
_PRONOUN = (("it", "they"), ("its", "their"))
_CLASS_IN_THE_PLURAL = re.compile(r"^((?:fixed )?(?:land )?unit|(?:war)?ship)s\b")
_COUNTED = re.compile(
    r"^( (?:[\w-]+ ){0,2}?)"
    r"(shots|spaces|hits|dice|rounds|times|units|capitals|points|tries|cities)\b"
)
_SINGULARS = {"dice": "die", "tries": "try", "cities": "city"}
_NATIONALITIES = ("ese", "ish", "ch")


@lru_cache(maxsize=16_384)
def spaced(name: str) -> str:
    """`mech_infantry` as `mech infantry`, `germanTank` as `German Tank`, `aaGun` as `AA Gun`."""
    words = _WORD_STARTS.sub(" ", name).replace("_", " ").split()
    if words[1:] and words[0] != "aa" and name[len(words[0]) :][:1].isupper():
        words[0] = words[0][0].upper() + words[0][1:]
    return " ".join("AA" if word == "aa" else word for word in words) or name


@lru_cache(maxsize=16_384)
def title(attachment: str) -> str:
    """The words of an attachment's name, without those that only say what kind it is."""
    words = spaced(_KIND_OF_ATTACHMENT.sub(" ", attachment)).split()
    return " ".join(words) or spaced(attachment.replace("Attachment", ""))


def amount(count: int | str, what: str) -> str:
    return "1 PU" if (str(count), what) == ("1", MONEY) else f"{count} {spaced(what)}"


def stopped(words: str) -> str:
    """With one full stop, also after `Karelia S.S.R.`."""
    return words if words.endswith(".") else f"{words}."


def is_plural(power: str) -> bool:
    return power.endswith(("s", *_NATIONALITIES))


def possessive(power: str) -> str:
    whole, bracket, exception = power.partition(" (")
    if bracket and whole.startswith(("every ", "any ")):
        return f"{possessive(whole)}{bracket}{exception}"
    if power.endswith(_NATIONALITIES):
        return power
    return f"{power}'" if power.endswith("s") else f"{power}'s"


class Speaker:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._said: dict[Blank, str] = {}

    def say(self, phrase: Phrase) -> str:
        slots, words = iter(phrase.slots), list[str]()
        plural, last_subject = self._starts_plural(phrase), None
        for piece in _pieces(phrase.template):
            if piece[0] == "[":
                words.append(piece[1:-1].split("|")[plural])
            elif piece == "“{}”":
                words.append(self._quoted(next(slots)))
            elif piece[0] != "{":
                words.append(_in_the_singular(piece) if _is_one(words) else piece)
                last_subject = None if _NEW_CLAUSE.search(piece) else last_subject
            elif piece == "{}":
                said = self.filled(slot := next(slots))
                is_one = slot.noun is Noun.UNIT and words[-2:] == ["1", " "]
                words.append(_CLASS_IN_THE_PLURAL.sub(r"\1", said) if is_one else said)
            else:
                said, owns = self.filled(slot := next(slots)), piece[-1] == "s"
                many = _takes_plural(slot, said)
                plural = plural if owns else many
                if slot.noun is Noun.POWER and slot.items == last_subject and slot.was is None:
                    words.append(_PRONOUN[owns][many])
                else:
                    words.append(possessive(said) if owns else said)
                last_subject = None if slot.items[1:] else slot.items
        said = "".join(words)
        for clumsy, better in _SMOOTHING:
            said = said.replace(clumsy, better)
        return said

    def _starts_plural(self, phrase: Phrase) -> bool:
        """A word can agree with a subject that is yet to come, as in "new units A and B"."""
        before, found, _ = phrase.template.partition("{!}")
        if not (found and "[" in before):
            return False
        subject = phrase.slots[before.count("{}")]
        return len(subject.items) > 1

    def sentence(self, phrase: Phrase) -> str:
        """With a capital, unless it starts with the name of a unit."""
        said = self.say(phrase)
        keeps_case = phrase.template.startswith("{") and phrase.slots[0].noun is Noun.UNIT
        return said if keeps_case else said[:1].upper() + said[1:]

    def filled(self, slot: Blank) -> str:
        if (said := self._said.get(slot)) is None:
            said, was = self._list(slot.noun, slot.items, slot.joiner), self._was(slot)
            # In `land units (not marine) (no longer marine)`, the one says what the other does.
            exception = was.replace("(no longer ", "(not ")
            said = self._said[slot] = said.removesuffix(exception) + was
        return said

    def _quoted(self, slot: Blank) -> str:
        said = f"“{self.filled(slot._replace(was=None))}”"
        return (
            said if slot.was is None else f"{said} (was “{self._list(slot.noun, slot.was, 'and')}”)"
        )

    def _was(self, slot: Blank) -> str:
        if slot.was is None:
            return ""
        came = [item for item in slot.items if item not in slot.was]
        went = [item for item in slot.was if item not in slot.items]
        if len(came) == len(slot.items):
            return f" (was {self._list(slot.noun, went, slot.joiner)})"
        ends = ("new:", came), ("no longer", went)
        said = (f"{label} {self._list(slot.noun, items, 'and')}" for label, items in ends if items)
        return f" ({'; '.join(said)})"

    def _list(self, noun: Noun, items: Sequence[str], joiner: str) -> str:
        if len(items) < 2:
            return _one(noun, items[0]) if items else "none"
        if joiner == "named":
            joiner = "and"
        elif whole := self._class_of(noun, frozenset(items), joiner):
            return whole
        words = [_one(noun, item) for item in items]
        if noun is Noun.PLACE:
            words = _in_ranges(words)
        elif noun is Noun.NUMBER:
            words.sort(key=lambda word: (len(word.partition(" ")[0]), word))
        if len(words) > _LONG_LIST:
            words[_SHOWN_OF_A_LONG_LIST:] = [f"{len(words) - _SHOWN_OF_A_LONG_LIST} more"]
        return f"each of {listed(words)}" if joiner == "each" else listed(words, joiner)

    def _class_of(self, noun: Noun, items: frozenset[str], joiner: str) -> str | None:
        """Such as `land units`, or `every power but Dutch`, where that is shorter."""
        classes = self._classes.get(noun, ()) if len(items) > 2 else ()
        fitting = [(len(members), term, members) for term, members in classes if items <= members]
        if not fitting:
            return None
        _, term, members = min(fitting, key=lambda each: each[0])
        if 2 * len(rest := members - items) + 2 >= len(items) or len(rest) > _LONG_LIST:
            return None
        term = term.replace("every", "any") if joiner == "or" else term
        return (
            f"{term} (not {listed((_one(noun, r) for r in sorted(rest)), 'or')})" if rest else term
        )

    @cached_property
    def _classes(self) -> dict[Noun, list[tuple[str, frozenset[str]]]]:
        game = self._game
        units: dict[str, set[str]] = {"units": set(game.units)}
        for name in game.units:
            if unit := game.unit(name):
                if unit.flag("isAir"):
                    kinds = ["aircraft"]
                elif unit.flag("isSea"):
                    fights = unit.number("attack") or unit.number("defense")
                    kinds = ["ships", "warships"] if fights else ["ships"]
                else:
                    kinds = ["land units" if unit.number("movement") else "fixed land units"]
                for kind in kinds:
                    units.setdefault(kind, set()).add(name)
        powers = {"every power": set(game.players)}
        for name, player in game.players.items():
            for kind in (*map(spaced, player.alliances), *([] if player.optional else ["main"])):
                powers.setdefault(f"every {kind} power", set()).add(name)
        places = {"every territory": set(game.territories)}
        for name, territory in game.territories.items():
            kind = "every sea zone" if territory.water else "every land territory"
            places.setdefault(kind, set()).add(name)
        return {
            noun: [(term, frozenset(members)) for term, members in classes.items()]
            for noun, classes in ((Noun.UNIT, units), (Noun.POWER, powers), (Noun.PLACE, places))
        }


@lru_cache(maxsize=4096)
def _pieces(template: str) -> list[str]:
    return [piece for piece in _MARKS.split(template) if piece]


@lru_cache(maxsize=1024)
def _in_the_singular(words: str) -> str:
    """The words that follow a 1."""
    return _COUNTED.sub(lambda found: found[1] + _SINGULARS.get(found[2], found[2][:-1]), words)


def _is_one(words: list[str]) -> bool:
    return bool(words) and (words[-1] == "1" or words[-1].startswith("1 (was "))


def _one(noun: Noun, item: str) -> str:
    if item == THAT:
        return PRONOUNS[noun]
    if noun in (Noun.TEXT, Noun.NUMBER):
        return item
    if noun is Noun.FORCE:
        count, _, what = item.partition(":")
        return amount(count, what)
    return item.replace("_", " ") if noun is Noun.PLACE else spaced(item)


def _takes_plural(slot: Blank, said: str) -> bool:
    if said.startswith(("every ", "any ", "each of ")):
        return False
    if len(slot.items) > 1 and slot.joiner in ("and", "named"):
        return True
    return slot.noun is Noun.POWER and bool(slot.items) and is_plural(slot.items[-1])


def _in_ranges(places: list[str]) -> list[str]:
    """`71 Sea Zone`, `72 Sea Zone` and `73 Sea Zone` become `Sea Zone 71-73`."""
    series: dict[str, list[int]] = {}
    for place in places:
        if found := _NUMBERED.fullmatch(place):
            series.setdefault(f"{found[1]}{found[3]}".strip(), []).append(int(found[2]))
    series = {stem: numbers for stem, numbers in series.items() if len(set(numbers)) > 2}
    words = [
        place
        for place in places
        if not (found := _NUMBERED.fullmatch(place))
        or f"{found[1]}{found[3]}".strip() not in series
    ]
    for stem, numbers in series.items():
        runs: list[list[int]] = []
        for each in sorted(numbers):
            if runs and runs[-1][-1] + 1 == each:
                runs[-1].append(each)
            else:
                runs.append([each])
        spans = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]
        words += [f"{stem} {spans[0]}".strip(), *spans[1:]]
    return words
