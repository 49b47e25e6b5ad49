"""One clause for each edit that needs Global's politics, objectives and triggers."""

from houserules import rules as r


@r.ruleset("on-global")
def on_global():
    edits = {
        "bonus": r.ChangeObjective("Germans", "Trade", bonus=3),
        "wider": r.ChangeObjective("Italians", "Tobruk", add="Egypt", drop=["Morocco", "Algeria"]),
        "no-objective": r.RemoveObjective("Japanese", "Trade"),
        "keeps-each": r.SetOption(
            "directOwnershipTerritories",
            "Poland:Romania",
            powers="Russians",
            attachment="objectiveAttachment_Russians_2_Spread_Of_Communism",
        ),
        "politics": r.ChangePoliticalAction("Germans", "Russians", cost=10, label="Barbarossa"),
        "pact": r.RemovePoliticalAction("Japanese", "Russians"),
        "trigger": r.ChangeTrigger("Presence in France", gain=9),
        "no-trigger": r.RemoveTrigger("Loses Burma Road"),
        "no-support": r.RemoveSupport("fighter"),
        "no-cruisers": r.ReplaceUnit("cruiser", "destroyer"),
        "damaged": r.StartingUnits("French", "French Indo China", {"harbour": 1}, damage=2),
        "hit": r.StartingUnits("British", "80 Sea Zone", {"battleship": 1}, hits=1),
        "shipyards": r.SetPrice("battleship", 12, technology="Improved Shipyards"),
        "move-first": r.PhaseOrder("combat move", before="purchase"),
        "own-technology": r.StartingTechnology("Germans", "Improved Mech Inf"),
    }
    return [r.Clause(id, "An edit.", edit) for id, edit in edits.items()]
