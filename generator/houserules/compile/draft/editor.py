"""Edits of the base game. Each is booked to a clause, and two that disagree are an error."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from functools import cached_property

from houserules.compile.draft import tree
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import (
    NewAttachment,
    OptionValue,
    Scalar,
    rows,
    standard_key,
    text_of,
)
from houserules.compile.draft.trial import Trial, Values
from houserules.game import Attachment, AttachmentKey, Game, GameDocument, legacy, vocabulary
from houserules.game.attachments import WrittenOption, spelled_out
from houserules.game.document import Element, children
from houserules.game.variables import Binding, Variables, uses_empty_element
from houserules.model.map_edits import MapEdits

PORTABLE = {"isLandTransportable": "isInfantry"}
"""The older spelling of an option, which all versions read."""


class _View(Game):
    """Keeps what was read of the attachments that no edit has touched since."""

    def __init__(self, document: GameDocument, read: dict[Element, list[Attachment]]) -> None:
        super().__init__(document)
        self._read = read

    @cached_property
    def written_attachments(self) -> list[Attachment]:
        elements, variables = self.document.find_all("attachmentList/attachment"), self.variables
        if not self._read:
            variables.require_room_for(elements)
        for element in elements:
            if element not in self._read:
                bindings = variables.bindings(element)
                self._read[element] = [Attachment(element, each, variables) for each in bindings]
        return [attachment for element in elements for attachment in self._read[element]]


class Editor:
    def __init__(self, document: GameDocument, current: Callable[[], Account]) -> None:
        self.document = document
        self.map_edits = MapEdits()
        self.options_set: dict[tuple[AttachmentKey, str], Account] = {}
        """The options that a clause has claimed, with the first to do so."""
        self.settled: list[Account] = []
        """The clauses whose options have been checked against what overrides them."""
        self.postponed: set[int] = set()
        """The ids of the raw edits that are about something yet to be added."""
        self.trial: Trial | None = None
        self._current = current
        self._claims: dict[str, tuple[object, Account]] = {}
        self.reread()

    def reread(self) -> None:
        """Finds the attachments afresh, after an edit that may have been of anything."""
        self._view: Game | None = None
        self._untouched: dict[Element, list[Attachment]] = {}
        self._variables = Variables(self.document)
        self._attachments: dict[AttachmentKey, tuple[Element, Binding]] = {}
        self._replaced: dict[AttachmentKey, list[tuple[Element, Binding]]] = {}
        for found in self.game.written_attachments:
            if (key := found.key) in self._attachments:
                self._replaced.setdefault(key, []).append(self._attachments[key])
            self._attachments[key] = found.element, found.binding

    @property
    def game(self) -> Game:
        """The game as it stands. Any edit makes the next use read afresh."""
        if self._view is None:
            self._view = _View(self.document, self._untouched)
        return self._view

    def claim(self, what: str, value: object) -> None:
        """Books that the current clause wants `what` to be `value`."""
        account = self._current()
        earlier, claimant = self._claims.setdefault(
            what + (self.trial.name if self.trial else ""), (value, account)
        )
        if earlier != value:
            first, second = (f"{a.clause.id} ({a.configured.name})" for a in (claimant, account))
            hint = "Leave one of them out of the recipe, or make them agree with --set."
            for upper, lower in ((account, claimant), (claimant, account)):
                if lower.configured.name in upper.configured.ruleset.needs:
                    hint = f'To let {upper.clause.id} win, give it overrides="{lower.clause.id}".'
            raise account.clause.origin.error(
                f"{first} sets {what} to {earlier}, but {second} sets it to {value}", hint
            )

    # Elements

    def add(self, path: str, macro: str, *arguments: object) -> Element:
        """Renders a fragment into the section at `path`."""
        (element,) = tree.fragment(macro, *arguments)
        tree.append(tree.section(self.document, path), element)
        self.book(element)
        return element

    def add_element(
        self, parent: str | Element, tag: str, /, **attributes: Scalar | None
    ) -> Element:
        values = {name: text_of(value) for name, value in attributes.items() if value is not None}
        if isinstance(parent, str):
            return self.add(parent, "element", tag, values)
        (element,) = tree.fragment("element", tag, values)
        tree.append(parent, element)
        self.book(element, f"in {parent.get('name')}")
        return element

    def insert(
        self, *elements: Element, before: Element | None = None, after: Element | None = None
    ) -> None:
        """Puts new elements beside another, or moves ones that the game has."""
        for element in elements:
            is_new = element.getroottree().getroot() is not self.document.root
            if not is_new and element.getparent() is not None:
                tree.remove(element)
            if before is not None:
                tree.insert_before(before, element)
            elif after is not None:
                tree.insert_after(after, element)
                after = element
            self.book(element, None if is_new else "moved")

    def change(self, element: Element, /, **attributes: Scalar | None) -> None:
        """None removes an attribute."""
        values = {name: None if v is None else text_of(v) for name, v in attributes.items()}
        if any(element.get(name) != value for name, value in values.items()):
            for name, value in values.items():
                if value is None:
                    element.attrib.pop(name, "")
                else:
                    element.set(name, tree.writable(value))
            self.book(element, f"changed{_within(element)}")

    def remove(self, element: Element) -> None:
        self.book(element, f"removed{_within(element)}")
        tree.remove(element)

    def book(self, element: Element, comment: str | None = None) -> None:
        """Notes, for `explain`, an element that the current clause wrote or changed."""
        heading = f"<!-- {re.sub('-+', '-', comment)} -->\n" if comment else ""
        self._current().xml.append(heading + tree.shown(element))
        for each in (element, *element.iterancestors()):
            self._untouched.pop(each, None)
        self._view = None

    def set_property(
        self,
        name: str,
        value: Scalar | None,
        *,
        editable: bool = False,
        between: tuple[int, int] | None = None,
    ) -> None:
        """Sets a game property, or with None removes it. Only an editable one is in Map Options."""
        text = "its default" if value is None else text_of(value)
        with self.for_good():
            self.claim(_property(name), text)
        old = self.game.properties.get(name)
        if not editable and not (old and old.editable):
            is_same = self.game.setting(name).lower() == text.lower()
            if is_same or (value is None and old is None):
                return
        type_ = {bool: "boolean", int: "number"}.get(type(value), "string")
        if value is not None:
            ends = between or (value, value)
            new = self.add("propertyList", "property", name, text, type_, editable, *ends)
            if old and editable:  # It keeps its place in Map Options.
                tree.remove(new)
                tree.insert_after(old.element, new)
        for element in self.document.find_all("propertyList/property"):
            if legacy.property_name(element.get("name", "")) == name:
                if value is None:
                    self.remove(element)
                elif element is not new:
                    tree.remove(element)

    def set_notes(self, html: str) -> None:
        """In place of the base's own notes, which the build puts after those on the rules."""
        self.claim("the game's notes", f"{len(html):,} characters")
        if old := self.game.properties.get("notes"):
            tree.remove(old.element)
        tree.append(tree.section(self.document, "propertyList"), *tree.fragment("notes", html))
        self._view = None

    def has_set_property(self, name: str) -> bool:
        """Whether any clause has said what the property is to be."""
        return _property(name) in self._claims

    # Attachments

    def attachment(self, key: AttachmentKey) -> Attachment | None:
        """One attachment as it stands now; cheaper than asking `game` after an edit."""
        if (found := self._attachments.get(key)) is None:
            return None
        read = self._untouched.get(found[0], ())
        return read[0] if len(read) == 1 else self._read(key)

    def keys(self) -> list[AttachmentKey]:
        return list(self._attachments)

    def remove_attachment(self, key: AttachmentKey) -> None:
        """With any that it replaced, which would otherwise come into force."""
        if self.trial:
            self.trial.removed.append(key)
            return
        for written in [self._attachments[key], *self._replaced.pop(key, ())]:
            if written[0].getparent() is not None:
                self._attachments[key] = written
                self.remove(self._editable(key))
        del self._attachments[key]

    def define_first(self) -> None:
        """Moves attachments ahead of those that name them: the engine looks them up as it reads."""
        written = self.game.written_attachments
        by_name = {attachment.name: attachment for attachment in reversed(written)}
        defined: set[str] = set()

        def define(attachment: Attachment) -> None:
            defined.add(attachment.name)
            for name in referred_to(attachment):
                if name not in defined and (needed := by_name.get(name)):
                    if needed.element is not attachment.element:
                        tree.remove(needed.element)
                        tree.insert_before(attachment.element, needed.element)
                        self._view = None
                    define(needed)

        for attachment in written:
            define(attachment)

    def ensure(self, kind: str, target: str) -> AttachmentKey:
        """A class's standard attachment, such as `techAttachment`, made if need be."""
        key = standard_key(kind, target)
        if key not in self._attachments:
            self.write([NewAttachment(kind, target, key.name)])
            self._current().attachments.append(key)
        return key

    def write(self, parts: list[NewAttachment]) -> None:
        elements = tree.attachments(parts)
        if elements:
            tree.append(tree.section(self.document, "attachmentList"), *elements)
        for part, element in zip(parts, elements, strict=True):
            self._attachments[part.key] = element, {}
        if self.trial:
            self.trial.added += (part.key for part in parts)
        self._view = None

    def set_options(self, key: AttachmentKey, **options: OptionValue) -> None:
        """Replaces options; None removes one. Another clause may not set them otherwise."""
        for name, value in options.items():
            wanted = ", ".join(_joined(name, value)) or "nothing"
            self.claim(f"the {name} of {key.target}{_unless_standard(key)}", wanted)
            self.options_set.setdefault((key, name), self._current())
        self.overwrite(key, **options)

    def overwrite(self, key: AttachmentKey, **options: OptionValue) -> None:
        """As `set_options`, for a default or a value worked out from the one that stands."""
        for name, value in options.items():
            wanted = _joined(name, value)
            if self.trial:
                self._editable(key)
                self.trial.named.add((key, name))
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

    # Edits that hold only some of the time

    @contextmanager
    def for_good(self) -> Iterator[None]:
        """What is done inside stays, although the effect under way is to be switched."""
        trial, self.trial = self.trial, None
        try:
            yield
        finally:
            self.trial = trial

    def restore(self, key: AttachmentKey, original: Element) -> None:
        element = self._editable(key)
        element.text, element[:] = original.text, list(original)
        self._forget(key)

    @contextmanager
    def supposing(self, options: Iterable[tuple[AttachmentKey, str, Values]]) -> Iterator[None]:
        """Inside, the options read as if they had these values too."""
        added = []
        for key, name, values in options:
            for value in values:
                (row,) = tree.fragment("option", PORTABLE.get(name, name), value, None)
                self._editable(key).append(row)
                added.append((key, row))
            self._forget(key)
        yield
        for key, row in added:
            if row.getparent() is not None:
                self._editable(key).remove(row)
            self._forget(key)

    def _forget(self, key: AttachmentKey) -> None:
        self._untouched.pop(self._attachments[key][0], None)
        self._view = None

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
        for name, value, count in rows(options):
            (element,) = tree.fragment("option", PORTABLE.get(name, name), value, count)
            if after is None:
                tree.append(parent, element)
            else:
                tree.insert_after(after, element)
                after = element
            self._book_option(key, element, "in")

    def _book_option(self, key: AttachmentKey, element: Element, how: str) -> None:
        self._untouched.pop(self._attachments[key][0], None)
        if self.trial or key in self._current().attachments:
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
        element = self._attachments[key][0]
        if self.trial and key not in self.trial.originals:
            self.trial.originals[key] = deepcopy(element)
        return element


def referred_to(attachment: Attachment) -> list[str]:
    """The names of the conditions, triggers and supports that an attachment needs."""
    called = [value.partition(":")[0] for value in attachment.values("activateTrigger")]
    supports = [name.removeprefix("-") for name in attachment.names("support")]
    return [*attachment.names("conditions"), *attachment.names("trigger"), *called, *supports]


def _property(name: str) -> str:
    return f"the property '{name}'"


def _set_by(option: WrittenOption) -> set[str]:
    return {name for name, _ in spelled_out(option)}


def _only_sets(option: WrittenOption, name: str) -> bool:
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
