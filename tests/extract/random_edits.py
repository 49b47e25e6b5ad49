"""What a map maker might do to a game file, at random. TripleA loads whatever comes of it."""

from copy import deepcopy

from lxml import etree

CLASS = "games.strategy.triplea.attachments.{}Attachment"
ODD_NAMES = ('Côte "d\'Or"', "{x}", "a\\b", "Ωmega", "it's", "A & <B>", "''' + 1 + '''")
EDITS = []


def edit(function):
    EDITS.append(function)
    return function


def edited(xml, random, times):
    root = etree.fromstring(xml)
    for _ in range(times):
        random.choice(EDITS)(root, random)
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True)


def names(root, path, key="name"):
    return [each.get(key) for each in root.iterfind(path)]


def land(root, random):
    return random.choice(names(root, "initialize/ownerInitialize/territoryOwner", "territory"))


def power(root, random):
    return random.choice(names(root, "playerList/player"))


def fresh(root, random, stem):
    return f"{stem}{sum(1 for _ in root.iter())}{random.randrange(1000)}"


def add(root, path, tag, **attributes):
    """After the last of its kind, as the engine's DTD wants."""
    element = etree.Element(tag, {name: str(value) for name, value in attributes.items()})
    parent = root.find(path)
    if alike := parent.findall(tag):
        alike[-1].addnext(element)
    else:
        parent.append(element)
    return element


def drop(element):
    element.getparent().remove(element)


def attach(root, kind, name, target, type_="player", **options):
    element = add(root, "attachmentList", "attachment", name=name, attachTo=target, type=type_)
    element.set("javaClass", CLASS.format(kind))
    set_options(element, **options)
    return element


def set_options(attachment, **options):
    for name, value in options.items():
        for old in attachment.findall(f"option[@name='{name}']"):
            drop(old)
        etree.SubElement(attachment, "option", name=name, value=str(value))


def some(root, random, name):
    return random.choice(root.findall(f"attachmentList/attachment[@name='{name}']"))


@edit
def price(root, random):
    random.choice(root.findall("production/productionRule/cost")).set(
        "quantity", str(random.randint(1, 30))
    )


@edit
def purchase_list(root, random):
    frontier = random.choice(root.findall("production/productionFrontier"))
    if len(entries := frontier.findall("frontierRules")) > 3:
        one, other = random.sample(entries, 2)
        drop(one) if random.random() < 0.5 else other.addnext(one)


@edit
def unit_value(root, random):
    option = random.choice(["attack", "defense", "movement", "attackRolls", "maxBuiltPerPlayer"])
    set_options(some(root, random, "unitAttachment"), **{option: random.randint(1, 5)})


@edit
def unit_switch(root, random):
    option = random.choice(["canEscort", "isKamikaze", "canScramble", "isSuicide", "isAirBase"])
    set_options(some(root, random, "unitAttachment"), **{option: random.choice(["true", "false"])})


@edit
def upkeep(root, random):
    amount = random.choice([-1, 0, 1])
    set_options(some(root, random, "unitAttachment"), createsResourcesList=f"{amount}:PUs")


@edit
def new_unit(root, random):
    name = fresh(root, random, random.choice(["guard", "Heavy Tank ", "mot.inf"]))
    add(root, "unitList", "unit", name=name)
    attach(
        root, "Unit", "unitAttachment", name, "unitType", movement=1, attack=random.randint(1, 4)
    )
    rule = add(root, "production", "productionRule", name=f"buy{name[0].upper()}{name[1:]}")
    etree.SubElement(rule, "cost", resource="PUs", quantity=str(random.randint(2, 9)))
    etree.SubElement(rule, "result", resourceOrUnit=name, quantity="1")
    for frontier in root.findall("production/productionFrontier")[: random.choice([1, 9])]:
        etree.SubElement(frontier, "frontierRules", name=rule.get("name"))


@edit
def support(root, random):
    attach(
        *(root, "UnitSupport", fresh(root, random, "supportAttachment"), "armour", "unitType"),
        unitType="infantry",
        faction="allied",
        side="offence",
        dice="strength",
        bonus=random.randint(1, 2),
        number=1,
        bonusType="tank",
        players=power(root, random),
    )


@edit
def territory_option(root, random):
    option, value = random.choice(
        [("production", 7), ("victoryCity", 1), ("unitProduction", 3), ("kamikazeZone", "true")]
    )
    set_options(some(root, random, "territoryAttachment"), **{option: value})


@edit
def owner(root, random):
    owned = root.findall("initialize/ownerInitialize/territoryOwner")
    random.choice(owned).set("owner", power(root, random))


@edit
def border(root, random):
    one, other = random.sample(names(root, "map/territory"), 2)
    add(root, "map", "connection", t1=one, t2=other)


@edit
def no_border(root, random):
    connections = root.findall("map/connection")
    ends = [end for each in connections for end in each.values()]
    chosen = random.choice(connections)
    if all(ends.count(end) > 4 and "Sea" not in end for end in chosen.values()):
        drop(chosen)


@edit
def new_territory(root, random):
    name, neighbour = fresh(root, random, f"{random.choice(ODD_NAMES)} "), land(root, random)
    add(root, "map", "territory", name=name)
    add(root, "map", "connection", t1=name, t2=neighbour)
    attach(root, "Territory", "territoryAttachment", name, "territory", production=2)
    add(
        root,
        "initialize/ownerInitialize",
        "territoryOwner",
        territory=name,
        owner=power(root, random),
    )


@edit
def more_units(root, random):
    add(
        *(root, "initialize/unitInitialize", "unitPlacement"),
        unitType=random.choice(["infantry", "armour", "fighter"]),
        territory=land(root, random),
        quantity=random.randint(1, 4),
        owner=power(root, random),
    )


@edit
def fewer_units(root, random):
    drop(
        random.choice(root.findall("initialize/unitInitialize/unitPlacement[@unitType='infantry']"))
    )


@edit
def money(root, random):
    given = root.findall("initialize/resourceInitialize/resourceGiven")
    random.choice(given).set("quantity", str(random.randint(0, 60)))


@edit
def new_resource(root, random):
    name = fresh(root, random, "Oil")
    add(root, "resourceList", "resource", name=name)
    given = {"player": power(root, random), "resource": name, "quantity": 3}
    add(root, "initialize/resourceInitialize", "resourceGiven", **given)


@edit
def alliance(root, random):
    random.choice(root.findall("playerList/alliance")).set(
        "alliance", random.choice(["Axis", "Allies", "Third"])
    )


@edit
def new_power(root, random):
    name, model = fresh(root, random, "Finns"), random.choice(names(root, "playerList/player")[:5])
    add(root, "playerList", "player", name=name, optional="true")
    add(root, "playerList", "alliance", player=name, alliance="Axis")
    for path in ("gamePlay/sequence/step", "production/playerProduction"):
        own = root.findall(f"{path}[@player='{model}']")
        for copy in map(deepcopy, reversed([e for e in own if "Bid" not in e.get("name", "")])):
            copy.set("player", name)
            if copy.tag == "step":
                copy.set("name", f"{name}{copy.get('name').lstrip('abcdefghijklmnopqrstuvwxyz')}")
            own[-1].addnext(copy)


@edit
def turn_order(root, random):
    steps = [
        s for s in root.iterfind("gamePlay/sequence/step[@player]") if not s.get("maxRunCount")
    ]
    mover = power(root, random)
    for step in reversed([each for each in steps if each.get("player") == mover]):
        if steps[-1].get("player") != mover:
            steps[-1].addnext(step)


@edit
def late_purchase(root, random):
    for step in root.findall("gamePlay/sequence/step[@delegate='purchase']")[
        : random.choice([1, 9])
    ]:
        if (following := step.getnext()).get("name", "").endswith("CombatMove"):
            following.addnext(step)


@edit
def step_title(root, random):
    random.choice(root.findall("gamePlay/sequence/step")).set("display", random.choice(ODD_NAMES))


def set_property(root, name, value, editable):
    for old in root.findall(f"propertyList/property[@name='{name}']"):
        drop(old)
    element = add(root, "propertyList", "property", name=name, value=value, editable=editable)
    etree.SubElement(element, "boolean")


@edit
def option(root, random):
    name = random.choice(["Low Luck", "Kamikaze Airplanes", "Tech Development", "Our Own Option"])
    set_property(root, name, *random.choices(["true", "false"], k=2))


@edit
def objective(root, random):
    set_property(root, "National Objectives", "true", "true")
    places = {land(root, random): None for _ in range(3)}
    test = random.choice(["directOwnershipTerritories", "alliedOwnershipTerritories"])
    element = attach(
        *(root, "Rules", fresh(root, random, "objectiveAttachment"), power(root, random)),
        **{"objectiveValue": random.randint(1, 9), test: ":".join(places)},
    )
    element[-1].set("count", str(random.randint(1, len(places))))
    if random.random() < 0.3:
        set_options(element, uses=1)


@edit
def event(root, random):
    """The same for some powers, in some places."""
    set_property(root, "Use Triggers", "true", "false")
    stem, places = fresh(root, random, "Gift"), {land(root, random): None for _ in range(3)}
    for who in random.sample(names(root, "playerList/player"), random.randint(1, 4)):
        for place in places:
            name = f"{stem}_{who}_{place.replace(' ', '_')}"
            attach(
                root,
                "Rules",
                f"conditionAttachment_{name}",
                who,
                directOwnershipTerritories=f"1:{place}",
            )
            attach(
                *(root, "Trigger", f"triggerAttachment_{name}", who),
                conditions=f"conditionAttachment_{name}",
                placement=f"{place}:infantry",
                uses=1,
            )


@edit
def no_event(root, random):
    triggers = root.findall(f"attachmentList/attachment[@javaClass='{CLASS.format('Trigger')}']")
    if triggers:
        drop(random.choice(triggers))
