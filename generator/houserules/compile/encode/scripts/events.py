"""Events: statements that run at a moment."""

from houserules import rules
from houserules.compile.draft import Draft
from houserules.compile.encode.scripts import control
from houserules.compile.encode.scripts.conditions import was
from houserules.compile.encode.scripts.context import Context, without_blanks
from houserules.compile.encode.scripts.entries import EntryCases, entry
from houserules.compile.encode.scripts.script import Script, Tools
from houserules.compile.encode.scripts.wars import enemy_holds, fights_mover, mover_holds
from houserules.compile.ir import statements as ir
from houserules.compile.ir import tests
from houserules.compile.ir.nodes import PLACE, POWER, By, Case, Each, by, variables_of
from houserules.compile.ir.program import InTurn
from houserules.compile.ir.statements import Body
from houserules.compile.ir.tests import TRUE, Has, Test, all_of, known, negated
from houserules.compile.missing import Missing
from houserules.compile.resolve import moments
from houserules.rules import Moment

_WHOSE_TURN = {
    "own": "",
    "holder": ", in the turn of the enemy that holds the place",
    "both": ", in your turn and in that of the enemy that holds the place",
    "any": ", in every power's turn",
}
_FEW_PLACES = 8


def event(effect: rules.Event, draft: Draft, tools: Tools) -> None:
    script = Script(tools, without_blanks(effect.title))
    able = moments.powers_with(draft.base, effect.at)
    in_own_turn = effect.turn == "own" and effect.at not in moments.IN_NO_TURN
    powers = [power for power in draft.names.powers(effect.powers) if power in able]
    context = Context(script, effect.at, {POWER: powers}, moves=in_own_turn)
    cases: list[Case] = [{POWER: power} for power in powers]
    if effect.places is not None:
        places = context.places(effect.places, effect)
        context = context.ranging(PLACE, context.union(places), place=PLACE)
        among = By((places,), tuple)
        cases = [{**case, PLACE: place} for case in cases for place in among.at(case)]
    own = _own_turn(effect, context, cases) if effect.turn != "holder" else EntryCases([], TRUE)
    hosted = (
        _hosted(effect, context, cases)
        if effect.turn in ("holder", "both")
        else EntryCases([], TRUE)
    )
    if not (own.cases or hosted.cases):
        raise Missing(f'"{script.label}" can never happen in this game.')
    body = _body(effect, context.narrowed([*own.cases, *hosted.cases]))
    if in_own_turn:
        body, times = _looking(own, body), [InTurn(effect.at, power) for power in own.powers]
    else:
        body = _for_all_powers(effect, context, own, hosted, body)
        times = [InTurn(effect.at, power) for power in able]
    control.report_stale_flags(body, context)
    script.commit()
    if effect.at is Moment.GAME_START:
        at_game_start(script.label, body, tools)
    else:
        draft.on(times, script.label, body)
    when = effect.at.value + _WHOSE_TURN[effect.turn]
    if effect.enforces:
        draft.account.triggers("event", f"{script.label}: TripleA plays this by itself {when}.")
    else:
        draft.account.remarks.append(f"TripleA reminds you of it {when}.")


def at_game_start(label: str, body: Body, tools: Tools) -> None:
    begun = tests.Flag(f"{label} is done", (), next(tools.numbers))
    once = ir.branch(negated(tests.IsSet(begun)), [ir.SetFlag(begun, True), *body])
    tools.draft.on([InTurn(Moment.GAME_START, None)], label, once, "early")


def _own_turn(effect: rules.Event, context: Context, cases: list[Case]) -> EntryCases:
    captured: Test = TRUE
    if effect.at is Moment.CAPTURE:
        hostile = rules.Was(rules.HeldBy("enemy"), Moment.BEFORE_COMBAT_MOVE)
        can_be = tests.possible(by(context.sides.foe_can_hold, POWER, PLACE))
        fell = negated(enemy_holds(context, PLACE))
        captured = all_of([can_be, was(hostile, context, same_turn=True), fell])
    return entry(
        effect, context._replace(moves=context.moves or effect.turn == "both"), cases, captured
    )


def _hosted(effect: rules.Event, context: Context, cases: list[Case]) -> EntryCases:
    def has_host(power: str, place: str) -> bool:
        return context.sides.can_hold(context.sides.playing_foes(power), place)

    held = all_of([known(by(has_host, POWER, PLACE)), mover_holds(context, PLACE)])
    return entry(effect, context._replace(hosted=True), cases, held)


def _body(effect: rules.Event, context: Context) -> Body:
    script = context.script
    repeats = script.additions(rules.Repeat, effect)
    if len(repeats) > 1:
        raise repeats[1][1].error("is the second for this event")
    body = control.body_of(effect.then, context, lambda c: control.following(effect, c))
    for account, repeat in repeats:
        with script.adding(account, repeat, "repeat"):
            again = control.repeated(repeat.at_most, repeat.per, repeat.whose, repeat, context)
            body = again(body)
    return (*dict.fromkeys(script.afterwards), *body)


def _for_all_powers(
    effect: rules.Event, context: Context, own: EntryCases, hosted: EntryCases, body: Body
) -> Body:
    if effect.turn in ("own", "any"):
        once = [negated(tests.IsSet(flag)) for flag in context.script.once]
        asked = tuple(part for part in tests.conjuncts(own.test) if part not in once)
        done = tuple(statement for statement in body if statement not in context.script.afterwards)
        places = {tuple(c.get(PLACE) for c in own.cases if c[POWER] == p) for p in own.powers}
        # An event that never speaks of its own power happens once, not once for each.
        for_each = POWER in variables_of((asked, done)) or len(places) > 1
        return (Each(POWER, own.powers if for_each else own.powers[:1], _looking(own, body)),)
    shared = (ir.Block(context.script.label, body, reused=True),)
    turns = (own, tests.TurnOf(POWER)), (hosted, fights_mover(context, POWER))
    return tuple(
        Each(POWER, each.powers, _looking(each, shared, timely))
        for each, timely in turns
        if each.cases
    )


def _looking(entry: EntryCases, body: Body, timely: Test = TRUE) -> Body:
    """Tests each place. Of many, none is tested unless the units that it needs are on the map."""
    body = ir.branch(entry.test, body)
    if PLACE not in entry.cases[0]:
        return ir.branch(timely, body)
    needed = [
        part.replace(places=tests.WHOLE_MAP)
        for part in map(tests.uncredited, tests.conjuncts(entry.test))
        if isinstance(part, Has) and part.places == (PLACE,)
        if PLACE not in variables_of((part.powers, part.forces))
        if len(entry.cases) > _FEW_PLACES * len(entry.powers)
    ]
    return ir.branch(all_of([timely, *needed]), entry.loops([PLACE], body))
