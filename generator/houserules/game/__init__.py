"""A TripleA game file: find, read, query, edit and write it."""

from houserules.game.attachments import Attachment, AttachmentKey
from houserules.game.document import GameDocument
from houserules.game.engines import Engine
from houserules.game.parts import MONEY, Step, StepKind
from houserules.game.view import Game

__all__ = [
    "MONEY",
    "Attachment",
    "AttachmentKey",
    "Engine",
    "Game",
    "GameDocument",
    "Step",
    "StepKind",
]
