from houserules import rules as r


@r.ruleset("cheap-ships", written_for="global")
def rules():
    """Prices, before and after a technology."""
    prices = {"cruiser": (10, 8), "carrier": (14, 12), "battleship": (17, 14)}
    return [
        r.Clause(
            "SHP-1",
            "Cruisers cost 10, carriers 14 and battleships 17; with Shipyards 8, 12 and 14.",
            [
                [r.SetPrice(ship, usual), r.SetPrice(ship, less, technology="Improved Shipyards")]
                for ship, (usual, less) in prices.items()
            ],
        )
    ]
