"""The public `diff()`: finds the two games, wherever they are, and compares them."""

import os
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike

from houserules.api.diff.sides import local_side, rulesets_of
from houserules.diff.git import UnknownRevisionError, split_revision
from houserules.diff.report import Diff
from houserules.diff.side import ComparedGame
from houserules.errors import HouseRulesError, suggestion
from houserules.model.options import Options
from houserules.rules.ruleset import Value

Source = str | PathLike[str]


def diff(
    old: Source,
    new: Source,
    *,
    options: Options | None = None,
    old_settings: Mapping[str, Value] | None = None,
    new_settings: Mapping[str, Value] | None = None,
    labels: tuple[str, str] | None = None,
    game_only: bool = False,
) -> Diff:
    """Says what changed in the rules.

    Each side is a recipe, a game file, a map folder or zip, or one of these after `REV:`, for a
    git revision. The settings in `options` go to whichever side has their rule set. `labels` are
    what the result calls the two sides. `game_only` leaves rule sets and clauses out.
    """
    options = options or Options()
    texts = os.fspath(old), os.fspath(new)
    shared = _shared_settings(texts, options)
    sides = [
        read_side(text, replace(options, settings={**common, **(own or {})}))._replace(label=label)
        for text, common, own, label in zip(
            texts, shared, (old_settings, new_settings), labels or texts, strict=True
        )
    ]
    if labels is None and texts[0] == texts[1]:
        sides = [*map(_told_apart, sides, (old_settings, new_settings))]
    return Diff(*sides, game_only=game_only)


def read_side(text: str, options: Options) -> ComparedGame:
    """A recipe, a game file, a map, or one of these at a revision."""
    if (split := split_revision(text)) is None:
        return local_side(text, options)
    from houserules.api.diff.revisions import side_at

    try:
        return side_at(*split, options)
    except UnknownRevisionError as error:
        try:  # An installed game may have a colon in its name.
            return local_side(text, options)
        except HouseRulesError:
            raise error from None


def _shared_settings(texts: tuple[str, str], options: Options) -> list[Mapping[str, Value]]:
    if not options.settings:
        return [{}, {}]
    owners = {key: key.rpartition(".")[0].lower().replace("_", "-") for key in options.settings}
    rulesets = [_rulesets(text, options) for text in texts]
    shared: list[Mapping[str, Value]] = [
        {k: v for k, v in options.settings.items() if names is None or owners[k] in names}
        for names in rulesets
    ]
    for key, owner in owners.items():
        if not any(key in settings for settings in shared):
            known = sorted({name for names in rulesets for name in names or ()})
            raise HouseRulesError(
                f"{key} is set, but neither side is a recipe with a rule set '{owner}'"
                if owner
                else f"the setting '{key}' does not say which rule set it is for",
                hint=suggestion(owner, known),
            )
    return shared


def _rulesets(text: str, options: Options) -> set[str] | None:
    """None for a recipe that only its own revision can make sense of."""
    if (split := split_revision(text)) is None:
        return rulesets_of(text, options)
    try:
        return rulesets_of(split[1], options)
    except HouseRulesError:
        return None


def _told_apart(side: ComparedGame, settings: Mapping[str, Value] | None) -> ComparedGame:
    given = ", ".join(f"{key}={value}" for key, value in (settings or {}).items())
    return side._replace(label=f"{side.label} with {given}") if given else side
