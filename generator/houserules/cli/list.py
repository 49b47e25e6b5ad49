from dataclasses import asdict

import typer

from houserules.api.inventory import ListedBase, ListedRuleSet, inventory
from houserules.cli.options import ConfigFlag, Format, FormatFlag, MapsFlag, MapsFolderFlag
from houserules.cli.printing import print_columns, print_heading, print_json
from houserules.game.official import OFFICIAL
from houserules.model.options import Options
from houserules.rules.ruleset import Value

EXAMPLES = ("list", "list --maps path/to/maps --format json")


def command(
    maps: MapsFlag = None,
    to: MapsFolderFlag = None,
    config: ConfigFlag = None,
    format: FormatFlag = Format.TERMINAL,
) -> None:
    """Show the rule sets, bundles, base games, variants and installed maps."""
    found = inventory(Options(maps=maps, config=config), to=to)
    if format is Format.JSON:
        print_json(asdict(found))
        return
    named = [base for base in found.bases if base.embedded or base.name in OFFICIAL]
    sections = {
        "Rule sets": [row for rules in found.rulesets for row in _ruleset_rows(rules)],
        "Bundles": [
            *((each.name, " + ".join(each.rulesets)) for each in found.bundles),
            ("all", "every rule set that fits the base game"),
        ],
        "Base games": [(base.name, _whereabouts(base)) for base in named],
        "Other games, which a recipe may name in quotes": [
            (base.name, "") for base in found.bases if base not in named
        ],
        "Variants": [
            (each.name, f"{each.recipe} ({each.title})" if each.title else each.recipe)
            for each in found.variants
        ],
        "Installed": [
            (each.path.name, f'"{each.game_name}", for TripleA {each.engine}')
            for each in found.installed
        ],
    }
    for number, (heading, rows) in enumerate(filter(lambda item: item[1], sections.items())):
        if number:
            typer.echo()
        print_heading(heading)
        print_columns(rows)


def _ruleset_rows(rules: ListedRuleSet) -> list[tuple[str, str]]:
    facts = [f"written for {rules.written_for}"] if rules.written_for else []
    facts += [f"needs {', '.join(rules.needs)}"] if rules.needs else []
    title = f"{rules.title} ({'; '.join(facts)})." if facts else f"{rules.title}."
    settings = " ".join(f"{name}={_typed(value)}" for name, value in rules.parameters.items())
    return [(rules.name, f"{title} {rules.summary}"), *([("", settings)] if settings else [])]


def _typed(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _whereabouts(base: ListedBase) -> str:
    if base.path:
        return str(base.path)
    fetch = f"`houserules fetch {base.name}`"
    if not base.embedded:
        return f"not found; {fetch} downloads it"
    return "embedded, on a schematic board" + f"; {fetch} gets the real art" * (
        base.name in OFFICIAL
    )
