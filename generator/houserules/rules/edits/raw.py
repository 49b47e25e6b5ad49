"""Edits by the engine's own names: the last resort."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from pathlib import Path

from houserules.rules.edits.edit import Edit
from houserules.rules.pieces import Units
from houserules.rules.roles import Places, Powers

Scalar = bool | int | str


class RawEdit(Edit):
    """An edit that names an element, an attachment, an option or a text's key."""


class OptionEdit(RawEdit):
    """An edit of one option: on units, territories or powers, or `on` anything by its name.

    `attachment` names the attachment to change where the option's name does not settle it, as for
    one of the game's supports or triggers. It needs no other word if its name is unique.
    """

    option: str
    _: KW_ONLY
    units: Units | None = None
    territories: Places | None = None
    powers: Powers | None = None
    on: str | None = None
    attachment: str | None = None

    def validate(self) -> None:
        given = sum(each is not None for each in (self.units, self.territories, self.powers))
        if given + (self.on is not None) > 1 or not (given or self.on or self.attachment):
            raise self.error("needs exactly one of units=, territories= and powers=")


class SetOption(OptionEdit):
    """Sets any engine option by name. None removes it, and a list gives all its entries.

    One value keeps the option's `count` unless you give another, and leaves the entries for other
    units or resources alone.
    """

    value: Scalar | Sequence[str] | None
    _: KW_ONLY
    count: int | str | None = None


class AddToList(OptionEdit):
    """Adds names to an option that lists them, or entries to one that repeats."""

    items: str | Sequence[str]


class TakeFromList(OptionEdit):
    """Takes names from an option that lists them, or entries from one that repeats."""

    items: str | Sequence[str]


class AddAttachment(RawEdit):
    """Adds an attachment `on` something, or replaces the one of that name.

    A list repeats an option, and a count goes before its value, as in `"2:Egypt:Libya"`. `kind` is
    its class, such as `TriggerAttachment`, where the start of its name does not say.
    """

    name: str
    on: str
    options: Mapping[str, Scalar | Sequence[str]]
    _: KW_ONLY
    kind: str | None = None


class RemoveAttachment(RawEdit):
    """Removes an attachment. `on` says whose, where several have that name."""

    name: str
    on: str | None = None


class AddElement(RawEdit):
    """Adds XML to the section where it belongs, or `inside`, `before` or `after` an element.

    An element is found by its tag and some of its attributes: `'<step name="germanBid"/>'`.
    """

    xml: str
    _: KW_ONLY
    inside: str | None = None
    before: str | None = None
    after: str | None = None

    def validate(self) -> None:
        if self.before and self.after:
            self.require_one("before", "after")


class ChangeElement(RawEdit):
    """The elements that match get new attributes, of which None removes one, or give way to XML."""

    match: str
    new: str | Mapping[str, Scalar | None]
    _: KW_ONLY
    inside: str | None = None


class RemoveElement(RawEdit):
    """Removes the elements that match."""

    match: str
    _: KW_ONLY
    inside: str | None = None


class SetText(RawEdit):
    """Sets an entry of one of the map's `.properties` files. None removes it.

    In `objectives.properties`, leave the game's name and its dot off the key.
    """

    file: str
    key: str
    text: str | None

    def validate(self) -> None:
        if not self.file.endswith(".properties") or Path(self.file).name != self.file:
            raise self.error(f"needs a file such as 'notifications.properties', not {self.file!r}")


class MapFiles(Edit):
    """The map gains the files in a folder beside the rule file, such as `units/Germans/tank.png`.

    Entries of a `.properties` file join the base's, but `objectives.properties` replaces the whole
    tab. `notes.html` replaces the base's notes.
    """

    folder: str | Path
