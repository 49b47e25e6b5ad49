"""Icons as earlier builds drew them: to import Pillow and draw takes a tenth of a build."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

import PIL

from houserules.templating import cache_folder

_END_OF_PNG = b"IEND\xaeB`\x82"
"""A file that lacks it was cut short."""


class Remembered:
    """A module of this folder, whose functions draw from nothing but their arguments."""

    def __init__(self, module: str) -> None:
        self._module = f"{__package__}.{module}"

    def __getattr__(self, function: str) -> Callable[..., bytes]:
        def call(*values: object, **named: object) -> bytes:
            def draw() -> bytes:
                return bytes(getattr(import_module(self._module), function)(*values, **named))

            return _kept(repr((self._module, function, values, named)), draw)

        return call


def _kept(request: str, draw: Callable[[], bytes]) -> bytes:
    if (folder := cache_folder()) is None:
        return draw()
    key = hashlib.sha256(_painter() + request.encode()).hexdigest()
    file = folder / f"houserules-{key}.png"
    with suppress(OSError):
        if (picture := file.read_bytes()).endswith(_END_OF_PNG):
            return picture
    picture = draw()
    with suppress(OSError):
        file.write_bytes(picture)
    return picture


@cache
def _painter() -> bytes:
    """Changes whenever the same request could give another picture."""
    sources = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
    return hashlib.sha256(sources + repr((PIL.__version__, PIL.__file__)).encode()).digest()
