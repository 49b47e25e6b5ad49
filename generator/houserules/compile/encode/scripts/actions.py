"""Actions: a button for each power and place, in a step that all rules for that moment share."""

from functools import partial

from houserules import rules
from houserules.compile.draft import Draft
from houserules.compile.encode.scripts import control
from houserules.compile.encode.scripts.aiming import Aimed, aimed
from houserules.compile.encode.scripts.changes import require_money
from houserules.compile.encode.scripts.choices import Price
from houserules.compile.encode.scripts.conditions import has_units
from houserules.compile.encode.scripts.context import Context, filled, without_blanks
from houserules.compile.encode.scripts.entries import entry
from houserules.compile.encode.scripts.script import Script, Tools
from houserules.compile.encode.scripts.withdrawing import withdrawal
from houserules.compile.encode.turn.steps import StepPlan
from houserules.compile.ir import statements as ir
from houserules.compile.ir import tests
from houserules.compile.ir.nodes import (
    ORIGIN,
    PLACE,
    POWER,
    SPOT,
    By,
    Case,
    Each,
    Items,
    by,
    nodes_in,
)
from houserules.compile.ir.program import Menu, after, before
from houserules.compile.ir.statements import Button
from houserules.compile.ir.tests import Force, Has, Test, all_of, negated
from houserules.compile.missing import Missing
from houserules.compile.resolve import moments
from houserules.game import Attachment, Engine, StepKind
from houserules.rules import SHIPS, Moment, Place
from houserules.wording import counted, spoken


def action(effect: rules.Action, draft: Draft, tools: Tools) -> None:
    actors = [None] if effect.by is None else draft.names.units(effect.by)
    label, failures = without_blanks(effect.button), []
    buttons: Items[Button] = ()
    scripts: list[Script] = []
    for actor in actors:
        script = Script(tools, label)
        suffix = f" ({draft.spoken(actor)})" if actor and len(actors) > 1 else ""
        try:
            buttons += _buttons(effect, script, actor, suffix)
        except Missing as missing:
            failures.append(missing)
        else:
            scripts.append(script)
    if not scripts:
        raise failures[0]
    powers = dict.fromkeys(power for script in scripts for power, _ in script.cases)
    steps = _step(effect.at, list(powers), draft, tools)
    for script in scripts:
        script.commit()
    acting = tuple(filter(None, actors))
    wanted = Has((POWER,), tests.WHOLE_MAP, (Force(acting),)) if acting else tests.TRUE
    clause = draft.account.clause.id
    draft.menus.append(Menu(clause, label, steps, buttons, effect.per_turn, wanted))
    draft.account.triggers("action")
    _instruct(effect, draft, chooses=any(isinstance(n, ir.Choose) for n in nodes_in(buttons)))
    draft.ai_warnings.append(
        "Computer players never take the actions that these rules offer with a button. What "
        "others do to them, and what happens by itself, works as usual."
    )


def _buttons(effect: rules.Action, script: Script, actor: str | None, suffix: str) -> Items[Button]:
    context, cases = _cases(effect, script, actor)
    if effect.cost:
        require_money(context)
    text = context.text(effect.button + suffix, effect)
    found = entry(effect, context._replace(on_button=True), cases, tests.TRUE)
    if not found.cases:
        raise Missing(f'"{script.label}" can never happen in this game.')
    test = all_of([_able(effect, context, found.test), found.test])
    clicked = context.narrowed(found.cases)._replace(in_click=True)
    first_things = (ir.SpendTry(), *script.afterwards, *withdrawal(effect, clicked))
    price = Price(effect.cost, first_things, is_due=True)
    then = control.listed(effect.then, context)
    following = partial(control.following, effect)
    cost, ways = 0, aimed(effect, clicked, price)
    if not ways and then and isinstance(first := then[0], rules.Choose) and not first.again:
        rest = partial(control.body_of, then[1:], rest=following)
        ways = [Aimed(None, tests.TRUE, control.choice(first, clicked, rest, price))]
    if not (is_free := bool(ways)):
        body = (*price.then, *control.body_of(effect.then, clicked, following))
        cost, ways = price.cost, [Aimed(None, tests.TRUE, body)]
    words = by(_lines, context.text(effect.description, effect), *script.cautions)
    buttons: Items[Button] = ()
    for spots, aim, body in ways:
        control.report_stale_flags(body, clicked)
        button = Button(
            script.label, text, words, all_of([test, aim]), body, cost, attempts=effect.per_button
        )
        # Until the pick, the player can go back.
        button = button.replace(announced=not is_free)
        offshore = button.replace(text=by(_with_spot, text, SPOT))
        buttons += (button if spots is None else Each(SPOT, spots, (offshore,)),)
    variables = [var for var in (PLACE, ORIGIN) if var in found.cases[0]]
    return (Each(POWER, found.powers, found.loops(variables, buttons)),)


def _cases(effect: rules.Action, script: Script, actor: str | None) -> tuple[Context, list[Case]]:
    draft, tools = script.draft, script.tools
    able = moments.powers_with(draft.base, effect.at)
    powers = [power for power in draft.names.powers(effect.powers) if power in able]
    if actor:
        powers = [power for power in powers if power in tools.owners.of(actor)]
    context = Context(script, effect.at, {POWER: powers}, actor=actor)
    if effect.places is None and actor is None:
        return context, [{POWER: power} for power in powers]
    usual = Place.SEA if actor and draft.unit(actor).flag("isSea") else Place.LAND
    places = context.places(usual if effect.places is None else effect.places, effect)
    context = context.ranging(
        PLACE, context.union(places), place=PLACE, origin=PLACE if actor else None
    )
    among = By((places,), tuple)
    cases: list[Case] = [
        {POWER: power, PLACE: place}
        for power in powers
        for place in among.at({POWER: power})
        if actor is None or tools.sides.may_enter(power, place)
    ]
    if effect.reach == "here":
        return context, cases
    ground = draft.names.places(Place.LAND if effect.reach == "overland" else Place.SEA)
    origins = set(ground)
    return context.ranging(ORIGIN, ground, origin=ORIGIN), [
        {**case, ORIGIN: origin}
        for case in cases
        for origin in draft.base.neighbours[case[PLACE]]
        if origin in origins and tools.sides.may_enter(case[POWER], origin)
    ]


def _able(effect: rules.Action, context: Context, asked: Test) -> Test:
    """The unit is there, and if on a ship, in a sea zone without enemies."""
    if context.actor is None or context.origin is None:
        return tests.TRUE
    there = Has((POWER,), (context.origin,), (Force((context.actor,)),))
    implied = any(
        isinstance(part, Has)
        and part.replace(forces=tuple(Force(f.units) for f in part.forces)) == there
        for part in map(tests.uncredited, tests.conjuncts(asked))
    )
    needs: list[Test] = [] if implied else [there]
    if effect.reach == "ashore":
        ships = (Force(tuple(context.draft.names.units(SHIPS))),)
        needs.append(negated(has_units(context, "enemy", (context.origin,), ships, effect)))
    return all_of(needs)


def _step(
    moment: Moment, powers: list[str], draft: Draft, tools: Tools
) -> dict[str, tuple[str, ...]]:
    """Its purpose, by which a scenario finds it, is like `beforeBattle`."""
    side, beside = moments.BESIDE[moment]
    first, *words = moment.name.lower().split("_")
    plan = StepPlan(
        first + "".join(word.title() for word in words),
        f"Actions {side} {beside}",
        "A list opens with the actions that you can take now: click one, or click No Actions and "
        "then Done. With nothing to offer, it passes unseen.",
        StepKind.ACTIONS,
        beside,
        -50 if side == "before" else 50,
    )
    known = {step.name for step in draft.game.steps}
    steps = {power: tuple(names) for power, names in tools.turn.add(plan, powers).items()}
    # The engine offers the game's own actions in every action step, with their attempts back.
    for own in draft.base.attachments_of("UserActionAttachment"):
        if new := [step for step in steps.get(own.target, ()) if step not in known]:
            _hide(own, new, draft)
    return steps


def _hide(action: Attachment, steps: list[str], draft: Draft) -> None:
    def setting(option: str, value: str) -> list[ir.Change]:
        options = ((option, (value,)),)
        return [ir.SetOptions("UserActionAttachment", action.name, (action.target,), options)]

    if draft.target.engine is not Engine.V1_9:
        draft.on(before(steps), action.name, setting("attemptsLeftThisTurn", "0"), "at once")
        return
    # 1.9's triggers reach the attempts that are left only through those for each turn.
    usual = action.text("attemptsPerTurn") or "1"
    draft.on(before(steps), action.name, setting("attemptsPerTurn", "0"), "at once")
    draft.on(after(steps), action.name, setting("attemptsPerTurn", usual), "at once")


def _instruct(effect: rules.Action, draft: Draft, *, chooses: bool) -> None:
    opening, said = f"In the action step {effect.at.value}, ", draft.account.instructions
    words = f'click "{filled(effect.button)}"' + (" and then choose." if chooses else ".")
    if effect.cost:
        words += f" It costs {counted(effect.cost, 'IPC')}."
    if effect.per_turn is not None:
        times = "once" if effect.per_turn == 1 else f"{effect.per_turn} times"
        words += f" You may do so {times} a turn."
    if effect.reach == "ashore":
        words += " The unit must be aboard a ship, in a sea zone without enemy ships."
    if not said or not said[-1].startswith(opening):
        said.append(opening + words)
    elif words not in said[-1]:
        said[-1] += f" Or {words}"


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _with_spot(text: str, spot: str) -> str:
    return f"{text}, against a ship in {spoken(spot)}"
