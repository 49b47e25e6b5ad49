<!-- What differs from the base.
  AT-1: native, new-unit
  AT-2: not-applicable
  AT-3: native, under-fire
  AT-4: approximate, infrastructure
  AT-5: triggers, airlift
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="air_transport"/>
  </unitList>
  <production>
    <!-- unchanged up to <productionRule name="buyHarbour"> -->
    <productionRule name="buyAir_transport">
      <cost resource="PUs" quantity="2"/>
      <result resourceOrUnit="air_transport" quantity="1"/>
    </productionRule>
    <!-- unchanged up to <repairFrontier name="repair"> -->
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyHarbour"> -->
      <frontierRules name="buyAir_transport"/>
    </productionFrontier>
  </production>
  <attachmentList>
    <attachment name="techAttachment" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="paratroopers" value="true"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="paratroopers" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="techAttachment" attachTo="Americans"> -->
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isInfantry" value="true"> -->
      <!-- removed: <option name="isAirTransportable" value="true"> -->
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="factory_upgrade"> -->
    <attachment name="unitAttachment" attachTo="airfield" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="givesMovement" value="1:bomber"> -->
      <option name="givesMovement" value="air_transport" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="unitAttachment" attachTo="air_transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="4"/>
      <option name="isAir" value="true"/>
      <option name="isInfrastructure" value="true"/>
      <option name="destroyedWhenCapturedBy" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="infantry:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="when" value="before:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="isAirTransport" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransport_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="isAirTransport" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="when" value="before:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="3"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_air_transport__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Set_isAirTransportable_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_air_transport__Germans -->
    <attachment name="triggerAttachment_House_rules__Russians__russiansNonCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Set_isAirTransportable_2__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansNonCombatMove: when=before:germansNonCombatMove; activateTrigger=triggerAttachment_Set_isAirTransportable_2__Germans:1:false:false:true:false -->
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Units Can Be Destroyed Instead Of Captured" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Paratroopers Can Move During Non Combat" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
