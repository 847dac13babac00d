<!-- Empty space with the game's own rules. A lurker asleep in a corner keeps the level from ending. -->
<level>
  <include file="../../../assets-src/swarmongers/prefabs/all.xml"/>
  <settings class="Sector"><set field="capsulesAt" value="100000"/></settings>
  <entity id="fence" prefab="fence" scale="60 1 60"/>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start"/>
  <entity id="keeper" class="Squad" position="57 0 57"><set field="ship" value="lurker"/></entity>
  <entity id="well" prefab="well" position="-40 0 40"/>
  <entity id="current" class="Current" position="50 0 -25"/>
  <entity id="checks" class="Entity"><set field="script" value="checks.lua"/></entity>
</level>
