"""Settings such as `sf.cost=7`: checks their names, and hands each to its rule set."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from houserules.errors import HouseRulesError, suggestion
from houserules.recipes.authors import authors_code
from houserules.recipes.library import is_shipped
from houserules.rules.ruleset import Configured, RuleSet, Value


def spelled_right(
    settings: Mapping[str, Value], rulesets: Mapping[str, RuleSet]
) -> dict[str, Value]:
    """Keys exactly as the rule sets spell them, whatever their case and their dashes."""
    known = [f"{name}.{each}" for name, rules in rulesets.items() for each in rules.defaults]
    by_loose = {_loosely(key): key for key in known}
    for key in settings:
        if _loosely(key) not in by_loose:
            raise _unknown_setting(key, known, rulesets)
    return {by_loose[_loosely(key)]: value for key, value in settings.items()}


def configure(rulesets: Iterable[RuleSet], settings: Mapping[str, Value]) -> list[Configured]:
    """Runs each rule set with those of the settings, spelled right, that are its own."""
    return [_configured(rules, settings) for rules in rulesets]


@contextmanager
def blaming_settings(rulesets: Iterable[Configured]) -> Iterator[None]:
    """Inside, an error at a line of a shipped rule set names the settings that led to it."""
    try:
        yield
    except HouseRulesError as error:
        for each in rulesets:
            rules, changed = each.ruleset, each.changed_parameters
            if changed and error.path == rules.origin.path and is_shipped(rules):
                message = f"{_with(rules, changed)}, {error.message}"
                raise HouseRulesError(message, hint=error.hint) from error
        raise


def _configured(rules: RuleSet, settings: Mapping[str, Value]) -> Configured:
    keys = {name: f"{rules.name}.{name}" for name in rules.defaults}
    own = {name: settings[key] for name, key in keys.items() if key in settings}
    try:
        with authors_code(rules.origin.path):
            return rules.configure(own)
    except HouseRulesError as error:
        if not (own and error.path and is_shipped(rules)):
            raise
        # A line of a shipped file is no help to someone who only gave a value.
        raise _refusal(rules, own, error) from error


def _refusal(rules: RuleSet, own: Mapping[str, Value], error: HouseRulesError) -> HouseRulesError:
    """In terms of the parameters. A range is found by trial, since it may hang on the others."""
    reason = str(error.__cause__) if isinstance(error.__cause__, ValueError) else None
    for name, value in own.items():
        usual = rules.defaults[name]
        works = partial(_works, rules, own, name)
        if type(usual) is int and works(usual):
            least = bisect_left(range(usual), True, key=works)
            span = f"{least:,} or more"
            if (given := int(value)) > usual:
                most = given - bisect_left(range(given, usual, -1), True, key=works)
                span = f"from {least:,} to {most:,}"
            message = f"{rules.name}.{name} must be {span}, not {given}"
            return HouseRulesError(f"{message}: {reason}" if reason else message)
    return HouseRulesError(f"{_with(rules, own)}, {reason or error.message}", hint=error.hint)


def _with(rules: RuleSet, own: Mapping[str, Value]) -> str:
    return "with " + ", ".join(f"{rules.name}.{name}={value}" for name, value in own.items())


def _works(rules: RuleSet, own: Mapping[str, Value], name: str, value: int) -> bool:
    try:
        rules.configure({**own, name: value})
    except (HouseRulesError, ValueError):
        return False
    return True


def _loosely(key: str) -> str:
    return key.lower().replace("-", "_")


def _unknown_setting(key: str, known: list[str], rulesets: Collection[str]) -> HouseRulesError:
    owner, dot, parameter = key.rpartition(".")
    if not dot:
        alike = [each for each in known if each.endswith(f".{parameter}")]
        return HouseRulesError(
            f"the setting '{key}' does not say which rule set it is for",
            hint=f"Did you mean '{alike[0]}'?" if alike else suggestion(key, known),
        )
    for name in rulesets:
        if _loosely(name) == _loosely(owner):
            own = [each.partition(".")[2] for each in known if each.startswith(f"{name}.")]
            return HouseRulesError(
                f"'{name}' has no parameter '{parameter}'", hint=suggestion(parameter, own)
            )
    return HouseRulesError(
        f"{key} is set, but the recipe has no rule set '{owner}'", hint=suggestion(owner, rulesets)
    )
