import shutil

import pytest

from tests.check.cases import ALL, in_trigger, option
from tests.check.valley import FILES, GAME, edited, findings, write_map


def changed(name, *edits):
    return {name: edited(*edits, text=FILES[name])}


def in_game(*edits):
    return changed("games/valley.xml", *edits)


CASES = [
    ("missing-centre", "'Marsh'", changed("centers.txt", "Marsh…\n", "")),
    ("missing-centre", "BOM", {"centers.txt": "\ufeff" + FILES["centers.txt"]}),
    ("missing-centre", "UTF-8", {"centers.txt": FILES["centers.txt"].encode("latin-1")}),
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
    ("map-yml", "'extra.xml'", {"games/extra.xml": GAME}),
    (
        "map-yml",
        "'gone.xml'",
        changed("map.yml", "games:\n", "§- {game_name: G, file_name: gone.xml}\n"),
    ),
    ("map-yml", "'The Vale'", changed("map.yml", "The Valley", "The Vale")),
    ("map-yml", "mapName", changed("map.yml", "map_name: valley", "map_name: dale")),
    ("map-yml", "number", changed("map.yml", "The Valley", "1942")),
    ("map-yml", "not valid YAML", {"map.yml": "games: [\n"}),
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


def test_some_faults_depend_on_the_engine(tmp_path):
    shared_icon = {"units/Reds/pike.png": None, "units/pike.png": ""}
    no_colour = changed("map.properties", "color.Reds", "colour.Reds")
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
    changes = {"games/extra.xml": GAME, "map.yml": None, **changed("centers.txt", "Hill…\n", "")}
    assert len(findings(write_map(tmp_path, changes))) == 1


def test_the_official_maps_have_no_error_and_a_whole_board(maps):
    for name in ("world_war_ii_classic", "world_war_ii_revised"):
        assert {finding.code for finding in findings(maps / name)} <= {"repeated-connection"}
