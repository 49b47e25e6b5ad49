"""Each kind of effect that can be switched in play, in round 2 only."""

from houserules import rules as r

LOOT = r.Event("Loot", r.Gain(3), at=r.Moment.TURN_END)
EFFECTS = {
    "first-strike": r.FirstStrike(r.ARTILLERY, powers="Russians"),
    "change-support": r.ChangeSupport(r.ARTILLERY, bonus=2),
    "remove-support": r.RemoveSupport(r.ARTILLERY),
    "landing": r.Bonus(r.INFANTRY, attack=1, during=r.LANDING),
    "terrain": r.TerrainRule(r.Place.LAND, units=r.TANK, attack=1),
    "flak": r.AntiAircraftFire(r.INFANTRY, hits_on=2),
    "cap": r.Cap(r.FIGHTER, 2, powers="Russians"),
    "cap-for-all": r.Cap(r.FIGHTER, 2),
    "purchases": r.LimitPurchases(r.FIGHTER, 0),
    "off-sale": r.RemoveFromSale(r.FIGHTER, powers="Russians"),
    "research": r.ResearchPrice(2),
    "technology": r.RemoveTechnology("Heavy Bombers", powers="Russians"),
    "bombing": r.Abilities(r.BOMBER, bombing_bonus=2),
    "capacity": r.Capacity(r.TRANSPORT, 3),
    "place-in": r.PlaceIn(r.INFANTRY, "Russia"),
    "stack": r.StackLimit(r.INFANTRY, 4),
    "value": r.TerritoryValue("Archangel", 4),
    "canal": r.Canal("North Cape", ("4 Sea Zone", "3 Sea Zone"), held_by="Norway"),
    "closed": r.Impassable("Archangel"),
    "only": r.Only(LOOT, r.HeldBy("own", "Germany")),
    "when": r.When(LOOT, r.Gain(2)),
    "option": r.SetOption("movement", 2, units=r.INFANTRY),
    "no-capital": r.NeedsNoCapital(),
}
ON_GLOBAL = {
    "output": r.FactoryOutput(r.FACTORY, 1),
    "per-territory": r.PerTerritory(r.AIR_BASE, 2),
    "objective": r.ChangeObjective("Germans", "Trade", bonus=3),
    "on-sale": r.PutOnSale(r.TANK),
    "no-objective": r.RemoveObjective("Germans", "Trade"),
    "trigger": r.ChangeTrigger("Swedish Iron Ore", gain=9),
}
EFFECTS |= ON_GLOBAL


@r.ruleset("in-round-two")
def in_round_two(only: str = "landing"):
    causes = [LOOT] if only in ("only", "when") else []
    return [r.Clause(only, "In round 2 only.", causes, r.While(r.Round(2, 2), EFFECTS[only]))]
