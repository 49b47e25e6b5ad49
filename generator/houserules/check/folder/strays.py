"""XML files outside the games folder, which TripleA 2.5 takes for games."""

from collections.abc import Iterator

from houserules.check.findings import Code, Finding, quoted
from houserules.errors import HouseRulesError
from houserules.game import Game
from houserules.game.source import MapSource


def findings(source: MapSource) -> Iterator[Finding]:
    whole = source.outermost()
    games = set(map(source.origin, source.games()))
    for file in whole.files():
        if not file.endswith(".xml") or (path := whole.origin(file)) in games:
            continue
        try:
            outcome = f"lists it as {quoted(Game(whole.document(file)).name)}"
        except HouseRulesError:
            outcome = "reports an error each time that it lists the games"
        message = f"TripleA 2.5 takes {quoted(file)} for a game, and {outcome}"
        fix = "Remove it from the map, or end its name in something other than .xml."
        yield Finding(Code.STRAY_FILE, message, fix, path, None)
