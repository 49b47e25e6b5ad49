"""The pictures without which TripleA cannot show the board: the small map, and the flags."""

from collections import defaultdict
from collections.abc import Iterator

from houserules.check.findings import Code, Finding, quoted, some
from houserules.check.folder import settings
from houserules.check.folder.files import SAVE_AGAIN, CheckedFolder, in_game
from houserules.check.subject import NEUTRAL, Subject


def findings(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    yield from _small_map(subject, files)
    for player, suffixes in _flags_drawn(subject, files).items():
        missing = []
        for suffix in suffixes:
            stem = f"flags/{player}{suffix}"
            names = [f"{stem}.png"] if suffix == "_large" else [f"{stem}.gif", f"{stem}.png"]
            if (found := next(filter(files.finds, names), None)) is None:
                missing.append(names[-1])
            elif not files.is_image(found):
                message = f"{quoted(found)} is no picture, so TripleA fails wherever it draws it"
                yield files.finding(Code.MISSING_FLAG, message, SAVE_AGAIN, found)
        if missing:
            stops = any("_small" in name for name in missing)
            outcome = "cannot start the game" if stops else "fails wherever it draws the flag"
            message = f"{quoted(player)} lacks {some(missing)}, so TripleA {outcome}"
            defined = subject.game.players.get(player)
            element = defined.element if defined else subject.game.document.root
            yield in_game(subject, Code.MISSING_FLAG, message, files.how_to_add(*missing), element)


def _small_map(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    kinds = ("jpeg",) if subject.is_1_9 else ("jpeg", "jpg", "png")
    names = [f"smallMap.{kind}" for kind in kinds]
    if (found := next(filter(files.finds, names), None)) is None:
        message = "the map has no smallMap.jpeg, so TripleA cannot start its games"
        fix = f"{files.how_to_add(names[0])} It shows the whole board, about 250 pixels wide."
        yield files.finding(Code.BAD_MAP_FILE, message, fix, names[0])
    elif not files.is_image(found):
        message = f"{found} is no picture, so TripleA cannot start the map's games"
        yield files.finding(Code.BAD_MAP_FILE, message, SAVE_AGAIN, found)


def _flags_drawn(subject: Subject, files: CheckedFolder) -> dict[str, dict[str, None]]:
    """By player, the suffixes of the flags that the window shows from the start."""
    game = subject.game
    drawn: dict[str, dict[str, None]] = defaultdict(dict)
    for step in game.steps:
        if step.player in game.players:
            drawn[step.player][""] = None
    for name in game.players:
        drawn[name]["_small"] = None
        if subject.capitals[name] and settings.is_on(files, "map.showCapitolMarkers", default=True):
            drawn[name]["_large"] = None
    convoy = "_convoy" if settings.is_on(files, "map.useNation_convoyFlags") else ""
    by_holder = game.is_on("Kamikaze Suicide Attacks Done By Current Territory Owner")
    for name, territory in game.territories.items():
        if not territory.water or (zone := game.territory(name)) is None:
            continue
        owner = game.owners.get(name, NEUTRAL)
        if zone.flag("convoyRoute") or zone.number("production") > 0:
            drawn[owner][convoy] = None
        if zone.flag("kamikazeZone"):
            drawn[owner if by_holder else zone.text("originalOwner") or owner]["_fade"] = None
    return drawn
