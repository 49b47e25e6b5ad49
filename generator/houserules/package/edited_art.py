"""The base's files as the edits of the base game leave them."""

import re
import zlib
from collections import ChainMap
from collections.abc import Mapping, MutableMapping, Sequence
from html import escape
from typing import cast

from houserules.game import Game, limits, points_file, properties_file
from houserules.game.attachments import to_number
from houserules.model.map_edits import OBJECTIVES, MapEdits, Rewording
from houserules.package.layers import Overlay
from houserules.package.texts import prefix_in

Files = MutableMapping[str, bytes]
Point = tuple[int, int]

_SETTINGS = "map.properties"
_BOX = 200, 160
_ICON_SIDE = 48


def edited_art(art: Mapping[str, bytes], edits: MapEdits, base: Game) -> Mapping[str, bytes]:
    own: dict[str, bytes] = {}
    files = ChainMap(own, cast(Files, art))
    prefix = prefix_in(_read(files, OBJECTIVES), base)
    _bring_files(edits, prefix, files)
    _edit_texts(edits, prefix, files)
    if _SETTINGS in files:
        _show_powers(edits, files)
        _show_territories(edits, files)
    return Overlay(own, art)


def _read(files: Files, name: str) -> dict[str, str]:
    return properties_file.read(files.get(name, b""), name)


def _amend(files: Files, name: str, entries: Mapping[str, str | None]) -> None:
    if data := properties_file.amended(files.get(name, b""), entries, name):
        files[name] = data
    elif name in files:
        files[name] = b""


def _bring_files(edits: MapEdits, prefix: str, files: Files) -> None:
    for name, paths in edits.files.items():
        for path in paths:
            data = limits.read_file(path, limits.MAP_FILE_BYTES)
            if name == OBJECTIVES:
                old = dict.fromkeys(key for key in _read(files, name) if key.startswith(prefix))
                own = {prefix + k: v for k, v in properties_file.read(data, str(path)).items()}
                _amend(files, name, old | own)
            elif name.endswith(".properties"):
                _amend(files, name, properties_file.read(data, str(path)))
            else:
                files[name] = data


# Texts


def _edit_texts(edits: MapEdits, prefix: str, files: Files) -> None:
    names = [*(name for name, _, _ in edits.texts), *(name for name, _ in edits.copies)]
    texts = {name: _read(files, name) for name in dict.fromkeys(names)}
    for (name, new), old in edits.copies.items():
        originals = {k: v for k, v in texts[name].items() if k.startswith(old)}
        texts[name] |= {new + key.removeprefix(old): text for key, text in originals.items()}
    for name, key, new_text in edits.texts:
        entries = texts[name]
        for full in _objective_keys(prefix, key, entries) if name == OBJECTIVES else [key]:
            if isinstance(new_text, str):
                entries[full] = new_text
            elif new_text is None:
                entries.pop(full, None)
            elif full in entries:
                entries[full] = reworded(entries[full], new_text)
        if name == OBJECTIVES and new_text is None:
            _drop_from_the_tab(prefix, key.partition(";")[2], entries)
    for name, entries in texts.items():
        _amend(files, name, dict.fromkeys(_read(files, name)) | entries)


def _objective_keys(prefix: str, key: str, entries: Mapping[str, str]) -> list[str]:
    """A key is `power;attachment`, and maps do not always name the power that owns it."""
    ending = f";{key.partition(';')[2]}"
    alike = [k for k in entries if k.startswith(prefix) and k.endswith(ending)]
    return (
        [prefix + key]
        if prefix + key in entries or "TABLEGROUP" in key
        else alike or [prefix + key]
    )


def _drop_from_the_tab(prefix: str, attachment: str, entries: dict[str, str]) -> None:
    for key in [key for key in entries if key.startswith(f"{prefix}TABLEGROUP.")]:
        entries[key] = ";".join(name for name in entries[key].split(";") if name != attachment)
        if not entries[key]:
            del entries[key]


def reworded(text: str, rewording: Rewording) -> str:
    promised = False
    if rewording.amounts:
        old, new = map(abs, rewording.amounts)
        money = r"(?<![\d.]){}(?=(?:\s|<[^>]*>)*(?:PU|IPC))"
        text = re.sub(money.format(old), str(new), text, flags=re.IGNORECASE)
        promised = re.search(money.format(new), text, flags=re.IGNORECASE) is not None
    if promised and rewording.sum_only:
        return text
    return f"{text} <b>House rule:</b> {escape(rewording.addition, quote=False)}"


# Powers


def _show_powers(edits: MapEdits, files: Files) -> None:
    settings = _read(files, _SETTINGS)
    for power, look in edits.powers.items():
        from houserules.package.flags import flag_files

        key = f"color.{power}"
        colour = look.colour or settings.get(key) or f"{zlib.crc32(power.encode()) & 0xFFFFFF:06X}"
        _amend(files, _SETTINGS, {key: colour})
        for name, picture in flag_files(power, colour, look.flag).items():
            if look.flag or name not in files:
                files[name] = picture


# Territories


def _show_territories(edits: MapEdits, files: Files) -> None:
    drawn = {row.territory for row in points_file.rows(files["polygons.txt"], points_file.POLYGONS)}
    settings = _read(files, _SETTINGS)
    width, height = (to_number(settings.get(f"map.{side}")) for side in ("width", "height"))
    across, boxes = max(width // _BOX[0], 1), 0
    for name, outline in edits.territories.items():
        if not outline and name not in drawn:
            row, column = divmod(boxes, across)
            left, top = column * _BOX[0], height + row * _BOX[1]
            right, bottom = left + _BOX[0] - 4, top + _BOX[1] - 4
            outline = (left + 4, top + 4), (right, top + 4), (right, bottom), (left + 4, bottom)
            _amend(files, _SETTINGS, {"map.height": str(top + _BOX[1])})
            boxes += 1
        if outline:
            _draw(name, outline, files)


def _draw(name: str, outline: Sequence[Point], files: Files) -> None:
    xs, ys = zip(*outline, strict=True)
    x, y = sum(xs) // len(xs), sum(ys) // len(ys)
    slots = [(x + dx * _ICON_SIDE, y + dy * _ICON_SIDE) for dy in (0, -1) for dx in (-1, 0)]
    for file, form, text in (
        ("polygons.txt", points_file.POLYGONS, f"< {_points(outline)} >"),
        ("centers.txt", points_file.POINT, _points([(x, y)])),
        ("place.txt", points_file.POINTS, _points(slots)),
    ):
        data = files.get(file, b"")
        old = {row.line for row in points_file.rows(data, form) if row.territory == name}
        kept = [line for at, line in enumerate(data.splitlines(), 1) if at not in old and line]
        files[file] = b"\n".join([*kept, f"{name}  {text}".encode(), b""])


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"({max(x, 0)},{max(y, 0)})" for x, y in points)
