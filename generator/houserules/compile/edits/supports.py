"""Changes to the supports that the base game's units give."""

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.parts import NewAttachment
from houserules.compile.resolve.names import describe
from houserules.game import Attachment
from houserules.rules import edits


def change_support(effect: edits.ChangeSupport, draft: Draft) -> None:
    add = draft.names.units(effect.add) if effect.add else []
    drop = draft.names.units(effect.drop) if effect.drop else []
    for support in _supports(effect, draft):
        values = {"bonus": effect.bonus, "number": effect.number}
        draft.edit.set_options(support.key, **{n: v for n, v in values.items() if v is not None})
        _give_to(support, [*support.names("unitType"), *add], drop, draft)
    draft.account.native("support")


def remove_support(effect: edits.RemoveSupport, draft: Draft) -> None:
    takers = draft.names.units(effect.to) if effect.to else None
    for support in _supports(effect, draft):
        listed = support.names("unitType")
        _give_to(support, listed, takers or listed, draft)
    draft.account.native("support")


def _give_to(support: Attachment, units: list[str], but: list[str], draft: Draft) -> None:
    if takers := [unit for unit in dict.fromkeys(units) if unit not in but]:
        draft.edit.overwrite(support.key, unitType=":".join(takers))
        return
    for trigger in draft.game.attachments_of("TriggerAttachment"):
        named = trigger.names("support")
        if (kept := [name for name in named if name.removeprefix("-") != support.name]) != named:
            draft.edit.overwrite(trigger.key, support=kept)
    draft.edit.remove_attachment(support.key)


def _supports(effect: edits.ChangeSupport | edits.RemoveSupport, draft: Draft) -> list[Attachment]:
    givers = draft.names.units(effect.units)
    takers = {*draft.names.units(effect.to)} if effect.to else {*draft.game.units}
    supported = [unit for unit in draft.game.units if _has(unit, "artillerySupportable", draft)]
    for giver in givers:
        if _has(giver, "artillery", draft) and takers & {*supported}:
            with draft.edit.for_good():
                _spell_out(giver, supported, draft)
    found = [
        support
        for support in draft.game.attachments_of("UnitSupportAttachment")
        if support.target in givers and takers & {*support.names("unitType")}
    ]
    if not found:
        to = f" to {describe(effect.to)}" if effect.to else ""
        raise Missing(f"In this game {describe(effect.units)} gives no support{to}.")
    return found


def _has(unit: str, option: str, draft: Draft) -> bool:
    options = draft.game.unit(unit)
    return options is not None and options.flag(option)


def _spell_out(giver: str, supported: list[str], draft: Draft) -> None:
    """Writes the support that the engine makes for the option `artillery`, in its place."""
    part = NewAttachment("UnitSupportAttachment", giver, f"supportAttachment_{giver}").add(
        unitType=":".join(supported),
        faction="allied",
        side="offence",
        dice="strength",
        bonus=1,
        number=draft.unit(giver).number("unitSupportCount"),
        # The same type as any other artillery's, so that a unit has only one of them.
        bonusType="ArtyOld",
        impArtTech=True,
        players=":".join(draft.game.players),
    )
    draft.edit.overwrite(draft.unit(giver).key, artillery=None, unitSupportCount=None)
    draft.edit.write([part])
    draft.account.attachments.append(part.key)
