<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<!-- A small game with no fault, on any engine. The tests break it one edit at a time. -->
<game>
  <info name="The Valley" version="1.0"/>
  <loader javaClass="games.strategy.triplea.TripleA"/>
  <triplea minimumVersion="1.9"/>
  <map>
    <territory name="Hill"/>
    <territory name="Vallée"/>
    <territory name="Marsh"/>
    <territory name="North Bay" water="true"/>
    <territory name="South Bay" water="true"/>
    <connection t1="Hill" t2="Vallée"/>
    <connection t1="Vallée" t2="Marsh"/>
    <connection t1="Hill" t2="North Bay"/>
    <connection t1="North Bay" t2="South Bay"/>
  </map>
  <resourceList>
    <resource name="PUs"/>
  </resourceList>
  <playerList>
    <player name="Reds" optional="false"/>
    <player name="Blues" optional="true"/>
    <alliance player="Reds" alliance="West"/>
    <alliance player="Blues" alliance="East"/>
  </playerList>
  <unitList>
    <unit name="pike"/>
    <unit name="barge"/>
    <unit name="mill"/>
  </unitList>
  <relationshipTypes>
    <relationshipType name="Truce"/>
  </relationshipTypes>
  <territoryEffectList>
    <territoryEffect name="mud"/>
  </territoryEffectList>
  <gamePlay>
    <delegate name="start" javaClass="games.strategy.triplea.delegate.InitializationDelegate"/>
    <delegate name="talks" javaClass="games.strategy.triplea.delegate.PoliticsDelegate"/>
    <delegate name="orders" javaClass="games.strategy.triplea.delegate.UserActionDelegate"/>
    <delegate name="purchase" javaClass="games.strategy.triplea.delegate.PurchaseDelegate"/>
    <delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate"/>
    <delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate"/>
    <delegate name="place" javaClass="games.strategy.triplea.delegate.PlaceDelegate"/>
    <delegate name="income" javaClass="games.strategy.triplea.delegate.EndTurnDelegate"/>
    <sequence>
      <step name="gameStart" delegate="start" maxRunCount="1"/>
      <step name="redsPolitics" delegate="talks" player="Reds"/>
      <step name="redsUserActions" delegate="orders" player="Reds"/>
      <step name="redsPurchase" delegate="purchase" player="Reds"/>
      <step name="redsCombatMove" delegate="move" player="Reds"/>
      <step name="redsBattle" delegate="battle" player="Reds"/>
      <step name="redsNonCombatMove" delegate="move" player="Reds"/>
      <step name="redsPlace" delegate="place" player="Reds"/>
      <step name="redsEndTurn" delegate="income" player="Reds"/>
      <step name="bluesPurchase" delegate="purchase" player="Blues"/>
      <step name="bluesCombatMove" delegate="move" player="Blues">
        <stepProperty name="resetUnitStateAtEnd" value="true"/>
      </step>
      <step name="bluesBattle" delegate="battle" player="Blues"/>
      <step name="bluesPlace" delegate="place" player="Blues"/>
      <step name="bluesEndTurn" delegate="income" player="Blues"/>
    </sequence>
  </gamePlay>
  <production>
    <productionRule name="buyPike">
      <cost resource="PUs" quantity="2"/>
      <result resourceOrUnit="pike" quantity="1"/>
    </productionRule>
    <productionRule name="buyBarge">
      <cost resource="PUs" quantity="7"/>
      <result resourceOrUnit="barge" quantity="1"/>
    </productionRule>
    <productionFrontier name="market">
      <frontierRules name="buyPike"/>
      <frontierRules name="buyBarge"/>
    </productionFrontier>
    <playerProduction player="Reds" frontier="market"/>
    <playerProduction player="Blues" frontier="market"/>
  </production>
  <attachmentList>
    <attachment name="unitAttachment" attachTo="pike" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="defense" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="barge" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isSea" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="mill" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isFactory" value="true"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Hill" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="4"/>
      <option name="territoryEffect" value="mud"/>
      <option name="capital" value="Reds"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Vallée" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Marsh" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="mud" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect">
      <option name="combatDefenseEffect" value="pike" count="1"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="Truce" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="neutral"/>
    </attachment>
    <attachment name="canalAttachmentLock" attachTo="North Bay" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Lock"/>
      <option name="landTerritories" value="Hill"/>
    </attachment>
    <attachment name="canalAttachmentLock" attachTo="South Bay" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Lock"/>
      <option name="landTerritories" value="Hill"/>
    </attachment>
    <attachment name="conditionAttachmentDry" attachTo="Reds" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Hill:Marsh" count="2"/>
    </attachment>
    <attachment name="triggerAttachmentDrill" attachTo="Reds" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachmentDry"/>
      <option name="unitType" value="pike"/>
      <option name="unitProperty" value="attack" count="2"/>
      <option name="notification" value="DRILLED"/>
      <option name="when" value="before:redsCombatMove"/>
    </attachment>
    <attachment name="triggerAttachmentHire" attachTo="Reds" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="placement" value="Hill:pike" count="2"/>
      <option name="when" value="before:never"/>
    </attachment>
    <attachment name="userActionAttachmentHire" attachTo="Reds" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachmentHire:1:false:false:false:false"/>
      <option name="text" value="HIRE"/>
    </attachment>
    <attachment name="politicalActionAttachmentPeace" attachTo="Reds" javaClass="games.strategy.triplea.attachments.PoliticalActionAttachment" type="player">
      <option name="relationshipChange" value="Reds:Blues:Truce"/>
      <option name="text" value="PEACE"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Hill" owner="Reds"/>
      <territoryOwner territory="Marsh" owner="Blues"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="mill" territory="Hill" quantity="1" owner="Reds"/>
      <unitPlacement unitType="pike" territory="Marsh" quantity="3" owner="Blues"/>
    </unitInitialize>
  </initialize>
  <propertyList>
    <property name="Use Triggers" value="true" editable="false"><boolean/></property>
    <property name="Use Politics" value="true" editable="false"><boolean/></property>
    <property name="Reds bid" value="5" editable="true"><number min="0" max="20"/></property>
    <property name="mapName" value="valley" editable="false"/>
  </propertyList>
</game>
