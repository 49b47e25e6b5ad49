"""The copy of its base game that a project keeps for each variant, to tell when that changes."""

import gzip
import zlib
from pathlib import Path

from houserules.errors import HouseRulesError
from houserules.game import Game, limits
from houserules.package.staging import staged
from houserules.recipes.variants import Variant


def path_of(variant: Variant) -> Path:
    # Packed, because a project may lie in a map, where TripleA 2.5 lists every .xml file.
    return variant.path.parent / ".houserules" / "bases" / f"{variant.name.lower()}.xml.gz"


def read(variant: Variant) -> bytes | None:
    """The game file, or None if no base has been recorded."""
    try:
        with gzip.open(path_of(variant)) as stream:
            return stream.read(limits.GAME_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, EOFError, zlib.error) as error:
        raise HouseRulesError(
            f"cannot be read: {error}",
            hint="Restore it, or delete it to record the base afresh.",
            path=path_of(variant),
        ) from error


def write(variant: Variant, base: Game) -> None:
    with staged(path_of(variant)) as new:
        new.write_bytes(gzip.compress(base.document.to_bytes(), 6, mtime=0))
