"""The base's objectives, political actions and triggers, where an effect in plain words will do."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from houserules import rules
from houserules.compile.draft.editor import referred_to
from houserules.compile.edits import lookup
from houserules.compile.edits.lists import NameList
from houserules.extract.findings import Rewriting, Topic, one_or_all, said
from houserules.game import Attachment, Game
from houserules.wording import counted, spoken

_OWNERSHIP = ("directOwnershipTerritories", "alliedOwnershipTerritories")
_MOST_EVENTS = 50
"""`RemoveTrigger` searches the whole game. A longer list reads no worse as `RemoveAttachment`."""


def objectives(now: Game, want: Game, tab: Mapping[str, str]) -> Iterator[Rewriting]:
    """`tab` has the variant's lines in the Objectives tab, by attachment."""
    needed = _needed(now)
    for old in (every := lookup.objectives_of(now)):
        new, whose = want.attachments.get(old.key), f"the {spoken(old.target)}"
        changes = _changes(old, new, want) if new else {}
        if (changes or (not new and old.name not in needed)) and (about := _about(old, every, now)):
            called = f"The objective “{about}” of {whose}"
            if new is None:
                removal = rules.RemoveObjective(old.target, about)
                yield Rewriting(Topic.OBJECTIVES, f"{called} is gone.", [removal], part=old.name)
            else:
                text: dict[str, Any] = {"text": tab[old.name]} if old.name in tab else {}
                effect = rules.ChangeObjective(old.target, about, **changes | text)
                yield Rewriting(
                    Topic.OBJECTIVES, f"{called} {_told(changes)}.", [effect], part=old.name
                )


def _changes(old: Attachment, new: Attachment, want: Game) -> dict[str, Any]:
    option = "objectiveValue" if old.kind == "RulesAttachment" else "resourceCount"
    changes: dict[str, Any] = {}
    if 0 != new.number(option) != old.number(option):
        changes["bonus"] = new.number(option)
    tests = [name for name in old.settings if name.endswith("Territories")]
    if len(tests) == 1 and not old.values("conditions") and new.values(tests[0]):
        was, now = (NameList.of(each.text(tests[0])) for each in (old, new))
        if was.holding(now.names) == now and {*was.names, *now.names} <= {*want.territories}:
            add = [name for name in now.names if name not in was.names]
            drop = [name for name in was.names if name not in now.names]
            changes |= {k: one_or_all(v) for k, v in (("add", add), ("drop", drop)) if v}
    return changes


def _told(changes: dict[str, Any]) -> str:
    def places(word: str) -> str:
        return said([changes[word]] if isinstance(changes[word], str) else changes[word])

    parts = [f"pays {counted(changes['bonus'], 'IPC')}"] if "bonus" in changes else []
    parts += [f"gains {places('add')}"] if "add" in changes else []
    parts += [f"loses {places('drop')}"] if "drop" in changes else []
    return " and ".join(parts)


def new_objectives(now: Game, want: Game) -> Iterator[Rewriting]:
    """Those that ask only for territories."""
    needed = _needed(want)
    for new in want.attachments_of("RulesAttachment") if want.is_on("National Objectives") else ():
        tests = [*new.settings.keys() - {"objectiveValue"}]
        is_plain = len(tests) == 1 and tests[0] in _OWNERSHIP and new.number("objectiveValue")
        if not is_plain or new.key in now.attachments or new.name in needed:
            continue
        count, places = NameList.of(new.text(tests[0]))
        least = int(count) if count and count.isdecimal() else 0 if count else len(places)
        if 0 < least <= len({*places}) == len(places) and {*places} <= {*want.territories}:
            more: dict[str, Any] = {"at_least": least} if least < len(places) else {}
            more |= {"with_allies": True} if tests[0] == _OWNERSHIP[1] else {}
            bonus = new.number("objectiveValue")
            effect = rules.Objective(
                new.target, one_or_all(places), bonus=bonus, **more, name=new.name
            )
            holder = "their side holds" if "with_allies" in more else "they hold"
            held = f"{least} of {said(places)}" if "at_least" in more else said(places)
            sentence = (
                f"The {spoken(new.target)} gain {counted(bonus, 'IPC')} while {holder} {held}."
            )
            yield Rewriting(Topic.OBJECTIVES, sentence, [effect], part=new.name)


def removals(now: Game, want: Game) -> Iterator[Rewriting]:
    """Of political actions and of triggers."""
    actions = now.attachments_of("PoliticalActionAttachment")
    for old in actions:
        if old.key not in want.attachments and (about := _about(old, actions, now)):
            sentence = f"The {spoken(old.target)} can no longer choose “{about}”."
            effect = rules.RemovePoliticalAction(old.target, about)
            yield Rewriting(
                Topic.POLITICS, sentence, [effect], f"“{about}”", f"the {spoken(old.target)}"
            )
    triggers, paying = now.attachments_of("TriggerAttachment"), lookup.objectives_of(now)
    titles = Counter(map(lookup.title, triggers))
    gone = [old for old in triggers if old.key not in want.attachments and old not in paying]
    for about in map(lookup.title, gone if len(gone) <= _MOST_EVENTS else ()):
        if titles[about] == 1:
            sentence = f"The event “{about}” no longer happens."
            effects = [rules.RemoveTrigger(about)]
            yield Rewriting(Topic.REMOVED_RULES, sentence, effects, f"“{about}”", "events")


def _needed(game: Game) -> set[str]:
    return {name for each in game.attachments.values() for name in referred_to(each)}


def _about(rule: Attachment, among: Sequence[Attachment], game: Game) -> str | None:
    """Its title, without its power and number if it can, where that finds it and no other."""
    own, title = [each for each in among if each.target == rule.target], lookup.title(rule)
    short = re.sub(rf"^{re.escape(spoken(rule.target))} (\d+ )?", "", title)
    return next((t for t in (short, title) if lookup.matching(own, t, game) == [rule]), None)
