"""Rule sets on the community's games. Run with `-m slow -s` for the counts in docs/roles.md."""

import re
from collections import Counter
from typing import NamedTuple

import pytest

import houserules
from houserules import Engine, HouseRulesError, Options
from houserules.game import Game, GameDocument

SAMPLE = (
    "270BC",
    "Global_40_House_Rules",
    "HexGlobeFFA_w_TWW",
    "Test1",
    "WW2v3-1941",
    "Zombieland",
)


class Outcome(NamedTuple):
    game_file: object = None
    renamed: bool = False
    refusal: str | None = None


def build(base, rules, engine, folder):
    """Follows the advice to rename a new unit, as a user would."""
    settings = {}
    while True:
        try:
            options = Options(engine=engine, settings=settings)
            (built,) = houserules.build(
                f"{base}+{rules}", options=options, output=folder, xml_only=True
            )
        except HouseRulesError as error:
            clash = re.search(r"--set (\S+)=NAME", str(error))
            if not clash or clash[1] in settings:
                return Outcome(refusal=str(error))
            settings[clash[1]] = f"new_unit_{len(settings)}"
        else:
            return Outcome(next(built.path.rglob("*.xml")), bool(settings))


def true_reason(refusal, base):
    """What the refusal says that the game lacks, or None if the game file does not bear it out."""
    game = Game(GameDocument.read(base))
    units = game.attachments_of("UnitAttachment")
    offered = {rule for frontier in game.frontiers.values() for rule in frontier.rules}
    for trigger in game.attachments_of("TriggerAttachment"):
        offered.update(trigger.names("productionRule"))
    sold = {
        u for name, rule in game.production_rules.items() if name in offered for u in rule.results
    }
    fighters = [u for u in units if u.number("attack") > 0 and not u.flag("isInfrastructure")]
    on_land = [u for u in fighters if not u.flag("isAir") and not u.flag("isSea")]
    planes = {u.target for u in fighters if u.flag("isAir")}
    water = {name for name, territory in game.territories.items() if territory.water}
    facts = {
        "no transport": not any(
            u.flag("isSea") and u.number("transportCapacity") > 0 for u in units
        ),
        "buy transport": not any(
            u.flag("isSea") and u.number("transportCapacity") > 0 for u in units if u.target in sold
        ),
        "no coast": all(water.issuperset(game.neighbours[sea]) for sea in water),
        "bomber or fighter": not planes & sold,
        "no tank": not any(u.flag("canBlitz") for u in on_land),
        "Several units could be": sum(u.target in sold for u in on_land) > 1,
        "infantry": not any(u.target in sold for u in on_land),
    }
    return next((words for words, holds in facts.items() if holds and words in refusal), None)


@pytest.fixture(scope="module")
def outcome_of(tmp_path_factory):
    """A build for 2.5 is played in the newest engine too."""
    outcomes = {}

    def outcome_of(base, rules, engine):
        key = base, rules, Engine.V2_5 if engine is Engine.NEWEST else engine
        if key not in outcomes:
            outcomes[key] = build(*key, tmp_path_factory.mktemp("sweep"))
        return outcomes[key]

    return outcome_of


def sweep(bases, rules, engine, outcome_of):
    counts, faults = Counter(), {}
    for base in bases:
        outcome = outcome_of(base, rules, engine.installation.engine)
        if outcome.refusal:
            if reason := true_reason(outcome.refusal, base):
                counts[f"refused: {reason}"] += 1
            else:
                faults[base.name] = outcome.refusal
            continue
        counts.update(["built", *["renamed"] * outcome.renamed])
        if (refusal := engine.refusal(outcome.game_file)) is None:
            counts["loaded"] += 1
        elif engine.refusal(base) is None:
            faults[base.name] = refusal
    print(f"\n+{rules} in {engine.installation.version}: {dict(sorted(counts.items()))}")
    assert faults == {}
    return counts


@pytest.mark.parametrize(("rules", "built"), [("sf", 6), ("assault", 2)])
def test_a_sample(corpus, engine, outcome_of, rules, built):
    sample = [base for base in corpus if base.stem in SAMPLE]
    counts = sweep(sample, rules, engine, outcome_of)
    assert counts["built"] == built
    assert counts["loaded"] > 0


def test_all_leaves_out_a_unit_of_a_power_that_the_game_lacks(shared):
    messages = houserules.explain(f"{shared / 'corpus/minimap.xml'}+all").messages
    left_out = re.findall(r"^Left out (\S+):", "\n".join(messages), re.M)
    assert {"gurkhas", "marines"} <= set(left_out)
    assert "landings" not in left_out


def test_a_unit_that_cannot_be_added_is_a_refusal_whatever_else_speaks_of_it(shared, tmp_path):
    outcome = build(shared / "corpus/gold.xml", "rail-yards", Engine.NEWEST, tmp_path)
    assert outcome.refusal.startswith("'rail-yards' cannot be played")


def test_a_refusal_names_the_unit_that_others_then_lack(shared, tmp_path):
    outcome = build(shared / "corpus/minimap.xml", "assault", Engine.NEWEST, tmp_path)
    assert outcome.refusal == "'marines' cannot be played on Minimap. No power can buy transport."


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "least"), [("sf", 100), ("assault", 70)])
def test_the_whole_corpus(corpus, engine, outcome_of, rules, least):
    assert sweep(corpus, rules, engine, outcome_of)["built"] >= least


@pytest.mark.slow
def test_every_official_game(maps, engine, outcome_of):
    games = sorted(maps.glob("*/map/games/*.xml"))
    assert sweep(games, "assault+sf", engine, outcome_of)["built"] == len(games) > 0
