"""A unit that moves in among enemies and acts there, before the battle that its move set up.

The engine keeps the unit on its lists of cargo even after a trigger has taken it off the board.
"""

from functools import partial

from houserules.compile.encode.scripts.context import Context
from houserules.compile.ir.nodes import Name, by
from houserules.compile.ir.statements import Place
from houserules.game import Engine
from houserules.rules import Infiltrated, Moment

_SURPRISE = "surprise"


def prepare(condition: Infiltrated, context: Context) -> None:
    draft, script = context.draft, context.script
    context.need("actor", condition)
    if context.moment is not Moment.BEFORE_BATTLE or not context.is_entry:
        raise condition.error(
            "can only stand in the only= of an action between the combat move and the battles",
            "Give the action at=Moment.BEFORE_BATTLE.",
        )
    unit, place = context.actor or "", context.need("place", condition)
    how = (
        f"In the combat move, move the {draft.spoken(unit)} into the enemy's territory, as if "
        "to attack it."
    )
    script.claim(lambda account: account.instructions.append(how))
    script.differs(
        "ordinary-combat-move",
        "A territory with no defenders is captured as the unit enters it, so it can only act "
        "where the enemy has a unit that fights.",
        "It acts before any sea battle, which therefore cannot stop it. The ship that brought it "
        "still fights that battle.",
    )
    _forbid_retreat(context, place)
    if planes := script.tools.cargo.planes_for(unit):
        _by_air(context, place, planes)


def _forbid_retreat(context: Context, place: Name) -> None:
    base = context.draft.base

    def caution(place: str) -> str:
        coastal = any(base.territories[name].water for name in base.neighbours[place])
        return "If a ship landed it, that ship must not retreat from a sea battle." * coastal

    context.script.cautions.append(by(caution, place))
    outcome = (
        "put the unit back aboard"
        if context.draft.target.engine is Engine.NEWEST
        else "stop with an error, as it tries to put the unit back aboard"
    )
    context.script.claim(
        lambda account: account.by_hand.append(
            f"Never retreat a ship from its sea battle once a unit that it landed has acted: "
            f"TripleA would {outcome}."
        )
    )


def _by_air(context: Context, place: Name, planes: list[str]) -> None:
    draft, script = context.draft, context.script
    engine = draft.target.engine
    if engine is Engine.V1_9:
        script.cautions.append("Do not click if it came by air: this TripleA would fail.")
        script.claim(
            lambda account: account.note(
                "TripleA 1.9 stops with an error in the battle step if the unit came by air.",
                "To bring one by air, fly the plane over the territory without it. Then choose "
                "Enable Edit Mode in the Game menu, remove the unit where it stood (Remove "
                "Selected Units) and put it in the territory (Add Units).",
                better_with="--engine 2.5",
            )
        )
        return
    units = draft.game.attachments_of("UnitAttachment")
    guns = [unit.target for unit in units if unit.flag("isAAforCombatOnly")]
    if guns and engine is Engine.V2_5:
        script.defer(partial(_silence, guns, context))
        marker = script.tools.markers.name(_SURPRISE)
        script.afterwards.append(Place((context.power,), place, (marker,)))
        script.differs(
            "guns-silenced",
            "The anti-aircraft guns there then fire at no aircraft in that turn's battle, however "
            "the unit came.",
        )
    elif guns:
        warning = (
            f"TripleA 2.5 stops with an error if guns hit a plane whose passenger has acted under "
            f"{draft.account.clause.id}. For 2.5, build with --engine 2.5."
        )
        script.defer(lambda: draft.messages.append(warning))
    fire = "do not fire at the plane" if engine is Engine.V2_5 else "fire only afterwards"
    helpless = [plane for plane in planes if draft.unit(plane).flag("isInfrastructure")]
    if len(helpless) < len(planes):
        script.differs(
            "plane-stays",
            f"When it is dropped from the air, the anti-aircraft guns in the territory {fire}. The "
            "plane is then in a battle, and can leave only after one round.",
        )
    if helpless:
        script.differs(
            "plane-is-lost",
            f"The {draft.spoken(*helpless, joiner='or')} that drops it is left alone among "
            "the enemy, and is lost before any gun fires.",
        )


def _silence(guns: list[str], context: Context) -> None:
    """2.5 crashes when guns shoot down a plane whose passenger is gone."""
    draft, markers = context.draft, context.script.tools.markers
    # As an aircraft it neither takes the territory nor keeps the plane from leaving.
    marker = markers.add(
        _SURPRISE,
        "The guns here do not fire at the plane that brought a raider. It goes after the battles.",
        icon="star",
        isAir=True,
    )
    for gun in guns:
        if marker not in draft.unit(gun).names("willNotFireIfPresent"):
            draft.edit.add_options(draft.unit(gun).key, willNotFireIfPresent=marker)
    markers.sweep_after_battles(marker)
