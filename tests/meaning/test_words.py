"""Rules as data, and the sentences made from that data."""

import re

import pytest
from lxml import etree

from houserules.game import Game, GameDocument, vocabulary
from houserules.game.bases import find_base
from houserules.meaning.conditions import AtWar, Holds, Places, Whose, all_of
from houserules.meaning.effects import Pay
from houserules.meaning.reading import read_rules
from houserules.meaning.words import glossary
from houserules.meaning.words.families import fold
from houserules.meaning.words.narrator import Narrator
from houserules.meaning.words.speaker import Speaker
from tests.diff.games import add, condition, trigger
from tests.diff.variants import engine_names

CLASSIC = find_base("embedded#classic").game
AT = "when=before:germanPurchase"


def game_with(*edits):
    root = etree.fromstring(CLASSIC.document.to_bytes())
    for own in root.xpath("//attachment[@type='player']"):
        own.getparent().remove(own)
    for edit in edits:
        edit(root)
    return Game(GameDocument.parse(etree.tostring(root), "edited"))


def told(game):
    phrases = [Narrator(game).tell(rule).phrase for rule in read_rules(game).rules]
    return [family.text(Speaker(game)) for family in fold(phrases)]


def test_an_objective_is_data_with_its_conditions_folded_in():
    game = game_with(
        condition("war", "atWarPlayers=1:British"),
        condition(
            "objectiveAttachment",
            "conditions=war",
            "alliedOwnershipTerritories=Cuba",
            "objectiveValue=3",
        ),
    )
    (rule,) = read_rules(game).rules
    holds = Holds(("Germans",), Whose.SIDE, Places(("Cuba",)))
    assert rule.terms.condition == all_of([AtWar("Germans", ("British",), 1), holds])
    assert rule.effects == (Pay(("Germans",), "PUs", 3),)
    assert told(game) == [
        "Germans collect 3 PUs if they are at war with British, and their side holds Cuba."
    ]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["atWarPlayers=British:Russians"], "they are not at war with British or Russians"),
        (["techs=1:jetPower", "invert=true"], "they do not know Jet Power"),
        (
            ["directOwnershipTerritories=2:Cuba:Peru:Brazil"],
            "they hold at least 2 of Brazil, Cuba and Peru",
        ),
        (
            ["enemyExclusionTerritories=Cuba:Peru"],
            "enemies of Germans have no units in Cuba or Peru",
        ),
        (
            ["directPresenceTerritories=Cuba", "unitPresence=2:armour"],
            "they have at least 2 armour in Cuba",
        ),
        (["rounds=2:4-6"], "it is round 2 or 4 to 6"),
    ],
)
def test_a_condition_in_words(options, words):
    game = game_with(condition("objectiveAttachment", *options, "objectiveValue=1"))
    assert told(game) == [f"Germans collect 1 PU if {words}."]


def test_a_support_in_words():
    options = {"unitType": "infantry", "faction": "allied", "side": "offence", "dice": "strength"}
    options |= {"bonus": 1, "number": 2, "bonusType": "tanks", "players": "Germans"}
    written = "".join(f'<option name="{name}" value="{value}"/>' for name, value in options.items())
    support = (
        '<attachment name="supportAttachment" attachTo="armour" type="unitType" '
        f'javaClass="UnitSupportAttachment">{written}</attachment>'
    )
    assert told(game_with(add("attachmentList", support))) == [
        "Each attacking armour of Germans gives +1 strength to 2 friendly infantry."
    ]


def test_a_family_stands_for_its_members_and_no_others():
    def uprising(place, unit):
        yield condition(f"c{place}{unit}", f"directOwnershipTerritories={place}")
        yield trigger(
            f"t{place}{unit}", f"conditions=c{place}{unit}", AT, f"placement={place}:{unit}"
        )

    cases = ("Cuba", "infantry"), ("Peru", "infantry"), ("Brazil", "armour")
    assert told(game_with(*(edit for case in cases for edit in uprising(*case)))) == [
        "For each of Cuba and Peru: before Germans' purchase, they get 1 infantry there if they "
        "hold that territory.",
        "Before Germans' purchase, they get 1 armour in Brazil if they hold Brazil.",
    ]


def test_every_option_of_the_engine_has_a_wording():
    """Those of a trigger that name another option's owner are read into effects instead."""
    speaker = Speaker(CLASSIC)
    for kind, options in vocabulary.options().items():
        for option in options:
            if (
                not re.search(r"(?<!game)Property$|AttachmentName$|Types$|Effects$", option)
                or kind != "TriggerAttachment"
            ):
                assert glossary.has_wording(kind, option), (kind, option)
                words = speaker.say(glossary.predicate(kind, option, "2:a:b", "now"))
                assert not engine_names(words) | set(words) & set("{}[|]"), words


@pytest.mark.slow
def test_every_rule_of_the_corpus_is_understood_and_told(corpus):
    lines = [line for path in corpus for line in told(Game(GameDocument.read(path)))]
    with_names = [line for line in lines if engine_names(line)]
    print(f"{len(with_names)} of {len(lines)} sentences have an engine name")
    assert len(with_names) <= len(lines) // 100, with_names[:5]
