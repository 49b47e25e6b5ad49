"""Runs the functions that read the base, until each clause is a flat list of plain effects."""

import traceback
from collections.abc import Iterator, Sequence

from houserules.compile.conditional import sort_out, under, waiting_for
from houserules.compile.draft.account import Account, typed_names
from houserules.compile.homelands import for_each_power, speaks_of_own_land
from houserules.compile.missing import Missing
from houserules.compile.resolve.names import Resolver
from houserules.compile.resolve.reading import Reading
from houserules.errors import HouseRulesError
from houserules.game import Game
from houserules.model.report import Target
from houserules.rules.clause import Effect, Effects, flattened
from houserules.rules.core.parts import every
from houserules.rules.core.reading import FromGame
from houserules.rules.core.switching import Apply, While
from houserules.rules.declaration import Origin, on_behalf_of, parts_of, several
from houserules.rules.pieces import Unit
from houserules.rules.standing.units import AddUnit

_DEEPEST = 50


def expand(accounts: Sequence[Account], base: Game, target: Target, *, is_control: bool) -> None:
    declared = new_units(accounts)
    typed = typed_names(accounts)
    hoisted: set[Apply] = set()

    def all_of(account: Account, effects: Effects, depth: int) -> list[Effect]:
        found = (each for each in flattened(effects) if isinstance(each, Effect))
        return [each for effect in found for each in expanded(account, effect, depth)]

    def expanded(account: Account, effect: Effect, depth: int) -> Iterator[Effect]:
        if not type(effect).__module__.startswith("houserules.") or type(effect) is Effect:
            hint = "Write a function that returns effects instead."
            raise effect.error("is not an effect that the compiler knows", hint)
        if isinstance(effect, While):
            for each in all_of(account, effect.effects, depth):
                yield from under(several(effect.conditions), each)
            return
        if not isinstance(effect, FromGame) and not speaks_of_own_land(effect):
            yield effect
            return
        if depth == _DEEPEST:
            raise effect.error("keeps returning itself, and so would never end")
        names = Resolver(
            base,
            target.roles,
            declared,
            lambda: effect.origin,
            base.unit,
            typed,
            forgiving=is_control,
        )
        try:
            if isinstance(effect, FromGame):
                results = _run(effect, Reading(base, names, target))
            else:
                results = for_each_power(effect, names)
        except Missing as missing:
            account.missing.append(missing)
            return
        yield from all_of(account, results, depth + 1)

    for account in accounts:
        boxes = [*account.boxes, *(~every(other.boxes) for other in account.overridden_by)]
        account.effects = [
            e for one in all_of(account, account.effects, 0) for e in under(boxes, one)
        ]
        # The list grows as it is read: an applied effect may apply others.
        for effect in account.effects:
            for part in parts_of(effect):
                if isinstance(part, Apply) and part not in hoisted:
                    hoisted.add(part)
                    for each in all_of(account, part.effects, 0):
                        account.effects += waiting_for(part, each)
    sort_out(accounts, base)


def new_units(accounts: Sequence[Account]) -> list[Unit]:
    parts = parts_of([account.effects for account in accounts])
    return list(dict.fromkeys(part.unit for part in parts if isinstance(part, AddUnit)))


def _run(effect: FromGame, game: Reading) -> list[Effect]:
    try:
        results = list(flattened(on_behalf_of(effect.origin, effect.function, game)))
    except (HouseRulesError, Missing):
        raise
    except Exception as error:
        frames = traceback.walk_tb(error.__traceback__)
        path = effect.origin.path
        lines = [line for frame, line in frames if frame.f_code.co_filename == path]
        origin = Origin(path, lines[-1]) if lines else effect.origin
        raise origin.error(f"{type(error).__name__}: {error}") from error
    effects = [result for result in results if isinstance(result, Effect)]
    if wrong := [result for result in results if not isinstance(result, Effect)]:
        raise effect.error(f"needs its function to return effects, not {wrong[0]!r}")
    return effects
