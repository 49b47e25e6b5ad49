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
    <attachment foreach="$hr_place$" name="conditionAttachment_Holds__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Americans"/>
      <option name="directOwnershipTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Germans -->
    <attachment foreach="$hr_place_2$" name="conditionAttachment_Not_Has_units__Russians__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans:Neutral"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="spy_of_Russians" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: foreach=$hr_place$; directPresenceTerritories=@hr_place@; unitPresence=spy_of_Germans -->
    <attachment foreach="$hr_place$:$hr_value_2$" name="conditionAttachment_Has_infantry__Russians__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="infantry" count="@hr_value_2@"/>
    </attachment>
    <attachment name="conditionAttachment_Has_infantry__Germans__Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Germany" count="1"/>
      <option name="unitPresence" value="infantry" count="11"/>
    </attachment>
    <!-- likewise Germans__Karelia: directPresenceTerritories=Karelia; unitPresence.count=4 -->
    <!-- likewise Germans__Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans__Russia: directPresenceTerritories=Russia; unitPresence.count=9 -->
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
    <attachment foreach="$hr_place$" name="triggerAttachment_Take_infantry_is_set_2__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_infantry"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:@hr_place@:infantry"/>
      <option name="activateTrigger" value="triggerAttachment_Take_infantry:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_uses_0:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Holds_2__Russians__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directOwnershipTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <!-- likewise Germans__@hr_place_2@: foreach=$hr_place_2$; players=Germans; directOwnershipTerritories=@hr_place_2@ -->
    <attachment name="conditionAttachment_Holds_2__Americans__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Americans"/>
      <option name="directOwnershipTerritories" value="America" count="1"/>
    </attachment>
    <attachment foreach="$hr_place_2$" name="triggerAttachment_Holder__Germans__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_2__Germans__@hr_place_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: foreach=$hr_place$; conditions=conditionAttachment_Holds_2__Russians__@hr_place@; playerProperty.count=-reset-Russians -->
    <attachment name="triggerAttachment_Holder__Americans__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_2__Americans__America"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="players" count="-reset-Americans"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <attachment foreach="$hr_place_2$" name="triggerAttachment_Holder_is_looked_for__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Holder__Germans__@hr_place_2@:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Holder__Russians__@hr_place_2@:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Holder_is_looked_for__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Holder__Americans__America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Holder__Russians__America:1:false:false:true:false"/>
    </attachment>
    <attachment foreach="$hr_place_2$" name="triggerAttachment_Put_units_is_set__Germans__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place_2@:spy_of_Germans"/>
      <option name="activateTrigger" value="triggerAttachment_Holder_is_looked_for__@hr_place_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units:1:false:true:false:false"/>
    </attachment>
    <!-- likewise Russians__@hr_place_2@: playerProperty.count=-reset-1:@hr_place_2@:spy_of_Russians -->
    <attachment foreach="$hr_place_3$:$hr_origin$" name="userActionAttachment_Send_a_spy__Russians__@hr_place_3@__@hr_origin@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Send_a_spy__@hr_place_3@__@hr_origin@"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Action_step:conditionAttachment_Holds__Russians__@hr_place_3@:conditionAttachment_Not_Has_units__Russians__@hr_place_3@:conditionAttachment_Has_infantry__Russians__@hr_origin@"/>
      <option name="activateTrigger" value="triggerAttachment_Take_infantry_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_infantry_is_set_2__@hr_origin@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set__Russians__@hr_place_3@:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__@hr_place_4@__@hr_origin_2@: foreach=$hr_place_4$:$hr_origin_2$; attachTo=Germans; text=HR_Send_a_spy__@hr_place_4@__@hr_origin_2@; conditions=conditionAttachment_Action_step:conditionAttachment_Holds__Germans__@hr_place_4@:conditionAttachment_Not_Has_units__Germans__@hr_place_4@:conditionAttachment_Has_infantry__Germans__@hr_origin_2@; activateTrigger=triggerAttachment_Take_infantry_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_2__@hr_origin_2@:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_units_is_set__Germans__@hr_place_4@:1:false:false:false:false -->
    <attachment name="conditionAttachment_Action_step_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_infantry_2__Russians__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <!-- likewise Germans__Baltic Sea Zone: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_units_2__Russians__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="transport:submarine:carrier:battleship" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans__Baltic Sea Zone: players=Russians:Americans -->
    <attachment name="triggerAttachment_Take_infantry_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="removeUnits" value="Baltic Sea Zone:infantry" count="1"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_uses_0:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="userActionAttachment_Land_a_spy__Russians__Germany__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Land_a_spy__Germany__Baltic Sea Zone"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Action_step_2:conditionAttachment_Has_infantry_2__Russians__Baltic Sea Zone:conditionAttachment_Not_Has_units_2__Russians__Baltic Sea Zone:conditionAttachment_Holds__Russians__Germany:conditionAttachment_Not_Has_units__Russians__Germany"/>
      <option name="activateTrigger" value="triggerAttachment_Take_infantry_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set__Russians__Germany:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians__Karelia__Baltic Sea Zone: text=HR_Land_a_spy__Karelia__Baltic Sea Zone; conditions=conditionAttachment_Action_step_2:conditionAttachment_Has_infantry_2__Russians__Baltic Sea Zone:conditionAttachment_Not_Has_units_2__Russians__Baltic Sea Zone:conditionAttachment_Holds__Russians__Karelia:conditionAttachment_Not_Has_units__Russians__Karelia; activateTrigger[2]=triggerAttachment_Put_units_is_set__Russians__Karelia:1:false:false:false:false -->
    <!-- likewise Russians__Norway__Baltic Sea Zone: text=HR_Land_a_spy__Norway__Baltic Sea Zone; conditions=conditionAttachment_Action_step_2:conditionAttachment_Has_infantry_2__Russians__Baltic Sea Zone:conditionAttachment_Not_Has_units_2__Russians__Baltic Sea Zone:conditionAttachment_Holds__Russians__Norway:conditionAttachment_Not_Has_units__Russians__Norway; activateTrigger[2]=triggerAttachment_Put_units_is_set__Russians__Norway:1:false:false:false:false -->
    <!-- likewise Germans__Germany__Baltic Sea Zone: attachTo=Germans; text=HR_Land_a_spy__Germany__Baltic Sea Zone; conditions=conditionAttachment_Action_step_2:conditionAttachment_Has_infantry_2__Germans__Baltic Sea Zone:conditionAttachment_Not_Has_units_2__Germans__Baltic Sea Zone:conditionAttachment_Holds__Germans__Germany:conditionAttachment_Not_Has_units__Germans__Germany; activateTrigger=triggerAttachment_Take_infantry_2__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_units_is_set__Germans__Germany:1:false:false:false:false -->
    <!-- likewise Germans__Karelia__Baltic Sea Zone: text=HR_Land_a_spy__Karelia__Baltic Sea Zone; conditions=conditionAttachment_Action_step_2:conditionAttachment_Has_infantry_2__Germans__Baltic Sea Zone:conditionAttachment_Not_Has_units_2__Germans__Baltic Sea Zone:conditionAttachment_Holds__Germans__Karelia:conditionAttachment_Not_Has_units__Germans__Karelia; activateTrigger[2]=triggerAttachment_Put_units_is_set__Germans__Karelia:1:false:false:false:false -->
    <!-- likewise Germans__Norway__Baltic Sea Zone: text=HR_Land_a_spy__Norway__Baltic Sea Zone; conditions=conditionAttachment_Action_step_2:conditionAttachment_Has_infantry_2__Germans__Baltic Sea Zone:conditionAttachment_Not_Has_units_2__Germans__Baltic Sea Zone:conditionAttachment_Holds__Germans__Norway:conditionAttachment_Not_Has_units__Germans__Norway; activateTrigger[2]=triggerAttachment_Put_units_is_set__Germans__Norway:1:false:false:false:false -->
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Has_bomber__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="bomber" count="1"/>
    </attachment>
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
    <attachment foreach="$hr_place$:$hr_value_2$" name="conditionAttachment_Has_infantry_3__Russians__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="infantry" count="@hr_value_2@"/>
    </attachment>
    <attachment name="conditionAttachment_Has_infantry_3__Germans__Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Germany" count="1"/>
      <option name="unitPresence" value="infantry" count="11"/>
    </attachment>
    <!-- likewise Germans__Karelia: directPresenceTerritories=Karelia; unitPresence.count=4 -->
    <!-- likewise Germans__Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans__Russia: directPresenceTerritories=Russia; unitPresence.count=9 -->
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
    <attachment foreach="$hr_place$" name="triggerAttachment_Take_infantry_is_set_4__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_infantry_3"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:@hr_place@:infantry"/>
      <option name="activateTrigger" value="triggerAttachment_Put_a_spy_aboard_the_bomber_8:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="userActionAttachment_Put_a_spy_aboard_the_bomber__Russians__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Put_a_spy_aboard_the_bomber__@hr_place@"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Action_step:conditionAttachment_Has_bomber__Russians__@hr_place@:conditionAttachment_Any_Knows_longRangeAir__Russians:conditionAttachment_Has_infantry_3__Russians__@hr_place@"/>
      <option name="activateTrigger" value="triggerAttachment_Take_infantry_is_set_3__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_infantry_is_set_4__@hr_place@:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__@hr_place_2@: foreach=$hr_place_2$; attachTo=Germans; text=HR_Put_a_spy_aboard_the_bomber__@hr_place_2@; conditions=conditionAttachment_Action_step:conditionAttachment_Has_bomber__Germans__@hr_place_2@:conditionAttachment_Any_Knows_longRangeAir__Germans:conditionAttachment_Has_infantry_3__Germans__@hr_place_2@; activateTrigger=triggerAttachment_Take_infantry_is_set_3__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_infantry_is_set_4__@hr_place_2@:1:false:false:false:false -->
    <attachment name="conditionAttachment_Action_step_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_place_2$" name="triggerAttachment_Put_units_is_set_2__Russians__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place_2@:spy_of_Russians"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: foreach=$hr_place$; playerProperty.count=-reset-1:@hr_place@:spy_of_Germans -->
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
    <attachment foreach="$hr_place_2$" name="userActionAttachment_Drop_a_spy__Russians__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Drop_a_spy__@hr_place_2@"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Action_step_3:conditionAttachment_Spies_aboard_1:conditionAttachment_Holds__Russians__@hr_place_2@:conditionAttachment_Not_Has_units__Russians__@hr_place_2@"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_uses_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set_2__Russians__@hr_place_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Holder_is_looked_for__@hr_place_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Drop_a_spy_8:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: foreach=$hr_place$; attachTo=Germans; text=HR_Drop_a_spy__@hr_place@; conditions=conditionAttachment_Action_step_3:conditionAttachment_Spies_aboard_1:conditionAttachment_Holds__Germans__@hr_place@:conditionAttachment_Not_Has_units__Germans__@hr_place@; activateTrigger[2]=triggerAttachment_Put_units_is_set_2__Germans__@hr_place@:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Holder_is_looked_for__@hr_place@:1:false:false:false:false -->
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
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_infantry_is_set_2__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_infantry"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:infantry"/>
      <option name="activateTrigger" value="triggerAttachment_Set_a_spy_down_8:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="userActionAttachment_Set_a_spy_down__@hr_side@__@hr_place@" attachTo="@hr_side@" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Set_a_spy_down__@hr_place@"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Action_step_4:conditionAttachment_Spies_aboard_1:conditionAttachment_A_spy_has_jumped_2:conditionAttachment_Has_bomber__@hr_side@__@hr_place@"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry_is_set__@hr_side@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry_is_set_2__@hr_place@:1:false:false:false:false"/>
    </attachment>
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
    <attachment name="triggerAttachment_House_rules__Russians__russiansBeforeCombatMoveUserActions" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBeforeCombatMoveUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_on__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansBeforeCombatMoveUserActions: when=before:germansBeforeCombatMoveUserActions; activateTrigger=triggerAttachment_Action_step_on__Germans:1:false:false:true:false -->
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
    <attachment name="triggerAttachment_House_rules_3__Russians__russiansBeforeBattleUserActions" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBeforeBattleUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_on_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_on_3:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__germansBeforeBattleUserActions: when=before:germansBeforeBattleUserActions; activateTrigger=triggerAttachment_Action_step_on_2__Germans:1:false:false:true:false -->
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
    <attachment foreach="$hr_place_2$" name="triggerAttachment_Take_units_is_set__Russians__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units__Russians"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:@hr_place_2@:spy_of_Russians"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: foreach=$hr_place$; playerAttachmentName.count=triggerAttachment_Take_units__Germans; playerProperty.count=-reset-1:@hr_place@:spy_of_Germans -->
    <attachment name="triggerAttachment_Spy_row_4_6_is_told" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Spy_row_4_6_is_told_is_set__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Spy_row_4_6_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Spy_row_4_6_is_told__@hr_place@"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <!-- likewise Germans:  -->
    <attachment name="triggerAttachment_Take_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment foreach="$hr_place_2$" name="conditionAttachment_Has_units__Russians__Germans__infantry__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <!-- likewise Germans__Russians__infantry__@hr_place@: foreach=$hr_place$; players=Russians; directPresenceTerritories=@hr_place@ -->
    <attachment name="conditionAttachment_Has_units__Germans__Americans__infantry__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Americans"/>
      <option name="directPresenceTerritories" value="America" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <attachment foreach="$hr_place_2$" name="triggerAttachment_Cheapest_2__Russians__Germans__infantry__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__Russians__Germans__infantry__@hr_place_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_2"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:@hr_place_2@:infantry"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Germans__Russians__infantry__@hr_place@: foreach=$hr_place$; conditions=conditionAttachment_Has_units__Germans__Russians__infantry__@hr_place@; playerProperty.count=-reset-Russians; playerProperty[2].count=-reset-1:@hr_place@:infantry -->
    <attachment name="triggerAttachment_Cheapest_2__Germans__Americans__infantry__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__Germans__Americans__infantry__America"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_2"/>
      <option name="playerProperty" value="players" count="-reset-Americans"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:America:infantry"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <attachment foreach="$hr_place_2$" name="triggerAttachment_Cheapest_is_set__Russians__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Cheapest__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Cheapest_2__Russians__Germans__infantry__@hr_place_2@:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__@hr_place_2@: playerAttachmentName.count=triggerAttachment_Cheapest__Germans; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Germans__Russians__infantry__@hr_place_2@:1:false:false:true:false -->
    <attachment name="triggerAttachment_Cheapest_is_set__Germans__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Cheapest__Germans"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Cheapest_2__Germans__Americans__infantry__America:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans__Russians__infantry__America:1:false:false:true:false"/>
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
    <attachment foreach="$hr_place_2$" name="conditionAttachment_Has_units_2__Russians__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans:Neutral"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="spy_of_Russians" count="1"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: foreach=$hr_place$; directPresenceTerritories=@hr_place@; unitPresence=spy_of_Germans -->
    <attachment foreach="$hr_place_2$" name="triggerAttachment_The_hunt_for_spies__Russians__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds__Russians__@hr_place_2@:conditionAttachment_Has_units_2__Russians__@hr_place_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Spy_row_1_3_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Spy_row_1_3_is_told__@hr_place_2@"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set__Russians__@hr_place_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spy_row_4_6_is_told_is_set__@hr_place_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_set__Russians__@hr_place_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spy_is_rolled__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: foreach=$hr_place$; conditions=conditionAttachment_Holds__Germans__@hr_place@:conditionAttachment_Has_units_2__Germans__@hr_place@; playerProperty.count=HR_Spy_row_1_3_is_told__@hr_place@; activateTrigger=triggerAttachment_Take_units_is_set__Germans__@hr_place@:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__@hr_place@:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Germans__@hr_place@:1:false:false:false:false; activateTrigger[4]=triggerAttachment_Spy_is_rolled__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Turn_of__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Russians:  -->
    <attachment name="triggerAttachment_The_hunt_for_spies_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Turn_of__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Russians__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_The_hunt_for_spies_2__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Turn_of__Germans"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Germans__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Germans__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Germans__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Germans__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies__Germans__America:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Never" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_All_Turn_of__Russians__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Turn_of__Russians:conditionAttachment_Holds_2__Russians__@hr_place@"/>
    </attachment>
    <!-- likewise Germans__@hr_place_2@: foreach=$hr_place_2$; conditions=conditionAttachment_Turn_of__Germans:conditionAttachment_Holds_2__Germans__@hr_place_2@ -->
    <attachment foreach="$hr_place_2$" name="conditionAttachment_Any_Turn_of__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_Turn_of__Russians__@hr_place_2@:conditionAttachment_All_Turn_of__Germans__@hr_place_2@"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Any_Turn_of__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_Turn_of__Russians__America"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment foreach="$hr_place_2$" name="conditionAttachment_Has_units_3__Russians__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans:Neutral"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="spy_of_Russians" count="1"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: foreach=$hr_place$; directPresenceTerritories=@hr_place@; unitPresence=spy_of_Germans -->
    <attachment foreach="$hr_place_2$" name="triggerAttachment_The_hunt_for_spies_3__Russians__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Any_Turn_of__@hr_place_2@:conditionAttachment_Has_units_3__Russians__@hr_place_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Spy_row_1_3_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Spy_row_1_3_is_told__@hr_place_2@"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set__Russians__@hr_place_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spy_row_4_6_is_told_is_set__@hr_place_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_set__Russians__@hr_place_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spy_is_rolled__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: foreach=$hr_place$; conditions=conditionAttachment_Any_Turn_of__@hr_place@:conditionAttachment_Has_units_3__Germans__@hr_place@; playerProperty.count=HR_Spy_row_1_3_is_told__@hr_place@; activateTrigger=triggerAttachment_Take_units_is_set__Germans__@hr_place@:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Spy_row_4_6_is_told_is_set__@hr_place@:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Cheapest_is_set__Germans__@hr_place@:1:false:false:false:false; activateTrigger[4]=triggerAttachment_Spy_is_rolled__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_The_hunt_for_spies_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Turn_of__Germans"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Russians__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_The_hunt_for_spies_4__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Turn_of__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Germans__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Germans__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Germans__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Germans__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_hunt_for_spies_3__Germans__America:1:false:false:true:false"/>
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
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_infantry_is_set_3__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_infantry"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:infantry"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Take_units_3__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans:Neutral"/>
      <option name="removeUnits" value="@hr_place@:spy_of_Germans" count="9999"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: removeUnits=@hr_place@:spy_of_Russians -->
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_units_4__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans:Neutral"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="spy_of_Germans" count="1"/>
      <option name="battle" value="Germans:any:any:currentRound:@hr_place@"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: unitPresence=spy_of_Russians; battle=Russians:any:any:currentRound:@hr_place@ -->
    <attachment foreach="$hr_place$" name="conditionAttachment_Not_All_Holds__Russians__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds__Russians__@hr_place@"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: conditions=conditionAttachment_Holds__Germans__@hr_place@ -->
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_The_spy_returns__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_4__@hr_side@__@hr_place@:conditionAttachment_Not_All_Holds__@hr_side@__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_infantry"/>
      <option name="playerProperty" value="players" count="-reset-@hr_side@"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry_is_set_3__@hr_place@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_3__@hr_side@__@hr_place@:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_8__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_The_spy_returns__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_spy_returns__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_spy_returns__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_spy_returns__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_spy_returns__Russians__America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansBattle: when=after:germansBattle; activateTrigger=triggerAttachment_The_spy_returns__Germans__Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_The_spy_returns__Germans__Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_The_spy_returns__Germans__Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_The_spy_returns__Germans__Norway:1:false:false:true:false; activateTrigger[5]=triggerAttachment_The_spy_returns__Germans__America:1:false:false:true:false -->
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
  <variableList>
    <variable name="hr_place">
      <element name="America"/>
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
    </variable>
    <variable name="hr_place_2">
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
    </variable>
    <variable name="hr_value_2">
      <element name="7"/>
      <element name="11"/>
      <element name="4"/>
      <element name="4"/>
      <element name="9"/>
    </variable>
    <variable name="hr_place_3">
      <element name="Germany"/>
      <element name="Germany"/>
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Karelia"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Norway"/>
      <element name="Russia"/>
      <element name="Russia"/>
      <element name="Russia"/>
    </variable>
    <variable name="hr_origin">
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
      <element name="Germany"/>
      <element name="Norway"/>
      <element name="Russia"/>
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="America"/>
      <element name="Germany"/>
      <element name="Karelia"/>
    </variable>
    <variable name="hr_place_4">
      <element name="Germany"/>
      <element name="Germany"/>
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Karelia"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Norway"/>
      <element name="Russia"/>
      <element name="Russia"/>
    </variable>
    <variable name="hr_origin_2">
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
      <element name="Germany"/>
      <element name="Norway"/>
      <element name="Russia"/>
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Germany"/>
      <element name="Karelia"/>
    </variable>
    <variable name="hr_side">
      <element name="Germans"/>
      <element name="Russians"/>
    </variable>
  </variableList>
</game>
