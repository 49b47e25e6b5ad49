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
    <attachment name="triggerAttachment_Gain_9_IPCs__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="9"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <!-- likewise British: players=British -->
    <!-- likewise Japanese: players=Japanese -->
    <!-- likewise Americans: players=Americans -->
    <attachment name="triggerAttachment_Rush_is_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_Rush_row_3_is_told"/>
      <option name="activateTrigger" value="triggerAttachment_Gain_9_IPCs__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: activateTrigger=triggerAttachment_Gain_9_IPCs__Germans:1:false:false:false:false -->
    <!-- likewise British: activateTrigger=triggerAttachment_Gain_9_IPCs__British:1:false:false:false:false -->
    <!-- likewise Japanese: activateTrigger=triggerAttachment_Gain_9_IPCs__Japanese:1:false:false:false:false -->
    <!-- likewise Americans: activateTrigger=triggerAttachment_Gain_9_IPCs__Americans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Rush_row_1_2_is_told" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_Rush_row_1_2_is_told"/>
    </attachment>
    <attachment name="triggerAttachment_Gain_7_IPCs__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="7"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <!-- likewise British: players=British -->
    <!-- likewise Japanese: players=Japanese -->
    <!-- likewise Americans: players=Americans -->
    <attachment name="triggerAttachment_Rush_odds_2_in_3_of_a_1_to_2_roll__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="2:3"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Rush_is_3__Russians"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Rush_row_1_2_is_told:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Gain_7_IPCs__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Rush_is_3__Germans; activateTrigger[2]=triggerAttachment_Gain_7_IPCs__Germans:1:false:false:false:false -->
    <!-- likewise British: playerAttachmentName.count=triggerAttachment_Rush_is_3__British; activateTrigger[2]=triggerAttachment_Gain_7_IPCs__British:1:false:false:false:false -->
    <!-- likewise Japanese: playerAttachmentName.count=triggerAttachment_Rush_is_3__Japanese; activateTrigger[2]=triggerAttachment_Gain_7_IPCs__Japanese:1:false:false:false:false -->
    <!-- likewise Americans: playerAttachmentName.count=triggerAttachment_Rush_is_3__Americans; activateTrigger[2]=triggerAttachment_Gain_7_IPCs__Americans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Rush_is_rolled__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Rush_is_3__Russians"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Rush_odds_2_in_3_of_a_1_to_2_roll__Russians:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Rush_is_3__Russians:1:false:true:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Rush_is_3__Germans; activateTrigger=triggerAttachment_Rush_odds_2_in_3_of_a_1_to_2_roll__Germans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Rush_is_3__Germans:1:false:true:false:false -->
    <!-- likewise British: playerAttachmentName.count=triggerAttachment_Rush_is_3__British; activateTrigger=triggerAttachment_Rush_odds_2_in_3_of_a_1_to_2_roll__British:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Rush_is_3__British:1:false:true:false:false -->
    <!-- likewise Japanese: playerAttachmentName.count=triggerAttachment_Rush_is_3__Japanese; activateTrigger=triggerAttachment_Rush_odds_2_in_3_of_a_1_to_2_roll__Japanese:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Rush_is_3__Japanese:1:false:true:false:false -->
    <!-- likewise Americans: playerAttachmentName.count=triggerAttachment_Rush_is_3__Americans; activateTrigger=triggerAttachment_Rush_odds_2_in_3_of_a_1_to_2_roll__Americans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Rush_is_3__Americans:1:false:true:false:false -->
    <attachment name="triggerAttachment_War_bonds_is_8__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_War_bonds_row_8_is_told__Russians"/>
      <option name="activateTrigger" value="triggerAttachment_Rush_is_rolled__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: notification=HR_War_bonds_row_8_is_told__Germans; activateTrigger=triggerAttachment_Rush_is_rolled__Germans:1:false:false:false:false -->
    <!-- likewise British: notification=HR_War_bonds_row_8_is_told__British; activateTrigger=triggerAttachment_Rush_is_rolled__British:1:false:false:false:false -->
    <!-- likewise Japanese: notification=HR_War_bonds_row_8_is_told__Japanese; activateTrigger=triggerAttachment_Rush_is_rolled__Japanese:1:false:false:false:false -->
    <!-- likewise Americans: notification=HR_War_bonds_row_8_is_told__Americans; activateTrigger=triggerAttachment_Rush_is_rolled__Americans:1:false:false:false:false -->
    <attachment name="triggerAttachment_War_bonds_row_7_is_told__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_War_bonds_row_7_is_told__Russians"/>
    </attachment>
    <!-- likewise Germans: notification=HR_War_bonds_row_7_is_told__Germans -->
    <!-- likewise British: notification=HR_War_bonds_row_7_is_told__British -->
    <!-- likewise Japanese: notification=HR_War_bonds_row_7_is_told__Japanese -->
    <!-- likewise Americans: notification=HR_War_bonds_row_7_is_told__Americans -->
    <attachment name="triggerAttachment_Receive_infantry__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="purchase" value="infantry" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <!-- likewise British: players=British -->
    <!-- likewise Japanese: players=Japanese -->
    <!-- likewise Americans: players=Americans -->
    <attachment name="triggerAttachment_War_bonds_odds_1_in_2_of_a_7_roll__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_8__Russians"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_row_7_is_told__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Receive_infantry__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_War_bonds_is_8__Germans; activateTrigger=triggerAttachment_War_bonds_row_7_is_told__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Receive_infantry__Germans:1:false:false:false:false -->
    <!-- likewise British: playerAttachmentName.count=triggerAttachment_War_bonds_is_8__British; activateTrigger=triggerAttachment_War_bonds_row_7_is_told__British:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Receive_infantry__British:1:false:false:false:false -->
    <!-- likewise Japanese: playerAttachmentName.count=triggerAttachment_War_bonds_is_8__Japanese; activateTrigger=triggerAttachment_War_bonds_row_7_is_told__Japanese:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Receive_infantry__Japanese:1:false:false:false:false -->
    <!-- likewise Americans: playerAttachmentName.count=triggerAttachment_War_bonds_is_8__Americans; activateTrigger=triggerAttachment_War_bonds_row_7_is_told__Americans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Receive_infantry__Americans:1:false:false:false:false -->
    <attachment name="triggerAttachment_War_bonds_is_7_to_8__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_8__Russians"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_odds_1_in_2_of_a_7_roll__Russians:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_is_8__Russians:1:false:true:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_War_bonds_is_8__Germans; activateTrigger=triggerAttachment_War_bonds_odds_1_in_2_of_a_7_roll__Germans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_8__Germans:1:false:true:false:false -->
    <!-- likewise British: playerAttachmentName.count=triggerAttachment_War_bonds_is_8__British; activateTrigger=triggerAttachment_War_bonds_odds_1_in_2_of_a_7_roll__British:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_8__British:1:false:true:false:false -->
    <!-- likewise Japanese: playerAttachmentName.count=triggerAttachment_War_bonds_is_8__Japanese; activateTrigger=triggerAttachment_War_bonds_odds_1_in_2_of_a_7_roll__Japanese:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_8__Japanese:1:false:true:false:false -->
    <!-- likewise Americans: playerAttachmentName.count=triggerAttachment_War_bonds_is_8__Americans; activateTrigger=triggerAttachment_War_bonds_odds_1_in_2_of_a_7_roll__Americans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_8__Americans:1:false:true:false:false -->
    <attachment name="triggerAttachment_War_bonds_row_4_6_is_told__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_War_bonds_row_4_6_is_told__Russians"/>
    </attachment>
    <!-- likewise Germans: notification=HR_War_bonds_row_4_6_is_told__Germans -->
    <!-- likewise British: notification=HR_War_bonds_row_4_6_is_told__British -->
    <!-- likewise Japanese: notification=HR_War_bonds_row_4_6_is_told__Japanese -->
    <!-- likewise Americans: notification=HR_War_bonds_row_4_6_is_told__Americans -->
    <attachment name="triggerAttachment_Gain_4_IPCs__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="4"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <!-- likewise British: players=British -->
    <!-- likewise Japanese: players=Japanese -->
    <!-- likewise Americans: players=Americans -->
    <attachment name="triggerAttachment_War_bonds_odds_3_in_5_of_a_4_to_6_roll__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="72:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_7_to_8__Russians"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_row_4_6_is_told__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Gain_4_IPCs__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_War_bonds_is_7_to_8__Germans; activateTrigger=triggerAttachment_War_bonds_row_4_6_is_told__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Gain_4_IPCs__Germans:1:false:false:false:false -->
    <!-- likewise British: playerAttachmentName.count=triggerAttachment_War_bonds_is_7_to_8__British; activateTrigger=triggerAttachment_War_bonds_row_4_6_is_told__British:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Gain_4_IPCs__British:1:false:false:false:false -->
    <!-- likewise Japanese: playerAttachmentName.count=triggerAttachment_War_bonds_is_7_to_8__Japanese; activateTrigger=triggerAttachment_War_bonds_row_4_6_is_told__Japanese:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Gain_4_IPCs__Japanese:1:false:false:false:false -->
    <!-- likewise Americans: playerAttachmentName.count=triggerAttachment_War_bonds_is_7_to_8__Americans; activateTrigger=triggerAttachment_War_bonds_row_4_6_is_told__Americans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Gain_4_IPCs__Americans:1:false:false:false:false -->
    <attachment name="triggerAttachment_War_bonds_is_4_to_8__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_7_to_8__Russians"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_odds_3_in_5_of_a_4_to_6_roll__Russians:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_is_7_to_8__Russians:1:false:true:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_War_bonds_is_7_to_8__Germans; activateTrigger=triggerAttachment_War_bonds_odds_3_in_5_of_a_4_to_6_roll__Germans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_7_to_8__Germans:1:false:true:false:false -->
    <!-- likewise British: playerAttachmentName.count=triggerAttachment_War_bonds_is_7_to_8__British; activateTrigger=triggerAttachment_War_bonds_odds_3_in_5_of_a_4_to_6_roll__British:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_7_to_8__British:1:false:true:false:false -->
    <!-- likewise Japanese: playerAttachmentName.count=triggerAttachment_War_bonds_is_7_to_8__Japanese; activateTrigger=triggerAttachment_War_bonds_odds_3_in_5_of_a_4_to_6_roll__Japanese:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_7_to_8__Japanese:1:false:true:false:false -->
    <!-- likewise Americans: playerAttachmentName.count=triggerAttachment_War_bonds_is_7_to_8__Americans; activateTrigger=triggerAttachment_War_bonds_odds_3_in_5_of_a_4_to_6_roll__Americans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_7_to_8__Americans:1:false:true:false:false -->
    <attachment name="triggerAttachment_War_bonds_is_2_to_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_War_bonds_row_2_3_is_told__Russians"/>
    </attachment>
    <!-- likewise Germans: notification=HR_War_bonds_row_2_3_is_told__Germans -->
    <!-- likewise British: notification=HR_War_bonds_row_2_3_is_told__British -->
    <!-- likewise Japanese: notification=HR_War_bonds_row_2_3_is_told__Japanese -->
    <!-- likewise Americans: notification=HR_War_bonds_row_2_3_is_told__Americans -->
    <attachment name="triggerAttachment_War_bonds_row_1_is_told__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_War_bonds_row_1_is_told__Russians"/>
    </attachment>
    <!-- likewise Germans: notification=HR_War_bonds_row_1_is_told__Germans -->
    <!-- likewise British: notification=HR_War_bonds_row_1_is_told__British -->
    <!-- likewise Japanese: notification=HR_War_bonds_row_1_is_told__Japanese -->
    <!-- likewise Americans: notification=HR_War_bonds_row_1_is_told__Americans -->
    <attachment name="triggerAttachment_Lose_3_IPCs__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-3"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <!-- likewise British: players=British -->
    <!-- likewise Japanese: players=Japanese -->
    <!-- likewise Americans: players=Americans -->
    <attachment name="triggerAttachment_War_bonds_odds_1_in_3_of_a_1_roll__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="40:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_2_to_3__Russians"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_row_1_is_told__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_3_IPCs__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_War_bonds_is_2_to_3__Germans; activateTrigger=triggerAttachment_War_bonds_row_1_is_told__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Lose_3_IPCs__Germans:1:false:false:false:false -->
    <!-- likewise British: playerAttachmentName.count=triggerAttachment_War_bonds_is_2_to_3__British; activateTrigger=triggerAttachment_War_bonds_row_1_is_told__British:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Lose_3_IPCs__British:1:false:false:false:false -->
    <!-- likewise Japanese: playerAttachmentName.count=triggerAttachment_War_bonds_is_2_to_3__Japanese; activateTrigger=triggerAttachment_War_bonds_row_1_is_told__Japanese:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Lose_3_IPCs__Japanese:1:false:false:false:false -->
    <!-- likewise Americans: playerAttachmentName.count=triggerAttachment_War_bonds_is_2_to_3__Americans; activateTrigger=triggerAttachment_War_bonds_row_1_is_told__Americans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Lose_3_IPCs__Americans:1:false:false:false:false -->
    <attachment name="triggerAttachment_War_bonds_is_rolled__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_2_to_3__Russians"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_odds_1_in_3_of_a_1_roll__Russians:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_is_2_to_3__Russians:1:false:true:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_War_bonds_is_2_to_3__Germans; activateTrigger=triggerAttachment_War_bonds_odds_1_in_3_of_a_1_roll__Germans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_2_to_3__Germans:1:false:true:false:false -->
    <!-- likewise British: playerAttachmentName.count=triggerAttachment_War_bonds_is_2_to_3__British; activateTrigger=triggerAttachment_War_bonds_odds_1_in_3_of_a_1_roll__British:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_2_to_3__British:1:false:true:false:false -->
    <!-- likewise Japanese: playerAttachmentName.count=triggerAttachment_War_bonds_is_2_to_3__Japanese; activateTrigger=triggerAttachment_War_bonds_odds_1_in_3_of_a_1_roll__Japanese:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_2_to_3__Japanese:1:false:true:false:false -->
    <!-- likewise Americans: playerAttachmentName.count=triggerAttachment_War_bonds_is_2_to_3__Americans; activateTrigger=triggerAttachment_War_bonds_odds_1_in_3_of_a_1_roll__Americans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_2_to_3__Americans:1:false:true:false:false -->
    <attachment name="triggerAttachment_War_bonds_odds_3_in_8_of_a_1_to_3_roll__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="45:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_4_to_8__Russians"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_is_rolled__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_War_bonds_is_4_to_8__Germans; activateTrigger=triggerAttachment_War_bonds_is_rolled__Germans:1:false:false:false:false -->
    <!-- likewise British: playerAttachmentName.count=triggerAttachment_War_bonds_is_4_to_8__British; activateTrigger=triggerAttachment_War_bonds_is_rolled__British:1:false:false:false:false -->
    <!-- likewise Japanese: playerAttachmentName.count=triggerAttachment_War_bonds_is_4_to_8__Japanese; activateTrigger=triggerAttachment_War_bonds_is_rolled__Japanese:1:false:false:false:false -->
    <!-- likewise Americans: playerAttachmentName.count=triggerAttachment_War_bonds_is_4_to_8__Americans; activateTrigger=triggerAttachment_War_bonds_is_rolled__Americans:1:false:false:false:false -->
    <attachment name="triggerAttachment_War_bonds_is_rolled_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_War_bonds_is_4_to_8__Russians"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_odds_3_in_8_of_a_1_to_3_roll__Russians:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_is_4_to_8__Russians:1:false:true:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_War_bonds_is_4_to_8__Germans; activateTrigger=triggerAttachment_War_bonds_odds_3_in_8_of_a_1_to_3_roll__Germans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_4_to_8__Germans:1:false:true:false:false -->
    <!-- likewise British: playerAttachmentName.count=triggerAttachment_War_bonds_is_4_to_8__British; activateTrigger=triggerAttachment_War_bonds_odds_3_in_8_of_a_1_to_3_roll__British:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_4_to_8__British:1:false:true:false:false -->
    <!-- likewise Japanese: playerAttachmentName.count=triggerAttachment_War_bonds_is_4_to_8__Japanese; activateTrigger=triggerAttachment_War_bonds_odds_3_in_8_of_a_1_to_3_roll__Japanese:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_4_to_8__Japanese:1:false:true:false:false -->
    <!-- likewise Americans: playerAttachmentName.count=triggerAttachment_War_bonds_is_4_to_8__Americans; activateTrigger=triggerAttachment_War_bonds_odds_3_in_8_of_a_1_to_3_roll__Americans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_War_bonds_is_4_to_8__Americans:1:false:true:false:false -->
    <attachment name="userActionAttachment_Sell_war_bonds__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sell_war_bonds"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="costPU" value="2"/>
      <option name="conditions" value="conditionAttachment_Action_step:conditionAttachment_Not_Sell_war_bonds_is_spent"/>
      <option name="activateTrigger" value="triggerAttachment_Sell_war_bonds_is_spent_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_War_bonds_is_rolled_2__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: attachTo=Germans; activateTrigger[2]=triggerAttachment_War_bonds_is_rolled_2__Germans:1:false:false:false:false -->
    <!-- likewise British: attachTo=British; activateTrigger[2]=triggerAttachment_War_bonds_is_rolled_2__British:1:false:false:false:false -->
    <!-- likewise Japanese: attachTo=Japanese; activateTrigger[2]=triggerAttachment_War_bonds_is_rolled_2__Japanese:1:false:false:false:false -->
    <!-- likewise Americans: attachTo=Americans; activateTrigger[2]=triggerAttachment_War_bonds_is_rolled_2__Americans:1:false:false:false:false -->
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
    <attachment name="conditionAttachment_Holds__Russians_EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directOwnershipTerritories" value="East US" count="1"/>
    </attachment>
    <!-- likewise Russians_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Russians_Japan: directOwnershipTerritories=Japan -->
    <!-- likewise Russians_Russia: directOwnershipTerritories=Russia -->
    <!-- likewise Russians_UnitedKingdom: directOwnershipTerritories=United Kingdom -->
    <!-- likewise Germans_EastUS: players=Germans; directOwnershipTerritories=East US -->
    <!-- likewise Germans_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Germans_Japan: directOwnershipTerritories=Japan -->
    <!-- likewise Germans_Russia: directOwnershipTerritories=Russia -->
    <!-- likewise Germans_UnitedKingdom: directOwnershipTerritories=United Kingdom -->
    <!-- likewise British_EastUS: players=British; directOwnershipTerritories=East US -->
    <!-- likewise British_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise British_Japan: directOwnershipTerritories=Japan -->
    <!-- likewise British_Russia: directOwnershipTerritories=Russia -->
    <!-- likewise British_UnitedKingdom: directOwnershipTerritories=United Kingdom -->
    <!-- likewise Japanese_EastUS: players=Japanese; directOwnershipTerritories=East US -->
    <!-- likewise Japanese_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Japanese_Japan: directOwnershipTerritories=Japan -->
    <!-- likewise Japanese_Russia: directOwnershipTerritories=Russia -->
    <!-- likewise Japanese_UnitedKingdom: directOwnershipTerritories=United Kingdom -->
    <!-- likewise Americans_EastUS: players=Americans; directOwnershipTerritories=East US -->
    <!-- likewise Americans_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Americans_Japan: directOwnershipTerritories=Japan -->
    <!-- likewise Americans_Russia: directOwnershipTerritories=Russia -->
    <!-- likewise Americans_UnitedKingdom: directOwnershipTerritories=United Kingdom -->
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
    <attachment name="triggerAttachment_Put_infantry_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_infantry"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <!-- likewise British: playerProperty.count=-reset-British -->
    <!-- likewise Japanese: playerProperty.count=-reset-Japanese -->
    <!-- likewise Americans: playerProperty.count=-reset-Americans -->
    <attachment name="triggerAttachment_Put_infantry_is_set_2__EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_infantry"/>
      <option name="playerProperty" value="placement" count="-reset-1:East US:infantry"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germany: playerProperty.count=-reset-1:Germany:infantry -->
    <!-- likewise Japan: playerProperty.count=-reset-1:Japan:infantry -->
    <!-- likewise Russia: playerProperty.count=-reset-1:Russia:infantry -->
    <!-- likewise UnitedKingdom: playerProperty.count=-reset-1:United Kingdom:infantry -->
    <attachment name="userActionAttachment_Raise_militia__Russians_EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Raise_militia__EastUS"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Russians_EastUS"/>
      <option name="activateTrigger" value="triggerAttachment_Raise_militia_is_spent_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Raise_militia_again:1:true:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_infantry_is_set_2__EastUS:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Germany: text=HR_Raise_militia__Germany; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Russians_Germany; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Japan: text=HR_Raise_militia__Japan; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Russians_Japan; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Japan:1:false:false:false:false -->
    <!-- likewise Russians_Russia: text=HR_Raise_militia__Russia; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Russians_Russia; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Russia:1:false:false:false:false -->
    <!-- likewise Russians_UnitedKingdom: text=HR_Raise_militia__UnitedKingdom; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Russians_UnitedKingdom; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__UnitedKingdom:1:false:false:false:false -->
    <!-- likewise Germans_EastUS: attachTo=Germans; text=HR_Raise_militia__EastUS; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Germans_EastUS; activateTrigger[3]=triggerAttachment_Put_infantry_is_set__Germans:1:false:false:false:false; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__EastUS:1:false:false:false:false -->
    <!-- likewise Germans_Germany: text=HR_Raise_militia__Germany; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Germans_Germany; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Japan: text=HR_Raise_militia__Japan; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Germans_Japan; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Japan:1:false:false:false:false -->
    <!-- likewise Germans_Russia: text=HR_Raise_militia__Russia; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Germans_Russia; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Russia:1:false:false:false:false -->
    <!-- likewise Germans_UnitedKingdom: text=HR_Raise_militia__UnitedKingdom; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Germans_UnitedKingdom; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__UnitedKingdom:1:false:false:false:false -->
    <!-- likewise British_EastUS: attachTo=British; text=HR_Raise_militia__EastUS; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__British_EastUS; activateTrigger[3]=triggerAttachment_Put_infantry_is_set__British:1:false:false:false:false; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__EastUS:1:false:false:false:false -->
    <!-- likewise British_Germany: text=HR_Raise_militia__Germany; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__British_Germany; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise British_Japan: text=HR_Raise_militia__Japan; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__British_Japan; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Japan:1:false:false:false:false -->
    <!-- likewise British_Russia: text=HR_Raise_militia__Russia; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__British_Russia; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Russia:1:false:false:false:false -->
    <!-- likewise British_UnitedKingdom: text=HR_Raise_militia__UnitedKingdom; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__British_UnitedKingdom; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__UnitedKingdom:1:false:false:false:false -->
    <!-- likewise Japanese_EastUS: attachTo=Japanese; text=HR_Raise_militia__EastUS; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Japanese_EastUS; activateTrigger[3]=triggerAttachment_Put_infantry_is_set__Japanese:1:false:false:false:false; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__EastUS:1:false:false:false:false -->
    <!-- likewise Japanese_Germany: text=HR_Raise_militia__Germany; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Japanese_Germany; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Japanese_Japan: text=HR_Raise_militia__Japan; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Japanese_Japan; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Japan:1:false:false:false:false -->
    <!-- likewise Japanese_Russia: text=HR_Raise_militia__Russia; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Japanese_Russia; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Russia:1:false:false:false:false -->
    <!-- likewise Japanese_UnitedKingdom: text=HR_Raise_militia__UnitedKingdom; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Japanese_UnitedKingdom; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__UnitedKingdom:1:false:false:false:false -->
    <!-- likewise Americans_EastUS: attachTo=Americans; text=HR_Raise_militia__EastUS; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Americans_EastUS; activateTrigger[3]=triggerAttachment_Put_infantry_is_set__Americans:1:false:false:false:false; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__EastUS:1:false:false:false:false -->
    <!-- likewise Americans_Germany: text=HR_Raise_militia__Germany; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Americans_Germany; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Americans_Japan: text=HR_Raise_militia__Japan; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Americans_Japan; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Japan:1:false:false:false:false -->
    <!-- likewise Americans_Russia: text=HR_Raise_militia__Russia; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Americans_Russia; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__Russia:1:false:false:false:false -->
    <!-- likewise Americans_UnitedKingdom: text=HR_Raise_militia__UnitedKingdom; conditions=conditionAttachment_Action_step_2:conditionAttachment_Not_Raise_militia_is_spent:conditionAttachment_Holds__Americans_UnitedKingdom; activateTrigger[4]=triggerAttachment_Put_infantry_is_set_2__UnitedKingdom:1:false:false:false:false -->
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
    <attachment name="conditionAttachment_Spoils_remembers__EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Germany:  -->
    <!-- likewise Japan:  -->
    <!-- likewise Russia:  -->
    <!-- likewise UnitedKingdom:  -->
    <attachment name="conditionAttachment_Spoils_remembers_2__EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Germany:  -->
    <!-- likewise Japan:  -->
    <!-- likewise Russia:  -->
    <!-- likewise UnitedKingdom:  -->
    <attachment name="triggerAttachment_Spoils_remembers_on__EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spoils_remembers_2__EastUS"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise Germany: playerAttachmentName.count=conditionAttachment_Spoils_remembers_2__Germany -->
    <!-- likewise Japan: playerAttachmentName.count=conditionAttachment_Spoils_remembers_2__Japan -->
    <!-- likewise Russia: playerAttachmentName.count=conditionAttachment_Spoils_remembers_2__Russia -->
    <!-- likewise UnitedKingdom: playerAttachmentName.count=conditionAttachment_Spoils_remembers_2__UnitedKingdom -->
    <attachment name="conditionAttachment_Holds_2__Russians_Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Japanese"/>
      <option name="directOwnershipTerritories" value="Germany" count="1"/>
    </attachment>
    <!-- likewise Russians_EastUS: directOwnershipTerritories=East US -->
    <!-- likewise Russians_Japan: directOwnershipTerritories=Japan -->
    <!-- likewise Russians_Russia: directOwnershipTerritories=Russia -->
    <!-- likewise Russians_UnitedKingdom: directOwnershipTerritories=United Kingdom -->
    <!-- likewise Germans_EastUS: players=Russians:British:Americans; directOwnershipTerritories=East US -->
    <!-- likewise Germans_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Germans_Japan: directOwnershipTerritories=Japan -->
    <!-- likewise Germans_Russia: directOwnershipTerritories=Russia -->
    <!-- likewise Germans_UnitedKingdom: directOwnershipTerritories=United Kingdom -->
    <attachment name="conditionAttachment_Not_Spoils_remembers__EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spoils_remembers__EastUS"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germany: conditions=conditionAttachment_Spoils_remembers__Germany -->
    <!-- likewise Japan: conditions=conditionAttachment_Spoils_remembers__Japan -->
    <!-- likewise Russia: conditions=conditionAttachment_Spoils_remembers__Russia -->
    <!-- likewise UnitedKingdom: conditions=conditionAttachment_Spoils_remembers__UnitedKingdom -->
    <attachment name="triggerAttachment_Spoils_remembers__Russians_EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Holds_2__Russians_EastUS:conditionAttachment_Not_Spoils_remembers__EastUS"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spoils_remembers__EastUS"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_on__EastUS:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Germany:conditionAttachment_Not_Spoils_remembers__Germany; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Germany; activateTrigger=triggerAttachment_Spoils_remembers_on__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Japan: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Japan:conditionAttachment_Not_Spoils_remembers__Japan; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Japan; activateTrigger=triggerAttachment_Spoils_remembers_on__Japan:1:false:false:false:false -->
    <!-- likewise Russians_Russia: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Russia:conditionAttachment_Not_Spoils_remembers__Russia; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Russia; activateTrigger=triggerAttachment_Spoils_remembers_on__Russia:1:false:false:false:false -->
    <!-- likewise Russians_UnitedKingdom: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_UnitedKingdom:conditionAttachment_Not_Spoils_remembers__UnitedKingdom; playerAttachmentName.count=conditionAttachment_Spoils_remembers__UnitedKingdom; activateTrigger=triggerAttachment_Spoils_remembers_on__UnitedKingdom:1:false:false:false:false -->
    <!-- likewise Germans_EastUS: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_EastUS:conditionAttachment_Not_Spoils_remembers__EastUS; playerAttachmentName.count=conditionAttachment_Spoils_remembers__EastUS; activateTrigger=triggerAttachment_Spoils_remembers_on__EastUS:1:false:false:false:false -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_Germany:conditionAttachment_Not_Spoils_remembers__Germany; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Germany; activateTrigger=triggerAttachment_Spoils_remembers_on__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Japan: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_Japan:conditionAttachment_Not_Spoils_remembers__Japan; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Japan; activateTrigger=triggerAttachment_Spoils_remembers_on__Japan:1:false:false:false:false -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_Russia:conditionAttachment_Not_Spoils_remembers__Russia; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Russia; activateTrigger=triggerAttachment_Spoils_remembers_on__Russia:1:false:false:false:false -->
    <!-- likewise Germans_UnitedKingdom: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_UnitedKingdom:conditionAttachment_Not_Spoils_remembers__UnitedKingdom; playerAttachmentName.count=conditionAttachment_Spoils_remembers__UnitedKingdom; activateTrigger=triggerAttachment_Spoils_remembers_on__UnitedKingdom:1:false:false:false:false -->
    <!-- likewise British_EastUS: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_EastUS:conditionAttachment_Not_Spoils_remembers__EastUS; playerAttachmentName.count=conditionAttachment_Spoils_remembers__EastUS; activateTrigger=triggerAttachment_Spoils_remembers_on__EastUS:1:false:false:false:false -->
    <!-- likewise British_Germany: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Germany:conditionAttachment_Not_Spoils_remembers__Germany; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Germany; activateTrigger=triggerAttachment_Spoils_remembers_on__Germany:1:false:false:false:false -->
    <!-- likewise British_Japan: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Japan:conditionAttachment_Not_Spoils_remembers__Japan; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Japan; activateTrigger=triggerAttachment_Spoils_remembers_on__Japan:1:false:false:false:false -->
    <!-- likewise British_Russia: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Russia:conditionAttachment_Not_Spoils_remembers__Russia; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Russia; activateTrigger=triggerAttachment_Spoils_remembers_on__Russia:1:false:false:false:false -->
    <!-- likewise British_UnitedKingdom: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_UnitedKingdom:conditionAttachment_Not_Spoils_remembers__UnitedKingdom; playerAttachmentName.count=conditionAttachment_Spoils_remembers__UnitedKingdom; activateTrigger=triggerAttachment_Spoils_remembers_on__UnitedKingdom:1:false:false:false:false -->
    <!-- likewise Japanese_EastUS: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_EastUS:conditionAttachment_Not_Spoils_remembers__EastUS; playerAttachmentName.count=conditionAttachment_Spoils_remembers__EastUS; activateTrigger=triggerAttachment_Spoils_remembers_on__EastUS:1:false:false:false:false -->
    <!-- likewise Japanese_Germany: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_Germany:conditionAttachment_Not_Spoils_remembers__Germany; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Germany; activateTrigger=triggerAttachment_Spoils_remembers_on__Germany:1:false:false:false:false -->
    <!-- likewise Japanese_Japan: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_Japan:conditionAttachment_Not_Spoils_remembers__Japan; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Japan; activateTrigger=triggerAttachment_Spoils_remembers_on__Japan:1:false:false:false:false -->
    <!-- likewise Japanese_Russia: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_Russia:conditionAttachment_Not_Spoils_remembers__Russia; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Russia; activateTrigger=triggerAttachment_Spoils_remembers_on__Russia:1:false:false:false:false -->
    <!-- likewise Japanese_UnitedKingdom: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_UnitedKingdom:conditionAttachment_Not_Spoils_remembers__UnitedKingdom; playerAttachmentName.count=conditionAttachment_Spoils_remembers__UnitedKingdom; activateTrigger=triggerAttachment_Spoils_remembers_on__UnitedKingdom:1:false:false:false:false -->
    <!-- likewise Americans_EastUS: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_EastUS:conditionAttachment_Not_Spoils_remembers__EastUS; playerAttachmentName.count=conditionAttachment_Spoils_remembers__EastUS; activateTrigger=triggerAttachment_Spoils_remembers_on__EastUS:1:false:false:false:false -->
    <!-- likewise Americans_Germany: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Germany:conditionAttachment_Not_Spoils_remembers__Germany; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Germany; activateTrigger=triggerAttachment_Spoils_remembers_on__Germany:1:false:false:false:false -->
    <!-- likewise Americans_Japan: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Japan:conditionAttachment_Not_Spoils_remembers__Japan; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Japan; activateTrigger=triggerAttachment_Spoils_remembers_on__Japan:1:false:false:false:false -->
    <!-- likewise Americans_Russia: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Russia:conditionAttachment_Not_Spoils_remembers__Russia; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Russia; activateTrigger=triggerAttachment_Spoils_remembers_on__Russia:1:false:false:false:false -->
    <!-- likewise Americans_UnitedKingdom: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_UnitedKingdom:conditionAttachment_Not_Spoils_remembers__UnitedKingdom; playerAttachmentName.count=conditionAttachment_Spoils_remembers__UnitedKingdom; activateTrigger=triggerAttachment_Spoils_remembers_on__UnitedKingdom:1:false:false:false:false -->
    <attachment name="triggerAttachment_Spoils_remembers_off__EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spoils_remembers_2__EastUS"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <!-- likewise Germany: playerAttachmentName.count=conditionAttachment_Spoils_remembers_2__Germany -->
    <!-- likewise Japan: playerAttachmentName.count=conditionAttachment_Spoils_remembers_2__Japan -->
    <!-- likewise Russia: playerAttachmentName.count=conditionAttachment_Spoils_remembers_2__Russia -->
    <!-- likewise UnitedKingdom: playerAttachmentName.count=conditionAttachment_Spoils_remembers_2__UnitedKingdom -->
    <attachment name="triggerAttachment_Spoils_remembers_2__EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spoils_remembers__EastUS"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spoils_remembers__EastUS"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_off__EastUS:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germany: conditions=conditionAttachment_Spoils_remembers__Germany; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Germany; activateTrigger=triggerAttachment_Spoils_remembers_off__Germany:1:false:false:false:false -->
    <!-- likewise Japan: conditions=conditionAttachment_Spoils_remembers__Japan; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Japan; activateTrigger=triggerAttachment_Spoils_remembers_off__Japan:1:false:false:false:false -->
    <!-- likewise Russia: conditions=conditionAttachment_Spoils_remembers__Russia; playerAttachmentName.count=conditionAttachment_Spoils_remembers__Russia; activateTrigger=triggerAttachment_Spoils_remembers_off__Russia:1:false:false:false:false -->
    <!-- likewise UnitedKingdom: conditions=conditionAttachment_Spoils_remembers__UnitedKingdom; playerAttachmentName.count=conditionAttachment_Spoils_remembers__UnitedKingdom; activateTrigger=triggerAttachment_Spoils_remembers_off__UnitedKingdom:1:false:false:false:false -->
    <attachment name="triggerAttachment_Spoils_remembers_otherwise__Russians_EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Holds_2__Russians_EastUS"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_2__EastUS:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Germany; activateTrigger=triggerAttachment_Spoils_remembers_2__Germany:1:false:false:true:false -->
    <!-- likewise Russians_Japan: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Japan; activateTrigger=triggerAttachment_Spoils_remembers_2__Japan:1:false:false:true:false -->
    <!-- likewise Russians_Russia: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Russia; activateTrigger=triggerAttachment_Spoils_remembers_2__Russia:1:false:false:true:false -->
    <!-- likewise Russians_UnitedKingdom: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_UnitedKingdom; activateTrigger=triggerAttachment_Spoils_remembers_2__UnitedKingdom:1:false:false:true:false -->
    <!-- likewise Germans_EastUS: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_EastUS; activateTrigger=triggerAttachment_Spoils_remembers_2__EastUS:1:false:false:true:false -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_Germany; activateTrigger=triggerAttachment_Spoils_remembers_2__Germany:1:false:false:true:false -->
    <!-- likewise Germans_Japan: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_Japan; activateTrigger=triggerAttachment_Spoils_remembers_2__Japan:1:false:false:true:false -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_Russia; activateTrigger=triggerAttachment_Spoils_remembers_2__Russia:1:false:false:true:false -->
    <!-- likewise Germans_UnitedKingdom: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_UnitedKingdom; activateTrigger=triggerAttachment_Spoils_remembers_2__UnitedKingdom:1:false:false:true:false -->
    <!-- likewise British_EastUS: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_EastUS; activateTrigger=triggerAttachment_Spoils_remembers_2__EastUS:1:false:false:true:false -->
    <!-- likewise British_Germany: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Germany; activateTrigger=triggerAttachment_Spoils_remembers_2__Germany:1:false:false:true:false -->
    <!-- likewise British_Japan: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Japan; activateTrigger=triggerAttachment_Spoils_remembers_2__Japan:1:false:false:true:false -->
    <!-- likewise British_Russia: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Russia; activateTrigger=triggerAttachment_Spoils_remembers_2__Russia:1:false:false:true:false -->
    <!-- likewise British_UnitedKingdom: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_UnitedKingdom; activateTrigger=triggerAttachment_Spoils_remembers_2__UnitedKingdom:1:false:false:true:false -->
    <!-- likewise Japanese_EastUS: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_EastUS; activateTrigger=triggerAttachment_Spoils_remembers_2__EastUS:1:false:false:true:false -->
    <!-- likewise Japanese_Germany: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_Germany; activateTrigger=triggerAttachment_Spoils_remembers_2__Germany:1:false:false:true:false -->
    <!-- likewise Japanese_Japan: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_Japan; activateTrigger=triggerAttachment_Spoils_remembers_2__Japan:1:false:false:true:false -->
    <!-- likewise Japanese_Russia: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_Russia; activateTrigger=triggerAttachment_Spoils_remembers_2__Russia:1:false:false:true:false -->
    <!-- likewise Japanese_UnitedKingdom: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Germans_UnitedKingdom; activateTrigger=triggerAttachment_Spoils_remembers_2__UnitedKingdom:1:false:false:true:false -->
    <!-- likewise Americans_EastUS: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_EastUS; activateTrigger=triggerAttachment_Spoils_remembers_2__EastUS:1:false:false:true:false -->
    <!-- likewise Americans_Germany: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Germany; activateTrigger=triggerAttachment_Spoils_remembers_2__Germany:1:false:false:true:false -->
    <!-- likewise Americans_Japan: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Japan; activateTrigger=triggerAttachment_Spoils_remembers_2__Japan:1:false:false:true:false -->
    <!-- likewise Americans_Russia: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Russia; activateTrigger=triggerAttachment_Spoils_remembers_2__Russia:1:false:false:true:false -->
    <!-- likewise Americans_UnitedKingdom: conditions=conditionAttachment_Always:conditionAttachment_Holds_2__Russians_UnitedKingdom; activateTrigger=triggerAttachment_Spoils_remembers_2__UnitedKingdom:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_5__Russians_RussianCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers__Russians_EastUS:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_otherwise__Russians_EastUS:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_otherwise__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers__Russians_Japan:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_otherwise__Russians_Japan:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_otherwise__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers__Russians_UnitedKingdom:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils_remembers_otherwise__Russians_UnitedKingdom:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermanCombatMove: when=before:germanCombatMove; activateTrigger=triggerAttachment_Spoils_remembers__Germans_EastUS:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Spoils_remembers_otherwise__Germans_EastUS:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Spoils_remembers__Germans_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Spoils_remembers_otherwise__Germans_Germany:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Spoils_remembers__Germans_Japan:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Spoils_remembers_otherwise__Germans_Japan:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Spoils_remembers__Germans_Russia:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Spoils_remembers_otherwise__Germans_Russia:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Spoils_remembers__Germans_UnitedKingdom:1:false:false:true:false; activateTrigger[10]=triggerAttachment_Spoils_remembers_otherwise__Germans_UnitedKingdom:1:false:false:true:false -->
    <!-- likewise British_BritishCombatMove: when=before:britishCombatMove; activateTrigger=triggerAttachment_Spoils_remembers__British_EastUS:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Spoils_remembers_otherwise__British_EastUS:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Spoils_remembers__British_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Spoils_remembers_otherwise__British_Germany:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Spoils_remembers__British_Japan:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Spoils_remembers_otherwise__British_Japan:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Spoils_remembers__British_Russia:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Spoils_remembers_otherwise__British_Russia:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Spoils_remembers__British_UnitedKingdom:1:false:false:true:false; activateTrigger[10]=triggerAttachment_Spoils_remembers_otherwise__British_UnitedKingdom:1:false:false:true:false -->
    <!-- likewise Japanese_JapaneseCombatMove: when=before:japaneseCombatMove; activateTrigger=triggerAttachment_Spoils_remembers__Japanese_EastUS:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Spoils_remembers_otherwise__Japanese_EastUS:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Spoils_remembers__Japanese_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Spoils_remembers_otherwise__Japanese_Germany:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Spoils_remembers__Japanese_Japan:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Spoils_remembers_otherwise__Japanese_Japan:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Spoils_remembers__Japanese_Russia:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Spoils_remembers_otherwise__Japanese_Russia:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Spoils_remembers__Japanese_UnitedKingdom:1:false:false:true:false; activateTrigger[10]=triggerAttachment_Spoils_remembers_otherwise__Japanese_UnitedKingdom:1:false:false:true:false -->
    <!-- likewise Americans_AmericanCombatMove: when=before:americanCombatMove; activateTrigger=triggerAttachment_Spoils_remembers__Americans_EastUS:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Spoils_remembers_otherwise__Americans_EastUS:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Spoils_remembers__Americans_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Spoils_remembers_otherwise__Americans_Germany:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Spoils_remembers__Americans_Japan:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Spoils_remembers_otherwise__Americans_Japan:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Spoils_remembers__Americans_Russia:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Spoils_remembers_otherwise__Americans_Russia:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Spoils_remembers__Americans_UnitedKingdom:1:false:false:true:false; activateTrigger[10]=triggerAttachment_Spoils_remembers_otherwise__Americans_UnitedKingdom:1:false:false:true:false -->
    <attachment name="conditionAttachment_Spoils_is_done__Russians_EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Russians_Germany:  -->
    <!-- likewise Russians_Japan:  -->
    <!-- likewise Russians_Russia:  -->
    <!-- likewise Russians_UnitedKingdom:  -->
    <!-- likewise Germans_EastUS:  -->
    <!-- likewise Germans_Germany:  -->
    <!-- likewise Germans_Japan:  -->
    <!-- likewise Germans_Russia:  -->
    <!-- likewise Germans_UnitedKingdom:  -->
    <!-- likewise British_EastUS:  -->
    <!-- likewise British_Germany:  -->
    <!-- likewise British_Japan:  -->
    <!-- likewise British_Russia:  -->
    <!-- likewise British_UnitedKingdom:  -->
    <!-- likewise Japanese_EastUS:  -->
    <!-- likewise Japanese_Germany:  -->
    <!-- likewise Japanese_Japan:  -->
    <!-- likewise Japanese_Russia:  -->
    <!-- likewise Japanese_UnitedKingdom:  -->
    <!-- likewise Americans_EastUS:  -->
    <!-- likewise Americans_Germany:  -->
    <!-- likewise Americans_Japan:  -->
    <!-- likewise Americans_Russia:  -->
    <!-- likewise Americans_UnitedKingdom:  -->
    <attachment name="triggerAttachment_seize_the_arsenal_now_for_good__Russians_EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="notification" value="HR_seize_the_arsenal_now_for_good__Russians_EastUS"/>
    </attachment>
    <!-- likewise Russians_Germany: notification=HR_seize_the_arsenal_now_for_good__Russians_Germany -->
    <!-- likewise Russians_Japan: notification=HR_seize_the_arsenal_now_for_good__Russians_Japan -->
    <!-- likewise Russians_Russia: notification=HR_seize_the_arsenal_now_for_good__Russians_Russia -->
    <!-- likewise Russians_UnitedKingdom: notification=HR_seize_the_arsenal_now_for_good__Russians_UnitedKingdom -->
    <!-- likewise Germans_EastUS: notification=HR_seize_the_arsenal_now_for_good__Germans_EastUS -->
    <!-- likewise Germans_Germany: notification=HR_seize_the_arsenal_now_for_good__Germans_Germany -->
    <!-- likewise Germans_Japan: notification=HR_seize_the_arsenal_now_for_good__Germans_Japan -->
    <!-- likewise Germans_Russia: notification=HR_seize_the_arsenal_now_for_good__Germans_Russia -->
    <!-- likewise Germans_UnitedKingdom: notification=HR_seize_the_arsenal_now_for_good__Germans_UnitedKingdom -->
    <!-- likewise British_EastUS: notification=HR_seize_the_arsenal_now_for_good__British_EastUS -->
    <!-- likewise British_Germany: notification=HR_seize_the_arsenal_now_for_good__British_Germany -->
    <!-- likewise British_Japan: notification=HR_seize_the_arsenal_now_for_good__British_Japan -->
    <!-- likewise British_Russia: notification=HR_seize_the_arsenal_now_for_good__British_Russia -->
    <!-- likewise British_UnitedKingdom: notification=HR_seize_the_arsenal_now_for_good__British_UnitedKingdom -->
    <!-- likewise Japanese_EastUS: notification=HR_seize_the_arsenal_now_for_good__Japanese_EastUS -->
    <!-- likewise Japanese_Germany: notification=HR_seize_the_arsenal_now_for_good__Japanese_Germany -->
    <!-- likewise Japanese_Japan: notification=HR_seize_the_arsenal_now_for_good__Japanese_Japan -->
    <!-- likewise Japanese_Russia: notification=HR_seize_the_arsenal_now_for_good__Japanese_Russia -->
    <!-- likewise Japanese_UnitedKingdom: notification=HR_seize_the_arsenal_now_for_good__Japanese_UnitedKingdom -->
    <!-- likewise Americans_EastUS: notification=HR_seize_the_arsenal_now_for_good__Americans_EastUS -->
    <!-- likewise Americans_Germany: notification=HR_seize_the_arsenal_now_for_good__Americans_Germany -->
    <!-- likewise Americans_Japan: notification=HR_seize_the_arsenal_now_for_good__Americans_Japan -->
    <!-- likewise Americans_Russia: notification=HR_seize_the_arsenal_now_for_good__Americans_Russia -->
    <!-- likewise Americans_UnitedKingdom: notification=HR_seize_the_arsenal_now_for_good__Americans_UnitedKingdom -->
    <attachment name="triggerAttachment_Put_armour" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_armour_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_armour"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <!-- likewise British: playerProperty.count=-reset-British -->
    <!-- likewise Japanese: playerProperty.count=-reset-Japanese -->
    <!-- likewise Americans: playerProperty.count=-reset-Americans -->
    <attachment name="triggerAttachment_Put_armour_is_set_2__EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_armour"/>
      <option name="playerProperty" value="placement" count="-reset-1:East US:armour"/>
    </attachment>
    <!-- likewise Germany: playerProperty.count=-reset-1:Germany:armour -->
    <!-- likewise Japan: playerProperty.count=-reset-1:Japan:armour -->
    <!-- likewise Russia: playerProperty.count=-reset-1:Russia:armour -->
    <!-- likewise UnitedKingdom: playerProperty.count=-reset-1:United Kingdom:armour -->
    <attachment name="conditionAttachment_Not_All_Holds__Russians_EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds_2__Russians_EastUS"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Holds_2__Russians_Germany -->
    <!-- likewise Russians_Japan: conditions=conditionAttachment_Holds_2__Russians_Japan -->
    <!-- likewise Russians_Russia: conditions=conditionAttachment_Holds_2__Russians_Russia -->
    <!-- likewise Russians_UnitedKingdom: conditions=conditionAttachment_Holds_2__Russians_UnitedKingdom -->
    <!-- likewise Germans_EastUS: conditions=conditionAttachment_Holds_2__Germans_EastUS -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Holds_2__Germans_Germany -->
    <!-- likewise Germans_Japan: conditions=conditionAttachment_Holds_2__Germans_Japan -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Holds_2__Germans_Russia -->
    <!-- likewise Germans_UnitedKingdom: conditions=conditionAttachment_Holds_2__Germans_UnitedKingdom -->
    <!-- likewise British_EastUS: conditions=conditionAttachment_Holds_2__Russians_EastUS -->
    <!-- likewise British_Germany: conditions=conditionAttachment_Holds_2__Russians_Germany -->
    <!-- likewise British_Japan: conditions=conditionAttachment_Holds_2__Russians_Japan -->
    <!-- likewise British_Russia: conditions=conditionAttachment_Holds_2__Russians_Russia -->
    <!-- likewise British_UnitedKingdom: conditions=conditionAttachment_Holds_2__Russians_UnitedKingdom -->
    <!-- likewise Japanese_EastUS: conditions=conditionAttachment_Holds_2__Germans_EastUS -->
    <!-- likewise Japanese_Germany: conditions=conditionAttachment_Holds_2__Germans_Germany -->
    <!-- likewise Japanese_Japan: conditions=conditionAttachment_Holds_2__Germans_Japan -->
    <!-- likewise Japanese_Russia: conditions=conditionAttachment_Holds_2__Germans_Russia -->
    <!-- likewise Japanese_UnitedKingdom: conditions=conditionAttachment_Holds_2__Germans_UnitedKingdom -->
    <!-- likewise Americans_EastUS: conditions=conditionAttachment_Holds_2__Russians_EastUS -->
    <!-- likewise Americans_Germany: conditions=conditionAttachment_Holds_2__Russians_Germany -->
    <!-- likewise Americans_Japan: conditions=conditionAttachment_Holds_2__Russians_Japan -->
    <!-- likewise Americans_Russia: conditions=conditionAttachment_Holds_2__Russians_Russia -->
    <!-- likewise Americans_UnitedKingdom: conditions=conditionAttachment_Holds_2__Russians_UnitedKingdom -->
    <attachment name="conditionAttachment_Not_Spoils_is_done__Russians_EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spoils_is_done__Russians_EastUS"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Spoils_is_done__Russians_Germany -->
    <!-- likewise Russians_Japan: conditions=conditionAttachment_Spoils_is_done__Russians_Japan -->
    <!-- likewise Russians_Russia: conditions=conditionAttachment_Spoils_is_done__Russians_Russia -->
    <!-- likewise Russians_UnitedKingdom: conditions=conditionAttachment_Spoils_is_done__Russians_UnitedKingdom -->
    <!-- likewise Germans_EastUS: conditions=conditionAttachment_Spoils_is_done__Germans_EastUS -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Spoils_is_done__Germans_Germany -->
    <!-- likewise Germans_Japan: conditions=conditionAttachment_Spoils_is_done__Germans_Japan -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Spoils_is_done__Germans_Russia -->
    <!-- likewise Germans_UnitedKingdom: conditions=conditionAttachment_Spoils_is_done__Germans_UnitedKingdom -->
    <!-- likewise British_EastUS: conditions=conditionAttachment_Spoils_is_done__British_EastUS -->
    <!-- likewise British_Germany: conditions=conditionAttachment_Spoils_is_done__British_Germany -->
    <!-- likewise British_Japan: conditions=conditionAttachment_Spoils_is_done__British_Japan -->
    <!-- likewise British_Russia: conditions=conditionAttachment_Spoils_is_done__British_Russia -->
    <!-- likewise British_UnitedKingdom: conditions=conditionAttachment_Spoils_is_done__British_UnitedKingdom -->
    <!-- likewise Japanese_EastUS: conditions=conditionAttachment_Spoils_is_done__Japanese_EastUS -->
    <!-- likewise Japanese_Germany: conditions=conditionAttachment_Spoils_is_done__Japanese_Germany -->
    <!-- likewise Japanese_Japan: conditions=conditionAttachment_Spoils_is_done__Japanese_Japan -->
    <!-- likewise Japanese_Russia: conditions=conditionAttachment_Spoils_is_done__Japanese_Russia -->
    <!-- likewise Japanese_UnitedKingdom: conditions=conditionAttachment_Spoils_is_done__Japanese_UnitedKingdom -->
    <!-- likewise Americans_EastUS: conditions=conditionAttachment_Spoils_is_done__Americans_EastUS -->
    <!-- likewise Americans_Germany: conditions=conditionAttachment_Spoils_is_done__Americans_Germany -->
    <!-- likewise Americans_Japan: conditions=conditionAttachment_Spoils_is_done__Americans_Japan -->
    <!-- likewise Americans_Russia: conditions=conditionAttachment_Spoils_is_done__Americans_Russia -->
    <!-- likewise Americans_UnitedKingdom: conditions=conditionAttachment_Spoils_is_done__Americans_UnitedKingdom -->
    <attachment name="triggerAttachment_Spoils__Russians_EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Spoils_remembers_2__EastUS:conditionAttachment_Not_All_Holds__Russians_EastUS:conditionAttachment_Not_Spoils_is_done__Russians_EastUS"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Spoils_is_done__Russians_EastUS"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_seize_the_arsenal_now_for_good__Russians_EastUS:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_armour_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_armour_is_set_2__EastUS:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_armour:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Spoils_remembers_2__Germany:conditionAttachment_Not_All_Holds__Russians_Germany:conditionAttachment_Not_Spoils_is_done__Russians_Germany; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Russians_Germany; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Russians_Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Japan: conditions=conditionAttachment_Spoils_remembers_2__Japan:conditionAttachment_Not_All_Holds__Russians_Japan:conditionAttachment_Not_Spoils_is_done__Russians_Japan; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Russians_Japan; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Russians_Japan:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Japan:1:false:false:false:false -->
    <!-- likewise Russians_Russia: conditions=conditionAttachment_Spoils_remembers_2__Russia:conditionAttachment_Not_All_Holds__Russians_Russia:conditionAttachment_Not_Spoils_is_done__Russians_Russia; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Russians_Russia; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Russians_Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Russia:1:false:false:false:false -->
    <!-- likewise Russians_UnitedKingdom: conditions=conditionAttachment_Spoils_remembers_2__UnitedKingdom:conditionAttachment_Not_All_Holds__Russians_UnitedKingdom:conditionAttachment_Not_Spoils_is_done__Russians_UnitedKingdom; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Russians_UnitedKingdom; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Russians_UnitedKingdom:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__UnitedKingdom:1:false:false:false:false -->
    <!-- likewise Germans_EastUS: conditions=conditionAttachment_Spoils_remembers_2__EastUS:conditionAttachment_Not_All_Holds__Germans_EastUS:conditionAttachment_Not_Spoils_is_done__Germans_EastUS; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Germans_EastUS; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Germans_EastUS:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_armour_is_set__Germans:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__EastUS:1:false:false:false:false -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Spoils_remembers_2__Germany:conditionAttachment_Not_All_Holds__Germans_Germany:conditionAttachment_Not_Spoils_is_done__Germans_Germany; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Germans_Germany; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Germans_Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Japan: conditions=conditionAttachment_Spoils_remembers_2__Japan:conditionAttachment_Not_All_Holds__Germans_Japan:conditionAttachment_Not_Spoils_is_done__Germans_Japan; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Germans_Japan; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Germans_Japan:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Japan:1:false:false:false:false -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Spoils_remembers_2__Russia:conditionAttachment_Not_All_Holds__Germans_Russia:conditionAttachment_Not_Spoils_is_done__Germans_Russia; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Germans_Russia; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Germans_Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Russia:1:false:false:false:false -->
    <!-- likewise Germans_UnitedKingdom: conditions=conditionAttachment_Spoils_remembers_2__UnitedKingdom:conditionAttachment_Not_All_Holds__Germans_UnitedKingdom:conditionAttachment_Not_Spoils_is_done__Germans_UnitedKingdom; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Germans_UnitedKingdom; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Germans_UnitedKingdom:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__UnitedKingdom:1:false:false:false:false -->
    <!-- likewise British_EastUS: conditions=conditionAttachment_Spoils_remembers_2__EastUS:conditionAttachment_Not_All_Holds__British_EastUS:conditionAttachment_Not_Spoils_is_done__British_EastUS; playerAttachmentName.count=conditionAttachment_Spoils_is_done__British_EastUS; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__British_EastUS:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_armour_is_set__British:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__EastUS:1:false:false:false:false -->
    <!-- likewise British_Germany: conditions=conditionAttachment_Spoils_remembers_2__Germany:conditionAttachment_Not_All_Holds__British_Germany:conditionAttachment_Not_Spoils_is_done__British_Germany; playerAttachmentName.count=conditionAttachment_Spoils_is_done__British_Germany; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__British_Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise British_Japan: conditions=conditionAttachment_Spoils_remembers_2__Japan:conditionAttachment_Not_All_Holds__British_Japan:conditionAttachment_Not_Spoils_is_done__British_Japan; playerAttachmentName.count=conditionAttachment_Spoils_is_done__British_Japan; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__British_Japan:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Japan:1:false:false:false:false -->
    <!-- likewise British_Russia: conditions=conditionAttachment_Spoils_remembers_2__Russia:conditionAttachment_Not_All_Holds__British_Russia:conditionAttachment_Not_Spoils_is_done__British_Russia; playerAttachmentName.count=conditionAttachment_Spoils_is_done__British_Russia; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__British_Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Russia:1:false:false:false:false -->
    <!-- likewise British_UnitedKingdom: conditions=conditionAttachment_Spoils_remembers_2__UnitedKingdom:conditionAttachment_Not_All_Holds__British_UnitedKingdom:conditionAttachment_Not_Spoils_is_done__British_UnitedKingdom; playerAttachmentName.count=conditionAttachment_Spoils_is_done__British_UnitedKingdom; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__British_UnitedKingdom:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__UnitedKingdom:1:false:false:false:false -->
    <!-- likewise Japanese_EastUS: conditions=conditionAttachment_Spoils_remembers_2__EastUS:conditionAttachment_Not_All_Holds__Japanese_EastUS:conditionAttachment_Not_Spoils_is_done__Japanese_EastUS; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Japanese_EastUS; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Japanese_EastUS:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_armour_is_set__Japanese:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__EastUS:1:false:false:false:false -->
    <!-- likewise Japanese_Germany: conditions=conditionAttachment_Spoils_remembers_2__Germany:conditionAttachment_Not_All_Holds__Japanese_Germany:conditionAttachment_Not_Spoils_is_done__Japanese_Germany; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Japanese_Germany; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Japanese_Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Japanese_Japan: conditions=conditionAttachment_Spoils_remembers_2__Japan:conditionAttachment_Not_All_Holds__Japanese_Japan:conditionAttachment_Not_Spoils_is_done__Japanese_Japan; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Japanese_Japan; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Japanese_Japan:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Japan:1:false:false:false:false -->
    <!-- likewise Japanese_Russia: conditions=conditionAttachment_Spoils_remembers_2__Russia:conditionAttachment_Not_All_Holds__Japanese_Russia:conditionAttachment_Not_Spoils_is_done__Japanese_Russia; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Japanese_Russia; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Japanese_Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Russia:1:false:false:false:false -->
    <!-- likewise Japanese_UnitedKingdom: conditions=conditionAttachment_Spoils_remembers_2__UnitedKingdom:conditionAttachment_Not_All_Holds__Japanese_UnitedKingdom:conditionAttachment_Not_Spoils_is_done__Japanese_UnitedKingdom; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Japanese_UnitedKingdom; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Japanese_UnitedKingdom:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__UnitedKingdom:1:false:false:false:false -->
    <!-- likewise Americans_EastUS: conditions=conditionAttachment_Spoils_remembers_2__EastUS:conditionAttachment_Not_All_Holds__Americans_EastUS:conditionAttachment_Not_Spoils_is_done__Americans_EastUS; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Americans_EastUS; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Americans_EastUS:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_armour_is_set__Americans:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__EastUS:1:false:false:false:false -->
    <!-- likewise Americans_Germany: conditions=conditionAttachment_Spoils_remembers_2__Germany:conditionAttachment_Not_All_Holds__Americans_Germany:conditionAttachment_Not_Spoils_is_done__Americans_Germany; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Americans_Germany; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Americans_Germany:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Americans_Japan: conditions=conditionAttachment_Spoils_remembers_2__Japan:conditionAttachment_Not_All_Holds__Americans_Japan:conditionAttachment_Not_Spoils_is_done__Americans_Japan; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Americans_Japan; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Americans_Japan:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Japan:1:false:false:false:false -->
    <!-- likewise Americans_Russia: conditions=conditionAttachment_Spoils_remembers_2__Russia:conditionAttachment_Not_All_Holds__Americans_Russia:conditionAttachment_Not_Spoils_is_done__Americans_Russia; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Americans_Russia; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Americans_Russia:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__Russia:1:false:false:false:false -->
    <!-- likewise Americans_UnitedKingdom: conditions=conditionAttachment_Spoils_remembers_2__UnitedKingdom:conditionAttachment_Not_All_Holds__Americans_UnitedKingdom:conditionAttachment_Not_Spoils_is_done__Americans_UnitedKingdom; playerAttachmentName.count=conditionAttachment_Spoils_is_done__Americans_UnitedKingdom; activateTrigger=triggerAttachment_seize_the_arsenal_now_for_good__Americans_UnitedKingdom:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_armour_is_set_2__UnitedKingdom:1:false:false:false:false -->
    <attachment name="conditionAttachment_Never" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_armour__Russians_EastUS" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="East US" count="1"/>
      <option name="unitPresence" value="armour" count="9"/>
    </attachment>
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Japan: directPresenceTerritories=Japan -->
    <!-- likewise Russians_Russia: directPresenceTerritories=Russia -->
    <!-- likewise Russians_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise Germans_EastUS: players=Germans; directPresenceTerritories=East US -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Japan: directPresenceTerritories=Japan -->
    <!-- likewise Germans_Russia: directPresenceTerritories=Russia -->
    <!-- likewise Germans_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise British_EastUS: players=British; directPresenceTerritories=East US -->
    <!-- likewise British_Germany: directPresenceTerritories=Germany -->
    <!-- likewise British_Japan: directPresenceTerritories=Japan -->
    <!-- likewise British_Russia: directPresenceTerritories=Russia -->
    <!-- likewise British_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise Japanese_EastUS: players=Japanese; directPresenceTerritories=East US -->
    <!-- likewise Japanese_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Japanese_Japan: directPresenceTerritories=Japan -->
    <!-- likewise Japanese_Russia: directPresenceTerritories=Russia -->
    <!-- likewise Japanese_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <!-- likewise Americans_EastUS: players=Americans; directPresenceTerritories=East US -->
    <!-- likewise Americans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Americans_Japan: directPresenceTerritories=Japan -->
    <!-- likewise Americans_Russia: directPresenceTerritories=Russia -->
    <!-- likewise Americans_UnitedKingdom: directPresenceTerritories=United Kingdom -->
    <attachment name="triggerAttachment_pay_for_fuel__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Has_armour__Russians_EastUS:conditionAttachment_Has_armour__Russians_Germany:conditionAttachment_Has_armour__Russians_Japan:conditionAttachment_Has_armour__Russians_Russia:conditionAttachment_Has_armour__Russians_UnitedKingdom"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_pay_for_fuel__Russians"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Never:conditionAttachment_Has_armour__Germans_EastUS:conditionAttachment_Has_armour__Germans_Germany:conditionAttachment_Has_armour__Germans_Japan:conditionAttachment_Has_armour__Germans_Russia:conditionAttachment_Has_armour__Germans_UnitedKingdom; players=Germans; notification=HR_pay_for_fuel__Germans -->
    <!-- likewise British: conditions=conditionAttachment_Never:conditionAttachment_Has_armour__British_EastUS:conditionAttachment_Has_armour__British_Germany:conditionAttachment_Has_armour__British_Japan:conditionAttachment_Has_armour__British_Russia:conditionAttachment_Has_armour__British_UnitedKingdom; players=British; notification=HR_pay_for_fuel__British -->
    <!-- likewise Japanese: conditions=conditionAttachment_Never:conditionAttachment_Has_armour__Japanese_EastUS:conditionAttachment_Has_armour__Japanese_Germany:conditionAttachment_Has_armour__Japanese_Japan:conditionAttachment_Has_armour__Japanese_Russia:conditionAttachment_Has_armour__Japanese_UnitedKingdom; players=Japanese; notification=HR_pay_for_fuel__Japanese -->
    <!-- likewise Americans: conditions=conditionAttachment_Never:conditionAttachment_Has_armour__Americans_EastUS:conditionAttachment_Has_armour__Americans_Germany:conditionAttachment_Has_armour__Americans_Japan:conditionAttachment_Has_armour__Americans_Russia:conditionAttachment_Has_armour__Americans_UnitedKingdom; players=Americans; notification=HR_pay_for_fuel__Americans -->
    <attachment name="triggerAttachment_House_rules_6__Russians_RussianBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils__Russians_EastUS:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils__Russians_Japan:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Spoils__Russians_UnitedKingdom:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_pay_for_fuel__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermanBattle: when=after:germanBattle; activateTrigger=triggerAttachment_Spoils__Germans_EastUS:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Spoils__Germans_Germany:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Spoils__Germans_Japan:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Spoils__Germans_Russia:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Spoils__Germans_UnitedKingdom:1:false:false:true:false; activateTrigger[6]=triggerAttachment_pay_for_fuel__Germans:1:false:false:true:false -->
    <!-- likewise British_BritishBattle: when=after:britishBattle; activateTrigger=triggerAttachment_Spoils__British_EastUS:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Spoils__British_Germany:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Spoils__British_Japan:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Spoils__British_Russia:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Spoils__British_UnitedKingdom:1:false:false:true:false; activateTrigger[6]=triggerAttachment_pay_for_fuel__British:1:false:false:true:false -->
    <!-- likewise Japanese_JapaneseBattle: when=after:japaneseBattle; activateTrigger=triggerAttachment_Spoils__Japanese_EastUS:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Spoils__Japanese_Germany:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Spoils__Japanese_Japan:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Spoils__Japanese_Russia:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Spoils__Japanese_UnitedKingdom:1:false:false:true:false; activateTrigger[6]=triggerAttachment_pay_for_fuel__Japanese:1:false:false:true:false -->
    <!-- likewise Americans_AmericanBattle: when=after:americanBattle; activateTrigger=triggerAttachment_Spoils__Americans_EastUS:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Spoils__Americans_Germany:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Spoils__Americans_Japan:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Spoils__Americans_Russia:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Spoils__Americans_UnitedKingdom:1:false:false:true:false; activateTrigger[6]=triggerAttachment_pay_for_fuel__Americans:1:false:false:true:false -->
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
    <attachment name="conditionAttachment_Has_units__Japanese_AaGun_Germany_0" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Japanese"/>
      <option name="directPresenceTerritories" value="Germany" count="1"/>
      <option name="unitPresence" value="aaGun" count="1"/>
    </attachment>
    <!-- likewise Germans_AaGun_Germany_0: players=Germans -->
    <!-- likewise Japanese_Armour_Germany_0: players=Japanese; unitPresence=armour -->
    <!-- likewise Germans_Armour_Germany_0: players=Germans -->
    <!-- likewise Japanese_Artillery_Germany_0: players=Japanese; unitPresence=artillery -->
    <!-- likewise Germans_Artillery_Germany_0: players=Germans -->
    <!-- likewise Japanese_Infantry_Germany_0: players=Japanese; unitPresence=infantry -->
    <!-- likewise Germans_Infantry_Germany_0: players=Germans -->
    <!-- likewise Japanese_AaGun_Germany_1: players=Japanese; unitPresence=aaGun -->
    <!-- likewise Germans_AaGun_Germany_1: players=Germans -->
    <!-- likewise Japanese_Armour_Germany_1: players=Japanese; unitPresence=armour -->
    <!-- likewise Germans_Armour_Germany_1: players=Germans -->
    <!-- likewise Japanese_Artillery_Germany_1: players=Japanese; unitPresence=artillery -->
    <!-- likewise Germans_Artillery_Germany_1: players=Germans -->
    <!-- likewise Japanese_Infantry_Germany_1: players=Japanese; unitPresence=infantry -->
    <!-- likewise Germans_Infantry_Germany_1: players=Germans -->
    <attachment name="triggerAttachment_Cheapest__Japanese_AaGun_Germany_0" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__Japanese_AaGun_Germany_0"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-Japanese"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Germany:aaGun"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Germans_AaGun_Germany_0: conditions=conditionAttachment_Has_units__Germans_AaGun_Germany_0; playerProperty.count=-reset-Germans -->
    <!-- likewise Japanese_Armour_Germany_0: conditions=conditionAttachment_Has_units__Japanese_Armour_Germany_0; playerProperty.count=-reset-Japanese; playerProperty[2].count=-reset-1:Germany:armour -->
    <!-- likewise Germans_Armour_Germany_0: conditions=conditionAttachment_Has_units__Germans_Armour_Germany_0; playerProperty.count=-reset-Germans -->
    <!-- likewise Japanese_Artillery_Germany_0: conditions=conditionAttachment_Has_units__Japanese_Artillery_Germany_0; playerProperty.count=-reset-Japanese; playerProperty[2].count=-reset-1:Germany:artillery -->
    <!-- likewise Germans_Artillery_Germany_0: conditions=conditionAttachment_Has_units__Germans_Artillery_Germany_0; playerProperty.count=-reset-Germans -->
    <!-- likewise Japanese_Infantry_Germany_0: conditions=conditionAttachment_Has_units__Japanese_Infantry_Germany_0; playerProperty.count=-reset-Japanese; playerProperty[2].count=-reset-1:Germany:infantry -->
    <!-- likewise Germans_Infantry_Germany_0: conditions=conditionAttachment_Has_units__Germans_Infantry_Germany_0; playerProperty.count=-reset-Germans -->
    <!-- likewise Japanese_AaGun_Germany_1: conditions=conditionAttachment_Has_units__Japanese_AaGun_Germany_1; playerProperty.count=-reset-Japanese; playerProperty[2].count=-reset-1:Germany:aaGun -->
    <!-- likewise Germans_AaGun_Germany_1: conditions=conditionAttachment_Has_units__Germans_AaGun_Germany_1; playerProperty.count=-reset-Germans -->
    <!-- likewise Japanese_Armour_Germany_1: conditions=conditionAttachment_Has_units__Japanese_Armour_Germany_1; playerProperty.count=-reset-Japanese; playerProperty[2].count=-reset-1:Germany:armour -->
    <!-- likewise Germans_Armour_Germany_1: conditions=conditionAttachment_Has_units__Germans_Armour_Germany_1; playerProperty.count=-reset-Germans -->
    <!-- likewise Japanese_Artillery_Germany_1: conditions=conditionAttachment_Has_units__Japanese_Artillery_Germany_1; playerProperty.count=-reset-Japanese; playerProperty[2].count=-reset-1:Germany:artillery -->
    <!-- likewise Germans_Artillery_Germany_1: conditions=conditionAttachment_Has_units__Germans_Artillery_Germany_1; playerProperty.count=-reset-Germans -->
    <!-- likewise Japanese_Infantry_Germany_1: conditions=conditionAttachment_Has_units__Japanese_Infantry_Germany_1; playerProperty.count=-reset-Japanese; playerProperty[2].count=-reset-1:Germany:infantry -->
    <!-- likewise Germans_Infantry_Germany_1: conditions=conditionAttachment_Has_units__Germans_Infantry_Germany_1; playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Cheapest_is_looked_for__Russians_Germany_0" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Japanese_AaGun_Germany_0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans_AaGun_Germany_0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Japanese_Armour_Germany_0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans_Armour_Germany_0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Japanese_Artillery_Germany_0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans_Artillery_Germany_0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Japanese_Infantry_Germany_0:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans_Infantry_Germany_0:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Germany_1: activateTrigger=triggerAttachment_Cheapest__Japanese_AaGun_Germany_1:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Germans_AaGun_Germany_1:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Japanese_Armour_Germany_1:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Cheapest__Germans_Armour_Germany_1:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Cheapest__Japanese_Artillery_Germany_1:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Cheapest__Germans_Artillery_Germany_1:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Cheapest__Japanese_Infantry_Germany_1:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Cheapest__Germans_Infantry_Germany_1:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_fighter__Russians_Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Japanese"/>
      <option name="directPresenceTerritories" value="Germany" count="1"/>
      <option name="unitPresence" value="fighter" count="3"/>
    </attachment>
    <attachment name="triggerAttachment_Unrest__Russians_Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Holds_2__Russians_Germany:conditionAttachment_Has_fighter__Russians_Germany"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Lose_5_IPCs"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Holder_is_looked_for:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_5_IPCs:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_looked_for__Russians_Germany_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_looked_for__Russians_Germany_1:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:true:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_7__Russians_RussianPlace" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianPlace"/>
      <option name="activateTrigger" value="triggerAttachment_Unrest__Russians_Germany:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
</game>
