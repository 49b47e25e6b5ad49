"""Rule sets: a function from parameters to clauses, with a name and a credit."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY
from typing import NamedTuple

from houserules.errors import HouseRulesError, suggestion
from houserules.rules.clause import Clause, tick_box
from houserules.rules.core.conditions import Option
from houserules.rules.declaration import Declaration, caller, describe, fits
from houserules.rules.roles import Role

Value = bool | int | str
LARGEST_NUMBER = 1_000_000

_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


class RuleSet(Declaration):
    """What `@ruleset` makes of a function."""

    name: str
    function: Callable[..., Sequence[Clause]]
    _: KW_ONLY
    title: str
    written_for: str | None = None
    credit: str | None = None
    needs: Sequence[str] = ()
    requires: Sequence[Role] = ()
    warning: str | None = None
    option: Option | None = None

    def validate(self) -> None:
        _require_name(self, self.name)
        self._require_nothing_hidden()
        for parameter in inspect.signature(self.function).parameters.values():
            if not fits(parameter.default, Value):
                raise self.origin.error(
                    f"the parameter '{parameter.name}' needs a default: a whole number, text, "
                    "True or False"
                )

    def _require_nothing_hidden(self) -> None:
        """Python lets a second function of one name take the place of the first."""
        name = getattr(self.function, "__qualname__", "")
        earlier = getattr(self.function, "__globals__", {}).get(name)
        if isinstance(earlier, RuleSet) and earlier.origin.path == self.origin.path:
            raise self.origin.error(
                f"the function {name} hides that of '{earlier.name}' on line {earlier.origin.line}",
                "Give each rule set's function a name of its own.",
            )

    @property
    def summary(self) -> str:
        """The function's docstring, on one line."""
        return " ".join((self.function.__doc__ or "").split())

    @property
    def defaults(self) -> dict[str, Value]:
        parameters = inspect.signature(self.function).parameters
        return {name: parameter.default for name, parameter in parameters.items()}

    def configure(self, settings: Mapping[str, Value] | None = None) -> "Configured":
        """Runs the function with some parameters changed. Text is converted, as from `--set`."""
        parameters = self.defaults
        for name, value in (settings or {}).items():
            parameters[name] = self._converted(name, value)
        clauses = self.function(**parameters)
        if not fits(clauses, Sequence[Clause]) or not clauses:
            raise self.origin.error(f"'{self.name}' must return a list of clauses, not {clauses!r}")
        return Configured(self, parameters, tuple(clauses))

    def _converted(self, name: str, value: Value) -> Value:
        defaults = self.defaults
        if name not in defaults:
            raise HouseRulesError(
                f"'{self.name}' has no parameter '{name}'", hint=suggestion(name, defaults)
            )
        default, given = defaults[name], value
        if isinstance(value, str):
            if isinstance(default, bool):
                value = _SWITCH_WORDS.get(value.strip().lower(), value)
            elif isinstance(default, int) and re.fullmatch(r"\s*[-+]?[0-9]{1,18}\s*", value):
                value = int(value)
        wanted = None if fits(value, type(default)) else describe(type(default))
        if type(value) is int and type(default) is int:
            least = 0 if default >= 0 else -LARGEST_NUMBER
            if not least <= value <= LARGEST_NUMBER:
                wanted = f"from {least:,} to {LARGEST_NUMBER:,}"
        if wanted:
            raise HouseRulesError(f"{self.name}.{name} must be {wanted}, not {given}")
        return value


class Configured(NamedTuple):
    """A rule set with its parameters settled."""

    ruleset: RuleSet
    parameters: Mapping[str, Value]
    clauses: tuple[Clause, ...]

    @property
    def name(self) -> str:
        return self.ruleset.name

    @property
    def changed_parameters(self) -> dict[str, Value]:
        defaults = self.ruleset.defaults
        return {name: value for name, value in self.parameters.items() if value != defaults[name]}


class Bundle(Declaration):
    """One name for rule sets that are written to be played together."""

    name: str
    rulesets: Sequence[str]
    _: KW_ONLY
    title: str

    def validate(self) -> None:
        _require_name(self, self.name)


def ruleset(
    name: str,
    *,
    title: str | None = None,
    written_for: str | None = None,
    credit: str | None = None,
    needs: str | Sequence[str] = (),
    requires: Role | Sequence[Role] = (),
    warning: str | None = None,
    option: str | Option | None = None,
) -> Callable[[Callable[..., Sequence[Clause]]], RuleSet]:
    """Makes a rule set of a function that returns clauses.

    The function's arguments are the parameters that `--set` changes, and its docstring is the
    summary. `needs` names rule sets that it brings with it: shipped ones, or ones in files beside
    its own. A game that lacks a role in `requires` is refused. Players see `warning` before they
    start. With `option`, a name or an `Option`, all of it is one tick-box in TripleA's Map Options.
    """
    _require_text(name)
    return lambda function: RuleSet(
        name,
        function,
        title=title or re.sub("[-_]", " ", name).title(),
        written_for=written_for,
        credit=credit,
        needs=(needs,) if isinstance(needs, str) else needs,
        requires=(requires,) if isinstance(requires, Role) else requires,
        warning=warning,
        option=tick_box(option),
    )


def _require_text(name: object) -> None:
    if not isinstance(name, str):
        raise caller().error('@ruleset needs a name, as in @ruleset("rangers")')


def _require_name(declaration: Declaration, name: str) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_-]*", name) or name == "all":
        raise declaration.origin.error(
            f"'{name}' cannot name a rule set",
            "Use lower-case letters, digits and dashes, and any word but 'all'.",
        )
