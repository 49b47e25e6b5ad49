"""Recipes, variants, and the flow from a recipe to a map."""
