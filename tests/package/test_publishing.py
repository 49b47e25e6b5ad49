"""Several games in one map: `[maps.NAME]` and `build --into`."""

import zipfile
from pathlib import Path

import pytest
import yaml

from houserules.game import Game, GameDocument, properties_file
from tests.cli.sandbox import rule_file, small_map, snapshot, whole_map, write

PROJECT = """
    format = 1
    version = "1.2"
    description = "Ours & <yours>."

    [variants.friday]
    recipe = "base+sf"
    title = "Friday Night"

    [variants.cheap]
    extends = "friday+news.py"
    set = { sf.cost = 5 }

    [variants.alone]
    recipe = "base"

    [maps.club]
    variants = ["friday", "cheap"]
"""
MAP_YML = "map_name: base\ngames:\n- {game_name: World War II Classic, file_name: classic.xml}\n"
THEIR_TRIGGER = b"""
    <attachment name="conditionAttachmentTheirs" attachTo="Germans" type="player"
      javaClass="games.strategy.triplea.attachments.RulesAttachment"/>
    <attachment name="triggerAttachmentTheirs" attachTo="Germans" type="player"
      javaClass="games.strategy.triplea.attachments.TriggerAttachment">
      <option name="conditions" value="conditionAttachmentTheirs"/>
      <option name="notification" value="Hello"/>
    </attachment>
  </attachmentList>"""


@pytest.fixture(autouse=True)
def project(home, monkeypatch):
    monkeypatch.setattr("houserules.engine.installation.usual_places", list)
    write(whole_map("base") / "map.yml", MAP_YML)
    rule_file("news.py", "Event('News', Tell('Good morning'), at=Moment.TURN_START)")
    return write("houserules.toml", PROJECT)


def listed(folder):
    games = yaml.safe_load(Path(folder, "map.yml").read_bytes())["games"]
    return {each["file_name"]: each["game_name"] for each in games}


def texts(path):
    return properties_file.read(Path(path).read_bytes(), "")


def notifications(folder, stem):
    """What the players of one game are told."""
    game = Game(GameDocument.read(Path(folder, f"games/{stem}.xml")))
    keys = (each.text("notification") for each in game.attachments_of("TriggerAttachment"))
    return {texts(Path(folder, "notifications.properties"))[key] for key in keys if key}


def test_a_map_holds_its_variants_and_one_copy_of_the_art(run):
    club, alone = map(Path, run("build").out.splitlines())
    assert (club.name, alone.name) == ("club", "classic_alone")
    assert listed(club) == {"friday.xml": "Friday Night", "cheap.xml": "cheap"}
    files = snapshot(club)
    assert [name for name in files if "0_0.png" in name] == ["map/baseTiles/0_0.png"]
    assert {"README.md", "preview.png", "rules/cheap.md", "rules/cheap.html"} <= files.keys()
    assert b"Ours &amp; &lt;yours&gt;." in files["description.html"]
    assert b"Ours &amp; &lt;yours&gt;." in files["map/games/cheap.notes.html"]
    game = Game(GameDocument.read(club / "map/games/cheap.xml"))
    assert (game.version, game.setting("mapName")) == ("1.2", "club")
    assert "Good morning" in notifications(club / "map", "cheap")
    for engine in ("2.5", "newest"):
        assert run("check", club, "--engine", engine, "--format", "json").json["errors"] == 0


def test_a_game_of_a_map_is_the_game_that_its_variant_builds(run):
    game = run("build", "club").path / "map/games/cheap.xml"
    alone = run("build", "cheap").path / "games/classic_cheap.xml"
    assert game.read_bytes() == alone.read_bytes().replace(b'"classic_cheap"', b'"club"')


def test_the_zip_is_a_repositorys_archive_and_is_guarded(run):
    built = run("build", "club", "--zip").path
    assert run("build", "club", "--zip").path == built == Path("output/club-master.zip")
    with zipfile.ZipFile(built, "a") as archive:
        archive.extractall("unpacked")
        archive.writestr("club-master/mine.txt", "mine")
    assert snapshot("unpacked/club-master") == snapshot(run("build", "club").path)
    assert "mine.txt added" in run("build", "club", "--zip").refusal


def test_a_map_is_installed_and_uninstalled_whole(run):
    result = run("install", "club", "--to", "maps")
    assert 'The map also holds "cheap"' in result.err
    assert "holds no" in run("uninstall", "friday", "--to", "maps").refusal
    assert run("uninstall", "club", "--to", "maps").path == result.path
    assert snapshot("maps") == {}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('extends = "friday+news.py"', 'recipe = "bridge+sf"', "played on different maps"),
        ('"Friday Night"', '"Cheap"', "cannot be told apart"),
        ("maps.club", "maps.base", "the base map's own"),
    ],
)
def test_games_that_cannot_share_a_map_are_refused(run, project, old, new, words):
    write(project, PROJECT.replace(old, new))
    assert words in run("build").refusal
    assert not Path("output").exists()


def test_into_adds_a_game_and_touches_nothing_else(run):
    write("base/notifications.properties", "# Ours, by hand\r\nHello : Hi\r\n")
    write("base/objectives.properties", "World_War_II_Classic.Germans;a=Hold it.\n")
    write("base/.git/HEAD", "ref")
    before = snapshot("base")
    assert run("build", "cheap", "--into", "base").path == Path("base")
    after = snapshot("base")
    assert all(after[name].startswith(data) for name, data in before.items())
    assert {name for name in before if before[name] != after[name]} == {
        *("map.yml", "notifications.properties", "objectives.properties")
    }
    assert {name.partition("/")[0] for name in after.keys() - before.keys()} == {
        "games",
        "units",
        "doc",
    }
    assert listed("base") == {"classic.xml": "World War II Classic", "cheap.xml": "cheap"}
    assert "Good morning" in notifications("base", "cheap")
    assert texts("base/objectives.properties")["cheap.Germans;a"] == "Hold it."
    assert run("build", "cheap", "--into", "base").status == 0
    assert snapshot("base") == after


def test_into_updates_a_game_and_its_title(run, project):
    write("base/objectives.properties", "World_War_II_Classic.Germans;a=Hold it.\n")
    run("build", "club", "--into", "base")
    write(project, PROJECT.replace("Friday Night", "Saturday"))
    assert run("build", "friday", "--into", "base").status == 0
    assert list(listed("base").values()) == ["World War II Classic", "Saturday", "cheap"]
    games = {key.partition(".")[0] for key in texts("base/objectives.properties")}
    assert games == {"World_War_II_Classic", "Saturday", "cheap"}


def test_a_text_that_the_map_words_otherwise_gets_a_key_of_its_own(run):
    for folder, text in (("base", "From the base"), (whole_map("mine"), "From my map")):
        game = Path(folder, "games/classic.xml")
        write(game, game.read_bytes().replace(b"</attachmentList>", THEIR_TRIGGER))
        write(Path(folder, "notifications.properties"), f"Hello={text}\nHello_sounds={folder}.wav")
    for _ in range(2):
        assert run("build", "alone", "--into", "mine").status == 0
        assert notifications("mine", "classic") == {"From my map"}
        assert notifications("mine", "alone") == {"From the base"}
        assert texts("mine/notifications.properties")["alone_Hello_sounds"] == "base.wav"
    assert listed("mine") == {"classic.xml": "World War II Classic", "alone.xml": "alone"}


def test_the_owners_icon_is_kept_even_with_force(run):
    run("build", "friday", "--into", "base")
    icon = Path("base/units/Germans/special_forces.png")
    write(icon, Path("base/units/British/special_forces.png").read_bytes())
    before = icon.read_bytes()
    assert run("build", "friday", "--into", "base", "--force").status == 0
    assert icon.read_bytes() == before


@pytest.mark.parametrize("built_first", [False, True])
def test_a_game_file_that_is_the_owners_is_replaced_only_with_force(run, built_first):
    if built_first:
        run("build", "friday", "--into", "base")
    write("base/games/friday.xml", "<game/>")
    before = snapshot("base")
    assert "friday.xml: " in run("build", "cheap", "friday", "--into", "base").refusal
    assert snapshot("base") == before
    assert run("build", "friday", "--into", "base", "--force").status == 0


def test_not_even_force_replaces_the_base_or_doubles_a_title(run, project):
    small_map("base", {"friday.xml": "Friday's base", "other.xml": "cheap"})
    write(project, PROJECT.replace('"base+sf"', '"base#friday+sf"'))
    assert "is the base game" in run("build", "friday", "--into", "base", "--force").refusal
    assert "also called 'cheap'" in run("build", "cheap", "--into", "base", "--force").refusal


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffmap_name: base\r\ngames:\r\n  - game_name: Old # é\r\n"
        "    file_name: classic.xml # b\r\nx: 1",
        "games: [{game_name: Old, file_name: classic.xml},]\nmap_name: base\n",
        "map_name: base\ngames:\n- {file_name: classic.xml,\n   game_name: Old}",
        "map_name: base\ngames: []",
    ],
)
def test_map_yml_keeps_its_layout(run, text):
    description = write("base/map.yml", text.encode())
    before = listed("base")
    run("build", "friday", "--into", "base")
    assert listed("base") == before | {"friday.xml": "Friday Night"}
    remaining = iter(description.read_bytes())
    assert all(byte in remaining for byte in text.encode())


def test_a_map_that_cannot_take_a_game_is_left_alone(run):
    write("base/map.yml", "games: none")
    before = snapshot("base")
    assert "has no list of games" in run("build", "friday", "--into", "base").refusal
    assert snapshot("base") == before
    assert "no such folder" in run("build", "friday", "--into", "nowhere").refusal
    assert "cannot go with" in run("build", "friday", "--into", "base", "--zip").refusal


def test_tooltips_say_only_what_is_true_in_every_game(run, project):
    write(project, PROJECT.replace('"friday", "cheap"', '"friday", "alone"'))
    assert "map/tooltips.properties" not in snapshot(run("build", "club").path)
    write(project, PROJECT.replace("sf.cost = 5", ""))
    assert b"special_forces" in snapshot(run("build", "club").path)["map/tooltips.properties"]


EDITS = """
    AddTerritory('Atlantis', 'Eire'), AddPower('Italians', like='Germans'), MapFiles('own'),
    SetText('notifications.properties', 'Hello', 'From the rule')"""


@pytest.mark.parametrize("flags", [[], ["--into", "base"]])
def test_one_games_edits_of_the_map_do_not_show_in_another(run, project, flags):
    game = Path("base/games/classic.xml")
    write(game, game.read_bytes().replace(b"</attachmentList>", THEIR_TRIGGER))
    write("base/notifications.properties", "Hello=From the base")
    write("own/baseTiles/0_0.png", b"another tile")
    write("own/map.properties", "color.Germans=FF00FF")
    rule_file("news.py", EDITS)
    write(project, PROJECT.replace('"friday", "cheap"', '"cheap", "friday"'))
    colour = texts("base/map.properties")["color.Germans"]
    result = run("build", "club", *flags)
    assert "share baseTiles/0_0.png and map.properties" in result.err
    assert "warning" not in result.err
    folder = result.path if flags else result.path / "map"
    before = snapshot(folder)
    assert before["baseTiles/0_0.png"] == b"tile"
    assert b"Atlantis" in before["polygons.txt"]
    assert "flags/Italians.png" in before
    assert texts(folder / "map.properties")["color.Germans"] == colour
    assert "From the rule" in notifications(folder, "cheap")
    assert notifications(folder, "friday") == {"From the base"}
    assert run("build", "club", *flags).status == 0
    assert snapshot(folder) == before
