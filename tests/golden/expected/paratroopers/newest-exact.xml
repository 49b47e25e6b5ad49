<!-- What differs from newest.xml.
  PARA-1: approximate, air-drop, joins-battle, raid-step
  PARA-2: approximate, capacity, other-sizes, long-range-capacity
  PARA-3: approximate, deep-drops, one-drop-zone
  PARA-4: note
  PARA-5: note
  PARA-6: note
  PARA-7: native, no-airlift
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <gamePlay>
    <!-- unchanged up to <delegate name="endRound"> -->
    <sequence>
      <!-- unchanged up to <step name="russiansPurchase"> -->
      <step name="russiansBombingCombatMove" delegate="move" player="Russians" display="Bombing Raids (Combat Move)">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="russiansCombatMove" delegate="move" player="Russians">
        <stepProperty name="repairUnits" value="false"/>
        <stepProperty name="giveBonusMovement" value="false"/>
      </step>
      <!-- unchanged up to <step name="germansPurchase"> -->
      <step name="germansBombingCombatMove" delegate="move" player="Germans" display="Bombing Raids (Combat Move)">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="germansCombatMove" delegate="move" player="Germans">
        <stepProperty name="repairUnits" value="false"/>
        <stepProperty name="giveBonusMovement" value="false"/>
      </step>
    </sequence>
  </gamePlay>
  <attachmentList>
    <!-- unchanged up to <attachment name="conditionAttachment_Always" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="conditions" value="conditionAttachment_Always"> -->
      <option name="when" value="after:russiansBombingCombatMove"/>
      <!-- unchanged up to <option name="when" value="after:russiansCombatMove"> -->
      <option name="when" value="after:germansBombingCombatMove"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBombingCombatMove"/>
      <option name="when" value="after:germansBombingCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:tactical_bomber:bomber:transport:submarine:carrier:battleship"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBombingCombatMove"/>
      <option name="when" value="before:germansBombingCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="isAirTransport" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransport_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBombingCombatMove"/>
      <option name="when" value="after:germansBombingCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="isAirTransport" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isStrategicBomber" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansCombatMove"/>
      <option name="when" value="after:germansCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="isStrategicBomber" count="true"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Computer__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="isAI" value="true"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Set_isStrategicBomber_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="isStrategicBomber" count="false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans -->
    <!-- unchanged up to <attachment name="triggerAttachment_Set_transportCapacity_2__Germans" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules__Russians__russiansCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="when" value="before:russiansCombatMove"> -->
      <option name="activateTrigger" value="triggerAttachment_Set_isStrategicBomber_2__Russians:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Germans__germansCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="when" value="before:germansCombatMove"> -->
      <option name="activateTrigger" value="triggerAttachment_Set_isStrategicBomber_2__Germans:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_bomber__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="bomber" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Bombing_Raids_Combat_Move__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Bombing_Raids_Combat_Move"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_bomber__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:tactical_bomber:bomber:transport:submarine:carrier:battleship"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_bomber__Germans -->
    <attachment name="triggerAttachment_Bombing_Raids_Combat_Move_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Bombing_Raids_Combat_Move__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canNotMoveDuringCombatMove_2__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans; activateTrigger=triggerAttachment_Bombing_Raids_Combat_Move__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Set_canNotMoveDuringCombatMove_2__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_2__Russians__russiansBombingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBombingCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Set_transportCapacity_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Bombing_Raids_Combat_Move_2__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansBombingCombatMove: when=before:germansBombingCombatMove; activateTrigger=triggerAttachment_Set_transportCapacity_2__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Bombing_Raids_Combat_Move_2__Germans:1:false:false:true:false -->
  </attachmentList>
</game>
