"""One side of a comparison, from a recipe or from a map on disk."""

import os
from functools import partial

from houserules.diff.side import ComparedGame, Outlines
from houserules.errors import HouseRulesError
from houserules.game import Game, GameDocument, embedded
from houserules.game.bases import GAME_MARK, Base, UnknownBaseError, find_base
from houserules.model.manifest import manifest_of
from houserules.model.options import Options
from houserules.recipes import library
from houserules.recipes.recipe import parse
from houserules.recipes.variants import read_variants

_NO_FILE = ("/dev/null", os.devnull)
"""What git passes for the missing side of a file that was added or deleted."""


def local_side(text: str, options: Options) -> ComparedGame:
    if text in _NO_FILE:
        nothing = Game(GameDocument.parse(b"<game/>", text))
        return ComparedGame(text, nothing, Base(nothing))
    recipe = parse(text)
    if not recipe.rules and recipe.base.lower() not in read_variants(options.config):
        try:
            return side_of(find_base(recipe.base, options.maps), options, recipe.base)
        except UnknownBaseError:
            pass  # Planning gives the same verdict, with a better hint.
    return _compiled(text, options)


def side_of(base: Base, options: Options, named: str) -> ComparedGame:
    """A game as it stands, with the record of its build if it is one of ours."""
    origin = base.game.document.origin
    if options.settings:
        raise HouseRulesError(
            f"is a finished game, so {next(iter(options.settings))} cannot be set for it",
            hint="Parameters go with a recipe, such as classic+sf.",
            path=origin,
        )
    whole = GAME_MARK in named or not named.lower().endswith(".xml")
    return _side(origin, base.game, base)._replace(manifest=manifest_of(base), is_whole_map=whole)


def rulesets_of(text: str, options: Options) -> set[str]:
    """The names of a recipe's rule sets, with a dash for each underscore."""
    recipe = parse(text)
    rules = recipe.rules
    if variant := read_variants(options.config).get(recipe.base.lower()):
        rules += parse(variant.recipe, variant.path.parent).rules
    selection = library.select(rules)
    return {name.replace("_", "-") for name in (*selection.chosen, *selection.candidates)}


def _compiled(text: str, options: Options) -> ComparedGame:
    from houserules.recipes.planning import plan

    planned = plan(text, options)
    compilation = planned.compile()
    side = _side(text, planned.game(compilation), planned.base)
    return side._replace(
        manifest=planned.manifest(compilation),
        messages=(*side.messages, *planned.messages[1:]),
        added_texts=compilation.texts,
    )


def _side(label: str, game: Game, base: Base) -> ComparedGame:
    messages = (f"Using the embedded copy of {base.game.name}.",) if base.embedded else ()
    return ComparedGame(label, game, base, messages=messages, outlines=partial(_outlines, base))


def _outlines(base: Base) -> Outlines:
    if base.embedded:
        from houserules.package.art.regions import survey

        regions = survey(embedded.layout(base.embedded)).regions
        return {territory: [list(region.outline)] for territory, region in regions.items()}
    from houserules.diff.board import read_outlines

    return read_outlines(base.source) if base.source and base.source.has_board else {}
