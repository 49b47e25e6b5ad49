"""A sound game and a sound map around it, and the means to break them."""

import re
from pathlib import Path

from houserules import Options, check_games

GAME = Path(__file__).with_name("valley.xml").read_text(encoding="utf-8")
TERRITORIES = ("Hill", "Vallée", "Marsh", "North Bay", "South Bay")
PICTURE = "GIF89a"
FLAGS = ("Reds", "Reds_small", "Reds_large", "Blues", "Blues_small")
_SHOWN = ("BUTTON", "DESCRIPTION", "NOTIFICATION_SUCCESS", "OTHER_NOTIFICATION_SUCCESS")

FILES = {
    "map.yml": "map_name: valley\ngames:\n- {game_name: The Valley, file_name: valley.xml}\n",
    "games/valley.xml": GAME,
    "polygons.txt": "".join(f"{name}  <  (0,0) (9,0) (9,9) > \n" for name in TERRITORIES),
    "centers.txt": "".join(f"{name}  (5,5)\n" for name in TERRITORIES),
    "place.txt": "".join(f"{name}  (5,5) (7,7)\n" for name in TERRITORIES),
    "map.properties": "map.width=9\nmap.height=9\ncolor.Reds=FF0000\ncolor.Blues=0000FF\n",
    "notifications.properties": "DRILLED=The pikes are drilled.\n",
    "actionstext.properties": "".join(f"HIRE.{key}=Hire\n" for key in _SHOWN),
    "politicstext.properties": "".join(f"PEACE.{key}=Peace\n" for key in _SHOWN),
    "smallMap.jpeg": PICTURE,
    "baseTiles/0_0.png": PICTURE,
    **{f"flags/{name}.png": PICTURE for name in FLAGS},
    **{
        f"units/{player}/{unit}.png": PICTURE
        for player in ("Reds", "Blues")
        for unit in ("pike", "barge", "mill")
    },
}


def edited(*edits, text=GAME):
    """Takes `old, new, old, new...`. In `old`, `…` stands for the shortest run of any text."""
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        match = re.search(".*?".join(map(re.escape, old.split("…"))), text, re.DOTALL)
        assert match, old
        text = text[: match.start()] + new.replace("§", match[0]) + text[match.end() :]
    return text


def attachment(kind, name, target, target_type, **options):
    inside = "".join(f'<option name="{key}" value="{value}"/>' for key, value in options.items())
    return (
        f'<attachment name="{name}" attachTo="{target}" type="{target_type}" '
        f'javaClass="games.strategy.triplea.attachments.{kind}Attachment">{inside}</attachment>'
    )


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def write_map(folder, changes=()):
    """A file that `changes` maps to None is left out."""
    for name, content in {**FILES, **dict(changes)}.items():
        if content is not None:
            write(folder / name, content)
    return folder


def findings(target, engine=None, **keywords):
    return check_games(target, options=Options(engine=engine), **keywords).findings
