"""The effects in rules other than the shipped ones."""

import pytest

from houserules.errors import HouseRulesError
from houserules.game import Engine

QUAKE = 'Event("Earthquake", Damage(FACTORY, 2, dice=1), places="Germany", powers="Germans")'


@pytest.mark.parametrize(
    ("effects", "message"),
    [
        ("Damageable(AIR_BASE, limit=3, fails_at=4)", "cannot fail at 4"),
        ("PerTerritory(INFANTRY, 1)", "infantry is not one"),
        ("NonCombatBonus(AIR_BASE, FIGHTER)", "is for land units"),
        ("FirstStrike(ANTI_AIRCRAFT)", "has anti-aircraft fire"),
        ("Spotting(INFANTRY, percent=101)", "from 0 to 100"),
        ("ScorchTerms()", "changes nothing"),
        ("ScorchTerms(dice={FACTORY: 99})", "from 1 to 20 dice"),
        ('Victory("Axis", [Hold("Egypt", at_least=2)], after_round=3)', "2 of only 1"),
        ('Event("Fire", Damage(FACTORY, 1))', "needs a place"),
        (
            'Event("Fire", Damage(FACTORY, 1), places="Germany", at=Moment.BEFORE_BATTLE)',
            "while battles wait",
        ),
    ],
)
def test_a_mistake_is_reported_at_its_line(build, rule_file, effects, message):
    with pytest.raises(HouseRulesError, match=message) as raised:
        build(f"global+{rule_file(effects)}")
    assert (raised.value.path, raised.value.line) == (str(rule_file(effects)), 4)


def test_two_rules_that_disagree_on_repairs_are_told_so(build, rule_file):
    with pytest.raises(HouseRulesError, match=r"FD-5.*repair cost.*MY-1"):
        build(f"global+factory-damage+{rule_file('RepairCost(FACTORY, 3)')}")


def test_damage_is_not_claimed_on_the_oldest_engine(build, rule_file):
    (clause,) = build(f"global+{rule_file(QUAKE)}", engine=Engine.V1_9).clauses
    assert clause.status == "approximate"
    assert "Edit Mode" in " ".join(clause.by_hand)


@pytest.mark.slow
def test_an_event_can_do_damage(prove, engine, maps, rule_file):
    if engine.installation.engine is Engine.V1_9:
        pytest.skip("TripleA 1.9 cannot do damage by trigger")
    path = rule_file(
        QUAKE,
        """
        @scenario("MY-1")
        def the_factory_is_damaged(t):
            money = t.ipcs("Germans")
            t.advance("purchase", power="Germans")
            t.expect(t.damage("Germany", "factory_major"), 2 + 6)
            t.expect((t.owner("Germany"), t.ipcs("Germans")), ("Germans", money))
        """,
    )
    prove(f"global+{path}", maps=maps)


def test_a_victory_check_works_on_another_game(prove, rule_file):
    path = rule_file(
        'Victory("Axis", [Hold(["Germany", "Karelia S.S.R."])], after_round=1)',
        """
        @scenario("MY-1")
        def either_side_can_win(t):
            def winners(holder):
                t.set_owner("Karelia S.S.R.", holder)
                t.clear("Karelia S.S.R.")
                t.advance("end round")
                return set(t.winners())

            t.expect(t.imagine(lambda: winners("Japanese")), {"Germans", "Japanese"})
            t.expect(winners("Russians"), {"Russians", "British", "Americans"})
        """,
    )
    prove(f"classic+{path}")


def test_the_reminders_come_before_the_battles(prove, engine, rule_file):
    if engine.installation.engine is not Engine.V1_9:
        pytest.skip("later engines fire for the fort themselves")
    path = rule_file(
        "SetPrice(INFANTRY, 2)",
        """
        @scenario("MY-1")
        def the_players_are_reminded(t):
            home, target = t.find.path("own", Spot("enemy", coastal=True))
            t.put(home, "infantry")
            t.put(target, "infantry")

            def said(forts):
                t.put(target, {"coastal_fort": forts})
                t.advance("combat move")
                t.move("infantry", home, target)
                battle = t.fight()
                return battle.said("organized retreat"), battle.said("coastal fort")

            t.expect(t.imagine(lambda: said(0)), (True, False))
            t.expect(said(1), (True, True))
            t.expect(t.price("infantry"), 2)
        """,
    )
    prove(f"classic+coastal-forts+organized-retreat+{path}", only="MY-1")
