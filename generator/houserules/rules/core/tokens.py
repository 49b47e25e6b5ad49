"""Tokens: a power's pieces that lie in anyone's territory, and neither move nor fight."""

import re
from dataclasses import KW_ONLY

from houserules.rules.declaration import Declaration


class Token(Declaration):
    """A piece for `Put`, `Remove`, `Present` and `Absent`. Each power has its own.

    `description` tells players what it means, and `icon` is the name of an emblem.
    """

    name: str
    description: str
    _: KW_ONLY
    icon: str | None = None

    def validate(self) -> None:
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,31}", self.name):
            raise self.error(
                f"cannot be called '{self.name}'",
                "Use ASCII letters, digits, '_' and '-', and start with a letter.",
            )
