<!-- What differs from 2.5.xml.
  CF-1: native, new-unit, placement
  CF-2: native, per-territory
  CF-3: note
  CF-4: note
  CF-5: note
  CF-6: native, damage-limit
  CF-7: native, repair-cost
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="unitAttachment" attachTo="coastal_fort" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="maxOperationalDamage" value="5"> -->
      <!-- removed: <option name="isAAforCombatOnly" value="true"> -->
      <!-- removed: <option name="typeAA" value="Coastal fort"> -->
      <!-- removed: <option name="maxAAattacks" value="1"> -->
      <!-- removed: <option name="mayOverStackAA" value="true"> -->
      <!-- removed: <option name="damageableAA" value="true"> -->
      <!-- removed: <option name="targetsAA" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber"> -->
      <!-- removed: <option name="attackAAmaxDieSides" value="6"> -->
    </attachment>
    <!-- removed: <attachment name="supportAttachment_CF_3_coastal_fort_gate" attachTo="coastal_fort"> -->
    <!-- removed: <attachment name="supportAttachment_CF_3_infantry_fires" attachTo="infantry"> -->
    <!-- removed: <attachment name="supportAttachment_CF_3_mech_infantry_fires" attachTo="mech_infantry"> -->
    <!-- removed: <attachment name="supportAttachment_CF_3_artillery_fires" attachTo="artillery"> -->
    <!-- removed: <attachment name="supportAttachment_CF_3_armour_fires" attachTo="armour"> -->
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Never" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_coastal_fort__Russians_Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Karelia" count="1"/>
      <option name="unitPresence" value="coastal_fort" count="1"/>
    </attachment>
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Karelia: players=Russians:Americans; directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <attachment name="conditionAttachment_Has_units__Russians_Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Karelia" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun" count="1"/>
    </attachment>
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Karelia: players=Germans; directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <attachment name="conditionAttachment_All_Has_coastal_fort__Russians_Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_coastal_fort__Russians_Karelia:conditionAttachment_Has_units__Russians_Karelia"/>
    </attachment>
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_coastal_fort__Russians_Germany:conditionAttachment_Has_units__Russians_Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_coastal_fort__Russians_Norway:conditionAttachment_Has_units__Russians_Norway -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_coastal_fort__Germans_Karelia:conditionAttachment_Has_units__Germans_Karelia -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_coastal_fort__Germans_Germany:conditionAttachment_Has_units__Germans_Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_coastal_fort__Germans_Norway:conditionAttachment_Has_units__Germans_Norway -->
    <attachment name="triggerAttachment_House_rule_CF_3__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_Has_coastal_fort__Russians_Karelia:conditionAttachment_All_Has_coastal_fort__Russians_Germany:conditionAttachment_All_Has_coastal_fort__Russians_Norway"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_House_rule_CF_3"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Never:conditionAttachment_All_Has_coastal_fort__Germans_Karelia:conditionAttachment_All_Has_coastal_fort__Germans_Germany:conditionAttachment_All_Has_coastal_fort__Germans_Norway; players=Germans -->
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_House_rule_CF_3__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansBattle: when=before:germansBattle; playerProperty.count=-reset-triggerAttachment_House_rule_CF_3__Germans:1:false:false:true:false -->
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
