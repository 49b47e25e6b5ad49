from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw

from houserules.errors import HouseRulesError
from houserules.package.art.icons import (
    DOMAINS,
    EMBLEMS,
    badge_icon,
    draw_icon,
    fit_icon,
)

SUFFIXES = ["_rockets", "_r", "_lr", "_jp", "_hb", "_ss", "_it", "_hit", "_disabled"]
RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


def icon(**changes):
    plain = {"name": "scout", "domain": "land", "emblem": "star", "colour": "996600"}
    return Image.open(BytesIO(draw_icon(**plain | changes)))


def on(colour, picture):
    return Image.alpha_composite(Image.new("RGBA", picture.size, f"#{colour}"), picture)


def pixels_apart(one, other):
    """How many pixels differ clearly in brightness."""
    return sum(ImageChops.difference(one.convert("L"), other.convert("L")).histogram()[48:])


@pytest.mark.parametrize(
    ("argument", "values", "least"),
    [
        ("emblem", EMBLEMS, 150),
        ("domain", DOMAINS, 200),
        ("suffixes", [(), ("_lr", "_jp"), *((suffix,) for suffix in SUFFIXES)], 15),
    ],
)
def test_icons_differ_from_one_another(argument, values, least):
    drawn = {value: on("996600", icon(**{argument: value})) for value in values}
    assert not [
        (a, b) for a, b in combinations(values, 2) if pixels_apart(drawn[a], drawn[b]) < least
    ]


@pytest.mark.parametrize("colour", ["996600", "9C9C9C", "FF9900", "000000", "FFFFFF", "FFFF00"])
def test_an_icon_stands_out_on_its_own_colour(colour):
    ground = Image.new("RGBA", (48, 48), f"#{colour}")
    star, eye = (on(colour, icon(colour=colour, emblem=emblem)) for emblem in ("star", "eye"))
    assert pixels_apart(star, ground) > 400
    assert pixels_apart(star, eye) > 150


@pytest.mark.parametrize("colour", ["996600", "666600", "993300", "9C9C9C", "FF9900"])
def test_much_of_a_counter_differs_from_the_land_of_a_classic_power(colour):
    ground = Image.new("RGBA", (48, 48), f"#{colour}")
    assert pixels_apart(on(colour, icon(colour=colour)), ground) > 1000


@pytest.mark.parametrize(("colour", "channel"), [("C00000", 0), ("00C000", 1), ("0000C0", 2)])
def test_the_counter_wears_the_players_colour(colour, channel):
    *face, alpha = icon(colour=colour).getpixel((4, 24))
    assert (face.index(max(face)), alpha) == (channel, 255)


def test_without_an_emblem_the_name_tells_units_apart():
    names = ["war_wagon", "waterTank", "militia", "élite", "танк", "пехота", "88"]
    assert len({icon(name=name, emblem=None).tobytes() for name in names}) == len(names)


@pytest.mark.parametrize("size", [(24, 24), (54, 54), (64, 48), (48, 128), (96, 96)])
def test_an_icon_takes_the_maps_size(size):
    drawn = icon(size=size, suffixes=tuple(SUFFIXES))
    left, top, right, bottom = drawn.getbbox()
    assert drawn.size == size
    assert min(right - left, bottom - top) > 0.9 * min(size)


def test_badges_leave_no_trace_on_the_next_icon():
    before = icon().tobytes()
    icon(suffixes=("_lr", "_hit"))
    assert icon().tobytes() == before


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"emblem": "dager"}, "Did you mean 'dagger'"),
        ({"domain": "lands"}, "Did you mean 'land'"),
        ({"colour": "red"}, "RRGGBB"),
    ],
)
def test_a_wrong_name_gets_a_hint(wrong, message):
    with pytest.raises(HouseRulesError, match=message):
        icon(**wrong)


def fitted(path, **options):
    options = {"origin": str(path), "colour": "996600"} | options
    return Image.open(BytesIO(fit_icon(path.read_bytes(), **options)))


def red_over_blue():
    picture = Image.new("RGB", (300, 300), RED)
    ImageDraw.Draw(picture).rectangle((0, 150, 300, 300), BLUE)
    return picture


@pytest.mark.parametrize(
    ("extension", "mode"),
    [("png", "RGBA"), ("png", "P"), ("jpg", "CMYK"), ("gif", "P"), ("bmp", "RGB"), ("webp", "RGB")],
)
def test_a_users_picture_is_fitted_whatever_its_format(tmp_path, extension, mode):
    red_over_blue().convert(mode).save(tmp_path / f"own.{extension}")
    drawn = fitted(tmp_path / f"own.{extension}")
    assert drawn.size == (48, 48)
    assert drawn.getpixel((24, 12)) == pytest.approx(RED, abs=6)
    assert drawn.getpixel((24, 36)) == pytest.approx(BLUE, abs=6)


def test_a_photograph_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 3
    red_over_blue().rotate(180).save(tmp_path / "own.jpg", exif=exif)
    assert fitted(tmp_path / "own.jpg").getpixel((24, 12)) == pytest.approx(RED, abs=6)


def test_sixteen_bit_grey_keeps_its_shade(tmp_path):
    Image.new("I;16", (9, 9), 0x8000).save(tmp_path / "own.png")
    assert fitted(tmp_path / "own.png").getpixel((24, 24)) == (128, 128, 128, 255)


def test_a_users_picture_shows_its_owner_and_badges(tmp_path):
    red_over_blue().save(path := tmp_path / "own.png")
    assert pixels_apart(fitted(path, colour="000080"), fitted(path, colour="FF9900")) > 100
    assert pixels_apart(fitted(path), fitted(path, suffixes=("_lr",))) > 50


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: path.write_text("<svg/>"), "not a picture"),
        (
            lambda path: path.write_bytes(
                draw_icon(name="A", domain="land", emblem=None, colour="000000")[:200]
            ),
            "damaged",
        ),
        (lambda path: Image.new("RGBA", (9, 9)).save(path), "transparent"),
        (lambda path: Image.new("1", (10_000, 10_000)).save(path), "too large"),
    ],
)
def test_an_unusable_picture_is_named_with_the_cause(tmp_path, write, cause):
    write(path := tmp_path / "own.png")
    with pytest.raises(HouseRulesError, match=f"own.png: .*{cause}"):
        fitted(path)


def test_a_standard_unit_gets_a_fitting_emblem():
    assert icon(name="armour", emblem=None).tobytes() == icon(emblem="tank").tobytes()


@pytest.mark.parametrize("size", [(48, 48), (70, 40), (20, 20), (1, 1)])
@pytest.mark.parametrize("suffixes", [(), ("_hit",), ("_lr", "_jp", "_hit")])
def test_a_maps_own_icon_keeps_its_size_under_its_badges(size, suffixes):
    own = Image.new("RGBA", size, BLUE)
    own.save(file := BytesIO(), "PNG")
    badged = Image.open(BytesIO(badge_icon(file.getvalue(), suffixes, origin="own.png")))
    assert badged.size == size
    if size[0] >= 48:
        assert badged.getpixel((2, size[1] - 2)) == BLUE
        assert (pixels_apart(own, badged) > 100) == bool(suffixes)


def test_a_maps_damaged_icon_is_named():
    with pytest.raises(HouseRulesError, match=r"units/British/armour\.png: .*damaged"):
        badge_icon(b"\x89PNG", ("_hit",), origin="units/British/armour.png")
