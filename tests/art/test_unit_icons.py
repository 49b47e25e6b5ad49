"""The icons of a whole map, from the base's art."""

import re
from io import BytesIO

import pytest
from PIL import Image

from houserules.package.icons import IconMaker
from houserules.recipes.planning import plan
from tests.cli.sandbox import game_named, rule_file, small_map, write

RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def picture(colour, size=(54, 54)):
    """Clear in its top right corner."""
    drawn = Image.new("RGBA", size, colour)
    drawn.paste(CLEAR, (40, 0, 54, 4))
    drawn.save(data := BytesIO(), "PNG")
    return data.getvalue()


def made(unit, art, settings=(), **changes):
    rule_file("mine.py", f"AddUnit({unit})")
    compilation = plan("classic+mine.py").compile()
    units = tuple(unit._replace(**changes) for unit in compilation.units)
    files = IconMaker(compilation._replace(units=units), art, dict(settings)).files()
    return {name: Image.open(BytesIO(data)).convert("RGBA") for name, data in files}


def test_a_new_unit_is_its_owners_model_with_a_badge(home):
    art = {"units/Germans/infantry.png": picture(BLUE), "units/British/infantry.png": picture(RED)}
    star, eye = (made(f"LandUnit('x', cost=1, icon='{e}')", art) for e in ("star", "eye"))
    german = star["units/Germans/x.png"]
    assert (german.size, german.getpixel((20, 20))) == ((54, 54), BLUE)
    assert star["units/British/x.png"].getpixel((20, 20)) == RED
    assert german.tobytes() != eye["units/Germans/x.png"].tobytes()
    assert star["units/Russians/x.png"].size == (48, 48)


def test_the_models_picture_for_a_technology_is_used(home):
    art = {"units/fighter.png": picture(BLUE), "units/fighter_jp.png": picture(RED)}
    icons = made("AirUnit('x', cost=1)", art)
    shown = [icons[f"units/Germans/x{s}.png"].getpixel((9, 30)) for s in ("", "_lr", "_jp")]
    assert shown == [BLUE, BLUE, RED]


def test_a_structure_is_never_drawn_as_a_factory(home):
    icons = made("Structure('x', cost=1)", {"units/Germans/factory.png": picture(BLUE)})
    assert icons["units/Germans/x.png"].size == (48, 48)


@pytest.mark.parametrize("art", [{}, {"units/infantry.png": picture(BLUE)}], ids=["drawn", "model"])
def test_a_badge_tells_numbered_units_apart(home, art):
    badges = (None, "1", "2", "12", "a long one", "東")
    icons = [made("LandUnit('x', cost=1)", art, badge=b)["units/Germans/x.png"] for b in badges]
    assert len({icon.tobytes() for icon in icons}) == len(badges)


def test_the_model_is_tinted_and_mirrored_as_the_map_asks(home):
    art = {"units/infantry.png": picture((200, 200, 200, 255))}
    tint = {"units.transform.color.Germans": "008000", "units.transform.flip.Germans": "true"}
    icon = made("LandUnit('x', cost=1)", art, tint)["units/Germans/x.png"]
    assert (icon.getpixel((20, 20)), icon.getpixel((1, 1))[3]) == ((0, 200, 0, 255), 0)
    spared = made("LandUnit('x', cost=1)", art, tint | {"units.transform.ignore": "infantry"})
    assert spared["units/Germans/x.png"].getpixel((1, 1)) == (200, 200, 200, 255)


def test_a_new_units_picture_in_the_map_is_kept(home):
    art = {"units/Germans/x.png": picture(BLUE), "units/Germans/infantry.png": picture(RED)}
    icons = made("LandUnit('x', cost=1, hit_points=2)", art)
    assert icons["units/Germans/x.png"].tobytes() == Image.open(BytesIO(picture(BLUE))).tobytes()
    assert icons["units/Germans/x_hit.png"].getpixel((20, 20)) == BLUE


def test_whoever_can_capture_a_unit_gets_its_icon(run):
    base = small_map("base")
    game = re.sub(rb'<option name="destroyedWhen[^>]*>', b"", game_named("Base"))
    write(base / "games/classic.xml", game.replace(b'"aaGun"', b'"flak"'))
    write(base / "map.properties", "color.British=FF0000\n")
    write(base / "units/Germans/flak.png", picture((200, 200, 200, 255)))
    built = run("build", "base").path
    with Image.open(built / "units/British/flak.png") as icon:
        assert icon.getpixel((20, 20)) == (200, 0, 0, 255)
    assert (built / "units/Germans/flak.png").read_bytes() == picture((200, 200, 200, 255))
    assert "flak.png" in run("check", "base").out
    assert "flak.png" not in run("check", built).out
