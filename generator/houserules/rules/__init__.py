"""What a rule file imports."""

from houserules.rules.clause import Clause, Effect
from houserules.rules.ruleset import Bundle, RuleSet, ruleset

__all__ = ["Bundle", "Clause", "Effect", "RuleSet", "ruleset"]
