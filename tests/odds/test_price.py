"""`price` as a user meets it."""

from pathlib import Path

import pytest
from lxml import html

from houserules import Options, price
from tests.cli.sandbox import rule_file, write

pytestmark = pytest.mark.usefixtures("home")


def by_unit(pricing):
    return {each.unit: each for each in pricing.units}


def test_special_forces_are_priced_beside_the_bases_units():
    told = []
    units = by_unit(price("classic+sf", progress=lambda *step: told.append(step)))
    special = units["special_forces"]
    assert (special.status, special.cost) == ("new", 8)
    worth = special.break_even
    assert (worth["attack"], worth["drop"], worth["defence"]) == pytest.approx(
        (5.0, 5.8, 4.3), abs=0.15
    )
    # They attack as a tank does, and the best buy is worth just what it costs.
    assert worth["attack"] == units["armour"].break_even["attack"]
    assert (units["infantry"].status, units["infantry"].break_even["defence"]) == ("unchanged", 3)
    assert told == [(done + 1, len(told)) for done in range(len(told))]


def test_a_rule_for_one_power_is_priced_for_it_and_changes_its_attacks():
    rules = rule_file("panzers.py", "Bonus(TANK, attack=1, powers='Germans')")
    pricing = price(f"classic+./{rules}")
    tank = by_unit(pricing)["armour"]
    assert (tank.power, tank.status) == ("Germans", "changed")
    assert tank.break_even["attack"] > tank.base_break_even["attack"] + 0.5
    assert tank.break_even["defence"] == tank.base_break_even["defence"]
    assert [each.unit for each in pricing.units if each.status != "unchanged"] == ["armour"]
    changes = [attack.wins - attack.base_wins for attack in pricing.attacks]
    assert changes == sorted(changes, reverse=True)
    assert changes[0] > 0.05
    for attack in pricing.attacks:
        assert attack.attacker == "Germans"
        assert attack.wins > attack.base_wins
        assert "armour" in attack.attack | attack.landed


def test_a_landing_penalty_shows_only_in_landings(maps):
    tank = by_unit(price("revised+landings", Options(maps=maps), unit="armour"))["armour"]
    assert tank.break_even["attack"] == tank.base_break_even["attack"]
    assert tank.break_even["landing"] < tank.base_break_even["landing"] - 0.2


def test_numbered_divisions_share_a_row_and_a_submarine_that_only_carries_gets_none(maps):
    units = by_unit(price("revised+sf+marines", Options(maps=maps)))
    assert [name for name in units if "marine" in name] == ["marine"]


def test_a_ship_is_priced_at_sea(run):
    units = run("price", "classic", "battleship", "--format", "json").json["units"]
    assert (units[0]["unit"], set(units[0]["break_even"])) == (
        "battleship",
        {"sea_attack", "sea_defence"},
    )
    assert "infantry" not in [each["unit"] for each in units]


def test_the_page_stands_alone_and_replaces_only_its_like(run):
    command = "price", "classic+sf", "special forces", "--html", "sf.html"
    write("sf.html", "my notes")
    assert "--force" in run(*command).refusal
    assert Path("sf.html").read_text() == "my notes"
    assert "Movement" in run(*command, "--force").out
    assert run(*command).status == 0
    page = html.parse("sf.html")
    assert page.xpath("//@src | //@href | //script") == []
    assert page.xpath("//svg//polyline")
    assert "special_forces" in page.xpath("//svg//text/text()")
    assert "is not a file" in run(*command[:-1], ".", "--force").refusal


def test_a_wrong_unit_gets_the_nearest(run):
    assert "Did you mean 'special_forces'?" in run("price", "classic+sf", "special_froces").refusal


@pytest.mark.slow
def test_units_are_priced_in_the_community_games(corpus):
    for path in corpus[::4]:
        pricing = price(str(path))
        best = max(v / u.cost for u in pricing.units if u.cost for v in u.break_even.values())
        assert best >= 0.99, path
