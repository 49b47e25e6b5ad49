"""One clause for each general effect that no shipped rule set proves."""

from houserules.rules import (
    FIGHTER,
    INFANTRY,
    TANK,
    TRANSPORT,
    Action,
    AddUnit,
    AirUnit,
    Cap,
    Capacity,
    ChangeUnit,
    Clause,
    Gain,
    GameProperty,
    HeldBy,
    Moment,
    RemoveFromSale,
    SeaUnit,
    SetOption,
    SetPrice,
    StartingMoney,
    StartingUnits,
    Structure,
    TerritoryValue,
    Unattacked,
    ruleset,
)


@ruleset("general")
def general():
    effects = {
        "stats": ChangeUnit(FIGHTER, attack=5),
        "own-stats": ChangeUnit(TANK, attack=5, defense=1, movement=3, powers="Germans"),
        "price": SetPrice("battleship", 11),
        "own-price": SetPrice(TANK, 4, powers="Germans"),
        "off-sale": RemoveFromSale("carrier"),
        "own-off-sale": RemoveFromSale("submarine", powers="Germans"),
        "own-cap": Cap("bomber", 0, powers="Germans"),
        "ship": AddUnit(SeaUnit("ferry", cost=9, attack=1, defense=1, carries=4)),
        "plane": AddUnit(AirUnit("seaplane", cost=7, attack=2, defense=2, lands_on_carriers=True)),
        "structure": AddUnit(Structure("depot", cost=3)),
        "capacity": Capacity(TRANSPORT, 3),
        "money": StartingMoney("Russians", 7),
        "fewer": StartingUnits("Germans", "Germany", {INFANTRY: -2}),
        "value": TerritoryValue("Libya", 15),
        "property": GameProperty("Low Luck for AntiAircraft", True),
        "option": SetOption("attackRolls", 2, units=INFANTRY),
        "forage": Action(
            "Forage in {place}",
            Gain(1),
            at=Moment.BEFORE_BATTLE,
            by=INFANTRY,
            only=[HeldBy("own"), Unattacked()],
        ),
    }
    return [Clause(name, "A rule.", effect) for name, effect in effects.items()]
