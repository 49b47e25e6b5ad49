"""What TripleA draws by itself unless the map says otherwise: names, production and dice.

A map may give none of these or only some, so only a gap in a set that is nearly whole is a fault.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence

from houserules.check.findings import Code, Finding, quoted, some
from houserules.check.folder import board, settings
from houserules.check.folder.files import CheckedFolder
from houserules.check.subject import Subject

_MOST_LACKING_PICTURES = 0.2
_MOST_LACKING_POSITIONS = 0.05
_MARKERS = ("misc/vc.png", "misc/blockade.png", "misc/cursor.gif")


def findings(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    named, production = _named(subject, files), _production(subject, files)
    sets: dict[str, list[tuple[str, ...]]] = {
        "territories' names": [
            (f"territoryNames/{name}.png", f"territoryNames/{name.replace(' ', '_')}.png")
            for name in named
        ],
        "production values": [(f"PUs/{value}.png",) for value in sorted({*production.values()})],
        "dice": [
            (f"dice/{face}{outcome}.png",)
            for face in range(1, min(subject.game.dice_sides, 100) + 1)
            for outcome in ("", "_hit")
        ],
    }
    for what, pictures in sets.items():
        yield from _pictures(files, what, pictures)
    for file, what, wanted in (
        ("name_place.txt", "name", named),
        ("pu_place.txt", "production", production),
    ):
        yield from _positions(subject, files, file, what, wanted)
    for name in (*_MARKERS, *(f"resources/{name}.png" for name in subject.game.resources)):
        if files.has_optional(name):
            yield from files.spoilt(name)


def _named(subject: Subject, files: CheckedFolder) -> list[str]:
    if not settings.is_on(files, "map.showTerritoryNames", default=True):
        return []
    undrawn = settings.value(files, "dont_draw_territory_names").split(",")
    land = (name for name, each in subject.game.territories.items() if not each.water)
    return [name for name in land if name not in undrawn]


def _production(subject: Subject, files: CheckedFolder) -> Mapping[str, int]:
    if not settings.is_on(files, "map.showResources", default=True):
        return {}
    territories = subject.game.attachments_of("TerritoryAttachment")
    return {each.target: value for each in territories if (value := each.number("production")) > 0}


def _pictures(
    files: CheckedFolder, what: str, pictures: Sequence[Sequence[str]]
) -> Iterator[Finding]:
    """Each of `pictures` holds the names under which TripleA looks for one."""
    missing = [names[0] for names in pictures if not files.finds(*names)]
    if missing and len(missing) <= _MOST_LACKING_PICTURES * len(pictures):
        message = (
            f"the map has its own pictures of {what} but lacks {some(missing, 3)}, "
            "so TripleA draws a plain one there"
        )
        folder = missing[0].partition("/")[0]
        yield files.finding(Code.MISSING_IMAGE, message, files.how_to_add(*missing), folder)


def _positions(
    subject: Subject, files: CheckedFolder, file: str, what: str, wanted: Collection[str]
) -> Iterator[Finding]:
    if file not in files.names or not (lines := board.read(files, file)[0]):
        return
    missing = [name for name in wanted if name not in lines]
    if len(missing) > _MOST_LACKING_POSITIONS * len(wanted):
        return
    strangers = [name for name in lines if name not in subject.game.territories]
    # A misspelt line is reported as that.
    if missing := [name for name in missing if not subject.misspelling_of(name, strangers)]:
        names = some([*map(quoted, missing)], 3)
        message = f"{file} leaves out only {names}, so TripleA chooses where that {what} is drawn"
        fix = f"Add a line such as {quoted(f'{missing[0]} (10,20)')}."
        yield files.finding(Code.MISSING_POSITION, message, fix, file)
