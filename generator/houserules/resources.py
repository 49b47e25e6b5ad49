"""Where the templates and the shipped rule sets are: in the wheel, or else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent.parent

TEMPLATES = _ROOT / "templates"
RULESETS = _ROOT / "rulesets"
