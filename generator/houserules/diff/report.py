"""The public result of a comparison, and its four formats."""

import json
from collections.abc import Iterator

from houserules.diff.change import Change
from houserules.diff.comparison import Comparison
from houserules.diff.lines import Chapter, Line
from houserules.diff.listing.outline import listing
from houserules.diff.release import APART, ReleaseNotes
from houserules.diff.side import ComparedGame

_SAME = "The rules are the same."


class Diff:
    """What changed in the rules between two games. `houserules.diff_games()` makes one.

    Text, Markdown and HTML give release notes, or with `full` every difference by the names in the
    game file. `verbose` opens each line to its details.
    """

    def __init__(self, old: ComparedGame, new: ComparedGame, *, game_only: bool = False) -> None:
        self._comparison = Comparison(old, new, game_only=game_only)
        self._labels = {"old": old.label, "new": new.label}

    @property
    def same(self) -> bool:
        """Whether the two play alike. Their names, notes and art may still differ, and so may the
        way in which their triggers are named and cut up."""
        return self._comparison.same

    @property
    def changes(self) -> tuple[Change, ...]:
        """Every change as it is written, one by one: nothing is grouped, folded or left out."""
        return self._comparison.changes

    @property
    def about(self) -> tuple[Change, ...]:
        """Changes of name, version, notes, texts and art, which are not changes of the rules."""
        return self._comparison.about

    @property
    def messages(self) -> tuple[str, ...]:
        """Which base games were used, and the like."""
        return tuple(dict.fromkeys(self._comparison.old.messages + self._comparison.new.messages))

    def to_text(self, *, verbose: bool = False, full: bool = False) -> str:
        return "".join(f"{_printable(line)}\n" for line in self._text_lines(verbose, full))

    def to_json(self) -> str:
        result = {
            **self._labels,
            "same": self.same,
            "changes": [change._asdict() for change in self.changes],
            "about": [change._asdict() for change in self.about],
        }
        return json.dumps(result, indent=2) + "\n"

    def to_markdown(self, *, verbose: bool = False, full: bool = False) -> str:
        from houserules.notes.markdown import escaped

        return self._page("diff/release.md.j2", self._sections(verbose, full), md=escaped)

    def to_html(self, *, verbose: bool = False, full: bool = False) -> str:
        """One self-contained page. The details are always there; `verbose` opens their folds."""
        from houserules.diff.board import board_of
        from houserules.diff.unit_table import unit_pairs

        page = self._page(
            "diff/page.html.j2",
            self._sections(True, full),
            units=unit_pairs(self._comparison),
            board=board_of(self._comparison),
            opened=verbose,
        )
        return page.encode("ascii", "xmlcharrefreplace").decode("ascii")

    def _sections(self, unfold: bool, full: bool) -> list[Chapter]:
        if not full:
            return ReleaseNotes(self._comparison, unfold=unfold).sections()
        sections = listing(self._comparison, unfold=unfold)
        about = [Line(change.action, change.text) for change in self.about]
        return [*sections, Chapter(APART, about)] if about else sections

    def _page(self, template: str, sections: list[Chapter], **context: object) -> str:
        from houserules.templating import render

        verdict = _SAME if self.same else ""
        return render(template, **self._labels, sections=sections, verdict=verdict, **context)

    def _text_lines(self, verbose: bool, full: bool) -> Iterator[str]:
        if self.same:
            yield _SAME
        for title, lines in self._sections(verbose, full):
            yield title
            if full and title == APART:
                yield "    " + "; ".join(line.text for line in lines)
                continue
            for line in lines:
                yield f"  {line.mark} {line.text}" + (f" [{line.folded}]" if line.folded else "")
                yield from (f"      {child.mark} {child.text}" for child in line.children)


def _printable(line: str) -> str:
    """A name from a map must not break a line, or speak to the terminal."""
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in line)
