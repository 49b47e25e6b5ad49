"""Options and supports that follow a switch."""

from collections import defaultdict
from collections.abc import Sequence

from houserules import rules
from houserules.compile.conditional import is_tick_box
from houserules.compile.draft.trial import Lent, Setting, Values
from houserules.compile.encode.combat.supports import OFFENCE
from houserules.compile.encode.switching.switchboard import State, Switch, Switchboard, outcomes
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import POWER, Each, let
from houserules.compile.ir.tests import FALSE, Test, negated
from houserules.game import Attachment, AttachmentKey, StepKind, vocabulary
from houserules.game.attachments import to_number
from houserules.rules.clause import flattened
from houserules.rules.declaration import parts_of
from houserules.wording import spoken

FIGHTING = (StepKind.COMBAT_MOVE, StepKind.BATTLE)
_ALL_PHASES = set(StepKind) - {StepKind.POLITICS, StepKind.ACTIONS, StepKind.OTHER}
_READ_FOR_THE_MOVER = {
    *("movement", "canBlitz", "canNotMoveDuringCombatMove", "givesMovement", "canInvadeOnlyFrom"),
    *("transportCapacity", "transportCost", "isAirTransport", "isAirTransportable"),
    *("isLandTransport", "isLandTransportable", "isInfantry", "isCombatTransport"),
    *("attack", "attackRolls", "canBombard", "bombard", "isMarine", "canEscort", "airAttack"),
    *("isStrategicBomber", "bombingBonus", "bombingMaxDieSides", "bombingTargets"),
    *("maxBuiltPerPlayer", "canProduceXUnits", "requiresUnits", "createsUnitsList"),
    *("unitPlacementRestrictions", "unitPlacementOnlyAllowedIn", "createsResourcesList"),
    *("maxConstructionsPerTypePerTerr", "constructionsPerTerrPerTypePerTurn"),
    *("combatOffenseEffect", "movementCostModifier", "unitsNotAllowed", "noBlitz"),
    *("captureUnitOnEnteringBy", "isImpassable", "production", "unitProduction", "excludedUnits"),
}
"""The engine reads these only for the power whose turn it is."""
_SETTLED_AT_LOAD = {"artillery", "artillerySupportable", "unitSupportCount", "isAir", "isSea"}
_SIZES = ("transportCapacity", "transportCost")
_REWRITING = ("unitProperty", "territoryProperty", "territoryEffectProperty", "playerProperty")

_Changes = tuple[tuple[str, Values], ...]


class SwitchedOptions:
    def __init__(self, board: Switchboard) -> None:
        self._board = board
        self._draft = board.draft

    def lend(self, supports: Sequence[str], powers: Sequence[str], test: Test) -> None:
        """Each of the powers gives these supports while the test holds for it."""
        on = ir.SetSupport((POWER,), tuple(supports), on=True)
        states = State(negated(test), (on.replace(on=False),)), State(test, (on,))
        body = (Each(POWER, tuple(powers), self._board.guarded(states)),)
        # One by one: of the changes to a support that fire together, the engine keeps the last.
        self._board.keep(body, self._board.steps(FIGHTING), waits=True)

    def finish(self) -> None:
        switches = self._draft.switches
        for lent in switches.supports:
            self._support(lent)
        by_option: dict[tuple[AttachmentKey, str], list[Setting]] = defaultdict(list)
        for setting in switches.settings:
            if self._switch(setting).test != FALSE:
                by_option[setting.key, setting.option].append(setting)
        together: dict[tuple[AttachmentKey, tuple[int, ...]], list[list[Setting]]] = {}
        for (key, _), settings in by_option.items():
            effects = tuple(id(setting.effect) for setting in settings)
            together.setdefault((key, effects), []).append(settings)
        alike: dict[object, tuple[list[list[Setting]], list[tuple[Test, _Changes]], list[str]]] = {}
        for (key, effects), options in together.items():
            self._check(options)
            found = self._outcomes(options)
            owner = key.target if key.target_type == "player" else self._busy_steps(options)
            group = key.target_type, key.name, owner, effects, tuple(found)
            alike.setdefault(group, (options, found, []))[2].append(key.target)
        for options, found, targets in alike.values():
            with self._draft.booked_to(options[0][-1].account):
                self._keep(options, found, targets)

    def _support(self, lent: Lent) -> None:
        switch = self._board.switch(lent.account, lent.effect)
        if switch.is_by_power and "enemy" in self._read(lent.support).names("faction"):
            raise lent.effect.error(
                'cannot ask about "own" for the defenders in that situation', "Name the powers."
            )
        with self._draft.booked_to(lent.account):
            self.lend([lent.support.name], lent.powers, switch.test)
        self._board.report(switch, "switched-support")
        if any(map(self._draft.effects, (rules.GetsNoSupport, rules.GivesNoSupport))):
            lent.account.approximate(
                "switched-support",
                "Where another rule suspends supports in an assault, it takes this one to be on.",
            )

    def _outcomes(self, options: list[list[Setting]]) -> list[tuple[Test, _Changes]]:
        def changes(on: list[int]) -> _Changes:
            return tuple((each[0].option, self._value(each, on)) for each in options)

        return outcomes([self._switch(setting) for setting in options[0]], changes)

    def _value(self, settings: list[Setting], on: list[int]) -> Values:
        """Of several values the last holds, but lists take all that is added and taken away."""
        attachment, option = self._read(settings[0].key), settings[0].option
        spec = vocabulary.options()[attachment.kind][option]
        value = tuple(attachment.values(option))
        for _, effect, _, _, before, after in (settings[number] for number in on):
            if spec.repeat != "replaces" and value != before:
                kept = (entry for entry in value if entry in after or entry not in before)
                value = (*kept, *(entry for entry in after if entry not in before))
            elif option in _SIZES and not isinstance(effect, rules.Carry | rules.Capacity):
                value = tuple(str(self._rescaled(to_number(size))) for size in after)
            else:
                value = after
        return value or ((spec.default,) if spec.default and spec.repeat == "replaces" else ())

    def _rescaled(self, size: int) -> int:
        stowage = getattr(self._board.tools.cargo, "stowage", None)
        return size * stowage.scale if stowage and size > 0 else size

    def _keep(
        self, options: list[list[Setting]], found: list[tuple[Test, _Changes]], targets: list[str]
    ) -> None:
        board, key = self._board, options[0][0].key
        kind, busy = self._read(key).kind, self._busy_steps(options)
        states = [
            State(test, (ir.SetOptions(kind, key.name, tuple(targets), changes),))
            for test, changes in found
        ]
        switches = [self._switch(setting) for setting in options[0]]
        is_settled = not busy and all(is_tick_box(each.effect._while) for each in switches)
        specs = vocabulary.options()[kind]
        has_lists = any(
            specs[name].repeat != "replaces" or not v for _, c in found for name, v in c
        )
        # As a game starts, the engine may itself give the battleship its other hit points.
        starts_off = is_settled and all(each[0].option != "hitPoints" for each in options)
        body = board.guarded(states, remember=has_lists and not busy, settled=starts_off)
        steps = board.first_steps if is_settled else board.steps(_ALL_PHASES)
        if not is_settled and (laden := self._with_room(key, found)):
            # TripleA 2.5 leaves a sunk ship's cargo afloat unless the ship has room in that battle.
            battles = board.steps([StepKind.BATTLE])
            board.keep((ir.SetOptions(kind, key.name, tuple(targets), laden),), battles)
            steps = [step for step in steps if step not in battles]
        board.keep(
            let(POWER, key.target, body) if key.target_type == "player" else body,
            [step for step in steps if step.name not in busy],
        )

    def _with_room(self, key: AttachmentKey, found: list[tuple[Test, _Changes]]) -> _Changes:
        """Of a ship that has room only some of the time, the values that give it."""
        rooms = [dict(changes).get("transportCapacity") for _, changes in found]
        has_room = [bool(room) and to_number(room[0]) > 0 for room in rooms if room is not None]
        if len(set(has_room)) < 2 or not self._read(key).flag("isSea"):
            return ()
        return found[has_room.index(True)][1]

    def _check(self, options: list[list[Setting]]) -> None:
        for settings in options:
            for setting in settings:
                switch = self._switch(setting)
                self._require_switchable(setting, switch)
                if setting.account.status.enforced:
                    self._board.report(switch, "switched-option")
                    self._report_differences(setting, switch)
            if len({setting.after for setting in settings}) > 1:
                for setting in settings[:-1]:
                    last = settings[-1].account.clause.id
                    if last != setting.account.clause.id:
                        setting.account.remarks.append(f"Where they differ, {last} comes first.")

    def _require_switchable(self, setting: Setting, switch: Switch) -> None:
        _, effect, key, option, *_ = setting
        if option in _SETTLED_AT_LOAD or key.target_type == "technology":
            raise effect.error(
                f"cannot switch this for {spoken(key.target)}: TripleA settles it as it loads",
                "Support(...) can be switched." if "rtillery" in option else None,
            )
        attacks = isinstance(effect, rules.FirstStrike | rules.FirstStrikeRounds)
        attacks |= self._read(key).names("side") == [OFFENCE]
        is_own = attacks or key.target_type == "player" or option in _READ_FOR_THE_MOVER
        if switch.is_by_power and not is_own:
            raise effect.error(
                f"cannot give {spoken(key.target)} this for some powers only: it counts in the "
                "turns of others too, and TripleA has one value for all",
                'Name the powers in the condition in place of "own", write powers="anyone" in '
                "an Apply, or add a unit for them with AddUnit(..., powers=...).",
            )

    def _report_differences(self, setting: Setting, switch: Switch) -> None:
        account, effect, key, option, *_ = setting
        name = self._draft.spoken(key.target)
        differences = []
        if option == "transportCapacity" and switch.is_by_power and self._read(key).flag("isSea"):
            differences.append(f"In your turn an ally's {name} takes your troops as yours does.")
        if option == "hitPoints" and not is_tick_box(effect._while):
            differences.append(f"A {name} that is damaged as this ends stays until it is next hit.")
        if option == "victoryCity" and (counter := self._counts_cities_without(key.target)):
            differences.append(f"{counter} counts victory cities as if this were off.")
        if self._board.tools.turn.steps_that_set(key.target, option):
            differences.append(f"In some steps another rule sets this for {name}, and comes first.")
        for trigger in self._draft.base.attachments_of("TriggerAttachment"):
            if key.target_type == "player" and key.name not in trigger.names(
                "playerAttachmentName"
            ):
                continue
            set_there = (v.rpartition(":")[2] for line in _REWRITING for v in trigger.values(line))
            if option in set_there and any(
                key.target in trigger.names(o) for o in trigger.settings
            ):
                differences.append(f"This undoes what the game's own events change about {name}.")
        if differences:
            account.approximate("switched-option", *differences)

    def _counts_cities_without(self, city: str) -> str | None:
        for account in self._draft.accounts:
            for part in parts_of(account.effects):
                places = list(flattened([*part._values().values()]))
                if rules.Place.VICTORY_CITIES in places and city not in places:
                    return account.clause.id
        return None

    def _busy_steps(self, options: list[list[Setting]]) -> frozenset[str]:
        turn = self._board.tools.turn
        found = (turn.steps_that_set(each[0].key.target, each[0].option) for each in options)
        return frozenset().union(*found)

    def _switch(self, setting: Setting) -> Switch:
        return self._board.switch(setting.account, setting.effect)

    def _read(self, key: AttachmentKey) -> Attachment:
        found = self._draft.edit.attachment(key)
        assert found is not None
        return found
