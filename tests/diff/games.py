"""Small edits to the embedded Classic."""

import re

from lxml import etree

INFANTRY = "attachmentList/attachment[@attachTo='infantry']"


def put(path, **attributes):
    def edit(root):
        assert root.findall(path), path
        for element in root.findall(path):
            element.attrib.update(attributes)

    return edit


def add(path, xml):
    return lambda root: root.find(path).extend(etree.fromstring(f"<x>{xml}</x>"))


def drop(path):
    return lambda root: root.find(path).getparent().remove(root.find(path))


def move(path, after):
    return lambda root: root.find(after).addnext(root.find(path))


def attach(kind, name, player="Germans", options=()):
    written = "".join(f'<option name="{n}" value="{value}"/>' for n, value in options)
    return add(
        "attachmentList",
        f'<attachment name="{name}" attachTo="{player}" type="player" '
        f'javaClass="games.strategy.triplea.attachments.{kind}Attachment">{written}</attachment>',
    )


def place(unit, territory, owner, quantity=1, more=""):
    return add(
        "initialize/unitInitialize",
        f'<unitPlacement unitType="{unit}" territory="{territory}" quantity="{quantity}" '
        f'owner="{owner}" {more}/>',
    )


def condition(name, *options, player="Germans"):
    return attach("Rules", name, player, [option.split("=") for option in options])


def trigger(name, *options, player="Germans"):
    return attach("Trigger", name, player, [option.split("=") for option in options])


def unit(name, **options):
    written = "".join(f'<option name="{n}" value="{value}"/>' for n, value in options.items())
    return add(f"attachmentList/attachment[@attachTo='{name}']", written)


def said(result):
    """The lines of the release notes that tell changes of the rules."""
    rules = result.to_text().partition("Apart from the rules\n")[0]
    sections = re.sub(r"\ASummary\n(  .*\n)*", "", rules)
    return [line[4:] for line in sections.splitlines() if line.startswith("  ")]
