"""Structures that turn into better ones, for a price or when war comes."""

from collections.abc import Iterator

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.names import describe
from houserules.compile.draft.wiring import after, before
from houserules.compile.effects import encodes, schedule
from houserules.compile.effects.facilities.damage import say_if_unchanged
from houserules.game import Attachment, StepKind
from houserules.rules.facilities import UpgradeAtWar, UpgradePrice
from houserules.rules.roles import AnyOf
from houserules.rules.units import SetPrice
from houserules.wording import listed, spoken


@encodes(UpgradePrice, Phase.SALES)
def upgrade_price(effect: UpgradePrice, draft: Draft) -> None:
    structures = draft.names.units(effect.structures)
    upgrades = [
        unit.target
        for unit in draft.base.attachments_of("UnitAttachment")
        if unit.counts("consumesUnits").keys() & structures
    ]
    if not upgrades:
        raise Missing(f"This game sells no upgrade for a {describe(effect.structures)}.")
    schedule(SetPrice(upgrades, effect.cost), draft)
    say_if_unchanged(draft)


@encodes(UpgradeAtWar, Phase.EVENTS)
def upgrade_at_war(effect: UpgradeAtWar, draft: Draft) -> None:
    power = draft.names.powers(AnyOf([effect.power]))[0]
    structures, better = draft.names.units(effect.structures), draft.names.units(effect.into)
    sites = {
        placed.territory: placed.unit
        for placed in draft.base.placements
        if placed.owner == power and placed.unit in structures
    }
    if not sites:
        raise Missing(f"The {spoken(power)} start with no {describe(effect.structures)}.")
    if not _starts_at_peace(power, draft):
        raise Missing(f"The {spoken(power)} start this game at war.")
    moments = list(dict.fromkeys(_moments_of_war(draft)))
    # One that is bought by using up another is the same structure under the name of its upgrade.
    new = min(better, key=lambda unit: bool(draft.unit(unit).values("consumesUnits")))
    for site, old in sites.items():
        if own := _games_own_upgrade(site, old, better, draft):
            lacking = [moment for moment in moments if moment not in own.values("when")]
            draft.edit.add_options(own.key, when=lacking)
        else:
            _write_upgrade(power, site, old, new, moments, draft)
    draft.account.triggers(
        "upgrade-at-war",
        f"TripleA makes the change in {listed(sites)} right after the step in which the "
        f"{spoken(power)} come to be at war, whoever declares it.",
    )


def _starts_at_peace(power: str, draft: Draft) -> bool:
    """A game that sets no relationships has everyone at war with the other side."""
    base = draft.base
    wars = {"default_war_relation"} | {
        relationship.target
        for relationship in base.attachments_of("RelationshipTypeAttachment")
        if relationship.text("archeType") == "war"
    }
    return bool(base.starting_relationships) and not any(
        base.starting_relationships.get(frozenset((power, other))) in wars
        for other in draft.names.movers
    )


def _moments_of_war(draft: Draft) -> Iterator[str]:
    """The first moment at which a trigger can see each possible change of relationship."""
    yield from after(draft.steps(StepKind.POLITICS) + draft.steps(StepKind.ACTIONS))
    changes = {
        moment
        for trigger in draft.base.attachments_of("TriggerAttachment")
        if trigger.values("relationshipChange")
        for moment in trigger.values("when")
    }
    steps = [step.name for step in draft.base.steps if step.kind is not StepKind.BID]
    for step, following in zip(steps, [*steps[1:], steps[0]], strict=True):
        if f"before:{step}" in changes:
            yield from after([step])
        if f"after:{step}" in changes:
            yield from before([following])


def _games_own_upgrade(site: str, old: str, better: list[str], draft: Draft) -> Attachment | None:
    """A trigger of the base that makes this very change once, on a condition of being at war."""
    at_war = {
        c.name for c in draft.base.attachments_of("RulesAttachment") if c.values("atWarPlayers")
    }
    for trigger in draft.base.attachments_of("TriggerAttachment"):
        removed, placed = set(trigger.names("removeUnits")), set(trigger.names("placement"))
        if (
            {site, old} <= removed
            and site in placed
            and not placed.isdisjoint(better)
            and not at_war.isdisjoint(trigger.names("conditions") + trigger.names("trigger"))
            and trigger.values("when")
            and draft.base.is_on("Use Triggers")
        ):
            return trigger
    return None


def _write_upgrade(
    power: str, site: str, old: str, new: str, moments: list[str], draft: Draft
) -> None:
    wiring = draft.wiring
    others = ":".join(other for other in draft.names.movers if other != power)
    at_war = wiring.condition(f"{power} are at war", power, atWarPlayers=(others, 1))
    standing = wiring.condition(
        f"{old} in {site}", power, directPresenceTerritories=(site, 1), unitPresence=(old, 1)
    )
    wiring.trigger(
        f"War upgrades {site}",
        power,
        when=moments,
        conditions=[at_war, standing],
        uses=1,
        removeUnits=f"{site}:{old}",
        placement=f"{site}:{new}",
    )
