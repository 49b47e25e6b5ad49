"""What the compiler claims for the shipped rule sets, by base, engine and fidelity."""

import pytest

from houserules.compile import Fidelity, Unfit
from houserules.errors import HouseRulesError
from houserules.game import Engine

LIGHT, DEFAULT, EXACT = Fidelity


def statuses(compilation):
    found = {}
    for clause in compilation.clauses:
        found.setdefault(clause.status.value, set()).add(clause.id)
    return found


def ids(text):
    return set(text.split())


def clause(compilation, id):
    return next(each for each in compilation.clauses if each.id == id)


def test_global_at_its_most_exact(build):
    assert statuses(build("global+facilities+organized-retreat", fidelity=EXACT)) == {
        "native": ids("CF-1 CF-2 CF-4 CF-6 CF-7 RY-2 FD-1 FD-2 FD-3 FD-4 FD-5 FD-7"),
        "triggers": ids("SE-1 SE-2 SE-3 RY-1 FD-6"),
        "approximate": ids("CD-1 CD-2 CF-3 CF-5"),
        "note": ids("CD-3 OR-1 OR-2 OR-3"),
    }


def test_on_the_oldest_engine_the_rest_is_played_by_hand(build):
    built = build("global+facilities+organized-retreat", engine=Engine.V1_9)
    notes = [each for each in built.clauses if each.status == "note"]
    assert {each.id for each in notes if each.needs_engine is Engine.V2_5} == ids(
        "SE-1 SE-2 SE-3 CD-1 CD-2 CF-3 CF-4 CF-5"
    )
    assert all(each.reasons and each.by_hand for each in notes)
    assert {each.id for each in notes if each.tables} == ids("CF-3 OR-3")
    assert "2 dice for" in clause(built, "SE-3").by_hand[0]
    assert clause(built, "RY-1").status == "approximate"


def test_the_bridge_has_every_gurkha_clause_and_other_games_the_first_three(build):
    assert statuses(build("bridge+gurkhas")) == {
        "native": ids("GUR-2 GUR-3 GUR-6"),
        "triggers": ids("GUR-1 GUR-4"),
        "approximate": ids("GUR-5"),
        "note": ids("GUR-7 GUR-8"),
    }
    assert statuses(build("revised+gurkhas"))["not-applicable"] == ids(
        "GUR-4 GUR-5 GUR-6 GUR-7 GUR-8"
    )


def test_clauses_that_global_follows_change_nothing(build):
    def untouched(**settings):
        built = build("global+factory-damage", settings=settings)
        same = {each.id for each in built.clauses if not each.xml and not each.attachments}
        assert same == {each.id for each in built.clauses if "already" in " ".join(each.remarks)}
        return same

    assert untouched() == ids("FD-1 FD-3 FD-4 FD-7")
    assert untouched(**{"factory-damage.major_limit": 20, "factory-damage.minor_limit": 5}) == ids(
        "FD-1 FD-2 FD-3 FD-7"
    )


@pytest.mark.parametrize(
    ("recipe", "fidelity", "moves"),
    [
        ("global+rail-yards", DEFAULT, {"extended"}),
        ("global+rail-yards", LIGHT, set()),
        ("classic+rail-yards", EXACT, set()),
        ("classic+coastal-forts", DEFAULT, set()),
        ("classic+coastal-forts", EXACT, {"landing"}),
    ],
)
def test_a_move_step_is_added_only_where_it_is_needed(build, recipe, fidelity, moves):
    assert {
        step.purpose for step in build(recipe, fidelity=fidelity).steps if step.is_move
    } == moves


def test_forts_use_the_landing_step_that_another_rule_set_brings(build):
    assert clause(build("classic+coastal-forts"), "CF-3").status == "approximate"
    assert "defenders-fire" in clause(build("classic+coastal-forts+landings"), "CF-3").encodings


@pytest.mark.parametrize(
    ("recipe", "reason"),
    [
        ("classic+factory-damage", "no major factory"),
        ("revised+scorched-earth", "no damage markers"),
        ("classic+collateral-damage", "no air base or naval base"),
        ("bridge+coastal-forts", "no transport"),
    ],
)
def test_a_base_that_lacks_the_subject_is_refused(build, recipe, reason):
    with pytest.raises(Unfit, match=reason):
        build(recipe)


def test_gurkhas_need_their_power(build):
    with pytest.raises(HouseRulesError, match=r"gurkhas\.power: this game has no power 'Nepal'"):
        build("classic+gurkhas", settings={"gurkhas.power": "Nepal"})


def test_where_bombing_does_no_damage_the_appendix_says_so(build):
    built = build("classic+coastal-forts+rail-yards")
    assert statuses(built)["not-applicable"] == ids("CF-6 CF-7")
    assert "neither bombed nor repaired" in " ".join(clause(built, "RY-2").remarks)


def test_a_rail_yard_follows_the_air_bases_price_unless_given_its_own(build, rule_file):
    def price(**settings):
        built = build(f"global+rail-yards+{rule_file('SetPrice(AIR_BASE, 11)')}", settings=settings)
        return built.game.production_rules["buyRail_yard"].costs["PUs"]

    assert (price(), price(**{"rail-yards.cost": 9})) == (11, 9)


def test_the_retreat_table_follows_its_parameters(build):
    def faces(**settings):
        named = {f"organized-retreat.{name}": value for name, value in settings.items()}
        (table,) = clause(build("classic+organized-retreat", settings=named), "OR-3").tables
        return [faces for faces, _ in table.rows]

    assert faces() == ["1", "2-4", "5-6"]
    assert faces(hits_on=0, retreats_on=3) == ["1-3", "4-6"]
