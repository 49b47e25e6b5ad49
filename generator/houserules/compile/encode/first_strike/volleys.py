"""What all fire before the first round shares."""

from collections.abc import Sequence

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.parts import Listed
from houserules.game import Engine
from houserules.rules.pieces import Units
from houserules.rules.roles import LAND_UNITS
from houserules.rules.standing.first_strike import EarlyCasualties
from houserules.wording import spoken


class Volleys:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.shooters: dict[str, list[str]] = {}
        """For each unit that a rule gives such fire, the units that roll its dice."""
        self.by_hand: set[str] = set()
        """Those whose fire this engine leaves to the players."""

    def arm(self, source: str, shooters: Sequence[str]) -> None:
        """One shot each, before the first round, at land units. Its strength is still to be set."""
        draft = self._draft
        self.shooters[source] = list(shooters)
        for shooter in shooters:
            draft.edit.overwrite(
                draft.unit(shooter).key,
                isAAforCombatOnly=True,
                typeAA=spoken(source).capitalize(),
                maxAAattacks=1,
                maxRoundsAA=1,
                mayOverStackAA=True,
                damageableAA=True,
            )
        self.aim(source, LAND_UNITS)
        draft.account.remarks.append(
            "The battle window shows these shots as anti-aircraft fire. With Low Luck, or Low Luck "
            "for AntiAircraft, their strengths are added up rather than rolled one by one."
        )
        self._report_radar()

    def aim(self, source: str, wanted: Units) -> None:
        draft = self._draft
        targets = [
            name
            for name in draft.names.units_if_any(wanted)
            if not (draft.unit(name).flag("isInfrastructure") or draft.unit(name).flag("isSea"))
        ]
        if not targets:
            raise Missing("This game has no unit that these shots could hit.")
        for shooter in self.shooters[source]:
            draft.edit.overwrite(draft.unit(shooter).key, targetsAA=Listed(targets))

    def _report_radar(self) -> None:
        """Unless the game lists the units that radar helps, it helps all with such fire."""
        base = self._draft.base
        listed = {ability.target for ability in base.attachments_of("TechAbilityAttachment")}
        if "aARadar" in base.advances.values() and "aARadar" not in listed:
            self._draft.account.approximate(
                "radar", "In this game the radar technology adds 1 to these shots too."
            )


def has_own_fire(unit: str, draft: Draft) -> bool:
    """Whether the base gives it anti-aircraft fire. The engine has room for one kind."""
    options = draft.base.unit(unit)
    kinds = ("isAAforCombatOnly", "isAAforBombingThisUnitOnly", "isAAforFlyOverOnly")
    return options is not None and any(map(options.flag, kinds))


def early_casualties(effect: EarlyCasualties, draft: Draft, volleys: Volleys) -> None:
    sources, account = draft.names.units(effect.source), draft.account
    if volleys.by_hand.intersection(sources):
        account.note(
            "TripleA 1.9 leaves these shots to the players, and so their casualties too.",
            "Before the battle begins, turn on Edit Mode and take the casualties off with Remove "
            "Selected Units.",
            better_with="--engine 2.5",
            needs_engine=Engine.V2_5,
        )
        return
    firing = [source for source in sources if source in volleys.shooters]
    if not firing:
        raise Missing(f"No rule lets a {draft.spoken(*sources, joiner='or')} fire first.")
    account.native("early-casualties")
    if effect.among is None and effect.chosen_by == "owner":
        return
    for source in firing:
        volleys.aim(source, effect.among or LAND_UNITS)
    if effect.chosen_by == "firer":
        chooses = draft.game.is_on("Choose AA Casualties")
        account.approximate(
            "owner-chooses" if chooses else "dice-choose",
            f"{'The side that is hit picks' if chooses else 'TripleA picks'} the casualties, not "
            "the side that fires, and units that came overland can be among them.",
        )
    if any(draft.unit(u).flag("isSea") for u in draft.names.units_if_any(effect.among or ())):
        account.approximate("no-ships", "Ships are not in the battle, and cannot be hit.")
