"""Players who must hold more capitals than they have, and so can never buy or collect income."""

from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted
from houserules.check.subject import Subject
from houserules.game import AttachmentKey, StepKind
from houserules.wording import counted

_OPTION = "retainCapitalProduceNumber"


def faults(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    buyers = {step.player for step in game.steps if step.kind is StepKind.PURCHASE}
    for name, player in game.players.items():
        rules = game.attachments.get(AttachmentKey("player", name, "playerAttachment"))
        if rules is None or name not in buyers or subject.is_changed(rules, _OPTION):
            continue
        has, needs = len(subject.capitals[name]), rules.number(_OPTION)
        if has < needs and (has or player.optional):
            yield Fault(
                Code.TOO_FEW_CAPITALS,
                f"{quoted(name)} has {counted(has, 'capital')} and must hold {needs}, "
                "so it can never buy or collect income",
                f"Set {_OPTION} to {has}, or give it more capitals.",
                rules.element,
            )
