<!-- What differs from the base.
  AT-1: native, new-unit
  AT-2: native, deep-drops
  AT-3: native, under-fire
  AT-4: approximate, infrastructure
  AT-5: triggers, airlift
  PARA-1: approximate, air-drop, joins-battle, may-raid-after
  PARA-2: triggers, capacity, long-range-capacity
  PARA-3: approximate, deep-drops, one-drop-zone
  PARA-4: approximate, fly-over-fire, not-on-the-way-home, lone-gun-is-silent
  PARA-5: note
  PARA-6: note
  PARA-7: triggers, no-airlift-flip
  RY-1: triggers, ordinary-move
  RY-2: native, new-unit
  SF-1: native, new-unit
  SF-2: approximate, plane-support
  SF-3: native, air-drop, deep-drops
  SF-4: approximate, shares-transports
  SF-5: native, ship-hold
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.6.1"> -->
  <unitList>
    <!-- unchanged up to <unit name="destroyer"> -->
    <unit name="air_transport"/>
    <unit name="rail_yard"/>
    <unit name="special_forces"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="bid"> -->
    <sequence>
      <!-- unchanged up to <step name="russianBattle"> -->
      <step name="russianNonCombatMove" delegate="move" player="Russians" display="Non Combat Move">
        <stepProperty name="giveBonusMovement" value="true"/>
      </step>
      <!-- unchanged up to <step name="germanBattle"> -->
      <step name="germanNonCombatMove" delegate="move" player="Germans" display="Non Combat Move">
        <stepProperty name="giveBonusMovement" value="true"/>
      </step>
      <!-- unchanged up to <step name="britishBattle"> -->
      <step name="britishNonCombatMove" delegate="move" player="British" display="Non Combat Move">
        <stepProperty name="giveBonusMovement" value="true"/>
      </step>
      <!-- unchanged up to <step name="japaneseBattle"> -->
      <step name="japaneseNonCombatMove" delegate="move" player="Japanese" display="Non Combat Move">
        <stepProperty name="giveBonusMovement" value="true"/>
      </step>
      <!-- unchanged up to <step name="americanBattle"> -->
      <step name="americanNonCombatMove" delegate="move" player="Americans" display="Non Combat Move">
        <stepProperty name="giveBonusMovement" value="true"/>
      </step>
    </sequence>
  </gamePlay>
  <production>
    <!-- unchanged up to <productionRule name="buyAAGunIndustrialTechnology"> -->
    <productionRule name="buyAir_transport">
      <cost resource="PUs" quantity="2"/>
      <result resourceOrUnit="air_transport" quantity="1"/>
    </productionRule>
    <productionRule name="buyRail_yard">
      <cost resource="PUs" quantity="15"/>
      <result resourceOrUnit="rail_yard" quantity="1"/>
    </productionRule>
    <productionRule name="buySpecial_forces">
      <cost resource="PUs" quantity="8"/>
      <result resourceOrUnit="special_forces" quantity="1"/>
    </productionRule>
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyFactory"> -->
      <frontierRules name="buyAir_transport"/>
      <frontierRules name="buyRail_yard"/>
      <frontierRules name="buySpecial_forces"/>
    </productionFrontier>
    <productionFrontier name="productionIndustrialTechnology">
      <!-- unchanged up to <frontierRules name="buyFactoryIndustrialTechnology"> -->
      <frontierRules name="buyAir_transport"/>
      <frontierRules name="buyRail_yard"/>
      <frontierRules name="buySpecial_forces"/>
    </productionFrontier>
  </production>
  <attachmentList>
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="1"> -->
      <!-- removed: <option name="transportCost" value="1"> -->
      <option name="transportCost" value="8"/>
      <!-- unchanged up to <option name="artillerySupportable" value="true"> -->
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="2"> -->
      <!-- removed: <option name="transportCost" value="2"> -->
      <option name="transportCost" value="16"/>
      <!-- unchanged up to <option name="defense" value="2"> -->
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="fighter"> -->
    <attachment name="unitAttachment" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isStrategicBomber" value="true"> -->
      <option name="transportCapacity" value="48"/>
      <option name="isAirTransport" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isSea" value="true"> -->
      <!-- removed: <option name="transportCapacity" value="2"> -->
      <option name="transportCapacity" value="16"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="carrier"> -->
    <attachment name="unitAttachment" attachTo="submarine" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="defense" value="2"> -->
      <option name="transportCapacity" value="7"/>
      <option name="isCombatTransport" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isFactory" value="true"> -->
      <!-- removed: <option name="destroyedWhenCapturedFrom" value="Russians:Germans:British:Japanese:Americans"> -->
    </attachment>
    <attachment name="unitAttachment" attachTo="aaGun" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isAA" value="true"> -->
      <!-- removed: <option name="transportCost" value="2"> -->
      <option name="transportCost" value="16"/>
      <!-- unchanged up to <option name="movement" value="1"> -->
      <!-- removed: <option name="destroyedWhenCapturedFrom" value="Russians:Germans:British:Japanese:Americans"> -->
    </attachment>
    <attachment name="unitAttachment" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="1"> -->
      <!-- removed: <option name="transportCost" value="1"> -->
      <option name="transportCost" value="8"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="Yakut S.S.R."> -->
    <attachment name="techAttachment" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="paratroopers" value="true"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Japanese" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="paratroopers" value="true"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="paratroopers" value="true"/>
    </attachment>
    <attachment name="techAttachment" attachTo="British" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="paratroopers" value="true"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="paratroopers" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachmentRussians_Can_Move" attachTo="Russians"> -->
    <attachment name="unitAttachment" attachTo="air_transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="4"/>
      <option name="isAir" value="true"/>
      <option name="isInfrastructure" value="true"/>
      <option name="destroyedWhenCapturedBy" value="Russians:Germans:British:Japanese:Americans"/>
      <option name="transportCapacity" value="7"/>
      <option name="isAirTransport" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="rail_yard" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isConstruction" value="true"/>
      <option name="constructionType" value="rail_yard"/>
      <option name="constructionsPerTerrPerTypePerTurn" value="1"/>
      <option name="maxConstructionsPerTypePerTerr" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="special_forces" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="3"/>
      <option name="defense" value="3"/>
      <option name="transportCost" value="7"/>
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="supportAttachment_SF_2_special_forces" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="special_forces"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="6"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SF_2_special_forces"/>
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SF_2_special_forces_2" attachTo="air_transport" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="special_forces"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SF_2_special_forces"/>
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianCombatMove"/>
      <option name="when" value="after:germanCombatMove"/>
      <option name="when" value="after:britishCombatMove"/>
      <option name="when" value="after:japaneseCombatMove"/>
      <option name="when" value="after:americanCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="transportCapacity" count="48"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="unitType" value="rail_yard"/>
      <option name="unitProperty" value="givesMovement" count="-reset-1:infantry"/>
      <option name="unitProperty" value="givesMovement" count="1:armour"/>
      <option name="unitProperty" value="givesMovement" count="1:aaGun"/>
      <option name="unitProperty" value="givesMovement" count="1:artillery"/>
      <option name="unitProperty" value="givesMovement" count="1:special_forces"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianNonCombatMove"/>
      <option name="when" value="after:germanNonCombatMove"/>
      <option name="when" value="after:britishNonCombatMove"/>
      <option name="when" value="after:japaneseNonCombatMove"/>
      <option name="when" value="after:americanNonCombatMove"/>
      <option name="unitType" value="rail_yard"/>
      <option name="unitProperty" value="givesMovement" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="unitType" value="armour:special_forces"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianNonCombatMove"/>
      <option name="when" value="after:germanNonCombatMove"/>
      <option name="when" value="after:britishNonCombatMove"/>
      <option name="when" value="after:japaneseNonCombatMove"/>
      <option name="when" value="after:americanNonCombatMove"/>
      <option name="unitType" value="armour:special_forces"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="isAirTransport" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransport_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianNonCombatMove"/>
      <option name="when" value="after:germanNonCombatMove"/>
      <option name="when" value="after:britishNonCombatMove"/>
      <option name="when" value="after:japaneseNonCombatMove"/>
      <option name="when" value="after:americanNonCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="isAirTransport" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianNonCombatMove"/>
      <option name="when" value="after:germanNonCombatMove"/>
      <option name="when" value="after:britishNonCombatMove"/>
      <option name="when" value="after:japaneseNonCombatMove"/>
      <option name="when" value="after:americanNonCombatMove"/>
      <option name="unitType" value="artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="8"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianNonCombatMove"/>
      <option name="when" value="after:germanNonCombatMove"/>
      <option name="when" value="after:britishNonCombatMove"/>
      <option name="when" value="after:japaneseNonCombatMove"/>
      <option name="when" value="after:americanNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="7"/>
    </attachment>
    <attachment foreach="$hr_power$" name="conditionAttachment_Has_air_transport__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Set_isAirTransportable_4__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport__@hr_power@"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <attachment foreach="$hr_power$:$hr_step$" name="triggerAttachment_House_rules__@hr_power@__@hr_step@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:@hr_step@"/>
      <option name="activateTrigger" value="triggerAttachment_Set_isAirTransportable_4__@hr_power@:1:false:false:true:false"/>
    </attachment>
    <attachment foreach="$hr_power$" name="conditionAttachment_Knows_longRangeAir__@hr_power@" attachTo="@hr_power@" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="techs" value="longRangeAir" count="1"/>
    </attachment>
    <attachment foreach="$hr_power$" name="triggerAttachment_Set_transportCapacity_4__@hr_power@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Knows_longRangeAir__@hr_power@"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="transportCapacity" count="64"/>
    </attachment>
    <attachment foreach="$hr_power$:$hr_step_2$" name="triggerAttachment_House_rules_2__@hr_power@__@hr_step_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:@hr_step_2@"/>
      <option name="activateTrigger" value="triggerAttachment_Set_transportCapacity_4__@hr_power@:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="Movement By Territory Restricted"> -->
    <!-- removed: <property name="Units Can Be Destroyed Instead Of Captured"> -->
    <!-- unchanged up to <property name="notes"> -->
    <property name="Units Can Be Destroyed Instead Of Captured" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Paratroopers Can Move During Non Combat" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Paratroopers Can Attack Deep Into Enemy Territory" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Units May Give Bonus Movement" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
  <variableList>
    <variable name="hr_power">
      <element name="Americans"/>
      <element name="British"/>
      <element name="Germans"/>
      <element name="Japanese"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_step">
      <element name="americanNonCombatMove"/>
      <element name="britishNonCombatMove"/>
      <element name="germanNonCombatMove"/>
      <element name="japaneseNonCombatMove"/>
      <element name="russianNonCombatMove"/>
    </variable>
    <variable name="hr_step_2">
      <element name="americanCombatMove"/>
      <element name="britishCombatMove"/>
      <element name="germanCombatMove"/>
      <element name="japaneseCombatMove"/>
      <element name="russianCombatMove"/>
    </variable>
  </variableList>
</game>
