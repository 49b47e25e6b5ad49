"""Puts political actions after their new conditions: the engine looks those up as it reads."""

from collections.abc import Sequence

from houserules.compile.draft import tree
from houserules.compile.ir.program import Permit
from houserules.game import Game, GameDocument


def settle_permits(permits: Sequence[Permit], document: GameDocument) -> None:
    """Each is in the game twice by now: first what stood in for it, and then itself."""
    if not (names := {permit.name for permit in permits}):
        return
    game = Game(document)
    stand_ins = {a.name: a.element for a in reversed(game.written_attachments) if a.name in names}
    actions = game.attachments_of("PoliticalActionAttachment")
    waiting = [a.element for a in actions if not names.isdisjoint(a.names("conditions"))]
    for element in (*stand_ins.values(), *waiting):
        tree.remove(element)
    tree.append(tree.section(document, "attachmentList"), *waiting)
