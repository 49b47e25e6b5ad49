<!-- What differs from the base.
  CF-1: native, new-unit, placement
  CF-2: native, per-territory
  CF-3: note
  CF-4: note
  CF-5: note
  CF-6: native, damage-limit
  CF-7: native, repair-cost
  GUR-1: triggers, new-unit, purchase-triggers, cap
  GUR-2: approximate, radar, first-strike
  GUR-3: native, first-strike-rounds
  GUR-4: not-applicable
  GUR-5: not-applicable
  GUR-6: not-applicable
  GUR-7: not-applicable
  GUR-8: not-applicable
  LAND-1: approximate, marine-bonus, every-round
  LAND-2: approximate, marine-bonus, every-round
  LAND-3: note
  LAND-4: note
  LAND-5: note
  LAND-6: not-applicable
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="coastal_fort"/>
    <unit name="gurkha"/>
  </unitList>
  <production>
    <!-- unchanged up to <productionRule name="buyHarbour"> -->
    <productionRule name="buyCoastal_fort">
      <cost resource="PUs" quantity="12"/>
      <result resourceOrUnit="coastal_fort" quantity="1"/>
    </productionRule>
    <productionRule name="buyGurkha">
      <cost resource="PUs" quantity="5"/>
      <result resourceOrUnit="gurkha" quantity="1"/>
    </productionRule>
    <!-- unchanged up to <repairRule name="repairHarbour"> -->
    <repairRule name="repairCoastal_fort">
      <cost resource="PUs" quantity="2"/>
      <result resourceOrUnit="coastal_fort" quantity="1"/>
    </repairRule>
    <repairFrontier name="repair">
      <!-- unchanged up to <repairRules name="repairHarbour"> -->
      <repairRules name="repairCoastal_fort"/>
    </repairFrontier>
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyHarbour"> -->
      <frontierRules name="buyCoastal_fort"/>
    </productionFrontier>
  </production>
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="mech_infantry"> -->
    <attachment name="unitAttachment" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="transportCost" value="3"> -->
      <option name="isMarine" value="-2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canBlitz" value="true"> -->
      <option name="isMarine" value="-2"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="fighter"> -->
    <attachment name="unitAttachment" attachTo="tactical_bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isStrategicBomber" value="true"> -->
      <!-- removed: <option name="bombingTargets" value="airfield:harbour"> -->
      <option name="bombingTargets" value="airfield:harbour:coastal_fort"/>
    </attachment>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="unitAttachment" attachTo="coastal_fort" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isConstruction" value="true"/>
      <option name="constructionType" value="coastal_fort"/>
      <option name="constructionsPerTerrPerTypePerTurn" value="1"/>
      <option name="maxConstructionsPerTypePerTerr" value="1"/>
      <option name="unitPlacementRestrictions" value="Russia:America"/>
      <option name="canBeDamaged" value="true"/>
      <option name="maxDamage" value="6"/>
      <option name="maxOperationalDamage" value="5"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="gurkha" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="2"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
      <option name="maxBuiltPerPlayer" value="10"/>
      <option name="isAAforCombatOnly" value="true"/>
      <option name="typeAA" value="Gurkha"/>
      <option name="maxAAattacks" value="1"/>
      <option name="mayOverStackAA" value="true"/>
      <option name="damageableAA" value="true"/>
      <option name="targetsAA" value="infantry:mech_infantry:artillery:armour:aaGun:gurkha"/>
      <option name="attackAA" value="0"/>
      <option name="offensiveAttackAA" value="2"/>
      <option name="offensiveAttackAAmaxDieSides" value="6"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_buyGurkha_on_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="productionRule" value="production:buyGurkha"/>
    </attachment>
    <attachment name="triggerAttachment_buyGurkha_off_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansPurchase"/>
      <option name="productionRule" value="production:-buyGurkha"/>
    </attachment>
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Never" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_coastal_fort__Russians_Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Karelia" count="1"/>
      <option name="unitPresence" value="coastal_fort" count="1"/>
    </attachment>
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Karelia: players=Russians:Americans; directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <attachment name="conditionAttachment_Has_units__Russians_Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Karelia" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:gurkha" count="1"/>
    </attachment>
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Karelia: players=Germans; directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <attachment name="conditionAttachment_All_Has_coastal_fort__Russians_Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_coastal_fort__Russians_Karelia:conditionAttachment_Has_units__Russians_Karelia"/>
    </attachment>
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_coastal_fort__Russians_Germany:conditionAttachment_Has_units__Russians_Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_coastal_fort__Russians_Norway:conditionAttachment_Has_units__Russians_Norway -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_coastal_fort__Germans_Karelia:conditionAttachment_Has_units__Germans_Karelia -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_coastal_fort__Germans_Germany:conditionAttachment_Has_units__Germans_Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_coastal_fort__Germans_Norway:conditionAttachment_Has_units__Germans_Norway -->
    <attachment name="triggerAttachment_House_rule_CF_3__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_Has_coastal_fort__Russians_Karelia:conditionAttachment_All_Has_coastal_fort__Russians_Germany:conditionAttachment_All_Has_coastal_fort__Russians_Norway"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_House_rule_CF_3"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Never:conditionAttachment_All_Has_coastal_fort__Germans_Karelia:conditionAttachment_All_Has_coastal_fort__Germans_Germany:conditionAttachment_All_Has_coastal_fort__Germans_Norway; players=Germans -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_House_rule_CF_3__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansBattle: when=before:germansBattle; playerProperty.count=-reset-triggerAttachment_House_rule_CF_3__Germans:1:false:false:true:false -->
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
