"""Each shipped rule set and bundle against the base that it is written for.

A change to the generator shows up here as a change of rules. To accept it, and then review it
with `git diff`:

    HOUSERULES_UPDATE_SNAPSHOTS=1 pytest tests/diff/test_snapshots.py
"""

import hashlib
import json
import os
from pathlib import Path

import pytest

from houserules import Options, diff_games
from houserules.compile.compiler import Unfit
from houserules.game import embedded
from houserules.recipes import library

SNAPSHOTS = Path(__file__).with_name("snapshots")
UPDATING = bool(os.environ.get("HOUSERULES_UPDATE_SNAPSHOTS"))
FOLDED = ("support", "condition", "trigger", "action", "political action")


def base_of(name):
    chosen = library.select([name]).chosen
    rulesets = [chosen[name]] if name in chosen else chosen.values()
    return next((rules.written_for for rules in rulesets if rules.written_for), "classic")


def is_needed_by_another(name):
    """Such a rule set may have nothing to apply to by itself. The other's snapshot covers it."""
    chosen = library.select(library.shipped_names()).chosen
    return any(name in rules.needs for rules in chosen.values())


def snapshot(result):
    """The folded report, and a checksum in place of each clause's thousands of triggers."""
    wiring = {}
    for change in result.changes:
        if change.clause and change.kind in FOLDED:
            wiring.setdefault(change.clause, []).append(change._replace(text=""))
    sums = [
        f"  {clause} {hashlib.sha256(json.dumps(changes).encode()).hexdigest()[:12]}\n"
        for clause, changes in sorted(wiring.items())
    ]
    rules = result.to_text().partition("Apart from the rules\n")[0]
    return rules + "".join(["Checksums of what is folded\n", *sums] if sums else [])


@pytest.mark.parametrize("name", library.shipped_names())
def test_the_rules_are_as_they_were(name, request):
    base, options = base_of(name), Options()
    if base not in embedded.names():
        options = Options(maps=request.getfixturevalue("maps"))
    try:
        found = snapshot(diff_games(base, f"{base}+{name}", options=options))
    except Unfit as refusal:
        if not is_needed_by_another(name):
            raise
        found = f"{refusal}\n"
    path = SNAPSHOTS / f"{name}.txt"
    if UPDATING:
        path.write_text(found, encoding="utf-8", newline="\n")
    assert found == path.read_text(encoding="utf-8"), __doc__


def test_no_snapshot_outlives_its_rule_set():
    stale = [path for path in SNAPSHOTS.iterdir() if path.stem not in library.shipped_names()]
    if UPDATING:
        for path in stale:
            path.unlink()
    assert not any(path.exists() for path in stale), __doc__
