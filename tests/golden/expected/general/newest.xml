<!-- What differs from the base.
  stats: native, unit-options
  own-stats: triggers, self-support, movement-flip
  price: native, price
  own-price: triggers, price, purchase-triggers
  off-sale: native, off-sale
  own-off-sale: triggers, off-sale, purchase-triggers
  own-cap: triggers, cap-flip
  ship: native, new-unit
  plane: native, new-unit
  structure: native, new-unit
  capacity: native, capacity
  money: native, set-up
  fewer: native, set-up
  value: native, territory-value
  property: native, property
  option: native, option
  forage: triggers, action
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.6.1"> -->
  <unitList>
    <!-- unchanged up to <unit name="destroyer"> -->
    <unit name="ferry"/>
    <unit name="seaplane"/>
    <unit name="depot"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="bid"> -->
    <delegate name="houseRuleActions" javaClass="games.strategy.triplea.delegate.UserActionDelegate" display="Actions"/>
    <sequence>
      <!-- unchanged up to <step name="russianCombatMove"> -->
      <step name="russiansBeforeBattleUserActions" delegate="houseRuleActions" player="Russians" display="Actions before battle"/>
      <!-- unchanged up to <step name="germanCombatMove"> -->
      <step name="germansBeforeBattleUserActions" delegate="houseRuleActions" player="Germans" display="Actions before battle"/>
      <!-- unchanged up to <step name="britishCombatMove"> -->
      <step name="britishBeforeBattleUserActions" delegate="houseRuleActions" player="British" display="Actions before battle"/>
      <!-- unchanged up to <step name="japaneseCombatMove"> -->
      <step name="japaneseBeforeBattleUserActions" delegate="houseRuleActions" player="Japanese" display="Actions before battle"/>
      <!-- unchanged up to <step name="americanCombatMove"> -->
      <step name="americansBeforeBattleUserActions" delegate="houseRuleActions" player="Americans" display="Actions before battle"/>
    </sequence>
  </gamePlay>
  <production>
    <!-- unchanged up to <productionRule name="buyCarrier"> -->
    <productionRule name="buyBattleship">
      <!-- removed: <cost resource="PUs" quantity="24"> -->
      <cost resource="PUs" quantity="11"/>
    </productionRule>
    <!-- unchanged up to <productionRule name="buyCarrierIndustrialTechnology"> -->
    <productionRule name="buyBattleshipIndustrialTechnology">
      <!-- removed: <cost resource="PUs" quantity="23"> -->
      <cost resource="PUs" quantity="10"/>
    </productionRule>
    <!-- unchanged up to <productionRule name="buyAAGunIndustrialTechnology"> -->
    <productionRule name="buyFerry">
      <cost resource="PUs" quantity="9"/>
      <result resourceOrUnit="ferry" quantity="1"/>
    </productionRule>
    <productionRule name="buySeaplane">
      <cost resource="PUs" quantity="7"/>
      <result resourceOrUnit="seaplane" quantity="1"/>
    </productionRule>
    <productionRule name="buyDepot">
      <cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="depot" quantity="1"/>
    </productionRule>
    <productionRule name="buyArmour_Germans">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="armour" quantity="1"/>
    </productionRule>
    <productionRule name="buyArmourIndustrialTechnology_Germans">
      <cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="armour" quantity="1"/>
    </productionRule>
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buySubmarine"> -->
      <!-- removed: <frontierRules name="buyCarrier"> -->
      <!-- unchanged up to <frontierRules name="buyFactory"> -->
      <frontierRules name="buyFerry"/>
      <frontierRules name="buySeaplane"/>
      <frontierRules name="buyDepot"/>
    </productionFrontier>
    <productionFrontier name="productionIndustrialTechnology">
      <!-- unchanged up to <frontierRules name="buySubmarineIndustrialTechnology"> -->
      <!-- removed: <frontierRules name="buyCarrierIndustrialTechnology"> -->
      <!-- unchanged up to <frontierRules name="buyFactoryIndustrialTechnology"> -->
      <frontierRules name="buyFerry"/>
      <frontierRules name="buySeaplane"/>
      <frontierRules name="buyDepot"/>
    </productionFrontier>
  </production>
  <attachmentList>
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="artillerySupportable" value="true"> -->
      <option name="attackRolls" value="2"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="armour"> -->
    <attachment name="unitAttachment" attachTo="fighter" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isAir" value="true"> -->
      <!-- removed: <option name="attack" value="3"> -->
      <option name="attack" value="5"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="bomber"> -->
    <attachment name="unitAttachment" attachTo="transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isSea" value="true"> -->
      <!-- removed: <option name="transportCapacity" value="2"> -->
      <option name="transportCapacity" value="3"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="Kwangtung"> -->
    <attachment name="territoryAttachment" attachTo="Libya" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- removed: <option name="production" value="1"> -->
      <option name="production" value="15"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachmentRussians_Can_Move" attachTo="Russians"> -->
    <attachment name="unitAttachment" attachTo="ferry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="1"/>
      <option name="defense" value="1"/>
      <option name="isSea" value="true"/>
      <option name="transportCapacity" value="4"/>
      <option name="isCombatTransport" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="seaplane" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="4"/>
      <option name="attack" value="2"/>
      <option name="defense" value="2"/>
      <option name="isAir" value="true"/>
      <option name="carrierCost" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="depot" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isConstruction" value="true"/>
      <option name="constructionType" value="depot"/>
      <option name="constructionsPerTerrPerTypePerTurn" value="1"/>
      <option name="maxConstructionsPerTypePerTerr" value="1"/>
    </attachment>
    <attachment name="supportAttachment_own_stats_attack" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="armour"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="own_stats_attack"/>
      <option name="players" value="Germans"/>
    </attachment>
    <attachment name="supportAttachment_own_stats_defense" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="armour"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="-1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="own_stats_defense"/>
      <option name="players" value="Germans"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmour_Germans_on_sale" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="productionRule" value="production:buyArmour_Germans"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmour_Germans_off_sale" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="productionRule" value="production:-buyArmour_Germans"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmour_off_sale" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="productionRule" value="production:-buyArmour"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmour_on_sale" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="productionRule" value="production:buyArmour"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmourIndustrialTechnology_Germans_on_sale" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyArmourIndustrialTechnology_Germans"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmourIndustrialTechnology_Germans_off_sale" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyArmourIndustrialTechnology_Germans"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmourIndustrialTechnology_off_sale" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyArmourIndustrialTechnology"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmourIndustrialTechnology_on_sale" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyArmourIndustrialTechnology"/>
    </attachment>
    <attachment name="triggerAttachment_buySubmarine_off_sale" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="productionRule" value="production:-buySubmarine"/>
    </attachment>
    <attachment name="triggerAttachment_buySubmarine_on_sale" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="productionRule" value="production:buySubmarine"/>
    </attachment>
    <attachment name="triggerAttachment_buySubmarineIndustrialTechnology_off_sale" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buySubmarineIndustrialTechnology"/>
    </attachment>
    <attachment name="triggerAttachment_buySubmarineIndustrialTechnology_on_sale" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="productionRule" value="productionIndustrialTechnology:buySubmarineIndustrialTechnology"/>
    </attachment>
    <attachment name="triggerAttachment_Set_maxBuiltPerPlayer" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="maxBuiltPerPlayer" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Set_maxBuiltPerPlayer_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="maxBuiltPerPlayer" count="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="when" value="before:germanBattle"/>
      <option name="unitType" value="armour"/>
      <option name="unitProperty" value="movement" count="3"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germanCombatMove"/>
      <option name="when" value="after:germanPlace"/>
      <option name="unitType" value="armour"/>
      <option name="unitProperty" value="movement" count="2"/>
    </attachment>
    <attachment name="conditionAttachment_Forage_is_spent" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Forage_is_spent" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Forage_is_spent"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place$" name="conditionAttachment_Has_infantry__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place$" name="conditionAttachment_Holds__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="directOwnershipTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place$" name="conditionAttachment_Not_Has_units__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="armour:aaGun:artillery:fighter:bomber:seaplane" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Forage_is_spent_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Forage_is_spent"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Gain_1_IPCs__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="1"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place$" name="userActionAttachment_Forage__@hr_power@__@hr_place@" attachTo="@hr_power@" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Forage__@hr_place@"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__@hr_power@__@hr_place@:conditionAttachment_Holds__@hr_power@__@hr_place@:conditionAttachment_Not_Has_units__@hr_power@__@hr_place@"/>
      <option name="activateTrigger" value="triggerAttachment_Forage_is_spent_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Gain_1_IPCs__@hr_power@:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Forage_is_spent_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Forage_is_spent"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Forage_is_spent"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBeforeBattleUserActions"/>
      <option name="when" value="before:germansBeforeBattleUserActions"/>
      <option name="when" value="before:britishBeforeBattleUserActions"/>
      <option name="when" value="before:japaneseBeforeBattleUserActions"/>
      <option name="when" value="before:americansBeforeBattleUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Forage_is_spent_off:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <initialize>
    <unitInitialize>
      <!-- unchanged up to <unitPlacement unitType="armour" territory="Germany" quantity="2" owner="Germans"> -->
      <!-- removed: <unitPlacement unitType="infantry" territory="Germany" quantity="4" owner="Germans"> -->
      <unitPlacement unitType="infantry" territory="Germany" quantity="2" owner="Germans"/>
    </unitInitialize>
    <resourceInitialize>
      <!-- removed: <resourceGiven player="Russians" resource="PUs" quantity="24"> -->
      <!-- unchanged up to <resourceGiven player="Americans" resource="PUs" quantity="36"> -->
      <resourceGiven player="Russians" resource="PUs" quantity="31"/>
    </resourceInitialize>
  </initialize>
  <propertyList>
    <!-- unchanged up to <property name="Low Luck"> -->
    <!-- removed: <property name="Low Luck for AntiAircraft"> -->
    <!-- unchanged up to <property name="notes"> -->
    <property name="Low Luck for AntiAircraft" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
  <variableList>
    <variable name="hr_power">
      <element name="Americans"/>
      <element name="British"/>
      <element name="Germans"/>
      <element name="Japanese"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_place">
      <element name="Afghanistan"/>
      <element name="Alaska"/>
      <element name="Algeria"/>
      <element name="Anglo Sudan Egypt"/>
      <element name="Angola"/>
      <element name="Argentina-Chile"/>
      <element name="Australia"/>
      <element name="Borneo Celebes"/>
      <element name="Brazil"/>
      <element name="Caroline Islands"/>
      <element name="Caucasus"/>
      <element name="China"/>
      <element name="Columbia"/>
      <element name="Congo"/>
      <element name="Cuba"/>
      <element name="East Canada"/>
      <element name="East Europe"/>
      <element name="East Indies"/>
      <element name="East US"/>
      <element name="Eire"/>
      <element name="Evenki National Okrug"/>
      <element name="Finland Norway"/>
      <element name="French Equatorial Africa"/>
      <element name="French Indo China"/>
      <element name="French West Africa"/>
      <element name="Germany"/>
      <element name="Gibraltar"/>
      <element name="Hawaiian Islands"/>
      <element name="India"/>
      <element name="Italian East Africa"/>
      <element name="Japan"/>
      <element name="Karelia S.S.R."/>
      <element name="Kazakh S.S.R."/>
      <element name="Kenya-Rhodesia"/>
      <element name="Kwangtung"/>
      <element name="Libya"/>
      <element name="Madagascar"/>
      <element name="Manchuria"/>
      <element name="Mexico"/>
      <element name="Midway"/>
      <element name="Mongolia"/>
      <element name="Mozambique"/>
      <element name="New Guinea"/>
      <element name="New Zealand"/>
      <element name="Novosibirsk"/>
      <element name="Okinawa"/>
      <element name="Panama"/>
      <element name="Persia"/>
      <element name="Peru"/>
      <element name="Philippines"/>
      <element name="Rio del Oro"/>
      <element name="Russia"/>
      <element name="Saudi Arabia"/>
      <element name="Sinkiang"/>
      <element name="Solomon Islands"/>
      <element name="South Africa"/>
      <element name="South Europe"/>
      <element name="Soviet Far East"/>
      <element name="Spain"/>
      <element name="Sweden"/>
      <element name="Switzerland"/>
      <element name="Syria Jordan"/>
      <element name="Turkey"/>
      <element name="Ukraine S.S.R."/>
      <element name="United Kingdom"/>
      <element name="Wake Island"/>
      <element name="West Canada"/>
      <element name="West Europe"/>
      <element name="West US"/>
      <element name="Yakut S.S.R."/>
    </variable>
  </variableList>
</game>
