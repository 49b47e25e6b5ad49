"""Finds the flags and called triggers that two games share under different names.

Any pairing is safe, since the rules are compared exactly afterwards: a wrong one only leaves
changes to report.
"""

from collections.abc import Callable, Hashable, Mapping

from houserules.game import AttachmentKey, Game
from houserules.meaning.conditions import Ref
from houserules.meaning.reading import read_rules

_DEPTH = 4
_NAMELESS = Ref("", "")

_Colours = dict[AttachmentKey, int]
_Likenesses = dict[Ref, list[int]]
"""A colour for each depth. Equal colours mean equal surroundings to that depth."""


def renames(old: Game, new: Game) -> dict[Ref, Ref]:
    """The new name of each old one that needs another. No two get the same."""
    graphs = _Graph(old), _Graph(new)
    palette: dict[Hashable, int] = {}
    pairs: dict[Ref, Ref] = {}
    before, after = (graph.by_meaning(palette) for graph in graphs)
    _pair(before, after, pairs, shallowest=0)
    for view in (_Graph.by_use, _Graph.by_outline):
        went = before.keys() - after.keys() - pairs.keys()
        came = after.keys() - before.keys() - set(pairs.values())
        if went and came:
            olds, news = (
                {ref: colours for ref, colours in view(graph, palette).items() if ref in refs}
                for graph, refs in zip(graphs, (went, came), strict=True)
            )
            _pair(olds, news, pairs, shallowest=1)
    displaced = {r: r._replace(name=f"{r.name} (old)") for r in pairs.values() if r not in pairs}
    return {was: now for was, now in pairs.items() if was != now} | displaced


def _pair(old: _Likenesses, new: _Likenesses, pairs: dict[Ref, Ref], shallowest: int) -> None:
    """Those that are alike to the full depth are paired in order; others only without a rival."""
    for depth in range(_DEPTH, shallowest - 1, -1):
        alike: dict[int, tuple[list[Ref], list[Ref]]] = {}
        for side, (refs, paired) in enumerate(((old, set(pairs)), (new, set(pairs.values())))):
            for ref, colours in refs.items():
                if ref not in paired:
                    alike.setdefault(colours[depth], ([], []))[side].append(ref)
        for olds, news in alike.values():
            kept = set(olds) & set(news)
            pairs |= {ref: ref for ref in olds if ref in kept}
            went, came = ([ref for ref in refs if ref not in kept] for refs in (olds, news))
            if len(went) == len(came) and (depth == _DEPTH or len(went) == 1):
                pairs |= zip(went, came, strict=True)


class _Graph:
    """Which attachments name which."""

    def __init__(self, game: Game) -> None:
        book = read_rules(game, lambda _: _NAMELESS)
        self._game, self._book = game, book
        keys = {Ref(key.target, key.name): key for key in book.meanings}
        referred = {ref for refs in book.refs_of.values() for ref in refs}
        self._referred = {ref: key for ref, key in keys.items() if ref in referred}
        self._uses: dict[AttachmentKey, list[AttachmentKey]] = {}
        self._users: dict[AttachmentKey, list[AttachmentKey]] = {key: [] for key in book.meanings}
        for key in book.meanings:
            named = [keys[ref] for ref in book.refs_of.get(key, ()) if ref in keys]
            self._uses[key] = named + book.conditions_of.get(key, [])
            for used in self._uses[key]:
                self._users[used].append(key)

    def by_meaning(self, palette: dict[Hashable, int]) -> _Likenesses:
        return self._likenesses(self._book.meanings, palette, self._neighbours)

    def by_use(self, palette: dict[Hashable, int]) -> _Likenesses:
        """Sees only on which terms each is used, which stays as it was when a user is split."""
        start = dict(self._book.meanings)
        start |= {r.sources[0]: r.terms for r in self._book.rules if r.effects and not r.terms.ref}
        return self._likenesses(
            start, palette, lambda colours, key: frozenset(_sorted(colours, self._users[key]))
        )

    def by_outline(self, palette: dict[Hashable, int]) -> _Likenesses:
        """Sees no values: a name often holds a number, such as `Gain_2`, and changes with it."""
        attachments = self._game.attachments
        start = {key: (key.target, frozenset(attachments[key].settings)) for key in self._users}
        return self._likenesses(start, palette, self._neighbours)

    def _neighbours(self, colours: _Colours, key: AttachmentKey) -> Hashable:
        return _sorted(colours, self._uses[key]), _sorted(colours, self._users[key])

    def _likenesses(
        self,
        start: Mapping[AttachmentKey, Hashable],
        palette: dict[Hashable, int],
        around: Callable[[_Colours, AttachmentKey], Hashable],
    ) -> _Likenesses:
        """Colour refinement: at each depth, a colour takes in those of the neighbours."""
        found: _Likenesses = {ref: [] for ref in self._referred}
        for _ in range(_DEPTH + 1):
            colours = {key: palette.setdefault(view, len(palette)) for key, view in start.items()}
            for ref, key in self._referred.items():
                found[ref].append(colours[key])
            start = {key: (colour, around(colours, key)) for key, colour in colours.items()}
        return found


def _sorted(colours: _Colours, keys: list[AttachmentKey]) -> tuple[int, ...]:
    return tuple(sorted(map(colours.__getitem__, keys)))
