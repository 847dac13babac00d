<?xml-model href="../../../schemas/level.xsd"?>
<!-- Level 2. The way runs east through the logs, west through the lumberyard, and east again over the river. -->
<level>
  <include file="../prefabs/play.xml"/>
  <include file="../prefabs/fort.xml"/>

  <settings class="Chapter">
    <set field="title" value="The Field of the Fallen"/>
    <set field="music" value="music_field"/>
    <set field="nextLevel" value="heart"/>
    <set field="dropChance" value="0.05"/>
    <set field="distractionDropChance" value="0.1"/>
    <set field="drops.inju" value="30"/>
    <set field="drops.freeze_arrow" value="10"/>
    <set field="drops.power_statue" value="20"/>
    <set field="drops.relief" value="20"/>
    <set field="drops.exploding_arrow" value="20"/>
    <set field="sunHeading" value="-65"/>
    <set field="sunHeight" value="27"/>
    <set field="sunColor" value="#ffdfa8"/>
    <set field="sunIntensity" value="1.35"/>
    <set field="skyColor" value="#6f8fb4"/>
    <set field="horizonColor" value="#efcf96"/>
    <set field="ambientColor" value="#8e96bc"/>
    <set field="skyBox" value="field/sky.png"/>
    <set field="fogDistance" value="105"/>
    <set field="shadowDistance" value="55"/>
    <set field="windStrength" value="0.8"/>
  </settings>

  <terrain heightmap="field/heights.png" spacing="1" height="40" blend="field/blend.png">
    <layer texture="../textures/dry_grass.png" tile="7"/>
    <layer texture="../textures/grass.png" tile="7" color="#e8d8b0"/>
    <layer texture="../textures/mud.png" tile="5"/>
    <layer texture="../textures/path.png" tile="5"/>
    <layer texture="../textures/rock.png" tile="7" color="#ffe0b8"/>
    <scatter model="../models/forest/pine.fbx" density="field/trees.png" per-square-metre="0.022" scale="0.9 1.5" sink="0.3" distance="110"/>
    <scatter model="../models/forest/oak_autumn.fbx" density="field/trees.png" per-square-metre="0.003" scale="0.6 0.9" sink="0.3" distance="110"/>
    <scatter model="../models/fort/snag.fbx" density="field/snags.png" per-square-metre="0.007" scale="0.7 1.3" distance="100"/>
    <scatter model="../models/fort/cut_stump.fbx" density="field/stumps.png" per-square-metre="0.022" scale="0.7 1.6" tilt="0.6" trunk="0.5" distance="60"/>
    <scatter model="../models/fort/brushwood.fbx" density="field/stumps.png" per-square-metre="0.02" scale="0.7 1.3" tilt="1" distance="30"/>
    <scatter model="../models/forest/grass_dry.fbx" density="field/grass.png" per-square-metre="1.1" scale="0.7 1.3" tilt="0.5" distance="26" sway="0.08"/>
    <scatter model="../models/forest/fern.fbx" density="field/ferns.png" per-square-metre="0.3" scale="0.6 1.2" tilt="0.5" distance="40" sway="0.06"/>
    <scatter model="../models/fort/poppies.fbx" density="field/poppies.png" per-square-metre="0.8" scale="0.8 1.3" distance="34" sway="0.06"/>
    <scatter model="../models/fort/tall_grass.fbx" density="field/cover.png" per-square-metre="2" scale="0.8 1.2" distance="55" sway="0.15"/>
  </terrain>
  <grid cell="48"/>
  <navigation min="12 6 16" max="220 19 218"/>

  <!-- The edge of the wood: the opening and the false alarm -->
  <entity id="start" prefab="start" position="22 0 208" rotation="0 112 0" ground="true" editor-layer="logic"/>
  <entity id="air" class="AirVolume" position="116 19 116" editor-layer="logic"><set field="size" value="216 28 216"/><set field="cell" value="2"/></entity>
  <entity id="opening_view" class="Camera" position="30 17.76 205" rotation="9 113 0" editor-layer="logic"><set field="priority" value="-1"/><set field="fieldOfView" value="50"/><set field="path" value="opening_view_ride"/></entity>
  <path id="opening_view_ride" kind="timed" repeat="once" smooth="true" editor-layer="logic">
    <point time="0" position="30 17.76 205" rotation="9 113 0"/>
    <point time="4" position="66 16.95 200" rotation="9 108 0"/>
    <point time="8" position="116 21.28 196" rotation="15 119 0"/>
    <point time="12" position="148 24.09 184" rotation="13 145 0"/>
  </path>
  <entity id="beat_opening" class="Beat" position="26 2 206" ground="true" editor-layer="logic"><set field="startsBy" value="level"/><set field="seconds" value="12"/><set field="camera" value="opening_view"/><set field="speaker" value="Tempest"/><set field="line" value="This was the oldest grove in Neverwood. They have not left one tree standing."/><set field="ended" value="opening_over"/></entity>
  <entity id="horn_view" class="Camera" position="63 12.53 189" rotation="-1 132 0" editor-layer="logic"><set field="priority" value="-1"/><set field="fieldOfView" value="42"/><set field="path" value="horn_view_ride"/></entity>
  <path id="horn_view_ride" kind="timed" repeat="once" smooth="true" editor-layer="logic">
    <point time="0" position="63 12.53 189" rotation="-1 132 0"/>
    <point time="3" position="65 12.81 187.5" rotation="0 133 0"/>
  </path>
  <entity id="beat_false_alarm" class="Beat" position="72 2 181" ground="true" editor-layer="logic"><set field="startsBy" value="mail"/><set field="after" value="opening_over"/><set field="seconds" value="3"/><set field="camera" value="horn_view"/><set field="cue" value="horn"/><set field="speaker" value="Scout"/><set field="line" value="There! Something moves by the logs!"/><set field="ended" value="horn_blown"/></entity>
  <entity id="answer_view" class="Camera" position="70 10.94 203" rotation="5 139 0" editor-layer="logic"><set field="priority" value="-1"/><set field="fieldOfView" value="50"/><set field="path" value="answer_view_ride"/></entity>
  <path id="answer_view_ride" kind="timed" repeat="once" smooth="true" editor-layer="logic">
    <point time="0" position="70 10.94 203" rotation="5 139 0"/>
    <point time="6" position="67 12.02 204" rotation="11 142 0"/>
  </path>
  <entity id="beat_answer" class="Beat" position="80 2 194" ground="true" editor-layer="logic"><set field="startsBy" value="mail"/><set field="after" value="horn_blown"/><set field="seconds" value="6"/><set field="camera" value="answer_view"/><set field="draws" value="24"/><set field="cue" value="orc_growl"/><set field="speaker" value="Woodcutter"/><set field="line" value="A buzzard, you fool! Blow that horn again and I will feed it to you."/><set field="ended" value="false_alarm_over"/></entity>
  <entity id="beat_lesson" class="Beat" position="30 2 205" ground="true" editor-layer="logic"><set field="startsBy" value="mail"/><set field="after" value="false_alarm_over"/><set field="seconds" value="6"/><set field="speaker" value="Tempest"/><set field="line" value="So one horn brings the whole camp. Softly, Aurexis."/></entity>
  <entity id="beat_distract" class="Beat" position="44 2 199" rotation="0 112 0" ground="true" editor-layer="logic"><set field="size" value="24 10 4"/><set field="seconds" value="9"/><set field="prompt" value="Keep to the tall grass. Press {order} until it says Search, and Aurexis distracts the tower."/><set field="birdPrompt" value="{grab} picks up a stone. Drop it near a tower to turn its scout away."/></entity>
  <entity id="edge_of_wood_oak1" class="Entity" position="13 -0.8 203" rotation="0 344 0" ground="true" editor-layer="scenery"><set field="model" value="../models/forest/oak.fbx"/><set field="sway" value="0.1"/></entity>
  <entity id="edge_of_wood_oak2" class="Entity" position="16 -0.8 217" rotation="0 341 0" ground="true" editor-layer="scenery"><set field="model" value="../models/forest/oak.fbx"/><set field="sway" value="0.1"/></entity>
  <entity id="edge_of_wood_oak3" class="Entity" position="29 -0.8 217" rotation="0 20 0" ground="true" editor-layer="scenery"><set field="model" value="../models/forest/oak.fbx"/><set field="sway" value="0.1"/></entity>
  <entity id="edge_of_wood_oak4" class="Entity" position="19 -0.8 195" rotation="0 31 0" ground="true" editor-layer="scenery"><set field="model" value="../models/forest/oak.fbx"/><set field="sway" value="0.1"/></entity>
  <entity id="edge_of_wood_oak5" class="Entity" position="9 -0.8 211" rotation="0 301 0" ground="true" editor-layer="scenery"><set field="model" value="../models/forest/oak.fbx"/><set field="sway" value="0.1"/></entity>
  <entity id="edge_of_wood_inju1" prefab="inju" position="24 0 203" ground="true" editor-layer="things"/>
  <entity id="edge_of_wood_totem1" prefab="totem" position="46 0 191" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_of_wood_bones1" prefab="bones" position="52 0 201" rotation="0 265 0" ground="true" editor-layer="scenery"/>
  <entity id="goal_meadow" class="Goal" position="52 0 196" ground="true" editor-layer="logic"><set field="order" value="10"/><set field="text" value="Slip past the watchtower"/></entity>

  <!-- The meadow and its camp -->
  <entity id="meadow_watchtower1" prefab="watchtower" position="72 0 181" rotation="0 20 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_tower_scout1" prefab="tower_scout" position="72 3.85 181" rotation="0 310 0" ground="true" editor-layer="enemies"><set field="alarm" value="meadow_horn"/></entity>
  <entity id="meadow_cairn1" class="Entity" position="50 0 188" rotation="0 241 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="meadow_stone1" prefab="stone" position="50 1.25 188" ground="true" editor-layer="things"/>
  <entity id="meadow_cairn2" class="Entity" position="51.8 0 188.9" rotation="0 111 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="meadow_torch1" prefab="torch" position="51.8 1.2 188.9" ground="true" editor-layer="things"/>
  <entity id="meadow_felled_log1" prefab="felled_log" position="62 0 198" rotation="0 20 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_felled_log2" prefab="felled_log" position="76 0 201" rotation="0 352 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_felled_log3" prefab="felled_log" position="92 0 198" rotation="0 12 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_felled_log4" prefab="felled_log" position="56 0 178" rotation="0 55 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_log_pile1" prefab="log_pile" position="82 0 190" rotation="0 80 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_log_pile2" prefab="log_pile" position="102 0 183" rotation="0 30 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_log_pile3" prefab="log_pile" position="66 0 172" rotation="0 10 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_cover1" class="Cover" position="57 1.2 203" ground="true" editor-layer="logic"><set field="size" value="5 3 5"/></entity>
  <entity id="meadow_cover2" class="Cover" position="69 1.2 206" ground="true" editor-layer="logic"><set field="size" value="5 3 5"/></entity>
  <entity id="meadow_cover3" class="Cover" position="84 1.2 205" ground="true" editor-layer="logic"><set field="size" value="5 3 5"/></entity>
  <entity id="meadow_cover4" class="Cover" position="99 1.2 202" ground="true" editor-layer="logic"><set field="size" value="5 3 5"/></entity>
  <entity id="meadow_cover5" class="Cover" position="50 1.2 184" ground="true" editor-layer="logic"><set field="size" value="5 3 5"/></entity>
  <entity id="meadow_tent1" prefab="tent" position="84 0 172" rotation="0 15 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_tent2" prefab="tent" position="98 0 173" rotation="0 330 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_war_tent1" prefab="war_tent" position="91 0 170" ground="true" editor-layer="scenery"/>
  <entity id="meadow_campfire1" prefab="campfire" position="91 0 179" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="meadow_weapon_rack1" prefab="weapon_rack" position="79 0 176" rotation="0 50 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_banner1" prefab="banner" position="95 0 177" rotation="0 340 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_crate1" prefab="crate" position="101.44 0.05 176.29" rotation="0 55 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="meadow_barrel1" prefab="barrel" position="101.66 0.05 177.84" rotation="0 52 0" ground="true" editor-layer="things"/>
  <entity id="meadow_crate2" prefab="crate" position="102.89 0.05 176.87" rotation="0 14 0" ground="true" editor-layer="things"/>
  <entity id="meadow_woodcutter1" prefab="woodcutter" position="88 0 180" rotation="0 100 0" ground="true" editor-layer="enemies"/>
  <entity id="meadow_chopping_block1" prefab="chopping_block" position="97.39 0 181.2" rotation="0 210 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_woodcutter2" prefab="woodcutter" position="96 0 182" rotation="0 120 0" ground="true" editor-layer="enemies"/>
  <entity id="meadow_scout1" prefab="scout" position="90 0 184" rotation="0 279 0" ground="true" editor-layer="enemies"><set field="path" value="meadow_scout1_beat"/></entity>
  <path id="meadow_scout1_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="90 0 184" wait="3"/>
    <point position="78 0 186"/>
    <point position="76 0 176" wait="3"/>
  </path>
  <entity id="meadow_chopping_block2" prefab="chopping_block" position="58.61 0 173.8" rotation="0 30 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_woodcutter3" prefab="woodcutter" position="60 0 173" rotation="0 300 0" ground="true" editor-layer="enemies"/>
  <entity id="meadow_sends_woodcutter1" class="Generator" position="91 0.1 175" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_woodcutter"/><set field="total" value="1"/><set field="interval" value="4"/><set field="runWhile" value="meadow_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="meadow_sends_scout1" class="Generator" position="85 0.1 176" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_scout"/><set field="total" value="1"/><set field="interval" value="4"/><set field="runWhile" value="meadow_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="meadow_buzzard1" prefab="buzzard" position="84 14.14 204" rotation="0 90 0" editor-layer="enemies"><set field="path" value="meadow_buzzard1_circle"/></entity>
  <path id="meadow_buzzard1_circle" kind="cycle" walker="none" editor-layer="enemies">
    <point position="84 14.14 204"/>
    <point position="90.93 14.14 200"/>
    <point position="90.93 14.14 192"/>
    <point position="84 14.14 188"/>
    <point position="77.07 14.14 192"/>
    <point position="77.07 14.14 200"/>
  </path>
  <entity id="meadow_bones1" prefab="bones" position="81 0 195" rotation="0 40 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_snag1" prefab="snag" position="48 0 180" rotation="0 155 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_snag2" prefab="snag" position="70 0 209" rotation="0 142 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_snag3" prefab="snag" position="105 0 199" rotation="0 260 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_snag4" prefab="snag" position="75 0 169" rotation="0 358 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_cart1" prefab="cart" position="106 0 186" rotation="0 60 0" ground="true" editor-layer="scenery"/>
  <entity id="goal_logs" class="Goal" position="84 0 204" ground="true" editor-layer="logic"><set field="order" value="20"/></entity>
  <entity id="checkpoint1" prefab="checkpoint" position="116 0 192" rotation="0 80 0" ground="true" editor-layer="logic"><set field="order" value="1"/><set field="radius" value="7"/></entity>
  <entity id="meadow_totem1" prefab="totem" position="123 0 188.5" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="meadow_totem2" prefab="totem" position="123 0 198.5" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="goal_maze" class="Goal" position="120 0 193" ground="true" editor-layer="logic"><set field="order" value="30"/><set field="text" value="Find a way through the logs"/></entity>

  <!-- The maze of logs -->
  <entity id="maze_log_wall1" prefab="log_wall" position="134.91 0 148.95" rotation="0 92 0" scale="0.95 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall2" prefab="log_wall" position="129.51 0 180.03" rotation="0 350 0" scale="1.27 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall3" prefab="log_wall" position="135.63 0 203.8" rotation="0 268 0" scale="1.18 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall4" prefab="log_wall" position="144.67 0 138.79" rotation="0 89 0" scale="1.32 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log1" prefab="felled_log" position="139.64 0 144.68" rotation="0 181 0" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall5" prefab="log_wall" position="144.32 0 157.64" rotation="0 279 0" scale="0.85 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log2" prefab="felled_log" position="144.72 0 166.38" rotation="0 268 0" scale="1.05 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log3" prefab="felled_log" position="139.47 0 180.53" rotation="0 6 0" scale="0.93 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log4" prefab="felled_log" position="143.95 0 184.96" rotation="0 90 0" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log5" prefab="felled_log" position="139.66 0 189.11" rotation="0 350 0" scale="0.91 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log6" prefab="felled_log" position="143.99 0 194.26" rotation="0 270 0" scale="0.92 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall6" prefab="log_wall" position="148.42 0 153.9" rotation="0 181 0" scale="1.07 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall7" prefab="log_wall" position="148.48 0 171.04" rotation="0 6 0" scale="0.91 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall8" prefab="log_wall" position="148.9 0 189.19" rotation="0 8 0" scale="1.13 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall9" prefab="log_wall" position="148.91 0 198.14" rotation="0 186 0" scale="1.12 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall10" prefab="log_wall" position="157.72 0 153.51" rotation="0 4 0" scale="1.04 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log7" prefab="felled_log" position="161.96 0 157.3" rotation="0 85 0" scale="0.86 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall11" prefab="log_wall" position="157.54 0 161.69" rotation="0 4 0" scale="0.93 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log8" prefab="felled_log" position="161.82 0 166.64" rotation="0 272 0" scale="1.09 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall12" prefab="log_wall" position="162.14 0 175.51" rotation="0 92 0" scale="0.83 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall13" prefab="log_wall" position="157.82 0 179.24" rotation="0 181 0" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log9" prefab="felled_log" position="162.44 0 184.3" rotation="0 92 0" scale="1.07 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall14" prefab="log_wall" position="162.73 0 193.42" rotation="0 91 0" scale="0.9 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall15" prefab="log_wall" position="170.88 0 148.65" rotation="0 265 0" scale="1.16 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log10" prefab="felled_log" position="170.33 0 157.9" rotation="0 268 0" scale="0.86 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall16" prefab="log_wall" position="166.87 0 171.18" rotation="0 188 0" scale="1.11 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall17" prefab="log_wall" position="171.06 0 175.63" rotation="0 263 0" scale="1.18 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall18" prefab="log_wall" position="170.63 0 185.1" rotation="0 273 0" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall19" prefab="log_wall" position="170.45 0 193.58" rotation="0 265 0" scale="0.95 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log11" prefab="felled_log" position="170.2 0 203.36" rotation="0 271 0" scale="1.17 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall20" prefab="log_wall" position="179.76 0 138.95" rotation="0 264 0" scale="1.36 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall21" prefab="log_wall" position="179.11 0 149.18" rotation="0 269 0" scale="0.97 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall22" prefab="log_wall" position="179.05 0 157.49" rotation="0 270 0" scale="0.92 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall23" prefab="log_wall" position="174.63 0 161.78" rotation="0 3 0" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall24" prefab="log_wall" position="179.83 0 165.91" rotation="0 100 0" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log12" prefab="felled_log" position="188.96 0 138.74" rotation="0 273 0" scale="1.2 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall25" prefab="log_wall" position="183.55 0 161.7" rotation="0 358 0" scale="1.03 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall26" prefab="log_wall" position="188.8 0 166.69" rotation="0 99 0" scale="1.1 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log13" prefab="felled_log" position="189.67 0 176" rotation="0 92 0" scale="0.94 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall27" prefab="log_wall" position="189.76 0 184.96" rotation="0 89 0" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall28" prefab="log_wall" position="184.75 0 188.75" rotation="0 172 0" scale="1.14 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall29" prefab="log_wall" position="197.42 0 138.45" rotation="0 268 0" scale="1.24 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_felled_log14" prefab="felled_log" position="198.1 0 166.04" rotation="0 89 0" scale="0.89 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall30" prefab="log_wall" position="194.36 0 180.01" rotation="0 186 0" scale="1.04 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall31" prefab="log_wall" position="193.97 0 189.13" rotation="0 184 0" scale="0.97 1 1" ground="true" editor-layer="walls"/>
  <entity id="maze_log_wall32" prefab="log_wall" position="203.51 0 170.24" rotation="0 181 0" scale="1.25 1 1" ground="true" editor-layer="walls"/>
  <entity id="beat_maze" class="Beat" position="128 2 193" rotation="0 90 0" ground="true" editor-layer="logic"><set field="size" value="18 10 4"/><set field="speaker" value="Tempest"/><set field="line" value="Every one of these had a name."/></entity>
  <entity id="beat_climb" class="Beat" position="139.5 2 193.5" ground="true" editor-layer="logic"><set field="size" value="8 10 8"/><set field="seconds" value="7"/><set field="prompt" value="{jump} at a log climbs it, but the towers can see you up there."/></entity>
  <entity id="maze_watchtower1" prefab="watchtower" position="148.5 0 193.5" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_tower_scout1" prefab="tower_scout" position="148.5 3.85 193.5" rotation="0 215 0" ground="true" editor-layer="enemies"><set field="alarm" value="west_horn"/></entity>
  <entity id="maze_watchtower2" prefab="watchtower" position="157.5 0 157.5" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_tower_scout2" prefab="tower_scout" position="157.5 3.85 157.5" rotation="0 260 0" ground="true" editor-layer="enemies"><set field="alarm" value="west_horn"/></entity>
  <entity id="maze_watchtower3" prefab="watchtower" position="184.5 0 167.5" ground="true" editor-layer="scenery"/>
  <entity id="maze_tower_scout3" prefab="tower_scout" position="184.5 3.85 167.5" rotation="0 320 0" ground="true" editor-layer="enemies"><set field="alarm" value="east_horn"/></entity>
  <entity id="maze_watchtower4" prefab="watchtower" position="193.5 0 184.5" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_tower_scout4" prefab="tower_scout" position="193.5 3.85 184.5" rotation="0 20 0" ground="true" editor-layer="enemies"><set field="alarm" value="east_horn"/></entity>
  <entity id="maze_cairn1" class="Entity" position="130.5 0 201.5" rotation="0 107 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="maze_stone1" prefab="stone" position="130.5 1.25 201.5" ground="true" editor-layer="things"/>
  <entity id="maze_cairn2" class="Entity" position="132.3 0 202.4" rotation="0 83 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="maze_torch1" prefab="torch" position="132.3 1.2 202.4" ground="true" editor-layer="things"/>
  <entity id="maze_cairn3" class="Entity" position="129.5 0 175.5" rotation="0 176 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="maze_stone2" prefab="stone" position="129.5 1.25 175.5" ground="true" editor-layer="things"/>
  <entity id="maze_cairn4" class="Entity" position="131.3 0 176.4" rotation="0 93 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="maze_torch2" prefab="torch" position="131.3 1.2 176.4" ground="true" editor-layer="things"/>
  <entity id="maze_cairn5" class="Entity" position="166.5 0 138.5" rotation="0 154 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="maze_stone3" prefab="stone" position="166.5 1.25 138.5" ground="true" editor-layer="things"/>
  <entity id="maze_cairn6" class="Entity" position="168.3 0 139.4" rotation="0 244 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="maze_torch3" prefab="torch" position="168.3 1.2 139.4" ground="true" editor-layer="things"/>
  <entity id="maze_cairn7" class="Entity" position="174.5 0 203.5" rotation="0 331 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="maze_stone4" prefab="stone" position="174.5 1.25 203.5" ground="true" editor-layer="things"/>
  <entity id="maze_cairn8" class="Entity" position="176.3 0 204.4" rotation="0 211 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="maze_torch4" prefab="torch" position="176.3 1.2 204.4" ground="true" editor-layer="things"/>
  <entity id="maze_chopping_block1" prefab="chopping_block" position="160.1 0 203.5" rotation="0 180 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_woodcutter1" prefab="woodcutter" position="158.5 0 203.5" rotation="0 90 0" ground="true" editor-layer="enemies"/>
  <entity id="maze_woodcutter2" prefab="woodcutter" position="157.5 0 184.5" rotation="0 357 0" ground="true" editor-layer="enemies"><set field="path" value="maze_woodcutter2_beat"/></entity>
  <path id="maze_woodcutter2_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="157.5 0 184.5" wait="3"/>
    <point position="156.5 0 201.5" wait="3"/>
  </path>
  <entity id="maze_scout1" prefab="scout" position="139.5 0 157.5" ground="true" editor-layer="enemies"><set field="path" value="maze_scout1_beat"/></entity>
  <path id="maze_scout1_beat" kind="cycle" ground="true" editor-layer="enemies">
    <point position="139.5 0 157.5" wait="3"/>
    <point position="139.5 0 175.5"/>
    <point position="132.5 0 173.5"/>
    <point position="131.5 0 157.5" wait="3"/>
  </path>
  <entity id="maze_chopping_block2" prefab="chopping_block" position="130.5 0 146.9" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_woodcutter3" prefab="woodcutter" position="130.5 0 148.5" rotation="0 180 0" ground="true" editor-layer="enemies"/>
  <entity id="maze_chopping_block3" prefab="chopping_block" position="152.9 0 140.5" ground="true" editor-layer="scenery"/>
  <entity id="maze_woodcutter4" prefab="woodcutter" position="154.5 0 140.5" rotation="0 270 0" ground="true" editor-layer="enemies"/>
  <entity id="maze_woodcutter5" prefab="woodcutter" position="166.5 0 148.5" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="path" value="maze_woodcutter5_beat"/></entity>
  <path id="maze_woodcutter5_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="166.5 0 148.5" wait="3"/>
    <point position="148.5 0 148.5" wait="3"/>
  </path>
  <entity id="maze_scout2" prefab="scout" position="175.5 0 139.5" ground="true" editor-layer="enemies"><set field="path" value="maze_scout2_beat"/></entity>
  <path id="maze_scout2_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="175.5 0 139.5" wait="3"/>
    <point position="175.5 0 157.5" wait="3"/>
  </path>
  <entity id="maze_chopping_block4" prefab="chopping_block" position="185.63 0 184.63" rotation="0 135 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_woodcutter6" prefab="woodcutter" position="184.5 0 183.5" rotation="0 45 0" ground="true" editor-layer="enemies"/>
  <entity id="maze_woodcutter7" prefab="woodcutter" position="184.5 0 202.5" rotation="0 103 0" ground="true" editor-layer="enemies"><set field="path" value="maze_woodcutter7_beat"/></entity>
  <path id="maze_woodcutter7_beat" kind="cycle" ground="true" editor-layer="enemies">
    <point position="184.5 0 202.5" wait="3"/>
    <point position="193.5 0 200.5"/>
    <point position="193.5 0 193.5"/>
    <point position="184.5 0 193.5" wait="3"/>
  </path>
  <entity id="maze_chopping_block5" prefab="chopping_block" position="182.9 0 150.5" ground="true" editor-layer="scenery"/>
  <entity id="maze_woodcutter8" prefab="woodcutter" position="184.5 0 150.5" rotation="0 270 0" ground="true" editor-layer="enemies"/>
  <entity id="maze_scout3" prefab="scout" position="193.5 0 166.5" rotation="0 180 0" ground="true" editor-layer="enemies"><set field="path" value="maze_scout3_beat"/></entity>
  <path id="maze_scout3_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="193.5 0 166.5" wait="3"/>
    <point position="193.5 0 148.5" wait="3"/>
  </path>
  <entity id="maze_woodcutter9" prefab="woodcutter" position="202.5 0 157.5" rotation="0 270 0" ground="true" editor-layer="enemies"/>
  <entity id="maze_buzzard1" prefab="buzzard" position="148.5 15.02 174.5" rotation="0 90 0" editor-layer="enemies"><set field="path" value="maze_buzzard1_circle"/></entity>
  <path id="maze_buzzard1_circle" kind="cycle" walker="none" editor-layer="enemies">
    <point position="148.5 15.02 174.5"/>
    <point position="155.43 15.02 170.5"/>
    <point position="155.43 15.02 162.5"/>
    <point position="148.5 15.02 158.5"/>
    <point position="141.57 15.02 162.5"/>
    <point position="141.57 15.02 170.5"/>
  </path>
  <entity id="maze_buzzard2" prefab="buzzard" position="197.5 14.95 193.5" rotation="0 180 0" editor-layer="enemies"><set field="path" value="maze_buzzard2_circle"/></entity>
  <path id="maze_buzzard2_circle" kind="cycle" walker="none" editor-layer="enemies">
    <point position="197.5 14.95 193.5"/>
    <point position="194 14.95 187.44"/>
    <point position="187 14.95 187.44"/>
    <point position="183.5 14.95 193.5"/>
    <point position="187 14.95 199.56"/>
    <point position="194 14.95 199.56"/>
  </path>
  <entity id="maze_tent1" prefab="tent" position="138.5 0 139.5" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_sends_woodcutter1" class="Generator" position="132.5 0.1 139.5" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_woodcutter"/><set field="total" value="1"/><set field="interval" value="4"/><set field="runWhile" value="west_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="maze_sends_scout1" class="Generator" position="131.5 0.1 141.5" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_scout"/><set field="total" value="1"/><set field="interval" value="4"/><set field="runWhile" value="west_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="maze_tent2" prefab="tent" position="202.5 0 203" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_campfire1" prefab="campfire" position="195.5 0 204" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="maze_sends_woodcutter2" class="Generator" position="199 0.1 201.5" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_woodcutter"/><set field="total" value="1"/><set field="interval" value="4"/><set field="runWhile" value="east_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="maze_sends_scout2" class="Generator" position="199.5 0.1 199.5" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_scout"/><set field="total" value="1"/><set field="interval" value="4"/><set field="runWhile" value="east_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="maze_cover1" class="Cover" position="138.5 1.2 203.5" ground="true" editor-layer="logic"><set field="size" value="4 3 4"/></entity>
  <entity id="maze_cover2" class="Cover" position="147.5 1.2 185.5" ground="true" editor-layer="logic"><set field="size" value="4 3 4"/></entity>
  <entity id="maze_cover3" class="Cover" position="138.5 1.2 147.5" ground="true" editor-layer="logic"><set field="size" value="4 3 4"/></entity>
  <entity id="maze_cover4" class="Cover" position="165.5 1.2 167.5" ground="true" editor-layer="logic"><set field="size" value="4 3 4"/></entity>
  <entity id="maze_cover5" class="Cover" position="174.5 1.2 193.5" ground="true" editor-layer="logic"><set field="size" value="4 3 4"/></entity>
  <entity id="maze_cover6" class="Cover" position="203.5 1.2 174.5" ground="true" editor-layer="logic"><set field="size" value="4 3 4"/></entity>
  <entity id="maze_cover7" class="Cover" position="129.5 1.2 166.5" ground="true" editor-layer="logic"><set field="size" value="4 3 4"/></entity>
  <entity id="maze_crate1" prefab="crate" position="138.68 0.05 184.87" rotation="0 9 0" ground="true" editor-layer="things"><set field="holds" value="freeze_arrow"/></entity>
  <entity id="maze_barrel1" prefab="barrel" position="140.23 0.05 185.02" rotation="0 32 0" ground="true" editor-layer="things"/>
  <entity id="maze_crate2" prefab="crate" position="139.59 0.05 183.6" rotation="0 90 0" ground="true" editor-layer="things"/>
  <entity id="maze_power_statue1" prefab="power_statue" position="166.5 0 175.5" ground="true" editor-layer="things"/>
  <entity id="maze_crate3" prefab="crate" position="148.22 0.05 157.04" rotation="0 38 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="maze_barrel2" prefab="barrel" position="147.61 0.05 155.61" rotation="0 6 0" ground="true" editor-layer="things"/>
  <entity id="maze_relief1" prefab="relief" position="175.5 0 159.5" ground="true" editor-layer="things"/>
  <entity id="maze_crate4" prefab="crate" position="184.96 0.05 140.27" rotation="0 81 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="maze_barrel3" prefab="barrel" position="184.94 0.05 138.71" rotation="0 89 0" ground="true" editor-layer="things"/>
  <entity id="maze_crate5" prefab="crate" position="183.6 0.05 139.52" rotation="0 58 0" ground="true" editor-layer="things"/>
  <entity id="maze_exploding_arrow1" prefab="exploding_arrow" position="202.5 0 166.5" ground="true" editor-layer="things"/>
  <entity id="maze_crate6" prefab="crate" position="148.15 0.05 139.12" rotation="0 27 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="maze_barrel4" prefab="barrel" position="147.71 0.05 137.63" rotation="0 21 0" ground="true" editor-layer="things"/>
  <entity id="maze_crate7" prefab="crate" position="201.71 0.05 139.07" rotation="0 61 0" ground="true" editor-layer="things"/>
  <entity id="maze_barrel5" prefab="barrel" position="202.52 0.05 140.4" rotation="0 39 0" ground="true" editor-layer="things"/>
  <entity id="maze_inju1" prefab="inju" position="204 0 184.5" ground="true" editor-layer="things"/>
  <entity id="maze_banner1" prefab="banner" position="150.5 0 173.2" ground="true" editor-layer="scenery"/>
  <entity id="maze_banner2" prefab="banner" position="168.9 0 157.5" rotation="0 180 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_banner3" prefab="banner" position="205 0 194.5" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_banner4" prefab="banner" position="190.9 0 139.5" ground="true" editor-layer="scenery"/>
  <entity id="maze_bones1" prefab="bones" position="166.5 0 193.5" rotation="0 189 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_bones2" prefab="bones" position="157.5 0 166.5" rotation="0 40 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_bones3" prefab="bones" position="202.5 0 148.5" rotation="0 195 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_snag1" prefab="snag" position="168.5 0 204.5" rotation="0 342 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_snag2" prefab="snag" position="128.5 0 182.5" rotation="0 272 0" ground="true" editor-layer="scenery"/>
  <entity id="maze_snag3" prefab="snag" position="182.5 0 159.5" rotation="0 35 0" ground="true" editor-layer="scenery"/>
  <entity id="goal_maze1" class="Goal" position="157.5 0 193.5" ground="true" editor-layer="logic"><set field="order" value="40"/><set field="radius" value="4"/></entity>
  <entity id="goal_maze2" class="Goal" position="139.5 0 175.5" ground="true" editor-layer="logic"><set field="order" value="50"/><set field="radius" value="4"/></entity>
  <entity id="goal_maze3" class="Goal" position="148.5 0 148.5" ground="true" editor-layer="logic"><set field="order" value="60"/><set field="radius" value="4"/></entity>
  <entity id="goal_maze4" class="Goal" position="166.5 0 166.5" ground="true" editor-layer="logic"><set field="order" value="70"/><set field="radius" value="4"/></entity>
  <entity id="goal_maze5" class="Goal" position="175.5 0 193.5" ground="true" editor-layer="logic"><set field="order" value="80"/><set field="radius" value="4"/></entity>
  <entity id="goal_maze6" class="Goal" position="202.5 0 184.5" ground="true" editor-layer="logic"><set field="order" value="90"/><set field="radius" value="4"/></entity>
  <entity id="goal_maze7" class="Goal" position="193.5 0 157.5" ground="true" editor-layer="logic"><set field="order" value="100"/><set field="radius" value="4"/></entity>
  <entity id="checkpoint2" prefab="checkpoint" position="167.5 0 166" rotation="0 90 0" ground="true" editor-layer="logic"><set field="order" value="2"/><set field="radius" value="7"/></entity>
  <entity id="checkpoint3" prefab="checkpoint" position="193 0 128" rotation="0 180 0" ground="true" editor-layer="logic"><set field="order" value="3"/><set field="radius" value="7"/></entity>

  <!-- The great stump and the hollow trunk -->
  <entity id="goal_elder" class="Goal" position="193 0 124" ground="true" editor-layer="logic"><set field="order" value="110"/><set field="text" value="Pass the great stump"/></entity>
  <entity id="grove_great_stump1" prefab="great_stump" position="193 0 96" rotation="0 355 0" scale="1.1" ground="true" editor-layer="scenery"/>
  <entity id="beat_elder" class="Beat" position="193 2 122" rotation="0 180 0" ground="true" editor-layer="logic"><set field="size" value="18 10 4"/><set field="speaker" value="Tempest"/><set field="line" value="The Grandmother Oak. I learned to climb in her branches."/><set field="seconds" value="6"/></entity>
  <entity id="grove_woodcutter1" prefab="woodcutter" position="182 0 103.5" rotation="0 120 0" ground="true" editor-layer="enemies"/>
  <entity id="grove_chopping_block1" prefab="chopping_block" position="202.45 0 106.5" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="grove_woodcutter2" prefab="woodcutter" position="203 0 108" rotation="0 200 0" ground="true" editor-layer="enemies"/>
  <entity id="grove_woodcutter3" prefab="woodcutter" position="180 0 90" rotation="0 60 0" ground="true" editor-layer="enemies"/>
  <entity id="grove_scout1" prefab="scout" position="174 0 96" rotation="0 157 0" ground="true" editor-layer="enemies"><set field="path" value="grove_scout1_beat"/></entity>
  <path id="grove_scout1_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="174 0 96" wait="3"/>
    <point position="180 0 82"/>
    <point position="196 0 81" wait="3"/>
  </path>
  <entity id="grove_buzzard1" prefab="buzzard" position="193 20.83 109" rotation="0 90 0" editor-layer="enemies"><set field="path" value="grove_buzzard1_circle"/></entity>
  <path id="grove_buzzard1_circle" kind="cycle" walker="none" editor-layer="enemies">
    <point position="193 20.83 109"/>
    <point position="203.39 20.83 103"/>
    <point position="203.39 20.83 91"/>
    <point position="193 20.83 85"/>
    <point position="182.61 20.83 91"/>
    <point position="182.61 20.83 103"/>
  </path>
  <entity id="grove_buzzard2" prefab="buzzard" position="193 19.83 85" rotation="0 270 0" editor-layer="enemies"><set field="path" value="grove_buzzard2_circle"/></entity>
  <path id="grove_buzzard2_circle" kind="cycle" walker="none" editor-layer="enemies">
    <point position="193 19.83 85"/>
    <point position="182.61 19.83 91"/>
    <point position="182.61 19.83 103"/>
    <point position="193 19.83 109"/>
    <point position="203.39 19.83 103"/>
    <point position="203.39 19.83 91"/>
  </path>
  <entity id="grove_standing_stone1" class="Entity" position="201.61 -0.2 113.15" rotation="0 215 0" ground="true" editor-layer="scenery"><set field="model" value="../models/forest/standing_stone.fbx"/></entity>
  <entity id="grove_standing_stone2" class="Entity" position="208.87 -0.2 102.79" rotation="0 255 0" ground="true" editor-layer="scenery"><set field="model" value="../models/forest/standing_stone.fbx"/></entity>
  <entity id="grove_standing_stone3" class="Entity" position="207.77 -0.2 90.18" rotation="0 295 0" ground="true" editor-layer="scenery"><set field="model" value="../models/forest/standing_stone.fbx"/></entity>
  <entity id="grove_standing_stone4" class="Entity" position="198.82 -0.2 81.23" rotation="0 335 0" ground="true" editor-layer="scenery"><set field="model" value="../models/forest/standing_stone.fbx"/></entity>
  <entity id="grove_standing_stone5" class="Entity" position="186.21 -0.2 80.13" rotation="0 15 0" ground="true" editor-layer="scenery"><set field="model" value="../models/forest/standing_stone.fbx"/></entity>
  <entity id="grove_standing_stone6" class="Entity" position="175.85 -0.2 87.39" rotation="0 55 0" ground="true" editor-layer="scenery"><set field="model" value="../models/forest/standing_stone.fbx"/></entity>
  <entity id="grove_standing_stone7" class="Entity" position="177.92 -0.2 111.08" rotation="0 135 0" ground="true" editor-layer="scenery"><set field="model" value="../models/forest/standing_stone.fbx"/></entity>
  <entity id="grove_relief1" prefab="relief" position="198 0 83" ground="true" editor-layer="things"/>
  <entity id="grove_crate1" prefab="crate" position="206.91 0.05 99.1" rotation="0 64 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="grove_barrel1" prefab="barrel" position="206.27 0.05 100.53" rotation="0 23 0" ground="true" editor-layer="things"/>
  <entity id="grove_crate2" prefab="crate" position="207.82 0.05 100.37" rotation="0 81 0" ground="true" editor-layer="things"/>
  <entity id="grove_log_pile1" prefab="log_pile" position="178 0 114" rotation="0 50 0" ground="true" editor-layer="scenery"/>
  <entity id="grove_cover1" class="Cover" position="186 1.2 117" ground="true" editor-layer="logic"><set field="size" value="5 3 5"/></entity>
  <entity id="grove_cover2" class="Cover" position="173 1.2 108" ground="true" editor-layer="logic"><set field="size" value="5 3 5"/></entity>
  <entity id="grove_hollow_trunk1" prefab="hollow_trunk" position="153 10 100" rotation="0 90 0" editor-layer="scenery"/>
  <entity id="goal_trunk" class="Goal" position="168 0 100" ground="true" editor-layer="logic"><set field="order" value="120"/><set field="text" value="Go through the hollow trunk"/></entity>
  <entity id="checkpoint4" prefab="checkpoint" position="168 0 99.5" rotation="0 270 0" ground="true" editor-layer="logic"><set field="order" value="4"/><set field="radius" value="7"/></entity>
  <entity id="grove_inju1" prefab="inju" position="153 0 101.5" ground="true" editor-layer="things"/>

  <!-- The stockade and its wheel -->
  <entity id="goal_stockade" class="Goal" position="139 0 100" ground="true" editor-layer="logic"><set field="order" value="130"/><set field="text" value="Turn the wheel to open the stockade"/></entity>
  <entity id="beat_stockade" class="Beat" position="143 2 100" rotation="0 270 0" ground="true" editor-layer="logic"><set field="size" value="18 10 4"/><set field="speaker" value="Tempest"/><set field="line" value="A stockade. That wheel on the mound must work its gate."/></entity>
  <entity id="stockade_gate" prefab="stockade_gate" position="99 0 104" rotation="0 90 0" ground="true" editor-layer="walls"/>
  <entity id="stockade_palisade1" prefab="palisade" position="99 0 129.54" rotation="0 90 0" scale="0.98 1 1" ground="true" editor-layer="walls"/>
  <entity id="stockade_spiked_palisade1" prefab="spiked_palisade" position="99 0 125.62" rotation="0 90 0" scale="0.98 1 1" ground="true" editor-layer="walls"/>
  <entity id="stockade_palisade2" prefab="palisade" position="99 0 121.71" rotation="0 90 0" scale="0.98 1 1" ground="true" editor-layer="walls"/>
  <entity id="stockade_palisade3" prefab="palisade" position="99 0 117.79" rotation="0 90 0" scale="0.98 1 1" ground="true" editor-layer="walls"/>
  <entity id="stockade_spiked_palisade2" prefab="spiked_palisade" position="99 0 113.88" rotation="0 90 0" scale="0.98 1 1" ground="true" editor-layer="walls"/>
  <entity id="stockade_palisade4" prefab="palisade" position="99 0 109.96" rotation="0 90 0" scale="0.98 1 1" ground="true" editor-layer="walls"/>
  <entity id="stockade_palisade5" prefab="palisade" position="99 0 98.06" rotation="0 90 0" scale="0.97 1 1" ground="true" editor-layer="walls"/>
  <entity id="stockade_spiked_palisade3" prefab="spiked_palisade" position="99 0 94.19" rotation="0 90 0" scale="0.97 1 1" ground="true" editor-layer="walls"/>
  <entity id="stockade_palisade6" prefab="palisade" position="99 0 90.31" rotation="0 90 0" scale="0.97 1 1" ground="true" editor-layer="walls"/>
  <entity id="stockade_palisade7" prefab="palisade" position="99 0 86.44" rotation="0 90 0" scale="0.97 1 1" ground="true" editor-layer="walls"/>
  <entity id="stockade_brazier1" prefab="brazier" position="102 0 99" rotation="0 166 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="stockade_brazier2" prefab="brazier" position="102 0 109" rotation="0 253 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="stockade_winch" prefab="winch" position="116 0 90" rotation="0 10 0" ground="true" editor-layer="logic"><override entity="wheel"><set field="opens" value="stockade_gate:open"/></override></entity>
  <entity id="stockade_banner1" prefab="banner" position="112.5 0 89.5" rotation="0 10 0" ground="true" editor-layer="scenery"/>
  <entity id="stockade_banner2" prefab="banner" position="119.5 0 89" rotation="0 10 0" ground="true" editor-layer="scenery"/>
  <entity id="stockade_watchtower1" prefab="watchtower" position="111 0 113" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="stockade_tower_scout1" prefab="tower_scout" position="111 3.85 113" rotation="0 80 0" ground="true" editor-layer="enemies"><set field="alarm" value="stockade_horn"/></entity>
  <entity id="stockade_watchtower2" prefab="watchtower" position="126 0 91" ground="true" editor-layer="scenery"/>
  <entity id="stockade_tower_scout2" prefab="tower_scout" position="126 3.85 91" rotation="0 60 0" ground="true" editor-layer="enemies"><set field="alarm" value="stockade_horn"/></entity>
  <entity id="stockade_scout1" prefab="scout" position="108 0 98" ground="true" editor-layer="enemies"><set field="path" value="stockade_scout1_beat"/></entity>
  <path id="stockade_scout1_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="108 0 98" wait="3"/>
    <point position="108 0 107"/>
    <point position="120 0 107" wait="3"/>
  </path>
  <entity id="stockade_scout2" prefab="scout" position="119 0 96" rotation="0 60 0" ground="true" editor-layer="enemies"/>
  <entity id="stockade_chopping_block1" prefab="chopping_block" position="124.55 0 115.5" rotation="0 110 0" ground="true" editor-layer="scenery"/>
  <entity id="stockade_woodcutter1" prefab="woodcutter" position="124 0 114" rotation="0 20 0" ground="true" editor-layer="enemies"/>
  <entity id="stockade_woodcutter2" prefab="woodcutter" position="114 0 102" rotation="0 90 0" ground="true" editor-layer="enemies"/>
  <entity id="stockade_tent1" prefab="tent" position="118 0 118.5" rotation="0 175 0" ground="true" editor-layer="scenery"/>
  <entity id="stockade_campfire1" prefab="campfire" position="119 0 111.5" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="stockade_sends_woodcutter1" class="Generator" position="116 0.1 114.5" rotation="0 180 0" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_woodcutter"/><set field="total" value="1"/><set field="interval" value="4"/><set field="runWhile" value="stockade_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="stockade_sends_scout1" class="Generator" position="121 0.1 115" rotation="0 180 0" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_scout"/><set field="total" value="1"/><set field="interval" value="4"/><set field="runWhile" value="stockade_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="stockade_barricade1" prefab="barricade" position="129 0 107" rotation="0 70 0" ground="true" editor-layer="scenery"/>
  <entity id="stockade_barricade2" prefab="barricade" position="123 0 98" rotation="0 100 0" ground="true" editor-layer="scenery"/>
  <entity id="stockade_log_pile1" prefab="log_pile" position="133 0 96" rotation="0 30 0" ground="true" editor-layer="scenery"/>
  <entity id="stockade_cover1" class="Cover" position="135 1.2 107" ground="true" editor-layer="logic"><set field="size" value="5 3 5"/></entity>
  <entity id="stockade_cairn1" class="Entity" position="132 0 112" rotation="0 145 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="stockade_stone1" prefab="stone" position="132 1.25 112" ground="true" editor-layer="things"/>
  <entity id="stockade_cairn2" class="Entity" position="133.8 0 112.9" rotation="0 358 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="stockade_torch1" prefab="torch" position="133.8 1.2 112.9" ground="true" editor-layer="things"/>
  <entity id="stockade_crate1" prefab="crate" position="107.12 0.05 91.18" rotation="0 52 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="stockade_barrel1" prefab="barrel" position="108.6 0.05 91.67" rotation="0 13 0" ground="true" editor-layer="things"/>
  <entity id="stockade_crate2" prefab="crate" position="108.28 0.05 90.14" rotation="0 40 0" ground="true" editor-layer="things"/>
  <entity id="beat_wheel" class="Beat" position="116 2 93" ground="true" editor-layer="logic"><set field="size" value="9 8 7"/><set field="seconds" value="5"/><set field="prompt" value="Hold {slash} beside the wheel to turn it."/></entity>
  <entity id="goal_wheel" class="Goal" position="116.3 0 91.8" ground="true" editor-layer="logic"><set field="order" value="140"/><set field="kind" value="work"/><set field="target" value="stockade_winch/wheel"/><set field="radius" value="3"/></entity>

  <!-- The lumberyard -->
  <entity id="goal_yard" class="Goal" position="93 0 104" ground="true" editor-layer="logic"><set field="order" value="150"/><set field="text" value="Cross the lumberyard"/><set field="radius" value="8"/></entity>
  <entity id="checkpoint5" prefab="checkpoint" position="105 0 103" rotation="0 270 0" ground="true" editor-layer="logic"><set field="order" value="5"/><set field="radius" value="7"/></entity>
  <entity id="beat_yard" class="Beat" position="92 2 104" rotation="0 270 0" ground="true" editor-layer="logic"><set field="size" value="30 10 4"/><set field="speaker" value="Overseer"/><set field="line" value="Faster, maggots! Kara'tok wants every trunk on the hill by nightfall!"/></entity>
  <entity id="yard_saw_frame1" prefab="saw_frame" position="76 0 108" rotation="0 10 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_saw_frame2" prefab="saw_frame" position="54 0 131" rotation="0 170 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_crane1" prefab="crane" position="62 0 112" rotation="0 60 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_crane2" prefab="crane" position="82 0 129" rotation="0 210 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_log_pile1" prefab="log_pile" position="84 0 93" ground="true" editor-layer="scenery"/>
  <entity id="yard_log_pile2" prefab="log_pile" position="84 0 90.5" ground="true" editor-layer="scenery"/>
  <entity id="yard_log_pile3" prefab="log_pile" position="79 0 92" ground="true" editor-layer="scenery"/>
  <entity id="yard_log_pile4" prefab="log_pile" position="66 0 131" rotation="0 80 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_log_pile5" prefab="log_pile" position="68.5 0 131" rotation="0 80 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_log_pile6" prefab="log_pile" position="34 0 112" rotation="0 80 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_log_pile7" prefab="log_pile" position="48 0 110" rotation="0 15 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_plank_stack1" prefab="plank_stack" position="72 0 101" rotation="0 10 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_plank_stack2" prefab="plank_stack" position="71 0 98.5" rotation="0 5 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_plank_stack3" prefab="plank_stack" position="47 0 127" rotation="0 70 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_plank_stack4" prefab="plank_stack" position="88 0 121" rotation="0 60 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_plank_stack5" prefab="plank_stack" position="50 0 97" rotation="0 100 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_cart1" prefab="cart" position="89 0 97" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_cart2" prefab="cart" position="62 0 126.5" rotation="0 100 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_cart3" prefab="cart" position="33 0 100" rotation="0 170 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_log_wall1" prefab="log_wall" position="58.5 0 90.5" rotation="0 276 0" ground="true" editor-layer="walls"/>
  <entity id="yard_log_wall2" prefab="log_wall" position="58.5 0 99.5" rotation="0 264 0" ground="true" editor-layer="walls"/>
  <entity id="yard_felled_log1" prefab="felled_log" position="57 0 108.5" rotation="0 257 0" scale="0.96 1 1" ground="true" editor-layer="walls"/>
  <entity id="yard_felled_log2" prefab="felled_log" position="72 0 135" rotation="0 5 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_felled_log3" prefab="felled_log" position="68 0 89" rotation="0 350 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_chopping_block1" prefab="chopping_block" position="80.42 0 112.72" rotation="0 350 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_woodcutter1" prefab="woodcutter" position="82 0 113" rotation="0 260 0" ground="true" editor-layer="enemies"/>
  <entity id="yard_woodcutter2" prefab="woodcutter" position="76 0 112" rotation="0 180 0" ground="true" editor-layer="enemies"/>
  <entity id="yard_woodcutter3" prefab="woodcutter" position="78 0 121" rotation="0 155 0" ground="true" editor-layer="enemies"><set field="path" value="yard_woodcutter3_beat"/></entity>
  <path id="yard_woodcutter3_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="78 0 121" wait="3"/>
    <point position="86 0 104"/>
    <point position="78 0 98" wait="3"/>
  </path>
  <entity id="yard_scout1" prefab="scout" position="68 0 104" ground="true" editor-layer="enemies"><set field="path" value="yard_scout1_beat"/></entity>
  <path id="yard_scout1_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="68 0 104" wait="3"/>
    <point position="68 0 118" wait="3"/>
  </path>
  <entity id="yard_bunting1" prefab="bunting" position="91 0 106" rotation="0 100 0" ground="true" editor-layer="scenery"/>
  <entity id="goal_saws" class="Goal" position="72 0 117" ground="true" editor-layer="logic"><set field="order" value="160"/></entity>
  <entity id="yard_crate1" prefab="crate" position="62.67 0.05 100.38" rotation="0 54 0" ground="true" editor-layer="things"><set field="holds" value="exploding_arrow"/></entity>
  <entity id="yard_barrel1" prefab="barrel" position="63.18 0.05 98.91" rotation="0 79 0" ground="true" editor-layer="things"/>
  <entity id="yard_crate2" prefab="crate" position="61.65 0.05 99.2" rotation="0 16 0" ground="true" editor-layer="things"/>
  <entity id="yard_crate3" prefab="crate" position="75.94 0.05 127.1" rotation="0 43 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="yard_barrel2" prefab="barrel" position="75.25 0.05 128.5" rotation="0 36 0" ground="true" editor-layer="things"/>
  <entity id="yard_crate4" prefab="crate" position="76.81 0.05 128.4" rotation="0 64 0" ground="true" editor-layer="things"/>
  <entity id="yard_cairn1" class="Entity" position="90 0 113" rotation="0 337 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="yard_stone1" prefab="stone" position="90 1.25 113" ground="true" editor-layer="things"/>
  <entity id="yard_cairn2" class="Entity" position="91.8 0 113.9" rotation="0 254 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="yard_torch1" prefab="torch" position="91.8 1.2 113.9" ground="true" editor-layer="things"/>
  <entity id="yard_cover1" class="Cover" position="64 1.2 118" ground="true" editor-layer="logic"><set field="size" value="4 3 4"/></entity>

  <!-- The back of the lumberyard, and the lever -->
  <entity id="yard_back_watchtower1" prefab="watchtower" position="42 0 117" rotation="0 60 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_back_tower_scout1" prefab="tower_scout" position="42 3.85 117" rotation="0 80 0" ground="true" editor-layer="enemies"><set field="alarm" value="yard_horn"/></entity>
  <entity id="yard_back_chopping_block1" prefab="chopping_block" position="38.97 0 130.23" rotation="0 50 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_back_woodcutter1" prefab="woodcutter" position="40 0 129" rotation="0 320 0" ground="true" editor-layer="enemies"/>
  <entity id="yard_back_woodcutter2" prefab="woodcutter" position="52 0 127.5" ground="true" editor-layer="enemies"/>
  <entity id="yard_back_woodcutter3" prefab="woodcutter" position="46 0 122" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="path" value="yard_back_woodcutter3_beat"/></entity>
  <path id="yard_back_woodcutter3_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="46 0 122" wait="3"/>
    <point position="36 0 122" wait="3"/>
  </path>
  <entity id="yard_back_war_tent1" prefab="war_tent" position="33 0 127" rotation="0 110 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_back_sends_scout1" class="Generator" position="38 0.1 125" rotation="0 90 0" ground="true" editor-layer="enemies"><set field="prefab" value="hunting_scout"/><set field="total" value="1"/><set field="interval" value="4"/><set field="runWhile" value="yard_horn"/><set field="alwaysOn" value="true"/></entity>
  <entity id="yard_back_campfire1" prefab="campfire" position="40 0 106" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="yard_back_weapon_rack1" prefab="weapon_rack" position="30 0 107" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_back_chopping_block2" prefab="chopping_block" position="47.6 0 93" rotation="0 180 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_back_woodcutter4" prefab="woodcutter" position="46 0 93" rotation="0 90 0" ground="true" editor-layer="enemies"/>
  <entity id="yard_back_woodcutter5" prefab="woodcutter" position="37 0 104" rotation="0 60 0" ground="true" editor-layer="enemies"/>
  <entity id="yard_back_scout1" prefab="scout" position="43 0 99" rotation="0 221 0" ground="true" editor-layer="enemies"><set field="path" value="yard_back_scout1_beat"/></entity>
  <path id="yard_back_scout1_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="43 0 99" wait="3"/>
    <point position="37 0 92" wait="3"/>
  </path>
  <entity id="yard_back_crate1" prefab="crate" position="52.15 0.05 102.11" rotation="0 87 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="yard_back_barrel1" prefab="barrel" position="51.15 0.05 103.31" rotation="0 30 0" ground="true" editor-layer="things"/>
  <entity id="yard_back_crate2" prefab="crate" position="52.69 0.05 103.58" rotation="0 67 0" ground="true" editor-layer="things"/>
  <entity id="yard_back_cover1" class="Cover" position="53 1.2 115" ground="true" editor-layer="logic"><set field="size" value="4 3 4"/></entity>
  <entity id="yard_back_cairn1" class="Entity" position="56 0 119" rotation="0 237 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="yard_back_stone1" prefab="stone" position="56 1.25 119" ground="true" editor-layer="things"/>
  <entity id="yard_back_catapult1" prefab="catapult" position="66 0 95" rotation="0 60 0" ground="true" editor-layer="scenery"/>
  <entity id="yard_back_stores1" prefab="stores" position="61.8 0 106" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="goal_piles" class="Goal" position="45 0 113" ground="true" editor-layer="logic"><set field="order" value="170"/></entity>
  <entity id="yard_gate" prefab="stockade_gate" position="39 0 80" ground="true" editor-layer="walls"/>
  <entity id="yard_back_palisade1" prefab="palisade" position="33 0 80" ground="true" editor-layer="walls"/>
  <entity id="yard_back_palisade2" prefab="palisade" position="44.62 0 80" scale="0.81 1 1" ground="true" editor-layer="walls"/>
  <entity id="yard_back_spiked_palisade1" prefab="spiked_palisade" position="47.88 0 80" scale="0.81 1 1" ground="true" editor-layer="walls"/>
  <entity id="yard_back_torch_post1" prefab="torch_post" position="35 0 82.5" rotation="0 274 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="yard_back_torch_post2" prefab="torch_post" position="43 0 82.5" rotation="0 307 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="yard_lever" prefab="bird_lever" position="46 0 89" rotation="0 330 0" ground="true" editor-layer="logic"><override entity="lever"><set field="opens" value="yard_gate:open"/></override></entity>
  <entity id="beat_lever" class="Beat" position="41 2 92" ground="true" editor-layer="logic"><set field="size" value="22 10 8"/><set field="seconds" value="8"/><set field="speaker" value="Tempest"/><set field="line" value="That ring is out of my reach. Aurexis!"/><set field="prompt" value="Press {order} until it says Search, and Aurexis works the lever."/><set field="birdPrompt" value="Fly to the golden ring to pull the lever."/></entity>
  <entity id="goal_yard_gate" class="Goal" position="40 0 90" ground="true" editor-layer="logic"><set field="order" value="180"/><set field="radius" value="12"/></entity>
  <entity id="goal_lever" class="Goal" position="41 0 88" ground="true" editor-layer="logic"><set field="order" value="190"/><set field="text" value="Have Aurexis pull the gate's lever"/><set field="kind" value="work"/><set field="target" value="yard_lever/lever"/></entity>

  <!-- The three lieutenants -->
  <entity id="checkpoint6" prefab="checkpoint" position="38 0 74" rotation="0 180 0" ground="true" editor-layer="logic"><set field="order" value="6"/><set field="radius" value="7"/></entity>
  <entity id="ring_inju1" prefab="inju" position="35 0 72" ground="true" editor-layer="things"/>
  <entity id="ring_totem1" prefab="totem" position="53.95 0 51.22" rotation="0 265 0" ground="true" editor-layer="scenery"/>
  <entity id="ring_banner1" prefab="banner" position="47 0 37.88" rotation="0 330 0" ground="true" editor-layer="scenery"/>
  <entity id="ring_totem2" prefab="totem" position="27.31 0 44.08" rotation="0 65 0" ground="true" editor-layer="scenery"/>
  <entity id="ring_banner2" prefab="banner" position="26.48 0 53.62" rotation="0 105 0" ground="true" editor-layer="scenery"/>
  <entity id="ring_totem3" prefab="totem" position="31.97 0 61.47" rotation="0 145 0" ground="true" editor-layer="scenery"/>
  <entity id="ring_war_tent1" prefab="war_tent" position="33 0 39" rotation="0 35 0" ground="true" editor-layer="scenery"/>
  <entity id="ring_campfire1" prefab="campfire" position="40 0 46" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="ring_war_drum1" prefab="war_drum" position="28 0 48" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="ring_weapon_rack1" prefab="weapon_rack" position="42 0 36" ground="true" editor-layer="scenery"/>
  <entity id="ring_cage1" prefab="cage" position="52 0 56" ground="true" editor-layer="scenery"/>
  <entity id="ring_bones1" prefab="bones" position="29 0 57" rotation="0 30 0" ground="true" editor-layer="scenery"/>
  <entity id="ring_crate1" prefab="crate" position="47.89 0.05 61.14" rotation="0 56 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="ring_barrel1" prefab="barrel" position="46.68 0.05 60.16" rotation="0 36 0" ground="true" editor-layer="things"/>
  <entity id="ring_cairn1" class="Entity" position="32 0 62" rotation="0 240 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="ring_stone1" prefab="stone" position="32 1.25 62" ground="true" editor-layer="things"/>
  <entity id="ring_lieutenant1" prefab="lieutenant" position="36.5 0 45" rotation="0 18 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="ring_lieutenant2" prefab="lieutenant" position="43.5 0 44.5" rotation="0 343 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="ring_lieutenant3" prefab="lieutenant" position="39 0 42.5" rotation="0 4 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/><set field="holds" value="inju"/></entity>
  <entity id="beat_ring" class="Beat" position="38.5 2 66" rotation="0 180 0" ground="true" editor-layer="logic"><set field="size" value="18 10 4"/><set field="speaker" value="Lieutenant"/><set field="line" value="The ranger and her chicken. Three axes, brothers: one for each piece."/><set field="cue" value="orc_growl"/></entity>
  <entity id="ring_bunting1" prefab="bunting" position="38.3 0 70" ground="true" editor-layer="scenery"/>
  <entity id="ring_brazier1" prefab="brazier" position="33 0 45" rotation="0 352 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="ring_brazier2" prefab="brazier" position="46 0 41" rotation="0 229 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="goal_lieutenants" class="Goal" position="40 0 50" ground="true" editor-layer="logic"><set field="order" value="200"/><set field="text" value="Defeat the three lieutenants"/><set field="kind" value="fight"/><set field="radius" value="16"/></entity>

  <!-- The road to the river -->
  <entity id="checkpoint7" prefab="checkpoint" position="66 0 36" rotation="0 110 0" ground="true" editor-layer="logic"><set field="order" value="7"/><set field="radius" value="7"/></entity>
  <entity id="goal_road" class="Goal" position="72 0 34" ground="true" editor-layer="logic"><set field="order" value="210"/><set field="text" value="Reach the rope bridge"/><set field="radius" value="9"/></entity>
  <entity id="road_crate1" prefab="crate" position="74.07 0.05 30.9" rotation="0 42 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="road_barrel1" prefab="barrel" position="74.74 0.05 29.49" rotation="0 64 0" ground="true" editor-layer="things"/>
  <entity id="road_crate2" prefab="crate" position="73.19 0.05 29.61" rotation="0 79 0" ground="true" editor-layer="things"/>
  <entity id="road_scout1" prefab="scout" position="96 0 41" rotation="0 280 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="road_scout2" prefab="scout" position="102 0 48" rotation="0 101 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/><set field="path" value="road_scout2_beat"/></entity>
  <path id="road_scout2_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="102 0 48" wait="3"/>
    <point position="112 0 46" wait="3"/>
  </path>
  <entity id="road_woodcutter1" prefab="woodcutter" position="93 0 47" rotation="0 250 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="road_cart1" prefab="cart" position="98 0 50" rotation="0 70 0" ground="true" editor-layer="scenery"/>
  <entity id="road_barricade1" prefab="barricade" position="88 0 37" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="road_barricade2" prefab="barricade" position="106 0 39" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="road_snag1" prefab="snag" position="82 0 43" rotation="0 234 0" ground="true" editor-layer="scenery"/>
  <entity id="road_snag2" prefab="snag" position="116 0 31" rotation="0 294 0" ground="true" editor-layer="scenery"/>
  <entity id="road_cover1" class="Cover" position="80 1.2 34" ground="true" editor-layer="logic"><set field="size" value="4 3 4"/></entity>
  <entity id="road_log_pile1" prefab="log_pile" position="120 0 50" rotation="0 10 0" ground="true" editor-layer="scenery"/>

  <!-- The rope bridge and the far bank -->
  <entity id="checkpoint8" prefab="checkpoint" position="126 0 40" rotation="0 90 0" ground="true" editor-layer="logic"><set field="order" value="8"/><set field="radius" value="7"/></entity>
  <entity id="goal_bridge" class="Goal" position="130 0 40" ground="true" editor-layer="logic"><set field="order" value="220"/><set field="text" value="Cross the river"/><set field="radius" value="8"/></entity>
  <entity id="bridge_inju1" prefab="inju" position="124 0 34" ground="true" editor-layer="things"/>
  <entity id="bridge_cairn1" class="Entity" position="128 0 47" rotation="0 6 0" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="bridge_stone1" prefab="stone" position="128 1.25 47" ground="true" editor-layer="things"/>
  <entity id="bridge_cairn2" class="Entity" position="129.8 0 47.9" rotation="0 340 0" scale="0.8" ground="true" editor-layer="scenery"><set field="model" value="../models/fort/cairn.fbx"/></entity>
  <entity id="bridge_torch1" prefab="torch" position="129.8 1.2 47.9" ground="true" editor-layer="things"/>
  <entity id="bridge" prefab="rope_bridge" position="150 14.03 40" rotation="0 90 0" editor-layer="scenery"/>
  <entity id="bridge_deck" class="Bridge" position="150 14.5 40" editor-layer="logic"><set field="size" value="27 4 3"/></entity>
  <entity id="river" class="Water" position="150 4.5 28" editor-layer="scenery"><set field="size" value="34 6 96"/><set field="tint" value="#2f7f8c"/></entity>
  <entity id="river_sound" class="Entity" position="150 9 40" editor-layer="scenery"><set field="ambience" value="water"/></entity>
  <entity id="bridge_waterfall1" class="Entity" position="150 7.3 65.5" rotation="0 180 0" scale="1.6 1.9 1.5" editor-layer="scenery"><set field="model" value="../models/forest/waterfall.fbx"/><set field="collision" value="none"/></entity>
  <entity id="bridge_torch_post1" prefab="torch_post" position="133 0 36" rotation="0 263 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="bridge_torch_post2" prefab="torch_post" position="133 0 44" rotation="0 218 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="bridge_torch_post3" prefab="torch_post" position="167 0 36" rotation="0 326 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="bridge_torch_post4" prefab="torch_post" position="167 0 44" rotation="0 318 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="bridge_buzzard1" prefab="buzzard" position="150 20 48" rotation="0 90 0" editor-layer="enemies"><set field="path" value="bridge_buzzard1_circle"/><set field="alertness" value="alert"/></entity>
  <path id="bridge_buzzard1_circle" kind="cycle" walker="none" editor-layer="enemies">
    <point position="150 20 48"/>
    <point position="156.93 20 44"/>
    <point position="156.93 20 36"/>
    <point position="150 20 32"/>
    <point position="143.07 20 36"/>
    <point position="143.07 20 44"/>
  </path>
  <entity id="bridge_buzzard2" prefab="buzzard" position="150 21 32" rotation="0 270 0" editor-layer="enemies"><set field="path" value="bridge_buzzard2_circle"/><set field="alertness" value="alert"/></entity>
  <path id="bridge_buzzard2_circle" kind="cycle" walker="none" editor-layer="enemies">
    <point position="150 21 32"/>
    <point position="143.07 21 36"/>
    <point position="143.07 21 44"/>
    <point position="150 21 48"/>
    <point position="156.93 21 44"/>
    <point position="156.93 21 36"/>
  </path>
  <entity id="beat_bridge" class="Beat" position="134 2 40" rotation="0 90 0" ground="true" editor-layer="logic"><set field="size" value="18 10 4"/><set field="speaker" value="Tempest"/><set field="line" value="Don't look down. That is easy for you to say."/></entity>
  <entity id="bridge_watchtower1" prefab="watchtower" position="174 0 32" rotation="0 60 0" ground="true" editor-layer="scenery"/>
  <entity id="bridge_tower_scout1" prefab="tower_scout" position="174 3.85 32" rotation="0 290 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="bridge_scout1" prefab="scout" position="178 0 46" rotation="0 260 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="bridge_scout2" prefab="scout" position="186 0 34" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/><set field="path" value="bridge_scout2_beat"/></entity>
  <path id="bridge_scout2_beat" kind="pace" ground="true" editor-layer="enemies">
    <point position="186 0 34" wait="3"/>
    <point position="186 0 44" wait="3"/>
  </path>
  <entity id="bridge_woodcutter1" prefab="woodcutter" position="176 0 39" rotation="0 270 0" ground="true" editor-layer="enemies"><set field="alertness" value="alert"/></entity>
  <entity id="bridge_chopping_block1" prefab="chopping_block" position="182.55 0 28.5" rotation="0 250 0" ground="true" editor-layer="scenery"/>
  <entity id="bridge_woodcutter2" prefab="woodcutter" position="182 0 30" rotation="0 160 0" ground="true" editor-layer="enemies"/>
  <entity id="bridge_tent1" prefab="tent" position="180 0 50" rotation="0 190 0" ground="true" editor-layer="scenery"/>
  <entity id="bridge_barricade1" prefab="barricade" position="172 0 46" rotation="0 260 0" ground="true" editor-layer="scenery"/>
  <entity id="bridge_bunting1" prefab="bunting" position="191 0 36" rotation="0 115 0" ground="true" editor-layer="scenery"/>
  <entity id="bridge_beacon1" prefab="beacon" position="210 0 15" rotation="0 300 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="bridge_beacon2" prefab="beacon" position="219 0 34" rotation="0 290 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="bridge_crate1" prefab="crate" position="189.53 0.05 45.73" rotation="0 73 0" ground="true" editor-layer="things"><set field="holds" value="inju"/></entity>
  <entity id="bridge_barrel1" prefab="barrel" position="189.36 0.05 44.18" rotation="0 69 0" ground="true" editor-layer="things"/>
  <entity id="bridge_crate2" prefab="crate" position="188.11 0.05 45.1" rotation="0 18 0" ground="true" editor-layer="things"/>
  <entity id="goal_far_bank" class="Goal" position="176 0 40" ground="true" editor-layer="logic"><set field="order" value="230"/><set field="text" value="Clear the far bank"/><set field="kind" value="fight"/><set field="radius" value="14"/></entity>
  <entity id="bridge_totem1" prefab="totem" position="199 0 25.5" rotation="0 295 0" ground="true" editor-layer="scenery"/>
  <entity id="bridge_totem2" prefab="totem" position="202 0 33" rotation="0 295 0" ground="true" editor-layer="scenery"/>
  <entity id="bridge_brazier1" prefab="brazier" position="207 0 23.5" rotation="0 268 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="bridge_brazier2" prefab="brazier" position="209 0 31" rotation="0 211 0" ground="true" editor-layer="scenery"><override entity="fire"><set field="intensity" value="0.8"/><set field="outerRadius" value="7"/></override></entity>
  <entity id="beat_end" class="Beat" position="194 2 33" rotation="0 115 0" ground="true" editor-layer="logic"><set field="size" value="18 10 4"/><set field="speaker" value="Tempest"/><set field="line" value="Drums, up on the hill. That is where it ends."/></entity>
  <entity id="goal_hill" class="Goal" position="208 0 27" ground="true" editor-layer="logic"><set field="order" value="240"/><set field="text" value="Follow the drums"/></entity>

  <!-- Cliffs, and the unseen bounds within them -->
  <entity id="edge_log_pile1" prefab="log_pile" position="94.4 0 129.99" rotation="0 233 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_stores1" prefab="stores" position="90.76 0 134.62" rotation="0 232 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_plank_stack1" prefab="plank_stack" position="86.15 0 137.28" rotation="0 180 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_log_pile2" prefab="log_pile" position="79.78 0 137.27" rotation="0 183 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_banner1" prefab="banner" position="73.38 0 137.65" rotation="0 172 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_plank_stack2" prefab="plank_stack" position="66.39 0 136.41" rotation="0 173 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_tent1" prefab="tent" position="47.14 0 135.03" rotation="0 186 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_log_pile3" prefab="log_pile" position="41.44 0 136.53" rotation="0 170 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_stores2" prefab="stores" position="35.65 0 134.58" rotation="0 155 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_plank_stack3" prefab="plank_stack" position="27.67 0 123.56" rotation="0 92 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_log_pile4" prefab="log_pile" position="28.92 0 116.74" rotation="0 76 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_banner2" prefab="banner" position="28.92 0 110.11" rotation="0 71 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_plank_stack4" prefab="plank_stack" position="29.79 0 95.22" rotation="0 78 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_tent2" prefab="tent" position="49.88 0 86.72" rotation="0 359 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_log_pile5" prefab="log_pile" position="62.35 0 85.94" rotation="0 5 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_stores3" prefab="stores" position="69.25 0 85.64" rotation="0 9 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_plank_stack5" prefab="plank_stack" position="75.58 0 85.05" rotation="0 357 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_log_pile6" prefab="log_pile" position="81.7 0 86.04" rotation="0 351 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_banner3" prefab="banner" position="87.39 0 87.77" rotation="0 331 0" ground="true" editor-layer="scenery"/>
  <entity id="edge_crag1" prefab="crag" position="11.61 14.05 210.64" rotation="0 295 0" scale="0.91 0.82 1" editor-layer="cliffs"/>
  <entity id="edge_crag2" prefab="crag" position="12.12 13.65 202.3" rotation="0 243 0" scale="0.98 0.99 1.02" editor-layer="cliffs"/>
  <entity id="edge_crag3" prefab="crag" position="18.58 13.51 198.27" rotation="0 191 0" scale="1.01 0.94 0.91" editor-layer="cliffs"/>
  <entity id="edge_crag4" prefab="crag" position="24.3 13.43 194.85" rotation="0 202 0" scale="1.19 0.91 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag5" prefab="crag" position="30.29 13.25 192.85" rotation="0 19 0" scale="1.16 0.89 0.98" editor-layer="cliffs"/>
  <entity id="edge_crag6" prefab="crag" position="38.89 10.33 188.35" rotation="0 225 0" scale="0.92 1.05 0.91" editor-layer="cliffs"/>
  <entity id="edge_crag7" prefab="crag" position="42.68 7.37 179.5" rotation="0 247 0" scale="1.06 1.08 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag8" prefab="crag" position="46.31 6.78 172.98" rotation="0 51 0" scale="1.14 0.99 0.91" editor-layer="cliffs"/>
  <entity id="edge_crag9" prefab="crag" position="52.7 7.07 168.7" rotation="0 31 0" scale="1.06 0.82 0.87" editor-layer="cliffs"/>
  <entity id="edge_crag10" prefab="crag" position="59.46 7.27 166.9" rotation="0 22 0" scale="1 0.82 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag11" prefab="crag" position="69.28 7.42 163.72" rotation="0 193 0" scale="1.04 0.84 0.99" editor-layer="cliffs"/>
  <entity id="edge_crag12" prefab="crag" position="76.68 7.49 164.05" rotation="0 183 0" scale="0.95 1.07 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag13" prefab="crag" position="83.18 7.52 164.35" rotation="0 351 0" scale="1.14 0.87 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag14" prefab="crag" position="90.29 7.39 164.5" rotation="0 180 0" scale="0.98 1.02 0.97" editor-layer="cliffs"/>
  <entity id="edge_crag15" prefab="crag" position="101.25 7.84 164.83" rotation="0 164 0" scale="1.12 1.03 1.02" editor-layer="cliffs"/>
  <entity id="edge_crag16" prefab="crag" position="114.04 7.8 174.39" rotation="0 310 0" scale="1.01 0.92 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag17" prefab="crag" position="117.53 8.05 180.84" rotation="0 301 0" scale="1.17 0.86 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag18" prefab="crag" position="122.84 8.06 182.34" rotation="0 10 0" scale="1.01 0.91 1.03" editor-layer="cliffs"/>
  <entity id="edge_crag19" prefab="crag" position="123.25 8.03 178.76" rotation="0 256 0" scale="0.97 1.05 0.93" editor-layer="cliffs"/>
  <entity id="edge_crag20" prefab="crag" position="123.28 7.88 168.33" rotation="0 88 0" scale="1.01 0.86 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag21" prefab="crag" position="123.34 7.69 161.16" rotation="0 278 0" scale="0.98 0.93 0.9" editor-layer="cliffs"/>
  <entity id="edge_crag22" prefab="crag" position="123.29 7.61 154.36" rotation="0 81 0" scale="1.12 0.81 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag23" prefab="crag" position="123.3 7.68 147.15" rotation="0 78 0" scale="0.95 0.82 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag24" prefab="crag" position="129.49 8.1 132.66" rotation="0 1 0" scale="1 1.03 0.97" editor-layer="cliffs"/>
  <entity id="edge_crag25" prefab="crag" position="136.98 7.84 132.34" rotation="0 353 0" scale="1.02 0.94 0.97" editor-layer="cliffs"/>
  <entity id="edge_crag26" prefab="crag" position="147.44 7.7 132.26" rotation="0 1 0" scale="1.08 0.96 1.05" editor-layer="cliffs"/>
  <entity id="edge_crag27" prefab="crag" position="154.62 7.6 132.35" rotation="0 189 0" scale="0.95 0.92 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag28" prefab="crag" position="165.02 7.62 132.34" rotation="0 358 0" scale="0.94 1.08 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag29" prefab="crag" position="171 7.81 132.34" rotation="0 169 0" scale="1.04 1.01 0.9" editor-layer="cliffs"/>
  <entity id="edge_crag30" prefab="crag" position="177.77 8.02 132.16" rotation="0 354 0" scale="0.94 1 0.87" editor-layer="cliffs"/>
  <entity id="edge_crag31" prefab="crag" position="184.63 8.09 132.1" rotation="0 180 0" scale="0.97 0.94 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag32" prefab="crag" position="183.73 8.73 125.7" rotation="0 147 0" scale="0.91 0.96 0.85" editor-layer="cliffs"/>
  <entity id="edge_crag33" prefab="crag" position="177.94 9.29 123.57" rotation="0 157 0" scale="0.94 0.95 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag34" prefab="crag" position="166.07 9.84 113.26" rotation="0 298 0" scale="0.96 0.82 0.89" editor-layer="cliffs"/>
  <entity id="edge_crag35" prefab="crag" position="140.62 9.37 116.34" rotation="0 243 0" scale="1.05 1.05 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag36" prefab="crag" position="130.84 9.37 122.01" rotation="0 186 0" scale="0.99 0.93 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag37" prefab="crag" position="123.86 9.5 122.91" rotation="0 1 0" scale="1.14 0.97 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag38" prefab="crag" position="113.71 9.47 125.4" rotation="0 4 0" scale="1.2 0.87 0.99" editor-layer="cliffs"/>
  <entity id="edge_crag39" prefab="crag" position="106.59 9.42 125.33" rotation="0 190 0" scale="1.08 1.03 0.89" editor-layer="cliffs"/>
  <entity id="edge_crag40" prefab="crag" position="98.44 9.7 133.89" rotation="0 239 0" scale="1.09 1.02 0.99" editor-layer="cliffs"/>
  <entity id="edge_crag41" prefab="crag" position="90.34 10.2 141.67" rotation="0 203 0" scale="1.15 0.98 0.86" editor-layer="cliffs"/>
  <entity id="edge_crag42" prefab="crag" position="79.43 10.28 142.78" rotation="0 194 0" scale="1.09 0.96 0.89" editor-layer="cliffs"/>
  <entity id="edge_crag43" prefab="crag" position="72.43 9.81 142.47" rotation="0 7 0" scale="1.09 1.09 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag44" prefab="crag" position="66.59 9.64 141.73" rotation="0 3 0" scale="1.15 0.96 0.86" editor-layer="cliffs"/>
  <entity id="edge_crag45" prefab="crag" position="59.72 9.75 142.46" rotation="0 191 0" scale="1.04 1 0.87" editor-layer="cliffs"/>
  <entity id="edge_crag46" prefab="crag" position="49.24 9.3 141.8" rotation="0 194 0" scale="0.96 0.9 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag47" prefab="crag" position="41.86 9.25 142.13" rotation="0 178 0" scale="1.03 0.84 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag48" prefab="crag" position="31.38 10.14 139.04" rotation="0 347 0" scale="1.01 0.98 0.97" editor-layer="cliffs"/>
  <entity id="edge_crag49" prefab="crag" position="23.57 10.06 130.77" rotation="0 111 0" scale="1.13 1.06 0.92" editor-layer="cliffs"/>
  <entity id="edge_crag50" prefab="crag" position="23.54 10.82 115.07" rotation="0 257 0" scale="0.97 0.98 0.98" editor-layer="cliffs"/>
  <entity id="edge_crag51" prefab="crag" position="24.15 10.83 108.95" rotation="0 266 0" scale="1.16 0.96 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag52" prefab="crag" position="24.72 10.65 102.58" rotation="0 80 0" scale="0.96 0.89 0.91" editor-layer="cliffs"/>
  <entity id="edge_crag53" prefab="crag" position="24.33 10.45 96.42" rotation="0 276 0" scale="1.15 0.82 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag54" prefab="crag" position="27.51 10.46 88.83" rotation="0 39 0" scale="0.96 0.85 1" editor-layer="cliffs"/>
  <entity id="edge_crag55" prefab="crag" position="30.07 10.71 85.1" rotation="0 271 0" scale="1.17 0.99 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag56" prefab="crag" position="29.76 11.58 79.29" rotation="0 264 0" scale="1.15 1.06 0.9" editor-layer="cliffs"/>
  <entity id="edge_crag57" prefab="crag" position="29.17 12.37 72.76" rotation="0 287 0" scale="1.08 1.01 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag58" prefab="crag" position="23.48 12.61 60.45" rotation="0 129 0" scale="0.98 0.87 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag59" prefab="crag" position="20.65 12.59 53.47" rotation="0 107 0" scale="1.19 0.92 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag60" prefab="crag" position="22.01 12.34 42.46" rotation="0 65 0" scale="0.97 0.96 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag61" prefab="crag" position="29.18 12.59 33.64" rotation="0 30 0" scale="0.92 1.01 0.93" editor-layer="cliffs"/>
  <entity id="edge_crag62" prefab="crag" position="35.13 12.36 31.34" rotation="0 188 0" scale="1.05 0.96 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag63" prefab="crag" position="50.11 12.72 30.81" rotation="0 186 0" scale="1.12 0.87 0.85" editor-layer="cliffs"/>
  <entity id="edge_crag64" prefab="crag" position="64.73 12.33 27.35" rotation="0 10 0" scale="0.96 0.87 0.86" editor-layer="cliffs"/>
  <entity id="edge_crag65" prefab="crag" position="75.82 12.75 25.66" rotation="0 335 0" scale="1.09 0.96 0.99" editor-layer="cliffs"/>
  <entity id="edge_crag66" prefab="crag" position="81.41 12.86 28.46" rotation="0 347 0" scale="0.91 0.95 0.9" editor-layer="cliffs"/>
  <entity id="edge_crag67" prefab="crag" position="88.19 13.12 29.1" rotation="0 180 0" scale="1.13 1.01 0.87" editor-layer="cliffs"/>
  <entity id="edge_crag68" prefab="crag" position="94.1 13.4 31.41" rotation="0 145 0" scale="1.01 1.08 0.98" editor-layer="cliffs"/>
  <entity id="edge_crag69" prefab="crag" position="99.66 13.3 31.09" rotation="0 32 0" scale="0.91 0.9 1.02" editor-layer="cliffs"/>
  <entity id="edge_crag70" prefab="crag" position="109.26 13.28 26.92" rotation="0 15 0" scale="1.16 0.82 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag71" prefab="crag" position="115.03 13.4 25.13" rotation="0 205 0" scale="1.03 1.04 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag72" prefab="crag" position="130.33 13.44 24.08" rotation="0 173 0" scale="1.1 0.89 1.03" editor-layer="cliffs"/>
  <entity id="edge_crag73" prefab="crag" position="171.43 14.01 23.72" rotation="0 159 0" scale="0.93 0.98 0.86" editor-layer="cliffs"/>
  <entity id="edge_crag74" prefab="crag" position="181.15 14.83 24.23" rotation="0 14 0" scale="0.9 0.92 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag75" prefab="crag" position="187.38 15.05 21.96" rotation="0 20 0" scale="0.92 0.96 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag76" prefab="crag" position="194.92 14.94 20.69" scale="0.95 0.84 1" editor-layer="cliffs"/>
  <entity id="edge_crag77" prefab="crag" position="204.63 15.49 19.38" rotation="0 34 0" scale="1.05 0.93 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag78" prefab="crag" position="210.28 16.22 16.9" rotation="0 5 0" scale="1.16 0.84 0.9" editor-layer="cliffs"/>
  <entity id="edge_crag79" prefab="crag" position="220.75 15.64 22.12" rotation="0 126 0" scale="1.07 0.88 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag80" prefab="crag" position="220.17 15.72 30.22" rotation="0 48 0" scale="0.98 0.87 1" editor-layer="cliffs"/>
  <entity id="edge_crag81" prefab="crag" position="210.09 15.26 34.8" rotation="0 212 0" scale="1.03 1.08 0.85" editor-layer="cliffs"/>
  <entity id="edge_crag82" prefab="crag" position="204.2 14.76 36.84" rotation="0 14 0" scale="1.11 0.87 0.99" editor-layer="cliffs"/>
  <entity id="edge_crag83" prefab="crag" position="195.16 13.94 47.64" rotation="0 42 0" scale="1.17 0.87 1.02" editor-layer="cliffs"/>
  <entity id="edge_crag84" prefab="crag" position="188.13 13.83 51.36" rotation="0 11 0" scale="1.03 0.95 1.03" editor-layer="cliffs"/>
  <entity id="edge_crag85" prefab="crag" position="182.83 13.91 54.31" rotation="0 23 0" scale="1.09 0.94 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag86" prefab="crag" position="172.28 13.61 57.34" rotation="0 6 0" scale="1.17 0.97 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag87" prefab="crag" position="127.54 13.24 56.68" rotation="0 176 0" scale="1.02 1.07 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag88" prefab="crag" position="117.54 13.2 54.3" rotation="0 348 0" scale="1.1 1 0.93" editor-layer="cliffs"/>
  <entity id="edge_crag89" prefab="crag" position="107.69 13.31 55.53" rotation="0 180 0" scale="0.93 1.08 0.92" editor-layer="cliffs"/>
  <entity id="edge_crag90" prefab="crag" position="101.47 13.68 55.87" rotation="0 355 0" scale="0.95 1.05 0.92" editor-layer="cliffs"/>
  <entity id="edge_crag91" prefab="crag" position="86.22 14.07 52.29" rotation="0 326 0" scale="1.02 1.08 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag92" prefab="crag" position="81.45 13.94 49.64" rotation="0 346 0" scale="0.91 0.95 0.99" editor-layer="cliffs"/>
  <entity id="edge_crag93" prefab="crag" position="75.49 13.65 48.23" rotation="0 325 0" scale="1.04 1.07 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag94" prefab="crag" position="70.49 13.39 45.88" rotation="0 178 0" scale="0.97 0.98 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag95" prefab="crag" position="61.58 13.51 48.25" rotation="0 37 0" scale="1.07 1.02 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag96" prefab="crag" position="60.02 13.26 53.08" rotation="0 251 0" scale="1.07 0.87 1.02" editor-layer="cliffs"/>
  <entity id="edge_crag97" prefab="crag" position="56.82 12.89 60.38" rotation="0 244 0" scale="0.96 0.94 0.93" editor-layer="cliffs"/>
  <entity id="edge_crag98" prefab="crag" position="51.44 12.82 65.39" rotation="0 216 0" scale="0.9 1.03 1" editor-layer="cliffs"/>
  <entity id="edge_crag99" prefab="crag" position="46.77 12.52 68.14" rotation="0 275 0" scale="1.15 0.98 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag100" prefab="crag" position="48.58 11.48 74.15" rotation="0 299 0" scale="0.9 0.83 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag101" prefab="crag" position="50.31 10.42 79.78" rotation="0 144 0" scale="1.02 1.05 0.85" editor-layer="cliffs"/>
  <entity id="edge_crag102" prefab="crag" position="55.95 10.59 80.08" rotation="0 170 0" scale="1.04 0.84 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag103" prefab="crag" position="61.76 10.9 80.46" rotation="0 171 0" scale="1.17 0.99 0.9" editor-layer="cliffs"/>
  <entity id="edge_crag104" prefab="crag" position="68.47 11 79.98" rotation="0 185 0" scale="0.99 0.81 1.03" editor-layer="cliffs"/>
  <entity id="edge_crag105" prefab="crag" position="79.18 10.57 80.08" rotation="0 341 0" scale="0.96 0.89 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag106" prefab="crag" position="86.22 10.7 81.74" rotation="0 163 0" scale="1.14 0.85 0.9" editor-layer="cliffs"/>
  <entity id="edge_crag107" prefab="crag" position="91.07 10.84 83.89" rotation="0 175 0" scale="1.14 0.99 1.02" editor-layer="cliffs"/>
  <entity id="edge_crag108" prefab="crag" position="105.82 10.37 83.39" rotation="0 19 0" scale="0.91 0.84 0.87" editor-layer="cliffs"/>
  <entity id="edge_crag109" prefab="crag" position="113.06 10.44 82.83" rotation="0 354 0" scale="1.01 1.09 1" editor-layer="cliffs"/>
  <entity id="edge_crag110" prefab="crag" position="119 10.57 83.98" rotation="0 346 0" scale="1.13 0.9 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag111" prefab="crag" position="125.31 10.2 83.78" rotation="0 17 0" scale="0.94 1.02 1.05" editor-layer="cliffs"/>
  <entity id="edge_crag112" prefab="crag" position="131.67 10.2 83.31" rotation="0 173 0" scale="0.99 1.07 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag113" prefab="crag" position="138.55 9.95 88.11" rotation="0 289 0" scale="1.17 0.91 1.02" editor-layer="cliffs"/>
  <entity id="edge_crag114" prefab="crag" position="164.21 9.4 88.15" rotation="0 47 0" scale="1.07 1.03 0.9" editor-layer="cliffs"/>
  <entity id="edge_crag115" prefab="crag" position="175.28 9.46 76.64" rotation="0 39 0" scale="1.1 0.86 0.98" editor-layer="cliffs"/>
  <entity id="edge_crag116" prefab="crag" position="182.43 9.72 74.42" rotation="0 205 0" scale="1.03 0.95 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag117" prefab="crag" position="188.42 10.03 72.9" rotation="0 10 0" scale="1.1 0.81 0.99" editor-layer="cliffs"/>
  <entity id="edge_crag118" prefab="crag" position="195.99 10.26 73.75" rotation="0 328 0" scale="1.09 0.98 0.99" editor-layer="cliffs"/>
  <entity id="edge_crag119" prefab="crag" position="205.55 10.43 78.84" rotation="0 311 0" scale="0.96 1.09 0.98" editor-layer="cliffs"/>
  <entity id="edge_crag120" prefab="crag" position="209.91 10.48 83.76" rotation="0 123 0" scale="0.94 0.87 0.99" editor-layer="cliffs"/>
  <entity id="edge_crag121" prefab="crag" position="212.37 10.37 89.8" rotation="0 102 0" scale="0.97 0.9 0.93" editor-layer="cliffs"/>
  <entity id="edge_crag122" prefab="crag" position="214.69 9.45 100.04" rotation="0 89 0" scale="1.01 0.87 0.93" editor-layer="cliffs"/>
  <entity id="edge_crag123" prefab="crag" position="209.91 8.88 115.46" rotation="0 224 0" scale="1.18 1.05 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag124" prefab="crag" position="206.12 8.9 120.33" rotation="0 62 0" scale="1.13 0.94 0.87" editor-layer="cliffs"/>
  <entity id="edge_crag125" prefab="crag" position="202.95 8.82 125.11" rotation="0 263 0" scale="0.96 0.8 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag126" prefab="crag" position="201.98 8.33 130.83" rotation="0 274 0" scale="0.95 1.06 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag127" prefab="crag" position="208.51 7.79 135.9" rotation="0 115 0" scale="0.99 0.92 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag128" prefab="crag" position="209.72 7.84 151.84" rotation="0 97 0" scale="0.95 1.04 0.91" editor-layer="cliffs"/>
  <entity id="edge_crag129" prefab="crag" position="209.68 7.58 162.21" rotation="0 89 0" scale="1.07 0.9 0.86" editor-layer="cliffs"/>
  <entity id="edge_crag130" prefab="crag" position="209.82 8.03 177.41" rotation="0 84 0" scale="1.17 0.94 0.87" editor-layer="cliffs"/>
  <entity id="edge_crag131" prefab="crag" position="209.91 8.07 183.41" rotation="0 92 0" scale="0.95 0.87 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag132" prefab="crag" position="209.72 7.8 198.64" rotation="0 103 0" scale="0.94 0.95 0.89" editor-layer="cliffs"/>
  <entity id="edge_crag133" prefab="crag" position="208.33 7.69 206.16" rotation="0 247 0" scale="1.16 0.89 0.94" editor-layer="cliffs"/>
  <entity id="edge_crag134" prefab="crag" position="197.43 7.63 209.68" rotation="0 349 0" scale="1.1 0.87 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag135" prefab="crag" position="182.21 7.83 209.63" rotation="0 178 0" scale="1.17 0.96 0.91" editor-layer="cliffs"/>
  <entity id="edge_crag136" prefab="crag" position="176.23 7.71 209.68" rotation="0 187 0" scale="1.17 1.08 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag137" prefab="crag" position="169.4 7.6 209.68" scale="1.07 0.98 0.88" editor-layer="cliffs"/>
  <entity id="edge_crag138" prefab="crag" position="162.64 7.64 209.7" rotation="0 194 0" scale="0.92 0.95 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag139" prefab="crag" position="147.45 8.08 209.8" rotation="0 188 0" scale="1.04 0.86 0.86" editor-layer="cliffs"/>
  <entity id="edge_crag140" prefab="crag" position="140.2 8.11 209.91" rotation="0 353 0" scale="0.98 0.95 0.9" editor-layer="cliffs"/>
  <entity id="edge_crag141" prefab="crag" position="132.97 7.92 209.76" rotation="0 165 0" scale="0.96 1.01 0.95" editor-layer="cliffs"/>
  <entity id="edge_crag142" prefab="crag" position="125.2 7.67 206.75" rotation="0 315 0" scale="0.92 1.09 1" editor-layer="cliffs"/>
  <entity id="edge_crag143" prefab="crag" position="119 7.57 202.26" rotation="0 181 0" scale="1.19 0.97 0.85" editor-layer="cliffs"/>
  <entity id="edge_crag144" prefab="crag" position="114.52 7.56 203.55" rotation="0 37 0" scale="1.03 1 1" editor-layer="cliffs"/>
  <entity id="edge_crag145" prefab="crag" position="108.39 7.62 208.22" rotation="0 200 0" scale="0.92 0.81 0.96" editor-layer="cliffs"/>
  <entity id="edge_crag146" prefab="crag" position="93.65 7.96 213.05" rotation="0 181 0" scale="0.99 0.84 0.98" editor-layer="cliffs"/>
  <entity id="edge_crag147" prefab="crag" position="77.89 7.95 213.55" rotation="0 5 0" scale="0.93 1 0.98" editor-layer="cliffs"/>
  <entity id="edge_crag148" prefab="crag" position="72.24 7.9 213.11" rotation="0 181 0" scale="0.97 0.85 0.97" editor-layer="cliffs"/>
  <entity id="edge_crag149" prefab="crag" position="66.41 8.08 215.08" rotation="0 205 0" scale="1.07 0.83 0.97" editor-layer="cliffs"/>
  <entity id="edge_crag150" prefab="crag" position="54.99 8.25 213.69" rotation="0 138 0" scale="1.1 0.85 1.03" editor-layer="cliffs"/>
  <entity id="edge_crag151" prefab="crag" position="50.13 8.55 209.93" rotation="0 132 0" scale="1.07 0.99 0.91" editor-layer="cliffs"/>
  <entity id="edge_crag152" prefab="crag" position="46.2 9.78 209.36" rotation="0 208 0" scale="1.09 0.97 1.04" editor-layer="cliffs"/>
  <entity id="edge_crag153" prefab="crag" position="40.41 11.87 211.27" rotation="0 190 0" scale="0.96 0.92 0.85" editor-layer="cliffs"/>
  <entity id="edge_crag154" prefab="crag" position="35.18 12.74 212.88" rotation="0 39 0" scale="1.1 0.89 1.01" editor-layer="cliffs"/>
  <entity id="edge_crag155" prefab="crag" position="30.02 13.08 216.96" rotation="0 231 0" scale="1.13 1.09 1.05" editor-layer="cliffs"/>
  <entity id="edge_crag156" prefab="crag" position="22.64 13.72 220.12" rotation="0 10 0" scale="0.99 1.07 0.93" editor-layer="cliffs"/>
  <entity id="edge_crag157" prefab="crag" position="139.2 5.5 14" rotation="0 90 0" scale="1 1.8 1" editor-layer="cliffs"/>
  <entity id="edge_crag158" prefab="crag" position="161.2 5.5 14" rotation="0 90 0" scale="1 1.8 1" editor-layer="cliffs"/>
  <entity id="edge_crag159" prefab="crag" position="139.9 5.5 22" rotation="0 90 0" scale="1 1.8 1" editor-layer="cliffs"/>
  <entity id="edge_crag160" prefab="crag" position="161.9 5.5 22" rotation="0 90 0" scale="1 1.8 1" editor-layer="cliffs"/>
  <entity id="edge_crag161" prefab="crag" position="139.45 5.5 31" rotation="0 90 0" scale="1 1.05 1" editor-layer="cliffs"/>
  <entity id="edge_crag162" prefab="crag" position="161.45 5.5 31" rotation="0 90 0" scale="1 1.05 1" editor-layer="cliffs"/>
  <entity id="edge_crag163" prefab="crag" position="139 5.5 49" rotation="0 90 0" scale="1 1.05 1" editor-layer="cliffs"/>
  <entity id="edge_crag164" prefab="crag" position="161 5.5 49" rotation="0 90 0" scale="1 1.05 1" editor-layer="cliffs"/>
  <entity id="edge_crag165" prefab="crag" position="139 5.5 57" rotation="0 90 0" scale="1 1.8 1" editor-layer="cliffs"/>
  <entity id="edge_crag166" prefab="crag" position="161 5.5 57" rotation="0 90 0" scale="1 1.8 1" editor-layer="cliffs"/>
  <entity id="edge_crag167" prefab="crag" position="143 7 66" rotation="0 25 0" scale="1 1.9 1" editor-layer="cliffs"/>
  <entity id="edge_crag168" prefab="crag" position="157 7 66" rotation="0 335 0" scale="1 1.9 1" editor-layer="cliffs"/>
  <entity id="edge_bounds1" prefab="bounds" position="13.18 22.19 207.07" rotation="0 91 0" editor-layer="bounds"><set field="collisionSize" value="7.3 44 0.6"/></entity>
  <entity id="edge_bounds2" prefab="bounds" position="15.27 21.95 202.26" rotation="0 38 0" editor-layer="bounds"><set field="collisionSize" value="6.5 44 0.6"/></entity>
  <entity id="edge_bounds3" prefab="bounds" position="23.52 21.76 197.68" rotation="0 26 0" editor-layer="bounds"><set field="collisionSize" value="14.5 44 0.6"/></entity>
  <entity id="edge_bounds4" prefab="bounds" position="35.08 20.69 191.94" rotation="0 27 0" editor-layer="bounds"><set field="collisionSize" value="13.3 44 0.6"/></entity>
  <entity id="edge_bounds5" prefab="bounds" position="44.11 15.97 181.55" rotation="0 65 0" editor-layer="bounds"><set field="collisionSize" value="17.7 44 0.6"/></entity>
  <entity id="edge_bounds6" prefab="bounds" position="50.27 15.31 172.21" rotation="0 34 0" editor-layer="bounds"><set field="collisionSize" value="7.3 44 0.6"/></entity>
  <entity id="edge_bounds7" prefab="bounds" position="62.66 15.68 167.79" rotation="0 15 0" editor-layer="bounds"><set field="collisionSize" value="21.3 44 0.6"/></entity>
  <entity id="edge_bounds8" prefab="bounds" position="81.82 15.86 165.63" rotation="0 357 0" editor-layer="bounds"><set field="collisionSize" value="19.8 44 0.6"/></entity>
  <entity id="edge_bounds9" prefab="bounds" position="95.34 15.69 166.09" rotation="0 1 0" editor-layer="bounds"><set field="collisionSize" value="9.3 44 0.6"/></entity>
  <entity id="edge_bounds10" prefab="bounds" position="104.57 16.01 169.18" rotation="0 328 0" editor-layer="bounds"><set field="collisionSize" value="12.9 44 0.6"/></entity>
  <entity id="edge_bounds11" prefab="bounds" position="112.41 15.96 175.94" rotation="0 307 0" editor-layer="bounds"><set field="collisionSize" value="10.1 44 0.6"/></entity>
  <entity id="edge_bounds12" prefab="bounds" position="116.24 16.25 181.16" rotation="0 304 0" editor-layer="bounds"><set field="collisionSize" value="4.9 44 0.6"/></entity>
  <entity id="edge_bounds13" prefab="bounds" position="120.78 16.49 183.26" rotation="0 352 0" editor-layer="bounds"><set field="collisionSize" value="8 44 0.6"/></entity>
  <entity id="edge_bounds14" prefab="bounds" position="124.6 16.24 178.65" rotation="0 86 0" editor-layer="bounds"><set field="collisionSize" value="11.2 44 0.6"/></entity>
  <entity id="edge_bounds15" prefab="bounds" position="125.27 15.95 155.59" rotation="0 89 0" editor-layer="bounds"><set field="collisionSize" value="36.9 44 0.6"/></entity>
  <entity id="edge_bounds16" prefab="bounds" position="127.33 16.16 136.08" rotation="0 42 0" editor-layer="bounds"><set field="collisionSize" value="5.7 44 0.6"/></entity>
  <entity id="edge_bounds17" prefab="bounds" position="151.04 15.93 134.26" rotation="0 1 0" editor-layer="bounds"><set field="collisionSize" value="45 44 0.6"/></entity>
  <entity id="edge_bounds18" prefab="bounds" position="179.37 16.22 133.72" rotation="0 3 0" editor-layer="bounds"><set field="collisionSize" value="13.7 44 0.6"/></entity>
  <entity id="edge_bounds19" prefab="bounds" position="185.68 16.52 129.55" rotation="0 91 0" editor-layer="bounds"><set field="collisionSize" value="8.8 44 0.6"/></entity>
  <entity id="edge_bounds20" prefab="bounds" position="184.14 17.16 124.52" rotation="0 143 0" editor-layer="bounds"><set field="collisionSize" value="4.8 44 0.6"/></entity>
  <entity id="edge_bounds21" prefab="bounds" position="177.5 17.84 121.2" rotation="0 157 0" editor-layer="bounds"><set field="collisionSize" value="12.1 44 0.6"/></entity>
  <entity id="edge_bounds22" prefab="bounds" position="167.46 18.21 112.09" rotation="0 125 0" editor-layer="bounds"><set field="collisionSize" value="18 44 0.6"/></entity>
  <entity id="edge_bounds23" prefab="bounds" position="153.04 18.02 105.29" rotation="0 181 0" editor-layer="bounds"><set field="collisionSize" value="20 44 0.6"/></entity>
  <entity id="edge_bounds24" prefab="bounds" position="141.28 17.72 110.52" rotation="0 246 0" editor-layer="bounds"><set field="collisionSize" value="12.1 44 0.6"/></entity>
  <entity id="edge_bounds25" prefab="bounds" position="135.29 17.52 117.8" rotation="0 211 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds26" prefab="bounds" position="124.15 17.74 121.58" rotation="0 192 0" editor-layer="bounds"><set field="collisionSize" value="16.1 44 0.6"/></entity>
  <entity id="edge_bounds27" prefab="bounds" position="108.64 17.72 123.92" rotation="0 185 0" editor-layer="bounds"><set field="collisionSize" value="17.3 44 0.6"/></entity>
  <entity id="edge_bounds28" prefab="bounds" position="98.32 17.78 129.49" rotation="0 245 0" editor-layer="bounds"><set field="collisionSize" value="11.5 44 0.6"/></entity>
  <entity id="edge_bounds29" prefab="bounds" position="93.28 18.16 137.02" rotation="0 224 0" editor-layer="bounds"><set field="collisionSize" value="8.9 44 0.6"/></entity>
  <entity id="edge_bounds30" prefab="bounds" position="85.93 18.61 140.41" rotation="0 188 0" editor-layer="bounds"><set field="collisionSize" value="10.1 44 0.6"/></entity>
  <entity id="edge_bounds31" prefab="bounds" position="71.66 18.02 140.73" rotation="0 178 0" editor-layer="bounds"><set field="collisionSize" value="20.5 44 0.6"/></entity>
  <entity id="edge_bounds32" prefab="bounds" position="56.95 17.93 140.31" rotation="0 179 0" editor-layer="bounds"><set field="collisionSize" value="10.9 44 0.6"/></entity>
  <entity id="edge_bounds33" prefab="bounds" position="45.43 17.46 140.02" rotation="0 178 0" editor-layer="bounds"><set field="collisionSize" value="14.1 44 0.6"/></entity>
  <entity id="edge_bounds34" prefab="bounds" position="33.77 18.25 137.62" rotation="0 157 0" editor-layer="bounds"><set field="collisionSize" value="12.1 44 0.6"/></entity>
  <entity id="edge_bounds35" prefab="bounds" position="26.64 18.43 132.02" rotation="0 121 0" editor-layer="bounds"><set field="collisionSize" value="8.9 44 0.6"/></entity>
  <entity id="edge_bounds36" prefab="bounds" position="24.48 18.57 125.08" rotation="0 92 0" editor-layer="bounds"><set field="collisionSize" value="8.1 44 0.6"/></entity>
  <entity id="edge_bounds37" prefab="bounds" position="25.31 19.13 111.2" rotation="0 85 0" editor-layer="bounds"><set field="collisionSize" value="21.7 44 0.6"/></entity>
  <entity id="edge_bounds38" prefab="bounds" position="26.48 18.69 96.93" rotation="0 87 0" editor-layer="bounds"><set field="collisionSize" value="8.9 44 0.6"/></entity>
  <entity id="edge_bounds39" prefab="bounds" position="29.21 18.64 89.47" rotation="0 54 0" editor-layer="bounds"><set field="collisionSize" value="9.6 44 0.6"/></entity>
  <entity id="edge_bounds40" prefab="bounds" position="30.88 20.41 75.5" rotation="0 95 0" editor-layer="bounds"><set field="collisionSize" value="22 44 0.6"/></entity>
  <entity id="edge_bounds41" prefab="bounds" position="26.74 20.85 61.04" rotation="0 130 0" editor-layer="bounds"><set field="collisionSize" value="11.3 44 0.6"/></entity>
  <entity id="edge_bounds42" prefab="bounds" position="22.86 20.71 53.15" rotation="0 99 0" editor-layer="bounds"><set field="collisionSize" value="8.9 44 0.6"/></entity>
  <entity id="edge_bounds43" prefab="bounds" position="23.77 20.43 44.31" rotation="0 73 0" editor-layer="bounds"><set field="collisionSize" value="11.3 44 0.6"/></entity>
  <entity id="edge_bounds44" prefab="bounds" position="27.8 20.73 37.17" rotation="0 41 0" editor-layer="bounds"><set field="collisionSize" value="7.7 44 0.6"/></entity>
  <entity id="edge_bounds45" prefab="bounds" position="34.92 20.71 33.71" rotation="0 15 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds46" prefab="bounds" position="45.26 20.72 32.37" rotation="0 1 0" editor-layer="bounds"><set field="collisionSize" value="12.5 44 0.6"/></entity>
  <entity id="edge_bounds47" prefab="bounds" position="59.1 20.89 30.18" rotation="0 15 0" editor-layer="bounds"><set field="collisionSize" value="17.7 44 0.6"/></entity>
  <entity id="edge_bounds48" prefab="bounds" position="69.78 20.71 27.16" rotation="0 19 0" editor-layer="bounds"><set field="collisionSize" value="6.5 44 0.6"/></entity>
  <entity id="edge_bounds49" prefab="bounds" position="77.51 21.04 28.29" rotation="0 338 0" editor-layer="bounds"><set field="collisionSize" value="12.1 44 0.6"/></entity>
  <entity id="edge_bounds50" prefab="bounds" position="86.94 21.47 31.14" rotation="0 349 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds51" prefab="bounds" position="94.03 21.77 32.84" rotation="0 342 0" editor-layer="bounds"><set field="collisionSize" value="6.9 44 0.6"/></entity>
  <entity id="edge_bounds52" prefab="bounds" position="108.12 21.57 29.71" rotation="0 20 0" editor-layer="bounds"><set field="collisionSize" value="24.9 44 0.6"/></entity>
  <entity id="edge_bounds53" prefab="bounds" position="135.12 21.99 25.36" rotation="0 1 0" editor-layer="bounds"><set field="collisionSize" value="32.5 44 0.6"/></entity>
  <entity id="edge_bounds54" prefab="bounds" position="160.61 22 25.16" rotation="0 359 0" editor-layer="bounds"><set field="collisionSize" value="20.5 44 0.6"/></entity>
  <entity id="edge_bounds55" prefab="bounds" position="176.33 22.7 25.47" rotation="0 358 0" editor-layer="bounds"><set field="collisionSize" value="12.9 44 0.6"/></entity>
  <entity id="edge_bounds56" prefab="bounds" position="188.04 23.39 24.06" rotation="0 16 0" editor-layer="bounds"><set field="collisionSize" value="12.9 44 0.6"/></entity>
  <entity id="edge_bounds57" prefab="bounds" position="199.7 23.28 21.63" rotation="0 8 0" editor-layer="bounds"><set field="collisionSize" value="12.9 44 0.6"/></entity>
  <entity id="edge_bounds58" prefab="bounds" position="209.35 24.27 19.56" rotation="0 19 0" editor-layer="bounds"><set field="collisionSize" value="8.9 44 0.6"/></entity>
  <entity id="edge_bounds59" prefab="bounds" position="215.38 24.3 19.37" rotation="0 335 0" editor-layer="bounds"><set field="collisionSize" value="6.1 44 0.6"/></entity>
  <entity id="edge_bounds60" prefab="bounds" position="218.75 24.04 23.17" rotation="0 291 0" editor-layer="bounds"><set field="collisionSize" value="6.9 44 0.6"/></entity>
  <entity id="edge_bounds61" prefab="bounds" position="218.75 24.03 28.18" rotation="0 245 0" editor-layer="bounds"><set field="collisionSize" value="6 44 0.6"/></entity>
  <entity id="edge_bounds62" prefab="bounds" position="209.33 23.53 33.56" rotation="0 200 0" editor-layer="bounds"><set field="collisionSize" value="18.8 44 0.6"/></entity>
  <entity id="edge_bounds63" prefab="bounds" position="197.36 22.57 41.64" rotation="0 234 0" editor-layer="bounds"><set field="collisionSize" value="13.3 44 0.6"/></entity>
  <entity id="edge_bounds64" prefab="bounds" position="190.56 22.1 48.19" rotation="0 206 0" editor-layer="bounds"><set field="collisionSize" value="8.1 44 0.6"/></entity>
  <entity id="edge_bounds65" prefab="bounds" position="181.91 22.24 52.5" rotation="0 207 0" editor-layer="bounds"><set field="collisionSize" value="13.2 44 0.6"/></entity>
  <entity id="edge_bounds66" prefab="bounds" position="170.28 21.92 55.71" rotation="0 184 0" editor-layer="bounds"><set field="collisionSize" value="13.3 44 0.6"/></entity>
  <entity id="edge_bounds67" prefab="bounds" position="157.9 22 54.87" rotation="0 168 0" editor-layer="bounds"><set field="collisionSize" value="13.7 44 0.6"/></entity>
  <entity id="edge_bounds68" prefab="bounds" position="140.73 22 54.45" rotation="0 185 0" editor-layer="bounds"><set field="collisionSize" value="22.9 44 0.6"/></entity>
  <entity id="edge_bounds69" prefab="bounds" position="122.37 21.56 53.97" rotation="0 170 0" editor-layer="bounds"><set field="collisionSize" value="16.1 44 0.6"/></entity>
  <entity id="edge_bounds70" prefab="bounds" position="105.4 21.75 53.54" rotation="0 186 0" editor-layer="bounds"><set field="collisionSize" value="20.2 44 0.6"/></entity>
  <entity id="edge_bounds71" prefab="bounds" position="92.86 22.31 53.56" rotation="0 163 0" editor-layer="bounds"><set field="collisionSize" value="7.3 44 0.6"/></entity>
  <entity id="edge_bounds72" prefab="bounds" position="85.31 22.36 50.19" rotation="0 151 0" editor-layer="bounds"><set field="collisionSize" value="11.3 44 0.6"/></entity>
  <entity id="edge_bounds73" prefab="bounds" position="76.85 21.93 46.36" rotation="0 161 0" editor-layer="bounds"><set field="collisionSize" value="9.3 44 0.6"/></entity>
  <entity id="edge_bounds74" prefab="bounds" position="70.41 21.58 44.67" rotation="0 173 0" editor-layer="bounds"><set field="collisionSize" value="6.1 44 0.6"/></entity>
  <entity id="edge_bounds75" prefab="bounds" position="63.81 21.74 45.86" rotation="0 200 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds76" prefab="bounds" position="59.06 21.86 48.72" rotation="0 244 0" editor-layer="bounds"><set field="collisionSize" value="4 44 0.6"/></entity>
  <entity id="edge_bounds77" prefab="bounds" position="57.68 21.64 53.53" rotation="0 258 0" editor-layer="bounds"><set field="collisionSize" value="8.1 44 0.6"/></entity>
  <entity id="edge_bounds78" prefab="bounds" position="54.06 21.42 60.26" rotation="0 228 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds79" prefab="bounds" position="48.13 21.11 65.63" rotation="0 215 0" editor-layer="bounds"><set field="collisionSize" value="8.4 44 0.6"/></entity>
  <entity id="edge_bounds80" prefab="bounds" position="47.14 19.77 74.38" rotation="0 287 0" editor-layer="bounds"><set field="collisionSize" value="14.9 44 0.6"/></entity>
  <entity id="edge_bounds81" prefab="bounds" position="57.28 18.96 81.47" rotation="0 357 0" editor-layer="bounds"><set field="collisionSize" value="17.3 44 0.6"/></entity>
  <entity id="edge_bounds82" prefab="bounds" position="72.97 19.31 81.95" editor-layer="bounds"><set field="collisionSize" value="16.2 44 0.6"/></entity>
  <entity id="edge_bounds83" prefab="bounds" position="86.2 19.17 83.74" rotation="0 343 0" editor-layer="bounds"><set field="collisionSize" value="12.8 44 0.6"/></entity>
  <entity id="edge_bounds84" prefab="bounds" position="99.18 18.85 85.24" rotation="0 2 0" editor-layer="bounds"><set field="collisionSize" value="15.7 44 0.6"/></entity>
  <entity id="edge_bounds85" prefab="bounds" position="110.87 19.03 84.96" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds86" prefab="bounds" position="119.79 19.07 85.27" rotation="0 356 0" editor-layer="bounds"><set field="collisionSize" value="10.1 44 0.6"/></entity>
  <entity id="edge_bounds87" prefab="bounds" position="128.7 18.4 85.47" rotation="0 2 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds88" prefab="bounds" position="135.19 18.32 87.34" rotation="0 317 0" editor-layer="bounds"><set field="collisionSize" value="6.9 44 0.6"/></entity>
  <entity id="edge_bounds89" prefab="bounds" position="139.34 18.06 92.03" rotation="0 307 0" editor-layer="bounds"><set field="collisionSize" value="7.7 44 0.6"/></entity>
  <entity id="edge_bounds90" prefab="bounds" position="152.1 18.03 94.71" editor-layer="bounds"><set field="collisionSize" value="22.5 44 0.6"/></entity>
  <entity id="edge_bounds91" prefab="bounds" position="165.93 17.73 89.64" rotation="0 59 0" editor-layer="bounds"><set field="collisionSize" value="12.9 44 0.6"/></entity>
  <entity id="edge_bounds92" prefab="bounds" position="172.16 17.48 81.56" rotation="0 44 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds93" prefab="bounds" position="183.19 17.98 76.47" rotation="0 15 0" editor-layer="bounds"><set field="collisionSize" value="17.3 44 0.6"/></entity>
  <entity id="edge_bounds94" prefab="bounds" position="195.2 18.58 75.8" rotation="0 341 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds95" prefab="bounds" position="203.07 18.77 79.8" rotation="0 325 0" editor-layer="bounds"><set field="collisionSize" value="10.1 44 0.6"/></entity>
  <entity id="edge_bounds96" prefab="bounds" position="208.77 18.79 86.29" rotation="0 297 0" editor-layer="bounds"><set field="collisionSize" value="9.7 44 0.6"/></entity>
  <entity id="edge_bounds97" prefab="bounds" position="211.91 18.12 96.85" rotation="0 280 0" editor-layer="bounds"><set field="collisionSize" value="14.5 44 0.6"/></entity>
  <entity id="edge_bounds98" prefab="bounds" position="211.27 17.38 108.33" rotation="0 249 0" editor-layer="bounds"><set field="collisionSize" value="11.3 44 0.6"/></entity>
  <entity id="edge_bounds99" prefab="bounds" position="205.48 17.26 118.37" rotation="0 233 0" editor-layer="bounds"><set field="collisionSize" value="14.1 44 0.6"/></entity>
  <entity id="edge_bounds100" prefab="bounds" position="200.96 16.87 128.32" rotation="0 263 0" editor-layer="bounds"><set field="collisionSize" value="10.5 44 0.6"/></entity>
  <entity id="edge_bounds101" prefab="bounds" position="203.49 16.29 134.61" rotation="0 333 0" editor-layer="bounds"><set field="collisionSize" value="8 44 0.6"/></entity>
  <entity id="edge_bounds102" prefab="bounds" position="207.32 16.1 138.8" rotation="0 285 0" editor-layer="bounds"><set field="collisionSize" value="6.5 44 0.6"/></entity>
  <entity id="edge_bounds103" prefab="bounds" position="208.13 15.91 163.43" rotation="0 270 0" editor-layer="bounds"><set field="collisionSize" value="45 44 0.6"/></entity>
  <entity id="edge_bounds104" prefab="bounds" position="207.76 16.06 194.97" rotation="0 267 0" editor-layer="bounds"><set field="collisionSize" value="20.1 44 0.6"/></entity>
  <entity id="edge_bounds105" prefab="bounds" position="205.54 15.99 206.03" rotation="0 221 0" editor-layer="bounds"><set field="collisionSize" value="5.7 44 0.6"/></entity>
  <entity id="edge_bounds106" prefab="bounds" position="181.79 16.08 207.8" rotation="0 181 0" editor-layer="bounds"><set field="collisionSize" value="45 44 0.6"/></entity>
  <entity id="edge_bounds107" prefab="bounds" position="144.44 16.21 207.79" rotation="0 179 0" editor-layer="bounds"><set field="collisionSize" value="31.7 44 0.6"/></entity>
  <entity id="edge_bounds108" prefab="bounds" position="127.29 15.98 205.75" rotation="0 135 0" editor-layer="bounds"><set field="collisionSize" value="6 44 0.6"/></entity>
  <entity id="edge_bounds109" prefab="bounds" position="124.57 15.93 202.53" rotation="0 123 0" editor-layer="bounds"><set field="collisionSize" value="4.4 44 0.6"/></entity>
  <entity id="edge_bounds110" prefab="bounds" position="119.69 15.92 201.07" rotation="0 180 0" editor-layer="bounds"><set field="collisionSize" value="8.9 44 0.6"/></entity>
  <entity id="edge_bounds111" prefab="bounds" position="110.78 15.92 204.26" rotation="0 213 0" editor-layer="bounds"><set field="collisionSize" value="12.8 44 0.6"/></entity>
  <entity id="edge_bounds112" prefab="bounds" position="97.75 16.06 209.66" rotation="0 195 0" editor-layer="bounds"><set field="collisionSize" value="17.7 44 0.6"/></entity>
  <entity id="edge_bounds113" prefab="bounds" position="79.53 16.21 211.89" rotation="0 180 0" editor-layer="bounds"><set field="collisionSize" value="21.3 44 0.6"/></entity>
  <entity id="edge_bounds114" prefab="bounds" position="65.42 16.39 213.18" rotation="0 198 0" editor-layer="bounds"><set field="collisionSize" value="9.3 44 0.6"/></entity>
  <entity id="edge_bounds115" prefab="bounds" position="58.21 16.53 213.01" rotation="0 156 0" editor-layer="bounds"><set field="collisionSize" value="8.1 44 0.6"/></entity>
  <entity id="edge_bounds116" prefab="bounds" position="51.69 16.55 209.38" rotation="0 146 0" editor-layer="bounds"><set field="collisionSize" value="8.9 44 0.6"/></entity>
  <entity id="edge_bounds117" prefab="bounds" position="41.03 20.04 209.5" rotation="0 197 0" editor-layer="bounds"><set field="collisionSize" value="16.5 44 0.6"/></entity>
  <entity id="edge_bounds118" prefab="bounds" position="29.04 21.47 214.95" rotation="0 214 0" editor-layer="bounds"><set field="collisionSize" value="12.1 44 0.6"/></entity>
  <entity id="edge_bounds119" prefab="bounds" position="21.3 22.01 217.97" rotation="0 178 0" editor-layer="bounds"><set field="collisionSize" value="7.3 44 0.6"/></entity>
  <entity id="edge_bounds120" prefab="bounds" position="16.37 22.14 216.08" rotation="0 135 0" editor-layer="bounds"><set field="collisionSize" value="6.1 44 0.6"/></entity>
  <entity id="edge_bounds121" prefab="bounds" position="13.92 22.26 212.25" rotation="0 108 0" editor-layer="bounds"><set field="collisionSize" value="5.3 44 0.6"/></entity>
</level>
