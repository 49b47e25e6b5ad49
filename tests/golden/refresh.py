"""Rewrites the golden files that are out of date, each only once its build is proved."""

import argparse
import sys

from houserules import Engine, HouseRulesError
from houserules.engine import TripleA
from tests.engines import installations
from tests.golden.builds import CASES, strays
from tests.golden.proving import faults_of


def refresh(build, triplea):
    """Returns the faults for which the file was left as it was."""
    text = build.emitted()
    if text is None:
        build.path.unlink(missing_ok=True)
    elif faults := faults_of(build, triplea):
        return faults
    else:
        build.path.parent.mkdir(parents=True, exist_ok=True)
        build.path.write_text(text, encoding="utf-8", newline="\n")
    return []


def refresh_all(builds, installation):
    """Whether every one of them was refreshed."""
    kept = 0
    with TripleA(installation) as triplea:
        for build in builds:
            faults = refresh(build, triplea)
            outcome = "kept, not proved" if faults else "refreshed"
            print(f"{build.name}: {outcome}", *faults, sep="\n  ", flush=True)
            kept += bool(faults)
    return not kept


def _arguments():
    names = [case.name for case in CASES]
    parser = argparse.ArgumentParser(prog="python -m tests.golden.refresh", description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help="a folder in expected/")
    parser.add_argument("--engine", type=Engine, choices=Engine, help="only this engine's files")
    parser.add_argument("--list", action="store_true", help="only name the files that are stale")
    asked = parser.parse_args()
    if unknown := set(asked.cases) - {*names}:
        parser.error(f"no case '{unknown.pop()}'; choose from {', '.join(names)}")
    return asked


def main():
    """Returns 1 if any file is still out of date."""
    asked = _arguments()
    builds = [b for case in CASES if case.name in (asked.cases or [case.name]) for b in case.builds]
    found = {each.engine: each for each in installations() if not each.prerelease}
    for path in () if asked.list else strays():
        path.unlink()
    status = 0
    for engine in [asked.engine] if asked.engine else reversed(Engine):
        stale = [b for b in builds if b.engine is engine and b.emitted() != b.stored()]
        if not stale or (not asked.list and engine in found and refresh_all(stale, found[engine])):
            continue
        status = 1
        if asked.list:
            print(*(build.name for build in stale), sep="\n")
        elif engine not in found:
            print(f"The files for {engine} are kept: name that TripleA in HOUSERULES_TEST_ENGINES.")
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except HouseRulesError as error:
        sys.exit(f"error: {error}")
