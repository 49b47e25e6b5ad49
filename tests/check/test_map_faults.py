import random
import shutil
from pathlib import Path

import pytest

from houserules import Engine
from houserules.check import map_blockers
from houserules.check.inspection import inspect_map
from houserules.engine.faults import Crashed
from houserules.game import Game, GameDocument, vocabulary
from houserules.game.source import MapSource
from tests.check.cases import ALL, BEFORE_NEWEST, in_trigger, option, switched_on
from tests.check.valley import FILES, GAME, PICTURE, edited, findings, write, write_map


def changed(name, *edits):
    return {name: edited(*edits, text=FILES[name])}


def in_game(*edits):
    return changed("games/valley.xml", *edits)


def more(name, text):
    return {name: FILES.get(name, "") + text + "\n"}


def settings(text):
    return more("map.properties", text)


def objectives(group, key):
    lines = f"The_Valley.TABLEGROUP.01;Reds={group}\nThe_Valley.{key}=Stay dry"
    return more("objectives.properties", lines)


def badge(key, image="star.png"):
    return {**more("unit_icons.properties", f"{key}={image}"), "unitIcons/star.png": PICTURE}


def tabs(*units, count=None):
    lines = ["use_default_tabs=false", f"number_of_tabs={count or len(units)}"]
    lines += [f"tab_units.{number}={each}" for number, each in enumerate(units, 1)]
    return more("production_tabs.properties", "\n".join(f"production_tabs.{x}" for x in lines))


def bombed(*options):
    """The pike can be bombed, and bomb."""
    damage = switched_on("Damage From Bombing Done To Units Instead Of Territories")
    given = ("canBeDamaged=true", "isRocket=true", *options)
    edits = [part for each in given for part in option(*each.split("="))]
    return in_game(*damage, *edits) | {
        f"units/{p}/mill_hit.png": PICTURE for p in ("Reds", "Blues")
    }


def for_both(icon):
    return {f"units/{player}/{icon}.png": PICTURE for player in ("Reds", "Blues")}


DRY = "conditionAttachmentDry"
SECOND_GAME = {
    "games/extra.xml": GAME.replace("The Valley", "The Dale").replace("barge", "raft"),
    **more("map.yml", "- {game_name: The Dale, file_name: extra.xml}"),
    **for_both("raft"),
}
SEA_ZONE = (
    '<attachment name="territoryAttachment" attachTo="North Bay" type="territory" '
    'javaClass="TerritoryAttachment"><option name="kamikazeZone" value="true"/></attachment>'
)

DICE = {f"dice/{face}{hit}.png": PICTURE for face in range(1, 7) for hit in ("", "_hit")}

SOUND = {
    "its own dice": DICE,
    "a few names of its own": {"territoryNames/Hill.png": PICTURE, "name_place.txt": "Hill (1,1)"},
    "no base tile where there is only land": {
        **settings("map.width=300"),
        "reliefTiles/1_0.png": PICTURE,
    },
    "objectives": objectives(DRY, f"Reds;{DRY}"),
    "a badge": badge(f"The_Valley.Reds.pike;{DRY}"),
    "tabs": tabs("pike", "barge"),
    "a tooltip for another game": SECOND_GAME | more("tooltips.properties", "tooltip.unit.raft=A"),
    "a picture in the notes": {
        "games/valley.notes.html": '<img src="a/b.png"><IMG src="https://example.org/c.png">',
        "doc/images/a/b.png": PICTURE,
    },
    "only a sound": {
        "notifications.properties": "DRILLED_sounds=horn",
        "sounds/generic/notification_horn/1.mp3": "",
    },
    "a sound of the engine": more("sounds.properties", "game_start=ww2/battle_land"),
    "a flag as a gif": {"flags/Reds.png": None, "flags/Reds.gif": PICTURE},
    "no capital marker": settings("map.showCapitolMarkers=false") | {"flags/Reds_large.png": None},
    "never disabled": bombed("maxDamage=4", "maxOperationalDamage=4") | for_both("pike_hit"),
    "dead at the first damage": bombed("maxDamage=1", "canDieFromReachingMaxDamage=true"),
    "disabled at the first damage": bombed("maxOperationalDamage=0") | for_both("pike_disabled"),
    "an ally cannot capture": {
        "units/Blues/mill.png": None,
        **in_game(
            *('alliance="East"', 'alliance="West"', "<relationshipTypes>…</relationshipTypes>", ""),
            *('<attachment name="relationshipType…</attachment>', ""),
            *('<attachment name="politicalAction…</attachment>', ""),
        ),
    },
    "destroyed when captured": {
        "units/Blues/mill.png": None,
        **in_game(
            *option("destroyedWhenCapturedFrom", "Reds", '"isFactory" value="true"/>'),
            *switched_on("Units Can Be Destroyed Instead Of Captured"),
        ),
    },
    "a BOM before a comment": more("tooltips.properties", "\ufeff# Tips\ntooltip.unit.pike=A"),
    "CRLF and blank lines": {"place.txt": FILES["place.txt"].replace("\n", "\r\n\r\n")},
}

CASES = [
    ("bad-map-file", "no polygons.txt", {"polygons.txt": None}),
    ("bad-map-file", "no map.properties", {"map.properties": None}),
    ("bad-map-file", "no smallMap", {"smallMap.jpeg": None}),
    ("bad-map-file", "Rename 'SmallMap.jpeg'", {"smallMap.jpeg": None, "SmallMap.jpeg": PICTURE}),
    ("bad-map-file", "Git LFS", {"smallMap.jpeg": "version 1"}),
    ("bad-map-file", "place.txt has no name", more("place.txt", "(1,1) (2,2)")),
    ("bad-map-file", "line of territory_effects.txt", more("territory_effects.txt", "Hill ()")),
    ("bad-map-file", "line of decorations.txt", more("decorations.txt", "rose.png")),
    ("bad-map-file", "Remove the space", changed("map.properties", "FF0000", "FF0000 ")),
    ("bad-map-file", "-100 to 100", settings("units.transform.brightness.Reds=101")),
    ("missing-centre", "names ' Hill'", changed("centers.txt", "Hill", " Hill")),
    ("missing-centre", "accents", changed("centers.txt", "é", "e\u0301")),
    ("ignored-entry", "byte order mark", more("tooltips.properties", "\ufefftooltip.unit.pike=A")),
    ("missing-flag", "flags/Blues_small.png", {"flags/Blues_small.png": None}),
    ("missing-flag", "flags/Reds_large.png", {"flags/Reds_large.png": None}),
    ("missing-flag", "is no picture", {"flags/Reds.png": ""}),
    ("missing-flag", "Neutral_fade.png", in_game("</attachmentList>", f"{SEA_ZONE}§")),
    ("missing-image", "0_0.png", {"baseTiles/0_0.png": None}),
    ("missing-image", "1 of its 1", {"baseTiles/0_0.png": None, "reliefTiles/0_0.png": PICTURE}),
    ("missing-image", "'units/Reds/pike.png' is no picture", {"units/Reds/pike.png": ""}),
    ("missing-image", "dice/3_hit.png", DICE | {"dice/3_hit.png": None}),
    ("stray-file", "'misc/vc.png'", {"misc/VC.png": PICTURE}),
    ("missing-polygon", "lists no territory", {"polygons.txt": ""}),
    ("missing-sound", "Remove the space", more("sounds.properties", "game_start=ww2/battle_land ")),
    ("missing-image", "misc/rose.png", more("decorations.txt", "rose.png (1,1)")),
    ("missing-image", "territoryEffects/mud.png", settings("map.useTerritoryEffectMarkers=true")),
    ("missing-image", "doc/images/a.png", {"games/valley.notes.html": "<img src='a.png'>"}),
    (
        "missing-image",
        "doc/images/b.png",
        in_game("</propertyList>", '<property name="notes" value="&lt;img src=\'b.png\'>"/>§'),
    ),
    ("missing-image", "'DRILLED' shows", {"notifications.properties": 'DRILLED=<img src="c.png">'}),
    ("missing-image", "unitIcons/moon.png", badge("The_Valley.Reds.pike", "moon.png")),
    (
        "missing-image",
        "Salt_large.png",
        in_game(
            "</resourceList>",
            '<resource name="Salt"/>§',
            '<result resourceOrUnit="barge"',
            '<result resourceOrUnit="Salt" quantity="1"/>§',
        ),
    ),
    ("missing-icon", "pike_disabled.png", bombed("maxOperationalDamage=1") | for_both("pike_hit")),
    ("missing-sound", "'sounds/horn.mp3'", more("sounds.properties", "game_start=horn.mp3")),
    ("missing-sound", "'ww3'", more("sounds.properties", "Sound.Default.Folder=ww3")),
    ("missing-sound", "notification_horn", more("notifications.properties", "DRILLED_sounds=horn")),
    ("ignored-entry", "'game_start'", more("sounds.properties", "Game_start=NONE")),
    ("ignored-entry", "Did you mean 'Hill'", more("vc.txt", "Hil (1,1)")),
    ("ignored-entry", "territory 'Atlantis'", more("pu_place.txt", "Atlantis (1,1)")),
    ("ignored-entry", "'map.scrollWrapX'", settings("map.scrollwrapX=false")),
    ("ignored-entry", "names 'Mill'", settings("dont_draw_units=Mill")),
    (
        "ignored-entry",
        "no condition 'conditionAttachmentWet'",
        objectives("", "Reds;conditionAttachmentWet"),
    ),
    ("ignored-entry", "no player 'Red'", objectives(DRY, f"Red;{DRY}")),
    ("ignored-entry", "no TABLEGROUP lists", objectives("", f"Reds;{DRY}")),
    ("ignored-entry", "without a text", objectives(f"{DRY};triggerAttachmentHire", f"Reds;{DRY}")),
    ("ignored-entry", "cannot read the key", objectives("", f"Reds.{DRY}")),
    ("ignored-entry", "no game is called 'Vale'", more("objectives.properties", "Vale.Reds;a=b")),
    ("ignored-entry", "no unit 'Pike'", badge("The_Valley.Reds.Pike")),
    ("ignored-entry", "no player 'reds'", badge("The_Valley.reds.pike")),
    ("ignored-entry", "'the_valley'", badge("the_valley.Reds.pike")),
    ("ignored-entry", "no unit 'sword'", more("tooltips.properties", "tooltip.unit.sword=Sharp")),
    ("ignored-entry", "no player 'Red'", more("tooltips.properties", "tooltip.unit.pike.Red=Long")),
    ("badge-crashes", f"Did you mean '{DRY}'", badge(f"The_Valley.Reds.pike;{DRY.lower()}")),
    ("purchase-crashes", "no tab holds 'barge'", tabs("pike")),
    ("purchase-crashes", "tab_units.2", tabs("pike:barge", count=2)),
    ("stray-file", "'tooltips.properties'", {"Tooltips.properties": ""}),
    ("unlisted-game", "no map.yml", {"map.yml": None}),
    (
        "unlisted-game",
        "opens in its place",
        more("map.yml", "- {game_name: The Valley, file_name: extra.xml}")
        | {"games/extra.xml": GAME},
    ),
    ("missing-centre", "'Marsh'", changed("centers.txt", "Marsh…\n", "")),
    ("missing-centre", "BOM", {"centers.txt": "\ufeff" + FILES["centers.txt"]}),
    ("bad-map-file", "not UTF-8", {"centers.txt": FILES["centers.txt"].encode("latin-1")}),
    ("missing-polygon", "names 'Marsch'", changed("polygons.txt", "Marsh", "Marsch")),
    ("missing-placement", "'Hill'", changed("place.txt", "Hill…\n", "")),
    ("bad-map-file", "no centers.txt", {"centers.txt": None}),
    ("bad-map-file", "map.width", changed("map.properties", "width", "wide")),
    ("bad-map-file", "twice", changed("centers.txt", "Hill…\n", "§§")),
    ("bad-map-file", "cannot read this line", {"capitols.txt": "Hill 5,5\n"}),
    ("bad-map-file", "UTF-16", {"place.txt": FILES["place.txt"].encode("utf-16")}),
    ("bad-map-file", "\\uXXXX", {"notifications.properties": "DRILLED=C:\\users\n"}),
    ("missing-icon", "units/Reds/barge.png", {"units/Reds/barge.png": None}),
    ("missing-icon", "mill.png for Blues", {"units/Blues/mill.png": None}),
    ("missing-icon", "pike_hit.png", in_game(*option("hitPoints", "2"))),
    ("missing-icon", "mill_it.png for Reds,", in_game(*in_trigger("tech", "industrialTechnology"))),
    ("missing-text", "HIRE.BUTTON", changed("actionstext.properties", "BUTTON", "BUTON")),
    ("missing-text", "PEACE.BUTTON", {"politicstext.properties": None}),
    ("missing-text", "FAILURE", in_game(*option("chance", "1:2", 'value="HIRE"/>'))),
    ("missing-text", "'DRILED'", changed("notifications.properties", "DRILLED", "DRILED")),
    ("unlisted-game", "'extra.xml'", {"games/extra.xml": GAME}),
    (
        "map-yml",
        "'gone.xml'",
        changed("map.yml", "games:\n", "§- {game_name: G, file_name: gone.xml}\n"),
    ),
    ("map-yml", "'The Vale'", changed("map.yml", "The Valley", "The Vale")),
    ("map-yml", "mapName", changed("map.yml", "map_name: valley", "map_name: dale")),
    ("unlisted-game", "number", changed("map.yml", "The Valley", "1942")),
    ("unlisted-game", "not valid YAML", {"map.yml": "games: [\n"}),
    ("malformed-xml", "empty", {"games/valley.xml": ""}),
]


@pytest.mark.parametrize("engine", ALL)
def test_a_sound_map_has_no_finding(tmp_path, engine):
    assert findings(write_map(tmp_path), engine) == ()


@pytest.mark.parametrize(("code", "mention", "changes"), CASES, ids=[c[1] for c in CASES])
def test_a_fault_in_a_map_is_found(tmp_path, code, mention, changes):
    (finding,) = findings(write_map(tmp_path, changes))
    assert finding.code == code
    assert mention in finding.message + finding.fix


@pytest.mark.parametrize("changes", SOUND.values(), ids=SOUND)
def test_what_works_is_left_alone(tmp_path, changes):
    assert findings(write_map(tmp_path, changes)) == ()


def test_the_keys_of_objectives_follow_the_name_that_each_engine_shows(tmp_path):
    changes = objectives(DRY, f"Reds;{DRY}") | in_game("The Valley", "The Vale")
    folder = write_map(tmp_path, changes)
    assert {f.code for f in findings(folder, "newest")} == {"map-yml"}
    assert {f.code for f in findings(folder, "2.5")} == {"map-yml", "ignored-entry"}


@pytest.mark.parametrize("engine", BEFORE_NEWEST)
@pytest.mark.parametrize(
    ("folder", "map_name", "is_found"),
    [
        ("checkout", "valley", True),
        ("checkout", "dale", False),
        ("checkout", "Valley", False),
        ("downloadedMaps/valley", "valley", True),
        ("downloadedMaps/valley-master", "Valley", True),
        ("downloadedMaps/valley_2", "valley", False),
    ],
)
def test_older_engines_must_find_the_map_by_its_name(tmp_path, engine, folder, map_name, is_found):
    found = findings(write_map(tmp_path / folder, in_game('"valley"', f'"{map_name}"')), engine)
    assert [f.code for f in found] == ([] if is_found else ["bad-map-name"])


@pytest.mark.parametrize("file", ["map/Scratch.xml", "tools/build.xml"])
def test_only_2_5_takes_any_xml_file_for_a_game(tmp_path, file):
    write_map(tmp_path / "map", {"map.yml": None, "../map.yml": FILES["map.yml"], f"../{file}": ""})
    (finding,) = findings(tmp_path, "2.5")
    assert (finding.code, finding.path) == ("stray-file", str(tmp_path / file))
    assert findings(tmp_path, "newest") == ()


def test_a_game_in_a_map_without_polygons_is_checked_with_its_map(tmp_path):
    (finding,) = findings(write_map(tmp_path, {"polygons.txt": None}) / "games" / "valley.xml")
    assert "no polygons.txt" in finding.message


def test_only_1_9_cannot_read_which_way_units_overflow(tmp_path):
    write_map(tmp_path, changed("place.txt", "(7,7)", "§ | overflowToLeft=true"))
    assert [[f.code for f in findings(tmp_path, e)] for e in ALL] == [["bad-map-file"], [], []]


def test_a_zip_needs_no_map_yml(tmp_path):
    folder = write_map(tmp_path / "valley", {"map.yml": None})
    assert findings(shutil.make_archive(folder, "zip", folder)) == ()


def test_a_build_can_ask_what_blocks_a_map_held_in_memory():
    broken = FILES | changed("centers.txt", "Marsh…\n", "") | {"units/Reds/pike.png": None}
    files = {n: c.encode() if isinstance(c, str) else c for n, c in broken.items() if c}
    game = Game(GameDocument.parse(GAME.encode(), "valley.xml"))
    (finding,) = map_blockers(game, Engine.NEWEST, MapSource.holding(files, "valley"))
    assert "'Marsh' has no centre" in finding.message


def test_the_files_that_an_engine_is_said_to_come_with_are_there(installation):
    folders = (each / "assets" for each in installation.jar.parents)
    if (root := next(filter(Path.is_dir, folders), None)) is None:
        pytest.skip("this TripleA was installed without its pictures and sounds")
    assert [
        name for name in vocabulary.assets(installation.engine) if not (root / name).exists()
    ] == []


def test_some_faults_depend_on_the_engine(tmp_path):
    shared_icon = {"units/Reds/pike.png": None, "units/pike.png": PICTURE}
    no_colour = changed("map.properties", "color.Reds…\n", "")
    folder = write_map(tmp_path, {"games/extra.xml": GAME, **no_colour, **shared_icon})
    assert {engine: {f.code for f in findings(folder, engine)} for engine in ALL} == {
        "1.9": {"map-yml", "missing-colour", "missing-icon"},
        "2.5": {"map-yml"},
        "newest": {"unlisted-game"},
    }


def test_a_folder_a_zip_and_a_game_inside_a_map_give_the_same(tmp_path):
    folder = write_map(tmp_path / "maps" / "valley", changed("centers.txt", "Marsh…\n", ""))
    archive = shutil.make_archive(tmp_path / "valley-master", "zip", folder.parent, "valley")
    for target in (folder, archive, folder / "games" / "valley.xml", folder.parent):
        (finding,) = findings(target)
        assert finding.code == "missing-centre"
        assert finding.path.endswith("centers.txt")


def test_a_fault_that_games_share_is_told_once(tmp_path):
    changes = {**SECOND_GAME, **changed("centers.txt", "Hill…\n", "")}
    assert len(findings(write_map(tmp_path, changes))) == 1


def test_the_official_maps_have_no_error_and_a_whole_board(maps):
    for name in ("world_war_ii_classic", "world_war_ii_revised"):
        assert {finding.code for finding in findings(maps / name)} <= {"repeated-connection"}


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "mention"),
    [
        ("pu_place.txt", "Sinkiang…\n", "", "missing-position", "only 'Sinkiang'"),
        ("pu_place.txt", "Sinkiang", "Sinkaing", "ignored-entry", "Did you mean 'Sinkiang'"),
        ("PUs/3.png", None, None, "missing-image", "PUs/3.png"),
    ],
)
def test_a_gap_in_a_set_that_is_nearly_whole_is_found(maps, file, old, new, code, mention):
    source = MapSource.open(maps / "world_war_ii_revised")
    files = {name: source.read(name) for name in source.files()}
    data = files.pop(file)
    if old:
        files[file] = edited(old, new, text=data.decode()).encode()
    found = inspect_map(MapSource.holding(files, "world_war_ii_revised"), Engine.NEWEST)
    (finding,) = (each for each in found if each.code != "repeated-connection")
    assert finding.code == code
    assert mention in finding.message + finding.fix


def test_classic_s_own_victory_needs_the_capital_even_of_an_optional_player(maps, tmp_path, engine):
    text = (maps / "world_war_ii_classic/map/games/classic.xml").read_text(encoding="utf-8")
    edits = '<option name="capital" value="Russians"/>', "", 'optional="false"', 'optional="true"'
    game = write(tmp_path / "classic.xml", edited(*edits, text=text))
    assert "missing-capital" in {finding.code for finding in findings(game)}
    engine.driver.new_game(game, tmp_path)
    with pytest.raises(Crashed, match="apital"):  # noqa: PT012
        for _ in range(text.count("<step ")):
            engine.driver.match.finish_step()


def test_no_damage_to_a_map_s_text_files_crashes_the_check():
    whole = {name: text for changes in SOUND.values() for name, text in changes.items() if text}
    whole = {name: text.encode() for name, text in (whole | FILES).items()}
    whole["decorations.txt"] = b"rose.png (1,1)\n"
    texts = sorted(name for name in whole if name.endswith((".txt", ".properties", ".yml", "html")))
    pieces = [*b".;:=(<|\\\n\xff\0-", *b"9" * 3]
    choose, codes = random.Random(1), set()
    for _ in range(150):
        files = dict(whole)
        for name in choose.sample(texts, 4):
            data = bytearray(files[name])
            at = choose.randrange(len(data))
            data[at : at + choose.randrange(12)] = choose.choices(pieces, k=choose.randrange(4))
            files[name] = bytes(data)
        found = inspect_map(MapSource.holding(files, "valley"), choose.choice(list(Engine)))
        assert all(finding.message and finding.fix for finding in found)
        codes.update(finding.code for finding in found)
    assert codes >= {"bad-map-file", "ignored-entry", "purchase-crashes", "missing-sound"}
