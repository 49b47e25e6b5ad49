<!-- What differs from 2.5.xml.
  PARA-1: approximate, air-drop, joins-battle, may-raid-after
  PARA-2: approximate, capacity, other-sizes, long-range-capacity
  PARA-3: approximate, deep-drops, one-drop-zone
  PARA-4: note
  PARA-5: note
  PARA-6: note
  PARA-7: native, no-airlift
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <!-- removed: <attachment name="conditionAttachment_Always" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansCombatMove"/>
      <option name="when" value="after:germansCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="transportCapacity" count="12"/>
    </attachment>
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Knows_longRangeAir__Germans" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Russians_RussiansCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Germans_GermansCombatMove" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Set_transportCapacity_2__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Knows_longRangeAir__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="transportCapacity" count="16"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Knows_longRangeAir__Germans -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_transportCapacity_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansCombatMove: when=before:germansCombatMove; playerProperty.count=-reset-triggerAttachment_Set_transportCapacity_2__Germans:1:false:false:true:false -->
  </attachmentList>
</game>
