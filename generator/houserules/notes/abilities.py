"""A unit's options, and the supports and technologies of its base game, in words."""

from collections.abc import Iterable, Iterator, Mapping

from houserules.game import Attachment, Game
from houserules.game.attachments import to_number
from houserules.wording import listed, spoken

_FLAGS = {
    "canBlitz": "Can blitz",
    "isStrategicBomber": "Can make bombing raids",
    "canBombard": "Can bombard",
    "isFirstStrike": "Strikes first",
    "canEvade": "Can submerge or slip away",
    "canMoveThroughEnemies": "Can move through enemies",
    "canBeMovedThroughByEnemies": "Does not block enemies",
    "isDestroyer": "Cancels the stealth of submarines",
    "isSuicideOnAttack": "Is used up when it attacks",
    "isSuicideOnDefense": "Is used up when it defends",
    "isSuicideOnHit": "Is used up when it hits",
    "isKamikaze": "Needs no place to land",
    "isInfrastructure": "Is not taken as a casualty",
    "isConstruction": "Is placed without a factory",
    "canProduceUnits": "Produces units",
    "canBeDamaged": "Can be damaged by raids",
    "canNotMoveDuringCombatMove": "Cannot move in the combat move",
    "isLandTransport": "Can carry units over land, with the technology",
    "isRocket": "Fires rockets, with the technology",
    "canScramble": "Can scramble",
    "isAirBase": "Lets aircraft scramble",
}
_NUMBERS = {
    "airAttack": "Attack in air battles",
    "airDefense": "Defence in air battles",
    "bombard": "Bombards at",
    "blockade": "Blockade loss",
    "transportCost": "Room needed as cargo",
    "transportCapacity": "Room for cargo",
    "carrierCost": "Room needed on a carrier",
    "carrierCapacity": "Room for aircraft",
    "canProduceXUnits": "Units produced",
    "maxBuiltPerPlayer": "Most that a power can have",
    "canOnlyBePlacedInTerritoryValuedAtX": "Needs a territory worth",
}
_UNIT_LISTS = {
    "canNotTarget": "Cannot hit",
    "canNotBeTargetedBy": "Cannot be hit by",
    "repairsUnits": "Repairs",
    "givesMovement": "Changes the movement of",
    "requiresUnits": "Is placed only beside",
    "requiresUnitsToMove": "Moves only beside",
}
_AMOUNTS = {
    "createsUnitsList": "Makes each turn",
    "createsResourcesList": "Yields each turn",
    "consumesUnits": "Uses up when placed",
    "fuelCost": "Fuel for each space",
    "fuelFlatCost": "Fuel for each turn that it moves",
}
_LIMITS = {
    "whenCombatDamaged": "Loses abilities when damaged",
    "receivesAbilityWhenWith": "Gains abilities beside certain units",
    "unitPlacementRestrictions": "Cannot be placed everywhere",
    "unitPlacementOnlyAllowedIn": "Cannot be placed everywhere",
    "movementLimit": "Only so many can stand in a territory",
    "attackingLimit": "Only so many can attack a territory",
    "placementLimit": "Only so many can be placed in a territory",
}
_TECHNOLOGY_BONUSES = {
    "attackBonus": "attack",
    "defenseBonus": "defence",
    "movementBonus": "move",
    "attackRollsBonus": "dice in attack",
    "defenseRollsBonus": "dice in defence",
    "radarBonus": "anti-aircraft fire",
}
_ANTI_AIR = ("isAAforCombatOnly", "isAAforBombingThisUnitOnly", "isAAforFlyOverOnly")
_SUPPORTED = {
    "strength": "{side}",
    "roll": "dice in {side}",
    "aastrength": "opening fire in {side}",
    "aaroll": "dice of opening fire in {side}",
}
_MOST_NAMED = 8
_EVERY_UNIT = 99
"""A support for so many is meant for all."""


class AbilityWords:
    def __init__(self, game: Game, titles: Mapping[str, str]) -> None:
        """Only units with a title are ever named."""
        self._game = game
        self._titles = titles

    def values(self, unit: Attachment) -> str:
        def strength(option: str) -> str:
            dice = unit.number(f"{option}Rolls")
            return f"{unit.number(option)}" + (f" ({dice} dice)" if dice > 1 else "")

        hits = f", {points} hit points" if (points := unit.number("hitPoints")) > 1 else ""
        move = unit.number("movement")
        return f"Attack {strength('attack')}, defence {strength('defense')}, move {move}{hits}"

    def options(self, unit: Attachment) -> Iterator[str]:
        yield from (words for option, words in _FLAGS.items() if unit.flag(option))
        if bonus := unit.number("isMarine"):
            yield f"{bonus:+} attack when it lands from the sea"
        if any(map(unit.flag, _ANTI_AIR)):
            yield from self._opening_fire(unit)
        for option, words in _NUMBERS.items():
            if unit.number(option) > 0:
                yield f"{words}: {unit.number(option)}"
        for option, words in _UNIT_LISTS.items():
            if named := self._named(unit.names(option), "or"):
                yield f"{words} {named}"
        for option, words in _AMOUNTS.items():
            if amounts := [f"{n} {spoken(name)}" for name, n in unit.counts(option).items()]:
                yield f"{words}: {listed(amounts)}"
        yield from (words for option, words in _LIMITS.items() if unit.values(option))

    def supports(self, unit: Attachment, written: Iterable[Attachment]) -> Iterator[str]:
        if unit.flag("artillery"):
            units = self._game.attachments_of("UnitAttachment")
            takers = [each.target for each in units if each.flag("artillerySupportable")]
            if named := self._named(takers, "or"):
                count = _how_many(unit.number("unitSupportCount"))
                yield f"Gives +1 attack to {count} friendly {named}"
        for support in written:
            if named := self._named(support.names("unitType"), "or"):
                yield self._support(support, named)

    def technologies(self, unit: Attachment) -> Iterator[str]:
        """TripleA's own tooltip shows values with the owner's technology, which ours cannot."""
        written = {a.target: a for a in self._game.attachments_of("TechAbilityAttachment")}
        for title, name in self._game.advances.items():
            if ability := written.get(title) or written.get(name):
                counts = {o: ability.counts(o).get(unit.target, 0) for o in _TECHNOLOGY_BONUSES}
            else:
                counts = self._standard_bonuses(name, unit)
            if gains := [f"{n:+} {_TECHNOLOGY_BONUSES[o]}" for o, n in counts.items() if n]:
                yield f"With {spoken(title)}: {listed(gains)}"

    def _standard_bonuses(self, technology: str, unit: Attachment) -> dict[str, int]:
        game, bomber = self._game, unit.flag("isStrategicBomber")
        match technology:
            case "longRangeAir" if unit.flag("isAir"):
                return {"movementBonus": 2}
            case "jetPower" if unit.flag("isAir") and not bomber:
                return {"attackBonus" if game.is_on("WW2V3 Tech Model") else "defenseBonus": 1}
            case "superSub" if unit.flag("isFirstStrike"):
                return {"attackBonus": 1}
            case "aARadar" if any(map(unit.flag, _ANTI_AIR)):
                return {"radarBonus": 1}
            case "heavyBomber" if bomber:
                dice = to_number(game.setting("Heavy Bomber Dice Rolls"), 2)
                more = dice - unit.number("attackRolls")
                both = game.is_on("LHTR Heavy Bombers")
                return {"attackRollsBonus": more, "defenseRollsBonus": more * both}
        return {}

    def _opening_fire(self, unit: Attachment) -> Iterator[str]:
        targets = self._named(unit.names("targetsAA"), "and") or "aircraft"
        for option, when in (("offensiveAttackAA", "attacking"), ("attackAA", "defending")):
            if (strength := unit.number(option)) > 0:
                sides = unit.number(f"{option}maxDieSides")
                chance = f"{strength} in {sides if sides > 0 else self._game.dice_sides}"
                yield f"When {when}, fires first at {targets}, and hits {chance} times"

    def _support(self, support: Attachment, takers: str) -> str:
        def words(option: str) -> list[str]:
            return [word.lower() for word in support.names(option)]

        number, enemy = support.number("number"), "enemy" in words("faction")
        # The side is the giver's, and so the opposite one for its enemies.
        sides = ["attack" if (s == "offence") != enemy else "defence" for s in words("side")]
        what = listed(_SUPPORTED.get(d, d).format(side=listed(sides)) for d in words("dice"))
        whose = listed(("friendly" if f == "allied" else f for f in words("faction")), "or")
        return (
            f"Gives {support.number('bonus'):+} {what} to {_how_many(number)} {whose} {takers}"
            + self._for_whom(support)
        )

    def _for_whom(self, support: Attachment) -> str:
        players = support.names("players")
        if not players:
            return ", once a technology or an event allows it"
        if self._game.player_frontiers.keys() <= set(players):
            return ""
        return (
            f", for {listed(map(spoken, players))} only" if not players[3:] else ", for some powers"
        )

    def _named(self, units: Iterable[str], joiner: str) -> str:
        titles = list(dict.fromkeys(self._titles[u] for u in units if u in self._titles))
        if titles[_MOST_NAMED:]:
            titles[_MOST_NAMED - 1 :] = [f"{len(titles) - _MOST_NAMED + 1} more kinds"]
        return listed(titles, joiner)


def _how_many(number: int) -> str:
    return "every" if number >= _EVERY_UNIT else f"up to {number}" if number > 1 else "one"
