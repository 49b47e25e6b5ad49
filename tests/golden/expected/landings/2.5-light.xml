<!-- What differs from the base.
  LAND-1: approximate, marine-bonus, every-round
  LAND-2: approximate, marine-bonus, every-round
  LAND-3: note
  LAND-4: note
  LAND-5: note
  LAND-6: not-applicable
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="mech_infantry"> -->
    <attachment name="unitAttachment" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="transportCost" value="3"> -->
      <option name="isMarine" value="-2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canBlitz" value="true"> -->
      <option name="isMarine" value="-2"/>
    </attachment>
  </attachmentList>
</game>
