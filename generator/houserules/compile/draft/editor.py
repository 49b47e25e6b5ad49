"""Edits of the base game. Each is booked to a clause, and two that disagree are an error."""

import re
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy

from houserules.compile.draft import tree
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import OptionValue, Part, Scalar, rows, standard_key, text_of
from houserules.game import Attachment, AttachmentKey, Game, GameDocument, vocabulary
from houserules.game.attachments import Option, spelled_out
from houserules.game.document import Element, children
from houserules.game.variables import Binding, Variables, uses_empty_element
from houserules.model.map_edits import MapEdits


class Editor:
    def __init__(self, document: GameDocument, current: Callable[[], Account]) -> None:
        self.document = document
        self.map_edits = MapEdits()
        self._current = current
        self._view: Game | None = None
        self._variables = Variables(document)
        self._claims: dict[str, tuple[object, Account]] = {}
        self._attachments: dict[AttachmentKey, tuple[Element, Binding]] = {
            key: (found.element, found.binding) for key, found in self.game.attachments.items()
        }

    @property
    def game(self) -> Game:
        """The game as it stands. Any edit makes the next use read afresh."""
        if self._view is None:
            self._view = Game(self.document)
        return self._view

    def claim(self, what: str, value: object) -> None:
        """Books that the current clause wants `what` to be `value`."""
        account = self._current()
        earlier, claimant = self._claims.setdefault(what, (value, account))
        if earlier != value:
            first, second = (f"{a.clause.id} ({a.configured.name})" for a in (claimant, account))
            raise account.clause.origin.error(
                f"{first} sets {what} to {earlier}, but {second} sets it to {value}",
                "Leave one of them out of the recipe, or make them agree with --set.",
            )

    # Elements

    def add(self, path: str, macro: str, *arguments: object) -> Element:
        """Renders a fragment into the section at `path`."""
        (element,) = tree.fragment(macro, *arguments)
        tree.append(tree.section(self.document, path), element)
        self.book(element)
        return element

    def add_element(self, parent: str | Element, tag: str, **attributes: Scalar | None) -> Element:
        values = {name: text_of(value) for name, value in attributes.items() if value is not None}
        if isinstance(parent, str):
            return self.add(parent, "element", tag, values)
        (element,) = tree.fragment("element", tag, values)
        tree.append(parent, element)
        self.book(element, f"in {parent.get('name')}")
        return element

    def change(self, element: Element, **attributes: Scalar) -> None:
        values = {name: text_of(value) for name, value in attributes.items()}
        if any(element.get(name) != value for name, value in values.items()):
            element.attrib.update(values)
            self.book(element, f"changed{_within(element)}")

    def remove(self, element: Element) -> None:
        self.book(element, f"removed{_within(element)}")
        tree.remove(element)

    def book(self, element: Element, comment: str | None = None) -> None:
        """Notes, for `explain`, an element that the current clause wrote or changed."""
        heading = f"<!-- {re.sub('-+', '-', comment)} -->\n" if comment else ""
        self._current().xml.append(heading + tree.shown(element))
        self._view = None

    def set_property(self, name: str, value: Scalar) -> None:
        """Sets a game property, and takes it out of the options that players can change."""
        text = text_of(value)
        self.claim(f"the property '{name}'", text)
        old = self.game.properties.get(name)
        if self.game.setting(name).lower() == text.lower() and not (old and old.editable):
            return
        while old := self.game.properties.get(name):
            tree.remove(old.element)
            self._view = None
        type_ = {bool: "boolean", int: "number"}.get(type(value), "string")
        self.add("propertyList", "property", name, text, type_)

    # Attachments

    def attachment(self, key: AttachmentKey) -> Attachment | None:
        """One attachment as it stands now; cheaper than asking `game` after an edit."""
        found = self._attachments.get(key)
        return Attachment(*found, self._variables) if found else None

    def ensure(self, kind: str, target: str) -> AttachmentKey:
        """A class's standard attachment, such as `techAttachment`, made if need be."""
        key = standard_key(kind, target)
        if key not in self._attachments:
            self.write([Part(kind, target, key.name)])
            self._current().attachments.append(key)
        return key

    def write(self, parts: list[Part]) -> None:
        elements = tree.attachments(parts)
        if elements:
            tree.append(tree.section(self.document, "attachmentList"), *elements)
        for part, element in zip(parts, elements, strict=True):
            self._attachments[part.key] = element, {}
        self._view = None

    def set_options(self, key: AttachmentKey, **options: OptionValue) -> None:
        """Replaces options; None removes one. Another clause may not set them otherwise."""
        for name, value in options.items():
            wanted = ", ".join(_joined(name, value)) or "nothing"
            self.claim(f"the {name} of {key.target}{_unless_standard(key)}", wanted)
        self.overwrite(key, **options)

    def overwrite(self, key: AttachmentKey, **options: OptionValue) -> None:
        """As `set_options`, for a default or a value worked out from the one that stands."""
        for name, value in options.items():
            wanted = _joined(name, value)
            if not wanted:
                self._clear(key, name)
                continue
            now = self._read(key)
            if (now.values(name) or [now.text(name)]) == wanted:
                continue
            self._editable(key)
            setters = [o for o in self._read(key).options if name in (o.name, *_set_by(o))]
            # In place where possible, since order matters; but a later shorthand would undo it.
            in_place = setters[-1].element if setters and setters[-1].name == name else None
            self._add_rows(key, {name: value}, after=in_place)
            for option in setters:
                if _only_sets(option, name):
                    tree.remove(option.element)

    def add_options(self, key: AttachmentKey, **options: OptionValue) -> None:
        """Adds to options that accumulate."""
        self._add_rows(key, options)

    def extend(self, key: AttachmentKey, option: str, names: Iterable[str]) -> None:
        """Adds names to a colon-separated list, unless it has them."""
        present = self._read(key).names(option)
        if new := [name for name in names if name not in present]:
            self.overwrite(key, **{option: ":".join([*present, *new])})

    def _clear(self, key: AttachmentKey, name: str) -> None:
        if any(_only_sets(option, name) for option in self._read(key).options):
            self._editable(key)
            for option in self._read(key).options:
                if _only_sets(option, name):
                    self._book_option(key, option.element, "removed from")
                    tree.remove(option.element)
        left = self._read(key)
        if left.values(name) and (default := vocabulary.options()[left.kind][name].default):
            self._add_rows(key, {name: default})  # A shorthand still sets it.

    def _read(self, key: AttachmentKey) -> Attachment:
        return Attachment(*self._attachments[key], self._variables)

    def _add_rows(
        self, key: AttachmentKey, options: Mapping[str, OptionValue], after: Element | None = None
    ) -> None:
        parent = self._editable(key)
        for row in rows(options):
            (element,) = tree.fragment("option", *row)
            if after is None:
                tree.append(parent, element)
            else:
                tree.insert_after(after, element)
                after = element
            self._book_option(key, element, "in")

    def _book_option(self, key: AttachmentKey, element: Element, how: str) -> None:
        if key in self._current().attachments:
            self._view = None
        else:
            self.book(element, f"{how} {key.name} of {key.target}")

    def _editable(self, key: AttachmentKey) -> Element:
        """The attachment's own element. A `foreach` that holds it is first written out."""
        element, binding = self._attachments[key]
        if binding:
            copies = [
                _filled(element, each, self._variables)
                for each in self._variables.bindings(element)
            ]
            tree.insert_after(element, *copies)
            tree.remove(element)
            in_force = {k for k, (source, _) in self._attachments.items() if source is element}
            for copy in copies:
                if (copy_key := Attachment(copy, {}, self._variables).key) in in_force:
                    self._attachments[copy_key] = copy, {}
            self._view = None
        return self._attachments[key][0]


def _set_by(option: Option) -> set[str]:
    return {name for name, _ in spelled_out(option)}


def _only_sets(option: Option, name: str) -> bool:
    """Under its own name or another, such as `isTwoHit` for `hitPoints`."""
    return option.name == name or _set_by(option) == {name}


def _filled(element: Element, binding: Binding, variables: Variables) -> Element:
    copy = deepcopy(element)
    del copy.attrib["foreach"]
    for option in list(children(copy, "option")):
        if uses_empty_element(f"{option.get('count')}:{option.get('value')}", binding):
            tree.remove(option)
    for each in (copy, *children(copy, "option")):
        each.attrib.update({name: variables.bound(value, binding) for name, value in each.items()})
    return copy


def _joined(name: str, value: OptionValue) -> list[str]:
    """As the engine reads it: the count before the value."""
    return [text if count is None else f"{count}:{text}" for _, text, count in rows({name: value})]


def _within(element: Element) -> str:
    parent = element.getparent()
    return f" in {parent.get('name')}" if parent is not None and parent.get("name") else ""


def _unless_standard(key: AttachmentKey) -> str:
    return "" if key.name.endswith("Attachment") else f" in {key.name}"
