<!-- What differs from newest.xml.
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
    <attachment foreach="$hr_unit_word$:$hr_unit$^$hr_place_word_2$" name="conditionAttachment_Has_units__Germans_@hr_unit_word@_@hr_place_word_2@_@hr_place_word_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="@hr_place_word_2@" count="1"/>
      <option name="unitPresence" value="@hr_unit@" count="1"/>
    </attachment>
    <!-- likewise Russians_@hr_unit_word@_@hr_place_word@_@hr_place_word@: foreach=$hr_unit_word$:$hr_unit$^$hr_place_word$; players=Russians; directPresenceTerritories=@hr_place_word@ -->
    <attachment foreach="$hr_unit_word$:$hr_unit$^$hr_place_word_2$" name="triggerAttachment_Cheapest__Germans_@hr_unit_word@_@hr_place_word_2@_@hr_place_word_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__Germans_@hr_unit_word@_@hr_place_word_2@_@hr_place_word_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:@hr_place_word_2@:@hr_unit@"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Russians_@hr_unit_word@_@hr_place_word@_@hr_place_word@: foreach=$hr_unit_word$:$hr_unit$^$hr_place_word$; conditions=conditionAttachment_Has_units__Russians_@hr_unit_word@_@hr_place_word@_@hr_place_word@; playerProperty.count=-reset-Russians; playerProperty[2].count=-reset-1:@hr_place_word@:@hr_unit@ -->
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
    <attachment foreach="$hr_place_word$" name="triggerAttachment_The_airfield_has_taken_full_damage_so_a__@hr_place_word@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_The_airfield_has_taken_full_damage_so_a__@hr_place_word@"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Not_Has_airfield_2__@hr_place_word@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_airfield_has_taken_full_damage_so_a__@hr_place_word@" attachTo="Russians"> -->
    <attachment foreach="$hr_place_word$" name="triggerAttachment_Collateral_damage__Russians_@hr_place_word@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_airfield__@hr_place_word@:conditionAttachment_Not_Has_airfield_2__@hr_place_word@"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_looked_for__Russians_@hr_place_word@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_has_taken_full_damage_so_a__@hr_place_word@:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_@hr_place_word@: activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for__Germans_@hr_place_word@:1:false:false:false:false -->
    <attachment name="triggerAttachment_Take_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_uses_0_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_2"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <attachment foreach="$hr_other_word$:$hr_unit_word_2$:$hr_unit_2$^$hr_place_word_3$" name="conditionAttachment_Has_units_2__@hr_other_word@_@hr_unit_word_2@_@hr_place_word_3@_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_other_word@"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="@hr_unit_2@" count="1"/>
    </attachment>
    <attachment foreach="$hr_other_word$:$hr_unit_word_2$:$hr_unit_2$^$hr_place_word_3$" name="triggerAttachment_Cheapest_2__@hr_other_word@_@hr_unit_word_2@_@hr_place_word_3@_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__@hr_other_word@_@hr_unit_word_2@_@hr_place_word_3@_BalticSeaZone"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_2"/>
      <option name="playerProperty" value="players" count="-reset-@hr_other_word@"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Baltic Sea Zone:@hr_unit_2@"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <attachment foreach="$hr_side_word$^$hr_place_word_4$" name="triggerAttachment_Cheapest_is_looked_for_2__@hr_side_word@_@hr_place_word_4@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest_is_looked_for_2__Russians_Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Cheapest_2__Germans_Battleship_Germany_BalticSeaZone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_2__Germans_Carrier_Germany_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: activateTrigger=triggerAttachment_Cheapest_2__Germans_Battleship_Karelia_BalticSeaZone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Germans_Carrier_Karelia_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Russians_Norway: activateTrigger=triggerAttachment_Cheapest_2__Germans_Battleship_Norway_BalticSeaZone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Germans_Carrier_Norway_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Germans_Germany: activateTrigger=triggerAttachment_Cheapest_2__Russians_Battleship_Germany_BalticSeaZone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Russians_Carrier_Germany_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Germans_Karelia: activateTrigger=triggerAttachment_Cheapest_2__Russians_Battleship_Karelia_BalticSeaZone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Russians_Carrier_Karelia_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Germans_Norway: activateTrigger=triggerAttachment_Cheapest_2__Russians_Battleship_Norway_BalticSeaZone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Russians_Carrier_Norway_BalticSeaZone:1:false:false:true:false -->
    <attachment foreach="$hr_place_word$" name="triggerAttachment_The_harbour_has_taken_full_damage_so_a__@hr_place_word@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_The_harbour_has_taken_full_damage_so_a__@hr_place_word@"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Not_Has_harbour_2__@hr_place_word@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_harbour_has_taken_full_damage_so_a__@hr_place_word@" attachTo="Russians"> -->
    <attachment foreach="$hr_place_word$" name="triggerAttachment_Collateral_damage_2__Russians_@hr_place_word@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_harbour__@hr_place_word@:conditionAttachment_Not_Has_harbour_2__@hr_place_word@"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_looked_for_2__Russians_@hr_place_word@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_has_taken_full_damage_so_a__@hr_place_word@:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_@hr_place_word@: activateTrigger[2]=triggerAttachment_Cheapest_is_looked_for_2__Germans_@hr_place_word@:1:false:false:false:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_The_harbour_is_wrecked__@hr_place_word@" attachTo="Russians"> -->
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
  <variableList>
    <!-- unchanged up to <variable name="hr_place_word"> -->
    <variable name="hr_unit_word">
      <element name="Bomber"/>
      <element name="Fighter"/>
      <element name="TacticalBomber"/>
    </variable>
    <variable name="hr_unit">
      <element name="bomber"/>
      <element name="fighter"/>
      <element name="tactical_bomber"/>
    </variable>
    <variable name="hr_place_word_2">
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
    </variable>
    <variable name="hr_other_word">
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Russians"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_unit_word_2">
      <element name="Battleship"/>
      <element name="Carrier"/>
      <element name="Battleship"/>
      <element name="Carrier"/>
    </variable>
    <variable name="hr_unit_2">
      <element name="battleship"/>
      <element name="carrier"/>
      <element name="battleship"/>
      <element name="carrier"/>
    </variable>
    <variable name="hr_place_word_3">
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
    </variable>
    <variable name="hr_side_word">
      <element name="Germans"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_place_word_4">
      <element name="America"/>
      <element name="Russia"/>
    </variable>
  </variableList>
</game>
