"""Every single value in a game file that the engine reads, and a change to each."""

from collections import Counter
from typing import NamedTuple

from lxml import etree

READ = {
    "diceSides": ("value",),
    "map/territory": ("name", "water"),
    "map/connection": ("t1", "t2"),
    "resourceList/resource": ("name", "isDisplayedFor"),
    "playerList/player": ("name", "optional", "canBeDisabled", "defaultType", "isHidden"),
    "playerList/alliance": ("alliance",),
    "unitList/unit": ("name",),
    "relationshipTypes/relationshipType": ("name",),
    "territoryEffectList/territoryEffect": ("name",),
    "gamePlay/offset": ("round",),
    "gamePlay/delegate": ("name", "javaClass", "display"),
    "gamePlay/sequence/step": ("name", "delegate", "player", "maxRunCount", "display"),
    "gamePlay/sequence/step/stepProperty": ("value",),
    "production/*/cost": ("resource", "quantity"),
    "production/*/result": ("resourceOrUnit", "quantity"),
    "production/*/frontierRules": ("name",),
    "production/*/repairRules": ("name",),
    "production/playerProduction": ("frontier",),
    "production/playerRepair": ("frontier",),
    "technology/technologies/techname": ("name", "tech"),
    "technology/playerTech/category": ("name",),
    "technology/playerTech/category/tech": ("name",),
    "attachmentList/*/option": ("value", "count"),
    "initialize/ownerInitialize/territoryOwner": ("owner",),
    "initialize/unitInitialize/*": (
        *("unitType", "territory", "quantity", "owner", "player", "hitsTaken", "unitDamage"),
    ),
    "initialize/resourceInitialize/resourceGiven": ("quantity",),
    "initialize/relationshipInitialize/relationship": ("type", "roundValue"),
    "propertyList/property": ("value", "editable"),
    "propertyList/property[@editable='true']/number": ("min", "max"),
}
WHO = ("attachTo", "attatchTo", "name", "player", "player1", "territory", "t1", "resource")
ALIASES = {
    "isinfantry": "islandtransportable",
    "ismechanized": "islandtransportable",
    "isparatroop": "isairtransportable",
    "occupiedterrof": "originalowner",
    "isimpassible": "isimpassable",
    "turns": "rounds",
    "istwohit": "hitpoints",
    "productiononly": "production",
    "unitproduction": "production",
    "unitplacementonlyallowedin": "unitplacementrestrictions",
}
SHORTHANDS = {"isfactory", "isaa", "isaamovement"}
NOT_READ = ("notes", "mapName", "takeUnitControl")


class Edit(NamedTuple):
    element: etree._Element
    attribute: str

    def apply(self, root):
        """Makes the change, and gives the words of which a report must have one to name it."""
        old = self.element.get(self.attribute)
        if self.attribute in ("t1", "t2"):
            self.element.set(self.attribute, far_from(root, self.element))
            return [old]
        if old.lower() in ("true", "false"):
            new = str(old.lower() == "false").lower()
        elif old.lstrip("-").isdecimal():
            new = str(abs(int(old)) + 1009)
        else:
            new = f"{old}Zq"
        self.element.set(self.attribute, new)
        if new not in ("true", "false"):
            return [new.replace(".", ":").split(":")[-1], *(["more "] if new.isdecimal() else [])]
        owner = (
            self.element.getparent()
            if self.element.tag in ("option", "stepProperty")
            else self.element
        )
        return [owner.get(name).replace("ttatch", "ttach") for name in WHO if owner.get(name)]


def edits_by_kind(root):
    """Values that a later element could overrule are left out."""
    kinds = {}
    rivals = Counter(map(slot, root.iter(etree.Element)))
    for path, attributes in READ.items():
        for element in root.findall(path):
            if is_in_force(element, rivals):
                for attribute in filter(element.get, attributes):
                    name = element.get("name") if element.tag == "option" else ""
                    kinds.setdefault((path, name, attribute), []).append(Edit(element, attribute))
    return kinds


def slot(element):
    """What an element sets: two with the same slot compete."""
    if element.tag in ("connection", "relationship"):
        ends = ("t1", "t2", "player1", "player2")
        return element.tag, frozenset(filter(None, map(element.get, ends)))
    who = [element.get(name, "").lower().replace("ttatch", "ttach") for name in WHO]
    name = ALIASES.get(who[2], who[2]).replace("battleships repair", "units repair")
    return (
        element.getparent(),
        element.tag,
        who[0] or who[1],
        name,
        *who[3:],
        element.get("unitType"),
    )


def is_in_force(element, rivals):
    parent = element.getparent()
    if element.get("name") in NOT_READ or "0" in (element.get("quantity"), element.get("count")):
        return False
    if element.tag == "option":
        names = {option.get("name", "").lower() for option in parent.iter("option")}
        own = element.get("name", "").lower()
        is_switch_for_list = element.get("value", "").lower() in ("true", "false") and own in (
            *("giveunitcontrol", "changeunitowners", "canbegivenbyterritoryto"),
        )
        if (names & SHORTHANDS) - {own} or is_switch_for_list or not element.get("value"):
            return False
    return all(rivals[slot(each)] == 1 for each in (element, *element.iterancestors()))


def far_from(root, connection):
    """A territory that is next to neither end."""
    ends = {connection.get("t1"), connection.get("t2")}
    pairs = ({each.get("t1"), each.get("t2")} for each in root.iterfind("map/connection"))
    near = {name for pair in pairs if pair & ends for name in pair}
    names = [territory.get("name") for territory in root.iterfind("map/territory")]
    return next((name for name in names if name not in near), "nowhere")
