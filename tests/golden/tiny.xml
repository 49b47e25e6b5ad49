<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<!-- The base of the golden builds: a unit for each role, on as few territories as will do. -->
<game>
  <info name="Tiny" version="1.0"/>
  <loader javaClass="games.strategy.triplea.TripleA"/>
  <triplea minimumVersion="1.9"/>
  <map>
    <territory name="Russia"/>
    <territory name="Karelia"/>
    <territory name="Germany"/>
    <territory name="Norway"/>
    <territory name="America"/>
    <territory name="Baltic Sea Zone" water="true"/>
    <connection t1="Russia" t2="Karelia"/>
    <connection t1="Russia" t2="Germany"/>
    <connection t1="Karelia" t2="Germany"/>
    <connection t1="Karelia" t2="Norway"/>
    <connection t1="Germany" t2="Norway"/>
    <connection t1="Karelia" t2="Baltic Sea Zone"/>
    <connection t1="Germany" t2="Baltic Sea Zone"/>
    <connection t1="Norway" t2="Baltic Sea Zone"/>
    <connection t1="America" t2="Russia"/>
  </map>
  <resourceList>
    <resource name="PUs"/>
  </resourceList>
  <playerList>
    <player name="Russians" optional="false"/>
    <player name="Germans" optional="false"/>
    <player name="Americans" optional="false"/>
    <alliance player="Russians" alliance="Allies"/>
    <alliance player="Germans" alliance="Axis"/>
    <alliance player="Americans" alliance="Allies"/>
  </playerList>
  <unitList>
    <unit name="infantry"/>
    <unit name="mech_infantry"/>
    <unit name="artillery"/>
    <unit name="armour"/>
    <unit name="aaGun"/>
    <unit name="fighter"/>
    <unit name="tactical_bomber"/>
    <unit name="bomber"/>
    <unit name="transport"/>
    <unit name="submarine"/>
    <unit name="carrier"/>
    <unit name="battleship"/>
    <unit name="factory_minor"/>
    <unit name="factory_major"/>
    <unit name="factory_upgrade"/>
    <unit name="airfield"/>
    <unit name="harbour"/>
  </unitList>
  <gamePlay>
    <delegate name="initDelegate" javaClass="games.strategy.triplea.delegate.InitializationDelegate"/>
    <delegate name="tech" javaClass="games.strategy.triplea.delegate.TechnologyDelegate"/>
    <delegate name="tech_activation" javaClass="games.strategy.triplea.delegate.TechActivationDelegate"/>
    <delegate name="purchase" javaClass="games.strategy.triplea.delegate.PurchaseDelegate"/>
    <delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate"/>
    <delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate"/>
    <delegate name="place" javaClass="games.strategy.triplea.delegate.PlaceDelegate"/>
    <delegate name="endTurn" javaClass="games.strategy.triplea.delegate.EndTurnDelegate"/>
    <delegate name="endRound" javaClass="games.strategy.triplea.delegate.EndRoundDelegate"/>
    <sequence>
      <step name="gameInitDelegate" delegate="initDelegate" maxRunCount="1"/>
      <step name="russiansTech" delegate="tech" player="Russians"/>
      <step name="russiansTechActivation" delegate="tech_activation" player="Russians"/>
      <step name="russiansPurchase" delegate="purchase" player="Russians"/>
      <step name="russiansCombatMove" delegate="move" player="Russians"/>
      <step name="russiansBattle" delegate="battle" player="Russians"/>
      <step name="russiansNonCombatMove" delegate="move" player="Russians"/>
      <step name="russiansPlace" delegate="place" player="Russians"/>
      <step name="russiansEndTurn" delegate="endTurn" player="Russians"/>
      <step name="germansTech" delegate="tech" player="Germans"/>
      <step name="germansTechActivation" delegate="tech_activation" player="Germans"/>
      <step name="germansPurchase" delegate="purchase" player="Germans"/>
      <step name="germansCombatMove" delegate="move" player="Germans"/>
      <step name="germansBattle" delegate="battle" player="Germans"/>
      <step name="germansNonCombatMove" delegate="move" player="Germans"/>
      <step name="germansPlace" delegate="place" player="Germans"/>
      <step name="germansEndTurn" delegate="endTurn" player="Germans"/>
      <step name="endRoundStep" delegate="endRound"/>
    </sequence>
  </gamePlay>
  <production>
    <productionRule name="buyInfantry">
      <cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="infantry" quantity="1"/>
    </productionRule>
    <productionRule name="buyMechInfantry">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="mech_infantry" quantity="1"/>
    </productionRule>
    <productionRule name="buyArtillery">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="artillery" quantity="1"/>
    </productionRule>
    <productionRule name="buyArmour">
      <cost resource="PUs" quantity="6"/>
      <result resourceOrUnit="armour" quantity="1"/>
    </productionRule>
    <productionRule name="buyAaGun">
      <cost resource="PUs" quantity="5"/>
      <result resourceOrUnit="aaGun" quantity="1"/>
    </productionRule>
    <productionRule name="buyFighter">
      <cost resource="PUs" quantity="10"/>
      <result resourceOrUnit="fighter" quantity="1"/>
    </productionRule>
    <productionRule name="buyTacticalBomber">
      <cost resource="PUs" quantity="11"/>
      <result resourceOrUnit="tactical_bomber" quantity="1"/>
    </productionRule>
    <productionRule name="buyBomber">
      <cost resource="PUs" quantity="12"/>
      <result resourceOrUnit="bomber" quantity="1"/>
    </productionRule>
    <productionRule name="buyTransport">
      <cost resource="PUs" quantity="7"/>
      <result resourceOrUnit="transport" quantity="1"/>
    </productionRule>
    <productionRule name="buySubmarine">
      <cost resource="PUs" quantity="6"/>
      <result resourceOrUnit="submarine" quantity="1"/>
    </productionRule>
    <productionRule name="buyCarrier">
      <cost resource="PUs" quantity="16"/>
      <result resourceOrUnit="carrier" quantity="1"/>
    </productionRule>
    <productionRule name="buyBattleship">
      <cost resource="PUs" quantity="20"/>
      <result resourceOrUnit="battleship" quantity="1"/>
    </productionRule>
    <productionRule name="buyFactoryMinor">
      <cost resource="PUs" quantity="12"/>
      <result resourceOrUnit="factory_minor" quantity="1"/>
    </productionRule>
    <productionRule name="buyFactoryMajor">
      <cost resource="PUs" quantity="30"/>
      <result resourceOrUnit="factory_major" quantity="1"/>
    </productionRule>
    <productionRule name="buyFactoryUpgrade">
      <cost resource="PUs" quantity="20"/>
      <result resourceOrUnit="factory_upgrade" quantity="1"/>
    </productionRule>
    <productionRule name="buyAirfield">
      <cost resource="PUs" quantity="15"/>
      <result resourceOrUnit="airfield" quantity="1"/>
    </productionRule>
    <productionRule name="buyHarbour">
      <cost resource="PUs" quantity="15"/>
      <result resourceOrUnit="harbour" quantity="1"/>
    </productionRule>
    <repairRule name="repairFactoryMinor">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="factory_minor" quantity="1"/>
    </repairRule>
    <repairRule name="repairFactoryMajor">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="factory_major" quantity="1"/>
    </repairRule>
    <repairRule name="repairFactoryUpgrade">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="factory_upgrade" quantity="1"/>
    </repairRule>
    <repairRule name="repairAirfield">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="airfield" quantity="1"/>
    </repairRule>
    <repairRule name="repairHarbour">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="harbour" quantity="1"/>
    </repairRule>
    <repairFrontier name="repair">
      <repairRules name="repairFactoryMinor"/>
      <repairRules name="repairFactoryMajor"/>
      <repairRules name="repairFactoryUpgrade"/>
      <repairRules name="repairAirfield"/>
      <repairRules name="repairHarbour"/>
    </repairFrontier>
    <productionFrontier name="production">
      <frontierRules name="buyInfantry"/>
      <frontierRules name="buyMechInfantry"/>
      <frontierRules name="buyArtillery"/>
      <frontierRules name="buyArmour"/>
      <frontierRules name="buyAaGun"/>
      <frontierRules name="buyFighter"/>
      <frontierRules name="buyTacticalBomber"/>
      <frontierRules name="buyBomber"/>
      <frontierRules name="buyTransport"/>
      <frontierRules name="buySubmarine"/>
      <frontierRules name="buyCarrier"/>
      <frontierRules name="buyBattleship"/>
      <frontierRules name="buyFactoryMinor"/>
      <frontierRules name="buyFactoryMajor"/>
      <frontierRules name="buyFactoryUpgrade"/>
      <frontierRules name="buyAirfield"/>
      <frontierRules name="buyHarbour"/>
    </productionFrontier>
    <playerProduction player="Russians" frontier="production"/>
    <playerProduction player="Germans" frontier="production"/>
    <playerRepair player="Russians" frontier="repair"/>
    <playerRepair player="Germans" frontier="repair"/>
  </production>
  <technology>
    <technologies>
      <techname name="longRangeAir"/>
      <techname name="improvedArtillerySupport"/>
      <techname name="aARadar"/>
    </technologies>
    <playerTech player="Russians">
      <category name="Advances">
        <tech name="longRangeAir"/>
        <tech name="improvedArtillerySupport"/>
        <tech name="aARadar"/>
      </category>
    </playerTech>
    <playerTech player="Germans">
      <category name="Advances">
        <tech name="longRangeAir"/>
        <tech name="improvedArtillerySupport"/>
        <tech name="aARadar"/>
      </category>
    </playerTech>
  </technology>
  <attachmentList>
    <attachment name="techAttachment" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="longRangeAir" value="false"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="longRangeAir" value="false"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="longRangeAir" value="false"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="movement" value="1"/>
      <option name="transportCost" value="2"/>
      <option name="isInfantry" value="true"/>
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="mech_infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="movement" value="2"/>
      <option name="transportCost" value="3"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="2"/>
      <option name="defense" value="2"/>
      <option name="movement" value="1"/>
      <option name="transportCost" value="3"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="3"/>
      <option name="defense" value="2"/>
      <option name="movement" value="2"/>
      <option name="transportCost" value="3"/>
      <option name="canBlitz" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="aaGun" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="transportCost" value="3"/>
      <option name="isAAforCombatOnly" value="true"/>
      <option name="maxAAattacks" value="3"/>
      <option name="canNotMoveDuringCombatMove" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="fighter" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="3"/>
      <option name="defense" value="4"/>
      <option name="movement" value="4"/>
      <option name="isAir" value="true"/>
      <option name="carrierCost" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="tactical_bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="3"/>
      <option name="defense" value="3"/>
      <option name="movement" value="4"/>
      <option name="isAir" value="true"/>
      <option name="carrierCost" value="1"/>
      <option name="isStrategicBomber" value="true"/>
      <option name="bombingTargets" value="airfield:harbour"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="4"/>
      <option name="defense" value="1"/>
      <option name="movement" value="6"/>
      <option name="isAir" value="true"/>
      <option name="isStrategicBomber" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="isSea" value="true"/>
      <option name="transportCapacity" value="5"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="submarine" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="2"/>
      <option name="defense" value="1"/>
      <option name="movement" value="2"/>
      <option name="isSea" value="true"/>
      <option name="isSub" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="carrier" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="defense" value="2"/>
      <option name="movement" value="2"/>
      <option name="isSea" value="true"/>
      <option name="carrierCapacity" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="battleship" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="4"/>
      <option name="defense" value="4"/>
      <option name="movement" value="2"/>
      <option name="isSea" value="true"/>
      <option name="canBombard" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory_minor" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isFactory" value="true"/>
      <option name="isAAforBombingThisUnitOnly" value="true"/>
      <option name="canProduceXUnits" value="3"/>
      <option name="maxDamage" value="6"/>
      <option name="canOnlyBePlacedInTerritoryValuedAtX" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory_major" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isFactory" value="true"/>
      <option name="isAAforBombingThisUnitOnly" value="true"/>
      <option name="canProduceXUnits" value="10"/>
      <option name="maxDamage" value="20"/>
      <option name="canOnlyBePlacedInTerritoryValuedAtX" value="3"/>
      <option name="whenCapturedChangesInto" value="any:any:true:factory_minor:1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory_upgrade" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isFactory" value="true"/>
      <option name="isAAforBombingThisUnitOnly" value="true"/>
      <option name="canProduceXUnits" value="10"/>
      <option name="maxDamage" value="20"/>
      <option name="canOnlyBePlacedInTerritoryValuedAtX" value="3"/>
      <option name="consumesUnits" value="1:factory_minor"/>
      <option name="whenCapturedChangesInto" value="any:any:true:factory_minor:1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="airfield" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isConstruction" value="true"/>
      <option name="constructionType" value="airfield"/>
      <option name="constructionsPerTerrPerTypePerTurn" value="1"/>
      <option name="maxConstructionsPerTypePerTerr" value="1"/>
      <option name="canBeDamaged" value="true"/>
      <option name="maxDamage" value="6"/>
      <option name="maxOperationalDamage" value="2"/>
      <option name="isAirBase" value="true"/>
      <option name="givesMovement" value="1:fighter"/>
      <option name="givesMovement" value="1:bomber"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="harbour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isConstruction" value="true"/>
      <option name="constructionType" value="harbour"/>
      <option name="constructionsPerTerrPerTypePerTurn" value="1"/>
      <option name="maxConstructionsPerTypePerTerr" value="1"/>
      <option name="canBeDamaged" value="true"/>
      <option name="maxDamage" value="6"/>
      <option name="maxOperationalDamage" value="2"/>
      <option name="givesMovement" value="1:transport"/>
      <option name="repairsUnits" value="battleship"/>
    </attachment>
    <attachment name="supportAttachmentInfantry" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry:mech_infantry"/>
      <option name="faction" value="allied"/>
      <option name="side" value="offence"/>
      <option name="dice" value="strength"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="bonusType" value="artillery"/>
      <option name="impArtTech" value="true"/>
      <option name="players" value="Russians:Germans"/>
    </attachment>
    <attachment name="supportAttachmentTacticalBomber" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="tactical_bomber"/>
      <option name="faction" value="allied"/>
      <option name="side" value="offence"/>
      <option name="dice" value="strength"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="bonusType" value="combined_arms"/>
      <option name="impArtTech" value="false"/>
      <option name="players" value="Russians:Germans"/>
    </attachment>
    <attachment name="supportAttachmentEscort" attachTo="fighter" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="tactical_bomber"/>
      <option name="faction" value="allied"/>
      <option name="side" value="offence"/>
      <option name="dice" value="strength"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="bonusType" value="combined_arms"/>
      <option name="impArtTech" value="false"/>
      <option name="players" value="Russians:Germans"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Russia" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="8"/>
      <option name="capital" value="Russians"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Karelia" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Germany" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="10"/>
      <option name="capital" value="Germans"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Norway" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="America" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="6"/>
      <option name="capital" value="Americans"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="rulesAttachment" attachTo="Germans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="movementRestrictionTerritories" value="America"/>
      <option name="movementRestrictionType" value="disallowed"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Russia" owner="Russians"/>
      <territoryOwner territory="Karelia" owner="Russians"/>
      <territoryOwner territory="Germany" owner="Germans"/>
      <territoryOwner territory="Norway" owner="Germans"/>
      <territoryOwner territory="America" owner="Americans"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="factory_major" territory="Russia" quantity="1" owner="Russians"/>
      <unitPlacement unitType="infantry" territory="Russia" quantity="3" owner="Russians"/>
      <unitPlacement unitType="factory_minor" territory="Karelia" quantity="1" owner="Russians"/>
      <unitPlacement unitType="infantry" territory="Karelia" quantity="3" owner="Russians"/>
      <unitPlacement unitType="factory_major" territory="Germany" quantity="1" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Germany" quantity="3" owner="Germans"/>
      <unitPlacement unitType="factory_minor" territory="Norway" quantity="1" owner="Germans"/>
      <unitPlacement unitType="infantry" territory="Norway" quantity="3" owner="Germans"/>
      <unitPlacement unitType="factory_minor" territory="America" quantity="1" owner="Americans"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="Russians" resource="PUs" quantity="30"/>
      <resourceGiven player="Germans" resource="PUs" quantity="30"/>
    </resourceInitialize>
  </initialize>
  <propertyList>
    <property name="WW2V3" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Tech Development" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Damage From Bombing Done To Units Instead Of Territories" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Unit Placement Restrictions" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Units Can Be Changed On Capture" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Units May Give Bonus Movement" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Unplaced units live when not placed" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Choose AA Casualties" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Multiple AA Per Territory" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Movement By Territory Restricted" value="true" editable="false">
      <boolean/>
    </property>
    <property name="mapName" value="tiny" editable="false">
      <string/>
    </property>
  </propertyList>
</game>
