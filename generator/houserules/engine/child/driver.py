"""Everything that the parent may ask of the engine. Arguments and results are plain data."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

import jpype

from houserules.engine.child import java
from houserules.engine.child.adapters.base import Adapter
from houserules.engine.child.board import LiveBoard
from houserules.engine.child.computer import ComputerPlayers
from houserules.engine.child.java import Object
from houserules.engine.child.match import Match
from houserules.engine.child.moves import Moves
from houserules.engine.child.panels import Panels
from houserules.engine.child.scripted import ScriptedPlayers
from houserules.engine.faults import Refused
from houserules.engine.records import Ai, Event, Orders, Played, Position


class _Saved(NamedTuple):
    content: Object
    started: bool
    dice: tuple[int, ...]
    targets: tuple[str | None, str | None]
    texts: Path


class Driver:
    _game: Match | _Saved | None = None
    """A game that was rewound stays saved until it is used: often it is only marked again."""
    _texts: Path

    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter
        self._marks: dict[int, _Saved] = {}
        self._numbers = count()

    @property
    def match(self) -> Match:
        if isinstance(self._game, _Saved):
            return self._restore(self._game)
        assert self._game is not None, "no game is loaded"
        return self._game

    @property
    def board(self) -> LiveBoard:
        return LiveBoard(self.match)

    @property
    def moves(self) -> Moves:
        return Moves(self.match, self._players)

    @property
    def panels(self) -> Panels:
        return Panels(self.match)

    # Games

    def check(self, game_file: Path) -> None:
        self._parse(game_file)

    def new_game(self, game_file: Path, texts: Path) -> None:
        """Loads a game, with the `.properties` files in `texts`, and plays its set-up step."""
        data = self._parse(game_file)
        # Only the engine's XML export reads this second copy, which would slow every save.
        if (written := data.getAttachmentOrderAndValues()) is not None:
            written.clear()
        match = self._sit_down(data, texts)
        if match.step().getPlayerId() is None:
            match.finish_step()

    def save_and_reload(self) -> None:
        """Goes through the engine's own saved-game format, and on as its server does."""
        events = self.events()
        self._put_on_table(self._save())
        self._players.events = events
        if self.match.started:
            self.match.start_step()

    def mark(self) -> int:
        """Remembers the game as it stands, for `rewind`."""
        number = next(self._numbers)
        self._marks[number] = self._save()
        return number

    def rewind(self, mark: int) -> None:
        self._put_on_table(self._marks[mark])

    def forget(self, mark: int) -> None:
        """Drops this mark, and any made after it."""
        self._marks = {number: saved for number, saved in self._marks.items() if number < mark}

    # Scripted play

    def load_dice(self, faces: Iterable[int]) -> None:
        """Replaces the dice for everything but the rounds of a battle."""
        self._players.cup.waiting = deque(faces)

    def aim_rockets(self, territory: str | None, target: str | None) -> None:
        self._players.rocket_target, self._players.bombing_target = territory, target

    def fight(self, orders: Orders) -> None:
        """Fights the battles of the current step, which must not have started."""
        self._players.orders = orders
        try:
            self.match.start_step()
            self._players.play_step()
        finally:
            self._players.orders = Orders()

    def events(self) -> list[Event]:
        """What the players have seen since they were last asked."""
        if isinstance(self._game, _Saved):
            return []
        seen, self._players.events = self._players.events, []
        return seen

    # Computer play

    def seat_computers(self, ai: Ai = "weak") -> None:
        self._put_on_table(Match(self._adapter, self.match.data, partial(ComputerPlayers, ai=ai)))
        for power in self.match.powers:
            self.board.seat_computer(power)

    def play_step(self) -> tuple[Position, Played]:
        """Where the game then stands, and what the AI did."""
        assert isinstance(self.match.players, ComputerPlayers)
        self.match.finish_step()
        return self.match.position(), self.match.players.played

    @property
    def _players(self) -> ScriptedPlayers:
        assert isinstance(self.match.players, ScriptedPlayers)
        return self.match.players

    def _parse(self, game_file: Path) -> Object:
        try:
            return self._adapter.parse(game_file)
        except jpype.JException as error:
            if java.is_mismatch(error) or not java.engine_classes_in(error):
                raise
            raise Refused(java.describe(error)) from None

    def _save(self) -> _Saved:
        if isinstance(self._game, _Saved):
            return self._game
        stream = java.named("java.io.ByteArrayOutputStream")()
        self._adapter.save(self.match.data, stream)
        players = self._players
        dice, targets = tuple(players.cup.waiting), (players.rocket_target, players.bombing_target)
        return _Saved(stream.toByteArray(), self.match.started, dice, targets, self._texts)

    def _restore(self, saved: _Saved) -> Match:
        stream = java.named("java.io.ByteArrayInputStream")(saved.content)
        match = self._sit_down(self._adapter.restore(stream), saved.texts)
        self.load_dice(saved.dice)
        self.aim_rockets(*saved.targets)
        if saved.started:
            match.rejoin_step()
        return match

    def _sit_down(self, data: Object, texts: Path) -> Match:
        self._texts = texts
        self._adapter.use_texts(texts)
        self._put_on_table(match := Match(self._adapter, data, ScriptedPlayers))
        return match

    def _put_on_table(self, game: Match | _Saved) -> None:
        if isinstance(self._game, Match):
            self._game.close()
        self._game = game
