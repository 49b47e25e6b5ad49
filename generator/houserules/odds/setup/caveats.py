"""What the model leaves out: it refuses the battle where that decides it, and else says so."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from houserules.game import AttachmentKey
from houserules.odds.battle import Battle, Combatant, NoOddsError, Troop
from houserules.odds.setup.roster import Roster
from houserules.odds.setup.theatre import Theatre
from houserules.wording import listed

_USE_THE_ENGINE = "Leave that unit out, or use TripleA's battle calculator."


def require_modelled(
    theatre: Theatre, roster: Roster, battle: Battle, attacker: str, territory: str | None
) -> None:
    game, options = theatre.game, roster.options

    def having(option: str, *troops: Troop) -> list[str]:
        return [t.unit.name for t in troops if options(t.unit.name).flag(option)]

    everyone = (*battle.attacker.troops, *battle.defender.troops, *battle.bombarding)
    for name in having("isSuicideOnHit", *everyone):
        raise NoOddsError(f"{name} has isSuicideOnHit, which is not modelled", hint=_USE_THE_ENGINE)
    for troop in everyone:
        if _changes_in_battle(theatre, troop):
            raise NoOddsError(
                f"{troop.unit.name} has whenHitPointsDamagedChangesInto, which is not modelled",
                hint=_USE_THE_ENGINE,
            )
    if game.is_on("Battles May Be Preceeded By Air Battles"):
        ours, theirs = (
            having("canAirBattle", *a.troops) for a in (battle.attacker, battle.defender)
        )
        if ours and theirs:
            raise NoOddsError(
                f"{ours[0]} and {theirs[0]} have canAirBattle, and air battles are not modelled",
                hint="Leave out one side's planes, or use TripleA's battle calculator.",
            )
    land = game.territory(territory) if territory else None
    if land and game.is_on("Capture Units On Entering Territory"):
        for unit in (troop.unit for troop in battle.defender.troops):
            owner = game.attachments.get(AttachmentKey("player", unit.power, "playerAttachment"))
            if (
                attacker in land.names("captureUnitOnEnteringBy")
                and attacker in options(unit.name).names("canBeCapturedOnEnteringBy")
                and attacker in (owner.names("captureUnitOnEnteringBy") if owner else ())
            ):
                raise NoOddsError(
                    f"{unit.name} has canBeCapturedOnEnteringBy, which is not modelled",
                    hint="Name the defenders that are not captured with --defend.",
                )
    unknown = absent_markers(theatre, *_sides(battle)) if theatre.markers is None else []
    if markers := [name for name in unknown if name in theatre.hovering]:
        raise NoOddsError(
            f"this battle may depend on the markers {listed(markers)}, which triggers place, and "
            f"the recipe of {game.name} cannot be built again here",
            hint="Give the recipe itself, such as global+assault, in place of the built map.",
        )


def notes(theatre: Theatre, roster: Roster, battle: Battle, territory: str | None) -> Iterator[str]:
    attackers, defenders = _sides(battle)
    names = {unit.name for unit in (*attackers, *defenders)}
    if changing := changed_by_triggers(roster, names, territory):
        yield (
            f"Triggers can change {listed(changing)}. These odds count only those that are sure "
            "to fire in round 1, with the starting board and the default map options."
        )
    if not territory and _has_terrain(roster, battle):
        yield "Terrain may change this battle in some places. Name one with --territory."
    markers = absent_markers(theatre, attackers, defenders)
    if battle.at_sea:
        options = map(theatre.roster.options, markers)
        markers = [each.target for each in options if each.flag("isSea") or each.flag("isAir")]
    if markers:
        yield (
            f"These odds leave out {listed(markers)}, which triggers can place. Name any that is "
            "there as a unit of its side."
        )
    attacker = battle.attacker.troops[0].unit.power if battle.attacker.troops else ""
    rules = theatre.game.attachments.get(AttachmentKey("player", attacker, "rulesAttachment"))
    if rules and rules.flag("dominatingFirstRoundAttack"):
        yield f"These odds are not for round 1, when {attacker} have dominatingFirstRoundAttack."


def changed_by_triggers(roster: Roster, units: set[str], territory: str | None = None) -> list[str]:
    """The options and supports of these units, and of this place, that are not always the same."""
    names = {*units, *(roster.terrain(territory) if territory else ())}
    options: dict[str, set[str]] = defaultdict(set)
    givers = set()
    for key, option in roster.unsettled:
        if key.target_type == "territory":
            if key.target == territory:
                options[key.target].add(option)
        elif supports := roster.named_supports.get(key.name):
            givers |= {s.giver for s in supports if s.giver in units and s.receivers & units}
        elif key.target in names:
            options[key.target].add(option)
    return [
        *(f"{name} ({', '.join(sorted(each))})" for name, each in sorted(options.items())),
        *(f"the support that {giver} gives" for giver in sorted(givers)),
    ]


def _has_terrain(roster: Roster, battle: Battle) -> bool:
    """Whether there is a terrain that changes one of these units, or that triggers change."""
    sides = {"combatOffenseEffect": battle.attacker, "combatDefenseEffect": battle.defender}
    return any(
        (terrain.key, option) in roster.unsettled
        or any(terrain.counts(option).get(troop.unit.name) for troop in army.troops)
        for terrain in roster.game.attachments_of("TerritoryEffectAttachment")
        for option, army in sides.items()
    )


def absent_markers(
    theatre: Theatre, attackers: Sequence[Combatant], defenders: Sequence[Combatant]
) -> list[str]:
    """Those that would support or silence one of these units, and whose coming is not known."""
    units = (*attackers, *defenders)
    present, bearing = {unit.name for unit in units}, set[str]()
    for support in theatre.roster.supports:
        for gives, friends, enemies in (
            (support.on_attack, attackers, defenders),
            (support.on_defense, defenders, attackers),
        ):
            reached = [*friends] * support.to_friends + [*enemies] * support.to_enemies
            if gives and any(unit.name in support.receivers for unit in reached):
                bearing.add(support.giver)
    bearing.update(*(unit.attack.gun.silenced_by for unit in units if unit.attack.gun))
    return sorted(bearing & theatre.unsold - present - {m.unit for m in theatre.markers or ()})


def _sides(battle: Battle) -> tuple[list[Combatant], list[Combatant]]:
    attackers = (*battle.attacker.troops, *battle.bombarding)
    return [troop.unit for troop in attackers], [troop.unit for troop in battle.defender.troops]


def _changes_in_battle(theatre: Theatre, troop: Troop) -> bool:
    """A marker that is spent may leave another behind, if that one does nothing."""
    options = theatre.roster.options
    for change in options(troop.unit.name).values("whenHitPointsDamagedChangesInto"):
        after = options(change.rpartition(":")[2])
        fights = (
            after.number("attack") or after.number("defense") or after.flag("isAAforCombatOnly")
        )
        is_idle = after.flag("isInfrastructure") and after.target not in theatre.roster.served
        if fights or not is_idle or not troop.unit.infrastructure:
            return True
    return False
