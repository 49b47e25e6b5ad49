"""The base's files as the edits of the base game leave them."""

from collections.abc import Mapping

from houserules.model.report import Compilation


def edited_art(art: Mapping[str, bytes], compilation: Compilation) -> Mapping[str, bytes]:
    return art
