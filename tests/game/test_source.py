import shutil
import zipfile

import pytest

from houserules.errors import HouseRulesError
from houserules.game import Game, limits
from houserules.game.source import MapSource
from tests.check.valley import FILES, write, write_map


def zipped(path, entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return path


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this system does not let us make links")


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("inside", ["", "map", "valley-master/map"])
def test_every_installed_layout_gives_the_same_files(tmp_path, inside, as_zip):
    path = tmp_path / "valley-master"
    write_map(path / inside, {".DS_Store": "", "units/Thumbs.db": ""})
    write(path / "__MACOSX" / "polygons.txt", "")
    if as_zip:
        shutil.make_archive(path, "zip", path)
        path = path.with_suffix(".zip")
    source = MapSource.open(path)
    assert source.name == "valley"
    assert source.files() == sorted(FILES)
    assert source.games() == ["games/valley.xml"]
    assert Game(source.document("games/valley.xml")).name == "The Valley"


def test_a_zip_from_windows_with_backslashes_opens(tmp_path):
    entries = {name.replace("/", "\\"): content for name, content in FILES.items()}
    assert MapSource.open(zipped(tmp_path / "valley.zip", entries)).files() == sorted(FILES)


def test_a_game_file_knows_the_map_around_it(tmp_path):
    folder = write_map(tmp_path / "valley" / "map")
    assert MapSource.around(folder / "games" / "valley.xml").path == folder.parent
    assert MapSource.around(write(tmp_path / "bare.xml", "")) is None


@pytest.mark.parametrize("name", ["../out.txt", "units/../../out.txt", "/out.txt", "C:/o", "..\\o"])
def test_a_zip_entry_that_leads_outside_is_refused(tmp_path, name):
    with pytest.raises(HouseRulesError, match="leads outside the map"):
        MapSource.open(zipped(tmp_path / "valley.zip", {**FILES, name: ""}))


def test_a_link_in_a_zip_is_refused(tmp_path):
    entry = zipfile.ZipInfo("vc.txt")
    entry.external_attr = 0o120777 << 16
    with pytest.raises(HouseRulesError, match="is a link"):
        MapSource.open(zipped(tmp_path / "valley.zip", {**FILES, entry: "../other"}))


@pytest.mark.parametrize("target", ["other", "other/note.txt"])
def test_a_link_out_of_a_folder_is_refused(tmp_path, target):
    write(tmp_path / "other" / "note.txt", "not the map's")
    folder = write_map(tmp_path / "valley")
    link(folder / "units" / "more", tmp_path / target)
    source = MapSource.open(folder)
    with pytest.raises(HouseRulesError, match="leads outside its map"):
        [source.read(name) for name in source.files()]


def test_a_link_within_a_map_is_followed_unless_it_loops(tmp_path):
    folder = write_map(tmp_path / "valley")
    link(folder / "units" / "Greens", folder / "units" / "Reds")
    link(tmp_path / "shortcut", folder)
    assert "units/Greens/pike.png" in MapSource.open(tmp_path / "shortcut").files()
    link(folder / "units" / "Reds" / "a", folder / "units" / "Blues")
    link(folder / "units" / "Blues" / "b", folder / "units" / "Reds")
    with pytest.raises(HouseRulesError, match="folders deep"):
        MapSource.open(folder).files()


@pytest.mark.parametrize(
    ("limit", "message"), [("UNZIPPED_BYTES", "unzips"), ("MAP_FILES", "files")]
)
def test_a_zip_past_a_limit_is_refused_unread(tmp_path, monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, 10)
    with pytest.raises(HouseRulesError, match=message):
        MapSource.open(zipped(tmp_path / "valley.zip", FILES))


def test_a_game_that_unzips_past_the_limit_is_refused(tmp_path):
    entries = {**FILES, "games/valley.xml": bytes(limits.GAME_BYTES + 1)}
    with pytest.raises(HouseRulesError, match="limit of 64 MiB"):
        MapSource.open(zipped(tmp_path / "valley.zip", entries)).document("games/valley.xml")


def test_a_packing_that_triplea_cannot_read_is_refused(tmp_path):
    source = MapSource.open(zipped(tmp_path / "valley.zip", FILES, zipfile.ZIP_BZIP2))
    with pytest.raises(HouseRulesError, match="cannot unpack"):
        source.read("polygons.txt")


def test_what_is_not_one_map_is_refused(tmp_path):
    with pytest.raises(HouseRulesError, match="not a TripleA map"):
        MapSource.open(tmp_path)
    with pytest.raises(HouseRulesError, match="not a readable zip"):
        MapSource.open(write(tmp_path / "cut.zip", "PK"))
    write_map(tmp_path / "one")
    write_map(tmp_path / "two")
    with pytest.raises(HouseRulesError, match="holds 2 maps"):
        MapSource.open(tmp_path)
