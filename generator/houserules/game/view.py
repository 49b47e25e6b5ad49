"""One indexed, read-only view of a game, as the engine sees it.

Each part is read on first use. After an edit of the document, make a new view.
"""

from collections import defaultdict
from collections.abc import Mapping
from copy import copy
from functools import cached_property

from houserules.game import legacy, vocabulary
from houserules.game.attachments import Attachment, AttachmentKey, read_attachments, to_number
from houserules.game.document import Element, GameDocument, children
from houserules.game.parts import (
    Delegate,
    Frontier,
    Placement,
    Player,
    Property,
    SaleRule,
    Step,
    StepKind,
    Territory,
)
from houserules.game.variables import Variables

_STEP_KINDS = {
    "BidPurchaseDelegate": StepKind.BID,
    "BidPlaceDelegate": StepKind.BID,
    "TechnologyDelegate": StepKind.TECHNOLOGY,
    "PoliticsDelegate": StepKind.POLITICS,
    "UserActionDelegate": StepKind.ACTIONS,
    "PurchaseDelegate": StepKind.PURCHASE,
    "NoPUPurchaseDelegate": StepKind.PURCHASE,
    "BattleDelegate": StepKind.BATTLE,
    "PlaceDelegate": StepKind.PLACE,
    "NoAirCheckPlaceDelegate": StepKind.PLACE,
    "EndTurnDelegate": StepKind.END_TURN,
    "NoPUEndTurnDelegate": StepKind.END_TURN,
    "EndRoundDelegate": StepKind.END_ROUND,
}


class Game:
    def __init__(self, document: GameDocument) -> None:
        self.document = document

    @cached_property
    def name(self) -> str:
        return self._attribute("info", "name")

    @cached_property
    def version(self) -> str:
        return self._attribute("info", "version")

    @cached_property
    def dice_sides(self) -> int:
        return to_number(self._attribute("diceSides", "value"), 6)

    # The board

    @cached_property
    def territories(self) -> dict[str, Territory]:
        return {
            name: Territory(name, _is_true(element.get("water")), element)
            for name, element in self._named("map/territory").items()
        }

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        found: dict[str, dict[str, None]] = {name: {} for name in self.territories}
        for element in self.document.find_all("map/connection"):
            first, second = element.get("t1", ""), element.get("t2", "")
            if first in found and second in found:
                found[first][second] = found[second][first] = None
        return {name: tuple(others) for name, others in found.items()}

    @cached_property
    def territory_effects(self) -> dict[str, Element]:
        return self._named("territoryEffectList/territoryEffect")

    # Who plays, and with what

    @cached_property
    def players(self) -> dict[str, Player]:
        alliances = defaultdict(list)
        for element in self.document.find_all("playerList/alliance"):
            alliances[element.get("player")].append(element.get("alliance", ""))
        return {
            name: Player(name, _is_true(element.get("optional")), tuple(alliances[name]), element)
            for name, element in self._named("playerList/player").items()
        }

    @cached_property
    def units(self) -> dict[str, Element]:
        return self._named("unitList/unit")

    @cached_property
    def resources(self) -> dict[str, Element]:
        return self._named("resourceList/resource")

    @cached_property
    def relationship_types(self) -> dict[str, Element]:
        return self._named("relationshipTypes/relationshipType")

    @cached_property
    def technologies(self) -> dict[str, Element]:
        """Empty where the game leaves the engine's standard technologies in force."""
        return self._named("technology/technologies/techname")

    @cached_property
    def advances(self) -> dict[str, str]:
        """Every technology in force, standard ones too: its option name by its display name."""
        built_in = vocabulary.technologies()
        if self.document.find("technology") is None:
            edition = "v2" if self.is_on("WW2V2") else "v3" if self.is_on("WW2V3") else "v1"
            return {t.display_name: key for key, t in built_in.items() if edition in t.standard_in}
        advances = {}
        for name, element in self.technologies.items():
            if not element.get("tech") and name in built_in:
                advances[built_in[name].display_name] = name
            else:
                advances[name] = element.get("tech") or name
        return advances

    # Turn order

    @cached_property
    def delegates(self) -> dict[str, Delegate]:
        return {
            name: Delegate(name, element.get("javaClass", "").rpartition(".")[2], element)
            for name, element in self._named("gamePlay/delegate").items()
        }

    @cached_property
    def steps(self) -> list[Step]:
        return [self._step(element) for element in self.document.find_all("gamePlay/sequence/step")]

    # Production

    @cached_property
    def production_rules(self) -> dict[str, SaleRule]:
        return self._rules("production/productionRule")

    @cached_property
    def repair_rules(self) -> dict[str, SaleRule]:
        return self._rules("production/repairRule")

    @cached_property
    def frontiers(self) -> dict[str, Frontier]:
        return self._frontiers("production/productionFrontier", "frontierRules")

    @cached_property
    def repair_frontiers(self) -> dict[str, Frontier]:
        return self._frontiers("production/repairFrontier", "repairRules")

    @cached_property
    def player_frontiers(self) -> dict[str, str]:
        return self._pairs("production/playerProduction", "player", "frontier")

    @cached_property
    def player_repair_frontiers(self) -> dict[str, str]:
        return self._pairs("production/playerRepair", "player", "frontier")

    # Attachments

    @cached_property
    def variables(self) -> Variables:
        return Variables(self.document)

    @cached_property
    def written_attachments(self) -> list[Attachment]:
        """All attachments in file order, `foreach` expanded, replaced ones included."""
        return read_attachments(self.document, self.variables)

    @cached_property
    def attachments(self) -> dict[AttachmentKey, Attachment]:
        """The attachments in force."""
        return {attachment.key: attachment for attachment in self.written_attachments}

    def attachments_of(self, kind: str) -> list[Attachment]:
        """The attachments in force of one class, such as `TriggerAttachment`."""
        return self._attachments_by_kind.get(kind, [])

    def with_attachments(self, rewritten: Mapping[AttachmentKey, Attachment]) -> "Game":
        """A view of the game as it is once triggers have rewritten these."""
        later = copy(self)
        later.attachments = {**self.attachments, **rewritten}
        vars(later).pop("_attachments_by_kind", None)
        return later

    def unit(self, name: str) -> Attachment | None:
        return self.attachments.get(AttachmentKey("unitType", name, "unitAttachment"))

    def territory(self, name: str) -> Attachment | None:
        return self.attachments.get(AttachmentKey("territory", name, "territoryAttachment"))

    # The set-up

    @cached_property
    def owners(self) -> dict[str, str]:
        return self._pairs("initialize/ownerInitialize/territoryOwner", "territory", "owner")

    @cached_property
    def placements(self) -> list[Placement]:
        return [
            Placement(
                element.get("unitType", ""),
                element.get("territory", ""),
                to_number(element.get("quantity")),
                element.get("owner") or None,
                element,
            )
            for element in self.document.find_all("initialize/unitInitialize/unitPlacement")
        ]

    @cached_property
    def starting_resources(self) -> dict[tuple[str, str], int]:
        """Amounts by player and resource."""
        amounts: dict[tuple[str, str], int] = defaultdict(int)
        for element in self.document.find_all("initialize/resourceInitialize/resourceGiven"):
            key = element.get("player", ""), element.get("resource", "")
            amounts[key] += to_number(element.get("quantity"))
        return dict(amounts)

    @cached_property
    def starting_relationships(self) -> dict[frozenset[str], str]:
        """Relationship types by pair of players, where the game sets one."""
        return {
            frozenset((e.get("player1", ""), e.get("player2", ""))): e.get("type", "")
            for e in self.document.find_all("initialize/relationshipInitialize/relationship")
        }

    # Properties

    @cached_property
    def properties(self) -> dict[str, Property]:
        found: dict[str, Property] = {}
        for element in self.document.find_all("propertyList/property"):
            name = legacy.property_name(element.get("name", ""))
            body = next(children(element, "value"), None)
            value = element.get("value", "") if body is None else _text_of(body)
            editable = _is_true(element.get("editable"))
            # The engine looks among the editable ones first, wherever they stand.
            if editable or name not in found or not found[name].editable:
                found[name] = Property(name, value, editable, element)
        return found

    def setting(self, name: str) -> str:
        """A property's value at the start of the game, or the engine's default."""
        if name in self.properties:
            return self.properties[name].value
        spec = vocabulary.properties().get(name)
        return spec.default if spec else ""

    def is_on(self, name: str) -> bool:
        return _is_true(self.setting(name))

    # Reading

    @cached_property
    def _attachments_by_kind(self) -> dict[str, list[Attachment]]:
        by_kind: dict[str, list[Attachment]] = {}
        for attachment in self.attachments.values():
            by_kind.setdefault(attachment.kind, []).append(attachment)
        return by_kind

    def _attribute(self, path: str, name: str) -> str:
        element = self.document.find(path)
        return "" if element is None else element.get(name, "")

    def _named(self, path: str) -> dict[str, Element]:
        return {element.get("name", ""): element for element in self.document.find_all(path)}

    def _pairs(self, path: str, key: str, value: str) -> dict[str, str]:
        return {e.get(key, ""): e.get(value, "") for e in self.document.find_all(path)}

    def _rules(self, path: str) -> dict[str, SaleRule]:
        return {
            name: SaleRule(
                name,
                _quantities(element, "cost", "resource"),
                _quantities(element, "result", "resourceOrUnit"),
                element,
            )
            for name, element in self._named(path).items()
        }

    def _frontiers(self, path: str, tag: str) -> dict[str, Frontier]:
        return {
            name: Frontier(name, tuple(e.get("name", "") for e in children(element, tag)), element)
            for name, element in self._named(path).items()
        }

    def _step(self, element: Element) -> Step:
        name, delegate = element.get("name", ""), element.get("delegate", "")
        properties = {
            e.get("name", ""): e.get("value", "") for e in children(element, "stepProperty")
        }
        delegate_kind = self.delegates[delegate].kind if delegate in self.delegates else ""
        kind = _STEP_KINDS.get(delegate_kind, StepKind.OTHER)
        if delegate_kind == "MoveDelegate":
            kind = _move_kind(name, properties)
        runs = to_number(element.get("maxRunCount"))
        player = element.get("player") or None
        return Step(name, delegate, player, kind, runs if runs > 0 else None, properties, element)


def _move_kind(name: str, properties: dict[str, str]) -> StepKind:
    """A step property says which move this is; failing that, the end of the step's name."""
    non_combat = name.endswith("NonCombatMove")
    combat = name.endswith("CombatMove") and not non_combat
    if _is_true(properties.get("combatMove", str(combat))):
        return StepKind.COMBAT_MOVE
    if _is_true(properties.get("nonCombatMove", str(non_combat))):
        return StepKind.NON_COMBAT_MOVE
    return StepKind.OTHER


def _quantities(rule: Element, tag: str, key: str) -> dict[str, int]:
    return {e.get(key, ""): to_number(e.get("quantity")) for e in children(rule, tag)}


def _text_of(element: Element) -> str:
    return str(element.xpath("string()")).strip()


def _is_true(text: str | None) -> bool:
    return text is not None and text.lower() == "true"
