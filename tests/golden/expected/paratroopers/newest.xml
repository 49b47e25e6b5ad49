<!-- What differs from the base.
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
    <attachment name="techAttachment" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="paratroopers" value="true"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="paratroopers" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="artillery"> -->
    <attachment name="unitAttachment" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canBlitz" value="true"> -->
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="tactical_bomber"> -->
    <attachment name="unitAttachment" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isStrategicBomber" value="true"> -->
      <option name="transportCapacity" value="12"/>
      <option name="isAirTransport" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansCombatMove"/>
      <option name="when" value="after:germansCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="transportCapacity" count="12"/>
    </attachment>
    <attachment name="conditionAttachment_Knows_longRangeAir__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="techs" value="longRangeAir" count="1"/>
    </attachment>
    <!-- likewise Germans: attachTo=Germans -->
    <attachment name="triggerAttachment_Set_transportCapacity_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Knows_longRangeAir__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="transportCapacity" count="16"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Knows_longRangeAir__Germans -->
    <attachment name="triggerAttachment_House_rules__Russians__russiansCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Set_transportCapacity_2__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansCombatMove: when=before:germansCombatMove; activateTrigger=triggerAttachment_Set_transportCapacity_2__Germans:1:false:false:true:false -->
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Paratroopers Can Attack Deep Into Enemy Territory" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
