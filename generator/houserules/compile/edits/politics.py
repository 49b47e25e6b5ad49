"""New political actions, and changes to the base game's own."""

from collections.abc import Sequence

from houserules import rules
from houserules.compile.conditional import SwitchedPolitics
from houserules.compile.draft import Draft, Gate, Missing
from houserules.compile.draft.parts import Listed, NewAttachment
from houserules.compile.edits import base_rules, lookup, turns
from houserules.compile.edits.powers import relationship_type
from houserules.compile.resolve.names import Here
from houserules.game import MONEY, Attachment, AttachmentKey, StepKind
from houserules.rules import edits
from houserules.rules.clause import Effect
from houserules.rules.core.parts import Condition, Consequences, every
from houserules.rules.declaration import on_behalf_of, several
from houserules.rules.edits.politics import TERMS, relationship_changes
from houserules.wording import counted, listed, spoken

_KIND = "PoliticalActionAttachment"
_TEXTS = "politicstext.properties"
_POLITICS = "Use Politics"

_Change = tuple[str, str, rules.ChangeRelationship]


def political_action(effect: edits.PoliticalAction, draft: Draft) -> None:
    moving = {step.player for step in draft.game.steps if step.kind is StepKind.COMBAT_MOVE}
    powers = [power for power in draft.names.powers(effect.powers) if power in moving]
    if not powers:
        raise Missing("None of these powers has a turn of its own in this game.")
    if effect.cost and MONEY not in draft.base.resources:
        raise Missing("This game has no IPCs to pay.")
    changes = {power: _changes(effect, effect.then, power, draft) for power in powers}
    accepting = draft.names.powers(effect.accepted_by) if effect.accepted_by else []
    chance = base_rules.chance_of(effect, effect.chance, draft)
    _use_politics(effect, powers, draft)
    for power in powers:
        name = draft.free.take("politicalActionAttachment", effect.button)
        key = draft.attach(
            _KIND,
            name,
            power,
            relationshipChange=[_entry(change, draft) for change in changes[power]],
            text=name,
            costPU=effect.cost or None,
            chance=chance,
            actionAccept=Listed(each for each in accepting if each != power),
        )
        is_news = on_behalf_of(effect.origin, _would_change, changes[power])
        _gate(key, [*several(effect.only), is_news], draft, is_new=True)
        for part, text in _texts(effect, spoken(power)).items():
            draft.text(_TEXTS, f"{name}.{part}", text)
    draft.account.native("political-action")
    draft.account.instructions.append(_instruction(effect, accepting))


def change_political_action(effect: edits.ChangePoliticalAction, draft: Draft) -> None:
    found = _found(effect, draft)
    _set_terms(effect, found, draft)
    if effect.only is not None:
        for action in found:
            _gate(action.key, several(effect.only), draft)
    draft.account.native("political-action")


def remove_political_action(effect: edits.RemovePoliticalAction, draft: Draft) -> None:
    powers = draft.names.powers(effect.powers)
    base_rules.remove(lookup.political_actions(effect, draft, powers, effect.about), draft)
    draft.account.native("political-action")


def switched(switch: SwitchedPolitics, draft: Draft) -> None:
    """An action on other terms is a second one, and just one of the two is offered at a time."""
    effect, on = switch.effect, on_behalf_of(switch.origin, every, switch.conditions)
    off = on_behalf_of(switch.origin, lambda: ~on)
    found, allowed = _found(effect, draft), off
    if isinstance(effect, edits.ChangePoliticalAction):
        only = () if effect.only is None else several(effect.only)
        if any(getattr(effect, term) is not None for term in TERMS):
            twins = [_twin(action, draft) for action in found]
            _set_terms(effect, twins, draft)
            for twin in twins:
                _gate(twin.key, [on, *only], draft, is_new=True)
        else:
            allowed = on_behalf_of(switch.origin, lambda: off | every(only))
    for action in found:
        _gate(action.key, [allowed], draft)
    draft.account.native("political-action")


def _found(
    effect: edits.ChangePoliticalAction | edits.RemovePoliticalAction, draft: Draft
) -> list[Attachment]:
    found = lookup.political_actions(effect, draft, draft.names.powers(effect.powers), effect.about)
    base_rules.require_on(_POLITICS, "politics", draft)
    return found


def _set_terms(effect: edits.ChangePoliticalAction, found: list[Attachment], draft: Draft) -> None:
    accepting = draft.names.powers(effect.accepted_by) if effect.accepted_by else []
    chance = base_rules.chance_of(effect, effect.chance, draft)
    texts = {"BUTTON": effect.label, "DESCRIPTION": effect.description}
    users = [each.text("text") for each in draft.game.attachments_of(_KIND)]
    for action in found:
        if effect.cost is not None:
            others = [v for v in action.values("costResources") if not v.endswith(f":{MONEY}")]
            draft.edit.set_options(action.key, costResources=others, costPU=effect.cost)
        if chance:
            draft.edit.set_options(action.key, chance=chance)
        if effect.accepted_by is not None:
            draft.edit.set_options(action.key, actionAccept=":".join(accepting) or None)
        if effect.then is not None:
            _add_changes(action, _changes(effect, effect.then, action.target, draft), draft)
        key = action.text("text")
        if any(texts.values()) and users.count(key) > sum(a.text("text") == key for a in found):
            # Other actions share these texts, and keep them as they are.
            draft.edit.map_edits.copies[_TEXTS, f"{key}_{draft.account.clause.id}."] = f"{key}."
            draft.edit.set_options(action.key, text=(key := f"{key}_{draft.account.clause.id}"))
        for part, text in texts.items():
            if text is not None:
                draft.edit.map_edits.texts.append((_TEXTS, f"{key}.{part}", text))


def _add_changes(action: Attachment, changes: Sequence[_Change], draft: Draft) -> None:
    entries = {frozenset(v.split(":")[:2]): v for v in action.values("relationshipChange")}
    for change in changes:
        pair, what = change[:2], f"'{lookup.title(action)}' of {action.target}"
        draft.edit.claim(f"what {what} makes of {listed(sorted(pair))}", change[2].relationship)
        entries[frozenset(pair)] = _entry(change, draft)
    draft.edit.overwrite(action.key, relationshipChange=list(entries.values()))


def _changes(effect: Effect, then: Consequences, power: str, draft: Draft) -> list[_Change]:
    found: dict[frozenset[str], _Change] = {}
    for change in relationship_changes(effect, then):
        with draft.booked_to(draft.account, change.origin):
            ones = draft.names.powers_if_any(change.powers, Here(power))
            others = draft.names.powers_if_any(change.others, Here(power))
        found |= {frozenset((a, b)): (a, b, change) for a in ones for b in others if a != b}
    if not found:
        raise effect.error(f"changes no relationship for {power}", "It takes two different powers.")
    return list(found.values())


def _entry(change: _Change, draft: Draft) -> str:
    first, second, asker = change
    return f"{first}:{second}:{relationship_type(asker, asker.relationship, draft)}"


def _would_change(changes: Sequence[_Change]) -> Condition:
    return ~every([rules.Related(a, b, change.relationship) for a, b, change in changes])


def _twin(action: Attachment, draft: Draft) -> Attachment:
    name = draft.free.take(action.name, draft.account.clause.id)
    twin = draft.edit.attachment(draft.attach(_KIND, name, action.target, **action.settings))
    assert twin is not None
    return twin


def _gate(
    key: AttachmentKey, conditions: Sequence[Condition], draft: Draft, *, is_new: bool = False
) -> None:
    """The action waits for one more condition, whose test is written with the rest of the wiring.

    Until then, and if the game cannot tell it, the condition leaves the base as it was.
    """
    action = draft.edit.attachment(key)
    assert action is not None
    own, label = action.names("conditions"), f"{key.target} {draft.account.clause.id}"
    if action.flag("invert") or action.text("conditionType").upper() not in ("", "AND"):
        logic = {name: action.text(name) or None for name in ("conditionType", "invert")}
        whole = draft.free.take("conditionAttachment", f"{label} as before")
        draft.attach("RulesAttachment", whole, key.target, conditions=Listed(own), **logic)
        draft.edit.overwrite(key, **dict.fromkeys(logic))
        own = [whole]
    name = draft.free.take("conditionAttachment", f"{label} allows")
    draft.edit.write([NewAttachment("RulesAttachment", key.target, name).add(switch=not is_new)])
    draft.edit.overwrite(key, conditions=Listed([*own, name]))
    draft.gates.append(Gate(draft.account, name, key.target, tuple(conditions)))


def _use_politics(effect: Effect, powers: Sequence[str], draft: Draft) -> None:
    if not draft.game.is_on(_POLITICS):
        if dormant := draft.game.attachments_of(_KIND):
            base_rules.remove(dormant, draft)
            draft.account.remarks.append("The game's own politics, which were off, stay off.")
        draft.edit.set_property(_POLITICS, True)
    having = {step.player for step in draft.game.steps if step.kind is StepKind.POLITICS}
    if lacking := [power for power in powers if power not in having]:
        phase = on_behalf_of(
            effect.origin, lambda: edits.AddPhase("politics", before="combat move", powers=lacking)
        )
        turns.add_phase(phase, draft)


def _texts(effect: edits.PoliticalAction, power: str) -> dict[str, str]:
    done, failed = f"{power}: {effect.button}", f"It came to nothing. {power}: {effect.button}"
    return {
        "BUTTON": effect.button,
        "DESCRIPTION": effect.description or effect.button,
        "NOTIFICATION_SUCCESS": done,
        "OTHER_NOTIFICATION_SUCCESS": done,
        "NOTIFICATION_FAILURE": failed,
        "OTHER_NOTIFICATION_FAILURE": failed,
        "ACCEPT_QUESTION": f"Do you accept? {done}",
    }


def _instruction(effect: edits.PoliticalAction, accepting: Sequence[str]) -> str:
    words = [f'In the politics phase, click "{effect.button}".']
    if effect.cost:
        words.append(f"It costs {counted(effect.cost, 'IPC')}, whatever comes of it.")
    if effect.chance:
        words.append(f"It succeeds on a roll of {effect.chance} or less.")
    if accepting:
        words.append(f"{listed(map(spoken, accepting))} must agree.")
    return " ".join(words)
