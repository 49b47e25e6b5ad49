"""One clause for each way in which an effect is switched."""

from houserules import rules as r

FRONT = ["Ukraine S.S.R.", "East Europe"]
JET = r.AirUnit("jet", cost=12, attack=4, defense=4, movement=5)
RICH = r.HeldBy("own", "Anglo Sudan Egypt")
MUD = r.Apply(r.ChangeUnit(r.TANK, movement=1, powers="enemy"), until=r.Moment.TURN_START, turns=2)


@r.ruleset("switches")
def switches():
    return [
        r.Clause(
            "S-1",
            "Fighters attack at 4 in round 2, and at 5 later.",
            r.While(r.Round(2), r.ChangeUnit(r.FIGHTER, attack=4)),
            r.While(r.Round(3), r.ChangeUnit(r.FIGHTER, attack=5)),
        ),
        r.Clause(
            "S-2",
            "Egypt's holder defends with bombers at 3; the Germans always do at 2.",
            r.Strength(r.BOMBER, defense=2, powers="Germans"),
            r.While(RICH, r.Strength(r.BOMBER, defense=3)),
        ),
        r.Clause(
            "S-3",
            "Egypt's holder buys tanks at 3 and no bombers. Germany always pays 4 for tanks.",
            r.SetPrice(r.TANK, 4, powers="Germans"),
            r.While(RICH, r.SetPrice(r.TANK, 3), r.RemoveFromSale(r.BOMBER)),
        ),
        r.Clause(
            "S-4", "Jet Power brings jets.", r.While(r.HasTechnology("Jet Power"), r.AddUnit(JET))
        ),
        r.Clause(
            "S-5",
            "The Russians may bring mud: for two rounds enemy tanks move 1.",
            r.Action("Mud", MUD, powers="Russians", at=r.Moment.BEFORE_PURCHASE),
        ),
        r.Clause(
            "S-6",
            "Infantry defends at +1 beside a factory at the front.",
            r.While(r.Present(r.FACTORY), r.Bonus(r.INFANTRY, defense=1, territories=FRONT)),
        ),
        r.Clause(
            "S-7",
            "In round 2 there is a sale: as each turn starts, transports cost 2 for that turn.",
            r.Event(
                "Sale",
                r.Apply(r.SetPrice(r.TRANSPORT, 2), until=r.Moment.TURN_END),
                only=r.Round(2, 2),
            ),
        ),
        r.Clause(
            "S-8",
            "A bid for the Axis, Sweden for Germany, and battleships for transports in Japan.",
            r.StartingUnits("Germans", "Libya", {r.INFANTRY: 2}),
            r.StartingUnits("Germans", "Algeria", {r.TANK: 1}, exactly=True),
            r.StartingUnits(None, "Turkey", {r.INFANTRY: 3}),
            r.StartingMoney("Japanese", total=40),
            r.StartingOwner("Germans", "Sweden"),
            r.StartingTechnology("Germans", "Super subs"),
            r.ReplaceUnit(r.SUBMARINE, "battleship", powers="Japanese"),
            option=r.Option("Bid", ticked=False),
        ),
        r.Clause(
            "S-9",
            "Persia is worth 5, Suez is open, and no tank enters Algeria.",
            r.TerritoryValue("Persia", 5),
            r.RemoveCanal("Suez"),
            r.TerrainRule("Algeria", units=[r.TANK, r.INFANTRY], open_to=r.INFANTRY),
            option="Desert",
        ),
        r.Clause(
            "S-10",
            "From round 2, a carrier lifts a battleship's attack, and battleships take two hits.",
            r.While(r.Round(2), r.Support("carrier", to="battleship", attack=1)),
            r.While(r.Option("Armour"), r.ChangeUnit("battleship", hit_points=2)),
        ),
    ]
