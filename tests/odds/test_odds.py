"""`odds` as a user meets it."""

import random
import subprocess
import sys

import pytest

from houserules import HouseRulesError, Options, battle_odds
from houserules.api.theatres import load
from houserules.game import embedded
from houserules.odds.battle import NoOddsError
from tests.cli.sandbox import rule_file, write
from tests.odds import bouts

pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture
def odds(maps):
    return lambda recipe, **battle: battle_odds(str(recipe), options=Options(maps=maps), **battle)[
        0
    ]


def classic_with(unit, **options):
    """The embedded Classic, with more options for one unit."""
    head, attached, tail = embedded.game_xml("classic").decode().partition(f'attachTo="{unit}"')
    added = "".join(f'<option name="{name}" value="{value}"/>' for name, value in options.items())
    return write(
        "game.xml",
        (head + attached + tail.replace("</attachment>", added + "</attachment>", 1)).encode(),
    )


def test_one_infantry_against_one(run):
    result = run(
        "odds", "classic", "--attack", "infantry", "--defend", "1 infantry", "--format", "json"
    ).json
    # Of 36 throws, 4 win, 10 lose, 2 draw, and the rest are thrown again.
    assert [result[key] for key in ("attacker_wins", "defender_wins", "draw")] == [
        0.25,
        0.625,
        0.125,
    ]
    assert result["takes_territory"] == 0.25
    assert result["attacker"]["units_left"] == [0.75, 0.25]
    assert result["defender"]["survivors"] == {"infantry": 0.625}
    assert result["ipc_swing"] == 3 * (0.375 - 0.75)


def test_two_recipes_stand_side_by_side(run):
    write(
        "guards.py",
        """\
        from houserules.rules import *
        @ruleset("guards")
        def guards():
            return [Clause("G-1", "Infantry attacks at 2.", Bonus(INFANTRY, attack=1))]
        """,
    )
    battle = (
        "odds",
        "classic",
        "classic+./guards.py",
        "--attack",
        "infantry",
        "--defend",
        "infantry",
    )
    assert [each["attacker_wins"] for each in run(*battle, "--format", "json").json] == [0.25, 0.4]
    assert "Attacker wins 25.0% 40.0% +15.0" in " ".join(run(*battle).out.split())


@pytest.mark.parametrize(
    "written",
    [
        "2 special_forces, 1 armour",
        " 2x Special Forces;ARMOUR,",
        "special-forces, 1armour, 1 special forces, 0 bombers",
    ],
)
def test_armies_may_be_written_freely(odds, written):
    result = odds("classic+sf", attack=written, defend={"infantry": 1})
    assert result.attacker.units == {"special_forces": 2, "armour": 1}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("--attack", "3 infantri"), "Did you mean 'infantry'?"),
        (("--attack", "3 infantry 2 armour"), "commas between units"),
        (("--attack", "-3 infantry"), "whole numbers"),
        (("--attack", "1.5 infantry"), "whole numbers"),
        (("--attack", "0 infantry"), "nobody attacks"),
        (("--attack", "infantry, battleship"), "--bombard"),
        (("--attack", "damaged infantry"), "cannot be damaged"),
        (("--attack", "999999999 infantry"), "the limit is 300 a side"),
        (("--dropped", "infantry"), "no plane of World War II Classic can drop infantry"),
        (("--landed", "factory"), "cannot board a ship"),
        (("--landed", "infantry", "--bombard", "carrier"), "carrier cannot bombard"),
        (("--attack", "infantry", "--territory", "Baltic Sea Zone"), "is a sea zone"),
        (("--landed", "infantry", "--territory", "Mongolia"), "has no coast"),
        (("--attack", "infantry", "--territory", "Germny"), "Did you mean 'Germany'?"),
        (("--attack", "infantry", "--territory", "Sudan"), "Anglo Sudan Egypt"),
        (("--attack", "infantry", "--attacker", "Germans", "--defender", "germans"), "both"),
        (("--attack", "infantry", "--attacker-tech", "Jet Powr"), "has no technology"),
        (("--attack", "infantry", "--retreat-after", "0"), "round 1 at the earliest"),
        (("--attack", "infantry", "--set", "sf.cost=7"), "finished game"),
    ],
)
def test_a_wrong_battle_is_refused_with_its_cause(run, arguments, said):
    assert said in run("odds", "classic", "--defend", "2 infantry", *arguments).refusal


@pytest.mark.parametrize(
    ("option", "value"),
    [("isSuicideOnHit", "true"), ("whenHitPointsDamagedChangesInto", "1:true:infantry")],
)
def test_what_is_not_modelled_is_refused_by_name_only_in_its_battles(odds, option, value):
    game = classic_with("armour", **{option: value})
    with pytest.raises(HouseRulesError, match=f"armour has {option}"):
        odds(game, attack="armour", defend="infantry")
    assert odds(game, attack="infantry", defend="infantry").attacker_wins == 0.25


def test_a_territory_gives_its_defenders_and_their_powers(odds):
    result = odds("classic", attack="3 armour", territory="karelia s.s.r.")
    assert (result.attacker.power, result.defender.power) == ("Germans", "Russians")
    assert result.defender.units == {"infantry": 3, "armour": 1, "fighter": 1, "aaGun": 1}


def test_a_territory_with_only_structures_is_taken_for_nothing(odds):
    result = odds("classic", attack="infantry, fighter", defend="factory, aaGun")
    assert (result.takes_territory, result.attacker.ipc_lost) == (1, 0)


def test_a_retreat_ends_the_battle_but_landed_units_fight_on(odds):
    result = odds("classic", attack="infantry", defend="infantry", retreat_after=1)
    assert (result.attacker_wins, result.retreats) == pytest.approx((4 / 36, 20 / 36))
    assert (
        odds("classic", landed="infantry", defend="infantry", retreat_after=1).attacker_wins == 0.25
    )


def test_the_last_land_unit_can_be_kept_to_take_the_territory(odds):
    battle = {"attack": "2 infantry, 2 fighter", "defend": "3 infantry"}
    usual, kept = odds("classic", **battle), odds("classic", **battle, keep_land_unit=True)
    assert kept.attacker.order_of_losses == (("infantry", 1), ("fighter", 2), ("infantry", 1))
    assert usual.takes_territory < kept.takes_territory == kept.attacker_wins < usual.attacker_wins
    assert (
        odds("classic", **battle, attacker_losses="1 infantry, fighter").attacker == kept.attacker
    )


def test_technologies_count_even_where_a_trigger_gives_their_support(odds):
    jets = odds("classic", attack="infantry", defend="fighter", defender_technologies=["Jet Power"])
    assert jets.attacker_wins == pytest.approx(1 / 31)
    battle = {"attack": "mech_infantry, armour", "defend": "2 infantry", "attacker": "Germans"}
    improved = odds("global", **battle, attacker_technologies=["Improved_Mech_Inf"])
    as_strong = odds("global", **battle | {"attack": "artillery, armour"})
    assert improved.attacker_wins > odds("global", **battle).attacker_wins + 0.05
    assert improved.attacker_wins == pytest.approx(as_strong.attacker_wins)


def test_a_passenger_is_shot_down_with_its_plane(odds):
    battle = {"dropped": "special_forces", "attack": "bomber"}
    clear, guarded = (
        odds("classic+sf", **battle, defend=d) for d in ("infantry", "infantry, aaGun")
    )
    assert guarded.attacker_wins == pytest.approx(clear.attacker_wins * 5 / 6)
    added = odds("classic+sf", dropped="special_forces", defend="infantry")
    assert added.attacker_wins == clear.attacker_wins
    assert "Added 1 bomber to carry the drop." in added.notes


def test_transports_without_escort_are_lost_and_submarines_dive(odds):
    assert odds("global", attack="fighter", defend="3 transport").defender.ipc_lost == 21
    assert odds("global", attack="transport", defend="transport").stalemate == 1
    dived = odds("global", attack="fighter", defend="submarine")
    assert (dived.attacker_wins, dived.defender.survivors) == (1, {"submarine": 1})
    assert "submerge" in dived.notes[0]


def test_a_landing_has_its_markers_in_a_recipe_and_in_the_map_built_from_it(run, odds, maps):
    battle = {"landed": "armour", "defend": "infantry"}
    result = odds("revised+landings", **battle)
    # The tank hits on a 1 in the first round, and then wins half of all battles.
    assert result.attacker_wins == pytest.approx(4 / 36 + 20 / 36 * 0.5)
    assert result.markers
    assert odds("revised+landings", attack="armour", defend="infantry").attacker_wins == 0.5
    built = run("build", "revised+landings", "--xml-only", "--maps", maps).path
    assert odds(next(built.rglob("*.xml")), **battle).attacker_wins == result.attacker_wins
    bare = write("bare.xml", next(built.rglob("*.xml")).read_bytes())
    with pytest.raises(HouseRulesError, match=f"markers.* {next(iter(result.markers))}"):
        odds(bare, **battle)


def test_a_marker_for_the_first_round_joins_only_the_battles_that_it_changes(odds):
    rules = rule_file("wolves.py", "Bonus(SUBMARINE, attack=4, during=first_round())")
    at_sea = odds(f"classic+./{rules}", attack="submarine", defend="battleship")
    assert (at_sea.attacker_wins, len(at_sea.markers)) == (1, 1)
    assert odds(f"classic+./{rules}", attack="bomber", defend="battleship").markers == {}


def test_an_option_that_triggers_set_for_one_powers_battles_counts_for_that_power(odds):
    rules = rule_file("jaegers.py", "Bonus(INFANTRY, attack=1, during=LANDING, powers='Germans')")
    germans, british = (
        odds(f"classic+./{rules}", landed="infantry", defend="infantry", attacker=power)
        for power in ("Germans", "British")
    )
    assert (germans.attacker_wins, british.attacker_wins) == (0.4, 0.25)
    assert germans.notes == british.notes == ()


def test_a_poor_order_of_losses_that_a_marker_causes_is_pointed_out(odds):
    battle = {"landed": "4 infantry, 2 artillery", "defend": "4 infantry"}
    offered = odds("revised+landings", **battle)
    own = odds("revised+landings", **battle, attacker_losses="infantry")
    assert offered.attacker.order_of_losses[0] == ("artillery", 2)
    assert "order of losses" in offered.notes[0]
    assert (own.notes, own.attacker_wins > offered.attacker_wins) == ((), True)


def test_a_unit_that_one_of_two_recipes_lacks_is_refused_with_that_recipe(run):
    battle = "--attack", "special forces", "--defend", "infantry"
    assert "under classic, " in run("odds", "classic+sf", "classic", *battle).refusal


def test_the_chances_of_a_large_battle_add_up(odds):
    result = odds(
        "global", attack="60 infantry, 20 artillery, 9 bomber", defend="92 infantry, 2 aaGun"
    )
    assert result.attacker_wins + result.draw + result.defender_wins == pytest.approx(1, abs=1e-8)
    assert 0.05 < result.attacker_wins < 0.95


def test_help_and_other_commands_do_not_import_numpy():
    script = (
        "import sys, houserules.cli.application\n"
        "houserules.cli.application.application()\n"
        "houserules.explain('classic+sf')\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.slow
def test_the_battles_of_nearly_all_community_games_are_covered(corpus):
    refused, solved = {}, set()
    for path in corpus:
        theatre, dice = load([str(path)], Options())[0].theatre, random.Random(path.name)
        for number in range(30):
            powers = bouts.random_powers(theatre, dice)
            if powers and (
                bout := bouts.random_bout(theatre, powers, dice, at_sea=number % 2 == 1)
            ):
                try:
                    chances = bouts.exact(theatre, powers, bout)[1].chances
                except NoOddsError as error:
                    refused[path.stem] = error.message
                else:
                    assert sum(chances.values()) == pytest.approx(1, abs=1e-8), (path, bout)
                    solved.add(path.stem)
    covered = solved - refused.keys()
    print(f"{len(covered)} of {len(corpus)} games are covered. Refused: {refused}")
    assert len(covered) >= 88
