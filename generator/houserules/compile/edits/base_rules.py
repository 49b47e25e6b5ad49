"""Changes to the base game's own objectives and triggers, and their texts."""

from collections import Counter

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.editor import referred_to
from houserules.compile.draft.parts import NewAttachment
from houserules.compile.edits import lookup
from houserules.compile.edits.lists import NameList
from houserules.game import Attachment, AttachmentKey
from houserules.model.map_edits import OBJECTIVES, Rewording
from houserules.rules import edits
from houserules.rules.clause import Effect
from houserules.wording import listed, spoken

_NOTIFICATIONS = "notifications.properties"
_TERRITORY_TESTS = (
    *("directOwnership", "alliedOwnership", "directPresence", "alliedPresence", "enemyPresence"),
    *("directExclusion", "alliedExclusion", "enemyExclusion", "enemySurfaceExclusion"),
)


def change_objective(effect: edits.ChangeObjective, draft: Draft) -> None:
    power = lookup.one_power(effect, effect.power, draft)
    (objective,) = lookup.objectives(effect, draft, [power], effect.about)
    add = draft.names.places(effect.add) if effect.add else []
    drop = draft.names.places(effect.drop) if effect.drop else []
    if objective.kind == "RulesAttachment":
        require_on("National Objectives", "objectives", draft)
    if changes_places := bool(add or drop or effect.at_least):
        _change_places(effect, objective, add, drop, draft)
    amounts = None if effect.bonus is None else _pay(objective, effect.bonus, draft)
    rewording = Rewording(amounts, draft.account.clause.text, sum_only=not changes_places)
    if effect._while:
        rewording = Rewording(None, draft.account.clause.text, sum_only=False)
    _reword(objective, effect.text or rewording, rewording, draft)
    draft.account.native("objective")


def _pay(rule: Attachment, amount: int, draft: Draft) -> tuple[int, int]:
    option = "objectiveValue" if rule.kind == "RulesAttachment" else "resourceCount"
    old = rule.number(option)
    draft.edit.set_options(rule.key, **{option: amount})
    return old, amount


def _reword(rule: Attachment, tab: str | Rewording, notice: str | Rewording, draft: Draft) -> None:
    draft.edit.map_edits.texts.append((OBJECTIVES, _line_of(rule), tab))
    if key := rule.text("notification"):
        draft.edit.map_edits.texts.append((_NOTIFICATIONS, key, notice))


def _line_of(rule: Attachment) -> str:
    return f"{rule.target};{rule.name}"


def _change_places(
    effect: edits.ChangeObjective,
    objective: Attachment,
    add: list[str],
    drop: list[str],
    draft: Draft,
) -> None:
    lists = [
        (path, option, NameList.of(path[-1].text(option)))
        for option in (f"{test}Territories" for test in _TERRITORY_TESTS)
        for path in lookup.paths(objective, lookup.conditions_of(draft.game))
        if path[-1].values(option)
    ]
    places = draft.base.territories
    lists = [each for each in lists if all(name in places for name in each[2].names)]
    if not lists:
        raise effect.error(f"finds no list of territories in '{lookup.title(objective)}'")
    about = {effect.about} if isinstance(effect.about, str) else {*effect.about}
    waters = {places[name].water for name in add}
    path, option, old = max(
        lists,
        key=lambda each: (
            {*drop} <= {*each[2].names},
            waters <= {places[name].water for name in each[2].names},
            not about.isdisjoint(each[2].names),
        ),
    )
    if strays := [name for name in drop if name not in old.names]:
        raise effect.error(f"cannot drop {listed(strays)}", f"It has {listed(old.names)}.")
    new = old.holding(name for name in (*old.names, *add) if name not in drop)
    if len(new.names) < (effect.at_least or 1):
        raise effect.error(f"asks for {effect.at_least or 1} of {len(new.names)} territories")
    if effect.at_least:
        new = new._replace(how_many=str(effect.at_least))
    draft.edit.overwrite(_unshared(path, draft), **{option: new.value})


def _unshared(path: list[Attachment], draft: Draft) -> AttachmentKey:
    """The last condition of a path. Where other rules test it too, the objective gets a copy."""
    uses = Counter(name for each in draft.game.attachments.values() for name in referred_to(each))
    key, is_shared = path[0].key, False
    for condition in path[1:]:
        above, key = draft.edit.attachment(key), condition.key
        assert above is not None
        if is_shared := is_shared or uses[condition.name] > 1:
            copy = NewAttachment(
                condition.kind, condition.target, f"{condition.name}_for_{path[0].name}"
            )
            draft.edit.write([copy.add(**condition.settings)])
            draft.edit.overwrite(key := copy.key, objectiveValue=None)
            draft.account.attachments.append(key)
            for option in ("conditions", "trigger"):
                names = [copy.name if n == condition.name else n for n in above.names(option)]
                draft.edit.overwrite(above.key, **{option: ":".join(names) or None})
    return key


def remove_objective(effect: edits.RemoveObjective, draft: Draft) -> None:
    found = lookup.objectives(effect, draft, draft.names.powers(effect.powers), effect.about)
    for objective in found:
        _drop_line(objective, effect, draft)
        if objective.kind == "RulesAttachment" and _is_tested(objective.name, draft):
            draft.edit.set_options(objective.key, objectiveValue=None)
            draft.account.remarks.append(
                f"The game's other rules that depend on '{lookup.title(objective)}' still do."
            )
        else:
            remove([objective], draft)
    draft.account.native("objective")


def _is_tested(condition: str, draft: Draft) -> bool:
    every = draft.game.attachments.values()
    return any(condition in each.names("conditions") + each.names("trigger") for each in every)


def change_trigger(effect: edits.ChangeTrigger, draft: Draft) -> None:
    powers = draft.names.powers(effect.powers)
    found = lookup.triggers(effect, draft, powers, effect.about, effect.every)
    require_on("Use Triggers", "triggers", draft)
    chance = chance_of(effect, effect.chance, draft)
    for trigger in found:
        if effect.gain is not None and not trigger.values("resource"):
            raise effect.error(
                f"cannot change what '{lookup.title(trigger)}' pays: it pays nothing"
            )
        options = {"uses": effect.times, "chance": chance}
        draft.edit.set_options(trigger.key, **{n: v for n, v in options.items() if v is not None})
        amounts = None if effect.gain is None else _pay(trigger, effect.gain, draft)
        is_plain = effect.times is None and chance is None
        rewording = Rewording(amounts, draft.account.clause.text, sum_only=is_plain)
        if effect._while:
            rewording = Rewording(None, draft.account.clause.text, sum_only=False)
        if amounts or not is_plain:
            _reword(trigger, rewording, rewording, draft)
        if effect.text is not None:
            draft.edit.set_options(trigger.key, notification=trigger.name)
            draft.text(_NOTIFICATIONS, trigger.name, effect.text)
    draft.account.native("base-trigger")


def remove_trigger(effect: edits.RemoveTrigger, draft: Draft) -> None:
    powers = draft.names.powers(effect.powers)
    found = lookup.triggers(effect, draft, powers, effect.about, effect.every)
    for trigger in found:
        _drop_line(trigger, effect, draft)
    remove(found, draft)
    draft.account.native("base-trigger")


def _drop_line(rule: Attachment, effect: Effect, draft: Draft) -> None:
    """A rule that is only sometimes gone keeps its line, with the clause's wording added."""
    kept = Rewording(None, draft.account.clause.text, sum_only=False) if effect._while else None
    draft.edit.map_edits.texts.append((OBJECTIVES, _line_of(rule), kept))


def remove(rules: list[Attachment], draft: Draft) -> None:
    """With the calls to them, and the changes that triggers make to them."""
    gone = {rule.name for rule in rules}
    game = draft.game
    others = game.attachments_of("TriggerAttachment") + game.attachments_of("UserActionAttachment")
    for other in others:
        if other.settings.keys().isdisjoint(("activateTrigger", "playerAttachmentName")):
            continue
        calls = other.values("activateTrigger")
        if (kept := [call for call in calls if call.partition(":")[0] not in gone]) != calls:
            draft.edit.overwrite(other.key, activateTrigger=kept)
        if other.text("playerAttachmentName").partition(":")[0] in gone:
            targets = other.names("players") or [other.target]
            if {*targets} <= {rule.target for rule in rules}:
                draft.edit.overwrite(other.key, playerAttachmentName=None, playerProperty=None)
    for rule in rules:
        draft.edit.remove_attachment(rule.key)


def chance_of(effect: Effect, face: int | None, draft: Draft) -> str | None:
    sides = draft.base.dice_sides
    if face is not None and face > sides:
        raise effect.error(f"needs a chance of at most {sides}, the highest face of a die")
    return None if face is None else f"{face}:{sides}"


def require_on(name: str, what: str, draft: Draft) -> None:
    if draft.game.is_on(name):
        return
    if not (name in draft.game.properties and draft.game.properties[name].editable):
        raise Missing(f"This game is played without its {what}.")
    draft.account.instructions.append(f"It holds when the game option {spoken(name)} is ticked.")
