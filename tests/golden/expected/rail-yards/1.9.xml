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
  </attachmentList>
</game>
