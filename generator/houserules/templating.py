"""The Jinja environment behind every file that is written."""

from contextlib import suppress
from functools import cache
from pathlib import Path

import jinja2
from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from jinja2.bccache import Bucket, FileSystemBytecodeCache

from houserules.resources import TEMPLATES
from houserules.version import __version__


class _CompiledTemplates(FileSystemBytecodeCache):
    """Kept from run to run: compiling them takes a fifth of a small build."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


@cache
def cache_folder() -> Path | None:
    """The temporary folder that Jinja keeps for this user alone, if it can make one."""
    try:
        return Path(FileSystemBytecodeCache().directory)
    except (OSError, RuntimeError):
        return None


def _compiled_templates() -> _CompiledTemplates | None:
    pattern = f"houserules-{__version__}-{jinja2.__version__}-%s"
    return _CompiledTemplates(str(folder), pattern) if (folder := cache_folder()) else None


@cache
def environment() -> Environment:
    """Templates named `*.xml.j2` and `*.html.j2` escape what they are given."""
    return Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=select_autoescape(("xml.j2", "html.j2")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        bytecode_cache=_compiled_templates(),
    )


def render(template: str, /, **context: object) -> str:
    return environment().get_template(template).render(context)
