"""What holds for any rule: conflicts, statuses, and leaving the rest of the base alone."""

from itertools import permutations

import pytest

from houserules.compile import Fidelity, Status, Target, compile_game, fitting
from houserules.errors import HouseRulesError
from houserules.game import Engine
from houserules.recipes.library import shipped
from houserules.rules import (
    BOMBER,
    INFANTRY,
    TACTICAL_BOMBER,
    AddUnit,
    Cap,
    Carry,
    ChangeUnit,
    Clause,
    GameProperty,
    HouseNote,
    LandUnit,
    Role,
    SetOption,
    SetPrice,
    StartingUnits,
    TravelsApart,
    ruleset,
)

RANGER = LandUnit("ranger", cost=4, attack=2, defense=2)
TRIGGERS_ON = 'name="Use Triggers" value="true"'


def test_the_base_is_only_read(apply, classic):
    before = classic.document.to_bytes()
    apply(AddUnit(RANGER), SetPrice("armour", 6), TravelsApart(RANGER), fidelity=Fidelity.EXACT)
    assert classic.document.to_bytes() == before


def test_the_order_of_rule_sets_changes_no_byte(classic):
    rulesets = [shipped(name).configure() for name in ("sf", "paratroopers", "air-transports")]
    results = {
        compile_game(classic, order).game.document.to_bytes() for order in permutations(rulesets)
    }
    assert len(results) == 1


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        (ChangeUnit("armour", attack=4), ChangeUnit("armour", attack=2), "attack of armour to 4"),
        (ChangeUnit("armour", attack=4), SetOption("attack", 5, units="armour"), "sets it to 5"),
        (SetPrice("bomber", 12), SetPrice(BOMBER, 14), "price of bomber"),
        (Cap("armour", 3), Cap("armour", 4), "maxBuiltPerPlayer of armour"),
        (GameProperty("Low Luck", True), GameProperty("Low Luck", False), "'Low Luck'"),
    ],
)
def test_two_clauses_that_disagree_are_both_named(apply, first, second, words):
    with pytest.raises(HouseRulesError, match=r"T-1 \(trial\).*T-2 \(trial\)") as caught:
        apply(first, second)
    assert words in str(caught.value)


def test_two_clauses_may_agree(apply):
    result = apply(ChangeUnit("armour", attack=4), ChangeUnit("armour", attack=4, defense=3))
    assert result.game.unit("armour").number("attack") == 4


def test_a_taken_name_offers_the_parameter_that_renames_it(classic):
    with pytest.raises(HouseRulesError, match=r"already has 'armour'\n.*--set sf.unit=NAME"):
        compile_game(classic, [shipped("sf").configure({"unit": "Armour"})])


def test_a_clause_id_is_used_once(classic):
    twice = ruleset("twice")(lambda: [Clause("A-1", "One."), Clause("A-1", "Two.")])
    with pytest.raises(HouseRulesError, match="A-1 is already used"):
        compile_game(classic, [twice.configure()])


def test_a_clause_is_as_weak_as_its_weakest_effect(classic):
    note = HouseNote("TripleA cannot see it.")
    clauses = [
        Clause("A-1", "Native.", ChangeUnit("armour", attack=4)),
        Clause(
            "A-2", "By triggers.", ChangeUnit("bomber", attack=3), Cap("bomber", 2, powers="Axis")
        ),
        Clause("A-3", "Half kept by hand.", ChangeUnit("fighter", attack=2), note),
        Clause("A-4", "All by hand.", note),
        Clause("A-5", "Only words."),
        Clause("A-6", "Nothing to apply to.", ChangeUnit(TACTICAL_BOMBER, attack=1)),
    ]
    reports = compile_game(classic, [ruleset("mixed")(lambda: clauses).configure()]).clauses
    assert [report.status for report in reports] == [
        "native",
        "triggers",
        "approximate",
        "note",
        "note",
        "not-applicable",
    ]
    assert reports[2].differences == ("TripleA cannot see it.",)
    assert reports[5].reasons == ("This game has no tactical bomber.",)


def test_what_the_base_already_follows_changes_nothing(apply, classic):
    result = apply(ChangeUnit("armour", attack=3))
    assert result.clauses[0].status is Status.NATIVE
    assert result.game.document.to_bytes() == classic.document.to_bytes()


def test_a_rule_set_with_nothing_to_apply_to_is_refused_with_the_way_out(apply):
    with pytest.raises(HouseRulesError, match=r"no tactical bomber\.\n.*--role tactical-bomber="):
        apply(ChangeUnit(TACTICAL_BOMBER, attack=1))
    chosen = apply(ChangeUnit(TACTICAL_BOMBER, attack=1), roles={"tactical-bomber": ("fighter",)})
    assert chosen.game.unit("fighter").number("attack") == 1


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (lambda: ChangeUnit("armor", attack=4), "no unit 'armor'\nDid you mean 'armour'"),
        (lambda: SetPrice("armour", 4, powers="Germany"), "Did you mean 'Germans'"),
        (lambda: StartingUnits("Germans", "Lybia", {INFANTRY: 1}), "Did you mean 'Libya'"),
        (lambda: SetOption("canBlits", True, units="infantry"), "Did you mean 'canBlitz'"),
        (lambda: SetOption("canBlitz", 3, units="infantry"), "must be True or False"),
        (lambda: GameProperty("Low luck", True), "Did you mean 'Low Luck'"),
        (lambda: AddUnit(LandUnit("x", options={"isMarin": 1})), "Did you mean 'isMarine'"),
        (lambda: Carry("fighter", by=BOMBER), "needs land units"),
    ],
)
def test_a_wrong_name_points_at_its_own_line(apply, effect, words):
    with pytest.raises(HouseRulesError, match=words) as caught:
        apply(effect())
    assert (caught.value.path, caught.value.line) == (__file__, effect.__code__.co_firstlineno)


def test_a_misspelt_role_gets_the_nearest(apply):
    with pytest.raises(HouseRulesError, match="Did you mean the role 'infantry'"):
        apply(ChangeUnit(Role("infantri"), attack=2))


def test_an_option_that_the_engine_lacks_names_one_that_has_it(apply):
    with pytest.raises(HouseRulesError, match=r"1\.9 does not know 'canEvade'\n.*--engine 2\.5"):
        apply(SetOption("canEvade", True, units="infantry"), engine=Engine.V1_9)


def test_switching_triggers_on_leaves_the_dormant_ones_asleep(apply, edited_classic):
    base = edited_classic(TRIGGERS_ON, TRIGGERS_ON.replace("true", "false"))
    game = apply(Cap("bomber", 2, powers="Axis"), base=base).game
    (dormant,) = base.attachments_of("TriggerAttachment")
    assert game.is_on("Use Triggers")
    assert game.attachments[dormant.key].number("uses") == 0


def test_one_attachment_of_a_foreach_is_changed_alone(apply, edited_classic):
    base = edited_classic(
        "<map>",
        '<variableList><variable name="Pair"><element name="carrier"/><element name="transport"/>'
        "</variable></variableList><map>",
        "</attachmentList>",
        '<attachment foreach="$Pair$" name="unitAttachment" attachTo="@Pair@" type="unitType" '
        'javaClass="games.strategy.triplea.attachments.UnitAttachment">'
        '<option name="isSea" value="true"/><option name="defense" value="1"/>'
        "</attachment></attachmentList>",
    )
    game = apply(ChangeUnit("carrier", defense=4), base=base).game
    assert [game.unit(ship).number("defense") for ship in ("carrier", "transport")] == [4, 1]


def test_a_new_unit_is_sold_where_only_a_trigger_sells_its_model(apply, edited_classic):
    when = '<option name="when" value="after:russianBattle"/>'
    base = edited_classic(
        when, when + '<option name="productionRule" value="production:buyArtillery"/>'
    )
    game = apply(AddUnit(RANGER, sold_with="artillery"), base=base).game
    assert "buyRanger" in game.frontiers["production"].rules


def test_an_option_is_written_after_a_shorthand_that_would_undo_it(apply):
    game = apply(SetOption("isRocket", False, units="aaGun")).game
    assert not game.unit("aaGun").flag("isRocket")
    assert game.unit("aaGun").flag("isAAforCombatOnly")


def test_all_leaves_out_what_does_not_fit_and_what_needs_that(classic):
    def rules(name, effect, **more):
        return ruleset(name, **more)(lambda: [Clause(name, "A rule.", effect)]).configure()

    candidates = [
        rules("fits", ChangeUnit("armour", attack=4)),
        rules("unfit", ChangeUnit(TACTICAL_BOMBER, attack=1)),
        rules("follower", ChangeUnit("bomber", attack=3), needs="unfit"),
    ]
    kept, left_out, _ = fitting(classic, [], candidates, Target())
    assert [each.name for each in kept] == ["fits"]
    assert sorted(left_out) == ["follower", "unfit"]
    assert "no tactical bomber" in left_out["unfit"]
