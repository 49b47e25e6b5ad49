"""Compile Axis & Allies house rules into validated, drop-in TripleA maps.

These are the functions behind the commands, with the types that they take and give. A rule file
imports from `houserules.rules`, and a file of scenarios from `houserules.proof`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "AffectedClause",
    "BuiltMap",
    "Change",
    "ChangedAttack",
    "CheckReport",
    "Checked",
    "ClauseResult",
    "Code",
    "ComputerPlay",
    "Diff",
    "Engine",
    "ExplainedClause",
    "Explanation",
    "Extraction",
    "Fidelity",
    "Finding",
    "HouseRulesError",
    "InstalledMap",
    "Inventory",
    "ListedBase",
    "ListedBundle",
    "ListedRuleSet",
    "ListedVariant",
    "Odds",
    "Options",
    "Pricing",
    "RemovedMap",
    "ScenarioResult",
    "Severity",
    "SideOdds",
    "Status",
    "UnitPrice",
    "Upstream",
    "Verdict",
    "Verification",
    "Yardstick",
    "__version__",
    "battle_odds",
    "build",
    "check_games",
    "diff_games",
    "explain",
    "extract_rules",
    "fetch",
    "install",
    "inventory",
    "new",
    "price",
    "uninstall",
    "upstream",
    "verify",
]

if TYPE_CHECKING:
    from houserules.api.build import BuiltMap, build
    from houserules.api.check import Checked, CheckReport
    from houserules.api.check import check as check_games
    from houserules.api.diff import diff as diff_games
    from houserules.api.explain import ExplainedClause, Explanation, explain
    from houserules.api.extract import Extraction
    from houserules.api.extract import extract as extract_rules
    from houserules.api.fetch import fetch
    from houserules.api.install import RemovedMap, install, uninstall
    from houserules.api.inventory import (
        InstalledMap,
        Inventory,
        ListedBase,
        ListedBundle,
        ListedRuleSet,
        ListedVariant,
        inventory,
    )
    from houserules.api.new import new
    from houserules.api.odds import odds as battle_odds
    from houserules.api.price import price
    from houserules.api.upstream import AffectedClause, Upstream, upstream
    from houserules.api.verify import Verification, verify
    from houserules.check.findings import Code, Finding, Severity
    from houserules.diff.change import Change
    from houserules.diff.report import Diff
    from houserules.errors import HouseRulesError
    from houserules.game import Engine
    from houserules.model.options import Options
    from houserules.model.report import Fidelity, Status
    from houserules.odds.results import ChangedAttack, Odds, Pricing, SideOdds, UnitPrice, Yardstick
    from houserules.proof.results import ClauseResult, ComputerPlay, ScenarioResult, Verdict
    from houserules.version import __version__
else:
    # Every command imports this package first, so each name is imported only when it is used.
    _HOMES = {
        "check.findings": ("Code", "Finding", "Severity"),
        "model.report": ("Fidelity", "Status"),
        "diff.change": ("Change",),
        "diff.report": ("Diff",),
        "errors": ("HouseRulesError",),
        "game": ("Engine",),
        "api.build": ("BuiltMap", "build"),
        "api.check": ("CheckReport", "Checked", "check_games"),
        "api.diff": ("diff_games",),
        "api.explain": ("ExplainedClause", "Explanation", "explain"),
        "api.extract": ("Extraction", "extract_rules"),
        "api.fetch": ("fetch",),
        "api.install": ("RemovedMap", "install", "uninstall"),
        "api.inventory": (
            "InstalledMap",
            "Inventory",
            "ListedBase",
            "ListedBundle",
            "ListedRuleSet",
            "ListedVariant",
            "inventory",
        ),
        "model.options": ("Options",),
        "api.new": ("new",),
        "api.odds": ("battle_odds",),
        "api.price": ("price",),
        "odds.results": ("ChangedAttack", "Odds", "Pricing", "SideOdds", "UnitPrice", "Yardstick"),
        "api.upstream": ("AffectedClause", "Upstream", "upstream"),
        "api.verify": ("Verification", "verify"),
        "proof.results": ("ClauseResult", "ComputerPlay", "ScenarioResult", "Verdict"),
        "version": ("__version__",),
    }
    # `check`, `diff`, `extract` and `odds` are taken by the subpackages.
    _RENAMED = {
        "check_games": "check",
        "diff_games": "diff",
        "extract_rules": "extract",
        "battle_odds": "odds",
    }

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"houserules.{home}"), _RENAMED.get(name, name))
        raise AttributeError(f"module 'houserules' has no attribute '{name}'", name=name)

    def __dir__() -> list[str]:
        return __all__
