<!-- What differs from the base.
  CF-1: native, new-unit, placement
  CF-2: native, per-territory
  CF-3: approximate, radar, structure-fires
  CF-4: native, early-casualties
  CF-5: approximate, early-casualties, owner-chooses, no-ships
  CF-6: native, damage-limit
  CF-7: native, repair-cost
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="coastal_fort"/>
  </unitList>
  <production>
    <!-- unchanged up to <productionRule name="buyHarbour"> -->
    <productionRule name="buyCoastal_fort">
      <cost resource="PUs" quantity="12"/>
      <result resourceOrUnit="coastal_fort" quantity="1"/>
    </productionRule>
    <!-- unchanged up to <repairRule name="repairHarbour"> -->
    <repairRule name="repairCoastal_fort">
      <cost resource="PUs" quantity="2"/>
      <result resourceOrUnit="coastal_fort" quantity="1"/>
    </repairRule>
    <repairFrontier name="repair">
      <!-- unchanged up to <repairRules name="repairHarbour"> -->
      <repairRules name="repairCoastal_fort"/>
    </repairFrontier>
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyHarbour"> -->
      <frontierRules name="buyCoastal_fort"/>
    </productionFrontier>
  </production>
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="fighter"> -->
    <attachment name="unitAttachment" attachTo="tactical_bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isStrategicBomber" value="true"> -->
      <!-- removed: <option name="bombingTargets" value="airfield:harbour"> -->
      <option name="bombingTargets" value="airfield:harbour:coastal_fort"/>
    </attachment>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="unitAttachment" attachTo="coastal_fort" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isConstruction" value="true"/>
      <option name="constructionType" value="coastal_fort"/>
      <option name="constructionsPerTerrPerTypePerTurn" value="1"/>
      <option name="maxConstructionsPerTypePerTerr" value="1"/>
      <option name="unitPlacementRestrictions" value="Russia:America"/>
      <option name="canBeDamaged" value="true"/>
      <option name="maxDamage" value="6"/>
      <option name="maxOperationalDamage" value="5"/>
      <option name="isAAforCombatOnly" value="true"/>
      <option name="typeAA" value="Coastal fort"/>
      <option name="maxAAattacks" value="1"/>
      <option name="mayOverStackAA" value="true"/>
      <option name="damageableAA" value="true"/>
      <option name="targetsAA" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber"/>
      <option name="attackAAmaxDieSides" value="6"/>
    </attachment>
    <attachment name="supportAttachment_CF_3_coastal_fort_gate" attachTo="coastal_fort" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="coastal_fort"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="-1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="AAroll"/>
      <option name="bonusType" value="CF_3_coastal_fort_gate"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_CF_3_infantry_fires" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="coastal_fort"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="AAroll"/>
      <option name="bonusType" value="coastal_fort_infantry" count="999"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_CF_3_mech_infantry_fires" attachTo="mech_infantry" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="coastal_fort"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="AAroll"/>
      <option name="bonusType" value="coastal_fort_mech_infantry" count="999"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_CF_3_artillery_fires" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="coastal_fort"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="AAroll"/>
      <option name="bonusType" value="coastal_fort_artillery" count="999"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_CF_3_armour_fires" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="coastal_fort"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="AAroll"/>
      <option name="bonusType" value="coastal_fort_armour" count="999"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
  </attachmentList>
</game>
