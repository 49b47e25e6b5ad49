"""One side of a comparison, from a git revision: a map as it was, or a recipe as it was built."""

import os
import re
import shutil
import subprocess
import sys
import weakref
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp

from houserules.api.diff.sides import side_of
from houserules.diff.git import Revision, UnknownRevisionError, repository_of
from houserules.diff.side import ComparedGame
from houserules.errors import HouseRulesError, suggestion
from houserules.game.bases import GAME_MARK, find_base, local_path, record_of
from houserules.game.folders import named_folders
from houserules.meaning.words import texts
from houserules.model import manifest
from houserules.model.options import Options
from houserules.recipes.variants import FILE_NAME as VARIANTS
from houserules.resources import TEMPLATES

_GENERATOR = "generator"
_MAPS_VARIABLE = "HOUSERULES_MAPS"


def side_at(name: str, wanted: str, options: Options) -> ComparedGame:
    revision, path = _locate(name, wanted)
    scratch = Path(mkdtemp(prefix="houserules-")).resolve()
    # The copy bears the repository's name, by which a map's main game is known.
    copy = scratch / "tree" / (revision.root.name.removesuffix(".git") or "root")
    with ExitStack() as cleanup:
        cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)
        copy.mkdir(parents=True)
        try:
            if path is None:
                side = _built(revision, wanted, options, copy, scratch / "built")
            else:
                side = _stored(revision, *path, options, copy)
        except HouseRulesError as error:
            raise _without_scratch_paths(error, copy, f"{name}:") from None
        # Texts and art are read only if a report asks for them, so the copy outlives this call.
        weakref.finalize(side.game, cleanup.pop_all().close)
        return side


def _locate(name: str, wanted: str) -> tuple[Revision, tuple[str, str] | None]:
    """The revision, and the path and `#GAME` that are meant in it; None for a recipe."""
    place, mark, game = wanted.rpartition(GAME_MARK)
    readings = [(wanted, ""), *([(place, mark + game)] if mark else [])]
    revisions, refusal = [], None
    for folder in dict.fromkeys((Path.cwd(), _nearest_folder(readings[-1][0]))):
        try:
            revisions.append(revision := Revision.find(name, folder))
        except UnknownRevisionError as error:
            refusal = error
            continue
        for text, suffix in readings:
            for path in _spellings(revision, text):
                if revision.has(path):
                    return revision, (path, suffix)
    if "+" not in wanted and _looks_like_a_path(readings[-1][0]):
        if refusal and not revisions:
            raise refusal
        known = (file for file in revisions[-1].files() if file.endswith((".xml", ".zip")))
        raise HouseRulesError(
            f"the revision '{name}' has no '{wanted}'", hint=suggestion(wanted, known)
        )
    if repository_of(Path.cwd()) is None and (TEMPLATES.parent / ".git").exists():
        return Revision.find(name, TEMPLATES.parent), None
    return Revision.find(name, Path.cwd()), None


def _spellings(revision: Revision, text: str) -> Iterator[str]:
    """As in git, a path starts from the root unless it starts with a dot. Then, from here."""
    from_here = re.match(r"\.\.?([\\/]|$)", text)
    for start in [Path.cwd()] if from_here else [revision.root, Path.cwd()]:
        if (path := revision.name_of(local_path(text, start))) is not None:
            yield path


def _nearest_folder(text: str) -> Path:
    path = local_path(text, Path.cwd()).resolve()
    return next((folder for folder in (path, *path.parents) if folder.is_dir()), Path.cwd())


def _looks_like_a_path(text: str) -> bool:
    return text.lower().endswith((".xml", ".zip")) or "/" in text or "\\" in text


def _stored(revision: Revision, path: str, game: str, options: Options, copy: Path) -> ComparedGame:
    around = PurePosixPath(path).parent.parent
    records = manifest.FILE_NAME, record_of(f"games/{PurePosixPath(path).name}")
    beside = [str(around / name) for name in (*records, "polygons.txt", *texts.FILES)]
    revision.extract([path, *beside], copy, with_art=True)
    return side_of(find_base(f"{copy / path}{game}"), options, path + game)


def _built(
    revision: Revision, recipe: str, options: Options, copy: Path, output: Path
) -> ComparedGame:
    """Builds in a process of its own, through the command line, which every release keeps."""
    here = copy / (revision.name_of(Path.cwd()) or "")
    is_ours = revision.has(f"{_GENERATOR}/houserules/__main__.py")
    parts = [_rebased(part, revision, copy) for part in recipe.split("+")]
    has_variants = any(PurePosixPath(file).name == VARIANTS for file in revision.files())
    if not (is_ours or has_variants or any(part.startswith(str(copy)) for part in parts)):
        raise HouseRulesError(
            f"the revision '{revision.name}' of {revision.root} holds nothing of '{recipe}'",
            hint="For a recipe as an earlier release built it, run this in a checkout of "
            "houserules, or compare with a map that you built then.",
        )
    revision.extract([], copy, with_art=False)
    here.mkdir(parents=True, exist_ok=True)
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    if is_ours:
        search = (str(copy / _GENERATOR), environment.get("PYTHONPATH"))
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, search))
    # The variable, unlike the flag, takes several folders.
    environment[_MAPS_VARIABLE] = os.pathsep.join(
        str(f.absolute()) for f in named_folders(options.maps)
    )
    build = ("build", "+".join(parts), "--xml-only", "-o", str(output), *_flags(options))
    done = subprocess.run(
        (sys.executable, "-P", "-m", "houserules", *build),
        cwd=here,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    games = sorted(output.glob("*/games/*.xml"))
    if done.returncode or not games:
        said = done.stderr.strip().removeprefix("error: ")
        cause = said.splitlines()[-1] if "Traceback" in said else said
        raise HouseRulesError(f"the revision '{revision.name}' cannot build {recipe}: {cause}")
    side = side_of(find_base(str(games[0])), Options(), games[0].name)
    builder = "that revision's" if is_ours else "today's"
    return side._replace(messages=(f"Built {revision.name}:{recipe} with {builder} generator.",))


def _rebased(part: str, revision: Revision, copy: Path) -> str:
    """A file in the repository is taken from the revision, and one outside it as it is today."""
    place, mark, game = part.partition(GAME_MARK)
    if not (place.lower().endswith(".py") or _looks_like_a_path(place)):
        return part
    path = local_path(place, Path.cwd())
    inside = revision.name_of(path)
    return f"{path if inside is None else copy / inside}{mark}{game}"


def _flags(options: Options) -> Iterator[str]:
    yield from (f"--set={key}={value}" for key, value in options.settings.items())
    for role, units in options.roles.items():
        yield f"--role={role}={units if isinstance(units, str) else ','.join(units)}"
    if options.engine:
        yield f"--engine={options.engine}"
    if options.fidelity in ("exact", "light"):
        yield f"--{options.fidelity}"
    if options.config:
        yield f"--config={Path(options.config).absolute()}"


def _without_scratch_paths(error: HouseRulesError, copy: Path, prefix: str) -> HouseRulesError:
    def mended(text: str) -> str:
        return text.replace(f"{copy}{os.sep}", prefix).replace(str(copy), f"{prefix}.")

    error.message = mended(error.message)
    error.hint = error.hint and mended(error.hint)
    error.path = error.path and mended(error.path)
    return error
