"""The edits that are to hold only some of the time."""

from collections.abc import Iterator
from contextlib import contextmanager

from houserules.compile.draft.account import Account
from houserules.compile.draft.editor import Editor
from houserules.compile.draft.parts import standard_key
from houserules.compile.draft.trial import Lent, Setting, Sign, Trial, Values
from houserules.game import Attachment, AttachmentKey
from houserules.rules.clause import Effect
from houserules.rules.edits import RemoveObjective

_OPEN_TO_ALL = ("all",)


class Switches:
    def __init__(self, edit: Editor) -> None:
        self._edit = edit
        self.settings: list[Setting] = []
        self.supports: list[Lent] = []
        self.signs: dict[tuple[int, str, str], Sign] = {}
        """By the `id` of a bonus, a unit, and `attack` or `defense`. A support names no unit."""
        self._supposing = False

    @contextmanager
    def trying(self, account: Account, effect: Effect) -> Iterator[None]:
        """Leaves the game as it is while the effect is off."""
        if not effect._while or self._supposing:
            yield
            return
        trial = self._edit.trial = Trial(f" while {effect._while}")
        try:
            yield
        finally:
            self._edit.trial = None
            changed = [row for key in trial.originals for row in self._take_back(key, trial)]
        for key in trial.removed:
            changed.append(self._as_if_removed(key, effect))
        for key in trial.added:
            added = self._read(key)
            if added.kind == "CanalAttachment":
                passing = tuple(added.values("excludedUnits"))
                self._edit.overwrite(key, excludedUnits=[*_OPEN_TO_ALL])
                changed.append((key, "excludedUnits", _OPEN_TO_ALL, passing))
            elif added.kind == "UnitSupportAttachment":
                self.supports.append(Lent(account, effect, key, tuple(added.names("players"))))
                self._edit.overwrite(key, players=None)
        self.settings += (Setting(account, effect, *row) for row in changed)

    @contextmanager
    def all_on(self) -> Iterator[None]:
        """For what must be so before an option can ever count, such as a game property."""
        self._supposing = True
        with self._edit.supposing((s.key, s.option, s.after) for s in self.settings):
            yield
        self._supposing = False

    def _take_back(
        self, key: AttachmentKey, trial: Trial
    ) -> list[tuple[AttachmentKey, str, Values, Values]]:
        tried = self._read(key)
        if key in trial.added and key != standard_key(tried.kind, key.target):
            return []
        if key in trial.added and tried.kind == "UnitAttachment":
            return []  # A marker, which does nothing until it is put down.
        after = tried.settings
        self._edit.restore(key, trial.originals[key])
        before = self._read(key).settings
        return [
            (key, name, tuple(before.get(name, ())), tuple(after.get(name, ())))
            for name in {**before, **after}
            if before.get(name) != after.get(name) or (key, name) in trial.named
        ]

    def _as_if_removed(
        self, key: AttachmentKey, effect: Effect
    ) -> tuple[AttachmentKey, str, Values, Values]:
        attachment = self._read(key)
        if attachment.kind == "CanalAttachment":
            return key, "excludedUnits", tuple(attachment.values("excludedUnits")), _OPEN_TO_ALL
        if attachment.kind == "UnitSupportAttachment":
            # Not its number: the current release gives one support for 0 too.
            return key, "bonus", tuple(attachment.values("bonus")), ("0",)
        if attachment.kind == "RulesAttachment":
            return key, "objectiveValue", tuple(attachment.values("objectiveValue")), ("0",)
        if attachment.kind == "TriggerAttachment":
            option = "resourceCount" if isinstance(effect, RemoveObjective) else "uses"
            return key, option, tuple(attachment.values(option)), ("0",)
        raise effect.error(f"would remove {key.name}, which TripleA cannot do in play")

    def _read(self, key: AttachmentKey) -> Attachment:
        found = self._edit.attachment(key)
        assert found is not None
        return found
