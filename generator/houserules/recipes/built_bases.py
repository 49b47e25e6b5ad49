"""A base game that houserules itself built."""

import shlex
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from houserules.errors import HouseRulesError
from houserules.game import limits
from houserules.game.bases import Base
from houserules.model.manifest import Manifest, digest, manifest_of
from houserules.model.report import Fidelity
from houserules.recipes import library
from houserules.rules import RuleSet


class EarlierBuild(NamedTuple):
    """While it is unedited, its recipe gives a better game: rules compiled together allow for
    each other. Once edited it is its owner's game, and no recipe would give it."""

    origin: str
    manifest: Manifest
    edited: bool

    def require_usable(self, words: Collection[str], rulesets: Collection[str]) -> None:
        """`words` are the rules that a recipe adds, and `rulesets` all that those come to."""
        if not self.edited:
            raise HouseRulesError(
                "was built by houserules, so it cannot be a base",
                hint=f"Use its recipe: {shlex.join(self._arguments(words))}\n"
                "To play it as it is, copy its folder into TripleA's maps folder.",
                path=self.origin,
            )
        for each in self.manifest.rulesets:
            if each.name in rulesets:
                raise HouseRulesError(
                    f"already has the rule set '{each.name}'",
                    hint="Leave it out of the recipe.",
                    path=self.origin,
                )

    def _arguments(self, more: Collection[str]) -> Iterator[str]:
        base, *words = self.manifest.recipe.split("+")
        shipped = (*library.shipped_names(), library.ALL)
        rules = (w if w in shipped else f"PATH/TO/{w}.py" for w in sorted({*words, *more}))
        yield "+".join((base, *rules))
        for name, parameters in ((each.name, each.parameters) for each in self.manifest.rulesets):
            known = library.shipped(name) if name in library.shipped_names() else None
            defaults = known.defaults if isinstance(known, RuleSet) else {}
            for key, value in parameters.items():
                if value != defaults.get(key):
                    typed = str(value).lower() if isinstance(value, bool) else value
                    yield from ("--set", f"{name}.{key}={typed}")
        target = self.manifest.target
        for role, units in target.roles.items():
            yield from ("--role", f"{role}={','.join(units)}")
        if target.fidelity is not Fidelity.DEFAULT:
            yield f"--{target.fidelity}"


def earlier_build(base: Base) -> EarlierBuild | None:
    """None also where the manifest is damaged: the game is then a game like any other."""
    origin = base.game.document.origin
    with suppress(HouseRulesError):
        if manifest := manifest_of(base):
            if base.source and base.file:
                data = base.source.read(base.file)
            else:
                data = limits.read_file(Path(origin), limits.GAME_BYTES)
            return EarlierBuild(origin, manifest, digest(data) not in manifest.files.values())
    return None
