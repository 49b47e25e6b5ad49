"""The odds against samples from TripleA's own battle code, by z-score."""

import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from houserules import Engine, Fidelity, Options
from houserules.odds.battle import NoOddsError
from houserules.odds.fight import BattleEnd
from tests.odds import bouts
from tests.odds.bouts import battle_step, game_file, theatre_of, worst
from tests.odds.referee import Bout, referee

GERMANS = "Karelia S.S.R.", "Germans", "Russians"
FLEET = "5 Sea Zone", "Germans", "British"
LONDON = "United Kingdom", "Germans", "British"
SWITCHES = Path(__file__).parents[1] / "switching" / "on_classic.py"
CHANNEL = "110 Sea Zone", "Germans", "British"

# Battles that every version of TripleA fights alike.
SAMPLE = {
    "revised": [
        Bout(*GERMANS, {"infantry": 3, "artillery": 1, "bomber": 2}, {"infantry": 4, "aaGun": 1}),
        Bout(*GERMANS, {"fighter": 1}, {"infantry": 4}, {"infantry": 3}, {"battleship": 2}),
        Bout(*GERMANS, {"infantry": 3, "armour": 2}, {"infantry": 3, "fighter": 1}, low_luck=True),
        Bout(
            *FLEET,
            {"submarine": 3, "fighter": 2},
            {"destroyer": 1, "battleship": 1, "transport": 2},
        ),
        Bout(
            *FLEET, {"submarine": 2, "battleship": 1}, {"submarine": 2, "carrier": 1, "fighter": 1}
        ),
    ],
    "global": [
        Bout(
            *LONDON, {"infantry": 2, "armour": 1, "tactical_bomber": 2}, {"infantry": 3, "aaGun": 1}
        ),
        Bout(
            *CHANNEL, {"submarine": 2, "destroyer": 1, "fighter": 1}, {"cruiser": 2, "carrier": 1}
        ),
    ],
}


@pytest.mark.parametrize("game", SAMPLE)
def test_a_seeded_sample_agrees(ask, maps, game):
    theatre = theatre_of(game, Options(maps=maps))
    ask("load", theatre.game.document.origin)
    for bout in SAMPLE[game]:
        _, outcome = bouts.exact(theatre, {}, bout)
        sample = ask("fight", bout, 250, 1)
        assert worst(outcome, sample) < bouts.MOST_DEVIATION, bout
        # The sample is large enough to tell a battle from one with another defender.
        first = next(iter(bout.defend))
        stronger = bout._replace(defend=bout.defend | {first: bout.defend[first] + 1})
        assert worst(bouts.exact(theatre, {}, stronger)[1], sample) > bouts.MOST_DEVIATION, bout


def assault(theatre, bout, dropped):
    """Germany's turn in Global up to its battle, with the bout's units coming in their ways."""
    steps = theatre.game.steps
    battle = battle_step(theatre, "Germans")
    moves = [
        n for n, s in enumerate(steps[:battle]) if s.player == "Germans" and s.kind == "combat move"
    ]
    home, sea, coast = "Western Germany", "112 Sea Zone", bout.territory
    for place in (home, sea, coast):
        yield "board", "remove", place, None
    yield "board", "set_owner", coast, bout.defender
    yield "board", "put", coast, bout.defend, bout.defender
    yield "board", "put", sea, {"transport": 8, **bout.bombard}, bout.attacker
    for units in (bout.attack, bout.landed, dropped):
        yield "board", "put", home, units, bout.attacker
    for number in moves:
        yield "match", "run_to", number
        yield "match", "start_step"
        if dropped and "Drop" in steps[number].name:
            yield (
                "moves",
                "airlift",
                {"air_transport": sum(dropped.values())},
                dropped,
                [home, coast],
            )
        if bout.landed and "Landing" in steps[number].name:
            yield "moves", "move", bout.landed, [home, sea]
            yield "moves", "move", bout.landed, [sea, coast]
    if walkers := {unit: n for unit, n in bout.attack.items() if unit != "air_transport"}:
        yield "moves", "move", walkers, [home, coast]
    yield "match", "run_to", battle


COAST = "Denmark", "Germans", "British"
LANDING = {"infantry": 2, "artillery": 2, "armour": 2}
PLAYED = {
    "drop": (
        Fidelity.EXACT,
        Bout(*COAST, {"air_transport": 2, "infantry": 1}, {"infantry": 2}),
        {"airborne": 2},
    ),
    "mass drop under fire": (
        Fidelity.EXACT,
        Bout(*COAST, {"air_transport": 6, "airborne": 1}, {"airborne": 3, "aaGun": 2}),
        {"airborne": 6},
    ),
    "landing": (Fidelity.DEFAULT, Bout(*COAST, {}, {"marine": 5}, LANDING, {"cruiser": 1}), {}),
    "counted landing": (Fidelity.EXACT, Bout(*COAST, {"armour": 1}, {"marine": 6}, LANDING), {}),
}


def play(ask, engine, maps, folder, case, runs):
    fidelity, bout, dropped = PLAYED[case]
    recipe = "global+assault" if bout.landed else "global+airborne+air-transports"
    options = Options(maps=maps, engine=engine, fidelity=fidelity)
    theatre = theatre_of(recipe, options)
    marked, outcome = bouts.exact(theatre, {}, bout, dropped=dropped)
    ask("load", game_file(recipe, options, folder))
    attackers, sample = ask("play", bout, list(assault(theatre, bout, dropped)), runs, 1)
    assert marked.attack != bout.attack
    assert attackers == Counter(marked.attack) + Counter(bout.landed) + Counter(dropped)
    assert worst(outcome, sample) < bouts.MOST_DEVIATION


def test_a_drop_played_through_the_delegates_has_our_markers_and_odds(
    ask, installation, maps, tmp_path
):
    play(ask, installation.engine, maps, tmp_path, "drop", 250)


@pytest.fixture(scope="module")
def ask_newest(installation):
    if installation.engine is not Engine.NEWEST:
        pytest.skip("the odds are those of the current release")
    with referee(installation, optimising=True) as ask:
        yield ask


@pytest.mark.slow
@pytest.mark.parametrize("case", PLAYED)
def test_assaults_played_through_the_delegates_have_our_markers_and_odds(
    ask_newest, maps, tmp_path, case
):
    play(ask_newest, Engine.NEWEST, maps, tmp_path, case, 1000)


@pytest.mark.slow
def test_the_engines_calculator_lists_the_markers_and_is_right_with_them(
    ask_newest, maps, tmp_path
):
    options, bout = Options(maps=maps), Bout(*COAST, {}, {"infantry": 5}, LANDING)
    theatre = theatre_of("global+assault", options)
    marked, outcome = bouts.exact(theatre, {}, bout)
    first_move = [step.kind for step in theatre.game.steps].index("combat move")
    ask_newest("load", game_file("global+assault", options, tmp_path))
    offered = ask_newest("offered_by_calculator", [("match", "run_to", first_move)], bout.attacker)
    assert set() < marked.attack.keys() <= offered
    exactly = outcome.chances[BattleEnd.WIN]
    right, wrong = (ask_newest("time_calculator", each, 3000)[1] for each in (marked, bout))
    print(f"exactly {exactly:.1%}; its calculator {right:.1%} with markers, {wrong:.1%} without")
    assert right == pytest.approx(exactly, abs=0.045)
    assert wrong > exactly + 0.2


def sampled(ask, theatre, path, seed, battles):
    """The largest z-score of each of some random battles."""
    dice = random.Random(seed)
    if not (powers := bouts.random_powers(theatre, dice)):
        return
    ask("load", path, [(power, key) for power, keys in powers.items() for key in keys])
    if theatre.roster.triggers.bearing:
        ask("idle_until", battle_step(theatre, next(iter(powers))))
    for number in range(battles):
        if bout := bouts.random_bout(theatre, powers, dice, at_sea=number % 3 == 1):
            with suppress(NoOddsError):
                bout, outcome = bouts.exact(theatre, powers, bouts.evened(theatre, powers, bout))
                yield worst(outcome, ask("fight", bout, 500, number)), seed, powers, bout


def require_agreement(scores, *, battles, games):
    seeds = {seed for _, seed, _, _ in scores}
    print(f"{len(scores)} battles in {len(seeds)} games; largest z {max(s[0] for s in scores):.2f}")
    assert [each for each in scores if each[0] >= bouts.MOST_DEVIATION] == []
    assert len(scores) >= battles
    assert len(seeds) >= games


@pytest.mark.slow
def test_random_battles_agree_in_the_community_games(ask_newest, corpus):
    scores = []
    # That one cannot begin until people have picked their territories.
    for path in (path for path in corpus if path.stem != "imperialism_1974_board_game"):
        scores += sampled(ask_newest, theatre_of(path, Options()), path, path.name, 4)
        print(path.name, *(f"{z:.1f}" for z, seed, _, _ in scores if seed == path.name), flush=True)
    require_agreement(scores, battles=300, games=90)


@pytest.mark.slow
def test_random_battles_agree_in_our_builds(ask_newest, maps, tmp_path):
    scores = []
    for recipe, fidelity in (
        ("classic+all", Fidelity.DEFAULT),
        ("revised+all", Fidelity.LIGHT),
        ("revised+assault+sf", Fidelity.EXACT),
        ("global+all", Fidelity.DEFAULT),
        (f"classic+{SWITCHES}", Fidelity.DEFAULT),
    ):
        options = Options(maps=maps, fidelity=fidelity)
        path = game_file(recipe, options, tmp_path / (name := Path(recipe).name))
        scores += sampled(ask_newest, theatre_of(recipe, options), path, name, 12)
    require_agreement(scores, battles=50, games=5)
