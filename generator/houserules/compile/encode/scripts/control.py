"""Consequences become statements: here those that hold others."""

from collections.abc import Callable, Sequence
from functools import partial

from houserules import rules
from houserules.compile.encode import notes
from houserules.compile.encode.scripts import choices, lasting
from houserules.compile.encode.scripts.changes import change_of, tell
from houserules.compile.encode.scripts.conditions import has_units, test_of
from houserules.compile.encode.scripts.context import RULES_OWN, Context, without_blanks
from houserules.compile.encode.scripts.wars import meant
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import PLACE, POWER, By, Each, Var, let, nodes_in
from houserules.compile.ir.statements import Body
from houserules.compile.ir.tests import TRUE, Credited, Force, IsSet, Test, all_of
from houserules.compile.missing import Missing
from houserules.compile.resolve import moments
from houserules.rules import Moment
from houserules.rules.clause import flattened
from houserules.rules.core.flags import SetFlag
from houserules.rules.core.parts import Consequence, Consequences, Whose
from houserules.rules.declaration import Declaration
from houserules.rules.pieces import Units

Rest = Callable[[Context], Body]
"""What comes next. After a choice it runs with the pick."""


def body_of(consequences: Consequences, context: Context, rest: Rest = lambda _: ()) -> Body:
    return _sequence(listed(consequences, context), context, rest)


def listed(consequences: Consequences, context: Context) -> list[Consequence]:
    found = list(flattened(consequences))
    for each in found:
        if not isinstance(each, Consequence):
            origin = context.draft.account.clause.origin
            raise origin.error(f"{each!r} is not a consequence, such as Gain(2)")
    return [each for each in found if isinstance(each, Consequence)]


def following(cause: Declaration, context: Context) -> Body:
    """What `When` effects say follows from a cause."""
    body: list[ir.Statement] = []
    for account, when in context.script.additions(rules.When, cause):
        with context.script.adding(account, when, "consequence"):
            body.append(
                ir.Block(context.script.label, body_of(when.then, context), account.clause.id)
            )
    return tuple(body)


def repeated(
    count: int, per: Units | None, whose: Whose, asker: Declaration, context: Context
) -> Callable[[Body], Body]:
    """It counts down, so that no pass can cancel a later one by taking a unit."""
    number = Var("number")
    enough: Test = all_of([])
    if per is not None:
        force = Force(context.units(per, asker), By((number,), int))
        enough = has_units(context, whose, (context.need("place", asker),), (force,), asker)
    passes = tuple(map(str, range(count, 0, -1)))
    return lambda body: (Each(number, passes, ir.branch(enough, body)),)


def further_test(cause: Declaration, context: Context) -> Test:
    """What `Only` effects ask of a choice."""
    found = []
    for account, only in context.script.additions(rules.Only, cause):
        with context.script.adding(account, only, "condition"):
            found.append(Credited(account.clause.id, test_of(only.conditions, context)))
    return all_of(found)


def choice(choose: rules.Choose, context: Context, rest: Rest, price: choices.Price) -> Body:
    if not context.in_click:
        raise choose.error(
            "needs a player who has just clicked",
            "Use it in an Action, and not inside ForEach, Times or Later.",
        )

    def test(picked: Context) -> Test:
        return all_of([test_of(choose.only, picked), further_test(choose, picked)])

    def body(first: Consequences, picked: Context) -> Body:
        return body_of([first, choose.then], picked, lambda c: (*following(choose, c), *rest(c)))

    return choices.offer(choose, context, test, body, price)


def report_stale_flags(body: Body, context: Context) -> None:
    """One switch cannot be both changed and tested afresh by each pass of a loop."""
    for loop in nodes_in(body):
        if isinstance(loop, Each) and _repeats(loop):
            inside = list(nodes_in(loop.body))
            read = {n.flag for n in inside if isinstance(n, IsSet) and n.flag.identity == RULES_OWN}
            changed = (node.flag for node in inside if isinstance(node, ir.SetFlag))
            bound = {loop.var} | {
                node.var for node in inside if isinstance(node, Each) and node.among == (loop.var,)
            }
            for flag in changed:
                if flag in read and bound.isdisjoint(flag.keys):
                    context.script.differs(
                        "flag-read-once",
                        "Where this happens several times at one moment, each time sees "
                        f'"{flag.label}" as it was before the first.',
                    )


def _repeats(loop: Each[object]) -> bool:
    """A loop over buttons does not: a click takes one of them."""
    first: object = loop
    while isinstance(first, Each) and first.body:
        first = first.body[0]
    once = loop.single or (isinstance(loop.among, tuple) and len(loop.among) < 2)
    return not once and not isinstance(first, ir.Button)


def _sequence(consequences: Sequence[Consequence], context: Context, rest: Rest) -> Body:
    body: Body = ()
    for position, each in enumerate(consequences, 1):
        for note in each._notes:
            context.script.defer(partial(notes.book, note, context.draft))
        with context.draft.booked_to(context.draft.account, each.origin):
            if isinstance(each, rules.Choose):
                later = partial(_sequence, consequences[position:], rest=rest)
                return (*body, *choice(each, context, later, choices.Price()))
            body += _statement(each, context)
    return (*body, *rest(context))


def _statement(consequence: Consequence, context: Context) -> Body:
    match consequence:
        case rules.Cue():
            return _cue(consequence, context)
        case SetFlag():
            flag = context.flag(consequence.flag)
            context.script.written.add(flag)
            return context.keyed(flag, (ir.SetFlag(flag, consequence.on),), consequence)
        case rules.If():
            test = test_of(consequence.only, context)
            then = body_of(consequence.then, context)
            return ir.branch(test, then, body_of(consequence.otherwise, context))
        case rules.DiceTable():
            return _roll(consequence, context)
        case rules.Times():
            again = repeated(
                consequence.count, consequence.per, consequence.whose, consequence, context
            )
            return again(body_of(consequence.then, context._replace(in_click=False)))
        case rules.ForEach():
            return _for_each(consequence, context)
        case rules.Later():
            waiting = partial(body_of, consequence.then)
            return _later(consequence.at, consequence.turns, waiting, context)
        case rules.Apply():
            return lasting.start(consequence, context)
        case rules.Receive(next_turn=True):
            return _later(Moment.TURN_START, 1, partial(change_of, consequence), context)
    return change_of(consequence, context)


def _cue(cue: rules.Cue, context: Context) -> Body:
    unfolding = context.script.unfolding
    if cue in unfolding:
        raise cue.error("follows from itself, and so would never end")
    unfolding.append(cue)
    try:
        return following(cue, context)
    finally:
        unfolding.pop()


def _roll(table: rules.DiceTable, context: Context) -> Body:
    script, title, words = context.script, without_blanks(table.title), notes.in_words(table)
    rows = []
    for (faces, result), (shown, _) in zip(table.results(), words.rows, strict=True):
        text = f"{table.title}, a roll of {shown}: {result.text}"
        told = tell(table, text, "anyone", context, f"{title} row {shown} is told")
        rows.append(ir.DiceRow(faces, (*told, *body_of(result.then, context))))
    general = tuple(
        (shown, without_blanks(text.replace("{unit}", "target"))) for shown, text in words.rows
    )
    script.claim(lambda account: account.tables.append(words._replace(title=title, rows=general)))
    script.claim(lambda account: account.triggers("dice-table"))
    if len(rows) > 2:
        script.remark(
            "TripleA cannot read a table from one die. It asks up to a few yes-or-no questions, "
            "each with a die of up to 120 sides and together with exactly the table's odds, and "
            "then names the row."
        )
    script.remark(
        "Success means only that the die is among the faces that the message names. "
        "Low Luck changes nothing here: these dice are always rolled."
    )
    return (ir.Roll(title, tuple(rows if table.best == "low" else rows[::-1])),)


def _for_each(loop: rules.ForEach, context: Context) -> Body:
    heads = []
    context = context._replace(in_click=False)
    is_meant: Test = TRUE
    if loop.powers is not None:
        var = Var("power")
        among, is_meant = meant(loop.powers, var, loop, context)
        context = context.ranging(var, context.union(among), power=var, moves=False, hosted=False)
        heads.append((var, among))
    if loop.places is not None:
        among = context.places(loop.places, loop)
        var = PLACE if context.place is None else Var("place", wide=True)
        context = context.ranging(var, context.union(among), place=var, hosted=False, spot=None)
        heads.append((var, among))
    if loop.units is not None:
        var, among = Var("unit"), context.units(loop.units, loop)
        context = context.ranging(var, context.union(among), target=var, victim=None, spot=None)
        heads.append((var, among))
    body = ir.branch(is_meant, body_of(loop.then, context))
    for var, among in reversed(heads):
        body = (Each(var, among, body),)
    return body


def _later(moment: Moment, turns: int, then: Rest, context: Context) -> Body:
    base, label = context.draft.base, context.script.label
    powers = context.union((context.power,))
    if not (able := tuple(p for p in moments.powers_with(base, moment) if p in powers)):
        raise Missing(f"Nothing happens {moment.value} for these powers.")
    body = then(context._replace(moment=moment, moves=True, hosted=False, in_click=False))
    # An action's step stands before its moment, or else after it.
    passed = context.moment is moment and not (
        context.in_click and moments.BESIDE[moment][0] == "before"
    )
    this_turn = (
        context.moves
        and not passed
        and all(moments.comes_first(base, context.moment, moment, power) for power in powers)
    )
    for left in range(turns, 0, -1):
        body = (ir.Later(f"{label} later", moment, able, body, this_turn and left == 1),)
    return let(POWER, context.power, body)
