from collections import Counter

from houserules.proof import Log, Table, scenario

WEAKENED = {
    "LAND-1": ("tank", "tank_attack"),
    "LAND-2": ("artillery", "artillery_attack"),
    "LAND-6": ("self-propelled-artillery", "self_propelled_attack"),
}


def battle(t: Table, by_sea: list[str], others: list[str] | None = None) -> Log:
    """Two rounds in which some units land and others join. Afterwards the game is as it was."""

    def play() -> Log:
        port, sea, target, inland = t.find.path("own", "sea", "enemy", "own")
        t.put(target, t.role("infantry", t.enemy))
        if by_sea:
            t.put(port, Counter(by_sea))
            t.put(sea, {t.role("transport"): len(by_sea)})
            t.advance("landing", "combat move")
            t.move(Counter(by_sea), port, sea)
            t.move(Counter(by_sea), sea, target)
        t.put(inland, Counter(others))
        t.advance("combat move")
        for unit, number in Counter(others).items():
            t.move({unit: number}, inland, target)
        return t.fight(target, rounds=2)

    return t.imagine(play)


def rounds(fight: Log, unit: str) -> list[list[int]]:
    return [fight.attack(unit, 1), fight.attack(unit, 2)]


def weakened(t: Table) -> tuple[str, list[int], list[int]]:
    """The clause's unit, its die on the beach (none at 0), and its usual die."""
    role, parameter = WEAKENED[t.clause.id]
    unit = t.role(role)
    return (
        unit,
        [t.params[parameter]] if t.params[parameter] else [],
        battle(t, [], [unit]).attack(unit),
    )


def is_counted(t: Table) -> bool:
    """Otherwise, as the appendix says, units that come overland suffer with those that land."""
    return "counted-landing" in t.clause.encodings and "beach" not in t.clause.encodings


@scenario(*WEAKENED, encoding=["beach", "counted-landing"])
def it_is_weak_on_the_beach_for_one_round(t: Table) -> None:
    unit, weak, usual = weakened(t)
    t.expect(rounds(battle(t, [unit, t.role("infantry")]), unit), [weak, usual])
    mixed = sorted(weak + (usual if is_counted(t) else weak))
    t.expect(rounds(battle(t, [unit], [unit]), unit), [mixed, usual * 2])


@scenario(*WEAKENED, encoding="counted-landing")
def up_to_six_are_counted(t: Table) -> None:
    unit, weak, usual = weakened(t)
    t.expect(battle(t, [unit] * 7).attack(unit), sorted(weak * 6 + usual))


@scenario(*WEAKENED, encoding="every-round")
def it_stays_weak_after_landing_and_others_never_are(t: Table) -> None:
    unit, weak, usual = weakened(t)
    t.expect(rounds(battle(t, [unit], [unit]), unit), [sorted(weak + usual)] * 2)


@scenario("LAND-1", encoding=["beach", "counted-landing"])
def troops_land_in_the_landing_step_only(t: Table) -> None:
    tank, weak, _ = weakened(t)
    t.expect(battle(t, [tank]).attack(tank), weak)
    port, sea, target = t.find.coast()
    t.put(port, tank)
    t.put(sea, t.role("transport"))
    t.put(target, t.role("infantry", t.enemy))
    t.advance("combat move")
    t.move(tank, port, sea)
    with t.refused():
        t.move(tank, sea, target)


def support_waits_a_round(t: Table, giver: str, receiver: str, *, landing: bool) -> None:
    """The giver lands, with the receiver or before it. An overland giver is tried as well."""
    with_it, after_it = ([receiver], []) if landing else ([], [receiver])
    plain = battle(t, [], [receiver]).attack(receiver)
    lifted = battle(t, [], [giver, receiver]).attack(receiver)
    t.require(plain != lifted, f"{giver} does not support {receiver}")
    fight = battle(t, [giver, *with_it], after_it)
    t.expect(fight.attack(receiver, 1), plain, control=lifted)
    t.expect(fight.attack(receiver, 2), lifted)
    mixed = battle(t, [giver, *with_it], [giver, *after_it])
    t.expect(mixed.attack(receiver), lifted if is_counted(t) else plain)


@scenario("LAND-3")
def a_gun_supports_nobody_until_it_is_ashore(t: Table) -> None:
    gun = t.role("artillery" if t.roles("artillery") else "self-propelled-artillery")
    support_waits_a_round(t, gun, t.role("infantry"), landing=True)


@scenario("LAND-3", needs="airborne")
def a_drop_beside_the_landing_keeps_its_bonus(t: Table) -> None:
    airborne, gun, infantry = t.params_of("airborne"), t.role("artillery"), t.role("infantry")
    troops, plane = airborne["unit"], t.role("air-transport")
    plain = battle(t, [], [infantry]).attack(infantry)
    port, sea, target, airfield = t.find.path("own", "sea", "enemy", "own")
    t.put(port, {gun: 1, infantry: 1})
    t.put(sea, {t.role("transport"): 2})
    t.put(target, t.role("infantry", t.enemy))
    t.put(airfield, {troops: 1, plane: 1})
    moves = {
        "drop": lambda: t.airlift(plane, troops, airfield, target),
        "landing": lambda: [
            t.move({gun: 1, infantry: 1}, *leg) for leg in ((port, sea), (sea, target))
        ],
    }
    for step in sorted(moves, key=lambda step: not t.has_step(step)):
        t.advance(step, "combat move")
        moves[step]()
    fight = t.fight(target)
    t.expect(fight.attack(infantry), plain)
    t.expect(fight.attack(troops), [airborne["attack"] + airborne["drop_bonus"]])


@scenario("LAND-4")
def a_landing_tank_does_not_guide_a_tactical_bomber(t: Table) -> None:
    tank, bomber, fighter = t.role("tank"), t.role("tactical-bomber"), t.role("fighter")
    support_waits_a_round(t, tank, bomber, landing=False)
    escorted = [bomber, bomber, fighter]
    t.expect(battle(t, [tank], escorted).attack(bomber), battle(t, [], escorted).attack(bomber))


def research_everything(t: Table) -> None:
    for technology in t.technologies():
        t.give_technology(technology)


@scenario("LAND-5")
def a_technology_does_not_help_mechanized_infantry_ashore(t: Table) -> None:
    research_everything(t)
    support_waits_a_round(t, t.role("tank"), t.role("mechanized-infantry"), landing=True)


@scenario("LAND-5")
def improved_artillery_waits_a_round_too(t: Table) -> None:
    gun, infantry = t.role("artillery"), t.role("infantry")
    plain = battle(t, [], [infantry, infantry]).attack(infantry)
    usual = battle(t, [], [gun, infantry, infantry]).attack(infantry)
    research_everything(t)
    improved = battle(t, [], [gun, infantry, infantry]).attack(infantry)
    t.require(improved != usual, "no technology improves artillery")
    fight = battle(t, [gun, infantry, infantry])
    t.expect(fight.attack(infantry, 1), plain, control=improved)
    t.expect(fight.attack(infantry, 2), improved)
