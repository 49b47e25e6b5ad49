"""Political actions: the buttons with which powers declare war, make peace and ally."""

from collections.abc import Sequence
from dataclasses import KW_ONLY

from houserules.rules.clause import flattened
from houserules.rules.core.changes import ChangeRelationship
from houserules.rules.core.parts import Conditions, Consequences, Guarded
from houserules.rules.declaration import Declaration
from houserules.rules.edits.base_rules import About
from houserules.rules.edits.edit import Edit
from houserules.rules.roles import Powers


class PoliticalAction(Guarded, Edit):
    """A button in TripleA's politics panel. `then` is one `ChangeRelationship` or several.

    It is offered once a turn, while it would change something and `only` holds. It succeeds on a
    roll of `chance` or less, if those that it must be `accepted_by` agree. Powers that have no
    politics phase get one before the combat move.
    """

    button: str
    then: Consequences
    _: KW_ONLY
    powers: Powers
    only: Conditions = ()
    cost: int = 0
    chance: int | None = None
    accepted_by: Powers | None = None
    description: str = ""

    def validate(self) -> None:
        self.require_at_least(0, "cost")
        self.require_at_least(1, "chance")
        if not self.button.strip():
            raise self.error("needs a text for its button")
        relationship_changes(self, self.then)


class ChangePoliticalAction(Edit):
    """The political actions of these powers that are `about` another get new terms.

    `chance` is the highest face of a die on which one succeeds. `label` is on its button. It is
    offered `only` while these conditions hold as well as its own. Each `ChangeRelationship` in
    `then` joins its own, or replaces the one for the same two powers.
    """

    powers: Powers
    about: About | None = None
    _: KW_ONLY
    cost: int | None = None
    chance: int | None = None
    accepted_by: Powers | None = None
    label: str | None = None
    description: str | None = None
    only: Conditions | None = None
    then: Consequences | None = None

    def validate(self) -> None:
        self.require_some(*TERMS, "only")
        self.require_at_least(0, "cost", "chance")
        if self.then is not None:
            relationship_changes(self, self.then)


TERMS = ("cost", "chance", "accepted_by", "label", "description", "then")


class RemovePoliticalAction(Edit):
    """These powers lose the political actions that are `about` another, or all that they have."""

    powers: Powers
    about: About | None = None


def relationship_changes(asker: Declaration, then: Consequences) -> Sequence[ChangeRelationship]:
    given = list(flattened(then))
    changes = [each for each in given if isinstance(each, ChangeRelationship)]
    if not changes or changes != given:
        raise asker.error(
            "can only change relationships: TripleA's politics do nothing else",
            "Give it a ChangeRelationship. For more, add an Event at Moment.DECLARATION, "
            "or use an Action.",
        )
    for change in changes:
        for word in ("enemy", "allied", "holder"):
            if word in flattened([change.powers, change.others]):
                raise change.error(
                    f'cannot say "{word}" in a political action, which is fixed before the game',
                    'Name the powers or their alliance, or write "own".',
                )
    return changes
