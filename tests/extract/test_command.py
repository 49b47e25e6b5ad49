"""`houserules extract`, as a map maker calls it."""

import shutil
import subprocess
from pathlib import Path

import pytest
from lxml import etree

from houserules.game import embedded, properties_file
from tests.cli.sandbox import small_map, snapshot, write
from tests.extract.random_edits import add, attach, set_options, set_property

GAME = "games/classic.xml"


def classic():
    return etree.fromstring(embedded.game_xml("classic"))


def saved(root, path="variant.xml"):
    return write(path, etree.tostring(root, encoding="UTF-8", xml_declaration=True))


def cheap_battleships():
    root = classic()
    for rule, price in (("buyBattleship", "20"), ("buyBattleshipIndustrialTechnology", "19")):
        root.find(f"production/productionRule[@name='{rule}']/cost").set("quantity", price)
    return root


def taken_over(run, base, variant):
    path = run("extract", base, variant, "-o", "mine.py").path
    assert run("diff", f"{base}+./mine.py", variant, "--game-only").status == 0
    return path.read_text(encoding="utf-8")


def test_seven_changes_take_about_fifteen_lines(run):
    root = cheap_battleships()
    set_options(root.find("attachmentList/attachment[@attachTo='armour']"), defense=3)
    set_options(root.find("attachmentList/attachment[@attachTo='Persia']"), production=2)
    add(root, "map", "connection", t1="Persia", t2="Russia")
    root.find("initialize/ownerInitialize/*[@territory='Persia']").set("owner", "Russians")
    root.find("initialize/resourceInitialize/*[@player='Russians']").set("quantity", "30")
    set_property(root, "Low Luck", "true", "false")
    source = taken_over(run, "classic", saved(root))
    assert source.count("Clause(") == 7
    assert len(source.splitlines()) <= 17, source
    assert "no raw edits" in source


def test_the_list_of_rule_sets_differs_unless_it_is_left_out(run):
    taken_over(run, "classic", saved(cheap_battleships()))
    assert run("diff", "classic+./mine.py", "variant.xml").status == 1


def test_raw_edits_are_counted(run):
    root = classic()
    set_options(root.find("attachmentList/attachment[@attachTo='armour']"), isKamikaze="true")
    result = run("extract", "classic", saved(root), "-o", "mine.py")
    assert "1 raw edit." in result.err
    assert "with 1 raw edit." in result.path.read_text(encoding="utf-8")
    told = run("extract", "classic", "variant.xml", "-o", "b.py", "--format", "json").json
    assert [told[key] for key in ("path", "folder", "clauses", "raw_edits")] == ["b.py", None, 1, 1]


def test_the_set_up_means_the_same_on_a_later_base(run):
    def with_infantry(count, path):
        root = classic()
        stack = root.find(".//unitPlacement[@unitType='infantry'][@territory='Russia']")
        stack.set("quantity", str(count))
        root.find("initialize/resourceInitialize/*[@player='Russians']").set("quantity", str(count))
        return saved(root, path)

    taken_over(run, "classic", with_infantry(9, "variant.xml"))
    later = with_infantry(6, "later.xml")
    assert run("diff", f"{later}+./mine.py", "variant.xml", "--game-only").status == 0


def test_icons_texts_and_notes_come_along(run):
    write(small_map("base") / "notifications.properties", "old=As it was\nboth=The base's\n")
    variant, root = Path(shutil.copytree("base", "variant")), classic()
    add(root, "unitList", "unit", name="guard")
    attach(root, "Unit", "unitAttachment", "guard", "unitType", movement=1, defense=3)
    saved(root, variant / GAME)
    write(variant / "games/classic.notes.html", "<p>Guards never run.</p>")
    write(variant / "units/Russians/guard.png", b"a guard")
    write(variant / "notifications.properties", "old=As it was\nboth=Ours\n")
    taken_over(run, "base", "variant")
    assert {*snapshot("mine_files")} == {
        *("units/Russians/guard.png", "notifications.properties", "notes.html")
    }
    shutil.rmtree(variant)
    write("base/notifications.properties", "old=Mended\nboth=The base's\n")
    built = snapshot(run("build", "base+./mine.py").path)
    assert built["units/Russians/guard.png"] == b"a guard"
    texts = properties_file.read(built["notifications.properties"], "")
    assert texts == {"old": "Mended", "both": "Ours"}
    assert b"Guards never run." in built["games/classic_mine.notes.html"]


def test_a_unit_keeps_the_picture_that_comes_with_the_engine(run):
    root = classic()
    add(root, "unitList", "unit", name="marine")
    attach(root, "Unit", "unitAttachment", "marine", "unitType", movement=1)
    taken_over(run, small_map("base"), saved(root))
    assert "units/British/marine.png" not in snapshot(run("build", "base+./mine.py").path)


@pytest.mark.parametrize(
    "text",
    ['"); open("ran", "w"); ("', '{open("ran", "w")}', "\\", '"""\nopen("ran", "w")', "a\u202eb"],
)
def test_names_stay_data(run, text):
    root = classic()
    root.find("info").set("name", f"Game {text}")
    for number in range(8):
        add(root, "map", "territory", name=f"Isle {text} {number}")
        add(root, "map", "connection", t1=f"Isle {text} {number}", t2="Persia")
    assert taken_over(run, "classic", saved(root)).isascii()
    assert not Path("ran").exists()


def test_a_name_that_is_gone_leaves_the_attachments_that_others_replaced(run):
    root = classic()
    add(root, "unitList", "unit", name="guard")
    attach(root, "Unit", "unitAttachment", "guard", "unitType", movement=1)
    attach(root, "Player", "playerAttachment", "Russians", placementLimit="1:owned:guard")
    attach(root, "Player", "playerAttachment", "Russians", retainCapitalNumber=2)
    variant = classic()
    attach(variant, "Player", "playerAttachment", "Russians", retainCapitalNumber=2)
    taken_over(run, saved(root, "base.xml"), saved(variant))
    assert run("build", "base.xml+./mine.py", "--xml-only").status == 0


def test_a_fault_of_the_variant_comes_along_with_a_warning(run):
    root = classic()
    attach(root, "Rules", "conditionAttachmentX", "Russians", directOwnershipTerritories="1:Mars")
    result = run("extract", "classic", saved(root), "-o", "mine.py")
    assert "warning: the variant has faults" in result.err
    assert "Mars" in result.err
    assert "Mars" in result.path.read_text(encoding="utf-8")


def test_either_game_may_be_a_recipe(run):
    source = taken_over(run, "classic+sf", "classic+sf+partisans")
    assert "AddUnit" not in source


def test_the_base_may_be_at_a_revision(run):
    saved(classic(), "game.xml")
    for command in ("init", "add .", "-c user.name=a -c user.email=a@example.org commit -m First"):
        subprocess.run(["git", *command.split()], check=True, capture_output=True)
    saved(cheap_battleships(), "game.xml")
    run("extract", "HEAD:game.xml", "game.xml", "-o", "mine.py").path.stat()
    assert run("diff", "classic+./mine.py", "game.xml", "--game-only").status == 0


def test_nothing_is_replaced_without_force(run):
    arguments = "extract", "classic", saved(cheap_battleships()), "-o", write("mine.py", "# Mine")
    assert "--force" in run(*arguments).refusal
    assert Path("mine.py").read_text(encoding="utf-8") == "# Mine"
    assert "SetPrice" in run(*arguments, "--force").path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("variant", "output", "cause"),
    [
        ("classic", "mine.py", "nothing to extract"),
        ("classic+sf", "mine.txt", "ends in .py"),
        ("classic+sf", "a+b.py", "has no +"),
        ("missing.xml", "mine.py", "missing.xml"),
    ],
)
def test_a_wrong_call_writes_nothing(run, variant, output, cause):
    assert cause in run("extract", "classic", variant, "-o", output).refusal
    assert snapshot(".") == {}
