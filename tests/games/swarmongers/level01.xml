<!-- This level, the next and the title are a short campaign, which journey.lua goes through. -->
<level>
  <include file="../../../assets-src/swarmongers/prefabs/all.xml"/>
  <settings class="Sector"><set field="capsulesAt" value="1 2"/><set field="extraShips" value="1"/></settings>
  <entity id="fence" prefab="fence" scale="60 1 60"/>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start"/>
  <entity id="rock" class="Squad" position="-30 0 0"><set field="ship" value="boulder"/></entity>
  <entity id="friend" class="Squad" position="30 0 -30"><set field="ship" value="freighter"/></entity>
  <entity id="first" class="Squad" position="50 0 50"><set field="ship" value="turret"/></entity>
  <entity id="second" class="Squad" position="0 0 3">
    <set field="ship" value="turret"/><set field="count" value="3"/><set field="wave" value="2"/><set field="spread" value="3"/>
  </entity>
  <entity id="journey" class="Entity"><set field="script" value="journey.lua"/></entity>
</level>
