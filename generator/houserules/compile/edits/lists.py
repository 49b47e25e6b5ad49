"""Options that hold a list of names, often after a count, as in `2:Egypt:Libya`."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, Self

from houserules.game import vocabulary
from houserules.game.attachments import integer


class NameList(NamedTuple):
    how_many: str | None
    """A number, or `each`."""
    names: tuple[str, ...]

    @classmethod
    def of(cls, value: str) -> Self:
        first, *rest = parts = value.split(":")
        if rest and (first == "each" or integer(first) is not None):
            return cls(first, tuple(rest))
        return cls(None, tuple(filter(None, parts)))

    def holding(self, names: Iterable[str]) -> "NameList":
        """A count that asked for all of the list still does, and none asks for more than all."""
        new, count = tuple(dict.fromkeys(names)), integer(self.how_many or "")
        if count is not None and (count == len(self.names) or count > len(new)):
            return NameList(str(len(new)), new)
        return NameList(self.how_many, new)

    def without(self, names: Collection[str]) -> "NameList":
        return self.holding(name for name in self.names if name not in names)

    @property
    def value(self) -> str | tuple[str, str] | None:
        """As the editor takes it."""
        text = ":".join(self.names)
        return (text, self.how_many) if text and self.how_many else text or None


def asks_for_some(spec: vocabulary.OptionSpec) -> bool:
    """Whether the option's count says how many of its names must hold."""
    return spec.name in ("atWarPlayers", "techs") or (
        spec.name.endswith("Territories") and (spec.type == "compound")
    )


def is_plain_list(spec: vocabulary.OptionSpec) -> bool:
    """Each part is a name. In a `list of string`, the parts of one entry belong together."""
    return spec.type.startswith("list of") and (
        spec.type != "list of string" or spec.repeat == "replaces"
    )
