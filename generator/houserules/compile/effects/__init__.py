"""Encoders: one module or package for each family of effects, named as the family is in `rules`.

A family is imported only when a build uses one of its effects.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

from houserules.compile.draft import Draft, Phase
from houserules.rules.clause import Effect

Kind = TypeVar("Kind", bound=Effect)
Encoder = Callable[[Kind, Draft], None]

_ENCODERS: dict[type[Effect], tuple[Phase, Encoder[Any]]] = {}


def encodes(kind: type[Kind], phase: Phase) -> Callable[[Encoder[Kind]], Encoder[Kind]]:
    """Registers an encoder. It resolves its names first, so that `Missing` leaves no half-edit."""

    def register(encoder: Encoder[Kind]) -> Encoder[Kind]:
        _ENCODERS[kind] = phase, encoder
        return encoder

    return register


def schedule(effect: Effect, draft: Draft) -> None:
    """Queues an effect's encoder for the current clause."""
    package, _, family = type(effect).__module__.rpartition(".")
    if package == "houserules.rules.edits":
        return
    if package == "houserules.rules" and type(effect) is not Effect:
        import_module(f"{__name__}.{family}")
    if type(effect) not in _ENCODERS:
        raise effect.error("is not an effect that the compiler knows")
    phase, encoder = _ENCODERS[type(effect)]
    draft.later(phase, partial(encoder, effect, draft))
