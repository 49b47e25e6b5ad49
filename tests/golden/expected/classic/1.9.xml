<!-- What differs from 2.5.xml.
  AT-1: native, new-unit
  AT-2: native, deep-drops
  AT-3: native, under-fire
  AT-4: approximate, infrastructure
  AT-5: triggers, airlift
  PARA-1: approximate, air-drop, joins-battle, may-raid-after
  PARA-2: triggers, capacity, long-range-capacity
  PARA-3: approximate, deep-drops, one-drop-zone
  PARA-4: approximate, fly-over-fire, not-on-the-way-home, lone-gun-is-silent
  PARA-5: note
  PARA-6: note
  PARA-7: triggers, no-airlift-flip
  RY-1: approximate, ordinary-move, arrivals-move-on
  RY-2: native, new-unit
  SF-1: approximate, new-unit, blitzes
  SF-2: approximate, plane-support
  SF-3: native, air-drop, deep-drops
  SF-4: approximate, shares-transports
  SF-5: native, ship-hold
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.6.1"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="supportAttachment_SF_2_special_forces_2" attachTo="air_transport"> -->
    <!-- removed: <attachment name="conditionAttachment_Always" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_givesMovement" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_givesMovement_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransport" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransport_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_3" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity_3" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__British" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Japanese" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Americans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_4__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_4__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_4__British" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_4__Japanese" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_4__Americans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Russians_RussianNonCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Germans_GermanNonCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__British_BritishNonCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Japanese_JapaneseNonCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Americans_AmericanNonCombatMove" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianCombatMove"/>
      <option name="when" value="after:germanCombatMove"/>
      <option name="when" value="after:britishCombatMove"/>
      <option name="when" value="after:japaneseCombatMove"/>
      <option name="when" value="after:americanCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="transportCapacity" count="48"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="unitType" value="rail_yard"/>
      <option name="unitProperty" value="givesMovement" count="-reset-1:infantry"/>
      <option name="unitProperty" value="givesMovement" count="1:armour"/>
      <option name="unitProperty" value="givesMovement" count="1:aaGun"/>
      <option name="unitProperty" value="givesMovement" count="1:artillery"/>
      <option name="unitProperty" value="givesMovement" count="1:special_forces"/>
    </attachment>
    <attachment name="triggerAttachment_Set_givesMovement_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianNonCombatMove"/>
      <option name="when" value="after:germanNonCombatMove"/>
      <option name="when" value="after:britishNonCombatMove"/>
      <option name="when" value="after:japaneseNonCombatMove"/>
      <option name="when" value="after:americanNonCombatMove"/>
      <option name="unitType" value="rail_yard"/>
      <option name="unitProperty" value="givesMovement" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="unitType" value="armour:special_forces"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianNonCombatMove"/>
      <option name="when" value="after:germanNonCombatMove"/>
      <option name="when" value="after:britishNonCombatMove"/>
      <option name="when" value="after:japaneseNonCombatMove"/>
      <option name="when" value="after:americanNonCombatMove"/>
      <option name="unitType" value="armour:special_forces"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransport" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="isAirTransport" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransport_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianNonCombatMove"/>
      <option name="when" value="after:germanNonCombatMove"/>
      <option name="when" value="after:britishNonCombatMove"/>
      <option name="when" value="after:japaneseNonCombatMove"/>
      <option name="when" value="after:americanNonCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="isAirTransport" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianNonCombatMove"/>
      <option name="when" value="after:germanNonCombatMove"/>
      <option name="when" value="after:britishNonCombatMove"/>
      <option name="when" value="after:japaneseNonCombatMove"/>
      <option name="when" value="after:americanNonCombatMove"/>
      <option name="unitType" value="artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="when" value="before:germanNonCombatMove"/>
      <option name="when" value="before:britishNonCombatMove"/>
      <option name="when" value="before:japaneseNonCombatMove"/>
      <option name="when" value="before:americanNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="8"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russianNonCombatMove"/>
      <option name="when" value="after:germanNonCombatMove"/>
      <option name="when" value="after:britishNonCombatMove"/>
      <option name="when" value="after:japaneseNonCombatMove"/>
      <option name="when" value="after:americanNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="7"/>
    </attachment>
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_air_transport__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <!-- likewise British: players=British -->
    <!-- likewise Japanese: players=Japanese -->
    <!-- likewise Americans: players=Americans -->
    <attachment name="triggerAttachment_Set_isAirTransportable_4__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_air_transport__Germans -->
    <!-- likewise British: conditions=conditionAttachment_Has_air_transport__British -->
    <!-- likewise Japanese: conditions=conditionAttachment_Has_air_transport__Japanese -->
    <!-- likewise Americans: conditions=conditionAttachment_Has_air_transport__Americans -->
    <attachment name="triggerAttachment_House_rules__Russians_RussianNonCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianNonCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_isAirTransportable_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermanNonCombatMove: when=before:germanNonCombatMove; playerProperty.count=-reset-triggerAttachment_Set_isAirTransportable_4__Germans:1:false:false:true:false -->
    <!-- likewise British_BritishNonCombatMove: when=before:britishNonCombatMove; playerProperty.count=-reset-triggerAttachment_Set_isAirTransportable_4__British:1:false:false:true:false -->
    <!-- likewise Japanese_JapaneseNonCombatMove: when=before:japaneseNonCombatMove; playerProperty.count=-reset-triggerAttachment_Set_isAirTransportable_4__Japanese:1:false:false:true:false -->
    <!-- likewise Americans_AmericanNonCombatMove: when=before:americanNonCombatMove; playerProperty.count=-reset-triggerAttachment_Set_isAirTransportable_4__Americans:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="conditionAttachment_Knows_longRangeAir__Americans" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity_4__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity_4__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity_4__British" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity_4__Japanese" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_transportCapacity_4__Americans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Russians_RussianCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Germans_GermanCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__British_BritishCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Japanese_JapaneseCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Americans_AmericanCombatMove" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Set_transportCapacity_4__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Knows_longRangeAir__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="transportCapacity" count="64"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Knows_longRangeAir__Germans -->
    <!-- likewise British: conditions=conditionAttachment_Knows_longRangeAir__British -->
    <!-- likewise Japanese: conditions=conditionAttachment_Knows_longRangeAir__Japanese -->
    <!-- likewise Americans: conditions=conditionAttachment_Knows_longRangeAir__Americans -->
    <attachment name="triggerAttachment_House_rules_2__Russians_RussianCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russianCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_transportCapacity_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermanCombatMove: when=before:germanCombatMove; playerProperty.count=-reset-triggerAttachment_Set_transportCapacity_4__Germans:1:false:false:true:false -->
    <!-- likewise British_BritishCombatMove: when=before:britishCombatMove; playerProperty.count=-reset-triggerAttachment_Set_transportCapacity_4__British:1:false:false:true:false -->
    <!-- likewise Japanese_JapaneseCombatMove: when=before:japaneseCombatMove; playerProperty.count=-reset-triggerAttachment_Set_transportCapacity_4__Japanese:1:false:false:true:false -->
    <!-- likewise Americans_AmericanCombatMove: when=before:americanCombatMove; playerProperty.count=-reset-triggerAttachment_Set_transportCapacity_4__Americans:1:false:false:true:false -->
  </attachmentList>
</game>
