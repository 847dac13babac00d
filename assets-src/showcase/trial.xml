<!-- A yard in which to try the physics. Each of its five rooms sleeps until a player is in the next. -->
<level>
  <include file="trial/prefabs.xml"/>

  <settings>
    <set field="title" value="The trial yard"/>
    <set field="sunHeading" value="140"/>
    <set field="fogDistance" value="260"/>
    <set field="input" value="trial/input.xml"/>
    <set field="banks"><item value="trial/bank.xml"/></set>
  </settings>

  <terrain heightmap="trial/heights.pgm" spacing="2" height="16" position="-40 0 -25">
    <layer texture="terrain/grass.png" tile="7"/>
    <scatter model="models/pine.fbx" density="trial/pines.tga" per-square-metre="0.02" scale="0.9 1.6" sink="0.2" trunk="0.25"/>
  </terrain>

  <room name="hinges" min="-40 -2 -25" max="40 40 15"/>
  <room name="springs" min="-40 -2 15" max="40 40 35"/>
  <room name="arms" min="-40 -2 35" max="40 40 55"/>
  <room name="ledge" min="-40 -2 55" max="40 40 75"/>
  <room name="flight" min="-40 -2 75" max="40 40 115"/>

  <entity id="start" class="SpawnPoint" position="0 0 0"><set field="prefab" value="fighter"/></entity>
  <entity id="second_start" class="SpawnPoint" position="-1.5 0 0">
    <set field="player" value="2"/>
    <set field="prefab" value="fighter"/>
  </entity>

  <!-- Hinges turn about their own +Y. A motor with no speed is a brake. -->
  <entity id="hinges_sign" class="Sign"><set field="text" value="Hinges: push the gate open, and walk over the see-saw."/></entity>
  <entity id="arch" prefab="arch" position="0 0 5"/>
  <entity id="west_wall" prefab="wall" position="4 0 5"/>
  <entity id="east_wall" prefab="wall" position="-4 0 5"/>
  <entity id="gate" class="Body" position="0 0.05 5" scale="0.92 0.95 1">
    <set field="model" value="models/gate.fbx"/>
    <set field="collision" value="box"/>
    <set field="mass" value="30"/>
    <set field="spinDrag" value="0.6"/>
    <set field="ignores" value="level"/>
  </entity>
  <entity id="gate_hinge" class="Hinge" position="1.1 1.5 5">
    <set field="first" value="gate"/>
    <set field="leastAngle" value="-85"/>
    <set field="mostAngle" value="85"/>
    <set field="motorTorque" value="60"/>
  </entity>
  <entity id="trestle" class="Entity" position="0 0 12" scale="1.4 0.4 0.3"><set field="model" value="models/crate.fbx"/></entity>
  <entity id="seesaw" prefab="plank" position="0 0.55 12" rotation="-9 0 0" scale="0.6 0.4 2"/>
  <entity id="seesaw_hinge" class="Hinge" position="0 0.65 12" rotation="0 0 90"><set field="first" value="seesaw"/></entity>

  <!-- A spring with no second body hangs from its own place. -->
  <entity id="springs_sign" class="Sign" position="0 0 17">
    <set field="text" value="Two crates hang on springs. Three others are held to a plane."/>
  </entity>
  <entity id="frame" prefab="arch" position="0 0 24" scale="1.5 1.3 1"/>
  <entity id="light_bob" prefab="crate" position="0.9 2 24"><set field="mass" value="8"/></entity>
  <entity id="light_spring" class="Spring" position="0.9 3.9 24">
    <set field="first" value="light_bob"/>
    <set field="length" value="1.5"/>
    <set field="stiffness" value="120"/>
    <set field="damping" value="1"/>
  </entity>
  <entity id="heavy_bob" prefab="crate" position="-0.3 2 24"/>
  <entity id="heavy_spring" class="Spring" position="-0.3 3.9 24">
    <set field="first" value="heavy_bob"/>
    <set field="length" value="1.5"/>
    <set field="stiffness" value="120"/>
    <set field="damping" value="8"/>
  </entity>
  <entity id="slider1" prefab="crate" position="4 0 29"><set field="plane" value="xy"/></entity>
  <entity id="slider2" prefab="crate" position="4.1 0.8 29"><set field="plane" value="xy"/></entity>
  <entity id="slider3" prefab="crate" position="4 1.6 29"><set field="plane" value="xy"/></entity>

  <entity id="arms_sign" class="Sign" position="0 0 37">
    <set field="text" value="{slash} slashes and {shoot} shoots. A generator replaces each crate that you break."/>
  </entity>
  <entity id="partner" prefab="sparring partner" position="0 0 42" rotation="0 180 0"/>
  <entity id="target" class="Entity" position="-4 0 52" scale="3 3 0.05"><set field="model" value="models/crate.fbx"/></entity>
  <entity id="chute" class="Generator" position="4 4 46">
    <set field="prefab" value="brittle crate"/>
    <set field="interval" value="1"/>
    <set field="mostAlive" value="3"/>
    <set field="radius" value="1"/>
  </entity>

  <entity id="ledge_sign" class="Sign" position="0 0 57">
    <set field="text" value="Mind the beam. Then jump at the pillar, and catch its ledge."/>
  </entity>
  <entity id="post" class="Entity" position="0 0 63" scale="0.5 1 0.5"><set field="model" value="models/crate.fbx"/></entity>
  <entity id="sweeper" prefab="plank" position="0 0.85 63" scale="2.2 1 0.12">
    <set field="mass" value="200"/>
    <set field="script" value="trial/sweeper.lua"/>
    <set field="ignores" value="level"/>
  </entity>
  <entity id="motor" class="Hinge" position="0 0.85 63">
    <set field="first" value="sweeper"/>
    <set field="motorSpeed" value="90"/>
    <set field="motorTorque" value="5000"/>
  </entity>
  <entity id="tower" prefab="pillar" position="0 3 72"/>

  <entity id="flight_sign" class="Sign" position="0 0 77">
    <set field="text" value="Around the fire you can fly. {rise} takes you up."/>
  </entity>
  <entity id="fire" class="Entity" position="0 0 85">
    <set field="model" value="models/campfire.fbx"/>
    <set field="effect" value="effects/fire.xml"/>
  </entity>
  <entity id="wings" class="Trigger" position="0 7 86">
    <set field="size" value="14 16 16"/>
    <set field="playersOnly" value="true"/>
    <set field="script" value="trial/wings.lua"/>
  </entity>
  <entity id="perch" class="Entity" position="0 7 89"><set field="model" value="models/platform.fbx"/></entity>
  <entity id="chest" class="Entity" position="0 7 89.5" rotation="0 180 0"><set field="model" value="models/chest.fbx"/></entity>
</level>
