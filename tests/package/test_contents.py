import hashlib
import io
import re
from pathlib import Path

import pytest
import yaml
from PIL import Image

from houserules import Options
from houserules.api.build import map_files
from houserules.game import AttachmentKey, Game, GameDocument, properties_file
from houserules.game.catalogue import folded
from houserules.model.manifest import Manifest
from houserules.recipes.planning import plan
from tests.cli.sandbox import game_named, manifest, rule_file, small_map, snapshot, write

POWERS = ["Americans", "British", "Germans", "Japanese", "Neutral", "Russians"]


def game_of(folder):
    (path,) = folder.rglob("*.xml")
    return Game(GameDocument.read(path))


def settings(path):
    return properties_file.read(path.read_bytes(), str(path))


def picture(colour, size=(48, 48)):
    data = io.BytesIO()
    Image.new("RGBA", size, colour).save(data, "PNG")
    return data.getvalue()


def icons(folder, player="Germans"):
    return sorted(path.stem for path in (folder / "units" / player).glob("*.png"))


def test_the_real_classic_becomes_a_complete_map_of_its_own(run, maps):
    built = run("build", "classic+sf", "--maps", maps).path
    files, game = snapshot(built), game_of(built)
    art = snapshot(maps / "world_war_ii_classic/map")
    assert {
        n: data for n, data in art.items() if not n.startswith("games/")
    }.items() <= files.items()
    assert yaml.safe_load(files["map.yml"]) == {
        "map_name": built.name,
        "games": [{"game_name": game.name, "file_name": f"{built.name}.xml"}],
    }
    assert (game.setting("mapName"), game.name, game.version) == (
        "classic_sf",
        "Classic + sf",
        "2.0",
    )
    notes = game.setting("notes")
    assert notes.index("SF-1") < notes.index("Second Edition")
    assert files["games/classic_sf.notes.html"].decode() == notes
    assert b"SF-1" in files["APPENDIX.md"]
    assert b"tooltip.unit.special_forces" in files["tooltips.properties"]
    assert '<img src="houserules_special_forces.png"' in notes
    assert "doc/images/houserules_special_forces.png" in files
    assert b"data:image/png" in files["reference-sheet.html"]
    assert len({files[f"units/{power}/special_forces.png"] for power in POWERS}) == len(POWERS)


def test_global_keeps_its_objectives_under_the_new_name(run, maps):
    built = run("build", "global+sf", "--maps", maps, "--xml-only").path
    old, new = (
        settings(folder / "objectives.properties")
        for folder in (maps / "world_war_ii_global/map", built)
    )
    prefix = "World_War_II_Global_1940_2nd_Edition."
    own = {key.removeprefix(prefix): text for key, text in old.items() if key.startswith(prefix)}
    assert new == {f"Global___sf.{key}": text for key, text in own.items()} != {}


def test_the_manifest_records_the_build_and_every_file(run):
    built = run("build", f"{small_map('base').resolve()}+sf", "--set", "sf.cost=7", "--light").path
    files = snapshot(built)
    data = files.pop("houserules.json")
    record = Manifest.parse(data, "")
    assert record.to_bytes() == data
    assert record.files == {name: hashlib.sha256(each).hexdigest() for name, each in files.items()}
    assert (record.recipe, record.target.fidelity) == ("classic+sf", "light")
    assert "7" in record.clauses[0].text
    added = {key for clause in record.clauses for key in clause.attachments}
    assert AttachmentKey("unitType", "special_forces", "unitAttachment") in added
    assert added <= game_of(built).attachments.keys()
    assert str(Path.cwd()).encode() not in data


def test_the_fingerprint_follows_the_base_but_not_its_line_ends(run):
    def fingerprint(data):
        return manifest(run("build", write("base.xml", data), "--xml-only").path)["base"][
            "fingerprint"
        ]

    game = game_named("Base")
    assert fingerprint(game) == fingerprint(game.replace(b"\n", b"\r\n"))
    assert fingerprint(game) != fingerprint(game.replace(b'quantity="24"', b'quantity="25"'))


def test_notes_that_the_base_keeps_only_in_a_file_are_kept(run):
    game = small_map("base") / "games/classic.xml"
    write(game, game.read_bytes().replace(b'name="notes"', b'name="old notes"'))
    write(game.with_suffix(".notes.html"), "<p>Théirs ]]></p>")
    assert game_of(run("build", "base+sf").path).setting("notes").endswith("<p>Théirs ]]></p>")


def test_a_version_that_old_engines_refuse_is_replaced(run):
    write("base.xml", game_named("Base").replace(b'version="2.0"', b'version="2.0-beta"'))
    assert game_of(run("build", "base.xml", "--xml-only").path).version == "1.0"


def test_a_title_stays_text_everywhere(run):
    title = 'No: <b>&"東京" #1 🎲'
    write("houserules.toml", f"format = 1\n[variants.x]\nrecipe = 'base'\ntitle = '{title}'")
    small_map("base")
    built = run("build", "x").path
    assert game_of(built).name == title
    assert yaml.safe_load((built / "map.yml").read_bytes())["games"][0]["game_name"] == title
    assert "<b>&" not in (built / "reference-sheet.html").read_text("utf-8")


def test_every_build_can_be_told_apart_in_the_chooser(home):
    write("long.xml", game_named("World War II Global 1940 Balanced Mod3 with Combat Move First"))
    write("longer.xml", game_named("World War II Global 1940 Balanced Mod3 with Combat Move Last"))
    for name in (
        "a",
        "bc",
        "ab",
        "c",
        "a-rather-long-name-for-a-rule",
        "a-rather-long-name-for-a-law",
    ):
        rule_file(f"{name}.py")
    rule_file("sf.py", arguments="cost=8, attack=3")
    flags = [
        {},
        {"engine": "1.9"},
        {"fidelity": "exact"},
        {"roles": {"infantry": ["armour"]}},
        {"settings": {"sf.cost": 1, "sf.attack": 12}},
        {"settings": {"sf.cost": 11, "sf.attack": 2}},
    ]
    recipes = [
        *("classic+sf", "classic+sf.py", "long.xml+sf", "longer.xml+sf"),
        *("classic+sf+a.py+bc.py", "classic+sf+ab.py+c.py"),
        *(f"classic+sf+a-rather-long-name-for-a-{end}.py" for end in ("rule", "law")),
    ]
    names = [plan(recipe, Options(**each)).names for recipe in recipes for each in flags]
    assert len({each.game[:28] for each in names}) == len(names)
    assert len({folded(each.map) for each in names}) == len(names)
    assert max(len(each.map) for each in names) <= 70


@pytest.mark.parametrize(
    ("unit", "suffixes"),
    [
        ("LandUnit('x', cost=1)", [""]),
        ("LandUnit('x', cost=1, hit_points=2)", ["", "_hit"]),
        ("AirUnit('x', cost=1)", ["", "_jp", "_lr", "_lr_jp"]),
        ("AirUnit('x', cost=1, attack=1, bombs=True)", ["", "_hb", "_lr", "_lr_hb"]),
        ("SeaUnit('x', cost=1, attack=1, options={'isSub': True})", ["", "_ss"]),
        (
            "Structure('x', cost=1, options={'canProduceUnits': True, "
            "'canBeDamaged': True, 'maxOperationalDamage': 2})",
            ["", "_disabled", "_hit", "_it", "_it_disabled", "_it_hit"],
        ),
    ],
)
def test_a_new_unit_has_every_icon_that_the_engine_may_ask_for(run, unit, suffixes):
    rule_file("mine.py", f"AddUnit({unit})")
    built = run("build", f"{small_map('base')}+mine.py").path
    for power in POWERS:
        assert icons(built, power) == [f"x{suffix}" for suffix in suffixes]
    assert len(set(snapshot(built / "units/Germans").values())) == len(suffixes)


def test_a_base_unit_gets_the_icon_that_a_rule_makes_it_need(run):
    write(small_map("base") / "units/Germans/armour.png", picture("blue", (54, 54)))
    rule_file("mine.py", "ChangeUnit(['armour', 'battleship'], hit_points=2)")
    built = run("build", "base+mine.py").path
    assert icons(built) == ["armour", "armour_hit"]
    assert icons(built, "Russians") == ["armour_hit"]
    with Image.open(built / "units/Germans/armour_hit.png") as hit:
        assert (hit.size, hit.convert("RGB").getpixel((5, 5))) == ((54, 54), (0, 0, 255))
        assert len(hit.convert("RGB").getcolors(54 * 54)) > 1


def test_a_units_own_picture_is_used_at_the_maps_size(run):
    write(small_map("base") / "map.properties", "units.width=64\nunits.height=64\n")
    write("rules/mine.png", picture("lime"))
    rule_file("rules/mine.py", "AddUnit(LandUnit('x', cost=1, icon='mine.png'))")
    with Image.open(run("build", "base+rules/mine.py").path / "units/Germans/x.png") as icon:
        assert (icon.size, icon.convert("RGB").getpixel((32, 32))) == ((64, 64), (0, 255, 0))


def test_a_players_name_cannot_lead_out_of_the_map(run):
    game = small_map("base") / "games/classic.xml"
    write(game, game.read_bytes().replace(b'"Japanese"', b'"../../../out"'))
    rule_file("mine.py", "AddUnit(LandUnit('x', cost=1))")
    assert "cannot name a file inside a map" in run("build", "base+mine.py").refusal
    assert not list(Path().rglob("x.png"))


def test_new_units_get_a_tab_where_the_map_has_its_own(run):
    tabs = {"use_default_tabs": "false", "number_of_tabs": "1", "tab_units.1": "infantry"}
    own = properties_file.write({f"production_tabs.{key}": value for key, value in tabs.items()})
    write(small_map("base") / "production_tabs.Germans.properties", own.rstrip())
    write("base/production_tabs.properties", "production_tabs.rows=3")
    built = run("build", "base+sf").path
    assert settings(built / "production_tabs.Germans.properties") == {
        "production_tabs.use_default_tabs": "false",
        "production_tabs.number_of_tabs": "2",
        "production_tabs.tab_units.1": "infantry",
        "production_tabs.tab_name.2": "House rules",
        "production_tabs.tab_units.2": "special_forces",
    }
    assert settings(built / "production_tabs.properties") == {"production_tabs.rows": "3"}


def test_a_map_that_tints_its_icons_leaves_ours_alone(run):
    tint = "units.transform.color.Germans=000000\nunits.transform.ignore=factory\n"
    write(small_map("base") / "map.properties", tint)
    built = run("build", "base+sf").path
    assert settings(built / "map.properties")["units.transform.ignore"] == "factory,special_forces"


def test_the_rules_texts_join_the_bases(home):
    write(small_map("base") / "notifications.properties", "theirs=Caf\\u00e9\n")
    group = "TABLEGROUP.01;Germans"
    write("base/objectives.properties", f"World_War_II_Classic.{group}=old\nOther.{group}=x\n")
    chosen = plan("base")
    texts = {
        "notifications.properties": {"ours": "a=b\n東"},
        "objectives.properties": {"TABLEGROUP.90;Germans": "new", "Germans;new": "Hold it."},
    }
    files = map_files(chosen, chosen.compile()._replace(texts=texts), xml_only=True)
    notifications, objectives = (properties_file.read(files[name], name) for name in texts)
    assert notifications == {"theirs": "Café", "ours": "a=b\n東"}
    prefix = "Classic_(no_house_rules)."
    assert objectives == {prefix + group: "old;new", f"{prefix}Germans;new": "Hold it."}


def test_icons_follow_an_option_that_the_builds_triggers_flip(run):
    """To drop troops exactly, bombers stop being strategic bombers for one step."""
    write(small_map("base") / "units/Germans/bomber.png", picture("blue"))
    built = run("build", "base+sf", "--exact").path
    bombers = [icon for icon in icons(built) if icon.startswith("bomber")]
    assert bombers == ["bomber", "bomber_jp", "bomber_lr_jp"]


def test_a_text_file_in_another_letter_case_is_merged_and_not_doubled(run):
    write(small_map("base") / "Notifications.properties", "# Theirs\ntheirs=Kept\n")
    rule_file("mine.py", "Event('News', Tell('Ours'), at=Moment.TURN_START)")
    built = run("build", "base+mine.py").path
    assert [name for name in snapshot(built) if "otifications" in name] == [
        "notifications.properties"
    ]
    assert set(settings(built / "notifications.properties").values()) == {"Kept", "Ours"}


def test_map_yml_names_the_game_and_its_objectives(run):
    game = small_map("base") / "games/classic.xml"
    write(game, re.sub(rb"<info [^>]*>", b"", game.read_bytes()))
    write("base/map.yml", "map_name: base\ngames: [{game_name: 1942, file_name: classic.xml}]")
    write("base/objectives.properties", "Objectives.Panel.Name=Aims\n1942.Germans;a=Hold it.")
    for base in ("base", game, "1942"):
        built = run("build", f"{base}+sf", "--maps", ".").path
        assert game_of(built).name == "1942 + sf"
        assert settings(built / "objectives.properties") == {
            "Objectives.Panel.Name": "Aims",
            "1942___sf.Germans;a": "Hold it.",
        }


@pytest.mark.parametrize(("engine", "from_file"), [("newest", True), ("2.5", False)])
def test_the_bases_notes_are_those_that_the_engine_shows(run, engine, from_file):
    write(small_map("base") / "games/classic.notes.html", "<p>Théirs</p>".encode("latin-1"))
    notes = game_of(run("build", "base", "--engine", engine).path).setting("notes")
    assert notes.endswith("<p>Théirs</p>") == from_file


def test_packaging_leaves_the_compilation_as_it_was(home):
    chosen = plan("bridge+sf")
    compilation = chosen.compile()
    before = compilation.game.document.to_bytes()
    assert map_files(chosen, compilation, True) == map_files(chosen, compilation, True)
    assert compilation.game.document.to_bytes() == before
