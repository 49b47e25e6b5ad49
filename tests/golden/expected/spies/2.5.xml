<!-- What differs from the base.
  SPY-1: triggers, action
  SPY-2: triggers, condition
  SPY-3: approximate, counted-at-the-click, condition
  SPY-4: triggers, dice-table, event
  SPY-5: triggers, consequence
  SPY-6: triggers, event
  SPY-7: approximate, action
  SPY-8: approximate, counted-at-the-click, action, event, path-on-trust
  SPY-9: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="spy_of_Russians"/>
    <unit name="spy_of_Germans"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="endRound"> -->
    <delegate name="houseRuleActions" javaClass="games.strategy.triplea.delegate.UserActionDelegate" display="Actions"/>
    <sequence>
      <!-- unchanged up to <step name="russiansPurchase"> -->
      <step name="russiansBeforeCombatMoveUserActions" delegate="houseRuleActions" player="Russians" display="Actions before combat move"/>
      <!-- unchanged up to <step name="russiansCombatMove"> -->
      <step name="russiansBeforeBattleUserActions" delegate="houseRuleActions" player="Russians" display="Actions before battle"/>
      <!-- unchanged up to <step name="russiansNonCombatMove"> -->
      <step name="russiansBeforePlacementUserActions" delegate="houseRuleActions" player="Russians" display="Actions before place"/>
      <!-- unchanged up to <step name="germansPurchase"> -->
      <step name="germansBeforeCombatMoveUserActions" delegate="houseRuleActions" player="Germans" display="Actions before combat move"/>
      <!-- unchanged up to <step name="germansCombatMove"> -->
      <step name="germansBeforeBattleUserActions" delegate="houseRuleActions" player="Germans" display="Actions before battle"/>
      <!-- unchanged up to <step name="germansNonCombatMove"> -->
      <step name="germansBeforePlacementUserActions" delegate="houseRuleActions" player="Germans" display="Actions before place"/>
    </sequence>
  </gamePlay>
  <attachmentList>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="unitAttachment" attachTo="spy_of_Russians" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="spy_of_Germans" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Action_step" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Holds__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directOwnershipTerritories" value="Russia" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directOwnershipTerritories=Karelia -->
    <!-- likewise Russians_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Russians_Norway: directOwnershipTerritories=Norway -->
    <!-- likewise Russians_America: directOwnershipTerritories=America -->
    <!-- likewise Germans_Russia: players=Russians:Americans; directOwnershipTerritories=Russia -->
    <!-- likewise Germans_Karelia: directOwnershipTerritories=Karelia -->
    <!-- likewise Germans_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Germans_Norway: directOwnershipTerritories=Norway -->
    <!-- likewise Germans_America: directOwnershipTerritories=America -->
    <attachment name="conditionAttachment_Not_Has_units__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans:Neutral"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="spy_of_Russians" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Russia: directPresenceTerritories=Russia; unitPresence=spy_of_Germans -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America -->
    <attachment name="conditionAttachment_Has_infantry__Russians_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Karelia" count="1"/>
      <option name="unitPresence" value="infantry" count="4"/>
    </attachment>
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany; unitPresence.count=11 -->
    <!-- likewise Russians_America: directPresenceTerritories=America; unitPresence.count=7 -->
    <!-- likewise Russians_Russia: directPresenceTerritories=Russia; unitPresence.count=9 -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway; unitPresence.count=4 -->
    <!-- likewise Germans_Karelia: players=Germans; directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany; unitPresence.count=11 -->
    <!-- likewise Germans_Russia: directPresenceTerritories=Russia; unitPresence.count=9 -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway; unitPresence.count=4 -->
    <attachment name="triggerAttachment_Take_infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_infantry_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_infantry"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_uses_0" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Take_infantry_is_set_2__Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_infantry"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Karelia:infantry"/>
      <option name="activateTrigger" value="triggerAttachment_Take_infantry:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_uses_0:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germany: playerProperty.count=-reset-1:Germany:infantry -->
    <!-- likewise America: playerProperty.count=-reset-1:America:infantry -->
    <!-- likewise Russia: playerProperty.count=-reset-1:Russia:infantry -->
    <!-- likewise Norway: playerProperty.count=-reset-1:Norway:infantry -->
    <attachment name="conditionAttachment_Holds_2__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directOwnershipTerritories" value="Russia" count="1"/>
    </attachment>
    <!-- likewise Germans_Russia: players=Germans -->
    <!-- likewise Russians_Karelia: players=Russians; directOwnershipTerritories=Karelia -->
    <!-- likewise Germans_Karelia: players=Germans -->
    <!-- likewise Russians_Germany: players=Russians; directOwnershipTerritories=Germany -->
    <!-- likewise Germans_Germany: players=Germans -->
    <!-- likewise Russians_Norway: players=Russians; directOwnershipTerritories=Norway -->
    <!-- likewise Germans_Norway: players=Germans -->
    <!-- likewise Russians_America: players=Russians; directOwnershipTerritories=America -->
    <!-- likewise Americans_America: players=Americans -->
    <attachment name="triggerAttachment_Holder__Germans_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_2__Germans_Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Russians_Russia: conditions=conditionAttachment_Holds_2__Russians_Russia; playerProperty.count=-reset-Russians -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Holds_2__Germans_Karelia; playerProperty.count=-reset-Germans -->
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Holds_2__Russians_Karelia; playerProperty.count=-reset-Russians -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Holds_2__Germans_Germany; playerProperty.count=-reset-Germans -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Holds_2__Russians_Germany; playerProperty.count=-reset-Russians -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Holds_2__Germans_Norway; playerProperty.count=-reset-Germans -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Holds_2__Russians_Norway; playerProperty.count=-reset-Russians -->
    <!-- likewise Americans_America: conditions=conditionAttachment_Holds_2__Americans_America; playerProperty.count=-reset-Americans -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Holds_2__Russians_America; playerProperty.count=-reset-Russians -->
    <attachment name="triggerAttachment_Holder_is_looked_for__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Holder__Germans_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Holder__Russians_Russia:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Karelia: activateTrigger=triggerAttachment_Holder__Germans_Karelia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Holder__Russians_Karelia:1:false:false:true:false -->
    <!-- likewise Germany: activateTrigger=triggerAttachment_Holder__Germans_Germany:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Holder__Russians_Germany:1:false:false:true:false -->
    <!-- likewise Norway: activateTrigger=triggerAttachment_Holder__Germans_Norway:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Holder__Russians_Norway:1:false:false:true:false -->
    <!-- likewise America: activateTrigger=triggerAttachment_Holder__Americans_America:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Holder__Russians_America:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_units_is_set__Russians_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="placement" count="-reset-1:Karelia:spy_of_Russians"/>
      <option name="activateTrigger" value="triggerAttachment_Holder_is_looked_for__Karelia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units:1:false:true:false:false"/>
    </attachment>
    <!-- likewise Russians_Germany: playerProperty.count=-reset-1:Germany:spy_of_Russians; activateTrigger=triggerAttachment_Holder_is_looked_for__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: playerProperty.count=-reset-1:Norway:spy_of_Russians; activateTrigger=triggerAttachment_Holder_is_looked_for__Norway:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: playerProperty.count=-reset-1:Karelia:spy_of_Germans; activateTrigger=triggerAttachment_Holder_is_looked_for__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: playerProperty.count=-reset-1:Germany:spy_of_Germans; activateTrigger=triggerAttachment_Holder_is_looked_for__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: playerProperty.count=-reset-1:Norway:spy_of_Germans; activateTrigger=triggerAttachment_Holder_is_looked_for__Norway:1:false:false:false:false -->
    <!-- likewise Russians_Russia: playerProperty.count=-reset-1:Russia:spy_of_Russians; activateTrigger=triggerAttachment_Holder_is_looked_for__Russia:1:false:false:false:false -->
    <!-- likewise Germans_Russia: playerProperty.count=-reset-1:Russia:spy_of_Germans -->
    <attachment name="userActionAttachment_Send_a_spy__Russians_Russia_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Send_a_spy__Russia_Karelia"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Action_step:conditionAttachment_Holds__Russians_Russia:conditionAttachment_Not_Has_units__Russians_Russia:conditionAttachment_Has_infantry__Russians_Karelia"/>
      <option name="activateTrigger" value="triggerAttachment_Take_infantry_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_infantry_is_set_2__Karelia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set__Russians_Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Russia_Germany: text=HR_Send_a_spy__Russia_Germany; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Russians_Russia:conditionAttachment_Not_Has_units__Russians_Russia:conditionAttachment_Has_infantry__Russians_Germany; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Russia_America: text=HR_Send_a_spy__Russia_America; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Russians_Russia:conditionAttachment_Not_Has_units__Russians_Russia:conditionAttachment_Has_infantry__Russians_America; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__America:1:false:false:false:false -->
    <!-- likewise Russians_Karelia_Russia: text=HR_Send_a_spy__Karelia_Russia; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Not_Has_units__Russians_Karelia:conditionAttachment_Has_infantry__Russians_Russia; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_units_is_set__Russians_Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Karelia_Germany: text=HR_Send_a_spy__Karelia_Germany; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Not_Has_units__Russians_Karelia:conditionAttachment_Has_infantry__Russians_Germany; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Karelia_Norway: text=HR_Send_a_spy__Karelia_Norway; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Not_Has_units__Russians_Karelia:conditionAttachment_Has_infantry__Russians_Norway; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Norway:1:false:false:false:false -->
    <!-- likewise Russians_Germany_Russia: text=HR_Send_a_spy__Germany_Russia; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Russians_Germany:conditionAttachment_Not_Has_units__Russians_Germany:conditionAttachment_Has_infantry__Russians_Russia; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_units_is_set__Russians_Germany:1:false:false:false:false -->
    <!-- likewise Russians_Germany_Karelia: text=HR_Send_a_spy__Germany_Karelia; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Russians_Germany:conditionAttachment_Not_Has_units__Russians_Germany:conditionAttachment_Has_infantry__Russians_Karelia; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany_Norway: text=HR_Send_a_spy__Germany_Norway; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Russians_Germany:conditionAttachment_Not_Has_units__Russians_Germany:conditionAttachment_Has_infantry__Russians_Norway; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Norway:1:false:false:false:false -->
    <!-- likewise Russians_Norway_Karelia: text=HR_Send_a_spy__Norway_Karelia; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Russians_Norway:conditionAttachment_Not_Has_units__Russians_Norway:conditionAttachment_Has_infantry__Russians_Karelia; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Karelia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_units_is_set__Russians_Norway:1:false:false:false:false -->
    <!-- likewise Russians_Norway_Germany: text=HR_Send_a_spy__Norway_Germany; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Russians_Norway:conditionAttachment_Not_Has_units__Russians_Norway:conditionAttachment_Has_infantry__Russians_Germany; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Russia_Karelia: attachTo=Germans; text=HR_Send_a_spy__Russia_Karelia; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Germans_Russia:conditionAttachment_Not_Has_units__Germans_Russia:conditionAttachment_Has_infantry__Germans_Karelia; activateTrigger=triggerAttachment_Take_infantry_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Karelia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_units_is_set__Germans_Russia:1:false:false:false:false -->
    <!-- likewise Germans_Russia_Germany: text=HR_Send_a_spy__Russia_Germany; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Germans_Russia:conditionAttachment_Not_Has_units__Germans_Russia:conditionAttachment_Has_infantry__Germans_Germany; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Karelia_Russia: text=HR_Send_a_spy__Karelia_Russia; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Not_Has_units__Germans_Karelia:conditionAttachment_Has_infantry__Germans_Russia; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_units_is_set__Germans_Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia_Germany: text=HR_Send_a_spy__Karelia_Germany; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Not_Has_units__Germans_Karelia:conditionAttachment_Has_infantry__Germans_Germany; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Karelia_Norway: text=HR_Send_a_spy__Karelia_Norway; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Not_Has_units__Germans_Karelia:conditionAttachment_Has_infantry__Germans_Norway; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Norway:1:false:false:false:false -->
    <!-- likewise Germans_Germany_Russia: text=HR_Send_a_spy__Germany_Russia; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Germans_Germany:conditionAttachment_Not_Has_units__Germans_Germany:conditionAttachment_Has_infantry__Germans_Russia; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_units_is_set__Germans_Germany:1:false:false:false:false -->
    <!-- likewise Germans_Germany_Karelia: text=HR_Send_a_spy__Germany_Karelia; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Germans_Germany:conditionAttachment_Not_Has_units__Germans_Germany:conditionAttachment_Has_infantry__Germans_Karelia; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany_Norway: text=HR_Send_a_spy__Germany_Norway; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Germans_Germany:conditionAttachment_Not_Has_units__Germans_Germany:conditionAttachment_Has_infantry__Germans_Norway; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Norway:1:false:false:false:false -->
    <!-- likewise Germans_Norway_Karelia: text=HR_Send_a_spy__Norway_Karelia; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Germans_Norway:conditionAttachment_Not_Has_units__Germans_Norway:conditionAttachment_Has_infantry__Germans_Karelia; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Karelia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_units_is_set__Germans_Norway:1:false:false:false:false -->
    <!-- likewise Germans_Norway_Germany: text=HR_Send_a_spy__Norway_Germany; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Germans_Norway:conditionAttachment_Not_Has_units__Germans_Norway:conditionAttachment_Has_infantry__Germans_Germany; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__Germany:1:false:false:false:false -->
    <attachment name="conditionAttachment_Action_step_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_infantry_2__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_units_2__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="transport:submarine:carrier:battleship" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: players=Russians:Americans -->
    <attachment name="triggerAttachment_Take_infantry_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="removeUnits" value="Baltic Sea Zone:infantry" count="1"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_uses_0:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="userActionAttachment_Land_a_spy__Russians_Karelia_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Land_a_spy__Karelia_BalticSeaZone"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Action_step_2:conditionAttachment_Has_infantry_2__Russians_BalticSeaZone:conditionAttachment_Not_Has_units_2__Russians_BalticSeaZone:conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Not_Has_units__Russians_Karelia"/>
      <option name="activateTrigger" value="triggerAttachment_Take_infantry_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set__Russians_Karelia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Germany_BalticSeaZone: text=HR_Land_a_spy__Germany_BalticSeaZone; conditions=conditionAttachment_Action_step_2:conditionAttachment_Has_infantry_2__Russians_BalticSeaZone:conditionAttachment_Not_Has_units_2__Russians_BalticSeaZone:conditionAttachment_Holds__Russians_Germany:conditionAttachment_Not_Has_units__Russians_Germany; activateTrigger[2]=triggerAttachment_Put_units_is_set__Russians_Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway_BalticSeaZone: text=HR_Land_a_spy__Norway_BalticSeaZone; conditions=conditionAttachment_Action_step_2:conditionAttachment_Has_infantry_2__Russians_BalticSeaZone:conditionAttachment_Not_Has_units_2__Russians_BalticSeaZone:conditionAttachment_Holds__Russians_Norway:conditionAttachment_Not_Has_units__Russians_Norway; activateTrigger[2]=triggerAttachment_Put_units_is_set__Russians_Norway:1:false:false:false:false -->
    <!-- likewise Germans_Karelia_BalticSeaZone: attachTo=Germans; text=HR_Land_a_spy__Karelia_BalticSeaZone; conditions=conditionAttachment_Action_step_2:conditionAttachment_Has_infantry_2__Germans_BalticSeaZone:conditionAttachment_Not_Has_units_2__Germans_BalticSeaZone:conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Not_Has_units__Germans_Karelia; activateTrigger=triggerAttachment_Take_infantry_2__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_units_is_set__Germans_Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany_BalticSeaZone: text=HR_Land_a_spy__Germany_BalticSeaZone; conditions=conditionAttachment_Action_step_2:conditionAttachment_Has_infantry_2__Germans_BalticSeaZone:conditionAttachment_Not_Has_units_2__Germans_BalticSeaZone:conditionAttachment_Holds__Germans_Germany:conditionAttachment_Not_Has_units__Germans_Germany; activateTrigger[2]=triggerAttachment_Put_units_is_set__Germans_Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway_BalticSeaZone: text=HR_Land_a_spy__Norway_BalticSeaZone; conditions=conditionAttachment_Action_step_2:conditionAttachment_Has_infantry_2__Germans_BalticSeaZone:conditionAttachment_Not_Has_units_2__Germans_BalticSeaZone:conditionAttachment_Holds__Germans_Norway:conditionAttachment_Not_Has_units__Germans_Norway; activateTrigger[2]=triggerAttachment_Put_units_is_set__Germans_Norway:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_bomber__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="bomber" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America -->
    <!-- likewise Germans_Russia: players=Germans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America -->
    <attachment name="conditionAttachment_Knows_longRangeAir__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="techs" value="longRangeAir" count="1"/>
    </attachment>
    <!-- likewise Germans: attachTo=Germans -->
    <attachment name="conditionAttachment_Spies_aboard_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Spies_aboard_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_8"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_All_Knows_longRangeAir__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Knows_longRangeAir__Russians:conditionAttachment_Not_Spies_aboard_8"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Knows_longRangeAir__Germans:conditionAttachment_Not_Spies_aboard_8 -->
    <attachment name="conditionAttachment_Not_Knows_longRangeAir__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="techs" value="longRangeAir" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: attachTo=Germans -->
    <attachment name="conditionAttachment_Spies_aboard_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Spies_aboard_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_6"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_All_Not_Knows_longRangeAir__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Knows_longRangeAir__Russians:conditionAttachment_Not_Spies_aboard_6"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Knows_longRangeAir__Germans:conditionAttachment_Not_Spies_aboard_6 -->
    <attachment name="conditionAttachment_Any_Knows_longRangeAir__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_All_Knows_longRangeAir__Russians:conditionAttachment_All_Not_Knows_longRangeAir__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_All_Knows_longRangeAir__Germans:conditionAttachment_All_Not_Knows_longRangeAir__Germans -->
    <attachment name="conditionAttachment_Has_infantry_3__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="infantry" count="9"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia; unitPresence.count=4 -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany; unitPresence.count=11 -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway; unitPresence.count=4 -->
    <!-- likewise Russians_America: directPresenceTerritories=America; unitPresence.count=7 -->
    <!-- likewise Germans_Russia: players=Germans; directPresenceTerritories=Russia; unitPresence.count=9 -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia; unitPresence.count=4 -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany; unitPresence.count=11 -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway; unitPresence.count=4 -->
    <attachment name="triggerAttachment_Take_infantry_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_infantry_is_set_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_infantry_3"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="conditionAttachment_Spies_aboard_8_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_8_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_8"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_a_spy_aboard_the_bomber" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_7"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_8_2"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_8_on:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_7_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_7_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_7"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Put_a_spy_aboard_the_bomber_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_6"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_7_2"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_7_on:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_6_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_6_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_6"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_a_spy_aboard_the_bomber_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_5"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_6_2"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_6_on:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_5_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_5_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_5"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_a_spy_aboard_the_bomber_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_4"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_5_2"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_5_on:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_4_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_4_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_4"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_a_spy_aboard_the_bomber_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_3"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_4_2"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_4_on:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_3_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_3_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_3"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_a_spy_aboard_the_bomber_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_3_2"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_3_on:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_2_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_2_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_2"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_a_spy_aboard_the_bomber_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_1"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_2_2"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_2_on:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Spies_aboard_1_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_1_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_1_2"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_1_on_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_1"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Put_a_spy_aboard_the_bomber_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Take_infantry_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_a_spy_aboard_the_bomber:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_a_spy_aboard_the_bomber_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_a_spy_aboard_the_bomber_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_a_spy_aboard_the_bomber_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_a_spy_aboard_the_bomber_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_a_spy_aboard_the_bomber_6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_a_spy_aboard_the_bomber_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_1_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_1_on_2:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_infantry_is_set_4__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_infantry_3"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:infantry"/>
      <option name="activateTrigger" value="triggerAttachment_Put_a_spy_aboard_the_bomber_8:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=-reset-1:Karelia:infantry -->
    <!-- likewise Germany: playerProperty.count=-reset-1:Germany:infantry -->
    <!-- likewise Norway: playerProperty.count=-reset-1:Norway:infantry -->
    <!-- likewise America: playerProperty.count=-reset-1:America:infantry -->
    <attachment name="userActionAttachment_Put_a_spy_aboard_the_bomber__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Put_a_spy_aboard_the_bomber__Russia"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Action_step:conditionAttachment_Has_bomber__Russians_Russia:conditionAttachment_Any_Knows_longRangeAir__Russians:conditionAttachment_Has_infantry_3__Russians_Russia"/>
      <option name="activateTrigger" value="triggerAttachment_Take_infantry_is_set_3__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_infantry_is_set_4__Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: text=HR_Put_a_spy_aboard_the_bomber__Karelia; conditions=conditionAttachment_Action_step:conditionAttachment_Has_bomber__Russians_Karelia:conditionAttachment_Any_Knows_longRangeAir__Russians:conditionAttachment_Has_infantry_3__Russians_Karelia; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_4__Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany: text=HR_Put_a_spy_aboard_the_bomber__Germany; conditions=conditionAttachment_Action_step:conditionAttachment_Has_bomber__Russians_Germany:conditionAttachment_Any_Knows_longRangeAir__Russians:conditionAttachment_Has_infantry_3__Russians_Germany; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_4__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: text=HR_Put_a_spy_aboard_the_bomber__Norway; conditions=conditionAttachment_Action_step:conditionAttachment_Has_bomber__Russians_Norway:conditionAttachment_Any_Knows_longRangeAir__Russians:conditionAttachment_Has_infantry_3__Russians_Norway; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_4__Norway:1:false:false:false:false -->
    <!-- likewise Russians_America: text=HR_Put_a_spy_aboard_the_bomber__America; conditions=conditionAttachment_Action_step:conditionAttachment_Has_bomber__Russians_America:conditionAttachment_Any_Knows_longRangeAir__Russians:conditionAttachment_Has_infantry_3__Russians_America; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_4__America:1:false:false:false:false -->
    <!-- likewise Germans_Russia: attachTo=Germans; text=HR_Put_a_spy_aboard_the_bomber__Russia; conditions=conditionAttachment_Action_step:conditionAttachment_Has_bomber__Germans_Russia:conditionAttachment_Any_Knows_longRangeAir__Germans:conditionAttachment_Has_infantry_3__Germans_Russia; activateTrigger=triggerAttachment_Take_infantry_is_set_3__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_4__Russia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: text=HR_Put_a_spy_aboard_the_bomber__Karelia; conditions=conditionAttachment_Action_step:conditionAttachment_Has_bomber__Germans_Karelia:conditionAttachment_Any_Knows_longRangeAir__Germans:conditionAttachment_Has_infantry_3__Germans_Karelia; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_4__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: text=HR_Put_a_spy_aboard_the_bomber__Germany; conditions=conditionAttachment_Action_step:conditionAttachment_Has_bomber__Germans_Germany:conditionAttachment_Any_Knows_longRangeAir__Germans:conditionAttachment_Has_infantry_3__Germans_Germany; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_4__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: text=HR_Put_a_spy_aboard_the_bomber__Norway; conditions=conditionAttachment_Action_step:conditionAttachment_Has_bomber__Germans_Norway:conditionAttachment_Any_Knows_longRangeAir__Germans:conditionAttachment_Has_infantry_3__Germans_Norway; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_4__Norway:1:false:false:false:false -->
    <attachment name="conditionAttachment_Action_step_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_is_set_2__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:spy_of_Russians"/>
    </attachment>
    <!-- likewise Russians_Karelia: playerProperty.count=-reset-1:Karelia:spy_of_Russians -->
    <!-- likewise Russians_Germany: playerProperty.count=-reset-1:Germany:spy_of_Russians -->
    <!-- likewise Russians_Norway: playerProperty.count=-reset-1:Norway:spy_of_Russians -->
    <!-- likewise Germans_Russia: playerProperty.count=-reset-1:Russia:spy_of_Germans -->
    <!-- likewise Germans_Karelia: playerProperty.count=-reset-1:Karelia:spy_of_Germans -->
    <!-- likewise Germans_Germany: playerProperty.count=-reset-1:Germany:spy_of_Germans -->
    <!-- likewise Germans_Norway: playerProperty.count=-reset-1:Norway:spy_of_Germans -->
    <!-- likewise Germans_America: playerProperty.count=-reset-1:America:spy_of_Germans -->
    <attachment name="triggerAttachment_Spies_aboard_1_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_1"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Spies_aboard_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_2"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Drop_a_spy" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_1_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_1_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_2_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_2"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Spies_aboard_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_3"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Drop_a_spy_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_3"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_2_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_2_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_3_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_3"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Spies_aboard_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_4"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Drop_a_spy_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_4"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_3_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_3_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_4_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_4"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Spies_aboard_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_5"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Drop_a_spy_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_5"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_4_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_4_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_5_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_5"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Drop_a_spy_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_6"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_5_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_5_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_6_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_6"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Spies_aboard_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_7"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Drop_a_spy_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_7"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_6_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_6_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_7_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_7"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Drop_a_spy_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_8"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_7_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_7_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_8_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_8_2"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_aboard_8_off_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_8"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="conditionAttachment_A_spy_has_jumped" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_A_spy_has_jumped_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_A_spy_has_jumped"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_A_spy_has_jumped_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_A_spy_has_jumped_on_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_A_spy_has_jumped_2"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Drop_a_spy_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Put_units:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Drop_a_spy:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Drop_a_spy_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Drop_a_spy_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Drop_a_spy_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Drop_a_spy_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Drop_a_spy_6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Drop_a_spy_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_8_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_8_off_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_spy_has_jumped_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_spy_has_jumped_on_2:1:false:false:false:false"/>
    </attachment>
    <attachment name="userActionAttachment_Drop_a_spy__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Drop_a_spy__Russia"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Action_step_3:conditionAttachment_Spies_aboard_1:conditionAttachment_Holds__Russians_Russia:conditionAttachment_Not_Has_units__Russians_Russia"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_uses_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set_2__Russians_Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Holder_is_looked_for__Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Drop_a_spy_8:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: text=HR_Drop_a_spy__Karelia; conditions=conditionAttachment_Action_step_3:conditionAttachment_Spies_aboard_1:conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Not_Has_units__Russians_Karelia; activateTrigger[2]=triggerAttachment_Put_units_is_set_2__Russians_Karelia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Holder_is_looked_for__Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany: text=HR_Drop_a_spy__Germany; conditions=conditionAttachment_Action_step_3:conditionAttachment_Spies_aboard_1:conditionAttachment_Holds__Russians_Germany:conditionAttachment_Not_Has_units__Russians_Germany; activateTrigger[2]=triggerAttachment_Put_units_is_set_2__Russians_Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Holder_is_looked_for__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: text=HR_Drop_a_spy__Norway; conditions=conditionAttachment_Action_step_3:conditionAttachment_Spies_aboard_1:conditionAttachment_Holds__Russians_Norway:conditionAttachment_Not_Has_units__Russians_Norway; activateTrigger[2]=triggerAttachment_Put_units_is_set_2__Russians_Norway:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Holder_is_looked_for__Norway:1:false:false:false:false -->
    <!-- likewise Germans_Russia: attachTo=Germans; text=HR_Drop_a_spy__Russia; conditions=conditionAttachment_Action_step_3:conditionAttachment_Spies_aboard_1:conditionAttachment_Holds__Germans_Russia:conditionAttachment_Not_Has_units__Germans_Russia; activateTrigger[2]=triggerAttachment_Put_units_is_set_2__Germans_Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Holder_is_looked_for__Russia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: text=HR_Drop_a_spy__Karelia; conditions=conditionAttachment_Action_step_3:conditionAttachment_Spies_aboard_1:conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Not_Has_units__Germans_Karelia; activateTrigger[2]=triggerAttachment_Put_units_is_set_2__Germans_Karelia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Holder_is_looked_for__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: text=HR_Drop_a_spy__Germany; conditions=conditionAttachment_Action_step_3:conditionAttachment_Spies_aboard_1:conditionAttachment_Holds__Germans_Germany:conditionAttachment_Not_Has_units__Germans_Germany; activateTrigger[2]=triggerAttachment_Put_units_is_set_2__Germans_Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Holder_is_looked_for__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: text=HR_Drop_a_spy__Norway; conditions=conditionAttachment_Action_step_3:conditionAttachment_Spies_aboard_1:conditionAttachment_Holds__Germans_Norway:conditionAttachment_Not_Has_units__Germans_Norway; activateTrigger[2]=triggerAttachment_Put_units_is_set_2__Germans_Norway:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Holder_is_looked_for__Norway:1:false:false:false:false -->
    <!-- likewise Germans_America: text=HR_Drop_a_spy__America; conditions=conditionAttachment_Action_step_3:conditionAttachment_Spies_aboard_1:conditionAttachment_Holds__Germans_America:conditionAttachment_Not_Has_units__Germans_America; activateTrigger[2]=triggerAttachment_Put_units_is_set_2__Germans_America:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Holder_is_looked_for__America:1:false:false:false:false -->
    <attachment name="conditionAttachment_Action_step_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_infantry_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_infantry"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Set_a_spy_down" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_1_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_1_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_a_spy_down_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_3"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_2_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_2_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_a_spy_down_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_4"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_3_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_3_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_a_spy_down_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_5"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_4_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_4_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_a_spy_down_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_6"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_5_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_5_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_a_spy_down_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_7"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_6_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_6_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_a_spy_down_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Spies_aboard_8"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_7_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_7_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_a_spy_down_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Put_infantry:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_a_spy_down:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_a_spy_down_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_a_spy_down_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_a_spy_down_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_a_spy_down_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_a_spy_down_6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_a_spy_down_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_8_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_8_off_2:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_infantry_is_set_2__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_infantry"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:infantry"/>
      <option name="activateTrigger" value="triggerAttachment_Set_a_spy_down_8:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=-reset-1:Karelia:infantry -->
    <!-- likewise Germany: playerProperty.count=-reset-1:Germany:infantry -->
    <!-- likewise Norway: playerProperty.count=-reset-1:Norway:infantry -->
    <!-- likewise America: playerProperty.count=-reset-1:America:infantry -->
    <attachment name="userActionAttachment_Set_a_spy_down__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Set_a_spy_down__Russia"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Action_step_4:conditionAttachment_Spies_aboard_1:conditionAttachment_A_spy_has_jumped_2:conditionAttachment_Has_bomber__Russians_Russia"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry_is_set_2__Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: text=HR_Set_a_spy_down__Karelia; conditions=conditionAttachment_Action_step_4:conditionAttachment_Spies_aboard_1:conditionAttachment_A_spy_has_jumped_2:conditionAttachment_Has_bomber__Russians_Karelia; activateTrigger[2]=triggerAttachment_Put_infantry_is_set_2__Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany: text=HR_Set_a_spy_down__Germany; conditions=conditionAttachment_Action_step_4:conditionAttachment_Spies_aboard_1:conditionAttachment_A_spy_has_jumped_2:conditionAttachment_Has_bomber__Russians_Germany; activateTrigger[2]=triggerAttachment_Put_infantry_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: text=HR_Set_a_spy_down__Norway; conditions=conditionAttachment_Action_step_4:conditionAttachment_Spies_aboard_1:conditionAttachment_A_spy_has_jumped_2:conditionAttachment_Has_bomber__Russians_Norway; activateTrigger[2]=triggerAttachment_Put_infantry_is_set_2__Norway:1:false:false:false:false -->
    <!-- likewise Russians_America: text=HR_Set_a_spy_down__America; conditions=conditionAttachment_Action_step_4:conditionAttachment_Spies_aboard_1:conditionAttachment_A_spy_has_jumped_2:conditionAttachment_Has_bomber__Russians_America; activateTrigger[2]=triggerAttachment_Put_infantry_is_set_2__America:1:false:false:false:false -->
    <!-- likewise Germans_Russia: attachTo=Germans; text=HR_Set_a_spy_down__Russia; conditions=conditionAttachment_Action_step_4:conditionAttachment_Spies_aboard_1:conditionAttachment_A_spy_has_jumped_2:conditionAttachment_Has_bomber__Germans_Russia; activateTrigger=triggerAttachment_Put_infantry_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_infantry_is_set_2__Russia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: text=HR_Set_a_spy_down__Karelia; conditions=conditionAttachment_Action_step_4:conditionAttachment_Spies_aboard_1:conditionAttachment_A_spy_has_jumped_2:conditionAttachment_Has_bomber__Germans_Karelia; activateTrigger[2]=triggerAttachment_Put_infantry_is_set_2__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: text=HR_Set_a_spy_down__Germany; conditions=conditionAttachment_Action_step_4:conditionAttachment_Spies_aboard_1:conditionAttachment_A_spy_has_jumped_2:conditionAttachment_Has_bomber__Germans_Germany; activateTrigger[2]=triggerAttachment_Put_infantry_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: text=HR_Set_a_spy_down__Norway; conditions=conditionAttachment_Action_step_4:conditionAttachment_Spies_aboard_1:conditionAttachment_A_spy_has_jumped_2:conditionAttachment_Has_bomber__Germans_Norway; activateTrigger[2]=triggerAttachment_Put_infantry_is_set_2__Norway:1:false:false:false:false -->
    <!-- likewise Germans_America: text=HR_Set_a_spy_down__America; conditions=conditionAttachment_Action_step_4:conditionAttachment_Spies_aboard_1:conditionAttachment_A_spy_has_jumped_2:conditionAttachment_Has_bomber__Germans_America; activateTrigger[2]=triggerAttachment_Put_infantry_is_set_2__America:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_infantry_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Action_step_on__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_infantry_4__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Action_step"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_infantry_4__Germans -->
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Russians_RussiansBeforeCombatMoveUserActions" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBeforeCombatMoveUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_on__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermansBeforeCombatMoveUserActions: when=before:germansBeforeCombatMoveUserActions; activateTrigger=triggerAttachment_Action_step_on__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_Action_step_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Action_step"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Action_step"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBeforeCombatMoveUserActions"/>
      <option name="when" value="after:germansBeforeCombatMoveUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_off:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_infantry_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Action_step_on_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_infantry_5__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Action_step_2"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_infantry_5__Germans -->
    <attachment name="triggerAttachment_Action_step_on_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Action_step_3"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3__Russians_RussiansBeforeBattleUserActions" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBeforeBattleUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_on_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_on_3:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansBeforeBattleUserActions: when=before:germansBeforeBattleUserActions; activateTrigger=triggerAttachment_Action_step_on_2__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_Action_step_off_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Action_step_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Action_step_2"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Action_step_off_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Action_step_3"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Action_step_3"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBeforeBattleUserActions"/>
      <option name="when" value="after:germansBeforeBattleUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_off_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_off_3:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Action_step_on_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Action_step_4"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBeforePlacementUserActions"/>
      <option name="when" value="before:germansBeforePlacementUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_on_4:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Action_step_off_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Action_step_4"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Action_step_4"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBeforePlacementUserActions"/>
      <option name="when" value="after:germansBeforePlacementUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_off_4:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spy_row_1_3_is_told" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans:Neutral"/>
    </attachment>
    <!-- likewise Germans:  -->
    <attachment name="triggerAttachment_Take_units_is_set__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units__Russians"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:spy_of_Russians"/>
    </attachment>
    <!-- likewise Russians_Karelia: playerProperty.count=-reset-1:Karelia:spy_of_Russians -->
    <!-- likewise Russians_Germany: playerProperty.count=-reset-1:Germany:spy_of_Russians -->
    <!-- likewise Russians_Norway: playerProperty.count=-reset-1:Norway:spy_of_Russians -->
    <!-- likewise Germans_Russia: playerAttachmentName.count=triggerAttachment_Take_units__Germans; playerProperty.count=-reset-1:Russia:spy_of_Germans -->
    <!-- likewise Germans_Karelia: playerProperty.count=-reset-1:Karelia:spy_of_Germans -->
    <!-- likewise Germans_Germany: playerProperty.count=-reset-1:Germany:spy_of_Germans -->
    <!-- likewise Germans_Norway: playerProperty.count=-reset-1:Norway:spy_of_Germans -->
    <!-- likewise Germans_America: playerProperty.count=-reset-1:America:spy_of_Germans -->
    <attachment name="triggerAttachment_Spy_row_4_6_is_told" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="triggerAttachment_Spy_row_4_6_is_told_is_set__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Spy_row_4_6_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Spy_row_4_6_is_told__Russia"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=HR_Spy_row_4_6_is_told__Karelia -->
    <!-- likewise Germany: playerProperty.count=HR_Spy_row_4_6_is_told__Germany -->
    <!-- likewise Norway: playerProperty.count=HR_Spy_row_4_6_is_told__Norway -->
    <!-- likewise America: playerProperty.count=HR_Spy_row_4_6_is_told__America -->
    <attachment name="triggerAttachment_Cheapest__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <!-- likewise Germans:  -->
    <attachment name="triggerAttachment_Take_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units__Russians_Germans_Infantry_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <!-- likewise Russians_Germans_Infantry_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germans_Infantry_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Germans_Infantry_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Russians_Infantry_Russia: players=Russians; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Russians_Infantry_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Russians_Infantry_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Russians_Infantry_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Americans_Infantry_America: players=Americans; directPresenceTerritories=America -->
    <!-- likewise Germans_Russians_Infantry_America: players=Russians -->
    <attachment name="triggerAttachment_Cheapest_2__Russians_Germans_Infantry_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__Russians_Germans_Infantry_Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_2"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:infantry"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Russians_Germans_Infantry_Karelia: conditions=conditionAttachment_Has_units__Russians_Germans_Infantry_Karelia; playerProperty[2].count=-reset-1:Karelia:infantry -->
    <!-- likewise Russians_Germans_Infantry_Germany: conditions=conditionAttachment_Has_units__Russians_Germans_Infantry_Germany; playerProperty[2].count=-reset-1:Germany:infantry -->
    <!-- likewise Russians_Germans_Infantry_Norway: conditions=conditionAttachment_Has_units__Russians_Germans_Infantry_Norway; playerProperty[2].count=-reset-1:Norway:infantry -->
    <!-- likewise Germans_Russians_Infantry_Russia: conditions=conditionAttachment_Has_units__Germans_Russians_Infantry_Russia; playerProperty.count=-reset-Russians; playerProperty[2].count=-reset-1:Russia:infantry -->
    <!-- likewise Germans_Russians_Infantry_Karelia: conditions=conditionAttachment_Has_units__Germans_Russians_Infantry_Karelia; playerProperty[2].count=-reset-1:Karelia:infantry -->
    <!-- likewise Germans_Russians_Infantry_Germany: conditions=conditionAttachment_Has_units__Germans_Russians_Infantry_Germany; playerProperty[2].count=-reset-1:Germany:infantry -->
    <!-- likewise Germans_Russians_Infantry_Norway: conditions=conditionAttachment_Has_units__Germans_Russians_Infantry_Norway; playerProperty[2].count=-reset-1:Norway:infantry -->
    <!-- likewise Germans_Americans_Infantry_America: conditions=conditionAttachment_Has_units__Germans_Americans_Infantry_America; playerProperty.count=-reset-Americans; playerProperty[2].count=-reset-1:America:infantry -->
    <!-- likewise Germans_Russians_Infantry_America: conditions=conditionAttachment_Has_units__Germans_Russians_Infantry_America; playerProperty.count=-reset-Russians -->
    <attachment name="triggerAttachment_Cheapest_is_set__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Cheapest__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Cheapest_2__Russians_Germans_Infantry_Russia:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: playerProperty.count=-reset-triggerAttachment_Cheapest_2__Russians_Germans_Infantry_Karelia:1:false:false:true:false -->
    <!-- likewise Russians_Germany: playerProperty.count=-reset-triggerAttachment_Cheapest_2__Russians_Germans_Infantry_Germany:1:false:false:true:false -->
    <!-- likewise Russians_Norway: playerProperty.count=-reset-triggerAttachment_Cheapest_2__Russians_Germans_Infantry_Norway:1:false:false:true:false -->
    <!-- likewise Germans_Russia: playerAttachmentName.count=triggerAttachment_Cheapest__Germans; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Germans_Russians_Infantry_Russia:1:false:false:true:false -->
    <!-- likewise Germans_Karelia: playerProperty.count=-reset-triggerAttachment_Cheapest_2__Germans_Russians_Infantry_Karelia:1:false:false:true:false -->
    <!-- likewise Germans_Germany: playerProperty.count=-reset-triggerAttachment_Cheapest_2__Germans_Russians_Infantry_Germany:1:false:false:true:false -->
    <!-- likewise Germans_Norway: playerProperty.count=-reset-triggerAttachment_Cheapest_2__Germans_Russians_Infantry_Norway:1:false:false:true:false -->
    <attachment name="triggerAttachment_Cheapest_is_set__Germans_America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Cheapest__Germans"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Cheapest_2__Germans_Americans_Infantry_America:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans_Russians_Infantry_America:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_uses_0" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_2"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Spy_is_4_to_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Spy_row_4_6_is_told:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2:1:false:true:false:false"/>
    </attachment>
    <!-- likewise Germans: activateTrigger[3]=triggerAttachment_Cheapest__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Spy_odds_3_in_6_of_a_1_to_3_roll__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="3:6"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Spy_is_4_to_6__Russians"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Spy_row_1_3_is_told:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Spy_is_4_to_6__Germans; activateTrigger[2]=triggerAttachment_Take_units__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Spy_is_rolled__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Spy_is_4_to_6__Russians"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Spy_odds_3_in_6_of_a_1_to_3_roll__Russians:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Spy_is_4_to_6__Russians:1:false:true:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Spy_is_4_to_6__Germans; activateTrigger=triggerAttachment_Spy_odds_3_in_6_of_a_1_to_3_roll__Germans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Spy_is_4_to_6__Germans:1:false:true:false:false -->
    <attachment name="conditionAttachment_Has_units_2__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans:Neutral"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="spy_of_Russians" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Russia: directPresenceTerritories=Russia; unitPresence=spy_of_Germans -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_The_hunt_for_spies__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds__Russians_Russia:conditionAttachment_Has_units_2__Russians_Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Spy_row_1_3_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Spy_row_1_3_is_told__Russia"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set__Russians_Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spy_row_4_6_is_told_is_set__Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_set__Russians_Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spy_is_rolled__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Has_units_2__Russians_Karelia; playerProperty.count=HR_Spy_row_1_3_is_told__Karelia; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Karelia:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Karelia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Russians_Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Holds__Russians_Germany:conditionAttachment_Has_units_2__Russians_Germany; playerProperty.count=HR_Spy_row_1_3_is_told__Germany; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Germany:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Russians_Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Holds__Russians_Norway:conditionAttachment_Has_units_2__Russians_Norway; playerProperty.count=HR_Spy_row_1_3_is_told__Norway; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Norway:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Norway:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Russians_Norway:1:false:false:false:false -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Holds__Germans_Russia:conditionAttachment_Has_units_2__Germans_Russia; playerProperty.count=HR_Spy_row_1_3_is_told__Russia; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Russia:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Germans_Russia:1:false:false:false:false; activateTrigger[4]=triggerAttachment_Spy_is_rolled__Germans:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Has_units_2__Germans_Karelia; playerProperty.count=HR_Spy_row_1_3_is_told__Karelia; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Karelia:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Karelia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Germans_Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Holds__Germans_Germany:conditionAttachment_Has_units_2__Germans_Germany; playerProperty.count=HR_Spy_row_1_3_is_told__Germany; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Germany:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Germans_Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Holds__Germans_Norway:conditionAttachment_Has_units_2__Germans_Norway; playerProperty.count=HR_Spy_row_1_3_is_told__Norway; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Norway:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Norway:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Germans_Norway:1:false:false:false:false -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Holds__Germans_America:conditionAttachment_Has_units_2__Germans_America; playerProperty.count=HR_Spy_row_1_3_is_told__America; activateTrigger=triggerAttachment_Take_units_is_set__Germans_America:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__America:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Germans_America:1:false:false:false:false -->
    <attachment name="conditionAttachment_Turn_of__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Russians:  -->
    <attachment name="triggerAttachment_The_hunt_for_spies_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Turn_of__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Russians_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Russians_Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_The_hunt_for_spies_2__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Turn_of__Germans"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Germans_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Germans_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Germans_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Germans_Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Germans_America:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Never" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_All_Turn_of__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Turn_of__Russians:conditionAttachment_Holds_2__Russians_Russia"/>
    </attachment>
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Turn_of__Germans:conditionAttachment_Holds_2__Germans_Russia -->
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Turn_of__Russians:conditionAttachment_Holds_2__Russians_Karelia -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Turn_of__Germans:conditionAttachment_Holds_2__Germans_Karelia -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Turn_of__Russians:conditionAttachment_Holds_2__Russians_Germany -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Turn_of__Germans:conditionAttachment_Holds_2__Germans_Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Turn_of__Russians:conditionAttachment_Holds_2__Russians_Norway -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Turn_of__Germans:conditionAttachment_Holds_2__Germans_Norway -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Turn_of__Russians:conditionAttachment_Holds_2__Russians_America -->
    <attachment name="conditionAttachment_Any_Turn_of__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_Turn_of__Russians_Russia:conditionAttachment_All_Turn_of__Germans_Russia"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Never:conditionAttachment_All_Turn_of__Russians_Karelia:conditionAttachment_All_Turn_of__Germans_Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_Never:conditionAttachment_All_Turn_of__Russians_Germany:conditionAttachment_All_Turn_of__Germans_Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_Never:conditionAttachment_All_Turn_of__Russians_Norway:conditionAttachment_All_Turn_of__Germans_Norway -->
    <!-- likewise America: conditions=conditionAttachment_Never:conditionAttachment_All_Turn_of__Russians_America -->
    <attachment name="conditionAttachment_Has_units_3__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans:Neutral"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="spy_of_Russians" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Russia: directPresenceTerritories=Russia; unitPresence=spy_of_Germans -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_The_hunt_for_spies_3__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Any_Turn_of__Russia:conditionAttachment_Has_units_3__Russians_Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Spy_row_1_3_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Spy_row_1_3_is_told__Russia"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set__Russians_Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spy_row_4_6_is_told_is_set__Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_set__Russians_Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spy_is_rolled__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Any_Turn_of__Karelia:conditionAttachment_Has_units_3__Russians_Karelia; playerProperty.count=HR_Spy_row_1_3_is_told__Karelia; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Karelia:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Karelia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Russians_Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Any_Turn_of__Germany:conditionAttachment_Has_units_3__Russians_Germany; playerProperty.count=HR_Spy_row_1_3_is_told__Germany; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Germany:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Russians_Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Any_Turn_of__Norway:conditionAttachment_Has_units_3__Russians_Norway; playerProperty.count=HR_Spy_row_1_3_is_told__Norway; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Norway:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Norway:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Russians_Norway:1:false:false:false:false -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Any_Turn_of__Russia:conditionAttachment_Has_units_3__Germans_Russia; playerProperty.count=HR_Spy_row_1_3_is_told__Russia; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Russia:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Germans_Russia:1:false:false:false:false; activateTrigger[4]=triggerAttachment_Spy_is_rolled__Germans:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Any_Turn_of__Karelia:conditionAttachment_Has_units_3__Germans_Karelia; playerProperty.count=HR_Spy_row_1_3_is_told__Karelia; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Karelia:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Karelia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Germans_Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Any_Turn_of__Germany:conditionAttachment_Has_units_3__Germans_Germany; playerProperty.count=HR_Spy_row_1_3_is_told__Germany; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Germany:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Germans_Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Any_Turn_of__Norway:conditionAttachment_Has_units_3__Germans_Norway; playerProperty.count=HR_Spy_row_1_3_is_told__Norway; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Norway:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__Norway:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Germans_Norway:1:false:false:false:false -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Any_Turn_of__America:conditionAttachment_Has_units_3__Germans_America; playerProperty.count=HR_Spy_row_1_3_is_told__America; activateTrigger=triggerAttachment_Take_units_is_set__Germans_America:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__America:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Germans_America:1:false:false:false:false -->
    <attachment name="triggerAttachment_The_hunt_for_spies_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Turn_of__Germans"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Russians_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Russians_Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_The_hunt_for_spies_4__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Turn_of__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Germans_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Germans_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Germans_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Germans_Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Germans_America:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansCombatMove"/>
      <option name="when" value="before:germansCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_2__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_4__Germans:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_infantry_is_set_3__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_infantry"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:infantry"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=-reset-1:Karelia:infantry -->
    <!-- likewise Germany: playerProperty.count=-reset-1:Germany:infantry -->
    <!-- likewise Norway: playerProperty.count=-reset-1:Norway:infantry -->
    <!-- likewise America: playerProperty.count=-reset-1:America:infantry -->
    <attachment name="triggerAttachment_Take_units_3__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans:Neutral"/>
      <option name="removeUnits" value="Russia:spy_of_Russians" count="9999"/>
    </attachment>
    <!-- likewise Russians_Karelia: removeUnits=Karelia:spy_of_Russians -->
    <!-- likewise Russians_Germany: removeUnits=Germany:spy_of_Russians -->
    <!-- likewise Russians_Norway: removeUnits=Norway:spy_of_Russians -->
    <!-- likewise Russians_America: removeUnits=America:spy_of_Russians -->
    <!-- likewise Germans_Russia: removeUnits=Russia:spy_of_Germans -->
    <!-- likewise Germans_Karelia: removeUnits=Karelia:spy_of_Germans -->
    <!-- likewise Germans_Germany: removeUnits=Germany:spy_of_Germans -->
    <!-- likewise Germans_Norway: removeUnits=Norway:spy_of_Germans -->
    <!-- likewise Germans_America: removeUnits=America:spy_of_Germans -->
    <attachment name="conditionAttachment_Has_units_4__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans:Neutral"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="spy_of_Russians" count="1"/>
      <option name="battle" value="Russians:any:any:currentRound:Russia"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia; battle=Russians:any:any:currentRound:Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany; battle=Russians:any:any:currentRound:Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway; battle=Russians:any:any:currentRound:Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America; battle=Russians:any:any:currentRound:America -->
    <!-- likewise Germans_Russia: directPresenceTerritories=Russia; unitPresence=spy_of_Germans; battle=Germans:any:any:currentRound:Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia; battle=Germans:any:any:currentRound:Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany; battle=Germans:any:any:currentRound:Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway; battle=Germans:any:any:currentRound:Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America; battle=Germans:any:any:currentRound:America -->
    <attachment name="conditionAttachment_Not_All_Holds__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds__Russians_Russia"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Holds__Russians_Karelia -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Holds__Russians_Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Holds__Russians_Norway -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Holds__Russians_America -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Holds__Germans_Russia -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Holds__Germans_Karelia -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Holds__Germans_Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Holds__Germans_Norway -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Holds__Germans_America -->
    <attachment name="triggerAttachment_The_spy_returns__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_4__Russians_Russia:conditionAttachment_Not_All_Holds__Russians_Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_infantry"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry_is_set_3__Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_3__Russians_Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Has_units_4__Russians_Karelia:conditionAttachment_Not_All_Holds__Russians_Karelia; activateTrigger=triggerAttachment_Put_infantry_is_set_3__Karelia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_3__Russians_Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_units_4__Russians_Germany:conditionAttachment_Not_All_Holds__Russians_Germany; activateTrigger=triggerAttachment_Put_infantry_is_set_3__Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_3__Russians_Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_units_4__Russians_Norway:conditionAttachment_Not_All_Holds__Russians_Norway; activateTrigger=triggerAttachment_Put_infantry_is_set_3__Norway:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_3__Russians_Norway:1:false:false:false:false -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Has_units_4__Russians_America:conditionAttachment_Not_All_Holds__Russians_America; activateTrigger=triggerAttachment_Put_infantry_is_set_3__America:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_3__Russians_America:1:false:false:false:false -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Has_units_4__Germans_Russia:conditionAttachment_Not_All_Holds__Germans_Russia; playerProperty.count=-reset-Germans; activateTrigger=triggerAttachment_Put_infantry_is_set_3__Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_3__Germans_Russia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_units_4__Germans_Karelia:conditionAttachment_Not_All_Holds__Germans_Karelia; activateTrigger=triggerAttachment_Put_infantry_is_set_3__Karelia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_3__Germans_Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_units_4__Germans_Germany:conditionAttachment_Not_All_Holds__Germans_Germany; activateTrigger=triggerAttachment_Put_infantry_is_set_3__Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_3__Germans_Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_units_4__Germans_Norway:conditionAttachment_Not_All_Holds__Germans_Norway; activateTrigger=triggerAttachment_Put_infantry_is_set_3__Norway:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_3__Germans_Norway:1:false:false:false:false -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Has_units_4__Germans_America:conditionAttachment_Not_All_Holds__Germans_America; activateTrigger=triggerAttachment_Put_infantry_is_set_3__America:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_3__Germans_America:1:false:false:false:false -->
    <attachment name="triggerAttachment_House_rules_8__Russians_RussiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_The_spy_returns__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_spy_returns__Russians_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_spy_returns__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_spy_returns__Russians_Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_spy_returns__Russians_America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermansBattle: when=after:germansBattle; activateTrigger=triggerAttachment_The_spy_returns__Germans_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_The_spy_returns__Germans_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_The_spy_returns__Germans_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_The_spy_returns__Germans_Norway:1:false:false:true:false; activateTrigger[5]=triggerAttachment_The_spy_returns__Germans_America:1:false:false:true:false -->
    <attachment name="triggerAttachment_Spies_left_aboard" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_1_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_1_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_1_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_left_aboard_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_2_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_2_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_2_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_left_aboard_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_3_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_3_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_3_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_left_aboard_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_4_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_4_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_4_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_left_aboard_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_5_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_5_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_5_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_left_aboard_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_6_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_6_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_6_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_left_aboard_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_7_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_7_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_7_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_left_aboard_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spies_aboard_8_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spies_aboard_8_2"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_aboard_8_off_2:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_A_spy_has_jumped_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_A_spy_has_jumped_2"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Spies_left_aboard_9" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_A_spy_has_jumped"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_A_spy_has_jumped"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_A_spy_has_jumped_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_9" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansEndTurn"/>
      <option name="when" value="after:germansEndTurn"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_left_aboard:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_left_aboard_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_left_aboard_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_left_aboard_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_left_aboard_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_left_aboard_6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_left_aboard_7:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_left_aboard_8:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spies_left_aboard_9:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Turn_of_on__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansTech"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Turn_of__Russians"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Turn_of_off__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansTech"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Turn_of__Russians"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Turn_of_on_2__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansTech"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Turn_of__Germans"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Turn_of_off_2__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansTech"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Turn_of__Germans"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
