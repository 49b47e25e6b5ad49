"""How large a battle may be."""

from houserules.odds.battle import Battle, NoOddsError

NEGLIGIBLE = 1e-13
"""A position that is less likely than this is not followed."""

MOST_HIT_POINTS = 300
_MOST_POSITIONS = 4_000_000
_MOST_STEPS = 400_000
_EARLY_STEPS = range(15_000, 30_000)
_MOST_POSITIONS_EARLY = 750_000
_MOST_PRODUCTS = 500_000_000


def require_small_armies(battle: Battle) -> None:
    for who, army, ships in (
        ("attacker", battle.attacker, battle.bombarding),
        ("defender", battle.defender, ()),
    ):
        points = sum(t.number * t.unit.hit_points for t in (*army.troops, *ships))
        if points > MOST_HIT_POINTS:
            raise NoOddsError(
                f"the {who} has {points:,} hit points, and the limit is {MOST_HIT_POINTS} a side",
                hint="Halve both armies for a rough idea, or use TripleA's battle calculator.",
            )


def require_few_positions(positions: int) -> None:
    _require(positions <= _MOST_POSITIONS)


def require_few_steps(steps: int, positions: int) -> None:
    _require(steps <= _MOST_STEPS)
    # A battle that has spread so far so early would only run out of steps, much later.
    _require(steps not in _EARLY_STEPS or positions <= _MOST_POSITIONS_EARLY)


def require_small_exchange(rows: int, columns: int) -> None:
    _require(rows * columns**2 <= _MOST_PRODUCTS)


def _require(is_small: bool) -> None:
    if not is_small:
        raise NoOddsError(
            "this battle can go too many ways to work out exactly",
            hint="Units that can hit only some enemies, such as guns and submarines, multiply "
            "the ways. Try fewer of them, or use TripleA's battle calculator.",
        )
