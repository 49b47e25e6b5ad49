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
    <attachment foreach="$hr_unit$^$hr_place_2$" name="conditionAttachment_Has_units__Germans__@hr_unit@__@hr_place_2@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="@hr_unit@" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_unit@__@hr_place@__@hr_place@: foreach=$hr_unit$^$hr_place$; players=Russians; directPresenceTerritories=@hr_place@ -->
    <attachment foreach="$hr_unit$^$hr_place_2$" name="triggerAttachment_Cheapest__Germans__@hr_unit@__@hr_place_2@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__Germans__@hr_unit@__@hr_place_2@__@hr_place_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:@hr_place_2@:@hr_unit@"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Russians__@hr_unit@__@hr_place@__@hr_place@: foreach=$hr_unit$^$hr_place$; conditions=conditionAttachment_Has_units__Russians__@hr_unit@__@hr_place@__@hr_place@; playerProperty.count=-reset-Russians; playerProperty[2].count=-reset-1:@hr_place@:@hr_unit@ -->
    <attachment name="triggerAttachment_Cheapest_is_looked_for__Russians__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans__bomber__Russia__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans__tactical_bomber__Russia__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Germans__fighter__Russia__Russia:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians__Karelia: activateTrigger=triggerAttachment_Cheapest__Germans__bomber__Karelia__Karelia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Germans__tactical_bomber__Karelia__Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Germans__fighter__Karelia__Karelia:1:false:false:true:false -->
    <!-- likewise Russians__Germany: activateTrigger=triggerAttachment_Cheapest__Germans__bomber__Germany__Germany:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Germans__tactical_bomber__Germany__Germany:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Germans__fighter__Germany__Germany:1:false:false:true:false -->
    <!-- likewise Russians__Norway: activateTrigger=triggerAttachment_Cheapest__Germans__bomber__Norway__Norway:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Germans__tactical_bomber__Norway__Norway:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Germans__fighter__Norway__Norway:1:false:false:true:false -->
    <attachment name="triggerAttachment_Cheapest_is_looked_for__Russians__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Cheapest_is_looked_for__Germans__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Russians__bomber__Russia__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Russians__tactical_bomber__Russia__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Russians__fighter__Russia__Russia:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__Karelia: activateTrigger=triggerAttachment_Cheapest__Russians__bomber__Karelia__Karelia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Russians__tactical_bomber__Karelia__Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Russians__fighter__Karelia__Karelia:1:false:false:true:false -->
    <!-- likewise Germans__Germany: activateTrigger=triggerAttachment_Cheapest__Russians__bomber__Germany__Germany:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Russians__tactical_bomber__Germany__Germany:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Russians__fighter__Germany__Germany:1:false:false:true:false -->
    <!-- likewise Germans__Norway: activateTrigger=triggerAttachment_Cheapest__Russians__bomber__Norway__Norway:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Russians__tactical_bomber__Norway__Norway:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Russians__fighter__Norway__Norway:1:false:false:true:false -->
    <!-- likewise Germans__America: activateTrigger=triggerAttachment_Cheapest__Russians__bomber__America__America:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest__Russians__tactical_bomber__America__America:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Cheapest__Russians__fighter__America__America:1:false:false:true:false -->
    <attachment foreach="$hr_place$" name="triggerAttachment_The_airfield_has_taken_full_damage_so_a__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_The_airfield_has_taken_full_damage_so_a__@hr_place@"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Not_Has_airfield_2__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_airfield_has_taken_full_damage_so_a__@hr_place@" attachTo="Russians"> -->
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_Collateral_damage__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_airfield__@hr_place@:conditionAttachment_Not_Has_airfield_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_looked_for__@hr_side@__@hr_place@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_has_taken_full_damage_so_a__@hr_place@:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_uses_0_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_2"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <attachment foreach="$hr_other$:$hr_unit_2$^$hr_place_3$" name="conditionAttachment_Has_units_2__@hr_other@__@hr_unit_2@__@hr_place_3@__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_other@"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="@hr_unit_2@" count="1"/>
    </attachment>
    <attachment foreach="$hr_other$:$hr_unit_2$^$hr_place_3$" name="triggerAttachment_Cheapest_2__@hr_other@__@hr_unit_2@__@hr_place_3@__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__@hr_other@__@hr_unit_2@__@hr_place_3@__Baltic Sea Zone"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_2"/>
      <option name="playerProperty" value="players" count="-reset-@hr_other@"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Baltic Sea Zone:@hr_unit_2@"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <attachment foreach="$hr_side$" name="triggerAttachment_Cheapest_is_looked_for_2__@hr_side@__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <!-- likewise @hr_side@__Russia:  -->
    <attachment name="triggerAttachment_Cheapest_is_looked_for_2__Russians__Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Cheapest_2__Germans__battleship__Germany__Baltic Sea Zone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_2__Germans__carrier__Germany__Baltic Sea Zone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians__Karelia: activateTrigger=triggerAttachment_Cheapest_2__Germans__battleship__Karelia__Baltic Sea Zone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Germans__carrier__Karelia__Baltic Sea Zone:1:false:false:true:false -->
    <!-- likewise Russians__Norway: activateTrigger=triggerAttachment_Cheapest_2__Germans__battleship__Norway__Baltic Sea Zone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Germans__carrier__Norway__Baltic Sea Zone:1:false:false:true:false -->
    <!-- likewise Germans__Germany: activateTrigger=triggerAttachment_Cheapest_2__Russians__battleship__Germany__Baltic Sea Zone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Russians__carrier__Germany__Baltic Sea Zone:1:false:false:true:false -->
    <!-- likewise Germans__Karelia: activateTrigger=triggerAttachment_Cheapest_2__Russians__battleship__Karelia__Baltic Sea Zone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Russians__carrier__Karelia__Baltic Sea Zone:1:false:false:true:false -->
    <!-- likewise Germans__Norway: activateTrigger=triggerAttachment_Cheapest_2__Russians__battleship__Norway__Baltic Sea Zone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Cheapest_2__Russians__carrier__Norway__Baltic Sea Zone:1:false:false:true:false -->
    <attachment foreach="$hr_place$" name="triggerAttachment_The_harbour_has_taken_full_damage_so_a__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_The_harbour_has_taken_full_damage_so_a__@hr_place@"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Not_Has_harbour_2__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_The_harbour_has_taken_full_damage_so_a__@hr_place@" attachTo="Russians"> -->
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_Collateral_damage_2__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_harbour__@hr_place@:conditionAttachment_Not_Has_harbour_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_looked_for_2__@hr_side@__@hr_place@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_has_taken_full_damage_so_a__@hr_place@:1:false:false:false:false"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_The_harbour_is_wrecked__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage__Russians__America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage_2__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage_2__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage_2__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage_2__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Collateral_damage_2__Russians__America:1:false:false:true:false"/>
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
    <!-- likewise Germans__germansBattle: when=after:germansBattle; activateTrigger=triggerAttachment_Collateral_damage__Germans__Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Collateral_damage__Germans__Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Collateral_damage__Germans__Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Collateral_damage__Germans__Norway:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Collateral_damage__Germans__America:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Collateral_damage_2__Germans__Russia:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Collateral_damage_2__Germans__Karelia:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Collateral_damage_2__Germans__Germany:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Collateral_damage_2__Germans__Norway:1:false:false:true:false; activateTrigger[10]=triggerAttachment_Collateral_damage_2__Germans__America:1:false:false:true:false -->
  </attachmentList>
  <variableList>
    <!-- unchanged up to <variable name="hr_place"> -->
    <variable name="hr_unit">
      <element name="bomber"/>
      <element name="fighter"/>
      <element name="tactical_bomber"/>
    </variable>
    <variable name="hr_place_2">
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
    </variable>
    <variable name="hr_side">
      <element name="Germans"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_other">
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Russians"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_unit_2">
      <element name="battleship"/>
      <element name="carrier"/>
      <element name="battleship"/>
      <element name="carrier"/>
    </variable>
    <variable name="hr_place_3">
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
    </variable>
  </variableList>
</game>
