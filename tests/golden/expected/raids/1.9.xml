<!-- What differs from the base.
  RAID-1: triggers, action
  RAID-2: approximate, some-may-attack, condition, consequence, stragglers-are-lost
  RAID-3: approximate, ordinary-combat-move, condition
  RAID-4: triggers, target
  RAID-5: triggers, dice-table, consequence
  RAID-6: triggers, dice-table, consequence
  RAID-7: approximate, placed-at-factories, consequence
  RAID-8: triggers, consequence
  SF-1: native, new-unit
  SF-2: approximate, plane-support
  SF-3: native, air-drop, deep-drops
  SF-4: approximate, whole-ship
  SF-5: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="special_forces"/>
    <unit name="target"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="endRound"> -->
    <delegate name="houseRuleActions" javaClass="games.strategy.triplea.delegate.UserActionDelegate" display="Actions"/>
    <sequence>
      <!-- unchanged up to <step name="russiansCombatMove"> -->
      <step name="russiansBeforeBattleUserActions" delegate="houseRuleActions" player="Russians" display="Actions before battle"/>
      <!-- unchanged up to <step name="germansCombatMove"> -->
      <step name="germansBeforeBattleUserActions" delegate="houseRuleActions" player="Germans" display="Actions before battle"/>
    </sequence>
  </gamePlay>
  <production>
    <!-- unchanged up to <productionRule name="buyHarbour"> -->
    <productionRule name="buySpecial_forces">
      <cost resource="PUs" quantity="8"/>
      <result resourceOrUnit="special_forces" quantity="1"/>
    </productionRule>
    <!-- unchanged up to <repairFrontier name="repair"> -->
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyHarbour"> -->
      <frontierRules name="buySpecial_forces"/>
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
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="tactical_bomber"> -->
    <attachment name="unitAttachment" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isStrategicBomber" value="true"> -->
      <option name="transportCapacity" value="4"/>
      <option name="isAirTransport" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="America"> -->
    <attachment name="unitAttachment" attachTo="special_forces" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="3"/>
      <option name="defense" value="3"/>
      <option name="transportCost" value="4"/>
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="supportAttachment_SF_2_special_forces" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="special_forces"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SF_2_special_forces"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="target" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Sabotage_is_chosen" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units__Germans_Infantry" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="target" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <!-- likewise Germans_MechInfantry: unitPresence[2]=mech_infantry -->
    <!-- likewise Germans_Artillery: unitPresence[2]=artillery -->
    <!-- likewise Germans_Armour: unitPresence[2]=armour -->
    <!-- likewise Germans_AaGun: unitPresence[2]=aaGun -->
    <!-- likewise Germans_Fighter: unitPresence[2]=fighter -->
    <!-- likewise Germans_TacticalBomber: unitPresence[2]=tactical_bomber -->
    <!-- likewise Germans_Bomber: unitPresence[2]=bomber -->
    <!-- likewise Germans_FactoryMinor: unitPresence[2]=factory_minor -->
    <!-- likewise Germans_FactoryMajor: unitPresence[2]=factory_major -->
    <!-- likewise Germans_FactoryUpgrade: unitPresence[2]=factory_upgrade -->
    <!-- likewise Germans_Airfield: unitPresence[2]=airfield -->
    <!-- likewise Germans_Harbour: unitPresence[2]=harbour -->
    <!-- likewise Germans_SpecialForces: unitPresence[2]=special_forces -->
    <!-- likewise Germans_Transport: unitPresence[2]=transport -->
    <!-- likewise Germans_Submarine: unitPresence[2]=submarine -->
    <!-- likewise Germans_Carrier: unitPresence[2]=carrier -->
    <!-- likewise Germans_Battleship: unitPresence[2]=battleship -->
    <!-- likewise Russians_Infantry: players=Russians:Neutral; unitPresence[2]=infantry -->
    <!-- likewise Russians_MechInfantry: unitPresence[2]=mech_infantry -->
    <!-- likewise Russians_Artillery: unitPresence[2]=artillery -->
    <!-- likewise Russians_Armour: unitPresence[2]=armour -->
    <!-- likewise Russians_AaGun: unitPresence[2]=aaGun -->
    <!-- likewise Russians_Fighter: unitPresence[2]=fighter -->
    <!-- likewise Russians_TacticalBomber: unitPresence[2]=tactical_bomber -->
    <!-- likewise Russians_Bomber: unitPresence[2]=bomber -->
    <!-- likewise Russians_FactoryMinor: unitPresence[2]=factory_minor -->
    <!-- likewise Americans_FactoryMinor: players=Americans:Neutral -->
    <!-- likewise Russians_FactoryMajor: players=Russians:Neutral; unitPresence[2]=factory_major -->
    <!-- likewise Russians_FactoryUpgrade: unitPresence[2]=factory_upgrade -->
    <!-- likewise Russians_Airfield: unitPresence[2]=airfield -->
    <!-- likewise Russians_Harbour: unitPresence[2]=harbour -->
    <!-- likewise Russians_SpecialForces: unitPresence[2]=special_forces -->
    <!-- likewise Russians_Transport: unitPresence[2]=transport -->
    <!-- likewise Russians_Submarine: unitPresence[2]=submarine -->
    <!-- likewise Russians_Carrier: unitPresence[2]=carrier -->
    <!-- likewise Russians_Battleship: unitPresence[2]=battleship -->
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_target__Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="target" count="1"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise BalticSeaZone: directPresenceTerritories=Baltic Sea Zone -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <!-- likewise America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_Take_units_is_set__Infantry_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_target__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:infantry"/>
    </attachment>
    <!-- likewise Infantry_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:infantry -->
    <!-- likewise Infantry_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:infantry -->
    <!-- likewise Infantry_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:infantry -->
    <!-- likewise Infantry_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:infantry -->
    <!-- likewise Infantry_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:infantry -->
    <!-- likewise MechInfantry_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:mech_infantry -->
    <!-- likewise MechInfantry_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:mech_infantry -->
    <!-- likewise MechInfantry_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:mech_infantry -->
    <!-- likewise MechInfantry_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:mech_infantry -->
    <!-- likewise MechInfantry_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:mech_infantry -->
    <!-- likewise MechInfantry_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:mech_infantry -->
    <!-- likewise Artillery_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:artillery -->
    <!-- likewise Artillery_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:artillery -->
    <!-- likewise Artillery_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:artillery -->
    <!-- likewise Artillery_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:artillery -->
    <!-- likewise Artillery_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:artillery -->
    <!-- likewise Artillery_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:artillery -->
    <!-- likewise Armour_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:armour -->
    <!-- likewise Armour_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:armour -->
    <!-- likewise Armour_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:armour -->
    <!-- likewise Armour_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:armour -->
    <!-- likewise Armour_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:armour -->
    <!-- likewise Armour_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:armour -->
    <!-- likewise AaGun_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:aaGun -->
    <!-- likewise AaGun_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:aaGun -->
    <!-- likewise AaGun_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:aaGun -->
    <!-- likewise AaGun_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:aaGun -->
    <!-- likewise AaGun_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:aaGun -->
    <!-- likewise AaGun_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:aaGun -->
    <!-- likewise Fighter_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:fighter -->
    <!-- likewise Fighter_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:fighter -->
    <!-- likewise Fighter_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:fighter -->
    <!-- likewise Fighter_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:fighter -->
    <!-- likewise Fighter_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:fighter -->
    <!-- likewise Fighter_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:fighter -->
    <!-- likewise TacticalBomber_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:tactical_bomber -->
    <!-- likewise TacticalBomber_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:tactical_bomber -->
    <!-- likewise TacticalBomber_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:tactical_bomber -->
    <!-- likewise TacticalBomber_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:tactical_bomber -->
    <!-- likewise TacticalBomber_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:tactical_bomber -->
    <!-- likewise TacticalBomber_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:tactical_bomber -->
    <!-- likewise Bomber_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:bomber -->
    <!-- likewise Bomber_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:bomber -->
    <!-- likewise Bomber_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:bomber -->
    <!-- likewise Bomber_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:bomber -->
    <!-- likewise Bomber_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:bomber -->
    <!-- likewise Bomber_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:bomber -->
    <!-- likewise FactoryMinor_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:factory_minor -->
    <!-- likewise FactoryMinor_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:factory_minor -->
    <!-- likewise FactoryMinor_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:factory_minor -->
    <!-- likewise FactoryMinor_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:factory_minor -->
    <!-- likewise FactoryMinor_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:factory_minor -->
    <!-- likewise FactoryMinor_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:factory_minor -->
    <!-- likewise FactoryMajor_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:factory_major -->
    <!-- likewise FactoryMajor_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:factory_major -->
    <!-- likewise FactoryMajor_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:factory_major -->
    <!-- likewise FactoryMajor_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:factory_major -->
    <!-- likewise FactoryMajor_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:factory_major -->
    <!-- likewise FactoryMajor_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:factory_major -->
    <!-- likewise FactoryUpgrade_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:factory_upgrade -->
    <!-- likewise FactoryUpgrade_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:factory_upgrade -->
    <!-- likewise FactoryUpgrade_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:factory_upgrade -->
    <!-- likewise FactoryUpgrade_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:factory_upgrade -->
    <!-- likewise FactoryUpgrade_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:factory_upgrade -->
    <!-- likewise FactoryUpgrade_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:factory_upgrade -->
    <!-- likewise Airfield_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:airfield -->
    <!-- likewise Airfield_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:airfield -->
    <!-- likewise Airfield_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:airfield -->
    <!-- likewise Airfield_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:airfield -->
    <!-- likewise Airfield_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:airfield -->
    <!-- likewise Airfield_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:airfield -->
    <!-- likewise Harbour_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:harbour -->
    <!-- likewise Harbour_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:harbour -->
    <!-- likewise Harbour_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:harbour -->
    <!-- likewise Harbour_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:harbour -->
    <!-- likewise Harbour_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:harbour -->
    <!-- likewise Harbour_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:harbour -->
    <!-- likewise SpecialForces_Russia: conditions=conditionAttachment_Has_target__Russia; playerProperty.count=-reset-1:Russia:special_forces -->
    <!-- likewise SpecialForces_Karelia: conditions=conditionAttachment_Has_target__Karelia; playerProperty.count=-reset-1:Karelia:special_forces -->
    <!-- likewise SpecialForces_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:special_forces -->
    <!-- likewise SpecialForces_Germany: conditions=conditionAttachment_Has_target__Germany; playerProperty.count=-reset-1:Germany:special_forces -->
    <!-- likewise SpecialForces_Norway: conditions=conditionAttachment_Has_target__Norway; playerProperty.count=-reset-1:Norway:special_forces -->
    <!-- likewise SpecialForces_America: conditions=conditionAttachment_Has_target__America; playerProperty.count=-reset-1:America:special_forces -->
    <!-- likewise Transport_BalticSeaZone: conditions=conditionAttachment_Has_target__BalticSeaZone; playerProperty.count=-reset-1:Baltic Sea Zone:transport -->
    <!-- likewise Submarine_BalticSeaZone: playerProperty.count=-reset-1:Baltic Sea Zone:submarine -->
    <!-- likewise Carrier_BalticSeaZone: playerProperty.count=-reset-1:Baltic Sea Zone:carrier -->
    <!-- likewise Battleship_BalticSeaZone: playerProperty.count=-reset-1:Baltic Sea Zone:battleship -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place__Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Take_units_is_set__Infantry_Russia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units_is_set__Infantry_Karelia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units_is_set__Infantry_BalticSeaZone:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units_is_set__Infantry_Germany:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units_is_set__Infantry_Norway:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units_is_set__Infantry_America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise MechInfantry: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__MechInfantry_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__MechInfantry_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__MechInfantry_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__MechInfantry_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__MechInfantry_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__MechInfantry_America:1:false:false:true:false -->
    <!-- likewise Artillery: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__Artillery_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__Artillery_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__Artillery_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__Artillery_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__Artillery_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__Artillery_America:1:false:false:true:false -->
    <!-- likewise Armour: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__Armour_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__Armour_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__Armour_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__Armour_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__Armour_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__Armour_America:1:false:false:true:false -->
    <!-- likewise AaGun: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__AaGun_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__AaGun_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__AaGun_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__AaGun_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__AaGun_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__AaGun_America:1:false:false:true:false -->
    <!-- likewise Fighter: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__Fighter_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__Fighter_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__Fighter_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__Fighter_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__Fighter_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__Fighter_America:1:false:false:true:false -->
    <!-- likewise TacticalBomber: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__TacticalBomber_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__TacticalBomber_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__TacticalBomber_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__TacticalBomber_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__TacticalBomber_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__TacticalBomber_America:1:false:false:true:false -->
    <!-- likewise Bomber: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__Bomber_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__Bomber_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__Bomber_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__Bomber_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__Bomber_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__Bomber_America:1:false:false:true:false -->
    <!-- likewise FactoryMinor: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__FactoryMinor_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__FactoryMinor_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__FactoryMinor_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__FactoryMinor_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__FactoryMinor_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__FactoryMinor_America:1:false:false:true:false -->
    <!-- likewise FactoryMajor: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__FactoryMajor_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__FactoryMajor_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__FactoryMajor_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__FactoryMajor_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__FactoryMajor_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__FactoryMajor_America:1:false:false:true:false -->
    <!-- likewise FactoryUpgrade: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__FactoryUpgrade_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__FactoryUpgrade_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__FactoryUpgrade_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__FactoryUpgrade_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__FactoryUpgrade_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__FactoryUpgrade_America:1:false:false:true:false -->
    <!-- likewise Airfield: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__Airfield_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__Airfield_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__Airfield_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__Airfield_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__Airfield_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__Airfield_America:1:false:false:true:false -->
    <!-- likewise Harbour: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__Harbour_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__Harbour_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__Harbour_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__Harbour_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__Harbour_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__Harbour_America:1:false:false:true:false -->
    <!-- likewise SpecialForces: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__SpecialForces_Russia:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Take_units_is_set__SpecialForces_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Take_units_is_set__SpecialForces_BalticSeaZone:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Take_units_is_set__SpecialForces_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Take_units_is_set__SpecialForces_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Take_units_is_set__SpecialForces_America:1:false:false:true:false -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place__Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Take_units_is_set__Transport_BalticSeaZone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Submarine: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__Submarine_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Carrier: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__Carrier_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Battleship: playerProperty.count=-reset-triggerAttachment_Take_units_is_set__Battleship_BalticSeaZone:1:false:false:true:false -->
    <attachment name="triggerAttachment_Take_units_is_set_2__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
    </attachment>
    <!-- likewise Russians: playerProperty.count=-reset-Russians -->
    <!-- likewise Americans: playerProperty.count=-reset-Americans -->
    <attachment name="triggerAttachment_Sabotage_is_chosen_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Sabotage_is_chosen"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="conditionAttachment_A_choice_waits" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_A_choice_waits_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_A_choice_waits"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_target" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="removeUnits" value="all:target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Sabotage_later_is_due" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_later_is_due_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Sabotage_later_is_due"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_a_roll_of_6" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_a_roll_of_6"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_is_set__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Sabotage_is_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Sabotage_a_roll_of_6:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_is_set__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty[2].count=triggerAttachment_Take_special_forces_is_set__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_is_6_uses_1__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_is_6__Russians"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Sabotage_is_6__Germans -->
    <attachment name="triggerAttachment_Sabotage_is_6_uses_0__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_is_6__Russians"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Sabotage_is_6__Germans -->
    <attachment name="triggerAttachment_Sabotage_a_roll_of_4_5" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_a_roll_of_4_5"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_later__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <!-- likewise Germans:  -->
    <attachment name="triggerAttachment_Receive_special_forces__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="purchase" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Sabotage_later_is_put_off__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Receive_special_forces__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Receive_special_forces__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Sabotage_later_is_due_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Germans:  -->
    <attachment name="triggerAttachment_Sabotage_later_is_due_on_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Sabotage_later_is_due_2__Russians"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=conditionAttachment_Sabotage_later_is_due_2__Germans -->
    <attachment name="triggerAttachment_Sabotage_test_for_4_to_5__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="2:3"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Sabotage_is_6_uses_0__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_a_roll_of_4_5:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_is_set__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_put_off__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due_on_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-triggerAttachment_Sabotage_is_6_uses_0__Germans:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Take_special_forces_is_set__Germans:1:false:false:false:false; playerProperty[5].count=triggerAttachment_Sabotage_later_is_put_off__Germans:1:false:false:false:false; playerProperty[6].count=triggerAttachment_Sabotage_later_is_due_on_2__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_is_4_to_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Sabotage_is_6_uses_1__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_test_for_4_to_5__Russians:1:false:false:false:true"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_is_6__Russians:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-triggerAttachment_Sabotage_is_6_uses_1__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Sabotage_test_for_4_to_5__Germans:1:false:false:false:true; playerProperty[3].count=triggerAttachment_Sabotage_is_6__Germans:1:false:true:false:false -->
    <attachment name="triggerAttachment_Sabotage_is_4_to_6_uses_1__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_is_4_to_6__Russians"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Sabotage_is_4_to_6__Germans -->
    <attachment name="triggerAttachment_Sabotage_is_4_to_6_uses_0__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_is_4_to_6__Russians"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Sabotage_is_4_to_6__Germans -->
    <attachment name="triggerAttachment_Sabotage_a_roll_of_1_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_a_roll_of_1_3"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_test_for_1_to_3__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="3:6"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Sabotage_is_4_to_6_uses_0__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_a_roll_of_1_3:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_is_set__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_put_off__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due_on_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-triggerAttachment_Sabotage_is_4_to_6_uses_0__Germans:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Take_special_forces_is_set__Germans:1:false:false:false:false; playerProperty[6].count=triggerAttachment_Sabotage_later_is_put_off__Germans:1:false:false:false:false; playerProperty[7].count=triggerAttachment_Sabotage_later_is_due_on_2__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_is_rolled__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Sabotage_is_4_to_6_uses_1__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_test_for_1_to_3__Russians:1:false:false:false:true"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_is_4_to_6__Russians:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-triggerAttachment_Sabotage_is_4_to_6_uses_1__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Sabotage_test_for_1_to_3__Germans:1:false:false:false:true; playerProperty[3].count=triggerAttachment_Sabotage_is_4_to_6__Germans:1:false:true:false:false -->
    <attachment name="userActionAttachment_Sabotage__Russians_Germans_Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sabotage__Germans_Infantry"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_Infantry"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place__Infantry:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set_2__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_is_chosen_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_choice_waits_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_target:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_later_is_due_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_is_rolled__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Germans_MechInfantry: text=HR_Sabotage__Germans_MechInfantry; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_MechInfantry; activateTrigger=triggerAttachment_Sabotage_finds_its_place__MechInfantry:1:false:false:false:false -->
    <!-- likewise Russians_Germans_Artillery: text=HR_Sabotage__Germans_Artillery; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_Artillery; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Artillery:1:false:false:false:false -->
    <!-- likewise Russians_Germans_Armour: text=HR_Sabotage__Germans_Armour; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_Armour; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Armour:1:false:false:false:false -->
    <!-- likewise Russians_Germans_AaGun: text=HR_Sabotage__Germans_AaGun; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_AaGun; activateTrigger=triggerAttachment_Sabotage_finds_its_place__AaGun:1:false:false:false:false -->
    <!-- likewise Russians_Germans_Fighter: text=HR_Sabotage__Germans_Fighter; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_Fighter; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Fighter:1:false:false:false:false -->
    <!-- likewise Russians_Germans_TacticalBomber: text=HR_Sabotage__Germans_TacticalBomber; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_TacticalBomber; activateTrigger=triggerAttachment_Sabotage_finds_its_place__TacticalBomber:1:false:false:false:false -->
    <!-- likewise Russians_Germans_Bomber: text=HR_Sabotage__Germans_Bomber; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_Bomber; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Bomber:1:false:false:false:false -->
    <!-- likewise Russians_Germans_FactoryMinor: text=HR_Sabotage__Germans_FactoryMinor; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_FactoryMinor; activateTrigger=triggerAttachment_Sabotage_finds_its_place__FactoryMinor:1:false:false:false:false -->
    <!-- likewise Russians_Germans_FactoryMajor: text=HR_Sabotage__Germans_FactoryMajor; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_FactoryMajor; activateTrigger=triggerAttachment_Sabotage_finds_its_place__FactoryMajor:1:false:false:false:false -->
    <!-- likewise Russians_Germans_FactoryUpgrade: text=HR_Sabotage__Germans_FactoryUpgrade; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_FactoryUpgrade; activateTrigger=triggerAttachment_Sabotage_finds_its_place__FactoryUpgrade:1:false:false:false:false -->
    <!-- likewise Russians_Germans_Airfield: text=HR_Sabotage__Germans_Airfield; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_Airfield; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Airfield:1:false:false:false:false -->
    <!-- likewise Russians_Germans_Harbour: text=HR_Sabotage__Germans_Harbour; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_Harbour; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Harbour:1:false:false:false:false -->
    <!-- likewise Russians_Germans_SpecialForces: text=HR_Sabotage__Germans_SpecialForces; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_SpecialForces; activateTrigger=triggerAttachment_Sabotage_finds_its_place__SpecialForces:1:false:false:false:false -->
    <!-- likewise Russians_Germans_Transport: text=HR_Sabotage__Germans_Transport; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_Transport; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Transport:1:false:false:false:false -->
    <!-- likewise Russians_Germans_Submarine: text=HR_Sabotage__Germans_Submarine; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_Submarine; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Submarine:1:false:false:false:false -->
    <!-- likewise Russians_Germans_Carrier: text=HR_Sabotage__Germans_Carrier; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_Carrier; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Carrier:1:false:false:false:false -->
    <!-- likewise Russians_Germans_Battleship: text=HR_Sabotage__Germans_Battleship; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Germans_Battleship; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Battleship:1:false:false:false:false -->
    <!-- likewise Germans_Russians_Infantry: attachTo=Germans; text=HR_Sabotage__Russians_Infantry; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_Infantry; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Infantry:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__Russians:1:false:false:false:false; activateTrigger[8]=triggerAttachment_Sabotage_is_rolled__Germans:1:false:false:false:false -->
    <!-- likewise Germans_Russians_MechInfantry: text=HR_Sabotage__Russians_MechInfantry; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_MechInfantry; activateTrigger=triggerAttachment_Sabotage_finds_its_place__MechInfantry:1:false:false:false:false -->
    <!-- likewise Germans_Russians_Artillery: text=HR_Sabotage__Russians_Artillery; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_Artillery; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Artillery:1:false:false:false:false -->
    <!-- likewise Germans_Russians_Armour: text=HR_Sabotage__Russians_Armour; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_Armour; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Armour:1:false:false:false:false -->
    <!-- likewise Germans_Russians_AaGun: text=HR_Sabotage__Russians_AaGun; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_AaGun; activateTrigger=triggerAttachment_Sabotage_finds_its_place__AaGun:1:false:false:false:false -->
    <!-- likewise Germans_Russians_Fighter: text=HR_Sabotage__Russians_Fighter; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_Fighter; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Fighter:1:false:false:false:false -->
    <!-- likewise Germans_Russians_TacticalBomber: text=HR_Sabotage__Russians_TacticalBomber; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_TacticalBomber; activateTrigger=triggerAttachment_Sabotage_finds_its_place__TacticalBomber:1:false:false:false:false -->
    <!-- likewise Germans_Russians_Bomber: text=HR_Sabotage__Russians_Bomber; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_Bomber; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Bomber:1:false:false:false:false -->
    <!-- likewise Germans_Russians_FactoryMinor: text=HR_Sabotage__Russians_FactoryMinor; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_FactoryMinor; activateTrigger=triggerAttachment_Sabotage_finds_its_place__FactoryMinor:1:false:false:false:false -->
    <!-- likewise Germans_Americans_FactoryMinor: text=HR_Sabotage__Americans_FactoryMinor; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Americans_FactoryMinor; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__Americans:1:false:false:false:false -->
    <!-- likewise Germans_Russians_FactoryMajor: text=HR_Sabotage__Russians_FactoryMajor; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_FactoryMajor; activateTrigger=triggerAttachment_Sabotage_finds_its_place__FactoryMajor:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__Russians:1:false:false:false:false -->
    <!-- likewise Germans_Russians_FactoryUpgrade: text=HR_Sabotage__Russians_FactoryUpgrade; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_FactoryUpgrade; activateTrigger=triggerAttachment_Sabotage_finds_its_place__FactoryUpgrade:1:false:false:false:false -->
    <!-- likewise Germans_Russians_Airfield: text=HR_Sabotage__Russians_Airfield; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_Airfield; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Airfield:1:false:false:false:false -->
    <!-- likewise Germans_Russians_Harbour: text=HR_Sabotage__Russians_Harbour; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_Harbour; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Harbour:1:false:false:false:false -->
    <!-- likewise Germans_Russians_SpecialForces: text=HR_Sabotage__Russians_SpecialForces; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_SpecialForces; activateTrigger=triggerAttachment_Sabotage_finds_its_place__SpecialForces:1:false:false:false:false -->
    <!-- likewise Germans_Russians_Transport: text=HR_Sabotage__Russians_Transport; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_Transport; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Transport:1:false:false:false:false -->
    <!-- likewise Germans_Russians_Submarine: text=HR_Sabotage__Russians_Submarine; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_Submarine; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Submarine:1:false:false:false:false -->
    <!-- likewise Germans_Russians_Carrier: text=HR_Sabotage__Russians_Carrier; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_Carrier; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Carrier:1:false:false:false:false -->
    <!-- likewise Germans_Russians_Battleship: text=HR_Sabotage__Russians_Battleship; conditions=conditionAttachment_Sabotage_is_chosen:conditionAttachment_Has_units__Russians_Battleship; activateTrigger=triggerAttachment_Sabotage_finds_its_place__Battleship:1:false:false:false:false -->
    <attachment name="userActionAttachment_Go_back__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Go_back"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Sabotage_is_chosen"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_is_chosen_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_choice_waits_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: attachTo=Germans -->
    <attachment name="conditionAttachment_Not_A_choice_waits" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_A_choice_waits"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_special_forces__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America -->
    <!-- likewise Germans_Russia: players=Germans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America -->
    <attachment name="conditionAttachment_Not_Has_units__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America -->
    <!-- likewise Germans_Russia: players=Germans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America -->
    <attachment name="conditionAttachment_Holds__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directOwnershipTerritories" value="Russia" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directOwnershipTerritories=Karelia -->
    <!-- likewise Russians_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Russians_Norway: directOwnershipTerritories=Norway -->
    <!-- likewise Russians_America: directOwnershipTerritories=America -->
    <!-- likewise Germans_Russia: players=Russians:Americans; directOwnershipTerritories=Russia -->
    <!-- likewise Germans_Karelia: directOwnershipTerritories=Karelia -->
    <!-- likewise Germans_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Germans_Norway: directOwnershipTerritories=Norway -->
    <!-- likewise Germans_America: directOwnershipTerritories=America -->
    <attachment name="conditionAttachment_Has_units_2__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber:factory_minor:factory_major:factory_upgrade:airfield:harbour:special_forces" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_BalticSeaZone: directPresenceTerritories=Baltic Sea Zone; unitPresence=transport:submarine:carrier:battleship -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany; unitPresence=infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber:factory_minor:factory_major:factory_upgrade:airfield:harbour:special_forces -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America -->
    <!-- likewise Germans_Russia: players=Russians:Americans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_BalticSeaZone: directPresenceTerritories=Baltic Sea Zone; unitPresence=transport:submarine:carrier:battleship -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany; unitPresence=infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber:factory_minor:factory_major:factory_upgrade:airfield:harbour:special_forces -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_Sabotage_later_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_is_set_2__Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_2"/>
      <option name="playerProperty" value="removeUnits" count="-reset-9999:Russia:special_forces"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=-reset-9999:Karelia:special_forces -->
    <!-- likewise Germany: playerProperty.count=-reset-9999:Germany:special_forces -->
    <!-- likewise Norway: playerProperty.count=-reset-9999:Norway:special_forces -->
    <!-- likewise America: playerProperty.count=-reset-9999:America:special_forces -->
    <attachment name="triggerAttachment_Sabotage_later_is_put_off_2__Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later_2"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_is_set_2__Russia:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_2:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=triggerAttachment_Take_special_forces_is_set_2__Karelia:1:false:false:false:false -->
    <!-- likewise Germany: playerProperty.count=triggerAttachment_Take_special_forces_is_set_2__Germany:1:false:false:false:false -->
    <!-- likewise Norway: playerProperty.count=triggerAttachment_Take_special_forces_is_set_2__Norway:1:false:false:false:false -->
    <!-- likewise America: playerProperty.count=triggerAttachment_Take_special_forces_is_set_2__America:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_is_set__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Sabotage_later_is_put_off_2__Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=-reset-triggerAttachment_Sabotage_later_is_put_off_2__Karelia:1:false:false:false:false -->
    <!-- likewise Germany: playerProperty.count=-reset-triggerAttachment_Sabotage_later_is_put_off_2__Germany:1:false:false:false:false -->
    <!-- likewise Norway: playerProperty.count=-reset-triggerAttachment_Sabotage_later_is_put_off_2__Norway:1:false:false:false:false -->
    <!-- likewise America: playerProperty.count=-reset-triggerAttachment_Sabotage_later_is_put_off_2__America:1:false:false:false:false -->
    <attachment name="triggerAttachment_Take_special_forces_is_set_3__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:special_forces"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=-reset-1:Karelia:special_forces -->
    <!-- likewise Germany: playerProperty.count=-reset-1:Germany:special_forces -->
    <!-- likewise Norway: playerProperty.count=-reset-1:Norway:special_forces -->
    <!-- likewise America: playerProperty.count=-reset-1:America:special_forces -->
    <attachment name="triggerAttachment_Sabotage_is_chosen_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Sabotage_is_chosen"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_A_choice_waits_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_A_choice_waits"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Put_target__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="placement" value="Russia:target" count="1"/>
    </attachment>
    <!-- likewise Karelia: placement=Karelia:target -->
    <!-- likewise BalticSeaZone: placement=Baltic Sea Zone:target -->
    <!-- likewise Germany: placement=Germany:target -->
    <!-- likewise Norway: placement=Norway:target -->
    <!-- likewise America: placement=America:target -->
    <attachment name="userActionAttachment_Sabotage_2__Russians_Russia_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sabotage_2__Russia_Russia"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_Russia:conditionAttachment_Not_Has_units__Russians_Russia:conditionAttachment_Holds__Russians_Russia:conditionAttachment_Has_units_2__Russians_Russia"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_is_set__Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_3__Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_is_chosen_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_choice_waits_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_target__Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia_Karelia: text=HR_Sabotage_2__Karelia_Karelia; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_Karelia:conditionAttachment_Not_Has_units__Russians_Karelia:conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Has_units_2__Russians_Karelia; activateTrigger=triggerAttachment_Sabotage_is_set__Karelia:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_3__Karelia:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target__Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Karelia_BalticSeaZone: text=HR_Sabotage_2__Karelia_BalticSeaZone; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_Karelia:conditionAttachment_Not_Has_units__Russians_Karelia:conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Has_units_2__Russians_BalticSeaZone; activateTrigger[5]=triggerAttachment_Put_target__BalticSeaZone:1:false:false:false:false -->
    <!-- likewise Russians_Germany_Germany: text=HR_Sabotage_2__Germany_Germany; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_Germany:conditionAttachment_Not_Has_units__Russians_Germany:conditionAttachment_Holds__Russians_Germany:conditionAttachment_Has_units_2__Russians_Germany; activateTrigger=triggerAttachment_Sabotage_is_set__Germany:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_3__Germany:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Germany_BalticSeaZone: text=HR_Sabotage_2__Germany_BalticSeaZone; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_Germany:conditionAttachment_Not_Has_units__Russians_Germany:conditionAttachment_Holds__Russians_Germany:conditionAttachment_Has_units_2__Russians_BalticSeaZone; activateTrigger[5]=triggerAttachment_Put_target__BalticSeaZone:1:false:false:false:false -->
    <!-- likewise Russians_Norway_Norway: text=HR_Sabotage_2__Norway_Norway; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_Norway:conditionAttachment_Not_Has_units__Russians_Norway:conditionAttachment_Holds__Russians_Norway:conditionAttachment_Has_units_2__Russians_Norway; activateTrigger=triggerAttachment_Sabotage_is_set__Norway:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_3__Norway:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target__Norway:1:false:false:false:false -->
    <!-- likewise Russians_Norway_BalticSeaZone: text=HR_Sabotage_2__Norway_BalticSeaZone; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_Norway:conditionAttachment_Not_Has_units__Russians_Norway:conditionAttachment_Holds__Russians_Norway:conditionAttachment_Has_units_2__Russians_BalticSeaZone; activateTrigger[5]=triggerAttachment_Put_target__BalticSeaZone:1:false:false:false:false -->
    <!-- likewise Russians_America_America: text=HR_Sabotage_2__America_America; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_America:conditionAttachment_Not_Has_units__Russians_America:conditionAttachment_Holds__Russians_America:conditionAttachment_Has_units_2__Russians_America; activateTrigger=triggerAttachment_Sabotage_is_set__America:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_3__America:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target__America:1:false:false:false:false -->
    <!-- likewise Germans_Russia_Russia: attachTo=Germans; text=HR_Sabotage_2__Russia_Russia; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_Russia:conditionAttachment_Not_Has_units__Germans_Russia:conditionAttachment_Holds__Germans_Russia:conditionAttachment_Has_units_2__Germans_Russia; activateTrigger=triggerAttachment_Sabotage_is_set__Russia:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_3__Russia:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target__Russia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia_Karelia: text=HR_Sabotage_2__Karelia_Karelia; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_Karelia:conditionAttachment_Not_Has_units__Germans_Karelia:conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Has_units_2__Germans_Karelia; activateTrigger=triggerAttachment_Sabotage_is_set__Karelia:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_3__Karelia:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia_BalticSeaZone: text=HR_Sabotage_2__Karelia_BalticSeaZone; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_Karelia:conditionAttachment_Not_Has_units__Germans_Karelia:conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Has_units_2__Germans_BalticSeaZone; activateTrigger[5]=triggerAttachment_Put_target__BalticSeaZone:1:false:false:false:false -->
    <!-- likewise Germans_Germany_Germany: text=HR_Sabotage_2__Germany_Germany; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_Germany:conditionAttachment_Not_Has_units__Germans_Germany:conditionAttachment_Holds__Germans_Germany:conditionAttachment_Has_units_2__Germans_Germany; activateTrigger=triggerAttachment_Sabotage_is_set__Germany:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_3__Germany:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Germany_BalticSeaZone: text=HR_Sabotage_2__Germany_BalticSeaZone; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_Germany:conditionAttachment_Not_Has_units__Germans_Germany:conditionAttachment_Holds__Germans_Germany:conditionAttachment_Has_units_2__Germans_BalticSeaZone; activateTrigger[5]=triggerAttachment_Put_target__BalticSeaZone:1:false:false:false:false -->
    <!-- likewise Germans_Norway_Norway: text=HR_Sabotage_2__Norway_Norway; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_Norway:conditionAttachment_Not_Has_units__Germans_Norway:conditionAttachment_Holds__Germans_Norway:conditionAttachment_Has_units_2__Germans_Norway; activateTrigger=triggerAttachment_Sabotage_is_set__Norway:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_3__Norway:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target__Norway:1:false:false:false:false -->
    <!-- likewise Germans_Norway_BalticSeaZone: text=HR_Sabotage_2__Norway_BalticSeaZone; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_Norway:conditionAttachment_Not_Has_units__Germans_Norway:conditionAttachment_Holds__Germans_Norway:conditionAttachment_Has_units_2__Germans_BalticSeaZone; activateTrigger[5]=triggerAttachment_Put_target__BalticSeaZone:1:false:false:false:false -->
    <!-- likewise Germans_America_America: text=HR_Sabotage_2__America_America; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_America:conditionAttachment_Not_Has_units__Germans_America:conditionAttachment_Holds__Germans_America:conditionAttachment_Has_units_2__Germans_America; activateTrigger=triggerAttachment_Sabotage_is_set__America:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_3__America:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target__America:1:false:false:false:false -->
    <attachment name="conditionAttachment_Industrial_raid_is_chosen" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_3__Germans_FactoryMinor" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="target" count="1"/>
      <option name="unitPresence" value="factory_minor" count="1"/>
    </attachment>
    <!-- likewise Germans_FactoryMajor: unitPresence[2]=factory_major -->
    <!-- likewise Germans_FactoryUpgrade: unitPresence[2]=factory_upgrade -->
    <!-- likewise Russians_FactoryMinor: players=Russians:Neutral; unitPresence[2]=factory_minor -->
    <!-- likewise Americans_FactoryMinor: players=Americans:Neutral -->
    <!-- likewise Russians_FactoryMajor: players=Russians:Neutral; unitPresence[2]=factory_major -->
    <!-- likewise Russians_FactoryUpgrade: unitPresence[2]=factory_upgrade -->
    <attachment name="triggerAttachment_Lose_4_IPCs" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-4"/>
    </attachment>
    <attachment name="triggerAttachment_Lose_4_IPCs_is_set__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Lose_4_IPCs"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
    </attachment>
    <!-- likewise Russians: playerProperty.count=-reset-Russians -->
    <!-- likewise Americans: playerProperty.count=-reset-Americans -->
    <attachment name="triggerAttachment_Lose_6_IPCs" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-6"/>
    </attachment>
    <attachment name="triggerAttachment_Lose_6_IPCs_is_set__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Lose_6_IPCs"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
    </attachment>
    <!-- likewise Russians: playerProperty.count=-reset-Russians -->
    <!-- likewise Americans: playerProperty.count=-reset-Americans -->
    <attachment name="triggerAttachment_Lose_8_IPCs" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-8"/>
    </attachment>
    <attachment name="triggerAttachment_Lose_8_IPCs_is_set__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Lose_8_IPCs"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
    </attachment>
    <!-- likewise Russians: playerProperty.count=-reset-Russians -->
    <!-- likewise Americans: playerProperty.count=-reset-Americans -->
    <attachment name="triggerAttachment_Industrial_raid_is_chosen_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Industrial_raid_is_chosen"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Industrial_raid_later_is_due" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_later_is_due_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Industrial_raid_later_is_due"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_a_roll_of_6" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_a_roll_of_6"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_is_set_4__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_3"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Industrial_raid_later__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <!-- likewise Germans:  -->
    <attachment name="triggerAttachment_Industrial_raid_later_is_put_off__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Receive_special_forces__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Receive_special_forces__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Industrial_raid_later_is_due_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Germans:  -->
    <attachment name="triggerAttachment_Industrial_raid_later_is_due_on_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Industrial_raid_later_is_due_2__Russians"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=conditionAttachment_Industrial_raid_later_is_due_2__Germans -->
    <attachment name="triggerAttachment_Industrial_raid_is_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_a_roll_of_6:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Lose_8_IPCs:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_is_set_4__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_3:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_put_off__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due_on_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty[3].count=triggerAttachment_Take_special_forces_is_set_4__Germans:1:false:false:false:false; playerProperty[5].count=triggerAttachment_Industrial_raid_later_is_put_off__Germans:1:false:false:false:false; playerProperty[6].count=triggerAttachment_Industrial_raid_later_is_due_on_2__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_is_6_uses_1__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_is_6__Russians"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_is_6__Germans -->
    <attachment name="triggerAttachment_Industrial_raid_is_6_uses_0__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_is_6__Russians"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_is_6__Germans -->
    <attachment name="triggerAttachment_Industrial_raid_a_roll_of_5" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_a_roll_of_5"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_test_for_5__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="1:2"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_is_6_uses_0__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_a_roll_of_5:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Lose_6_IPCs:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_is_set_4__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_3:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_put_off__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due_on_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-triggerAttachment_Industrial_raid_is_6_uses_0__Germans:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Take_special_forces_is_set_4__Germans:1:false:false:false:false; playerProperty[6].count=triggerAttachment_Industrial_raid_later_is_put_off__Germans:1:false:false:false:false; playerProperty[7].count=triggerAttachment_Industrial_raid_later_is_due_on_2__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_is_5_to_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_is_6_uses_1__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_test_for_5__Russians:1:false:false:false:true"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_is_6__Russians:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-triggerAttachment_Industrial_raid_is_6_uses_1__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Industrial_raid_test_for_5__Germans:1:false:false:false:true; playerProperty[3].count=triggerAttachment_Industrial_raid_is_6__Germans:1:false:true:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_is_5_to_6_uses_1__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_is_5_to_6__Russians"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_is_5_to_6__Germans -->
    <attachment name="triggerAttachment_Industrial_raid_is_5_to_6_uses_0__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_is_5_to_6__Russians"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_is_5_to_6__Germans -->
    <attachment name="triggerAttachment_Industrial_raid_a_roll_of_4" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_a_roll_of_4"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_test_for_4__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="1:3"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_is_5_to_6_uses_0__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_a_roll_of_4:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Lose_4_IPCs:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_is_set_4__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_3:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_put_off__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due_on_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-triggerAttachment_Industrial_raid_is_5_to_6_uses_0__Germans:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Take_special_forces_is_set_4__Germans:1:false:false:false:false; playerProperty[6].count=triggerAttachment_Industrial_raid_later_is_put_off__Germans:1:false:false:false:false; playerProperty[7].count=triggerAttachment_Industrial_raid_later_is_due_on_2__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_is_4_to_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_is_5_to_6_uses_1__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_test_for_4__Russians:1:false:false:false:true"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_is_5_to_6__Russians:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-triggerAttachment_Industrial_raid_is_5_to_6_uses_1__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Industrial_raid_test_for_4__Germans:1:false:false:false:true; playerProperty[3].count=triggerAttachment_Industrial_raid_is_5_to_6__Germans:1:false:true:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_is_4_to_6_uses_1__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_is_4_to_6__Russians"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_is_4_to_6__Germans -->
    <attachment name="triggerAttachment_Industrial_raid_is_4_to_6_uses_0__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_is_4_to_6__Russians"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_is_4_to_6__Germans -->
    <attachment name="triggerAttachment_Industrial_raid_a_roll_of_2_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_a_roll_of_2_3"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_is_2_to_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_a_roll_of_2_3:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_is_set_4__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_3:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_put_off__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due_on_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty[2].count=triggerAttachment_Take_special_forces_is_set_4__Germans:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Industrial_raid_later_is_put_off__Germans:1:false:false:false:false; playerProperty[5].count=triggerAttachment_Industrial_raid_later_is_due_on_2__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_is_2_to_3_uses_1__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_is_2_to_3__Russians"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_is_2_to_3__Germans -->
    <attachment name="triggerAttachment_Industrial_raid_is_2_to_3_uses_0__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_is_2_to_3__Russians"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_is_2_to_3__Germans -->
    <attachment name="triggerAttachment_Industrial_raid_a_roll_of_1" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_a_roll_of_1"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_test_for_1__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="1:3"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_is_2_to_3_uses_0__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_a_roll_of_1:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_is_set_4__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-triggerAttachment_Industrial_raid_is_2_to_3_uses_0__Germans:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Take_special_forces_is_set_4__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_is_rolled__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_is_2_to_3_uses_1__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_test_for_1__Russians:1:false:false:false:true"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_is_2_to_3__Russians:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-triggerAttachment_Industrial_raid_is_2_to_3_uses_1__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Industrial_raid_test_for_1__Germans:1:false:false:false:true; playerProperty[3].count=triggerAttachment_Industrial_raid_is_2_to_3__Germans:1:false:true:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_test_for_1_to_3__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="3:6"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_is_4_to_6_uses_0__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_is_rolled__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-triggerAttachment_Industrial_raid_is_4_to_6_uses_0__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Industrial_raid_is_rolled__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_is_rolled_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_is_4_to_6_uses_1__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_test_for_1_to_3__Russians:1:false:false:false:true"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_is_4_to_6__Russians:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-triggerAttachment_Industrial_raid_is_4_to_6_uses_1__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Industrial_raid_test_for_1_to_3__Germans:1:false:false:false:true; playerProperty[3].count=triggerAttachment_Industrial_raid_is_4_to_6__Germans:1:false:true:false:false -->
    <attachment name="userActionAttachment_Industrial_raid__Russians_Germans_FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Industrial_raid__Germans_FactoryMinor"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Industrial_raid_is_chosen:conditionAttachment_Has_units_3__Germans_FactoryMinor"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_4_IPCs_is_set__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_6_IPCs_is_set__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_8_IPCs_is_set__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_is_chosen_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_choice_waits_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_target:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_later_is_due_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_is_rolled_2__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Germans_FactoryMajor: text=HR_Industrial_raid__Germans_FactoryMajor; conditions=conditionAttachment_Industrial_raid_is_chosen:conditionAttachment_Has_units_3__Germans_FactoryMajor -->
    <!-- likewise Russians_Germans_FactoryUpgrade: text=HR_Industrial_raid__Germans_FactoryUpgrade; conditions=conditionAttachment_Industrial_raid_is_chosen:conditionAttachment_Has_units_3__Germans_FactoryUpgrade -->
    <!-- likewise Germans_Russians_FactoryMinor: attachTo=Germans; text=HR_Industrial_raid__Russians_FactoryMinor; conditions=conditionAttachment_Industrial_raid_is_chosen:conditionAttachment_Has_units_3__Russians_FactoryMinor; activateTrigger=triggerAttachment_Lose_4_IPCs_is_set__Russians:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Lose_6_IPCs_is_set__Russians:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Lose_8_IPCs_is_set__Russians:1:false:false:false:false; activateTrigger[9]=triggerAttachment_Industrial_raid_is_rolled_2__Germans:1:false:false:false:false -->
    <!-- likewise Germans_Americans_FactoryMinor: text=HR_Industrial_raid__Americans_FactoryMinor; conditions=conditionAttachment_Industrial_raid_is_chosen:conditionAttachment_Has_units_3__Americans_FactoryMinor; activateTrigger=triggerAttachment_Lose_4_IPCs_is_set__Americans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Lose_6_IPCs_is_set__Americans:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Lose_8_IPCs_is_set__Americans:1:false:false:false:false -->
    <!-- likewise Germans_Russians_FactoryMajor: text=HR_Industrial_raid__Russians_FactoryMajor; conditions=conditionAttachment_Industrial_raid_is_chosen:conditionAttachment_Has_units_3__Russians_FactoryMajor; activateTrigger=triggerAttachment_Lose_4_IPCs_is_set__Russians:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Lose_6_IPCs_is_set__Russians:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Lose_8_IPCs_is_set__Russians:1:false:false:false:false -->
    <!-- likewise Germans_Russians_FactoryUpgrade: text=HR_Industrial_raid__Russians_FactoryUpgrade; conditions=conditionAttachment_Industrial_raid_is_chosen:conditionAttachment_Has_units_3__Russians_FactoryUpgrade -->
    <attachment name="userActionAttachment_Go_back_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Go_back"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Industrial_raid_is_chosen"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_is_chosen_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_choice_waits_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: attachTo=Germans -->
    <attachment name="conditionAttachment_Has_units_4__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="factory_minor:factory_major:factory_upgrade" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America -->
    <!-- likewise Germans_Russia: players=Russians:Americans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_Industrial_raid_later_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_is_set_5__Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_4"/>
      <option name="playerProperty" value="removeUnits" count="-reset-9999:Russia:special_forces"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=-reset-9999:Karelia:special_forces -->
    <!-- likewise Germany: playerProperty.count=-reset-9999:Germany:special_forces -->
    <!-- likewise Norway: playerProperty.count=-reset-9999:Norway:special_forces -->
    <!-- likewise America: playerProperty.count=-reset-9999:America:special_forces -->
    <attachment name="triggerAttachment_Industrial_raid_later_is_put_off_2__Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later_2"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_is_set_5__Russia:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_4:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=triggerAttachment_Take_special_forces_is_set_5__Karelia:1:false:false:false:false -->
    <!-- likewise Germany: playerProperty.count=triggerAttachment_Take_special_forces_is_set_5__Germany:1:false:false:false:false -->
    <!-- likewise Norway: playerProperty.count=triggerAttachment_Take_special_forces_is_set_5__Norway:1:false:false:false:false -->
    <!-- likewise America: playerProperty.count=triggerAttachment_Take_special_forces_is_set_5__America:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_is_set__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_later_is_put_off_2__Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=-reset-triggerAttachment_Industrial_raid_later_is_put_off_2__Karelia:1:false:false:false:false -->
    <!-- likewise Germany: playerProperty.count=-reset-triggerAttachment_Industrial_raid_later_is_put_off_2__Germany:1:false:false:false:false -->
    <!-- likewise Norway: playerProperty.count=-reset-triggerAttachment_Industrial_raid_later_is_put_off_2__Norway:1:false:false:false:false -->
    <!-- likewise America: playerProperty.count=-reset-triggerAttachment_Industrial_raid_later_is_put_off_2__America:1:false:false:false:false -->
    <attachment name="triggerAttachment_Take_special_forces_is_set_6__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_3"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:special_forces"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=-reset-1:Karelia:special_forces -->
    <!-- likewise Germany: playerProperty.count=-reset-1:Germany:special_forces -->
    <!-- likewise Norway: playerProperty.count=-reset-1:Norway:special_forces -->
    <!-- likewise America: playerProperty.count=-reset-1:America:special_forces -->
    <attachment name="triggerAttachment_Industrial_raid_is_chosen_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Industrial_raid_is_chosen"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Put_target_2__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="placement" value="Russia:target" count="1"/>
    </attachment>
    <!-- likewise Karelia: placement=Karelia:target -->
    <!-- likewise Germany: placement=Germany:target -->
    <!-- likewise Norway: placement=Norway:target -->
    <!-- likewise America: placement=America:target -->
    <attachment name="userActionAttachment_Industrial_raid_2__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Industrial_raid_2__Russia"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_Russia:conditionAttachment_Not_Has_units__Russians_Russia:conditionAttachment_Holds__Russians_Russia:conditionAttachment_Has_units_4__Russians_Russia"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_is_set__Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_6__Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_is_chosen_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_choice_waits_on:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_target_2__Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: text=HR_Industrial_raid_2__Karelia; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_Karelia:conditionAttachment_Not_Has_units__Russians_Karelia:conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Has_units_4__Russians_Karelia; activateTrigger=triggerAttachment_Industrial_raid_is_set__Karelia:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_6__Karelia:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target_2__Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany: text=HR_Industrial_raid_2__Germany; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_Germany:conditionAttachment_Not_Has_units__Russians_Germany:conditionAttachment_Holds__Russians_Germany:conditionAttachment_Has_units_4__Russians_Germany; activateTrigger=triggerAttachment_Industrial_raid_is_set__Germany:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_6__Germany:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target_2__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: text=HR_Industrial_raid_2__Norway; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_Norway:conditionAttachment_Not_Has_units__Russians_Norway:conditionAttachment_Holds__Russians_Norway:conditionAttachment_Has_units_4__Russians_Norway; activateTrigger=triggerAttachment_Industrial_raid_is_set__Norway:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_6__Norway:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target_2__Norway:1:false:false:false:false -->
    <!-- likewise Russians_America: text=HR_Industrial_raid_2__America; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Russians_America:conditionAttachment_Not_Has_units__Russians_America:conditionAttachment_Holds__Russians_America:conditionAttachment_Has_units_4__Russians_America; activateTrigger=triggerAttachment_Industrial_raid_is_set__America:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_6__America:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target_2__America:1:false:false:false:false -->
    <!-- likewise Germans_Russia: attachTo=Germans; text=HR_Industrial_raid_2__Russia; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_Russia:conditionAttachment_Not_Has_units__Germans_Russia:conditionAttachment_Holds__Germans_Russia:conditionAttachment_Has_units_4__Germans_Russia; activateTrigger=triggerAttachment_Industrial_raid_is_set__Russia:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_6__Russia:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target_2__Russia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: text=HR_Industrial_raid_2__Karelia; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_Karelia:conditionAttachment_Not_Has_units__Germans_Karelia:conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Has_units_4__Germans_Karelia; activateTrigger=triggerAttachment_Industrial_raid_is_set__Karelia:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_6__Karelia:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target_2__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: text=HR_Industrial_raid_2__Germany; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_Germany:conditionAttachment_Not_Has_units__Germans_Germany:conditionAttachment_Holds__Germans_Germany:conditionAttachment_Has_units_4__Germans_Germany; activateTrigger=triggerAttachment_Industrial_raid_is_set__Germany:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_6__Germany:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target_2__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: text=HR_Industrial_raid_2__Norway; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_Norway:conditionAttachment_Not_Has_units__Germans_Norway:conditionAttachment_Holds__Germans_Norway:conditionAttachment_Has_units_4__Germans_Norway; activateTrigger=triggerAttachment_Industrial_raid_is_set__Norway:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_6__Norway:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target_2__Norway:1:false:false:false:false -->
    <!-- likewise Germans_America: text=HR_Industrial_raid_2__America; conditions=conditionAttachment_Not_A_choice_waits:conditionAttachment_Has_special_forces__Germans_America:conditionAttachment_Not_Has_units__Germans_America:conditionAttachment_Holds__Germans_America:conditionAttachment_Has_units_4__Germans_America; activateTrigger=triggerAttachment_Industrial_raid_is_set__America:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_6__America:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Put_target_2__America:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_later_is_due_off" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Sabotage_later_is_due"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_is_set_7__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_2"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Sabotage_later_is_over" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later_2"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_later_3__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Sabotage_later_is_due"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Sabotage_later_is_due_off:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_is_set_7__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_2:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_over:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty[2].count=triggerAttachment_Take_special_forces_is_set_7__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_later_is_due_off" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Industrial_raid_later_is_due"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_is_set_8__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_4"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Industrial_raid_later_is_over" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later_2"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_later_3__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Industrial_raid_later_is_due"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_later_is_due_off:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_special_forces_is_set_8__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_2:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_over:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerProperty[2].count=triggerAttachment_Take_special_forces_is_set_8__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Sabotage_later_3__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_3__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansBattle: when=before:germansBattle; playerProperty.count=-reset-triggerAttachment_Sabotage_later_3__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Industrial_raid_later_3__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_Sabotage_later_is_due_off_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Sabotage_later_is_due_2__Russians"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=conditionAttachment_Sabotage_later_is_due_2__Germans -->
    <attachment name="triggerAttachment_Sabotage_later_is_over_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans -->
    <attachment name="triggerAttachment_Sabotage_later_4__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Sabotage_later_is_due_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Sabotage_later_is_due_off_2__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_over_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Sabotage_later_is_due_2__Germans; playerProperty.count=-reset-triggerAttachment_Sabotage_later_is_due_off_2__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Sabotage_later__Germans:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Sabotage_later_is_over_2__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_later_is_due_off_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Industrial_raid_later_is_due_2__Russians"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=conditionAttachment_Industrial_raid_later_is_due_2__Germans -->
    <attachment name="triggerAttachment_Industrial_raid_later_is_over_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans -->
    <attachment name="triggerAttachment_Industrial_raid_later_4__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Industrial_raid_later_is_due_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Industrial_raid_later_is_due_off_2__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_over_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Industrial_raid_later_is_due_2__Germans; playerProperty.count=-reset-triggerAttachment_Industrial_raid_later_is_due_off_2__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Industrial_raid_later__Germans:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Industrial_raid_later_is_over_2__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_House_rules_2__Russians_RussiansTech" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansTech"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Sabotage_later_4__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansTech: when=before:germansTech; playerProperty.count=-reset-triggerAttachment_Sabotage_later_4__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Industrial_raid_later_4__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_Sabotage_ends" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Sabotage_is_chosen"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Sabotage_is_chosen"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_A_choice_waits_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_target:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_ends" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Industrial_raid_is_chosen"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Industrial_raid_is_chosen"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_A_choice_waits_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_target:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBeforeBattleUserActions"/>
      <option name="when" value="after:germansBeforeBattleUserActions"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Sabotage_ends:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_ends:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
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
