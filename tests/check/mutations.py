"""Seeded single edits of real games, of the kinds that a slip at the keyboard makes.

The edits know nothing of the checks: any element or attribute may be hit.
"""

import random
from collections import defaultdict
from copy import deepcopy

from lxml import etree

from houserules.game import vocabulary


def mutants(files, count, seed):
    """Yields a description and the edited file's bytes."""
    chance = random.Random(seed)
    while count:
        path = chance.choice(files)
        tree = etree.parse(path)
        before = etree.tostring(tree)
        element = _pick(tree.getroot(), chance)
        was = f"{path.name}:{element.sourceline} {_tag(element)}"
        edit = chance.choice(_EDITS)
        edit(element, chance)
        if (after := etree.tostring(tree)) != before:
            count -= 1
            yield f"{was} {edit.__name__} {_tag(element)}", after


def _pick(root, chance):
    """Half are options. Each tag, and each option's name, is as likely as any other."""
    options, others = defaultdict(list), defaultdict(list)
    for element in root.iterdescendants("*"):
        if element.tag == "option":
            options[element.get("name")].append(element)
        else:
            others[element.tag].append(element)
    return chance.choice(chance.choice(list(chance.choice([options or others, others]).values())))


def _tag(element):
    return f"<{element.tag} {dict(element.attrib)}>"[:240]


def _typo(text, chance):
    at = chance.randrange(len(text) or 1)
    return text[:at] + chance.choice(["", "x", text[at : at + 1] * 2]) + text[at + 1 :]


def _of_a_value(change):
    def edit(element, chance):
        if element.attrib:
            name = chance.choice(element.keys())
            element.set(name, change(element.get(name), chance))

    edit.__name__ = change.__name__
    return edit


@_of_a_value
def misspell_value(value, chance):
    return _typo(value, chance)


@_of_a_value
def change_case(value, chance):
    return chance.choice([value.upper(), value.lower(), value[:1].swapcase() + value[1:]])


@_of_a_value
def pad_value(value, chance):
    return chance.choice([f" {value}", f"{value} ", f"{value}:"])


@_of_a_value
def replace_value(value, chance):
    return chance.choice(["", "0", "-1", "-7", "2", "999", "1.5", "true", "false", "yes", "all"])


@_of_a_value
def change_parts(value, chance):
    parts = value.split(":")
    at = chance.randrange(len(parts))
    parts[at : at + 1] = chance.choice([[], [parts[at]] * 2, [parts[at], "1"]])
    return ":".join(parts)


def borrow_value(element, chance):
    if element.attrib:
        name = chance.choice(element.keys())
        values = element.xpath(f"//{element.tag}/@{name}")
        element.set(name, chance.choice(values))


def drop_attribute(element, chance):
    if element.attrib:
        del element.attrib[chance.choice(element.keys())]


def misspell_attribute(element, chance):
    if element.attrib:
        name = chance.choice(element.keys())
        element.set("a" + _typo(name, chance), element.attrib.pop(name))


def misspell_tag(element, chance):
    element.tag = chance.choice([_typo(element.tag, chance), element.tag.capitalize()])


def drop_element(element, chance):
    element.getparent().remove(element)


def repeat_element(element, chance):
    element.addnext(deepcopy(element))


def move_element(element, chance):
    moved = element.getparent() if element.tag == "option" else element
    moved.getparent().insert(chance.choice([0, len(moved.getparent())]), moved)


def rename_option(element, chance):
    if element.tag == "option":
        kind = element.getparent().get("javaClass", "").rpartition(".")[2]
        element.set("name", chance.choice(sorted(vocabulary.options().get(kind, ["attack"]))))


_EDITS = [
    *(misspell_value, misspell_value, change_case, pad_value, replace_value, change_parts),
    *(borrow_value, drop_attribute, misspell_attribute, misspell_tag),
    *(drop_element, repeat_element, move_element, rename_option),
]
