"""Triggers and conditions are compared by what they do."""

import pytest

from tests.diff.games import attach, condition, said, trigger

HOLDS = condition("holds", "directOwnershipTerritories=Cuba:Brazil")
PAY, PUT = ("resource=PUs", "resourceCount=5"), "placement=Cuba:infantry"
IF, AT, LATER = "conditions=holds", "when=after:germanBattle", "when=after:germanPlace"


def flagged(flag, setter, user, user_asks=None):
    sets = f"playerAttachmentName={flag}:RulesAttachment", "playerProperty=true:switch"
    return [
        condition(flag, "switch=false"),
        trigger(setter, IF, AT, *sets),
        trigger(user, f"conditions={user_asks or flag}", *PAY),
    ]


def calling(name):
    fire = f"activateTrigger={name}:1:true:true:false:false"
    return [trigger(name, PUT), trigger(f"{name}Caller", IF, AT, fire)]


ALIKE = {
    "renamed": ([trigger("a", IF, *PAY)], [trigger("b", IF, *PAY)]),
    "names swapped": (
        [trigger("a", IF, *PAY), trigger("b", IF, PUT)],
        [trigger("b", IF, *PAY), trigger("a", IF, PUT)],
    ),
    "split by effect": (
        [trigger("a", IF, AT, PUT, *PAY, "uses=1")],
        [trigger("a", IF, AT, PUT, "uses=1"), trigger("b", IF, AT, *PAY, "uses=1")],
    ),
    "split by moment": (
        [trigger("a", IF, AT, LATER, PUT)],
        [trigger("a", IF, AT, PUT), trigger("b", IF, LATER, PUT)],
    ),
    "split by power": (
        [trigger("a", IF, AT, *PAY, "players=Germans:Japanese")],
        [trigger("a", IF, AT, *PAY), trigger("b", IF, AT, *PAY, player="Japanese")],
    ),
    "split by amount": (
        [trigger("a", IF, AT, "placement=2:Cuba:infantry")],
        [trigger("a", IF, AT, PUT), trigger("b", IF, AT, PUT)],
    ),
    "condition split": (
        [
            trigger("a", IF, PUT),
            condition("c", "directOwnershipTerritories=Cuba:Peru"),
            trigger("b", "conditions=c", *PAY),
        ],
        [
            trigger("a", IF, PUT),
            condition("c", "directOwnershipTerritories=Cuba"),
            condition("d", "directOwnershipTerritories=Peru"),
            trigger("b", "conditions=d:c", *PAY),
        ],
    ),
    "flag renamed": (flagged("f", "s", "u"), flagged("g", "t", "v")),
    "called trigger renamed": (calling("a"), calling("b")),
}
UNLIKE = {
    "one roll or two": (
        [trigger("a", IF, AT, PUT, *PAY, "chance=1:6")],
        [trigger("a", IF, AT, PUT, "chance=1:6"), trigger("b", IF, AT, *PAY, "chance=1:6")],
    ),
    "one use or one at each moment": (
        [trigger("a", IF, AT, LATER, PUT, "uses=1")],
        [trigger("a", IF, AT, PUT, "uses=1"), trigger("b", IF, LATER, PUT, "uses=1")],
    ),
    "a use spent early in the turn": (
        [trigger("a", IF, PUT, *PAY, "uses=1")],
        [trigger("a", IF, PUT, "uses=1"), trigger("b", IF, *PAY, "uses=1")],
    ),
    "a copy": ([trigger("a", IF, *PAY)], [trigger("a", IF, *PAY), trigger("b", IF, *PAY)]),
    "in another power's turn": (
        [trigger("a", IF, *PAY, "players=Germans")],
        [trigger("a", IF, *PAY, "players=Germans", player="Japanese")],
    ),
    "an objective that loses its prefix": (
        [condition("objectiveAttachment1", IF, "objectiveValue=5")],
        [condition("conditionAttachment1", IF, "objectiveValue=5")],
    ),
    "an action that loses its prefix": (
        [attach("UserAction", "userActionAttachment1", options=[("conditions", "holds")])],
        [attach("UserAction", "action1", options=[("conditions", "holds")])],
    ),
    "another flag": (
        [*flagged("f", "s", "u"), *flagged("g", "t", "v")],
        [*flagged("f", "s", "u"), *flagged("g", "t", "v", user_asks="f")],
    ),
    "for each, or for any": (
        [
            condition("c", "directOwnershipTerritories=each:Cuba:Peru"),
            trigger("a", "conditions=c", *PAY),
        ],
        [
            condition("c", "directOwnershipTerritories=each:Cuba:Peru"),
            condition("d", "conditions=c"),
            trigger("a", "conditions=d", *PAY),
        ],
    ),
    "a call that no longer counts uses": (
        [trigger("a", PUT), trigger("b", IF, "activateTrigger=a:1:true:true:false:false")],
        [trigger("a", PUT), trigger("b", IF, "activateTrigger=a:1:false:true:false:false")],
    ),
    "a value that nothing reads": (
        [trigger("a", IF, PUT, "resourceCount=1")],
        [trigger("a", IF, PUT, "resourceCount=2")],
    ),
    "an unused condition": ([condition("c", "rounds=1")], [condition("c", "rounds=2")]),
}


@pytest.mark.parametrize("case", ALIKE)
def test_the_same_rules_written_differently_are_no_change(changed, case):
    old, new = ALIKE[case]
    result = changed(HOLDS, *new, before=[HOLDS, *old])
    assert result.same
    assert said(result) == []
    assert "Written differently, with the same meaning" in result.to_text()
    assert result.changes


@pytest.mark.parametrize("case", UNLIKE)
def test_a_rewrite_that_plays_differently_is_a_change(changed, case):
    old, new = UNLIKE[case]
    result = changed(HOLDS, *new, before=[HOLDS, *old])
    assert not result.same
    assert said(result)


def test_only_the_real_change_is_told_of_a_trigger_that_was_also_split(changed):
    new = trigger("b", IF, AT, PUT), trigger("c", IF, AT, "resource=PUs", "resourceCount=3")
    assert said(changed(HOLDS, *new, before=[HOLDS, trigger("a", IF, AT, PUT, *PAY)])) == [
        "After Germans' battles, they collect 3 PUs (was 5 PUs) if they hold Brazil and Cuba."
    ]


def test_a_changed_condition_is_told_in_the_rules_that_use_it(changed):
    wider = condition("holds", "directOwnershipTerritories=Cuba:Brazil:Peru", "rounds=3-+")
    pays = trigger("a", IF, *PAY)
    assert said(changed(wider, pays, before=[HOLDS, pays])) == [
        "Germans collect 5 PUs if it is round 3 or later (new), and they hold Brazil, Cuba and "
        "Peru (new: Peru)."
    ]


def test_triggers_that_count_units_and_differ_by_place_are_one_line(changed):
    edits = []
    for place in ("Brazil", "Cuba", "Peru"):
        edits.append(trigger(f"r{place}", f"removeUnits={place}:infantry"))
        for n in (1, 2, 3):
            has = f"directPresenceTerritories={place}", f"unitPresence={n}:infantry"
            put = f"conditions=c{place}{n}", AT, f"placement={place}:infantry"
            fire = f"activateTrigger=r{place}:1:true:true:false:false"
            edits += (
                condition(f"c{place}{n}", *has),
                trigger(f"t{place}{n}", *put, fire, player="British"),
            )
    assert said(changed(*edits)) == [
        "After Germans' battles, up to 3 infantry in each of Brazil, Cuba and Peru switch from "
        "Germans to British."
    ]


def test_rules_that_work_together_are_one_paragraph(changed):
    sets = "playerAttachmentName=armed:RulesAttachment", "playerProperty=false:switch"
    edits = [HOLDS, condition("armed"), condition("late", "rounds=3-+")]
    edits += [trigger("a", "conditions=holds:armed:late", AT, PUT)]
    edits += [condition("far", "directOwnershipTerritories=Peru")]
    edits += [trigger("b", "conditions=holds:armed:late:far", AT, *PAY)]
    edits += [trigger("c", "conditions=far", LATER, *sets)]
    edits += [trigger("d", "conditions=late", LATER, "purchase=armour")]
    assert said(changed(*edits)) == [
        "After Germans' battles, they get 1 infantry in Cuba if it is round 3 or later, and they "
        "hold Brazil and Cuba, and “armed” is on. On the same terms, Germans collect 5 PUs if they "
        "hold Peru. “armed” starts on. After Germans' placement, “armed” goes off if Germans hold "
        "Peru.",
        "After Germans' placement, they get 1 armour to place if it is round 3 or later.",
    ]


def test_an_action_whose_terms_stay_is_known_by_its_button(changed):
    def action(amount):
        fire = "activateTrigger=t:1:false:false:false:false"
        options = [("conditions", "holds"), ("text", "Tax"), tuple(fire.split("="))]
        pays = trigger("t", "resource=PUs", f"resourceCount={amount}")
        return [HOLDS, pays, attach("UserAction", "userActionAttachment1", options=options)]

    assert said(changed(*action(4), before=action(2))) == [
        "On choosing “Tax” (Germans): Germans collect 4 PUs (was 2 PUs)."
    ]


def test_conditions_that_double_at_each_level_stay_small(changed):
    def tower(last_round):
        yield condition("c0", f"rounds={last_round}")
        for n in range(300):
            yield condition(f"n{n}", f"conditions=c{n}", "invert=true", f"rounds={n}")
            yield condition(f"c{n + 1}", f"conditions=c{n}:n{n}", "conditionType=1")
        yield trigger("a", "conditions=c300", *PAY)

    (line,) = said(changed(*tower(2), before=list(tower(1))))
    assert "2 (was 1)" in line or "round 2" in line


def test_triggers_and_conditions_that_name_each_other(changed):
    fire = "activateTrigger={}:1:true:true:true:true".format
    loops = condition("c", "conditions=d"), condition("d", "conditions=c:missing")
    calls = trigger("a", "conditions=c", fire("b")), trigger("b", "conditions=d", fire("a"), PUT)
    assert any("get 1 infantry in Cuba" in line for line in said(changed(*loops, *calls)))


def test_like_switches_are_told_apart_when_they_are_renamed_and_their_users_split(changed):
    def rules(names, *cuts):
        for name, moment in zip(names, (AT, LATER), strict=True):
            sets = f"playerAttachmentName={name}:RulesAttachment", "playerProperty=true:switch"
            yield condition(name, "switch=false")
            yield trigger(f"{name}Setter", IF, moment, *sets)
            for n, effects in enumerate(cuts):
                yield trigger(f"{name}User{n}", f"conditions={name}", moment, *effects)

    whole, halves = rules("ab", (*PAY, PUT)), rules("yx", PAY, [PUT])
    assert changed(HOLDS, *halves, before=[HOLDS, *whole]).same
