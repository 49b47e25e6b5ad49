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
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmour_Germans_on_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="productionRule" value="production:buyArmour_Germans"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmour_Germans_off_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="productionRule" value="production:-buyArmour_Germans"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmour_off_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="productionRule" value="production:-buyArmour"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmour_on_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="productionRule" value="production:buyArmour"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmourIndustrialTechnology_Germans_on_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyArmourIndustrialTechnology_Germans"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmourIndustrialTechnology_Germans_off_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyArmourIndustrialTechnology_Germans"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmourIndustrialTechnology_off_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyArmourIndustrialTechnology"/>
    </attachment>
    <attachment name="triggerAttachment_buyArmourIndustrialTechnology_on_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyArmourIndustrialTechnology"/>
    </attachment>
    <attachment name="triggerAttachment_buySubmarine_off_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="productionRule" value="production:-buySubmarine"/>
    </attachment>
    <attachment name="triggerAttachment_buySubmarine_on_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="productionRule" value="production:buySubmarine"/>
    </attachment>
    <attachment name="triggerAttachment_buySubmarineIndustrialTechnology_off_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buySubmarineIndustrialTechnology"/>
    </attachment>
    <attachment name="triggerAttachment_buySubmarineIndustrialTechnology_on_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="productionRule" value="productionIndustrialTechnology:buySubmarineIndustrialTechnology"/>
    </attachment>
    <attachment name="triggerAttachment_Set_maxBuiltPerPlayer" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="maxBuiltPerPlayer" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Set_maxBuiltPerPlayer_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="maxBuiltPerPlayer" count="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="when" value="before:germanBattle"/>
      <option name="unitType" value="armour"/>
      <option name="unitProperty" value="movement" count="3"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germanCombatMove"/>
      <option name="when" value="after:germanPlace"/>
      <option name="unitType" value="armour"/>
      <option name="unitProperty" value="movement" count="2"/>
    </attachment>
    <attachment name="conditionAttachment_Forage_is_spent" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Forage_is_spent" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Forage_is_spent"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_infantry__Russians_Afghanistan" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Afghanistan" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <!-- likewise Russians_Alaska: directPresenceTerritories=Alaska -->
    <!-- likewise Russians_Algeria: directPresenceTerritories=Algeria -->
    <!-- likewise Russians_AngloSudanEgypt: directPresenceTerritories=Anglo Sudan Egypt -->
    <!-- likewise Russians_Angola: directPresenceTerritories=Angola -->
    <!-- likewise Russians_ArgentinaChile: directPresenceTerritories=Argentina-Chile -->
    <!-- likewise Russians_Australia: directPresenceTerritories=Australia -->
    <!-- likewise Russians_BorneoCelebes: directPresenceTerritories=Borneo Celebes -->
    <!-- likewise Russians_Brazil: directPresenceTerritories=Brazil -->
    <!-- likewise Russians_CarolineIslands: directPresenceTerritories=Caroline Islands -->
    <!-- likewise Russians_Caucasus: directPresenceTerritories=Caucasus -->
    <!-- likewise Russians_China: directPresenceTerritories=China -->
    <!-- likewise Russians_Columbia: directPresenceTerritories=Columbia -->
    <!-- likewise Russians_Congo: directPresenceTerritories=Congo -->
    <!-- likewise Russians_Cuba: directPresenceTerritories=Cuba -->
    <!-- likewise Russians_EastIndies: directPresenceTerritories=East Indies -->
    <!-- likewise Russians_EastCanada: directPresenceTerritories=East Canada -->
    <!-- likewise Russians_EastEurope: directPresenceTerritories=East Europe -->
    <!-- likewise Russians_EastUS: directPresenceTerritories=East US -->
    <!-- likewise Russians_Eire: directPresenceTerritories=Eire -->
    <!-- likewise Russians_EvenkiNationalOkrug: directPresenceTerritories=Evenki National Okrug -->
    <!-- likewise Russians_FinlandNorway: directPresenceTerritories=Finland Norway -->
    <!-- likewise Russians_FrenchEquatorialAfrica: directPresenceTerritories=French Equatorial Africa -->
    <!-- likewise Russians_FrenchIndoChina: directPresenceTerritories=French Indo China -->
    <!-- likewise Russians_FrenchWestAfrica: directPresenceTerritories=French West Africa -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Gibraltar: directPresenceTerritories=Gibraltar -->
    <!-- likewise Russians_HawaiianIslands: directPresenceTerritories=Hawaiian Islands -->
    <!-- likewise Russians_India: directPresenceTerritories=India -->
    <!-- likewise Russians_ItalianEastAfrica: directPresenceTerritories=Italian East Africa -->
    <!-- likewise Russians_Japan: directPresenceTerritories=Japan -->
    <!-- likewise Russians_KareliaSSR: directPresenceTerritories=Karelia S.S.R. -->
    <!-- likewise Russians_KazakhSSR: directPresenceTerritories=Kazakh S.S.R. -->
    <!-- likewise Russians_KenyaRhodesia: directPresenceTerritories=Kenya-Rhodesia -->
    <!-- likewise Russians_Kwangtung: directPresenceTerritories=Kwangtung -->
    <!-- likewise Russians_Libya: directPresenceTerritories=Libya -->
    <!-- likewise Russians_Madagascar: directPresenceTerritories=Madagascar -->
    <!-- likewise Russians_Manchuria: directPresenceTerritories=Manchuria -->
    <!-- likewise Russians_Mexico: directPresenceTerritories=Mexico -->
    <!-- likewise Russians_Midway: directPresenceTerritories=Midway -->
    <!-- likewise Russians_Mongolia: directPresenceTerritories=Mongolia -->
    <!-- likewise Russians_Mozambique: directPresenceTerritories=Mozambique -->
    <!-- likewise Russians_NewGuinea: directPresenceTerritories=New Guinea -->
    <!-- likewise Russians_NewZealand: directPresenceTerritories=New Zealand -->
    <!-- likewise Russians_Novosibirsk: directPresenceTerritories=Novosibirsk -->
    <!-- likewise Russians_Okinawa: directPresenceTerritories=Okinawa -->
    <!-- likewise Russians_Panama: directPresenceTerritories=Panama -->
    <!-- likewise Russians_Persia: directPresenceTerritories=Persia -->
    <!-- likewise Russians_Peru: directPresenceTerritories=Peru -->
    <!-- likewise Russians_Philippines: directPresenceTerritories=Philippines -->
    <!-- likewise Russians_RioDelOro: directPresenceTerritories=Rio del Oro -->
    <!-- likewise Russians_Russia: directPresenceTerritories=Russia -->
    <!-- likewise Russians_SaudiArabia: directPresenceTerritories=Saudi Arabia -->
    <!-- likewise Russians_Sinkiang: directPresenceTerritories=Sinkiang -->
    <!-- likewise Russians_SolomonIslands: directPresenceTerritories=Solomon Islands -->
    <!-- likewise Russians_SouthAfrica: directPresenceTerritories=South Africa -->
    <!-- likewise Russians_SouthEurope: directPresenceTerritories=South Europe -->
    <!-- likewise Russians_SovietFarEast: directPresenceTerritories=Soviet Far East -->
    <!-- likewise Russians_Spain: directPresenceTerritories=Spain -->
    <!-- likewise Russians_Sweden: directPresenceTerritories=Sweden -->
    <!-- likewise Russians_Switzerland: directPresenceTerritories=Switzerland -->
    <!-- likewise Russians_SyriaJordan: directPresenceTerritories=Syria Jordan -->
    <!-- likewise Russians_Turkey: directPresenceTerritories=Turkey -->
    <!-- likewise Russians_UkraineSSR: directPresenceTerritories=Ukraine S.S.R. -->
    <!-- likewise Russians_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise Russians_WakeIsland: directPresenceTerritories=Wake Island -->
    <!-- likewise Russians_WestCanada: directPresenceTerritories=West Canada -->
    <!-- likewise Russians_WestEurope: directPresenceTerritories=West Europe -->
    <!-- likewise Russians_WestUS: directPresenceTerritories=West US -->
    <!-- likewise Russians_YakutSSR: directPresenceTerritories=Yakut S.S.R. -->
    <!-- likewise Germans_Afghanistan: players=Germans; directPresenceTerritories=Afghanistan -->
    <!-- likewise Germans_Alaska: directPresenceTerritories=Alaska -->
    <!-- likewise Germans_Algeria: directPresenceTerritories=Algeria -->
    <!-- likewise Germans_AngloSudanEgypt: directPresenceTerritories=Anglo Sudan Egypt -->
    <!-- likewise Germans_Angola: directPresenceTerritories=Angola -->
    <!-- likewise Germans_ArgentinaChile: directPresenceTerritories=Argentina-Chile -->
    <!-- likewise Germans_Australia: directPresenceTerritories=Australia -->
    <!-- likewise Germans_BorneoCelebes: directPresenceTerritories=Borneo Celebes -->
    <!-- likewise Germans_Brazil: directPresenceTerritories=Brazil -->
    <!-- likewise Germans_CarolineIslands: directPresenceTerritories=Caroline Islands -->
    <!-- likewise Germans_Caucasus: directPresenceTerritories=Caucasus -->
    <!-- likewise Germans_China: directPresenceTerritories=China -->
    <!-- likewise Germans_Columbia: directPresenceTerritories=Columbia -->
    <!-- likewise Germans_Congo: directPresenceTerritories=Congo -->
    <!-- likewise Germans_Cuba: directPresenceTerritories=Cuba -->
    <!-- likewise Germans_EastIndies: directPresenceTerritories=East Indies -->
    <!-- likewise Germans_EastCanada: directPresenceTerritories=East Canada -->
    <!-- likewise Germans_EastEurope: directPresenceTerritories=East Europe -->
    <!-- likewise Germans_EastUS: directPresenceTerritories=East US -->
    <!-- likewise Germans_Eire: directPresenceTerritories=Eire -->
    <!-- likewise Germans_EvenkiNationalOkrug: directPresenceTerritories=Evenki National Okrug -->
    <!-- likewise Germans_FinlandNorway: directPresenceTerritories=Finland Norway -->
    <!-- likewise Germans_FrenchEquatorialAfrica: directPresenceTerritories=French Equatorial Africa -->
    <!-- likewise Germans_FrenchIndoChina: directPresenceTerritories=French Indo China -->
    <!-- likewise Germans_FrenchWestAfrica: directPresenceTerritories=French West Africa -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Gibraltar: directPresenceTerritories=Gibraltar -->
    <!-- likewise Germans_HawaiianIslands: directPresenceTerritories=Hawaiian Islands -->
    <!-- likewise Germans_India: directPresenceTerritories=India -->
    <!-- likewise Germans_ItalianEastAfrica: directPresenceTerritories=Italian East Africa -->
    <!-- likewise Germans_Japan: directPresenceTerritories=Japan -->
    <!-- likewise Germans_KareliaSSR: directPresenceTerritories=Karelia S.S.R. -->
    <!-- likewise Germans_KazakhSSR: directPresenceTerritories=Kazakh S.S.R. -->
    <!-- likewise Germans_KenyaRhodesia: directPresenceTerritories=Kenya-Rhodesia -->
    <!-- likewise Germans_Kwangtung: directPresenceTerritories=Kwangtung -->
    <!-- likewise Germans_Libya: directPresenceTerritories=Libya -->
    <!-- likewise Germans_Madagascar: directPresenceTerritories=Madagascar -->
    <!-- likewise Germans_Manchuria: directPresenceTerritories=Manchuria -->
    <!-- likewise Germans_Mexico: directPresenceTerritories=Mexico -->
    <!-- likewise Germans_Midway: directPresenceTerritories=Midway -->
    <!-- likewise Germans_Mongolia: directPresenceTerritories=Mongolia -->
    <!-- likewise Germans_Mozambique: directPresenceTerritories=Mozambique -->
    <!-- likewise Germans_NewGuinea: directPresenceTerritories=New Guinea -->
    <!-- likewise Germans_NewZealand: directPresenceTerritories=New Zealand -->
    <!-- likewise Germans_Novosibirsk: directPresenceTerritories=Novosibirsk -->
    <!-- likewise Germans_Okinawa: directPresenceTerritories=Okinawa -->
    <!-- likewise Germans_Panama: directPresenceTerritories=Panama -->
    <!-- likewise Germans_Persia: directPresenceTerritories=Persia -->
    <!-- likewise Germans_Peru: directPresenceTerritories=Peru -->
    <!-- likewise Germans_Philippines: directPresenceTerritories=Philippines -->
    <!-- likewise Germans_RioDelOro: directPresenceTerritories=Rio del Oro -->
    <!-- likewise Germans_Russia: directPresenceTerritories=Russia -->
    <!-- likewise Germans_SaudiArabia: directPresenceTerritories=Saudi Arabia -->
    <!-- likewise Germans_Sinkiang: directPresenceTerritories=Sinkiang -->
    <!-- likewise Germans_SolomonIslands: directPresenceTerritories=Solomon Islands -->
    <!-- likewise Germans_SouthAfrica: directPresenceTerritories=South Africa -->
    <!-- likewise Germans_SouthEurope: directPresenceTerritories=South Europe -->
    <!-- likewise Germans_SovietFarEast: directPresenceTerritories=Soviet Far East -->
    <!-- likewise Germans_Spain: directPresenceTerritories=Spain -->
    <!-- likewise Germans_Sweden: directPresenceTerritories=Sweden -->
    <!-- likewise Germans_Switzerland: directPresenceTerritories=Switzerland -->
    <!-- likewise Germans_SyriaJordan: directPresenceTerritories=Syria Jordan -->
    <!-- likewise Germans_Turkey: directPresenceTerritories=Turkey -->
    <!-- likewise Germans_UkraineSSR: directPresenceTerritories=Ukraine S.S.R. -->
    <!-- likewise Germans_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise Germans_WakeIsland: directPresenceTerritories=Wake Island -->
    <!-- likewise Germans_WestCanada: directPresenceTerritories=West Canada -->
    <!-- likewise Germans_WestEurope: directPresenceTerritories=West Europe -->
    <!-- likewise Germans_WestUS: directPresenceTerritories=West US -->
    <!-- likewise Germans_YakutSSR: directPresenceTerritories=Yakut S.S.R. -->
    <!-- likewise British_Afghanistan: players=British; directPresenceTerritories=Afghanistan -->
    <!-- likewise British_Alaska: directPresenceTerritories=Alaska -->
    <!-- likewise British_Algeria: directPresenceTerritories=Algeria -->
    <!-- likewise British_AngloSudanEgypt: directPresenceTerritories=Anglo Sudan Egypt -->
    <!-- likewise British_Angola: directPresenceTerritories=Angola -->
    <!-- likewise British_ArgentinaChile: directPresenceTerritories=Argentina-Chile -->
    <!-- likewise British_Australia: directPresenceTerritories=Australia -->
    <!-- likewise British_BorneoCelebes: directPresenceTerritories=Borneo Celebes -->
    <!-- likewise British_Brazil: directPresenceTerritories=Brazil -->
    <!-- likewise British_CarolineIslands: directPresenceTerritories=Caroline Islands -->
    <!-- likewise British_Caucasus: directPresenceTerritories=Caucasus -->
    <!-- likewise British_China: directPresenceTerritories=China -->
    <!-- likewise British_Columbia: directPresenceTerritories=Columbia -->
    <!-- likewise British_Congo: directPresenceTerritories=Congo -->
    <!-- likewise British_Cuba: directPresenceTerritories=Cuba -->
    <!-- likewise British_EastIndies: directPresenceTerritories=East Indies -->
    <!-- likewise British_EastCanada: directPresenceTerritories=East Canada -->
    <!-- likewise British_EastEurope: directPresenceTerritories=East Europe -->
    <!-- likewise British_EastUS: directPresenceTerritories=East US -->
    <!-- likewise British_Eire: directPresenceTerritories=Eire -->
    <!-- likewise British_EvenkiNationalOkrug: directPresenceTerritories=Evenki National Okrug -->
    <!-- likewise British_FinlandNorway: directPresenceTerritories=Finland Norway -->
    <!-- likewise British_FrenchEquatorialAfrica: directPresenceTerritories=French Equatorial Africa -->
    <!-- likewise British_FrenchIndoChina: directPresenceTerritories=French Indo China -->
    <!-- likewise British_FrenchWestAfrica: directPresenceTerritories=French West Africa -->
    <!-- likewise British_Germany: directPresenceTerritories=Germany -->
    <!-- likewise British_Gibraltar: directPresenceTerritories=Gibraltar -->
    <!-- likewise British_HawaiianIslands: directPresenceTerritories=Hawaiian Islands -->
    <!-- likewise British_India: directPresenceTerritories=India -->
    <!-- likewise British_ItalianEastAfrica: directPresenceTerritories=Italian East Africa -->
    <!-- likewise British_Japan: directPresenceTerritories=Japan -->
    <!-- likewise British_KareliaSSR: directPresenceTerritories=Karelia S.S.R. -->
    <!-- likewise British_KazakhSSR: directPresenceTerritories=Kazakh S.S.R. -->
    <!-- likewise British_KenyaRhodesia: directPresenceTerritories=Kenya-Rhodesia -->
    <!-- likewise British_Kwangtung: directPresenceTerritories=Kwangtung -->
    <!-- likewise British_Libya: directPresenceTerritories=Libya -->
    <!-- likewise British_Madagascar: directPresenceTerritories=Madagascar -->
    <!-- likewise British_Manchuria: directPresenceTerritories=Manchuria -->
    <!-- likewise British_Mexico: directPresenceTerritories=Mexico -->
    <!-- likewise British_Midway: directPresenceTerritories=Midway -->
    <!-- likewise British_Mongolia: directPresenceTerritories=Mongolia -->
    <!-- likewise British_Mozambique: directPresenceTerritories=Mozambique -->
    <!-- likewise British_NewGuinea: directPresenceTerritories=New Guinea -->
    <!-- likewise British_NewZealand: directPresenceTerritories=New Zealand -->
    <!-- likewise British_Novosibirsk: directPresenceTerritories=Novosibirsk -->
    <!-- likewise British_Okinawa: directPresenceTerritories=Okinawa -->
    <!-- likewise British_Panama: directPresenceTerritories=Panama -->
    <!-- likewise British_Persia: directPresenceTerritories=Persia -->
    <!-- likewise British_Peru: directPresenceTerritories=Peru -->
    <!-- likewise British_Philippines: directPresenceTerritories=Philippines -->
    <!-- likewise British_RioDelOro: directPresenceTerritories=Rio del Oro -->
    <!-- likewise British_Russia: directPresenceTerritories=Russia -->
    <!-- likewise British_SaudiArabia: directPresenceTerritories=Saudi Arabia -->
    <!-- likewise British_Sinkiang: directPresenceTerritories=Sinkiang -->
    <!-- likewise British_SolomonIslands: directPresenceTerritories=Solomon Islands -->
    <!-- likewise British_SouthAfrica: directPresenceTerritories=South Africa -->
    <!-- likewise British_SouthEurope: directPresenceTerritories=South Europe -->
    <!-- likewise British_SovietFarEast: directPresenceTerritories=Soviet Far East -->
    <!-- likewise British_Spain: directPresenceTerritories=Spain -->
    <!-- likewise British_Sweden: directPresenceTerritories=Sweden -->
    <!-- likewise British_Switzerland: directPresenceTerritories=Switzerland -->
    <!-- likewise British_SyriaJordan: directPresenceTerritories=Syria Jordan -->
    <!-- likewise British_Turkey: directPresenceTerritories=Turkey -->
    <!-- likewise British_UkraineSSR: directPresenceTerritories=Ukraine S.S.R. -->
    <!-- likewise British_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise British_WakeIsland: directPresenceTerritories=Wake Island -->
    <!-- likewise British_WestCanada: directPresenceTerritories=West Canada -->
    <!-- likewise British_WestEurope: directPresenceTerritories=West Europe -->
    <!-- likewise British_WestUS: directPresenceTerritories=West US -->
    <!-- likewise British_YakutSSR: directPresenceTerritories=Yakut S.S.R. -->
    <!-- likewise Japanese_Afghanistan: players=Japanese; directPresenceTerritories=Afghanistan -->
    <!-- likewise Japanese_Alaska: directPresenceTerritories=Alaska -->
    <!-- likewise Japanese_Algeria: directPresenceTerritories=Algeria -->
    <!-- likewise Japanese_AngloSudanEgypt: directPresenceTerritories=Anglo Sudan Egypt -->
    <!-- likewise Japanese_Angola: directPresenceTerritories=Angola -->
    <!-- likewise Japanese_ArgentinaChile: directPresenceTerritories=Argentina-Chile -->
    <!-- likewise Japanese_Australia: directPresenceTerritories=Australia -->
    <!-- likewise Japanese_BorneoCelebes: directPresenceTerritories=Borneo Celebes -->
    <!-- likewise Japanese_Brazil: directPresenceTerritories=Brazil -->
    <!-- likewise Japanese_CarolineIslands: directPresenceTerritories=Caroline Islands -->
    <!-- likewise Japanese_Caucasus: directPresenceTerritories=Caucasus -->
    <!-- likewise Japanese_China: directPresenceTerritories=China -->
    <!-- likewise Japanese_Columbia: directPresenceTerritories=Columbia -->
    <!-- likewise Japanese_Congo: directPresenceTerritories=Congo -->
    <!-- likewise Japanese_Cuba: directPresenceTerritories=Cuba -->
    <!-- likewise Japanese_EastIndies: directPresenceTerritories=East Indies -->
    <!-- likewise Japanese_EastCanada: directPresenceTerritories=East Canada -->
    <!-- likewise Japanese_EastEurope: directPresenceTerritories=East Europe -->
    <!-- likewise Japanese_EastUS: directPresenceTerritories=East US -->
    <!-- likewise Japanese_Eire: directPresenceTerritories=Eire -->
    <!-- likewise Japanese_EvenkiNationalOkrug: directPresenceTerritories=Evenki National Okrug -->
    <!-- likewise Japanese_FinlandNorway: directPresenceTerritories=Finland Norway -->
    <!-- likewise Japanese_FrenchEquatorialAfrica: directPresenceTerritories=French Equatorial Africa -->
    <!-- likewise Japanese_FrenchIndoChina: directPresenceTerritories=French Indo China -->
    <!-- likewise Japanese_FrenchWestAfrica: directPresenceTerritories=French West Africa -->
    <!-- likewise Japanese_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Japanese_Gibraltar: directPresenceTerritories=Gibraltar -->
    <!-- likewise Japanese_HawaiianIslands: directPresenceTerritories=Hawaiian Islands -->
    <!-- likewise Japanese_India: directPresenceTerritories=India -->
    <!-- likewise Japanese_ItalianEastAfrica: directPresenceTerritories=Italian East Africa -->
    <!-- likewise Japanese_Japan: directPresenceTerritories=Japan -->
    <!-- likewise Japanese_KareliaSSR: directPresenceTerritories=Karelia S.S.R. -->
    <!-- likewise Japanese_KazakhSSR: directPresenceTerritories=Kazakh S.S.R. -->
    <!-- likewise Japanese_KenyaRhodesia: directPresenceTerritories=Kenya-Rhodesia -->
    <!-- likewise Japanese_Kwangtung: directPresenceTerritories=Kwangtung -->
    <!-- likewise Japanese_Libya: directPresenceTerritories=Libya -->
    <!-- likewise Japanese_Madagascar: directPresenceTerritories=Madagascar -->
    <!-- likewise Japanese_Manchuria: directPresenceTerritories=Manchuria -->
    <!-- likewise Japanese_Mexico: directPresenceTerritories=Mexico -->
    <!-- likewise Japanese_Midway: directPresenceTerritories=Midway -->
    <!-- likewise Japanese_Mongolia: directPresenceTerritories=Mongolia -->
    <!-- likewise Japanese_Mozambique: directPresenceTerritories=Mozambique -->
    <!-- likewise Japanese_NewGuinea: directPresenceTerritories=New Guinea -->
    <!-- likewise Japanese_NewZealand: directPresenceTerritories=New Zealand -->
    <!-- likewise Japanese_Novosibirsk: directPresenceTerritories=Novosibirsk -->
    <!-- likewise Japanese_Okinawa: directPresenceTerritories=Okinawa -->
    <!-- likewise Japanese_Panama: directPresenceTerritories=Panama -->
    <!-- likewise Japanese_Persia: directPresenceTerritories=Persia -->
    <!-- likewise Japanese_Peru: directPresenceTerritories=Peru -->
    <!-- likewise Japanese_Philippines: directPresenceTerritories=Philippines -->
    <!-- likewise Japanese_RioDelOro: directPresenceTerritories=Rio del Oro -->
    <!-- likewise Japanese_Russia: directPresenceTerritories=Russia -->
    <!-- likewise Japanese_SaudiArabia: directPresenceTerritories=Saudi Arabia -->
    <!-- likewise Japanese_Sinkiang: directPresenceTerritories=Sinkiang -->
    <!-- likewise Japanese_SolomonIslands: directPresenceTerritories=Solomon Islands -->
    <!-- likewise Japanese_SouthAfrica: directPresenceTerritories=South Africa -->
    <!-- likewise Japanese_SouthEurope: directPresenceTerritories=South Europe -->
    <!-- likewise Japanese_SovietFarEast: directPresenceTerritories=Soviet Far East -->
    <!-- likewise Japanese_Spain: directPresenceTerritories=Spain -->
    <!-- likewise Japanese_Sweden: directPresenceTerritories=Sweden -->
    <!-- likewise Japanese_Switzerland: directPresenceTerritories=Switzerland -->
    <!-- likewise Japanese_SyriaJordan: directPresenceTerritories=Syria Jordan -->
    <!-- likewise Japanese_Turkey: directPresenceTerritories=Turkey -->
    <!-- likewise Japanese_UkraineSSR: directPresenceTerritories=Ukraine S.S.R. -->
    <!-- likewise Japanese_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise Japanese_WakeIsland: directPresenceTerritories=Wake Island -->
    <!-- likewise Japanese_WestCanada: directPresenceTerritories=West Canada -->
    <!-- likewise Japanese_WestEurope: directPresenceTerritories=West Europe -->
    <!-- likewise Japanese_WestUS: directPresenceTerritories=West US -->
    <!-- likewise Japanese_YakutSSR: directPresenceTerritories=Yakut S.S.R. -->
    <!-- likewise Americans_Afghanistan: players=Americans; directPresenceTerritories=Afghanistan -->
    <!-- likewise Americans_Alaska: directPresenceTerritories=Alaska -->
    <!-- likewise Americans_Algeria: directPresenceTerritories=Algeria -->
    <!-- likewise Americans_AngloSudanEgypt: directPresenceTerritories=Anglo Sudan Egypt -->
    <!-- likewise Americans_Angola: directPresenceTerritories=Angola -->
    <!-- likewise Americans_ArgentinaChile: directPresenceTerritories=Argentina-Chile -->
    <!-- likewise Americans_Australia: directPresenceTerritories=Australia -->
    <!-- likewise Americans_BorneoCelebes: directPresenceTerritories=Borneo Celebes -->
    <!-- likewise Americans_Brazil: directPresenceTerritories=Brazil -->
    <!-- likewise Americans_CarolineIslands: directPresenceTerritories=Caroline Islands -->
    <!-- likewise Americans_Caucasus: directPresenceTerritories=Caucasus -->
    <!-- likewise Americans_China: directPresenceTerritories=China -->
    <!-- likewise Americans_Columbia: directPresenceTerritories=Columbia -->
    <!-- likewise Americans_Congo: directPresenceTerritories=Congo -->
    <!-- likewise Americans_Cuba: directPresenceTerritories=Cuba -->
    <!-- likewise Americans_EastIndies: directPresenceTerritories=East Indies -->
    <!-- likewise Americans_EastCanada: directPresenceTerritories=East Canada -->
    <!-- likewise Americans_EastEurope: directPresenceTerritories=East Europe -->
    <!-- likewise Americans_EastUS: directPresenceTerritories=East US -->
    <!-- likewise Americans_Eire: directPresenceTerritories=Eire -->
    <!-- likewise Americans_EvenkiNationalOkrug: directPresenceTerritories=Evenki National Okrug -->
    <!-- likewise Americans_FinlandNorway: directPresenceTerritories=Finland Norway -->
    <!-- likewise Americans_FrenchEquatorialAfrica: directPresenceTerritories=French Equatorial Africa -->
    <!-- likewise Americans_FrenchIndoChina: directPresenceTerritories=French Indo China -->
    <!-- likewise Americans_FrenchWestAfrica: directPresenceTerritories=French West Africa -->
    <!-- likewise Americans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Americans_Gibraltar: directPresenceTerritories=Gibraltar -->
    <!-- likewise Americans_HawaiianIslands: directPresenceTerritories=Hawaiian Islands -->
    <!-- likewise Americans_India: directPresenceTerritories=India -->
    <!-- likewise Americans_ItalianEastAfrica: directPresenceTerritories=Italian East Africa -->
    <!-- likewise Americans_Japan: directPresenceTerritories=Japan -->
    <!-- likewise Americans_KareliaSSR: directPresenceTerritories=Karelia S.S.R. -->
    <!-- likewise Americans_KazakhSSR: directPresenceTerritories=Kazakh S.S.R. -->
    <!-- likewise Americans_KenyaRhodesia: directPresenceTerritories=Kenya-Rhodesia -->
    <!-- likewise Americans_Kwangtung: directPresenceTerritories=Kwangtung -->
    <!-- likewise Americans_Libya: directPresenceTerritories=Libya -->
    <!-- likewise Americans_Madagascar: directPresenceTerritories=Madagascar -->
    <!-- likewise Americans_Manchuria: directPresenceTerritories=Manchuria -->
    <!-- likewise Americans_Mexico: directPresenceTerritories=Mexico -->
    <!-- likewise Americans_Midway: directPresenceTerritories=Midway -->
    <!-- likewise Americans_Mongolia: directPresenceTerritories=Mongolia -->
    <!-- likewise Americans_Mozambique: directPresenceTerritories=Mozambique -->
    <!-- likewise Americans_NewGuinea: directPresenceTerritories=New Guinea -->
    <!-- likewise Americans_NewZealand: directPresenceTerritories=New Zealand -->
    <!-- likewise Americans_Novosibirsk: directPresenceTerritories=Novosibirsk -->
    <!-- likewise Americans_Okinawa: directPresenceTerritories=Okinawa -->
    <!-- likewise Americans_Panama: directPresenceTerritories=Panama -->
    <!-- likewise Americans_Persia: directPresenceTerritories=Persia -->
    <!-- likewise Americans_Peru: directPresenceTerritories=Peru -->
    <!-- likewise Americans_Philippines: directPresenceTerritories=Philippines -->
    <!-- likewise Americans_RioDelOro: directPresenceTerritories=Rio del Oro -->
    <!-- likewise Americans_Russia: directPresenceTerritories=Russia -->
    <!-- likewise Americans_SaudiArabia: directPresenceTerritories=Saudi Arabia -->
    <!-- likewise Americans_Sinkiang: directPresenceTerritories=Sinkiang -->
    <!-- likewise Americans_SolomonIslands: directPresenceTerritories=Solomon Islands -->
    <!-- likewise Americans_SouthAfrica: directPresenceTerritories=South Africa -->
    <!-- likewise Americans_SouthEurope: directPresenceTerritories=South Europe -->
    <!-- likewise Americans_SovietFarEast: directPresenceTerritories=Soviet Far East -->
    <!-- likewise Americans_Spain: directPresenceTerritories=Spain -->
    <!-- likewise Americans_Sweden: directPresenceTerritories=Sweden -->
    <!-- likewise Americans_Switzerland: directPresenceTerritories=Switzerland -->
    <!-- likewise Americans_SyriaJordan: directPresenceTerritories=Syria Jordan -->
    <!-- likewise Americans_Turkey: directPresenceTerritories=Turkey -->
    <!-- likewise Americans_UkraineSSR: directPresenceTerritories=Ukraine S.S.R. -->
    <!-- likewise Americans_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise Americans_WakeIsland: directPresenceTerritories=Wake Island -->
    <!-- likewise Americans_WestCanada: directPresenceTerritories=West Canada -->
    <!-- likewise Americans_WestEurope: directPresenceTerritories=West Europe -->
    <!-- likewise Americans_WestUS: directPresenceTerritories=West US -->
    <!-- likewise Americans_YakutSSR: directPresenceTerritories=Yakut S.S.R. -->
    <attachment name="conditionAttachment_Holds__Russians_Afghanistan" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directOwnershipTerritories" value="Afghanistan" count="1"/>
    </attachment>
    <!-- likewise Russians_Alaska: directOwnershipTerritories=Alaska -->
    <!-- likewise Russians_Algeria: directOwnershipTerritories=Algeria -->
    <!-- likewise Russians_AngloSudanEgypt: directOwnershipTerritories=Anglo Sudan Egypt -->
    <!-- likewise Russians_Angola: directOwnershipTerritories=Angola -->
    <!-- likewise Russians_ArgentinaChile: directOwnershipTerritories=Argentina-Chile -->
    <!-- likewise Russians_Australia: directOwnershipTerritories=Australia -->
    <!-- likewise Russians_BorneoCelebes: directOwnershipTerritories=Borneo Celebes -->
    <!-- likewise Russians_Brazil: directOwnershipTerritories=Brazil -->
    <!-- likewise Russians_CarolineIslands: directOwnershipTerritories=Caroline Islands -->
    <!-- likewise Russians_Caucasus: directOwnershipTerritories=Caucasus -->
    <!-- likewise Russians_China: directOwnershipTerritories=China -->
    <!-- likewise Russians_Columbia: directOwnershipTerritories=Columbia -->
    <!-- likewise Russians_Congo: directOwnershipTerritories=Congo -->
    <!-- likewise Russians_Cuba: directOwnershipTerritories=Cuba -->
    <!-- likewise Russians_EastIndies: directOwnershipTerritories=East Indies -->
    <!-- likewise Russians_EastCanada: directOwnershipTerritories=East Canada -->
    <!-- likewise Russians_EastEurope: directOwnershipTerritories=East Europe -->
    <!-- likewise Russians_EastUS: directOwnershipTerritories=East US -->
    <!-- likewise Russians_Eire: directOwnershipTerritories=Eire -->
    <!-- likewise Russians_EvenkiNationalOkrug: directOwnershipTerritories=Evenki National Okrug -->
    <!-- likewise Russians_FinlandNorway: directOwnershipTerritories=Finland Norway -->
    <!-- likewise Russians_FrenchEquatorialAfrica: directOwnershipTerritories=French Equatorial Africa -->
    <!-- likewise Russians_FrenchIndoChina: directOwnershipTerritories=French Indo China -->
    <!-- likewise Russians_FrenchWestAfrica: directOwnershipTerritories=French West Africa -->
    <!-- likewise Russians_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Russians_Gibraltar: directOwnershipTerritories=Gibraltar -->
    <!-- likewise Russians_HawaiianIslands: directOwnershipTerritories=Hawaiian Islands -->
    <!-- likewise Russians_India: directOwnershipTerritories=India -->
    <!-- likewise Russians_ItalianEastAfrica: directOwnershipTerritories=Italian East Africa -->
    <!-- likewise Russians_Japan: directOwnershipTerritories=Japan -->
    <!-- likewise Russians_KareliaSSR: directOwnershipTerritories=Karelia S.S.R. -->
    <!-- likewise Russians_KazakhSSR: directOwnershipTerritories=Kazakh S.S.R. -->
    <!-- likewise Russians_KenyaRhodesia: directOwnershipTerritories=Kenya-Rhodesia -->
    <!-- likewise Russians_Kwangtung: directOwnershipTerritories=Kwangtung -->
    <!-- likewise Russians_Libya: directOwnershipTerritories=Libya -->
    <!-- likewise Russians_Madagascar: directOwnershipTerritories=Madagascar -->
    <!-- likewise Russians_Manchuria: directOwnershipTerritories=Manchuria -->
    <!-- likewise Russians_Mexico: directOwnershipTerritories=Mexico -->
    <!-- likewise Russians_Midway: directOwnershipTerritories=Midway -->
    <!-- likewise Russians_Mongolia: directOwnershipTerritories=Mongolia -->
    <!-- likewise Russians_Mozambique: directOwnershipTerritories=Mozambique -->
    <!-- likewise Russians_NewGuinea: directOwnershipTerritories=New Guinea -->
    <!-- likewise Russians_NewZealand: directOwnershipTerritories=New Zealand -->
    <!-- likewise Russians_Novosibirsk: directOwnershipTerritories=Novosibirsk -->
    <!-- likewise Russians_Okinawa: directOwnershipTerritories=Okinawa -->
    <!-- likewise Russians_Panama: directOwnershipTerritories=Panama -->
    <!-- likewise Russians_Persia: directOwnershipTerritories=Persia -->
    <!-- likewise Russians_Peru: directOwnershipTerritories=Peru -->
    <!-- likewise Russians_Philippines: directOwnershipTerritories=Philippines -->
    <!-- likewise Russians_RioDelOro: directOwnershipTerritories=Rio del Oro -->
    <!-- likewise Russians_Russia: directOwnershipTerritories=Russia -->
    <!-- likewise Russians_SaudiArabia: directOwnershipTerritories=Saudi Arabia -->
    <!-- likewise Russians_Sinkiang: directOwnershipTerritories=Sinkiang -->
    <!-- likewise Russians_SolomonIslands: directOwnershipTerritories=Solomon Islands -->
    <!-- likewise Russians_SouthAfrica: directOwnershipTerritories=South Africa -->
    <!-- likewise Russians_SouthEurope: directOwnershipTerritories=South Europe -->
    <!-- likewise Russians_SovietFarEast: directOwnershipTerritories=Soviet Far East -->
    <!-- likewise Russians_Spain: directOwnershipTerritories=Spain -->
    <!-- likewise Russians_Sweden: directOwnershipTerritories=Sweden -->
    <!-- likewise Russians_Switzerland: directOwnershipTerritories=Switzerland -->
    <!-- likewise Russians_SyriaJordan: directOwnershipTerritories=Syria Jordan -->
    <!-- likewise Russians_Turkey: directOwnershipTerritories=Turkey -->
    <!-- likewise Russians_UkraineSSR: directOwnershipTerritories=Ukraine S.S.R. -->
    <!-- likewise Russians_UnitedKingdom: directOwnershipTerritories=United Kingdom -->
    <!-- likewise Russians_WakeIsland: directOwnershipTerritories=Wake Island -->
    <!-- likewise Russians_WestCanada: directOwnershipTerritories=West Canada -->
    <!-- likewise Russians_WestEurope: directOwnershipTerritories=West Europe -->
    <!-- likewise Russians_WestUS: directOwnershipTerritories=West US -->
    <!-- likewise Russians_YakutSSR: directOwnershipTerritories=Yakut S.S.R. -->
    <!-- likewise Germans_Afghanistan: players=Germans; directOwnershipTerritories=Afghanistan -->
    <!-- likewise Germans_Alaska: directOwnershipTerritories=Alaska -->
    <!-- likewise Germans_Algeria: directOwnershipTerritories=Algeria -->
    <!-- likewise Germans_AngloSudanEgypt: directOwnershipTerritories=Anglo Sudan Egypt -->
    <!-- likewise Germans_Angola: directOwnershipTerritories=Angola -->
    <!-- likewise Germans_ArgentinaChile: directOwnershipTerritories=Argentina-Chile -->
    <!-- likewise Germans_Australia: directOwnershipTerritories=Australia -->
    <!-- likewise Germans_BorneoCelebes: directOwnershipTerritories=Borneo Celebes -->
    <!-- likewise Germans_Brazil: directOwnershipTerritories=Brazil -->
    <!-- likewise Germans_CarolineIslands: directOwnershipTerritories=Caroline Islands -->
    <!-- likewise Germans_Caucasus: directOwnershipTerritories=Caucasus -->
    <!-- likewise Germans_China: directOwnershipTerritories=China -->
    <!-- likewise Germans_Columbia: directOwnershipTerritories=Columbia -->
    <!-- likewise Germans_Congo: directOwnershipTerritories=Congo -->
    <!-- likewise Germans_Cuba: directOwnershipTerritories=Cuba -->
    <!-- likewise Germans_EastIndies: directOwnershipTerritories=East Indies -->
    <!-- likewise Germans_EastCanada: directOwnershipTerritories=East Canada -->
    <!-- likewise Germans_EastEurope: directOwnershipTerritories=East Europe -->
    <!-- likewise Germans_EastUS: directOwnershipTerritories=East US -->
    <!-- likewise Germans_Eire: directOwnershipTerritories=Eire -->
    <!-- likewise Germans_EvenkiNationalOkrug: directOwnershipTerritories=Evenki National Okrug -->
    <!-- likewise Germans_FinlandNorway: directOwnershipTerritories=Finland Norway -->
    <!-- likewise Germans_FrenchEquatorialAfrica: directOwnershipTerritories=French Equatorial Africa -->
    <!-- likewise Germans_FrenchIndoChina: directOwnershipTerritories=French Indo China -->
    <!-- likewise Germans_FrenchWestAfrica: directOwnershipTerritories=French West Africa -->
    <!-- likewise Germans_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Germans_Gibraltar: directOwnershipTerritories=Gibraltar -->
    <!-- likewise Germans_HawaiianIslands: directOwnershipTerritories=Hawaiian Islands -->
    <!-- likewise Germans_India: directOwnershipTerritories=India -->
    <!-- likewise Germans_ItalianEastAfrica: directOwnershipTerritories=Italian East Africa -->
    <!-- likewise Germans_Japan: directOwnershipTerritories=Japan -->
    <!-- likewise Germans_KareliaSSR: directOwnershipTerritories=Karelia S.S.R. -->
    <!-- likewise Germans_KazakhSSR: directOwnershipTerritories=Kazakh S.S.R. -->
    <!-- likewise Germans_KenyaRhodesia: directOwnershipTerritories=Kenya-Rhodesia -->
    <!-- likewise Germans_Kwangtung: directOwnershipTerritories=Kwangtung -->
    <!-- likewise Germans_Libya: directOwnershipTerritories=Libya -->
    <!-- likewise Germans_Madagascar: directOwnershipTerritories=Madagascar -->
    <!-- likewise Germans_Manchuria: directOwnershipTerritories=Manchuria -->
    <!-- likewise Germans_Mexico: directOwnershipTerritories=Mexico -->
    <!-- likewise Germans_Midway: directOwnershipTerritories=Midway -->
    <!-- likewise Germans_Mongolia: directOwnershipTerritories=Mongolia -->
    <!-- likewise Germans_Mozambique: directOwnershipTerritories=Mozambique -->
    <!-- likewise Germans_NewGuinea: directOwnershipTerritories=New Guinea -->
    <!-- likewise Germans_NewZealand: directOwnershipTerritories=New Zealand -->
    <!-- likewise Germans_Novosibirsk: directOwnershipTerritories=Novosibirsk -->
    <!-- likewise Germans_Okinawa: directOwnershipTerritories=Okinawa -->
    <!-- likewise Germans_Panama: directOwnershipTerritories=Panama -->
    <!-- likewise Germans_Persia: directOwnershipTerritories=Persia -->
    <!-- likewise Germans_Peru: directOwnershipTerritories=Peru -->
    <!-- likewise Germans_Philippines: directOwnershipTerritories=Philippines -->
    <!-- likewise Germans_RioDelOro: directOwnershipTerritories=Rio del Oro -->
    <!-- likewise Germans_Russia: directOwnershipTerritories=Russia -->
    <!-- likewise Germans_SaudiArabia: directOwnershipTerritories=Saudi Arabia -->
    <!-- likewise Germans_Sinkiang: directOwnershipTerritories=Sinkiang -->
    <!-- likewise Germans_SolomonIslands: directOwnershipTerritories=Solomon Islands -->
    <!-- likewise Germans_SouthAfrica: directOwnershipTerritories=South Africa -->
    <!-- likewise Germans_SouthEurope: directOwnershipTerritories=South Europe -->
    <!-- likewise Germans_SovietFarEast: directOwnershipTerritories=Soviet Far East -->
    <!-- likewise Germans_Spain: directOwnershipTerritories=Spain -->
    <!-- likewise Germans_Sweden: directOwnershipTerritories=Sweden -->
    <!-- likewise Germans_Switzerland: directOwnershipTerritories=Switzerland -->
    <!-- likewise Germans_SyriaJordan: directOwnershipTerritories=Syria Jordan -->
    <!-- likewise Germans_Turkey: directOwnershipTerritories=Turkey -->
    <!-- likewise Germans_UkraineSSR: directOwnershipTerritories=Ukraine S.S.R. -->
    <!-- likewise Germans_UnitedKingdom: directOwnershipTerritories=United Kingdom -->
    <!-- likewise Germans_WakeIsland: directOwnershipTerritories=Wake Island -->
    <!-- likewise Germans_WestCanada: directOwnershipTerritories=West Canada -->
    <!-- likewise Germans_WestEurope: directOwnershipTerritories=West Europe -->
    <!-- likewise Germans_WestUS: directOwnershipTerritories=West US -->
    <!-- likewise Germans_YakutSSR: directOwnershipTerritories=Yakut S.S.R. -->
    <!-- likewise British_Afghanistan: players=British; directOwnershipTerritories=Afghanistan -->
    <!-- likewise British_Alaska: directOwnershipTerritories=Alaska -->
    <!-- likewise British_Algeria: directOwnershipTerritories=Algeria -->
    <!-- likewise British_AngloSudanEgypt: directOwnershipTerritories=Anglo Sudan Egypt -->
    <!-- likewise British_Angola: directOwnershipTerritories=Angola -->
    <!-- likewise British_ArgentinaChile: directOwnershipTerritories=Argentina-Chile -->
    <!-- likewise British_Australia: directOwnershipTerritories=Australia -->
    <!-- likewise British_BorneoCelebes: directOwnershipTerritories=Borneo Celebes -->
    <!-- likewise British_Brazil: directOwnershipTerritories=Brazil -->
    <!-- likewise British_CarolineIslands: directOwnershipTerritories=Caroline Islands -->
    <!-- likewise British_Caucasus: directOwnershipTerritories=Caucasus -->
    <!-- likewise British_China: directOwnershipTerritories=China -->
    <!-- likewise British_Columbia: directOwnershipTerritories=Columbia -->
    <!-- likewise British_Congo: directOwnershipTerritories=Congo -->
    <!-- likewise British_Cuba: directOwnershipTerritories=Cuba -->
    <!-- likewise British_EastIndies: directOwnershipTerritories=East Indies -->
    <!-- likewise British_EastCanada: directOwnershipTerritories=East Canada -->
    <!-- likewise British_EastEurope: directOwnershipTerritories=East Europe -->
    <!-- likewise British_EastUS: directOwnershipTerritories=East US -->
    <!-- likewise British_Eire: directOwnershipTerritories=Eire -->
    <!-- likewise British_EvenkiNationalOkrug: directOwnershipTerritories=Evenki National Okrug -->
    <!-- likewise British_FinlandNorway: directOwnershipTerritories=Finland Norway -->
    <!-- likewise British_FrenchEquatorialAfrica: directOwnershipTerritories=French Equatorial Africa -->
    <!-- likewise British_FrenchIndoChina: directOwnershipTerritories=French Indo China -->
    <!-- likewise British_FrenchWestAfrica: directOwnershipTerritories=French West Africa -->
    <!-- likewise British_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise British_Gibraltar: directOwnershipTerritories=Gibraltar -->
    <!-- likewise British_HawaiianIslands: directOwnershipTerritories=Hawaiian Islands -->
    <!-- likewise British_India: directOwnershipTerritories=India -->
    <!-- likewise British_ItalianEastAfrica: directOwnershipTerritories=Italian East Africa -->
    <!-- likewise British_Japan: directOwnershipTerritories=Japan -->
    <!-- likewise British_KareliaSSR: directOwnershipTerritories=Karelia S.S.R. -->
    <!-- likewise British_KazakhSSR: directOwnershipTerritories=Kazakh S.S.R. -->
    <!-- likewise British_KenyaRhodesia: directOwnershipTerritories=Kenya-Rhodesia -->
    <!-- likewise British_Kwangtung: directOwnershipTerritories=Kwangtung -->
    <!-- likewise British_Libya: directOwnershipTerritories=Libya -->
    <!-- likewise British_Madagascar: directOwnershipTerritories=Madagascar -->
    <!-- likewise British_Manchuria: directOwnershipTerritories=Manchuria -->
    <!-- likewise British_Mexico: directOwnershipTerritories=Mexico -->
    <!-- likewise British_Midway: directOwnershipTerritories=Midway -->
    <!-- likewise British_Mongolia: directOwnershipTerritories=Mongolia -->
    <!-- likewise British_Mozambique: directOwnershipTerritories=Mozambique -->
    <!-- likewise British_NewGuinea: directOwnershipTerritories=New Guinea -->
    <!-- likewise British_NewZealand: directOwnershipTerritories=New Zealand -->
    <!-- likewise British_Novosibirsk: directOwnershipTerritories=Novosibirsk -->
    <!-- likewise British_Okinawa: directOwnershipTerritories=Okinawa -->
    <!-- likewise British_Panama: directOwnershipTerritories=Panama -->
    <!-- likewise British_Persia: directOwnershipTerritories=Persia -->
    <!-- likewise British_Peru: directOwnershipTerritories=Peru -->
    <!-- likewise British_Philippines: directOwnershipTerritories=Philippines -->
    <!-- likewise British_RioDelOro: directOwnershipTerritories=Rio del Oro -->
    <!-- likewise British_Russia: directOwnershipTerritories=Russia -->
    <!-- likewise British_SaudiArabia: directOwnershipTerritories=Saudi Arabia -->
    <!-- likewise British_Sinkiang: directOwnershipTerritories=Sinkiang -->
    <!-- likewise British_SolomonIslands: directOwnershipTerritories=Solomon Islands -->
    <!-- likewise British_SouthAfrica: directOwnershipTerritories=South Africa -->
    <!-- likewise British_SouthEurope: directOwnershipTerritories=South Europe -->
    <!-- likewise British_SovietFarEast: directOwnershipTerritories=Soviet Far East -->
    <!-- likewise British_Spain: directOwnershipTerritories=Spain -->
    <!-- likewise British_Sweden: directOwnershipTerritories=Sweden -->
    <!-- likewise British_Switzerland: directOwnershipTerritories=Switzerland -->
    <!-- likewise British_SyriaJordan: directOwnershipTerritories=Syria Jordan -->
    <!-- likewise British_Turkey: directOwnershipTerritories=Turkey -->
    <!-- likewise British_UkraineSSR: directOwnershipTerritories=Ukraine S.S.R. -->
    <!-- likewise British_UnitedKingdom: directOwnershipTerritories=United Kingdom -->
    <!-- likewise British_WakeIsland: directOwnershipTerritories=Wake Island -->
    <!-- likewise British_WestCanada: directOwnershipTerritories=West Canada -->
    <!-- likewise British_WestEurope: directOwnershipTerritories=West Europe -->
    <!-- likewise British_WestUS: directOwnershipTerritories=West US -->
    <!-- likewise British_YakutSSR: directOwnershipTerritories=Yakut S.S.R. -->
    <!-- likewise Japanese_Afghanistan: players=Japanese; directOwnershipTerritories=Afghanistan -->
    <!-- likewise Japanese_Alaska: directOwnershipTerritories=Alaska -->
    <!-- likewise Japanese_Algeria: directOwnershipTerritories=Algeria -->
    <!-- likewise Japanese_AngloSudanEgypt: directOwnershipTerritories=Anglo Sudan Egypt -->
    <!-- likewise Japanese_Angola: directOwnershipTerritories=Angola -->
    <!-- likewise Japanese_ArgentinaChile: directOwnershipTerritories=Argentina-Chile -->
    <!-- likewise Japanese_Australia: directOwnershipTerritories=Australia -->
    <!-- likewise Japanese_BorneoCelebes: directOwnershipTerritories=Borneo Celebes -->
    <!-- likewise Japanese_Brazil: directOwnershipTerritories=Brazil -->
    <!-- likewise Japanese_CarolineIslands: directOwnershipTerritories=Caroline Islands -->
    <!-- likewise Japanese_Caucasus: directOwnershipTerritories=Caucasus -->
    <!-- likewise Japanese_China: directOwnershipTerritories=China -->
    <!-- likewise Japanese_Columbia: directOwnershipTerritories=Columbia -->
    <!-- likewise Japanese_Congo: directOwnershipTerritories=Congo -->
    <!-- likewise Japanese_Cuba: directOwnershipTerritories=Cuba -->
    <!-- likewise Japanese_EastIndies: directOwnershipTerritories=East Indies -->
    <!-- likewise Japanese_EastCanada: directOwnershipTerritories=East Canada -->
    <!-- likewise Japanese_EastEurope: directOwnershipTerritories=East Europe -->
    <!-- likewise Japanese_EastUS: directOwnershipTerritories=East US -->
    <!-- likewise Japanese_Eire: directOwnershipTerritories=Eire -->
    <!-- likewise Japanese_EvenkiNationalOkrug: directOwnershipTerritories=Evenki National Okrug -->
    <!-- likewise Japanese_FinlandNorway: directOwnershipTerritories=Finland Norway -->
    <!-- likewise Japanese_FrenchEquatorialAfrica: directOwnershipTerritories=French Equatorial Africa -->
    <!-- likewise Japanese_FrenchIndoChina: directOwnershipTerritories=French Indo China -->
    <!-- likewise Japanese_FrenchWestAfrica: directOwnershipTerritories=French West Africa -->
    <!-- likewise Japanese_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Japanese_Gibraltar: directOwnershipTerritories=Gibraltar -->
    <!-- likewise Japanese_HawaiianIslands: directOwnershipTerritories=Hawaiian Islands -->
    <!-- likewise Japanese_India: directOwnershipTerritories=India -->
    <!-- likewise Japanese_ItalianEastAfrica: directOwnershipTerritories=Italian East Africa -->
    <!-- likewise Japanese_Japan: directOwnershipTerritories=Japan -->
    <!-- likewise Japanese_KareliaSSR: directOwnershipTerritories=Karelia S.S.R. -->
    <!-- likewise Japanese_KazakhSSR: directOwnershipTerritories=Kazakh S.S.R. -->
    <!-- likewise Japanese_KenyaRhodesia: directOwnershipTerritories=Kenya-Rhodesia -->
    <!-- likewise Japanese_Kwangtung: directOwnershipTerritories=Kwangtung -->
    <!-- likewise Japanese_Libya: directOwnershipTerritories=Libya -->
    <!-- likewise Japanese_Madagascar: directOwnershipTerritories=Madagascar -->
    <!-- likewise Japanese_Manchuria: directOwnershipTerritories=Manchuria -->
    <!-- likewise Japanese_Mexico: directOwnershipTerritories=Mexico -->
    <!-- likewise Japanese_Midway: directOwnershipTerritories=Midway -->
    <!-- likewise Japanese_Mongolia: directOwnershipTerritories=Mongolia -->
    <!-- likewise Japanese_Mozambique: directOwnershipTerritories=Mozambique -->
    <!-- likewise Japanese_NewGuinea: directOwnershipTerritories=New Guinea -->
    <!-- likewise Japanese_NewZealand: directOwnershipTerritories=New Zealand -->
    <!-- likewise Japanese_Novosibirsk: directOwnershipTerritories=Novosibirsk -->
    <!-- likewise Japanese_Okinawa: directOwnershipTerritories=Okinawa -->
    <!-- likewise Japanese_Panama: directOwnershipTerritories=Panama -->
    <!-- likewise Japanese_Persia: directOwnershipTerritories=Persia -->
    <!-- likewise Japanese_Peru: directOwnershipTerritories=Peru -->
    <!-- likewise Japanese_Philippines: directOwnershipTerritories=Philippines -->
    <!-- likewise Japanese_RioDelOro: directOwnershipTerritories=Rio del Oro -->
    <!-- likewise Japanese_Russia: directOwnershipTerritories=Russia -->
    <!-- likewise Japanese_SaudiArabia: directOwnershipTerritories=Saudi Arabia -->
    <!-- likewise Japanese_Sinkiang: directOwnershipTerritories=Sinkiang -->
    <!-- likewise Japanese_SolomonIslands: directOwnershipTerritories=Solomon Islands -->
    <!-- likewise Japanese_SouthAfrica: directOwnershipTerritories=South Africa -->
    <!-- likewise Japanese_SouthEurope: directOwnershipTerritories=South Europe -->
    <!-- likewise Japanese_SovietFarEast: directOwnershipTerritories=Soviet Far East -->
    <!-- likewise Japanese_Spain: directOwnershipTerritories=Spain -->
    <!-- likewise Japanese_Sweden: directOwnershipTerritories=Sweden -->
    <!-- likewise Japanese_Switzerland: directOwnershipTerritories=Switzerland -->
    <!-- likewise Japanese_SyriaJordan: directOwnershipTerritories=Syria Jordan -->
    <!-- likewise Japanese_Turkey: directOwnershipTerritories=Turkey -->
    <!-- likewise Japanese_UkraineSSR: directOwnershipTerritories=Ukraine S.S.R. -->
    <!-- likewise Japanese_UnitedKingdom: directOwnershipTerritories=United Kingdom -->
    <!-- likewise Japanese_WakeIsland: directOwnershipTerritories=Wake Island -->
    <!-- likewise Japanese_WestCanada: directOwnershipTerritories=West Canada -->
    <!-- likewise Japanese_WestEurope: directOwnershipTerritories=West Europe -->
    <!-- likewise Japanese_WestUS: directOwnershipTerritories=West US -->
    <!-- likewise Japanese_YakutSSR: directOwnershipTerritories=Yakut S.S.R. -->
    <!-- likewise Americans_Afghanistan: players=Americans; directOwnershipTerritories=Afghanistan -->
    <!-- likewise Americans_Alaska: directOwnershipTerritories=Alaska -->
    <!-- likewise Americans_Algeria: directOwnershipTerritories=Algeria -->
    <!-- likewise Americans_AngloSudanEgypt: directOwnershipTerritories=Anglo Sudan Egypt -->
    <!-- likewise Americans_Angola: directOwnershipTerritories=Angola -->
    <!-- likewise Americans_ArgentinaChile: directOwnershipTerritories=Argentina-Chile -->
    <!-- likewise Americans_Australia: directOwnershipTerritories=Australia -->
    <!-- likewise Americans_BorneoCelebes: directOwnershipTerritories=Borneo Celebes -->
    <!-- likewise Americans_Brazil: directOwnershipTerritories=Brazil -->
    <!-- likewise Americans_CarolineIslands: directOwnershipTerritories=Caroline Islands -->
    <!-- likewise Americans_Caucasus: directOwnershipTerritories=Caucasus -->
    <!-- likewise Americans_China: directOwnershipTerritories=China -->
    <!-- likewise Americans_Columbia: directOwnershipTerritories=Columbia -->
    <!-- likewise Americans_Congo: directOwnershipTerritories=Congo -->
    <!-- likewise Americans_Cuba: directOwnershipTerritories=Cuba -->
    <!-- likewise Americans_EastIndies: directOwnershipTerritories=East Indies -->
    <!-- likewise Americans_EastCanada: directOwnershipTerritories=East Canada -->
    <!-- likewise Americans_EastEurope: directOwnershipTerritories=East Europe -->
    <!-- likewise Americans_EastUS: directOwnershipTerritories=East US -->
    <!-- likewise Americans_Eire: directOwnershipTerritories=Eire -->
    <!-- likewise Americans_EvenkiNationalOkrug: directOwnershipTerritories=Evenki National Okrug -->
    <!-- likewise Americans_FinlandNorway: directOwnershipTerritories=Finland Norway -->
    <!-- likewise Americans_FrenchEquatorialAfrica: directOwnershipTerritories=French Equatorial Africa -->
    <!-- likewise Americans_FrenchIndoChina: directOwnershipTerritories=French Indo China -->
    <!-- likewise Americans_FrenchWestAfrica: directOwnershipTerritories=French West Africa -->
    <!-- likewise Americans_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Americans_Gibraltar: directOwnershipTerritories=Gibraltar -->
    <!-- likewise Americans_HawaiianIslands: directOwnershipTerritories=Hawaiian Islands -->
    <!-- likewise Americans_India: directOwnershipTerritories=India -->
    <!-- likewise Americans_ItalianEastAfrica: directOwnershipTerritories=Italian East Africa -->
    <!-- likewise Americans_Japan: directOwnershipTerritories=Japan -->
    <!-- likewise Americans_KareliaSSR: directOwnershipTerritories=Karelia S.S.R. -->
    <!-- likewise Americans_KazakhSSR: directOwnershipTerritories=Kazakh S.S.R. -->
    <!-- likewise Americans_KenyaRhodesia: directOwnershipTerritories=Kenya-Rhodesia -->
    <!-- likewise Americans_Kwangtung: directOwnershipTerritories=Kwangtung -->
    <!-- likewise Americans_Libya: directOwnershipTerritories=Libya -->
    <!-- likewise Americans_Madagascar: directOwnershipTerritories=Madagascar -->
    <!-- likewise Americans_Manchuria: directOwnershipTerritories=Manchuria -->
    <!-- likewise Americans_Mexico: directOwnershipTerritories=Mexico -->
    <!-- likewise Americans_Midway: directOwnershipTerritories=Midway -->
    <!-- likewise Americans_Mongolia: directOwnershipTerritories=Mongolia -->
    <!-- likewise Americans_Mozambique: directOwnershipTerritories=Mozambique -->
    <!-- likewise Americans_NewGuinea: directOwnershipTerritories=New Guinea -->
    <!-- likewise Americans_NewZealand: directOwnershipTerritories=New Zealand -->
    <!-- likewise Americans_Novosibirsk: directOwnershipTerritories=Novosibirsk -->
    <!-- likewise Americans_Okinawa: directOwnershipTerritories=Okinawa -->
    <!-- likewise Americans_Panama: directOwnershipTerritories=Panama -->
    <!-- likewise Americans_Persia: directOwnershipTerritories=Persia -->
    <!-- likewise Americans_Peru: directOwnershipTerritories=Peru -->
    <!-- likewise Americans_Philippines: directOwnershipTerritories=Philippines -->
    <!-- likewise Americans_RioDelOro: directOwnershipTerritories=Rio del Oro -->
    <!-- likewise Americans_Russia: directOwnershipTerritories=Russia -->
    <!-- likewise Americans_SaudiArabia: directOwnershipTerritories=Saudi Arabia -->
    <!-- likewise Americans_Sinkiang: directOwnershipTerritories=Sinkiang -->
    <!-- likewise Americans_SolomonIslands: directOwnershipTerritories=Solomon Islands -->
    <!-- likewise Americans_SouthAfrica: directOwnershipTerritories=South Africa -->
    <!-- likewise Americans_SouthEurope: directOwnershipTerritories=South Europe -->
    <!-- likewise Americans_SovietFarEast: directOwnershipTerritories=Soviet Far East -->
    <!-- likewise Americans_Spain: directOwnershipTerritories=Spain -->
    <!-- likewise Americans_Sweden: directOwnershipTerritories=Sweden -->
    <!-- likewise Americans_Switzerland: directOwnershipTerritories=Switzerland -->
    <!-- likewise Americans_SyriaJordan: directOwnershipTerritories=Syria Jordan -->
    <!-- likewise Americans_Turkey: directOwnershipTerritories=Turkey -->
    <!-- likewise Americans_UkraineSSR: directOwnershipTerritories=Ukraine S.S.R. -->
    <!-- likewise Americans_UnitedKingdom: directOwnershipTerritories=United Kingdom -->
    <!-- likewise Americans_WakeIsland: directOwnershipTerritories=Wake Island -->
    <!-- likewise Americans_WestCanada: directOwnershipTerritories=West Canada -->
    <!-- likewise Americans_WestEurope: directOwnershipTerritories=West Europe -->
    <!-- likewise Americans_WestUS: directOwnershipTerritories=West US -->
    <!-- likewise Americans_YakutSSR: directOwnershipTerritories=Yakut S.S.R. -->
    <attachment name="conditionAttachment_Not_Has_units__Russians_Afghanistan" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Afghanistan" count="1"/>
      <option name="unitPresence" value="armour:aaGun:artillery:fighter:bomber:seaplane" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Russians_Alaska: directPresenceTerritories=Alaska -->
    <!-- likewise Russians_Algeria: directPresenceTerritories=Algeria -->
    <!-- likewise Russians_AngloSudanEgypt: directPresenceTerritories=Anglo Sudan Egypt -->
    <!-- likewise Russians_Angola: directPresenceTerritories=Angola -->
    <!-- likewise Russians_ArgentinaChile: directPresenceTerritories=Argentina-Chile -->
    <!-- likewise Russians_Australia: directPresenceTerritories=Australia -->
    <!-- likewise Russians_BorneoCelebes: directPresenceTerritories=Borneo Celebes -->
    <!-- likewise Russians_Brazil: directPresenceTerritories=Brazil -->
    <!-- likewise Russians_CarolineIslands: directPresenceTerritories=Caroline Islands -->
    <!-- likewise Russians_Caucasus: directPresenceTerritories=Caucasus -->
    <!-- likewise Russians_China: directPresenceTerritories=China -->
    <!-- likewise Russians_Columbia: directPresenceTerritories=Columbia -->
    <!-- likewise Russians_Congo: directPresenceTerritories=Congo -->
    <!-- likewise Russians_Cuba: directPresenceTerritories=Cuba -->
    <!-- likewise Russians_EastIndies: directPresenceTerritories=East Indies -->
    <!-- likewise Russians_EastCanada: directPresenceTerritories=East Canada -->
    <!-- likewise Russians_EastEurope: directPresenceTerritories=East Europe -->
    <!-- likewise Russians_EastUS: directPresenceTerritories=East US -->
    <!-- likewise Russians_Eire: directPresenceTerritories=Eire -->
    <!-- likewise Russians_EvenkiNationalOkrug: directPresenceTerritories=Evenki National Okrug -->
    <!-- likewise Russians_FinlandNorway: directPresenceTerritories=Finland Norway -->
    <!-- likewise Russians_FrenchEquatorialAfrica: directPresenceTerritories=French Equatorial Africa -->
    <!-- likewise Russians_FrenchIndoChina: directPresenceTerritories=French Indo China -->
    <!-- likewise Russians_FrenchWestAfrica: directPresenceTerritories=French West Africa -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Gibraltar: directPresenceTerritories=Gibraltar -->
    <!-- likewise Russians_HawaiianIslands: directPresenceTerritories=Hawaiian Islands -->
    <!-- likewise Russians_India: directPresenceTerritories=India -->
    <!-- likewise Russians_ItalianEastAfrica: directPresenceTerritories=Italian East Africa -->
    <!-- likewise Russians_Japan: directPresenceTerritories=Japan -->
    <!-- likewise Russians_KareliaSSR: directPresenceTerritories=Karelia S.S.R. -->
    <!-- likewise Russians_KazakhSSR: directPresenceTerritories=Kazakh S.S.R. -->
    <!-- likewise Russians_KenyaRhodesia: directPresenceTerritories=Kenya-Rhodesia -->
    <!-- likewise Russians_Kwangtung: directPresenceTerritories=Kwangtung -->
    <!-- likewise Russians_Libya: directPresenceTerritories=Libya -->
    <!-- likewise Russians_Madagascar: directPresenceTerritories=Madagascar -->
    <!-- likewise Russians_Manchuria: directPresenceTerritories=Manchuria -->
    <!-- likewise Russians_Mexico: directPresenceTerritories=Mexico -->
    <!-- likewise Russians_Midway: directPresenceTerritories=Midway -->
    <!-- likewise Russians_Mongolia: directPresenceTerritories=Mongolia -->
    <!-- likewise Russians_Mozambique: directPresenceTerritories=Mozambique -->
    <!-- likewise Russians_NewGuinea: directPresenceTerritories=New Guinea -->
    <!-- likewise Russians_NewZealand: directPresenceTerritories=New Zealand -->
    <!-- likewise Russians_Novosibirsk: directPresenceTerritories=Novosibirsk -->
    <!-- likewise Russians_Okinawa: directPresenceTerritories=Okinawa -->
    <!-- likewise Russians_Panama: directPresenceTerritories=Panama -->
    <!-- likewise Russians_Persia: directPresenceTerritories=Persia -->
    <!-- likewise Russians_Peru: directPresenceTerritories=Peru -->
    <!-- likewise Russians_Philippines: directPresenceTerritories=Philippines -->
    <!-- likewise Russians_RioDelOro: directPresenceTerritories=Rio del Oro -->
    <!-- likewise Russians_Russia: directPresenceTerritories=Russia -->
    <!-- likewise Russians_SaudiArabia: directPresenceTerritories=Saudi Arabia -->
    <!-- likewise Russians_Sinkiang: directPresenceTerritories=Sinkiang -->
    <!-- likewise Russians_SolomonIslands: directPresenceTerritories=Solomon Islands -->
    <!-- likewise Russians_SouthAfrica: directPresenceTerritories=South Africa -->
    <!-- likewise Russians_SouthEurope: directPresenceTerritories=South Europe -->
    <!-- likewise Russians_SovietFarEast: directPresenceTerritories=Soviet Far East -->
    <!-- likewise Russians_Spain: directPresenceTerritories=Spain -->
    <!-- likewise Russians_Sweden: directPresenceTerritories=Sweden -->
    <!-- likewise Russians_Switzerland: directPresenceTerritories=Switzerland -->
    <!-- likewise Russians_SyriaJordan: directPresenceTerritories=Syria Jordan -->
    <!-- likewise Russians_Turkey: directPresenceTerritories=Turkey -->
    <!-- likewise Russians_UkraineSSR: directPresenceTerritories=Ukraine S.S.R. -->
    <!-- likewise Russians_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise Russians_WakeIsland: directPresenceTerritories=Wake Island -->
    <!-- likewise Russians_WestCanada: directPresenceTerritories=West Canada -->
    <!-- likewise Russians_WestEurope: directPresenceTerritories=West Europe -->
    <!-- likewise Russians_WestUS: directPresenceTerritories=West US -->
    <!-- likewise Russians_YakutSSR: directPresenceTerritories=Yakut S.S.R. -->
    <!-- likewise Germans_Afghanistan: players=Germans; directPresenceTerritories=Afghanistan -->
    <!-- likewise Germans_Alaska: directPresenceTerritories=Alaska -->
    <!-- likewise Germans_Algeria: directPresenceTerritories=Algeria -->
    <!-- likewise Germans_AngloSudanEgypt: directPresenceTerritories=Anglo Sudan Egypt -->
    <!-- likewise Germans_Angola: directPresenceTerritories=Angola -->
    <!-- likewise Germans_ArgentinaChile: directPresenceTerritories=Argentina-Chile -->
    <!-- likewise Germans_Australia: directPresenceTerritories=Australia -->
    <!-- likewise Germans_BorneoCelebes: directPresenceTerritories=Borneo Celebes -->
    <!-- likewise Germans_Brazil: directPresenceTerritories=Brazil -->
    <!-- likewise Germans_CarolineIslands: directPresenceTerritories=Caroline Islands -->
    <!-- likewise Germans_Caucasus: directPresenceTerritories=Caucasus -->
    <!-- likewise Germans_China: directPresenceTerritories=China -->
    <!-- likewise Germans_Columbia: directPresenceTerritories=Columbia -->
    <!-- likewise Germans_Congo: directPresenceTerritories=Congo -->
    <!-- likewise Germans_Cuba: directPresenceTerritories=Cuba -->
    <!-- likewise Germans_EastIndies: directPresenceTerritories=East Indies -->
    <!-- likewise Germans_EastCanada: directPresenceTerritories=East Canada -->
    <!-- likewise Germans_EastEurope: directPresenceTerritories=East Europe -->
    <!-- likewise Germans_EastUS: directPresenceTerritories=East US -->
    <!-- likewise Germans_Eire: directPresenceTerritories=Eire -->
    <!-- likewise Germans_EvenkiNationalOkrug: directPresenceTerritories=Evenki National Okrug -->
    <!-- likewise Germans_FinlandNorway: directPresenceTerritories=Finland Norway -->
    <!-- likewise Germans_FrenchEquatorialAfrica: directPresenceTerritories=French Equatorial Africa -->
    <!-- likewise Germans_FrenchIndoChina: directPresenceTerritories=French Indo China -->
    <!-- likewise Germans_FrenchWestAfrica: directPresenceTerritories=French West Africa -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Gibraltar: directPresenceTerritories=Gibraltar -->
    <!-- likewise Germans_HawaiianIslands: directPresenceTerritories=Hawaiian Islands -->
    <!-- likewise Germans_India: directPresenceTerritories=India -->
    <!-- likewise Germans_ItalianEastAfrica: directPresenceTerritories=Italian East Africa -->
    <!-- likewise Germans_Japan: directPresenceTerritories=Japan -->
    <!-- likewise Germans_KareliaSSR: directPresenceTerritories=Karelia S.S.R. -->
    <!-- likewise Germans_KazakhSSR: directPresenceTerritories=Kazakh S.S.R. -->
    <!-- likewise Germans_KenyaRhodesia: directPresenceTerritories=Kenya-Rhodesia -->
    <!-- likewise Germans_Kwangtung: directPresenceTerritories=Kwangtung -->
    <!-- likewise Germans_Libya: directPresenceTerritories=Libya -->
    <!-- likewise Germans_Madagascar: directPresenceTerritories=Madagascar -->
    <!-- likewise Germans_Manchuria: directPresenceTerritories=Manchuria -->
    <!-- likewise Germans_Mexico: directPresenceTerritories=Mexico -->
    <!-- likewise Germans_Midway: directPresenceTerritories=Midway -->
    <!-- likewise Germans_Mongolia: directPresenceTerritories=Mongolia -->
    <!-- likewise Germans_Mozambique: directPresenceTerritories=Mozambique -->
    <!-- likewise Germans_NewGuinea: directPresenceTerritories=New Guinea -->
    <!-- likewise Germans_NewZealand: directPresenceTerritories=New Zealand -->
    <!-- likewise Germans_Novosibirsk: directPresenceTerritories=Novosibirsk -->
    <!-- likewise Germans_Okinawa: directPresenceTerritories=Okinawa -->
    <!-- likewise Germans_Panama: directPresenceTerritories=Panama -->
    <!-- likewise Germans_Persia: directPresenceTerritories=Persia -->
    <!-- likewise Germans_Peru: directPresenceTerritories=Peru -->
    <!-- likewise Germans_Philippines: directPresenceTerritories=Philippines -->
    <!-- likewise Germans_RioDelOro: directPresenceTerritories=Rio del Oro -->
    <!-- likewise Germans_Russia: directPresenceTerritories=Russia -->
    <!-- likewise Germans_SaudiArabia: directPresenceTerritories=Saudi Arabia -->
    <!-- likewise Germans_Sinkiang: directPresenceTerritories=Sinkiang -->
    <!-- likewise Germans_SolomonIslands: directPresenceTerritories=Solomon Islands -->
    <!-- likewise Germans_SouthAfrica: directPresenceTerritories=South Africa -->
    <!-- likewise Germans_SouthEurope: directPresenceTerritories=South Europe -->
    <!-- likewise Germans_SovietFarEast: directPresenceTerritories=Soviet Far East -->
    <!-- likewise Germans_Spain: directPresenceTerritories=Spain -->
    <!-- likewise Germans_Sweden: directPresenceTerritories=Sweden -->
    <!-- likewise Germans_Switzerland: directPresenceTerritories=Switzerland -->
    <!-- likewise Germans_SyriaJordan: directPresenceTerritories=Syria Jordan -->
    <!-- likewise Germans_Turkey: directPresenceTerritories=Turkey -->
    <!-- likewise Germans_UkraineSSR: directPresenceTerritories=Ukraine S.S.R. -->
    <!-- likewise Germans_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise Germans_WakeIsland: directPresenceTerritories=Wake Island -->
    <!-- likewise Germans_WestCanada: directPresenceTerritories=West Canada -->
    <!-- likewise Germans_WestEurope: directPresenceTerritories=West Europe -->
    <!-- likewise Germans_WestUS: directPresenceTerritories=West US -->
    <!-- likewise Germans_YakutSSR: directPresenceTerritories=Yakut S.S.R. -->
    <!-- likewise British_Afghanistan: players=British; directPresenceTerritories=Afghanistan -->
    <!-- likewise British_Alaska: directPresenceTerritories=Alaska -->
    <!-- likewise British_Algeria: directPresenceTerritories=Algeria -->
    <!-- likewise British_AngloSudanEgypt: directPresenceTerritories=Anglo Sudan Egypt -->
    <!-- likewise British_Angola: directPresenceTerritories=Angola -->
    <!-- likewise British_ArgentinaChile: directPresenceTerritories=Argentina-Chile -->
    <!-- likewise British_Australia: directPresenceTerritories=Australia -->
    <!-- likewise British_BorneoCelebes: directPresenceTerritories=Borneo Celebes -->
    <!-- likewise British_Brazil: directPresenceTerritories=Brazil -->
    <!-- likewise British_CarolineIslands: directPresenceTerritories=Caroline Islands -->
    <!-- likewise British_Caucasus: directPresenceTerritories=Caucasus -->
    <!-- likewise British_China: directPresenceTerritories=China -->
    <!-- likewise British_Columbia: directPresenceTerritories=Columbia -->
    <!-- likewise British_Congo: directPresenceTerritories=Congo -->
    <!-- likewise British_Cuba: directPresenceTerritories=Cuba -->
    <!-- likewise British_EastIndies: directPresenceTerritories=East Indies -->
    <!-- likewise British_EastCanada: directPresenceTerritories=East Canada -->
    <!-- likewise British_EastEurope: directPresenceTerritories=East Europe -->
    <!-- likewise British_EastUS: directPresenceTerritories=East US -->
    <!-- likewise British_Eire: directPresenceTerritories=Eire -->
    <!-- likewise British_EvenkiNationalOkrug: directPresenceTerritories=Evenki National Okrug -->
    <!-- likewise British_FinlandNorway: directPresenceTerritories=Finland Norway -->
    <!-- likewise British_FrenchEquatorialAfrica: directPresenceTerritories=French Equatorial Africa -->
    <!-- likewise British_FrenchIndoChina: directPresenceTerritories=French Indo China -->
    <!-- likewise British_FrenchWestAfrica: directPresenceTerritories=French West Africa -->
    <!-- likewise British_Germany: directPresenceTerritories=Germany -->
    <!-- likewise British_Gibraltar: directPresenceTerritories=Gibraltar -->
    <!-- likewise British_HawaiianIslands: directPresenceTerritories=Hawaiian Islands -->
    <!-- likewise British_India: directPresenceTerritories=India -->
    <!-- likewise British_ItalianEastAfrica: directPresenceTerritories=Italian East Africa -->
    <!-- likewise British_Japan: directPresenceTerritories=Japan -->
    <!-- likewise British_KareliaSSR: directPresenceTerritories=Karelia S.S.R. -->
    <!-- likewise British_KazakhSSR: directPresenceTerritories=Kazakh S.S.R. -->
    <!-- likewise British_KenyaRhodesia: directPresenceTerritories=Kenya-Rhodesia -->
    <!-- likewise British_Kwangtung: directPresenceTerritories=Kwangtung -->
    <!-- likewise British_Libya: directPresenceTerritories=Libya -->
    <!-- likewise British_Madagascar: directPresenceTerritories=Madagascar -->
    <!-- likewise British_Manchuria: directPresenceTerritories=Manchuria -->
    <!-- likewise British_Mexico: directPresenceTerritories=Mexico -->
    <!-- likewise British_Midway: directPresenceTerritories=Midway -->
    <!-- likewise British_Mongolia: directPresenceTerritories=Mongolia -->
    <!-- likewise British_Mozambique: directPresenceTerritories=Mozambique -->
    <!-- likewise British_NewGuinea: directPresenceTerritories=New Guinea -->
    <!-- likewise British_NewZealand: directPresenceTerritories=New Zealand -->
    <!-- likewise British_Novosibirsk: directPresenceTerritories=Novosibirsk -->
    <!-- likewise British_Okinawa: directPresenceTerritories=Okinawa -->
    <!-- likewise British_Panama: directPresenceTerritories=Panama -->
    <!-- likewise British_Persia: directPresenceTerritories=Persia -->
    <!-- likewise British_Peru: directPresenceTerritories=Peru -->
    <!-- likewise British_Philippines: directPresenceTerritories=Philippines -->
    <!-- likewise British_RioDelOro: directPresenceTerritories=Rio del Oro -->
    <!-- likewise British_Russia: directPresenceTerritories=Russia -->
    <!-- likewise British_SaudiArabia: directPresenceTerritories=Saudi Arabia -->
    <!-- likewise British_Sinkiang: directPresenceTerritories=Sinkiang -->
    <!-- likewise British_SolomonIslands: directPresenceTerritories=Solomon Islands -->
    <!-- likewise British_SouthAfrica: directPresenceTerritories=South Africa -->
    <!-- likewise British_SouthEurope: directPresenceTerritories=South Europe -->
    <!-- likewise British_SovietFarEast: directPresenceTerritories=Soviet Far East -->
    <!-- likewise British_Spain: directPresenceTerritories=Spain -->
    <!-- likewise British_Sweden: directPresenceTerritories=Sweden -->
    <!-- likewise British_Switzerland: directPresenceTerritories=Switzerland -->
    <!-- likewise British_SyriaJordan: directPresenceTerritories=Syria Jordan -->
    <!-- likewise British_Turkey: directPresenceTerritories=Turkey -->
    <!-- likewise British_UkraineSSR: directPresenceTerritories=Ukraine S.S.R. -->
    <!-- likewise British_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise British_WakeIsland: directPresenceTerritories=Wake Island -->
    <!-- likewise British_WestCanada: directPresenceTerritories=West Canada -->
    <!-- likewise British_WestEurope: directPresenceTerritories=West Europe -->
    <!-- likewise British_WestUS: directPresenceTerritories=West US -->
    <!-- likewise British_YakutSSR: directPresenceTerritories=Yakut S.S.R. -->
    <!-- likewise Japanese_Afghanistan: players=Japanese; directPresenceTerritories=Afghanistan -->
    <!-- likewise Japanese_Alaska: directPresenceTerritories=Alaska -->
    <!-- likewise Japanese_Algeria: directPresenceTerritories=Algeria -->
    <!-- likewise Japanese_AngloSudanEgypt: directPresenceTerritories=Anglo Sudan Egypt -->
    <!-- likewise Japanese_Angola: directPresenceTerritories=Angola -->
    <!-- likewise Japanese_ArgentinaChile: directPresenceTerritories=Argentina-Chile -->
    <!-- likewise Japanese_Australia: directPresenceTerritories=Australia -->
    <!-- likewise Japanese_BorneoCelebes: directPresenceTerritories=Borneo Celebes -->
    <!-- likewise Japanese_Brazil: directPresenceTerritories=Brazil -->
    <!-- likewise Japanese_CarolineIslands: directPresenceTerritories=Caroline Islands -->
    <!-- likewise Japanese_Caucasus: directPresenceTerritories=Caucasus -->
    <!-- likewise Japanese_China: directPresenceTerritories=China -->
    <!-- likewise Japanese_Columbia: directPresenceTerritories=Columbia -->
    <!-- likewise Japanese_Congo: directPresenceTerritories=Congo -->
    <!-- likewise Japanese_Cuba: directPresenceTerritories=Cuba -->
    <!-- likewise Japanese_EastIndies: directPresenceTerritories=East Indies -->
    <!-- likewise Japanese_EastCanada: directPresenceTerritories=East Canada -->
    <!-- likewise Japanese_EastEurope: directPresenceTerritories=East Europe -->
    <!-- likewise Japanese_EastUS: directPresenceTerritories=East US -->
    <!-- likewise Japanese_Eire: directPresenceTerritories=Eire -->
    <!-- likewise Japanese_EvenkiNationalOkrug: directPresenceTerritories=Evenki National Okrug -->
    <!-- likewise Japanese_FinlandNorway: directPresenceTerritories=Finland Norway -->
    <!-- likewise Japanese_FrenchEquatorialAfrica: directPresenceTerritories=French Equatorial Africa -->
    <!-- likewise Japanese_FrenchIndoChina: directPresenceTerritories=French Indo China -->
    <!-- likewise Japanese_FrenchWestAfrica: directPresenceTerritories=French West Africa -->
    <!-- likewise Japanese_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Japanese_Gibraltar: directPresenceTerritories=Gibraltar -->
    <!-- likewise Japanese_HawaiianIslands: directPresenceTerritories=Hawaiian Islands -->
    <!-- likewise Japanese_India: directPresenceTerritories=India -->
    <!-- likewise Japanese_ItalianEastAfrica: directPresenceTerritories=Italian East Africa -->
    <!-- likewise Japanese_Japan: directPresenceTerritories=Japan -->
    <!-- likewise Japanese_KareliaSSR: directPresenceTerritories=Karelia S.S.R. -->
    <!-- likewise Japanese_KazakhSSR: directPresenceTerritories=Kazakh S.S.R. -->
    <!-- likewise Japanese_KenyaRhodesia: directPresenceTerritories=Kenya-Rhodesia -->
    <!-- likewise Japanese_Kwangtung: directPresenceTerritories=Kwangtung -->
    <!-- likewise Japanese_Libya: directPresenceTerritories=Libya -->
    <!-- likewise Japanese_Madagascar: directPresenceTerritories=Madagascar -->
    <!-- likewise Japanese_Manchuria: directPresenceTerritories=Manchuria -->
    <!-- likewise Japanese_Mexico: directPresenceTerritories=Mexico -->
    <!-- likewise Japanese_Midway: directPresenceTerritories=Midway -->
    <!-- likewise Japanese_Mongolia: directPresenceTerritories=Mongolia -->
    <!-- likewise Japanese_Mozambique: directPresenceTerritories=Mozambique -->
    <!-- likewise Japanese_NewGuinea: directPresenceTerritories=New Guinea -->
    <!-- likewise Japanese_NewZealand: directPresenceTerritories=New Zealand -->
    <!-- likewise Japanese_Novosibirsk: directPresenceTerritories=Novosibirsk -->
    <!-- likewise Japanese_Okinawa: directPresenceTerritories=Okinawa -->
    <!-- likewise Japanese_Panama: directPresenceTerritories=Panama -->
    <!-- likewise Japanese_Persia: directPresenceTerritories=Persia -->
    <!-- likewise Japanese_Peru: directPresenceTerritories=Peru -->
    <!-- likewise Japanese_Philippines: directPresenceTerritories=Philippines -->
    <!-- likewise Japanese_RioDelOro: directPresenceTerritories=Rio del Oro -->
    <!-- likewise Japanese_Russia: directPresenceTerritories=Russia -->
    <!-- likewise Japanese_SaudiArabia: directPresenceTerritories=Saudi Arabia -->
    <!-- likewise Japanese_Sinkiang: directPresenceTerritories=Sinkiang -->
    <!-- likewise Japanese_SolomonIslands: directPresenceTerritories=Solomon Islands -->
    <!-- likewise Japanese_SouthAfrica: directPresenceTerritories=South Africa -->
    <!-- likewise Japanese_SouthEurope: directPresenceTerritories=South Europe -->
    <!-- likewise Japanese_SovietFarEast: directPresenceTerritories=Soviet Far East -->
    <!-- likewise Japanese_Spain: directPresenceTerritories=Spain -->
    <!-- likewise Japanese_Sweden: directPresenceTerritories=Sweden -->
    <!-- likewise Japanese_Switzerland: directPresenceTerritories=Switzerland -->
    <!-- likewise Japanese_SyriaJordan: directPresenceTerritories=Syria Jordan -->
    <!-- likewise Japanese_Turkey: directPresenceTerritories=Turkey -->
    <!-- likewise Japanese_UkraineSSR: directPresenceTerritories=Ukraine S.S.R. -->
    <!-- likewise Japanese_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise Japanese_WakeIsland: directPresenceTerritories=Wake Island -->
    <!-- likewise Japanese_WestCanada: directPresenceTerritories=West Canada -->
    <!-- likewise Japanese_WestEurope: directPresenceTerritories=West Europe -->
    <!-- likewise Japanese_WestUS: directPresenceTerritories=West US -->
    <!-- likewise Japanese_YakutSSR: directPresenceTerritories=Yakut S.S.R. -->
    <!-- likewise Americans_Afghanistan: players=Americans; directPresenceTerritories=Afghanistan -->
    <!-- likewise Americans_Alaska: directPresenceTerritories=Alaska -->
    <!-- likewise Americans_Algeria: directPresenceTerritories=Algeria -->
    <!-- likewise Americans_AngloSudanEgypt: directPresenceTerritories=Anglo Sudan Egypt -->
    <!-- likewise Americans_Angola: directPresenceTerritories=Angola -->
    <!-- likewise Americans_ArgentinaChile: directPresenceTerritories=Argentina-Chile -->
    <!-- likewise Americans_Australia: directPresenceTerritories=Australia -->
    <!-- likewise Americans_BorneoCelebes: directPresenceTerritories=Borneo Celebes -->
    <!-- likewise Americans_Brazil: directPresenceTerritories=Brazil -->
    <!-- likewise Americans_CarolineIslands: directPresenceTerritories=Caroline Islands -->
    <!-- likewise Americans_Caucasus: directPresenceTerritories=Caucasus -->
    <!-- likewise Americans_China: directPresenceTerritories=China -->
    <!-- likewise Americans_Columbia: directPresenceTerritories=Columbia -->
    <!-- likewise Americans_Congo: directPresenceTerritories=Congo -->
    <!-- likewise Americans_Cuba: directPresenceTerritories=Cuba -->
    <!-- likewise Americans_EastIndies: directPresenceTerritories=East Indies -->
    <!-- likewise Americans_EastCanada: directPresenceTerritories=East Canada -->
    <!-- likewise Americans_EastEurope: directPresenceTerritories=East Europe -->
    <!-- likewise Americans_EastUS: directPresenceTerritories=East US -->
    <!-- likewise Americans_Eire: directPresenceTerritories=Eire -->
    <!-- likewise Americans_EvenkiNationalOkrug: directPresenceTerritories=Evenki National Okrug -->
    <!-- likewise Americans_FinlandNorway: directPresenceTerritories=Finland Norway -->
    <!-- likewise Americans_FrenchEquatorialAfrica: directPresenceTerritories=French Equatorial Africa -->
    <!-- likewise Americans_FrenchIndoChina: directPresenceTerritories=French Indo China -->
    <!-- likewise Americans_FrenchWestAfrica: directPresenceTerritories=French West Africa -->
    <!-- likewise Americans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Americans_Gibraltar: directPresenceTerritories=Gibraltar -->
    <!-- likewise Americans_HawaiianIslands: directPresenceTerritories=Hawaiian Islands -->
    <!-- likewise Americans_India: directPresenceTerritories=India -->
    <!-- likewise Americans_ItalianEastAfrica: directPresenceTerritories=Italian East Africa -->
    <!-- likewise Americans_Japan: directPresenceTerritories=Japan -->
    <!-- likewise Americans_KareliaSSR: directPresenceTerritories=Karelia S.S.R. -->
    <!-- likewise Americans_KazakhSSR: directPresenceTerritories=Kazakh S.S.R. -->
    <!-- likewise Americans_KenyaRhodesia: directPresenceTerritories=Kenya-Rhodesia -->
    <!-- likewise Americans_Kwangtung: directPresenceTerritories=Kwangtung -->
    <!-- likewise Americans_Libya: directPresenceTerritories=Libya -->
    <!-- likewise Americans_Madagascar: directPresenceTerritories=Madagascar -->
    <!-- likewise Americans_Manchuria: directPresenceTerritories=Manchuria -->
    <!-- likewise Americans_Mexico: directPresenceTerritories=Mexico -->
    <!-- likewise Americans_Midway: directPresenceTerritories=Midway -->
    <!-- likewise Americans_Mongolia: directPresenceTerritories=Mongolia -->
    <!-- likewise Americans_Mozambique: directPresenceTerritories=Mozambique -->
    <!-- likewise Americans_NewGuinea: directPresenceTerritories=New Guinea -->
    <!-- likewise Americans_NewZealand: directPresenceTerritories=New Zealand -->
    <!-- likewise Americans_Novosibirsk: directPresenceTerritories=Novosibirsk -->
    <!-- likewise Americans_Okinawa: directPresenceTerritories=Okinawa -->
    <!-- likewise Americans_Panama: directPresenceTerritories=Panama -->
    <!-- likewise Americans_Persia: directPresenceTerritories=Persia -->
    <!-- likewise Americans_Peru: directPresenceTerritories=Peru -->
    <!-- likewise Americans_Philippines: directPresenceTerritories=Philippines -->
    <!-- likewise Americans_RioDelOro: directPresenceTerritories=Rio del Oro -->
    <!-- likewise Americans_Russia: directPresenceTerritories=Russia -->
    <!-- likewise Americans_SaudiArabia: directPresenceTerritories=Saudi Arabia -->
    <!-- likewise Americans_Sinkiang: directPresenceTerritories=Sinkiang -->
    <!-- likewise Americans_SolomonIslands: directPresenceTerritories=Solomon Islands -->
    <!-- likewise Americans_SouthAfrica: directPresenceTerritories=South Africa -->
    <!-- likewise Americans_SouthEurope: directPresenceTerritories=South Europe -->
    <!-- likewise Americans_SovietFarEast: directPresenceTerritories=Soviet Far East -->
    <!-- likewise Americans_Spain: directPresenceTerritories=Spain -->
    <!-- likewise Americans_Sweden: directPresenceTerritories=Sweden -->
    <!-- likewise Americans_Switzerland: directPresenceTerritories=Switzerland -->
    <!-- likewise Americans_SyriaJordan: directPresenceTerritories=Syria Jordan -->
    <!-- likewise Americans_Turkey: directPresenceTerritories=Turkey -->
    <!-- likewise Americans_UkraineSSR: directPresenceTerritories=Ukraine S.S.R. -->
    <!-- likewise Americans_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise Americans_WakeIsland: directPresenceTerritories=Wake Island -->
    <!-- likewise Americans_WestCanada: directPresenceTerritories=West Canada -->
    <!-- likewise Americans_WestEurope: directPresenceTerritories=West Europe -->
    <!-- likewise Americans_WestUS: directPresenceTerritories=West US -->
    <!-- likewise Americans_YakutSSR: directPresenceTerritories=Yakut S.S.R. -->
    <attachment name="triggerAttachment_Forage_is_spent_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Forage_is_spent"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Gain_1_IPCs__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <!-- likewise British: players=British -->
    <!-- likewise Japanese: players=Japanese -->
    <!-- likewise Americans: players=Americans -->
    <attachment name="userActionAttachment_Forage__Russians_Afghanistan" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Forage__Afghanistan"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Afghanistan:conditionAttachment_Holds__Russians_Afghanistan:conditionAttachment_Not_Has_units__Russians_Afghanistan"/>
      <option name="activateTrigger" value="triggerAttachment_Forage_is_spent_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Gain_1_IPCs__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Alaska: text=HR_Forage__Alaska; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Alaska:conditionAttachment_Holds__Russians_Alaska:conditionAttachment_Not_Has_units__Russians_Alaska -->
    <!-- likewise Russians_Algeria: text=HR_Forage__Algeria; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Algeria:conditionAttachment_Holds__Russians_Algeria:conditionAttachment_Not_Has_units__Russians_Algeria -->
    <!-- likewise Russians_AngloSudanEgypt: text=HR_Forage__AngloSudanEgypt; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_AngloSudanEgypt:conditionAttachment_Holds__Russians_AngloSudanEgypt:conditionAttachment_Not_Has_units__Russians_AngloSudanEgypt -->
    <!-- likewise Russians_Angola: text=HR_Forage__Angola; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Angola:conditionAttachment_Holds__Russians_Angola:conditionAttachment_Not_Has_units__Russians_Angola -->
    <!-- likewise Russians_ArgentinaChile: text=HR_Forage__ArgentinaChile; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_ArgentinaChile:conditionAttachment_Holds__Russians_ArgentinaChile:conditionAttachment_Not_Has_units__Russians_ArgentinaChile -->
    <!-- likewise Russians_Australia: text=HR_Forage__Australia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Australia:conditionAttachment_Holds__Russians_Australia:conditionAttachment_Not_Has_units__Russians_Australia -->
    <!-- likewise Russians_BorneoCelebes: text=HR_Forage__BorneoCelebes; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_BorneoCelebes:conditionAttachment_Holds__Russians_BorneoCelebes:conditionAttachment_Not_Has_units__Russians_BorneoCelebes -->
    <!-- likewise Russians_Brazil: text=HR_Forage__Brazil; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Brazil:conditionAttachment_Holds__Russians_Brazil:conditionAttachment_Not_Has_units__Russians_Brazil -->
    <!-- likewise Russians_CarolineIslands: text=HR_Forage__CarolineIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_CarolineIslands:conditionAttachment_Holds__Russians_CarolineIslands:conditionAttachment_Not_Has_units__Russians_CarolineIslands -->
    <!-- likewise Russians_Caucasus: text=HR_Forage__Caucasus; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Caucasus:conditionAttachment_Holds__Russians_Caucasus:conditionAttachment_Not_Has_units__Russians_Caucasus -->
    <!-- likewise Russians_China: text=HR_Forage__China; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_China:conditionAttachment_Holds__Russians_China:conditionAttachment_Not_Has_units__Russians_China -->
    <!-- likewise Russians_Columbia: text=HR_Forage__Columbia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Columbia:conditionAttachment_Holds__Russians_Columbia:conditionAttachment_Not_Has_units__Russians_Columbia -->
    <!-- likewise Russians_Congo: text=HR_Forage__Congo; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Congo:conditionAttachment_Holds__Russians_Congo:conditionAttachment_Not_Has_units__Russians_Congo -->
    <!-- likewise Russians_Cuba: text=HR_Forage__Cuba; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Cuba:conditionAttachment_Holds__Russians_Cuba:conditionAttachment_Not_Has_units__Russians_Cuba -->
    <!-- likewise Russians_EastIndies: text=HR_Forage__EastIndies; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_EastIndies:conditionAttachment_Holds__Russians_EastIndies:conditionAttachment_Not_Has_units__Russians_EastIndies -->
    <!-- likewise Russians_EastCanada: text=HR_Forage__EastCanada; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_EastCanada:conditionAttachment_Holds__Russians_EastCanada:conditionAttachment_Not_Has_units__Russians_EastCanada -->
    <!-- likewise Russians_EastEurope: text=HR_Forage__EastEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_EastEurope:conditionAttachment_Holds__Russians_EastEurope:conditionAttachment_Not_Has_units__Russians_EastEurope -->
    <!-- likewise Russians_EastUS: text=HR_Forage__EastUS; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_EastUS:conditionAttachment_Holds__Russians_EastUS:conditionAttachment_Not_Has_units__Russians_EastUS -->
    <!-- likewise Russians_Eire: text=HR_Forage__Eire; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Eire:conditionAttachment_Holds__Russians_Eire:conditionAttachment_Not_Has_units__Russians_Eire -->
    <!-- likewise Russians_EvenkiNationalOkrug: text=HR_Forage__EvenkiNationalOkrug; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_EvenkiNationalOkrug:conditionAttachment_Holds__Russians_EvenkiNationalOkrug:conditionAttachment_Not_Has_units__Russians_EvenkiNationalOkrug -->
    <!-- likewise Russians_FinlandNorway: text=HR_Forage__FinlandNorway; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_FinlandNorway:conditionAttachment_Holds__Russians_FinlandNorway:conditionAttachment_Not_Has_units__Russians_FinlandNorway -->
    <!-- likewise Russians_FrenchEquatorialAfrica: text=HR_Forage__FrenchEquatorialAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_FrenchEquatorialAfrica:conditionAttachment_Holds__Russians_FrenchEquatorialAfrica:conditionAttachment_Not_Has_units__Russians_FrenchEquatorialAfrica -->
    <!-- likewise Russians_FrenchIndoChina: text=HR_Forage__FrenchIndoChina; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_FrenchIndoChina:conditionAttachment_Holds__Russians_FrenchIndoChina:conditionAttachment_Not_Has_units__Russians_FrenchIndoChina -->
    <!-- likewise Russians_FrenchWestAfrica: text=HR_Forage__FrenchWestAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_FrenchWestAfrica:conditionAttachment_Holds__Russians_FrenchWestAfrica:conditionAttachment_Not_Has_units__Russians_FrenchWestAfrica -->
    <!-- likewise Russians_Germany: text=HR_Forage__Germany; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Germany:conditionAttachment_Holds__Russians_Germany:conditionAttachment_Not_Has_units__Russians_Germany -->
    <!-- likewise Russians_Gibraltar: text=HR_Forage__Gibraltar; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Gibraltar:conditionAttachment_Holds__Russians_Gibraltar:conditionAttachment_Not_Has_units__Russians_Gibraltar -->
    <!-- likewise Russians_HawaiianIslands: text=HR_Forage__HawaiianIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_HawaiianIslands:conditionAttachment_Holds__Russians_HawaiianIslands:conditionAttachment_Not_Has_units__Russians_HawaiianIslands -->
    <!-- likewise Russians_India: text=HR_Forage__India; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_India:conditionAttachment_Holds__Russians_India:conditionAttachment_Not_Has_units__Russians_India -->
    <!-- likewise Russians_ItalianEastAfrica: text=HR_Forage__ItalianEastAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_ItalianEastAfrica:conditionAttachment_Holds__Russians_ItalianEastAfrica:conditionAttachment_Not_Has_units__Russians_ItalianEastAfrica -->
    <!-- likewise Russians_Japan: text=HR_Forage__Japan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Japan:conditionAttachment_Holds__Russians_Japan:conditionAttachment_Not_Has_units__Russians_Japan -->
    <!-- likewise Russians_KareliaSSR: text=HR_Forage__KareliaSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_KareliaSSR:conditionAttachment_Holds__Russians_KareliaSSR:conditionAttachment_Not_Has_units__Russians_KareliaSSR -->
    <!-- likewise Russians_KazakhSSR: text=HR_Forage__KazakhSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_KazakhSSR:conditionAttachment_Holds__Russians_KazakhSSR:conditionAttachment_Not_Has_units__Russians_KazakhSSR -->
    <!-- likewise Russians_KenyaRhodesia: text=HR_Forage__KenyaRhodesia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_KenyaRhodesia:conditionAttachment_Holds__Russians_KenyaRhodesia:conditionAttachment_Not_Has_units__Russians_KenyaRhodesia -->
    <!-- likewise Russians_Kwangtung: text=HR_Forage__Kwangtung; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Kwangtung:conditionAttachment_Holds__Russians_Kwangtung:conditionAttachment_Not_Has_units__Russians_Kwangtung -->
    <!-- likewise Russians_Libya: text=HR_Forage__Libya; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Libya:conditionAttachment_Holds__Russians_Libya:conditionAttachment_Not_Has_units__Russians_Libya -->
    <!-- likewise Russians_Madagascar: text=HR_Forage__Madagascar; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Madagascar:conditionAttachment_Holds__Russians_Madagascar:conditionAttachment_Not_Has_units__Russians_Madagascar -->
    <!-- likewise Russians_Manchuria: text=HR_Forage__Manchuria; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Manchuria:conditionAttachment_Holds__Russians_Manchuria:conditionAttachment_Not_Has_units__Russians_Manchuria -->
    <!-- likewise Russians_Mexico: text=HR_Forage__Mexico; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Mexico:conditionAttachment_Holds__Russians_Mexico:conditionAttachment_Not_Has_units__Russians_Mexico -->
    <!-- likewise Russians_Midway: text=HR_Forage__Midway; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Midway:conditionAttachment_Holds__Russians_Midway:conditionAttachment_Not_Has_units__Russians_Midway -->
    <!-- likewise Russians_Mongolia: text=HR_Forage__Mongolia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Mongolia:conditionAttachment_Holds__Russians_Mongolia:conditionAttachment_Not_Has_units__Russians_Mongolia -->
    <!-- likewise Russians_Mozambique: text=HR_Forage__Mozambique; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Mozambique:conditionAttachment_Holds__Russians_Mozambique:conditionAttachment_Not_Has_units__Russians_Mozambique -->
    <!-- likewise Russians_NewGuinea: text=HR_Forage__NewGuinea; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_NewGuinea:conditionAttachment_Holds__Russians_NewGuinea:conditionAttachment_Not_Has_units__Russians_NewGuinea -->
    <!-- likewise Russians_NewZealand: text=HR_Forage__NewZealand; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_NewZealand:conditionAttachment_Holds__Russians_NewZealand:conditionAttachment_Not_Has_units__Russians_NewZealand -->
    <!-- likewise Russians_Novosibirsk: text=HR_Forage__Novosibirsk; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Novosibirsk:conditionAttachment_Holds__Russians_Novosibirsk:conditionAttachment_Not_Has_units__Russians_Novosibirsk -->
    <!-- likewise Russians_Okinawa: text=HR_Forage__Okinawa; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Okinawa:conditionAttachment_Holds__Russians_Okinawa:conditionAttachment_Not_Has_units__Russians_Okinawa -->
    <!-- likewise Russians_Panama: text=HR_Forage__Panama; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Panama:conditionAttachment_Holds__Russians_Panama:conditionAttachment_Not_Has_units__Russians_Panama -->
    <!-- likewise Russians_Persia: text=HR_Forage__Persia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Persia:conditionAttachment_Holds__Russians_Persia:conditionAttachment_Not_Has_units__Russians_Persia -->
    <!-- likewise Russians_Peru: text=HR_Forage__Peru; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Peru:conditionAttachment_Holds__Russians_Peru:conditionAttachment_Not_Has_units__Russians_Peru -->
    <!-- likewise Russians_Philippines: text=HR_Forage__Philippines; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Philippines:conditionAttachment_Holds__Russians_Philippines:conditionAttachment_Not_Has_units__Russians_Philippines -->
    <!-- likewise Russians_RioDelOro: text=HR_Forage__RioDelOro; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_RioDelOro:conditionAttachment_Holds__Russians_RioDelOro:conditionAttachment_Not_Has_units__Russians_RioDelOro -->
    <!-- likewise Russians_Russia: text=HR_Forage__Russia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Russia:conditionAttachment_Holds__Russians_Russia:conditionAttachment_Not_Has_units__Russians_Russia -->
    <!-- likewise Russians_SaudiArabia: text=HR_Forage__SaudiArabia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_SaudiArabia:conditionAttachment_Holds__Russians_SaudiArabia:conditionAttachment_Not_Has_units__Russians_SaudiArabia -->
    <!-- likewise Russians_Sinkiang: text=HR_Forage__Sinkiang; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Sinkiang:conditionAttachment_Holds__Russians_Sinkiang:conditionAttachment_Not_Has_units__Russians_Sinkiang -->
    <!-- likewise Russians_SolomonIslands: text=HR_Forage__SolomonIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_SolomonIslands:conditionAttachment_Holds__Russians_SolomonIslands:conditionAttachment_Not_Has_units__Russians_SolomonIslands -->
    <!-- likewise Russians_SouthAfrica: text=HR_Forage__SouthAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_SouthAfrica:conditionAttachment_Holds__Russians_SouthAfrica:conditionAttachment_Not_Has_units__Russians_SouthAfrica -->
    <!-- likewise Russians_SouthEurope: text=HR_Forage__SouthEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_SouthEurope:conditionAttachment_Holds__Russians_SouthEurope:conditionAttachment_Not_Has_units__Russians_SouthEurope -->
    <!-- likewise Russians_SovietFarEast: text=HR_Forage__SovietFarEast; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_SovietFarEast:conditionAttachment_Holds__Russians_SovietFarEast:conditionAttachment_Not_Has_units__Russians_SovietFarEast -->
    <!-- likewise Russians_Spain: text=HR_Forage__Spain; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Spain:conditionAttachment_Holds__Russians_Spain:conditionAttachment_Not_Has_units__Russians_Spain -->
    <!-- likewise Russians_Sweden: text=HR_Forage__Sweden; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Sweden:conditionAttachment_Holds__Russians_Sweden:conditionAttachment_Not_Has_units__Russians_Sweden -->
    <!-- likewise Russians_Switzerland: text=HR_Forage__Switzerland; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Switzerland:conditionAttachment_Holds__Russians_Switzerland:conditionAttachment_Not_Has_units__Russians_Switzerland -->
    <!-- likewise Russians_SyriaJordan: text=HR_Forage__SyriaJordan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_SyriaJordan:conditionAttachment_Holds__Russians_SyriaJordan:conditionAttachment_Not_Has_units__Russians_SyriaJordan -->
    <!-- likewise Russians_Turkey: text=HR_Forage__Turkey; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_Turkey:conditionAttachment_Holds__Russians_Turkey:conditionAttachment_Not_Has_units__Russians_Turkey -->
    <!-- likewise Russians_UkraineSSR: text=HR_Forage__UkraineSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_UkraineSSR:conditionAttachment_Holds__Russians_UkraineSSR:conditionAttachment_Not_Has_units__Russians_UkraineSSR -->
    <!-- likewise Russians_UnitedKingdom: text=HR_Forage__UnitedKingdom; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_UnitedKingdom:conditionAttachment_Holds__Russians_UnitedKingdom:conditionAttachment_Not_Has_units__Russians_UnitedKingdom -->
    <!-- likewise Russians_WakeIsland: text=HR_Forage__WakeIsland; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_WakeIsland:conditionAttachment_Holds__Russians_WakeIsland:conditionAttachment_Not_Has_units__Russians_WakeIsland -->
    <!-- likewise Russians_WestCanada: text=HR_Forage__WestCanada; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_WestCanada:conditionAttachment_Holds__Russians_WestCanada:conditionAttachment_Not_Has_units__Russians_WestCanada -->
    <!-- likewise Russians_WestEurope: text=HR_Forage__WestEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_WestEurope:conditionAttachment_Holds__Russians_WestEurope:conditionAttachment_Not_Has_units__Russians_WestEurope -->
    <!-- likewise Russians_WestUS: text=HR_Forage__WestUS; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_WestUS:conditionAttachment_Holds__Russians_WestUS:conditionAttachment_Not_Has_units__Russians_WestUS -->
    <!-- likewise Russians_YakutSSR: text=HR_Forage__YakutSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Russians_YakutSSR:conditionAttachment_Holds__Russians_YakutSSR:conditionAttachment_Not_Has_units__Russians_YakutSSR -->
    <!-- likewise Germans_Afghanistan: attachTo=Germans; text=HR_Forage__Afghanistan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Afghanistan:conditionAttachment_Holds__Germans_Afghanistan:conditionAttachment_Not_Has_units__Germans_Afghanistan; activateTrigger[2]=triggerAttachment_Gain_1_IPCs__Germans:1:false:false:false:false -->
    <!-- likewise Germans_Alaska: text=HR_Forage__Alaska; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Alaska:conditionAttachment_Holds__Germans_Alaska:conditionAttachment_Not_Has_units__Germans_Alaska -->
    <!-- likewise Germans_Algeria: text=HR_Forage__Algeria; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Algeria:conditionAttachment_Holds__Germans_Algeria:conditionAttachment_Not_Has_units__Germans_Algeria -->
    <!-- likewise Germans_AngloSudanEgypt: text=HR_Forage__AngloSudanEgypt; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_AngloSudanEgypt:conditionAttachment_Holds__Germans_AngloSudanEgypt:conditionAttachment_Not_Has_units__Germans_AngloSudanEgypt -->
    <!-- likewise Germans_Angola: text=HR_Forage__Angola; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Angola:conditionAttachment_Holds__Germans_Angola:conditionAttachment_Not_Has_units__Germans_Angola -->
    <!-- likewise Germans_ArgentinaChile: text=HR_Forage__ArgentinaChile; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_ArgentinaChile:conditionAttachment_Holds__Germans_ArgentinaChile:conditionAttachment_Not_Has_units__Germans_ArgentinaChile -->
    <!-- likewise Germans_Australia: text=HR_Forage__Australia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Australia:conditionAttachment_Holds__Germans_Australia:conditionAttachment_Not_Has_units__Germans_Australia -->
    <!-- likewise Germans_BorneoCelebes: text=HR_Forage__BorneoCelebes; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_BorneoCelebes:conditionAttachment_Holds__Germans_BorneoCelebes:conditionAttachment_Not_Has_units__Germans_BorneoCelebes -->
    <!-- likewise Germans_Brazil: text=HR_Forage__Brazil; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Brazil:conditionAttachment_Holds__Germans_Brazil:conditionAttachment_Not_Has_units__Germans_Brazil -->
    <!-- likewise Germans_CarolineIslands: text=HR_Forage__CarolineIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_CarolineIslands:conditionAttachment_Holds__Germans_CarolineIslands:conditionAttachment_Not_Has_units__Germans_CarolineIslands -->
    <!-- likewise Germans_Caucasus: text=HR_Forage__Caucasus; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Caucasus:conditionAttachment_Holds__Germans_Caucasus:conditionAttachment_Not_Has_units__Germans_Caucasus -->
    <!-- likewise Germans_China: text=HR_Forage__China; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_China:conditionAttachment_Holds__Germans_China:conditionAttachment_Not_Has_units__Germans_China -->
    <!-- likewise Germans_Columbia: text=HR_Forage__Columbia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Columbia:conditionAttachment_Holds__Germans_Columbia:conditionAttachment_Not_Has_units__Germans_Columbia -->
    <!-- likewise Germans_Congo: text=HR_Forage__Congo; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Congo:conditionAttachment_Holds__Germans_Congo:conditionAttachment_Not_Has_units__Germans_Congo -->
    <!-- likewise Germans_Cuba: text=HR_Forage__Cuba; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Cuba:conditionAttachment_Holds__Germans_Cuba:conditionAttachment_Not_Has_units__Germans_Cuba -->
    <!-- likewise Germans_EastIndies: text=HR_Forage__EastIndies; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_EastIndies:conditionAttachment_Holds__Germans_EastIndies:conditionAttachment_Not_Has_units__Germans_EastIndies -->
    <!-- likewise Germans_EastCanada: text=HR_Forage__EastCanada; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_EastCanada:conditionAttachment_Holds__Germans_EastCanada:conditionAttachment_Not_Has_units__Germans_EastCanada -->
    <!-- likewise Germans_EastEurope: text=HR_Forage__EastEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_EastEurope:conditionAttachment_Holds__Germans_EastEurope:conditionAttachment_Not_Has_units__Germans_EastEurope -->
    <!-- likewise Germans_EastUS: text=HR_Forage__EastUS; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_EastUS:conditionAttachment_Holds__Germans_EastUS:conditionAttachment_Not_Has_units__Germans_EastUS -->
    <!-- likewise Germans_Eire: text=HR_Forage__Eire; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Eire:conditionAttachment_Holds__Germans_Eire:conditionAttachment_Not_Has_units__Germans_Eire -->
    <!-- likewise Germans_EvenkiNationalOkrug: text=HR_Forage__EvenkiNationalOkrug; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_EvenkiNationalOkrug:conditionAttachment_Holds__Germans_EvenkiNationalOkrug:conditionAttachment_Not_Has_units__Germans_EvenkiNationalOkrug -->
    <!-- likewise Germans_FinlandNorway: text=HR_Forage__FinlandNorway; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_FinlandNorway:conditionAttachment_Holds__Germans_FinlandNorway:conditionAttachment_Not_Has_units__Germans_FinlandNorway -->
    <!-- likewise Germans_FrenchEquatorialAfrica: text=HR_Forage__FrenchEquatorialAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_FrenchEquatorialAfrica:conditionAttachment_Holds__Germans_FrenchEquatorialAfrica:conditionAttachment_Not_Has_units__Germans_FrenchEquatorialAfrica -->
    <!-- likewise Germans_FrenchIndoChina: text=HR_Forage__FrenchIndoChina; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_FrenchIndoChina:conditionAttachment_Holds__Germans_FrenchIndoChina:conditionAttachment_Not_Has_units__Germans_FrenchIndoChina -->
    <!-- likewise Germans_FrenchWestAfrica: text=HR_Forage__FrenchWestAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_FrenchWestAfrica:conditionAttachment_Holds__Germans_FrenchWestAfrica:conditionAttachment_Not_Has_units__Germans_FrenchWestAfrica -->
    <!-- likewise Germans_Germany: text=HR_Forage__Germany; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Germany:conditionAttachment_Holds__Germans_Germany:conditionAttachment_Not_Has_units__Germans_Germany -->
    <!-- likewise Germans_Gibraltar: text=HR_Forage__Gibraltar; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Gibraltar:conditionAttachment_Holds__Germans_Gibraltar:conditionAttachment_Not_Has_units__Germans_Gibraltar -->
    <!-- likewise Germans_HawaiianIslands: text=HR_Forage__HawaiianIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_HawaiianIslands:conditionAttachment_Holds__Germans_HawaiianIslands:conditionAttachment_Not_Has_units__Germans_HawaiianIslands -->
    <!-- likewise Germans_India: text=HR_Forage__India; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_India:conditionAttachment_Holds__Germans_India:conditionAttachment_Not_Has_units__Germans_India -->
    <!-- likewise Germans_ItalianEastAfrica: text=HR_Forage__ItalianEastAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_ItalianEastAfrica:conditionAttachment_Holds__Germans_ItalianEastAfrica:conditionAttachment_Not_Has_units__Germans_ItalianEastAfrica -->
    <!-- likewise Germans_Japan: text=HR_Forage__Japan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Japan:conditionAttachment_Holds__Germans_Japan:conditionAttachment_Not_Has_units__Germans_Japan -->
    <!-- likewise Germans_KareliaSSR: text=HR_Forage__KareliaSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_KareliaSSR:conditionAttachment_Holds__Germans_KareliaSSR:conditionAttachment_Not_Has_units__Germans_KareliaSSR -->
    <!-- likewise Germans_KazakhSSR: text=HR_Forage__KazakhSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_KazakhSSR:conditionAttachment_Holds__Germans_KazakhSSR:conditionAttachment_Not_Has_units__Germans_KazakhSSR -->
    <!-- likewise Germans_KenyaRhodesia: text=HR_Forage__KenyaRhodesia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_KenyaRhodesia:conditionAttachment_Holds__Germans_KenyaRhodesia:conditionAttachment_Not_Has_units__Germans_KenyaRhodesia -->
    <!-- likewise Germans_Kwangtung: text=HR_Forage__Kwangtung; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Kwangtung:conditionAttachment_Holds__Germans_Kwangtung:conditionAttachment_Not_Has_units__Germans_Kwangtung -->
    <!-- likewise Germans_Libya: text=HR_Forage__Libya; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Libya:conditionAttachment_Holds__Germans_Libya:conditionAttachment_Not_Has_units__Germans_Libya -->
    <!-- likewise Germans_Madagascar: text=HR_Forage__Madagascar; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Madagascar:conditionAttachment_Holds__Germans_Madagascar:conditionAttachment_Not_Has_units__Germans_Madagascar -->
    <!-- likewise Germans_Manchuria: text=HR_Forage__Manchuria; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Manchuria:conditionAttachment_Holds__Germans_Manchuria:conditionAttachment_Not_Has_units__Germans_Manchuria -->
    <!-- likewise Germans_Mexico: text=HR_Forage__Mexico; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Mexico:conditionAttachment_Holds__Germans_Mexico:conditionAttachment_Not_Has_units__Germans_Mexico -->
    <!-- likewise Germans_Midway: text=HR_Forage__Midway; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Midway:conditionAttachment_Holds__Germans_Midway:conditionAttachment_Not_Has_units__Germans_Midway -->
    <!-- likewise Germans_Mongolia: text=HR_Forage__Mongolia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Mongolia:conditionAttachment_Holds__Germans_Mongolia:conditionAttachment_Not_Has_units__Germans_Mongolia -->
    <!-- likewise Germans_Mozambique: text=HR_Forage__Mozambique; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Mozambique:conditionAttachment_Holds__Germans_Mozambique:conditionAttachment_Not_Has_units__Germans_Mozambique -->
    <!-- likewise Germans_NewGuinea: text=HR_Forage__NewGuinea; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_NewGuinea:conditionAttachment_Holds__Germans_NewGuinea:conditionAttachment_Not_Has_units__Germans_NewGuinea -->
    <!-- likewise Germans_NewZealand: text=HR_Forage__NewZealand; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_NewZealand:conditionAttachment_Holds__Germans_NewZealand:conditionAttachment_Not_Has_units__Germans_NewZealand -->
    <!-- likewise Germans_Novosibirsk: text=HR_Forage__Novosibirsk; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Novosibirsk:conditionAttachment_Holds__Germans_Novosibirsk:conditionAttachment_Not_Has_units__Germans_Novosibirsk -->
    <!-- likewise Germans_Okinawa: text=HR_Forage__Okinawa; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Okinawa:conditionAttachment_Holds__Germans_Okinawa:conditionAttachment_Not_Has_units__Germans_Okinawa -->
    <!-- likewise Germans_Panama: text=HR_Forage__Panama; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Panama:conditionAttachment_Holds__Germans_Panama:conditionAttachment_Not_Has_units__Germans_Panama -->
    <!-- likewise Germans_Persia: text=HR_Forage__Persia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Persia:conditionAttachment_Holds__Germans_Persia:conditionAttachment_Not_Has_units__Germans_Persia -->
    <!-- likewise Germans_Peru: text=HR_Forage__Peru; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Peru:conditionAttachment_Holds__Germans_Peru:conditionAttachment_Not_Has_units__Germans_Peru -->
    <!-- likewise Germans_Philippines: text=HR_Forage__Philippines; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Philippines:conditionAttachment_Holds__Germans_Philippines:conditionAttachment_Not_Has_units__Germans_Philippines -->
    <!-- likewise Germans_RioDelOro: text=HR_Forage__RioDelOro; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_RioDelOro:conditionAttachment_Holds__Germans_RioDelOro:conditionAttachment_Not_Has_units__Germans_RioDelOro -->
    <!-- likewise Germans_Russia: text=HR_Forage__Russia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Russia:conditionAttachment_Holds__Germans_Russia:conditionAttachment_Not_Has_units__Germans_Russia -->
    <!-- likewise Germans_SaudiArabia: text=HR_Forage__SaudiArabia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_SaudiArabia:conditionAttachment_Holds__Germans_SaudiArabia:conditionAttachment_Not_Has_units__Germans_SaudiArabia -->
    <!-- likewise Germans_Sinkiang: text=HR_Forage__Sinkiang; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Sinkiang:conditionAttachment_Holds__Germans_Sinkiang:conditionAttachment_Not_Has_units__Germans_Sinkiang -->
    <!-- likewise Germans_SolomonIslands: text=HR_Forage__SolomonIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_SolomonIslands:conditionAttachment_Holds__Germans_SolomonIslands:conditionAttachment_Not_Has_units__Germans_SolomonIslands -->
    <!-- likewise Germans_SouthAfrica: text=HR_Forage__SouthAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_SouthAfrica:conditionAttachment_Holds__Germans_SouthAfrica:conditionAttachment_Not_Has_units__Germans_SouthAfrica -->
    <!-- likewise Germans_SouthEurope: text=HR_Forage__SouthEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_SouthEurope:conditionAttachment_Holds__Germans_SouthEurope:conditionAttachment_Not_Has_units__Germans_SouthEurope -->
    <!-- likewise Germans_SovietFarEast: text=HR_Forage__SovietFarEast; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_SovietFarEast:conditionAttachment_Holds__Germans_SovietFarEast:conditionAttachment_Not_Has_units__Germans_SovietFarEast -->
    <!-- likewise Germans_Spain: text=HR_Forage__Spain; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Spain:conditionAttachment_Holds__Germans_Spain:conditionAttachment_Not_Has_units__Germans_Spain -->
    <!-- likewise Germans_Sweden: text=HR_Forage__Sweden; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Sweden:conditionAttachment_Holds__Germans_Sweden:conditionAttachment_Not_Has_units__Germans_Sweden -->
    <!-- likewise Germans_Switzerland: text=HR_Forage__Switzerland; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Switzerland:conditionAttachment_Holds__Germans_Switzerland:conditionAttachment_Not_Has_units__Germans_Switzerland -->
    <!-- likewise Germans_SyriaJordan: text=HR_Forage__SyriaJordan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_SyriaJordan:conditionAttachment_Holds__Germans_SyriaJordan:conditionAttachment_Not_Has_units__Germans_SyriaJordan -->
    <!-- likewise Germans_Turkey: text=HR_Forage__Turkey; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_Turkey:conditionAttachment_Holds__Germans_Turkey:conditionAttachment_Not_Has_units__Germans_Turkey -->
    <!-- likewise Germans_UkraineSSR: text=HR_Forage__UkraineSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_UkraineSSR:conditionAttachment_Holds__Germans_UkraineSSR:conditionAttachment_Not_Has_units__Germans_UkraineSSR -->
    <!-- likewise Germans_UnitedKingdom: text=HR_Forage__UnitedKingdom; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_UnitedKingdom:conditionAttachment_Holds__Germans_UnitedKingdom:conditionAttachment_Not_Has_units__Germans_UnitedKingdom -->
    <!-- likewise Germans_WakeIsland: text=HR_Forage__WakeIsland; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_WakeIsland:conditionAttachment_Holds__Germans_WakeIsland:conditionAttachment_Not_Has_units__Germans_WakeIsland -->
    <!-- likewise Germans_WestCanada: text=HR_Forage__WestCanada; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_WestCanada:conditionAttachment_Holds__Germans_WestCanada:conditionAttachment_Not_Has_units__Germans_WestCanada -->
    <!-- likewise Germans_WestEurope: text=HR_Forage__WestEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_WestEurope:conditionAttachment_Holds__Germans_WestEurope:conditionAttachment_Not_Has_units__Germans_WestEurope -->
    <!-- likewise Germans_WestUS: text=HR_Forage__WestUS; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_WestUS:conditionAttachment_Holds__Germans_WestUS:conditionAttachment_Not_Has_units__Germans_WestUS -->
    <!-- likewise Germans_YakutSSR: text=HR_Forage__YakutSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Germans_YakutSSR:conditionAttachment_Holds__Germans_YakutSSR:conditionAttachment_Not_Has_units__Germans_YakutSSR -->
    <!-- likewise British_Afghanistan: attachTo=British; text=HR_Forage__Afghanistan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Afghanistan:conditionAttachment_Holds__British_Afghanistan:conditionAttachment_Not_Has_units__British_Afghanistan; activateTrigger[2]=triggerAttachment_Gain_1_IPCs__British:1:false:false:false:false -->
    <!-- likewise British_Alaska: text=HR_Forage__Alaska; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Alaska:conditionAttachment_Holds__British_Alaska:conditionAttachment_Not_Has_units__British_Alaska -->
    <!-- likewise British_Algeria: text=HR_Forage__Algeria; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Algeria:conditionAttachment_Holds__British_Algeria:conditionAttachment_Not_Has_units__British_Algeria -->
    <!-- likewise British_AngloSudanEgypt: text=HR_Forage__AngloSudanEgypt; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_AngloSudanEgypt:conditionAttachment_Holds__British_AngloSudanEgypt:conditionAttachment_Not_Has_units__British_AngloSudanEgypt -->
    <!-- likewise British_Angola: text=HR_Forage__Angola; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Angola:conditionAttachment_Holds__British_Angola:conditionAttachment_Not_Has_units__British_Angola -->
    <!-- likewise British_ArgentinaChile: text=HR_Forage__ArgentinaChile; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_ArgentinaChile:conditionAttachment_Holds__British_ArgentinaChile:conditionAttachment_Not_Has_units__British_ArgentinaChile -->
    <!-- likewise British_Australia: text=HR_Forage__Australia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Australia:conditionAttachment_Holds__British_Australia:conditionAttachment_Not_Has_units__British_Australia -->
    <!-- likewise British_BorneoCelebes: text=HR_Forage__BorneoCelebes; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_BorneoCelebes:conditionAttachment_Holds__British_BorneoCelebes:conditionAttachment_Not_Has_units__British_BorneoCelebes -->
    <!-- likewise British_Brazil: text=HR_Forage__Brazil; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Brazil:conditionAttachment_Holds__British_Brazil:conditionAttachment_Not_Has_units__British_Brazil -->
    <!-- likewise British_CarolineIslands: text=HR_Forage__CarolineIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_CarolineIslands:conditionAttachment_Holds__British_CarolineIslands:conditionAttachment_Not_Has_units__British_CarolineIslands -->
    <!-- likewise British_Caucasus: text=HR_Forage__Caucasus; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Caucasus:conditionAttachment_Holds__British_Caucasus:conditionAttachment_Not_Has_units__British_Caucasus -->
    <!-- likewise British_China: text=HR_Forage__China; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_China:conditionAttachment_Holds__British_China:conditionAttachment_Not_Has_units__British_China -->
    <!-- likewise British_Columbia: text=HR_Forage__Columbia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Columbia:conditionAttachment_Holds__British_Columbia:conditionAttachment_Not_Has_units__British_Columbia -->
    <!-- likewise British_Congo: text=HR_Forage__Congo; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Congo:conditionAttachment_Holds__British_Congo:conditionAttachment_Not_Has_units__British_Congo -->
    <!-- likewise British_Cuba: text=HR_Forage__Cuba; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Cuba:conditionAttachment_Holds__British_Cuba:conditionAttachment_Not_Has_units__British_Cuba -->
    <!-- likewise British_EastIndies: text=HR_Forage__EastIndies; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_EastIndies:conditionAttachment_Holds__British_EastIndies:conditionAttachment_Not_Has_units__British_EastIndies -->
    <!-- likewise British_EastCanada: text=HR_Forage__EastCanada; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_EastCanada:conditionAttachment_Holds__British_EastCanada:conditionAttachment_Not_Has_units__British_EastCanada -->
    <!-- likewise British_EastEurope: text=HR_Forage__EastEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_EastEurope:conditionAttachment_Holds__British_EastEurope:conditionAttachment_Not_Has_units__British_EastEurope -->
    <!-- likewise British_EastUS: text=HR_Forage__EastUS; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_EastUS:conditionAttachment_Holds__British_EastUS:conditionAttachment_Not_Has_units__British_EastUS -->
    <!-- likewise British_Eire: text=HR_Forage__Eire; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Eire:conditionAttachment_Holds__British_Eire:conditionAttachment_Not_Has_units__British_Eire -->
    <!-- likewise British_EvenkiNationalOkrug: text=HR_Forage__EvenkiNationalOkrug; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_EvenkiNationalOkrug:conditionAttachment_Holds__British_EvenkiNationalOkrug:conditionAttachment_Not_Has_units__British_EvenkiNationalOkrug -->
    <!-- likewise British_FinlandNorway: text=HR_Forage__FinlandNorway; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_FinlandNorway:conditionAttachment_Holds__British_FinlandNorway:conditionAttachment_Not_Has_units__British_FinlandNorway -->
    <!-- likewise British_FrenchEquatorialAfrica: text=HR_Forage__FrenchEquatorialAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_FrenchEquatorialAfrica:conditionAttachment_Holds__British_FrenchEquatorialAfrica:conditionAttachment_Not_Has_units__British_FrenchEquatorialAfrica -->
    <!-- likewise British_FrenchIndoChina: text=HR_Forage__FrenchIndoChina; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_FrenchIndoChina:conditionAttachment_Holds__British_FrenchIndoChina:conditionAttachment_Not_Has_units__British_FrenchIndoChina -->
    <!-- likewise British_FrenchWestAfrica: text=HR_Forage__FrenchWestAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_FrenchWestAfrica:conditionAttachment_Holds__British_FrenchWestAfrica:conditionAttachment_Not_Has_units__British_FrenchWestAfrica -->
    <!-- likewise British_Germany: text=HR_Forage__Germany; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Germany:conditionAttachment_Holds__British_Germany:conditionAttachment_Not_Has_units__British_Germany -->
    <!-- likewise British_Gibraltar: text=HR_Forage__Gibraltar; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Gibraltar:conditionAttachment_Holds__British_Gibraltar:conditionAttachment_Not_Has_units__British_Gibraltar -->
    <!-- likewise British_HawaiianIslands: text=HR_Forage__HawaiianIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_HawaiianIslands:conditionAttachment_Holds__British_HawaiianIslands:conditionAttachment_Not_Has_units__British_HawaiianIslands -->
    <!-- likewise British_India: text=HR_Forage__India; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_India:conditionAttachment_Holds__British_India:conditionAttachment_Not_Has_units__British_India -->
    <!-- likewise British_ItalianEastAfrica: text=HR_Forage__ItalianEastAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_ItalianEastAfrica:conditionAttachment_Holds__British_ItalianEastAfrica:conditionAttachment_Not_Has_units__British_ItalianEastAfrica -->
    <!-- likewise British_Japan: text=HR_Forage__Japan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Japan:conditionAttachment_Holds__British_Japan:conditionAttachment_Not_Has_units__British_Japan -->
    <!-- likewise British_KareliaSSR: text=HR_Forage__KareliaSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_KareliaSSR:conditionAttachment_Holds__British_KareliaSSR:conditionAttachment_Not_Has_units__British_KareliaSSR -->
    <!-- likewise British_KazakhSSR: text=HR_Forage__KazakhSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_KazakhSSR:conditionAttachment_Holds__British_KazakhSSR:conditionAttachment_Not_Has_units__British_KazakhSSR -->
    <!-- likewise British_KenyaRhodesia: text=HR_Forage__KenyaRhodesia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_KenyaRhodesia:conditionAttachment_Holds__British_KenyaRhodesia:conditionAttachment_Not_Has_units__British_KenyaRhodesia -->
    <!-- likewise British_Kwangtung: text=HR_Forage__Kwangtung; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Kwangtung:conditionAttachment_Holds__British_Kwangtung:conditionAttachment_Not_Has_units__British_Kwangtung -->
    <!-- likewise British_Libya: text=HR_Forage__Libya; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Libya:conditionAttachment_Holds__British_Libya:conditionAttachment_Not_Has_units__British_Libya -->
    <!-- likewise British_Madagascar: text=HR_Forage__Madagascar; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Madagascar:conditionAttachment_Holds__British_Madagascar:conditionAttachment_Not_Has_units__British_Madagascar -->
    <!-- likewise British_Manchuria: text=HR_Forage__Manchuria; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Manchuria:conditionAttachment_Holds__British_Manchuria:conditionAttachment_Not_Has_units__British_Manchuria -->
    <!-- likewise British_Mexico: text=HR_Forage__Mexico; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Mexico:conditionAttachment_Holds__British_Mexico:conditionAttachment_Not_Has_units__British_Mexico -->
    <!-- likewise British_Midway: text=HR_Forage__Midway; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Midway:conditionAttachment_Holds__British_Midway:conditionAttachment_Not_Has_units__British_Midway -->
    <!-- likewise British_Mongolia: text=HR_Forage__Mongolia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Mongolia:conditionAttachment_Holds__British_Mongolia:conditionAttachment_Not_Has_units__British_Mongolia -->
    <!-- likewise British_Mozambique: text=HR_Forage__Mozambique; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Mozambique:conditionAttachment_Holds__British_Mozambique:conditionAttachment_Not_Has_units__British_Mozambique -->
    <!-- likewise British_NewGuinea: text=HR_Forage__NewGuinea; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_NewGuinea:conditionAttachment_Holds__British_NewGuinea:conditionAttachment_Not_Has_units__British_NewGuinea -->
    <!-- likewise British_NewZealand: text=HR_Forage__NewZealand; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_NewZealand:conditionAttachment_Holds__British_NewZealand:conditionAttachment_Not_Has_units__British_NewZealand -->
    <!-- likewise British_Novosibirsk: text=HR_Forage__Novosibirsk; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Novosibirsk:conditionAttachment_Holds__British_Novosibirsk:conditionAttachment_Not_Has_units__British_Novosibirsk -->
    <!-- likewise British_Okinawa: text=HR_Forage__Okinawa; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Okinawa:conditionAttachment_Holds__British_Okinawa:conditionAttachment_Not_Has_units__British_Okinawa -->
    <!-- likewise British_Panama: text=HR_Forage__Panama; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Panama:conditionAttachment_Holds__British_Panama:conditionAttachment_Not_Has_units__British_Panama -->
    <!-- likewise British_Persia: text=HR_Forage__Persia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Persia:conditionAttachment_Holds__British_Persia:conditionAttachment_Not_Has_units__British_Persia -->
    <!-- likewise British_Peru: text=HR_Forage__Peru; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Peru:conditionAttachment_Holds__British_Peru:conditionAttachment_Not_Has_units__British_Peru -->
    <!-- likewise British_Philippines: text=HR_Forage__Philippines; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Philippines:conditionAttachment_Holds__British_Philippines:conditionAttachment_Not_Has_units__British_Philippines -->
    <!-- likewise British_RioDelOro: text=HR_Forage__RioDelOro; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_RioDelOro:conditionAttachment_Holds__British_RioDelOro:conditionAttachment_Not_Has_units__British_RioDelOro -->
    <!-- likewise British_Russia: text=HR_Forage__Russia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Russia:conditionAttachment_Holds__British_Russia:conditionAttachment_Not_Has_units__British_Russia -->
    <!-- likewise British_SaudiArabia: text=HR_Forage__SaudiArabia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_SaudiArabia:conditionAttachment_Holds__British_SaudiArabia:conditionAttachment_Not_Has_units__British_SaudiArabia -->
    <!-- likewise British_Sinkiang: text=HR_Forage__Sinkiang; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Sinkiang:conditionAttachment_Holds__British_Sinkiang:conditionAttachment_Not_Has_units__British_Sinkiang -->
    <!-- likewise British_SolomonIslands: text=HR_Forage__SolomonIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_SolomonIslands:conditionAttachment_Holds__British_SolomonIslands:conditionAttachment_Not_Has_units__British_SolomonIslands -->
    <!-- likewise British_SouthAfrica: text=HR_Forage__SouthAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_SouthAfrica:conditionAttachment_Holds__British_SouthAfrica:conditionAttachment_Not_Has_units__British_SouthAfrica -->
    <!-- likewise British_SouthEurope: text=HR_Forage__SouthEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_SouthEurope:conditionAttachment_Holds__British_SouthEurope:conditionAttachment_Not_Has_units__British_SouthEurope -->
    <!-- likewise British_SovietFarEast: text=HR_Forage__SovietFarEast; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_SovietFarEast:conditionAttachment_Holds__British_SovietFarEast:conditionAttachment_Not_Has_units__British_SovietFarEast -->
    <!-- likewise British_Spain: text=HR_Forage__Spain; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Spain:conditionAttachment_Holds__British_Spain:conditionAttachment_Not_Has_units__British_Spain -->
    <!-- likewise British_Sweden: text=HR_Forage__Sweden; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Sweden:conditionAttachment_Holds__British_Sweden:conditionAttachment_Not_Has_units__British_Sweden -->
    <!-- likewise British_Switzerland: text=HR_Forage__Switzerland; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Switzerland:conditionAttachment_Holds__British_Switzerland:conditionAttachment_Not_Has_units__British_Switzerland -->
    <!-- likewise British_SyriaJordan: text=HR_Forage__SyriaJordan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_SyriaJordan:conditionAttachment_Holds__British_SyriaJordan:conditionAttachment_Not_Has_units__British_SyriaJordan -->
    <!-- likewise British_Turkey: text=HR_Forage__Turkey; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_Turkey:conditionAttachment_Holds__British_Turkey:conditionAttachment_Not_Has_units__British_Turkey -->
    <!-- likewise British_UkraineSSR: text=HR_Forage__UkraineSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_UkraineSSR:conditionAttachment_Holds__British_UkraineSSR:conditionAttachment_Not_Has_units__British_UkraineSSR -->
    <!-- likewise British_UnitedKingdom: text=HR_Forage__UnitedKingdom; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_UnitedKingdom:conditionAttachment_Holds__British_UnitedKingdom:conditionAttachment_Not_Has_units__British_UnitedKingdom -->
    <!-- likewise British_WakeIsland: text=HR_Forage__WakeIsland; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_WakeIsland:conditionAttachment_Holds__British_WakeIsland:conditionAttachment_Not_Has_units__British_WakeIsland -->
    <!-- likewise British_WestCanada: text=HR_Forage__WestCanada; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_WestCanada:conditionAttachment_Holds__British_WestCanada:conditionAttachment_Not_Has_units__British_WestCanada -->
    <!-- likewise British_WestEurope: text=HR_Forage__WestEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_WestEurope:conditionAttachment_Holds__British_WestEurope:conditionAttachment_Not_Has_units__British_WestEurope -->
    <!-- likewise British_WestUS: text=HR_Forage__WestUS; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_WestUS:conditionAttachment_Holds__British_WestUS:conditionAttachment_Not_Has_units__British_WestUS -->
    <!-- likewise British_YakutSSR: text=HR_Forage__YakutSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__British_YakutSSR:conditionAttachment_Holds__British_YakutSSR:conditionAttachment_Not_Has_units__British_YakutSSR -->
    <!-- likewise Japanese_Afghanistan: attachTo=Japanese; text=HR_Forage__Afghanistan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Afghanistan:conditionAttachment_Holds__Japanese_Afghanistan:conditionAttachment_Not_Has_units__Japanese_Afghanistan; activateTrigger[2]=triggerAttachment_Gain_1_IPCs__Japanese:1:false:false:false:false -->
    <!-- likewise Japanese_Alaska: text=HR_Forage__Alaska; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Alaska:conditionAttachment_Holds__Japanese_Alaska:conditionAttachment_Not_Has_units__Japanese_Alaska -->
    <!-- likewise Japanese_Algeria: text=HR_Forage__Algeria; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Algeria:conditionAttachment_Holds__Japanese_Algeria:conditionAttachment_Not_Has_units__Japanese_Algeria -->
    <!-- likewise Japanese_AngloSudanEgypt: text=HR_Forage__AngloSudanEgypt; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_AngloSudanEgypt:conditionAttachment_Holds__Japanese_AngloSudanEgypt:conditionAttachment_Not_Has_units__Japanese_AngloSudanEgypt -->
    <!-- likewise Japanese_Angola: text=HR_Forage__Angola; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Angola:conditionAttachment_Holds__Japanese_Angola:conditionAttachment_Not_Has_units__Japanese_Angola -->
    <!-- likewise Japanese_ArgentinaChile: text=HR_Forage__ArgentinaChile; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_ArgentinaChile:conditionAttachment_Holds__Japanese_ArgentinaChile:conditionAttachment_Not_Has_units__Japanese_ArgentinaChile -->
    <!-- likewise Japanese_Australia: text=HR_Forage__Australia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Australia:conditionAttachment_Holds__Japanese_Australia:conditionAttachment_Not_Has_units__Japanese_Australia -->
    <!-- likewise Japanese_BorneoCelebes: text=HR_Forage__BorneoCelebes; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_BorneoCelebes:conditionAttachment_Holds__Japanese_BorneoCelebes:conditionAttachment_Not_Has_units__Japanese_BorneoCelebes -->
    <!-- likewise Japanese_Brazil: text=HR_Forage__Brazil; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Brazil:conditionAttachment_Holds__Japanese_Brazil:conditionAttachment_Not_Has_units__Japanese_Brazil -->
    <!-- likewise Japanese_CarolineIslands: text=HR_Forage__CarolineIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_CarolineIslands:conditionAttachment_Holds__Japanese_CarolineIslands:conditionAttachment_Not_Has_units__Japanese_CarolineIslands -->
    <!-- likewise Japanese_Caucasus: text=HR_Forage__Caucasus; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Caucasus:conditionAttachment_Holds__Japanese_Caucasus:conditionAttachment_Not_Has_units__Japanese_Caucasus -->
    <!-- likewise Japanese_China: text=HR_Forage__China; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_China:conditionAttachment_Holds__Japanese_China:conditionAttachment_Not_Has_units__Japanese_China -->
    <!-- likewise Japanese_Columbia: text=HR_Forage__Columbia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Columbia:conditionAttachment_Holds__Japanese_Columbia:conditionAttachment_Not_Has_units__Japanese_Columbia -->
    <!-- likewise Japanese_Congo: text=HR_Forage__Congo; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Congo:conditionAttachment_Holds__Japanese_Congo:conditionAttachment_Not_Has_units__Japanese_Congo -->
    <!-- likewise Japanese_Cuba: text=HR_Forage__Cuba; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Cuba:conditionAttachment_Holds__Japanese_Cuba:conditionAttachment_Not_Has_units__Japanese_Cuba -->
    <!-- likewise Japanese_EastIndies: text=HR_Forage__EastIndies; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_EastIndies:conditionAttachment_Holds__Japanese_EastIndies:conditionAttachment_Not_Has_units__Japanese_EastIndies -->
    <!-- likewise Japanese_EastCanada: text=HR_Forage__EastCanada; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_EastCanada:conditionAttachment_Holds__Japanese_EastCanada:conditionAttachment_Not_Has_units__Japanese_EastCanada -->
    <!-- likewise Japanese_EastEurope: text=HR_Forage__EastEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_EastEurope:conditionAttachment_Holds__Japanese_EastEurope:conditionAttachment_Not_Has_units__Japanese_EastEurope -->
    <!-- likewise Japanese_EastUS: text=HR_Forage__EastUS; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_EastUS:conditionAttachment_Holds__Japanese_EastUS:conditionAttachment_Not_Has_units__Japanese_EastUS -->
    <!-- likewise Japanese_Eire: text=HR_Forage__Eire; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Eire:conditionAttachment_Holds__Japanese_Eire:conditionAttachment_Not_Has_units__Japanese_Eire -->
    <!-- likewise Japanese_EvenkiNationalOkrug: text=HR_Forage__EvenkiNationalOkrug; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_EvenkiNationalOkrug:conditionAttachment_Holds__Japanese_EvenkiNationalOkrug:conditionAttachment_Not_Has_units__Japanese_EvenkiNationalOkrug -->
    <!-- likewise Japanese_FinlandNorway: text=HR_Forage__FinlandNorway; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_FinlandNorway:conditionAttachment_Holds__Japanese_FinlandNorway:conditionAttachment_Not_Has_units__Japanese_FinlandNorway -->
    <!-- likewise Japanese_FrenchEquatorialAfrica: text=HR_Forage__FrenchEquatorialAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_FrenchEquatorialAfrica:conditionAttachment_Holds__Japanese_FrenchEquatorialAfrica:conditionAttachment_Not_Has_units__Japanese_FrenchEquatorialAfrica -->
    <!-- likewise Japanese_FrenchIndoChina: text=HR_Forage__FrenchIndoChina; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_FrenchIndoChina:conditionAttachment_Holds__Japanese_FrenchIndoChina:conditionAttachment_Not_Has_units__Japanese_FrenchIndoChina -->
    <!-- likewise Japanese_FrenchWestAfrica: text=HR_Forage__FrenchWestAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_FrenchWestAfrica:conditionAttachment_Holds__Japanese_FrenchWestAfrica:conditionAttachment_Not_Has_units__Japanese_FrenchWestAfrica -->
    <!-- likewise Japanese_Germany: text=HR_Forage__Germany; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Germany:conditionAttachment_Holds__Japanese_Germany:conditionAttachment_Not_Has_units__Japanese_Germany -->
    <!-- likewise Japanese_Gibraltar: text=HR_Forage__Gibraltar; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Gibraltar:conditionAttachment_Holds__Japanese_Gibraltar:conditionAttachment_Not_Has_units__Japanese_Gibraltar -->
    <!-- likewise Japanese_HawaiianIslands: text=HR_Forage__HawaiianIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_HawaiianIslands:conditionAttachment_Holds__Japanese_HawaiianIslands:conditionAttachment_Not_Has_units__Japanese_HawaiianIslands -->
    <!-- likewise Japanese_India: text=HR_Forage__India; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_India:conditionAttachment_Holds__Japanese_India:conditionAttachment_Not_Has_units__Japanese_India -->
    <!-- likewise Japanese_ItalianEastAfrica: text=HR_Forage__ItalianEastAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_ItalianEastAfrica:conditionAttachment_Holds__Japanese_ItalianEastAfrica:conditionAttachment_Not_Has_units__Japanese_ItalianEastAfrica -->
    <!-- likewise Japanese_Japan: text=HR_Forage__Japan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Japan:conditionAttachment_Holds__Japanese_Japan:conditionAttachment_Not_Has_units__Japanese_Japan -->
    <!-- likewise Japanese_KareliaSSR: text=HR_Forage__KareliaSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_KareliaSSR:conditionAttachment_Holds__Japanese_KareliaSSR:conditionAttachment_Not_Has_units__Japanese_KareliaSSR -->
    <!-- likewise Japanese_KazakhSSR: text=HR_Forage__KazakhSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_KazakhSSR:conditionAttachment_Holds__Japanese_KazakhSSR:conditionAttachment_Not_Has_units__Japanese_KazakhSSR -->
    <!-- likewise Japanese_KenyaRhodesia: text=HR_Forage__KenyaRhodesia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_KenyaRhodesia:conditionAttachment_Holds__Japanese_KenyaRhodesia:conditionAttachment_Not_Has_units__Japanese_KenyaRhodesia -->
    <!-- likewise Japanese_Kwangtung: text=HR_Forage__Kwangtung; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Kwangtung:conditionAttachment_Holds__Japanese_Kwangtung:conditionAttachment_Not_Has_units__Japanese_Kwangtung -->
    <!-- likewise Japanese_Libya: text=HR_Forage__Libya; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Libya:conditionAttachment_Holds__Japanese_Libya:conditionAttachment_Not_Has_units__Japanese_Libya -->
    <!-- likewise Japanese_Madagascar: text=HR_Forage__Madagascar; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Madagascar:conditionAttachment_Holds__Japanese_Madagascar:conditionAttachment_Not_Has_units__Japanese_Madagascar -->
    <!-- likewise Japanese_Manchuria: text=HR_Forage__Manchuria; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Manchuria:conditionAttachment_Holds__Japanese_Manchuria:conditionAttachment_Not_Has_units__Japanese_Manchuria -->
    <!-- likewise Japanese_Mexico: text=HR_Forage__Mexico; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Mexico:conditionAttachment_Holds__Japanese_Mexico:conditionAttachment_Not_Has_units__Japanese_Mexico -->
    <!-- likewise Japanese_Midway: text=HR_Forage__Midway; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Midway:conditionAttachment_Holds__Japanese_Midway:conditionAttachment_Not_Has_units__Japanese_Midway -->
    <!-- likewise Japanese_Mongolia: text=HR_Forage__Mongolia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Mongolia:conditionAttachment_Holds__Japanese_Mongolia:conditionAttachment_Not_Has_units__Japanese_Mongolia -->
    <!-- likewise Japanese_Mozambique: text=HR_Forage__Mozambique; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Mozambique:conditionAttachment_Holds__Japanese_Mozambique:conditionAttachment_Not_Has_units__Japanese_Mozambique -->
    <!-- likewise Japanese_NewGuinea: text=HR_Forage__NewGuinea; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_NewGuinea:conditionAttachment_Holds__Japanese_NewGuinea:conditionAttachment_Not_Has_units__Japanese_NewGuinea -->
    <!-- likewise Japanese_NewZealand: text=HR_Forage__NewZealand; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_NewZealand:conditionAttachment_Holds__Japanese_NewZealand:conditionAttachment_Not_Has_units__Japanese_NewZealand -->
    <!-- likewise Japanese_Novosibirsk: text=HR_Forage__Novosibirsk; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Novosibirsk:conditionAttachment_Holds__Japanese_Novosibirsk:conditionAttachment_Not_Has_units__Japanese_Novosibirsk -->
    <!-- likewise Japanese_Okinawa: text=HR_Forage__Okinawa; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Okinawa:conditionAttachment_Holds__Japanese_Okinawa:conditionAttachment_Not_Has_units__Japanese_Okinawa -->
    <!-- likewise Japanese_Panama: text=HR_Forage__Panama; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Panama:conditionAttachment_Holds__Japanese_Panama:conditionAttachment_Not_Has_units__Japanese_Panama -->
    <!-- likewise Japanese_Persia: text=HR_Forage__Persia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Persia:conditionAttachment_Holds__Japanese_Persia:conditionAttachment_Not_Has_units__Japanese_Persia -->
    <!-- likewise Japanese_Peru: text=HR_Forage__Peru; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Peru:conditionAttachment_Holds__Japanese_Peru:conditionAttachment_Not_Has_units__Japanese_Peru -->
    <!-- likewise Japanese_Philippines: text=HR_Forage__Philippines; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Philippines:conditionAttachment_Holds__Japanese_Philippines:conditionAttachment_Not_Has_units__Japanese_Philippines -->
    <!-- likewise Japanese_RioDelOro: text=HR_Forage__RioDelOro; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_RioDelOro:conditionAttachment_Holds__Japanese_RioDelOro:conditionAttachment_Not_Has_units__Japanese_RioDelOro -->
    <!-- likewise Japanese_Russia: text=HR_Forage__Russia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Russia:conditionAttachment_Holds__Japanese_Russia:conditionAttachment_Not_Has_units__Japanese_Russia -->
    <!-- likewise Japanese_SaudiArabia: text=HR_Forage__SaudiArabia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_SaudiArabia:conditionAttachment_Holds__Japanese_SaudiArabia:conditionAttachment_Not_Has_units__Japanese_SaudiArabia -->
    <!-- likewise Japanese_Sinkiang: text=HR_Forage__Sinkiang; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Sinkiang:conditionAttachment_Holds__Japanese_Sinkiang:conditionAttachment_Not_Has_units__Japanese_Sinkiang -->
    <!-- likewise Japanese_SolomonIslands: text=HR_Forage__SolomonIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_SolomonIslands:conditionAttachment_Holds__Japanese_SolomonIslands:conditionAttachment_Not_Has_units__Japanese_SolomonIslands -->
    <!-- likewise Japanese_SouthAfrica: text=HR_Forage__SouthAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_SouthAfrica:conditionAttachment_Holds__Japanese_SouthAfrica:conditionAttachment_Not_Has_units__Japanese_SouthAfrica -->
    <!-- likewise Japanese_SouthEurope: text=HR_Forage__SouthEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_SouthEurope:conditionAttachment_Holds__Japanese_SouthEurope:conditionAttachment_Not_Has_units__Japanese_SouthEurope -->
    <!-- likewise Japanese_SovietFarEast: text=HR_Forage__SovietFarEast; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_SovietFarEast:conditionAttachment_Holds__Japanese_SovietFarEast:conditionAttachment_Not_Has_units__Japanese_SovietFarEast -->
    <!-- likewise Japanese_Spain: text=HR_Forage__Spain; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Spain:conditionAttachment_Holds__Japanese_Spain:conditionAttachment_Not_Has_units__Japanese_Spain -->
    <!-- likewise Japanese_Sweden: text=HR_Forage__Sweden; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Sweden:conditionAttachment_Holds__Japanese_Sweden:conditionAttachment_Not_Has_units__Japanese_Sweden -->
    <!-- likewise Japanese_Switzerland: text=HR_Forage__Switzerland; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Switzerland:conditionAttachment_Holds__Japanese_Switzerland:conditionAttachment_Not_Has_units__Japanese_Switzerland -->
    <!-- likewise Japanese_SyriaJordan: text=HR_Forage__SyriaJordan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_SyriaJordan:conditionAttachment_Holds__Japanese_SyriaJordan:conditionAttachment_Not_Has_units__Japanese_SyriaJordan -->
    <!-- likewise Japanese_Turkey: text=HR_Forage__Turkey; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_Turkey:conditionAttachment_Holds__Japanese_Turkey:conditionAttachment_Not_Has_units__Japanese_Turkey -->
    <!-- likewise Japanese_UkraineSSR: text=HR_Forage__UkraineSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_UkraineSSR:conditionAttachment_Holds__Japanese_UkraineSSR:conditionAttachment_Not_Has_units__Japanese_UkraineSSR -->
    <!-- likewise Japanese_UnitedKingdom: text=HR_Forage__UnitedKingdom; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_UnitedKingdom:conditionAttachment_Holds__Japanese_UnitedKingdom:conditionAttachment_Not_Has_units__Japanese_UnitedKingdom -->
    <!-- likewise Japanese_WakeIsland: text=HR_Forage__WakeIsland; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_WakeIsland:conditionAttachment_Holds__Japanese_WakeIsland:conditionAttachment_Not_Has_units__Japanese_WakeIsland -->
    <!-- likewise Japanese_WestCanada: text=HR_Forage__WestCanada; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_WestCanada:conditionAttachment_Holds__Japanese_WestCanada:conditionAttachment_Not_Has_units__Japanese_WestCanada -->
    <!-- likewise Japanese_WestEurope: text=HR_Forage__WestEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_WestEurope:conditionAttachment_Holds__Japanese_WestEurope:conditionAttachment_Not_Has_units__Japanese_WestEurope -->
    <!-- likewise Japanese_WestUS: text=HR_Forage__WestUS; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_WestUS:conditionAttachment_Holds__Japanese_WestUS:conditionAttachment_Not_Has_units__Japanese_WestUS -->
    <!-- likewise Japanese_YakutSSR: text=HR_Forage__YakutSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Japanese_YakutSSR:conditionAttachment_Holds__Japanese_YakutSSR:conditionAttachment_Not_Has_units__Japanese_YakutSSR -->
    <!-- likewise Americans_Afghanistan: attachTo=Americans; text=HR_Forage__Afghanistan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Afghanistan:conditionAttachment_Holds__Americans_Afghanistan:conditionAttachment_Not_Has_units__Americans_Afghanistan; activateTrigger[2]=triggerAttachment_Gain_1_IPCs__Americans:1:false:false:false:false -->
    <!-- likewise Americans_Alaska: text=HR_Forage__Alaska; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Alaska:conditionAttachment_Holds__Americans_Alaska:conditionAttachment_Not_Has_units__Americans_Alaska -->
    <!-- likewise Americans_Algeria: text=HR_Forage__Algeria; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Algeria:conditionAttachment_Holds__Americans_Algeria:conditionAttachment_Not_Has_units__Americans_Algeria -->
    <!-- likewise Americans_AngloSudanEgypt: text=HR_Forage__AngloSudanEgypt; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_AngloSudanEgypt:conditionAttachment_Holds__Americans_AngloSudanEgypt:conditionAttachment_Not_Has_units__Americans_AngloSudanEgypt -->
    <!-- likewise Americans_Angola: text=HR_Forage__Angola; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Angola:conditionAttachment_Holds__Americans_Angola:conditionAttachment_Not_Has_units__Americans_Angola -->
    <!-- likewise Americans_ArgentinaChile: text=HR_Forage__ArgentinaChile; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_ArgentinaChile:conditionAttachment_Holds__Americans_ArgentinaChile:conditionAttachment_Not_Has_units__Americans_ArgentinaChile -->
    <!-- likewise Americans_Australia: text=HR_Forage__Australia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Australia:conditionAttachment_Holds__Americans_Australia:conditionAttachment_Not_Has_units__Americans_Australia -->
    <!-- likewise Americans_BorneoCelebes: text=HR_Forage__BorneoCelebes; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_BorneoCelebes:conditionAttachment_Holds__Americans_BorneoCelebes:conditionAttachment_Not_Has_units__Americans_BorneoCelebes -->
    <!-- likewise Americans_Brazil: text=HR_Forage__Brazil; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Brazil:conditionAttachment_Holds__Americans_Brazil:conditionAttachment_Not_Has_units__Americans_Brazil -->
    <!-- likewise Americans_CarolineIslands: text=HR_Forage__CarolineIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_CarolineIslands:conditionAttachment_Holds__Americans_CarolineIslands:conditionAttachment_Not_Has_units__Americans_CarolineIslands -->
    <!-- likewise Americans_Caucasus: text=HR_Forage__Caucasus; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Caucasus:conditionAttachment_Holds__Americans_Caucasus:conditionAttachment_Not_Has_units__Americans_Caucasus -->
    <!-- likewise Americans_China: text=HR_Forage__China; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_China:conditionAttachment_Holds__Americans_China:conditionAttachment_Not_Has_units__Americans_China -->
    <!-- likewise Americans_Columbia: text=HR_Forage__Columbia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Columbia:conditionAttachment_Holds__Americans_Columbia:conditionAttachment_Not_Has_units__Americans_Columbia -->
    <!-- likewise Americans_Congo: text=HR_Forage__Congo; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Congo:conditionAttachment_Holds__Americans_Congo:conditionAttachment_Not_Has_units__Americans_Congo -->
    <!-- likewise Americans_Cuba: text=HR_Forage__Cuba; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Cuba:conditionAttachment_Holds__Americans_Cuba:conditionAttachment_Not_Has_units__Americans_Cuba -->
    <!-- likewise Americans_EastIndies: text=HR_Forage__EastIndies; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_EastIndies:conditionAttachment_Holds__Americans_EastIndies:conditionAttachment_Not_Has_units__Americans_EastIndies -->
    <!-- likewise Americans_EastCanada: text=HR_Forage__EastCanada; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_EastCanada:conditionAttachment_Holds__Americans_EastCanada:conditionAttachment_Not_Has_units__Americans_EastCanada -->
    <!-- likewise Americans_EastEurope: text=HR_Forage__EastEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_EastEurope:conditionAttachment_Holds__Americans_EastEurope:conditionAttachment_Not_Has_units__Americans_EastEurope -->
    <!-- likewise Americans_EastUS: text=HR_Forage__EastUS; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_EastUS:conditionAttachment_Holds__Americans_EastUS:conditionAttachment_Not_Has_units__Americans_EastUS -->
    <!-- likewise Americans_Eire: text=HR_Forage__Eire; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Eire:conditionAttachment_Holds__Americans_Eire:conditionAttachment_Not_Has_units__Americans_Eire -->
    <!-- likewise Americans_EvenkiNationalOkrug: text=HR_Forage__EvenkiNationalOkrug; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_EvenkiNationalOkrug:conditionAttachment_Holds__Americans_EvenkiNationalOkrug:conditionAttachment_Not_Has_units__Americans_EvenkiNationalOkrug -->
    <!-- likewise Americans_FinlandNorway: text=HR_Forage__FinlandNorway; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_FinlandNorway:conditionAttachment_Holds__Americans_FinlandNorway:conditionAttachment_Not_Has_units__Americans_FinlandNorway -->
    <!-- likewise Americans_FrenchEquatorialAfrica: text=HR_Forage__FrenchEquatorialAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_FrenchEquatorialAfrica:conditionAttachment_Holds__Americans_FrenchEquatorialAfrica:conditionAttachment_Not_Has_units__Americans_FrenchEquatorialAfrica -->
    <!-- likewise Americans_FrenchIndoChina: text=HR_Forage__FrenchIndoChina; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_FrenchIndoChina:conditionAttachment_Holds__Americans_FrenchIndoChina:conditionAttachment_Not_Has_units__Americans_FrenchIndoChina -->
    <!-- likewise Americans_FrenchWestAfrica: text=HR_Forage__FrenchWestAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_FrenchWestAfrica:conditionAttachment_Holds__Americans_FrenchWestAfrica:conditionAttachment_Not_Has_units__Americans_FrenchWestAfrica -->
    <!-- likewise Americans_Germany: text=HR_Forage__Germany; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Germany:conditionAttachment_Holds__Americans_Germany:conditionAttachment_Not_Has_units__Americans_Germany -->
    <!-- likewise Americans_Gibraltar: text=HR_Forage__Gibraltar; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Gibraltar:conditionAttachment_Holds__Americans_Gibraltar:conditionAttachment_Not_Has_units__Americans_Gibraltar -->
    <!-- likewise Americans_HawaiianIslands: text=HR_Forage__HawaiianIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_HawaiianIslands:conditionAttachment_Holds__Americans_HawaiianIslands:conditionAttachment_Not_Has_units__Americans_HawaiianIslands -->
    <!-- likewise Americans_India: text=HR_Forage__India; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_India:conditionAttachment_Holds__Americans_India:conditionAttachment_Not_Has_units__Americans_India -->
    <!-- likewise Americans_ItalianEastAfrica: text=HR_Forage__ItalianEastAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_ItalianEastAfrica:conditionAttachment_Holds__Americans_ItalianEastAfrica:conditionAttachment_Not_Has_units__Americans_ItalianEastAfrica -->
    <!-- likewise Americans_Japan: text=HR_Forage__Japan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Japan:conditionAttachment_Holds__Americans_Japan:conditionAttachment_Not_Has_units__Americans_Japan -->
    <!-- likewise Americans_KareliaSSR: text=HR_Forage__KareliaSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_KareliaSSR:conditionAttachment_Holds__Americans_KareliaSSR:conditionAttachment_Not_Has_units__Americans_KareliaSSR -->
    <!-- likewise Americans_KazakhSSR: text=HR_Forage__KazakhSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_KazakhSSR:conditionAttachment_Holds__Americans_KazakhSSR:conditionAttachment_Not_Has_units__Americans_KazakhSSR -->
    <!-- likewise Americans_KenyaRhodesia: text=HR_Forage__KenyaRhodesia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_KenyaRhodesia:conditionAttachment_Holds__Americans_KenyaRhodesia:conditionAttachment_Not_Has_units__Americans_KenyaRhodesia -->
    <!-- likewise Americans_Kwangtung: text=HR_Forage__Kwangtung; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Kwangtung:conditionAttachment_Holds__Americans_Kwangtung:conditionAttachment_Not_Has_units__Americans_Kwangtung -->
    <!-- likewise Americans_Libya: text=HR_Forage__Libya; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Libya:conditionAttachment_Holds__Americans_Libya:conditionAttachment_Not_Has_units__Americans_Libya -->
    <!-- likewise Americans_Madagascar: text=HR_Forage__Madagascar; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Madagascar:conditionAttachment_Holds__Americans_Madagascar:conditionAttachment_Not_Has_units__Americans_Madagascar -->
    <!-- likewise Americans_Manchuria: text=HR_Forage__Manchuria; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Manchuria:conditionAttachment_Holds__Americans_Manchuria:conditionAttachment_Not_Has_units__Americans_Manchuria -->
    <!-- likewise Americans_Mexico: text=HR_Forage__Mexico; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Mexico:conditionAttachment_Holds__Americans_Mexico:conditionAttachment_Not_Has_units__Americans_Mexico -->
    <!-- likewise Americans_Midway: text=HR_Forage__Midway; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Midway:conditionAttachment_Holds__Americans_Midway:conditionAttachment_Not_Has_units__Americans_Midway -->
    <!-- likewise Americans_Mongolia: text=HR_Forage__Mongolia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Mongolia:conditionAttachment_Holds__Americans_Mongolia:conditionAttachment_Not_Has_units__Americans_Mongolia -->
    <!-- likewise Americans_Mozambique: text=HR_Forage__Mozambique; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Mozambique:conditionAttachment_Holds__Americans_Mozambique:conditionAttachment_Not_Has_units__Americans_Mozambique -->
    <!-- likewise Americans_NewGuinea: text=HR_Forage__NewGuinea; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_NewGuinea:conditionAttachment_Holds__Americans_NewGuinea:conditionAttachment_Not_Has_units__Americans_NewGuinea -->
    <!-- likewise Americans_NewZealand: text=HR_Forage__NewZealand; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_NewZealand:conditionAttachment_Holds__Americans_NewZealand:conditionAttachment_Not_Has_units__Americans_NewZealand -->
    <!-- likewise Americans_Novosibirsk: text=HR_Forage__Novosibirsk; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Novosibirsk:conditionAttachment_Holds__Americans_Novosibirsk:conditionAttachment_Not_Has_units__Americans_Novosibirsk -->
    <!-- likewise Americans_Okinawa: text=HR_Forage__Okinawa; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Okinawa:conditionAttachment_Holds__Americans_Okinawa:conditionAttachment_Not_Has_units__Americans_Okinawa -->
    <!-- likewise Americans_Panama: text=HR_Forage__Panama; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Panama:conditionAttachment_Holds__Americans_Panama:conditionAttachment_Not_Has_units__Americans_Panama -->
    <!-- likewise Americans_Persia: text=HR_Forage__Persia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Persia:conditionAttachment_Holds__Americans_Persia:conditionAttachment_Not_Has_units__Americans_Persia -->
    <!-- likewise Americans_Peru: text=HR_Forage__Peru; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Peru:conditionAttachment_Holds__Americans_Peru:conditionAttachment_Not_Has_units__Americans_Peru -->
    <!-- likewise Americans_Philippines: text=HR_Forage__Philippines; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Philippines:conditionAttachment_Holds__Americans_Philippines:conditionAttachment_Not_Has_units__Americans_Philippines -->
    <!-- likewise Americans_RioDelOro: text=HR_Forage__RioDelOro; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_RioDelOro:conditionAttachment_Holds__Americans_RioDelOro:conditionAttachment_Not_Has_units__Americans_RioDelOro -->
    <!-- likewise Americans_Russia: text=HR_Forage__Russia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Russia:conditionAttachment_Holds__Americans_Russia:conditionAttachment_Not_Has_units__Americans_Russia -->
    <!-- likewise Americans_SaudiArabia: text=HR_Forage__SaudiArabia; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_SaudiArabia:conditionAttachment_Holds__Americans_SaudiArabia:conditionAttachment_Not_Has_units__Americans_SaudiArabia -->
    <!-- likewise Americans_Sinkiang: text=HR_Forage__Sinkiang; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Sinkiang:conditionAttachment_Holds__Americans_Sinkiang:conditionAttachment_Not_Has_units__Americans_Sinkiang -->
    <!-- likewise Americans_SolomonIslands: text=HR_Forage__SolomonIslands; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_SolomonIslands:conditionAttachment_Holds__Americans_SolomonIslands:conditionAttachment_Not_Has_units__Americans_SolomonIslands -->
    <!-- likewise Americans_SouthAfrica: text=HR_Forage__SouthAfrica; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_SouthAfrica:conditionAttachment_Holds__Americans_SouthAfrica:conditionAttachment_Not_Has_units__Americans_SouthAfrica -->
    <!-- likewise Americans_SouthEurope: text=HR_Forage__SouthEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_SouthEurope:conditionAttachment_Holds__Americans_SouthEurope:conditionAttachment_Not_Has_units__Americans_SouthEurope -->
    <!-- likewise Americans_SovietFarEast: text=HR_Forage__SovietFarEast; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_SovietFarEast:conditionAttachment_Holds__Americans_SovietFarEast:conditionAttachment_Not_Has_units__Americans_SovietFarEast -->
    <!-- likewise Americans_Spain: text=HR_Forage__Spain; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Spain:conditionAttachment_Holds__Americans_Spain:conditionAttachment_Not_Has_units__Americans_Spain -->
    <!-- likewise Americans_Sweden: text=HR_Forage__Sweden; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Sweden:conditionAttachment_Holds__Americans_Sweden:conditionAttachment_Not_Has_units__Americans_Sweden -->
    <!-- likewise Americans_Switzerland: text=HR_Forage__Switzerland; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Switzerland:conditionAttachment_Holds__Americans_Switzerland:conditionAttachment_Not_Has_units__Americans_Switzerland -->
    <!-- likewise Americans_SyriaJordan: text=HR_Forage__SyriaJordan; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_SyriaJordan:conditionAttachment_Holds__Americans_SyriaJordan:conditionAttachment_Not_Has_units__Americans_SyriaJordan -->
    <!-- likewise Americans_Turkey: text=HR_Forage__Turkey; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_Turkey:conditionAttachment_Holds__Americans_Turkey:conditionAttachment_Not_Has_units__Americans_Turkey -->
    <!-- likewise Americans_UkraineSSR: text=HR_Forage__UkraineSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_UkraineSSR:conditionAttachment_Holds__Americans_UkraineSSR:conditionAttachment_Not_Has_units__Americans_UkraineSSR -->
    <!-- likewise Americans_UnitedKingdom: text=HR_Forage__UnitedKingdom; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_UnitedKingdom:conditionAttachment_Holds__Americans_UnitedKingdom:conditionAttachment_Not_Has_units__Americans_UnitedKingdom -->
    <!-- likewise Americans_WakeIsland: text=HR_Forage__WakeIsland; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_WakeIsland:conditionAttachment_Holds__Americans_WakeIsland:conditionAttachment_Not_Has_units__Americans_WakeIsland -->
    <!-- likewise Americans_WestCanada: text=HR_Forage__WestCanada; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_WestCanada:conditionAttachment_Holds__Americans_WestCanada:conditionAttachment_Not_Has_units__Americans_WestCanada -->
    <!-- likewise Americans_WestEurope: text=HR_Forage__WestEurope; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_WestEurope:conditionAttachment_Holds__Americans_WestEurope:conditionAttachment_Not_Has_units__Americans_WestEurope -->
    <!-- likewise Americans_WestUS: text=HR_Forage__WestUS; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_WestUS:conditionAttachment_Holds__Americans_WestUS:conditionAttachment_Not_Has_units__Americans_WestUS -->
    <!-- likewise Americans_YakutSSR: text=HR_Forage__YakutSSR; conditions=conditionAttachment_Not_Forage_is_spent:conditionAttachment_Has_infantry__Americans_YakutSSR:conditionAttachment_Holds__Americans_YakutSSR:conditionAttachment_Not_Has_units__Americans_YakutSSR -->
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Forage_is_spent_off" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Forage_is_spent"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Forage_is_spent"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBeforeBattleUserActions"/>
      <option name="when" value="before:germansBeforeBattleUserActions"/>
      <option name="when" value="before:britishBeforeBattleUserActions"/>
      <option name="when" value="before:japaneseBeforeBattleUserActions"/>
      <option name="when" value="before:americansBeforeBattleUserActions"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Forage_is_spent_off:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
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
</game>
