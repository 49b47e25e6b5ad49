"""What the edits write, and what they say when they cannot."""

import pytest

from houserules import rules as r
from houserules.check import errors
from houserules.errors import HouseRulesError
from houserules.game import Engine, Game, GameDocument

TRADE = "objectiveAttachment_Germans_1_Trade_with_Russia"
OIL = "objectiveAttachment_Germans_6_Control_Iraq_Or_Persia_Or_Northwest_Persia"


@pytest.fixture(scope="module")
def revised(maps):
    return Game(GameDocument.read(maps / "world_war_ii_revised/map/games/ww2v2.xml"))


def named(game, name):
    return next((each for each in game.attachments.values() if each.name == name), None)


def statuses(compilation):
    return [clause.status.value for clause in compilation.clauses]


def turns(game):
    return list(dict.fromkeys(s.player for s in game.steps if s.player and not s.max_run_count))


MISTAKES_ON_CLASSIC = [
    (r.Connect("Germany", "Ukraine"), "no territory 'Ukraine'"),
    (r.Connect("Germany", "Germany"), "other than Germany itself"),
    (r.Canal("Kiel", ("Germany", "Baltic Sea Zone"), held_by="Germany"), "two sea zones"),
    (r.AddTerritory("Germany"), "already has it"),
    (r.StartingOwner("Axis", "Spain"), "'Axis' is an alliance"),
    (r.StartingUnits("Germans", "Baltic Sea Zone", {"armour": 2}), "no room for it"),
    (r.StartingUnits("Germans", "Germany", {"submarine": 1}), "which is land"),
    (r.StartingUnits("Germans", "Germany", {"armour": 1}, hits=1), "would destroy it"),
    (r.ReplaceUnit("armour", "submarine"), "which is land"),
    (r.AddPower("germans"), "already has that power"),
    (r.AddPower("Finns", flag="finland.png"), "the flag of Finns is not there"),
    (r.StartingRelationship("Germans", "British", "alied"), "Did you mean 'allied'"),
    (r.PhaseOrder("purchse", after="battle"), "Did you mean 'purchase'"),
    (r.TurnOrder("Germans", after="Germans"), "one turn"),
    (r.StartingTechnology("Germans", "Jet Powr"), "Did you mean 'Jet Power'"),
    (r.SetPrice("armour", 3, technology="Jet Power"), "only for Shipyards"),
    (r.AddToList("attack", "4", units="armour"), "holds one value"),
    (r.AddToList("targetsAA", "fihgter", units="aaGun"), "Did you mean 'fighter'"),
    (r.AddAttachment("bonus", "Germans", {}), "Give its class as kind="),
    (r.AddAttachment("triggerAttachment_A", "Germans", {"wen": "x"}), "Did you mean 'when'"),
    (r.AddAttachment("triggerAttachment_A", "Germans", {"conditions": "x"}), "no attachment 'x'"),
    (r.AddElement("<unit name='a'"), "XML that cannot be read"),
    (r.AddElement("<!DOCTYPE a [<!ENTITY e 'x'>]><unit name='&e;'/>"), "XML that cannot be read"),
    (r.RemoveElement('<step name="germanBatle"/>'), "Did you mean 'germanBattle'"),
    (r.MapFiles("no-such-folder"), "finds no folder"),
]
MISTAKES_ON_GLOBAL = [
    (r.ChangeObjective("Germans", "Russia", bonus=1), "Germans 1 Trade with Russia"),
    (r.ChangeObjective("Germans", "Caucasis", bonus=1), "Did you mean 'Caucasus'"),
    (r.ChangeObjective("Germans", "Iraq", drop="Egypt"), "cannot drop Egypt"),
    (r.RemoveTrigger("Mongolians"), "every=True"),
    (r.ChangeTrigger("Burma Road", gain=2), "pays nothing"),
    (r.RemoveCanal("Kiel"), "finds no such canal"),
    (r.TurnOrder(["UK_Pacific", "British"]), "one turn"),
    (r.RemoveAttachment("conditionAttachmentANZAC_At_War_With_Japanese"), "needs it"),
    (
        r.SetOption("whenCombatDamaged", "1:2:unitsMayNotLandOnCarrier", units="carrier"),
        "would wipe",
    ),
]


def refusal(apply, effect, **how):
    with pytest.raises(HouseRulesError) as caught:
        apply(effect, **how)
    assert (caught.value.path, caught.value.line) == (__file__, effect.origin.line)
    return str(caught.value)


@pytest.mark.parametrize(("effect", "words"), MISTAKES_ON_CLASSIC, ids=str)
def test_a_mistake_is_named_at_its_line(apply, effect, words):
    assert words in refusal(apply, effect)


@pytest.mark.parametrize(("effect", "words"), MISTAKES_ON_GLOBAL, ids=str)
def test_a_mistake_about_the_bases_rules_is_too(apply, global_1940, effect, words):
    assert words in refusal(apply, effect, base=global_1940)


@pytest.mark.parametrize(
    "effect",
    [
        r.RemoveAttachment("triggerAttachment_Gone"),
        r.RemoveObjective("Germans"),
        r.ChangePoliticalAction("Germans", cost=1),
        r.RemoveSupport(r.TANK),
        r.ReplaceUnit("destroyer", "submarine"),
        r.PhaseOrder("politics", after="purchase"),
        r.RemoveTechnology("Shipyards"),
        r.SetPrice("armour", 3, technology="Shipyards"),
        r.StartingUnits("Germans", "Germany", {r.INFANTRY: 1, r.AIR_BASE: 1}, exactly=True),
    ],
    ids=str,
)
def test_an_edit_that_does_not_apply_changes_no_byte(apply, effect):
    other = r.StartingMoney("Germans", 1)
    both = apply(other, effect)
    assert statuses(both) == ["native", "not-applicable"]
    assert both.game.document.to_bytes() == apply(other).game.document.to_bytes()


def test_set_option_keeps_the_count(apply, global_1940):
    def ownership(name, value, **more):
        effect = r.SetOption("directOwnershipTerritories", value, attachment=name, **more)
        return named(apply(effect, base=global_1940).game, name).text("directOwnershipTerritories")

    both = "objectiveAttachment_UK_Pacific_2_Kwangtung_And_Malaya"
    assert ownership(OIL, "Iraq:Syria") == "each:Iraq:Syria"
    assert ownership(OIL, ["Iraq", "Syria"], count=1) == "1:Iraq:Syria"
    assert ownership(both, "Malaya:Kwangtung:Burma") == "3:Malaya:Kwangtung:Burma"


def test_set_option_keeps_the_other_entries(apply, global_1940):
    before = global_1940.unit("harbour").counts("givesMovement")
    changed = apply(
        r.SetOption("givesMovement", "2:cruiser", units="harbour"),
        r.SetOption("givesMovement", "destroyer", count=3, units="harbour"),
        r.TakeFromList("givesMovement", "transport", units="harbour"),
        base=global_1940,
    )
    del before["transport"]
    after = changed.game.unit("harbour").counts("givesMovement")
    assert after == before | {"cruiser": 2, "destroyer": 3}
    assert len(after) > 2


def test_a_bid_adds_to_a_whole_set_up_whichever_comes_first(apply):
    game = apply(
        r.StartingUnits("Germans", "Libya", {"infantry": 2}),
        r.StartingUnits("Germans", "Libya", {"infantry": 1, "bomber": 1}, exactly=True),
    ).game
    there = sorted((p.unit, p.quantity) for p in game.placements if p.territory == "Libya")
    assert there == [("bomber", 1), ("infantry", 1), ("infantry", 2)]


def test_two_edits_that_disagree_are_refused(apply):
    with pytest.raises(HouseRulesError, match=r"T-1 .* owner of Spain to Germans, but T-2"):
        apply(r.StartingOwner("Germans", "Spain"), r.StartingOwner("British", "Spain"))


def test_other_effects_see_the_edited_board(apply):
    compiled = apply(
        r.Objective("Finns", "Lapland", bonus=2),
        r.StartingUnits("Finns", "Lapland", {r.INFANTRY: 2}),
        r.AddTerritory("Lapland", "Finland Norway"),
        r.AddPower("Finns", like="Germans"),
        r.TurnOrder("Finns", before="Russians"),
    )
    assert set(statuses(compiled)) == {"native"}
    assert turns(compiled.game)[:3] == ["Finns", "Russians", "Germans"]
    assert errors(compiled.game, Engine.V1_9) == []


def test_powers_that_share_a_turn_move_together(apply, global_1940):
    game = apply(r.TurnOrder(["British", "Russians", "Germans"]), base=global_1940).game
    assert turns(game)[:7] == [
        *("British", "UK_Pacific", "Russians", "Japanese", "Americans", "Chinese", "Germans")
    ]


def test_a_removed_territory_leaves_the_bases_rules(apply, global_1940):
    compiled = apply(r.RemoveTerritory(["Persia", "Caucasus", "98 Sea Zone"]), base=global_1940)
    assert errors(compiled.game, Engine.NEWEST) == errors(global_1940, Engine.NEWEST) == []
    oil = named(compiled.game, OIL).text("directOwnershipTerritories")
    assert oil == "each:Iraq:Northwest Persia"
    caucasus = named(compiled.game, "objectiveAttachment_Germans_3_Control_Caucasus")
    assert not caucasus.flag("switch")


def test_an_objective_changes_no_condition_that_others_test(apply, global_1940):
    shared = r.AddAttachment
    first = apply(
        shared("conditionAttachment_Oil", "Germans", {"directOwnershipTerritories": "1:Syria"}),
        *(
            shared(name, "Germans", {"conditions": "conditionAttachment_Oil", "objectiveValue": 1})
            for name in ("objectiveAttachment_Wells", "objectiveAttachment_Pipes")
        ),
        base=global_1940,
    ).game
    game = apply(r.ChangeObjective("Germans", "Wells", add="Egypt"), base=first).game
    lists = [
        named(game, named(game, name).text("conditions")).text("directOwnershipTerritories")
        for name in ("objectiveAttachment_Wells", "objectiveAttachment_Pipes")
    ]
    assert lists == ["2:Syria:Egypt", "1:Syria"]
    assert errors(game, Engine.NEWEST) == []


def test_an_editable_number_keeps_its_range(apply):
    game = apply(r.GameProperty("Germans bid", 12, editable=True)).game
    bid = game.properties["Germans bid"]
    assert (bid.value, bid.editable, bid.element[0].get("min")) == ("12", True, "0")


def test_a_raw_edit_waits_for_what_another_rule_adds(apply):
    game = apply(
        r.ChangeElement("<result/>", {"quantity": 2}, inside='<productionRule name="buyMilitia"/>'),
        r.AddUnit(r.LandUnit("militia", cost=3)),
    ).game
    assert game.production_rules["buyMilitia"].results == {"militia": 2}


@pytest.mark.parametrize(
    ("effects", "status", "words"),
    [
        ([r.SetOption("paratroopers", True, powers="British")], "note", "helps no unit"),
        ([r.StartingTechnology("British", "Shipyards")], "note", "no prices"),
        ([r.Abilities("fighter", scrambles=True)], "note", "isAirBase"),
        ([r.SetOption("maxDamage", 9, units="factory")], "note", "Damage From Bombing"),
        (
            [r.ChangeUnit("battleship", hit_points=1), r.GameProperty("Two hit battleship", True)],
            "approximate",
            "Two hit battleship",
        ),
    ],
)
def test_what_the_engine_would_ignore_is_not_called_native(apply, revised, effects, status, words):
    clause = apply(*effects, base=revised).clauses[0]
    assert clause.status == status
    assert words in " ".join(clause.reasons + clause.differences)


def test_switching_a_property_on_wakes_nothing_else(apply, revised):
    assert revised.unit("bomber").flag("canAirBattle")
    game = apply(r.Abilities("fighter", air_battles=True), base=revised).game
    assert game.is_on("Battles May Be Preceeded By Air Battles")
    assert [u for u in game.units if game.unit(u).flag("canAirBattle")] == ["fighter"]


def test_a_unit_that_the_engine_would_put_back_stays_off_sale(apply):
    base = apply(r.GameProperty("Use Destroyers and Artillery", True)).game
    game = apply(r.RemoveFromSale("destroyer"), base=base).game
    assert not game.is_on("Use Destroyers and Artillery")
    assert {"buyArtillery", "buyDestroyer"} & {*game.frontiers["production"].rules} == {
        "buyArtillery"
    }


def test_original_land_leaves_out_the_kamikaze_zones(apply, global_1940):
    game = apply(r.Impassable(r.OriginalLand("Japanese")), base=global_1940).game
    closed = [game.territory(name).flag("isImpassable") for name in ("Korea", "6 Sea Zone")]
    assert closed == [True, False]
