"""Dice tables that TripleA rolls."""

from houserules.compile.effects.consequences import tell_all
from houserules.compile.effects.notes import in_words
from houserules.compile.mechanisms.chains import roll
from houserules.compile.mechanisms.routines import Calls
from houserules.compile.mechanisms.scenes import Scene, carries_out, without_blanks
from houserules.rules.dice import DiceTable


@carries_out(DiceTable)
def dice_table(table: DiceTable, scene: Scene) -> Calls:
    title, words = without_blanks(table.title), in_words(table)
    rows = []
    for (faces, result), (shown, _) in zip(table.results(), words.rows, strict=True):
        told = tell_all(table, scene, f"{table.title}, a roll of {shown}: {result.text}")
        rows.append((faces, [told, *scene.run(result.then)]))
    general = tuple((shown, without_blanks(text)) for shown, text in words.rows)
    scene.claim(lambda account: account.tables.append(words._replace(title=title, rows=general)))
    scene.claim(lambda account: account.triggers("dice-table"))
    if len(rows) > 2:
        scene.remark(
            "TripleA finds the row with up to a few yes-or-no rolls, which have exactly the "
            "table's odds. It then names the row."
        )
    scene.remark(
        "TripleA calls each low roll a Success and each high one a Failure, whatever it means for "
        "you: go by the message that follows. Low Luck changes nothing here: these dice are "
        "always rolled."
    )
    return roll(scene.draft, title, rows)
