<!-- What differs from newest.xml.
  GUR-1: triggers, new-unit, purchase-triggers, cap
  GUR-2: triggers, first-strike, hidden-while-moving
  GUR-3: native, first-strike-rounds
  GUR-4: triggers, set-up, event
  GUR-5: approximate, one-roll
  GUR-6: native, terrain
  GUR-7: note
  GUR-8: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="triggerAttachment_The_attack_goes_unseen_2__@hr_place@" attachTo="British"> -->
    <attachment name="triggerAttachment_Set_isAAforCombatOnly" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:britishPurchase"/>
      <option name="when" value="before:germanPurchase"/>
      <option name="unitType" value="gurkha"/>
      <option name="unitProperty" value="isAAforCombatOnly" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAAforCombatOnly_2" attachTo="British" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:britishCombatMove"/>
      <option name="when" value="after:germanCombatMove"/>
      <option name="unitType" value="gurkha"/>
      <option name="unitProperty" value="isAAforCombatOnly" count="true"/>
    </attachment>
  </attachmentList>
</game>
