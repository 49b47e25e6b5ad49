"""The builds that are kept as golden XML: each case, for each engine and fidelity."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from houserules import Engine, Fidelity, Options
from houserules.recipes.library import shipped_rulesets
from houserules.recipes.planning import plan
from tests.conftest import SHARED
from tests.golden.excerpt import excerpt

HERE = Path(__file__).parent
EXPECTED = HERE / "expected"
TINY = str(HERE / "tiny.xml")
CLASSIC = "embedded#classic"


class Case(NamedTuple):
    name: str
    rules: str
    base: str = TINY
    written_for: str | None = None
    """The base on which to prove a clause that needs more than the tiny game has."""
    settings: tuple[tuple[str, object], ...] = ()
    fidelities: tuple[Fidelity, ...] = tuple(Fidelity)

    @property
    def builds(self):
        return [Build(self, engine, each) for engine in Engine for each in self.fidelities]


class Build(NamedTuple):
    case: Case
    engine: Engine
    fidelity: Fidelity

    @property
    def name(self):
        flag = "" if self.fidelity is Fidelity.DEFAULT else f"-{self.fidelity}"
        return f"{self.case.name}/{self.engine}{flag}.xml"

    @property
    def path(self):
        return EXPECTED / self.name

    @property
    def options(self):
        settings, maps = dict(self.case.settings), SHARED / "maps"
        return Options(engine=self.engine, fidelity=self.fidelity, settings=settings, maps=maps)

    def stored(self):
        return self.path.read_text(encoding="utf-8") if self.path.exists() else None

    def compiled(self):
        return _compiled(self)

    def emitted(self):
        """The golden text, or None where `--light` or `--exact` changes nothing."""
        built = self.compiled()
        sources = {"the base": built.base}
        if self.fidelity is not Fidelity.DEFAULT:
            usual = self._replace(fidelity=Fidelity.DEFAULT)
            if usual.compiled().game.document.to_bytes() == built.game.document.to_bytes():
                return None
            sources[usual.path.name] = usual.compiled().game
        # A change to both then asks for no proof in 1.9, but the quick suite plays that anyway.
        if self.engine is Engine.V1_9 and (later := self._replace(engine=Engine.V2_5)).emitted():
            sources[later.path.name] = later.compiled().game
        clauses = "".join(
            f"  {clause.id}: {', '.join([clause.status, *clause.encodings])}\n"
            for clause in built.clauses
        )
        texts = (
            f"<!-- What differs from {name}.\n{clauses}-->\n"
            + excerpt(source.document.root, built.game.document.root)
            for name, source in sources.items()
        )
        return min(texts, key=len)


@lru_cache(len(Engine) * len(Fidelity))
def _compiled(build):
    return plan(f"{build.case.base}+{build.case.rules}", build.options).compile()


def _cases():
    """Each shipped rule set, and then whatever shows an encoding that none of those gets."""
    shipped = {
        rules.name: Case(rules.name, rules.name, written_for=rules.written_for)
        for rules in shipped_rulesets()
    }
    del shipped["divisions"]  # It comes with airborne and with marines, and cannot stand alone.
    shipped["gurkhas"] = Case("gurkhas", "gurkhas", base="bridge")
    usual = (Fidelity.DEFAULT,)
    computer_buys = (("sf.computer_buys", True), ("sf.cost", 6))
    return [
        *shipped.values(),
        Case("assault", "assault+sf", written_for="global", fidelities=usual),
        Case(
            "fort-and-first-strike",
            "coastal-forts+gurkhas+landings",
            written_for=CLASSIC,
            settings=(("gurkhas.power", "Russians"),),
            fidelities=usual,
        ),
        Case("no-rebuying", "marines", settings=(("divisions.rebuy", False),), fidelities=usual),
        Case("computer-buys", "sf", settings=computer_buys, fidelities=usual),
        Case("situations", _file("tests/assault/situations.py"), written_for=CLASSIC),
        Case("sundries", _file("tests/golden/sundries.py"), fidelities=usual),
        # Classic has no technology list, no bases, and guns that fire at planes in passing.
        Case("classic", "air-transports+paratroopers+rail-yards+sf", CLASSIC, fidelities=usual),
        # These name places and powers, so they stay on the games that they were written for.
        Case("fortunes", _file("tests/actions/fortunes.py"), CLASSIC, fidelities=usual),
        Case("general", _file("tests/compile/general_rules.py"), CLASSIC, fidelities=usual),
        Case("objective", _file("examples/eastern_front.py"), CLASSIC, fidelities=usual),
        Case("switching", _file("tests/switching/on_classic.py"), CLASSIC, fidelities=usual),
        Case("classic-edits", _file("tests/edits/on_classic.py"), CLASSIC, fidelities=usual),
        Case("politics", _file("tests/edits/politics.py"), CLASSIC, fidelities=usual),
        Case("revised-edits", _file("tests/edits/on_revised.py"), "revised", fidelities=usual),
        Case("global-edits", _file("tests/edits/on_global.py"), "global", fidelities=usual),
    ]


def _file(path):
    return str(HERE.parents[1] / path)


CASES = _cases()


def strays():
    """The stored files that belong to no build."""
    owned = {build.path for case in CASES for build in case.builds}
    return sorted(set(EXPECTED.glob("*/*")) - owned)
