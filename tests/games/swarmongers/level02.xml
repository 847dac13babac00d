<level>
  <include file="../../../assets-src/swarmongers/prefabs/all.xml"/>
  <settings class="Sector"><set field="number" value="2"/><set field="isLast" value="true"/></settings>
  <entity id="fence" prefab="fence" scale="60 1 60"/>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start"/>
  <entity id="last" class="Squad" position="40 0 40"/>
  <entity id="journey" class="Entity"><set field="script" value="journey.lua"/></entity>
</level>
