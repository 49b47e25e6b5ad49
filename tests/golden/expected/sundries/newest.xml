<!-- What differs from the base.
  EXILE: native, capital
  STACK: native, stack-limit
  FLAK: triggers, starting-technology, anti-aircraft
  PACK: native, threshold
  RUSH: triggers, rule-marker
  OPEN: native, territory-option, movement-restriction
  JOIN: native, capture
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="rule_RUSH"/>
  </unitList>
  <technology>
    <technologies>
      <!-- unchanged up to <techname name="aARadar"> -->
      <techname name="Flak_FLAK"/>
    </technologies>
  </technology>
  <attachmentList>
    <!-- unchanged up to <attachment name="techAttachment" attachTo="Americans"> -->
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isAirTransportable" value="true"> -->
      <option name="canBeCapturedOnEnteringBy" value="Germans"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="armour"> -->
    <attachment name="unitAttachment" attachTo="aaGun" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canNotMoveDuringCombatMove" value="true"> -->
      <option name="targetsAA" value="fighter:tactical_bomber:bomber"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="battleship"> -->
    <attachment name="unitAttachment" attachTo="factory_minor" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canOnlyBePlacedInTerritoryValuedAtX" value="2"> -->
      <option name="canBeCapturedOnEnteringBy" value="Germans"/>
      <option name="targetsAA" value="fighter:tactical_bomber:bomber"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory_major" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="whenCapturedChangesInto" value="any:any:true:factory_minor:1"> -->
      <option name="targetsAA" value="fighter:tactical_bomber:bomber"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory_upgrade" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="whenCapturedChangesInto" value="any:any:true:factory_minor:1"> -->
      <option name="targetsAA" value="fighter:tactical_bomber:bomber"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="Russia"> -->
    <attachment name="territoryAttachment" attachTo="Karelia" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="production" value="3"> -->
      <option name="captureUnitOnEnteringBy" value="Germans"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="America"> -->
    <attachment name="rulesAttachment" attachTo="Germans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <!-- removed: <option name="movementRestrictionTerritories" value="America"> -->
    </attachment>
    <attachment name="playerAttachment" attachTo="Russians" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
      <option name="movementLimit" value="2:owned:armour"/>
      <option name="attackingLimit" value="2:owned:armour"/>
      <option name="placementLimit" value="2:owned:armour"/>
      <option name="retainCapitalNumber" value="0"/>
      <option name="retainCapitalProduceNumber" value="0"/>
      <option name="captureUnitOnEnteringBy" value="Germans"/>
    </attachment>
    <attachment name="playerAttachment" attachTo="Germans" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
      <option name="movementLimit" value="2:owned:armour"/>
      <option name="attackingLimit" value="2:owned:armour"/>
      <option name="placementLimit" value="2:owned:armour"/>
      <option name="retainCapitalNumber" value="0"/>
      <option name="retainCapitalProduceNumber" value="0"/>
    </attachment>
    <attachment name="playerAttachment" attachTo="Americans" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
      <option name="movementLimit" value="2:owned:armour"/>
      <option name="attackingLimit" value="2:owned:armour"/>
      <option name="placementLimit" value="2:owned:armour"/>
      <option name="retainCapitalNumber" value="0"/>
      <option name="retainCapitalProduceNumber" value="0"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="rule_RUSH" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="supportAttachment_RUSH_armour" attachTo="rule_RUSH" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="armour"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="RUSH_armour"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="techAbilityAttachment" attachTo="Flak_FLAK" javaClass="games.strategy.triplea.attachments.TechAbilityAttachment" type="technology">
      <option name="radarBonus" value="1:aaGun"/>
    </attachment>
    <attachment name="conditionAttachment_Germans_starts_with_Flak_FLAK" attachTo="Germans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Germans_starts_with_Flak_FLAK" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Germans_starts_with_Flak_FLAK"/>
      <option name="tech" value="Flak_FLAK"/>
      <option name="when" value="after:gameInitDelegate"/>
      <option name="uses" value="1"/>
    </attachment>
    <attachment name="supportAttachment_PACK_artillery" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="artillery"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="PACK_artillery" count="3"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_PACK_artillery_2" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="artillery"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-1"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="PACK_artillery_2" count="2"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Put_rule_RUSH__Russians__Norway" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="players" value="Russians"/>
      <option name="placement" value="Norway:rule_RUSH" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_rule_RUSH_2__Germans__Norway" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBattle"/>
      <option name="players" value="Germans"/>
      <option name="placement" value="Norway:rule_RUSH" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_rule_RUSH" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="rule_RUSH" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_rule_RUSH" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_rule_RUSH"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:rule_RUSH" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_rule_RUSH:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Capture Units On Entering Territory" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
