"""What technologies add to units."""

from collections import Counter
from collections.abc import Iterable

from houserules.game import Attachment, AttachmentKey, Game
from houserules.game.attachments import to_number
from houserules.odds.setup.names import look_up

_BONUSES = (
    "attackBonus",
    "defenseBonus",
    "attackRollsBonus",
    "defenseRollsBonus",
    "radarBonus",
    "movementBonus",
)
_GUNS = ("isAAforCombatOnly", "isAAforBombingThisUnitOnly", "isAAforFlyOverOnly")


def technology_key(game: Game, written: str) -> str:
    """A technology's option name, from that or from the name that players see."""
    keys = {key: key for key in game.advances.values()} | game.advances
    return keys[look_up("technology", written, keys, game)]


def at_the_start(game: Game, power: str) -> frozenset[str]:
    known = game.attachments.get(AttachmentKey("player", power, "techAttachment"))
    return frozenset(name for name in known.settings if known.flag(name)) if known else frozenset()


def bonuses(game: Game, unit: Attachment, technologies: Iterable[str]) -> Counter[str]:
    """By the name of the option, such as `attackBonus`; and `canBombard`."""
    total: Counter[str] = Counter()
    for key in game.advances.values():
        if key not in technologies:
            continue
        written = [a for a in game.attachments_of("TechAbilityAttachment") if a.target == key]
        if not written:
            total.update(_built_in(game, unit, key))
            continue
        total.update({name: written[-1].counts(name).get(unit.target, 0) for name in _BONUSES})
        for gained in written[-1].values("unitAbilitiesGained"):
            name, *abilities = gained.split(":")
            total["canBombard"] += name == unit.target and "canBombard" in abilities
    return total


def _built_in(game: Game, unit: Attachment, key: str) -> dict[str, int]:
    """What the engine makes a standard technology do, unless the game says otherwise."""
    match key:
        case "longRangeAir" if unit.flag("isAir"):
            return {"movementBonus": 2}
        case "aARadar" if any(map(unit.flag, _GUNS)):
            return {"radarBonus": 1}
        case "superSub" if unit.flag("isFirstStrike"):
            return {"attackBonus": 1}
        case "jetPower" if unit.flag("isAir") and not unit.flag("isStrategicBomber"):
            return {"attackBonus" if game.is_on("WW2V3 Tech Model") else "defenseBonus": 1}
        case "destroyerBombard" if unit.flag("isDestroyer") and unit.flag("isSea"):
            return {"canBombard": 1}
        case "heavyBomber" if unit.flag("isStrategicBomber"):
            more = to_number(game.setting("Heavy Bomber Dice Rolls")) - unit.number("attackRolls")
            on_defense = game.is_on("LHTR Heavy Bombers")
            return {"attackRollsBonus": more, "defenseRollsBonus": more * on_defense}
    return {}
