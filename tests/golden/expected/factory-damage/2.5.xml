<!-- What differs from the base.
  FD-1: native, capacity
  FD-2: native, damage-limit
  FD-3: native, capacity
  FD-4: native, damage-limit
  FD-5: native, repair-cost
  FD-6: not-applicable
  FD-7: native, price
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <production>
    <!-- unchanged up to <productionRule name="buyHarbour"> -->
    <repairRule name="repairFactoryMinor">
      <!-- removed: <cost resource="PUs" quantity="1"> -->
      <cost resource="PUs" quantity="2"/>
    </repairRule>
    <repairRule name="repairFactoryMajor">
      <!-- removed: <cost resource="PUs" quantity="1"> -->
      <cost resource="PUs" quantity="2"/>
    </repairRule>
    <repairRule name="repairFactoryUpgrade">
      <!-- removed: <cost resource="PUs" quantity="1"> -->
      <cost resource="PUs" quantity="2"/>
    </repairRule>
  </production>
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="factory_minor"> -->
    <attachment name="unitAttachment" attachTo="factory_major" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canProduceXUnits" value="10"> -->
      <!-- removed: <option name="maxDamage" value="20"> -->
      <option name="maxDamage" value="15"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory_upgrade" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canProduceXUnits" value="10"> -->
      <!-- removed: <option name="maxDamage" value="20"> -->
      <option name="maxDamage" value="15"/>
    </attachment>
  </attachmentList>
</game>
