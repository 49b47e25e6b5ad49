"""House notes and remarks."""

from houserules.compile.draft import Draft
from houserules.game import Engine
from houserules.model.report import WordedTable
from houserules.rules import Differs, Effect, Instruction
from houserules.rules.core.dice import DiceTable
from houserules.rules.core.notes import HouseNote, Remark


def house_note(effect: HouseNote, draft: Draft) -> None:
    steps = [effect.steps] if isinstance(effect.steps, str) else effect.steps
    engine = Engine(effect.enforced_from) if effect.enforced_from else None
    draft.account.note(
        effect.why, *steps, better_with=engine and f"--engine {engine}", needs_engine=engine
    )
    if effect.table:
        draft.account.tables.append(in_words(effect.table))


def remark(effect: Remark, draft: Draft) -> None:
    draft.account.remarks.append(effect.text)


def differs(effect: Differs, draft: Draft) -> None:
    if draft.account.status.enforced:
        draft.account.approximate(effect.encoding, effect.text, better_with=effect.better_with)


def instruction(effect: Instruction, draft: Draft) -> None:
    if draft.account.status.enforced:
        draft.account.instruct(effect.text, effect.encoding)


def book(note: Effect, draft: Draft) -> None:
    """A note that a condition or a consequence brings with it."""
    match note:
        case HouseNote():
            house_note(note, draft)
        case Remark():
            remark(note, draft)
        case Differs():
            draft.account.approximate(note.encoding, note.text, better_with=note.better_with)
        case Instruction():
            draft.account.instruct(note.text, note.encoding)
        case _:
            raise note.error(
                "is no note", "noting() takes Differs, Instruction, Remark or HouseNote."
            )


def in_words(table: DiceTable) -> WordedTable:
    rows = (
        (f"{faces[0]}-{faces[-1]}" if len(faces) > 1 else str(faces[0]), result.text)
        for faces, result in table.results()
    )
    return WordedTable(table.title, tuple(rows))
