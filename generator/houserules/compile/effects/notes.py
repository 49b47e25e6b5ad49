"""House notes and remarks."""

from houserules.compile.draft import Draft, Phase
from houserules.compile.effects import encodes
from houserules.model.report import Table
from houserules.rules.dice import DiceTable
from houserules.rules.notes import HouseNote, Remark


@encodes(HouseNote, Phase.EVENTS)
def house_note(effect: HouseNote, draft: Draft) -> None:
    steps = [effect.steps] if isinstance(effect.steps, str) else effect.steps
    draft.account.note(effect.why, *steps)
    if effect.table:
        draft.account.tables.append(in_words(effect.table))


@encodes(Remark, Phase.EVENTS)
def remark(effect: Remark, draft: Draft) -> None:
    draft.account.remarks.append(effect.text)


def in_words(table: DiceTable) -> Table:
    rows = (
        (f"{faces[0]}-{faces[-1]}" if len(faces) > 1 else str(faces[0]), result.text)
        for faces, result in table.results()
    )
    return Table(table.title, tuple(rows))
