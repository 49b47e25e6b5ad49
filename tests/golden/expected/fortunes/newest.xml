<!-- What differs from the base.
  F-1: approximate, placed-at-factories, dice-table, action
  F-2: triggers, action
  F-3: triggers, event
  F-4: triggers, event
  F-5: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.6.1"> -->
  <gamePlay>
    <!-- unchanged up to <delegate name="bid"> -->
    <delegate name="houseRuleActions" javaClass="games.strategy.triplea.delegate.UserActionDelegate" display="Actions"/>
    <sequence>
      <!-- unchanged up to <step name="russianTechActivation"> -->
      <step name="russiansBeforePurchaseUserActions" delegate="houseRuleActions" player="Russians" display="Actions before purchase"/>
      <!-- unchanged up to <step name="russianPlace"> -->
      <step name="russiansAfterPlacementUserActions" delegate="houseRuleActions" player="Russians" display="Actions after place"/>
      <!-- unchanged up to <step name="germanTechActivation"> -->
      <step name="germansBeforePurchaseUserActions" delegate="houseRuleActions" player="Germans" display="Actions before purchase"/>
      <!-- unchanged up to <step name="germanPlace"> -->
      <step name="germansAfterPlacementUserActions" delegate="houseRuleActions" player="Germans" display="Actions after place"/>
      <!-- unchanged up to <step name="britishTechActivation"> -->
      <step name="britishBeforePurchaseUserActions" delegate="houseRuleActions" player="British" display="Actions before purchase"/>
      <!-- unchanged up to <step name="britishPlace"> -->
      <step name="britishAfterPlacementUserActions" delegate="houseRuleActions" player="British" display="Actions after place"/>
      <!-- unchanged up to <step name="japaneseTechActivation"> -->
      <step name="japaneseBeforePurchaseUserActions" delegate="houseRuleActions" player="Japanese" display="Actions before purchase"/>
      <!-- unchanged up to <step name="japanesePlace"> -->
      <step name="japaneseAfterPlacementUserActions" delegate="houseRuleActions" player="Japanese" display="Actions after place"/>
      <!-- unchanged up to <step name="americanTechActivation"> -->
      <step name="americansBeforePurchaseUserActions" delegate="houseRuleActions" player="Americans" display="Actions before purchase"/>
      <!-- unchanged up to <step name="americanPlace"> -->
      <step name="americansAfterPlacementUserActions" delegate="houseRuleActions" player="Americans" display="Actions after place"/>
    </sequence>
  </gamePlay>
  <attachmentList>
    <!-- unchanged up to <attachment name="triggerAttachmentRussians_Can_Move" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Action_step" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Sell_war_bonds_is_spent" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Sell_war_bonds_is_spent" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Sell_war_bonds_is_spent"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Sell_war_bonds_is_spent_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Sell_war_bonds_is_spent"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Gain_9_IPCs__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="9"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Rush_is_3__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_Rush_row_3_is_told"/>
      <option name="activateTrigger" value="triggerAttachment_Gain_9_IPCs__@hr_power@:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Rush_row_1_2_is_told" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_Rush_row_1_2_is_told"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Gain_7_IPCs__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="7"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Rush_odds_2_in_3_of_a_1_to_2_roll__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="2:3"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Rush_is_3__@hr_power@"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Rush_row_1_2_is_told:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Gain_7_IPCs__@hr_power@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Rush_is_rolled__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Rush_is_3__@hr_power@"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Rush_odds_2_in_3_of_a_1_to_2_roll__@hr_power@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Rush_is_3__@hr_power@:1:false:true:false:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_is_8__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_War_bonds_row_8_is_told__@hr_power@"/>
      <option name="activateTrigger" value="triggerAttachment_Rush_is_rolled__@hr_power@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_row_7_is_told__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_War_bonds_row_7_is_told__@hr_power@"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Receive_infantry__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="purchase" value="infantry" count="2"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_odds_1_in_2_of_a_7_roll__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_8__@hr_power@"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_row_7_is_told__@hr_power@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Receive_infantry__@hr_power@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_is_7_to_8__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_8__@hr_power@"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_odds_1_in_2_of_a_7_roll__@hr_power@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_is_8__@hr_power@:1:false:true:false:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_row_4_6_is_told__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_War_bonds_row_4_6_is_told__@hr_power@"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Gain_4_IPCs__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="4"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_odds_3_in_5_of_a_4_to_6_roll__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="72:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_7_to_8__@hr_power@"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_row_4_6_is_told__@hr_power@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Gain_4_IPCs__@hr_power@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_is_4_to_8__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_7_to_8__@hr_power@"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_odds_3_in_5_of_a_4_to_6_roll__@hr_power@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_is_7_to_8__@hr_power@:1:false:true:false:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_is_2_to_3__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_War_bonds_row_2_3_is_told__@hr_power@"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_row_1_is_told__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_War_bonds_row_1_is_told__@hr_power@"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Lose_3_IPCs__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-3"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_odds_1_in_3_of_a_1_roll__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="40:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_2_to_3__@hr_power@"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_row_1_is_told__@hr_power@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_3_IPCs__@hr_power@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_is_rolled__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_2_to_3__@hr_power@"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_odds_1_in_3_of_a_1_roll__@hr_power@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_is_2_to_3__@hr_power@:1:false:true:false:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_odds_3_in_8_of_a_1_to_3_roll__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="45:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_4_to_8__@hr_power@"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_is_rolled__@hr_power@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_War_bonds_is_rolled_2__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_4_to_8__@hr_power@"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_odds_3_in_8_of_a_1_to_3_roll__@hr_power@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_is_4_to_8__@hr_power@:1:false:true:false:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="userActionAttachment_Sell_war_bonds__@hr_power@" attachTo="@hr_power@" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sell_war_bonds"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="costPU" value="2"/>
      <option name="conditions" value="conditionAttachment_Action_step:conditionAttachment_Not_Sell_war_bonds_is_spent"/>
      <option name="activateTrigger" value="triggerAttachment_Sell_war_bonds_is_spent_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_is_rolled_2__@hr_power@:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Action_step_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Raise_militia_is_spent" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Raise_militia_is_spent" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Raise_militia_is_spent"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place$" name="conditionAttachment_Holds__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="directOwnershipTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Raise_militia_is_spent_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Raise_militia_is_spent"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Raise_militia_is_spent_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Raise_militia_is_spent"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Raise_militia_again" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Raise_militia_is_spent_off:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Put_infantry_is_set__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_infantry"/>
      <option name="playerProperty" value="players" count="-reset-@hr_power@"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_infantry_is_set_2__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_infantry"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:infantry"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place$" name="userActionAttachment_Raise_militia__@hr_power@__@hr_place@" attachTo="@hr_power@" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Raise_militia__@hr_place@"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__@hr_power@__@hr_place@"/>
      <option name="activateTrigger" value="triggerAttachment_Raise_militia_is_spent_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Raise_militia_again:1:true:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry_is_set__@hr_power@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry_is_set_2__@hr_place@:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Sell_war_bonds_is_spent_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Sell_war_bonds_is_spent"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Sell_war_bonds_is_spent"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Action_step_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Action_step"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBeforePurchaseUserActions"/>
      <option name="when" value="before:germansBeforePurchaseUserActions"/>
      <option name="when" value="before:britishBeforePurchaseUserActions"/>
      <option name="when" value="before:japaneseBeforePurchaseUserActions"/>
      <option name="when" value="before:americansBeforePurchaseUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Sell_war_bonds_is_spent_off:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_on:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Action_step_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Action_step"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Action_step"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBeforePurchaseUserActions"/>
      <option name="when" value="after:germansBeforePurchaseUserActions"/>
      <option name="when" value="after:britishBeforePurchaseUserActions"/>
      <option name="when" value="after:japaneseBeforePurchaseUserActions"/>
      <option name="when" value="after:americansBeforePurchaseUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_off:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Raise_militia_again_uses_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Raise_militia_again"/>
      <option name="playerProperty" value="uses" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Action_step_on_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Action_step_2"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansAfterPlacementUserActions"/>
      <option name="when" value="before:germansAfterPlacementUserActions"/>
      <option name="when" value="before:britishAfterPlacementUserActions"/>
      <option name="when" value="before:japaneseAfterPlacementUserActions"/>
      <option name="when" value="before:americansAfterPlacementUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Raise_militia_is_spent_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Raise_militia_again_uses_1:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_on_2:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Action_step_off_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Action_step_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Action_step_2"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansAfterPlacementUserActions"/>
      <option name="when" value="after:germansAfterPlacementUserActions"/>
      <option name="when" value="after:britishAfterPlacementUserActions"/>
      <option name="when" value="after:japaneseAfterPlacementUserActions"/>
      <option name="when" value="after:americansAfterPlacementUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Action_step_off_2:1:false:false:true:false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Spoils_remembers__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Spoils_remembers_2__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Spoils_remembers_on__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spoils_remembers_2__@hr_place@"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Holds_2__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:British:Americans"/>
      <option name="directOwnershipTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Germans:Japanese -->
    <attachment foreach="$hr_place$" name="conditionAttachment_Not_Spoils_remembers__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spoils_remembers__@hr_place@"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_power_2$^$hr_place$" name="triggerAttachment_Spoils_remembers__@hr_power_2@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Holds_2__Russians__@hr_place@:conditionAttachment_Not_Spoils_remembers__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spoils_remembers__@hr_place@"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_on__@hr_place@:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: foreach=$hr_place$; conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans__@hr_place@:conditionAttachment_Not_Spoils_remembers__@hr_place@ -->
    <!-- likewise Japanese__@hr_place@:  -->
    <attachment foreach="$hr_place$" name="triggerAttachment_Spoils_remembers_off__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spoils_remembers_2__@hr_place@"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Spoils_remembers_2__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spoils_remembers__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spoils_remembers__@hr_place@"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_off__@hr_place@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_power_2$^$hr_place$" name="triggerAttachment_Spoils_remembers_otherwise__@hr_power_2@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Holds_2__Russians__@hr_place@"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_2__@hr_place@:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: foreach=$hr_place$; conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans__@hr_place@ -->
    <!-- likewise Japanese__@hr_place@:  -->
    <attachment foreach="$hr_power$:$hr_step$" name="triggerAttachment_House_rules_5__@hr_power@__@hr_step@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:@hr_step@"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers__@hr_power@__East US:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_otherwise__@hr_power@__East US:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers__@hr_power@__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_otherwise__@hr_power@__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers__@hr_power@__Japan:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_otherwise__@hr_power@__Japan:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers__@hr_power@__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_otherwise__@hr_power@__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers__@hr_power@__United Kingdom:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_otherwise__@hr_power@__United Kingdom:1:false:false:true:false"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place$" name="conditionAttachment_Spoils_is_done__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place$" name="triggerAttachment_seize_the_arsenal_now_for_good__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_seize_the_arsenal_now_for_good__@hr_power@__@hr_place@"/>
    </attachment>
    <attachment name="triggerAttachment_Put_armour" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Put_armour_is_set__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_armour"/>
      <option name="playerProperty" value="players" count="-reset-@hr_power@"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_armour_is_set_2__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_armour"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:armour"/>
    </attachment>
    <attachment foreach="$hr_power_2$^$hr_place$" name="conditionAttachment_Not_All_Holds__@hr_power_2@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_2__Russians__@hr_place@"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: foreach=$hr_place$; conditions=conditionAttachment_Holds_2__Germans__@hr_place@ -->
    <!-- likewise Japanese__@hr_place@:  -->
    <attachment foreach="$hr_power$^$hr_place$" name="conditionAttachment_Not_Spoils_is_done__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spoils_is_done__@hr_power@__@hr_place@"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place$" name="triggerAttachment_Spoils__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spoils_remembers_2__@hr_place@:conditionAttachment_Not_All_Holds__@hr_power@__@hr_place@:conditionAttachment_Not_Spoils_is_done__@hr_power@__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spoils_is_done__@hr_power@__@hr_place@"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_seize_the_arsenal_now_for_good__@hr_power@__@hr_place@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_armour_is_set__@hr_power@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_armour_is_set_2__@hr_place@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_armour:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Never" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place$" name="conditionAttachment_Has_armour__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="armour" count="9"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_pay_for_fuel__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Has_armour__@hr_power@__East US:conditionAttachment_Has_armour__@hr_power@__Germany:conditionAttachment_Has_armour__@hr_power@__Japan:conditionAttachment_Has_armour__@hr_power@__Russia:conditionAttachment_Has_armour__@hr_power@__United Kingdom"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_power@"/>
      <option name="notification" value="HR_pay_for_fuel__@hr_power@"/>
    </attachment>
    <attachment foreach="$hr_power$:$hr_step_2$" name="triggerAttachment_House_rules_6__@hr_power@__@hr_step_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:@hr_step_2@"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils__@hr_power@__East US:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils__@hr_power@__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils__@hr_power@__Japan:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils__@hr_power@__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils__@hr_power@__United Kingdom:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_pay_for_fuel__@hr_power@:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Lose_5_IPCs" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-5"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_3__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Japanese"/>
      <option name="directOwnershipTerritories" value="Germany" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Holder__Japanese" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_3__Japanese"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Lose_5_IPCs"/>
      <option name="playerProperty" value="players" count="-reset-Japanese"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Holds_3__Germans; playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Holder_is_looked_for" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Holder__Japanese:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Holder__Germans:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_uses_0" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <attachment foreach="$hr_other$:$hr_unit$:$hr_number$" name="conditionAttachment_Has_units__@hr_other@__@hr_unit@__Germany__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_other@"/>
      <option name="directPresenceTerritories" value="Germany" count="1"/>
      <option name="unitPresence" value="@hr_unit@" count="1"/>
    </attachment>
    <attachment foreach="$hr_other$:$hr_unit$:$hr_number$" name="triggerAttachment_Cheapest__@hr_other@__@hr_unit@__Germany__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__@hr_other@__@hr_unit@__Germany__@hr_number@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-@hr_other@"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Germany:@hr_unit@"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest_is_looked_for__Russians__Germany__0" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Japanese__aaGun__Germany__0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans__aaGun__Germany__0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Japanese__armour__Germany__0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans__armour__Germany__0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Japanese__artillery__Germany__0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans__artillery__Germany__0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Japanese__infantry__Germany__0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans__infantry__Germany__0:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians__Germany__1: activateTrigger=triggerAttachment_Cheapest__Japanese__aaGun__Germany__1:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Germans__aaGun__Germany__1:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Japanese__armour__Germany__1:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Cheapest__Germans__armour__Germany__1:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Cheapest__Japanese__artillery__Germany__1:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Cheapest__Germans__artillery__Germany__1:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Cheapest__Japanese__infantry__Germany__1:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Cheapest__Germans__infantry__Germany__1:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_fighter__Russians__Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Japanese"/>
      <option name="directPresenceTerritories" value="Germany" count="1"/>
      <option name="unitPresence" value="fighter" count="3"/>
    </attachment>
    <attachment name="triggerAttachment_Unrest__Russians__Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Holds_2__Russians__Germany:conditionAttachment_Has_fighter__Russians__Germany"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Lose_5_IPCs"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Holder_is_looked_for:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_5_IPCs:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_looked_for__Russians__Germany__0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_looked_for__Russians__Germany__1:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:true:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_7__Russians__russianPlace" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianPlace"/>
      <option name="activateTrigger" value="triggerAttachment_Unrest__Russians__Germany:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <variableList>
    <variable name="hr_power">
      <element name="Americans"/>
      <element name="British"/>
      <element name="Germans"/>
      <element name="Japanese"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_place">
      <element name="East US"/>
      <element name="Germany"/>
      <element name="Japan"/>
      <element name="Russia"/>
      <element name="United Kingdom"/>
    </variable>
    <variable name="hr_power_2">
      <element name="Americans"/>
      <element name="British"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_step">
      <element name="americanCombatMove"/>
      <element name="britishCombatMove"/>
      <element name="germanCombatMove"/>
      <element name="japaneseCombatMove"/>
      <element name="russianCombatMove"/>
    </variable>
    <variable name="hr_step_2">
      <element name="americanBattle"/>
      <element name="britishBattle"/>
      <element name="germanBattle"/>
      <element name="japaneseBattle"/>
      <element name="russianBattle"/>
    </variable>
    <variable name="hr_other">
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Japanese"/>
      <element name="Japanese"/>
      <element name="Japanese"/>
      <element name="Japanese"/>
      <element name="Japanese"/>
      <element name="Japanese"/>
      <element name="Japanese"/>
      <element name="Japanese"/>
    </variable>
    <variable name="hr_unit">
      <element name="aaGun"/>
      <element name="aaGun"/>
      <element name="armour"/>
      <element name="armour"/>
      <element name="artillery"/>
      <element name="artillery"/>
      <element name="infantry"/>
      <element name="infantry"/>
      <element name="aaGun"/>
      <element name="aaGun"/>
      <element name="armour"/>
      <element name="armour"/>
      <element name="artillery"/>
      <element name="artillery"/>
      <element name="infantry"/>
      <element name="infantry"/>
    </variable>
    <variable name="hr_number">
      <element name="0"/>
      <element name="1"/>
      <element name="0"/>
      <element name="1"/>
      <element name="0"/>
      <element name="1"/>
      <element name="0"/>
      <element name="1"/>
      <element name="0"/>
      <element name="1"/>
      <element name="0"/>
      <element name="1"/>
      <element name="0"/>
      <element name="1"/>
      <element name="0"/>
      <element name="1"/>
    </variable>
  </variableList>
</game>
