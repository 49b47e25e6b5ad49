"""The trigger that makes each kind of change."""

from houserules.compile.draft.editor import PORTABLE
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import Items, Name, Names, by, mapped
from houserules.compile.lower.attachments import Notice, OptionLine, Trigger
from houserules.game import MONEY, vocabulary

_REACHED_BY = {
    "UnitAttachment": ("unitType", "unit"),
    "UnitSupportAttachment": ("unitType", "unit"),
    "TerritoryAttachment": ("territories", "territory"),
    "CanalAttachment": ("territories", "territory"),
    "TerritoryEffectAttachment": ("territoryEffects", "territoryEffect"),
    "RelationshipTypeAttachment": ("relationshipTypes", "relationshipType"),
}
"""The option of a trigger that lists whose attachments it changes, and how its others begin."""


def trigger_for(change: ir.Change) -> Trigger:
    match change:
        case ir.Pay():
            label, resource = "Income", change.resource or MONEY
            if isinstance(change.amount, int):
                label = f"{'Lose' if change.amount < 0 else 'Gain'} {abs(change.amount)} "
                label += "IPCs" if resource == MONEY else resource
            money = (
                OptionLine("resource", (resource,)),
                OptionLine("resourceCount", (change.amount,)),
            )
            return _for(change.powers, label, *money)
        case ir.Put():
            placement = OptionLine("placement", (change.place, change.units), change.count)
            return _for(change.powers, f"Put {_kind(change.units)}", placement)
        case ir.Remove():
            removal = OptionLine("removeUnits", (change.place, change.units), change.count)
            return _for(change.powers, f"Take {_kind(change.units)}", removal)
        case ir.Give():
            purchase = OptionLine("purchase", (change.unit,), change.count)
            return _for(change.powers, f"Receive {_kind((change.unit,))}", purchase)
        case ir.Notify():
            notice = Notice(change.label, change.text)
            return _for(change.powers, change.label, OptionLine("notification", (notice,)))
        case ir.Win():
            notice = Notice("Victory", change.text)
            return _for(change.powers, "Victory", OptionLine("victory", (notice,)))
        case ir.GrantTechnology():
            granted = OptionLine("tech", (change.technology,))
            return _for(change.powers, f"Learn {change.technology}", granted)
        case ir.Transfer():
            fields = change.place, change.old, change.new, change.captured
            return Trigger("New owner", (OptionLine("changeOwnership", fields),))
        case ir.Relate():
            relation = change.first, change.second, "any", change.relationship
            return Trigger(change.relationship, (OptionLine("relationshipChange", relation),))
        case ir.SetOnSale():
            rule = change.rule if change.on_sale else f"-{change.rule}"
            offers = tuple(OptionLine("productionRule", (name, rule)) for name in change.frontiers)
            return Trigger(f"{change.rule} {'on' if change.on_sale else 'off'} sale", offers)
        case ir.SetUnitOption():
            lines = _assigned("unitProperty", "UnitAttachment", change.option, change.settings)
            return Trigger(
                f"Set {change.option}", (OptionLine("unitType", (change.units,)), *lines)
            )
        case ir.SetTerritoryOption():
            kind = "TerritoryAttachment"
            lines = _assigned("territoryProperty", kind, change.option, change.settings)
            return Trigger(
                f"Set {change.option}", (OptionLine("territories", (change.place,)), *lines)
            )
        case ir.SetOptions():
            return _set_options(change)
        case ir.SetResearch():
            entry = change.technology if change.on else f"-{change.technology}"
            label = f"{change.technology} {'on' if change.on else 'off'} the chart"
            return _for((change.power,), label, OptionLine("availableTech", (change.chart, entry)))
        case ir.SetSupport():
            names = tuple(name if change.on else f"-{name}" for name in change.supports)
            label = f"{change.supports[0].partition('_')[2]} {'on' if change.on else 'off'}"
            return _for(change.powers, label, OptionLine("support", names))
        case ir.Together():
            options: Items[OptionLine] = mapped(
                change.changes, lambda one: trigger_for(one).options
            )
            return Trigger(change.label, tuple(dict.fromkeys(options)))
    raise TypeError(change)


def _set_options(change: ir.SetOptions) -> Trigger:
    targets, stem = _REACHED_BY.get(change.kind, ("players", "player"))
    lines = [
        line
        for option, settings in change.options
        for line in _assigned(
            f"{stem}Property", change.kind, PORTABLE.get(option, option), settings
        )
    ]
    which = OptionLine(f"{stem}AttachmentName", (change.kind,), change.attachment)
    return Trigger(
        f"Set {change.options[0][0]}", (OptionLine(targets, (change.targets,)), which, *lines)
    )


def _for(powers: Names, label: str, *options: OptionLine) -> Trigger:
    return Trigger(label, (OptionLine("players", (powers,)), *options))


def _kind(units: Names) -> str:
    only = units[0] if isinstance(units, tuple) and len(units) == 1 else None
    return only if isinstance(only, str) else "units"


def _assigned(line: str, kind: str, option: str, settings: tuple[Name, ...]) -> list[OptionLine]:
    """A plain value would add to an option that accumulates, so that one is first reset."""
    first, *rest = settings or ("",)
    if not settings or vocabulary.options()[kind][option].repeat != "replaces":
        first = by(_after_reset, first)
    return [OptionLine(line, (option,), setting) for setting in (first, *rest)]


def _after_reset(value: str) -> str:
    return f"-reset-{value}"
