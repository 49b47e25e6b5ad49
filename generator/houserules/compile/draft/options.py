"""Checks an engine option that a rule names against the target engine's vocabulary."""

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import Scalar
from houserules.errors import suggestion
from houserules.game import Engine, vocabulary
from houserules.rules.declaration import LARGEST_VALUE, Origin, describe, fits

_TYPES = {"boolean": bool, "integer": int}


def require_option(
    origin: Origin, kind: str, name: str, value: Scalar | None, draft: Draft
) -> None:
    specs = vocabulary.options()[kind]
    if name not in specs:
        raise origin.error(f"{kind} has no option '{name}'", suggestion(name, specs))
    require_value(origin, specs[name], value, draft.target.engine)


def require_value(
    origin: Origin,
    spec: vocabulary.OptionSpec | vocabulary.PropertySpec,
    value: Scalar | None,
    engine: Engine,
) -> None:
    if engine not in spec.engines:
        other = next(each for each in Engine if each in spec.engines)
        raise origin.error(
            f"TripleA {engine} does not know '{spec.name}'", f"Build with --engine {other}."
        )
    wanted = _TYPES.get(spec.type)
    if wanted and value is not None and not fits(value, wanted):
        raise origin.error(f"'{spec.name}' must be {describe(wanted)}, not {value!r}")
    if isinstance(value, int) and abs(value) > LARGEST_VALUE:
        raise origin.error(f"'{spec.name}' must be at most {LARGEST_VALUE:,}, not {value:,}")
