"""Writes the pages of docs/ that come from the code: the rule API, the cookbook and the rule sets.

Run it in the project's environment. It needs the real Global 1940 map: installed, fetched, or in
the folder given as its argument.
"""

import inspect
import sys
from collections.abc import Iterator
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from houserules import rules
from houserules.compile import Compilation, Fidelity
from houserules.game import Engine
from houserules.model.options import Options
from houserules.package.art.icons import EMBLEMS
from houserules.recipes import library
from houserules.recipes.planning import plan
from houserules.rules.declaration import Declaration
from houserules.wording import listed

DOCS = Path(__file__).resolve().parent.parent / "docs"
COOKBOOK = DOCS.with_name("examples") / "cookbook"
GAMES = ("classic", "revised", "global")
NO_TICK_BOX = ("corners", "flak", "move-first")
"""The cookbook's rules that TripleA cannot switch."""
TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
BUILDS = {
    "default": (Engine.NEWEST, Fidelity.DEFAULT),
    "`--exact`": (Engine.NEWEST, Fidelity.EXACT),
    "`--light`": (Engine.NEWEST, Fidelity.LIGHT),
    "2.5": (Engine.V2_5, Fidelity.DEFAULT),
    "2.5 `--exact`": (Engine.V2_5, Fidelity.EXACT),
    "1.9": (Engine.V1_9, Fidelity.DEFAULT),
    "1.9 `--exact`": (Engine.V1_9, Fidelity.EXACT),
}
API_PAGES = {
    "core": "api.md",
    "standing": "api-standing.md",
    "edits": "api-edits.md",
    "library": "api-library.md",
}
"""The page for each package of `houserules.rules`."""
TITLES = {
    "ruleset": "Rule sets",
    "clause": "Clauses",
    "pieces": "New units",
    "roles": "Selectors",
    "moments": "Moments",
    "events": "Events",
    "actions": "Actions",
    "conditions": "Conditions",
    "changes": "Changes",
    "control": "Control",
    "dice": "Dice",
    "flags": "Flags",
    "switching": "Switching",
    "parts": "Shared parts",
    "reading": "Reading the base",
}
"""These modules come first. Others follow under their own names."""


def api_pages() -> Iterator[tuple[str, str]]:
    exported = {name: getattr(rules, name) for name in rules.__all__}
    modules: dict[str, list[dict[str, Any]]] = {}
    for name, thing in exported.items():
        if callable(thing) and name not in ("Effect", "RuleSet"):
            entry = {"name": name, "signature": _signature(thing), "doc": inspect.getdoc(thing)}
            modules.setdefault(thing.__module__, []).append(entry | {"kind": _kind(thing)})
    sections: dict[str, list[tuple[str, Any]]] = {package: [] for package in API_PAGES}
    for module in sorted(modules, key=_rank):
        *_, package, name = module.split(".")
        title = TITLES.get(name, name.replace("_", " ").capitalize())
        sections.get(package, sections["core"]).append((title, modules[module]))
    roles = [name for name, thing in exported.items() if isinstance(thing, rules.Role)]
    for package, page in API_PAGES.items():
        context = {"sections": sections[package], "roles": roles, "emblems": EMBLEMS}
        yield page, _render("api.md.j2", package=package, **context)


def _rank(module: str) -> tuple[int, str]:
    name = module.rpartition(".")[2]
    return [*TITLES, name].index(name), name


def ruleset_pages(maps: Path | None) -> Iterator[tuple[str, str]]:
    bundles = [
        b for b in map(library.shipped, library.shipped_names()) if isinstance(b, rules.Bundle)
    ]
    entries = []
    for ruleset in library.shipped_rulesets():
        company = next((b.name for b in bundles if ruleset.name in _members(b)), ruleset.name)
        recipe = f"{ruleset.written_for}+{company}"
        builds = {
            label: [c for c in _compiled(recipe, *build, maps).clauses if c.ruleset == ruleset.name]
            for label, build in BUILDS.items()
        }
        entries.append({"ruleset": ruleset, "recipe": recipe, "builds": builds})
        yield f"rulesets/{ruleset.name}.md", _render("ruleset.md.j2", **entries[-1])
    yield (
        "rulesets/README.md",
        _render("rulesets.md.j2", entries=entries, bundles=bundles, labels=BUILDS),
    )


def cookbook() -> list[rules.RuleSet]:
    found = (each for path in COOKBOOK.glob("*.py") for each in library.load(path))
    rulesets = [each for each in found if isinstance(each, rules.RuleSet)]
    return sorted(rulesets, key=lambda each: (GAMES.index(each.written_for or ""), each.name))


def cookbook_page() -> tuple[str, str]:
    recipes = [(each, Path(each.origin.path).read_text(encoding="utf-8")) for each in cookbook()]
    fixed = listed(each.title for each, _ in recipes if each.name in NO_TICK_BOX)
    return "cookbook.md", _render("cookbook.md.j2", recipes=recipes, fixed=fixed)


def _members(bundle: rules.Bundle) -> dict[str, rules.RuleSet]:
    return library.select([bundle.name]).chosen


@cache
def _compiled(recipe: str, engine: Engine, fidelity: Fidelity, maps: Path | None) -> Compilation:
    return plan(recipe, Options(engine=engine, fidelity=fidelity, maps=maps)).compile()


def _signature(thing: Any) -> str:
    if isinstance(thing, type) and issubclass(thing, Enum):
        return ", ".join(f"{thing.__name__}.{member.name}" for member in thing)
    if isinstance(thing, type) and issubclass(thing, Declaration):
        fields = {
            name: f"{name}={getattr(thing, name)!r}" if hasattr(thing, name) else name
            for name in thing._fields
        }
        named = [text for name, text in fields.items() if name not in thing._positional]
        parts = [*(fields[name] for name in thing._positional), *(["*", *named] if named else [])]
        return f"{thing.__name__}({', '.join(parts)})"
    signature = inspect.signature(thing)
    bare = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    return f"{thing.__name__}{inspect.Signature(bare)}"


def _kind(thing: Any) -> str | None:
    kinds = {"effect": rules.Effect, "consequence": rules.Consequence, "condition": rules.Condition}
    found = [
        word for word, kind in kinds.items() if isinstance(thing, type) and issubclass(thing, kind)
    ]
    return " and ".join(found) or None


def _render(template: str, **context: object) -> str:
    return TEMPLATES.get_template(template).render(context)


def main() -> None:
    maps = Path(sys.argv[1]) if sys.argv[1:] else None
    for name, text in [*api_pages(), cookbook_page(), *ruleset_pages(maps)]:
        (DOCS / name).parent.mkdir(exist_ok=True)
        (DOCS / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
