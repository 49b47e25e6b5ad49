from houserules.rules import Bundle

assault = Bundle(
    "assault",
    ["airborne", "marines", "air-transports", "landings"],
    title="Airborne and Amphibious Assault",
)
