<level>
  <include file="classes.xml"/>

  <settings>
    <set field="title" value="The clearing"/>
    <set field="fogDistance" value="220"/>
  </settings>

  <terrain heightmap="terrain/heights.pgm" spacing="1" height="14" position="-64 0 -64" blend="terrain/blend.tga">
    <layer texture="terrain/grass.png" tile="7"/>
    <layer texture="terrain/dirt.png" tile="4"/>
    <scatter model="models/pine.fbx" density="terrain/trees.tga" per-square-metre="0.04" scale="0.9 1.6" trunk="0.25"/>
  </terrain>

  <navigation min="-20 -2 -20" max="20 8 20"/>

  <entity id="start" class="SpawnPoint" position="0 0 10" rotation="0 180 0" ground="true"/>
  <entity id="view" class="Camera" position="0 3.5 14.5" rotation="10 180 0"/>

  <entity id="crate" class="Crate" position="0 0 1" rotation="0 25 0" ground="true"/>
  <entity id="rich_crate" class="Crate" position="1.2 0 0.2" ground="true">
    <set field="coins" value="20"/>
  </entity>

  <entity id="ranger" class="Walker" position="0 0 7">
    <set field="path" value="stroll"/>
  </entity>
  <path id="stroll" kind="timed" smooth="true">
    <point time="0" position="0 0 7" rotation="0 90 0"/>
    <point time="4" position="4.95 0 4.95" rotation="0 135 0"/>
    <point time="8" position="7 0 0" rotation="0 180 0"/>
    <point time="12" position="4.95 0 -4.95" rotation="0 225 0"/>
    <point time="16" position="0 0 -7" rotation="0 270 0"/>
    <point time="20" position="-4.95 0 -4.95" rotation="0 315 0"/>
    <point time="24" position="-7 0 0" rotation="0 0 0"/>
    <point time="28" position="-4.95 0 4.95" rotation="0 45 0"/>
    <point time="32" position="0 0 7" rotation="0 90 0"/>
  </path>
</level>
