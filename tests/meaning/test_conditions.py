"""Joining conditions merges and factors them, and must never change when they hold."""

from hypothesis import given, settings
from hypothesis import strategies as st

from houserules.meaning.conditions import (
    AllOf,
    Between,
    Either,
    Force,
    Holds,
    Not,
    Places,
    Present,
    Whose,
    all_of,
    any_of,
    between,
    names,
    negated,
)

POWERS, PLACES = "AB", "xyz"
powers = st.sets(st.sampled_from(POWERS), min_size=1).map(names)
places = st.builds(
    Places.some, st.sets(st.sampled_from(PLACES), min_size=1), st.sampled_from([None, 1, 1, 2])
)
forces = st.sampled_from([(Force((), 1),), (Force((), 2),)])
tests = st.builds(Holds, powers, st.just(Whose.OWN), places) | st.builds(
    Present, powers, st.just(Whose.OWN), places, forces
)
trees = st.recursive(
    tests,
    lambda parts: st.tuples(
        st.sampled_from(["all", "any", "not", (0, 0), (1, 1), (1, 9), (2, 9)]),
        st.lists(parts, min_size=1, max_size=4),
    ),
    max_leaves=8,
)
boards = st.fixed_dictionaries(
    {
        place: st.tuples(st.sampled_from("ABC"), st.lists(st.sampled_from(POWERS), max_size=3))
        for place in PLACES
    }
)


def joined(tree):
    if not isinstance(tree, tuple):
        return tree
    how, parts = tree[0], [joined(part) for part in tree[1]]
    if how == "not":
        return negated(parts[0])
    return (
        all_of(parts) if how == "all" else any_of(parts) if how == "any" else between(*how, parts)
    )


def holds(tree, board):
    match tree:
        case Holds(who, _, where):
            met = [board[place][0] in who for place in where.names]
        case Present(who, _, where, [force]):
            units = (sum(owner in who for owner in board[place][1]) for place in where.names)
            met = [count >= force.number for count in units]
        case Not(part) | ("not", [part, *_]):
            return not holds(part, board)
        case AllOf(parts) | ("all", parts):
            return all(holds(part, board) for part in parts)
        case Either(parts) | ("any", parts):
            return any(holds(part, board) for part in parts)
        case Between(least, most, parts):
            return least <= sum(times for part, times in parts if holds(part, board)) <= most
        case ((least, most), parts):
            return least <= sum(holds(part, board) for part in parts) <= most
    return sum(met) >= (where.needed or len(met))


@settings(max_examples=200)
@given(trees, st.lists(boards, min_size=4, max_size=4))
def test_a_joined_condition_holds_exactly_when_its_parts_say_so(tree, some_boards):
    condition = joined(tree)
    for board in some_boards:
        assert holds(condition, board) == holds(tree, board)
