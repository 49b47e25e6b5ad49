"""Every unit needs an icon for each player who can come to own it."""

from collections import defaultdict
from collections.abc import Iterator

from houserules.check.findings import Code, Finding, quoted, some
from houserules.check.folder import settings
from houserules.check.folder.files import CheckedFolder, in_game
from houserules.check.subject import Subject
from houserules.check.supply import supply_of
from houserules.game.icons import Icon


def findings(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    supply = supply_of(subject)
    undrawn = settings.value(files, "dont_draw_units").split(",")
    missing: dict[str, list[tuple[str, Icon]]] = defaultdict(list)
    for player, icon in supply.icons():
        if icon.unit in undrawn and player not in supply.sold[icon.unit]:
            continue
        shared = () if subject.is_1_9 else (f"units/{icon.stem}.png",)
        if found := next(filter(files.finds, (icon.file(player), *shared)), None):
            yield from files.spoilt(found)
        else:
            missing[icon.unit].append((player, icon))
    for unit, lacking in missing.items():
        stems = dict.fromkeys(f"{icon.stem}.png" for _, icon in lacking)
        players = dict.fromkeys(player for player, _ in lacking)
        yield in_game(
            subject,
            Code.MISSING_ICON,
            f"the unit {quoted(unit)} lacks {some(stems)} for {some(players)}, "
            "who can come to own it",
            files.how_to_add(*(icon.file(player) for player, icon in lacking)),
            subject.game.units[unit],
        )
