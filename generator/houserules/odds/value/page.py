"""The prices as one page of HTML, with its plots drawn in SVG."""

from collections.abc import Mapping, Sequence

from houserules.odds.results import Pricing
from houserules.odds.value import plots, wording
from houserules.odds.value.curves import Curves
from houserules.templating import render

SIGNATURE = '<meta name="generator" content="houserules price">'


def page(pricing: Pricing, curves: Mapping[str, Sequence[Curves]]) -> str:
    """`curves` are by power."""
    colours: dict[str, int] = {}
    for line in (line for each in curves.values() for plot in each for line in plot.lines):
        colours.setdefault(line.units[0], len(colours))
    return render(
        "odds/price.html.j2",
        signature=SIGNATURE,
        pricing=pricing,
        tables=wording.tables(pricing),
        curves=curves,
        colours=colours,
        wording=wording,
        plots=plots,
    )
