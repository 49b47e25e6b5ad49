"""The Jinja environment behind every file that is written."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from houserules.resources import TEMPLATES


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
    )


def render(template: str, /, **context: object) -> str:
    return environment().get_template(template).render(context)
