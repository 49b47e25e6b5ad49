"""Runs the functions that read the base, until each clause is a flat list of plain effects."""

import traceback
from collections.abc import Iterator, Sequence

from houserules.compile.draft.account import Account
from houserules.compile.missing import Missing
from houserules.compile.resolve.names import Resolver
from houserules.compile.resolve.reading import Reading
from houserules.errors import HouseRulesError
from houserules.game import Game
from houserules.model.report import Target
from houserules.rules.clause import Effect, flattened
from houserules.rules.core.reading import FromGame
from houserules.rules.declaration import Origin, on_behalf_of
from houserules.rules.pieces import Unit
from houserules.rules.standing.units import AddUnit

_DEEPEST = 50


def expand(accounts: Sequence[Account], base: Game, target: Target, *, is_control: bool) -> None:
    declared = new_units(accounts)

    def expanded(account: Account, effect: Effect, depth: int) -> Iterator[Effect]:
        if not type(effect).__module__.startswith("houserules.") or type(effect) is Effect:
            hint = "Write a function that returns effects instead."
            raise effect.error("is not an effect that the compiler knows", hint)
        if not isinstance(effect, FromGame):
            yield effect
            return
        if depth == _DEEPEST:
            raise effect.error("keeps returning itself, and so would never end")
        names = Resolver(
            base, target.roles, declared, lambda: effect.origin, base.unit, forgiving=is_control
        )
        try:
            results = _run(effect, Reading(base, names, target))
        except Missing as missing:
            account.missing.append(missing)
            return
        for result in results:
            yield from expanded(account, result, depth + 1)

    for account in accounts:
        account.effects = [each for e in account.effects for each in expanded(account, e, 0)]


def new_units(accounts: Sequence[Account]) -> list[Unit]:
    return [e.unit for account in accounts for e in account.effects if isinstance(e, AddUnit)]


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
