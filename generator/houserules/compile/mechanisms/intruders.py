"""A unit that moves in among enemies and acts there, before the battle that its move set up.

The engine keeps the unit on its lists of cargo even after a trigger has taken it off the board.
"""

from houserules.compile.draft.wiring import after, call
from houserules.compile.mechanisms.cargo import Cargo
from houserules.compile.mechanisms.markers import Markers
from houserules.compile.mechanisms.routines import Routines
from houserules.compile.mechanisms.scenes import Case, Scene
from houserules.game import Engine, StepKind
from houserules.rules.actions import Action
from houserules.rules.events import Moment

_ALL = 999


def intruder(scene: Scene) -> str | None:
    """The unit, if the scene is an action of this sort."""
    cause = scene.cause
    fits = isinstance(cause, Action) and cause.reach == "here" and cause.at is Moment.BEFORE_BATTLE
    return scene.unit if fits else None


def arrive(scene: Scene, unit: str) -> None:
    draft = scene.draft
    scene.claim(
        lambda account: account.instructions.append(
            f"In the combat move, move the {draft.spoken(unit)} into the enemy's territory, as if "
            "to attack it."
        )
    )
    scene.differs(
        "ordinary-combat-move",
        "A territory with no defenders is captured as the unit enters it, so it can only act "
        "where the enemy has a unit that fights.",
        "It acts before any sea battle, which therefore cannot stop it. The ship that brought it "
        "still fights that battle.",
    )
    _forbid_retreat(scene)
    if planes := draft.shared(Cargo).planes_for(unit):
        _by_air(scene, planes)


def clear_stragglers(scene: Scene, unit: str) -> None:
    """Others of the kind that acted would stay to attack, so they go as the step ends."""
    routines = scene.draft.shared(Routines)
    sweep = scene.late.trigger(f"Idle {unit} are lost", players=lambda power: power)

    def include(place: str) -> list[str]:
        label, units = f"No attack on {place}", f"{_ALL}:{place}:{unit}"
        return [routines.rewrite(label, sweep, adding=True, removeUnits=units)]

    scene.afterwards.append(scene.late.choose("No attack", include))
    name = scene.draft.spoken(unit)
    scene.cautions.append(lambda case: f"All your {name} there must then act, or be lost.")
    scene.closing += [call(sweep), routines.rewrite("None are idle", sweep, removeUnits=[])]
    scene.differs(
        "stragglers-are-lost",
        f"Once one has acted in a territory, any other {scene.draft.spoken(unit)} of yours still "
        "there when you end the step is lost, so that it cannot attack. Have them all act.",
    )


def _forbid_retreat(scene: Scene) -> None:
    base = scene.draft.base

    def caution(case: Case) -> str:
        coastal = any(base.territories[name].water for name in base.neighbours[case.place])
        return "If a ship landed it, that ship must not retreat from a sea battle." * coastal

    scene.cautions.append(caution)
    outcome = (
        "put the unit back aboard"
        if scene.draft.target.engine is Engine.NEWEST
        else "stop with an error, as it tries to put the unit back aboard"
    )
    scene.claim(
        lambda account: account.by_hand.append(
            f"Never retreat a ship from its sea battle once a unit that it landed has acted: "
            f"TripleA would {outcome}."
        )
    )


def _by_air(scene: Scene, planes: list[str]) -> None:
    engine = scene.draft.target.engine
    if engine is Engine.V1_9:
        scene.cautions.append(
            lambda case: "Do not click if it came by air: this TripleA would fail."
        )
        scene.claim(
            lambda account: account.note(
                "TripleA 1.9 stops with an error in the battle step if the unit came by air.",
                "To bring one by air, fly the plane over the territory without it. Then choose "
                "Enable Edit Mode in the Game menu, remove the unit where it stood (Remove "
                "Selected Units) and put it in the territory (Add Units).",
                better_with="--engine 2.5",
            )
        )
        return
    if engine is Engine.V2_5:
        _silence_guns(scene)
    fire = "do not fire at the plane" if engine is Engine.V2_5 else "fire only afterwards"
    helpless = [plane for plane in planes if scene.draft.unit(plane).flag("isInfrastructure")]
    if len(helpless) < len(planes):
        scene.differs(
            "plane-stays",
            f"When it is dropped from the air, the anti-aircraft guns in the territory {fire}. The "
            "plane is then in a battle, and can leave only after one round.",
        )
    if helpless:
        scene.differs(
            "plane-is-lost",
            f"The {scene.draft.spoken(*helpless, joiner='or')} that drops it is left alone among "
            "the enemy, and is lost before any gun fires.",
        )


def _silence_guns(scene: Scene) -> None:
    """2.5 crashes when guns shoot down a plane whose passenger is gone."""
    draft = scene.draft
    guns = [
        unit
        for unit in draft.game.units
        if draft.game.unit(unit) and draft.unit(unit).flag("isAAforCombatOnly")
    ]
    if not guns:
        return
    # As an aircraft it neither takes the territory nor keeps the plane from leaving.
    marker = draft.shared(Markers).add(
        "surprise",
        "The guns here do not fire at the plane that brought a raider. It goes after the battles.",
        icon="star",
        isAir=True,
    )
    for gun in guns:
        if marker not in draft.unit(gun).names("willNotFireIfPresent"):
            draft.edit.add_options(draft.unit(gun).key, willNotFireIfPresent=marker)
    put = scene.late.trigger(
        "Surprise", players=lambda power: power, placement=lambda place: f"1:{place}:{marker}"
    )
    scene.afterwards.append(call(put))
    draft.shared(Markers).sweep(marker, draft.base.players, after(draft.steps(StepKind.BATTLE)))
