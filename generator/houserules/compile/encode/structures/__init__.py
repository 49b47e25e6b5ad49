"""Factories, bases and other structures."""
