<!-- What differs from 2.5.xml.
  DIV-1: approximate, cap, unit-cap
  DIV-2: note
  DIV-3: approximate, purchase-tokens
  DIV-4: note
  DIV-5: approximate, single-units
  DIV-6: approximate, sold-to-owners
  DIV-7: note
  DIV-8: note
  MAR-1: native, new-unit
  MAR-2: native, marine-bonus
  MAR-3: native, joins-support
  MAR-4: approximate, joins-support
  MAR-5: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="marine"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_marine" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_buyMarineReplacement_on_sale" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Always" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_buyMarineReplacement_off_sale" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_marine_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_buyMarineReplacement_on_sale_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_buyMarineReplacement_off_sale_2" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_marine" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_buyMarineReplacement_on_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="productionRule" value="production:buyMarineReplacement"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_buyMarineReplacement_off_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansPurchase"/>
      <option name="productionRule" value="production:-buyMarineReplacement"/>
    </attachment>
    <attachment name="conditionAttachment_Has_marine_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_buyMarineReplacement_on_sale_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_2"/>
      <option name="when" value="before:germansPurchase"/>
      <option name="productionRule" value="production:buyMarineReplacement"/>
    </attachment>
    <attachment name="triggerAttachment_buyMarineReplacement_off_sale_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansPurchase"/>
      <option name="productionRule" value="production:-buyMarineReplacement"/>
    </attachment>
  </attachmentList>
</game>
