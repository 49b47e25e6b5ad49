"""Effects that belong to one game."""

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.effects import encodes, schedule
from houserules.rules.clause import Effect
from houserules.rules.scope import OnlyIn


@encodes(OnlyIn, Phase.UNITS)
def only_in(effect: OnlyIn, draft: Draft) -> None:
    if draft.base.name != effect.game:
        raise Missing(f"This is part of the game {effect.game} only.")
    for inner in [effect.effects] if isinstance(effect.effects, Effect) else effect.effects:
        with draft.booked_to(draft.account, inner.origin):
            schedule(inner, draft)
