"""How long the release notes of real variants are, and how many lines use the engine's names.

Without arguments it takes the variants below. Otherwise they are pairs of sides: OLD NEW OLD NEW.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from measure import SHARED

from houserules import diff_games
from tests.diff.variants import engine_names, pairs


def main() -> bool:
    named = list(zip(sys.argv[1::2], sys.argv[2::2], strict=True))
    lines = with_names = 0
    for old, new in named or pairs(SHARED):
        result = diff_games(old, new)
        notes, listing = result.to_text(), result.to_text(full=True)
        found = [names for line in notes.splitlines() if (names := engine_names(line))]
        lines, with_names = lines + len(notes.splitlines()), with_names + len(found)
        print(
            f"{Path(new).stem}: {len(notes.split()):,} words ({len(listing.split()):,} in full), "
            f"{len(found)} of {len(notes.splitlines()):,} lines with an engine name",
            *sorted(set().union(*found))[:5],
        )
    print(
        f"{with_names} of {lines:,} lines have an engine name: {with_names / lines:.2%} (limit 2%)"
    )
    return with_names <= 0.02 * lines


if __name__ == "__main__":
    sys.exit(not main())
