<!-- What differs from 2.5.xml.
  SF-1: approximate, new-unit, blitzes
  SF-2: approximate, plane-support
  SF-3: native, air-drop, deep-drops
  SF-4: approximate, shares-transports
  SF-5: native, ship-hold
  SF-AI: triggers, computer-purchase
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="supportAttachment_SF_2_special_forces" attachTo="bomber"> -->
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Receive_special_forces" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_The_computer_plays_Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Not_Has_special_forces" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Holds" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_computer_buys_special_forces" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Always" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules" attachTo="Russians"> -->
    <attachment name="conditionAttachment_The_computer_plays_Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="gameProperty" value="The computer plays Russians"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Has_special_forces" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Holds" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directOwnershipTerritories" value="Russia" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_The_computer_buys_special_forces" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_The_computer_plays_Russians:conditionAttachment_Not_Has_special_forces:conditionAttachment_Holds"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-6"/>
      <option name="activateTrigger" value="triggerAttachment_Receive_special_forces:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_The_computer_buys_special_forces:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Receive_special_forces_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_The_computer_plays_Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Not_Has_special_forces_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Holds_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_computer_buys_special_forces_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2" attachTo="Russians"> -->
    <attachment name="conditionAttachment_The_computer_plays_Germans" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="gameProperty" value="The computer plays Germans"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Has_special_forces_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Holds_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directOwnershipTerritories" value="Germany" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_The_computer_buys_special_forces_2" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_The_computer_plays_Germans:conditionAttachment_Not_Has_special_forces_2:conditionAttachment_Holds_2"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-6"/>
      <option name="activateTrigger" value="triggerAttachment_Receive_special_forces_2:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansPurchase"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_The_computer_buys_special_forces_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
  </attachmentList>
</game>
