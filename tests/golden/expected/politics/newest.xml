<!-- What differs from the base.
  truce: native, phase, political-action
  terms: native, phase, political-action
  flag: triggers, political-action, event
  plunder: native, capital
  puppet: triggers, power, event
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.6.1"> -->
  <playerList>
    <!-- unchanged up to <player name="Americans"> -->
    <player name="Free_City" optional="true"/>
  </playerList>
  <gamePlay>
    <!-- unchanged up to <delegate name="bid"> -->
    <delegate name="politics" javaClass="games.strategy.triplea.delegate.PoliticsDelegate" display="Politics"/>
    <sequence>
      <!-- unchanged up to <step name="russianPurchase"> -->
      <step name="russiansPolitics" delegate="politics" player="Russians"/>
      <!-- unchanged up to <step name="britishPurchase"> -->
      <step name="britishPolitics" delegate="politics" player="British"/>
      <!-- unchanged up to <step name="japanesePurchase"> -->
      <step name="japanesePolitics" delegate="politics" player="Japanese"/>
      <!-- unchanged up to <step name="americanPurchase"> -->
      <step name="americansPolitics" delegate="politics" player="Americans"/>
    </sequence>
  </gamePlay>
  <attachmentList>
    <!-- unchanged up to <attachment name="triggerAttachmentRussians_Can_Move" attachTo="Russians"> -->
    <attachment name="relationshipTypeAttachment" attachTo="Neutral" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="neutral"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="Allied" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="allied"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="War" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="war"/>
    </attachment>
    <attachment name="playerAttachment" attachTo="Russians" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
      <option name="destroysPUs" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Never" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Related__Russians__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Russians:Japanese:anyNeutral"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Any_Related" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related__Russians__Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Russians_truce_allows" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Any_Related"/>
    </attachment>
    <attachment name="conditionAttachment_Related_2__British__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="British:Japanese:anyNeutral"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Any_Related_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_2__British__Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_British_truce_allows" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Any_Related_2"/>
    </attachment>
    <attachment name="conditionAttachment_Related_3__Americans__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Americans:Japanese:anyNeutral"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Any_Related_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_3__Americans__Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Americans_truce_allows" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Any_Related_3"/>
    </attachment>
    <attachment name="conditionAttachment_Round_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="2-+"/>
    </attachment>
    <attachment name="conditionAttachment_Holds" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Japanese"/>
      <option name="directOwnershipTerritories" value="United Kingdom" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Any_Round_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_2:conditionAttachment_Holds"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Has_infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Japanese"/>
      <option name="directPresenceTerritories" value="Manchuria" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Related_4__Japanese__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Japanese:Russians:anyAllied"/>
    </attachment>
    <attachment name="conditionAttachment_Any_Related" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_4__Japanese__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Related_5__Japanese__British" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Japanese:British:anyAllied"/>
    </attachment>
    <attachment name="conditionAttachment_Any_Related_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_5__Japanese__British"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Related_6__Japanese__Americans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Japanese:Americans:anyAllied"/>
    </attachment>
    <attachment name="conditionAttachment_Any_Related_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_6__Japanese__Americans"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Related_7__Japanese__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Japanese:Germans:anyWar"/>
    </attachment>
    <attachment name="conditionAttachment_Any_Related_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_7__Japanese__Germans"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Not_All_Related" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Any_Related:conditionAttachment_Any_Related_2:conditionAttachment_Any_Related_3:conditionAttachment_Any_Related_4"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_All_Round_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Any_Round_2:conditionAttachment_Not_Has_infantry:conditionAttachment_Not_All_Related"/>
    </attachment>
    <attachment name="conditionAttachment_Japanese_terms_allows" attachTo="Japanese" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_All_Round_2"/>
    </attachment>
    <attachment name="conditionAttachment_Boom" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Related_8__British__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="British:Japanese:anyNeutral"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Any_Related_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_8__British__Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_All_Boom" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Boom:conditionAttachment_Not_Any_Related_4"/>
    </attachment>
    <attachment name="conditionAttachment_British_flag_allows" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_All_Boom"/>
    </attachment>
    <attachment name="triggerAttachment_Boom_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Boom"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:americanTech"/>
      <option name="activateTrigger" value="triggerAttachment_Boom_on:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units__British__armour__Gibraltar__armour__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="directPresenceTerritories" value="Gibraltar" count="1"/>
      <option name="unitPresence" value="armour" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest__British__armour__Gibraltar__armour__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__British__armour__Gibraltar__armour__1"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-British"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Gibraltar:armour"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest_is_looked_for__Gibraltar__armour__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Cheapest__British__armour__Gibraltar__armour__1:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units__armour" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Free_City"/>
      <option name="placement" value="Gibraltar:armour" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_2__Gibraltar__armour__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="directPresenceTerritories" value="Gibraltar" count="1"/>
      <option name="unitPresence" value="armour" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Handover__Gibraltar__armour__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__Gibraltar__armour__1"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_looked_for__Gibraltar__armour__1:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units__armour:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Round_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="1"/>
    </attachment>
    <attachment name="triggerAttachment_Handover_2__Gibraltar" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_1"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Handover__Gibraltar__armour__1:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_3__Free_City__armour__Gibraltar__armour__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Free_City"/>
      <option name="directPresenceTerritories" value="Gibraltar" count="1"/>
      <option name="unitPresence" value="armour" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest_2__Free_City__armour__Gibraltar__armour__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_3__Free_City__armour__Gibraltar__armour__1"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-Free_City"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Gibraltar:armour"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest_is_looked_for_2__Gibraltar__armour__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Cheapest_2__Free_City__armour__Gibraltar__armour__1:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_2__armour" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="British"/>
      <option name="placement" value="Gibraltar:armour" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_4__Gibraltar__armour__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Free_City"/>
      <option name="directPresenceTerritories" value="Gibraltar" count="1"/>
      <option name="unitPresence" value="armour" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Handover_3__Gibraltar__armour__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_4__Gibraltar__armour__1"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_looked_for_2__Gibraltar__armour__1:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_2__armour:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Round_2_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="2"/>
    </attachment>
    <attachment name="triggerAttachment_Handover_4__Gibraltar" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_2_2"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Handover_3__Gibraltar__armour__1:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianTech"/>
      <option name="activateTrigger" value="triggerAttachment_Handover_2__Gibraltar:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Handover_4__Gibraltar:1:false:false:true:false"/>
    </attachment>
    <attachment name="politicalActionAttachment_Seek_a_truce" attachTo="Russians" javaClass="games.strategy.triplea.attachments.PoliticalActionAttachment" type="player">
      <option name="relationshipChange" value="Russians:Japanese:Neutral"/>
      <option name="text" value="politicalActionAttachment_Seek_a_truce"/>
      <option name="costPU" value="3"/>
      <option name="chance" value="2:6"/>
      <option name="actionAccept" value="Japanese"/>
      <option name="conditions" value="conditionAttachment_Russians_truce_allows"/>
    </attachment>
    <attachment name="politicalActionAttachment_Seek_a_truce_2" attachTo="British" javaClass="games.strategy.triplea.attachments.PoliticalActionAttachment" type="player">
      <option name="relationshipChange" value="British:Japanese:Neutral"/>
      <option name="text" value="politicalActionAttachment_Seek_a_truce_2"/>
      <option name="costPU" value="3"/>
      <option name="chance" value="2:6"/>
      <option name="actionAccept" value="Japanese"/>
      <option name="conditions" value="conditionAttachment_British_truce_allows"/>
    </attachment>
    <attachment name="politicalActionAttachment_Seek_a_truce_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.PoliticalActionAttachment" type="player">
      <option name="relationshipChange" value="Americans:Japanese:Neutral"/>
      <option name="text" value="politicalActionAttachment_Seek_a_truce_3"/>
      <option name="costPU" value="3"/>
      <option name="chance" value="2:6"/>
      <option name="actionAccept" value="Japanese"/>
      <option name="conditions" value="conditionAttachment_Americans_truce_allows"/>
    </attachment>
    <attachment name="politicalActionAttachment_Change_sides" attachTo="Japanese" javaClass="games.strategy.triplea.attachments.PoliticalActionAttachment" type="player">
      <option name="relationshipChange" value="Japanese:Russians:Allied"/>
      <option name="relationshipChange" value="Japanese:British:Allied"/>
      <option name="relationshipChange" value="Japanese:Americans:Allied"/>
      <option name="relationshipChange" value="Japanese:Germans:War"/>
      <option name="text" value="politicalActionAttachment_Change_sides"/>
      <option name="conditions" value="conditionAttachment_Japanese_terms_allows"/>
    </attachment>
    <attachment name="politicalActionAttachment_Stand_aside" attachTo="British" javaClass="games.strategy.triplea.attachments.PoliticalActionAttachment" type="player">
      <option name="relationshipChange" value="British:Japanese:Neutral"/>
      <option name="text" value="politicalActionAttachment_Stand_aside"/>
      <option name="conditions" value="conditionAttachment_British_flag_allows"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="notes"> -->
    <property name="Use Politics" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
  <relationshipTypes>
    <relationshipType name="Neutral"/>
    <relationshipType name="Allied"/>
    <relationshipType name="War"/>
  </relationshipTypes>
</game>
