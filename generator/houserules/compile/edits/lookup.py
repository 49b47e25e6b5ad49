"""Finds the base game's own rules by what they are about."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache

from houserules.compile.draft import Draft, Missing
from houserules.errors import nearest
from houserules.game import MONEY, Attachment, Game
from houserules.rules.clause import Effect
from houserules.rules.edits.base_rules import About
from houserules.wording import listed, spoken

_CHOICES_SHOWN = 12
_PREFIX = re.compile("^[a-zA-Z]*?Attachment_*")


def one_power(effect: Effect, name: str, draft: Draft) -> str:
    power, *others = draft.names.powers(name)
    if others:
        raise effect.error(f"needs one power, and '{name}' is an alliance")
    return power


def objectives(
    effect: Effect, draft: Draft, powers: Collection[str], about: About | None
) -> list[Attachment]:
    """One for each power that has such an objective, or with no `about`, all."""
    found = _find(effect, "objective", objectives_of(draft.game), powers, about, draft.game)
    if about is not None and len({each.target for each in found}) < len(found):
        raise _ambiguous(effect, "objectives", found, "Add a word of the name to `about`")
    return found


def political_actions(
    effect: Effect, draft: Draft, powers: Collection[str], about: About | None
) -> list[Attachment]:
    actions = draft.game.attachments_of("PoliticalActionAttachment")
    return _find(effect, "political action", actions, powers, about, draft.game)


def triggers(
    effect: Effect, draft: Draft, powers: Collection[str], about: About, every: bool
) -> list[Attachment]:
    game = draft.game
    found = _find(effect, "trigger", game.attachments_of("TriggerAttachment"), powers, about, game)
    if len(found) > 1 and not every:
        raise _ambiguous(effect, "triggers", found, "Give every=True, or more words in `about`")
    return found


def objectives_of(game: Game) -> list[Attachment]:
    """A game pays for an objective directly, or through a trigger at the end of the turn."""
    paying = [
        trigger
        for trigger in game.attachments_of("TriggerAttachment")
        if "resource" in trigger.settings
        if trigger.text("resource") == MONEY and trigger.number("resourceCount")
    ]
    valued = (a for a in game.attachments_of("RulesAttachment") if "objectiveValue" in a.settings)
    direct = [each for each in valued if each.number("objectiveValue")]
    return direct + paying


def matching(candidates: Sequence[Attachment], about: About, game: Game) -> list[Attachment]:
    """The closest matches: by whole name, then by what each names, then by its conditions too."""
    terms = {_folded(term) for term in ([about] if isinstance(about, str) else about)}
    conditions = conditions_of(game)

    def is_about(each: Attachment, parts: Sequence[Attachment]) -> bool:
        named = {_folded(name) for part in parts for name in _names(part)}
        words = f" {_folded(title(each))} "
        return all(term in named or f" {term} " in words for term in terms)

    def is_between(each: Attachment) -> bool:
        """A political action is about those with whom its own power's relationship changes."""
        pairs = [value.split(":")[:2] for value in each.values("relationshipChange")]
        return terms <= {_folded(name) for pair in pairs if each.target in pair for name in pair}

    tests: list[Callable[[Attachment], bool]] = [
        lambda each: terms <= {_folded(each.name), _folded(title(each))},
        lambda each: each.kind == "PoliticalActionAttachment" and is_between(each),
        lambda each: is_about(each, [] if each.kind == "PoliticalActionAttachment" else [each]),
    ]
    if candidates and candidates[0].kind != "PoliticalActionAttachment":
        tests.append(lambda each: is_about(each, [p[-1] for p in paths(each, conditions)]))
    return next(filter(None, ([*filter(test, candidates)] for test in tests)), [])


def conditions_of(game: Game) -> dict[str, Attachment]:
    return {condition.name: condition for condition in game.attachments_of("RulesAttachment")}


def paths(start: Attachment, conditions: Mapping[str, Attachment]) -> Iterator[list[Attachment]]:
    """The way from an attachment to itself and to each condition under it, nearest first."""
    queue, seen = [[start]], {start.name}
    for path in queue:
        yield path
        for name in path[-1].names("conditions") + path[-1].names("trigger"):
            if name in conditions and name not in seen:
                seen.add(name)
                queue.append([*path, conditions[name]])


def title(attachment: Attachment) -> str:
    """Its name without the engine's prefix, in words."""
    return spoken(_PREFIX.sub("", attachment.name)) or attachment.name


def _find(
    effect: Effect,
    noun: str,
    candidates: Sequence[Attachment],
    powers: Collection[str],
    about: About | None,
    game: Game,
) -> list[Attachment]:
    own = [each for each in candidates if each.target in powers]
    whose = "" if len(powers) == len(game.players) else f" of {listed(map(spoken, powers), 'or')}"
    if not own:
        raise Missing(f"This game has no {noun}{whose}.")
    if about is None:
        return own
    if found := matching(own, about, game):
        return found
    terms = [about] if isinstance(about, str) else list(about)
    known = {word for each in own for word in (*_names(each), *title(each).split(), title(each))}
    slips = [match for term in terms if term not in known and (match := nearest(term, known))]
    raise effect.origin.error(
        f"no {noun}{whose} is about {listed(map(repr, terms))}",
        f"Did you mean '{slips[0]}'?" if slips else _choices("There are", own),
    )


def _ambiguous(effect: Effect, nouns: str, found: Sequence[Attachment], way_out: str) -> Exception:
    return effect.error(f"finds {len(found)} {nouns}", _choices(way_out, found))


def _choices(heading: str, found: Sequence[Attachment]) -> str:
    lines = [f"  {title(each)}" for each in found[:_CHOICES_SHOWN]]
    return "\n".join([f"{heading}:", *lines, *(["  ..."] if found[_CHOICES_SHOWN:] else [])])


def _names(attachment: Attachment) -> list[str]:
    return [name for option in attachment.settings for name in attachment.names(option)]


@lru_cache(maxsize=16_384)
def _folded(text: str) -> str:
    """In lower case, with one space between words, also those of a `camelCase` name."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z0-9])", " ", text))).casefold()
