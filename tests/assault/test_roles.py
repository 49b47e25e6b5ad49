import pytest

import houserules
from houserules import HouseRulesError, Options
from houserules.compile.resolve.roles import Roles
from houserules.game import Game, GameDocument

CASTS = {
    "ww2global40.xml": {
        "tactical-bomber": "tactical_bomber",
        "bomber": "bomber",
        "fighter": "fighter",
        "mechanized-infantry": "mech_infantry",
        "minor-factory": "factory_minor",
        "air-base": "airfield",
    },
    "WW2v6_1941.xml": {"bomber": "bomber", "artillery": ""},
    "Global_40_House_Rules.xml": {
        "infantry": "infantry Russian_infantry Japanese_infantry Chinese_infantry",
        "self-propelled-artillery": "mobile_artillery Japanese_mobile_artillery "
        "Russian_mobile_artillery",
    },
    "World_At_War.xml": {
        "transport": "Transport B.Transport",
        "tank": "Tank HeavyTank",
        "mechanized-infantry": "Mot.Inf Mech.Inf",
    },
    "iron_war.xml": {
        "bomber": "Bomber",
        "air-transport": "Air-Transport",
        "artillery": "Artillery",
    },
    "G40CanadianMod.xml": {"transport": "transport"},
    "Civil_War.xml": {"tank": "cavalry elite_cavalry", "artillery": "artillery"},
    "FeudalJapan.xml": {"infantry": "Ashigaru", "bomber": ""},
    "Diplomacy.xml": {"infantry": "army", "tank": ""},
    "Age_of_Tribes_Cold_War.xml": {"infantry": "Infantry"},
    "Pacific_Theater_Solo_Challenge.xml": {"infantry": "infantry"},
    "the_grand_war.xml": {"transport": "destroyer", "bomber": "bomber"},
}


def game_at(path):
    return Game(GameDocument.read(path))


@pytest.mark.parametrize("file", CASTS)
def test_community_games(shared, file):
    casting = Roles(game_at(shared / "corpus" / file))
    assert {role: " ".join(casting.units(role)) for role in CASTS[file]} == CASTS[file]


def test_every_official_game_has_the_usual_units(maps):
    usual = {"infantry": "infantry", "tank": "armour", "artillery": "artillery", "bomber": "bomber"}
    usual |= {name: name for name in ("fighter", "transport", "submarine")}
    games = sorted(maps.glob("*/map/games/*.xml"))
    assert games
    for path in games:
        casting = Roles(game_at(path))
        assert {role: " ".join(casting.units(role)) for role in usual} == usual, path.name


def test_roles_do_not_hang_on_names(maps):
    """With every unit renamed, Global has the same cast."""
    path = maps / "world_war_ii_global/map/games/ww2global40_2nd_edition.xml"
    text, roles = path.read_text(encoding="utf-8"), ("infantry", "artillery", "tank", "transport")
    for number, name in enumerate(("infantry", "artillery", "armour", "transport", "bomber")):
        for mark in ('"', ":"):
            for end in ('"', ":"):
                text = text.replace(f"{mark}{name}{end}", f"{mark}u{number}{end}")
    casting = Roles(Game(GameDocument.parse(text.encode(), "renamed")))
    assert [casting.units(role) for role in (*roles, "bomber")] == [[f"u{n}"] for n in range(5)]


def test_an_ambiguous_role_shows_the_flag_that_settles_it(shared, tmp_path):
    recipe = f"{shared / 'corpus/Elemental_Forces.xml'}+sf"
    with pytest.raises(HouseRulesError, match=r"Several units(.|\n)*--role infantry=AirConjura"):
        houserules.build(recipe, output=tmp_path, xml_only=True)
    options = Options(roles={"infantry": ["AirConjura"]})
    (built,) = houserules.build(recipe, options=options, output=tmp_path, xml_only=True)
    assert built.statuses["SF-1"] == "native"


def test_a_chosen_infantry_decides_what_counts_as_fast(shared):
    game = game_at(shared / "corpus/Red_Sun_Over_China.xml")
    assert Roles(game).units("artillery") == ["heavy_artillery"]
    assert "light_artillery" in Roles(game, {"infantry": ["mobile_infantry"]}).units("artillery")
