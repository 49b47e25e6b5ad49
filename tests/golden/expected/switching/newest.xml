<!-- What differs from the base.
  S-1: triggers, unit-options, switched-option
  S-2: triggers, self-support, switched-support
  S-3: triggers, price, purchase-triggers, switched-sale
  S-4: triggers, new-unit, switched-sale
  S-5: triggers, unit-options, action, switched-option
  S-6: approximate, switched-terrain, terrain, allies-too
  S-7: triggers, event, switched-sale
  S-8: triggers, switched-set-up
  S-9: triggers, territory-value, canal, terrain, switched-option
  S-10: triggers, unit-options, support, switched-support, switched-option
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.6.1"> -->
  <unitList>
    <!-- unchanged up to <unit name="destroyer"> -->
    <unit name="jet"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="bid"> -->
    <delegate name="houseRuleActions" javaClass="games.strategy.triplea.delegate.UserActionDelegate" display="Actions"/>
    <sequence>
      <!-- unchanged up to <step name="russianTechActivation"> -->
      <step name="russiansBeforePurchaseUserActions" delegate="houseRuleActions" player="Russians" display="Actions before purchase"/>
    </sequence>
  </gamePlay>
  <production>
    <!-- unchanged up to <productionRule name="buyAAGunIndustrialTechnology"> -->
    <productionRule name="buyJet">
      <cost resource="PUs" quantity="12"/>
      <result resourceOrUnit="jet" quantity="1"/>
    </productionRule>
    <productionRule name="buyArmour_Germans">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="armour" quantity="1"/>
    </productionRule>
    <productionRule name="buyArmourIndustrialTechnology_Germans">
      <cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="armour" quantity="1"/>
    </productionRule>
    <productionRule name="buyArmour_S-3">
      <cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="armour" quantity="1"/>
    </productionRule>
    <productionRule name="buyArmourIndustrialTechnology_S-3">
      <cost resource="PUs" quantity="2"/>
      <result resourceOrUnit="armour" quantity="1"/>
    </productionRule>
    <productionRule name="buyArmour_Germans_S-3">
      <cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="armour" quantity="1"/>
    </productionRule>
    <productionRule name="buyArmourIndustrialTechnology_Germans_S-3">
      <cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="armour" quantity="1"/>
    </productionRule>
    <productionRule name="buyTransport_S-7">
      <cost resource="PUs" quantity="2"/>
      <result resourceOrUnit="transport" quantity="1"/>
    </productionRule>
    <productionRule name="buyTransportIndustrialTechnology_S-7">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="transport" quantity="1"/>
    </productionRule>
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyFactory"> -->
      <frontierRules name="buyJet"/>
    </productionFrontier>
    <productionFrontier name="productionIndustrialTechnology">
      <!-- unchanged up to <frontierRules name="buyFactoryIndustrialTechnology"> -->
      <frontierRules name="buyJet"/>
    </productionFrontier>
  </production>
  <attachmentList>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="Alaska"> -->
    <attachment name="territoryAttachment" attachTo="Algeria" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="production" value="1"> -->
      <option name="territoryEffect" value="Rule_S-9_Algeria"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="East Canada"> -->
    <attachment name="territoryAttachment" attachTo="East Europe" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="production" value="3"> -->
      <option name="territoryEffect" value="Rule_S-6_East_Europe"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="Turkey"> -->
    <attachment name="territoryAttachment" attachTo="Ukraine S.S.R." javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="production" value="3"> -->
      <option name="territoryEffect" value="Rule_S-6_Ukraine_S_S_R"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachmentRussians_Can_Move" attachTo="Russians"> -->
    <attachment name="unitAttachment" attachTo="jet" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="5"/>
      <option name="attack" value="4"/>
      <option name="defense" value="4"/>
      <option name="isAir" value="true"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="Rule_S-9_Algeria" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect"/>
    <attachment name="supportAttachment_S_10_offence" attachTo="carrier" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="battleship"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="S_10_offence"/>
    </attachment>
    <attachment name="supportAttachment_S_2_bomber" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="bomber"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="S_2_bomber"/>
      <option name="players" value="Germans"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="Rule_S-6_Ukraine_S_S_R" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect"/>
    <attachment name="territoryEffectAttachment" attachTo="Rule_S-6_East_Europe" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect"/>
    <attachment name="supportAttachment_S_2_bomber_2" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="bomber"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="S_2_bomber_2"/>
    </attachment>
    <attachment name="supportAttachment_S_2_bomber_3" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="bomber"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="S_2_bomber_2"/>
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
    <attachment name="conditionAttachment_Never" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="conditionAttachment_Has_infantry__@hr_power@__East Europe" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="directPresenceTerritories" value="East Europe" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <!-- likewise @hr_power@__Ukraine S.S.R.: directPresenceTerritories=Ukraine S.S.R. -->
    <attachment foreach="$hr_power$" name="conditionAttachment_Has_factory__@hr_power@__East Europe" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="directPresenceTerritories" value="East Europe" count="1"/>
      <option name="unitPresence" value="factory" count="1"/>
    </attachment>
    <!-- likewise @hr_power@__Ukraine S.S.R.: directPresenceTerritories=Ukraine S.S.R. -->
    <attachment foreach="$hr_power$" name="conditionAttachment_All_Has_infantry__@hr_power@__East Europe" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_infantry__@hr_power@__East Europe:conditionAttachment_Has_factory__@hr_power@__East Europe"/>
    </attachment>
    <!-- likewise @hr_power@__Ukraine S.S.R.: conditions=conditionAttachment_Has_infantry__@hr_power@__Ukraine S.S.R.:conditionAttachment_Has_factory__@hr_power@__Ukraine S.S.R. -->
    <attachment name="conditionAttachment_Not_Any_Has_infantry__Ukraine S.S.R." attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_Has_infantry__Russians__Ukraine S.S.R.:conditionAttachment_All_Has_infantry__Germans__Ukraine S.S.R.:conditionAttachment_All_Has_infantry__British__Ukraine S.S.R.:conditionAttachment_All_Has_infantry__Japanese__Ukraine S.S.R.:conditionAttachment_All_Has_infantry__Americans__Ukraine S.S.R."/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise East Europe: conditions=conditionAttachment_Never:conditionAttachment_All_Has_infantry__Russians__East Europe:conditionAttachment_All_Has_infantry__Germans__East Europe:conditionAttachment_All_Has_infantry__British__East Europe:conditionAttachment_All_Has_infantry__Japanese__East Europe:conditionAttachment_All_Has_infantry__Americans__East Europe -->
    <attachment name="conditionAttachment_S_6_is_in_force__Ukraine S.S.R." attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise East Europe:  -->
    <attachment name="triggerAttachment_Set_combatDefenseEffect__Ukraine S.S.R." attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Any_Has_infantry__Ukraine S.S.R.:conditionAttachment_S_6_is_in_force__Ukraine S.S.R."/>
      <option name="when" value="before:russianCombatMove"/>
      <option name="when" value="before:russianBattle"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="when" value="before:germanBattle"/>
      <option name="when" value="before:britishCombatMove"/>
      <option name="when" value="before:britishBattle"/>
      <option name="when" value="before:japaneseCombatMove"/>
      <option name="when" value="before:japaneseBattle"/>
      <option name="when" value="before:americanCombatMove"/>
      <option name="when" value="before:americanBattle"/>
      <option name="territoryEffects" value="Rule_S-6_Ukraine_S_S_R"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="combatDefenseEffect" count="-reset-"/>
    </attachment>
    <!-- likewise East Europe: conditions=conditionAttachment_Not_Any_Has_infantry__East Europe:conditionAttachment_S_6_is_in_force__East Europe; territoryEffects=Rule_S-6_East_Europe -->
    <attachment name="triggerAttachment_S_6_is_in_force_off__Ukraine S.S.R." attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Any_Has_infantry__Ukraine S.S.R.:conditionAttachment_S_6_is_in_force__Ukraine S.S.R."/>
      <option name="when" value="before:russianCombatMove"/>
      <option name="when" value="before:russianBattle"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="when" value="before:germanBattle"/>
      <option name="when" value="before:britishCombatMove"/>
      <option name="when" value="before:britishBattle"/>
      <option name="when" value="before:japaneseCombatMove"/>
      <option name="when" value="before:japaneseBattle"/>
      <option name="when" value="before:americanCombatMove"/>
      <option name="when" value="before:americanBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_S_6_is_in_force__Ukraine S.S.R."/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <!-- likewise East Europe: conditions=conditionAttachment_Not_Any_Has_infantry__East Europe:conditionAttachment_S_6_is_in_force__East Europe; playerAttachmentName.count=conditionAttachment_S_6_is_in_force__East Europe -->
    <attachment name="conditionAttachment_Any_Has_infantry__Ukraine S.S.R." attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_Has_infantry__Russians__Ukraine S.S.R.:conditionAttachment_All_Has_infantry__Germans__Ukraine S.S.R.:conditionAttachment_All_Has_infantry__British__Ukraine S.S.R.:conditionAttachment_All_Has_infantry__Japanese__Ukraine S.S.R.:conditionAttachment_All_Has_infantry__Americans__Ukraine S.S.R."/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise East Europe: conditions=conditionAttachment_Never:conditionAttachment_All_Has_infantry__Russians__East Europe:conditionAttachment_All_Has_infantry__Germans__East Europe:conditionAttachment_All_Has_infantry__British__East Europe:conditionAttachment_All_Has_infantry__Japanese__East Europe:conditionAttachment_All_Has_infantry__Americans__East Europe -->
    <attachment name="conditionAttachment_Not_S_6_is_in_force__Ukraine S.S.R." attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_S_6_is_in_force__Ukraine S.S.R."/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise East Europe: conditions=conditionAttachment_S_6_is_in_force__East Europe -->
    <attachment name="triggerAttachment_Set_combatDefenseEffect_2__Ukraine S.S.R." attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Any_Has_infantry__Ukraine S.S.R.:conditionAttachment_Not_S_6_is_in_force__Ukraine S.S.R."/>
      <option name="when" value="before:russianCombatMove"/>
      <option name="when" value="before:russianBattle"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="when" value="before:germanBattle"/>
      <option name="when" value="before:britishCombatMove"/>
      <option name="when" value="before:britishBattle"/>
      <option name="when" value="before:japaneseCombatMove"/>
      <option name="when" value="before:japaneseBattle"/>
      <option name="when" value="before:americanCombatMove"/>
      <option name="when" value="before:americanBattle"/>
      <option name="territoryEffects" value="Rule_S-6_Ukraine_S_S_R"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="combatDefenseEffect" count="-reset-1:infantry"/>
    </attachment>
    <!-- likewise East Europe: conditions=conditionAttachment_Any_Has_infantry__East Europe:conditionAttachment_Not_S_6_is_in_force__East Europe; territoryEffects=Rule_S-6_East_Europe -->
    <attachment name="triggerAttachment_S_6_is_in_force_on__Ukraine S.S.R." attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Any_Has_infantry__Ukraine S.S.R.:conditionAttachment_Not_S_6_is_in_force__Ukraine S.S.R."/>
      <option name="when" value="before:russianCombatMove"/>
      <option name="when" value="before:russianBattle"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="when" value="before:germanBattle"/>
      <option name="when" value="before:britishCombatMove"/>
      <option name="when" value="before:britishBattle"/>
      <option name="when" value="before:japaneseCombatMove"/>
      <option name="when" value="before:japaneseBattle"/>
      <option name="when" value="before:americanCombatMove"/>
      <option name="when" value="before:americanBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_S_6_is_in_force__Ukraine S.S.R."/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise East Europe: conditions=conditionAttachment_Any_Has_infantry__East Europe:conditionAttachment_Not_S_6_is_in_force__East Europe; playerAttachmentName.count=conditionAttachment_S_6_is_in_force__East Europe -->
    <attachment name="conditionAttachment_Desert" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="gameProperty" value="Desert"/>
    </attachment>
    <attachment name="triggerAttachment_Set_production" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Desert"/>
      <option name="when" value="before:russiansBid"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:britishBid"/>
      <option name="when" value="before:japaneseBid"/>
      <option name="when" value="before:americansBid"/>
      <option name="when" value="before:russianTech"/>
      <option name="when" value="before:germanTech"/>
      <option name="when" value="before:britishTech"/>
      <option name="when" value="before:japaneseTech"/>
      <option name="when" value="before:americanTech"/>
      <option name="territories" value="Persia"/>
      <option name="territoryAttachmentName" value="TerritoryAttachment" count="territoryAttachment"/>
      <option name="territoryProperty" value="production" count="5"/>
      <option name="territoryProperty" value="unitProduction" count="5"/>
    </attachment>
    <attachment foreach="$hr_power$" name="conditionAttachment_In_force__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_All_In_force__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_In_force__Germans"/>
    </attachment>
    <!-- likewise Japanese: conditions=conditionAttachment_In_force__Japanese -->
    <!-- likewise Russians: conditions=conditionAttachment_In_force__Russians -->
    <!-- likewise British: conditions=conditionAttachment_In_force__British -->
    <!-- likewise Americans: conditions=conditionAttachment_In_force__Americans -->
    <attachment name="conditionAttachment_Not_Any_In_force__Americans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_In_force__Germans:conditionAttachment_All_In_force__Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise British:  -->
    <!-- likewise Russians:  -->
    <!-- likewise Germans: conditions=conditionAttachment_Never:conditionAttachment_All_In_force__Russians:conditionAttachment_All_In_force__British:conditionAttachment_All_In_force__Americans -->
    <!-- likewise Japanese:  -->
    <attachment name="triggerAttachment_Set_movement__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Any_In_force__Russians"/>
      <option name="when" value="before:russiansBidPlace"/>
      <option name="when" value="before:russianPurchase"/>
      <option name="when" value="before:russianCombatMove"/>
      <option name="when" value="before:russianBattle"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:russianPlace"/>
      <option name="when" value="before:russianEndTurn"/>
      <option name="unitType" value="armour"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="movement" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_In_force__Germans:conditionAttachment_All_In_force__Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:russiansBidPlace"/>
      <option name="when" value="before:russianPurchase"/>
      <option name="when" value="before:russianCombatMove"/>
      <option name="when" value="before:russianBattle"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:russianPlace"/>
      <option name="when" value="before:russianEndTurn"/>
      <option name="unitType" value="armour"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="movement" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_3__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Any_In_force__Germans"/>
      <option name="when" value="before:germansBidPlace"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="when" value="before:germanBattle"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:germanPlace"/>
      <option name="when" value="before:germanEndTurn"/>
      <option name="unitType" value="armour"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="movement" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_4__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_In_force__Russians:conditionAttachment_All_In_force__British:conditionAttachment_All_In_force__Americans"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:germansBidPlace"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="when" value="before:germanBattle"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:germanPlace"/>
      <option name="when" value="before:germanEndTurn"/>
      <option name="unitType" value="armour"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="movement" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_5__British" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Any_In_force__British"/>
      <option name="when" value="before:britishBidPlace"/>
      <option name="when" value="before:britishPurchase"/>
      <option name="when" value="before:britishCombatMove"/>
      <option name="when" value="before:britishBattle"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:britishPlace"/>
      <option name="when" value="before:britishEndTurn"/>
      <option name="unitType" value="armour"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="movement" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_6__British" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_In_force__Germans:conditionAttachment_All_In_force__Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:britishBidPlace"/>
      <option name="when" value="before:britishPurchase"/>
      <option name="when" value="before:britishCombatMove"/>
      <option name="when" value="before:britishBattle"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:britishPlace"/>
      <option name="when" value="before:britishEndTurn"/>
      <option name="unitType" value="armour"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="movement" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_7__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Any_In_force__Japanese"/>
      <option name="when" value="before:japaneseBidPlace"/>
      <option name="when" value="before:japanesePurchase"/>
      <option name="when" value="before:japaneseCombatMove"/>
      <option name="when" value="before:japaneseBattle"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:japanesePlace"/>
      <option name="when" value="before:japaneseEndTurn"/>
      <option name="unitType" value="armour"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="movement" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_8__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_In_force__Russians:conditionAttachment_All_In_force__British:conditionAttachment_All_In_force__Americans"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:japaneseBidPlace"/>
      <option name="when" value="before:japanesePurchase"/>
      <option name="when" value="before:japaneseCombatMove"/>
      <option name="when" value="before:japaneseBattle"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:japanesePlace"/>
      <option name="when" value="before:japaneseEndTurn"/>
      <option name="unitType" value="armour"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="movement" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_9__Americans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Any_In_force__Americans"/>
      <option name="when" value="before:americansBidPlace"/>
      <option name="when" value="before:americanPurchase"/>
      <option name="when" value="before:americanCombatMove"/>
      <option name="when" value="before:americanBattle"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="when" value="before:americanPlace"/>
      <option name="when" value="before:americanEndTurn"/>
      <option name="unitType" value="armour"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="movement" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_10__Americans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_In_force__Germans:conditionAttachment_All_In_force__Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:americansBidPlace"/>
      <option name="when" value="before:americanPurchase"/>
      <option name="when" value="before:americanCombatMove"/>
      <option name="when" value="before:americanBattle"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="when" value="before:americanPlace"/>
      <option name="when" value="before:americanEndTurn"/>
      <option name="unitType" value="armour"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="movement" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Armour" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="gameProperty" value="Armour"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_hitPoints" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Armour"/>
      <option name="when" value="before:russiansBid"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:britishBid"/>
      <option name="when" value="before:japaneseBid"/>
      <option name="when" value="before:americansBid"/>
      <option name="when" value="before:russianTech"/>
      <option name="when" value="before:germanTech"/>
      <option name="when" value="before:britishTech"/>
      <option name="when" value="before:japaneseTech"/>
      <option name="when" value="before:americanTech"/>
      <option name="unitType" value="battleship"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="hitPoints" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Armour" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="gameProperty" value="Armour"/>
    </attachment>
    <attachment name="triggerAttachment_Set_hitPoints_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Armour"/>
      <option name="when" value="before:russiansBid"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:britishBid"/>
      <option name="when" value="before:japaneseBid"/>
      <option name="when" value="before:americansBid"/>
      <option name="when" value="before:russianTech"/>
      <option name="when" value="before:germanTech"/>
      <option name="when" value="before:britishTech"/>
      <option name="when" value="before:japaneseTech"/>
      <option name="when" value="before:americanTech"/>
      <option name="unitType" value="battleship"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="hitPoints" count="2"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Round_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="3-+"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Round_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="2-+"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_attack" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Round_3:conditionAttachment_Not_Round_2"/>
      <option name="when" value="before:russiansBid"/>
      <option name="when" value="before:russiansBidPlace"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germansBidPlace"/>
      <option name="when" value="before:britishBid"/>
      <option name="when" value="before:britishBidPlace"/>
      <option name="when" value="before:japaneseBid"/>
      <option name="when" value="before:japaneseBidPlace"/>
      <option name="when" value="before:americansBid"/>
      <option name="when" value="before:americansBidPlace"/>
      <option name="when" value="before:russianTech"/>
      <option name="when" value="before:russianPurchase"/>
      <option name="when" value="before:russianCombatMove"/>
      <option name="when" value="before:russianBattle"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:russianPlace"/>
      <option name="when" value="before:russianEndTurn"/>
      <option name="when" value="before:germanTech"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="when" value="before:germanBattle"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:germanPlace"/>
      <option name="when" value="before:germanEndTurn"/>
      <option name="when" value="before:britishTech"/>
      <option name="when" value="before:britishPurchase"/>
      <option name="when" value="before:britishCombatMove"/>
      <option name="when" value="before:britishBattle"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:britishPlace"/>
      <option name="when" value="before:britishEndTurn"/>
      <option name="when" value="before:japaneseTech"/>
      <option name="when" value="before:japanesePurchase"/>
      <option name="when" value="before:japaneseCombatMove"/>
      <option name="when" value="before:japaneseBattle"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:japanesePlace"/>
      <option name="when" value="before:japaneseEndTurn"/>
      <option name="when" value="before:americanTech"/>
      <option name="when" value="before:americanPurchase"/>
      <option name="when" value="before:americanCombatMove"/>
      <option name="when" value="before:americanBattle"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="when" value="before:americanPlace"/>
      <option name="when" value="before:americanEndTurn"/>
      <option name="when" value="before:endRoundStep"/>
      <option name="unitType" value="fighter"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="attack" count="3"/>
    </attachment>
    <attachment name="conditionAttachment_Round_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="2-+"/>
    </attachment>
    <attachment name="triggerAttachment_Set_attack_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Round_3:conditionAttachment_Round_2"/>
      <option name="when" value="before:russiansBid"/>
      <option name="when" value="before:russiansBidPlace"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germansBidPlace"/>
      <option name="when" value="before:britishBid"/>
      <option name="when" value="before:britishBidPlace"/>
      <option name="when" value="before:japaneseBid"/>
      <option name="when" value="before:japaneseBidPlace"/>
      <option name="when" value="before:americansBid"/>
      <option name="when" value="before:americansBidPlace"/>
      <option name="when" value="before:russianTech"/>
      <option name="when" value="before:russianPurchase"/>
      <option name="when" value="before:russianCombatMove"/>
      <option name="when" value="before:russianBattle"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:russianPlace"/>
      <option name="when" value="before:russianEndTurn"/>
      <option name="when" value="before:germanTech"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="when" value="before:germanBattle"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:germanPlace"/>
      <option name="when" value="before:germanEndTurn"/>
      <option name="when" value="before:britishTech"/>
      <option name="when" value="before:britishPurchase"/>
      <option name="when" value="before:britishCombatMove"/>
      <option name="when" value="before:britishBattle"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:britishPlace"/>
      <option name="when" value="before:britishEndTurn"/>
      <option name="when" value="before:japaneseTech"/>
      <option name="when" value="before:japanesePurchase"/>
      <option name="when" value="before:japaneseCombatMove"/>
      <option name="when" value="before:japaneseBattle"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:japanesePlace"/>
      <option name="when" value="before:japaneseEndTurn"/>
      <option name="when" value="before:americanTech"/>
      <option name="when" value="before:americanPurchase"/>
      <option name="when" value="before:americanCombatMove"/>
      <option name="when" value="before:americanBattle"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="when" value="before:americanPlace"/>
      <option name="when" value="before:americanEndTurn"/>
      <option name="when" value="before:endRoundStep"/>
      <option name="unitType" value="fighter"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="attack" count="4"/>
    </attachment>
    <attachment name="conditionAttachment_Round_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="3-+"/>
    </attachment>
    <attachment name="triggerAttachment_Set_attack_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_3"/>
      <option name="when" value="before:russiansBid"/>
      <option name="when" value="before:russiansBidPlace"/>
      <option name="when" value="before:germansBid"/>
      <option name="when" value="before:germansBidPlace"/>
      <option name="when" value="before:britishBid"/>
      <option name="when" value="before:britishBidPlace"/>
      <option name="when" value="before:japaneseBid"/>
      <option name="when" value="before:japaneseBidPlace"/>
      <option name="when" value="before:americansBid"/>
      <option name="when" value="before:americansBidPlace"/>
      <option name="when" value="before:russianTech"/>
      <option name="when" value="before:russianPurchase"/>
      <option name="when" value="before:russianCombatMove"/>
      <option name="when" value="before:russianBattle"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:russianPlace"/>
      <option name="when" value="before:russianEndTurn"/>
      <option name="when" value="before:germanTech"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="when" value="before:germanBattle"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:germanPlace"/>
      <option name="when" value="before:germanEndTurn"/>
      <option name="when" value="before:britishTech"/>
      <option name="when" value="before:britishPurchase"/>
      <option name="when" value="before:britishCombatMove"/>
      <option name="when" value="before:britishBattle"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:britishPlace"/>
      <option name="when" value="before:britishEndTurn"/>
      <option name="when" value="before:japaneseTech"/>
      <option name="when" value="before:japanesePurchase"/>
      <option name="when" value="before:japaneseCombatMove"/>
      <option name="when" value="before:japaneseBattle"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:japanesePlace"/>
      <option name="when" value="before:japaneseEndTurn"/>
      <option name="when" value="before:americanTech"/>
      <option name="when" value="before:americanPurchase"/>
      <option name="when" value="before:americanCombatMove"/>
      <option name="when" value="before:americanBattle"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="when" value="before:americanPlace"/>
      <option name="when" value="before:americanEndTurn"/>
      <option name="when" value="before:endRoundStep"/>
      <option name="unitType" value="fighter"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="attack" count="5"/>
    </attachment>
    <attachment name="conditionAttachment_Mud_is_spent" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Mud_is_spent" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Mud_is_spent"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Mud_is_spent_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Mud_is_spent"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_In_force_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_In_force_on__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_In_force_2__Russians"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_In_force_on_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_In_force__Russians"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_In_force_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_In_force_on_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_In_force_3__Russians"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="userActionAttachment_Mud__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Mud"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Not_Mud_is_spent"/>
      <option name="activateTrigger" value="triggerAttachment_Mud_is_spent_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_In_force_on__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_In_force_on_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_In_force_on_3__Russians:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Mud_is_spent_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Mud_is_spent"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Mud_is_spent"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBeforePurchaseUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Mud_is_spent_off:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_In_force_off__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_In_force__Russians"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_In_force__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_In_force_3__Russians"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Mud_runs_out__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_In_force_2__Russians:conditionAttachment_Not_In_force__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_In_force_2__Russians"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_In_force_off__Russians:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_In_force_off_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_In_force_3__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_In_force_3__Russians"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="conditionAttachment_S_8_is_done" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_armour" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="placement" value="Algeria:armour" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Bid" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="gameProperty" value="Bid"/>
    </attachment>
    <attachment name="triggerAttachment_S_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Bid"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="removeUnits" value="Algeria:infantry" count="1"/>
      <option name="activateTrigger" value="triggerAttachment_Put_armour:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_S_8_is_done" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_S_8_is_done"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_S_8_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_S_8_is_done"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_S_8_is_done"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_S_8:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_S_8_is_done_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Gain_15_IPCs" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Bid"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Japanese"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="15"/>
    </attachment>
    <attachment name="conditionAttachment_Not_S_8_is_done_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_S_8_is_done_2"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_S_8_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_S_8_is_done_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_S_8_is_done_2"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Gain_15_IPCs:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_S_8_is_done_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Bid"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="placement" value="Libya:infantry" count="2"/>
    </attachment>
    <attachment name="conditionAttachment_Not_S_8_is_done_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_S_8_is_done_3"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_S_8_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_S_8_is_done_3"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_S_8_is_done_3"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_S_8_is_done_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_infantry_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Bid"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="placement" value="Turkey:infantry" count="3"/>
    </attachment>
    <attachment name="conditionAttachment_Not_S_8_is_done_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_S_8_is_done_4"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_S_8_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_S_8_is_done_4"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_S_8_is_done_4"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry_2:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_S_8_is_done_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_originalOwner" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="territories" value="Sweden"/>
      <option name="territoryProperty" value="originalOwner" count="Germans"/>
    </attachment>
    <attachment name="triggerAttachment_S_8_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Bid"/>
      <option name="when" value="before:never"/>
      <option name="changeOwnership" value="Sweden:any:Germans:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_originalOwner:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_S_8_is_done_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_S_8_is_done_5"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_S_8_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_S_8_is_done_5"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_S_8_is_done_5"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_6:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_S_8_is_done_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Learn_superSub" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Bid"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="tech" value="superSub"/>
    </attachment>
    <attachment name="conditionAttachment_Not_S_8_is_done_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_S_8_is_done_6"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_S_8_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_S_8_is_done_6"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_S_8_is_done_6"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Learn_superSub:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_S_8_is_done_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_battleship_in_place" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Bid"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Japanese"/>
      <option name="removeUnits" value="Solomon Islands Sea Zone:submarine" count="1"/>
      <option name="placement" value="Solomon Islands Sea Zone:battleship" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Not_S_8_is_done_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_S_8_is_done_7"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_S_8_9" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_S_8_is_done_7"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_S_8_is_done_7"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_battleship_in_place:1:false:false:true:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="conditionAttachment_In_force_4__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="conditionAttachment_In_force_5__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_In_force_on_4__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_In_force_5__@hr_power@"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_Round_2_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="2"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Sale__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_2_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_In_force_4__@hr_power@"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_In_force_on_4__@hr_power@:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_S_9_is_in_force" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_S_9_is_in_force" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_S_9_is_in_force"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_excludedUnits" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Desert:conditionAttachment_Not_S_9_is_in_force"/>
      <option name="when" value="before:never"/>
      <option name="territories" value="East Mediteranean Sea Zone:Red Sea Zone"/>
      <option name="territoryAttachmentName" value="CanalAttachment" count="canalAttachment"/>
      <option name="territoryProperty" value="excludedUnits" count="-reset-all"/>
    </attachment>
    <attachment name="triggerAttachment_S_9_is_in_force_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Desert:conditionAttachment_Not_S_9_is_in_force"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_S_9_is_in_force"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Set_movement_11__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Any_In_force__@hr_power@"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="armour"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="movement" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_12__Americans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_In_force__Germans:conditionAttachment_All_In_force__Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="armour"/>
      <option name="unitAttachmentName" value="UnitAttachment" count="unitAttachment"/>
      <option name="unitProperty" value="movement" count="1"/>
    </attachment>
    <!-- likewise British:  -->
    <!-- likewise Russians:  -->
    <!-- likewise Germans: conditions=conditionAttachment_Never:conditionAttachment_All_In_force__Russians:conditionAttachment_All_In_force__British:conditionAttachment_All_In_force__Americans -->
    <!-- likewise Japanese:  -->
    <attachment name="conditionAttachment_S_9_is_in_force_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_S_9_is_in_force_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_S_9_is_in_force_2"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_unitsNotAllowed" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Desert:conditionAttachment_Not_S_9_is_in_force_2"/>
      <option name="when" value="before:never"/>
      <option name="territoryEffects" value="Rule_S-9_Algeria"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="unitsNotAllowed" count="-reset-armour"/>
    </attachment>
    <attachment name="triggerAttachment_S_9_is_in_force_on_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Desert:conditionAttachment_Not_S_9_is_in_force_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_S_9_is_in_force_2"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2__Russians__russianTech" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianTech"/>
      <option name="activateTrigger" value="triggerAttachment_Mud_runs_out__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_In_force_off_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_8:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_9:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_excludedUnits:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_11__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_12__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_unitsNotAllowed:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on_2:1:false:false:true:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_In_force_off_3__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_In_force_5__@hr_power@"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Sale_runs_out__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_In_force_4__@hr_power@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_In_force_4__@hr_power@"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_In_force_off_3__@hr_power@:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3__Americans__americanEndTurn" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:americanEndTurn"/>
      <option name="activateTrigger" value="triggerAttachment_Sale_runs_out__Americans:1:false:false:true:false"/>
    </attachment>
    <!-- likewise British__britishEndTurn: when=after:britishEndTurn; activateTrigger=triggerAttachment_Sale_runs_out__British:1:false:false:true:false -->
    <!-- likewise Germans__germanEndTurn: when=after:germanEndTurn; activateTrigger=triggerAttachment_Sale_runs_out__Germans:1:false:false:true:false -->
    <!-- likewise Japanese__japaneseEndTurn: when=after:japaneseEndTurn; activateTrigger=triggerAttachment_Sale_runs_out__Japanese:1:false:false:true:false -->
    <!-- likewise Russians__russianEndTurn: when=after:russianEndTurn; activateTrigger=triggerAttachment_Sale_runs_out__Russians:1:false:false:true:false -->
    <attachment name="conditionAttachment_Holds__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Prices__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyArmour"/>
      <option name="productionRule" value="production:buyArmour_S-3"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyArmourIndustrialTechnology"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyArmourIndustrialTechnology_S-3"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Prices_2__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_In_force_5__@hr_power@"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyTransport"/>
      <option name="productionRule" value="production:buyTransport_S-7"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyTransportIndustrialTechnology"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyTransportIndustrialTechnology_S-7"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyBomber"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyBomberIndustrialTechnology"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Knows_jetPower__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="techs" value="jetPower" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Knows_jetPower__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyJet"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyJet"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBid"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_8:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_9:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_3__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_excludedUnits:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_11__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_12__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_unitsNotAllowed:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on_2:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_3__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_5__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_3__Germans"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyArmour_Germans"/>
      <option name="productionRule" value="production:buyArmour_Germans_S-3"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyArmourIndustrialTechnology_Germans"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyArmourIndustrialTechnology_Germans_S-3"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_4__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_6__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_4__Germans"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyBomber"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyBomberIndustrialTechnology"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Knows_jetPower_2__Germans" attachTo="Germans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="techs" value="jetPower" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_7__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Knows_jetPower_2__Germans"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyJet"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyJet"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansBid"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_8:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_9:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_5__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_2__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_6__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_7__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_excludedUnits:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_11__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_12__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_unitsNotAllowed:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on_2:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_5__British" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_8__British" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_5__British"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyArmour"/>
      <option name="productionRule" value="production:buyArmour_S-3"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyArmourIndustrialTechnology"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyArmourIndustrialTechnology_S-3"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_6__British" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_9__British" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_6__British"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyBomber"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyBomberIndustrialTechnology"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Knows_jetPower_3__British" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="techs" value="jetPower" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_10__British" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Knows_jetPower_3__British"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyJet"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyJet"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:britishBid"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_8:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_9:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_8__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_2__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_9__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_10__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_excludedUnits:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_11__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_12__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_unitsNotAllowed:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on_2:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_7__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Japanese"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_11__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_7__Japanese"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyArmour"/>
      <option name="productionRule" value="production:buyArmour_S-3"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyArmourIndustrialTechnology"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyArmourIndustrialTechnology_S-3"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_8__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Japanese"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_12__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_8__Japanese"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyBomber"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyBomberIndustrialTechnology"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Knows_jetPower_4__Japanese" attachTo="Japanese" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="techs" value="jetPower" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_13__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Knows_jetPower_4__Japanese"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyJet"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyJet"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:japaneseBid"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_8:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_9:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_11__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_2__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_12__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_13__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_excludedUnits:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_11__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_12__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_unitsNotAllowed:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on_2:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_9__Americans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Americans"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_14__Americans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_9__Americans"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyArmour"/>
      <option name="productionRule" value="production:buyArmour_S-3"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyArmourIndustrialTechnology"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyArmourIndustrialTechnology_S-3"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_10__Americans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Americans"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_15__Americans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_10__Americans"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyBomber"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyBomberIndustrialTechnology"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Knows_jetPower_5__Americans" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="techs" value="jetPower" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Prices_16__Americans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Knows_jetPower_5__Americans"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyJet"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyJet"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:americansBid"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_8:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_9:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_14__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_2__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_15__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_16__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_excludedUnits:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_11__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_12__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_unitsNotAllowed:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on_2:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_9__Germans__germanTech" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germanTech"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_8:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_9:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sale__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_excludedUnits:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_11__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_12__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_unitsNotAllowed:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on_2:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_10__British__britishTech" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:britishTech"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_8:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_9:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sale__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_excludedUnits:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_11__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_12__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_unitsNotAllowed:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on_2:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_11__Japanese__japaneseTech" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:japaneseTech"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_8:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_9:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sale__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_excludedUnits:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_11__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_12__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_unitsNotAllowed:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on_2:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_12__Americans__americanTech" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:americanTech"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_8:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_8_9:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sale__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_excludedUnits:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_11__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_movement_12__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_unitsNotAllowed:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_9_is_in_force_on_2:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Usual_prices" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="productionRule" value="production:buyArmour"/>
      <option name="productionRule" value="production:-buyArmour_S-3"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyArmourIndustrialTechnology"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyArmourIndustrialTechnology_S-3"/>
    </attachment>
    <attachment name="triggerAttachment_Usual_prices_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="productionRule" value="production:buyTransport"/>
      <option name="productionRule" value="production:-buyTransport_S-7"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyTransportIndustrialTechnology"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyTransportIndustrialTechnology_S-7"/>
    </attachment>
    <attachment name="triggerAttachment_Usual_prices_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="productionRule" value="production:buyBomber"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyBomberIndustrialTechnology"/>
    </attachment>
    <attachment name="triggerAttachment_Usual_prices_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="productionRule" value="production:buyJet"/>
      <option name="productionRule" value="productionIndustrialTechnology:buyJet"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_13" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBid"/>
      <option name="when" value="after:britishBid"/>
      <option name="when" value="after:japaneseBid"/>
      <option name="when" value="after:americansBid"/>
      <option name="when" value="after:russianPurchase"/>
      <option name="when" value="after:britishPurchase"/>
      <option name="when" value="after:japanesePurchase"/>
      <option name="when" value="after:americanPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_Usual_prices:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Usual_prices_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Usual_prices_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Usual_prices_4:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Usual_prices_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="productionRule" value="production:-buyArmour_Germans"/>
      <option name="productionRule" value="production:-buyArmour_Germans_S-3"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyArmourIndustrialTechnology_Germans"/>
      <option name="productionRule" value="productionIndustrialTechnology:-buyArmourIndustrialTechnology_Germans_S-3"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_14" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansBid"/>
      <option name="when" value="after:germanPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_Usual_prices_5:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Usual_prices_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Usual_prices_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Usual_prices_4:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_power_2$" name="conditionAttachment_Not_Holds__@hr_power_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power_2@"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_power_2$" name="triggerAttachment_S_2_bomber_2_off__@hr_power_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Holds__@hr_power_2@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_power_2@"/>
      <option name="support" value="-supportAttachment_S_2_bomber_2"/>
    </attachment>
    <attachment foreach="$hr_power_2$" name="conditionAttachment_Holds_11__@hr_power_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power_2@"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
    </attachment>
    <attachment foreach="$hr_power_2$" name="triggerAttachment_S_2_bomber_2_on__@hr_power_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_11__@hr_power_2@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_power_2@"/>
      <option name="support" value="supportAttachment_S_2_bomber_2"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Holds_2__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_S_2_bomber_3_off__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Holds_2__Germans"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="support" value="-supportAttachment_S_2_bomber_3"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_12__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directOwnershipTerritories" value="Anglo Sudan Egypt" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_S_2_bomber_3_on__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_12__Germans"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="support" value="supportAttachment_S_2_bomber_3"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_S_10_offence_off__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Round_2"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_power@"/>
      <option name="support" value="-supportAttachment_S_10_offence"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_S_10_offence_on__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_2"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_power@"/>
      <option name="support" value="supportAttachment_S_10_offence"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_15" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianCombatMove"/>
      <option name="when" value="before:russianBattle"/>
      <option name="when" value="before:germanCombatMove"/>
      <option name="when" value="before:germanBattle"/>
      <option name="when" value="before:britishCombatMove"/>
      <option name="when" value="before:britishBattle"/>
      <option name="when" value="before:japaneseCombatMove"/>
      <option name="when" value="before:japaneseBattle"/>
      <option name="when" value="before:americanCombatMove"/>
      <option name="when" value="before:americanBattle"/>
      <option name="activateTrigger" value="triggerAttachment_S_2_bomber_2_off__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_2_bomber_2_on__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_2_bomber_2_off__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_2_bomber_2_on__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_2_bomber_2_off__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_2_bomber_2_on__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_2_bomber_2_off__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_2_bomber_2_on__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_2_bomber_3_off__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_2_bomber_3_on__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_10_offence_off__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_10_offence_on__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_10_offence_off__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_10_offence_on__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_10_offence_off__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_10_offence_on__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_10_offence_off__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_10_offence_on__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_10_offence_off__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_S_10_offence_on__Americans:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_16" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_Prices__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_3__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_4__Russians:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_17" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:britishPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_8__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_2__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_9__British:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_10__British:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_18" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:japanesePurchase"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_11__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_2__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_12__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_13__Japanese:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_19" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:americanPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_14__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_2__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_15__Americans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_16__Americans:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_20" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_5__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_2__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_6__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Prices_7__Germans:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="Submersible Subs"> -->
    <!-- removed: <property name="Two hit battleship"> -->
    <!-- unchanged up to <property name="notes"> -->
    <property name="Two hit battleship" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Bid" value="false" editable="true">
      <boolean/>
    </property>
    <property name="Desert" value="true" editable="true">
      <boolean/>
    </property>
    <property name="Armour" value="true" editable="true">
      <boolean/>
    </property>
  </propertyList>
  <territoryEffectList>
    <territoryEffect name="Rule_S-9_Algeria"/>
    <territoryEffect name="Rule_S-6_Ukraine_S_S_R"/>
    <territoryEffect name="Rule_S-6_East_Europe"/>
  </territoryEffectList>
  <variableList>
    <variable name="hr_power">
      <element name="Americans"/>
      <element name="British"/>
      <element name="Germans"/>
      <element name="Japanese"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_power_2">
      <element name="Americans"/>
      <element name="British"/>
      <element name="Japanese"/>
      <element name="Russians"/>
    </variable>
  </variableList>
</game>
