<!-- What differs from the base.
  EXILE: native, capital
  STACK: native, stack-limit
  FLAK: triggers, starting-technology, anti-aircraft
  PACK: approximate, switched-terrain, terrain, counted-once
  RUSH: note
  OPEN: native, territory-option, movement-restriction
  JOIN: native, capture
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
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
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="battleship"> -->
    <attachment name="unitAttachment" attachTo="factory_minor" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canOnlyBePlacedInTerritoryValuedAtX" value="2"> -->
      <option name="canBeCapturedOnEnteringBy" value="Germans"/>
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
    <attachment name="conditionAttachment_Not_Has_artillery__Germans_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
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
    <attachment name="triggerAttachment_Set_combatOffenseEffect__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="triggerAttachment_PACK_is_in_force_off__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_artillery__Russians_Russia:conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="when" value="before:russiansCombatMove"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Not_Has_artillery__Russians_Karelia:conditionAttachment_PACK_is_in_force__Karelia; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Karelia -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Not_Has_artillery__Russians_Germany:conditionAttachment_PACK_is_in_force__Germany; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Not_Has_artillery__Russians_Norway:conditionAttachment_PACK_is_in_force__Norway; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Norway -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Not_Has_artillery__Russians_America:conditionAttachment_PACK_is_in_force__America; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__America -->
    <attachment name="conditionAttachment_Has_artillery__Germans_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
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
    <attachment name="conditionAttachment_Not_PACK_is_in_force__Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_PACK_is_in_force__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_PACK_is_in_force__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_PACK_is_in_force__Norway -->
    <!-- likewise America: conditions=conditionAttachment_PACK_is_in_force__America -->
    <attachment name="triggerAttachment_Set_combatOffenseEffect_2__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="triggerAttachment_PACK_is_in_force_on__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_artillery__Russians_Russia:conditionAttachment_Not_PACK_is_in_force__Russia"/>
      <option name="when" value="before:russiansCombatMove"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Has_artillery__Russians_Karelia:conditionAttachment_Not_PACK_is_in_force__Karelia; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Karelia -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_artillery__Russians_Germany:conditionAttachment_Not_PACK_is_in_force__Germany; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_artillery__Russians_Norway:conditionAttachment_Not_PACK_is_in_force__Norway; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Norway -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Has_artillery__Russians_America:conditionAttachment_Not_PACK_is_in_force__America; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__America -->
    <attachment name="triggerAttachment_Set_combatOffenseEffect_3__Germans_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="triggerAttachment_PACK_is_in_force_off_2__Germans_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_artillery__Germans_Russia:conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="when" value="before:germansCombatMove"/>
      <option name="when" value="before:germansBattle"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Not_Has_artillery__Germans_Karelia:conditionAttachment_PACK_is_in_force__Karelia; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Karelia -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Not_Has_artillery__Germans_Germany:conditionAttachment_PACK_is_in_force__Germany; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Not_Has_artillery__Germans_Norway:conditionAttachment_PACK_is_in_force__Norway; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Norway -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Not_Has_artillery__Germans_America:conditionAttachment_PACK_is_in_force__America; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__America -->
    <attachment name="triggerAttachment_Set_combatOffenseEffect_4__Germans_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="triggerAttachment_PACK_is_in_force_on_2__Germans_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_artillery__Germans_Russia:conditionAttachment_Not_PACK_is_in_force__Russia"/>
      <option name="when" value="before:germansCombatMove"/>
      <option name="when" value="before:germansBattle"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_PACK_is_in_force__Russia"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_artillery__Germans_Karelia:conditionAttachment_Not_PACK_is_in_force__Karelia; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Karelia -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_artillery__Germans_Germany:conditionAttachment_Not_PACK_is_in_force__Germany; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_artillery__Germans_Norway:conditionAttachment_Not_PACK_is_in_force__Norway; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__Norway -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Has_artillery__Germans_America:conditionAttachment_Not_PACK_is_in_force__America; playerAttachmentName.count=conditionAttachment_PACK_is_in_force__America -->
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
