"""Recipes, variants and settings, and loading the rule files that they name."""
