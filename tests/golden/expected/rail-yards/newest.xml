<!-- What differs from the base.
  RY-1: triggers, extra-move
  RY-2: native, new-unit, built-like, price
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="rail_yard"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="endRound"> -->
    <sequence>
      <!-- unchanged up to <step name="russiansBattle"> -->
      <step name="russiansNonCombatMove" delegate="move" player="Russians">
        <stepProperty name="removeAirThatCanNotLand" value="false"/>
        <stepProperty name="resetUnitStateAtEnd" value="false"/>
      </step>
      <step name="russiansExtendedNonCombatMove" delegate="move" player="Russians" display="Extended Move">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="giveBonusMovement" value="true"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <!-- unchanged up to <step name="germansBattle"> -->
      <step name="germansNonCombatMove" delegate="move" player="Germans">
        <stepProperty name="removeAirThatCanNotLand" value="false"/>
        <stepProperty name="resetUnitStateAtEnd" value="false"/>
      </step>
      <step name="germansExtendedNonCombatMove" delegate="move" player="Germans" display="Extended Move">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="giveBonusMovement" value="true"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
    </sequence>
  </gamePlay>
  <production>
    <!-- unchanged up to <productionRule name="buyHarbour"> -->
    <productionRule name="buyRail_yard">
      <cost resource="PUs" quantity="15"/>
      <result resourceOrUnit="rail_yard" quantity="1"/>
    </productionRule>
    <!-- unchanged up to <repairRule name="repairHarbour"> -->
    <repairRule name="repairRail_yard">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="rail_yard" quantity="1"/>
    </repairRule>
    <repairFrontier name="repair">
      <!-- unchanged up to <repairRules name="repairHarbour"> -->
      <repairRules name="repairRail_yard"/>
    </repairFrontier>
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyHarbour"> -->
      <frontierRules name="buyRail_yard"/>
    </productionFrontier>
  </production>
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="fighter"> -->
    <attachment name="unitAttachment" attachTo="tactical_bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isStrategicBomber" value="true"> -->
      <!-- removed: <option name="bombingTargets" value="airfield:harbour"> -->
      <option name="bombingTargets" value="airfield:harbour:rail_yard"/>
    </attachment>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="unitAttachment" attachTo="rail_yard" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isConstruction" value="true"/>
      <option name="constructionType" value="rail_yard"/>
      <option name="constructionsPerTerrPerTypePerTurn" value="1"/>
      <option name="maxConstructionsPerTypePerTerr" value="1"/>
      <option name="canBeDamaged" value="true"/>
      <option name="maxDamage" value="6"/>
      <option name="maxOperationalDamage" value="2"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansExtendedNonCombatMove"/>
      <option name="when" value="before:germansExtendedNonCombatMove"/>
      <option name="unitType" value="airfield:harbour"/>
      <option name="unitProperty" value="givesMovement" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansExtendedNonCombatMove"/>
      <option name="when" value="after:germansExtendedNonCombatMove"/>
      <option name="unitType" value="airfield"/>
      <option name="unitProperty" value="givesMovement" count="-reset-1:fighter"/>
      <option name="unitProperty" value="givesMovement" count="1:bomber"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansExtendedNonCombatMove"/>
      <option name="when" value="after:germansExtendedNonCombatMove"/>
      <option name="unitType" value="harbour"/>
      <option name="unitProperty" value="givesMovement" count="-reset-1:transport"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="triggerAttachment_Set_givesMovement_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansExtendedNonCombatMove"/>
      <option name="when" value="after:germansExtendedNonCombatMove"/>
      <option name="unitType" value="rail_yard"/>
      <option name="unitProperty" value="givesMovement" count="-reset-"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Computer__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="isAI" value="true"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Extended_Move__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Extended_Move"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans; players=Germans -->
    <attachment name="triggerAttachment_House_rules__Russians__russiansExtendedNonCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansExtendedNonCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Extended_Move__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansExtendedNonCombatMove: when=before:germansExtendedNonCombatMove; activateTrigger=triggerAttachment_Extended_Move__Germans:1:false:false:true:false -->
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
