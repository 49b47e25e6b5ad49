"""A game's units and combat rules, as the engine reads them."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import chain
from typing import NamedTuple

from houserules.errors import HouseRulesError
from houserules.game import Attachment, Game
from houserules.game.attachments import to_number
from houserules.model.report import ENDLESS_ROUNDS
from houserules.odds.battle import UNLIMITED, Combatant, Gun, Rules, Stance, Support
from houserules.odds.setup import costs, supports, technologies
from houserules.odds.setup.dry_run import StateAtBattle
from houserules.odds.setup.triggers import Triggers


class Power(NamedTuple):
    name: str
    technologies: frozenset[str]


class Roster:
    def __init__(self, game: Game, triggers: Triggers, state: StateAtBattle | None = None) -> None:
        """With a `state`, as they are then; without, as the file has them."""
        self.game = game = game.with_attachments(state.rewritten) if state else game
        self.triggers = triggers
        self.unsettled = state.unsettled if state else triggers.unsettled
        self._technologies = state.technologies if state else {}
        self.named_supports = supports.read_supports(game)
        self.served: dict[str, set[str]] = {}
        """For each unit that gives support, those that can get it."""
        for support in chain(*self.named_supports.values()):
            self.served.setdefault(support.giver, set()).update(support.receivers)
        self.unit = cache(self._unit)
        self.rules = cache(self._rules)
        self._values = cache(lambda power: costs.values(game, *power))

    def power(self, name: str, more: Iterable[str] = ()) -> Power:
        """With the technologies that it has, and these."""
        added = {technologies.technology_key(self.game, written) for written in more}
        known = self._technologies.get(name) or technologies.at_the_start(self.game, name)
        return Power(name, known | added)

    def options(self, name: str) -> Attachment:
        if (options := self.game.unit(name)) is None:
            raise HouseRulesError(f"{self.game.name} gives its unit '{name}' no unitAttachment")
        return options

    def terrain(self, territory: str) -> tuple[str, ...]:
        options = self.game.territory(territory)
        return tuple(options.names("territoryEffect")) if options else ()

    def _rules(self, at_sea: bool) -> Rules:
        on = self.game.is_on
        limit = to_number(self.game.setting(f"{'Sea' if at_sea else 'Land'} Battle Rounds"))
        if self.game.dice_sides < 1:
            raise HouseRulesError(f"{self.game.name} has dice with {self.game.dice_sides} sides")
        return Rules(
            dice_sides=self.game.dice_sides,
            low_luck=on("Low Luck"),
            low_luck_guns=on("Low Luck for AntiAircraft"),
            choose_gun_casualties=on("Choose AA Casualties"),
            round_limit=limit if 0 < limit < ENDLESS_ROUNDS else None,
            second_edition=on("WW2V2"),
            defenders_strike_first=on("Defending Subs Sneak Attack"),
            bombarded_fire_back=on("Naval Bombard Casualties Return Fire"),
            defenceless_transports=on("Transport Casualties Restricted"),
            partial_retreat=on("Partial Amphibious Retreat"),
            planes_leave_landings=on("WW2V2") or on("Attacker Retreat Planes"),
            hit_points_are_repaired=on("Units Repair Hits End Turn")
            or on("Units Repair Hits Start Turn"),
        )

    @cached_property
    def supports(self) -> list[Support]:
        """In the order in which the engine offers them."""
        everyone = chain(*self.named_supports.values())
        return sorted(everyone, key=lambda support: supports.precedence(self.game, support))

    def _unit(self, name: str, power: Power, terrain: tuple[str, ...] = ()) -> Combatant:
        game, options = self.game, self.options(name)
        flag, number = options.flag, options.number
        bonuses = technologies.bonuses(game, options, power.technologies)
        defense = number("defense") + bonuses["defenseBonus"]
        if defense > 0 and flag("isFirstStrike") and "superSub" in power.technologies:
            bonuses["defenseBonus"] += to_number(game.setting("Super Sub Defence Bonus"))
        hit_points = max(number("hitPoints"), 1)
        if name == "battleship" and game.is_on("Two hit battleship") != (hit_points > 1):
            hit_points = 1 if hit_points > 1 else 2
        hidden_from = frozenset(options.names("canNotBeTargetedBy"))
        if flag("isSub") and not hidden_from and game.is_on("Air Attack Sub Restricted"):
            hidden_from = self._aircraft
        return Combatant(
            name=name,
            power=power.name,
            domain="air" if flag("isAir") else "sea" if flag("isSea") else "land",
            cost=self._values(power)[name],
            movement=max(number("movement") + bonuses["movementBonus"], 0),
            hit_points=hit_points,
            attack=self._stance(options, bonuses, terrain, attacking=True),
            defense=self._stance(options, bonuses, terrain, attacking=False),
            marine=number("isMarine"),
            bombard=number("bombard") if number("bombard") > 0 else number("attack"),
            can_bombard=flag("canBombard") or bonuses["canBombard"] > 0,
            best_roll=flag("chooseBestRoll") or game.is_on("LHTR Heavy Bombers"),
            infrastructure=flag("isInfrastructure"),
            supporter=name in self.served,
            doubles_support="improvedArtillerySupport" in power.technologies,
            destroyer=flag("isDestroyer"),
            evades=flag("canEvade"),
            carrier=number("carrierCapacity") != -1,
            transport=flag("isSea") and number("transportCapacity") != -1,
            combat_transport=flag("isCombatTransport"),
            cannot_target=self._cannot_target(options),
            hidden_from=hidden_from,
        )

    def _stance(
        self, options: Attachment, bonuses: Counter[str], terrain: tuple[str, ...], attacking: bool
    ) -> Stance:
        game, flag = self.game, options.flag
        side = "attack" if attacking else "defense"
        effect = "combatOffenseEffect" if attacking else "combatDefenseEffect"
        effects = {each.target: each for each in game.attachments_of("TerritoryEffectAttachment")}
        first_strike, suicide = flag("isFirstStrike"), flag("isSuicideOnAttack")
        if not attacking:
            holds_fire = game.is_on("Defending Suicide and Munition Units Do Not Fire")
            on_defense = flag("isSuicideOnDefense") or (flag("isSuicide") and not holds_fire)
            first_strike &= not (holds_fire and suicide and not on_defense)
            suicide = on_defense
        return Stance(
            strength=min(max(options.number(side) + bonuses[f"{side}Bonus"], 0), game.dice_sides),
            rolls=max(options.number(f"{side}Rolls") + bonuses[f"{side}RollsBonus"], 0),
            terrain=sum(
                effects[name].counts(effect).get(options.target, 0)
                for name in terrain
                if name in effects
            ),
            first_strike=first_strike,
            suicide=suicide,
            gun=self._gun(options, bonuses["radarBonus"], attacking),
        )

    def _gun(self, options: Attachment, radar: int, attacking: bool) -> Gun | None:
        if not options.flag("isAAforCombatOnly"):
            return None
        option = "offensiveAttackAA" if attacking else "attackAA"
        sides, rounds = options.number(f"{option}maxDieSides"), options.number("maxRoundsAA")
        sides = sides if sides > 0 else self.game.dice_sides
        return Gun(
            kind=options.text("typeAA"),
            strength=min(max(options.number(option) + radar, 0), sides),
            sides=sides,
            shots=options.number("maxAAattacks"),
            rounds=UNLIMITED if rounds < 0 else rounds,
            targets=frozenset(options.names("targetsAA")) or self._aircraft,
            overstacks=options.flag("mayOverStackAA"),
            damages=options.flag("damageableAA"),
            silenced_by=frozenset(options.names("willNotFireIfPresent")),
        )

    def _cannot_target(self, options: Attachment) -> frozenset[str]:
        if named := options.names("canNotTarget"):
            return frozenset(named)
        if options.flag("isSuicide") or (
            options.flag("isSub") and options.flag("isSuicideOnAttack")
        ):
            return self._having("isSuicideOnAttack") | self._having("isSuicideOnDefense")
        return self._aircraft if options.flag("isSub") else frozenset()

    @cached_property
    def _aircraft(self) -> frozenset[str]:
        return self._having("isAir")

    def _having(self, option: str) -> frozenset[str]:
        units = self.game.attachments_of("UnitAttachment")
        return frozenset(unit.target for unit in units if unit.flag(option))
