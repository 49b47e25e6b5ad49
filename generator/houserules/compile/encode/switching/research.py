"""Technologies that are off the research charts while a switch is on."""

from collections import defaultdict

from houserules.compile.edits.technology import on_charts
from houserules.compile.encode.switching.switchboard import State, Switch, Switchboard
from houserules.compile.ir import statements as ir
from houserules.compile.ir.tests import any_of, negated
from houserules.game import StepKind
from houserules.rules import RemoveTechnology


def encode(board: Switchboard) -> None:
    draft = board.draft
    barred: dict[ir.SetResearch, list[Switch]] = defaultdict(list)
    for account, effect in board.varying(RemoveTechnology):
        with draft.attempt(account, effect.origin):
            switch = board.switch(account, effect)
            for power, chart, entry in on_charts(effect, draft):
                barred[ir.SetResearch(power, chart, entry.get("name", ""), False)].append(switch)
            board.report(switch, "switched-research")
    research = board.steps([StepKind.TECHNOLOGY])
    for off, switches in barred.items():
        test = any_of(switch.test for switch in switches)
        states = State(negated(test), (off.replace(on=True),)), State(test, (off,))
        with draft.booked_to(switches[0].account):
            # The engine stops if it is to take off what is not there.
            body = board.guarded(states, remember=True)
            board.keep(body, [step for step in research if step.player == off.power])
