"""Actions, events and objectives: rules that are told in conditions and consequences."""

from houserules import rules
from houserules.compile.draft import Draft
from houserules.compile.encode.cargo.holds import Cargo
from houserules.compile.encode.markers import Markers
from houserules.compile.encode.owners import Owners
from houserules.compile.encode.scripts.actions import action
from houserules.compile.encode.scripts.events import event
from houserules.compile.encode.scripts.gates import encode_gates
from houserules.compile.encode.scripts.objectives import objective
from houserules.compile.encode.scripts.script import Tools, causes
from houserules.compile.encode.turn.steps import Turn
from houserules.compile.missing import Missing
from houserules.errors import suggestion
from houserules.rules.declaration import parts_of


def encode_scripts(
    draft: Draft, turn: Turn, markers: Markers, cargo: Cargo, owners: Owners
) -> Tools:
    _require_tokens_put(draft)
    tools = Tools(draft, turn, markers, cargo, owners)
    draft.encode(rules.Action, action, tools)
    draft.encode(rules.Event, event, tools)
    draft.encode(rules.Objective, objective, tools)
    encode_gates(draft, tools)
    tools.damaging.finish()
    draft.encode(rules.Aim, _require_cause, tools)
    draft.encode(rules.Only, _require_cause, tools)
    draft.encode(rules.Repeat, _require_cause, tools)
    draft.encode(rules.When, _require_cause, tools)
    draft.encode(rules.Withdraw, _require_cause, tools)
    return tools


def _require_tokens_put(draft: Draft) -> None:
    parts = [part for account in draft.accounts for part in parts_of(account.effects)]
    put = [part.unit for part in parts if isinstance(part, rules.Put)]
    if not (draft.is_control or any(account.missing for account in draft.accounts)):
        for part in parts:
            if isinstance(part, rules.Token) and part not in put:
                raise part.error(f"'{part.name}' is asked for, but no clause puts it on the board")


def _require_cause(
    addition: rules.Aim | rules.Only | rules.Repeat | rules.When | rules.Withdraw,
    draft: Draft,
    tools: Tools,
) -> None:
    """An addition is encoded by the script that it adds to. This reports one that has none."""
    if not (wanted := causes(addition)):
        raise Missing("It is switched off by a parameter.")
    if id(addition) in tools.heeded:
        return
    cues = [cause for cause in wanted if isinstance(cause, rules.Cue)]
    homes = {draft.account.configured.name, *(cue.of for cue in cues if cue.of)}
    near = [account for account in draft.accounts if account.configured.name in homes]
    if absent := homes - {account.configured.name for account in near}:
        raise Missing(f"It adds to {min(absent)}, which cannot happen in this build.")
    if draft.is_control or any(account.missing for account in near):
        raise Missing("What it adds to cannot happen in this game.")
    named = [part for account in near for part in parts_of(account.effects)]
    if any(
        cue in parts_of(t.rows) for t in named if isinstance(t, rules.DiceTable) for cue in cues
    ):
        raise Missing("No face of the die leads to it.")
    others = dict.fromkeys(c.name for c in named if isinstance(c, rules.Cue) and c not in cues)
    hint = suggestion(cues[0].name, others) if cues else None
    raise addition.error("adds to something that no clause sets up", hint)
