"""What the full listing and the JSON say about each kind of change, on the embedded Classic."""

import json

import pytest
from lxml import etree, html
from markdown_it import MarkdownIt

from tests.diff.games import INFANTRY, add, attach, drop, move, place, put

PLAYERS = ("Americans", "British", "Germans", "Japanese", "Russians")


def lines(result):
    return [line[4:] for line in result.to_text(full=True).splitlines() if line.startswith("  ")]


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (put(f"{INFANTRY}/option[@name='attack']", value="2"), "infantry: attack 1 -> 2"),
        (
            add(INFANTRY, '<option name="canBlitz" value="true"/>'),
            "infantry: canBlitz false -> true",
        ),
        (
            add(INFANTRY, '<option name="givesMovement" value="armour" count="2"/>'),
            "infantry: givesMovement[armour] 0 -> 2",
        ),
        (
            add(INFANTRY, '<option name="notInventedYet" value="3"/>'),
            "infantry: notInventedYet (none) -> 3",
        ),
        (
            put("production/productionRule[@name='buyInfantry']/cost", quantity="4"),
            "infantry (buyInfantry): cost 3 -> 4",
        ),
        (
            drop("production/productionFrontier[@name='production']/*[@name='buyBomber']"),
            "purchase list production: now without buyBomber",
        ),
        (
            add("map", '<connection t1="Japan" t2="Brazil"/>'),
            "new connection: Brazil - Japan",
        ),
        (
            put("attachmentList/*[@attachTo='Brazil']/option[@name='production']", value="4"),
            "Brazil: production 3 -> 4",
        ),
        (
            put("initialize/ownerInitialize/*[@territory='Brazil']", owner="Germans"),
            "Brazil: owner Americans -> Germans",
        ),
        (
            place("infantry", "Manchuria", "Japanese"),
            "Japanese start with 1 more infantry in Manchuria (3 -> 4)",
        ),
        (
            place("factory", "Brazil", "Americans", more='unitDamage="2"'),
            "Americans start with 1 more factory (damage: 2) in Brazil (0 -> 1)",
        ),
        (
            put("initialize/resourceInitialize/*[@player='Russians']", quantity="20"),
            "4 fewer PUs at the start for Russians (24 -> 20)",
        ),
        (
            put("playerList/alliance[@player='Russians']", alliance="Axis"),
            "Russians: alliance Allies -> Axis",
        ),
        (
            move(".//step[@name='russianPurchase']", after=".//step[@name='russianBattle']"),
            "russianPurchase now comes after russianBattle",
        ),
        (put("propertyList/*[@name='Low Luck']", value="true"), "Low Luck: false -> true"),
        (add(".", '<diceSides value="12"/>'), "dice sides: 6 -> 12"),
        (
            attach("Novel", "novelty", options=[("size", "3")]),
            "new attachment novelty (NovelAttachment of the player Germans): size 3",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_change_is_one_line(changed, edit, said):
    assert lines(changed(edit)) == [said]


def test_the_same_change_to_many_is_one_line(changed):
    edits = [place("bomber", "Brazil", "Americans"), place("bomber", "Cuba", "Americans")]
    edits += (
        attach("Trigger", f"aid{player}", player, [("when", f"after:{player.lower()}Bid")])
        for player in PLAYERS[:2]
    )
    edits += (put(f"playerList/player[@name='{p}']", canBeDisabled="true") for p in PLAYERS[:3])
    result = changed(*edits)
    assert lines(result) == [
        "Americans start with 1 more bomber in Brazil (0 -> 1) and Cuba (0 -> 1)",
        "Americans, British and Germans: canBeDisabled false -> true",
        "new triggers aidAmericans (Americans) and aidBritish (British): when after:<player>Bid",
    ]
    assert len(result.changes) == 7


def test_short_changes_to_one_thing_share_a_line(changed):
    gives = '<option name="givesMovement" value="armour:bomber" count="1"/>'
    result = changed(add(INFANTRY, gives), put(f"{INFANTRY}/*[@name='attack']", value="2"))
    assert lines(result) == ["infantry: attack 1 -> 2; givesMovement[armour, bomber] 0 -> 1"]


def test_a_long_list_in_something_new_is_whole_when_asked_for(changed):
    places = [f"Territory {number}" for number in range(10, 40)]
    result = changed(attach("Trigger", "t", options=[("territories", ":".join(places))]))
    assert lines(result)[0].endswith("Territory 11, Territory 12 and 27 more")
    assert ", ".join(places) in result.to_text(verbose=True, full=True)


def test_a_trigger_under_a_new_name_is_renamed(changed):
    options = [("resource", "PUs"), ("resourceCount", "5")]
    result = changed(
        attach("Trigger", "aid", options=options), before=[attach("Trigger", "t1", options=options)]
    )
    assert lines(result) == ["trigger renamed: t1 -> aid (Germans)"]


@pytest.mark.parametrize(
    ("option", "first", "second", "matters"),
    [
        ("activateTrigger", "a:1:true:true:true:true", "b:1:true:true:true:true", True),
        ("unitProperty", "2:attack", "3:attack", True),
        ("unitProperty", "2:attack", "3:defense", False),
        ("productionRule", "production:buyBomber", "production:-buyBomber", True),
        ("placement", "Brazil:infantry", "2:Cuba:armour", False),
        ("when", "after:a", "before:b", False),
        ("conditions", "a", "b", False),
    ],
)
def test_order_counts_only_where_it_has_an_effect(changed, option, first, second, matters):
    one, other = ([(option, a), (option, b)] for a, b in ((first, second), (second, first)))
    result = changed(
        attach("Trigger", "t", options=one), before=[attach("Trigger", "t", options=other)]
    )
    assert result.same is not matters


@pytest.mark.parametrize(
    ("kind", "one", "other"),
    [
        (
            "Rules",
            ("directOwnershipTerritories", "2:Cuba:Brazil"),
            ("directOwnershipTerritories", "Brazil:Cuba"),
        ),
        ("Trigger", ("trigger", "a:b"), ("conditions", "b:a:a")),
        ("Trigger", ("purchase", "2:infantry"), ("purchase", "infantry:infantry")),
        ("UserAction", ("costPU", "3"), ("costResources", "3:PUs")),
    ],
)
def test_two_ways_to_say_one_thing_are_the_same(changed, kind, one, other):
    assert changed(
        attach(kind, "x", options=[one]), before=[attach(kind, "x", options=[other])]
    ).same


def test_name_version_and_notes_stand_apart(changed):
    result = changed(
        put("info", name="Mine", version="3"),
        add("propertyList", '<property name="notes" value="Hello"/>'),
    )
    assert result.same
    assert [change.name for change in result.about] == ["name", "version", "notes"]
    assert result.to_text().startswith("The rules are the same.\nApart from the rules\n")


def test_json_gives_each_change_with_its_values(changed):
    result = json.loads(changed(place("infantry", "Manchuria", "Japanese")).to_json())
    assert result == {
        "old": "old",
        "new": "new",
        "same": False,
        "changes": [
            {
                "kind": "starting units",
                "name": "Japanese",
                "action": "changed",
                "text": "Japanese start with 1 more infantry in Manchuria (3 -> 4)",
                "owner": None,
                "field": "infantry",
                "key": "Manchuria",
                "old": "3",
                "new": "4",
                "clause": None,
            }
        ],
        "about": [],
    }


def test_the_page_sets_the_unit_tables_side_by_side_and_stands_alone(changed):
    page = html.fromstring(changed(put(f"{INFANTRY}/*[@name='attack']", value="2")).to_html())
    row = page.find(".//tbody/tr")
    assert [cell.text for cell in row] == ["infantry", *"3121", *"3221"]
    assert [cell.text for cell in row if cell.get("class")] == ["1", "2"]
    assert not list(page.iterlinks())


def test_a_name_from_a_map_stays_text(changed):
    name = "<b>*Öl*</b> [x](y)"
    result = changed(lambda root: etree.SubElement(root.find("unitList"), "unit", name=name))
    for page in (result.to_html(full=True), MarkdownIt().render(result.to_markdown(full=True))):
        (item,) = html.fromstring(page).findall(".//li")
        assert (item.text, len(item)) == (f"new unit {name}", 0)
    assert lines(changed(add("unitList", '<unit name="a&#10;b&#x9b;"/>'))) == [r"new unit a\nb\x9b"]
