from houserules.rules import Bundle

facilities = Bundle(
    "facilities",
    ["scorched-earth", "collateral-damage", "coastal-forts", "rail-yards", "factory-damage"],
    title="Facilities",
)
