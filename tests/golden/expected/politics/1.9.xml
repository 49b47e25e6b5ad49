<!-- What differs from 2.5.xml.
  truce: native, phase, political-action
  terms: native, phase, political-action
  flag: triggers, political-action, event
  plunder: native, capital
  puppet: triggers, power, event
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.6.1"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="playerAttachment" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Never" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Related__Russians_Japanese" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Not_Any_Related" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Never" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Related__Russians_Japanese" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Russians:Japanese:anyNeutral"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Any_Related" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related__Russians_Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Russians_truce_allows" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Related_2__British_Japanese" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Not_Any_Related_2" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Related_2__British_Japanese" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="British:Japanese:anyNeutral"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Any_Related_2" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_2__British_Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_British_truce_allows" attachTo="British"> -->
    <!-- removed: <attachment name="conditionAttachment_Related_3__Americans_Japanese" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Not_Any_Related_3" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Related_3__Americans_Japanese" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Americans:Japanese:anyNeutral"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Any_Related_3" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_3__Americans_Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Americans_truce_allows" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Round_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Holds" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Any_Round_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Not_Has_infantry" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Related_4__Japanese_Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Any_Related" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Related_5__Japanese_British" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Any_Related_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Related_6__Japanese_Americans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Any_Related_3" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Related_7__Japanese_Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Any_Related_4" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Not_All_Related" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_All_Round_2" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Round_2" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="2-+"/>
    </attachment>
    <attachment name="conditionAttachment_Holds" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Japanese"/>
      <option name="directOwnershipTerritories" value="United Kingdom" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Any_Round_2" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_2:conditionAttachment_Holds"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Has_infantry" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Japanese"/>
      <option name="directPresenceTerritories" value="Manchuria" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Related_4__Japanese_Russians" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Japanese:Russians:anyAllied"/>
    </attachment>
    <attachment name="conditionAttachment_Any_Related" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_4__Japanese_Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Related_5__Japanese_British" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Japanese:British:anyAllied"/>
    </attachment>
    <attachment name="conditionAttachment_Any_Related_2" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_5__Japanese_British"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Related_6__Japanese_Americans" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Japanese:Americans:anyAllied"/>
    </attachment>
    <attachment name="conditionAttachment_Any_Related_3" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_6__Japanese_Americans"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Related_7__Japanese_Germans" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="Japanese:Germans:anyWar"/>
    </attachment>
    <attachment name="conditionAttachment_Any_Related_4" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_7__Japanese_Germans"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Not_All_Related" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Any_Related:conditionAttachment_Any_Related_2:conditionAttachment_Any_Related_3:conditionAttachment_Any_Related_4"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_All_Round_2" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Any_Round_2:conditionAttachment_Not_Has_infantry:conditionAttachment_Not_All_Related"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Boom" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Related_8__British_Japanese" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Not_Any_Related_4" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_All_Boom" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Related_8__British_Japanese" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="relationship" value="British:Japanese:anyNeutral"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Any_Related_4" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Related_8__British_Japanese"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_All_Boom" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Boom:conditionAttachment_Not_Any_Related_4"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_British_flag_allows" attachTo="British"> -->
    <!-- removed: <attachment name="triggerAttachment_Boom_on" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Always" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Boom_on" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Boom"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:americanTech"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Boom_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Take_units" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units__British_Armour_Gibraltar_Armour_1" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Cheapest__British_Armour_Gibraltar_Armour_1" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Cheapest_is_looked_for__Gibraltar_Armour_1" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_units__Armour" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_2__Gibraltar_Armour_1" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Handover__Gibraltar_Armour_1" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Round_1" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Handover_2__Gibraltar" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_3__FreeCity_Armour_Gibraltar_Armour_1" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Cheapest_2__FreeCity_Armour_Gibraltar_Armour_1" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Cheapest_is_looked_for_2__Gibraltar_Armour_1" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_units_2__Armour" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_4__Gibraltar_Armour_1" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Handover_3__Gibraltar_Armour_1" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Round_2_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Handover_4__Gibraltar" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Take_units_uses_0" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units__British_Armour_Gibraltar_Armour_1" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="directPresenceTerritories" value="Gibraltar" count="1"/>
      <option name="unitPresence" value="armour" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest__British_Armour_Gibraltar_Armour_1" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__British_Armour_Gibraltar_Armour_1"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-British"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Gibraltar:armour"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest_is_looked_for__Gibraltar_Armour_1" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Cheapest__British_Armour_Gibraltar_Armour_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units__Armour" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Free_City"/>
      <option name="placement" value="Gibraltar:armour" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_2__Gibraltar_Armour_1" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="British"/>
      <option name="directPresenceTerritories" value="Gibraltar" count="1"/>
      <option name="unitPresence" value="armour" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Handover__Gibraltar_Armour_1" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__Gibraltar_Armour_1"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_is_looked_for__Gibraltar_Armour_1:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units:1:false:true:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Put_units__Armour:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Round_1" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="1"/>
    </attachment>
    <attachment name="triggerAttachment_Handover_2__Gibraltar" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_1"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Handover__Gibraltar_Armour_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_3__FreeCity_Armour_Gibraltar_Armour_1" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Free_City"/>
      <option name="directPresenceTerritories" value="Gibraltar" count="1"/>
      <option name="unitPresence" value="armour" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest_2__FreeCity_Armour_Gibraltar_Armour_1" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_3__FreeCity_Armour_Gibraltar_Armour_1"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-Free_City"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Gibraltar:armour"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest_is_looked_for_2__Gibraltar_Armour_1" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Cheapest_2__FreeCity_Armour_Gibraltar_Armour_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_2__Armour" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="British"/>
      <option name="placement" value="Gibraltar:armour" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_4__Gibraltar_Armour_1" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Free_City"/>
      <option name="directPresenceTerritories" value="Gibraltar" count="1"/>
      <option name="unitPresence" value="armour" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Handover_3__Gibraltar_Armour_1" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_4__Gibraltar_Armour_1"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_is_looked_for_2__Gibraltar_Armour_1:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units:1:false:true:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Put_units_2__Armour:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Round_2_2" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="2"/>
    </attachment>
    <attachment name="triggerAttachment_Handover_4__Gibraltar" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_2_2"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Handover_3__Gibraltar_Armour_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2" attachTo="Free_City" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianTech"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Handover_2__Gibraltar:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Handover_4__Gibraltar:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
  </attachmentList>
</game>
