"""Effects that belong to one game."""

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.effects import encodes
from houserules.rules.scope import OnlyIn


@encodes(OnlyIn, Phase.UNITS)
def only_in(effect: OnlyIn, draft: Draft) -> None:
    if draft.base.name != effect.game:
        raise Missing(f"This is part of the game {effect.game} only.")
