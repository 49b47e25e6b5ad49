<!-- What differs from the base.
  EXILE: native, capital
  STACK: native, stack-limit
  FLAK: triggers, starting-technology, anti-aircraft
  PACK: approximate, switched-terrain, terrain, counted-once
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
    <!-- unchanged up to <attachment name="supportAttachmentEscort" attachTo="fighter"> -->
    <attachment name="territoryAttachment" attachTo="Russia" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="victoryCity" value="1"> -->
      <option name="territoryEffect" value="Rule_PACK_Russia"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Karelia" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="production" value="3"> -->
      <option name="captureUnitOnEnteringBy" value="Germans"/>
      <option name="territoryEffect" value="Rule_PACK_Karelia"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Germany" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="victoryCity" value="1"> -->
      <option name="territoryEffect" value="Rule_PACK_Germany"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Norway" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="victoryCity" value="1"> -->
      <option name="territoryEffect" value="Rule_PACK_Norway"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="America" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="victoryCity" value="1"> -->
      <option name="territoryEffect" value="Rule_PACK_America"/>
    </attachment>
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
    <attachment name="territoryEffectAttachment" attachTo="Rule_PACK_Russia" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect"/>
    <attachment name="territoryEffectAttachment" attachTo="Rule_PACK_Karelia" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect"/>
    <attachment name="territoryEffectAttachment" attachTo="Rule_PACK_Germany" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect"/>
    <attachment name="territoryEffectAttachment" attachTo="Rule_PACK_Norway" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect"/>
    <attachment name="territoryEffectAttachment" attachTo="Rule_PACK_America" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect"/>
    <attachment name="conditionAttachment_Not_Has_artillery__Germans_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="artillery" count="3"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America -->
    <!-- likewise Russians_Russia: players=Russians; directPresenceTerritories=Russia -->
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America -->
    <attachment name="conditionAttachment_PACK_is_in_force__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Karelia:  -->
    <!-- likewise Germany:  -->
    <!-- likewise Norway:  -->
    <!-- likewise America:  -->
    <attachment name="triggerAttachment_Set_combatOffenseEffect__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_artillery__Russians_Russia:conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="when" value="before:russiansCombatMove"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="territoryEffects" value="Rule_PACK_Russia"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="combatOffenseEffect" count="-reset-"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Not_Has_artillery__Russians_Karelia:conditionAttachment_PACK_is_in_force__Karelia; territoryEffects=Rule_PACK_Karelia -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Not_Has_artillery__Russians_Germany:conditionAttachment_PACK_is_in_force__Germany; territoryEffects=Rule_PACK_Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Not_Has_artillery__Russians_Norway:conditionAttachment_PACK_is_in_force__Norway; territoryEffects=Rule_PACK_Norway -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Not_Has_artillery__Russians_America:conditionAttachment_PACK_is_in_force__America; territoryEffects=Rule_PACK_America -->
    <attachment name="triggerAttachment_PACK_is_in_force_off__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_artillery__Russians_Russia:conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="when" value="before:russiansCombatMove"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Not_Has_artillery__Russians_Karelia:conditionAttachment_PACK_is_in_force__Karelia; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Karelia -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Not_Has_artillery__Russians_Germany:conditionAttachment_PACK_is_in_force__Germany; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Not_Has_artillery__Russians_Norway:conditionAttachment_PACK_is_in_force__Norway; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Norway -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Not_Has_artillery__Russians_America:conditionAttachment_PACK_is_in_force__America; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__America -->
    <attachment name="conditionAttachment_Has_artillery__Germans_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="artillery" count="3"/>
    </attachment>
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America -->
    <!-- likewise Russians_Russia: players=Russians; directPresenceTerritories=Russia -->
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America -->
    <attachment name="conditionAttachment_Not_PACK_is_in_force__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_PACK_is_in_force__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_PACK_is_in_force__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_PACK_is_in_force__Norway -->
    <!-- likewise America: conditions=conditionAttachment_PACK_is_in_force__America -->
    <attachment name="triggerAttachment_Set_combatOffenseEffect_2__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_artillery__Russians_Russia:conditionAttachment_Not_PACK_is_in_force__Russia"/>
      <option name="when" value="before:russiansCombatMove"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="territoryEffects" value="Rule_PACK_Russia"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="combatOffenseEffect" count="-reset-1:artillery"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Has_artillery__Russians_Karelia:conditionAttachment_Not_PACK_is_in_force__Karelia; territoryEffects=Rule_PACK_Karelia -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_artillery__Russians_Germany:conditionAttachment_Not_PACK_is_in_force__Germany; territoryEffects=Rule_PACK_Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_artillery__Russians_Norway:conditionAttachment_Not_PACK_is_in_force__Norway; territoryEffects=Rule_PACK_Norway -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Has_artillery__Russians_America:conditionAttachment_Not_PACK_is_in_force__America; territoryEffects=Rule_PACK_America -->
    <attachment name="triggerAttachment_PACK_is_in_force_on__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_artillery__Russians_Russia:conditionAttachment_Not_PACK_is_in_force__Russia"/>
      <option name="when" value="before:russiansCombatMove"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Has_artillery__Russians_Karelia:conditionAttachment_Not_PACK_is_in_force__Karelia; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Karelia -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_artillery__Russians_Germany:conditionAttachment_Not_PACK_is_in_force__Germany; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_artillery__Russians_Norway:conditionAttachment_Not_PACK_is_in_force__Norway; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Norway -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Has_artillery__Russians_America:conditionAttachment_Not_PACK_is_in_force__America; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__America -->
    <attachment name="triggerAttachment_Set_combatOffenseEffect_3__Germans_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_artillery__Germans_Russia:conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="when" value="before:germansCombatMove"/>
      <option name="when" value="before:germansBattle"/>
      <option name="territoryEffects" value="Rule_PACK_Russia"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="combatOffenseEffect" count="-reset-"/>
    </attachment>
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Not_Has_artillery__Germans_Karelia:conditionAttachment_PACK_is_in_force__Karelia; territoryEffects=Rule_PACK_Karelia -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Not_Has_artillery__Germans_Germany:conditionAttachment_PACK_is_in_force__Germany; territoryEffects=Rule_PACK_Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Not_Has_artillery__Germans_Norway:conditionAttachment_PACK_is_in_force__Norway; territoryEffects=Rule_PACK_Norway -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Not_Has_artillery__Germans_America:conditionAttachment_PACK_is_in_force__America; territoryEffects=Rule_PACK_America -->
    <attachment name="triggerAttachment_PACK_is_in_force_off_2__Germans_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_artillery__Germans_Russia:conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="when" value="before:germansCombatMove"/>
      <option name="when" value="before:germansBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Not_Has_artillery__Germans_Karelia:conditionAttachment_PACK_is_in_force__Karelia; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Karelia -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Not_Has_artillery__Germans_Germany:conditionAttachment_PACK_is_in_force__Germany; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Not_Has_artillery__Germans_Norway:conditionAttachment_PACK_is_in_force__Norway; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Norway -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Not_Has_artillery__Germans_America:conditionAttachment_PACK_is_in_force__America; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__America -->
    <attachment name="triggerAttachment_Set_combatOffenseEffect_4__Germans_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_artillery__Germans_Russia:conditionAttachment_Not_PACK_is_in_force__Russia"/>
      <option name="when" value="before:germansCombatMove"/>
      <option name="when" value="before:germansBattle"/>
      <option name="territoryEffects" value="Rule_PACK_Russia"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="combatOffenseEffect" count="-reset-1:artillery"/>
    </attachment>
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_artillery__Germans_Karelia:conditionAttachment_Not_PACK_is_in_force__Karelia; territoryEffects=Rule_PACK_Karelia -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_artillery__Germans_Germany:conditionAttachment_Not_PACK_is_in_force__Germany; territoryEffects=Rule_PACK_Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_artillery__Germans_Norway:conditionAttachment_Not_PACK_is_in_force__Norway; territoryEffects=Rule_PACK_Norway -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Has_artillery__Germans_America:conditionAttachment_Not_PACK_is_in_force__America; territoryEffects=Rule_PACK_America -->
    <attachment name="triggerAttachment_PACK_is_in_force_on_2__Germans_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_artillery__Germans_Russia:conditionAttachment_Not_PACK_is_in_force__Russia"/>
      <option name="when" value="before:germansCombatMove"/>
      <option name="when" value="before:germansBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_artillery__Germans_Karelia:conditionAttachment_Not_PACK_is_in_force__Karelia; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Karelia -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_artillery__Germans_Germany:conditionAttachment_Not_PACK_is_in_force__Germany; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_artillery__Germans_Norway:conditionAttachment_Not_PACK_is_in_force__Norway; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Norway -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Has_artillery__Germans_America:conditionAttachment_Not_PACK_is_in_force__America; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__America -->
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Put_rule_RUSH__Russians_Norway" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="players" value="Russians"/>
      <option name="placement" value="Norway:rule_RUSH" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_rule_RUSH_2__Germans_Norway" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
  <territoryEffectList>
    <territoryEffect name="Rule_PACK_Russia"/>
    <territoryEffect name="Rule_PACK_Karelia"/>
    <territoryEffect name="Rule_PACK_Germany"/>
    <territoryEffect name="Rule_PACK_Norway"/>
    <territoryEffect name="Rule_PACK_America"/>
  </territoryEffectList>
</game>
