<!-- What differs from the base.
  canal: native, canal
  no-canal: native, canal
  open: native, territory-option
  city: native, territory-option
  one-hit: native, unit-options
  radar: native, option
  industry: native, option
  alliance: native, alliance
  support: native, support
  order: native, turn-order
  no-phase: native, phase
  phase: native, phase
-->
<game>
  <!-- unchanged up to <loader javaClass="games.strategy.triplea.TripleA"> -->
  <playerList>
    <!-- unchanged up to <alliance player="Germans" alliance="Axis"> -->
    <!-- removed: <alliance player="Japanese" alliance="Axis"> -->
    <!-- unchanged up to <alliance player="Americans" alliance="Allies"> -->
    <alliance player="Japanese" alliance="Pacific"/>
  </playerList>
  <gamePlay>
    <!-- unchanged up to <delegate name="bid"> -->
    <sequence>
      <!-- unchanged up to <step name="germanPlace"> -->
      <step name="germansNonCombatMove" delegate="move" player="Germans" display="Non Combat Move"/>
      <!-- unchanged up to <step name="germanEndTurn"> -->
      <!-- removed: <step name="britishTech"> -->
      <!-- removed: <step name="britishTechActivation"> -->
      <!-- removed: <step name="britishPurchase"> -->
      <!-- removed: <step name="britishCombatMove"> -->
      <!-- removed: <step name="britishBattle"> -->
      <!-- removed: <step name="britishNonCombatMove"> -->
      <!-- removed: <step name="britishPlace"> -->
      <!-- removed: <step name="britishEndTurn"> -->
      <!-- unchanged up to <step name="japaneseEndTurn"> -->
      <step name="britishTech" delegate="tech" player="British"/>
      <step name="britishTechActivation" delegate="tech_activation" player="British"/>
      <step name="britishCombatMove" delegate="move" player="British"/>
      <step name="britishBattle" delegate="battle" player="British"/>
      <step name="britishNonCombatMove" delegate="move" player="British" display="Non Combat Move"/>
      <step name="britishPlace" delegate="place" player="British"/>
      <step name="britishEndTurn" delegate="endTurn" player="British"/>
    </sequence>
  </gamePlay>
  <attachmentList>
    <!-- unchanged up to <attachment name="techAttachment" attachTo="Russians"> -->
    <attachment name="techAttachment" attachTo="British" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="aARadar" value="true"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="jetPower" value="false"> -->
      <!-- removed: <option name="industrialTechnology" value="false"> -->
      <option name="industrialTechnology" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="infantry"> -->
    <attachment name="unitAttachment" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="defense" value="2"> -->
      <!-- removed: <option name="artillery" value="true"> -->
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="transport"> -->
    <attachment name="unitAttachment" attachTo="battleship" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canBombard" value="true"> -->
      <!-- removed: <option name="hitPoints" value="2"> -->
      <option name="hitPoints" value="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="Mexico"> -->
    <attachment name="territoryAttachment" attachTo="Spain" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="production" value="0"> -->
      <!-- removed: <option name="isImpassable" value="true"> -->
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="Switzerland"> -->
    <attachment name="territoryAttachment" attachTo="Norway" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="production" value="3"> -->
      <option name="victoryCity" value="9"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="Caroline Islands"> -->
    <!-- removed: <attachment name="canalAttachment" attachTo="15 Sea Zone"> -->
    <!-- removed: <attachment name="canalAttachment" attachTo="34 Sea Zone"> -->
    <!-- unchanged up to <attachment name="canalAttachment" attachTo="20 Sea Zone"> -->
    <attachment name="canalAttachment" attachTo="14 Sea Zone" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Dardanelles"/>
      <option name="landTerritories" value="Turkey"/>
    </attachment>
    <attachment name="canalAttachment" attachTo="16 Sea Zone" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Dardanelles"/>
      <option name="landTerritories" value="Turkey"/>
    </attachment>
    <attachment name="supportAttachment_artillery" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry"/>
      <option name="faction" value="allied"/>
      <option name="side" value="offence"/>
      <option name="dice" value="strength"/>
      <option name="bonus" value="2"/>
      <option name="number" value="2"/>
      <option name="bonusType" value="ArtyOld"/>
      <option name="impArtTech" value="true"/>
      <option name="players" value="Russians:Germans:British:Japanese:Americans"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="Submersible Subs"> -->
    <!-- removed: <property name="Two hit battleship"> -->
    <!-- unchanged up to <property name="Allied Air Dependents"> -->
    <!-- removed: <property name="neutralCharge"> -->
    <!-- removed: <property name="Neutrals Are Impassable"> -->
    <!-- unchanged up to <property name="notes"> -->
    <property name="Neutrals Are Impassable" value="false" editable="false">
      <boolean/>
    </property>
    <property name="neutralCharge" value="0" editable="false">
      <number min="0" max="0"/>
    </property>
    <property name="Two hit battleship" value="false" editable="false">
      <boolean/>
    </property>
  </propertyList>
  <technology>
    <technologies>
      <techname name="jetPower"/>
      <techname name="superSub"/>
      <techname name="longRangeAir"/>
      <techname name="rocket"/>
      <techname name="destroyerBombard"/>
      <techname name="heavyBomber"/>
      <techname name="aARadar"/>
      <techname name="industrialTechnology"/>
    </technologies>
    <playerTech player="Russians">
      <category name="Technology Advances">
        <tech name="jetPower"/>
        <tech name="superSub"/>
        <tech name="longRangeAir"/>
        <tech name="rocket"/>
        <tech name="destroyerBombard"/>
        <tech name="heavyBomber"/>
      </category>
    </playerTech>
    <playerTech player="Germans">
      <category name="Technology Advances">
        <tech name="jetPower"/>
        <tech name="superSub"/>
        <tech name="longRangeAir"/>
        <tech name="rocket"/>
        <tech name="destroyerBombard"/>
        <tech name="heavyBomber"/>
      </category>
    </playerTech>
    <playerTech player="British">
      <category name="Technology Advances">
        <tech name="jetPower"/>
        <tech name="superSub"/>
        <tech name="longRangeAir"/>
        <tech name="rocket"/>
        <tech name="destroyerBombard"/>
        <tech name="heavyBomber"/>
      </category>
    </playerTech>
    <playerTech player="Japanese">
      <category name="Technology Advances">
        <tech name="jetPower"/>
        <tech name="superSub"/>
        <tech name="longRangeAir"/>
        <tech name="rocket"/>
        <tech name="destroyerBombard"/>
        <tech name="heavyBomber"/>
      </category>
    </playerTech>
    <playerTech player="Americans">
      <category name="Technology Advances">
        <tech name="jetPower"/>
        <tech name="superSub"/>
        <tech name="longRangeAir"/>
        <tech name="rocket"/>
        <tech name="destroyerBombard"/>
        <tech name="heavyBomber"/>
      </category>
    </playerTech>
  </technology>
</game>
