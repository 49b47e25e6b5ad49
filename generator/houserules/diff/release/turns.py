"""Who plays when, and what a turn consists of."""

from collections.abc import Iterator, Sequence

from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Added, Changed, Difference, Removed
from houserules.diff.facts import Fields, SubjectKind
from houserules.diff.release.entry import LoneBullet
from houserules.diff.release.things import change_of, predicates
from houserules.diff.sequences import missing_from, moves
from houserules.game import Game
from houserules.meaning.words.phrase import Noun, Phrase, chain, joined, phrase, slot, text
from houserules.meaning.words.speaker import possessive, spaced
from houserules.meaning.words.steps import StepWords, phases

_ByPhase = dict[StepWords | None, list[Difference]]
"""None has the changes to the order itself."""

_NOUN = "turn order"
_BIDS = ("bid", "bid placement")
_SAID_BY_THE_PHASE = ("player", "delegate", "display", "skipPosting")


def tell(differences: Sequence[Difference], old: Game, new: Game) -> Iterator[LoneBullet]:
    own = [
        each
        for each in differences
        if each.subject.kind in (SubjectKind.STEP, SubjectKind.TURN_ORDER)
    ]
    if not own:
        return
    names = phases(old), phases(new)
    before, after = (
        [side[step.name] for step in game.steps]
        for side, game in zip(names, (old, new), strict=True)
    )
    by_phase: _ByPhase = {}
    for each in own:
        step = each.subject.name.partition(" #")[0]
        phase = names[not isinstance(each, Removed)].get(step)
        if isinstance(each, Changed) and phase:
            what = chain(_step(phase), " ", joined(change_of(each), "; "))
            said = chain(_for(phase.power), what)
            if each.field.name == "display":
                retitled = f"“{each.new or phase.title}” (was “{each.old or phase.title}”)"
                said = chain(
                    _for(phase.power),
                    phrase("steps are now titled {}", slot(Noun.TEXT, retitled, open=True)),
                )
            yield LoneBullet(CHANGED, said, "step", [each], phase.title)
        else:
            by_phase.setdefault(phase, []).append(each)
    delegates = [
        each
        for each in differences
        if each.subject.kind is SubjectKind.DELEGATE and not isinstance(each, Changed)
    ]
    remarks = [
        *_came_or_went(ADDED, before, after, by_phase),
        *_came_or_went(REMOVED, after, before, by_phase),
    ]
    if remarks:
        remarks[0] = remarks[0]._replace(differences=[*remarks[0].differences, *delegates])
    yield from remarks
    reordering = by_phase.pop(None, [])
    orders = list(_orders(_shared(before, after), _shared(after, before), after))
    yield from (LoneBullet(CHANGED, said, _NOUN, reordering) for said in orders)
    if rest := [each for some in by_phase.values() for each in some] + (
        [] if orders else reordering
    ):
        steps = slot(Noun.TEXT, sorted({phase.title for phase in by_phase if phase}) or "some")
        yield LoneBullet(
            CHANGED, phrase("steps are renamed, in the same order: {}", steps), "", rest
        )


def _came_or_went(
    action: str, other: list[StepWords], own: list[StepWords], by_phase: _ByPhase
) -> Iterator[LoneBullet]:
    """Of the steps in `own` that `other` lacks. Takes their differences out of `by_phase`."""
    extra = missing_from(other, own)
    newcomers = {phase.power for phase in extra if phase.power} - {phase.power for phase in other}
    for power in sorted(newcomers):
        turn = [phase for phase in own if phase.power == power]
        covered = [each for phase in turn for each in by_phase.pop(phase, [])]
        who = phrase("{!} ", slot(Noun.POWER, power, open=True))
        said = chain(
            who, _new_turn(turn, own) if action == ADDED else "no longer [has|have] a turn"
        )
        yield LoneBullet(action, said, "turn", covered, spaced(power))
    for phase in (phase for phase in dict.fromkeys(extra) if phase.power not in newcomers):
        covered = by_phase.pop(phase, [])
        gone = chain(_step(phase), " [is|are] gone")
        said = chain(_for(phase.power), _new_step(phase, own, covered) if action == ADDED else gone)
        yield LoneBullet(action, said, "step", covered, phase.title)


def _new_turn(turn: list[StepWords], steps: list[StepWords]) -> Phrase:
    start = next((phase for phase in turn if phase.title not in _BIDS), turn[0])
    earlier = _turns(steps[: steps.index(start)], bids=False)
    place = phrase("after {}", slot(Noun.POWER, earlier[-1])) if earlier else "first"
    titles = slot(Noun.TEXT, (phase.title for phase in turn))
    return chain("now [plays|play] ", place, phrase(": {}", titles))


def _new_step(phase: StepWords, steps: list[StepWords], covered: list[Difference]) -> Phrase:
    position = len(steps) - 1 - steps[::-1].index(phase)
    place = _after(steps[position - 1] if position else None, phase.power)
    said = chain(phrase("a new step “{}” comes ", text(phase.title)), place)
    fields = Fields(
        (field, value)
        for each in covered
        if isinstance(each, Added)
        for field, value in each.fields.items()
        if field.name not in _SAID_BY_THE_PHASE
    )
    return (
        chain(said, "; it ", joined(predicates(SubjectKind.STEP, fields), ", ")) if fields else said
    )


def _orders(old: list[StepWords], new: list[StepWords], whole: list[StepWords]) -> Iterator[Phrase]:
    """The order of the powers, that within each turn, and any move that these leave out."""
    powers_moved, told = False, set[StepWords]()
    for bids, lead in ((True, "bids are now made"), (False, "the powers now play")):
        if _turns(old, bids) != _turns(new, bids):
            powers_moved = True
            order = text(", ".join(map(spaced, _turns(whole, bids))))
            yield phrase(f"{lead} in this order: {{}}", order)
    for power in dict.fromkeys(phase.power for phase in new):
        before, after = ([each for each in side if each.power == power] for side in (old, new))
        for steps, _ in moves(before, after):
            now, was = after.index(steps[0]), before.index(steps[0])
            overtaken = [each for each in after[:now] if each in before[was:]]
            passed = overtaken or [
                each for each in after[now:] if each in before[:was] and each not in steps
            ]
            told.update(steps, passed)
            moved = slot(Noun.TEXT, (each.title for each in steps))
            template = f"{{!}} now [comes|come] {'after' if overtaken else 'before'} {{}}"
            yield chain(
                _for(power),
                phrase(template, moved, slot(Noun.TEXT, (each.title for each in passed))),
            )
    for steps, earlier in () if powers_moved else moves(old, new):
        if not told.issuperset(steps):
            moved = slot(Noun.TEXT, map(_words, steps))
            yield chain(phrase("{!} now [comes|come] ", moved), _after(earlier, None))


def _shared(steps: list[StepWords], other: list[StepWords]) -> list[StepWords]:
    known = set(other)
    return [phase for phase in steps if phase in known]


def _turns(steps: list[StepWords], bids: bool) -> list[str]:
    powers = (phase.power for phase in steps if phase.power and (phase.title in _BIDS) == bids)
    return list(dict.fromkeys(powers))


def _after(phase: StepWords | None, power: str | None) -> Phrase:
    if phase is None:
        return phrase("first")
    return phrase(
        "after {}",
        text(f"their {phase.title}" if power and phase.power == power else _words(phase)),
    )


def _step(phase: StepWords) -> Phrase:
    return phrase("the [step|steps] {!}", slot(Noun.TEXT, f"“{phase.title}”", open=True))


def _for(power: str) -> Phrase:
    return phrase("for {}, ", slot(Noun.POWER, power, open=True)) if power else phrase("")


def _words(phase: StepWords) -> str:
    return f"{possessive(spaced(phase.power))} {phase.title}" if phase.power else phase.title
