"""What the edits do to a built map's texts, colours and outlines."""

from pathlib import Path

from houserules.game import properties_file


def build(run, base, *effects, maps=None):
    clauses = [f'Clause("E-{n}", "Rule {n} & more.", {e})' for n, e in enumerate(effects, 1)]
    Path("edits.py").write_text(
        f'from houserules.rules import *\n@ruleset("edits")\ndef edits():\n'
        f"    return [{', '.join(clauses)}]\n"
    )
    return run("build", f"{base}+edits.py", *(("--maps", str(maps)) if maps else ())).path


def texts(built, name):
    return properties_file.read((built / f"{name}.properties").read_bytes(), name)


def test_the_bases_texts_follow_its_rules(run, maps):
    built = build(
        run,
        "global",
        'ChangeObjective("Chinese", "Burma", bonus=3)',
        'ChangeObjective("Germans", "Iraq", add="Syria")',
        'RemoveObjective("Germans", "Caucasus")',
        'ChangePoliticalAction("Germans", "Russians", label="Barbarossa")',
        'SetText("notifications.properties", "Hello", "Grüße")',
        maps=maps,
    )
    tab = texts(built, "objectives")
    [burma] = [text for key, text in tab.items() if key.endswith("1_Burma_Road")]
    assert "3 PUs" in burma
    assert "6" not in burma
    [oil] = [text for key, text in tab.items() if "Germans_6" in key]
    assert oil.endswith("<b>House rule:</b> Rule 2 &amp; more.")
    assert not any("Control_Caucasus" in key + text for key, text in tab.items())
    politics = texts(built, "politicstext")
    shared, own = "Axis_War_Russians", "Axis_War_Russians_E-4"
    assert politics[f"{own}.BUTTON"] == "Barbarossa" != politics[f"{shared}.BUTTON"]
    assert politics[f"{own}.DESCRIPTION"] == politics[f"{shared}.DESCRIPTION"]
    assert texts(built, "notifications")["Hello"] == "Grüße"


def test_a_new_power_and_territory_have_all_that_triplea_draws(run):
    built = build(
        run,
        "classic",
        'AddPower("Finns", like="Germans", colour="#88AAFF")',
        'AddTerritory("Lapland", "Finland Norway", value=1)',
        'AddTerritory("Åland", "Lapland", outline=[(10, 10), (60, 10), (60, 60)])',
        'StartingOwner("Finns", "Lapland"), StartingUnits("Finns", "Lapland", {"infantry": 1})',
    )
    assert texts(built, "map")["color.Finns"] == "88AAFF"
    for file in ("flags/Finns", "flags/Finns_small", "flags/Finns_large", "units/Finns/infantry"):
        assert (built / f"{file}.png").is_file()
    assert "Åland  < (10,10) (60,10) (60,60) >" in (built / "polygons.txt").read_text("utf-8")
    checked = run("check", str(built))
    assert checked.status == 0, checked.out


def test_a_folder_of_files_joins_the_map(run):
    Path("art/sounds").mkdir(parents=True)
    Path("art/sounds/horn.mp3").write_bytes(b"horn")
    Path("art/map.properties").write_text("color.Germans=111111\n")
    Path("art/notes.html").write_text("<p>Our own notes.</p>")
    built = build(run, "classic", 'MapFiles("art")')
    assert (built / "sounds/horn.mp3").read_bytes() == b"horn"
    settings = texts(built, "map")
    assert settings["color.Germans"] == "111111"
    assert "color.Russians" in settings
    assert "Our own notes." in next(built.glob("games/*.notes.html")).read_text()
