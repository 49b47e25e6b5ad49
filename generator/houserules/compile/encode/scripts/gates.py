"""The conditions that political actions wait for."""

from houserules.compile.draft import Draft
from houserules.compile.encode.scripts.conditions import test_of
from houserules.compile.encode.scripts.context import Context
from houserules.compile.encode.scripts.script import Script, Tools
from houserules.compile.ir.program import Permit
from houserules.rules import Moment


def encode_gates(draft: Draft, tools: Tools) -> None:
    for account, name, power, conditions in draft.gates:
        with draft.attempt(account):
            script = Script(tools, account.clause.id)
            context = Context(
                script, Moment.BEFORE_COMBAT_MOVE, {}, power, moves=False, on_button=True
            )
            test = test_of(conditions, context)
            script.commit()
            draft.permits.append(Permit(account.clause.id, name, power, test))
