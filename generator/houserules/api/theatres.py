"""The games that `odds` and `price` work on, from recipes or from maps on disk."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from houserules.errors import HouseRulesError
from houserules.game import Engine, Game
from houserules.game.bases import Base, UnknownBaseError, find_base
from houserules.model.manifest import Manifest, manifest_of
from houserules.model.options import Options
from houserules.odds.setup.theatre import Theatre
from houserules.recipes.recipe import parse
from houserules.recipes.variants import read_variants

if TYPE_CHECKING:
    from houserules.recipes.planning import Plan


class Loaded(NamedTuple):
    recipe: str
    game_name: str
    theatre: Theatre
    base: Game | None
    """The game that the rules were added to, if it is known."""
    messages: tuple[str, ...]


def load(recipes: Sequence[str], options: Options) -> list[Loaded]:
    """A setting applies to the recipes that have its rule set."""
    finished = {text: base for text in recipes if (base := _finished(text, options))}
    loaded = {text: _from_game(text, base, options) for text, base in finished.items()}
    if rest := [text for text in recipes if text not in finished]:
        from houserules.recipes.planning import plan_all

        loaded |= zip(rest, map(_from_plan, plan_all(rest, options)), strict=True)
    elif options.settings:
        raise HouseRulesError(
            f"{recipes[0]} is a finished game, so {next(iter(options.settings))} cannot be set",
            hint="Parameters go with a recipe, such as classic+sf.",
        )
    if options.engine not in (None, Engine.NEWEST):
        older = (
            f"The game is built for TripleA {options.engine}, but battles are worked out by the "
            "current release's rules, which differ a little."
        )
        loaded = {
            text: one._replace(messages=(*one.messages, older)) for text, one in loaded.items()
        }
    return [loaded[text] for text in recipes]


def _finished(text: str, options: Options) -> Base | None:
    """The game, if there is nothing to compile."""
    recipe = parse(text)
    if recipe.rules or recipe.base.lower() in read_variants(options.config):
        return None
    try:
        return find_base(recipe.base, options.maps)
    except UnknownBaseError:
        return None  # Planning gives the same verdict, with a better hint.


def _from_plan(plan: "Plan") -> Loaded:
    compilation = plan.compile()
    theatre = Theatre(compilation.game, compilation.battle_markers)
    return Loaded(plan.recipe, plan.names.game, theatre, compilation.base, plan.messages[1:])


def _from_game(text: str, base: Base, options: Options) -> Loaded:
    game = base.game
    manifest = manifest_of(base)
    theatre = Theatre(game, markers=None)
    again = _built_again(manifest, options) if manifest else None
    # Another release may place other markers, and the map may have been edited since.
    if again is None or again.theatre.roster.named_supports != theatre.roster.named_supports:
        return Loaded(text, game.name, theatre, None, ())
    theatre.markers = again.theatre.markers
    return Loaded(text, game.name, theatre, again.base, ())


def _built_again(manifest: Manifest, options: Options) -> Loaded | None:
    """From shipped rule sets and a base's name only: a map may not lead to a file outside it."""
    from houserules.recipes import library
    from houserules.recipes.planning import plan

    names = [rules.name for rules in manifest.rulesets]
    if not set(names) <= set(library.shipped_names()):
        return None
    settings = {
        f"{r.name}.{name}": v for r in manifest.rulesets for name, v in r.parameters.items()
    }
    options = replace(options, settings=settings, **manifest.target._asdict())
    try:
        base = parse(manifest.recipe).base
        if base.lower() in read_variants(options.config) or re.search(r"[/\\#~]|^\.", base):
            return None
        return _from_plan(plan("+".join([base, *names]), options))
    except HouseRulesError:
        return None
