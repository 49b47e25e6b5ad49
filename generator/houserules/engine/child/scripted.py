"""Players who do as a scenario says, and write down what the engine shows and asks them."""

import re
from collections import defaultdict

from houserules.engine.child import java
from houserules.engine.child.adapters.base import has_rounds
from houserules.engine.child.dice import BattleDice, Cup
from houserules.engine.child.java import Object
from houserules.engine.child.match import Match, type_name
from houserules.engine.faults import Crashed, Refused
from houserules.engine.records import (
    CasualtyChoice,
    Event,
    FireKind,
    HistoryLine,
    Message,
    Orders,
    RetreatOffer,
    Roll,
    Volley,
)

# The two ways in which the engine reports a roll against a `chance`.
_CHANCE_REPORT = re.compile(r"(?:\(Rolled at |^rolling \()(\d+) out of (\d+)")
# A question of a dice table names its odds in faces of the table's die, and rolls a larger one.
_TABLE_ODDS = re.compile(r" odds \d+ in (\d+) ")
_ALWAYS_YES = (
    "selectAttackSubs",
    "selectAttackTransports",
    "selectAttackUnits",
    "selectShoreBombard",
    "confirmMoveInFaceOfAa",
    "confirmMoveKamikaze",
    "confirmMoveHariKari",
    "acceptAction",
)


class ScriptedPlayers:
    def __init__(self, match: Match) -> None:
        self.events: list[Event] = []
        self.cup = Cup()
        """The dice for everything but the rounds of a battle."""
        self.orders = Orders()
        self.bombing = False
        self.was_offered_bombing = False
        self.bombing_target: str | None = None
        self.rocket_target: str | None = None
        self._match = match
        self._battle: Object = None
        self._dice = BattleDice(self.orders)
        self._seats: dict[str, Object] = {}
        self.history = java.implement(
            java.engine("engine.history.IDelegateHistoryWriter"),
            startEvent=lambda text, *_: self.events.append(HistoryLine(str(text))),
            addChildToEvent=self._note_history,
        )
        self.display = java.implement(
            java.named(match.adapter.display_interface),
            showBattle=self._begin_battle,
            reportMessageToAll=lambda text, *_: self._note_message(text),
            reportMessageToPlayers=lambda _to, _not_to, text, _title: self._note_message(text),
        )

    def seat(self, power: Object) -> Object:
        name = power.getName()
        if name not in self._seats:
            self._seats[name] = self._new_seat(power)
        return self._seats[name]

    def roll(self, sides: int, count: int, power: Object, kind: str, purpose: str) -> list[int]:
        if not self._in_battle() or kind == "BOMBING":
            odds = _TABLE_ODDS.search(purpose)
            faces = int(odds[1]) if odds else int(sides)
            rolls = [Roll(faces, int(self.cup.roll(faces)), purpose) for _ in range(count)]
            self.events += rolls
            return [roll.face * sides // faces for roll in rolls]
        if kind != "COMBAT":
            # The engine is drawing lots for which aircraft an anti-aircraft gun has hit.
            return [1] * count
        cup = self._dice.cup(self._is_attacker(power), self._battle.getBattleRound())
        return [cup.roll(sides) for _ in range(count)]

    def play_step(self) -> None:
        """Fights every pending battle, in an order that the engine accepts."""
        delegate = self._match.step().getDelegate()
        if not isinstance(delegate, java.engine("triplea.delegate.remote.IBattleDelegate")):
            return
        while pending := self._pending_battles(delegate):
            for battle_type, territory in pending:
                refusal = delegate.fightBattle(territory, battle_type.isBombingRun(), battle_type)
                if refusal is None:
                    break
            else:
                raise Crashed(f"no pending battle can be fought: {refusal}")
        self._battle = None

    def _pending_battles(self, delegate: Object) -> list[tuple[Object, Object]]:
        listing = self._match.adapter.pending_battles(delegate)
        pairs = [(kind, territory) for kind in listing.keySet() for territory in listing[kind]]
        return sorted(pairs, key=lambda pair: (pair[1].getName(), pair[0].name()))

    # Answering

    def _new_seat(self, power: Object) -> Object:
        return java.implement(
            java.named(self._match.adapter.player_interface),
            **dict.fromkeys(_ALWAYS_YES, lambda *_: True),
            getPlayerId=lambda: power,
            getGamePlayer=lambda: power,
            getName=power.getName,
            reportMessage=lambda text, _title: self._note_message(text),
            reportError=self._fail,
            selectCasualties=lambda *args: self._choose_casualties(power, *args),
            retreatQuery=lambda *args: self._choose_retreat(power, *args),
            shouldBomberBomb=self._choose_bombing,
            whatShouldBomberBomb=self._choose_bombing_target,
            whereShouldRocketsAttack=self._choose_rocket_target,
            selectBombardingTerritory=lambda _unit, _sea, coasts, _none: _first(coasts),
            selectTerritoryForAirToLand=lambda candidates, *_: _first(candidates),
            getNumberOfFightersToMoveToNewCarrier=lambda *_: java.array_list(),
            selectUnitsQuery=self._choose_interceptors,
            scrambleUnitsQuery=self._choose_scramblers,
        )

    def _choose_casualties(self, power: Object, among: Object, *args: Object) -> Object:
        count, (defaults, _battle_id, territory, _several_hits) = args[1], args[-4:]
        names = tuple(sorted({type_name(unit) for unit in among}))
        self.events.append(CasualtyChoice(territory.getName(), power.getName(), names))
        details = java.named(self._match.adapter.casualties_class)
        preferred = self._dice.orders.casualties
        chosen = [unit for name in preferred for unit in among if type_name(unit) == name]
        if not chosen:
            return details(defaults, False)
        damaged = list(defaults.getDamaged())
        rest = [unit for unit in [*defaults.getKilled(), *among] if unit not in chosen]
        killed = list(dict.fromkeys(chosen + rest))[: count - len(damaged)]
        return details(java.array_list(killed), java.array_list(damaged), False)

    def _choose_retreat(
        self, power: Object, _id: Object, submerge: bool, site: Object, places: Object, _text: str
    ) -> Object:
        choice = None
        if not submerge and self._in_battle():
            combat_round, orders = int(self._battle.getBattleRound()), self._dice.orders
            by_attacker = self._is_attacker(power)
            names = tuple(sorted(place.getName() for place in places))
            self.events.append(RetreatOffer(site.getName(), combat_round, by_attacker, names))
            if by_attacker and orders.then == "retreat" and combat_round >= orders.rounds:
                choice = _first(places)
        return self._match.adapter.retreat_answer(choice)

    def _choose_bombing(self, _territory: Object) -> bool:
        self.was_offered_bombing = True
        return self.bombing

    def _choose_bombing_target(self, territory: Object, targets: Object, _by: Object) -> Object:
        for unit in targets:
            if self.bombing_target in (None, type_name(unit)):
                return unit
        raise Refused(f"{self.bombing_target} is no target for bombs in {territory.getName()}")

    def _choose_interceptors(self, _territory: Object, planes: Object, _text: str) -> Object:
        return java.array_list(planes if self.orders.intercept else ())

    def _choose_scramblers(self, battle_site: Object, offers: Object) -> Object:
        if not self.orders.scramble or self.orders.where not in (None, battle_site.getName()):
            return None
        limit = java.named(self._match.adapter.scramble_class).getMaxScrambleCount
        return java.hash_map(
            (home, java.array_list([*offer.getSecond()][: limit(offer.getFirst())]))
            for home, offer in offers.items()
        )

    def _choose_rocket_target(self, candidates: Object, _launch_site: Object) -> Object:
        return next((t for t in candidates if t.getName() == self.rocket_target), None)

    def _fail(self, complaint: str) -> None:
        raise Crashed(f"TripleA reports an error: {complaint}")

    # Watching

    def _begin_battle(self, battle_id: Object, territory: Object, *_: Object) -> None:
        tracker = self._match.step().getDelegate().getBattleTracker()
        self._battle = tracker.getPendingBattle(battle_id)
        applies = self.orders.where in (None, territory.getName())
        self._dice = BattleDice(self.orders if applies else Orders())

    def _in_battle(self) -> bool:
        return self._battle is not None and not self._battle.isOver()

    def _is_attacker(self, power: Object) -> bool:
        return bool(self._battle.getAttacker().equals(power))

    def _note_message(self, text: str) -> None:
        if report := _CHANCE_REPORT.search(text):
            # The history's own line about the roll can come between.
            for index in range(max(len(self.events) - 2, 0), len(self.events)):
                if isinstance(roll := self.events[index], Roll) and roll.succeeds_at is None:
                    highest = int(report[1]) * roll.sides // int(report[2])
                    self.events[index] = roll._replace(succeeds_at=highest)
        self.events.append(Message(text))

    def _note_history(self, text: str, detail: Object = None) -> None:
        if isinstance(detail, java.engine("triplea.delegate.DiceRoll")):
            self.events.append(self._volley(text, detail))

    def _volley(self, caption: str, dice: Object) -> Volley:
        dies = [dice.getDie(index) for index in range(dice.size())]
        rolled_at = tuple(sorted(int(java.call(die, "getRolledAt")) for die in dies))
        hits = int(dice.getHits())
        if not self._in_battle():
            return Volley(None, 0, False, "anti-aircraft", {}, rolled_at, hits)
        battle = self._battle
        firing = self._match.adapter.firing(battle) if has_rounds(battle) else None
        kind: FireKind = firing.kind if firing else "anti-aircraft"
        strengths: dict[str, tuple[int, ...]] = defaultdict(tuple)
        for unit, strength, rolls in firing.shots if firing else ():
            if strength > 0 and rolls > 0:
                strengths[type_name(unit)] += (int(strength),) * rolls
        if firing:
            self._require_agreement(strengths, rolled_at)
        by_attacker = self._match.adapter.attacker_fires(battle, caption)
        where, combat_round = battle.getTerritory().getName(), int(battle.getBattleRound())
        return Volley(where, combat_round, by_attacker, kind, dict(strengths), rolled_at, hits)

    def _require_agreement(
        self, strengths: dict[str, tuple[int, ...]], rolled_at: tuple[int, ...]
    ) -> None:
        """Dice do not say whose they are. The engine's rating does, and the two must agree."""
        if self._match.data.getProperties().get("Low Luck", False):
            return
        rated = tuple(sorted(strength for shots in strengths.values() for strength in shots))
        # The newest engine still rolls, at 0, for a unit whose strength has fallen below that.
        if rated != tuple(filter(None, rolled_at)):
            raise Crashed(f"TripleA rated a volley at {rated} but rolled it at {rolled_at}")


def _first(territories: Object) -> Object:
    return min(territories, key=lambda territory: territory.getName(), default=None)
