import re
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from houserules.compile import Fidelity, Target, compile_game
from houserules.errors import HouseRulesError
from houserules.game import Engine, Game, GameDocument, embedded
from houserules.model.options import Options
from houserules.recipes.planning import plan
from houserules.rules import (
    BOMBER,
    INFANTRY,
    TACTICAL_BOMBER,
    Action,
    Aim,
    Carry,
    Clause,
    Cue,
    DestroyTarget,
    DiceTable,
    Event,
    Gain,
    HeldBy,
    HouseNote,
    Infiltrated,
    Moment,
    Only,
    Place,
    Present,
    Put,
    Recover,
    Reminder,
    Remove,
    Result,
    Tell,
    Token,
    Unattacked,
    When,
    ruleset,
)

CLASSIC = Game(GameDocument.parse(embedded.game_xml("classic"), "classic"))
STRENGTH = ["note", "approximate", "triggers", "native"]
T, A, N = "triggers", "approximate", "note"
LEAST = {"RAID": [T, T, A, T, A, T, A, T], "PAR": [T] * 5, "SPY": [T, T, A, T, T, T, A, A, A]}


def compiled(*effects, base=CLASSIC, engine=Engine.NEWEST):
    clauses = [Clause(f"T-{n}", "A rule.", effect) for n, effect in enumerate(effects, 1)]
    return compile_game(base, [ruleset("trial")(lambda: clauses).configure()], Target(engine))


def built(recipe, **options):
    return plan(recipe, Options(**options)).compile()


def statuses(compilation):
    return {clause.id: clause.status for clause in compilation.clauses}


def buttons(compilation, power):
    texts = compilation.texts["actionstext.properties"]
    actions = compilation.game.attachments_of("UserActionAttachment")
    return [texts[f"{action.text('text')}.BUTTON"] for action in actions if action.target == power]


@pytest.fixture(scope="module")
def together():
    return built("embedded#classic+raids+spies+partisans", fidelity=Fidelity.LIGHT)


def shortfalls(compilation):
    found = statuses(compilation)
    return [
        clause
        for prefix, least in LEAST.items()
        for number, wanted in enumerate(least, 1)
        if found.get(clause := f"{prefix}-{number}", "not-applicable") != "not-applicable"
        if STRENGTH.index(found[clause]) < STRENGTH.index(wanted)
    ]


def test_even_a_light_build_enforces_all_that_can_be(together):
    assert shortfalls(together) == []
    assert [id for id, status in statuses(together).items() if status == "not-applicable"] == [
        "PAR-5"
    ]
    assert not any(step.is_move for step in together.steps)


@pytest.mark.slow
def test_an_exact_build_of_global_enforces_all_that_can_be(maps):
    compilation = built("global+raids+spies+partisans", maps=maps, fidelity=Fidelity.EXACT)
    assert shortfalls(compilation) == ["SPY-1", "SPY-9"]
    assert "not-applicable" not in statuses(compilation).values()
    assert any("slow to load" in message for message in compilation.messages)


def test_no_attachment_is_empty_which_the_dtd_of_1_9_forbids(together):
    assert all(attachment.options for attachment in together.game.written_attachments)


def test_rule_sets_share_their_action_step(together):
    purposes = ["beforeBattle", "beforeCombatMove", "beforePlacement"]
    assert sorted(step.purpose for step in together.steps) == purposes


def test_every_button_and_message_has_its_words(together):
    notices = together.texts["notifications.properties"]
    xml = together.game.document.to_bytes().decode()
    actions = together.texts["actionstext.properties"]
    for key in set(re.findall("HR_[0-9a-f]+", xml)):
        assert key in notices or f"{key}.DESCRIPTION" in actions
    assert not [text for text in (*notices.values(), *actions.values()) if re.search("[{}_]", text)]


def test_a_power_can_raid_its_own_starting_land_but_no_button_is_made_twice(together):
    labels = Counter(buttons(together, "Germans"))
    assert labels["Sabotage in Germany"] == 1
    assert {label for label, times in labels.items() if times > 1} == {"Go back"}
    assert not [label for label in labels if "(Japanese)" in label]


def test_the_output_stays_small(together, maps):
    def size(compilation, rules):
        return sum(len(c.attachments) for c in compilation.clauses if c.ruleset == rules)

    assert len(built("embedded#classic+raids").game.document.to_bytes()) < 1_200_000
    assert len(together.game.document.to_bytes()) < 1_600_000
    assert size(together, "raids") < 14_000
    assert size(together, "spies") < 12_500
    assert size(built("global+partisans", maps=maps), "partisans") < 3000


def test_only_the_version_that_needs_it_silences_the_guns_in_a_battle_that_goes_ahead():
    strike = Action(
        "Hit {place}", Remove(), at=Moment.BEFORE_BATTLE, by=INFANTRY, only=Infiltrated()
    )
    for engine in Engine:
        units = compiled(Carry(INFANTRY, by=BOMBER), strike, engine=engine).game.units
        assert ("surprise" in units) == (engine is Engine.V2_5)


def test_a_kind_of_raid_can_be_switched_off():
    compilation = built("embedded#classic+raids", settings={"raids.sabotage": False})
    assert statuses(compilation)["RAID-5"] == "not-applicable"
    assert not [label for label in buttons(compilation, "British") if "Sabotage" in label]
    with pytest.raises(HouseRulesError, match="no raid left"):
        built("embedded#classic+raids", settings={"raids.sabotage": "no", "raids.industrial": "no"})


def outcomes(game, calls):
    """The odds of each total of IPCs, by following the calls as the engine does."""
    triggers = {trigger.name: trigger for trigger in game.attachments_of("TriggerAttachment")}

    def play(pending, spent, total, odds):
        if not pending:
            yield total, odds
            return
        (name, _, _, tests_uses, _, rolls), rest = pending[0].split(":"), pending[1:]
        trigger = triggers[name]
        chance = Fraction(trigger.text("chance").replace(":", "/")) if rolls == "true" else 1
        if tests_uses == "true" and name in spent:
            chance = 0
        if chance < 1:
            yield from play(rest, spent, total, odds * (1 - chance))
        if chance:
            if trigger.values("playerProperty") == ["0:uses"]:
                spent |= {trigger.names("playerAttachmentName")[0]}
            more = total + trigger.number("resourceCount")
            yield from play(trigger.values("activateTrigger") + rest, spent, more, odds * chance)

    found = Counter()
    for total, odds in play(calls, frozenset(), 0, Fraction(1)):
        found[total] += odds
    return found


@given(st.lists(st.integers(1, 12), min_size=2, max_size=10), st.sampled_from(["low", "high"]))
def test_any_table_keeps_its_odds(widths, best):
    starts = [1 + sum(widths[:row]) for row in range(len(widths))]
    rows = {
        f"{start}-{start + width - 1}": Result("Paid.", Gain(start))
        for start, width in zip(starts, widths, strict=True)
    }
    game = compiled(
        Action("Roll", DiceTable("Luck", rows, sides=sum(widths), best=best), powers="British")
    ).game
    (action,) = game.attachments_of("UserActionAttachment")
    expected = {start: Fraction(w, sum(widths)) for start, w in zip(starts, widths, strict=True)}
    assert outcomes(game, action.values("activateTrigger")) == expected


def test_a_reminder_claims_nothing():
    clause = Clause("T-1", "A rule.", HouseNote("It cannot."), Reminder("Remember."))
    compilation = compile_game(CLASSIC, [ruleset("trial")(lambda: [clause]).configure()])
    assert statuses(compilation) == {"T-1": "note"}
    assert list(compilation.texts["notifications.properties"].values()) == ["Remember."]


def test_what_the_game_lacks_makes_just_that_clause_not_applicable():
    event = Event("Luck", Gain(1), places=Place.CAPITALS)
    compilation = compiled(event, When(event, Put(TACTICAL_BOMBER)))
    assert statuses(compilation) == {"T-1": "triggers", "T-2": "not-applicable"}


def test_nothing_is_claimed_for_what_can_never_happen():
    never = Event("Luck", places=Place.CAPITALS, only=Present(TACTICAL_BOMBER))
    compilation = compiled(
        Event("Tax", Gain(1)), never, When(never, Gain(2)), Only(never, HeldBy("own"))
    )
    assert list(statuses(compilation).values()) == ["triggers", *["not-applicable"] * 3]


def test_an_action_with_nothing_to_aim_at_is_not_offered():
    action = Action("Hit {place}", Gain(1), by=INFANTRY, places="Germany")
    compilation = compiled(Event("Tax", Gain(1)), action, Aim(action, TACTICAL_BOMBER))
    assert list(statuses(compilation).values()) == ["triggers", *["not-applicable"] * 2]
    assert not compilation.game.attachments_of("UserActionAttachment")


def looping():
    cue = Cue("again")
    return Event("Loop", cue), When(cue, cue)


@pytest.mark.parametrize(
    ("effects", "words"),
    [
        (lambda: [Action("Dig in", by=INFANTRY)], "needs {place} in its text"),
        (lambda: [Action("Go to {place}", reach="overland")], "needs by="),
        (lambda: [Action("Roll", at=Moment.CAPTURE)], "cannot be offered"),
        (lambda: [Action("Roll for {pwer}")], "Did you mean 'power'"),
        (lambda: [Action("Roll", Tell("In {place}."))], "cannot fill in {place}"),
        (lambda: [Action("Roll", Remove(INFANTRY))], "needs a place"),
        (lambda: [Action("Hit {place}", DestroyTarget(), by=INFANTRY)], "has no target"),
        (lambda: [Aim(Action("Hit {place}", by=INFANTRY))], "no clause sets up"),
        (lambda: [When(Cue("unheard"), Gain(1))], "no clause sets up"),
        (lambda: [Event("Loot", at=Moment.CAPTURE)], "needs places="),
        (lambda: [Event("Flood", Put(INFANTRY), places=Place.SEA)], "where it cannot be"),
        (lambda: [Event("Lull", places="Germany", only=Unattacked())], "once all have moved"),
        (lambda: [Event("Luck", Gain(1), places="Germny")], "Did you mean 'Germany'"),
        (lambda: [Recover(Token("mine", "A mine."), INFANTRY)], "no clause puts"),
        (lambda: [Reminder("In {place}.", places="Germany")], "cannot name one"),
        (lambda: [Event("Luck", DiceTable("Big", {"1-121": "No."}, sides=121))], "at most 120"),
        (looping, "would never end"),
    ],
)
def test_a_mistake_is_named_with_its_line(effects, words):
    with pytest.raises(HouseRulesError) as caught:
        compiled(*effects())
    assert words in str(caught.value)
    assert caught.value.path == __file__
