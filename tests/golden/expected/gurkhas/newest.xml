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
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_units__@hr_place@" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="infantry:artillery:armour:churchill:crocodile:gurkha" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_flare__@hr_place@" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Faces_gurkha:conditionAttachment_Has_units__@hr_place@"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="players" value="British"/>
      <option name="placement" value="@hr_place@:flare" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Faces_gurkha_2__@hr_place@" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="enemyPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="gurkha" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$:$hr_value$" name="triggerAttachment_The_attack_goes_unseen__@hr_place@" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__@hr_place@:conditionAttachment_Faces_gurkha_2__@hr_place@"/>
      <option name="when" value="before:germanBattle"/>
      <option name="chance" value="@hr_value@:100"/>
      <option name="players" value="British"/>
      <option name="removeUnits" value="@hr_place@:flare" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Faces_gurkha_3" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="enemyPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="gurkha" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_units_2__@hr_place@" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="infantry:artillery:armour:churchill:crocodile:gurkha" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_flare_2__@hr_place@" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Faces_gurkha_3:conditionAttachment_Has_units_2__@hr_place@"/>
      <option name="when" value="before:britishCombatMove"/>
      <option name="players" value="Germans"/>
      <option name="placement" value="@hr_place@:flare" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Faces_gurkha_4__@hr_place@" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="enemyPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="gurkha" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$:$hr_value$" name="triggerAttachment_The_attack_goes_unseen_2__@hr_place@" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__@hr_place@:conditionAttachment_Faces_gurkha_4__@hr_place@"/>
      <option name="when" value="before:britishBattle"/>
      <option name="chance" value="@hr_value@:100"/>
      <option name="players" value="Germans"/>
      <option name="removeUnits" value="@hr_place@:flare" count="1"/>
    </attachment>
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
  <variableList>
    <variable name="hr_place">
      <element name="British HQ"/>
      <element name="Far Bank Centre"/>
      <element name="Far Bank North"/>
      <element name="Far Bank South"/>
      <element name="Farm"/>
      <element name="German HQ"/>
      <element name="Lower Stream"/>
      <element name="Middle Stream"/>
      <element name="Near Bank Centre"/>
      <element name="Near Bank North"/>
      <element name="Near Bank South"/>
      <element name="North Bridge"/>
      <element name="North Wood"/>
      <element name="Orchard"/>
      <element name="South Bridge"/>
      <element name="South Wood"/>
      <element name="Upper Stream"/>
      <element name="Village"/>
    </variable>
    <variable name="hr_value">
      <element name="30"/>
      <element name="60"/>
      <element name="60"/>
      <element name="60"/>
      <element name="30"/>
      <element name="30"/>
      <element name="30"/>
      <element name="30"/>
      <element name="60"/>
      <element name="60"/>
      <element name="60"/>
      <element name="30"/>
      <element name="60"/>
      <element name="60"/>
      <element name="30"/>
      <element name="60"/>
      <element name="30"/>
      <element name="30"/>
    </variable>
  </variableList>
</game>
