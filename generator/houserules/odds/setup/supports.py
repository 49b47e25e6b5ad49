"""The supports of a game."""

from houserules.game import Attachment, Game
from houserules.game.attachments import to_number
from houserules.odds.battle import UNLIMITED, Support


def read_supports(game: Game) -> dict[str, list[Support]]:
    """By the attachment's name, which is what triggers know them by."""
    supports: dict[str, list[Support]] = {}
    for attachment in game.attachments_of("UnitSupportAttachment"):
        if attachment.name.startswith("supportAttachment"):
            supports.setdefault(attachment.name, []).append(_support(attachment))
    units = game.attachments_of("UnitAttachment")
    supportable = frozenset(unit.target for unit in units if unit.flag("artillerySupportable"))
    for gun in (unit for unit in units if unit.flag("artillery")):
        supports[f"supportAttachmentArtyOld{gun.target}"] = [
            Support(
                giver=gun.target,
                receivers=supportable,
                powers=frozenset(game.players),
                on_attack=True,
                on_defense=False,
                to_friends=True,
                to_enemies=False,
                dice=frozenset(["strength"]),
                bonus=1,
                number=_supported_by(gun),
                bonus_type="ArtyOld",
                stack=1,
                doubled_by_technology=True,
            )
        ]
    return supports


def precedence(game: Game, support: Support) -> tuple[int, int]:
    """Of two equal bonuses, that for fewer types of unit goes first, then the stronger giver's."""
    option = "defense" if support.on_defense else "attack"
    giver = game.unit(support.giver)
    power = giver.number(option) * giver.number(f"{option}Rolls") if giver else 0
    return len(support.receivers), -power


def _supported_by(gun: Attachment) -> int:
    """`unitSupportCount` has no effect if it stands before `artillery`."""
    *_, last = (o for o in gun.options if o.name in ("artillery", "unitSupportCount"))
    return gun.number("unitSupportCount") if last.name == "unitSupportCount" else 1


def _support(attachment: Attachment) -> Support:
    side, faction, dice = (
        frozenset(word.lower() for word in attachment.names(option))
        for option in ("side", "faction", "dice")
    )
    count, _, bonus_type = attachment.text("bonusType").rpartition(":")
    stack = to_number(count, 1)
    return Support(
        giver=attachment.target,
        receivers=frozenset(attachment.names("unitType")),
        powers=frozenset(attachment.names("players")),
        on_attack="offence" in side,
        on_defense="defence" in side,
        to_friends="allied" in faction,
        to_enemies="enemy" in faction,
        dice=dice,
        bonus=attachment.number("bonus"),
        number=attachment.number("number"),
        bonus_type=bonus_type,
        stack=UNLIMITED if stack < 0 else stack,
        doubled_by_technology=attachment.flag("impArtTech"),
    )
