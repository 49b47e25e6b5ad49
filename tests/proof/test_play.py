"""The scenario language's verbs, held to rules that the base games are known to have."""

import pytest

from houserules.engine.faults import BadOrder, Refused
from houserules.proof import Spot
from houserules.proof.signals import CannotStage


def test_the_sides_are_the_first_two_at_war(t):
    assert (t.power, t.enemy) == ("Russians", "Germans")
    assert t.allies() == ["British", "Americans"]


def test_a_power_is_not_taken_for_a_step(t):
    with pytest.raises(BadOrder, match="write power='Americans'"):
        t.advance("purchase", "Americans")


def test_on_global_the_enemy_is_not_one_still_at_peace(g):
    assert (g.power, g.enemy) == ("Germans", "British")
    g.play_as("Japanese", against="Americans")
    assert "Japanese" in g.enemies("Americans")


def test_places_come_empty_owned_and_never_twice(t):
    first, second = t.find.coast(), t.find.coast()
    assert not {*first} & {*second}
    assert [t.owner(place) for place in first] == ["Russians", None, "Germans"]
    assert not any(t.units(place) for place in first)
    inland = t.find.land(coastal=False)
    assert not any(t.game.territories[other].water for other in t.game.neighbours[inland])
    with pytest.raises(CannotStage):
        t.find.path(Spot(worth=99))


def test_buying_and_placing(t):
    factory = t.find.factory()
    t.set_ipcs(8)
    t.advance("purchase")
    with pytest.raises(Refused):
        t.buy({"armour": 2})
    t.buy({"infantry": 1, "armour": 1})
    assert (t.ipcs(), t.in_hand()) == (0, {"infantry": 1, "armour": 1})
    t.advance("place")
    with pytest.raises(Refused):
        t.place(t.find.land(), "armour")
    t.place(factory, "armour")
    assert t.units(factory) == {"factory": 1, "armour": 1}


def test_technology_changes_prices(t):
    assert t.price("armour") == 5
    t.give_technology("industrialTechnology")
    assert t.price("armour") == 4
    assert t.price("armour", lot=2) is None


def test_a_move_is_the_engines_to_refuse(t):
    path = t.find.chain(3)
    t.put(path[0], {"infantry": 1, "armour": 1})
    t.advance("non-combat move")
    assert not t.allows(lambda: t.move("infantry", *path))
    assert t.allows(lambda: t.move("armour", *path))
    assert t.units(path[0]) == {"infantry": 1, "armour": 1}


def test_ships_load_carry_and_land(t):
    home, near, far, beach = t.find.path("own", "sea", "sea", "own")
    t.put(home, {"infantry": 3})
    t.put(near, "transport")
    t.advance("non-combat move")
    with pytest.raises(Refused):
        t.move({"infantry": 3}, home, near)
    t.move({"infantry": 2}, home, near)
    t.move("transport", near, far)
    assert t.cargo(far, "transport") == {"infantry": 2}
    t.move({"infantry": 2}, far, beach)
    assert t.units(beach) == {"infantry": 2}


def test_an_airlift_keeps_to_what_the_window_offers(sit_down, maps):
    drops_on = (
        '<attachment name="techAttachment" attachTo="Germans" type="player" '
        'javaClass="games.strategy.triplea.attachments.TechAttachment">'
        '<option name="paratroopers" value="true"/></attachment></attachmentList>'
    )
    g = sit_down("global", maps, edits=[("</attachmentList>", drops_on)])
    home, target = g.find.border()
    g.put(home, {"bomber": 1, "fighter": 1, "infantry": 4, "armour": 1})
    g.put(target, "infantry")
    g.advance("combat move")

    def lifts(plane, load):
        return g.allows(lambda: g.airlift(plane, load, home, target))

    assert lifts("bomber", "infantry")
    assert not lifts("bomber", "armour")
    assert not lifts("fighter", "infantry")
    assert not lifts("bomber", {"infantry": 4})


def test_turns_and_rounds_go_by(t):
    before = t.ipcs()
    t.advance("purchase")
    t.next_turn()
    assert t.round == 2
    assert t.ipcs() > before
    t.advance("place", power="Germans")
    t.advance("purchase")
    assert t.round == 3


def test_a_saved_game_goes_on_where_it_was(t):
    home, target = t.find.border()
    t.put(home, "armour")
    t.put(target, "infantry")
    t.advance("combat move")
    t.move("armour", home, target)
    t.save_and_reload()
    assert t.fight(target).attack("armour") == [3]


def test_bombing_and_repair(g):
    target = g.find.land("enemy", worth=2)
    home = g.find.beside(target)
    g.put(target, {"factory_minor": 1, "airfield": 1})
    g.put(home, {"bomber": 1, "fighter": 1})
    g.advance("combat move")
    with pytest.raises(Refused):
        g.bomb("fighter", home, target)
    g.bomb("bomber", home, target, target="airfield")
    g.dice(1)
    assert g.fight(target).anti_aircraft() == [1]
    assert (g.damage(target, "airfield"), g.damage(target, "factory_minor")) == (3, 0)
    g.play_as(g.enemy)
    g.advance("purchase")
    before = g.ipcs()
    g.repair(target, "airfield", 2)
    assert (g.damage(target, "airfield"), before - g.ipcs()) == (1, 2)


def test_rockets(t):
    target = t.find.factory("enemy")
    t.put(t.find.beside(target), "aaGun")
    t.give_technology("rocket")
    t.aim_rockets(target)
    t.dice(4)
    before = t.ipcs(t.enemy)
    t.advance("place")
    assert before - t.ipcs(t.enemy) == 4


def test_victory(sit_down, maps):
    g = sit_down("global", maps, texts={"notifications.properties": {"Axis_Win": "It is over"}})
    for territory in g.game.territories:
        if g.game.territory(territory) and g.game.territory(territory).number("victoryCity"):
            g.clear(territory)
            g.set_owner(territory, "Germans")
    assert g.winners() == []
    assert g.advance("end round").said("It is over")
    assert "Germans" in g.winners()


def test_mistakes_are_named(t):
    home, target = t.find.border()
    with pytest.raises(BadOrder, match="Did you mean 'infantry'"):
        t.put(home, "infantri")
    t.put(home, "armour")
    with pytest.raises(BadOrder, match="nobody can move"):
        t.move("armour", home, target)
    with pytest.raises(BadOrder, match="no step 'combat'"):
        t.advance("combat")
