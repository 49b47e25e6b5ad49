"""Rewrites of a game file that the engine does not notice, written without the product's help."""

import re
from copy import deepcopy
from itertools import product

from lxml import etree

UNORDERED = (
    *("map", "unitList", "resourceList", "playerList", "propertyList", "production"),
    *("relationshipTypes", "territoryEffectList", "initialize", "initialize/*", "gamePlay", "."),
)
OLD_OPTIONS = {
    "isAirTransportable": "isParatroop",
    "isLandTransportable": "isInfantry",
    "originalOwner": "occupiedTerrOf",
    "isImpassable": "isImpassible",
    "rounds": "turns",
}
DEFAULTS = {
    "UnitAttachment": {"canBlitz": "false", "attackRolls": "1", "carrierCost": "-1"},
    "TerritoryAttachment": {"victoryCity": "0", "kamikazeZone": "False"},
    "TriggerAttachment": {"uses": "-1", "invert": "false", "conditionType": "and"},
    "RulesAttachment": {"objectiveValue": "0", "switch": "true"},
}
SETS = ("conditions", "players", "unitType", "targetsAA", "landTerritories", "territories")


def identity(element):
    """Elements that share this may replace one another, so their order has an effect."""
    names = ("name", "player", "territory", "attachTo", "attatchTo")
    pair = frozenset((element.get("player1"), element.get("player2")))
    return str(element.tag).lower(), pair, *(element.get(name) for name in names)


def shuffle(parent, random, key=identity):
    children = list(parent)
    queues = {}
    for child in children:
        queues.setdefault(key(child), []).append(child)
    random.shuffle(children)
    parent[:] = [queues[key(child)].pop(0) for child in children]


def reorder(root, random):
    """Where powers have rules of the same name, the engine finds that of the first power listed."""
    owners = {}
    for rule in rules_in(root):
        owners.setdefault(rule.get("name"), set()).add(rule.get("attachTo"))
    named = root.xpath("//option[@name='conditions' or @name='activateTrigger']/@value")
    is_ambiguous = any(len(owners.get(n, ())) > 1 for value in named for n in value.split(":"))
    for path in UNORDERED:
        for parent in () if path == "playerList" and is_ambiguous else root.findall(path):
            shuffle(parent, random)


def reorder_attachments(root, random):
    """Those of units and territories refer to no other attachment, so they may stand anywhere."""
    attachments = root.find("attachmentList")
    if attachments is not None and attachments.find("*[@foreach]") is None:
        free = ("unitAttachment", "territoryAttachment")
        shuffle(attachments, random, lambda each: each.get("name") in free and identity(each))


def reorder_lists(root, random):
    for option in root.iter("option"):
        if option.get("name") in SETS and not option.get("count"):
            names = option.get("value", "").split(":")
            option.set("value", ":".join(random.sample(names, len(names))))


def reformat(root, random):
    etree.strip_tags(root, etree.Comment)
    etree.indent(root, space=random.choice(["", "\t", "      "]))
    for element in random.sample(list(root.iterfind("*/*")), 10):
        element.addnext(etree.Comment(' <unit name="ghost"/> '))
        attributes = sorted(element.attrib.items(), reverse=True)
        element.attrib.clear()
        element.attrib.update(attributes)


def respell(root, random):
    for option in root.iter("option"):
        name = OLD_OPTIONS.get(option.get("name"), option.get("name"))
        option.set("name", random.choice([name, name[0].upper() + name[1:]]))
        if name == "hitPoints" and option.get("value") == "2":
            option.attrib.update({"name": "isTwoHit", "value": "true"})
        elif name == "victoryCity" and option.get("value") == "1":
            option.set("value", "true")
        elif name in ("conditions", "activateTrigger", "playerAttachmentName"):
            option.set("value", option.get("value").replace("ttachment", "ttatchment"))
    for attachment in list(root.iter("attachment")):
        attachment.tag = "attatchment"
        attachment.set("attatchTo", attachment.attrib.pop("attachTo", attachment.get("attatchTo")))
        attachment.set("name", attachment.get("name").replace("ttachment", "ttatchment"))


def write_defaults(root, random):
    for attachment in root.iter("attachment"):
        defaults = DEFAULTS.get(attachment.get("javaClass").rpartition(".")[2], {})
        for name, value in defaults.items():
            if random.random() < 0.5:
                attachment.insert(0, etree.Element("option", name=name, value=value))
    for territory in root.iterfind("map/territory"):
        territory.set("water", territory.get("water", "false"))
    if root.find("diceSides") is None:
        etree.SubElement(root, "diceSides", value="6")


def repeat_and_split(root, random):
    for connection in root.findall("map/connection"):
        if random.random() < 0.3:
            back = etree.Element("connection", t1=connection.get("t2"), t2=connection.get("t1"))
            connection.addnext(back)
    for placement in root.findall("initialize/unitInitialize/unitPlacement"):
        if (quantity := int(placement.get("quantity"))) > 1:
            placement.addnext(single := deepcopy(placement))
            single.set("quantity", "1")
            placement.set("quantity", str(quantity - 1))


def write_out_foreach(root, random):
    lists = {}
    for variable in root.iterfind("variableList/variable"):
        names = [element.get("name") for element in variable.iter("element")]
        lists[f"${variable.get('name')}$"] = [n for name in names for n in lists.get(name, [name])]
    for loop in root.findall("attachmentList/*[@foreach]"):
        groups = [group.split(":") for group in loop.attrib.pop("foreach").split("^")]
        for rows in product(*(zip(*(lists[name] for name in g), strict=True) for g in groups)):
            loop.addprevious(copy := deepcopy(loop))
            for name, value in zip(sum(groups, []), sum(rows, ()), strict=True):  # noqa: RUF017
                fill_in(copy, name.replace("$", "@"), value)
        loop.getparent().remove(loop)
    for option in root.xpath("//option[contains(@value, '$') or contains(@count, '$')]"):
        for attribute, text in option.items():
            parts = re.split(r"(\$[^$]+\$)", text)
            option.set(attribute, "".join(":".join(lists.get(part, [part])) for part in parts))


def fill_in(attachment, mark, value):
    for element in attachment.xpath("descendant-or-self::*[@*[contains(., $mark)]]", mark=mark):
        if element is not attachment and not value:
            attachment.remove(element)
        element.attrib.update({k: v.replace(mark, value) for k, v in element.items()})


def rename_and_annotate(root, random):
    root.find("info").attrib.update({"name": "Another name", "version": "99.1"})
    for notes in root.findall("propertyList/property[@name='notes']"):
        notes.getparent().remove(notes)
    etree.SubElement(root, "unknownToTheEngine", value="1")


IGNORED = (
    reorder,
    reorder_attachments,
    reorder_lists,
    reformat,
    write_defaults,
    repeat_and_split,
    write_out_foreach,
    rename_and_annotate,
    respell,
)


EFFECTS = (
    ("placement",),
    ("removeUnits",),
    ("resource", "resourceCount"),
    ("changeOwnership",),
    ("notification",),
    ("tech",),
    ("activateTrigger",),
)


def rules_in(root):
    kinds = ("Rules", "Trigger", "UserAction", "PoliticalAction", "UnitSupport")
    endings = tuple(f"{kind}Attachment" for kind in kinds)
    found = (each for each in root.iter("attachment") if each.get("javaClass").endswith(endings))
    return [each for each in found if each.get("name") != "rulesAttachment"]


def rename_rules(root, random):
    """The engine goes by how a name begins, so the names grow at their ends."""
    names = {
        each.get("name"): f"{each.get('name')}_{random.randrange(99)}z" for each in rules_in(root)
    }
    naming = ("conditions", "trigger", "activateTrigger", "support")
    for rule in rules_in(root):
        rule.set("name", names[rule.get("name")])
        for option in rule.iter("option"):
            kind = option.get("name")
            kind = option.get("value") if kind == "playerProperty" else kind
            names_rules = kind in naming or kind.endswith("AttachmentName")
            for attribute in ("value", "count"):
                if option.get(attribute) and names_rules:
                    parts = re.split(r"(^-|:-?)", option.get(attribute))
                    option.set(attribute, "".join(names.get(part, part) for part in parts))


def split_triggers(root, random):
    """One effect moves to a trigger of its own, where nothing counts its uses or calls it."""
    named = {
        part
        for option in root.iter("option")
        for attribute in ("value", "count")
        for part in option.get(attribute, "").split(":")
    }
    for rule in rules_in(root):
        options = {option.get("name") for option in rule.iter("option")}
        kinds = [kind for kind in EFFECTS if kind[0] in options]
        timed = "when" in options or "uses" not in options
        if kinds[1:] and timed and "chance" not in options and rule.get("name") not in named:
            moved = random.choice(kinds)
            rule.addnext(half := deepcopy(rule))
            half.set("name", f"{rule.get('name')}Half")
            shared = ("conditions", "trigger", "conditionType", "invert", "when", "uses", "players")
            rule[:] = [option for option in rule if option.get("name") not in moved]
            half[:] = [option for option in half if option.get("name") in (*moved, *shared)]


def reverse_triggers(root, random):
    triggers = [
        each for each in rules_in(root) if each.get("javaClass").endswith("TriggerAttachment")
    ]
    # Of two conditions with one name, a trigger takes the one above it.
    names = [(each.get("attachTo"), each.get("name")) for each in rules_in(root)]
    names += [each.get("name") for each in triggers]
    for each in reversed(triggers) if len(set(names)) == len(names) else ():
        each.getparent().append(each)


def spell_plainly(root, random):
    for element in root.iter(etree.Element):
        element.tag = element.tag.replace("ttatch", "ttach")
        for name, value in element.items():
            element.set(name, value.replace("ttatchment", "ttachment"))


SAME_MEANING = (spell_plainly, write_out_foreach, split_triggers, rename_rules, reverse_triggers)
