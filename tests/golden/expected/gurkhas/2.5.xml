<!-- What differs from the base.
  GUR-1: triggers, new-unit, purchase-triggers, cap
  GUR-2: native, first-strike
  GUR-3: native, first-strike-rounds
  GUR-4: triggers, set-up, event
  GUR-5: approximate, one-roll
  GUR-6: native, terrain
  GUR-7: note
  GUR-8: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="factory"> -->
    <unit name="gurkha"/>
    <unit name="flare"/>
  </unitList>
  <production>
    <!-- unchanged up to <productionRule name="buyArmour"> -->
    <productionRule name="buyGurkha">
      <cost resource="PUs" quantity="5"/>
      <result resourceOrUnit="gurkha" quantity="1"/>
    </productionRule>
  </production>
  <attachmentList>
    <!-- unchanged up to <attachment name="territoryEffectAttachment" attachTo="cover"> -->
    <attachment name="territoryEffectAttachment" attachTo="bank" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect">
      <!-- unchanged up to <option name="combatDefenseEffect" value="factory" count="0"> -->
      <option name="combatDefenseEffect" value="infantry:artillery:armour:churchill:crocodile:gurkha" count="1"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="stream" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect">
      <!-- unchanged up to <option name="combatDefenseEffect" value="factory" count="0"> -->
      <option name="unitsNotAllowed" value="artillery:armour"/>
      <option name="movementCostModifier" value="infantry:artillery:armour:churchill:crocodile:gurkha" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryEffectAttachment" attachTo="far_bank"> -->
    <attachment name="unitAttachment" attachTo="gurkha" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="2"/>
      <option name="defense" value="2"/>
      <option name="maxBuiltPerPlayer" value="10"/>
      <option name="isAAforCombatOnly" value="true"/>
      <option name="typeAA" value="Gurkha"/>
      <option name="maxAAattacks" value="1"/>
      <option name="mayOverStackAA" value="true"/>
      <option name="damageableAA" value="true"/>
      <option name="targetsAA" value="infantry:artillery:armour:churchill:crocodile:gurkha"/>
      <option name="attackAA" value="0"/>
      <option name="offensiveAttackAA" value="2"/>
      <option name="offensiveAttackAAmaxDieSides" value="6"/>
      <option name="willNotFireIfPresent" value="flare"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="flare" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_buyGurkha_on_sale" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:britishPurchase"/>
      <option name="productionRule" value="production:buyGurkha"/>
    </attachment>
    <attachment name="triggerAttachment_buyGurkha_off_sale" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:britishPurchase"/>
      <option name="productionRule" value="production:-buyGurkha"/>
    </attachment>
    <attachment name="conditionAttachment_Faces_gurkha" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="enemyPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="gurkha" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units__BritishHQ" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="directPresenceTerritories" value="British HQ" count="1"/>
      <option name="unitPresence" value="infantry:artillery:armour:churchill:crocodile:gurkha" count="1"/>
    </attachment>
    <!-- likewise NorthWood: directPresenceTerritories=North Wood -->
    <!-- likewise Orchard: directPresenceTerritories=Orchard -->
    <!-- likewise SouthWood: directPresenceTerritories=South Wood -->
    <!-- likewise NearBankNorth: directPresenceTerritories=Near Bank North -->
    <!-- likewise NearBankCentre: directPresenceTerritories=Near Bank Centre -->
    <!-- likewise NearBankSouth: directPresenceTerritories=Near Bank South -->
    <!-- likewise UpperStream: directPresenceTerritories=Upper Stream -->
    <!-- likewise NorthBridge: directPresenceTerritories=North Bridge -->
    <!-- likewise MiddleStream: directPresenceTerritories=Middle Stream -->
    <!-- likewise SouthBridge: directPresenceTerritories=South Bridge -->
    <!-- likewise LowerStream: directPresenceTerritories=Lower Stream -->
    <!-- likewise FarBankNorth: directPresenceTerritories=Far Bank North -->
    <!-- likewise FarBankCentre: directPresenceTerritories=Far Bank Centre -->
    <!-- likewise FarBankSouth: directPresenceTerritories=Far Bank South -->
    <!-- likewise Village: directPresenceTerritories=Village -->
    <!-- likewise Farm: directPresenceTerritories=Farm -->
    <!-- likewise GermanHQ: directPresenceTerritories=German HQ -->
    <attachment name="triggerAttachment_Put_flare__BritishHQ" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__BritishHQ"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="players" value="British"/>
      <option name="placement" value="British HQ:flare" count="1"/>
    </attachment>
    <!-- likewise NorthWood: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__NorthWood; placement=North Wood:flare -->
    <!-- likewise Orchard: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__Orchard; placement=Orchard:flare -->
    <!-- likewise SouthWood: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__SouthWood; placement=South Wood:flare -->
    <!-- likewise NearBankNorth: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__NearBankNorth; placement=Near Bank North:flare -->
    <!-- likewise NearBankCentre: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__NearBankCentre; placement=Near Bank Centre:flare -->
    <!-- likewise NearBankSouth: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__NearBankSouth; placement=Near Bank South:flare -->
    <!-- likewise UpperStream: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__UpperStream; placement=Upper Stream:flare -->
    <!-- likewise NorthBridge: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__NorthBridge; placement=North Bridge:flare -->
    <!-- likewise MiddleStream: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__MiddleStream; placement=Middle Stream:flare -->
    <!-- likewise SouthBridge: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__SouthBridge; placement=South Bridge:flare -->
    <!-- likewise LowerStream: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__LowerStream; placement=Lower Stream:flare -->
    <!-- likewise FarBankNorth: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__FarBankNorth; placement=Far Bank North:flare -->
    <!-- likewise FarBankCentre: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__FarBankCentre; placement=Far Bank Centre:flare -->
    <!-- likewise FarBankSouth: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__FarBankSouth; placement=Far Bank South:flare -->
    <!-- likewise Village: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__Village; placement=Village:flare -->
    <!-- likewise Farm: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__Farm; placement=Farm:flare -->
    <!-- likewise GermanHQ: conditions=conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__GermanHQ; placement=German HQ:flare -->
    <attachment name="conditionAttachment_Faces_gurkha_2__BritishHQ" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="enemyPresenceTerritories" value="British HQ" count="1"/>
      <option name="unitPresence" value="gurkha" count="1"/>
    </attachment>
    <!-- likewise NorthWood: enemyPresenceTerritories=North Wood -->
    <!-- likewise Orchard: enemyPresenceTerritories=Orchard -->
    <!-- likewise SouthWood: enemyPresenceTerritories=South Wood -->
    <!-- likewise NearBankNorth: enemyPresenceTerritories=Near Bank North -->
    <!-- likewise NearBankCentre: enemyPresenceTerritories=Near Bank Centre -->
    <!-- likewise NearBankSouth: enemyPresenceTerritories=Near Bank South -->
    <!-- likewise UpperStream: enemyPresenceTerritories=Upper Stream -->
    <!-- likewise NorthBridge: enemyPresenceTerritories=North Bridge -->
    <!-- likewise MiddleStream: enemyPresenceTerritories=Middle Stream -->
    <!-- likewise SouthBridge: enemyPresenceTerritories=South Bridge -->
    <!-- likewise LowerStream: enemyPresenceTerritories=Lower Stream -->
    <!-- likewise FarBankNorth: enemyPresenceTerritories=Far Bank North -->
    <!-- likewise FarBankCentre: enemyPresenceTerritories=Far Bank Centre -->
    <!-- likewise FarBankSouth: enemyPresenceTerritories=Far Bank South -->
    <!-- likewise Village: enemyPresenceTerritories=Village -->
    <!-- likewise Farm: enemyPresenceTerritories=Farm -->
    <!-- likewise GermanHQ: enemyPresenceTerritories=German HQ -->
    <attachment name="triggerAttachment_The_attack_goes_unseen__BritishHQ" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__BritishHQ:conditionAttachment_Faces_gurkha_2__BritishHQ"/>
      <option name="when" value="before:germanBattle"/>
      <option name="chance" value="30:100"/>
      <option name="players" value="British"/>
      <option name="removeUnits" value="British HQ:flare" count="1"/>
    </attachment>
    <!-- likewise NorthWood: conditions=conditionAttachment_Has_units__NorthWood:conditionAttachment_Faces_gurkha_2__NorthWood; chance=60:100; removeUnits=North Wood:flare -->
    <!-- likewise Orchard: conditions=conditionAttachment_Has_units__Orchard:conditionAttachment_Faces_gurkha_2__Orchard; removeUnits=Orchard:flare -->
    <!-- likewise SouthWood: conditions=conditionAttachment_Has_units__SouthWood:conditionAttachment_Faces_gurkha_2__SouthWood; removeUnits=South Wood:flare -->
    <!-- likewise NearBankNorth: conditions=conditionAttachment_Has_units__NearBankNorth:conditionAttachment_Faces_gurkha_2__NearBankNorth; removeUnits=Near Bank North:flare -->
    <!-- likewise NearBankCentre: conditions=conditionAttachment_Has_units__NearBankCentre:conditionAttachment_Faces_gurkha_2__NearBankCentre; removeUnits=Near Bank Centre:flare -->
    <!-- likewise NearBankSouth: conditions=conditionAttachment_Has_units__NearBankSouth:conditionAttachment_Faces_gurkha_2__NearBankSouth; removeUnits=Near Bank South:flare -->
    <!-- likewise UpperStream: conditions=conditionAttachment_Has_units__UpperStream:conditionAttachment_Faces_gurkha_2__UpperStream; chance=30:100; removeUnits=Upper Stream:flare -->
    <!-- likewise NorthBridge: conditions=conditionAttachment_Has_units__NorthBridge:conditionAttachment_Faces_gurkha_2__NorthBridge; removeUnits=North Bridge:flare -->
    <!-- likewise MiddleStream: conditions=conditionAttachment_Has_units__MiddleStream:conditionAttachment_Faces_gurkha_2__MiddleStream; removeUnits=Middle Stream:flare -->
    <!-- likewise SouthBridge: conditions=conditionAttachment_Has_units__SouthBridge:conditionAttachment_Faces_gurkha_2__SouthBridge; removeUnits=South Bridge:flare -->
    <!-- likewise LowerStream: conditions=conditionAttachment_Has_units__LowerStream:conditionAttachment_Faces_gurkha_2__LowerStream; removeUnits=Lower Stream:flare -->
    <!-- likewise FarBankNorth: conditions=conditionAttachment_Has_units__FarBankNorth:conditionAttachment_Faces_gurkha_2__FarBankNorth; chance=60:100; removeUnits=Far Bank North:flare -->
    <!-- likewise FarBankCentre: conditions=conditionAttachment_Has_units__FarBankCentre:conditionAttachment_Faces_gurkha_2__FarBankCentre; removeUnits=Far Bank Centre:flare -->
    <!-- likewise FarBankSouth: conditions=conditionAttachment_Has_units__FarBankSouth:conditionAttachment_Faces_gurkha_2__FarBankSouth; removeUnits=Far Bank South:flare -->
    <!-- likewise Village: conditions=conditionAttachment_Has_units__Village:conditionAttachment_Faces_gurkha_2__Village; chance=30:100; removeUnits=Village:flare -->
    <!-- likewise Farm: conditions=conditionAttachment_Has_units__Farm:conditionAttachment_Faces_gurkha_2__Farm; removeUnits=Farm:flare -->
    <!-- likewise GermanHQ: conditions=conditionAttachment_Has_units__GermanHQ:conditionAttachment_Faces_gurkha_2__GermanHQ; removeUnits=German HQ:flare -->
    <attachment name="conditionAttachment_Faces_gurkha_3" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="enemyPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="gurkha" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_2__BritishHQ" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="British HQ" count="1"/>
      <option name="unitPresence" value="infantry:artillery:armour:churchill:crocodile:gurkha" count="1"/>
    </attachment>
    <!-- likewise NorthWood: directPresenceTerritories=North Wood -->
    <!-- likewise Orchard: directPresenceTerritories=Orchard -->
    <!-- likewise SouthWood: directPresenceTerritories=South Wood -->
    <!-- likewise NearBankNorth: directPresenceTerritories=Near Bank North -->
    <!-- likewise NearBankCentre: directPresenceTerritories=Near Bank Centre -->
    <!-- likewise NearBankSouth: directPresenceTerritories=Near Bank South -->
    <!-- likewise UpperStream: directPresenceTerritories=Upper Stream -->
    <!-- likewise NorthBridge: directPresenceTerritories=North Bridge -->
    <!-- likewise MiddleStream: directPresenceTerritories=Middle Stream -->
    <!-- likewise SouthBridge: directPresenceTerritories=South Bridge -->
    <!-- likewise LowerStream: directPresenceTerritories=Lower Stream -->
    <!-- likewise FarBankNorth: directPresenceTerritories=Far Bank North -->
    <!-- likewise FarBankCentre: directPresenceTerritories=Far Bank Centre -->
    <!-- likewise FarBankSouth: directPresenceTerritories=Far Bank South -->
    <!-- likewise Village: directPresenceTerritories=Village -->
    <!-- likewise Farm: directPresenceTerritories=Farm -->
    <!-- likewise GermanHQ: directPresenceTerritories=German HQ -->
    <attachment name="triggerAttachment_Put_flare_2__BritishHQ" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__BritishHQ"/>
      <option name="when" value="before:britishCombatMove"/>
      <option name="players" value="Germans"/>
      <option name="placement" value="British HQ:flare" count="1"/>
    </attachment>
    <!-- likewise NorthWood: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__NorthWood; placement=North Wood:flare -->
    <!-- likewise Orchard: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__Orchard; placement=Orchard:flare -->
    <!-- likewise SouthWood: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__SouthWood; placement=South Wood:flare -->
    <!-- likewise NearBankNorth: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__NearBankNorth; placement=Near Bank North:flare -->
    <!-- likewise NearBankCentre: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__NearBankCentre; placement=Near Bank Centre:flare -->
    <!-- likewise NearBankSouth: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__NearBankSouth; placement=Near Bank South:flare -->
    <!-- likewise UpperStream: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__UpperStream; placement=Upper Stream:flare -->
    <!-- likewise NorthBridge: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__NorthBridge; placement=North Bridge:flare -->
    <!-- likewise MiddleStream: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__MiddleStream; placement=Middle Stream:flare -->
    <!-- likewise SouthBridge: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__SouthBridge; placement=South Bridge:flare -->
    <!-- likewise LowerStream: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__LowerStream; placement=Lower Stream:flare -->
    <!-- likewise FarBankNorth: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__FarBankNorth; placement=Far Bank North:flare -->
    <!-- likewise FarBankCentre: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__FarBankCentre; placement=Far Bank Centre:flare -->
    <!-- likewise FarBankSouth: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__FarBankSouth; placement=Far Bank South:flare -->
    <!-- likewise Village: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__Village; placement=Village:flare -->
    <!-- likewise Farm: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__Farm; placement=Farm:flare -->
    <!-- likewise GermanHQ: conditions=conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__GermanHQ; placement=German HQ:flare -->
    <attachment name="conditionAttachment_Faces_gurkha_4__BritishHQ" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="enemyPresenceTerritories" value="British HQ" count="1"/>
      <option name="unitPresence" value="gurkha" count="1"/>
    </attachment>
    <!-- likewise NorthWood: enemyPresenceTerritories=North Wood -->
    <!-- likewise Orchard: enemyPresenceTerritories=Orchard -->
    <!-- likewise SouthWood: enemyPresenceTerritories=South Wood -->
    <!-- likewise NearBankNorth: enemyPresenceTerritories=Near Bank North -->
    <!-- likewise NearBankCentre: enemyPresenceTerritories=Near Bank Centre -->
    <!-- likewise NearBankSouth: enemyPresenceTerritories=Near Bank South -->
    <!-- likewise UpperStream: enemyPresenceTerritories=Upper Stream -->
    <!-- likewise NorthBridge: enemyPresenceTerritories=North Bridge -->
    <!-- likewise MiddleStream: enemyPresenceTerritories=Middle Stream -->
    <!-- likewise SouthBridge: enemyPresenceTerritories=South Bridge -->
    <!-- likewise LowerStream: enemyPresenceTerritories=Lower Stream -->
    <!-- likewise FarBankNorth: enemyPresenceTerritories=Far Bank North -->
    <!-- likewise FarBankCentre: enemyPresenceTerritories=Far Bank Centre -->
    <!-- likewise FarBankSouth: enemyPresenceTerritories=Far Bank South -->
    <!-- likewise Village: enemyPresenceTerritories=Village -->
    <!-- likewise Farm: enemyPresenceTerritories=Farm -->
    <!-- likewise GermanHQ: enemyPresenceTerritories=German HQ -->
    <attachment name="triggerAttachment_The_attack_goes_unseen_2__BritishHQ" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__BritishHQ:conditionAttachment_Faces_gurkha_4__BritishHQ"/>
      <option name="when" value="before:britishBattle"/>
      <option name="chance" value="30:100"/>
      <option name="players" value="Germans"/>
      <option name="removeUnits" value="British HQ:flare" count="1"/>
    </attachment>
    <!-- likewise NorthWood: conditions=conditionAttachment_Has_units_2__NorthWood:conditionAttachment_Faces_gurkha_4__NorthWood; chance=60:100; removeUnits=North Wood:flare -->
    <!-- likewise Orchard: conditions=conditionAttachment_Has_units_2__Orchard:conditionAttachment_Faces_gurkha_4__Orchard; removeUnits=Orchard:flare -->
    <!-- likewise SouthWood: conditions=conditionAttachment_Has_units_2__SouthWood:conditionAttachment_Faces_gurkha_4__SouthWood; removeUnits=South Wood:flare -->
    <!-- likewise NearBankNorth: conditions=conditionAttachment_Has_units_2__NearBankNorth:conditionAttachment_Faces_gurkha_4__NearBankNorth; removeUnits=Near Bank North:flare -->
    <!-- likewise NearBankCentre: conditions=conditionAttachment_Has_units_2__NearBankCentre:conditionAttachment_Faces_gurkha_4__NearBankCentre; removeUnits=Near Bank Centre:flare -->
    <!-- likewise NearBankSouth: conditions=conditionAttachment_Has_units_2__NearBankSouth:conditionAttachment_Faces_gurkha_4__NearBankSouth; removeUnits=Near Bank South:flare -->
    <!-- likewise UpperStream: conditions=conditionAttachment_Has_units_2__UpperStream:conditionAttachment_Faces_gurkha_4__UpperStream; chance=30:100; removeUnits=Upper Stream:flare -->
    <!-- likewise NorthBridge: conditions=conditionAttachment_Has_units_2__NorthBridge:conditionAttachment_Faces_gurkha_4__NorthBridge; removeUnits=North Bridge:flare -->
    <!-- likewise MiddleStream: conditions=conditionAttachment_Has_units_2__MiddleStream:conditionAttachment_Faces_gurkha_4__MiddleStream; removeUnits=Middle Stream:flare -->
    <!-- likewise SouthBridge: conditions=conditionAttachment_Has_units_2__SouthBridge:conditionAttachment_Faces_gurkha_4__SouthBridge; removeUnits=South Bridge:flare -->
    <!-- likewise LowerStream: conditions=conditionAttachment_Has_units_2__LowerStream:conditionAttachment_Faces_gurkha_4__LowerStream; removeUnits=Lower Stream:flare -->
    <!-- likewise FarBankNorth: conditions=conditionAttachment_Has_units_2__FarBankNorth:conditionAttachment_Faces_gurkha_4__FarBankNorth; chance=60:100; removeUnits=Far Bank North:flare -->
    <!-- likewise FarBankCentre: conditions=conditionAttachment_Has_units_2__FarBankCentre:conditionAttachment_Faces_gurkha_4__FarBankCentre; removeUnits=Far Bank Centre:flare -->
    <!-- likewise FarBankSouth: conditions=conditionAttachment_Has_units_2__FarBankSouth:conditionAttachment_Faces_gurkha_4__FarBankSouth; removeUnits=Far Bank South:flare -->
    <!-- likewise Village: conditions=conditionAttachment_Has_units_2__Village:conditionAttachment_Faces_gurkha_4__Village; chance=30:100; removeUnits=Village:flare -->
    <!-- likewise Farm: conditions=conditionAttachment_Has_units_2__Farm:conditionAttachment_Faces_gurkha_4__Farm; removeUnits=Farm:flare -->
    <!-- likewise GermanHQ: conditions=conditionAttachment_Has_units_2__GermanHQ:conditionAttachment_Faces_gurkha_4__GermanHQ; removeUnits=German HQ:flare -->
    <attachment name="conditionAttachment_Holds" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="directOwnershipTerritories" value="North Bridge:South Bridge" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_2" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="directOwnershipTerritories" value="Far Bank North:Far Bank Centre:Far Bank South" count="2"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_3__British" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="directPresenceTerritories" value="Far Bank North:Far Bank Centre:Far Bank South" count="1"/>
      <option name="unitPresence" value="armour:churchill:crocodile" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_Victory__British" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds:conditionAttachment_Holds_2:conditionAttachment_Has_units_3__British"/>
      <option name="when" value="before:never"/>
      <option name="players" value="British"/>
      <option name="victory" value="HR_Victory"/>
    </attachment>
    <attachment name="triggerAttachment_Victory_2__British" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds:conditionAttachment_Holds_2:conditionAttachment_Has_units_3__British"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="victory" value="HR_Victory_2"/>
    </attachment>
    <attachment name="conditionAttachment_Round_6" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="6"/>
    </attachment>
    <attachment name="triggerAttachment_The_victory_check__British" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_6"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Victory__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Victory_2__British:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:endRoundStep"/>
      <option name="activateTrigger" value="triggerAttachment_The_victory_check__British:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_flare" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British:Germans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="flare" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_flare" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_flare"/>
      <option name="when" value="before:never"/>
      <option name="players" value="British:Germans"/>
      <option name="removeUnits" value="all:flare" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:britishBattle"/>
      <option name="when" value="after:germanBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_flare:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <initialize>
    <unitInitialize>
      <!-- unchanged up to <unitPlacement unitType="factory" territory="British HQ" quantity="1" owner="British"> -->
      <!-- removed: <unitPlacement unitType="infantry" territory="North Wood" quantity="3" owner="British"> -->
      <!-- removed: <unitPlacement unitType="infantry" territory="Orchard" quantity="4" owner="British"> -->
      <!-- removed: <unitPlacement unitType="infantry" territory="South Wood" quantity="3" owner="British"> -->
      <!-- unchanged up to <unitPlacement unitType="factory" territory="German HQ" quantity="1" owner="Germans"> -->
      <unitPlacement unitType="gurkha" territory="North Wood" quantity="3" owner="British"/>
      <unitPlacement unitType="gurkha" territory="Orchard" quantity="4" owner="British"/>
      <unitPlacement unitType="gurkha" territory="South Wood" quantity="3" owner="British"/>
    </unitInitialize>
  </initialize>
  <propertyList>
    <!-- unchanged up to <property name="notes"> -->
    <property name="Enter Territories With Higher Movement Costs Then Remaining Moves" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
