<!-- What differs from the base.
  OR-1: note
  OR-2: note
  OR-3: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="triggerAttachment_House_rule__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_House_rule"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_House_rule__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__germansBattle: when=before:germansBattle; activateTrigger=triggerAttachment_House_rule__Germans:1:false:false:false:false -->
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
