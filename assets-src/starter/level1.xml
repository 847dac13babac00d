<level>
  <include file="prefabs.xml"/>

  <settings>
    <set field="title" value="The lake"/>
    <set field="fogDistance" value="220"/>
    <set field="input" value="input.xml"/>
    <set field="ui" value="ui/game.xml"/>
    <set field="banks"><item value="sounds/bank.xml"/></set>
    <set field="music" value="theme"/>
  </settings>

  <terrain heightmap="terrain/heights.pgm" spacing="1" height="16" position="-64 -2 -64" blend="terrain/blend.tga">
    <layer texture="terrain/grass.png" tile="7"/>
    <layer texture="terrain/dirt.png" tile="4"/>
    <scatter model="models/pine.fbx" density="terrain/trees.tga" per-square-metre="0.025" scale="0.9 1.6" trunk="0.25"/>
    <scatter model="models/tuft.fbx" density="terrain/tufts.tga" per-square-metre="0.4" scale="0.7 1.4" distance="30"/>
  </terrain>

  <entity id="start" class="SpawnPoint" position="0 0 14" rotation="0 180 0">
    <set field="prefab" value="hero"/>
  </entity>
  <entity id="camera" class="Camera" position="0 4 20" rotation="15 180 0">
    <set field="mode" value="orbit"/>
    <set field="pitch" value="18"/>
  </entity>

  <entity id="coin1" class="Coin" position="0 1 10"/>
  <entity id="coin2" class="Coin" position="0 1 7.5"/>
  <entity id="coin3" class="Coin" position="0 1 5"/>
  <entity id="coin4" class="Coin" position="0 1.4 0"/>
  <entity id="coin5" class="Coin" position="0 2 -11"/>
  <entity id="coin6" class="Coin" position="-5 3.6 8"/>
  <entity id="coin7" class="Coin" position="-7 5.2 -25"/>

  <entity id="crate1" class="Crate" position="-4.5 0 8"/>
  <entity id="crate2" class="Crate" position="-5.4 0 8" rotation="0 8 0"/>
  <entity id="crate3" class="Crate" position="-4.95 0.8 8" rotation="0 -12 0"/>

  <!-- The way over the lake. -->
  <entity id="lake" class="Trigger" position="0 -2.4 -8">
    <set field="size" value="90 4 30"/>
    <set field="medium" value="water"/>
    <entity id="west_water" prefab="water" position="-30 2 0" scale="30"/>
    <entity id="water" prefab="water" position="0 2 0" scale="30"/>
    <entity id="east_water" prefab="water" position="30 2 0" scale="30"/>
  </entity>
  <entity id="pillar1" prefab="pillar" position="0 0.3 0"/>
  <entity id="pillar2" prefab="pillar" position="0 1 -4.5"/>
  <entity id="pillar3" prefab="pillar" position="0 1 -17.5"/>
  <entity id="halfway" prefab="checkpoint" position="0 1 -4.5" rotation="0 180 0"/>

  <entity id="ferry" class="Entity" position="0 0.8 -7.5">
    <set field="model" value="models/platform.fbx"/>
    <set field="collision" value="box"/>
    <set field="path" value="crossing"/>
  </entity>
  <path id="crossing" kind="timed" repeat="bounce">
    <point time="0" position="0 0.8 -7.5"/>
    <point time="0.8" position="0 0.8 -7.5"/>
    <point time="3.8" position="0 0.8 -14.5"/>
    <point time="4.6" position="0 0.8 -14.5"/>
  </path>

  <!-- The switch raises the gate through the mailbox "open", with no script between them. -->
  <entity id="tower" prefab="pillar" position="-7 3 -25"/>
  <entity id="ladder" prefab="ladder" position="-7 0 -23.4"/>
  <entity id="switch" class="Switch" position="-7 3 -25">
    <set field="onEnter" value="open"/>
  </entity>
  <entity id="gate" class="Entity" position="0 0 -28">
    <set field="model" value="models/gate.fbx"/>
    <set field="path" value="raise"/>
    <set field="runWhile" value="open"/>
  </entity>
  <path id="raise" kind="timed" repeat="once">
    <point time="0" position="0 0 -28"/>
    <point time="1.5" position="0 2.5 -28"/>
  </path>

  <entity id="gateway" class="Entity" position="0 0 -28">
    <set field="model" value="models/gateway.fbx"/>
  </entity>
  <entity id="west_wall1" prefab="wall" position="-2.4 0 -29.5" rotation="0 90 0"/>
  <entity id="west_wall2" prefab="wall" position="-2.4 0 -33.5" rotation="0 90 0"/>
  <entity id="east_wall1" prefab="wall" position="2.4 0 -29.5" rotation="0 -90 0"/>
  <entity id="east_wall2" prefab="wall" position="2.4 0 -33.5" rotation="0 -90 0"/>
  <entity id="back_wall" prefab="wall" position="0 0 -35.1"/>
  <entity id="chest" class="Chest" position="0 0 -33.5"/>
</level>
