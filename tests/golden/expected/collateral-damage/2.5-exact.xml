<!-- What differs from 2.5.xml.
  CD-1: approximate, any-raid-to-the-limit, event, stated-difference
  CD-2: approximate, any-raid-to-the-limit, event, stated-difference
  CD-3: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="triggerAttachment_Set_canDieFromReachingMaxDamage_4" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Take_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_uses_0" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units__Germans_Bomber_Russia_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="bomber" count="1"/>
    </attachment>
    <!-- likewise Germans_TacticalBomber_Russia_Russia: unitPresence=tactical_bomber -->
    <!-- likewise Germans_Fighter_Russia_Russia: unitPresence=fighter -->
    <!-- likewise Germans_Bomber_Karelia_Karelia: directPresenceTerritories=Karelia; unitPresence=bomber -->
    <!-- likewise Germans_TacticalBomber_Karelia_Karelia: unitPresence=tactical_bomber -->
    <!-- likewise Germans_Fighter_Karelia_Karelia: unitPresence=fighter -->
    <!-- likewise Germans_Bomber_Germany_Germany: directPresenceTerritories=Germany; unitPresence=bomber -->
    <!-- likewise Germans_TacticalBomber_Germany_Germany: unitPresence=tactical_bomber -->
    <!-- likewise Germans_Fighter_Germany_Germany: unitPresence=fighter -->
    <!-- likewise Germans_Bomber_Norway_Norway: directPresenceTerritories=Norway; unitPresence=bomber -->
    <!-- likewise Germans_TacticalBomber_Norway_Norway: unitPresence=tactical_bomber -->
    <!-- likewise Germans_Fighter_Norway_Norway: unitPresence=fighter -->
    <!-- likewise Russians_Bomber_Russia_Russia: players=Russians; directPresenceTerritories=Russia; unitPresence=bomber -->
    <!-- likewise Russians_TacticalBomber_Russia_Russia: unitPresence=tactical_bomber -->
    <!-- likewise Russians_Fighter_Russia_Russia: unitPresence=fighter -->
    <!-- likewise Russians_Bomber_Karelia_Karelia: directPresenceTerritories=Karelia; unitPresence=bomber -->
    <!-- likewise Russians_TacticalBomber_Karelia_Karelia: unitPresence=tactical_bomber -->
    <!-- likewise Russians_Fighter_Karelia_Karelia: unitPresence=fighter -->
    <!-- likewise Russians_Bomber_Germany_Germany: directPresenceTerritories=Germany; unitPresence=bomber -->
    <!-- likewise Russians_TacticalBomber_Germany_Germany: unitPresence=tactical_bomber -->
    <!-- likewise Russians_Fighter_Germany_Germany: unitPresence=fighter -->
    <!-- likewise Russians_Bomber_Norway_Norway: directPresenceTerritories=Norway; unitPresence=bomber -->
    <!-- likewise Russians_TacticalBomber_Norway_Norway: unitPresence=tactical_bomber -->
    <!-- likewise Russians_Fighter_Norway_Norway: unitPresence=fighter -->
    <!-- likewise Russians_Bomber_America_America: directPresenceTerritories=America; unitPresence=bomber -->
    <!-- likewise Russians_TacticalBomber_America_America: unitPresence=tactical_bomber -->
    <!-- likewise Russians_Fighter_America_America: unitPresence=fighter -->
    <attachment name="triggerAttachment_Cheapest__Germans_Bomber_Russia_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__Germans_Bomber_Russia_Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:bomber"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Germans_TacticalBomber_Russia_Russia: conditions=conditionAttachment_Has_units__Germans_TacticalBomber_Russia_Russia; playerProperty[2].count=-reset-1:Russia:tactical_bomber -->
    <!-- likewise Germans_Fighter_Russia_Russia: conditions=conditionAttachment_Has_units__Germans_Fighter_Russia_Russia; playerProperty[2].count=-reset-1:Russia:fighter -->
    <!-- likewise Germans_Bomber_Karelia_Karelia: conditions=conditionAttachment_Has_units__Germans_Bomber_Karelia_Karelia; playerProperty[2].count=-reset-1:Karelia:bomber -->
    <!-- likewise Germans_TacticalBomber_Karelia_Karelia: conditions=conditionAttachment_Has_units__Germans_TacticalBomber_Karelia_Karelia; playerProperty[2].count=-reset-1:Karelia:tactical_bomber -->
    <!-- likewise Germans_Fighter_Karelia_Karelia: conditions=conditionAttachment_Has_units__Germans_Fighter_Karelia_Karelia; playerProperty[2].count=-reset-1:Karelia:fighter -->
    <!-- likewise Germans_Bomber_Germany_Germany: conditions=conditionAttachment_Has_units__Germans_Bomber_Germany_Germany; playerProperty[2].count=-reset-1:Germany:bomber -->
    <!-- likewise Germans_TacticalBomber_Germany_Germany: conditions=conditionAttachment_Has_units__Germans_TacticalBomber_Germany_Germany; playerProperty[2].count=-reset-1:Germany:tactical_bomber -->
    <!-- likewise Germans_Fighter_Germany_Germany: conditions=conditionAttachment_Has_units__Germans_Fighter_Germany_Germany; playerProperty[2].count=-reset-1:Germany:fighter -->
    <!-- likewise Germans_Bomber_Norway_Norway: conditions=conditionAttachment_Has_units__Germans_Bomber_Norway_Norway; playerProperty[2].count=-reset-1:Norway:bomber -->
    <!-- likewise Germans_TacticalBomber_Norway_Norway: conditions=conditionAttachment_Has_units__Germans_TacticalBomber_Norway_Norway; playerProperty[2].count=-reset-1:Norway:tactical_bomber -->
    <!-- likewise Germans_Fighter_Norway_Norway: conditions=conditionAttachment_Has_units__Germans_Fighter_Norway_Norway; playerProperty[2].count=-reset-1:Norway:fighter -->
    <!-- likewise Russians_Bomber_Russia_Russia: conditions=conditionAttachment_Has_units__Russians_Bomber_Russia_Russia; playerProperty.count=-reset-Russians; playerProperty[2].count=-reset-1:Russia:bomber -->
    <!-- likewise Russians_TacticalBomber_Russia_Russia: conditions=conditionAttachment_Has_units__Russians_TacticalBomber_Russia_Russia; playerProperty[2].count=-reset-1:Russia:tactical_bomber -->
    <!-- likewise Russians_Fighter_Russia_Russia: conditions=conditionAttachment_Has_units__Russians_Fighter_Russia_Russia; playerProperty[2].count=-reset-1:Russia:fighter -->
    <!-- likewise Russians_Bomber_Karelia_Karelia: conditions=conditionAttachment_Has_units__Russians_Bomber_Karelia_Karelia; playerProperty[2].count=-reset-1:Karelia:bomber -->
    <!-- likewise Russians_TacticalBomber_Karelia_Karelia: conditions=conditionAttachment_Has_units__Russians_TacticalBomber_Karelia_Karelia; playerProperty[2].count=-reset-1:Karelia:tactical_bomber -->
    <!-- likewise Russians_Fighter_Karelia_Karelia: conditions=conditionAttachment_Has_units__Russians_Fighter_Karelia_Karelia; playerProperty[2].count=-reset-1:Karelia:fighter -->
    <!-- likewise Russians_Bomber_Germany_Germany: conditions=conditionAttachment_Has_units__Russians_Bomber_Germany_Germany; playerProperty[2].count=-reset-1:Germany:bomber -->
    <!-- likewise Russians_TacticalBomber_Germany_Germany: conditions=conditionAttachment_Has_units__Russians_TacticalBomber_Germany_Germany; playerProperty[2].count=-reset-1:Germany:tactical_bomber -->
    <!-- likewise Russians_Fighter_Germany_Germany: conditions=conditionAttachment_Has_units__Russians_Fighter_Germany_Germany; playerProperty[2].count=-reset-1:Germany:fighter -->
    <!-- likewise Russians_Bomber_Norway_Norway: conditions=conditionAttachment_Has_units__Russians_Bomber_Norway_Norway; playerProperty[2].count=-reset-1:Norway:bomber -->
    <!-- likewise Russians_TacticalBomber_Norway_Norway: conditions=conditionAttachment_Has_units__Russians_TacticalBomber_Norway_Norway; playerProperty[2].count=-reset-1:Norway:tactical_bomber -->
    <!-- likewise Russians_Fighter_Norway_Norway: conditions=conditionAttachment_Has_units__Russians_Fighter_Norway_Norway; playerProperty[2].count=-reset-1:Norway:fighter -->
    <!-- likewise Russians_Bomber_America_America: conditions=conditionAttachment_Has_units__Russians_Bomber_America_America; playerProperty[2].count=-reset-1:America:bomber -->
    <!-- likewise Russians_TacticalBomber_America_America: conditions=conditionAttachment_Has_units__Russians_TacticalBomber_America_America; playerProperty[2].count=-reset-1:America:tactical_bomber -->
    <!-- likewise Russians_Fighter_America_America: conditions=conditionAttachment_Has_units__Russians_Fighter_America_America; playerProperty[2].count=-reset-1:America:fighter -->
    <attachment name="triggerAttachment_Cheapest_is_looked_for__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans_Bomber_Russia_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans_TacticalBomber_Russia_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans_Fighter_Russia_Russia:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: activateTrigger=triggerAttachment_Cheapest__Germans_Bomber_Karelia_Karelia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Germans_TacticalBomber_Karelia_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Germans_Fighter_Karelia_Karelia:1:false:false:true:false -->
    <!-- likewise Russians_Germany: activateTrigger=triggerAttachment_Cheapest__Germans_Bomber_Germany_Germany:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Germans_TacticalBomber_Germany_Germany:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Germans_Fighter_Germany_Germany:1:false:false:true:false -->
    <!-- likewise Russians_Norway: activateTrigger=triggerAttachment_Cheapest__Germans_Bomber_Norway_Norway:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Germans_TacticalBomber_Norway_Norway:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Germans_Fighter_Norway_Norway:1:false:false:true:false -->
    <attachment name="triggerAttachment_Cheapest_is_looked_for__Russians_America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest_is_looked_for__Germans_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Russians_Bomber_Russia_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Russians_TacticalBomber_Russia_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Russians_Fighter_Russia_Russia:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_Karelia: activateTrigger=triggerAttachment_Cheapest__Russians_Bomber_Karelia_Karelia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Russians_TacticalBomber_Karelia_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Russians_Fighter_Karelia_Karelia:1:false:false:true:false -->
    <!-- likewise Germans_Germany: activateTrigger=triggerAttachment_Cheapest__Russians_Bomber_Germany_Germany:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Russians_TacticalBomber_Germany_Germany:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Russians_Fighter_Germany_Germany:1:false:false:true:false -->
    <!-- likewise Germans_Norway: activateTrigger=triggerAttachment_Cheapest__Russians_Bomber_Norway_Norway:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Russians_TacticalBomber_Norway_Norway:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Russians_Fighter_Norway_Norway:1:false:false:true:false -->
    <!-- likewise Germans_America: activateTrigger=triggerAttachment_Cheapest__Russians_Bomber_America_America:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Russians_TacticalBomber_America_America:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Russians_Fighter_America_America:1:false:false:true:false -->
    <attachment name="triggerAttachment_The_airfield_has_taken_full_damage_so_a__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_The_airfield_has_taken_full_damage_so_a__Russia"/>
    </attachment>
    <!-- likewise Karelia: notification=HR_The_airfield_has_taken_full_damage_so_a__Karelia -->
    <!-- likewise Germany: notification=HR_The_airfield_has_taken_full_damage_so_a__Germany -->
    <!-- likewise Norway: notification=HR_The_airfield_has_taken_full_damage_so_a__Norway -->
    <!-- likewise America: notification=HR_The_airfield_has_taken_full_damage_so_a__America -->
    <!-- unchanged up to <attachment name="conditionAttachment_Not_Has_airfield_2__America" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_airfield_has_taken_full_damage_so_a__Russia" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_airfield_has_taken_full_damage_so_a__Karelia" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_airfield_has_taken_full_damage_so_a__Germany" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_airfield_has_taken_full_damage_so_a__Norway" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_airfield_has_taken_full_damage_so_a__America" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Collateral_damage__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_airfield__Russia:conditionAttachment_Not_Has_airfield_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_looked_for__Russians_Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_has_taken_full_damage_so_a__Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_There_was_a_airfield__Karelia:conditionAttachment_Not_Has_airfield_2__Karelia; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for__Russians_Karelia:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_airfield_has_taken_full_damage_so_a__Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_There_was_a_airfield__Germany:conditionAttachment_Not_Has_airfield_2__Germany; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for__Russians_Germany:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_airfield_has_taken_full_damage_so_a__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_There_was_a_airfield__Norway:conditionAttachment_Not_Has_airfield_2__Norway; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for__Russians_Norway:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_airfield_has_taken_full_damage_so_a__Norway:1:false:false:false:false -->
    <!-- likewise Russians_America: conditions=conditionAttachment_There_was_a_airfield__America:conditionAttachment_Not_Has_airfield_2__America; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for__Russians_America:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_airfield_has_taken_full_damage_so_a__America:1:false:false:false:false -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_There_was_a_airfield__Russia:conditionAttachment_Not_Has_airfield_2__Russia; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for__Germans_Russia:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_airfield_has_taken_full_damage_so_a__Russia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_There_was_a_airfield__Karelia:conditionAttachment_Not_Has_airfield_2__Karelia; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for__Germans_Karelia:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_airfield_has_taken_full_damage_so_a__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_There_was_a_airfield__Germany:conditionAttachment_Not_Has_airfield_2__Germany; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for__Germans_Germany:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_airfield_has_taken_full_damage_so_a__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_There_was_a_airfield__Norway:conditionAttachment_Not_Has_airfield_2__Norway; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for__Germans_Norway:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_airfield_has_taken_full_damage_so_a__Norway:1:false:false:false:false -->
    <!-- likewise Germans_America: conditions=conditionAttachment_There_was_a_airfield__America:conditionAttachment_Not_Has_airfield_2__America; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for__Germans_America:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_airfield_has_taken_full_damage_so_a__America:1:false:false:false:false -->
    <attachment name="triggerAttachment_Take_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_uses_0_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_2"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_2__Germans_Battleship_Karelia_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="battleship" count="1"/>
    </attachment>
    <!-- likewise Germans_Carrier_Karelia_BalticSeaZone: unitPresence=carrier -->
    <!-- likewise Germans_Battleship_Germany_BalticSeaZone: unitPresence=battleship -->
    <!-- likewise Germans_Carrier_Germany_BalticSeaZone: unitPresence=carrier -->
    <!-- likewise Germans_Battleship_Norway_BalticSeaZone: unitPresence=battleship -->
    <!-- likewise Germans_Carrier_Norway_BalticSeaZone: unitPresence=carrier -->
    <!-- likewise Russians_Battleship_Karelia_BalticSeaZone: players=Russians; unitPresence=battleship -->
    <!-- likewise Russians_Carrier_Karelia_BalticSeaZone: unitPresence=carrier -->
    <!-- likewise Russians_Battleship_Germany_BalticSeaZone: unitPresence=battleship -->
    <!-- likewise Russians_Carrier_Germany_BalticSeaZone: unitPresence=carrier -->
    <!-- likewise Russians_Battleship_Norway_BalticSeaZone: unitPresence=battleship -->
    <!-- likewise Russians_Carrier_Norway_BalticSeaZone: unitPresence=carrier -->
    <attachment name="triggerAttachment_Cheapest_2__Germans_Battleship_Karelia_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__Germans_Battleship_Karelia_BalticSeaZone"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_2"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Baltic Sea Zone:battleship"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Germans_Carrier_Karelia_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Germans_Carrier_Karelia_BalticSeaZone; playerProperty[2].count=-reset-1:Baltic Sea Zone:carrier -->
    <!-- likewise Germans_Battleship_Germany_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Germans_Battleship_Germany_BalticSeaZone; playerProperty[2].count=-reset-1:Baltic Sea Zone:battleship -->
    <!-- likewise Germans_Carrier_Germany_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Germans_Carrier_Germany_BalticSeaZone; playerProperty[2].count=-reset-1:Baltic Sea Zone:carrier -->
    <!-- likewise Germans_Battleship_Norway_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Germans_Battleship_Norway_BalticSeaZone; playerProperty[2].count=-reset-1:Baltic Sea Zone:battleship -->
    <!-- likewise Germans_Carrier_Norway_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Germans_Carrier_Norway_BalticSeaZone; playerProperty[2].count=-reset-1:Baltic Sea Zone:carrier -->
    <!-- likewise Russians_Battleship_Karelia_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Russians_Battleship_Karelia_BalticSeaZone; playerProperty.count=-reset-Russians; playerProperty[2].count=-reset-1:Baltic Sea Zone:battleship -->
    <!-- likewise Russians_Carrier_Karelia_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Russians_Carrier_Karelia_BalticSeaZone; playerProperty[2].count=-reset-1:Baltic Sea Zone:carrier -->
    <!-- likewise Russians_Battleship_Germany_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Russians_Battleship_Germany_BalticSeaZone; playerProperty[2].count=-reset-1:Baltic Sea Zone:battleship -->
    <!-- likewise Russians_Carrier_Germany_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Russians_Carrier_Germany_BalticSeaZone; playerProperty[2].count=-reset-1:Baltic Sea Zone:carrier -->
    <!-- likewise Russians_Battleship_Norway_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Russians_Battleship_Norway_BalticSeaZone; playerProperty[2].count=-reset-1:Baltic Sea Zone:battleship -->
    <!-- likewise Russians_Carrier_Norway_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Russians_Carrier_Norway_BalticSeaZone; playerProperty[2].count=-reset-1:Baltic Sea Zone:carrier -->
    <attachment name="triggerAttachment_Cheapest_is_looked_for_2__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest_is_looked_for_2__Russians_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Cheapest_2__Germans_Battleship_Karelia_BalticSeaZone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_2__Germans_Carrier_Karelia_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Germany: activateTrigger=triggerAttachment_Cheapest_2__Germans_Battleship_Germany_BalticSeaZone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Germans_Carrier_Germany_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Russians_Norway: activateTrigger=triggerAttachment_Cheapest_2__Germans_Battleship_Norway_BalticSeaZone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Germans_Carrier_Norway_BalticSeaZone:1:false:false:true:false -->
    <attachment name="triggerAttachment_Cheapest_is_looked_for_2__Russians_America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <!-- likewise Germans_Russia:  -->
    <attachment name="triggerAttachment_Cheapest_is_looked_for_2__Germans_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Cheapest_2__Russians_Battleship_Karelia_BalticSeaZone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_2__Russians_Carrier_Karelia_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_Germany: activateTrigger=triggerAttachment_Cheapest_2__Russians_Battleship_Germany_BalticSeaZone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Russians_Carrier_Germany_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Germans_Norway: activateTrigger=triggerAttachment_Cheapest_2__Russians_Battleship_Norway_BalticSeaZone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Russians_Carrier_Norway_BalticSeaZone:1:false:false:true:false -->
    <attachment name="triggerAttachment_Cheapest_is_looked_for_2__Germans_America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_The_harbour_has_taken_full_damage_so_a__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_The_harbour_has_taken_full_damage_so_a__Russia"/>
    </attachment>
    <!-- likewise Karelia: notification=HR_The_harbour_has_taken_full_damage_so_a__Karelia -->
    <!-- likewise Germany: notification=HR_The_harbour_has_taken_full_damage_so_a__Germany -->
    <!-- likewise Norway: notification=HR_The_harbour_has_taken_full_damage_so_a__Norway -->
    <!-- likewise America: notification=HR_The_harbour_has_taken_full_damage_so_a__America -->
    <!-- unchanged up to <attachment name="conditionAttachment_Not_Has_harbour_2__America" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_harbour_has_taken_full_damage_so_a__Russia" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_harbour_has_taken_full_damage_so_a__Karelia" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_harbour_has_taken_full_damage_so_a__Germany" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_harbour_has_taken_full_damage_so_a__Norway" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_harbour_has_taken_full_damage_so_a__America" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Collateral_damage_2__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_harbour__Russia:conditionAttachment_Not_Has_harbour_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_looked_for_2__Russians_Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_has_taken_full_damage_so_a__Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_There_was_a_harbour__Karelia:conditionAttachment_Not_Has_harbour_2__Karelia; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for_2__Russians_Karelia:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_harbour_has_taken_full_damage_so_a__Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_There_was_a_harbour__Germany:conditionAttachment_Not_Has_harbour_2__Germany; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for_2__Russians_Germany:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_harbour_has_taken_full_damage_so_a__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_There_was_a_harbour__Norway:conditionAttachment_Not_Has_harbour_2__Norway; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for_2__Russians_Norway:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_harbour_has_taken_full_damage_so_a__Norway:1:false:false:false:false -->
    <!-- likewise Russians_America: conditions=conditionAttachment_There_was_a_harbour__America:conditionAttachment_Not_Has_harbour_2__America; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for_2__Russians_America:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_harbour_has_taken_full_damage_so_a__America:1:false:false:false:false -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_There_was_a_harbour__Russia:conditionAttachment_Not_Has_harbour_2__Russia; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for_2__Germans_Russia:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_harbour_has_taken_full_damage_so_a__Russia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_There_was_a_harbour__Karelia:conditionAttachment_Not_Has_harbour_2__Karelia; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for_2__Germans_Karelia:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_harbour_has_taken_full_damage_so_a__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_There_was_a_harbour__Germany:conditionAttachment_Not_Has_harbour_2__Germany; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for_2__Germans_Germany:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_harbour_has_taken_full_damage_so_a__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_There_was_a_harbour__Norway:conditionAttachment_Not_Has_harbour_2__Norway; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for_2__Germans_Norway:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_harbour_has_taken_full_damage_so_a__Norway:1:false:false:false:false -->
    <!-- likewise Germans_America: conditions=conditionAttachment_There_was_a_harbour__America:conditionAttachment_Not_Has_harbour_2__America; activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for_2__Germans_America:1:false:false:false:false; activateTrigger[4]=triggerAttachment_The_harbour_has_taken_full_damage_so_a__America:1:false:false:false:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_The_harbour_is_wrecked__America" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage__Russians_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage__Russians_Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage__Russians_America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage_2__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage_2__Russians_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage_2__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage_2__Russians_Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage_2__Russians_America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_is_wrecked__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_is_wrecked__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_is_wrecked__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_is_wrecked__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_is_wrecked__America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_is_wrecked__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_is_wrecked__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_is_wrecked__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_is_wrecked__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_is_wrecked__America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermansBattle: when=after:germansBattle; activateTrigger=triggerAttachment_Collateral_damage__Germans_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Collateral_damage__Germans_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Collateral_damage__Germans_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Collateral_damage__Germans_Norway:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Collateral_damage__Germans_America:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Collateral_damage_2__Germans_Russia:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Collateral_damage_2__Germans_Karelia:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Collateral_damage_2__Germans_Germany:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Collateral_damage_2__Germans_Norway:1:false:false:true:false; activateTrigger[10]=triggerAttachment_Collateral_damage_2__Germans_America:1:false:false:true:false -->
  </attachmentList>
</game>
