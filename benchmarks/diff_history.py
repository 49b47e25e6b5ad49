"""Runs `diff` over every edit of a game file in the history of the map repositories given.

A naive second reading, which knows nothing of TripleA, lists the elements that each edit touched.
Where it finds none, `diff` must be silent. Whatever it finds and `diff` does not name is printed,
to be judged one by one: it should all be things that the engine ignores.
"""

import subprocess
import sys
from collections import Counter
from pathlib import Path

from lxml import etree

from houserules import diff_games
from houserules.errors import HouseRulesError

NAMING = ("attachTo", "name", "territory", "player", "player1", "t1")


def git(repository: Path, *arguments: str) -> bytes:
    return subprocess.check_output(("git", "-C", repository, *arguments))


def edits(repository: Path) -> list[tuple[str, str]]:
    """Each commit, with each game file that it modified."""
    log = git(
        repository,
        *("log", "--no-merges", "--no-renames", "--diff-filter=M", "--name-only", "-z"),
        *("--format=%x01%h", "--", "*games/*.xml"),
    )
    entries = (entry.split("\0") for entry in log.decode().split("\x01")[1:])
    return [(commit, file.strip()) for commit, *files in entries for file in files if file]


def elements(data: bytes) -> list[tuple[str, str]]:
    """In file order: the name of the thing that each element belongs to, and its text."""
    found = []
    root = etree.fromstring(data, etree.XMLParser(resolve_entities=False))
    for element in root.iter(etree.Element):
        parent = element.getparent()
        thing = parent if parent is not None and parent.attrib else element
        name = next(filter(None, map(thing.get, NAMING)), "")
        if element.attrib and element.tag not in ("info", "triplea") and name != "notes":
            written = f"{thing.get('name', '')} <{element.tag!s} {sorted(element.items())}>"
            found.append((name, written))
    return found


def judge(repository: Path, commit: str, file: str) -> str:
    try:
        result = diff_games(f"{commit}^:{repository / file}", f"{commit}:{repository / file}")
    except HouseRulesError as error:
        print(f"{commit} refused: {error}")
        return "refused"
    old, new = (elements(git(repository, "show", f"{r}:{file}")) for r in (f"{commit}^", commit))
    if old == new:
        return "layout or notes only, " + ("silent" if result.same else "REPORTED")
    said = result.to_text(full=True)
    touched = (Counter(old) - Counter(new)) + (Counter(new) - Counter(old))
    unnamed = [written for name, written in touched if name not in said or result.same]
    for written in unnamed:
        print(f"{commit} {Path(file).name} not named: {written}")
    if result.same:
        return "elements touched, no rule changed"
    return "rules changed, " + ("some elements not named" if unnamed else "every element named")


if __name__ == "__main__":
    verdicts = Counter(
        judge(repository, *edit)
        for repository in (Path(argument).resolve() for argument in sys.argv[1:])
        for edit in edits(repository)
    )
    for verdict, count in verdicts.most_common():
        print(f"{count:5} {verdict}")
    sys.exit(any("REPORTED" in verdict for verdict in verdicts))
