"""One clause for each edit that Revised can show."""

from houserules import rules as r


@r.ruleset("on-revised")
def on_revised():
    edits = {
        "canal": r.Canal("Dardanelles", ("14 Sea Zone", "16 Sea Zone"), held_by="Turkey"),
        "no-canal": r.RemoveCanal("Suez"),
        "open": r.Impassable("Spain", False),
        "city": r.VictoryCity("Norway", 9),
        "one-hit": r.ChangeUnit("battleship", hit_points=1),
        "radar": r.SetOption("aARadar", True, powers="British"),
        "industry": r.SetOption("industrialTechnology", True, powers="Americans"),
        "alliance": r.JoinAlliance("Japanese", "Pacific"),
        "support": r.ChangeSupport(r.ARTILLERY, bonus=2, number=2),
        "order": r.TurnOrder("Japanese", after="Germans"),
        "no-phase": r.RemovePhase("purchase", powers="British"),
        "phase": r.AddPhase("non-combat move", after="place", powers="Germans"),
    }
    return [r.Clause(id, "An edit.", edit) for id, edit in edits.items()]
