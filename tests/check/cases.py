"""Faults of a game file: the edit, and what each engine's check should say."""

from itertools import pairwise
from typing import NamedTuple

from tests.check.valley import attachment, edited

OLD, NEW, ALL = ("1.9",), ("2.5", "newest"), ("1.9", "2.5", "newest")
BEFORE_NEWEST = ("1.9", "2.5")
END = "</attachmentList>"


class Case(NamedTuple):
    code: str | None
    """None for an edit that is no fault."""
    mention: str
    text: str
    engines: tuple[str, ...]


def case(code, mention, *edits, on=ALL):
    return Case(code, mention, edited(*edits), on)


def option(name, value, after='<option name="defense" value="2"/>'):
    return after, f'§<option name="{name}" value="{value}"/>'


def in_trigger(name, value):
    return option(name, value, '<option name="unitType" value="pike"/>')


def in_condition(name, value):
    return option(name, value, '<option name="directOwnershipTerritories"…/>')


def added(*attachments):
    return END, "".join(attachments) + END


def looped(foreach, variables):
    support = attachment("UnitSupport", "supportAttachment@U@", "@U@", "unitType", bonus=1)
    lists = ""
    for name, values in variables.items():
        elements = "".join(f'<element name="{value}"/>' for value in values)
        lists += f'<variable name="{name}">{elements}</variable>'
    loop = support.replace("<attachment ", f'<attachment foreach="{foreach}" ')
    return *added(loop), "<map>", f"<variableList>{lists}</variableList>§"


SWITCH_OFF = (
    '<option name="directOwnershipTerritories"…/>',
    '<option name="switch" value="false"/>',
)
SWITCHES_ON = attachment(
    "Trigger",
    "triggerAttachmentOn",
    "Reds",
    "player",
    conditions="conditionAttachmentDry",
    invert="true",
    playerAttachmentName="conditionAttachmentDry:RulesAttachment",
    playerProperty="true:switch",
)
ISLAND = ("<connection ", '<territory name="Isle" water="true"/>§')
BARGE_UNSOLD = ('<frontierRules name="buyBarge"/>', "")
MILL_PRICED = (
    "<productionRule ",
    '<productionRule name="buyMill"><cost resource="PUs" quantity="9"/>'
    '<result resourceOrUnit="mill" quantity="1"/></productionRule>§',
)
DICE_OF_NO_SIDES = ("<map>", '<diceSides value="0"/>§')

NO_CAPITAL = ('<option name="capital"…/>', "")
NO_NON_COMBAT_MOVE = ('<step name="redsNonCombatMove"…/>', "")
VICTORY = (
    *('<option name="when" value="before:redsCombatMove"/>', ""),
    *('<option name="unitType" value="pike"/>…"DRILLED"/>', '<option name="victory" value="WON"/>'),
    "<sequence>",
    '<delegate name="endRound" javaClass="games.strategy.triplea.delegate.EndRoundDelegate"/>§',
    *("</sequence>", '<step name="endRound" delegate="endRound"/>§'),
)
VICTORY_ALONE = (*VICTORY, '"Use Triggers"', '"Triggered Victory"')
PIKE = '<attachment name="unitAttachment" attachTo="pike"…</attachment>'


def switched_on(name):
    return "<propertyList>", f'§<property name="{name}" value="true"><boolean/></property>'


def repair_rule(unit):
    cost = '<cost resource="PUs" quantity="1"/>'
    result = f'<result resourceOrUnit="{unit}" quantity="1"/>'
    return "<productionFrontier ", f'<repairRule name="mend">{cost}{result}</repairRule>§'


def trigger(name, **options):
    return attachment(
        "Trigger",
        f"triggerAttachment{name}",
        "Reds",
        "player",
        conditions="conditionAttachmentDry",
        **options,
    )


def score_track(spaces):
    names = [f"Score {number}" for number in range(spaces)]
    territories = "".join(f'<territory name="{name}"/>' for name in names)
    joints = "".join(f'<connection t1="{a}" t2="{b}"/>' for a, b in pairwise(names))
    blanks = (
        attachment("Territory", "territoryAttachment", name, "territory", victoryCity=0)
        for name in names
    )
    return "<connection ", f"{territories}{joints}§", *added(*blanks)


REFUSED = [
    case(
        "bad-value",
        "'Reds': a player cannot start in debt",
        "</initialize>",
        '<resourceInitialize><resourceGiven player="Reds" resource="PUs" quantity="-1"/>'
        "</resourceInitialize>§",
    ),
    case("malformed-xml", "mismatch", "</unitList>", "</unitlist>"),
    case("malformed-xml", "&amp;", "The Valley", "Hill & Dale"),
    case("schema", "'two'", 'quantity="2"', 'quantity="two"'),
    case("schema", "2147483648", 'quantity="2"', 'quantity="2147483648"'),
    case("schema", "'t2'", ' t2="Marsh"', ""),
    case("schema", "<result>", '<result resourceOrUnit="pike"…/>', ""),
    case("schema", "<sequence>", "<sequence>…</sequence>", ""),
    case("schema", "'alliance'", ' alliance="West"', "", on=NEW),
    case("schema", "'yes'", 'water="true"', 'water="yes"', on=NEW),
    case("schema", "'quantity'", ' quantity="3"', "", on=OLD),
    case("schema", "second <resourceList>", "<resourceList>…</resourceList>", "§§", on=OLD),
    case("needs-newer-engine", "canEvade", *option("canEvade", "true"), on=OLD),
    case("needs-newer-engine", "isAI", *in_condition("isAI", "true"), on=("1.9", "2.5")),
    case("needs-newer-engine", "rounds", *in_condition("turns", "2"), on=OLD),
    case("needs-newer-engine", "<loader>", "<loader …/>", "", on=OLD),
    case("needs-newer-engine", "2.6", '"1.9"', '"2.6"', on=("1.9", "2.5")),
    case("needs-newer-engine", "foreach", *looped("$U$", {"U": ["pike"]}), on=OLD),
    case("needs-newer-engine", "'UnitA", '"games.strategy.triplea.attachments.', '"', on=OLD),
    case("needs-newer-engine", "Reds bid", "<number …/>", "", on=OLD),
    case("needs-newer-engine", "old spelling", '"unitAttachment"', '"unitAttatchment"', on=OLD),
    case("unknown-class", "MoveDelegate", "MoveDelegate", "MovDelegate"),
    case("unknown-class", "UnitAttachment", ".UnitAttachment", ".UnitAtachment"),
    case("unknown-option", "Did you mean 'defense'", '"defense"', '"defence"'),
    case("unknown-option", "TerritoryAttachment", *option("production", "1")),
    case("bad-value", "'1.5'", '"movement" value="1"', '"movement" value="1.5"'),
    case("bad-value", "spaces", '"isSea" value="true"', '"isSea" value="true "'),
    case("bad-value", "before or after", "before:redsCombatMove", "during:redsCombatMove"),
    case("bad-value", "number of parts", ":1:false:false:false:false", ":1:false"),
    case("bad-value", "sides", *in_trigger("chance", "7:6")),
    case("bad-value", "'2..4'", *in_condition("rounds", "2..4")),
    case("bad-value", "itself", 't2="Marsh"', 't2="Vallée"'),
    case("bad-value", "hits", 'quantity="3"', '§ hitsTaken="1"'),
    case("bad-value", "1.0-beta", '"The Valley" version="1.0', "§-beta", on=("1.9", "2.5")),
    case("unknown-name", "Did you mean 'Vallée'", 't2="Vallée"', 't2="Vallee"'),
    case("unknown-name", "Only the spaces", 't2="North Bay"', 't2="North  Bay"'),
    case("unknown-name", "\\xa0", 't2="North Bay"', 't2="North\xa0Bay"'),
    case("unknown-name", "'Mars'", "Hill:Marsh", "Hill:Mars"),
    case("unknown-name", "That is a territory", "Hill:pike", "Hill:Marsh"),
    case("unknown-name", "'Peace'", "Reds:Blues:Truce", "Reds:Blues:Peace"),
    case("unknown-name", "'Hills'", 'attachTo="Hill"', 'attachTo="Hills"'),
    case("unknown-name", "'radar'", *in_condition("techs", "radar")),
    case("unknown-name", "'buyPike '", 'Rules name="buyPike', "§ ", on=NEW),
    case("unknown-name", "'Red'", '"talks" player="Reds"', '"talks" player="Red"', on=("newest",)),
    case("unknown-name", "of <productionRule> 'buyPike'", 'OrUnit="pike"', 'OrUnit="pik"'),
    case(
        "unknown-name",
        "<unitPlacement> for 'mill' and 'Hil'",
        'territory="Hill" q',
        'territory="Hil" q',
    ),
    case(
        "unknown-name",
        "Rename 'Isle: North'",
        *ISLAND,
        "Isle",
        "Isle: North",
        "Hill:Marsh",
        "Isle: North",
    ),
    case("unknown-name", "territory 'mud'", *option("unitPlacementRestrictions", "mud"), on=OLD),
    case(
        "used-before-defined", "'mud'", *option("unitPlacementRestrictions", "mud"), on=("newest",)
    ),
    case("schema", "<cost> of <productionRule> 'buyPike'", 'quantity="2"', 'quantity=""'),
    case("unknown-name", "old spelling", 'value="conditionAtta', "§t"),
    case(
        "used-before-defined",
        "triggerAttachmentHire",
        *in_trigger("activateTrigger", "triggerAttachmentHire:1:false:false:false:false"),
    ),
    case("duplicate-name", "'Marsh'", '<territory name="Marsh"/>', "§§"),
    case("duplicate-name", "'buyPike'", '<frontierRules name="buyPike"/>', "§§"),
    case("schema", "too large", 'quantity="7"', 'quantity="7000000000"'),
    case("bad-value", "too large", '"defense" value="2', "§000000000000"),
    case("bad-foreach", "'$Unit$'", *looped("$Unit$", {"U": ["pike"]}), on=NEW),
    case("bad-foreach", "length", *looped("$U$:$V$", {"U": ["pike"], "V": ["a", "b"]}), on=NEW),
    case("missing-attachment", "'cart'", "</unitList>", '<unit name="cart"/>§'),
    case("invalid-attachment", "canBombard", *option("canBombard", "true")),
    case("invalid-attachment", "hitPoints", *option("hitPoints", "0")),
    case("invalid-attachment", "constructionType", *option("isConstruction", "true")),
    case("invalid-attachment", "'text'", '<option name="text" value="HIRE"/>', ""),
    case("invalid-attachment", "transportCapacity", *option("transportCapacity", "1"), on=OLD),
    case("bad-canal", "'Loch'", 'value="Lock"', 'value="Loch"', on=NEW),
    case("bad-property", "max of 20", 'value="5"', 'value="21"'),
]

LOADED = [
    case("trigger-crashes", "'attak'", 'value="attack"', 'value="attak"'),
    case("trigger-crashes", "'high'", '"attack" count="2"', '"attack" count="high"'),
    case(
        "trigger-crashes",
        "isLandTransportable",
        *in_trigger("unitProperty", "true:isInfantry"),
        on=NEW,
    ),
    case("trigger-crashes", "no PlayerAttachment", *in_trigger("playerProperty", "3:vps")),
    case("condition-loop", "itself", *in_condition("conditions", "conditionAttachmentDry")),
    case("bare-definition", "'Truce'", '<attachment name="relationshipType…</attachment>', ""),
    case("bare-definition", "'mud'", '<attachment name="territoryEffect…</attachment>', ""),
    case(
        "latent-crash",
        "'attak'",
        'value="attack"',
        'value="attak"',
        *in_condition("techs", "rocket"),
    ),
    case("unknown-element", "'connection'", "<connection ", '<conection t1="a" t2="b"/>§'),
    case("unknown-element", "into <map>", "</unitList>", '<territory name="Isle"/>§'),
    case("unknown-attribute", "Did you mean 'water'", '"Marsh"/>', '"Marsh" Water="true"/>'),
    case("ignored-value", "no value", '"movement" value="1"', '"movement"', on=NEW),
    case("ignored-value", "nobody", 'quantity="3" owner="Blues"', 'quantity="3" owner="Blue"'),
    case(
        "ignored-attachment",
        "Name it",
        *added(attachment("Player", "player", "Reds", "player", vps=1)),
    ),
    case("ignored-attachment", "Start its name", '"userActionAttachmentHire"', '"hire"'),
    case("ignored-attachment", "'Loch'", 'value="Lock"', 'value="Loch"', on=OLD),
    case("unknown-property", "'Reds bid'", "Reds bid", "Red bid"),
    case(
        "unknown-property", "'fireRockets'", "<stepProperty ", '§name="firerockets" value="true"/>§'
    ),
    case("unknown-property", "'Rain'", *in_condition("gameProperty", "Rain")),
    case("property-type", "'on'", "<propertyList>", '§<property name="Low Luck" value="on"/>'),
    case("property-type", "<boolean/>", "<boolean/>", "", on=OLD),
    case(
        "replaced-attachment",
        "movement",
        *added(attachment("Unit", "unitAttachment", "pike", "unitType", defense=2)),
    ),
    case("replaced-option", "defense='2'", *option("defense", "3")),
    case(
        "replaced-option",
        "Move production",
        '<option name="production"',
        '<option name="unitProduction" value="9"/>§',
    ),
    case(
        "replaced-definition",
        "'Hill'",
        "</ownerI",
        '<territoryOwner territory="Hill" owner="Blues"/>§',
    ),
    case(
        "replaced-definition",
        "second <resourceList>",
        "<resourceList>…</resourceList>",
        "§§",
        on=NEW,
    ),
    case("repeated-connection", "'Marsh'", "</map>", '<connection t1="Marsh" t2="Vallée"/>§'),
    case(
        "trigger-never-fires", "'redsCombatMove'", "before:redsCombatMove", "before:redCombatMove"
    ),
    case("trigger-never-fires", "no conditions", '<option name="conditions"…/>', ""),
    case("trigger-never-fires", "no uses", *in_trigger("uses", "0")),
    case("trigger-never-fires", "switch", *SWITCH_OFF),
    case(
        "trigger-never-fires",
        "Use Triggers",
        '"Use Triggers" value="true"',
        '"Use Triggers" value="false"',
    ),
    case("trigger-never-fires", "'never'", '<attachment name="userAction…</attachment>', ""),
    case(
        "trigger-never-fires",
        "its owner has no step",
        *("<alliance ", '<player name="Greys"/>§'),
        *('Drill" attachTo="Reds"', 'Drill" attachTo="Greys"'),
        *('<option name="when"…/>', ""),
    ),
    case(
        "ignored-attachment",
        "Name it rulesAttachment",
        *added(attachment("Rules", "ruleAttachment", "Reds", "player", unlimitedProduction="true")),
    ),
    case("unknown-step", "'redsPurchase'", "before:never", "before:redPurchase"),
    case("trigger-does-nothing", "no unitType", '<option name="unitType" value="pike"/>', ""),
    case("trigger-does-nothing", "Hire", '<option name="placement"…/>', ""),
    case("action-never-offered", "UserActionDelegate", '<step name="redsUserActions"…/>', ""),
    case("action-never-offered", "Use Politics", '<property name="Use Politics"…</property>', ""),
    case("unreachable-territory", "'Isle'", *ISLAND),
    case("unreachable-territory", "'South Bay'", '<connection t1="Hill" t2="North Bay"/>', ""),
    case("unreachable-unit", "'mill'", '<unitPlacement unitType="mill"…/>', ""),
    case("unsold-unit", "'barge'", *BARGE_UNSOLD),
    case("ignored-value", "six-sided", *DICE_OF_NO_SIDES),
    case(
        "trigger-never-fires",
        "and 1 more never fire: there is no step 'yellowPurchase' Name a step",
        *added(*(trigger(n, when="after:yellowPurchase", placement="Hill:pike") for n in "AB")),
    ),
    case(
        "bare-territory",
        "'Marsh'",
        '<attachment name="territoryAttachment" attachTo="Marsh"…</attachment>',
        "",
    ),
    case(
        "bare-territory",
        "'Vallée'",
        '<attachment name="territoryAttachment" attachTo="Vallée"…</attachment>',
        "",
    ),
    case("stranded-unit", "'pike'", 'territory="Marsh" quantity', 'territory="South Bay" quantity'),
    case("missing-capital", "'Reds'", *NO_CAPITAL),
    case(
        "missing-definition",
        "'battle'",
        *('name="battle"', 'name="fight"', *('delegate="battle"', 'delegate="fight"') * 2),
    ),
    case("missing-definition", "'production'", *switched_on("Use Shipyards")),
    case("bad-step", "'redsAttack'", '<step name="redsNonCombatMove"', '<step name="redsAttack"'),
    case("bad-step", "has no player", '"move" player="Blues"', '"move"', on=("newest",)),
    case("bad-step", "Purchase or Bid", '"redsPurchase"', '"redsShopping"'),
    case("bad-step", "never gives", *NO_NON_COMBAT_MOVE, "<stepProperty …/>", "", on=BEFORE_NEWEST),
    case("missing-step", "'redsNonCombatMove'", *NO_NON_COMBAT_MOVE, on=BEFORE_NEWEST),
    case("missing-step", "'redsPlace'", '<step name="redsPlace"…/>', ""),
    case("missing-step", "'redsBattle'", '<step name="redsBattle"…/>', ""),
    case("missing-step", "never collects", '<step name="bluesEndTurn"…/>', ""),
    case("missing-step", "InitializationDelegate", '<step name="gameStart"…/>', ""),
    case("missing-step", "'Economic Victory'", *switched_on("Economic Victory")),
    case(
        "missing-step",
        "below 'redsCombatMove'",
        *('<step name="redsBattle"…/>', "", '<step name="redsCombatMove"'),
        '<step name="redsBattle" delegate="battle" player="Reds"/>§',
    ),
    case("missing-frontier", "'Blues'", '<playerProduction player="Blues"…/>', ""),
    case("trigger-never-fires", "'Triggered Victory' is off", *VICTORY),
    case(None, "a victory without Use Triggers", *VICTORY_ALONE),
    case(
        "unknown-property",
        "'Naval Bombard Casualties Return Fire'",
        *switched_on("Naval Bombard Casualties Return Fire Restricted"),
    ),
    case("bad-map-name", "no mapName", '<property name="mapName"…/>', "", on=BEFORE_NEWEST),
    case("bad-map-name", "'1942'", 'value="valley"', 'value="1942"', on=("2.5",)),
    case(
        "too-few-capitals",
        "'Blues' has 0 capitals",
        *added(attachment("Player", "playerAttachment", "Blues", "player", vps=1)),
    ),
    case("broken-repair", "canBeDamaged", *repair_rule("pike")),
    case("broken-repair", "no unit", *repair_rule("PUs")),
    case(
        "broken-repair",
        "'mend' cannot be bought",
        *repair_rule("mill"),
        *switched_on("SBR Affects Unit Production"),
    ),
    case("ignored-value", "'Hill'", *option("unitPlacementOnlyAllowedIn", "mud"), on=("2.5",)),
    case(None, "no non-combat move", *NO_NON_COMBAT_MOVE, on=("newest",)),
    case(None, "an optional player", *NO_CAPITAL, 'optional="false"', 'optional="true"'),
    case(
        None, "an idle step", "</sequence>", '<step name="tick" delegate="orders" player="Blues"/>§'
    ),
    case(None, "a repair", *repair_rule("mill")),
    case(None, "a score track", *score_track(9)),
    case(
        None,
        "an effect for a place",
        *(PIKE, ""),
        *added(
            attachment(
                "Unit", "unitAttachment", "pike", "unitType", unitPlacementRestrictions="mud"
            )
        ),
        on=NEW,
    ),
    case(
        None,
        "a trigger that another aims",
        *added(
            attachment("Rules", "conditionAttachmentFlag", "Reds", "player", switch="false"),
            trigger("Set", playerProperty="true:switch"),
            trigger(
                "Aim",
                playerAttachmentName="triggerAttachmentSet:TriggerAttachment",
                playerProperty="conditionAttachmentFlag:RulesAttachment:playerAttachmentName",
            ),
            trigger("Pay", purchase="1:pike").replace("Dry", "Flag"),
        ),
    ),
    case(None, "sound"),
    case(None, "no DOCTYPE", "<!DOCTYPE…>", ""),
    case(
        None,
        "an entity in the notes",
        "</propertyList>",
        '<property name="notes"><value>&nbsp;</value></property>§',
    ),
    case(None, "a capital letter", '"movement"', '"Movement"'),
    case(None, "a padded identifier", 'Rules name="buyPike', "§ ", on=OLD),
    case(None, "a loop", *looped("$U$", {"U": ["pike", "barge"]}), on=NEW),
    case(
        None,
        "old names",
        *in_condition("turns", "2-+"),
        '"unitAttachment"',
        '"unitAttatchment"',
        on=NEW,
    ),
    case(
        None, "a shorthand refined", *option("canBeDamaged", "false", '"isFactory" value="true"/>')
    ),
    case(None, "a landmark with a price", *MILL_PRICED),
    case(None, "a reset", *in_trigger("unitProperty", "-reset-:requiresUnits")),
    case(None, "a switch that is set", *SWITCH_OFF, *added(SWITCHES_ON)),
    case(
        None, "sold by a trigger", *BARGE_UNSOLD, *in_trigger("productionRule", "market:buyBarge")
    ),
    case(
        None,
        "a retired property",
        "<propertyList>",
        '§<property name="Occupied Territories" value="1"/>',
    ),
    case(
        None,
        "scenery",
        *ISLAND,
        *added(
            attachment("Territory", "territoryAttachment", "Isle", "territory", isImpassable="true")
        ),
    ),
]
