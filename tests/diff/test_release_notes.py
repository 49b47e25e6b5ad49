"""What the release notes say about each kind of change, on the embedded Classic."""

from pathlib import Path

import pytest
from lxml import etree, html

from houserules import diff_games
from tests.diff.games import add, condition, drop, move, place, put, said, trigger, unit

STEP = ".//step[@name='{}']".format
OWNER = put("initialize/ownerInitialize/*[@territory='Brazil']", owner="Germans")
CONNECTION = add("map", '<connection t1="Japan" t2="Brazil"/>')


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        (unit("infantry", attack=2), "infantry attacks at 2 (was 1)."),
        (unit("infantry", isParatroop="true"), "infantry can now be dropped from the air."),
        (unit("armour", canBlitz="false"), "armour can no longer blitz."),
        (
            unit("infantry", givesMovement="1:armour:bomber"),
            "infantry now gives 1 extra movement to armour and bomber.",
        ),
        (unit("infantry", notInventedYet=3), "infantry now has “Not Invented Yet” set to 3."),
        (
            put("production/productionRule[@name='buyInfantry']/cost", quantity="4"),
            "infantry costs 4 PUs (was 3 PUs), for every power.",
        ),
        (
            drop("production/productionFrontier[@name='production']/*[@name='buyBomber']"),
            "bomber can no longer be bought, for every power.",
        ),
        (CONNECTION, "Brazil is now next to Japan."),
        (OWNER, "Brazil starts under Germans (was Americans)."),
        (
            place("infantry", "Manchuria", "Japanese"),
            "Japanese start with 1 more infantry in Manchuria.",
        ),
        (
            move(STEP("russianPurchase"), after=STEP("russianBattle")),
            "For Russians, purchase now comes after combat move and battles.",
        ),
        (put("propertyList/*[@name='Low Luck']", value="true"), "Now on: “Low Luck”."),
        (add(".", '<diceSides value="12"/>'), "Dice have 12 (was 6) sides."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_change_is_one_line(changed, edit, line):
    assert said(changed(edit)) == [line]


def test_cargo_is_told_as_what_a_transport_holds(changed):
    def sizes(hold, small, large):
        cargo = {"infantry": small, "armour": large, "aaGun": large, "artillery": small}
        edits = (unit(name, transportCost=size) for name, size in cargo.items())
        return changed(unit("transport", transportCapacity=hold), *edits)

    assert said(sizes(20, 10, 20)) == [
        "Cargo sizes and holds are rescaled, and every load stays as it was."
    ]
    assert said(sizes(5, 2, 3)) == [
        "transport now holds 1 artillery or infantry, plus 1 land unit."
    ]


def test_a_warship_that_gains_a_hold_is_told_by_what_it_holds(changed):
    edit = unit("battleship", transportCapacity=1, isCombatTransport="true")
    assert said(changed(edit)) == ["battleship now holds 1 artillery or infantry."]
    assert said(changed(unit("transport", isCombatTransport="true"))) == [
        "transport now counts as a warship despite having cargo space."
    ]


def test_a_territory_that_starts_conquered(changed):
    option = '<option name="originalOwner" value="{}"/>'.format
    brazil = "attachmentList/attachment[@attachTo='Brazil']"
    assert said(changed(OWNER, add(brazil, option("Americans")))) == [
        "Brazil starts under Germans, taken from Americans."
    ]
    assert said(changed(OWNER, add(brazil, option("British")))) == [
        "Brazil starts under Germans (was Americans); now belongs originally to British."
    ]


def test_a_rule_that_keeps_nothing_is_told_as_it_is_and_as_it_was(changed):
    def rule(test, effect):
        return condition("when", test), trigger("t", "conditions=when", effect)

    now = rule("rounds=4-+", "purchase=armour")
    was = rule("directOwnershipTerritories=Cuba", "placement=Cuba:infantry")
    assert said(changed(*now, before=was)) == [
        "In Germans' turn, they get 1 armour to place if it is round 4 or later. "
        "Before: in Germans' turn, they get 1 infantry in Cuba if they hold Cuba."
    ]


def test_a_part_that_takes_the_place_of_another_names_it(changed):
    always = condition("always", "switch=true")
    was, now = (trigger("t", "conditions=always", "purchase=armour", f"uses={n}") for n in (1, 2))
    assert said(changed(always, now, before=[always, was])) == [
        "Up to 2 times (before: once), in Germans' turn, they get 1 armour to place."
    ]


def test_unit_options_under_a_name_that_the_engine_does_not_look_for(changed):
    edit = add(
        "attachmentList",
        '<attachment name="spare" attachTo="armour" type="unitType" '
        'javaClass="games.strategy.triplea.attachments.UnitAttachment">'
        '<option name="requiresUnits" value="factory"/>'
        '<option name="destroyedWhenCapturedBy" value="BY:Germans"/></attachment>',
    )
    (line,) = said(changed(edit))
    assert "has “Requires Units” set to factory" in line


def test_powers_hold_territories_between_them(changed):
    options = "directOwnershipTerritories=Cuba:Peru", "players=Germans:Japanese", "objectiveValue=2"
    assert said(changed(condition("objectiveAttachment", *options))) == [
        "Germans collect 2 PUs if Cuba and Peru are held by Germans or Japanese."
    ]


def test_a_long_report_leads_with_a_summary(changed):
    names = ("infantry", "armour", "fighter", "bomber", "submarine")
    edits = [unit(name, attack=5 + n) for n, name in enumerate(names)]
    notes = changed(*edits, OWNER, CONNECTION).to_text()
    assert notes.splitlines()[:4] == [
        "Summary",
        "  + New: 1 connection (Brazil - Japan).",
        "  ~ Changed: 5 units and 1 territory (Brazil).",
        "Units",
    ]


def test_many_changes_to_the_set_up_take_a_line_for_each_power(changed):
    edits = [place("infantry", name, "Japanese") for name in ("Japan", "Manchuria")]
    edits += [
        place("armour", name, "Japanese", n) for n, name in enumerate(("Burma", "Okinawa"), 1)
    ]
    edits += [place("fighter", "Germany", "Germans"), place("bomber", "Libya", "Germans")]
    assert said(changed(*edits)) == [
        "Germans: Germany +1 fighter; Libya +1 bomber.",
        "Japanese: Burma +1 armour; Japan and Manchuria +1 infantry; Okinawa +2 armour.",
    ]


def test_units_that_change_hands(changed):
    edit = put("initialize/unitInitialize/*[@territory='Libya']", owner="Japanese")
    assert said(changed(edit)) == ["Japanese start with the units that Germans had in Libya."]


def renaming(old, new):
    def edit(root):
        for element in root.iter(etree.Element):
            element.attrib.update({key: new for key, value in element.items() if value == old})

    return edit


def test_a_renamed_territory_is_one_line_and_hides_nothing(changed):
    rule = condition("objectiveAttachment", "directOwnershipTerritories=Libya", "objectiveValue=2")
    edits = rule, renaming("Libya", "Tripoli"), place("armour", "Tripoli", "Germans")
    result = changed(*edits, before=[rule])
    assert said(result) == [
        "Libya is now called Tripoli.",
        "Germans start with 1 more armour in Tripoli.",
    ]
    territories = {c.name: c.action for c in result.changes if c.kind == "territory"}
    assert territories == {"Libya": "removed", "Tripoli": "added"}


def test_a_territory_with_another_name_and_other_neighbours_is_new(changed):
    link = add("map", '<connection t1="Japan" t2="Tripoli"/>')
    assert "The territory Libya is gone." in said(changed(renaming("Libya", "Tripoli"), link))


def test_restricted_movement_is_one_sentence(changed):
    options = "movementRestrictionTerritories=Cuba:Peru", "movementRestrictionType=disallowed"
    restricted = condition("rulesAttachment", *options)
    assert said(changed(restricted)) == ["Germans may no longer enter Cuba or Peru."]
    assert said(changed(before=[restricted])) == ["Germans may now move anywhere."]


def test_new_headings_point_to_rules_that_are_only_in_the_notes(write_map):
    old, new = (
        {"games/g.notes.html": f"<h2>Old Rules</h2>{more}"} for more in ("", "<b>No Bids:</b>")
    )
    notes = diff_games(write_map("a", old), write_map("b", new)).to_text()
    assert notes.endswith("Notes: 1 paragraph added. New headings: “No Bids”.\n")


def test_new_notes_on_a_topic_that_the_game_leaves_alone_are_quoted(write_map):
    files = {"games/g.notes.html": "<h2>Turn Order</h2><p>Japan may go first."}
    old, quote = write_map("a", {}), "Turn Order, in the notes: “Japan may go first.”"
    assert quote in diff_games(old, write_map("b", files)).to_text()
    edit = move(STEP("russianPurchase"), after=STEP("russianBattle"))
    assert quote not in diff_games(old, write_map("c", files, edit)).to_text()


def test_the_notes_inside_a_game_file_open_to_their_paragraphs(changed):
    def notes(words):
        return add("propertyList", f'<property name="notes" value="{words}"/>')

    result = changed(notes("No bids."), before=[notes("Bids.")])
    assert result.to_text(verbose=True).endswith("      + No bids.\n      - Bids.\n")


def test_the_page_opens_each_line_to_its_details(changed):
    edits = condition("late", "rounds=4-+"), trigger("aid", "conditions=late", "purchase=armour")
    (details,) = html.fromstring(changed(*edits).to_html()).findall(".//details")
    assert details.findtext("summary") == (
        "In Germans' turn, they get 1 armour to place if it is round 4 or later."
    )
    assert [item.text.partition(":")[0] for item in details.iter("li")] == [
        "new condition late (Germans)",
        "new trigger aid (Germans)",
    ]


def test_a_name_from_a_map_stays_text(changed):
    name = "<b>{0} [is|are] {!}</b>"
    result = changed(lambda root: etree.SubElement(root.find("unitList"), "unit", name=name))
    assert html.fromstring(result.to_html()).findtext(".//summary") == f"New unit {name}."


@pytest.fixture
def write_map(classic_xml):
    def write(folder, files, *edits):
        root = etree.fromstring(classic_xml)
        for edit in edits:
            edit(root)
        outlines = "Brazil < (0,0) (90,0) (90,50) >\nJapan < (100,0) (140,0) (140,50) >\n"
        files = {"polygons.txt": outlines, "games/g.xml": etree.tostring(root).decode(), **files}
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(content, encoding="utf-8")
        return f"./{folder}"

    return write


def test_the_page_draws_changes_on_the_board(write_map, changed):
    edits = OWNER, CONNECTION, place("armour", "Japan", "Japanese", 2)
    page = html.fromstring(diff_games(write_map("a", {}), write_map("b", {}, *edits)).to_html())
    titles = {each.findtext("title"): each for each in page.find(".//svg")}
    assert "fill" in titles["Brazil\nstarts under Germans (was Americans)"].get("style")
    assert titles["Brazil - Japan: connection added"].get("class") == "link added"
    assert [each.text for each in page.iter("text")] == ["+2"]
    assert "<svg" not in changed(*edits).to_html()


def test_whole_maps_are_compared_in_their_notes_texts_and_art(write_map):
    old = {"games/g.notes.html": "<p>One<p>Two", "notifications.properties": "a=Hi\nb=Bye"}
    new = {"games/g.notes.html": "<p>One<p>Three", "notifications.properties": "b=Bye\na=Hello"}
    sides = write_map("a", old | {"units/x.png": "1"}), write_map("b", new | {"units/x.png": "2"})
    result = diff_games(*sides)
    assert result.same
    assert result.to_text(verbose=True).splitlines()[2:] == [
        "  ~ Notes: 1 paragraph added and 1 paragraph removed.",
        "      + Three",
        "      - Two",
        "  ~ Messages: 1 changed",
        "      ~ a: Hello (was: Hi)",
        "  ~ Unit icons: units/x.png changed",
        "      ~ units/x.png",
    ]
    assert diff_games(*(f"{side}/games/g.xml" for side in sides)).about == ()


def test_the_maps_own_texts_are_quoted(write_map):
    texts = {
        "notifications.properties": "RISE=<body>Cuba rises!</body>",
        "objectives.properties": "World_War_II_Classic.Germans;objectiveAttachment1=<b>Sugar</b>",
    }
    edits = (
        condition("objectiveAttachment1", "directOwnershipTerritories=Cuba", "objectiveValue=2"),
        trigger("t", "conditions=objectiveAttachment1", "notification=RISE"),
    )
    assert said(diff_games(write_map("a", {}), write_map("b", texts, *edits))) == [
        "Germans collect 2 PUs if they hold Cuba. (“Sugar”)",
        "In Germans' turn, they are told “Cuba rises!” if they hold Cuba.",
    ]


def test_the_rules_of_games_on_other_boards_are_only_counted(shared):
    result = diff_games("classic", shared / "corpus/oztea_1942.xml")
    bridge = diff_games("bridge", shared / "corpus/G40CanadianMod.xml")
    assert "only counted" not in result.to_text()
    assert "only counted" in bridge.to_text()
