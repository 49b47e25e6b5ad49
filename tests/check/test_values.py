"""Every option of the vocabulary with values of every kind, in the real engine and in `check`."""

import random

import pytest

from houserules.check import errors
from houserules.check.findings import REFUSALS
from houserules.game import Game, GameDocument, vocabulary
from tests.check.valley import attachment, edited, write

# A name of each kind that the valley has, then numbers, flags and the commonest compounds.
VALUES = (
    *("pike", "Hill", "Reds", "Neutral", "PUs", "mud", "Truce", "market", "rocket", "nonsense"),
    *("conditionAttachmentDry", "-2", "-1", "0", "3", "500", "1.5", "true", "TRUE", "all"),
    *("2:pike", "-1:pike", "2:PUs", "2:Hill", "2:Reds", "Reds:Blues", "pike:barge", "1:2"),
)
HOLDERS = {
    "UnitAttachment": '<option name="defense" value="2"/>',
    "TerritoryAttachment": '<option name="production" value="4"/>',
    "TerritoryEffectAttachment": '<option name="combatDefenseEffect"…/>',
    "RelationshipTypeAttachment": '<option name="archeType"…/>',
    "CanalAttachment": '<option name="landTerritories"…/>',
    "TriggerAttachment": '<option name="placement"…/>',
    "UserActionAttachment": '<option name="text" value="HIRE"/>',
    "PoliticalActionAttachment": '<option name="text" value="PEACE"/>',
}
NEW_HOLDERS = {
    "UnitSupportAttachment": ("supportAttachmentNew", "pike", "unitType"),
    "PlayerAttachment": ("playerAttachment", "Reds", "player"),
    "RulesAttachment": ("conditionAttachmentNew", "Reds", "player"),
    "TechAttachment": ("techAttachment", "Reds", "player"),
    "TechAbilityAttachment": ("techAbilityAttachment", "rocket", "technology"),
}
KNOWN = ("TriggerAttachment", "purchase", "-1")
"""The engine takes this count for its own mark of no count, and loads an empty purchase."""
TECHNOLOGY = '<technology><technologies><techname name="rocket"/></technologies></technology>'


def game_with(kind, option, value):
    if kind in HOLDERS:
        edit = HOLDERS[kind], f'§<option name="{option}" value="{value}"/>'
    else:
        new = attachment(kind.removesuffix("Attachment"), *NEW_HOLDERS[kind], **{option: value})
        edit = "</attachmentList>", f"{new}§"
    return edited(*edit, "<attachmentList>", f"{TECHNOLOGY}§")


@pytest.mark.parametrize("sample", [100, pytest.param(None, marks=pytest.mark.slow)])
def test_a_value_is_an_error_exactly_if_the_engine_refuses_it(tmp_path, engine, sample):
    version = engine.installation.engine
    settings = [
        (kind, option, value)
        for kind, options in vocabulary.options().items()
        for option, spec in options.items()
        if version in spec.engines
        for value in VALUES
    ]
    disputes = []
    for setting in random.Random(1).sample(settings, sample) if sample else settings:
        refusal = engine.refusal(path := write(tmp_path / "game.xml", game_with(*setting)))
        found = [f for f in errors(Game(GameDocument.read(path)), version) if f.code in REFUSALS]
        if bool(found) != bool(refusal):
            disputes.append(f"{setting}: {refusal or found[0].message}")
    print(f"{version}: {len(disputes)} of {len(settings)} disputed", *disputes, sep="\n")
    assert not [dispute for dispute in disputes if not dispute.startswith(str(KNOWN))]
