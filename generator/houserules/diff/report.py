"""The public result of a comparison, and its four formats."""

import json
from collections.abc import Iterator

from houserules.diff.change import Change
from houserules.diff.comparison import Comparison, Side
from houserules.diff.outline import outline

_SAME = "The rules are the same."


class Diff:
    """What changed in the rules between two games. `houserules.diff_games()` makes one."""

    def __init__(self, old: Side, new: Side) -> None:
        self._comparison = Comparison(old, new)
        self._labels = {"old": old.label, "new": new.label}

    @property
    def same(self) -> bool:
        """Whether the two play alike. Their names, versions and notes may still differ."""
        return not (self._comparison.findings or self._comparison.house_rules)

    @property
    def changes(self) -> tuple[Change, ...]:
        """Every change of the rules, one by one: nothing is grouped or folded."""
        return self._comparison.changes

    @property
    def about(self) -> tuple[Change, ...]:
        """Changes of name, version and notes, which are not changes of the rules."""
        return self._comparison.about

    @property
    def messages(self) -> tuple[str, ...]:
        """Which base games were used, and the like."""
        return tuple(dict.fromkeys(self._comparison.old.messages + self._comparison.new.messages))

    def to_text(self, *, verbose: bool = False) -> str:
        """`verbose` unfolds the triggers that each clause generated."""
        return "".join(f"{_printable(line)}\n" for line in self._text_lines(verbose))

    def to_json(self) -> str:
        result = {
            **self._labels,
            "same": self.same,
            "changes": [change._asdict() for change in self.changes],
            "about": [change._asdict() for change in self.about],
        }
        return json.dumps(result, indent=2) + "\n"

    def to_markdown(self, *, verbose: bool = False) -> str:
        from houserules.notes.markdown import escaped

        return self._page("diff/release.md.j2", verbose, md=escaped)

    def to_html(self, *, verbose: bool = False) -> str:
        """One self-contained page. The triggers are always there; `verbose` opens their folds."""
        from houserules.diff.unit_table import unit_pairs

        units = unit_pairs(self._comparison)
        page = self._page("diff/page.html.j2", True, units=units, opened=verbose)
        return page.encode("ascii", "xmlcharrefreplace").decode("ascii")

    def _page(self, template: str, unfold: bool, **context: object) -> str:
        from houserules.templating import render

        sections = outline(self._comparison, unfold=unfold)
        return render(
            template, **self._labels, sections=sections, about=self.about, same=_SAME, **context
        )

    def _text_lines(self, verbose: bool) -> Iterator[str]:
        if self.same:
            yield _SAME
        for title, lines in outline(self._comparison, unfold=verbose):
            yield title
            for line in lines:
                yield f"  {line.mark} {line.text}" + (f" [{line.folded}]" if line.folded else "")
                yield from (f"      {child.mark} {child.text}" for child in line.children)
        if self.about:
            yield "Apart from the rules"
            yield "    " + "; ".join(change.text for change in self.about)


def _printable(line: str) -> str:
    """A name from a map must not break a line, or speak to the terminal."""
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in line)
