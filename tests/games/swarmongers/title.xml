<level>
  <include file="../../../assets-src/swarmongers/prefabs/all.xml"/>
  <settings class="Sector"><set field="number" value="3"/></settings>
  <entity id="fence" prefab="fence" scale="30 1 20"/>
  <entity id="camera" class="Camera" position="0 44 0" rotation="90 180 0"/>
  <entity id="skirmish" class="Skirmish">
    <set field="camera" value="camera"/><set field="captions"><item value="One"/><item value="Two"/></set>
  </entity>
  <entity id="foes" class="Squad" position="15 0 0"><set field="count" value="2"/></entity>
  <entity id="journey" class="Entity"><set field="script" value="journey.lua"/></entity>
</level>
