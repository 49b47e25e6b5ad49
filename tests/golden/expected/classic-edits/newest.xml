<!-- What differs from the base.
  connect: native, connection
  disconnect: native, connection
  territory: native, territory
  no-territory: native, territory
  owner: native, owner
  original: native, territory-option
  capital: native, territory-option
  impassable: native, territory-option
  exactly: native, set-up
  unowned: native, set-up
  aboard: native, set-up
  in-hand: native, set-up
  two-hits: native, unit-options
  destroyers: native, price
  cheap-tanks: native, price
  artillery: native, on-sale
  money: native, set-up
  power: native, power
  peace: native, relationship
  bombard: native, option
  jets: native, option
  research: native, option
  radar: native, technology
  no-heavies: native, technology
  placing: native, option
  raw-objective: native, raw, property
  raw-element: native, raw
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.6.1"> -->
  <map>
    <!-- unchanged up to <territory name="Libya"> -->
    <!-- removed: <territory name="Madagascar"> -->
    <!-- unchanged up to <territory name="Gulf of Mexico Sea Zone"> -->
    <territory name="Siberia"/>
    <!-- unchanged up to <connection t1="Japan" t2="Japan Sea Zone"> -->
    <!-- removed: <connection t1="Karelia S.S.R." t2="Russia"> -->
    <!-- unchanged up to <connection t1="Libya" t2="Central Mediteranean Sea Zone"> -->
    <!-- removed: <connection t1="Madagascar" t2="Mozambique Sea Zone"> -->
    <!-- removed: <connection t1="Madagascar" t2="South Africa Sea Zone"> -->
    <!-- removed: <connection t1="Madagascar" t2="South East Madagascar Sea Zone"> -->
    <!-- removed: <connection t1="Madagascar" t2="West Compass Sea Zone"> -->
    <!-- unchanged up to <connection t1="West Mediteranean Sea Zone" t2="West Spain Sea Zone"> -->
    <connection t1="Siberia" t2="Russia"/>
    <connection t1="Siberia" t2="Evenki National Okrug"/>
    <connection t1="Germany" t2="Ukraine S.S.R."/>
  </map>
  <playerList>
    <!-- unchanged up to <player name="Americans"> -->
    <player name="Italians" optional="true"/>
    <!-- unchanged up to <alliance player="Americans" alliance="Allies"> -->
    <alliance player="Italians" alliance="Axis"/>
  </playerList>
  <gamePlay>
    <!-- unchanged up to <delegate name="bid"> -->
    <sequence>
      <!-- unchanged up to <step name="germansBidPlace"> -->
      <step name="italiansBid" delegate="bid" player="Italians" maxRunCount="1"/>
      <step name="italiansBidPlace" delegate="placeBid" player="Italians" maxRunCount="1"/>
      <!-- unchanged up to <step name="germanEndTurn"> -->
      <step name="italiansTech" delegate="tech" player="Italians"/>
      <step name="italiansTechActivation" delegate="tech_activation" player="Italians"/>
      <step name="italiansPurchase" delegate="purchase" player="Italians"/>
      <step name="italiansCombatMove" delegate="move" player="Italians"/>
      <step name="italiansBattle" delegate="battle" player="Italians"/>
      <step name="italiansNonCombatMove" delegate="move" player="Italians" display="Non Combat Move"/>
      <step name="italiansPlace" delegate="place" player="Italians"/>
      <step name="italiansEndTurn" delegate="endTurn" player="Italians"/>
    </sequence>
  </gamePlay>
  <production>
    <!-- unchanged up to <productionRule name="buyTransport"> -->
    <productionRule name="buyDestroyer">
      <!-- removed: <cost resource="PUs" quantity="12"> -->
      <cost resource="PUs" quantity="8"/>
    </productionRule>
    <!-- unchanged up to <productionRule name="buySubmarine"> -->
    <productionRule name="buyFactory">
      <!-- removed: <cost resource="PUs" quantity="15"> -->
      <cost resource="PUs" quantity="9"/>
    </productionRule>
    <!-- unchanged up to <productionRule name="buyArtilleryIndustrialTechnology"> -->
    <productionRule name="buyArmourIndustrialTechnology">
      <!-- removed: <cost resource="PUs" quantity="4"> -->
      <cost resource="PUs" quantity="2"/>
    </productionRule>
    <!-- unchanged up to <productionRule name="buyTransportIndustrialTechnology"> -->
    <productionRule name="buyDestroyerIndustrialTechnology">
      <!-- removed: <cost resource="PUs" quantity="10"> -->
      <cost resource="PUs" quantity="6"/>
    </productionRule>
    <!-- unchanged up to <productionRule name="buyAAGunIndustrialTechnology"> -->
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyInfantry"> -->
      <frontierRules name="buyArtillery"/>
      <!-- unchanged up to <frontierRules name="buyFactory"> -->
      <frontierRules name="buyDestroyer"/>
    </productionFrontier>
    <productionFrontier name="productionIndustrialTechnology">
      <!-- unchanged up to <frontierRules name="buyInfantryIndustrialTechnology"> -->
      <frontierRules name="buyArtilleryIndustrialTechnology"/>
      <!-- unchanged up to <frontierRules name="buyFactoryIndustrialTechnology"> -->
      <frontierRules name="buyDestroyerIndustrialTechnology"/>
    </productionFrontier>
    <!-- unchanged up to <playerProduction player="Germans" frontier="production"> -->
    <playerProduction player="Italians" frontier="production"/>
  </production>
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="fighter"> -->
    <attachment name="unitAttachment" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isStrategicBomber" value="true"> -->
      <option name="canOnlyBePlacedInTerritoryValuedAtX" value="10"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="transport"> -->
    <attachment name="unitAttachment" attachTo="battleship" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canBombard" value="true"> -->
      <!-- removed: <option name="hitPoints" value="1"> -->
      <option name="hitPoints" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="carrier" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="defense" value="3"> -->
      <option name="canBombard" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="Caroline Islands"> -->
    <attachment name="territoryAttachment" attachTo="Caucasus" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="production" value="3"> -->
      <option name="capital" value="Russians"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="East Canada"> -->
    <attachment name="territoryAttachment" attachTo="East Europe" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="production" value="3"> -->
      <option name="originalOwner" value="British"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="Kwangtung"> -->
    <attachment name="territoryAttachment" attachTo="Libya" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="production" value="1"> -->
      <option name="isImpassable" value="true"/>
    </attachment>
    <!-- removed: <attachment name="territoryAttachment" attachTo="Madagascar"> -->
    <!-- unchanged up to <attachment name="techAttachment" attachTo="Germans"> -->
    <attachment name="techAttachment" attachTo="Japanese" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="heavyBomber" value="false"> -->
      <!-- removed: <option name="jetPower" value="false"> -->
      <option name="jetPower" value="true"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="techCost" value="2"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachmentRussians_Can_Move" attachTo="Russians"> -->
    <attachment name="territoryAttachment" attachTo="Siberia" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="4"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Italians" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player"/>
    <attachment name="conditionAttachment_Home" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="1:United Kingdom"/>
    </attachment>
    <attachment name="objectiveAttachment_Home" attachTo="British" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Home"/>
      <option name="objectiveValue" value="7"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="Neutral" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="neutral"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <!-- unchanged up to <territoryOwner territory="Libya" owner="Germans"> -->
      <!-- removed: <territoryOwner territory="Madagascar" owner="British"> -->
      <!-- unchanged up to <territoryOwner territory="Yakut S.S.R." owner="Russians"> -->
      <territoryOwner territory="Spain" owner="Germans"/>
    </ownerInitialize>
    <unitInitialize>
      <!-- unchanged up to <unitPlacement unitType="fighter" territory="Finland Norway" quantity="1" owner="Germans"> -->
      <!-- removed: <unitPlacement unitType="armour" territory="Germany" quantity="2" owner="Germans"> -->
      <!-- unchanged up to <unitPlacement unitType="infantry" territory="Germany" quantity="4" owner="Germans"> -->
      <!-- removed: <unitPlacement unitType="fighter" territory="Germany" quantity="1" owner="Germans"> -->
      <!-- removed: <unitPlacement unitType="bomber" territory="Germany" quantity="1" owner="Germans"> -->
      <!-- removed: <unitPlacement unitType="factory" territory="Germany" quantity="1" owner="Germans"> -->
      <!-- removed: <unitPlacement unitType="aaGun" territory="Germany" quantity="1" owner="Germans"> -->
      <!-- unchanged up to <unitPlacement unitType="battleship" territory="West US Sea Zone" quantity="1" owner="Americans"> -->
      <unitPlacement unitType="infantry" territory="Germany" quantity="5" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Turkey" quantity="4"/>
      <unitPlacement unitType="armour" territory="Baltic Sea Zone" quantity="1" owner="Germans"/>
      <heldUnits unitType="fighter" player="Russians" quantity="2"/>
    </unitInitialize>
    <resourceInitialize>
      <!-- unchanged up to <resourceGiven player="British" resource="PUs" quantity="30"> -->
      <!-- removed: <resourceGiven player="Japanese" resource="PUs" quantity="25"> -->
      <!-- unchanged up to <resourceGiven player="Americans" resource="PUs" quantity="36"> -->
      <resourceGiven player="Japanese" resource="PUs" quantity="40"/>
    </resourceInitialize>
    <relationshipInitialize>
      <relationship type="Neutral" player1="Americans" player2="Japanese" roundValue="1"/>
    </relationshipInitialize>
  </initialize>
  <propertyList>
    <!-- unchanged up to <property name="Germans bid"> -->
    <property name="Italians bid" value="0" editable="true">
      <number min="0" max="1000"/>
    </property>
    <!-- unchanged up to <property name="Submersible Subs"> -->
    <!-- removed: <property name="Two hit battleship"> -->
    <!-- unchanged up to <property name="notes"> -->
    <property name="National Objectives" value="true" editable="true">
      <boolean/>
    </property>
    <property name="Two hit battleship" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Unit Placement Restrictions" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
  <technology>
    <technologies>
      <techname name="jetPower"/>
      <techname name="superSub"/>
      <techname name="longRangeAir"/>
      <techname name="rocket"/>
      <techname name="industrialTechnology"/>
      <techname name="heavyBomber"/>
      <techname name="aARadar"/>
    </technologies>
    <playerTech player="Russians">
      <category name="Technology Advances">
        <tech name="jetPower"/>
        <tech name="superSub"/>
        <tech name="longRangeAir"/>
        <tech name="rocket"/>
        <tech name="industrialTechnology"/>
        <tech name="aARadar"/>
      </category>
    </playerTech>
    <playerTech player="Germans">
      <category name="Technology Advances">
        <tech name="jetPower"/>
        <tech name="superSub"/>
        <tech name="longRangeAir"/>
        <tech name="rocket"/>
        <tech name="industrialTechnology"/>
        <tech name="aARadar"/>
      </category>
    </playerTech>
    <playerTech player="British">
      <category name="Technology Advances">
        <tech name="jetPower"/>
        <tech name="superSub"/>
        <tech name="longRangeAir"/>
        <tech name="rocket"/>
        <tech name="industrialTechnology"/>
        <tech name="aARadar"/>
      </category>
    </playerTech>
    <playerTech player="Japanese">
      <category name="Technology Advances">
        <tech name="jetPower"/>
        <tech name="superSub"/>
        <tech name="longRangeAir"/>
        <tech name="rocket"/>
        <tech name="industrialTechnology"/>
        <tech name="aARadar"/>
      </category>
    </playerTech>
    <playerTech player="Americans">
      <category name="Technology Advances">
        <tech name="jetPower"/>
        <tech name="superSub"/>
        <tech name="longRangeAir"/>
        <tech name="rocket"/>
        <tech name="industrialTechnology"/>
        <tech name="aARadar"/>
      </category>
    </playerTech>
    <playerTech player="Italians">
      <category name="Technology Advances">
        <tech name="jetPower"/>
        <tech name="superSub"/>
        <tech name="longRangeAir"/>
        <tech name="rocket"/>
        <tech name="industrialTechnology"/>
        <tech name="aARadar"/>
      </category>
    </playerTech>
  </technology>
  <relationshipTypes>
    <relationshipType name="Neutral"/>
  </relationshipTypes>
</game>
