<!-- What differs from the base.
  bonus: native, objective
  wider: native, objective
  no-objective: native, objective
  keeps-each: native, option
  politics: native, political-action
  pact: native, political-action
  trigger: native, base-trigger
  no-trigger: native, base-trigger
  no-support: native, support
  no-cruisers: native, set-up
  damaged: native, set-up
  hit: native, set-up
  shipyards: native, price
  move-first: native, phase-order
  own-technology: triggers, starting-technology, option
-->
<game>
  <!-- unchanged up to <diceSides value="6"> -->
  <gamePlay>
    <!-- unchanged up to <delegate name="specialCombatMove"> -->
    <sequence>
      <!-- unchanged up to <step name="germansTechActivation"> -->
      <!-- removed: <step name="germansPurchase"> -->
      <!-- unchanged up to <step name="germansAirborneCombatMove"> -->
      <step name="germansPurchase" delegate="purchase" player="Germans"/>
      <!-- unchanged up to <step name="russiansTechActivation"> -->
      <!-- removed: <step name="russiansPurchase"> -->
      <!-- unchanged up to <step name="russiansAirborneCombatMove"> -->
      <step name="russiansPurchase" delegate="purchase" player="Russians"/>
      <!-- unchanged up to <step name="japaneseTechActivation"> -->
      <!-- removed: <step name="japanesePurchase"> -->
      <!-- unchanged up to <step name="japaneseAirborneCombatMove"> -->
      <step name="japanesePurchase" delegate="purchase" player="Japanese"/>
      <!-- unchanged up to <step name="americansTechActivation"> -->
      <!-- removed: <step name="americansPurchase"> -->
      <!-- unchanged up to <step name="americansAirborneCombatMove"> -->
      <step name="americansPurchase" delegate="purchase" player="Americans"/>
      <!-- unchanged up to <step name="americansEndTurn"> -->
      <!-- removed: <step name="chinesePurchase"> -->
      <!-- unchanged up to <step name="chineseCombatMove"> -->
      <step name="chinesePurchase" delegate="purchase" player="Chinese"/>
      <!-- unchanged up to <step name="britishTechActivation"> -->
      <step name="britishPolitics" delegate="politics" player="British"/>
      <step name="britishCombatMove" player="British" delegate="move">
        <stepProperty name="combinedTurns" value="British:UK_Pacific"/>
      </step>
      <step name="britishAirborneCombatMove" delegate="specialCombatMove" player="British" display="Airborne Attack Move"/>
      <!-- unchanged up to <step name="UK_PacificPurchase"> -->
      <!-- removed: <step name="britishPolitics"> -->
      <!-- removed: <step name="britishCombatMove"> -->
      <!-- removed: <step name="britishAirborneCombatMove"> -->
      <!-- unchanged up to <step name="italiansTechActivation"> -->
      <!-- removed: <step name="italiansPurchase"> -->
      <!-- unchanged up to <step name="italiansAirborneCombatMove"> -->
      <step name="italiansPurchase" delegate="purchase" player="Italians"/>
      <!-- unchanged up to <step name="anzacTechActivation"> -->
      <!-- removed: <step name="anzacPurchase"> -->
      <!-- unchanged up to <step name="anzacAirborneCombatMove"> -->
      <step name="anzacPurchase" delegate="purchase" player="ANZAC"/>
      <!-- unchanged up to <step name="frenchTechActivation"> -->
      <!-- removed: <step name="frenchPurchase"> -->
      <!-- unchanged up to <step name="frenchAirborneCombatMove"> -->
      <step name="frenchPurchase" delegate="purchase" player="French"/>
    </sequence>
  </gamePlay>
  <production>
    <!-- unchanged up to <productionRule name="buyCruiserShipyards"> -->
    <productionRule name="buyBattleshipShipyards">
      <!-- removed: <cost resource="PUs" quantity="17"> -->
      <cost resource="PUs" quantity="12"/>
    </productionRule>
  </production>
  <attachmentList>
    <!-- unchanged up to <attachment name="supportAttachmentInfantryAndMechInf" attachTo="artillery"> -->
    <!-- removed: <attachment name="supportAttachmentTacticalBomber1" attachTo="fighter"> -->
    <!-- unchanged up to <attachment name="triggerAttachment_French_Improved_Mech_Inf" attachTo="French"> -->
    <attachment name="objectiveAttachment_Germans_1_Trade_with_Russia" attachTo="Germans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <!-- removed: <option name="objectiveValue" value="5"> -->
      <option name="objectiveValue" value="3"/>
    </attachment>
    <!-- unchanged up to <attachment name="objectiveAttachment_Germans_6_Control_Iraq_Or_Persia_Or_Northwest_Persia" attachTo="Germans"> -->
    <attachment name="objectiveAttachment_Russians_2_Spread_Of_Communism" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <!-- unchanged up to <option name="objectiveValue" value="3"> -->
      <!-- removed: <option name="directOwnershipTerritories" value="Bulgaria:Finland:Iraq:Greater Southern Germany:Slovakia Hungary:Western Germany:Romania:Poland:Germany:Norway:Denmark:Holland Belgium:Tobruk:Albania:Northern Italy:Libya:Sicily:Italian Somaliland:Southern Italy:Ethiopia:Sardinia" count="each"> -->
      <option name="directOwnershipTerritories" value="Poland:Romania" count="each"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Japanese_1_Not_Attacked_UK" attachTo="Japanese"> -->
    <!-- removed: <attachment name="objectiveAttachment_Japanese_1_Trade_With_America" attachTo="Japanese"> -->
    <!-- unchanged up to <attachment name="objectiveAttachment_Italians_2_Roman_Empire" attachTo="Italians"> -->
    <attachment name="objectiveAttachment_Italians_3_North_Africa" attachTo="Italians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <!-- unchanged up to <option name="objectiveValue" value="5"> -->
      <!-- removed: <option name="alliedOwnershipTerritories" value="Alexandria:Morocco:Algeria:Tunisia:Tobruk:Libya" count="6"> -->
      <option name="alliedOwnershipTerritories" value="Alexandria:Tunisia:Tobruk:Libya:Egypt" count="5"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Chinese_Artillery_Supplies" attachTo="Chinese"> -->
    <!-- removed: <attachment name="triggerAttachment_Chinese_Loses_Burma_Road" attachTo="Chinese"> -->
    <!-- unchanged up to <attachment name="triggerAttachment_Chinese_Destroy_Factories_Manchuria_ANZAC" attachTo="Chinese"> -->
    <attachment name="triggerAttachment_Americans_5_Presence_In_France" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="resource" value="PUs"> -->
      <!-- removed: <option name="resourceCount" value="5"> -->
      <option name="resourceCount" value="9"/>
    </attachment>
    <!-- unchanged up to <attachment name="politicalActionAttachment_Allies_To_War_With_TrueNeutrals" attachTo="Americans"> -->
    <!-- removed: <attachment name="politicalActionAttachment_Japanese_To_War_With_Russians" attachTo="Japanese"> -->
    <!-- unchanged up to <attachment name="politicalActionAttachment_French_To_War_With_Japanese" attachTo="French"> -->
    <attachment name="politicalActionAttachment_Axis_To_War_With_Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.PoliticalActionAttachment" type="player">
      <!-- unchanged up to <option name="relationshipChange" value="Russians:Neutral_Axis:Unfriendly_Neutral"> -->
      <!-- removed: <option name="text" value="Axis_War_Russians"> -->
      <option name="text" value="Axis_War_Russians_politics"/>
      <option name="costPU" value="10"/>
    </attachment>
    <!-- unchanged up to <attachment name="techAbilityAttachment" attachTo="Improved_Mech_Inf"> -->
    <attachment name="conditionAttachment_Germans_starts_with_Improved_Mech_Inf" attachTo="Germans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Germans_starts_with_Improved_Mech_Inf" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Germans_starts_with_Improved_Mech_Inf"/>
      <option name="tech" value="Improved_Mech_Inf"/>
      <option name="when" value="after:gameInitDelegate"/>
      <option name="uses" value="1"/>
    </attachment>
  </attachmentList>
  <initialize>
    <unitInitialize>
      <!-- unchanged up to <unitPlacement unitType="tactical_bomber" territory="6 Sea Zone" quantity="2" owner="Japanese"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="6 Sea Zone" quantity="1" owner="Japanese"> -->
      <unitPlacement unitType="destroyer" territory="6 Sea Zone" quantity="1" owner="Japanese"/>
      <!-- unchanged up to <unitPlacement unitType="tactical_bomber" territory="33 Sea Zone" quantity="1" owner="Japanese"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="20 Sea Zone" quantity="1" owner="Japanese"> -->
      <unitPlacement unitType="destroyer" territory="20 Sea Zone" quantity="1" owner="Japanese"/>
      <!-- unchanged up to <unitPlacement unitType="transport" territory="62 Sea Zone" quantity="1" owner="ANZAC"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="63 Sea Zone" quantity="1" owner="ANZAC"> -->
      <unitPlacement unitType="destroyer" territory="63 Sea Zone" quantity="1" owner="ANZAC"/>
      <!-- unchanged up to <unitPlacement unitType="destroyer" territory="26 Sea Zone" quantity="1" owner="Americans"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="26 Sea Zone" quantity="1" owner="Americans"> -->
      <unitPlacement unitType="destroyer" territory="26 Sea Zone" quantity="1" owner="Americans"/>
      <!-- unchanged up to <unitPlacement unitType="battleship" territory="10 Sea Zone" quantity="1" owner="Americans"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="10 Sea Zone" quantity="1" owner="Americans"> -->
      <unitPlacement unitType="destroyer" territory="10 Sea Zone" quantity="1" owner="Americans"/>
      <!-- unchanged up to <unitPlacement unitType="submarine" territory="35 Sea Zone" quantity="1" owner="Americans"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="101 Sea Zone" quantity="1" owner="Americans"> -->
      <unitPlacement unitType="destroyer" territory="101 Sea Zone" quantity="1" owner="Americans"/>
      <!-- unchanged up to <unitPlacement unitType="destroyer" territory="71 Sea Zone" quantity="1" owner="British"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="91 Sea Zone" quantity="1" owner="British"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="98 Sea Zone" quantity="1" owner="British"> -->
      <unitPlacement unitType="destroyer" territory="91 Sea Zone" quantity="1" owner="British"/>
      <unitPlacement unitType="destroyer" territory="98 Sea Zone" quantity="1" owner="British"/>
      <!-- unchanged up to <unitPlacement unitType="transport" territory="109 Sea Zone" quantity="1" owner="British"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="110 Sea Zone" quantity="1" owner="British"> -->
      <unitPlacement unitType="destroyer" territory="110 Sea Zone" quantity="1" owner="British"/>
      <!-- unchanged up to <unitPlacement unitType="battleship" territory="111 Sea Zone" quantity="1" owner="British"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="111 Sea Zone" quantity="1" owner="British"> -->
      <unitPlacement unitType="destroyer" territory="111 Sea Zone" quantity="1" owner="British"/>
      <!-- unchanged up to <unitPlacement unitType="destroyer" territory="39 Sea Zone" quantity="1" owner="British"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="39 Sea Zone" quantity="1" owner="British"> -->
      <unitPlacement unitType="destroyer" territory="39 Sea Zone" quantity="1" owner="British"/>
      <!-- unchanged up to <unitPlacement unitType="destroyer" territory="93 Sea Zone" quantity="1" owner="French"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="93 Sea Zone" quantity="1" owner="French"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="110 Sea Zone" quantity="1" owner="French"> -->
      <unitPlacement unitType="destroyer" territory="93 Sea Zone" quantity="1" owner="French"/>
      <unitPlacement unitType="destroyer" territory="110 Sea Zone" quantity="1" owner="French"/>
      <!-- unchanged up to <unitPlacement unitType="battleship" territory="113 Sea Zone" quantity="1" owner="Germans"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="114 Sea Zone" quantity="1" owner="Germans"> -->
      <unitPlacement unitType="destroyer" territory="114 Sea Zone" quantity="1" owner="Germans"/>
      <!-- unchanged up to <unitPlacement unitType="destroyer" territory="95 Sea Zone" quantity="1" owner="Italians"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="95 Sea Zone" quantity="1" owner="Italians"> -->
      <unitPlacement unitType="destroyer" territory="95 Sea Zone" quantity="1" owner="Italians"/>
      <!-- unchanged up to <unitPlacement unitType="transport" territory="96 Sea Zone" quantity="1" owner="Italians"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="97 Sea Zone" quantity="1" owner="Italians"> -->
      <unitPlacement unitType="destroyer" territory="97 Sea Zone" quantity="1" owner="Italians"/>
      <!-- unchanged up to <unitPlacement unitType="infantry" territory="Buryatia" quantity="6" owner="Russians"> -->
      <!-- removed: <unitPlacement unitType="cruiser" territory="115 Sea Zone" quantity="1" owner="Russians"> -->
      <unitPlacement unitType="destroyer" territory="115 Sea Zone" quantity="1" owner="Russians"/>
      <!-- unchanged up to <unitPlacement unitType="submarine" territory="127 Sea Zone" quantity="1" owner="Russians"> -->
      <unitPlacement unitType="harbour" territory="French Indo China" quantity="1" owner="French" unitDamage="2"/>
      <unitPlacement unitType="battleship" territory="80 Sea Zone" quantity="1" owner="British" hitsTaken="1"/>
    </unitInitialize>
  </initialize>
</game>
