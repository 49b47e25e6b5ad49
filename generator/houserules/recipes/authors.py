"""Runs the Python that rule authors write, and words their mistakes without our frames."""

import builtins
import inspect
import itertools
import re
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import FrameType, ModuleType

from houserules import rules
from houserules.errors import HouseRulesError, nearest, suggestion
from houserules.recipes.text import read_text
from houserules.wording import listed

_serial = itertools.count()


def run_file(path: Path) -> dict[str, object]:
    """What a Python file defines. It may import the modules beside it, and leaves no cache."""
    source = read_text(path)
    module = ModuleType(f"rule_file_{next(_serial)}")
    module.__file__ = str(path)
    # Dataclasses and pickling look a class's module up by name.
    sys.modules[module.__name__] = module
    with authors_code(path):
        exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    return vars(module)


@contextmanager
def authors_code(path: str | Path) -> Iterator[None]:
    """Inside, code from this file may run: whatever it raises becomes a `HouseRulesError`."""
    path = Path(path)
    try:
        with _neighbours_importable(path.parent.absolute()), redirect_stdout(sys.stderr):
            yield
    except SyntaxError as error:
        raise HouseRulesError(
            error.msg, hint=_excerpt(error), path=error.filename or path, line=error.lineno
        ) from error
    except (Exception, SystemExit) as error:
        place = _authors_line(error, path)
        if isinstance(error, HouseRulesError):
            if place and error.path is None:
                error.path, error.line = place[0].f_code.co_filename, place[1]
            raise
        frame, line = place or (None, None)
        raise HouseRulesError(
            _wording(error),
            hint=_hint(error, {**frame.f_globals, **frame.f_locals} if frame else {}),
            path=frame.f_code.co_filename if frame else path,
            line=line,
        ) from error


@contextmanager
def _neighbours_importable(folder: Path) -> Iterator[None]:
    """The folder goes last, so that an author's `random.py` hides nothing."""
    known, wrote_no_bytecode = set(sys.modules), sys.dont_write_bytecode
    sys.path.append(str(folder))
    sys.dont_write_bytecode = True
    try:
        yield
    finally:
        sys.dont_write_bytecode = wrote_no_bytecode
        sys.path.remove(str(folder))
        sys.path_importer_cache.pop(str(folder), None)
        # Another folder may hold another module of the same name.
        for name in sys.modules.keys() - known:
            file, top = getattr(sys.modules[name], "__file__", None), name.partition(".")[0]
            if file and any(map(Path(file).is_relative_to, (folder / top, folder / f"{top}.py"))):
                del sys.modules[name]


def _authors_line(error: BaseException, path: Path) -> tuple[FrameType, int] | None:
    """The innermost line in the author's file, or in one beside it."""
    folder = path.parent.absolute()
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        file = Path(frame.f_code.co_filename)
        if (file.suffix and file.parent.absolute() == folder) or file == path:
            return frame, line
    return None


def _excerpt(error: SyntaxError) -> str | None:
    if not error.text or not error.text.strip():
        return None
    text = error.text.rstrip()
    column = (error.offset or 1) - 1 - (len(text) - len(text.lstrip()))
    return f"    {text.lstrip()}\n    {' ' * max(column, 0)}^"


def _wording(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "a rule file must not exit the program"
    if _is_circular(error):
        codes = (frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__))
        files = (Path(code.co_filename).name for code in codes if code.co_name == "<module>")
        return f"circular import: {listed(list(dict.fromkeys(files)))} import each other"
    if isinstance(error, ImportError) and (name := _missing_import(error)):
        return f"{error.name} has no '{name}'"
    return f"{type(error).__name__}: {error}".removesuffix(": ").replace(".__init__()", "()")


def _hint(error: BaseException, names: Mapping[str, object]) -> str | None:
    if _is_circular(error):
        return "Move what the files share into a file that imports neither."
    if isinstance(error, ModuleNotFoundError):
        modules = ("houserules.rules", "houserules.proof")
        match = nearest(error.name or "", modules)
        return f"Did you mean '{match}'?" if match else None
    if isinstance(error, ImportError) and (name := _missing_import(error)):
        return _import_hint(name) or _member_hint(name, sys.modules.get(error.name or ""))
    if isinstance(error, NameError) and error.name:
        known = (*names, *rules.__all__, *vars(builtins))
        return _import_hint(error.name) or suggestion(error.name, known)
    if isinstance(error, AttributeError) and error.name:
        return _member_hint(error.name, error.obj)
    call = re.match(r"(\w+)[\w.]*\(\) got an unexpected keyword argument '(\w+)'", str(error))
    if call and callable(function := names.get(call[1], getattr(rules, call[1], None))):
        return suggestion(call[2], inspect.signature(function).parameters)
    return None


def _is_circular(error: BaseException) -> bool:
    return isinstance(error, ImportError | AttributeError) and "circular import" in str(error)


def _missing_import(error: ImportError) -> str | None:
    found = re.match(r"cannot import name '(\w+)'", str(error))
    return found[1] if found else None


def _import_hint(name: str) -> str | None:
    return f"Import it: from houserules.rules import {name}" if name in rules.__all__ else None


def _member_hint(name: str, owner: object) -> str | None:
    members = getattr(owner, "__all__", None) or dir(owner)
    return suggestion(name, (member for member in members if not member.startswith("_")))
