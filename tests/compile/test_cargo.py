from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from houserules.compile import Fidelity, Target, compile_game
from houserules.compile.encode.cargo.stowage import CargoSpace, stow
from houserules.game import StepKind
from houserules.recipes.library import shipped


def built(base, *names, fidelity=Fidelity.DEFAULT):
    return compile_game(base, [shipped(n).configure() for n in names], Target(fidelity=fidelity))


@given(
    sizes=st.lists(st.integers(1, 4), min_size=3, max_size=3),
    ship=st.integers(1, 9),
    nested=st.booleans(),
)
def test_shaving_never_changes_what_an_ordinary_ship_takes(sizes, ship, nested):
    sizes = dict(zip("abc", sizes, strict=True))
    holds = [CargoSpace(frozenset("a"), frozenset("bc"))]
    holds += [CargoSpace(frozenset("ab"), frozenset("c"))] * nested
    stowage = stow(sizes, [ship], holds, [])
    for load in product(range(ship + 2), repeat=3):
        before = sum(n * size for n, size in zip(load, sizes.values(), strict=True))
        now = sum(n * stowage.sizes[unit] for n, unit in zip(load, sizes, strict=True))
        assert (before <= ship) == (now <= ship * stowage.scale)


def test_a_drop_rule_does_not_wake_globals_dormant_paratroopers(global_1940):
    game = built(global_1940, "sf", "air-transports").game
    units = game.attachments_of("UnitAttachment")
    assert [u.target for u in units if u.flag("isAirTransportable")] == ["special_forces"]
    assert [u.target for u in units if u.flag("isAirTransport")] == ["air_transport"]


def test_defenceless_planes_do_not_make_classic_destroy_captured_factories(classic):
    game = built(classic, "air-transports").game
    assert game.is_on("Units Can Be Destroyed Instead Of Captured")
    assert classic.unit("factory").values("destroyedWhenCapturedBy")
    assert not game.unit("factory").values("destroyedWhenCapturedBy")


def test_a_new_plane_gains_from_air_bases_and_long_range(global_1940):
    game = built(global_1940, "air-transports").game
    assert game.unit("airfield").counts("givesMovement")["air_transport"] == 1
    (long_range,) = (a for a in game.attachments.values() if a.target == "longRangeAir")
    assert long_range.counts("movementBonus")["air_transport"] == 1


def test_only_exact_adds_move_steps(classic):
    assert built(classic, "sf", "paratroopers").steps == ()
    exact = built(classic, "sf", "paratroopers", fidelity=Fidelity.EXACT)
    moves = [
        s for s in exact.game.steps if s.player == "Germans" and s.kind is StepKind.COMBAT_MOVE
    ]
    assert [step.name for step in moves] == [
        "germansEmbarkCombatMove",
        "germansDropCombatMove",
        "germansBombingCombatMove",
        "germanCombatMove",
    ]
    assert [s.properties.get("giveBonusMovement", "true") for s in moves] == [
        "true",
        *["false"] * 3,
    ]


def test_the_bases_triggers_still_fire_before_the_first_move(edited_classic):
    base = edited_classic("after:russianBattle", "before:russianCombatMove")
    game = built(base, "sf", fidelity=Fidelity.EXACT).game
    (trigger,) = base.attachments_of("TriggerAttachment")
    assert game.attachments[trigger.key].values("when") == ["before:russiansEmbarkCombatMove"]
