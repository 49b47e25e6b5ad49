"""Reads files out of a git revision, leaving the work tree and the index alone."""

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple, Self

from houserules.errors import HouseRulesError, suggestion
from houserules.game import limits

_REVISION_AND_REST = re.compile(r"((?:[^:{]|\{[^}]*\})+):(.*)", re.DOTALL)
_DRIVE = re.compile(r"([^:]*\+)?[A-Za-z]:[\\/]")
_PLAIN_FILE_MODES = (b"100644", b"100755")
_ART = (".png", ".jpg", ".jpeg", ".gif", ".mp3", ".wav")


def split_revision(text: str) -> tuple[str, str] | None:
    """`REV` and `REST` of `REV:REST`, unless a path on Windows or on this disk is meant."""
    match = _REVISION_AND_REST.fullmatch(text)
    if match is None or _DRIVE.match(text):
        return None
    ends = [found.start() for found in re.finditer(r"[+#]|$", text) if found.start() > match.end(1)]
    starts = (0, text.rfind("+", 0, match.end(1)) + 1)
    if any(os.path.lexists(text[start:end]) for start in starts for end in ends):
        return None
    return match[1], match[2] or "."


class UnknownRevisionError(HouseRulesError):
    """What stands before the colon is no revision here."""


class _Blob(NamedTuple):
    name: str
    id: bytes
    size: int


class Revision(NamedTuple):
    root: Path
    """Of the work tree, or a bare repository itself."""
    name: str
    tree: str

    @classmethod
    def find(cls, name: str, folder: Path) -> Self:
        """The revision in the repository that holds a folder."""
        root = repository_of(folder)
        if root is None:
            raise UnknownRevisionError(
                f"'{name}' cannot be a revision: {folder} is not in a git repository"
            )
        found = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", name)
        tree = found and _git(root, "rev-parse", "--verify", found.decode().strip() + "^{tree}")
        if not tree:
            known = _git(root, "for-each-ref", "--format=%(refname:short)") or b""
            raise UnknownRevisionError(
                f"the repository {root} has no revision '{name}'",
                hint=suggestion(name, ["HEAD", *os.fsdecode(known).split()]),
            )
        return cls(root, name, tree.decode().strip())

    def name_of(self, path: Path) -> str | None:
        """What git calls a path of the work tree, which need not exist; None for one outside."""
        path = Path(os.path.realpath(path))
        if not path.is_relative_to(self.root):
            return None
        return "/".join(path.relative_to(self.root).parts)

    def has(self, name: str) -> bool:
        return _git(self.root, "cat-file", "-e", f"{self.tree}:{name}") is not None

    def files(self) -> list[str]:
        return [blob.name for blob in self._blobs([])]

    def extract(self, names: list[str], destination: Path, *, with_art: bool) -> None:
        """Writes out these files and folders, or with none the whole tree."""
        blobs = list(self._blobs(names if all(names) else []))
        boards = tuple(b.name.removesuffix("polygons.txt") for b in blobs if _is_board(b.name))
        command = ("git", "-C", self.root, "cat-file", "--batch")
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=_environment()) as git:
            assert git.stdin is not None
            assert git.stdout is not None
            for name, object_id, size in blobs:
                if not with_art and name.lower().endswith(_ART) and name.startswith(boards):
                    continue
                if size > limits.GAME_BYTES:
                    if name.lower().endswith((".xml", ".zip")):
                        raise limits.too_large(f"{self.name}:{name}", limits.GAME_BYTES)
                    continue
                git.stdin.write(object_id + b"\n")
                git.stdin.flush()
                git.stdout.readline()
                (destination / name).parent.mkdir(parents=True, exist_ok=True)
                (destination / name).write_bytes(git.stdout.read(size + 1)[:-1])

    def _blobs(self, names: list[str]) -> Iterator[_Blob]:
        """Links, submodules and names that would lead out of a folder are passed over."""
        listing = _git(self.root, "ls-tree", "-r", "-l", "-z", self.tree, "--", *names) or b""
        for line in filter(None, listing.split(b"\0")):
            facts, _, raw_name = line.partition(b"\t")
            mode, _, object_id, size = facts.split()
            name = os.fsdecode(raw_name)
            path = PureWindowsPath(name)
            safe = not path.anchor and ".." not in path.parts
            if safe and mode in _PLAIN_FILE_MODES and size.isdigit():
                yield _Blob(name, object_id, int(size))


def repository_of(folder: Path) -> Path | None:
    bare = _git(folder, "rev-parse", "--is-bare-repository") == b"true\n"
    found = _git(folder, "rev-parse", "--absolute-git-dir" if bare else "--show-toplevel")
    return Path(os.fsdecode(found).rstrip("\r\n")).resolve() if found else None


def _is_board(name: str) -> bool:
    return PurePosixPath(name).name == "polygons.txt"


def _git(folder: Path, *arguments: str) -> bytes | None:
    """What git prints, or None where it says no."""
    try:
        done = subprocess.run(
            ("git", "-C", folder, *arguments), capture_output=True, env=_environment(), check=False
        )
    except FileNotFoundError as error:
        raise HouseRulesError("reading a revision needs git, which is not on the PATH") from error
    if b"dubious ownership" in done.stderr:
        raise HouseRulesError(f"git refuses to read it: {os.fsdecode(done.stderr)}", path=folder)
    return None if done.returncode else done.stdout


def _environment() -> dict[str, str]:
    # A hook's GIT_DIR would override -C, and a partial clone would reach for the network.
    kept = {k: v for k, v in os.environ.items() if k not in ("GIT_DIR", "GIT_WORK_TREE")}
    return kept | {"GIT_LITERAL_PATHSPECS": "1", "GIT_NO_LAZY_FETCH": "1", "LC_ALL": "C"}
