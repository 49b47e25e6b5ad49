"""Which technologies there are, who has them, and what research costs."""

from collections.abc import Sequence

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.features import use_triggers
from houserules.compile.draft.parts import NewAttachment
from houserules.compile.resolve.technologies import option_of
from houserules.errors import suggestion
from houserules.game import Game, StepKind, vocabulary
from houserules.game.document import Element, children
from houserules.rules import edits
from houserules.rules.clause import Effect
from houserules.wording import listed, spoken

_LIST = "technology/technologies"
_STANDARD_CHARTS = {
    "WW2V2": {
        "Technology Advances": "jetPower superSub longRangeAir rocket destroyerBombard heavyBomber"
    },
    "WW2V3": {
        "Air and Naval Advances": "superSub jetPower shipyards aARadar longRangeAir heavyBomber",
        "Land and Production Advances": "improvedArtillerySupport rocket paratroopers "
        "increasedFactoryProduction warBonds mechanizedInfantry",
    },
    "": {
        "Technology Advances": "jetPower superSub longRangeAir rocket industrialTechnology "
        "heavyBomber"
    },
}
"""What the engine gives a game that lists no technologies, by the property that picks it."""


def require_known(effect: Effect, names: str | Sequence[str], game: Game) -> list[str]:
    keys = []
    for name in [names] if isinstance(names, str) else names:
        if (key := option_of(name, game)) is None:
            built_in = (spec.display_name for spec in vocabulary.technologies().values())
            raise effect.origin.error(
                f"there is no technology '{name}'",
                suggestion(name, dict.fromkeys([*game.advances, *built_in])),
            )
        keys.append(key)
    return keys


def introduce(key: str, draft: Draft) -> None:
    """The engine gives a technology its effect only if the game lists it."""
    if key not in draft.game.advances.values():
        _list_the_standard_ones(draft)
        draft.edit.add_element(_LIST, "techname", name=key)


def _list_the_standard_ones(draft: Draft) -> None:
    game = draft.game
    if game.document.find("technology") is not None:
        return
    edition = next(name for name in _STANDARD_CHARTS if not name or game.is_on(name))
    charts = {chart: keys.split() for chart, keys in _STANDARD_CHARTS[edition].items()}
    for keys in charts.values():
        for key in keys:
            draft.edit.add_element(_LIST, "techname", name=key)
    for player in game.players:
        draft.edit.add("technology", "research", player, charts)


def add_technology(effect: edits.AddTechnology, draft: Draft) -> None:
    key = option_of(effect.name, draft.game) or effect.name
    powers = _researchers(draft.names.powers(effect.powers), draft)
    _list_the_standard_ones(draft)
    introduce(key, draft)
    for power in powers:
        charts = _charts([power], draft)
        if any(option_of(e.get("name", ""), draft.game) == key for c in charts for e in _on(c)):
            continue
        word = (effect.chart or "").casefold()
        if fitting := [chart for chart in charts if word in chart.get("name", "").casefold()]:
            draft.edit.add_element(min(fitting, key=lambda c: len(_on(c))), "tech", name=key)
        elif charts:
            names = [chart.get("name", "") for chart in charts]
            raise effect.error(f"finds no chart '{effect.chart}'", f"There are {listed(names)}.")
        else:
            draft.edit.add("technology", "research", power, {effect.chart or "Research": [key]})
    draft.account.native("technology")


def remove_technology(effect: edits.RemoveTechnology, draft: Draft) -> None:
    for _, _, entry in on_charts(effect, draft):
        draft.edit.remove(entry)
    draft.account.native("technology")


def on_charts(effect: edits.RemoveTechnology, draft: Draft) -> list[tuple[str, str, Element]]:
    """Each power and chart that has one of the technologies, with its entry there."""
    powers = draft.names.powers(effect.powers)
    keys = require_known(effect, effect.technologies, draft.game)
    if not {*keys} & {*draft.game.advances.values()}:
        raise Missing(f"This game has no {listed(map(spoken, keys), 'or')}.")
    _list_the_standard_ones(draft)
    game = draft.game
    return [
        (power, chart.get("name", ""), entry)
        for power in powers
        for chart in _charts([power], draft)
        for entry in _on(chart)
        if option_of(entry.get("name", ""), game) in keys
    ]


def _charts(powers: Sequence[str], draft: Draft) -> list[Element]:
    lists = draft.edit.document.find_all("technology/playerTech")
    return [c for each in lists if each.get("player") in powers for c in children(each, "category")]


def _on(chart: Element) -> list[Element]:
    return list(children(chart, "tech"))


def starting_technology(effect: edits.StartingTechnology, draft: Draft) -> None:
    powers = draft.names.powers(effect.powers)
    for key in require_known(effect, effect.technologies, draft.game):
        if key not in vocabulary.technologies():
            grant(key, powers, draft)
            continue
        for power in powers:
            draft.edit.set_options(draft.edit.ensure("TechAttachment", power), **{key: True})


def grant(key: str, powers: list[str], draft: Draft) -> None:
    """Only a trigger can give one of the game's own technologies."""
    use_triggers(draft)
    for power in powers:
        draft.edit.ensure("TechAttachment", power)
        always = NewAttachment(
            "RulesAttachment", power, f"conditionAttachment_{power}_starts_with_{key}"
        )
        trigger = NewAttachment(
            "TriggerAttachment", power, f"triggerAttachment_{power}_starts_with_{key}"
        )
        if draft.edit.attachment(trigger.key) is None:
            first = f"after:{draft.game.steps[0].name}"
            trigger.add(conditions=always.name, tech=key, when=first, uses=1)
            draft.edit.write([always.add(switch=True), trigger])
            draft.account.attachments += [always.key, trigger.key]
    draft.account.triggers("starting-technology")


def research_price(effect: edits.ResearchPrice, draft: Draft) -> None:
    for power in _researchers(draft.names.powers(effect.powers), draft):
        draft.edit.set_options(draft.edit.ensure("TechAttachment", power), techCost=effect.cost)


def _researchers(powers: list[str], draft: Draft) -> list[str]:
    able = {step.player for step in draft.game.steps if step.kind is StepKind.TECHNOLOGY}
    if found := [power for power in powers if power in able]:
        return found
    raise Missing("No such power has a research phase in this game.")
