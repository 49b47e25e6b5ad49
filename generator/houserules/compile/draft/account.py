"""What is known so far of one clause: what it changed, and how well that enforces it."""

from collections.abc import Iterable

from houserules.compile.missing import Missing, Unenforceable
from houserules.game import AttachmentKey, Engine
from houserules.model.report import ClauseReport, Status, WordedTable
from houserules.rules.clause import Clause
from houserules.rules.core.parts import Condition
from houserules.rules.ruleset import Configured

_WEAKEST_FIRST = (Status.APPROXIMATE, Status.TRIGGERS, Status.NATIVE)


class Account:
    """Encoders say what they achieved; the clause's status is the weakest of it."""

    def __init__(self, configured: Configured, clause: Clause) -> None:
        self.configured = configured
        self.clause = clause
        self.effects = list(clause.effects)
        self.overridden_by: list[Account] = []
        self.instructions: list[str] = []
        self.by_hand: list[str] = []
        self.remarks: list[str] = []
        self.options: dict[str, None] = {}
        """The entries of Map Options on which it depends."""
        self.tables: list[WordedTable] = []
        self.attachments: list[AttachmentKey] = []
        self.xml: list[str] = []
        self.missing: list[Missing] = []
        self.may_be_so_already = False
        """Whether to tell the players if the game follows the clause as it is."""
        self._statuses: set[Status] = set()
        self._encodings: list[str] = []
        self._differences: list[str] = []
        self._reasons: list[str] = []
        self._better_with: list[str] = []
        self._needs_engine: Engine | None = None

    @property
    def boxes(self) -> list[Condition]:
        """The tick-boxes on which all of it depends."""
        given = self.configured.ruleset.option, self.clause.option
        return [box for box in given if box is not None]

    def native(self, encoding: str) -> None:
        self._enforced(Status.NATIVE, encoding)

    def triggers(self, encoding: str, *instructions: str) -> None:
        self._enforced(Status.TRIGGERS, encoding)
        self.instructions += instructions

    def approximate(self, encoding: str, *differences: str, better_with: str | None = None) -> None:
        self._enforced(Status.APPROXIMATE, encoding)
        self._differences += differences
        self._better_with += filter(None, [better_with])

    def note(
        self,
        reason: str,
        *by_hand: str,
        better_with: str | None = None,
        needs_engine: Engine | None = None,
    ) -> None:
        """Leaves it to the players. Beside an enforced effect, the clause is approximate."""
        self._statuses.add(Status.NOTE)
        self._reasons.append(reason)
        self.by_hand += by_hand
        self._better_with += filter(None, [better_with])
        self._needs_engine = needs_engine or self._needs_engine

    def give_up(self, why: Unenforceable) -> None:
        self.note(
            why.reason, *why.by_hand, better_with=why.better_with, needs_engine=why.needs_engine
        )

    def retract(self) -> None:
        """What was encoded has turned out never to apply."""
        self._statuses.clear()
        self._encodings.clear()
        self._differences.clear()

    def instruct(self, instruction: str, encoding: str | None) -> None:
        self.instructions.append(instruction)
        self._encodings += filter(None, [encoding])

    @property
    def status(self) -> Status:
        for status in _WEAKEST_FIRST:
            if status in self._statuses:
                return Status.APPROXIMATE if Status.NOTE in self._statuses else status
        return Status.NOT_APPLICABLE if self.missing and not self._statuses else Status.NOTE

    def report(self) -> ClauseReport:
        status = self.status
        differences, reasons, remarks = self._differences, self._reasons, self.remarks
        if self.may_be_so_already and status.enforced and not (self.xml or self.attachments):
            remarks = ["This game already plays this way, so nothing was changed.", *remarks]
        lacking = [missing.reason for missing in self.missing]
        if status.enforced:
            differences, reasons, remarks = differences + reasons, [], remarks + lacking
        else:
            reasons = reasons + lacking or ["The rule leaves this to the players."]
        return ClauseReport(
            id=self.clause.id,
            ruleset=self.configured.name,
            text=self.clause.text,
            rulings=self.clause.rulings,
            status=status,
            encodings=_once(self._encodings),
            differences=_once(differences),
            instructions=_once(self.instructions),
            reasons=_once(reasons),
            by_hand=_once(self.by_hand),
            remarks=_once(remarks),
            tables=tuple(dict.fromkeys(self.tables)),
            better_with=" ".join(_once(self._better_with)) or None,
            needs_engine=None if status.enforced else self._needs_engine,
            attachments=tuple(self.attachments),
            xml=tuple(self.xml),
            options=tuple(self.options),
        )

    def _enforced(self, status: Status, encoding: str) -> None:
        self._statuses.add(status)
        self._encodings.append(encoding)


def typed_names(accounts: Iterable[Account]) -> dict[str, str]:
    """The texts that the user gave to parameters, each with the name of its setting."""
    return {
        value: f"{account.configured.name}.{name}"
        for account in accounts
        for name, value in account.configured.changed_parameters.items()
        if isinstance(value, str)
    }


def _once(sentences: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(sentences))
