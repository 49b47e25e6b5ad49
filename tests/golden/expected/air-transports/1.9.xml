<!-- What differs from 2.5.xml.
  AT-1: native, new-unit
  AT-2: not-applicable
  AT-3: native, under-fire
  AT-4: approximate, infrastructure
  AT-5: triggers, airlift
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="air_transport"> -->
    <!-- removed: <attachment name="conditionAttachment_Always" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransport" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransport_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Russians_RussiansNonCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Germans_GermansNonCombatMove" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="infantry:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransport" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="when" value="before:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="isAirTransport" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransport_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="isAirTransport" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="when" value="before:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="3"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_air_transport__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Set_isAirTransportable_2__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_air_transport__Germans -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansNonCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_isAirTransportable_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansNonCombatMove: when=before:germansNonCombatMove; playerProperty.count=-reset-triggerAttachment_Set_isAirTransportable_2__Germans:1:false:false:true:false -->
  </attachmentList>
</game>
