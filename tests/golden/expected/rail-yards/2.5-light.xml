<!-- What differs from the base.
  RY-1: approximate, whole-turn
  RY-2: native, new-unit, built-like, price
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="rail_yard"/>
  </unitList>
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
      <option name="givesMovement" value="1:infantry"/>
      <option name="givesMovement" value="1:mech_infantry"/>
      <option name="givesMovement" value="1:artillery"/>
      <option name="givesMovement" value="1:armour"/>
      <option name="givesMovement" value="1:aaGun"/>
    </attachment>
  </attachmentList>
</game>
