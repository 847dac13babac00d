<!-- The scene behind the title. kiln-play skips it when it is given a level. -->
<level>
  <include file="prefabs.xml"/>

  <settings>
    <set field="fogDistance" value="220"/>
    <set field="input" value="input.xml"/>
    <set field="ui" value="ui/title.xml"/>
    <set field="banks"><item value="sounds/bank.xml"/></set>
    <set field="music" value="theme"/>
  </settings>

  <terrain heightmap="terrain/heights.pgm" spacing="1" height="16" position="-64 -2 -64" blend="terrain/blend.tga">
    <layer texture="terrain/grass.png" tile="7"/>
    <layer texture="terrain/dirt.png" tile="4"/>
    <scatter model="models/pine.fbx" density="terrain/trees.tga" per-square-metre="0.025" scale="0.9 1.6" trunk="0.25"/>
    <scatter model="models/tuft.fbx" density="terrain/tufts.tga" per-square-metre="0.4" scale="0.7 1.4" distance="30"/>
  </terrain>
  <entity id="water" prefab="water" position="0 -0.4 -8" scale="30"/>
  <entity id="west_water" prefab="water" position="-30 -0.4 -8" scale="30"/>
  <entity id="east_water" prefab="water" position="30 -0.4 -8" scale="30"/>

  <entity id="camera" class="Camera" position="4 1.5 13" rotation="3 180 0">
    <set field="fieldOfView" value="42"/>
  </entity>
  <entity id="ranger" class="Entity" position="4.3 0 8.4" rotation="0 -5 0">
    <set field="model" value="models/ranger.fbx"/>
    <set field="clip" value="idle"/>
    <set field="collision" value="none"/>
  </entity>
  <entity id="crate1" class="Entity" position="6 0 7.6" rotation="0 -24 0"><set field="model" value="models/crate.fbx"/></entity>
  <entity id="tent" prefab="tent" position="9.5 0 4.6" rotation="0 -35 0"/>

  <!-- Its script stands the screen "times" here. -->
  <entity id="board" class="Entity" position="6 0.8 7.7" rotation="-6 -20 0">
    <set field="script" value="scripts/title.lua"/>
  </entity>
</level>
