"""Reads what a trigger, an action or a support does."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from houserules.game import Attachment
from houserules.game.attachments import integer, to_number
from houserules.meaning import effects as do
from houserules.meaning.conditions import Names, Unknown, names
from houserules.meaning.reading.index import (
    CONDITION,
    SUPPORT,
    TRIGGER,
    Index,
    powers_of,
    rewritten_by,
)

_TARGET_LISTS = {
    "unitProperty": "unitType",
    "territoryProperty": "territories",
    "relationshipTypeProperty": "relationshipTypes",
    "territoryEffectProperty": "territoryEffects",
    "playerProperty": "players",
}
_LISTS = ("changeOwnership", "relationshipChange", "activateTrigger", "productionRule")
_RESETS = ("-reset-", "-clear-")


def effects_of(attachment: Attachment, index: Index) -> list[do.Effect]:
    powers = names(powers_of(attachment))
    effects: list[do.Effect] = []
    for option, values in attachment.settings.items():
        if option in _LISTS:
            effects += (_entry(attachment, option, value, index) for value in values)
        elif option in ("placement", "removeUnits"):
            effects += _forces(option, powers, *values)
        elif option in _TARGET_LISTS:
            effects += _settings(attachment, option, index)
        elif option == "resource":
            effects.append(do.Pay(powers, values[-1], attachment.number("resourceCount")))
        elif option == "purchase":
            effects += (do.Give(powers, *bought) for bought in attachment.counts(option).items())
        elif option == "tech":
            effects += (do.Learn(powers, name) for name in names(attachment.names(option)))
        elif option == "availableTech":
            effects += (
                do.OfferTechnology(powers, category, *_signed(name))
                for category, *technologies in (value.split(":") for value in values)
                for name in technologies
            )
        elif option == "frontier":
            effects.append(do.UsePurchaseList(powers, values[-1]))
        elif option == "support":
            effects += (
                do.SwitchSupport(powers, index.mention(attachment, index.find(SUPPORT, name)), on)
                for name, on in dict(map(_signed, attachment.names(option))).items()
            )
        elif option == "notification":
            effects.append(do.Tell(powers, values[-1]))
        elif option == "victory":
            effects.append(do.Win(powers, values[-1]))
    return sorted(effects, key=_class_name) if effects[1:] else effects


def support_of(attachment: Attachment) -> do.Support:
    stacks, _, bonus_type = attachment.text("bonusType").rpartition(":")
    return do.Support(
        names(attachment.names("players")),
        attachment.target,
        names(attachment.names("unitType")),
        attachment.number("number"),
        attachment.number("bonus"),
        names(attachment.names("dice")),
        names(attachment.names("side")),
        names(attachment.names("faction")),
        bonus_type,
        to_number(stacks, 1),
        attachment.flag("impArtTech"),
    )


def _entry(attachment: Attachment, option: str, value: str, index: Index) -> do.Effect:
    match option, value.split(":"):
        case "changeOwnership", [place, old, new, captured] if _are_switches(captured):
            return do.ChangeOwner(_or_every(place), old, new, captured.lower() == "true")
        case "relationshipChange", [first, second, old, new]:
            return do.ChangeRelationship(first, second, old, new)
        case "relationshipChange", [first, second, new]:
            return do.ChangeRelationship(first, second, do.ANY, new)
        case "productionRule", [purchase_list, purchase]:
            return do.OfferPurchase(purchase_list, *_signed(purchase))
        case "activateTrigger", [name, times, *how] if len(how) == 4 and _are_switches(*how):
            trigger = index.mention(attachment, index.find(TRIGGER, name))
            return do.FireTrigger(
                trigger, to_number(times), *(each.lower() == "true" for each in how)
            )
    return Unknown(option, value)


@lru_cache(maxsize=8192)
def _forces(option: str, powers: Names, *values: str) -> tuple[do.Effect, ...]:
    forces = Counter[tuple[str, str]]()
    for value in values:
        parts = value.split(":")
        amount = integer(parts[0]) if len(parts) > 1 else None
        place, *units = parts[amount is not None :]
        for unit in units:
            forces[_or_every(place), _or_every(unit)] += 1 if amount is None else amount
    effect = do.Put if option == "placement" else do.Take
    return tuple(effect(powers, *where, amount) for where, amount in sorted(forces.items()))


def _settings(trigger: Attachment, option: str, index: Index) -> Iterator[do.Effect]:
    family = option.removesuffix("Property")
    kind, rules = rewritten_by(trigger, family)
    name = trigger.text(f"{family}AttachmentName").partition(":")[0]
    listed = powers_of(trigger) if family == "player" else trigger.names(_TARGET_LISTS[option])
    targets: Names = names(listed)
    for entry in trigger.values(option):
        value, _, setting = entry.rpartition(":")
        if resets := value.startswith(_RESETS):
            value = value[len(_RESETS[0]) :]
        if rules:
            value = index.mention_within(trigger, setting, value)
        else:
            yield do.SetOption(targets, kind, name, setting, value, resets)
        for rule in (index.mention(trigger, each) for each in rules):
            if kind == CONDITION and setting == "switch" and _are_switches(value):
                yield do.SetFlag(rule, value.lower() == "true")
            else:
                yield do.Rewrite(rule, kind, setting, value, resets)


def _class_name(effect: do.Effect) -> str:
    """The engine takes each kind of effect in turn, wherever its options stand."""
    return type(effect).__name__


def _signed(name: str) -> tuple[str, bool]:
    """A minus before a name takes the thing away."""
    return name.removeprefix("-"), not name.startswith("-")


def _are_switches(*texts: str) -> bool:
    return all(text.lower() in ("true", "false") for text in texts)


def _or_every(name: str) -> str:
    return do.EVERY if name.lower() == do.EVERY else name
