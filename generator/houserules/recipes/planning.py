"""From a recipe and its options to everything that the compiler needs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from houserules.compile import compile_game, fitting
from houserules.compile.layers import with_distinct_ids
from houserules.errors import HouseRulesError, nearest
from houserules.game import Engine, Game
from houserules.game.bases import Base, UnknownBaseError, find_base
from houserules.game.official import OFFICIAL, ways_to_get
from houserules.model.manifest import Manifest, Names
from houserules.model.options import Edition, Options
from houserules.model.report import Compilation, Fidelity, Target
from houserules.package.game_file import finished_game
from houserules.package.naming import Identity, file_stem, named_engine, names_for
from houserules.recipes import library
from houserules.recipes.built_bases import EarlierBuild, earlier_build
from houserules.recipes.recipe import in_order, parse
from houserules.recipes.settings import blaming_settings, configure, spelled_right
from houserules.recipes.variants import Variant, read_variants
from houserules.rules.ruleset import Configured, RuleSet


class Plan(NamedTuple):
    recipe: str
    """In its one spelling, and free of paths."""
    base: Base
    rulesets: tuple[Configured, ...]
    target: Target
    names: Names
    messages: tuple[str, ...]
    """Which base was used, and which rule sets were added or left out."""
    engine_chosen: bool
    """Whether the user, a variant or the installed TripleA chose the engine."""
    stem: str
    """Of the game file's name, in a map of several games."""
    variant: Variant | None
    earlier: EarlierBuild | None
    """Where the base is itself a build."""
    compiled: Compilation | None = None
    """Where choosing the rule sets has already compiled them."""

    def compile(self, without: Collection[str] = ()) -> Compilation:
        if self.compiled and not without:
            return self.compiled
        with blaming_settings(self.rulesets):
            return compile_game(self.base.game, self.rulesets, self.target, without=without)

    def game(self, compilation: Compilation, *, pictures: bool = False) -> Game:
        """The game as it is written: under its own name, and with its notes."""
        edition = self.variant.edition if self.variant else Edition()
        # An edited build has its appendix already, and "no house rules" above it would be false.
        appendix = bool(self.rulesets or not self.earlier)
        return finished_game(
            self.base, compilation, self.names, edition, pictures=pictures, appendix=appendix
        )

    def finished(self, compilation: Compilation, *, pictures: bool = False) -> Compilation:
        """With `pictures`, the notes show the icons that only a whole map holds."""
        return compilation._replace(game=self.game(compilation, pictures=pictures))

    def game_xml(self, compilation: Compilation) -> bytes:
        return self.game(compilation).document.to_bytes()

    def manifest(self, compilation: Compilation) -> Manifest:
        """The record of this build, still without its files."""
        own = Manifest.of(self.recipe, self.names, self.base, compilation)
        if self.earlier is None:
            return own
        old = self.earlier.manifest
        return own._replace(rulesets=old.rulesets + own.rulesets, clauses=old.clauses + own.clauses)

    def in_map(self, name: str) -> "Plan":
        """The same game, as one of several in the map of this name."""
        return self._replace(names=self.names._replace(map=name))


class _Resolved(NamedTuple):
    """A recipe whose base is found and whose rule sets are loaded."""

    base: Base
    selection: library.ChosenRules
    variant: Variant | None
    added: tuple[str, ...]
    """The rules that the recipe adds to its base or its variant."""

    @property
    def rulesets(self) -> dict[str, RuleSet]:
        return {**self.selection.chosen, **self.selection.candidates}


def plan(
    recipe: str,
    options: Options | None = None,
    *,
    engine: Engine | None = None,
    plain_names: bool = False,
) -> Plan:
    """`engine` is the one to build for where neither the options nor a variant name one.

    With `plain_names` the names leave out the current release even if the options name it.
    """
    return plan_all([recipe], options, engine=engine, plain_names=plain_names)[0]


def plan_all(
    recipes: Sequence[str],
    options: Options | None = None,
    *,
    engine: Engine | None = None,
    plain_names: bool = False,
) -> list[Plan]:
    """A setting applies to the recipes that have its rule set, and at least one must."""
    options = options or Options()
    variants = read_variants(options.config)
    all_resolved = [_resolve(recipe, options, variants) for recipe in recipes]
    rulesets = {
        name: rules for resolved in all_resolved for name, rules in resolved.rulesets.items()
    }
    options = replace(options, settings=spelled_right(options.settings, rulesets))
    return [_plan(resolved, options, engine, plain_names) for resolved in all_resolved]


def _resolve(text: str, options: Options, variants: Mapping[str, Variant]) -> _Resolved:
    recipe = parse(text, variants=variants)
    variant = variants.get(recipe.base.lower())
    if variant is None:
        try:
            base = find_base(recipe.base, options.maps)
        except UnknownBaseError as error:
            if match := nearest(recipe.base, variants):
                error.hint = f"Did you mean the variant '{match}'?"
            raise
        selection = library.select(recipe.rules)
        return _Resolved(base, selection, None, selection.words)
    with variant.blamed():
        own = parse(variant.recipe, variant.path.parent)
        base = find_base(own.base, options.maps, own.folder)
        selection = library.select(own.rules)
    whole = library.select(in_order(*own.rules, *recipe.rules)) if recipe.rules else selection
    added = tuple(word for word in whole.words if word not in selection.words)
    return _Resolved(base, whole, variant, added)


def _plan(resolved: _Resolved, given: Options, engine: Engine | None, plain_names: bool) -> Plan:
    base, selection, variant, _ = resolved
    options = given
    if variant:
        variant = _checked(variant, resolved)
        options = variant.options_with(given)
    target = _target(options, engine or Target().engine)
    rulesets = configure(selection.chosen.values(), options.settings)
    if (earlier := earlier_build(base)) and selection.words:
        earlier.require_usable(selection.words, resolved.rulesets)
    messages = [_provenance(base), *selection.messages]
    compiled = None
    if library.ALL in selection.words:
        candidates = configure(selection.candidates.values(), options.settings)
        rulesets, left_out, compiled = fitting(base.game, rulesets, candidates, target)
        for name, why in sorted(left_out.items()):
            messages.append(f"Left out {name}: {why.replace(repr(name), 'it', 1)}")
    rulesets = [*with_distinct_ids(sorted(rulesets, key=lambda configured: configured.name))]
    recipe = "+".join((base.short_name or base.game.name, *selection.words))
    named = named_engine(target.engine, asked_for=bool(given.engine) and not plain_names)
    names = _names(resolved._replace(variant=variant), rulesets, target, named, bool(earlier))
    return Plan(
        recipe=recipe,
        base=base,
        rulesets=tuple(rulesets),
        target=target,
        names=names,
        messages=tuple(messages),
        engine_chosen=bool(options.engine or engine),
        stem=file_stem(names, variant.name, variant.title) if variant else names.map,
        variant=variant,
        earlier=earlier,
        compiled=compiled,
    )


def _checked(variant: Variant, resolved: _Resolved) -> Variant:
    """The variant with its settings spelled right, once they are known to work."""
    with variant.blamed():
        settings = spelled_right(variant.options.settings, resolved.rulesets)
        configure(resolved.rulesets.values(), settings)
        if (variant.title or variant.name).casefold() == resolved.base.game.name.casefold():
            raise HouseRulesError(
                "the title is the base game's own name",
                hint="TripleA needs every game to have a different one.",
            )
    return variant._replace(options=replace(variant.options, settings=settings))


def _target(options: Options, engine: Engine) -> Target:
    roles = {
        role.lower(): (units,) if isinstance(units, str) else tuple(sorted(set(units)))
        for role, units in sorted(options.roles.items())
    }
    return Target(
        Engine(options.engine or engine), Fidelity(options.fidelity or Fidelity.DEFAULT), roles
    )


def _names(
    resolved: _Resolved,
    rulesets: Sequence[Configured],
    target: Target,
    engine: Engine | None,
    edited: bool,
) -> Names:
    """A variant goes by its own name, followed by whatever the command line changed."""
    changed = {f"{r.name}.{n}": v for r in rulesets for n, v in r.changed_parameters.items()}
    if (variant := resolved.variant) is None:
        own = [r.name for r in rulesets if not library.is_shipped(r.ruleset)]
        replaced = [name for name in own if name in library.shipped_names()]
        identity = Identity(resolved.added, changed, target, bool(own), replaced, engine, edited)
        return names_for(resolved.base, identity)
    usual = configure((r.ruleset for r in rulesets), variant.options.settings)
    changed = {
        f"{now.name}.{name}": value
        for now, before in zip(rulesets, usual, strict=True)
        for name, value in now.parameters.items()
        if value != before.parameters[name]
    }
    own_target = _target(variant.options, target.engine)
    departure = Target(
        fidelity=Fidelity.DEFAULT if target.fidelity is own_target.fidelity else target.fidelity,
        roles={r: units for r, units in target.roles.items() if own_target.roles.get(r) != units},
    )
    identity = Identity(resolved.added, changed, departure)
    return names_for(resolved.base, identity, variant.title or variant.name, stem=variant.name)


def _provenance(base: Base) -> str:
    if base.embedded is None:
        return f"Base: {base.game.name}, from {base.game.document.origin}"
    used = f"Base: {base.game.name}, embedded, on a schematic board."
    return (
        f"{used} For the real art, {ways_to_get(base.embedded)}."
        if base.embedded in OFFICIAL
        else used
    )
