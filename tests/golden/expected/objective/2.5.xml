<!-- What differs from the base.
  EF-1: native, objective
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.6.1"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="triggerAttachmentRussians_Can_Move" attachTo="Russians"> -->
    <attachment name="objectiveAttachment_Germans_EF_1" attachTo="Germans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="5"/>
      <option name="directOwnershipTerritories" value="Ukraine S.S.R.:Karelia S.S.R.:Caucasus" count="3"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="notes"> -->
    <property name="National Objectives" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
