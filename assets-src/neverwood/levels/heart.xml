<?xml-model href="../../../schemas/level.xsd"?>
<!-- Level 3. The road zigzags up to the gate. The yards then run clockwise round the crag on which the great hall stands. -->
<level>
  <include file="../prefabs/play.xml"/>
  <include file="../prefabs/fort.xml"/>

  <settings class="Chapter">
    <set field="title" value="The Heart of the Horde"/>
    <set field="music" value="music_heart"/>
    <set field="dropChance" value="0.1"/>
    <set field="drops.inju" value="50"/>
    <set field="drops.freeze_arrow" value="10"/>
    <set field="drops.power_statue" value="10"/>
    <set field="drops.relief" value="15"/>
    <set field="drops.exploding_arrow" value="15"/>
    <set field="sunHeading" value="-60"/>
    <set field="sunHeight" value="30"/>
    <set field="sunColor" value="#d8c4e8"/>
    <set field="sunIntensity" value="0.55"/>
    <set field="skyColor" value="#12142e"/>
    <set field="horizonColor" value="#6a2c3c"/>
    <set field="ambientColor" value="#62769f"/>
    <set field="skyBox" value="heart/sky.png"/>
    <set field="fogDistance" value="80"/>
    <set field="exposure" value="1.15"/>
    <set field="shadowDistance" value="50"/>
    <set field="bloom" value="0.45"/>
  </settings>

  <terrain heightmap="heart/heights.png" spacing="1" height="60" blend="heart/blend.png">
    <layer texture="../textures/dry_grass.png" tile="7" color="#c8c0c0"/>
    <layer texture="../textures/moss.png" tile="7"/>
    <layer texture="../textures/mud.png" tile="5"/>
    <layer texture="../textures/path.png" tile="5"/>
    <layer texture="../textures/rock.png" tile="6" color="#ffe8d8"/>
    <scatter model="../models/forest/pine.fbx" density="heart/trees.png" per-square-metre="0.022" scale="0.9 1.5" sink="0.3" distance="100"/>
    <scatter model="../models/fort/snag.fbx" density="heart/snags.png" per-square-metre="0.005" scale="0.7 1.3" distance="90"/>
    <scatter model="../models/fort/cut_stump.fbx" density="heart/stumps.png" per-square-metre="0.02" scale="0.7 1.4" tilt="0.6" trunk="0.5" distance="50"/>
    <scatter model="../models/forest/grass_dry.fbx" density="heart/grass.png" per-square-metre="0.9" scale="0.7 1.3" tilt="0.5" distance="24" sway="0.08"/>
    <scatter model="../models/forest/pebbles.fbx" density="heart/rubble.png" per-square-metre="0.08" scale="0.5 1.1" tilt="1" distance="26"/>
  </terrain>
  <grid cell="48"/>
  <navigation min="26 2 14" max="210 37 266"/>

  <!-- The foot of the hill -->
  <entity id="start" prefab="start" position="36 0 256" rotation="0 104 0" ground="true" editor-layer="logic"/>
  <entity id="air" class="AirVolume" position="118 27 140" editor-layer="logic"><set field="size" value="200 48 256"/><set field="cell" value="2"/></entity>
  <entity id="opening_view" class="Camera" position="44 7.27 254" rotation="-9 117 0" editor-layer="logic"><set field="priority" value="-1"/><set field="fieldOfView" value="50"/><set field="path" value="opening_view_ride"/></entity>
  <path id="opening_view_ride" kind="timed" repeat="once" smooth="true" editor-layer="logic">
    <point time="0" position="44 7.27 254" rotation="-9 117 0"/>
    <point time="4" position="84 28 238" rotation="-4 153 0"/>
    <point time="8" position="110 32.67 206" rotation="2 176 0"/>
    <point time="10" position="112 33.54 197" rotation="2 180 0"/>
  </path>
  <entity id="beat_opening" class="Beat" position="40 2 255" ground="true" editor-layer="logic"><set field="startsBy" value="level"/><set field="seconds" value="10"/><set field="camera" value="opening_view"/><set field="speaker" value="Tempest"/><set field="line" value="The heart of the horde. Cut it out, and the forest can heal."/></entity>
  <entity id="foot_totem1" prefab="totem" position="54 0 246" rotation="0 285 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_totem2" prefab="totem" position="56 0 256" rotation="0 285 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_torch_post1" prefab="torch_post" position="46 0 249" rotation="0 86 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_torch_post2" prefab="torch_post" position="68 0 252.5" rotation="0 196 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_torch_post3" prefab="torch_post" position="104 0 247.5" rotation="0 133 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_torch_post4" prefab="torch_post" position="122 0 238.5" rotation="0 217 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_torch_post5" prefab="torch_post" position="140 0 244" rotation="0 225 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_inju1" prefab="inju" position="42 0 259" ground="true" editor-layer="things"/>
  <entity id="foot_bones1" prefab="bones" position="62 0 253" rotation="0 20 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_snag1" prefab="snag" position="34 0 250" rotation="0 24 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_snag2" prefab="snag" position="74 0 253" rotation="0 5 0" ground="true" editor-layer="scenery"/>
  <entity id="goal_foot" class="Goal" position="62 0 250" ground="true" editor-layer="logic"><set field="order" value="10"/><set field="text" value="Climb to the fort"/></entity>
  <entity id="foot_campfire1" prefab="campfire" position="88 0 250" ground="true" editor-layer="scenery"/>
  <entity id="foot_tent1" prefab="tent" position="94 0 251.5" rotation="0 250 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_barricade1" prefab="barricade" position="77 0 243" rotation="0 275 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_banner1" prefab="banner" position="80 0 251" rotation="0 280 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_crate1" prefab="crate" position="90.23 0.05 238.97" rotation="0 23 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="foot_barrel1" prefab="barrel" position="91.79 0.05 238.93" rotation="0 21 0" ground="true" editor-layer="things"/>
  <entity id="foot_woodcutter1" prefab="woodcutter" position="85 0 249" rotation="0 70 0" ground="true" editor-layer="enemies"><set field="alertness" value="unaware"/></entity>
  <entity id="foot_chopping_block1" prefab="chopping_block" position="86.55 0 238.5" rotation="0 250 0" ground="true" editor-layer="scenery"/>
  <entity id="foot_woodcutter2" prefab="woodcutter" position="86 0 240" rotation="0 160 0" ground="true" editor-layer="enemies"/>
  <entity id="foot_scout1" prefab="scout" position="84 0 244.5" rotation="0 92 0" ground="true" editor-layer="enemies"><set field="alertness" value="unaware"/><set field="path" value="foot_scout1_beat"/></entity>
  <path id="foot_scout1_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="84 0 244.5" wait="3"/>
    <point position="98 0 244" wait="3"/>
  </path>
  <entity id="goal_picket" class="Goal" position="108 0 244" ground="true" editor-layer="logic"><set field="order" value="20"/></entity>

  <!-- The camp at the first bend -->
  <entity id="checkpoint1" prefab="checkpoint" position="132 0 241" rotation="0 100 0" ground="true" editor-layer="logic"><set field="order" value="10"/><set field="radius" value="7"/></entity>
  <entity id="goal_east_bend" class="Goal" position="152 0 237" ground="true" editor-layer="logic"><set field="order" value="30"/></entity>
  <entity id="east_bend_war_tent1" prefab="war_tent" position="175 0 221" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="east_bend_campfire1" prefab="campfire" position="169 0 225" ground="true" editor-layer="scenery"/>
  <entity id="east_bend_weapon_rack1" prefab="weapon_rack" position="174 0 231" rotation="0 230 0" ground="true" editor-layer="scenery"/>
  <entity id="east_bend_totem1" prefab="totem" position="168 0 215" ground="true" editor-layer="scenery"/>
  <entity id="east_bend_barricade1" prefab="barricade" position="158 0 238" rotation="0 300 0" ground="true" editor-layer="scenery"/>
  <entity id="east_bend_crate1" prefab="crate" position="177.98 0.05 227.9" rotation="0 42 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="east_bend_barrel1" prefab="barrel" position="178.79 0.05 226.57" rotation="0 75 0" ground="true" editor-layer="things"/>
  <entity id="east_bend_banner1" prefab="banner" position="163 0 236" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="east_bend_lieutenant1" prefab="lieutenant" position="171 0 228" rotation="0 300 0" ground="true" editor-layer="enemies"><set field="alertness" value="unaware"/></entity>
  <entity id="east_bend_lieutenant2" prefab="lieutenant" position="169 0 220" rotation="0 340 0" ground="true" editor-layer="enemies"><set field="alertness" value="unaware"/></entity>
  <entity id="east_bend_woodcutter1" prefab="woodcutter" position="164 0 224" rotation="0 344 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/><set field="path" value="east_bend_woodcutter1_beat"/></entity>
  <path id="east_bend_woodcutter1_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="164 0 224" wait="3"/>
    <point position="162 0 231" wait="3"/>
  </path>
  <entity id="east_bend_chopping_block1" prefab="chopping_block" position="171.39 0 233.2" rotation="0 210 0" ground="true" editor-layer="scenery"/>
  <entity id="east_bend_woodcutter2" prefab="woodcutter" position="170 0 234" rotation="0 120 0" ground="true" editor-layer="enemies"/>

  <!-- The haul road -->
  <entity id="goal_haul" class="Goal" position="146 0 216" ground="true" editor-layer="logic"><set field="order" value="40"/></entity>
  <entity id="haul_torch_post1" prefab="torch_post" position="150 0 211.5" rotation="0 171 0" ground="true" editor-layer="scenery"/>
  <entity id="haul_torch_post2" prefab="torch_post" position="130 0 212" rotation="0 230 0" ground="true" editor-layer="scenery"/>
  <entity id="haul_torch_post3" prefab="torch_post" position="108 0 215.5" rotation="0 54 0" ground="true" editor-layer="scenery"/>
  <entity id="haul_torch_post4" prefab="torch_post" position="88 0 214.5" rotation="0 229 0" ground="true" editor-layer="scenery"/>
  <entity id="haul_torch_post5" prefab="torch_post" position="72 0 211.5" rotation="0 312 0" ground="true" editor-layer="scenery"/>
  <entity id="haul_cart1" prefab="cart" position="122 0 214" rotation="0 85 0" ground="true" editor-layer="scenery"/>
  <entity id="haul_log_pile1" prefab="log_pile" position="116 0 214.5" rotation="0 5 0" ground="true" editor-layer="scenery"/>
  <entity id="haul_woodcutter1" prefab="woodcutter" position="126 0 217" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="haul_woodcutter2" prefab="woodcutter" position="118 0 220" rotation="0 90 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="haul_woodcutter3" prefab="woodcutter" position="132 0 220" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/><set field="path" value="haul_woodcutter3_beat"/></entity>
  <path id="haul_woodcutter3_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="132 0 220" wait="3"/>
    <point position="110 0 220" wait="3"/>
  </path>
  <entity id="checkpoint2" prefab="checkpoint" position="94 0 220" rotation="0 270 0" ground="true" editor-layer="logic"><set field="order" value="20"/><set field="radius" value="7"/></entity>
  <entity id="goal_upper_road" class="Goal" position="90 0 219" ground="true" editor-layer="logic"><set field="order" value="50"/></entity>
  <entity id="haul_freeze_arrow1" prefab="freeze_arrow" position="100 0 217" ground="true" editor-layer="things"/>
  <entity id="haul_cairn1" class="Entity" position="80 0 215" rotation="0 188 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="haul_stone1" prefab="stone" position="80 1.25 215" ground="true" editor-layer="things"/>
  <entity id="haul_cairn2" class="Entity" position="81.8 0 215.9" rotation="0 267 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="haul_torch1" prefab="torch" position="81.8 1.2 215.9" ground="true" editor-layer="things"/>

  <!-- The tower at the second bend -->
  <entity id="west_bend_watchtower1" prefab="watchtower" position="49 0 205" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="west_bend_tower_scout1" prefab="tower_scout" position="49 3.85 205" rotation="0 100 0" ground="true" editor-layer="enemies"><set field="alarm" value="west_bend_horn"/></entity>
  <entity id="west_bend_horn_sends_woodcutter" class="Generator" position="84 0.1 193" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_woodcutter"/><set field="total" value="4"/><set field="mostAlive" value="1"/><set field="interval" value="14"/><set field="runWhile" value="west_bend_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="west_bend_horn_sends_lieutenant" class="Generator" position="85.2 0.1 193" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_lieutenant"/><set field="total" value="1"/><set field="mostAlive" value="1"/><set field="interval" value="25"/><set field="runWhile" value="west_bend_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="west_bend_horn_sends_scout" class="Generator" position="86.4 0.1 193" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_scout"/><set field="total" value="2"/><set field="mostAlive" value="1"/><set field="interval" value="4"/><set field="runWhile" value="west_bend_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="west_bend_lieutenant1" prefab="lieutenant" position="56 0 202" rotation="0 60 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="west_bend_woodcutter1" prefab="woodcutter" position="57 0 208" rotation="0 90 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="west_bend_woodcutter2" prefab="woodcutter" position="55 0 197" rotation="0 84 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/><set field="path" value="west_bend_woodcutter2_beat"/></entity>
  <path id="west_bend_woodcutter2_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="55 0 197" wait="3"/>
    <point position="64 0 198" wait="3"/>
  </path>
  <entity id="west_bend_brazier1" prefab="brazier" position="54 0 212" ground="true" editor-layer="scenery"/>
  <entity id="west_bend_brazier2" prefab="brazier" position="52 0 197" ground="true" editor-layer="scenery"/>
  <entity id="west_bend_crate1" prefab="crate" position="47.21 0.05 199.07" rotation="0 6 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="west_bend_barrel1" prefab="barrel" position="48.03 0.05 200.4" rotation="0 68 0" ground="true" editor-layer="things"/>
  <entity id="west_bend_banner1" prefab="banner" position="63 0 215" rotation="0 80 0" ground="true" editor-layer="scenery"/>
  <entity id="goal_west_bend" class="Goal" position="60 0 204" ground="true" editor-layer="logic"><set field="order" value="60"/></entity>

  <!-- The main gate -->
  <entity id="checkpoint3" prefab="checkpoint" position="76 0 194.5" rotation="0 100 0" ground="true" editor-layer="logic"><set field="order" value="30"/><set field="radius" value="7"/></entity>
  <entity id="gate_checkpoint" prefab="checkpoint" position="114 0 169" rotation="0 0 0" ground="true" editor-layer="logic"><set field="order" value="35"/><set field="radius" value="7"/></entity>
  <entity id="gate_torch_post1" prefab="torch_post" position="82 0 189.5" ground="true" editor-layer="scenery"/>
  <entity id="gate_cairn1" class="Entity" position="86 0 197" rotation="0 213 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="gate_stone1" prefab="stone" position="86 1.25 197" ground="true" editor-layer="things"/>
  <entity id="gate_cairn2" class="Entity" position="87.8 0 197.9" rotation="0 108 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="gate_torch1" prefab="torch" position="87.8 1.2 197.9" ground="true" editor-layer="things"/>
  <entity id="main_gate" prefab="stockade_gate" position="112 0 174" ground="true" editor-layer="walls"><override entity="bars"><set field="pathSpeed" value="4"/></override></entity>
  <entity id="gate_palisade1" prefab="palisade" position="84.17 0 174" scale="1.08 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_spiked_palisade1" prefab="spiked_palisade" position="88.5 0 174" scale="1.08 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_palisade2" prefab="palisade" position="92.83 0 174" scale="1.08 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_palisade3" prefab="palisade" position="97.17 0 174" scale="1.08 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_spiked_palisade2" prefab="spiked_palisade" position="101.5 0 174" scale="1.08 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_palisade4" prefab="palisade" position="105.83 0 174" scale="1.08 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_palisade5" prefab="palisade" position="118.17 0 174" scale="1.08 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_spiked_palisade3" prefab="spiked_palisade" position="122.5 0 174" scale="1.08 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_palisade6" prefab="palisade" position="126.83 0 174" scale="1.08 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_palisade7" prefab="palisade" position="131.17 0 174" scale="1.08 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_spiked_palisade4" prefab="spiked_palisade" position="135.5 0 174" scale="1.08 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_palisade8" prefab="palisade" position="139.83 0 174" scale="1.08 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_watchtower1" prefab="watchtower" position="100 0 185" ground="true" editor-layer="scenery"/>
  <entity id="gate_tower_scout1" prefab="tower_scout" position="100 3.85 185" rotation="0 310 0" ground="true" editor-layer="enemies"><set field="alarm" value="gate_horn"/></entity>
  <entity id="gate_watchtower2" prefab="watchtower" position="124 0 185" ground="true" editor-layer="scenery"/>
  <entity id="gate_tower_scout2" prefab="tower_scout" position="124 3.85 185" rotation="0 300 0" ground="true" editor-layer="enemies"><set field="alarm" value="gate_horn"/></entity>
  <entity id="gate_horn_sends_woodcutter" class="Generator" position="130 0.1 192" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_woodcutter"/><set field="total" value="3"/><set field="mostAlive" value="1"/><set field="interval" value="14"/><set field="runWhile" value="gate_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="gate_horn_sends_lieutenant" class="Generator" position="131.2 0.1 192" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_lieutenant"/><set field="total" value="2"/><set field="mostAlive" value="1"/><set field="interval" value="25"/><set field="runWhile" value="gate_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="gate_horn_sends_scout" class="Generator" position="132.4 0.1 192" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_scout"/><set field="total" value="2"/><set field="mostAlive" value="1"/><set field="interval" value="4"/><set field="runWhile" value="gate_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="gate_brazier1" prefab="brazier" position="106 0 177.5" rotation="0 11 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_brazier2" prefab="brazier" position="118 0 177.5" rotation="0 312 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_brazier3" prefab="brazier" position="108 0 197" rotation="0 170 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_brazier4" prefab="brazier" position="128 0 196" rotation="0 259 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_banner1" prefab="banner" position="103 0 176.5" ground="true" editor-layer="scenery"/>
  <entity id="gate_banner2" prefab="banner" position="121 0 176.5" ground="true" editor-layer="scenery"/>
  <entity id="gate_barricade1" prefab="barricade" position="120 0 193" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_barricade2" prefab="barricade" position="95 0 180" rotation="0 10 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_barricade3" prefab="barricade" position="129 0 180" rotation="0 350 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_totem1" prefab="totem" position="116 0 199" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_crate1" prefab="crate" position="130.38 0.05 190.65" rotation="0 64 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="gate_barrel1" prefab="barrel" position="131.87 0.05 190.21" rotation="0 83 0" ground="true" editor-layer="things"/>
  <entity id="gate_crate2" prefab="crate" position="130.75 0.05 189.14" rotation="0 36 0" ground="true" editor-layer="things"/>
  <entity id="gate_lieutenant1" prefab="lieutenant" position="109 0 181" rotation="0 340 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="gate_lieutenant2" prefab="lieutenant" position="115 0 181" rotation="0 340 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="goal_apron" class="Goal" position="112 0 188" ground="true" editor-layer="logic"><set field="order" value="70"/><set field="radius" value="18"/></entity>
  <entity id="goal_gate" class="Goal" position="112 0 186" ground="true" editor-layer="logic"><set field="order" value="80"/><set field="text" value="Take the gate"/><set field="kind" value="fight"/><set field="radius" value="16"/><set field="done" value="main_gate:open"/></entity>
  <entity id="beat_open_gate" class="Beat" position="112 2 178" ground="true" editor-layer="logic"><set field="startsBy" value="mail"/><set field="after" value="main_gate:open"/><set field="cue" value="gate"/><set field="speaker" value="Tempest"/><set field="line" value="They are letting us in. I do not like that."/></entity>

  <!-- The gate yard, where the trap is sprung -->
  <entity id="goal_enter" class="Goal" position="112 0 167" ground="true" editor-layer="logic"><set field="order" value="90"/><set field="text" value="Enter the fort"/><set field="radius" value="6.5"/></entity>
  <entity id="beat_trap" class="Beat" position="112 2 153" ground="true" editor-layer="logic"><set field="size" value="64 14 22"/><set field="sends" value="main_gate:open"/><set field="value" value="0"/><set field="cue" value="gate"/><set field="shake" value="0.6"/><set field="seconds" value="1"/><set field="ended" value="trap_sprung"/></entity>
  <entity id="beat_trap_taunt" class="Beat" position="112 2 153" ground="true" editor-layer="logic"><set field="startsBy" value="mail"/><set field="after" value="trap_sprung"/><set field="speaker" value="Kara'tok"/><set field="line" value="Welcome, ranger! Nobody leaves my hill. Take her!"/><set field="cue" value="horn"/></entity>
  <entity id="gate_yard_longhouse1" prefab="longhouse" position="133 0 153" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_tent1" prefab="tent" position="93 0 143.5" rotation="0 20 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_campfire1" prefab="campfire" position="112 0 149" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_brazier1" prefab="brazier" position="104 0 170" rotation="0 288 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_brazier2" prefab="brazier" position="120 0 170" rotation="0 160 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_brazier3" prefab="brazier" position="125 0 146" rotation="0 337 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_brazier4" prefab="brazier" position="125 0 160" rotation="0 316 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_brazier5" prefab="brazier" position="88 0 160" rotation="0 35 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_brazier6" prefab="brazier" position="88 0 148" rotation="0 49 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_banner1" prefab="banner" position="104 0 140.5" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_banner2" prefab="banner" position="112 0 140" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_banner3" prefab="banner" position="120 0 140.5" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_weapon_rack1" prefab="weapon_rack" position="100 0 142" rotation="0 5 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_cage1" prefab="cage" position="123 0 142.5" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_crate1" prefab="crate" position="95.88 0.05 164.19" rotation="0 87 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="gate_yard_barrel1" prefab="barrel" position="94.72 0.05 163.14" rotation="0 39 0" ground="true" editor-layer="things"/>
  <entity id="gate_yard_crate2" prefab="crate" position="94.4 0.05 164.67" rotation="0 56 0" ground="true" editor-layer="things"/>
  <entity id="gate_yard_crate3" prefab="crate" position="133.85 0.05 162.72" rotation="0 46 0" ground="true" editor-layer="things"><set field="holds" value="exploding_arrow"/></entity>
  <entity id="gate_yard_barrel2" prefab="barrel" position="132.33 0.05 162.4" rotation="0 35 0" ground="true" editor-layer="things"/>
  <entity id="gate_yard_cairn1" class="Entity" position="102 0 165" rotation="0 126 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="gate_yard_stone1" prefab="stone" position="102 1.25 165" ground="true" editor-layer="things"/>
  <entity id="gate_yard_cairn2" class="Entity" position="103.8 0 165.9" rotation="0 211 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="gate_yard_torch1" prefab="torch" position="103.8 1.2 165.9" ground="true" editor-layer="things"/>
  <entity id="gate_yard_bones1" prefab="bones" position="119 0 155" rotation="0 60 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_catapult1" prefab="catapult" position="101 0 148" rotation="0 10 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_bunting1" prefab="bunting" position="112 0 165" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_cart1" prefab="cart" position="130 0 168" rotation="0 60 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_war_drum1" prefab="war_drum" position="117 0 143" ground="true" editor-layer="scenery"/>
  <entity id="gate_yard_lieutenant1" prefab="lieutenant" position="112 0 144" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="gate_yard_woodcutter1" prefab="woodcutter" position="106 0 146" rotation="0 20 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="gate_yard_woodcutter2" prefab="woodcutter" position="118 0 146" rotation="0 340 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="gate_yard_sends_woodcutter1" class="Generator" position="125.5 0.1 153" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_woodcutter"/><set field="total" value="3"/><set field="interval" value="7"/><set field="runWhile" value="trap_sprung"/><set field="alwaysOn" value="true"/><set field="mostAlive" value="2"/><set field="onCleared" value="ambush_beaten"/></entity>
  <entity id="gate_yard_sends_lieutenant1" class="Generator" position="94.5 0.1 147.5" rotation="0 20 0" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_lieutenant"/><set field="total" value="2"/><set field="interval" value="14"/><set field="runWhile" value="trap_sprung"/><set field="alwaysOn" value="true"/><set field="mostAlive" value="1"/><set field="onCleared" value="ambush_beaten"/></entity>
  <entity id="goal_ambush" class="Goal" position="112 0 156" ground="true" editor-layer="logic"><set field="order" value="100"/><set field="text" value="Survive the ambush"/><set field="kind" value="fight"/><set field="radius" value="24"/><set field="waitsFor" value="ambush_beaten"/><set field="count" value="2"/></entity>
  <entity id="barracks_gate" prefab="stockade_gate" position="76 0 152" rotation="0 80 0" ground="true" editor-layer="walls"/>
  <entity id="gate_yard_palisade1" prefab="palisade" position="74.87 0 158.4" rotation="0 80 0" scale="1.25 1 1" ground="true" editor-layer="walls"/>
  <entity id="gate_yard_palisade2" prefab="palisade" position="77.13 0 145.6" rotation="0 80 0" scale="1.25 1 1" ground="true" editor-layer="walls"/>
  <entity id="barracks_winch" prefab="winch" position="86 0 156.5" rotation="0 120 0" ground="true" editor-layer="logic"><override entity="wheel"><set field="opens" value="barracks_gate:open"/></override></entity>
  <entity id="goal_barracks_wheel" class="Goal" position="87.56 0 155.6" ground="true" editor-layer="logic"><set field="order" value="110"/><set field="text" value="Turn the wheel"/><set field="kind" value="work"/><set field="target" value="barracks_winch/wheel"/><set field="radius" value="3"/></entity>
  <entity id="checkpoint4" prefab="checkpoint" position="92 0 153" rotation="0 270 0" ground="true" editor-layer="logic"><set field="order" value="40"/><set field="radius" value="7"/></entity>
  <entity id="gate_yard_inju1" prefab="inju" position="102 0 158" ground="true" editor-layer="things"/>
  <entity id="gate_yard_inju2" prefab="inju" position="121 0 160" ground="true" editor-layer="things"/>
  <entity id="barracks_checkpoint" prefab="checkpoint" position="52 0 122" rotation="0 180 0" ground="true" editor-layer="logic"><set field="order" value="45"/><set field="radius" value="7"/></entity>

  <!-- The barracks -->
  <entity id="barracks_longhouse1" prefab="longhouse" position="41 0 146" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="barracks_longhouse2" prefab="longhouse" position="39 0 126" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="barracks_campfire1" prefab="campfire" position="54 0 139" ground="true" editor-layer="scenery"/>
  <entity id="barracks_war_tent1" prefab="war_tent" position="62 0 130" rotation="0 280 0" ground="true" editor-layer="scenery"/>
  <entity id="barracks_weapon_rack1" prefab="weapon_rack" position="54 0 158" rotation="0 180 0" ground="true" editor-layer="scenery"/>
  <entity id="barracks_brazier1" prefab="brazier" position="48 0 150" rotation="0 210 0" ground="true" editor-layer="scenery"/>
  <entity id="barracks_brazier2" prefab="brazier" position="64 0 156" rotation="0 326 0" ground="true" editor-layer="scenery"/>
  <entity id="barracks_brazier3" prefab="brazier" position="46 0 131" rotation="0 246 0" ground="true" editor-layer="scenery"/>
  <entity id="barracks_brazier4" prefab="brazier" position="58 0 120" rotation="0 334 0" ground="true" editor-layer="scenery"/>
  <entity id="barracks_log_pile1" prefab="log_pile" position="63 0 140" rotation="0 80 0" ground="true" editor-layer="scenery"/>
  <entity id="barracks_crate1" prefab="crate" position="40.29 0.05 136.56" rotation="0 89 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="barracks_barrel1" prefab="barrel" position="41.84 0.05 136.33" rotation="0 60 0" ground="true" editor-layer="things"/>
  <entity id="barracks_crate2" prefab="crate" position="40.87 0.05 135.11" rotation="0 15 0" ground="true" editor-layer="things"/>
  <entity id="barracks_banner1" prefab="banner" position="48 0 156" rotation="0 130 0" ground="true" editor-layer="scenery"/>
  <entity id="barracks_bunting1" prefab="bunting" position="52 0 122" ground="true" editor-layer="scenery"/>
  <entity id="barracks_bunting2" prefab="bunting" position="66 0 150.5" rotation="0 85 0" ground="true" editor-layer="scenery"/>
  <entity id="barracks_brazier5" prefab="brazier" position="47 0 114" ground="true" editor-layer="scenery"/>
  <entity id="barracks_lieutenant1" prefab="lieutenant" position="51 0 141" rotation="0 70 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="barracks_lieutenant2" prefab="lieutenant" position="56 0 136.5" rotation="0 20 0" ground="true" editor-layer="enemies"><set field="alertness" value="unaware"/></entity>
  <entity id="barracks_woodcutter1" prefab="woodcutter" position="50 0 146" rotation="0 90 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="barracks_chopping_block1" prefab="chopping_block" position="46.4 0 136" ground="true" editor-layer="scenery"/>
  <entity id="barracks_woodcutter2" prefab="woodcutter" position="48 0 136" rotation="0 270 0" ground="true" editor-layer="enemies"/>
  <entity id="barracks_woodcutter3" prefab="woodcutter" position="58 0 143" rotation="0 326 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/><set field="path" value="barracks_woodcutter3_beat"/></entity>
  <path id="barracks_woodcutter3_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="58 0 143" wait="3"/>
    <point position="52 0 152" wait="3"/>
  </path>
  <entity id="goal_barracks" class="Goal" position="53 0 143" ground="true" editor-layer="logic"><set field="order" value="120"/><set field="text" value="Clear the barracks"/><set field="kind" value="fight"/><set field="radius" value="16"/></entity>

  <!-- The drill yard -->
  <entity id="drill_yard_watchtower1" prefab="watchtower" position="60 0 103" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="drill_yard_tower_scout1" prefab="tower_scout" position="60 3.85 103" rotation="0 350 0" ground="true" editor-layer="enemies"><set field="alarm" value="drill_yard_horn"/></entity>
  <entity id="drill_yard_horn_sends_woodcutter" class="Generator" position="52 0.1 128" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_woodcutter"/><set field="total" value="4"/><set field="mostAlive" value="1"/><set field="interval" value="14"/><set field="runWhile" value="drill_yard_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="drill_yard_horn_sends_lieutenant" class="Generator" position="53.2 0.1 128" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_lieutenant"/><set field="total" value="1"/><set field="mostAlive" value="1"/><set field="interval" value="25"/><set field="runWhile" value="drill_yard_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="drill_yard_horn_sends_scout" class="Generator" position="54.4 0.1 128" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_scout"/><set field="total" value="2"/><set field="mostAlive" value="1"/><set field="interval" value="4"/><set field="runWhile" value="drill_yard_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="drill_yard_tent1" prefab="tent" position="37 0 110" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="drill_yard_tent2" prefab="tent" position="38 0 102" rotation="0 70 0" ground="true" editor-layer="scenery"/>
  <entity id="drill_yard_campfire1" prefab="campfire" position="45 0 104" ground="true" editor-layer="scenery"/>
  <entity id="drill_yard_weapon_rack1" prefab="weapon_rack" position="64 0 113" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="drill_yard_brazier1" prefab="brazier" position="45 0 91" rotation="0 310 0" ground="true" editor-layer="scenery"/>
  <entity id="drill_yard_brazier2" prefab="brazier" position="56 0 91" rotation="0 347 0" ground="true" editor-layer="scenery"/>
  <entity id="drill_yard_barricade1" prefab="barricade" position="56 0 112" rotation="0 10 0" ground="true" editor-layer="scenery"/>
  <entity id="drill_yard_crate1" prefab="crate" position="40.49 0.05 115.74" rotation="0 51 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="drill_yard_barrel1" prefab="barrel" position="41.9 0.05 115.07" rotation="0 64 0" ground="true" editor-layer="things"/>
  <entity id="drill_yard_cairn1" class="Entity" position="61 0 121.5" rotation="0 76 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="drill_yard_stone1" prefab="stone" position="61 1.25 121.5" ground="true" editor-layer="things"/>
  <entity id="drill_yard_cairn2" class="Entity" position="62.8 0 122.4" rotation="0 299 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="drill_yard_torch1" prefab="torch" position="62.8 1.2 122.4" ground="true" editor-layer="things"/>
  <entity id="drill_yard_lieutenant1" prefab="lieutenant" position="48 0 100" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="drill_yard_lieutenant2" prefab="lieutenant" position="53 0 97" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="drill_yard_woodcutter1" prefab="woodcutter" position="44 0 100" rotation="0 30 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="drill_yard_woodcutter2" prefab="woodcutter" position="52 0 104" rotation="0 209 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/><set field="path" value="drill_yard_woodcutter2_beat"/></entity>
  <path id="drill_yard_woodcutter2_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="52 0 104" wait="3"/>
    <point position="47 0 95" wait="3"/>
  </path>
  <entity id="goal_drill_yard" class="Goal" position="50 0 103" ground="true" editor-layer="logic"><set field="order" value="130"/><set field="kind" value="fight"/><set field="radius" value="15"/></entity>
  <entity id="drum_gate" prefab="stockade_gate" position="51 0 84" ground="true" editor-layer="walls"/>
  <entity id="drill_yard_palisade1" prefab="palisade" position="44.5 0 84" scale="1.25 1 1" ground="true" editor-layer="walls"/>
  <entity id="drill_yard_palisade2" prefab="palisade" position="57.25 0 84" scale="1.12 1 1" ground="true" editor-layer="walls"/>
  <entity id="drum_lever" prefab="bird_lever" position="42.5 0 96" rotation="0 30 0" ground="true" editor-layer="logic"><override entity="lever"><set field="opens" value="drum_gate:open"/></override></entity>
  <entity id="goal_drum_lever" class="Goal" position="48 0 94" ground="true" editor-layer="logic"><set field="order" value="140"/><set field="text" value="Have Aurexis pull the gate's lever"/><set field="kind" value="work"/><set field="target" value="drum_lever/lever"/></entity>
  <entity id="checkpoint5" prefab="checkpoint" position="51 0 89" rotation="0 180 0" ground="true" editor-layer="logic"><set field="order" value="50"/><set field="radius" value="7"/></entity>
  <entity id="drums_inju1" prefab="inju" position="53 0 72" ground="true" editor-layer="things"/>
  <entity id="drums_inju2" prefab="inju" position="62 0 50" ground="true" editor-layer="things"/>

  <!-- The drum circle -->
  <entity id="drums_war_idol1" prefab="war_idol" position="45 0 42" rotation="0 25 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_bunting1" prefab="bunting" position="52 0 72.5" ground="true" editor-layer="scenery"/>
  <entity id="drums_campfire1" prefab="campfire" position="52 0 54" scale="2.2" ground="true" editor-layer="scenery"><override entity="fire"><set field="outerRadius" value="20"/><set field="intensity" value="2.2"/></override></entity>
  <entity id="drums_war_drum1" prefab="war_drum" position="44.93 0 46.93" rotation="0 45 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_war_drum2" prefab="war_drum" position="42.1 0 52.61" rotation="0 82 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_war_drum3" prefab="war_drum" position="43.34 0 59" rotation="0 120 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_totem1" prefab="totem" position="64.61 0 68.64" rotation="0 220 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_totem2" prefab="totem" position="70.25 0 58.87" rotation="0 260 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_totem3" prefab="totem" position="62.25 0 41.71" rotation="0 330 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_totem4" prefab="totem" position="39.05 0 49.03" rotation="0 65 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_totem5" prefab="totem" position="44.54 0 69.52" rotation="0 145 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_cage1" prefab="cage" position="66 0 63" rotation="0 206 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_cage2" prefab="cage" position="68 0 57" rotation="0 103 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_war_tent1" prefab="war_tent" position="56 0 41" ground="true" editor-layer="scenery"/>
  <entity id="drums_brazier1" prefab="brazier" position="46 0 71" rotation="0 23 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_brazier2" prefab="brazier" position="58 0 71" rotation="0 307 0" ground="true" editor-layer="scenery"/>
  <entity id="drums_crate1" prefab="crate" position="40.94 0.05 65.9" rotation="0 8 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="drums_barrel1" prefab="barrel" position="41.81 0.05 64.6" rotation="0 72 0" ground="true" editor-layer="things"/>
  <entity id="drums_crate2" prefab="crate" position="40.25 0.05 64.5" rotation="0 37 0" ground="true" editor-layer="things"/>
  <entity id="drums_relief1" prefab="relief" position="44 0 40" ground="true" editor-layer="things"/>
  <entity id="drums_woodcutter1" prefab="woodcutter" position="46.34 0 48.34" rotation="0 225 0" ground="true" editor-layer="enemies"><set field="alertness" value="unaware"/></entity>
  <entity id="drums_woodcutter2" prefab="woodcutter" position="44.08 0 52.89" rotation="0 262 0" ground="true" editor-layer="enemies"><set field="alertness" value="unaware"/></entity>
  <entity id="drums_woodcutter3" prefab="woodcutter" position="45.07 0 58" rotation="0 300 0" ground="true" editor-layer="enemies"><set field="alertness" value="unaware"/></entity>
  <entity id="drums_lieutenant1" prefab="lieutenant" position="57 0 52" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="drums_lieutenant2" prefab="lieutenant" position="48 0 59" rotation="0 30 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="drums_lieutenant3" prefab="lieutenant" position="60 0 58" rotation="0 330 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="beat_drums" class="Beat" position="52 2 74" rotation="0 180 0" ground="true" editor-layer="logic"><set field="size" value="18 10 4"/><set field="speaker" value="Lieutenant"/><set field="line" value="Louder! Let the whole forest hear her fall!"/><set field="ended" value="drums_called"/><set field="seconds" value="6"/></entity>
  <entity id="drums_sends_woodcutter1" class="Generator" position="56 0.1 46" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_woodcutter"/><set field="total" value="2"/><set field="interval" value="12"/><set field="runWhile" value="drums_called"/><set field="alwaysOn" value="true"/><set field="mostAlive" value="1"/><set field="onCleared" value="drums_beaten"/></entity>
  <entity id="drums_sends_lieutenant1" class="Generator" position="58 0.1 46" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_lieutenant"/><set field="total" value="1"/><set field="interval" value="4"/><set field="runWhile" value="drums_called"/><set field="alwaysOn" value="true"/><set field="onCleared" value="drums_beaten"/></entity>
  <entity id="goal_drums" class="Goal" position="56 0 60" ground="true" editor-layer="logic"><set field="order" value="150"/><set field="text" value="Silence the drums"/><set field="kind" value="fight"/><set field="radius" value="20"/><set field="waitsFor" value="drums_beaten"/><set field="count" value="2"/></entity>

  <!-- The forges -->
  <entity id="checkpoint6" prefab="checkpoint" position="72 0 40" rotation="0 120 0" ground="true" editor-layer="logic"><set field="order" value="60"/><set field="radius" value="7"/></entity>
  <entity id="armoury_checkpoint" prefab="checkpoint" position="116 0 32" rotation="0 90 0" ground="true" editor-layer="logic"><set field="order" value="65"/><set field="radius" value="7"/></entity>
  <entity id="goal_forge_road" class="Goal" position="76 0 38" ground="true" editor-layer="logic"><set field="order" value="160"/><set field="text" value="Fight through the forges"/><set field="radius" value="9"/></entity>
  <entity id="forges_torch_post1" prefab="torch_post" position="72 0 35" rotation="0 54 0" ground="true" editor-layer="scenery"/>
  <entity id="forges_torch_post2" prefab="torch_post" position="82 0 39.5" rotation="0 106 0" ground="true" editor-layer="scenery"/>
  <entity id="forges_inju1" prefab="inju" position="78 0 41" ground="true" editor-layer="things"/>
  <entity id="forges_forge1" prefab="forge" position="96 0 21.5" ground="true" editor-layer="scenery"/>
  <entity id="forges_forge2" prefab="forge" position="108 0 21" ground="true" editor-layer="scenery"/>
  <entity id="forges_plank_stack1" prefab="plank_stack" position="98 0 43" ground="true" editor-layer="scenery"/>
  <entity id="forges_weapon_rack1" prefab="weapon_rack" position="104 0 44" rotation="0 180 0" ground="true" editor-layer="scenery"/>
  <entity id="forges_ore_cart1" prefab="ore_cart" position="102 0 25" rotation="0 80 0" ground="true" editor-layer="scenery"/>
  <entity id="forges_log_pile1" prefab="log_pile" position="88 0 22.5" rotation="0 30 0" ground="true" editor-layer="scenery"/>
  <entity id="forges_brazier1" prefab="brazier" position="100 0 38.5" ground="true" editor-layer="scenery"/>
  <entity id="forges_crate1" prefab="crate" position="109.11 0.05 43.11" rotation="0 79 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="forges_barrel1" prefab="barrel" position="110.54 0.05 43.72" rotation="0 4 0" ground="true" editor-layer="things"/>
  <entity id="forges_crate2" prefab="crate" position="110.36 0.05 42.17" rotation="0 55 0" ground="true" editor-layer="things"/>
  <entity id="forges_cairn1" class="Entity" position="90 0 41" rotation="0 16 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="forges_stone1" prefab="stone" position="90 1.25 41" ground="true" editor-layer="things"/>
  <entity id="forges_woodcutter1" prefab="woodcutter" position="97.7 0 25.8" rotation="0 180 0" ground="true" editor-layer="enemies"><set field="alertness" value="unaware"/></entity>
  <entity id="forges_woodcutter2" prefab="woodcutter" position="94 0 28" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="forges_woodcutter3" prefab="woodcutter" position="102 0 34" rotation="0 281 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/><set field="path" value="forges_woodcutter3_beat"/></entity>
  <path id="forges_woodcutter3_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="102 0 34" wait="3"/>
    <point position="92 0 36" wait="3"/>
  </path>
  <entity id="forges_lieutenant1" prefab="lieutenant" position="101 0 29" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="forges_lieutenant2" prefab="lieutenant" position="98 0 36" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="goal_forges" class="Goal" position="97 0 32" ground="true" editor-layer="logic"><set field="order" value="170"/><set field="kind" value="fight"/><set field="radius" value="14"/></entity>

  <!-- The armoury -->
  <entity id="armoury_forge1" prefab="forge" position="122 0 21" ground="true" editor-layer="scenery"/>
  <entity id="armoury_weapon_rack1" prefab="weapon_rack" position="130 0 19.5" ground="true" editor-layer="scenery"/>
  <entity id="armoury_weapon_rack2" prefab="weapon_rack" position="134 0 20" rotation="0 350 0" ground="true" editor-layer="scenery"/>
  <entity id="armoury_weapon_rack3" prefab="weapon_rack" position="126 0 44.5" rotation="0 180 0" ground="true" editor-layer="scenery"/>
  <entity id="armoury_watchtower1" prefab="watchtower" position="138 0 25" rotation="0 320 0" ground="true" editor-layer="scenery"/>
  <entity id="armoury_tower_scout1" prefab="tower_scout" position="138 3.85 25" rotation="0 280 0" ground="true" editor-layer="enemies"><set field="alarm" value="armoury_horn"/></entity>
  <entity id="armoury_horn_sends_woodcutter" class="Generator" position="104 0.1 32" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_woodcutter"/><set field="total" value="3"/><set field="mostAlive" value="1"/><set field="interval" value="14"/><set field="runWhile" value="armoury_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="armoury_horn_sends_lieutenant" class="Generator" position="105.2 0.1 32" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_lieutenant"/><set field="total" value="2"/><set field="mostAlive" value="1"/><set field="interval" value="25"/><set field="runWhile" value="armoury_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="armoury_horn_sends_scout" class="Generator" position="106.4 0.1 32" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_scout"/><set field="total" value="2"/><set field="mostAlive" value="1"/><set field="interval" value="4"/><set field="runWhile" value="armoury_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="armoury_catapult1" prefab="catapult" position="119 0 41" rotation="0 250 0" ground="true" editor-layer="scenery"/>
  <entity id="armoury_catapult2" prefab="catapult" position="115 0 24" rotation="0 60 0" ground="true" editor-layer="scenery"/>
  <entity id="armoury_bunting1" prefab="bunting" position="111 0 32" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="armoury_stores1" prefab="stores" position="128 0 24" rotation="0 340 0" ground="true" editor-layer="scenery"/>
  <entity id="armoury_brazier1" prefab="brazier" position="128 0 37.5" rotation="0 259 0" ground="true" editor-layer="scenery"/>
  <entity id="armoury_brazier2" prefab="brazier" position="143 0 40" rotation="0 119 0" ground="true" editor-layer="scenery"/>
  <entity id="armoury_ore_cart1" prefab="ore_cart" position="135 0 42" rotation="0 100 0" ground="true" editor-layer="scenery"/>
  <entity id="armoury_crate1" prefab="crate" position="116.39 0.05 20.16" rotation="0 88 0" ground="true" editor-layer="things"><set field="holds" value="exploding_arrow"/></entity>
  <entity id="armoury_barrel1" prefab="barrel" position="117.88 0.05 19.7" rotation="0 45 0" ground="true" editor-layer="things"/>
  <entity id="armoury_crate2" prefab="crate" position="130.99 0.05 44.9" rotation="0 28 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="armoury_barrel2" prefab="barrel" position="131.78 0.05 43.56" rotation="0 7 0" ground="true" editor-layer="things"/>
  <entity id="armoury_woodcutter1" prefab="woodcutter" position="134 0 30" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="armoury_woodcutter2" prefab="woodcutter" position="136 0 36" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="armoury_woodcutter3" prefab="woodcutter" position="140 0 32" rotation="0 227 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/><set field="path" value="armoury_woodcutter3_beat"/></entity>
  <path id="armoury_woodcutter3_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="140 0 32" wait="3"/>
    <point position="134 0 26.5" wait="3"/>
  </path>
  <entity id="armoury_lieutenant1" prefab="lieutenant" position="138 0 33.5" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="armoury_lieutenant2" prefab="lieutenant" position="135 0 39" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="goal_armoury" class="Goal" position="134 0 32" ground="true" editor-layer="logic"><set field="order" value="180"/><set field="kind" value="fight"/><set field="radius" value="14"/></entity>
  <entity id="mine_gate" prefab="stockade_gate" position="155 0 38.3" rotation="0 286 0" ground="true" editor-layer="walls"/>
  <entity id="armoury_palisade1" prefab="palisade" position="152.55 0 29.77" rotation="0 286 0" scale="0.81 1 1" ground="true" editor-layer="walls"/>
  <entity id="armoury_spiked_palisade1" prefab="spiked_palisade" position="153.45 0 32.89" rotation="0 286 0" scale="0.81 1 1" ground="true" editor-layer="walls"/>
  <entity id="armoury_palisade2" prefab="palisade" position="156.69 0 44.19" rotation="0 286 0" scale="1.06 1 1" ground="true" editor-layer="walls"/>
  <entity id="armoury_spiked_palisade2" prefab="spiked_palisade" position="157.86 0 48.27" rotation="0 286 0" scale="1.06 1 1" ground="true" editor-layer="walls"/>
  <entity id="mine_winch" prefab="winch" position="147 0 31.5" rotation="0 340 0" ground="true" editor-layer="logic"><override entity="wheel"><set field="opens" value="mine_gate:open"/></override></entity>
  <entity id="goal_mine_wheel" class="Goal" position="146.38 0 33.19" ground="true" editor-layer="logic"><set field="order" value="190"/><set field="text" value="Turn the wheel"/><set field="kind" value="work"/><set field="target" value="mine_winch/wheel"/><set field="radius" value="3"/></entity>

  <!-- The four shafts -->
  <entity id="checkpoint7" prefab="checkpoint" position="165 0 44" rotation="0 150 0" ground="true" editor-layer="logic"><set field="order" value="70"/><set field="radius" value="7"/></entity>
  <entity id="mines_inju1" prefab="inju" position="168 0 45" ground="true" editor-layer="things"/>
  <entity id="mines_power_statue1" prefab="power_statue" position="165 0 52" ground="true" editor-layer="things"/>
  <entity id="goal_mines" class="Goal" position="171 0 60" ground="true" editor-layer="logic"><set field="order" value="200"/><set field="text" value="Go down to the mines"/><set field="radius" value="10"/></entity>
  <entity id="mine_view" class="Camera" position="174 32 68" rotation="9 105 0" editor-layer="logic"><set field="priority" value="-1"/><set field="fieldOfView" value="55"/><set field="path" value="mine_view_ride"/></entity>
  <path id="mine_view_ride" kind="timed" repeat="once" smooth="true" editor-layer="logic">
    <point time="0" position="174 32 68" rotation="9 105 0"/>
    <point time="3" position="180 32 76" rotation="7 81 0"/>
    <point time="6" position="182 33 84" rotation="11 37 0"/>
  </path>
  <entity id="beat_mines" class="Beat" position="171 2 58" rotation="0 155 0" ground="true" editor-layer="logic"><set field="size" value="26 14 4"/><set field="camera" value="mine_view"/><set field="seconds" value="6"/><set field="blend" value="1"/><set field="speaker" value="Tempest"/><set field="line" value="Four shafts, and no end of orcs below. Bring those rocks down, Aurexis!"/><set field="ended" value="shafts_woken"/></entity>
  <entity id="beat_shafts" class="Beat" position="174 2 64" ground="true" editor-layer="logic"><set field="startsBy" value="mail"/><set field="after" value="shafts_woken"/><set field="seconds" value="9"/><set field="cue" value="horn"/><set field="prompt" value="Press {order} until it says Search, and Aurexis pulls the levers near you."/><set field="birdPrompt" value="Fly to the golden ring by each shaft."/></entity>
  <entity id="shaft1" prefab="mine_shaft" position="193.48 0 62.75" rotation="0 325 0" ground="true" editor-layer="logic"/>
  <entity id="shaft1_orcs" class="Shaft" position="194.17 0.1 61.77" rotation="0 325 0" ground="true" editor-layer="enemies"><set field="starts" value="shafts_woken"/><set field="sealed" value="shaft1:sealed"/><set field="counted" value="shafts_sealed"/><set field="order" value="1"/></entity>
  <entity id="shaft1_lever" prefab="bird_lever" position="193.6 0 69.55" rotation="0 325 0" ground="true" editor-layer="logic"><override entity="lever"><set field="opens" value="shaft1:sealed"/><set field="worksWhile" value="shafts_woken"/></override></entity>
  <entity id="mines_brazier1" prefab="brazier" position="188.47 0 63.63" ground="true" editor-layer="scenery"/>
  <entity id="mines_cairn1" class="Entity" position="184.22 0 67.25" rotation="0 216 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="mines_stone1" prefab="stone" position="184.22 1.25 67.25" ground="true" editor-layer="things"/>
  <entity id="mines_rails1" prefab="rails" position="191.76 0 65.21" rotation="0 325 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_rails2" prefab="rails" position="189.46 0 68.48" rotation="0 325 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_rails3" prefab="rails" position="187.17 0 71.76" rotation="0 325 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_ore_cart1" prefab="ore_cart" position="186.6 0.08 72.58" rotation="0 325 0" ground="true" editor-layer="scenery"/>
  <entity id="goal_shaft1" class="Goal" position="190.65 0 71.15" ground="true" editor-layer="logic"><set field="order" value="210"/><set field="text" value="Seal the four shafts"/><set field="kind" value="work"/><set field="target" value="shaft1_lever/lever"/></entity>
  <entity id="shaft2" prefab="mine_shaft" position="203.49 0 81.18" rotation="0 272 0" ground="true" editor-layer="logic"/>
  <entity id="shaft2_orcs" class="Shaft" position="204.68 0.1 81.14" rotation="0 272 0" ground="true" editor-layer="enemies"><set field="starts" value="shafts_woken"/><set field="sealed" value="shaft2:sealed"/><set field="counted" value="shafts_sealed"/><set field="order" value="2"/></entity>
  <entity id="shaft2_lever" prefab="bird_lever" position="198.13 0 85.37" rotation="0 272 0" ground="true" editor-layer="logic"><override entity="lever"><set field="opens" value="shaft2:sealed"/><set field="worksWhile" value="shafts_woken"/></override></entity>
  <entity id="mines_brazier2" prefab="brazier" position="199.76 0 77.71" ground="true" editor-layer="scenery"/>
  <entity id="mines_cairn2" class="Entity" position="194.32 0 76.5" rotation="0 11 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="mines_stone2" prefab="stone" position="194.32 1.25 76.5" ground="true" editor-layer="things"/>
  <entity id="mines_cairn3" class="Entity" position="196.12 0 77.4" rotation="0 71 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="mines_torch1" prefab="torch" position="196.12 1.2 77.4" ground="true" editor-layer="things"/>
  <entity id="mines_rails4" prefab="rails" position="200.49 0 81.28" rotation="0 272 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_rails5" prefab="rails" position="196.49 0 81.42" rotation="0 272 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_rails6" prefab="rails" position="192.49 0 81.56" rotation="0 272 0" ground="true" editor-layer="scenery"/>
  <entity id="goal_shaft2" class="Goal" position="195.08 0 83.97" ground="true" editor-layer="logic"><set field="order" value="220"/><set field="kind" value="work"/><set field="target" value="shaft2_lever/lever"/></entity>
  <entity id="shaft3" prefab="mine_shaft" position="194.47 0 100.52" rotation="0 218 0" ground="true" editor-layer="logic"/>
  <entity id="shaft3_orcs" class="Shaft" position="195.21 0.1 101.46" rotation="0 218 0" ground="true" editor-layer="enemies"><set field="starts" value="shafts_woken"/><set field="sealed" value="shaft3:sealed"/><set field="counted" value="shafts_sealed"/><set field="order" value="3"/></entity>
  <entity id="shaft3_lever" prefab="bird_lever" position="187.93 0 98.65" rotation="0 218 0" ground="true" editor-layer="logic"><override entity="lever"><set field="opens" value="shaft3:sealed"/><set field="worksWhile" value="shafts_woken"/></override></entity>
  <entity id="mines_brazier3" prefab="brazier" position="195.09 0 95.47" ground="true" editor-layer="scenery"/>
  <entity id="mines_cairn4" class="Entity" position="192.87 0 90.35" rotation="0 147 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="mines_stone3" prefab="stone" position="192.87 1.25 90.35" ground="true" editor-layer="things"/>
  <entity id="mines_rails7" prefab="rails" position="192.62 0 98.15" rotation="0 218 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_rails8" prefab="rails" position="190.16 0 95" rotation="0 218 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_rails9" prefab="rails" position="187.7 0 91.85" rotation="0 218 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_ore_cart2" prefab="ore_cart" position="187.08 0.08 91.06" rotation="0 218 0" ground="true" editor-layer="scenery"/>
  <entity id="goal_shaft3" class="Goal" position="187.26 0 95.36" ground="true" editor-layer="logic"><set field="order" value="230"/><set field="kind" value="work"/><set field="target" value="shaft3_lever/lever"/></entity>
  <entity id="shaft4" prefab="mine_shaft" position="157.3 0 88.08" rotation="0 105 0" ground="true" editor-layer="logic"/>
  <entity id="shaft4_orcs" class="Shaft" position="156.14 0.1 88.39" rotation="0 105 0" ground="true" editor-layer="enemies"><set field="starts" value="shafts_woken"/><set field="sealed" value="shaft4:sealed"/><set field="counted" value="shafts_sealed"/><set field="order" value="4"/></entity>
  <entity id="shaft4_lever" prefab="bird_lever" position="161.58 0 82.8" rotation="0 105 0" ground="true" editor-layer="logic"><override entity="lever"><set field="opens" value="shaft4:sealed"/><set field="worksWhile" value="shafts_woken"/></override></entity>
  <entity id="mines_brazier4" prefab="brazier" position="161.71 0 90.63" ground="true" editor-layer="scenery"/>
  <entity id="mines_cairn5" class="Entity" position="167.29 0 90.58" rotation="0 220 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="mines_stone4" prefab="stone" position="167.29 1.25 90.58" ground="true" editor-layer="things"/>
  <entity id="mines_cairn6" class="Entity" position="169.09 0 91.48" rotation="0 56 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="mines_torch2" prefab="torch" position="169.09 1.2 91.48" ground="true" editor-layer="things"/>
  <entity id="mines_rails10" prefab="rails" position="160.2 0 87.31" rotation="0 105 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_rails11" prefab="rails" position="164.06 0 86.27" rotation="0 105 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_rails12" prefab="rails" position="167.93 0 85.24" rotation="0 105 0" ground="true" editor-layer="scenery"/>
  <entity id="goal_shaft4" class="Goal" position="164.86 0 83.47" ground="true" editor-layer="logic"><set field="order" value="240"/><set field="kind" value="work"/><set field="target" value="shaft4_lever/lever"/></entity>
  <entity id="mines_crane1" prefab="crane" position="180 0 82" rotation="0 60 0" scale="1.25" ground="true" editor-layer="scenery"/>
  <entity id="mines_brazier5" prefab="brazier" position="178 0 70" rotation="0 15 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_brazier6" prefab="brazier" position="190 0 88" rotation="0 312 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_brazier7" prefab="brazier" position="168 0 80" rotation="0 113 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_torch_post1" prefab="torch_post" position="164 0 57" rotation="0 345 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_torch_post2" prefab="torch_post" position="178 0 57" rotation="0 323 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_torch_post3" prefab="torch_post" position="185 0 106" rotation="0 136 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_torch_post4" prefab="torch_post" position="175 0 108" rotation="0 166 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_campfire1" prefab="campfire" position="177 0 87" ground="true" editor-layer="scenery"/>
  <entity id="mines_crate1" prefab="crate" position="183.89 0.05 77.11" rotation="0 58 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="mines_barrel1" prefab="barrel" position="183.28 0.05 78.54" rotation="0 54 0" ground="true" editor-layer="things"/>
  <entity id="mines_crate2" prefab="crate" position="166.67 0.05 97.16" rotation="0 56 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="mines_barrel2" prefab="barrel" position="166.44 0.05 98.7" rotation="0 85 0" ground="true" editor-layer="things"/>
  <entity id="mines_crate3" prefab="crate" position="167.89 0.05 98.14" rotation="0 46 0" ground="true" editor-layer="things"/>
  <entity id="mines_crate4" prefab="crate" position="162.38 0.05 69.18" rotation="0 65 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="mines_barrel3" prefab="barrel" position="161.1 0.05 70.08" rotation="0 21 0" ground="true" editor-layer="things"/>
  <entity id="mines_freeze_arrow1" prefab="freeze_arrow" position="183 0 86" ground="true" editor-layer="things"/>
  <entity id="mines_watchtower1" prefab="watchtower" position="181 0 63.5" rotation="0 340 0" ground="true" editor-layer="scenery"/>
  <entity id="mines_tower_scout1" prefab="tower_scout" position="181 3.85 63.5" rotation="0 260 0" ground="true" editor-layer="enemies"/>
  <entity id="mines_lieutenant1" prefab="lieutenant" position="176 0 80" rotation="0 200 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="mines_woodcutter1" prefab="woodcutter" position="186 0 74" rotation="0 150 0" ground="true" editor-layer="enemies"><set field="alertness" value="unaware"/></entity>
  <entity id="mines_woodcutter2" prefab="woodcutter" position="172 0 86" rotation="0 74 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/><set field="path" value="mines_woodcutter2_beat"/></entity>
  <path id="mines_woodcutter2_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="172 0 86" wait="3"/>
    <point position="186 0 90" wait="3"/>
  </path>
  <entity id="goal_mines_clear" class="Goal" position="177 0 83" ground="true" editor-layer="logic"><set field="order" value="250"/><set field="text" value="Clear the mines"/><set field="kind" value="fight"/><set field="radius" value="27"/><set field="waitsFor" value="shafts_sealed"/><set field="count" value="4"/><set field="done" value="guard_gate:open"/></entity>
  <entity id="beat_sealed" class="Beat" position="180 2 82" ground="true" editor-layer="logic"><set field="startsBy" value="mail"/><set field="after" value="guard_gate:open"/><set field="speaker" value="Kara'tok"/><set field="line" value="My mines! Guards, open the gate and bring me that bird!"/><set field="cue" value="boss_roar"/></entity>
  <entity id="guard_gate" prefab="stockade_gate" position="179.3 0 113" rotation="0 185 0" ground="true" editor-layer="walls"/>
  <entity id="mines_palisade1" prefab="palisade" position="185.28 0 112.48" rotation="0 185 0" ground="true" editor-layer="walls"/>
  <entity id="mines_palisade2" prefab="palisade" position="173.32 0 113.52" rotation="0 185 0" ground="true" editor-layer="walls"/>
  <entity id="checkpoint8" prefab="checkpoint" position="180 0 107" ground="true" editor-layer="logic"><set field="order" value="80"/><set field="radius" value="7"/></entity>

  <!-- Kara'tok's guard -->
  <entity id="guard_war_tent1" prefab="war_tent" position="181 0 142" rotation="0 230 0" ground="true" editor-layer="scenery"/>
  <entity id="guard_campfire1" prefab="campfire" position="174 0 141" ground="true" editor-layer="scenery"/>
  <entity id="guard_weapon_rack1" prefab="weapon_rack" position="168 0 145" rotation="0 150 0" ground="true" editor-layer="scenery"/>
  <entity id="guard_brazier1" prefab="brazier" position="183 0 129" rotation="0 108 0" ground="true" editor-layer="scenery"/>
  <entity id="guard_brazier2" prefab="brazier" position="164 0 135" rotation="0 352 0" ground="true" editor-layer="scenery"/>
  <entity id="guard_crate1" prefab="crate" position="183.88 0.05 134.11" rotation="0 49 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="guard_barrel1" prefab="barrel" position="183.29 0.05 135.55" rotation="0 1 0" ground="true" editor-layer="things"/>
  <entity id="guard_banner1" prefab="banner" position="174 0 119" rotation="0 180 0" ground="true" editor-layer="scenery"/>
  <entity id="guard_banner2" prefab="banner" position="183 0 120" rotation="0 180 0" ground="true" editor-layer="scenery"/>
  <entity id="guard_lieutenant1" prefab="lieutenant" position="172 0 137" rotation="0 170 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="guard_lieutenant2" prefab="lieutenant" position="177 0 136" rotation="0 180 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="guard_lieutenant3" prefab="lieutenant" position="170 0 141" rotation="0 160 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="guard_woodcutter1" prefab="woodcutter" position="179 0 132" rotation="0 180 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="guard_woodcutter2" prefab="woodcutter" position="169 0 133" rotation="0 120 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="goal_guard" class="Goal" position="174 0 134" ground="true" editor-layer="logic"><set field="order" value="260"/><set field="text" value="Break Kara'tok's guard"/><set field="kind" value="fight"/><set field="radius" value="14"/></entity>
  <entity id="checkpoint9" prefab="checkpoint" position="150 0 119" rotation="0 243 0" ground="true" editor-layer="logic"><set field="order" value="90"/><set field="radius" value="7"/></entity>
  <entity id="guard_torch_post1" prefab="torch_post" position="160 0 121.5" rotation="0 149 0" ground="true" editor-layer="scenery"/>
  <entity id="guard_torch_post2" prefab="torch_post" position="155 0 127" rotation="0 209 0" ground="true" editor-layer="scenery"/>
  <entity id="guard_torch_post3" prefab="torch_post" position="144 0 111.5" rotation="0 7 0" ground="true" editor-layer="scenery"/>
  <entity id="guard_torch_post4" prefab="torch_post" position="141 0 119" rotation="0 222 0" ground="true" editor-layer="scenery"/>
  <entity id="guard_inju1" prefab="inju" position="146 0 120" ground="true" editor-layer="things"/>
  <entity id="hall_inju1" prefab="inju" position="100 0 112" ground="true" editor-layer="things"/>
  <entity id="hall_inju2" prefab="inju" position="123 0 113" ground="true" editor-layer="things"/>
  <entity id="goal_ramp" class="Goal" position="142 0 115" ground="true" editor-layer="logic"><set field="order" value="270"/><set field="text" value="Climb to the great hall"/></entity>

  <!-- The great hall, and the last fight -->
  <entity id="hall" prefab="great_hall" position="112 34 89" editor-layer="scenery"/>
  <entity id="hall_brazier1" prefab="brazier" position="113.35 0 123.44" rotation="0 185 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_brazier2" prefab="brazier" position="123.87 0 117.96" rotation="0 230 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_brazier3" prefab="brazier" position="126.05 0 101.45" rotation="0 295 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_brazier4" prefab="brazier" position="119.28 0 94.31" rotation="0 332 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_brazier5" prefab="brazier" position="104.72 0 94.31" rotation="0 28 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_brazier6" prefab="brazier" position="97.43 0 102.7" rotation="0 70 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_brazier7" prefab="brazier" position="99.3 0 116.89" rotation="0 125 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_totem1" prefab="totem" position="120.45 0 123.89" rotation="0 208 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_totem2" prefab="totem" position="124.73 0 95.27" rotation="0 315 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_totem3" prefab="totem" position="99.27 0 95.27" rotation="0 45 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_totem4" prefab="totem" position="103.55 0 123.89" rotation="0 152 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_war_idol1" prefab="war_idol" position="94.5 0 109" rotation="0 90 0" scale="0.9" ground="true" editor-layer="scenery"/>
  <entity id="hall_banner1" prefab="banner" position="108.87 0 125.73" rotation="0 170 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_banner2" prefab="banner" position="127.89 0 116.45" rotation="0 242 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_banner3" prefab="banner" position="129.73 0 104.87" rotation="0 280 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_banner4" prefab="banner" position="96.41 0 99" rotation="0 60 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_banner5" prefab="banner" position="98.62 0 120.04" rotation="0 132 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_war_drum1" prefab="war_drum" position="98 0 103" rotation="0 70 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_bones1" prefab="bones" position="101 0 119" rotation="0 50 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_bones2" prefab="bones" position="121 0 97" rotation="0 10 0" ground="true" editor-layer="scenery"/>
  <entity id="hall_crate1" prefab="crate" position="95.34 0.05 115.39" rotation="0 5 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="hall_barrel1" prefab="barrel" position="95.81 0.05 116.88" rotation="0 56 0" ground="true" editor-layer="things"/>
  <entity id="hall_crate2" prefab="crate" position="116.19 0.05 124.12" rotation="0 61 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="hall_barrel2" prefab="barrel" position="115.14 0.05 125.28" rotation="0 32 0" ground="true" editor-layer="things"/>
  <entity id="hall_crate3" prefab="crate" position="128 0.05 105" rotation="0 66 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="hall_cairn1" class="Entity" position="106 0 123" rotation="0 8 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="hall_stone1" prefab="stone" position="106 1.25 123" ground="true" editor-layer="things"/>
  <entity id="hall_cairn2" class="Entity" position="107.8 0 123.9" rotation="0 22 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="hall_torch1" prefab="torch" position="107.8 1.2 123.9" ground="true" editor-layer="things"/>
  <entity id="hall_cairn3" class="Entity" position="101 0 97" rotation="0 243 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="hall_stone2" prefab="stone" position="101 1.25 97" ground="true" editor-layer="things"/>
  <entity id="hall_glow" class="Light" position="112 9 108" ground="true" editor-layer="scenery"><set field="color" value="#ffc890"/><set field="intensity" value="0.45"/><set field="innerRadius" value="9"/><set field="outerRadius" value="24"/></entity>
  <entity id="hall_lieutenant1" prefab="lieutenant" position="112 0 98" rotation="0 20 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="hall_lieutenant2" prefab="lieutenant" position="106 0 102" rotation="0 60 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="hall_lieutenant3" prefab="lieutenant" position="109 0 106" rotation="0 90 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="hall_woodcutter1" prefab="woodcutter" position="116 0 103" rotation="0 60 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="hall_woodcutter2" prefab="woodcutter" position="119 0 100" rotation="0 40 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="goal_hall" class="Goal" position="112 0 108" ground="true" editor-layer="logic"><set field="order" value="280"/><set field="text" value="Clear the fort"/><set field="kind" value="fight"/><set field="radius" value="21"/><set field="done" value="fort_clear"/></entity>
  <entity id="boss_view" class="Camera" position="112 36 110" rotation="-16 180 0" editor-layer="logic"><set field="priority" value="-1"/><set field="fieldOfView" value="50"/><set field="path" value="boss_view_ride"/></entity>
  <path id="boss_view_ride" kind="timed" repeat="once" smooth="true" editor-layer="logic">
    <point time="0" position="112 36 110" rotation="-16 180 0"/>
    <point time="3" position="113 35.8 104" rotation="-5 -176 0"/>
    <point time="7" position="114 35.5 101" rotation="-3 -170 0"/>
  </path>
  <entity id="beat_boss" class="Beat" position="112 2 108" ground="true" editor-layer="logic"><set field="startsBy" value="mail"/><set field="after" value="fort_clear"/><set field="delay" value="2"/><set field="seconds" value="6"/><set field="camera" value="boss_view"/><set field="blend" value="1"/><set field="cue" value="boss_roar"/><set field="shake" value="0.5"/><set field="speaker" value="Kara'tok"/><set field="line" value="Must I do everything myself? Come, Sul'talan. The bird is yours."/><set field="sends" value="hall:open"/></entity>
  <entity id="hall_sends_karatok1" class="Generator" position="112 0.1 85.8" ground="true" editor-layer="enemies"><set field="prefab" value="karatok"/><set field="total" value="1"/><set field="interval" value="4"/><set field="runWhile" value="hall:open"/><set field="alwaysOn" value="true"/><set field="onCleared" value="bosses_down"/></entity>
  <entity id="hall_sends_sultalan" class="Generator" position="112 9 95" ground="true" editor-layer="enemies"><set field="prefab" value="sultalan"/><set field="total" value="1"/><set field="runWhile" value="hall:open"/><set field="alwaysOn" value="true"/><set field="onCleared" value="bosses_down"/></entity>
  <entity id="goal_karatok" class="Goal" position="112 0 105" ground="true" editor-layer="logic"><set field="order" value="290"/><set field="text" value="Defeat Kara'tok and Sul'talan"/><set field="kind" value="fight"/><set field="radius" value="24"/><set field="waitsFor" value="bosses_down"/><set field="count" value="2"/><set field="done" value="horde_broken"/></entity>
  <entity id="beat_ending" class="Beat" position="112 2 108" ground="true" editor-layer="logic"><set field="startsBy" value="mail"/><set field="after" value="horde_broken"/><set field="seconds" value="5"/><set field="speaker" value="Tempest"/><set field="line" value="It is over. Come, Aurexis. We have acorns to plant."/><set field="ended" value="last_word"/></entity>
  <entity id="goal_end" class="Goal" position="112 0 107" ground="true" editor-layer="logic"><set field="order" value="300"/><set field="radius" value="30"/><set field="waitsFor" value="last_word"/></entity>

  <!-- The outer wall, cliffs, and the unseen bounds within them -->
  <entity id="edge_stores1" prefab="stores" position="61.35 0 234.82" rotation="0 116 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_banner1" prefab="banner" position="61.15 0 227.58" rotation="0 59 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_log_pile1" prefab="log_pile" position="58.84 0 216.15" rotation="0 157 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post1" prefab="torch_post" position="51.03 0 214.15" rotation="0 160 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_tent1" prefab="tent" position="89.74 0 186.75" rotation="0 54 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_barricade1" prefab="barricade" position="83.65 0 169.55" rotation="0 98 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_totem1" prefab="totem" position="82.24 0 161.16" rotation="0 114 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_plank_stack1" prefab="plank_stack" position="69.96 0 156.67" rotation="0 168 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post2" prefab="torch_post" position="60.95 0 158.39" rotation="0 212 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_stores2" prefab="stores" position="50.02 0 160.01" rotation="0 169 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_banner2" prefab="banner" position="43.21 0 158.47" rotation="0 146 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_log_pile2" prefab="log_pile" position="35.22 0 137.29" rotation="0 98 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post3" prefab="torch_post" position="33.64 0 118.54" rotation="0 84 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_tent2" prefab="tent" position="37.67 0 60.5" rotation="0 107 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_barricade2" prefab="barricade" position="35.58 0 53.91" rotation="0 88 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_totem2" prefab="totem" position="37.33 0 47" rotation="0 58 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_plank_stack2" prefab="plank_stack" position="49.68 0 37.97" rotation="0 8 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post4" prefab="torch_post" position="60.23 0 37.98" rotation="0 356 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_stores3" prefab="stores" position="80.01 0 28.17" rotation="0 52 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_banner3" prefab="banner" position="83.47 0 21.42" rotation="0 39 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_log_pile3" prefab="log_pile" position="101.94 0 17.6" rotation="0 359 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post5" prefab="torch_post" position="112.34 0 17" rotation="0 4 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_tent3" prefab="tent" position="144.08 0 23.91" rotation="0 301 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_barricade3" prefab="barricade" position="158.4 0 33.47" rotation="0 340 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_totem3" prefab="totem" position="165.91 0 35.43" rotation="0 333 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_plank_stack3" prefab="plank_stack" position="200.01 0 69.96" rotation="0 308 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post6" prefab="torch_post" position="202.44 0 89.78" rotation="0 250 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_stores4" prefab="stores" position="175.8 0 146.96" rotation="0 196 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_banner4" prefab="banner" position="165.11 0 143.91" rotation="0 125 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_log_pile4" prefab="log_pile" position="172.96 0 104.48" rotation="0 142 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post7" prefab="torch_post" position="165.77 0 101.02" rotation="0 146 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_tent4" prefab="tent" position="158.56 0 78.33" rotation="0 88 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_barricade4" prefab="barricade" position="163.45 0 65.49" rotation="0 47 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_totem4" prefab="totem" position="162.58 0 50.16" rotation="0 107 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_plank_stack4" prefab="plank_stack" position="140.91 0 43.4" rotation="0 203 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post8" prefab="torch_post" position="134.9 0 45.7" rotation="0 185 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_stores5" prefab="stores" position="92.8 0 44.87" rotation="0 168 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_banner5" prefab="banner" position="86.53 0 43.53" rotation="0 155 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_log_pile5" prefab="log_pile" position="70.72 0 49" rotation="0 267 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post9" prefab="torch_post" position="70.91 0 61.34" rotation="0 246 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_tent5" prefab="tent" position="57.91 0 94.73" rotation="0 317 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_barricade5" prefab="barricade" position="63.31 0 98.39" rotation="0 306 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_totem5" prefab="totem" position="65.68 0 104.54" rotation="0 279 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_plank_stack5" prefab="plank_stack" position="66.01 0 117.14" rotation="0 279 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post10" prefab="torch_post" position="66.83 0 125.11" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_stores6" prefab="stores" position="66.58 0 135.54" rotation="0 266 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_banner6" prefab="banner" position="70.57 0 145.53" rotation="0 323 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_log_pile6" prefab="log_pile" position="84.97 0 145.49" rotation="0 55 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post11" prefab="torch_post" position="89.21 0 140.84" rotation="0 17 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_tent6" prefab="tent" position="128.35 0 142.2" rotation="0 357 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_barricade6" prefab="barricade" position="134.84 0 141.3" rotation="0 336 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_totem6" prefab="totem" position="138.96 0 144.75" rotation="0 293 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_plank_stack6" prefab="plank_stack" position="140.6 0 159.65" rotation="0 268 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post12" prefab="torch_post" position="140.96 0 167.55" rotation="0 276 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_stores7" prefab="stores" position="134.32 0 179.57" rotation="0 256 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_banner7" prefab="banner" position="135 0 187.91" rotation="0 260 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_log_pile7" prefab="log_pile" position="134.12 0 195.35" rotation="0 267 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_torch_post13" prefab="torch_post" position="135.36 0 204.2" rotation="0 298 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_tent7" prefab="tent" position="160.47 0 214.43" rotation="0 1 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_barricade7" prefab="barricade" position="171.77 0 214.13" rotation="0 340 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_totem7" prefab="totem" position="179.79 0 223.29" rotation="0 287 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon1" prefab="beacon" position="98 0 172" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon2" prefab="beacon" position="126 0 172" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon3" prefab="beacon" position="98 0 133" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon4" prefab="beacon" position="127 0 132" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon5" prefab="beacon" position="44 0 194" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon6" prefab="beacon" position="181 0 216" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon7" prefab="beacon" position="31 0 136" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon8" prefab="beacon" position="33 0 68" rotation="0 45 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon9" prefab="beacon" position="78 0 96" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon10" prefab="beacon" position="100 0 13.5" rotation="0 45 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon11" prefab="beacon" position="150 0 88" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon12" prefab="beacon" position="192 0 140" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon13" prefab="beacon" position="98 0 84" ground="true" editor-layer="scenery"/>
  <entity id="edge_beacon14" prefab="beacon" position="126 0 84" ground="true" editor-layer="scenery"/>
  <entity id="edge_crag1" prefab="crag" position="25.44 3.8 256" rotation="0 257 0" scale="1.15 1.07 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag2" prefab="crag" position="28.41 3.75 248.67" rotation="0 47 0" scale="1.16 1.11 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag3" prefab="crag" position="36.06 3.5 245.07" rotation="0 21 0" scale="0.91 1.1 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag4" prefab="crag" position="41.94 3.56 243.85" rotation="0 203 0" scale="1.07 0.9 1" editor-layer="cliffs"/>
  <entity id="edge_palisade1" prefab="palisade" position="46.99 4.15 244.54" rotation="0 12 0" editor-layer="walls"/>
  <entity id="edge_palisade2" prefab="palisade" position="50.91 4.42 243.72" rotation="0 12 0" editor-layer="walls"/>
  <entity id="edge_palisade3" prefab="palisade" position="54.82 4.71 242.88" rotation="0 12 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade1" prefab="spiked_palisade" position="58.43 4.87 241.49" rotation="0 30 0" scale="0.96 1 1" editor-layer="walls"/>
  <entity id="edge_palisade4" prefab="palisade" position="59.58 4.93 238.64" rotation="0 105 0" scale="0.97 1 1" editor-layer="walls"/>
  <entity id="edge_palisade5" prefab="palisade" position="58.61 4.95 234.83" rotation="0 104 0" editor-layer="walls"/>
  <entity id="edge_palisade6" prefab="palisade" position="58.32 5.45 230.92" rotation="0 85 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade2" prefab="spiked_palisade" position="59.33 19.79 227.12" rotation="0 66 0" editor-layer="walls"/>
  <entity id="edge_palisade7" prefab="palisade" position="61.23 21.61 223.63" rotation="0 57 0" editor-layer="walls"/>
  <entity id="edge_palisade8" prefab="palisade" position="61.01 21.47 220.65" rotation="0 135 0" scale="0.92 1 1" editor-layer="walls"/>
  <entity id="edge_palisade9" prefab="palisade" position="57.86 21.64 218.59" rotation="0 158 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade3" prefab="spiked_palisade" position="54.1 22.04 217.24" rotation="0 163 0" editor-layer="walls"/>
  <entity id="edge_palisade10" prefab="palisade" position="50.34 22.4 215.89" rotation="0 158 0" editor-layer="walls"/>
  <entity id="edge_palisade11" prefab="palisade" position="46.95 22.52 213.88" rotation="0 141 0" editor-layer="walls"/>
  <entity id="edge_palisade12" prefab="palisade" position="44.32 22.49 210.95" rotation="0 123 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade4" prefab="spiked_palisade" position="42.71 22.44 207.36" rotation="0 105 0" editor-layer="walls"/>
  <entity id="edge_palisade13" prefab="palisade" position="42.27 22.43 203.46" rotation="0 88 0" editor-layer="walls"/>
  <entity id="edge_palisade14" prefab="palisade" position="43.04 22.41 199.6" rotation="0 70 0" editor-layer="walls"/>
  <entity id="edge_palisade15" prefab="palisade" position="44.96 22.39 196.16" rotation="0 52 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade5" prefab="spiked_palisade" position="47.83 22.35 193.47" rotation="0 34 0" editor-layer="walls"/>
  <entity id="edge_palisade16" prefab="palisade" position="51.38 22.33 191.77" rotation="0 17 0" editor-layer="walls"/>
  <entity id="edge_palisade17" prefab="palisade" position="55.25 22.41 190.84" rotation="0 10 0" editor-layer="walls"/>
  <entity id="edge_palisade18" prefab="palisade" position="59.18 22.64 190.07" rotation="0 12 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade6" prefab="spiked_palisade" position="63.09 23.01 189.27" rotation="0 11 0" editor-layer="walls"/>
  <entity id="edge_palisade19" prefab="palisade" position="67.02 23.31 188.51" rotation="0 11 0" editor-layer="walls"/>
  <entity id="edge_palisade20" prefab="palisade" position="70.95 23.52 187.75" rotation="0 11 0" editor-layer="walls"/>
  <entity id="edge_palisade21" prefab="palisade" position="74.88 23.77 187.01" rotation="0 10 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade7" prefab="spiked_palisade" position="78.84 23.97 186.45" rotation="0 6 0" editor-layer="walls"/>
  <entity id="edge_palisade22" prefab="palisade" position="82.8 24.27 185.97" rotation="0 8 0" editor-layer="walls"/>
  <entity id="edge_palisade23" prefab="palisade" position="85.85 24.93 184.2" rotation="0 55 0" scale="0.92 1 1" editor-layer="walls"/>
  <entity id="edge_palisade24" prefab="palisade" position="86.77 25.93 180.71" rotation="0 94 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade8" prefab="spiked_palisade" position="85.42 25.98 177.17" rotation="0 128 0" editor-layer="walls"/>
  <entity id="edge_palisade25" prefab="palisade" position="83.11 26.06 173.96" rotation="0 124 0" editor-layer="walls"/>
  <entity id="edge_palisade26" prefab="palisade" position="81.55 26.16 170.36" rotation="0 103 0" editor-layer="walls"/>
  <entity id="edge_palisade27" prefab="palisade" position="81.02 26.21 166.43" rotation="0 92 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade9" prefab="spiked_palisade" position="80.16 26.16 162.71" rotation="0 115 0" scale="0.95 1 1" editor-layer="walls"/>
  <entity id="edge_palisade28" prefab="palisade" position="77.43 26.15 160.51" rotation="0 166 0" editor-layer="walls"/>
  <entity id="edge_palisade29" prefab="palisade" position="73.52 26.19 159.7" rotation="0 171 0" editor-layer="walls"/>
  <entity id="edge_palisade30" prefab="palisade" position="69.58 26.11 159.05" rotation="0 171 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade10" prefab="spiked_palisade" position="65.65 25.96 158.94" rotation="0 186 0" editor-layer="walls"/>
  <entity id="edge_palisade31" prefab="palisade" position="61.94 25.97 160.11" rotation="0 209 0" editor-layer="walls"/>
  <entity id="edge_palisade32" prefab="palisade" position="58.31 26.21 161.74" rotation="0 200 0" editor-layer="walls"/>
  <entity id="edge_palisade33" prefab="palisade" position="54.45 26.45 162.66" rotation="0 187 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade11" prefab="spiked_palisade" position="50.48 26.59 162.76" rotation="0 175 0" editor-layer="walls"/>
  <entity id="edge_palisade34" prefab="palisade" position="46.58 26.54 162.03" rotation="0 163 0" editor-layer="walls"/>
  <entity id="edge_palisade35" prefab="palisade" position="42.92 26.38 160.49" rotation="0 151 0" editor-layer="walls"/>
  <entity id="edge_palisade36" prefab="palisade" position="39.66 26.16 158.22" rotation="0 139 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade12" prefab="spiked_palisade" position="36.95 25.96 155.31" rotation="0 127 0" editor-layer="walls"/>
  <entity id="edge_palisade37" prefab="palisade" position="34.92 25.95 151.91" rotation="0 115 0" editor-layer="walls"/>
  <entity id="edge_palisade38" prefab="palisade" position="33.63 26.02 148.15" rotation="0 103 0" editor-layer="walls"/>
  <entity id="edge_palisade39" prefab="palisade" position="33.03 26.04 144.21" rotation="0 94 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade13" prefab="spiked_palisade" position="32.78 26.15 140.22" rotation="0 93 0" editor-layer="walls"/>
  <entity id="edge_palisade40" prefab="palisade" position="32.56 26.45 136.23" rotation="0 93 0" editor-layer="walls"/>
  <entity id="edge_palisade41" prefab="palisade" position="32.35 26.45 132.23" rotation="0 93 0" editor-layer="walls"/>
  <entity id="edge_palisade42" prefab="palisade" position="32.14 26.27 128.24" rotation="0 93 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade14" prefab="spiked_palisade" position="31.93 26.25 124.24" rotation="0 93 0" editor-layer="walls"/>
  <entity id="edge_palisade43" prefab="palisade" position="31.72 26.31 120.25" rotation="0 93 0" editor-layer="walls"/>
  <entity id="edge_palisade44" prefab="palisade" position="31.51 26.91 116.25" rotation="0 93 0" editor-layer="walls"/>
  <entity id="edge_palisade45" prefab="palisade" position="31.3 27.08 112.26" rotation="0 93 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade15" prefab="spiked_palisade" position="31.13 27.1 108.26" rotation="0 92 0" editor-layer="walls"/>
  <entity id="edge_palisade46" prefab="palisade" position="31.25 27.02 104.28" rotation="0 85 0" editor-layer="walls"/>
  <entity id="edge_palisade47" prefab="palisade" position="32.03 26.96 100.39" rotation="0 73 0" editor-layer="walls"/>
  <entity id="edge_palisade48" prefab="palisade" position="33.61 27.07 96.74" rotation="0 61 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade16" prefab="spiked_palisade" position="35.91 27.25 93.51" rotation="0 48 0" editor-layer="walls"/>
  <entity id="edge_palisade49" prefab="palisade" position="38.82 27.32 90.79" rotation="0 38 0" editor-layer="walls"/>
  <entity id="edge_palisade50" prefab="palisade" position="41.42 27.19 87.92" rotation="0 58 0" scale="0.97 1 1" editor-layer="walls"/>
  <entity id="edge_palisade51" prefab="palisade" position="42.69 27.12 84.29" rotation="0 83 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade17" prefab="spiked_palisade" position="43.12 27.12 80.32" rotation="0 84 0" editor-layer="walls"/>
  <entity id="edge_palisade52" prefab="palisade" position="43.1 27.25 76.38" rotation="0 96 0" editor-layer="walls"/>
  <entity id="edge_palisade53" prefab="palisade" position="41.47 27.55 73.02" rotation="0 135 0" editor-layer="walls"/>
  <entity id="edge_palisade54" prefab="palisade" position="38.7 27.73 70.16" rotation="0 133 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade18" prefab="spiked_palisade" position="36.29 27.82 66.99" rotation="0 122 0" editor-layer="walls"/>
  <entity id="edge_palisade55" prefab="palisade" position="34.53 27.9 63.43" rotation="0 111 0" editor-layer="walls"/>
  <entity id="edge_palisade56" prefab="palisade" position="33.47 27.99 59.6" rotation="0 100 0" editor-layer="walls"/>
  <entity id="edge_palisade57" prefab="palisade" position="33.16 28.15 55.64" rotation="0 89 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade19" prefab="spiked_palisade" position="33.61 28.37 51.69" rotation="0 78 0" editor-layer="walls"/>
  <entity id="edge_palisade58" prefab="palisade" position="34.8 28.5 47.89" rotation="0 67 0" editor-layer="walls"/>
  <entity id="edge_palisade59" prefab="palisade" position="36.69 28.45 44.4" rotation="0 56 0" editor-layer="walls"/>
  <entity id="edge_palisade60" prefab="palisade" position="39.2 28.27 41.32" rotation="0 45 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade20" prefab="spiked_palisade" position="42.26 28.14 38.78" rotation="0 34 0" editor-layer="walls"/>
  <entity id="edge_palisade61" prefab="palisade" position="45.74 28.14 36.86" rotation="0 23 0" editor-layer="walls"/>
  <entity id="edge_palisade62" prefab="palisade" position="49.53 28.23 35.64" rotation="0 12 0" editor-layer="walls"/>
  <entity id="edge_palisade63" prefab="palisade" position="53.47 28.31 35.17" rotation="0 1 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade21" prefab="spiked_palisade" position="57.44 28.28 35.43" rotation="0 351 0" editor-layer="walls"/>
  <entity id="edge_palisade64" prefab="palisade" position="61.38 28.26 35.85" rotation="0 357 0" editor-layer="walls"/>
  <entity id="edge_palisade65" prefab="palisade" position="65.11 28.35 35.02" rotation="0 28 0" editor-layer="walls"/>
  <entity id="edge_palisade66" prefab="palisade" position="68.58 28.55 33.05" rotation="0 31 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade22" prefab="spiked_palisade" position="71.99 28.67 30.96" rotation="0 31 0" editor-layer="walls"/>
  <entity id="edge_palisade67" prefab="palisade" position="75.32 28.8 28.75" rotation="0 36 0" editor-layer="walls"/>
  <entity id="edge_palisade68" prefab="palisade" position="77.96 29.01 25.88" rotation="0 59 0" editor-layer="walls"/>
  <entity id="edge_palisade69" prefab="palisade" position="80.11 29.03 22.53" rotation="0 56 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade23" prefab="spiked_palisade" position="82.72 29.02 19.54" rotation="0 42 0" editor-layer="walls"/>
  <entity id="edge_palisade70" prefab="palisade" position="85.95 29.1 17.25" rotation="0 29 0" editor-layer="walls"/>
  <entity id="edge_palisade71" prefab="palisade" position="89.63 29.14 15.77" rotation="0 15 0" editor-layer="walls"/>
  <entity id="edge_palisade72" prefab="palisade" position="93.55 29.1 15.13" rotation="0 4 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade24" prefab="spiked_palisade" position="97.54 29.04 15" editor-layer="walls"/>
  <entity id="edge_palisade73" prefab="palisade" position="101.54 29.08 15" editor-layer="walls"/>
  <entity id="edge_palisade74" prefab="palisade" position="105.54 29.08 15" editor-layer="walls"/>
  <entity id="edge_palisade75" prefab="palisade" position="109.54 29.03 15" editor-layer="walls"/>
  <entity id="edge_spiked_palisade25" prefab="spiked_palisade" position="113.54 29.01 15" editor-layer="walls"/>
  <entity id="edge_palisade76" prefab="palisade" position="117.54 29.04 15" editor-layer="walls"/>
  <entity id="edge_palisade77" prefab="palisade" position="121.54 29.1 15" editor-layer="walls"/>
  <entity id="edge_palisade78" prefab="palisade" position="125.54 29.11 15" editor-layer="walls"/>
  <entity id="edge_spiked_palisade26" prefab="spiked_palisade" position="129.54 29.07 15" editor-layer="walls"/>
  <entity id="edge_palisade79" prefab="palisade" position="133.54 28.93 15.07" rotation="0 358 0" editor-layer="walls"/>
  <entity id="edge_palisade80" prefab="palisade" position="137.49 28.84 15.56" rotation="0 348 0" editor-layer="walls"/>
  <entity id="edge_palisade81" prefab="palisade" position="141.24 28.85 16.84" rotation="0 335 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade27" prefab="spiked_palisade" position="144.59 28.96 18.95" rotation="0 321 0" editor-layer="walls"/>
  <entity id="edge_palisade82" prefab="palisade" position="147.35 29.08 21.8" rotation="0 307 0" editor-layer="walls"/>
  <entity id="edge_palisade83" prefab="palisade" position="149.45 29.14 25.17" rotation="0 296 0" editor-layer="walls"/>
  <entity id="edge_palisade84" prefab="palisade" position="151.85 29.13 28.18" rotation="0 321 0" scale="0.97 1 1" editor-layer="walls"/>
  <entity id="edge_spiked_palisade28" prefab="spiked_palisade" position="155.26 28.95 30" rotation="0 343 0" editor-layer="walls"/>
  <entity id="edge_palisade85" prefab="palisade" position="159.09 28.83 31.17" rotation="0 343 0" editor-layer="walls"/>
  <entity id="edge_palisade86" prefab="palisade" position="162.92 28.69 32.33" rotation="0 343 0" editor-layer="walls"/>
  <entity id="edge_palisade87" prefab="palisade" position="166.64 28.5 33.73" rotation="0 336 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade29" prefab="spiked_palisade" position="169.76 28.4 36.04" rotation="0 311 0" editor-layer="walls"/>
  <entity id="edge_palisade88" prefab="palisade" position="171.9 28.38 39.35" rotation="0 294 0" editor-layer="walls"/>
  <entity id="edge_crag5" prefab="crag" position="174.29 27.78 40.52" rotation="0 293 0" scale="1.1 1.03 0.93" editor-layer="cliffs"/>
  <entity id="edge_crag6" prefab="crag" position="176.88 26.91 46.81" rotation="0 108 0" scale="1.19 1.04 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag7" prefab="crag" position="179.17 25.74 52.08" rotation="0 297 0" scale="0.94 1.4 0.87" editor-layer="cliffs"/>
  <entity id="edge_crag8" prefab="crag" position="183.13 24.8 53.51" rotation="0 1 0" scale="1.15 1.13 0.98" editor-layer="cliffs"/>
  <entity id="edge_crag9" prefab="crag" position="190.13 24.82 55.2" rotation="0 147 0" scale="0.97 1.32 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag10" prefab="crag" position="203.14 24.74 65.1" rotation="0 301 0" scale="1.16 1.37 0.86" editor-layer="cliffs"/>
  <entity id="edge_crag11" prefab="crag" position="204.77 24.77 96.4" rotation="0 250 0" scale="1.05 1.28 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag12" prefab="crag" position="189.32 24.87 109.25" rotation="0 34 0" scale="1.01 1.18 0.92" editor-layer="cliffs"/>
  <entity id="edge_crag13" prefab="crag" position="187.47 26.01 116.73" rotation="0 254 0" scale="1.11 1 0.87" editor-layer="cliffs"/>
  <entity id="edge_palisade89" prefab="palisade" position="185.13 27.18 123.32" rotation="0 265 0" editor-layer="walls"/>
  <entity id="edge_palisade90" prefab="palisade" position="185.53 27.93 127.2" rotation="0 287 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade30" prefab="spiked_palisade" position="186.82 28.6 130.95" rotation="0 291 0" editor-layer="walls"/>
  <entity id="edge_palisade91" prefab="palisade" position="187.71 28.59 134.8" rotation="0 275 0" editor-layer="walls"/>
  <entity id="edge_palisade92" prefab="palisade" position="187.49 28.57 138.73" rotation="0 259 0" editor-layer="walls"/>
  <entity id="edge_palisade93" prefab="palisade" position="186.16 28.64 142.45" rotation="0 242 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade31" prefab="spiked_palisade" position="183.83 28.73 145.63" rotation="0 226 0" editor-layer="walls"/>
  <entity id="edge_palisade94" prefab="palisade" position="180.7 28.76 148.03" rotation="0 209 0" editor-layer="walls"/>
  <entity id="edge_palisade95" prefab="palisade" position="177.01 28.92 149.43" rotation="0 193 0" editor-layer="walls"/>
  <entity id="edge_palisade96" prefab="palisade" position="173.08 28.99 149.73" rotation="0 176 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade32" prefab="spiked_palisade" position="169.22 28.95 148.91" rotation="0 160 0" editor-layer="walls"/>
  <entity id="edge_palisade97" prefab="palisade" position="165.76 28.85 147.02" rotation="0 143 0" editor-layer="walls"/>
  <entity id="edge_palisade98" prefab="palisade" position="162.97 28.77 144.23" rotation="0 127 0" editor-layer="walls"/>
  <entity id="edge_palisade99" prefab="palisade" position="161.09 28.75 140.76" rotation="0 110 0" editor-layer="walls"/>
  <entity id="edge_crag14" prefab="crag" position="158.73 28.43 139.26" rotation="0 269 0" scale="1.08 1.1 0.93" editor-layer="cliffs"/>
  <entity id="edge_spiked_palisade33" prefab="spiked_palisade" position="157.31 29.66 132.32" rotation="0 140 0" editor-layer="walls"/>
  <entity id="edge_palisade100" prefab="palisade" position="154.2 30.54 129.83" rotation="0 143 0" editor-layer="walls"/>
  <entity id="edge_palisade101" prefab="palisade" position="151 31.23 127.43" rotation="0 143 0" editor-layer="walls"/>
  <entity id="edge_palisade102" prefab="palisade" position="147.66 31.86 125.24" rotation="0 150 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade34" prefab="spiked_palisade" position="144.14 32.41 123.34" rotation="0 153 0" editor-layer="walls"/>
  <entity id="edge_palisade103" prefab="palisade" position="140.56 33.13 121.55" rotation="0 153 0" editor-layer="walls"/>
  <entity id="edge_palisade104" prefab="palisade" position="136.93 33.81 119.9" rotation="0 158 0" editor-layer="walls"/>
  <entity id="edge_palisade105" prefab="palisade" position="133.1 34.23 118.99" rotation="0 175 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade35" prefab="spiked_palisade" position="129.63 34.26 120.1" rotation="0 220 0" editor-layer="walls"/>
  <entity id="edge_palisade106" prefab="palisade" position="126.71 34.31 122.77" rotation="0 225 0" editor-layer="walls"/>
  <entity id="edge_palisade107" prefab="palisade" position="123.64 34.32 125.29" rotation="0 214 0" editor-layer="walls"/>
  <entity id="edge_palisade108" prefab="palisade" position="120.14 34.23 127.19" rotation="0 203 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade36" prefab="spiked_palisade" position="116.35 34.01 128.38" rotation="0 192 0" editor-layer="walls"/>
  <entity id="edge_palisade109" prefab="palisade" position="112.4 33.72 128.84" rotation="0 181 0" editor-layer="walls"/>
  <entity id="edge_palisade110" prefab="palisade" position="108.44 33.53 128.54" rotation="0 170 0" editor-layer="walls"/>
  <entity id="edge_palisade111" prefab="palisade" position="104.61 33.52 127.49" rotation="0 159 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade37" prefab="spiked_palisade" position="101.04 33.64 125.73" rotation="0 148 0" editor-layer="walls"/>
  <entity id="edge_palisade112" prefab="palisade" position="97.88 33.77 123.33" rotation="0 137 0" editor-layer="walls"/>
  <entity id="edge_palisade113" prefab="palisade" position="95.22 33.8 120.37" rotation="0 126 0" editor-layer="walls"/>
  <entity id="edge_palisade114" prefab="palisade" position="93.18 33.86 116.96" rotation="0 115 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade38" prefab="spiked_palisade" position="91.82 34 113.22" rotation="0 104 0" editor-layer="walls"/>
  <entity id="edge_palisade115" prefab="palisade" position="91.2 34.1 109.29" rotation="0 94 0" editor-layer="walls"/>
  <entity id="edge_palisade116" prefab="palisade" position="91.33 34.11 105.32" rotation="0 83 0" editor-layer="walls"/>
  <entity id="edge_palisade117" prefab="palisade" position="92.22 34.1 101.45" rotation="0 72 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade39" prefab="spiked_palisade" position="93.82 34.1 97.81" rotation="0 61 0" editor-layer="walls"/>
  <entity id="edge_palisade118" prefab="palisade" position="95.98 34.1 94.45" rotation="0 54 0" editor-layer="walls"/>
  <entity id="edge_palisade119" prefab="palisade" position="97.58 34.1 90.91" rotation="0 78 0" editor-layer="walls"/>
  <entity id="edge_palisade120" prefab="palisade" position="97.99 34.1 86.98" rotation="0 90 0" editor-layer="walls"/>
  <entity id="edge_palisade121" prefab="palisade" position="126.12 34.1 89.3" rotation="0 273 0" editor-layer="walls"/>
  <entity id="edge_palisade122" prefab="palisade" position="127.22 34.1 93.01" rotation="0 300 0" editor-layer="walls"/>
  <entity id="edge_palisade123" prefab="palisade" position="129.31 34.1 96.38" rotation="0 304 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade40" prefab="spiked_palisade" position="131.22 34.1 99.88" rotation="0 293 0" editor-layer="walls"/>
  <entity id="edge_palisade124" prefab="palisade" position="133.17 34.1 103.28" rotation="0 306 0" scale="0.97 1 1" editor-layer="walls"/>
  <entity id="edge_palisade125" prefab="palisade" position="136.2 34.12 105.53" rotation="0 340 0" editor-layer="walls"/>
  <entity id="edge_palisade126" prefab="palisade" position="139.93 34.12 106.94" rotation="0 339 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade41" prefab="spiked_palisade" position="143.59 34.04 108.54" rotation="0 334 0" editor-layer="walls"/>
  <entity id="edge_palisade127" prefab="palisade" position="147.18 33.47 110.32" rotation="0 333 0" editor-layer="walls"/>
  <entity id="edge_palisade128" prefab="palisade" position="150.75 32.7 112.11" rotation="0 333 0" editor-layer="walls"/>
  <entity id="edge_palisade129" prefab="palisade" position="154.29 31.9 113.97" rotation="0 331 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade42" prefab="spiked_palisade" position="157.72 31.48 116.03" rotation="0 327 0" editor-layer="walls"/>
  <entity id="edge_crag15" prefab="crag" position="160.33 30.62 115.72" rotation="0 150 0" scale="0.92 1.06 1" editor-layer="cliffs"/>
  <entity id="edge_crag16" prefab="crag" position="165.3 29.8 119.05" rotation="0 145 0" scale="1.04 0.96 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag17" prefab="crag" position="169.38 28.17 120.21" rotation="0 72 0" scale="1.03 1.12 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag18" prefab="crag" position="170.17 26.48 114.89" rotation="0 277 0" scale="0.94 1.07 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag19" prefab="crag" position="170 25.07 109.12" rotation="0 325 0" scale="1.07 1.16 0.97" editor-layer="cliffs"/>
  <entity id="edge_crag20" prefab="crag" position="161.84 24.79 104.16" rotation="0 140 0" scale="1.13 1.14 0.87" editor-layer="cliffs"/>
  <entity id="edge_crag21" prefab="crag" position="157.39 24.86 99.6" rotation="0 312 0" scale="0.95 1.13 1.02" editor-layer="cliffs"/>
  <entity id="edge_crag22" prefab="crag" position="151.35 24.81 81.82" rotation="0 274 0" scale="1.07 1.37 0.86" editor-layer="cliffs"/>
  <entity id="edge_crag23" prefab="crag" position="152.09 24.83 75.5" rotation="0 66 0" scale="1.18 1.14 0.91" editor-layer="cliffs"/>
  <entity id="edge_crag24" prefab="crag" position="154.6 24.71 68.74" rotation="0 72 0" scale="1.2 1.33 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag25" prefab="crag" position="158.7 24.66 62.83" rotation="0 222 0" scale="1.18 1.3 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag26" prefab="crag" position="159.73 26.28 56.12" rotation="0 292 0" scale="1.15 1.14 0.93" editor-layer="cliffs"/>
  <entity id="edge_crag27" prefab="crag" position="155.82 27.82 48.83" rotation="0 322 0" scale="1.17 0.94 0.87" editor-layer="cliffs"/>
  <entity id="edge_crag28" prefab="crag" position="147.34 28.58 46.31" rotation="0 8 0" scale="1.08 1.11 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag29" prefab="crag" position="139.18 28.94 49.89" rotation="0 6 0" scale="1.18 1.11 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag30" prefab="crag" position="131.98 29.05 50.7" rotation="0 5 0" scale="1.08 1.05 1.05" editor-layer="cliffs"/>
  <entity id="edge_crag31" prefab="crag" position="124.37 29.02 50.7" rotation="0 355 0" scale="1.04 1 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag32" prefab="crag" position="117.57 29.02 50.7" rotation="0 353 0" scale="1.13 0.94 1.05" editor-layer="cliffs"/>
  <entity id="edge_crag33" prefab="crag" position="109.97 28.8 50.7" rotation="0 186 0" scale="1.04 1.11 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag34" prefab="crag" position="100.37 28.53 50.7" rotation="0 179 0" scale="1.16 1 1" editor-layer="cliffs"/>
  <entity id="edge_crag35" prefab="crag" position="94.32 28.6 50.67" rotation="0 177 0" scale="1.17 1.06 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag36" prefab="crag" position="87.93 28.64 49.6" rotation="0 354 0" scale="0.97 0.95 0.9" editor-layer="cliffs"/>
  <entity id="edge_crag37" prefab="crag" position="82.4 28.5 46.74" rotation="0 156 0" scale="1.17 0.96 1.02" editor-layer="cliffs"/>
  <entity id="edge_crag38" prefab="crag" position="77.89 28.01 48.13" rotation="0 204 0" scale="1.12 0.92 0.87" editor-layer="cliffs"/>
  <entity id="edge_crag39" prefab="crag" position="76.44 27.71 53.01" rotation="0 84 0" scale="1.07 1.07 0.85" editor-layer="cliffs"/>
  <entity id="edge_crag40" prefab="crag" position="76.04 27.86 61.15" rotation="0 72 0" scale="1.05 0.95 0.97" editor-layer="cliffs"/>
  <entity id="edge_crag41" prefab="crag" position="72.78 27.81 68.64" rotation="0 53 0" scale="0.94 0.97 0.98" editor-layer="cliffs"/>
  <entity id="edge_crag42" prefab="crag" position="65.25 27.92 75.65" rotation="0 28 0" scale="0.93 1.14 0.92" editor-layer="cliffs"/>
  <entity id="edge_crag43" prefab="crag" position="61.33 27.7 78.32" rotation="0 76 0" scale="1.1 1.07 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag44" prefab="crag" position="60.43 27.01 85.33" rotation="0 75 0" scale="1.1 1.03 0.87" editor-layer="cliffs"/>
  <entity id="edge_crag45" prefab="crag" position="63.19 26.4 90.13" rotation="0 320 0" scale="1.12 1.07 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag46" prefab="crag" position="69.23 26.46 98.52" rotation="0 295 0" scale="0.95 1.12 0.98" editor-layer="cliffs"/>
  <entity id="edge_crag47" prefab="crag" position="70.69 26.57 105.64" rotation="0 263 0" scale="1.18 1.06 0.98" editor-layer="cliffs"/>
  <entity id="edge_crag48" prefab="crag" position="71.03 26.49 111.67" rotation="0 275 0" scale="1.04 0.98 0.89" editor-layer="cliffs"/>
  <entity id="edge_crag49" prefab="crag" position="71.53 26.29 121.26" rotation="0 262 0" scale="1.13 1.04 1" editor-layer="cliffs"/>
  <entity id="edge_crag50" prefab="crag" position="71.85 25.97 127.25" rotation="0 82 0" scale="1.02 1.12 0.86" editor-layer="cliffs"/>
  <entity id="edge_crag51" prefab="crag" position="72.25 25.68 134.84" rotation="0 86 0" scale="1.16 1.14 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag52" prefab="crag" position="73 25.4 141.22" rotation="0 306 0" scale="0.95 1.05 0.99" editor-layer="cliffs"/>
  <entity id="edge_crag53" prefab="crag" position="77.56 25.49 142.41" rotation="0 343 0" scale="1.07 1.07 0.93" editor-layer="cliffs"/>
  <entity id="edge_crag54" prefab="crag" position="81.25 25.6 141.32" rotation="0 55 0" scale="1.16 1.1 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag55" prefab="crag" position="87.02 25.67 136.45" rotation="0 25 0" scale="1.16 0.99 0.91" editor-layer="cliffs"/>
  <entity id="edge_crag56" prefab="crag" position="94.35 25.62 135.3" rotation="0 191 0" scale="0.99 1.13 0.91" editor-layer="cliffs"/>
  <entity id="edge_crag57" prefab="crag" position="103.96 25.29 135.3" rotation="0 193 0" scale="1.17 1.07 0.86" editor-layer="cliffs"/>
  <entity id="edge_crag58" prefab="crag" position="113.56 25.62 135.3" rotation="0 6 0" scale="0.93 1.09 0.9" editor-layer="cliffs"/>
  <entity id="edge_crag59" prefab="crag" position="120.36 25.76 135.3" rotation="0 181 0" scale="0.96 1.1 0.89" editor-layer="cliffs"/>
  <entity id="edge_crag60" prefab="crag" position="127.16 25.83 135.3" rotation="0 169 0" scale="1.19 1.12 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag61" prefab="crag" position="137.31 25.82 136.6" rotation="0 339 0" scale="0.91 1.05 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag62" prefab="crag" position="142.51 25.86 141.07" rotation="0 124 0" scale="1 1.12 0.99" editor-layer="cliffs"/>
  <entity id="edge_palisade130" prefab="palisade" position="142.76 26.2 147.26" rotation="0 276 0" editor-layer="walls"/>
  <entity id="edge_palisade131" prefab="palisade" position="142.99 26.18 151.25" rotation="0 270 0" editor-layer="walls"/>
  <entity id="edge_palisade132" prefab="palisade" position="143 26.16 155.25" rotation="0 270 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade43" prefab="spiked_palisade" position="143 26.16 159.25" rotation="0 270 0" editor-layer="walls"/>
  <entity id="edge_palisade133" prefab="palisade" position="143 26.24 163.25" rotation="0 270 0" editor-layer="walls"/>
  <entity id="edge_palisade134" prefab="palisade" position="142.91 26.3 167.24" rotation="0 267 0" editor-layer="walls"/>
  <entity id="edge_palisade135" prefab="palisade" position="142.23 26.31 171.14" rotation="0 253 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade44" prefab="spiked_palisade" position="140.43 26.29 174.62" rotation="0 232 0" editor-layer="walls"/>
  <entity id="edge_palisade136" prefab="palisade" position="138.19 26.26 177.86" rotation="0 238 0" scale="0.98 1 1" editor-layer="walls"/>
  <entity id="edge_palisade137" prefab="palisade" position="137.08 26.25 181.52" rotation="0 268 0" editor-layer="walls"/>
  <entity id="edge_palisade138" prefab="palisade" position="137 26.27 185.51" rotation="0 270 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade45" prefab="spiked_palisade" position="137 26.29 189.51" rotation="0 270 0" editor-layer="walls"/>
  <entity id="edge_palisade139" prefab="palisade" position="136.87 26.26 193.51" rotation="0 266 0" editor-layer="walls"/>
  <entity id="edge_palisade140" prefab="palisade" position="136.28 26.16 197.44" rotation="0 257 0" editor-layer="walls"/>
  <entity id="edge_palisade141" prefab="palisade" position="136.46 26.11 201.26" rotation="0 289 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade46" prefab="spiked_palisade" position="137.68 23.62 205.04" rotation="0 287 0" editor-layer="walls"/>
  <entity id="edge_palisade142" prefab="palisade" position="139.95 16.01 207.77" rotation="0 334 0" scale="0.93 1 1" editor-layer="walls"/>
  <entity id="edge_palisade143" prefab="palisade" position="143.62 15.61 208.58" editor-layer="walls"/>
  <entity id="edge_palisade144" prefab="palisade" position="147.62 15.11 208.64" rotation="0 358 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade47" prefab="spiked_palisade" position="151.59 14.88 209.02" rotation="0 352 0" editor-layer="walls"/>
  <entity id="edge_palisade145" prefab="palisade" position="155.55 14.59 209.62" rotation="0 351 0" editor-layer="walls"/>
  <entity id="edge_palisade146" prefab="palisade" position="159.5 14.27 210.23" rotation="0 351 0" editor-layer="walls"/>
  <entity id="edge_palisade147" prefab="palisade" position="163.46 13.98 210.78" rotation="0 353 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade48" prefab="spiked_palisade" position="167.44 13.58 211.09" rotation="0 358 0" editor-layer="walls"/>
  <entity id="edge_palisade148" prefab="palisade" position="171.37 13.37 211.66" rotation="0 346 0" editor-layer="walls"/>
  <entity id="edge_palisade149" prefab="palisade" position="175.02 13.32 213.16" rotation="0 329 0" editor-layer="walls"/>
  <entity id="edge_palisade150" prefab="palisade" position="178.09 13.33 215.64" rotation="0 313 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade49" prefab="spiked_palisade" position="180.33 13.32 218.89" rotation="0 296 0" editor-layer="walls"/>
  <entity id="edge_palisade151" prefab="palisade" position="181.56 13.29 222.63" rotation="0 280 0" editor-layer="walls"/>
  <entity id="edge_palisade152" prefab="palisade" position="181.67 13.22 226.58" rotation="0 263 0" editor-layer="walls"/>
  <entity id="edge_palisade153" prefab="palisade" position="180.66 13.16 230.39" rotation="0 247 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade50" prefab="spiked_palisade" position="178.61 13.17 233.76" rotation="0 230 0" editor-layer="walls"/>
  <entity id="edge_palisade154" prefab="palisade" position="175.7 13.18 236.41" rotation="0 214 0" editor-layer="walls"/>
  <entity id="edge_palisade155" prefab="palisade" position="172.15 13.17 238.14" rotation="0 198 0" editor-layer="walls"/>
  <entity id="edge_palisade156" prefab="palisade" position="168.31 13.05 239.22" rotation="0 194 0" editor-layer="walls"/>
  <entity id="edge_spiked_palisade51" prefab="spiked_palisade" position="164.52 12.6 240.46" rotation="0 203 0" editor-layer="walls"/>
  <entity id="edge_palisade157" prefab="palisade" position="160.84 12.08 242.02" rotation="0 203 0" editor-layer="walls"/>
  <entity id="edge_palisade158" prefab="palisade" position="157.17 11.72 243.6" rotation="0 203 0" editor-layer="walls"/>
  <entity id="edge_crag63" prefab="crag" position="155.99 11.03 245.96" rotation="0 191 0" scale="1.11 1.08 0.92" editor-layer="cliffs"/>
  <entity id="edge_crag64" prefab="crag" position="149.08 10.74 247.94" rotation="0 201 0" scale="1.03 1.09 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag65" prefab="crag" position="142.34 10.09 248.93" rotation="0 16 0" scale="0.92 0.95 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag66" prefab="crag" position="136.4 9.58 249.8" rotation="0 188 0" scale="1.06 1.01 0.98" editor-layer="cliffs"/>
  <entity id="edge_crag67" prefab="crag" position="126.9 8.7 251.2" rotation="0 355 0" scale="1.13 1 0.89" editor-layer="cliffs"/>
  <entity id="edge_crag68" prefab="crag" position="119.39 7.77 252.31" rotation="0 15 0" scale="1.15 1.01 0.92" editor-layer="cliffs"/>
  <entity id="edge_crag69" prefab="crag" position="113.56 7.34 253.32" rotation="0 184 0" scale="1.14 0.96 0.92" editor-layer="cliffs"/>
  <entity id="edge_crag70" prefab="crag" position="104.15 6.94 255.21" rotation="0 192 0" scale="0.96 0.94 0.93" editor-layer="cliffs"/>
  <entity id="edge_crag71" prefab="crag" position="94.74 6.12 257.11" rotation="0 195 0" scale="0.93 0.94 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag72" prefab="crag" position="87.96 5.51 258.45" rotation="0 17 0" scale="1.03 1 0.99" editor-layer="cliffs"/>
  <entity id="edge_crag73" prefab="crag" position="81.81 5.37 258.75" rotation="0 175 0" scale="1.02 0.91 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag74" prefab="crag" position="75.82 5.06 258.98" rotation="0 355 0" scale="1.04 0.94 0.97" editor-layer="cliffs"/>
  <entity id="edge_crag75" prefab="crag" position="69.02 4.63 259.26" rotation="0 194 0" scale="1.14 0.97 1.05" editor-layer="cliffs"/>
  <entity id="edge_crag76" prefab="crag" position="61.68 4.23 259.73" rotation="0 18 0" scale="1.05 1.04 0.86" editor-layer="cliffs"/>
  <entity id="edge_crag77" prefab="crag" position="52.61 4.05 262.27" rotation="0 20 0" scale="1 0.91 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag78" prefab="crag" position="45.32 3.76 264.41" rotation="0 199 0" scale="0.93 1.07 0.85" editor-layer="cliffs"/>
  <entity id="edge_crag79" prefab="crag" position="39.48 3.4 266.08" rotation="0 193 0" scale="1.1 1.13 0.89" editor-layer="cliffs"/>
  <entity id="edge_crag80" prefab="crag" position="32.62 3.32 266" rotation="0 337 0" scale="1.18 1.14 0.86" editor-layer="cliffs"/>
  <entity id="edge_crag81" prefab="crag" position="25.59 3.73 257.69" rotation="0 286 0" scale="0.93 0.97 1.02" editor-layer="cliffs"/>
  <entity id="edge_palisade159" prefab="palisade" position="97.75 0 88" scale="0.88 1 1" ground="true" editor-layer="walls"/>
  <entity id="edge_spiked_palisade52" prefab="spiked_palisade" position="101.25 0 88" scale="0.88 1 1" ground="true" editor-layer="walls"/>
  <entity id="edge_bounds1" prefab="bounds" position="100 42 87.6" editor-layer="bounds"><set field="collisionSize" value="10 44 0.6"/></entity>
  <entity id="edge_palisade160" prefab="palisade" position="122.75 0 88" scale="0.88 1 1" ground="true" editor-layer="walls"/>
  <entity id="edge_spiked_palisade53" prefab="spiked_palisade" position="126.25 0 88" scale="0.88 1 1" ground="true" editor-layer="walls"/>
  <entity id="edge_bounds2" prefab="bounds" position="124 42 87.6" editor-layer="bounds"><set field="collisionSize" value="10 44 0.6"/></entity>
  <entity id="edge_crag82" prefab="crag" position="70 5.01 231.6" rotation="0 171 0" scale="1.05 2.13 1" editor-layer="cliffs"/>
  <entity id="edge_crag83" prefab="crag" position="77 5.35 230.6" rotation="0 181 0" scale="1.05 2.01 1" editor-layer="cliffs"/>
  <entity id="edge_crag84" prefab="crag" position="77 19.85 206.6" rotation="0 172 0" scale="1.05 0.6 1" editor-layer="cliffs"/>
  <entity id="edge_crag85" prefab="crag" position="84 5.54 229.6" rotation="0 188 0" scale="1.05 1.92 1" editor-layer="cliffs"/>
  <entity id="edge_crag86" prefab="crag" position="84 19.56 206.6" rotation="0 190 0" scale="1.05 0.73 1" editor-layer="cliffs"/>
  <entity id="edge_crag87" prefab="crag" position="91 5.87 230.6" rotation="0 187 0" scale="1.05 1.78 1" editor-layer="cliffs"/>
  <entity id="edge_crag88" prefab="crag" position="91 19.34 207.6" rotation="0 174 0" scale="1.05 0.94 1" editor-layer="cliffs"/>
  <entity id="edge_crag89" prefab="crag" position="98 6.52 231.6" rotation="0 356 0" scale="1.05 1.66 1" editor-layer="cliffs"/>
  <entity id="edge_crag90" prefab="crag" position="98 18.75 207.6" rotation="0 180 0" scale="1.05 1.05 1" editor-layer="cliffs"/>
  <entity id="edge_crag91" prefab="crag" position="105 6.92 231.6" rotation="0 11 0" scale="1.05 1.56 1" editor-layer="cliffs"/>
  <entity id="edge_crag92" prefab="crag" position="105 17.96 207.6" rotation="0 352 0" scale="1.05 1.12 1" editor-layer="cliffs"/>
  <entity id="edge_crag93" prefab="crag" position="112 7.22 231.6" rotation="0 8 0" scale="1.05 1.45 1" editor-layer="cliffs"/>
  <entity id="edge_crag94" prefab="crag" position="112 17.06 207.6" rotation="0 6 0" scale="1.05 1.18 1" editor-layer="cliffs"/>
  <entity id="edge_crag95" prefab="crag" position="119 7.71 231.6" rotation="0 356 0" scale="1.05 1.3 1" editor-layer="cliffs"/>
  <entity id="edge_crag96" prefab="crag" position="119 16.4 206.6" rotation="0 9 0" scale="1.05 1.28 1" editor-layer="cliffs"/>
  <entity id="edge_crag97" prefab="crag" position="126 8.74 230.6" rotation="0 179 0" scale="1.05 1.14 1" editor-layer="cliffs"/>
  <entity id="edge_crag98" prefab="crag" position="126 16.4 206.6" rotation="0 12 0" scale="1.05 1.34 1" editor-layer="cliffs"/>
  <entity id="edge_crag99" prefab="crag" position="133 9.09 229.6" rotation="0 170 0" scale="1.05 1.02 1" editor-layer="cliffs"/>
  <entity id="edge_crag100" prefab="crag" position="133 16.12 205.6" rotation="0 7 0" scale="1.05 1.39 1" editor-layer="cliffs"/>
  <entity id="edge_crag101" prefab="crag" position="140 9.56 228.6" rotation="0 176 0" scale="1.05 0.91 1" editor-layer="cliffs"/>
  <entity id="edge_crag102" prefab="crag" position="147 10.57 227.6" rotation="0 351 0" scale="1.05 0.72 1" editor-layer="cliffs"/>
  <entity id="edge_bounds3" prefab="bounds" position="28.12 12.06 253.23" rotation="0 70 0" editor-layer="bounds"><set field="collisionSize" value="6.9 44 0.6"/></entity>
  <entity id="edge_bounds4" prefab="bounds" position="31.79 11.93 248.82" rotation="0 31 0" editor-layer="bounds"><set field="collisionSize" value="7.3 44 0.6"/></entity>
  <entity id="edge_bounds5" prefab="bounds" position="46.91 12.16 244.3" rotation="0 13 0" editor-layer="bounds"><set field="collisionSize" value="26.5 44 0.6"/></entity>
  <entity id="edge_bounds6" prefab="bounds" position="59.69 12.82 240.19" rotation="0 74 0" editor-layer="bounds"><set field="collisionSize" value="3.5 44 0.6"/></entity>
  <entity id="edge_bounds7" prefab="bounds" position="59.08 12.86 235.14" rotation="0 104 0" editor-layer="bounds"><set field="collisionSize" value="8.9 44 0.6"/></entity>
  <entity id="edge_bounds8" prefab="bounds" position="59.37 29.18 227.97" rotation="0 70 0" editor-layer="bounds"><set field="collisionSize" value="8.1 44 0.6"/></entity>
  <entity id="edge_bounds9" prefab="bounds" position="61.42 29.43 222.91" rotation="0 65 0" editor-layer="bounds"><set field="collisionSize" value="4.8 44 0.6"/></entity>
  <entity id="edge_bounds10" prefab="bounds" position="58.18 29.67 219.18" rotation="0 154 0" editor-layer="bounds"><set field="collisionSize" value="10.1 44 0.6"/></entity>
  <entity id="edge_bounds11" prefab="bounds" position="50.33 30.39 215.47" rotation="0 156 0" editor-layer="bounds"><set field="collisionSize" value="9.3 44 0.6"/></entity>
  <entity id="edge_bounds12" prefab="bounds" position="44.61 30.37 210.77" rotation="0 123 0" editor-layer="bounds"><set field="collisionSize" value="8.1 44 0.6"/></entity>
  <entity id="edge_bounds13" prefab="bounds" position="42.6 30.36 204.24" rotation="0 91 0" editor-layer="bounds"><set field="collisionSize" value="8.1 44 0.6"/></entity>
  <entity id="edge_bounds14" prefab="bounds" position="44.36 30.29 197.64" rotation="0 59 0" editor-layer="bounds"><set field="collisionSize" value="8.1 44 0.6"/></entity>
  <entity id="edge_bounds15" prefab="bounds" position="49.54 30.23 192.93" rotation="0 26 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds16" prefab="bounds" position="69.53 31.45 188.09" rotation="0 11 0" editor-layer="bounds"><set field="collisionSize" value="34.9 44 0.6"/></entity>
  <entity id="edge_bounds17" prefab="bounds" position="86.46 33.85 182.02" rotation="0 84 0" editor-layer="bounds"><set field="collisionSize" value="6.8 44 0.6"/></entity>
  <entity id="edge_bounds18" prefab="bounds" position="84.12 33.96 174.95" rotation="0 122 0" editor-layer="bounds"><set field="collisionSize" value="10.9 44 0.6"/></entity>
  <entity id="edge_bounds19" prefab="bounds" position="80.74 34.1 166.13" rotation="0 99 0" editor-layer="bounds"><set field="collisionSize" value="10.4 44 0.6"/></entity>
  <entity id="edge_bounds20" prefab="bounds" position="73 34.07 160.03" rotation="0 168 0" editor-layer="bounds"><set field="collisionSize" value="15.3 44 0.6"/></entity>
  <entity id="edge_bounds21" prefab="bounds" position="60.03 34.09 160.71" rotation="0 199 0" editor-layer="bounds"><set field="collisionSize" value="13.7 44 0.6"/></entity>
  <entity id="edge_bounds22" prefab="bounds" position="49.74 34.46 162.28" rotation="0 173 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds23" prefab="bounds" position="41.78 34.07 159.33" rotation="0 146 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds24" prefab="bounds" position="35.99 33.89 153.12" rotation="0 120 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds25" prefab="bounds" position="32.45 34.15 127.4" rotation="0 94 0" editor-layer="bounds"><set field="collisionSize" value="45 44 0.6"/></entity>
  <entity id="edge_bounds26" prefab="bounds" position="32.2 34.9 101.25" rotation="0 75 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds27" prefab="bounds" position="36.37 35.21 93.66" rotation="0 48 0" editor-layer="bounds"><set field="collisionSize" value="10.1 44 0.6"/></entity>
  <entity id="edge_bounds28" prefab="bounds" position="40.9 35.05 88.47" rotation="0 51 0" editor-layer="bounds"><set field="collisionSize" value="5.7 44 0.6"/></entity>
  <entity id="edge_bounds29" prefab="bounds" position="42.72 35.06 80.72" rotation="0 87 0" editor-layer="bounds"><set field="collisionSize" value="12.9 44 0.6"/></entity>
  <entity id="edge_bounds30" prefab="bounds" position="39.25 35.68 70.21" rotation="0 130 0" editor-layer="bounds"><set field="collisionSize" value="12.9 44 0.6"/></entity>
  <entity id="edge_bounds31" prefab="bounds" position="34.25 35.92 61.04" rotation="0 104 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds32" prefab="bounds" position="34.05 36.35 51.78" rotation="0 78 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds33" prefab="bounds" position="37.98 36.19 43.39" rotation="0 52 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds34" prefab="bounds" position="45.02 36.07 37.64" rotation="0 26 0" editor-layer="bounds"><set field="collisionSize" value="10.1 44 0.6"/></entity>
  <entity id="edge_bounds35" prefab="bounds" position="53.88 36.18 35.61" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds36" prefab="bounds" position="61.36 36.19 35.62" rotation="0 359 0" editor-layer="bounds"><set field="collisionSize" value="6.5 44 0.6"/></entity>
  <entity id="edge_bounds37" prefab="bounds" position="70.77 36.59 31.32" rotation="0 33 0" editor-layer="bounds"><set field="collisionSize" value="16.9 44 0.6"/></entity>
  <entity id="edge_bounds38" prefab="bounds" position="80.2 36.94 23.08" rotation="0 55 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds39" prefab="bounds" position="86.66 37.03 17.33" rotation="0 27 0" editor-layer="bounds"><set field="collisionSize" value="9.3 44 0.6"/></entity>
  <entity id="edge_bounds40" prefab="bounds" position="112.36 36.91 15.26" rotation="0 1 0" editor-layer="bounds"><set field="collisionSize" value="45 44 0.6"/></entity>
  <entity id="edge_bounds41" prefab="bounds" position="138.35 36.74 16.17" rotation="0 344 0" editor-layer="bounds"><set field="collisionSize" value="9.3 44 0.6"/></entity>
  <entity id="edge_bounds42" prefab="bounds" position="145.36 36.96 20.16" rotation="0 316 0" editor-layer="bounds"><set field="collisionSize" value="9.3 44 0.6"/></entity>
  <entity id="edge_bounds43" prefab="bounds" position="150.31 37.04 25.98" rotation="0 303 0" editor-layer="bounds"><set field="collisionSize" value="8.1 44 0.6"/></entity>
  <entity id="edge_bounds44" prefab="bounds" position="160.52 36.61 31.86" rotation="0 340 0" editor-layer="bounds"><set field="collisionSize" value="18.5 44 0.6"/></entity>
  <entity id="edge_bounds45" prefab="bounds" position="170.75 36.27 37.98" rotation="0 302 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds46" prefab="bounds" position="175.72 35.1 47.67" rotation="0 295 0" editor-layer="bounds"><set field="collisionSize" value="15.3 44 0.6"/></entity>
  <entity id="edge_bounds47" prefab="bounds" position="185.58 33.02 56.14" rotation="0 344 0" editor-layer="bounds"><set field="collisionSize" value="15.3 44 0.6"/></entity>
  <entity id="edge_bounds48" prefab="bounds" position="196.61 33 61.47" rotation="0 321 0" editor-layer="bounds"><set field="collisionSize" value="11.7 44 0.6"/></entity>
  <entity id="edge_bounds49" prefab="bounds" position="203.31 33 69.57" rotation="0 298 0" editor-layer="bounds"><set field="collisionSize" value="11.7 44 0.6"/></entity>
  <entity id="edge_bounds50" prefab="bounds" position="206.31 33 79.65" rotation="0 275 0" editor-layer="bounds"><set field="collisionSize" value="11.7 44 0.6"/></entity>
  <entity id="edge_bounds51" prefab="bounds" position="205.14 33.02 90.1" rotation="0 252 0" editor-layer="bounds"><set field="collisionSize" value="11.7 44 0.6"/></entity>
  <entity id="edge_bounds52" prefab="bounds" position="199.99 33 99.26" rotation="0 229 0" editor-layer="bounds"><set field="collisionSize" value="11.7 44 0.6"/></entity>
  <entity id="edge_bounds53" prefab="bounds" position="191.74 33 106.21" rotation="0 211 0" editor-layer="bounds"><set field="collisionSize" value="12.1 44 0.6"/></entity>
  <entity id="edge_bounds54" prefab="bounds" position="186.13 34.55 118.19" rotation="0 265 0" editor-layer="bounds"><set field="collisionSize" value="19.3 44 0.6"/></entity>
  <entity id="edge_bounds55" prefab="bounds" position="186.58 36.53 131.43" rotation="0 288 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds56" prefab="bounds" position="187 36.52 139.23" rotation="0 256 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds57" prefab="bounds" position="183.43 36.64 145.51" rotation="0 225 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds58" prefab="bounds" position="177.12 36.85 149.02" rotation="0 193 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds59" prefab="bounds" position="169.9 36.8 148.74" rotation="0 162 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds60" prefab="bounds" position="163.87 36.66 144.76" rotation="0 131 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds61" prefab="bounds" position="159.99 36.74 137.62" rotation="0 108 0" editor-layer="bounds"><set field="collisionSize" value="10.1 44 0.6"/></entity>
  <entity id="edge_bounds62" prefab="bounds" position="151.71 39.28 128.51" rotation="0 145 0" editor-layer="bounds"><set field="collisionSize" value="17.7 44 0.6"/></entity>
  <entity id="edge_bounds63" prefab="bounds" position="138.99 41.65 121.23" rotation="0 157 0" editor-layer="bounds"><set field="collisionSize" value="13.7 44 0.6"/></entity>
  <entity id="edge_bounds64" prefab="bounds" position="131.29 42.17 119.32" rotation="0 197 0" editor-layer="bounds"><set field="collisionSize" value="4.8 44 0.6"/></entity>
  <entity id="edge_bounds65" prefab="bounds" position="125.72 42.23 123.14" rotation="0 221 0" editor-layer="bounds"><set field="collisionSize" value="10.9 44 0.6"/></entity>
  <entity id="edge_bounds66" prefab="bounds" position="117.39 41.87 127.67" rotation="0 195 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds67" prefab="bounds" position="108.32 41.42 128.1" rotation="0 170 0" editor-layer="bounds"><set field="collisionSize" value="10.1 44 0.6"/></entity>
  <entity id="edge_bounds68" prefab="bounds" position="99.99 41.66 124.48" rotation="0 144 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds69" prefab="bounds" position="93.94 41.82 117.46" rotation="0 118 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds70" prefab="bounds" position="91.62 42.01 108.49" rotation="0 91 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds71" prefab="bounds" position="93.5 42 99.41" rotation="0 65 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds72" prefab="bounds" position="96.72 42 92.64" rotation="0 64 0" editor-layer="bounds"><set field="collisionSize" value="6.5 44 0.6"/></entity>
  <entity id="edge_bounds73" prefab="bounds" position="98.33 42.01 80.02" rotation="0 88 0" editor-layer="bounds"><set field="collisionSize" value="21.3 44 0.6"/></entity>
  <entity id="edge_bounds74" prefab="bounds" position="100.77 42.1 66.71" rotation="0 57 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds75" prefab="bounds" position="106.2 42.14 61.93" rotation="0 26 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds76" prefab="bounds" position="113.31 42.27 60.67" rotation="0 354 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds77" prefab="bounds" position="120.04 42.21 63.29" rotation="0 323 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds78" prefab="bounds" position="124.44 42.14 69.03" rotation="0 292 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds79" prefab="bounds" position="126.23 42 82.47" rotation="0 272 0" editor-layer="bounds"><set field="collisionSize" value="20.9 44 0.6"/></entity>
  <entity id="edge_bounds80" prefab="bounds" position="129.47 42 97.44" rotation="0 300 0" editor-layer="bounds"><set field="collisionSize" value="12.5 44 0.6"/></entity>
  <entity id="edge_bounds81" prefab="bounds" position="133.86 42.02 103.89" rotation="0 317 0" editor-layer="bounds"><set field="collisionSize" value="5.2 44 0.6"/></entity>
  <entity id="edge_bounds82" prefab="bounds" position="145.22 41.36 109.82" rotation="0 335 0" editor-layer="bounds"><set field="collisionSize" value="22.6 44 0.6"/></entity>
  <entity id="edge_bounds83" prefab="bounds" position="161.65 38.54 118.35" rotation="0 329 0" editor-layer="bounds"><set field="collisionSize" value="16.5 44 0.6"/></entity>
  <entity id="edge_bounds84" prefab="bounds" position="169.59 36.82 121.67" rotation="0 28 0" editor-layer="bounds"><set field="collisionSize" value="4 44 0.6"/></entity>
  <entity id="edge_bounds85" prefab="bounds" position="171.45 34.79 115.03" rotation="0 85 0" editor-layer="bounds"><set field="collisionSize" value="12.9 44 0.6"/></entity>
  <entity id="edge_bounds86" prefab="bounds" position="169.27 33.06 107.22" rotation="0 146 0" editor-layer="bounds"><set field="collisionSize" value="7.6 44 0.6"/></entity>
  <entity id="edge_bounds87" prefab="bounds" position="162.51 33.04 101.79" rotation="0 139 0" editor-layer="bounds"><set field="collisionSize" value="11.7 44 0.6"/></entity>
  <entity id="edge_bounds88" prefab="bounds" position="156.18 33 93.4" rotation="0 116 0" editor-layer="bounds"><set field="collisionSize" value="11.7 44 0.6"/></entity>
  <entity id="edge_bounds89" prefab="bounds" position="153.62 33 83.21" rotation="0 93 0" editor-layer="bounds"><set field="collisionSize" value="11.7 44 0.6"/></entity>
  <entity id="edge_bounds90" prefab="bounds" position="155.23 33.02 72.82" rotation="0 70 0" editor-layer="bounds"><set field="collisionSize" value="11.7 44 0.6"/></entity>
  <entity id="edge_bounds91" prefab="bounds" position="159.86 32.97 63.92" rotation="0 54 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds92" prefab="bounds" position="160.26 34.82 54.16" rotation="0 112 0" editor-layer="bounds"><set field="collisionSize" value="13.7 44 0.6"/></entity>
  <entity id="edge_bounds93" prefab="bounds" position="152.87 36.5 46.46" rotation="0 160 0" editor-layer="bounds"><set field="collisionSize" value="11.7 44 0.6"/></entity>
  <entity id="edge_bounds94" prefab="bounds" position="145.46 37 45.47" rotation="0 199 0" editor-layer="bounds"><set field="collisionSize" value="6 44 0.6"/></entity>
  <entity id="edge_bounds95" prefab="bounds" position="139.12 37.18 47.6" rotation="0 198 0" editor-layer="bounds"><set field="collisionSize" value="9.3 44 0.6"/></entity>
  <entity id="edge_bounds96" prefab="bounds" position="113.18 37.16 48.79" rotation="0 180 0" editor-layer="bounds"><set field="collisionSize" value="45 44 0.6"/></entity>
  <entity id="edge_bounds97" prefab="bounds" position="86.03 36.95 46.72" rotation="0 159 0" editor-layer="bounds"><set field="collisionSize" value="12 44 0.6"/></entity>
  <entity id="edge_bounds98" prefab="bounds" position="77.77 36.36 46.82" rotation="0 214 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds99" prefab="bounds" position="74.48 36.07 55.02" rotation="0 268 0" editor-layer="bounds"><set field="collisionSize" value="13.3 44 0.6"/></entity>
  <entity id="edge_bounds100" prefab="bounds" position="72.11 36.18 65.38" rotation="0 243 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds101" prefab="bounds" position="65.92 36.19 72.54" rotation="0 216 0" editor-layer="bounds"><set field="collisionSize" value="10.9 44 0.6"/></entity>
  <entity id="edge_bounds102" prefab="bounds" position="60.72 36.06 76.97" rotation="0 231 0" editor-layer="bounds"><set field="collisionSize" value="4.8 44 0.6"/></entity>
  <entity id="edge_bounds103" prefab="bounds" position="59.26 35.5 83.41" rotation="0 267 0" editor-layer="bounds"><set field="collisionSize" value="10.9 44 0.6"/></entity>
  <entity id="edge_bounds104" prefab="bounds" position="62.91 34.62 92.84" rotation="0 311 0" editor-layer="bounds"><set field="collisionSize" value="12.9 44 0.6"/></entity>
  <entity id="edge_bounds105" prefab="bounds" position="67.93 34.81 101.94" rotation="0 284 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds106" prefab="bounds" position="70.26 34.48 124.29" rotation="0 274 0" editor-layer="bounds"><set field="collisionSize" value="36.5 44 0.6"/></entity>
  <entity id="edge_bounds107" prefab="bounds" position="73.8 33.67 142.96" rotation="0 338 0" editor-layer="bounds"><set field="collisionSize" value="6 44 0.6"/></entity>
  <entity id="edge_bounds108" prefab="bounds" position="78.67 33.83 143.85" rotation="0 1 0" editor-layer="bounds"><set field="collisionSize" value="6.1 44 0.6"/></entity>
  <entity id="edge_bounds109" prefab="bounds" position="84.27 33.96 140.99" rotation="0 43 0" editor-layer="bounds"><set field="collisionSize" value="9.3 44 0.6"/></entity>
  <entity id="edge_bounds110" prefab="bounds" position="91.84 34.01 137.59" rotation="0 7 0" editor-layer="bounds"><set field="collisionSize" value="10.1 44 0.6"/></entity>
  <entity id="edge_bounds111" prefab="bounds" position="115.73 33.85 137.28" rotation="0 359 0" editor-layer="bounds"><set field="collisionSize" value="39.8 44 0.6"/></entity>
  <entity id="edge_bounds112" prefab="bounds" position="137.86 34.06 139.47" rotation="0 325 0" editor-layer="bounds"><set field="collisionSize" value="7.7 44 0.6"/></entity>
  <entity id="edge_bounds113" prefab="bounds" position="141.76 34.08 144.5" rotation="0 290 0" editor-layer="bounds"><set field="collisionSize" value="7.7 44 0.6"/></entity>
  <entity id="edge_bounds114" prefab="bounds" position="142.66 34.1 159.42" rotation="0 269 0" editor-layer="bounds"><set field="collisionSize" value="24.5 44 0.6"/></entity>
  <entity id="edge_bounds115" prefab="bounds" position="139.75 34.17 175.55" rotation="0 239 0" editor-layer="bounds"><set field="collisionSize" value="11.2 44 0.6"/></entity>
  <entity id="edge_bounds116" prefab="bounds" position="136.67 34.18 188.68" rotation="0 267 0" editor-layer="bounds"><set field="collisionSize" value="18.5 44 0.6"/></entity>
  <entity id="edge_bounds117" prefab="bounds" position="136.34 33.99 199.55" rotation="0 273 0" editor-layer="bounds"><set field="collisionSize" value="5.2 44 0.6"/></entity>
  <entity id="edge_bounds118" prefab="bounds" position="137.86 25.92 204.9" rotation="0 294 0" editor-layer="bounds"><set field="collisionSize" value="8.1 44 0.6"/></entity>
  <entity id="edge_bounds119" prefab="bounds" position="151.18 22.69 209.45" rotation="0 354 0" editor-layer="bounds"><set field="collisionSize" value="24.9 44 0.6"/></entity>
  <entity id="edge_bounds120" prefab="bounds" position="168.37 21.31 211.54" rotation="0 352 0" editor-layer="bounds"><set field="collisionSize" value="11.7 44 0.6"/></entity>
  <entity id="edge_bounds121" prefab="bounds" position="176.56 21.23 214.7" rotation="0 320 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds122" prefab="bounds" position="180.66 21.2 220.65" rotation="0 289 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds123" prefab="bounds" position="181.08 21.08 227.86" rotation="0 258 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds124" prefab="bounds" position="177.69 21.09 234.24" rotation="0 226 0" editor-layer="bounds"><set field="collisionSize" value="8.5 44 0.6"/></entity>
  <entity id="edge_bounds125" prefab="bounds" position="161.96 19.9 241.61" rotation="0 199 0" editor-layer="bounds"><set field="collisionSize" value="28.9 44 0.6"/></entity>
  <entity id="edge_bounds126" prefab="bounds" position="127.1 17.03 249.74" rotation="0 189 0" editor-layer="bounds"><set field="collisionSize" value="45 44 0.6"/></entity>
  <entity id="edge_bounds127" prefab="bounds" position="94.36 14.48 255.11" rotation="0 190 0" editor-layer="bounds"><set field="collisionSize" value="23.4 44 0.6"/></entity>
  <entity id="edge_bounds128" prefab="bounds" position="71.2 13.08 257.81" rotation="0 184 0" editor-layer="bounds"><set field="collisionSize" value="25.4 44 0.6"/></entity>
  <entity id="edge_bounds129" prefab="bounds" position="47.28 12.21 261.73" rotation="0 195 0" editor-layer="bounds"><set field="collisionSize" value="25.3 44 0.6"/></entity>
  <entity id="edge_bounds130" prefab="bounds" position="32.8 11.63 263.71" rotation="0 157 0" editor-layer="bounds"><set field="collisionSize" value="6.9 44 0.6"/></entity>
  <entity id="edge_bounds131" prefab="bounds" position="28.67 11.8 260" rotation="0 119 0" editor-layer="bounds"><set field="collisionSize" value="6.9 44 0.6"/></entity>
  <entity id="edge_bounds132" prefab="bounds" position="27.2 11.99 256.71" rotation="0 95 0" editor-layer="bounds"><set field="collisionSize" value="2.4 44 0.6"/></entity>
</level>
