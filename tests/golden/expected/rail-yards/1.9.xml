<!-- What differs from 2.5.xml.
  RY-1: approximate, extra-move, arrivals-move-on
  RY-2: native, new-unit, built-like, price
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="rail_yard"> -->
    <!-- removed: <attachment name="conditionAttachment_Always" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_givesMovement" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_givesMovement_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_givesMovement_3" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_givesMovement_4" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_givesMovement_5" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Not_Ticked__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Not_Ticked__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Extended_Move__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Extended_Move__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Russians_RussiansExtendedNonCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Germans_GermansExtendedNonCombatMove" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansExtendedNonCombatMove"/>
      <option name="when" value="before:germansExtendedNonCombatMove"/>
      <option name="unitType" value="airfield:harbour"/>
      <option name="unitProperty" value="givesMovement" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansExtendedNonCombatMove"/>
      <option name="when" value="after:germansExtendedNonCombatMove"/>
      <option name="unitType" value="airfield"/>
      <option name="unitProperty" value="givesMovement" count="-reset-1:fighter"/>
      <option name="unitProperty" value="givesMovement" count="1:bomber"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansExtendedNonCombatMove"/>
      <option name="when" value="after:germansExtendedNonCombatMove"/>
      <option name="unitType" value="harbour"/>
      <option name="unitProperty" value="givesMovement" count="-reset-1:transport"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement_4" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansExtendedNonCombatMove"/>
      <option name="when" value="before:germansExtendedNonCombatMove"/>
      <option name="unitType" value="rail_yard"/>
      <option name="unitProperty" value="givesMovement" count="-reset-1:infantry"/>
      <option name="unitProperty" value="givesMovement" count="1:mech_infantry"/>
      <option name="unitProperty" value="givesMovement" count="1:artillery"/>
      <option name="unitProperty" value="givesMovement" count="1:armour"/>
      <option name="unitProperty" value="givesMovement" count="1:aaGun"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement_5" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansExtendedNonCombatMove"/>
      <option name="when" value="after:germansExtendedNonCombatMove"/>
      <option name="unitType" value="rail_yard"/>
      <option name="unitProperty" value="givesMovement" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Ticked__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="gameProperty" value="The computer plays Russians"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: gameProperty=The computer plays Germans -->
    <attachment name="triggerAttachment_Extended_Move__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Extended_Move"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans; players=Germans -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansExtendedNonCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansExtendedNonCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Extended_Move__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansExtendedNonCombatMove: when=before:germansExtendedNonCombatMove; playerProperty.count=-reset-triggerAttachment_Extended_Move__Germans:1:false:false:true:false -->
  </attachmentList>
</game>
