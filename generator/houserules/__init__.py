"""Compile Axis & Allies house rules into validated, drop-in TripleA maps.

These are the functions behind the commands, with the types that they take and give. A rule file
imports from `houserules.rules`, and a file of scenarios from `houserules.proof`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BuiltMap",
    "Change",
    "CheckReport",
    "Checked",
    "ClauseResult",
    "Code",
    "ComputerPlay",
    "Diff",
    "Engine",
    "ExplainedClause",
    "Explanation",
    "Fidelity",
    "Finding",
    "HouseRulesError",
    "InstalledMap",
    "Inventory",
    "ListedBase",
    "ListedBundle",
    "ListedRuleSet",
    "ListedVariant",
    "Options",
    "RemovedMap",
    "ScenarioResult",
    "Severity",
    "Status",
    "Verdict",
    "Verification",
    "__version__",
    "build",
    "check_games",
    "diff_games",
    "explain",
    "fetch",
    "install",
    "inventory",
    "new",
    "uninstall",
    "verify",
]

if TYPE_CHECKING:
    from houserules.check.findings import Code, Finding, Severity
    from houserules.compile.report import Fidelity, Status
    from houserules.diff.change import Change
    from houserules.diff.report import Diff
    from houserules.errors import HouseRulesError
    from houserules.game import Engine
    from houserules.project.building import BuiltMap, build
    from houserules.project.check import Checked, CheckReport
    from houserules.project.check import check as check_games
    from houserules.project.diff import diff as diff_games
    from houserules.project.explaining import ExplainedClause, Explanation, explain
    from houserules.project.fetching import fetch
    from houserules.project.installing import RemovedMap, install, uninstall
    from houserules.project.inventory import (
        InstalledMap,
        Inventory,
        ListedBase,
        ListedBundle,
        ListedRuleSet,
        ListedVariant,
        inventory,
    )
    from houserules.project.options import Options
    from houserules.project.starting import new
    from houserules.project.verify import Verification, verify
    from houserules.proof.results import ClauseResult, ComputerPlay, ScenarioResult, Verdict
    from houserules.version import __version__
else:
    # Every command imports this package first, so each name is imported only when it is used.
    _HOMES = {
        "check.findings": ("Code", "Finding", "Severity"),
        "compile.report": ("Fidelity", "Status"),
        "diff.change": ("Change",),
        "diff.report": ("Diff",),
        "errors": ("HouseRulesError",),
        "game": ("Engine",),
        "project.building": ("BuiltMap", "build"),
        "project.check": ("CheckReport", "Checked", "check_games"),
        "project.diff": ("diff_games",),
        "project.explaining": ("ExplainedClause", "Explanation", "explain"),
        "project.fetching": ("fetch",),
        "project.installing": ("RemovedMap", "install", "uninstall"),
        "project.inventory": (
            "InstalledMap",
            "Inventory",
            "ListedBase",
            "ListedBundle",
            "ListedRuleSet",
            "ListedVariant",
            "inventory",
        ),
        "project.options": ("Options",),
        "project.starting": ("new",),
        "project.verify": ("Verification", "verify"),
        "proof.results": ("ClauseResult", "ComputerPlay", "ScenarioResult", "Verdict"),
        "version": ("__version__",),
    }
    # `check` and `diff` are taken by the subpackages.
    _RENAMED = {"check_games": "check", "diff_games": "diff"}

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"houserules.{home}"), _RENAMED.get(name, name))
        raise AttributeError(f"module 'houserules' has no attribute '{name}'", name=name)

    def __dir__() -> list[str]:
        return __all__
