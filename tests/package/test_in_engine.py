import pytest

from houserules.game import Game, GameDocument, StepKind
from tests.cli.sandbox import manifest

POWERS = ["Russians", "Germans", "British", "Japanese", "Americans"]


@pytest.mark.parametrize("industrial", [False, True], ids=["plain", "industrial"])
@pytest.mark.parametrize("art", ["real", "embedded"])
def test_all_five_powers_buy_special_forces(engine, run, request, art, industrial):
    where = ["--maps", request.getfixturevalue("maps")] if art == "real" else []
    built = run(
        "build", "classic+sf", "--engine", engine.installation.engine, *where
    ).path.resolve()
    assert manifest(built)["base"]["embedded"] == (art == "embedded")
    game_file = built / "games" / f"{built.name}.xml"
    game, driver = Game(GameDocument.read(game_file)), engine.driver
    driver.new_game(game_file, built)
    unit = game.unit("special_forces")
    assert [unit.number(value) for value in ("attack", "defense", "movement")] == [3, 3, 2]

    driver.match.finish_step()
    purchases = [
        (n, step.player) for n, step in enumerate(game.steps) if step.kind is StepKind.PURCHASE
    ]
    assert [power for _, power in purchases] == POWERS
    for index, power in purchases:
        driver.match.run_to(index)
        if industrial:
            driver.board.give_technology(power, "industrialTechnology")
        driver.match.start_step()
        prices = {offer.unit: offer.price for offer in driver.panels.offers(power)}
        assert prices["infantry"] == (2 if industrial else 3)
        before = driver.board.money(power)
        driver.panels.buy({"special_forces": 1})
        assert before - driver.board.money(power) == 8
        assert [piece.type for piece in driver.board.in_hand(power)] == ["special_forces"]
