"""One clause for each edit that Classic can show."""

from houserules import rules as r


@r.ruleset("on-classic")
def on_classic():
    edits = {
        "connect": r.Connect("Germany", "Ukraine S.S.R."),
        "disconnect": r.Disconnect("Russia", "Karelia S.S.R."),
        "territory": r.AddTerritory("Siberia", ["Russia", "Evenki National Okrug"], value=4),
        "no-territory": r.RemoveTerritory("Madagascar"),
        "owner": r.StartingOwner("Germans", "Spain"),
        "original": r.OriginalOwner("British", "East Europe"),
        "capital": r.Capital("Russians", "Caucasus"),
        "impassable": r.Impassable("Libya"),
        "exactly": r.StartingUnits("Germans", "Germany", {"infantry": 9}, exactly=True),
        "unowned": r.StartingUnits(None, "Turkey", {"infantry": 4}),
        "aboard": r.StartingUnits("Germans", "Baltic Sea Zone", {"armour": 1}),
        "in-hand": r.StartingUnits("Russians", None, {"fighter": 2}),
        "two-hits": r.ChangeUnit("battleship", hit_points=2),
        "destroyers": r.SetPrice("destroyer", 8),
        "cheap-tanks": r.SetPrice("armour", 2, technology="Industrial Technology"),
        "artillery": r.PutOnSale("artillery", after="infantry"),
        "money": r.StartingMoney("Japanese", total=40),
        "power": r.AddPower("Italians", like="Germans", colour="8B5A2B"),
        "peace": r.StartingRelationship("Americans", "Japanese", "neutral"),
        "bombard": r.Abilities("carrier", bombards=True),
        "jets": r.StartingTechnology("Japanese", "Jet Power"),
        "research": r.ResearchPrice(2, powers="Russians"),
        "radar": r.AddTechnology("AA Radar"),
        "no-heavies": r.RemoveTechnology("Heavy Bombers"),
        "placing": r.SetOption("canOnlyBePlacedInTerritoryValuedAtX", 10, units="bomber"),
        "raw-objective": [
            r.GameProperty("National Objectives", True, editable=True),
            r.AddAttachment(
                "objectiveAttachment_Home",
                "British",
                {"conditions": "conditionAttachment_Home", "objectiveValue": 7},
            ),
            r.AddAttachment(
                "conditionAttachment_Home",
                "British",
                {"directOwnershipTerritories": "1:United Kingdom"},
            ),
        ],
        "raw-element": r.ChangeElement(
            '<cost resource="PUs"/>', {"quantity": 9}, inside='<productionRule name="buyFactory"/>'
        ),
    }
    return [
        r.Clause(id, "An edit.", *(edit if isinstance(edit, list) else [edit]))
        for id, edit in edits.items()
    ]
