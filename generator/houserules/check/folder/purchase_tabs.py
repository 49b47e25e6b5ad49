"""`production_tabs.properties`: a purchase panel with the map's own tabs must hold all on sale."""

from collections.abc import Iterator, Mapping

from houserules.check.findings import Code, Complaint, Finding, quoted, some
from houserules.check.folder.files import CheckedFolder
from houserules.check.subject import Subject
from houserules.check.supply import supply_of
from houserules.game import Engine, StepKind
from houserules.game.attachments import integer

_TABS = "production_tabs"
_FILE = f"{_TABS}.properties"
_COUNT = f"{_TABS}.number_of_tabs"


def findings(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    game = subject.game
    buying = (StepKind.PURCHASE, StepKind.BID)
    buyers = {step.player: None for step in game.steps if step.player and step.kind in buying}
    unshown: dict[str, dict[str, None]] = {}
    for player in buyers:
        file, settings = _settings(files, player)
        if settings.get(f"{_TABS}.use_default_tabs", "true").lower() == "true":
            continue
        if fault := _unreadable(settings):
            yield files.finding(Code.PURCHASE_CRASHES, *fault, file)
            continue
        tabs = range(1, int(settings.get(_COUNT, "0")) + 1)
        shown = {name for tab in tabs for name in settings[_units_key(tab)].split(":")}
        for rule in sorted(supply_of(subject).rules[player]):
            results = game.production_rules[rule].results
            if shown.isdisjoint(results):
                unshown.setdefault(file, {}).update(dict.fromkeys(results))
    for file, names in unshown.items():
        yield files.finding(
            Code.PURCHASE_CRASHES,
            f"no tab holds {some([*map(quoted, names)])}, so the purchase panel crashes",
            f"Add all that {quoted(game.name)} sells to a {_TABS}.tab_units key.",
            file,
        )


def _settings(files: CheckedFolder, player: str) -> tuple[str, dict[str, str]]:
    """The current release lays the shared file over a player's own; the others read neither."""
    own = f"{_TABS}.{player}.properties"
    if own in files.names and files.engine is not Engine.NEWEST:
        return own, {}
    entries = files.entries(own) | files.entries(_FILE)
    file = _FILE if _COUNT in files.entries(_FILE) or own not in files.names else own
    return file, {key: entry.value for key, entry in entries.items()}


def _unreadable(settings: Mapping[str, str]) -> Complaint | None:
    for key in (_COUNT, f"{_TABS}.rows", f"{_TABS}.columns"):
        if integer(value := settings.get(key, "0")) is None:
            message = f"{key} is {quoted(value)}, so the purchase panel crashes"
            return message, "Make it a whole number, with no space after it."
    keys = map(_units_key, range(1, int(settings.get(_COUNT, "0")) + 1))
    if missing := next((key for key in keys if key not in settings), None):
        return (
            f"there is no {missing}, so the purchase panel crashes",
            f"Add it, or lower {_COUNT}.",
        )
    return None


def _units_key(tab: int) -> str:
    return f"{_TABS}.tab_units.{tab}"
