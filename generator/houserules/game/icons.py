"""The icon files that TripleA asks for when it draws a unit. It never tries a shorter name."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from houserules.game.attachments import to_number
from houserules.game.changes import changes
from houserules.game.view import Game

NEUTRAL = "Neutral"
"""The owner of a unit that no player owns."""

_BOMBING_DAMAGES_UNITS = "Damage From Bombing Done To Units Instead Of Territories"
_TECHNOLOGY_PLACES = (("_rockets",), ("_r",), ("_lr",), ("_jp", "_hb"), ("_ss",), ("_it",))
_ANTI_AIR = ("isAAforCombatOnly", "isAAforBombingThisUnitOnly", "isAAforFlyOverOnly")

_ENGINE_PLAYERS = """
    Americans Australians British Canadians Chinese French Germans Italians Japanese Neutral
    Puppet_States Russians
"""
_ENGINE_ICONS = """
    aaGun aaGun_r airfield airfield_disabled airfield_hit armour artillery battlecruiser battleship
    battleship_hit bomber bomber_hb bomber_lr bomber_lr_hb bunker bunker_disabled bunker_hit carrier
    cruiser destroyer factory factory_hit factory_it factory_it_hit fighter fighter_jp fighter_lr
    fighter_lr_jp halftrack harbour harbour_disabled harbour_hit infantry marine rockets rockets_r
    s_destroyer submarine submarine_ss transport
"""


class Icon(NamedTuple):
    unit: str
    suffixes: tuple[str, ...]

    @property
    def stem(self) -> str:
        stem = self.unit + "".join(self.suffixes)
        return stem.replace("aaGun_rockets", "rockets") if self.unit == "aaGun" else stem

    def file(self, player: str) -> str:
        return f"units/{player}/{self.stem}.png"

    def comes_with_engine(self, player: str) -> bool:
        return player in _ENGINE_PLAYERS.split() and self.stem in _ENGINE_ICONS.split()


def unit_icons(game: Game, *, any_settings: bool = False) -> dict[str, list[Icon]]:
    """Each unit's icons under every technology, and whatever triggers may make of the unit.

    `any_settings` adds those that are less likely: for when players switch bombing damage on, or
    a technology lends strength to a unit that has none.
    """
    options: dict[str, dict[str, list[str]]] = {name: defaultdict(list) for name in game.units}
    for name, values in options.items():
        if attachment := game.unit(name):
            values.update((option, list(given)) for option, given in attachment.settings.items())
    for trigger in game.attachments_of("TriggerAttachment"):
        for change in changes(trigger):
            for key in change.attachments:
                if key.name == "unitAttachment" and key.target in options:
                    # An option that was never set starts out empty, and so off.
                    options[key.target].setdefault(change.option, [""]).append(change.value)
    bombing = any_settings or game.is_on(_BOMBING_DAMAGES_UNITS)
    icons = {}
    for name, own in options.items():
        rows = product(*_slots(name, own, bombing, any_settings))
        icons[name] = [Icon(name, tuple(filter(None, row))) for row in rows]
    return icons


def _slots(
    name: str, options: dict[str, list[str]], bombing: bool, armed: bool
) -> list[tuple[str, ...]]:
    """For each place in the file's name, what may stand there."""

    def on(*names: str) -> bool:
        return any(value.lower() == "true" for each in names for value in options[each])

    def off(name: str) -> bool:
        return any(value.lower() != "true" for value in options[name] or [""])

    def highest(*names: str) -> int:
        return max((to_number(value) for each in names for value in options[each]), default=-1)

    fights = armed or highest("attack", "defense") > 0
    technologies = {
        "_rockets": on("isRocket"),
        "_r": on(*_ANTI_AIR),
        "_lr": on("isAir"),
        "_jp": on("isAir") and fights and off("isStrategicBomber"),
        "_hb": on("isAir") and on("isStrategicBomber"),
        "_ss": fights and (on("isSub") or (on("isFirstStrike") and on("canEvade"))),
        "_it": on("canProduceUnits") or name == "factory",
    }
    bombed = bombing and on("canBeDamaged")
    damage = {
        "_hit": bombed or highest("hitPoints") > 1,
        "_disabled": bombed and highest("maxOperationalDamage") >= 0,
    }
    places = () if name.endswith(tuple(damage)) else _TECHNOLOGY_PLACES
    slots = [("", *(suffix for suffix in place if technologies[suffix])) for place in places]
    return [*slots, ("", *(suffix for suffix, applies in damage.items() if applies))]
