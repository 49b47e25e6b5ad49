"""`tooltips.properties`, which TripleA shows on hovering over a unit and in Unit Help."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from textwrap import wrap

from houserules.game import properties_file
from houserules.game.icons import NEUTRAL
from houserules.model.report import Compilation
from houserules.notes.tips import Tip, unit_tips
from houserules.templating import render

TOOLTIPS = "tooltips.properties"

_APPEND = ".append"
_COLUMNS = 72


def tooltip_files(compilation: Compilation, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The map's own file, amended. Its words are kept, and ours follow them."""
    tips = unit_tips(compilation)
    if not tips:
        return {}
    old = files.get(TOOLTIPS, b"")
    theirs = properties_file.read(old, TOOLTIPS)
    owners = (*compilation.game.players, NEUTRAL)
    ours = {
        key: text
        for unit, tip in tips.items()
        for key, text in _entries(f"tooltip.unit.{unit}", tip, owners, theirs)
    }
    return {TOOLTIPS: properties_file.amended(old, ours, TOOLTIPS)}


def _entries(
    key: str, tip: Tip, owners: Sequence[str], theirs: Mapping[str, str]
) -> Iterator[tuple[str, str]]:
    """An owner's entry outranks the unit's, and a whole text outranks any `.append`."""
    facts, rules = _html(tip._replace(rules=[])), _html(tip._replace(facts=[]))
    for each in (key, *(f"{key}.{owner}" for owner in owners)):
        appended = theirs.get(each + _APPEND, "")
        if whole := theirs.get(each):
            yield each, _joined(whole, rules)
        elif not theirs.get(key) and (appended or each == key):
            yield each if facts else each + _APPEND, facts + _joined(appended, rules)


def _joined(theirs: str, ours: str) -> str:
    return "<br>".join(filter(None, (theirs, ours)))


def _html(tip: Tip) -> str:
    lines = partial(wrap, width=_COLUMNS, break_on_hyphens=False)
    return render("notes/tooltip.html.j2", facts=tip.facts, rules=tip.rules, wrap=lines).strip()
