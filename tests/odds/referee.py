"""TripleA's own battle code, run many times over with seeded dice, in a process of its own.

It is given only names and numbers: all else it reads from the game file itself.
"""

import os
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from houserules.engine.jvm import find_jvms, jvm_options
from houserules.game import Engine


class Bout(NamedTuple):
    territory: str
    attacker: str
    defender: str
    attack: dict[str, int]
    defend: dict[str, int]
    landed: dict[str, int] = {}  # noqa: RUF012
    bombard: dict[str, int] = {}  # noqa: RUF012
    low_luck: bool | None = None
    retreat_after: int | None = None
    losses: tuple[list[tuple[str, int]], list[tuple[str, int]]] = ([], [])


class Fought(NamedTuple):
    attacker_won: bool
    attackers_left: int
    defenders_left: int


@contextmanager
def referee(installation, *, optimising=False):
    """Gives `ask(method, *arguments)`, which calls a method of `_Referee`."""
    with TemporaryDirectory() as home:
        options = [o for o in jvm_options(Path(home)) if not (optimising and "TieredStop" in o)]
        start = installation, find_jvms(installation)[0], options
        with ProcessPoolExecutor(1, get_context("spawn"), _start, start) as pool:
            yield lambda *call: pool.submit(_answer, *call).result()


def _start(installation, library, options):
    import jpype

    global _referee
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    beside_jar = (installation.jar.parent / "game_engine.properties").is_file()
    os.chdir(installation.jar.parent if beside_jar else installation.folder)
    classpath = [str(jar) for jar in installation.classpath]
    jpype.startJVM(str(library), *options, classpath=classpath, convertStrings=True)
    _referee = _Referee(installation.engine)


def _answer(method, *arguments):
    try:
        return getattr(_referee, method)(*arguments)
    except _referee.java.named("java.lang.Throwable") as error:
        raise RuntimeError(_referee.java.describe(error, with_place=True)) from None


class _BattleBegins(Exception):
    pass


class _Referee:
    def __init__(self, engine):
        from houserules.engine.child import java
        from houserules.engine.child.adapters import adapter_for
        from houserules.engine.child.driver import Driver

        self.java, self.engine, self.driver = java, engine, Driver(adapter_for(engine))
        old = self.is_old = engine is Engine.V1_9
        battles = "triplea.delegate" if old else "triplea.delegate.battle"
        self.battle_class = java.engine(f"{battles}.MustFightBattle")
        self.tracker_class = java.engine(f"{battles}.BattleTracker")
        self.selector = java.engine(
            f"{battles}.{'BattleCalculator' if old else 'casualty.CasualtySelector'}"
        )

    def load(self, game_file, technologies=()):
        self.driver.new_game(Path(game_file), Path(game_file).parent)
        for power, technology in technologies:
            self.driver.board.give_technology(power, technology)

    def idle_until(self, step):
        """Starts this step, with nobody having done anything: only triggers have fired."""
        self.driver.match.run_to(step)
        self.driver.match.start_step()

    def fight(self, bout, runs, seed):
        """How often each ending came, in the round after the first of the game."""
        self.driver.match.data.getSequence().setRoundOffset(1)
        with self._luck(bout.low_luck):
            return self._sample(bout, *self._armies(bout), runs, seed, changes_the_board=False)

    def play(self, bout, script, runs, seed):
        """Plays up to a battle through the delegates and their triggers, and fights that one.

        Returns the attackers that were in it, and how often each ending came.
        """
        driver, java = self.driver, self.java
        self._run(script)

        def begin(battle_id, *_):
            tracker = driver.match.step().getDelegate().getBattleTracker()
            raise _BattleBegins(tracker.getPendingBattle(battle_id))

        display = java.named(driver.match.adapter.display_interface)
        driver.match.players.display = java.implement(display, showBattle=begin)
        try:
            driver.match.finish_step()
        except _BattleBegins as begun:
            [battle] = begun.args
        sides = battle.getAttackingUnits(), battle.getDefendingUnits(), battle.getBombardingUnits()
        armies = [sorted(units, key=_name) for units in sides]
        attackers = Counter(map(_name, armies[0]))
        return attackers, self._sample(bout, *armies, runs, seed, changes_the_board=True)

    def offered_by_calculator(self, script, power):
        """The attackers that the calculator's window lists for a land battle, after some play."""
        self._run(script)
        java, match = self.java, self.driver.match
        no = java.named("java.lang.Boolean").FALSE
        panel = java.engine("triplea.odds.calculator.PlayerUnitsPanel")(match.data, None, no)
        return {
            str(kind.getName()) for kind in java.call(panel, "getUnitTypes", match.power(power))
        }

    def time_calculator(self, bout, runs):
        """The processor time of the engine's calculator, once it is warm, and its answer."""
        java, match = self.java, self.driver.match
        calculator = java.engine("triplea.odds.calculator.BattleCalculator").class_
        made = calculator.getDeclaredConstructor(java.engine("engine.data.GameData"))
        made.setAccessible(True)
        instance = made.newInstance(match.data)
        powers = match.power(bout.attacker), match.power(bout.defender)
        units = [java.array_list(army) for army in self._armies(bout)]
        for _ in range(2):
            start = time.thread_time()
            results = java.call(
                instance,
                "calculate",
                *powers,
                match.territory(bout.territory),
                *units,
                java.array_list(),
                java.named("java.lang.Boolean").FALSE,
                java.named("java.lang.Integer")(runs),
            )
        return time.thread_time() - start, float(results.getAttackerWinPercent())

    def _run(self, script):
        for part, method, *arguments in script:
            getattr(getattr(self.driver, part), method)(*arguments)

    def _armies(self, bout):
        match = self.driver.match

        def made(units, power):
            types = ((match.unit_type(name), number) for name, number in units.items())
            return [unit for kind, n in types for unit in kind.create(n, match.power(power))]

        landed = made(bout.landed, bout.attacker)
        for unit in landed:
            self.java.call(unit, "setWasAmphibious", self.java.named("java.lang.Boolean").TRUE)
        attackers = sorted(made(bout.attack, bout.attacker) + landed, key=_name)
        defenders = sorted(made(bout.defend, bout.defender), key=_name)
        self.driver.board.remove(bout.territory, None)
        changes = self.java.engine("engine.data.changefactory.ChangeFactory")
        everyone = self.java.array_list(attackers + defenders)
        match.change(changes.addUnits(match.territory(bout.territory), everyone))
        return attackers, defenders, made(bout.bombard, bout.attacker)

    @contextmanager
    def _luck(self, low_luck):
        properties = self.driver.match.data.getProperties()
        names = () if low_luck is None else ("Low Luck", "Low Luck for AntiAircraft")
        usual = {name: bool(properties.get(name, False)) for name in names}
        for name in names[: 1 if low_luck else 2]:
            self.driver.board.set_property(name, low_luck)
        try:
            yield
        finally:
            for name, value in usual.items():
                self.driver.board.set_property(name, value)

    def _sample(self, bout, attackers, defenders, ships, runs, seed, *, changes_the_board):
        java, match = self.java, self.driver.match
        data, place, power = match.data, match.territory(bout.territory), match.power(bout.attacker)
        landed = [unit for unit in attackers if unit.getWasAmphibious()]
        armies = [java.array_list(units) for units in (defenders, attackers, ships)]
        armies += [java.array_list(landed)] * self.is_old
        terrain = java.engine("triplea.delegate.TerritoryEffectHelper").getEffects(place)
        unlisted = java.array_list(
            unit for unit in attackers + defenders if match.adapter.unit_is(unit, "Infrastructure")
        )
        undo = java.engine("engine.data.CompositeChange")()
        dummy = self._dummy_bridge(bout, undo, (attackers, defenders), seed)
        bridge = self._changing(dummy, undo) if changes_the_board else dummy
        made = java.field(undo, "m_changes" if self.is_old else "changes")
        new_list, defender = java.named("java.util.ArrayList"), match.power(bout.defender)
        endings = Counter()
        for run in range(runs):
            # The calculator keeps its first run's order of losses. No odd one may sway all runs.
            if run % 25 == 0:
                self.selector.clearOolCache()
            battle = self.battle_class(place, power, data, self.tracker_class())
            battle.setHeadless(True)
            if landed:
                amphibious = "m_isAmphibious" if self.is_old else "isAmphibious"
                java.set_field(battle, amphibious, java.named("java.lang.Boolean").TRUE)
            battle.setUnits(*(new_list(army) for army in armies), defender, terrain)
            dummy.setBattle(battle)
            battle.fight(bridge)
            left = (
                new_list(battle.getRemainingAttackingUnits()),
                new_list(battle.getRemainingDefendingUnits()),
            )
            for units in left:
                units.removeAll(unlisted)
            endings[Fought(battle.getWhoWon().name() == "ATTACKER", *map(len, left))] += 1
            data.performChange(undo.invert())
            made.clear()
        return endings

    def _dummy_bridge(self, bout, undo, armies, seed):
        """The calculator's own: its players accept TripleA's casualties, unless given an order."""
        java, match = self.java, self.driver.match
        orders = [
            java.array_list(_in_order(*pair)) for pair in zip(armies, bout.losses, strict=True)
        ]
        arguments = [match.power(bout.attacker), match.data, undo, *orders]
        no, number = java.named("java.lang.Boolean").FALSE, java.named("java.lang.Integer")
        arguments += [no, number(bout.retreat_after or -1), number(-1), no]
        if self.engine is Engine.NEWEST:
            arguments.append(java.engine("triplea.util.TuvCostsCalculator")())
        name = "oddsCalculator.ta.OddsCalculator$" if self.is_old else "odds.calculator."
        bridge = java.construct(java.engine(f"triplea.{name}DummyDelegateBridge"), *arguments)
        source = java.field(bridge, "randomSource")
        if self.engine is Engine.NEWEST:
            java.set_field(source, "random", java.named("java.util.SplittableRandom")(seed))
        else:
            source.getRandom(6, "")
            java.field(source, "random").setSeed(seed)
        return bridge

    def _changing(self, dummy, undo):
        """The calculator's bridge drops every change but damage. This one makes them all."""
        interface = self.java.engine("engine.delegate.IDelegateBridge")

        def change(what):
            undo.add(what)
            dummy.getData().performChange(what)

        methods = {}
        for method in interface.class_.getMethods():
            with suppress(AttributeError):
                methods[str(method.getName())] = getattr(dummy, method.getName())
        return self.java.implement(interface, **methods | {"addChange": change})


def _name(unit):
    return str(unit.getType().getName())


def _in_order(units, losses):
    """Of one type, those that landed are lost first."""
    left = list(reversed(units))
    for name, number in losses:
        for unit in [unit for unit in left if _name(unit) == name][:number]:
            left.remove(unit)
            yield unit
