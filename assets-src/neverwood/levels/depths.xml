<?xml-model href="../../../schemas/level.xsd"?>
<!-- The way runs east along the south, back west past the elder tree, and east again along the north to the gate. -->
<level>
  <include file="../prefabs/play.xml"/>
  <include file="../prefabs/forest.xml"/>
  <include file="../prefabs/fort.xml"/>
  <settings class="Chapter">
    <set field="title" value="The Depths of Neverwood"/>
    <set field="music" value="music_depths"/>
    <set field="nextLevel" value="field"/>
    <set field="sunHeading" value="340"/>
    <set field="sunHeight" value="54"/>
    <set field="sunColor" value="#f4ecc0"/>
    <set field="sunIntensity" value="0.72"/>
    <set field="skyColor" value="#1f3f5e"/>
    <set field="horizonColor" value="#3f7f84"/>
    <set field="ambientColor" value="#8eafca"/>
    <set field="fogDistance" value="38"/>
    <set field="shadowDistance" value="50"/>
    <set field="windStrength" value="1"/>
    <set field="bloom" value="0.45"/>
  </settings>
  <grid cell="48"/>
  <navigation min="6 0 4" max="218 14 184"/>

  <terrain heightmap="depths/heights.png" spacing="1" height="32" blend="depths/blend.png">
    <layer texture="../textures/moss.png" tile="7"/>
    <layer texture="../textures/grass.png" tile="6"/>
    <layer texture="../textures/path.png" tile="5"/>
    <layer texture="../textures/moss.png" tile="9" color="#8c98a8"/>
    <layer texture="../textures/dry_grass.png" tile="6"/>
    <scatter model="../models/forest/oak.fbx" density="depths/oaks.png" per-square-metre="0.006" scale="0.8 1.15" slope="35" sink="0.4" distance="76" trunk="1.1"/>
    <scatter model="../models/forest/oak_tall.fbx" density="depths/oaks.png" per-square-metre="0.005" scale="0.8 1.2" slope="35" sink="0.4" distance="76" trunk="1"/>
    <scatter model="../models/forest/pine.fbx" density="depths/pines.png" per-square-metre="0.03" scale="0.8 1.4" slope="40" sink="0.6" distance="70" trunk="0.35"/>
    <scatter model="../models/forest/pine_tall.fbx" density="depths/pines.png" per-square-metre="0.012" scale="0.8 1.2" slope="40" sink="0.4" distance="76" trunk="0.35"/>
    <scatter model="../models/forest/thicket.fbx" density="depths/banks.png" per-square-metre="0.15" scale="0.8 1.1" slope="90" tilt="0.45" sink="0.7" distance="64" sway="0.04"/>
    <scatter model="../models/forest/bush.fbx" density="depths/bushes.png" per-square-metre="0.13" scale="0.8 1.4" slope="70" tilt="0.4" sink="0.1" distance="45" sway="0.04"/>
    <scatter model="../models/forest/fern.fbx" density="depths/ferns.png" per-square-metre="0.6" scale="0.7 1.3" slope="50" tilt="0.5" distance="32" sway="0.07"/>
    <scatter model="../models/forest/grass.fbx" density="depths/grass.png" per-square-metre="1.5" scale="0.7 1.3" slope="40" tilt="0.6" distance="24" sway="0.08"/>
    <scatter model="../models/forest/grass_dry.fbx" density="depths/dry_grass.png" per-square-metre="1.2" scale="0.7 1.3" slope="40" tilt="0.6" distance="24" sway="0.08"/>
    <scatter model="../models/forest/flowers_blue.fbx" density="depths/bluebells.png" per-square-metre="0.5" scale="0.8 1.3" slope="35" distance="24" sway="0.06"/>
    <scatter model="../models/forest/flowers_white.fbx" density="depths/daisies.png" per-square-metre="0.35" scale="0.8 1.3" slope="35" distance="22" sway="0.05"/>
    <scatter model="../models/forest/mushrooms.fbx" density="depths/mushrooms.png" per-square-metre="0.09" scale="0.7 1.7" slope="45" distance="36"/>
    <scatter model="../models/forest/pebbles.fbx" density="depths/pebbles.png" per-square-metre="0.22" scale="0.5 1.3" slope="45" tilt="1" distance="24"/>
    <scatter model="../models/forest/reeds.fbx" density="depths/reeds.png" per-square-metre="0.8" scale="0.7 1.2" slope="45" distance="36" sway="0.1"/>
    <scatter model="../models/forest/stump.fbx" density="depths/stumps.png" per-square-metre="0.02" scale="0.8 1.5" slope="30" sink="0.1" distance="70" collision="auto"/>
  </terrain>

  <!-- The ranger's ring: moving and looking -->
  <entity id="start" prefab="start" position="23 0 163.7" rotation="0 108 0" ground="true" editor-layer="story"/>
  <entity id="rune_stone1" prefab="rune_stone" position="26.5 0 157.9" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="standing_stone1" prefab="standing_stone" position="21.8 0 157.1" rotation="0 10 0" ground="true" editor-layer="scenery"/>
  <entity id="standing_stone2" prefab="standing_stone" position="17.6 0 159.5" rotation="0 50 0" ground="true" editor-layer="scenery"/>
  <entity id="rune_stone2" prefab="rune_stone" position="16 0 164" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="standing_stone3" prefab="standing_stone" position="17.6 0 168.5" rotation="0 130 0" ground="true" editor-layer="scenery"/>
  <entity id="standing_stone4" prefab="standing_stone" position="21.8 0 170.9" rotation="0 170 0" ground="true" editor-layer="scenery"/>
  <entity id="rune_stone3" prefab="rune_stone" position="26.5 0 170.1" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="forest_sound" class="Entity" position="23 0 164" ground="true" editor-layer="air">
    <set field="ambience" value="forest"/>
    <set field="alwaysOn" value="true"/>
  </entity>
  <entity id="opening" class="Beat" position="23 3 163.7" rotation="0 106 0" ground="true" editor-layer="story">
    <set field="startsBy" value="level"/>
    <set field="delay" value="1"/>
    <set field="seconds" value="5"/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="Smoke, Aurexis, and the ring of axes. The horde is in Neverwood."/>
  </entity>
  <entity id="teach_move" class="Beat" position="23 3 163.7" rotation="0 106 0" ground="true" editor-layer="story">
    <set field="startsBy" value="level"/>
    <set field="seconds" value="6"/>
    <set field="prompt" value="Move with {move}, and look round with the mouse or right stick. {resetView} resets the camera."/>
    <set field="birdPrompt" value="Steer with {move}. Climb and sink with {rise}."/>
  </entity>
  <entity id="to_arch" class="Goal" position="48.1 0 156.2" ground="true" editor-layer="story">
    <set field="order" value="10"/>
    <set field="text" value="Follow the path east"/>
  </entity>
  <entity id="stone_arch1" prefab="stone_arch" position="46.2 0 156" rotation="0 89 0" ground="true" editor-layer="scenery"/>
  <entity id="fireflies1" class="Entity" position="26 1 163" ground="true" editor-layer="air"><set field="effect" value="../effects/fireflies.xml"/></entity>
  <entity id="motes1" class="Entity" position="40 0 160" ground="true" editor-layer="air"><set field="effect" value="../effects/motes.xml"/></entity>

  <!-- The fallen oak: jumping -->
  <entity id="teach_jump" class="Beat" position="49.1 3 156.4" rotation="0 76 0" ground="true" editor-layer="story">
    <set field="seconds" value="5"/>
    <set field="prompt" value="{jump} jumps. Press it again in the air to somersault, and push at a ledge to climb it."/>
    <set field="birdPrompt" value="{perch} rests you on her shoulder, where you heal."/>
    <set field="size" value="18 14 3"/>
  </entity>
  <entity id="fallen_log1" prefab="fallen_log" position="61.6 -0.2 161.3" rotation="0 66 0" ground="true" editor-layer="scenery"/>
  <entity id="rock1" prefab="rock" position="63.4 0 158.3" rotation="0 117 0" ground="true" editor-layer="scenery"/>
  <entity id="stump1" prefab="stump" position="58 0 155" scale="2.4" ground="true" editor-layer="scenery"/>
  <entity id="freeze_arrow1" prefab="freeze_arrow" position="58 1.7 155" ground="true" editor-layer="loot"/>

  <!-- The horde's first stores: the sword -->
  <entity id="teach_slash" class="Beat" position="66.2 3 165.1" rotation="0 72 0" ground="true" editor-layer="story">
    <set field="seconds" value="4"/>
    <set field="prompt" value="{slash} slashes, up to three times in a row. Break the crates."/>
    <set field="birdPrompt" value="{talon} strikes with talon or wing, and {dive} dives."/>
    <set field="size" value="18 14 3"/>
  </entity>
  <entity id="crate1" prefab="crate" position="72.2 0.08 167.9" rotation="0 14 0" ground="true" editor-layer="loot"/>
  <entity id="crate2" prefab="crate" position="73.5 0.08 168.9" rotation="0 59 0" ground="true" editor-layer="loot"><set field="holds" value="inju"/></entity>
  <entity id="barrel1" prefab="barrel" position="73.9 0.08 163.5" rotation="0 7 0" ground="true" editor-layer="loot"/>
  <entity id="torch_post1" prefab="torch_post" position="74.1 0 162.3" rotation="0 193 0" ground="true" editor-layer="scenery"/>
  <entity id="teach_thrust" class="Beat" position="74.2 3 165.7" rotation="0 99 0" ground="true" editor-layer="story">
    <set field="seconds" value="4"/>
    <set field="prompt" value="{thrust} thrusts: slower, but longer and harder."/>
    <set field="size" value="18 14 3"/>
  </entity>
  <entity id="barrel2" prefab="barrel" position="78.5 0.08 166.8" rotation="0 33 0" ground="true" editor-layer="loot"/>
  <entity id="totem1" prefab="totem" position="80.7 0 167.6" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="to_first_scout" class="Goal" position="80.1 0 163.7" ground="true" editor-layer="story"><set field="order" value="20"/></entity>

  <!-- A lone scout: blocking -->
  <entity id="teach_block" class="Beat" position="82.4 3 162.4" rotation="0 121 0" ground="true" editor-layer="story">
    <set field="seconds" value="7"/>
    <set field="prompt" value="An orc glints before he strikes. Press {block} then, to block the blow."/>
    <set field="birdPrompt" value="When your meter is full, {chargedDive} makes a charged dive."/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="One scout, and his back to us. Softly now."/>
    <set field="size" value="23 14 3"/>
  </entity>
  <entity id="campfire1" prefab="campfire" position="98 0 155" rotation="0 21 0" ground="true" editor-layer="scenery"/>
  <entity id="tent1" prefab="tent" position="97 0 150.5" ground="true" editor-layer="scenery"/>
  <entity id="crate3" prefab="crate" position="101.5 0.08 152.5" rotation="0 46 0" ground="true" editor-layer="loot"/>
  <entity id="bones1" prefab="bones" position="94 0 153" rotation="0 13 0" ground="true" editor-layer="scenery"/>
  <entity id="cover1" class="Cover" position="88 1 164.5" ground="true" editor-layer="story"><set field="size" value="5 3 5"/></entity>
  <entity id="bush_berries1" prefab="bush_berries" position="88.8 0 166.6" rotation="0 87 0" scale="1.0" ground="true" editor-layer="scenery"/>
  <entity id="bush_berries2" prefab="bush_berries" position="89.4 0 162.8" rotation="0 204 0" scale="0.91" ground="true" editor-layer="scenery"/>
  <entity id="bush1" prefab="bush" position="85.8 0 164.1" rotation="0 210 0" scale="1.06" ground="true" editor-layer="scenery"/>
  <entity id="lone_scout" prefab="scout" position="95.5 0 156" rotation="0 110 0" ground="true" editor-layer="horde"><set field="holds" value="inju"/></entity>
  <entity id="beat_first_scout" class="Goal" position="94.8 0 158.2" ground="true" editor-layer="story">
    <set field="order" value="30"/>
    <set field="text" value="Deal with the scout"/>
    <set field="kind" value="fight"/>
    <set field="radius" value="10"/>
  </entity>
  <entity id="first_waystone" prefab="checkpoint" position="107.9 0 164.5" rotation="0 63 0" ground="true" editor-layer="story"><set field="order" value="1"/><set field="radius" value="8"/></entity>
  <entity id="motes2" class="Entity" position="92 0 158" ground="true" editor-layer="air"><set field="effect" value="../effects/motes.xml"/></entity>

  <!-- The woodcutter: dodging -->
  <entity id="teach_dodge" class="Beat" position="112.7 3 166.5" rotation="0 74 0" ground="true" editor-layer="story">
    <set field="seconds" value="7"/>
    <set field="prompt" value="Roll clear of a heavy axe with {block} while you move, or with {dodge}."/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="That oak was old before my people had a name."/>
    <set field="size" value="22 14 3"/>
  </entity>
  <entity id="oak1" prefab="oak" position="132 0 168.5" rotation="0 20 0" scale="1.15" ground="true" editor-layer="scenery"/>
  <entity id="first_woodcutter" prefab="woodcutter" position="129.6 0 166.7" rotation="0 53 0" ground="true" editor-layer="horde"/>
  <entity id="log_pile1" prefab="log_pile" position="122 0 171.5" rotation="0 20 0" ground="true" editor-layer="scenery"/>
  <entity id="stump2" prefab="stump" position="125 0 157.5" rotation="0 22 0" ground="true" editor-layer="scenery"/>
  <entity id="stump3" prefab="stump" position="134 0 163.5" rotation="0 211 0" ground="true" editor-layer="scenery"/>
  <entity id="chopping_block1" prefab="chopping_block" position="126.5 0 171" rotation="0 18 0" ground="true" editor-layer="scenery"/>
  <entity id="torch_post2" prefab="torch_post" position="128 0 172.5" rotation="0 80 0" ground="true" editor-layer="scenery"/>
  <entity id="barrel3" prefab="barrel" position="119.5 0.08 169.8" rotation="0 50 0" ground="true" editor-layer="loot"/>
  <entity id="to_woodcutter" class="Goal" position="126.8 0 163.1" ground="true" editor-layer="story">
    <set field="order" value="40"/>
    <set field="text" value="Reach the far side of the forest"/>
  </entity>
  <entity id="rune_stone4" prefab="rune_stone" position="117 0 136" rotation="0 20 0" ground="true" editor-layer="scenery"/>
  <entity id="freeze_arrow2" prefab="freeze_arrow" position="119 0 139.5" ground="true" editor-layer="loot"/>
  <entity id="crate4" prefab="crate" position="122 0.08 138" rotation="0 12 0" ground="true" editor-layer="loot"><set field="holds" value="inju"/></entity>
  <entity id="mushrooms_giant1" prefab="mushrooms_giant" position="115.3 0 140" rotation="0 151 0" ground="true" editor-layer="scenery"/>
  <entity id="fireflies2" class="Entity" position="119 1 140" ground="true" editor-layer="air"><set field="effect" value="../effects/fireflies.xml"/></entity>
  <entity id="bush_berries3" prefab="bush_berries" position="122 0 149" rotation="0 195 0" ground="true" editor-layer="scenery"/>
  <entity id="bush2" prefab="bush" position="126.5 0 147.5" rotation="0 206 0" ground="true" editor-layer="scenery"/>

  <!-- The hollow log and the carrion meadow: the bow -->
  <entity id="hollow_log" prefab="hollow_log" position="146 0 155" ground="true" editor-layer="scenery"/>
  <entity id="hollow_log_glow" class="Light" position="146 1.6 155" ground="true" editor-layer="air">
    <set field="color" value="#7ff0dc"/>
    <set field="intensity" value="1.1"/>
    <set field="outerRadius" value="8"/>
  </entity>
  <entity id="through_log" class="Goal" position="153.8 0 155.2" ground="true" editor-layer="story"><set field="order" value="50"/></entity>
  <entity id="teach_bow" class="Beat" position="149.9 3 154.8" rotation="0 91 0" ground="true" editor-layer="story">
    <set field="seconds" value="7"/>
    <set field="prompt" value="Hold {bow} to draw, and let go to shoot the nearest enemy. A longer draw hits harder."/>
    <set field="birdPrompt" value="{screech} marks the enemies that you can see."/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="Buzzards. They follow the horde for its leavings."/>
    <set field="size" value="17 14 3"/>
  </entity>
  <entity id="meadow_buzzard1" prefab="buzzard" position="169 5 167" rotation="0 90 0" ground="true" editor-layer="horde"><set field="path" value="meadow_buzzard1_ring"/></entity>
  <path id="meadow_buzzard1_ring" kind="cycle" walker="none" ground="true" editor-layer="horde">
    <point position="169 5 167"/>
    <point position="174.2 5 164"/>
    <point position="174.2 5 158"/>
    <point position="169 5 155"/>
    <point position="163.8 5 158"/>
    <point position="163.8 5 164"/>
  </path>
  <entity id="meadow_buzzard2" prefab="buzzard" position="171 6 152.5" rotation="0 270 0" ground="true" editor-layer="horde"><set field="path" value="meadow_buzzard2_ring"/></entity>
  <path id="meadow_buzzard2_ring" kind="cycle" walker="none" ground="true" editor-layer="horde">
    <point position="171 6 152.5"/>
    <point position="164.5 6 156.2"/>
    <point position="164.5 6 163.8"/>
    <point position="171 6 167.5"/>
    <point position="177.5 6 163.8"/>
    <point position="177.5 6 156.2"/>
  </path>
  <entity id="bones2" prefab="bones" position="169 0 164" rotation="0 202 0" ground="true" editor-layer="scenery"/>
  <entity id="bones3" prefab="bones" position="171.5 0 162.5" rotation="0 246 0" ground="true" editor-layer="scenery"/>
  <entity id="dead_tree1" prefab="dead_tree" position="165 0 171.5" rotation="0 37 0" scale="1.2" ground="true" editor-layer="scenery"/>
  <entity id="cart1" prefab="cart" position="174 0 167" rotation="0 50 0" ground="true" editor-layer="scenery"/>
  <entity id="motes3" class="Entity" position="167 0 160" ground="true" editor-layer="air"><set field="effect" value="../effects/motes.xml"/></entity>
  <entity id="across_meadow" class="Goal" position="178.3 0 155.2" ground="true" editor-layer="story"><set field="order" value="60"/></entity>
  <entity id="exploding_arrow1" prefab="exploding_arrow" position="192 0 175" ground="true" editor-layer="loot"/>
  <entity id="barrel4" prefab="barrel" position="195 0.08 173" rotation="0 51 0" ground="true" editor-layer="loot"/>
  <entity id="crate5" prefab="crate" position="194.5 0.08 177.5" rotation="0 17 0" ground="true" editor-layer="loot"><set field="holds" value="inju"/></entity>
  <entity id="standing_stone5" prefab="standing_stone" position="190 0 179" rotation="0 160 0" ground="true" editor-layer="scenery"/>
  <entity id="mushrooms1" prefab="mushrooms" position="191 0 172.5" rotation="0 35 0" scale="2" ground="true" editor-layer="scenery"/>
  <entity id="fireflies3" class="Entity" position="191 1 175" ground="true" editor-layer="air"><set field="effect" value="../effects/fireflies.xml"/></entity>

  <!-- The lookout: first person -->
  <entity id="meadow_waystone" prefab="checkpoint" position="180.8 0 153.1" rotation="0 132 0" ground="true" editor-layer="story"><set field="order" value="2"/><set field="radius" value="10"/></entity>
  <entity id="teach_aim" class="Beat" position="185 3 149.1" rotation="0 136 0" ground="true" editor-layer="story">
    <set field="seconds" value="7"/>
    <set field="prompt" value="Hold {firstPerson} to aim through her own eyes. Pick off the lookout."/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="A lookout. The ferns will hide me."/>
    <set field="size" value="24 14 3"/>
  </entity>
  <entity id="cover2" class="Cover" position="194.3 1 142.9" ground="true" editor-layer="story"><set field="size" value="5 3 5"/></entity>
  <entity id="bush3" prefab="bush" position="195 0 145" rotation="0 223 0" scale="1.04" ground="true" editor-layer="scenery"/>
  <entity id="bush_berries4" prefab="bush_berries" position="195.7 0 141.2" rotation="0 154 0" scale="1.07" ground="true" editor-layer="scenery"/>
  <entity id="bush_berries5" prefab="bush_berries" position="192.1 0 142.6" rotation="0 332 0" scale="1.02" ground="true" editor-layer="scenery"/>
  <entity id="watchtower1" prefab="watchtower" position="198.5 0 124" rotation="0 335 0" ground="true" editor-layer="scenery"/>
  <entity id="hill_lookout" prefab="tower_scout" position="198.5 3.85 124" rotation="0 335 0" ground="true" editor-layer="horde"/>
  <entity id="torch_post3" prefab="torch_post" position="195.5 0 128.5" rotation="0 130 0" ground="true" editor-layer="scenery"/>
  <entity id="banner1" prefab="banner" position="201 0 128" rotation="0 330 0" ground="true" editor-layer="scenery"/>
  <entity id="crate6" prefab="crate" position="201.5 0.08 121" rotation="0 22 0" ground="true" editor-layer="loot"/>
  <entity id="barrel5" prefab="barrel" position="200 0.08 119.6" rotation="0 16 0" ground="true" editor-layer="loot"/>
  <entity id="hill_scout" prefab="scout" position="189 0 128" rotation="0 180 0" ground="true" editor-layer="horde"><set field="path" value="hill_scout_beat"/></entity>
  <path id="hill_scout_beat" kind="pace" ground="true" editor-layer="horde">
    <point position="189 0 128" wait="2"/>
    <point position="190 0 121"/>
    <point position="196 0 119" wait="3"/>
  </path>
  <entity id="stone1" prefab="stone" position="187 0.3 138" ground="true" editor-layer="loot"/>
  <entity id="past_lookout" class="Goal" position="193.3 0 120.1" ground="true" editor-layer="story">
    <set field="order" value="70"/>
    <set field="text" value="Get past the lookout"/>
  </entity>

  <!-- The falls: ordering the falcon -->
  <entity id="teach_order" class="Beat" position="190 3 111.1" rotation="0 209 0" ground="true" editor-layer="story">
    <set field="seconds" value="8"/>
    <set field="soloOnly" value="true"/>
    <set field="prompt" value="{order} gives Aurexis his next order: attack, search, rest or assist."/>
    <set field="birdPrompt" value="{grab} lifts a stone or a torch, and drops it on them."/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="They hold the bridge. Your talons, old friend."/>
    <set field="size" value="23 14 3"/>
  </entity>
  <entity id="falls_waystone" prefab="checkpoint" position="184.1 0 103.6" rotation="0 229 0" ground="true" editor-layer="story"><set field="order" value="3"/><set field="radius" value="10"/></entity>
  <entity id="to_falls" class="Goal" position="176.2 0 99.2" ground="true" editor-layer="story">
    <set field="order" value="80"/>
    <set field="text" value="Win the bridge and the camp beyond it"/>
  </entity>
  <entity id="stream" class="Water" position="159 4.45 100" editor-layer="scenery">
    <set field="size" value="18 1.1 50"/>
    <set field="tint" value="#2f7f8c"/>
  </entity>
  <entity id="waterfall" prefab="waterfall" position="160 5 77.6" scale="1.2" editor-layer="scenery"><set field="ambience" value="water"/></entity>
  <entity id="falls_glow" class="Light" position="160 2.5 83" ground="true" editor-layer="air">
    <set field="color" value="#7ff0dc"/>
    <set field="intensity" value="0.9"/>
    <set field="outerRadius" value="11"/>
  </entity>
  <entity id="bridge" prefab="log_bridge" position="160 6.08 98" editor-layer="scenery"/>
  <entity id="bridge_creak" class="Bridge" position="160 7 98" editor-layer="story"><set field="size" value="10 2 3.4"/></entity>
  <entity id="lily_pads1" prefab="lily_pads" position="158 5 87" rotation="0 281 0" editor-layer="scenery"/>
  <entity id="lily_pads2" prefab="lily_pads" position="162 5 85.5" rotation="0 29 0" editor-layer="scenery"/>
  <entity id="lily_pads3" prefab="lily_pads" position="159 5 104" rotation="0 108 0" editor-layer="scenery"/>
  <entity id="lily_pads4" prefab="lily_pads" position="156 5 115" rotation="0 178 0" editor-layer="scenery"/>
  <entity id="lily_pads5" prefab="lily_pads" position="159.5 5 118" rotation="0 124 0" editor-layer="scenery"/>
  <entity id="lily_pads6" prefab="lily_pads" position="155 5 119" rotation="0 162 0" editor-layer="scenery"/>
  <entity id="lily_pads7" prefab="lily_pads" position="161 5 110" rotation="0 219 0" editor-layer="scenery"/>
  <entity id="rock2" prefab="rock" position="156.5 0 81.5" rotation="0 26 0" scale="1.2" ground="true" editor-layer="scenery"/>
  <entity id="rock3" prefab="rock" position="163.8 0 81.5" rotation="0 184 0" scale="1.2" ground="true" editor-layer="scenery"/>
  <entity id="rock4" prefab="rock" position="162 0 92" rotation="0 59 0" scale="1.2" ground="true" editor-layer="scenery"/>
  <entity id="rock5" prefab="rock" position="158.5 0 108" rotation="0 123 0" scale="1.2" ground="true" editor-layer="scenery"/>
  <entity id="torch_post4" prefab="torch_post" position="153 0 95.2" rotation="0 336 0" ground="true" editor-layer="scenery"/>
  <entity id="torch_post5" prefab="torch_post" position="153 0 101" rotation="0 152 0" ground="true" editor-layer="scenery"/>
  <entity id="stone2" prefab="stone" position="171 0.3 102.5" ground="true" editor-layer="loot"/>
  <entity id="cover3" class="Cover" position="174 1 94" ground="true" editor-layer="story"><set field="size" value="5 3 5"/></entity>
  <entity id="bush4" prefab="bush" position="174.8 0 96.1" rotation="0 206 0" scale="1.09" ground="true" editor-layer="scenery"/>
  <entity id="bush_berries6" prefab="bush_berries" position="175.4 0 92.3" rotation="0 126 0" scale="0.99" ground="true" editor-layer="scenery"/>
  <entity id="bush_berries7" prefab="bush_berries" position="171.8 0 93.6" rotation="0 164 0" scale="1.04" ground="true" editor-layer="scenery"/>
  <entity id="inju1" prefab="inju" position="166 0 87" ground="true" editor-layer="loot"/>
  <entity id="fireflies4" class="Entity" position="160 2 110" ground="true" editor-layer="air"><set field="effect" value="../effects/fireflies.xml"/></entity>
  <entity id="motes4" class="Entity" position="162 0 96" ground="true" editor-layer="air"><set field="effect" value="../effects/motes.xml"/></entity>
  <entity id="campfire2" prefab="campfire" position="142 0 94.5" rotation="0 302 0" ground="true" editor-layer="scenery"/>
  <entity id="tent2" prefab="tent" position="137.5 0 92.5" rotation="0 50 0" ground="true" editor-layer="scenery"/>
  <entity id="barricade1" prefab="barricade" position="149.5 0 103.5" rotation="0 75 0" ground="true" editor-layer="scenery"/>
  <entity id="banner2" prefab="banner" position="147.5 0 92.5" rotation="0 90 0" ground="true" editor-layer="scenery"/>
  <entity id="crate7" prefab="crate" position="139 0.08 107" rotation="0 85 0" ground="true" editor-layer="loot"><set field="holds" value="inju"/></entity>
  <entity id="barrel6" prefab="barrel" position="140.4 0.08 107.8" rotation="0 43 0" ground="true" editor-layer="loot"/>
  <entity id="weapon_rack1" prefab="weapon_rack" position="143.5 0 90.8" ground="true" editor-layer="scenery"/>
  <entity id="bridge_guard" prefab="scout" position="150.5 0 96" rotation="0 90 0" ground="true" editor-layer="horde"><set field="alertness" value="alert"/></entity>
  <entity id="bridge_cook" prefab="scout" position="144 0 96" rotation="0 230 0" ground="true" editor-layer="horde"/>
  <entity id="bridge_rounds" prefab="scout" position="146 0 105" rotation="0 270 0" ground="true" editor-layer="horde">
    <set field="alertness" value="alert"/>
    <set field="path" value="bridge_rounds_beat"/>
  </entity>
  <path id="bridge_rounds_beat" kind="pace" ground="true" editor-layer="horde">
    <point position="146 0 105" wait="2"/>
    <point position="140 0 103"/>
    <point position="136 0 98" wait="3"/>
  </path>
  <entity id="bridge_buzzard" prefab="buzzard" position="145 5 105" rotation="0 90 0" ground="true" editor-layer="horde"><set field="path" value="bridge_buzzard_ring"/></entity>
  <path id="bridge_buzzard_ring" kind="cycle" walker="none" ground="true" editor-layer="horde">
    <point position="145 5 105"/>
    <point position="150.2 5 102"/>
    <point position="150.2 5 96"/>
    <point position="145 5 93"/>
    <point position="139.8 5 96"/>
    <point position="139.8 5 102"/>
  </path>
  <entity id="past_bridge_camp" class="Goal" position="131 0 103.5" ground="true" editor-layer="story"><set field="order" value="90"/></entity>

  <!-- The elder tree -->
  <entity id="elder_waystone" prefab="checkpoint" position="130.1 0 103.8" rotation="0 284 0" ground="true" editor-layer="story"><set field="order" value="4"/><set field="radius" value="8"/></entity>
  <entity id="elder_tree" prefab="elder_tree" position="104 -0.2 92" ground="true" editor-layer="scenery"/>
  <entity id="elder_glow" class="Light" position="108 6 101" ground="true" editor-layer="air">
    <set field="color" value="#ffd98a"/>
    <set field="intensity" value="1.2"/>
    <set field="innerRadius" value="4"/>
    <set field="outerRadius" value="20"/>
  </entity>
  <entity id="elder_view" class="Camera" position="124 9 104.5" rotation="-2.4 -122 0" editor-layer="story">
    <set field="priority" value="-1"/><set field="fieldOfView" value="56"/><set field="path" value="elder_view_ride"/>
  </entity>
  <path id="elder_view_ride" kind="timed" repeat="once" smooth="true" editor-layer="story">
    <point time="0" position="124 9 104.5" rotation="-2.4 -122 0"/>
    <point time="2.5" position="122 9.2 107" rotation="-11.6 -129.8 0"/>
    <point time="5" position="118 9.4 111" rotation="-22.1 -143.6 0"/>
  </path>
  <entity id="elder_seen" class="Beat" position="126.2 3 104.4" rotation="0 277 0" ground="true" editor-layer="story">
    <set field="seconds" value="5"/>
    <set field="camera" value="elder_view"/>
    <set field="blend" value="0.8"/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="The Elder Oak! They would not dare."/>
    <set field="size" value="24 14 3"/>
  </entity>
  <entity id="elder_cutter1" prefab="woodcutter" position="109.6 0 96.4" rotation="0 232 0" ground="true" editor-layer="horde"/>
  <entity id="elder_cutter2" prefab="woodcutter" position="99.5 0 97.6" rotation="0 141 0" ground="true" editor-layer="horde"><set field="holds" value="inju"/></entity>
  <entity id="elder_guard" prefab="scout" position="104 0 102.5" rotation="0 80 0" ground="true" editor-layer="horde"><set field="alertness" value="alert"/></entity>
  <entity id="elder_rounds1" prefab="scout" position="97 0 106" rotation="0 270 0" ground="true" editor-layer="horde">
    <set field="alertness" value="alert"/>
    <set field="path" value="elder_rounds1_beat"/>
  </entity>
  <path id="elder_rounds1_beat" kind="pace" ground="true" editor-layer="horde">
    <point position="97 0 106" wait="2"/>
    <point position="90 0 98"/>
    <point position="91 0 86" wait="3"/>
  </path>
  <entity id="elder_rounds2" prefab="scout" position="113 0 82" rotation="0 270 0" ground="true" editor-layer="horde"><set field="path" value="elder_rounds2_beat"/></entity>
  <path id="elder_rounds2_beat" kind="pace" ground="true" editor-layer="horde">
    <point position="113 0 82" wait="2"/>
    <point position="104 0 78"/>
    <point position="95 0 81" wait="3"/>
  </path>
  <entity id="elder_buzzard1" prefab="buzzard" position="104 5 113" rotation="0 90 0" ground="true" editor-layer="horde">
    <set field="alertness" value="alert"/>
    <set field="path" value="elder_buzzard1_ring"/>
  </entity>
  <path id="elder_buzzard1_ring" kind="cycle" walker="none" ground="true" editor-layer="horde">
    <point position="104 5 113"/>
    <point position="109.2 5 110"/>
    <point position="109.2 5 104"/>
    <point position="104 5 101"/>
    <point position="98.8 5 104"/>
    <point position="98.8 5 110"/>
  </path>
  <entity id="elder_buzzard2" prefab="buzzard" position="97 4.5 100" rotation="0 270 0" ground="true" editor-layer="horde"><set field="path" value="elder_buzzard2_ring"/></entity>
  <path id="elder_buzzard2_ring" kind="cycle" walker="none" ground="true" editor-layer="horde">
    <point position="97 4.5 100"/>
    <point position="91.8 4.5 103"/>
    <point position="91.8 4.5 109"/>
    <point position="97 4.5 112"/>
    <point position="102.2 4.5 109"/>
    <point position="102.2 4.5 103"/>
  </path>
  <entity id="log_pile2" prefab="log_pile" position="108 0 114" rotation="0 5 0" ground="true" editor-layer="scenery"/>
  <entity id="cart2" prefab="cart" position="97 0 114" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="brazier1" prefab="brazier" position="112.5 0 99" rotation="0 239 0" ground="true" editor-layer="scenery"/>
  <entity id="brazier2" prefab="brazier" position="96 0 100.5" rotation="0 22 0" ground="true" editor-layer="scenery"/>
  <entity id="chopping_block2" prefab="chopping_block" position="102 0 112" rotation="0 253 0" ground="true" editor-layer="scenery"/>
  <entity id="crate8" prefab="crate" position="111.5 0.08 113" rotation="0 58 0" ground="true" editor-layer="loot"/>
  <entity id="barrel7" prefab="barrel" position="93.5 0.08 112" rotation="0 89 0" ground="true" editor-layer="loot"/>
  <entity id="cover4" class="Cover" position="119 1 96" ground="true" editor-layer="story"><set field="size" value="5 3 5"/></entity>
  <entity id="bush_berries8" prefab="bush_berries" position="119.8 0 98.1" rotation="0 139 0" scale="0.97" ground="true" editor-layer="scenery"/>
  <entity id="bush_berries9" prefab="bush_berries" position="120.4 0 94.3" rotation="0 166 0" scale="0.91" ground="true" editor-layer="scenery"/>
  <entity id="bush5" prefab="bush" position="116.8 0 95.6" rotation="0 178 0" scale="1.05" ground="true" editor-layer="scenery"/>
  <entity id="torch1" prefab="torch" position="113 0.3 110" ground="true" editor-layer="loot"/>
  <entity id="relief1" prefab="relief" position="104 0 83.5" ground="true" editor-layer="loot"/>
  <entity id="rune_stone5" prefab="rune_stone" position="120 0 86.2" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="standing_stone6" prefab="standing_stone" position="112.5 0 77.3" rotation="0 330 0" ground="true" editor-layer="scenery"/>
  <entity id="rune_stone6" prefab="rune_stone" position="101 0 75.3" rotation="0 10 0" ground="true" editor-layer="scenery"/>
  <entity id="standing_stone7" prefab="standing_stone" position="91 0 81.1" rotation="0 50 0" ground="true" editor-layer="scenery"/>
  <entity id="leaves1" class="Entity" position="108 9 100" ground="true" editor-layer="air"><set field="effect" value="../effects/leaves.xml"/></entity>
  <entity id="leaves2" class="Entity" position="98 9 102" ground="true" editor-layer="air"><set field="effect" value="../effects/leaves.xml"/></entity>
  <entity id="fireflies5" class="Entity" position="104 1 82" ground="true" editor-layer="air"><set field="effect" value="../effects/fireflies.xml"/></entity>
  <entity id="save_elder" class="Goal" position="104.2 0 106" ground="true" editor-layer="story">
    <set field="order" value="100"/>
    <set field="text" value="Save the Elder Oak"/>
    <set field="kind" value="fight"/>
    <set field="radius" value="17"/>
    <set field="done" value="elder_saved"/>
  </entity>
  <entity id="elder_thanks" class="Beat" position="100.2 3 105.8" rotation="0 265 0" ground="true" editor-layer="story">
    <set field="startsBy" value="mail"/>
    <set field="after" value="elder_saved"/>
    <set field="delay" value="1"/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="The cuts are shallow. She will mend."/>
  </entity>

  <!-- The glowcap hollow: an ambush -->
  <entity id="hollow_waystone" prefab="checkpoint" position="78.2 0 101" rotation="0 273 0" ground="true" editor-layer="story"><set field="order" value="5"/><set field="radius" value="7"/></entity>
  <entity id="to_hollow" class="Goal" position="48 0 101" ground="true" editor-layer="story">
    <set field="order" value="110"/>
    <set field="text" value="Go down through the hollow"/>
  </entity>
  <entity id="too_quiet" class="Beat" position="69 3 103.3" rotation="0 286 0" ground="true" editor-layer="story">
    <set field="seconds" value="4"/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="No birdsong here. I like it not."/>
    <set field="size" value="21 14 3"/>
  </entity>
  <entity id="mushrooms_giant2" prefab="mushrooms_giant" position="65 0 108.3" rotation="0 79 0" ground="true" editor-layer="scenery"/>
  <entity id="mushrooms_giant3" prefab="mushrooms_giant" position="60 0 97" rotation="0 103 0" scale="1.3" ground="true" editor-layer="scenery"/>
  <entity id="mushrooms_giant4" prefab="mushrooms_giant" position="55 0 110.5" rotation="0 266 0" scale="1.5" ground="true" editor-layer="scenery"/>
  <entity id="mushrooms_giant5" prefab="mushrooms_giant" position="46 0 94.5" rotation="0 143 0" scale="1.1" ground="true" editor-layer="scenery"/>
  <entity id="mushrooms_giant6" prefab="mushrooms_giant" position="43.5 0 104.5" rotation="0 330 0" scale="1.3" ground="true" editor-layer="scenery"/>
  <entity id="mushrooms_giant7" prefab="mushrooms_giant" position="41 0 128" rotation="0 179 0" scale="1.5" ground="true" editor-layer="scenery"/>
  <entity id="dead_tree2" prefab="dead_tree" position="53 0 93.5" rotation="0 60 0" ground="true" editor-layer="scenery"/>
  <entity id="bones4" prefab="bones" position="52 0 104.5" rotation="0 145 0" ground="true" editor-layer="scenery"/>
  <entity id="crate9" prefab="crate" position="50.5 0.08 98" rotation="0 25 0" ground="true" editor-layer="loot"><set field="holds" value="inju"/></entity>
  <entity id="fireflies6" class="Entity" position="52 1 102" ground="true" editor-layer="air"><set field="effect" value="../effects/fireflies.xml"/></entity>
  <entity id="fireflies7" class="Entity" position="64 1 104" ground="true" editor-layer="air"><set field="effect" value="../effects/fireflies.xml"/></entity>
  <entity id="power_statue1" prefab="power_statue" position="44.5 0 126" ground="true" editor-layer="loot"/>
  <entity id="barrel8" prefab="barrel" position="47 0.08 128.5" rotation="0 12 0" ground="true" editor-layer="loot"/>
  <entity id="fireflies8" class="Entity" position="45 1 125" ground="true" editor-layer="air"><set field="effect" value="../effects/fireflies.xml"/></entity>
  <entity id="ambush" class="Beat" position="53.6 3 102.5" rotation="0 253 0" ground="true" editor-layer="story">
    <set field="seconds" value="4"/>
    <set field="cue" value="horn"/>
    <set field="shake" value="0.4"/>
    <set field="sends" value="ambush_sprung"/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="A trap! On both sides, Aurexis!"/>
    <set field="size" value="33 14 3"/>
  </entity>
  <entity id="ambush_ahead" class="Generator" position="34.6 0.3 92.5" ground="true" editor-layer="horde">
    <set field="prefab" value="hunting_scout"/>
    <set field="total" value="2"/>
    <set field="interval" value="1.5"/>
    <set field="radius" value="1"/>
    <set field="runWhile" value="ambush_sprung"/>
    <set field="onCleared" value="ambush_beaten"/>
    <set field="alwaysOn" value="true"/>
  </entity>
  <entity id="ambush_behind" class="Generator" position="49 0.3 119" ground="true" editor-layer="horde">
    <set field="prefab" value="hunting_scout"/>
    <set field="total" value="2"/>
    <set field="interval" value="1.5"/>
    <set field="radius" value="1"/>
    <set field="runWhile" value="ambush_sprung"/>
    <set field="onCleared" value="ambush_beaten"/>
    <set field="alwaysOn" value="true"/>
  </entity>
  <entity id="ambush_above" class="Generator" position="66 4.5 104" ground="true" editor-layer="horde">
    <set field="prefab" value="hunting_buzzard"/>
    <set field="total" value="1"/>
    <set field="interval" value="1.5"/>
    <set field="radius" value="1"/>
    <set field="runWhile" value="ambush_sprung"/>
    <set field="onCleared" value="ambush_beaten"/>
    <set field="alwaysOn" value="true"/>
  </entity>
  <entity id="survive_ambush" class="Goal" position="51.2 0 101.7" ground="true" editor-layer="story">
    <set field="order" value="120"/>
    <set field="text" value="Fight your way out of the hollow"/>
    <set field="kind" value="fight"/>
    <set field="radius" value="12"/>
    <set field="waitsFor" value="ambush_beaten"/>
    <set field="count" value="3"/>
  </entity>

  <!-- The shrine of Cocidius -->
  <entity id="shrine" prefab="shrine" position="17 0 69" rotation="0 75 0" ground="true" editor-layer="scenery"/>
  <entity id="relief2" prefab="relief" position="19.3 0.42 69.6" ground="true" editor-layer="loot"/>
  <entity id="inju2" prefab="inju" position="23 0 65.5" ground="true" editor-layer="loot"/>
  <entity id="inju3" prefab="inju" position="22 0 74.5" ground="true" editor-layer="loot"/>
  <entity id="fireflies9" class="Entity" position="20 2 69" ground="true" editor-layer="air"><set field="effect" value="../effects/fireflies.xml"/></entity>
  <entity id="motes5" class="Entity" position="28 0 72" ground="true" editor-layer="air"><set field="effect" value="../effects/motes.xml"/></entity>
  <entity id="oak_autumn1" prefab="oak_autumn" position="35 0 67" rotation="0 155 0" ground="true" editor-layer="scenery"/>
  <entity id="shrine_waystone" prefab="checkpoint" position="28 0 73.1" rotation="0 181 0" ground="true" editor-layer="story"><set field="order" value="6"/><set field="radius" value="12"/></entity>
  <entity id="to_shrine" class="Goal" position="28 0 72.1" ground="true" editor-layer="story">
    <set field="order" value="130"/>
    <set field="text" value="Find the shrine of Cocidius"/>
  </entity>
  <entity id="prayer" class="Beat" position="28.6 3 81.2" rotation="0 190 0" ground="true" editor-layer="story">
    <set field="seconds" value="5"/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="Cocidius, hunter, lend us your spear for one more night."/>
    <set field="size" value="25 14 3"/>
  </entity>

  <!-- The pine ridge -->
  <entity id="stone_arch2" prefab="stone_arch" position="29 0 57.1" rotation="0 169 0" ground="true" editor-layer="scenery"/>
  <entity id="to_ridge" class="Goal" position="36 0 41.8" ground="true" editor-layer="story">
    <set field="order" value="140"/>
    <set field="text" value="Climb the ridge"/>
  </entity>
  <entity id="teach_taunt" class="Beat" position="31.1 3 49.9" rotation="0 158 0" ground="true" editor-layer="story">
    <set field="seconds" value="5"/>
    <set field="prompt" value="Undergrowth hides you. {taunt} taunts, and brings orcs running."/>
    <set field="size" value="21 14 3"/>
  </entity>
  <entity id="cover5" class="Cover" position="46.9 1 37.8" ground="true" editor-layer="story"><set field="size" value="5 3 5"/></entity>
  <entity id="bush_berries10" prefab="bush_berries" position="47.7 0 39.9" rotation="0 355 0" scale="1.08" ground="true" editor-layer="scenery"/>
  <entity id="bush_berries11" prefab="bush_berries" position="48.3 0 36.2" rotation="0 54 0" scale="1.14" ground="true" editor-layer="scenery"/>
  <entity id="bush6" prefab="bush" position="44.8 0 37.5" rotation="0 237 0" scale="0.94" ground="true" editor-layer="scenery"/>
  <entity id="campfire3" prefab="campfire" position="63 0 25" rotation="0 4 0" ground="true" editor-layer="scenery"/>
  <entity id="tent3" prefab="tent" position="67 0 22.5" rotation="0 310 0" ground="true" editor-layer="scenery"/>
  <entity id="totem2" prefab="totem" position="50.8 0 27.4" rotation="0 250 0" ground="true" editor-layer="scenery"/>
  <entity id="crate10" prefab="crate" position="59 0.08 21.5" rotation="0 75 0" ground="true" editor-layer="loot"/>
  <entity id="barrel9" prefab="barrel" position="66 0.08 38" rotation="0 16 0" ground="true" editor-layer="loot"><set field="holds" value="inju"/></entity>
  <entity id="boulder1" prefab="boulder" position="58 0 37.5" rotation="0 101 0" ground="true" editor-layer="scenery"/>
  <entity id="stone3" prefab="stone" position="42 0.3 33" ground="true" editor-layer="loot"/>
  <entity id="ridge_watch" prefab="scout" position="57 0 29" rotation="0 270 0" ground="true" editor-layer="horde"><set field="alertness" value="alert"/></entity>
  <entity id="ridge_cook" prefab="scout" position="61 0 26.5" rotation="0 125 0" ground="true" editor-layer="horde"/>
  <entity id="ridge_rounds" prefab="scout" position="66 0 31" rotation="0 270 0" ground="true" editor-layer="horde"><set field="path" value="ridge_rounds_beat"/></entity>
  <path id="ridge_rounds_beat" kind="pace" ground="true" editor-layer="horde">
    <point position="66 0 31" wait="2"/>
    <point position="61 0 33.5"/>
    <point position="53 0 33" wait="3"/>
  </path>
  <entity id="ridge_buzzard" prefab="buzzard" position="61 5 36" rotation="0 90 0" ground="true" editor-layer="horde"><set field="path" value="ridge_buzzard_ring"/></entity>
  <path id="ridge_buzzard_ring" kind="cycle" walker="none" ground="true" editor-layer="horde">
    <point position="61 5 36"/>
    <point position="66.2 5 33"/>
    <point position="66.2 5 27"/>
    <point position="61 5 24"/>
    <point position="55.8 5 27"/>
    <point position="55.8 5 33"/>
  </path>
  <entity id="freeze_arrow3" prefab="freeze_arrow" position="49 0 14" ground="true" editor-layer="loot"/>
  <entity id="rune_stone7" prefab="rune_stone" position="46 0 11.5" rotation="0 50 0" ground="true" editor-layer="scenery"/>
  <entity id="crate11" prefab="crate" position="52 0.08 11.5" rotation="0 13 0" ground="true" editor-layer="loot"><set field="holds" value="inju"/></entity>
  <entity id="motes6" class="Entity" position="60 0 30" ground="true" editor-layer="air"><set field="effect" value="../effects/motes.xml"/></entity>
  <entity id="over_ridge" class="Goal" position="68.2 0 32.6" ground="true" editor-layer="story"><set field="order" value="150"/></entity>

  <!-- The picket -->
  <entity id="ridge_waystone" prefab="checkpoint" position="77.3 0 36.9" rotation="0 70 0" ground="true" editor-layer="story"><set field="order" value="7"/><set field="radius" value="7"/></entity>
  <entity id="they_know" class="Beat" position="82.1 3 38" rotation="0 86 0" ground="true" editor-layer="story">
    <set field="seconds" value="5"/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="Drums. They know that we are coming."/>
    <set field="size" value="22 14 3"/>
  </entity>
  <entity id="to_picket" class="Goal" position="88.1 0 36.7" ground="true" editor-layer="story">
    <set field="order" value="160"/>
    <set field="text" value="Break through the picket"/>
  </entity>
  <entity id="cover6" class="Cover" position="93.2 1 37.9" ground="true" editor-layer="story"><set field="size" value="5 3 5"/></entity>
  <entity id="bush_berries12" prefab="bush_berries" position="93.9 0 39.9" rotation="0 115 0" scale="1.05" ground="true" editor-layer="scenery"/>
  <entity id="bush7" prefab="bush" position="94.6 0 36.2" rotation="0 186 0" scale="1.07" ground="true" editor-layer="scenery"/>
  <entity id="bush8" prefab="bush" position="91 0 37.5" rotation="0 314 0" scale="1.01" ground="true" editor-layer="scenery"/>
  <entity id="watchtower2" prefab="watchtower" position="109 0 21.5" rotation="0 295 0" ground="true" editor-layer="scenery"/>
  <entity id="picket_lookout" prefab="tower_scout" position="109 3.85 21.5" rotation="0 295 0" ground="true" editor-layer="horde"><set field="alertness" value="alert"/></entity>
  <entity id="barricade2" prefab="barricade" position="100.9 0 34.3" rotation="0 300 0" ground="true" editor-layer="scenery"/>
  <entity id="barricade3" prefab="barricade" position="96.8 0 26.1" rotation="0 285 0" ground="true" editor-layer="scenery"/>
  <entity id="campfire4" prefab="campfire" position="107 0 34" rotation="0 343 0" ground="true" editor-layer="scenery"/>
  <entity id="tent4" prefab="tent" position="111 0 38" rotation="0 215 0" ground="true" editor-layer="scenery"/>
  <entity id="war_drum1" prefab="war_drum" position="102.5 0 37.5" rotation="0 245 0" ground="true" editor-layer="scenery"/>
  <entity id="banner3" prefab="banner" position="101.5 0 22" rotation="0 290 0" ground="true" editor-layer="scenery"/>
  <entity id="torch_post6" prefab="torch_post" position="95.6 0 28.7" rotation="0 201 0" ground="true" editor-layer="scenery"/>
  <entity id="cage1" prefab="cage" position="113.5 0 23.5" rotation="0 143 0" ground="true" editor-layer="scenery"/>
  <entity id="crate12" prefab="crate" position="104 0.08 19" rotation="0 35 0" ground="true" editor-layer="loot"/>
  <entity id="crate13" prefab="crate" position="105.3 0.08 18" rotation="0 43 0" ground="true" editor-layer="loot"><set field="holds" value="inju"/></entity>
  <entity id="barrel10" prefab="barrel" position="115 0.08 35.5" rotation="0 36 0" ground="true" editor-layer="loot"/>
  <entity id="torch2" prefab="torch" position="86 0.3 42" ground="true" editor-layer="loot"/>
  <entity id="picket_left" prefab="scout" position="102 0 26" rotation="0 290 0" ground="true" editor-layer="horde"><set field="alertness" value="alert"/></entity>
  <entity id="picket_fire" prefab="scout" position="104.7 0 33" rotation="0 70 0" ground="true" editor-layer="horde"/>
  <entity id="picket_rounds" prefab="scout" position="112 0 28" rotation="0 270 0" ground="true" editor-layer="horde">
    <set field="alertness" value="alert"/>
    <set field="path" value="picket_rounds_beat"/>
  </entity>
  <path id="picket_rounds_beat" kind="cycle" ground="true" editor-layer="horde">
    <point position="112 0 28" wait="2"/>
    <point position="106 0 25.5"/>
    <point position="105 0 30"/>
    <point position="111 0 32.5" wait="2"/>
  </path>
  <entity id="picket_buzzard" prefab="buzzard" position="104 6 36" rotation="0 90 0" ground="true" editor-layer="horde">
    <set field="alertness" value="alert"/>
    <set field="path" value="picket_buzzard_ring"/>
  </entity>
  <path id="picket_buzzard_ring" kind="cycle" walker="none" ground="true" editor-layer="horde">
    <point position="104 6 36"/>
    <point position="109.2 6 33"/>
    <point position="109.2 6 27"/>
    <point position="104 6 24"/>
    <point position="98.8 6 27"/>
    <point position="98.8 6 33"/>
  </path>
  <entity id="past_picket" class="Goal" position="117.9 0 30.9" ground="true" editor-layer="story"><set field="order" value="170"/></entity>

  <!-- The logging road -->
  <entity id="exploding_arrow2" prefab="exploding_arrow" position="142 0 56" ground="true" editor-layer="loot"/>
  <entity id="inju4" prefab="inju" position="139.5 0 58" ground="true" editor-layer="loot"/>
  <entity id="mushrooms_giant8" prefab="mushrooms_giant" position="145.5 0 58" rotation="0 69 0" ground="true" editor-layer="scenery"/>
  <entity id="fireflies10" class="Entity" position="141 1 55" ground="true" editor-layer="air"><set field="effect" value="../effects/fireflies.xml"/></entity>
  <entity id="torch_post7" prefab="torch_post" position="119.3 0 35" rotation="0 354 0" ground="true" editor-layer="scenery"/>
  <entity id="torch_post8" prefab="torch_post" position="135.7 0 31.5" rotation="0 159 0" ground="true" editor-layer="scenery"/>
  <entity id="log_pile3" prefab="log_pile" position="143 0 38" rotation="0 10 0" ground="true" editor-layer="scenery"/>
  <entity id="cart3" prefab="cart" position="148 0 24.5" rotation="0 100 0" ground="true" editor-layer="scenery"/>
  <entity id="stump4" prefab="stump" position="139 0 27" rotation="0 40 0" ground="true" editor-layer="scenery"/>
  <entity id="stump5" prefab="stump" position="149 0 34.5" rotation="0 216 0" ground="true" editor-layer="scenery"/>
  <entity id="snag1" prefab="snag" position="143 0 23" rotation="0 37 0" ground="true" editor-layer="scenery"/>
  <entity id="barrel11" prefab="barrel" position="146.5 0.08 37.5" rotation="0 51 0" ground="true" editor-layer="loot"><set field="holds" value="inju"/></entity>
  <entity id="cover7" class="Cover" position="130.8 1 32" ground="true" editor-layer="story"><set field="size" value="5 3 5"/></entity>
  <entity id="bush9" prefab="bush" position="131.6 0 34.1" rotation="0 221 0" scale="1.14" ground="true" editor-layer="scenery"/>
  <entity id="bush10" prefab="bush" position="132.2 0 30.3" rotation="0 221 0" scale="1.12" ground="true" editor-layer="scenery"/>
  <entity id="bush11" prefab="bush" position="128.7 0 31.6" rotation="0 344 0" scale="1.06" ground="true" editor-layer="scenery"/>
  <entity id="road_rounds1" prefab="scout" position="148 0 29" rotation="0 270 0" ground="true" editor-layer="horde">
    <set field="alertness" value="alert"/>
    <set field="path" value="road_rounds1_beat"/>
  </entity>
  <path id="road_rounds1_beat" kind="pace" ground="true" editor-layer="horde">
    <point position="148 0 29" wait="2"/>
    <point position="141 0 32" wait="2"/>
  </path>
  <entity id="road_rounds2" prefab="scout" position="147 0 32.5" rotation="0 270 0" ground="true" editor-layer="horde">
    <set field="alertness" value="alert"/>
    <set field="path" value="road_rounds2_beat"/>
  </entity>
  <path id="road_rounds2_beat" kind="pace" ground="true" editor-layer="horde">
    <point position="147 0 32.5" wait="2"/>
    <point position="141 0 34.8" wait="2"/>
  </path>
  <entity id="road_watch" prefab="scout" position="144 0 27" rotation="0 290 0" ground="true" editor-layer="horde"><set field="alertness" value="alert"/></entity>
  <entity id="road_buzzard" prefab="buzzard" position="145 5 36.5" rotation="0 90 0" ground="true" editor-layer="horde">
    <set field="alertness" value="alert"/>
    <set field="path" value="road_buzzard_ring"/>
  </entity>
  <path id="road_buzzard_ring" kind="cycle" walker="none" ground="true" editor-layer="horde">
    <point position="145 5 36.5"/>
    <point position="149.8 5 33.8"/>
    <point position="149.8 5 28.2"/>
    <point position="145 5 25.5"/>
    <point position="140.2 5 28.2"/>
    <point position="140.2 5 33.8"/>
  </path>
  <entity id="along_road" class="Goal" position="154.9 0 27.9" ground="true" editor-layer="story">
    <set field="order" value="180"/>
    <set field="text" value="Follow the logging road"/>
  </entity>

  <!-- The gate camp and the forest's edge -->
  <entity id="camp_waystone" prefab="checkpoint" position="156.8 0 28" rotation="0 85 0" ground="true" editor-layer="story"><set field="order" value="8"/><set field="radius" value="7"/></entity>
  <entity id="last_camp" class="Beat" position="161.1 3 28.9" rotation="0 73 0" ground="true" editor-layer="story">
    <set field="seconds" value="5"/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="Their gate, and daylight beyond it. One more fight."/>
    <set field="size" value="22 14 3"/>
  </entity>
  <entity id="barricade4" prefab="barricade" position="168.4 0 36.5" rotation="0 260 0" ground="true" editor-layer="scenery"/>
  <entity id="barricade5" prefab="barricade" position="171.2 0 27.3" rotation="0 250 0" ground="true" editor-layer="scenery"/>
  <entity id="banner4" prefab="banner" position="170.9 0 35.6" rotation="0 260 0" ground="true" editor-layer="scenery"/>
  <entity id="banner5" prefab="banner" position="172.5 0 29.4" rotation="0 260 0" ground="true" editor-layer="scenery"/>
  <entity id="campfire5" prefab="campfire" position="183 0 39.5" rotation="0 217 0" scale="1.3" ground="true" editor-layer="scenery"/>
  <entity id="war_tent1" prefab="war_tent" position="184 0 46.5" rotation="0 180 0" ground="true" editor-layer="scenery"/>
  <entity id="tent5" prefab="tent" position="176 0 44.5" rotation="0 145 0" ground="true" editor-layer="scenery"/>
  <entity id="tent6" prefab="tent" position="179 0 22" rotation="0 20 0" ground="true" editor-layer="scenery"/>
  <entity id="log_pile4" prefab="log_pile" position="186 0 21.5" rotation="0 340 0" ground="true" editor-layer="scenery"/>
  <entity id="weapon_rack2" prefab="weapon_rack" position="190 0 44" rotation="0 220 0" ground="true" editor-layer="scenery"/>
  <entity id="totem3" prefab="totem" position="182 0 27.5" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="war_drum2" prefab="war_drum" position="179 0 41" rotation="0 171 0" ground="true" editor-layer="scenery"/>
  <entity id="bones5" prefab="bones" position="186 0 41" rotation="0 42 0" ground="true" editor-layer="scenery"/>
  <entity id="stump6" prefab="stump" position="173.5 0 24.5" rotation="0 176 0" scale="1.6" ground="true" editor-layer="scenery"/>
  <entity id="brazier3" prefab="brazier" position="199.5 0 29" rotation="0 352 0" ground="true" editor-layer="scenery"/>
  <entity id="brazier4" prefab="brazier" position="199.5 0 37" rotation="0 173 0" ground="true" editor-layer="scenery"/>
  <entity id="smoke1" class="Entity" position="183 2 39.5" ground="true" editor-layer="air"><set field="effect" value="../effects/smoke.xml"/></entity>
  <entity id="stone4" prefab="stone" position="166 0.3 35" ground="true" editor-layer="loot"/>
  <entity id="torch3" prefab="torch" position="176 0.3 38" ground="true" editor-layer="loot"/>
  <entity id="crate14" prefab="crate" position="188.5 0.08 46" rotation="0 28 0" ground="true" editor-layer="loot"><set field="holds" value="inju"/></entity>
  <entity id="crate15" prefab="crate" position="183 0.08 19.5" rotation="0 13 0" ground="true" editor-layer="loot"/>
  <entity id="barrel12" prefab="barrel" position="181.6 0.08 19" rotation="0 67 0" ground="true" editor-layer="loot"/>
  <entity id="barrel13" prefab="barrel" position="191.5 0.08 41.5" rotation="0 67 0" ground="true" editor-layer="loot"/>
  <entity id="crate16" prefab="crate" position="167 0.08 26.5" rotation="0 43 0" ground="true" editor-layer="loot"><set field="holds" value="inju"/></entity>
  <entity id="watchtower3" prefab="watchtower" position="191.5 0 27.5" rotation="0 280 0" ground="true" editor-layer="scenery"/>
  <entity id="gate_lookout" prefab="tower_scout" position="191.5 3.85 27.5" rotation="0 280 0" ground="true" editor-layer="horde"><set field="alertness" value="alert"/></entity>
  <entity id="camp_watch" prefab="scout" position="180 0 31" rotation="0 265 0" ground="true" editor-layer="horde"><set field="alertness" value="alert"/></entity>
  <entity id="camp_rounds" prefab="scout" position="188 0 37" rotation="0 270 0" ground="true" editor-layer="horde">
    <set field="alertness" value="alert"/>
    <set field="path" value="camp_rounds_beat"/>
  </entity>
  <path id="camp_rounds_beat" kind="cycle" ground="true" editor-layer="horde">
    <point position="188 0 37" wait="2"/>
    <point position="180 0 36.5"/>
    <point position="186 0 31" wait="2"/>
  </path>
  <entity id="camp_drummer" prefab="scout" position="180.3 0 39.8" rotation="0 310 0" ground="true" editor-layer="horde"><set field="alertness" value="alert"/></entity>
  <entity id="camp_cutter" prefab="woodcutter" position="186.3 0 24.2" rotation="0 165 0" ground="true" editor-layer="horde"><set field="holds" value="inju"/></entity>
  <entity id="camp_buzzard1" prefab="buzzard" position="183 6 40" rotation="0 90 0" ground="true" editor-layer="horde">
    <set field="alertness" value="alert"/>
    <set field="path" value="camp_buzzard1_ring"/>
  </entity>
  <path id="camp_buzzard1_ring" kind="cycle" walker="none" ground="true" editor-layer="horde">
    <point position="183 6 40"/>
    <point position="188.2 6 37"/>
    <point position="188.2 6 31"/>
    <point position="183 6 28"/>
    <point position="177.8 6 31"/>
    <point position="177.8 6 37"/>
  </path>
  <entity id="camp_buzzard2" prefab="buzzard" position="185 7 29" rotation="0 270 0" ground="true" editor-layer="horde">
    <set field="alertness" value="alert"/>
    <set field="path" value="camp_buzzard2_ring"/>
  </entity>
  <path id="camp_buzzard2_ring" kind="cycle" walker="none" ground="true" editor-layer="horde">
    <point position="185 7 29"/>
    <point position="178.9 7 32.5"/>
    <point position="178.9 7 39.5"/>
    <point position="185 7 43"/>
    <point position="191.1 7 39.5"/>
    <point position="191.1 7 32.5"/>
  </path>
  <entity id="camp_alarm" class="Beat" position="184.1 3 34" rotation="0 92 0" ground="true" editor-layer="story">
    <set field="seconds" value="1"/>
    <set field="delay" value="4"/>
    <set field="cue" value="horn"/>
    <set field="sends" value="camp_roused"/>
    <set field="size" value="41 14 3"/>
  </entity>
  <entity id="camp_reserve" class="Generator" position="198 0.3 33" ground="true" editor-layer="horde">
    <set field="prefab" value="hunting_scout"/>
    <set field="total" value="2"/>
    <set field="interval" value="1.5"/>
    <set field="radius" value="1"/>
    <set field="runWhile" value="camp_roused"/>
    <set field="onCleared" value="reserve_beaten"/>
    <set field="alwaysOn" value="true"/>
  </entity>
  <entity id="gate" prefab="stockade_gate" position="203 0 33" rotation="0 270 0" ground="true" editor-layer="scenery"/>
  <entity id="spiked_palisade1" prefab="spiked_palisade" position="203 8 27" rotation="0 270 0" editor-layer="scenery"/>
  <entity id="spiked_palisade2" prefab="spiked_palisade" position="203 8.1 23" rotation="0 270 0" underground="true" editor-layer="scenery"/>
  <entity id="spiked_palisade3" prefab="spiked_palisade" position="203 8 39" rotation="0 270 0" editor-layer="scenery"/>
  <entity id="spiked_palisade4" prefab="spiked_palisade" position="203 8.3 43" rotation="0 270 0" underground="true" editor-layer="scenery"/>
  <entity id="beat_camp" class="Goal" position="186 0 33.9" ground="true" editor-layer="story">
    <set field="order" value="190"/>
    <set field="text" value="Storm the gate camp"/>
    <set field="kind" value="fight"/>
    <set field="radius" value="18"/>
    <set field="waitsFor" value="reserve_beaten"/>
    <set field="done" value="gate:open"/>
  </entity>
  <entity id="gate_opens" class="Beat" position="200 3 33" rotation="0 89 0" ground="true" editor-layer="story">
    <set field="startsBy" value="mail"/>
    <set field="after" value="gate:open"/>
    <set field="cue" value="gate"/>
    <set field="speaker" value="Tempest"/>
    <set field="line" value="Beyond that gate the trees are gone. All of them."/>
  </entity>
  <entity id="snag2" prefab="snag" position="214 0 26" rotation="0 249 0" ground="true" editor-layer="scenery"/>
  <entity id="dead_tree3" prefab="dead_tree" position="219 0 43" rotation="0 186 0" ground="true" editor-layer="scenery"/>
  <entity id="dead_tree4" prefab="dead_tree" position="229 0 25" rotation="0 74 0" ground="true" editor-layer="scenery"/>
  <entity id="snag3" prefab="snag" position="233 0 41" rotation="0 343 0" ground="true" editor-layer="scenery"/>
  <entity id="felled_log1" prefab="felled_log" position="224 0 28" rotation="0 130 0" ground="true" editor-layer="scenery"/>
  <entity id="log_pile5" prefab="log_pile" position="213 0 39.5" rotation="0 248 0" ground="true" editor-layer="scenery"/>
  <entity id="daylight" class="Light" position="214 7 33" ground="true" editor-layer="air">
    <set field="color" value="#ffd9a0"/>
    <set field="intensity" value="1.2"/>
    <set field="innerRadius" value="6"/>
    <set field="outerRadius" value="26"/>
  </entity>
  <entity id="leave_forest" class="Goal" position="211 0 33" ground="true" editor-layer="story">
    <set field="order" value="200"/>
    <set field="text" value="Leave the forest"/>
    <set field="radius" value="6"/>
    <set field="waitsFor" value="gate:open"/>
  </entity>

  <!-- Light through the leaves -->
  <entity id="sunbeams1" prefab="sunbeams" position="37 5 162" ground="true" editor-layer="air"/>
  <entity id="sunbeams2" prefab="sunbeams" position="60 5 158" ground="true" editor-layer="air"/>
  <entity id="sunbeams3" prefab="sunbeams" position="90 5 153" ground="true" editor-layer="air"/>
  <entity id="sunbeams4" prefab="sunbeams" position="124 5 159" ground="true" editor-layer="air"/>
  <entity id="sunbeams5" prefab="sunbeams" position="166 5 155" ground="true" editor-layer="air"/>
  <entity id="sunbeams6" prefab="sunbeams" position="176 5 160" ground="true" editor-layer="air"/>
  <entity id="sunbeams7" prefab="sunbeams" position="166 5 90" ground="true" editor-layer="air"/>
  <entity id="sunbeams8" prefab="sunbeams" position="118 5 100" ground="true" editor-layer="air"/>
  <entity id="sunbeams9" prefab="sunbeams" position="21 5 71" ground="true" editor-layer="air"/>
  <entity id="sunbeams10" prefab="sunbeams" position="58 5 26" ground="true" editor-layer="air"/>
  <entity id="sunbeams11" prefab="sunbeams" position="128 5 33" ground="true" editor-layer="air"/>
  <entity id="arch_glow1" class="Light" position="43.3 4.5 156.3" ground="true" editor-layer="air">
    <set field="color" value="#7ff0dc"/>
    <set field="intensity" value="1.1"/>
    <set field="outerRadius" value="9"/>
  </entity>
  <entity id="arch_glow2" class="Light" position="28.5 4.5 60.1" ground="true" editor-layer="air">
    <set field="color" value="#7ff0dc"/>
    <set field="intensity" value="1.1"/>
    <set field="outerRadius" value="9"/>
  </entity>

  <!-- Trees and rocks along the way -->
  <entity id="oak2" prefab="oak" position="130 -0.15 153.2" rotation="0 315 0" scale="1.03" ground="true" editor-layer="trees"/>
  <entity id="oak3" prefab="oak" position="170 -0.15 44.6" rotation="0 128 0" scale="1.0" ground="true" editor-layer="trees"/>
  <entity id="oak4" prefab="oak" position="159.4 -0.15 166.7" rotation="0 137 0" scale="1.08" ground="true" editor-layer="trees"/>
  <entity id="oak_tall1" prefab="oak_tall" position="25.7 -0.15 155" rotation="0 108 0" scale="0.99" ground="true" editor-layer="trees"/>
  <entity id="oak_tall2" prefab="oak_tall" position="202.5 -0.15 135.3" rotation="0 15 0" scale="0.88" ground="true" editor-layer="trees"/>
  <entity id="oak_tall3" prefab="oak_tall" position="118.1 -0.15 160.3" rotation="0 17 0" scale="0.95" ground="true" editor-layer="trees"/>
  <entity id="oak_tall4" prefab="oak_tall" position="57.4 -0.15 94.1" rotation="0 276 0" scale="1.01" ground="true" editor-layer="trees"/>
  <entity id="oak_tall5" prefab="oak_tall" position="34.8 -0.15 82.1" rotation="0 176 0" scale="1.19" ground="true" editor-layer="trees"/>
  <entity id="oak5" prefab="oak" position="76 -0.15 160.2" rotation="0 276 0" scale="0.92" ground="true" editor-layer="trees"/>
  <entity id="oak6" prefab="oak" position="184.3 -0.15 159.1" rotation="0 28 0" scale="0.89" ground="true" editor-layer="trees"/>
  <entity id="oak7" prefab="oak" position="46.3 -0.15 27.7" rotation="0 279 0" scale="1.04" ground="true" editor-layer="trees"/>
  <entity id="oak8" prefab="oak" position="192.9 -0.15 148" rotation="0 91 0" scale="0.94" ground="true" editor-layer="trees"/>
  <entity id="oak_tall6" prefab="oak_tall" position="45.9 -0.15 15.5" rotation="0 109 0" scale="1.13" ground="true" editor-layer="trees"/>
  <entity id="pine_tall1" prefab="pine_tall" position="103.1 -0.15 15.5" rotation="0 182 0" scale="1.13" ground="true" editor-layer="trees"/>
  <entity id="oak9" prefab="oak" position="123 -0.15 113.1" rotation="0 72 0" scale="0.98" ground="true" editor-layer="trees"/>
  <entity id="oak10" prefab="oak" position="132.4 -0.15 94.7" rotation="0 9 0" scale="0.87" ground="true" editor-layer="trees"/>
  <entity id="oak_tall7" prefab="oak_tall" position="153.5 -0.15 91.6" rotation="0 11 0" scale="1.13" ground="true" editor-layer="trees"/>
  <entity id="oak_tall8" prefab="oak_tall" position="165.4 -0.15 148.1" rotation="0 254 0" scale="0.93" ground="true" editor-layer="trees"/>
  <entity id="oak11" prefab="oak" position="92.7 -0.15 148" rotation="0 178 0" scale="1.17" ground="true" editor-layer="trees"/>
  <entity id="oak_tall9" prefab="oak_tall" position="179.4 -0.15 93.6" rotation="0 230 0" scale="1.15" ground="true" editor-layer="trees"/>
  <entity id="pine_tall2" prefab="pine_tall" position="61.3 -0.15 19.7" rotation="0 306 0" scale="0.91" ground="true" editor-layer="trees"/>
  <entity id="oak12" prefab="oak" position="81 -0.15 106.3" rotation="0 266 0" scale="1.17" ground="true" editor-layer="trees"/>
  <entity id="oak13" prefab="oak" position="33.4 -0.15 167.5" rotation="0 241 0" scale="0.93" ground="true" editor-layer="trees"/>
  <entity id="oak_tall10" prefab="oak_tall" position="13.1 -0.15 164" rotation="0 226 0" scale="1.07" ground="true" editor-layer="trees"/>
  <entity id="oak14" prefab="oak" position="183.7 -0.15 131.7" rotation="0 199 0" scale="1.1" ground="true" editor-layer="trees"/>
  <entity id="oak_tall11" prefab="oak_tall" position="20 -0.15 173" rotation="0 259 0" scale="0.92" ground="true" editor-layer="trees"/>
  <entity id="oak_tall12" prefab="oak_tall" position="179.6 -0.15 107" rotation="0 91 0" scale="0.95" ground="true" editor-layer="trees"/>
  <entity id="oak_tall13" prefab="oak_tall" position="19.3 -0.15 77" rotation="0 84 0" scale="0.85" ground="true" editor-layer="trees"/>
  <entity id="oak15" prefab="oak" position="101.7 -0.15 167.8" rotation="0 137 0" scale="0.94" ground="true" editor-layer="trees"/>
  <entity id="pine_tall3" prefab="pine_tall" position="53.8 -0.15 36.5" rotation="0 317 0" scale="0.9" ground="true" editor-layer="trees"/>
  <entity id="oak_tall14" prefab="oak_tall" position="39.5 -0.15 104.4" rotation="0 12 0" scale="1.01" ground="true" editor-layer="trees"/>
  <entity id="oak_autumn2" prefab="oak_autumn" position="173.4 -0.15 171.8" rotation="0 130 0" scale="1.12" ground="true" editor-layer="trees"/>
  <entity id="oak_tall15" prefab="oak_tall" position="107.5 -0.15 158.4" rotation="0 201 0" scale="1.04" ground="true" editor-layer="trees"/>
  <entity id="pine_tall4" prefab="pine_tall" position="29.6 -0.15 41.9" rotation="0 304 0" scale="1.07" ground="true" editor-layer="trees"/>
  <entity id="pine_tall5" prefab="pine_tall" position="118.8 -0.15 22.9" rotation="0 71 0" scale="1.18" ground="true" editor-layer="trees"/>
  <entity id="oak_tall16" prefab="oak_tall" position="178.5 -0.15 146.3" rotation="0 192 0" scale="0.95" ground="true" editor-layer="trees"/>
  <entity id="pine_tall6" prefab="pine_tall" position="153.8 -0.15 34.9" rotation="0 44 0" scale="1.14" ground="true" editor-layer="trees"/>
  <entity id="oak_tall17" prefab="oak_tall" position="168 -0.15 83.1" rotation="0 53 0" scale="1.05" ground="true" editor-layer="trees"/>
  <entity id="pine_tall7" prefab="pine_tall" position="102.2 -0.15 40.4" rotation="0 163 0" scale="0.97" ground="true" editor-layer="trees"/>
  <entity id="oak_tall18" prefab="oak_tall" position="43.6 -0.15 129.8" rotation="0 16 0" scale="1.17" ground="true" editor-layer="trees"/>
  <entity id="oak_tall19" prefab="oak_tall" position="92.8 -0.15 25.1" rotation="0 339 0" scale="1.0" ground="true" editor-layer="trees"/>
  <entity id="oak16" prefab="oak" position="87.9 -0.15 115.3" rotation="0 195 0" scale="0.95" ground="true" editor-layer="trees"/>
  <entity id="pine_tall8" prefab="pine_tall" position="35.7 -0.15 52.1" rotation="0 290 0" scale="0.86" ground="true" editor-layer="trees"/>
  <entity id="oak_tall20" prefab="oak_tall" position="138 -0.15 39.3" rotation="0 117 0" scale="1.19" ground="true" editor-layer="trees"/>
  <entity id="oak17" prefab="oak" position="196.7 -0.15 113" rotation="0 334 0" scale="1.04" ground="true" editor-layer="trees"/>
  <entity id="oak_tall21" prefab="oak_tall" position="61.6 -0.15 109" rotation="0 198 0" scale="1.02" ground="true" editor-layer="trees"/>
  <entity id="oak_tall22" prefab="oak_tall" position="21.8 -0.15 61.9" rotation="0 153 0" scale="0.95" ground="true" editor-layer="trees"/>
  <entity id="oak_tall23" prefab="oak_tall" position="57.1 -0.15 147.4" rotation="0 185 0" scale="0.95" ground="true" editor-layer="trees"/>
  <entity id="oak_tall24" prefab="oak_tall" position="190.1 -0.15 100.1" rotation="0 21 0" scale="0.88" ground="true" editor-layer="trees"/>
  <entity id="oak_tall25" prefab="oak_tall" position="154.2 -0.15 22.5" rotation="0 214 0" scale="1.05" ground="true" editor-layer="trees"/>
  <entity id="oak18" prefab="oak" position="143.3 -0.15 108.7" rotation="0 294 0" scale="0.96" ground="true" editor-layer="trees"/>
  <entity id="oak19" prefab="oak" position="41.8 -0.15 92.1" rotation="0 116 0" scale="0.97" ground="true" editor-layer="trees"/>
  <entity id="pine_tall9" prefab="pine_tall" position="134.3 -0.15 27.3" rotation="0 25 0" scale="1.16" ground="true" editor-layer="trees"/>
  <entity id="oak20" prefab="oak" position="203.7 -0.15 122.4" rotation="0 268 0" scale="0.95" ground="true" editor-layer="trees"/>
  <entity id="pine_tall10" prefab="pine_tall" position="70.8 -0.15 28.5" rotation="0 272 0" scale="1.19" ground="true" editor-layer="trees"/>
  <entity id="oak_autumn3" prefab="oak_autumn" position="117.8 -0.15 172.1" rotation="0 25 0" scale="0.94" ground="true" editor-layer="trees"/>
  <entity id="pine_tall11" prefab="pine_tall" position="69.9 -0.15 39.3" rotation="0 94 0" scale="1.15" ground="true" editor-layer="trees"/>
  <entity id="pine_tall12" prefab="pine_tall" position="84.6 -0.15 32.7" rotation="0 252 0" scale="1.07" ground="true" editor-layer="trees"/>
  <entity id="oak21" prefab="oak" position="156.2 -0.15 105" rotation="0 342 0" scale="0.96" ground="true" editor-layer="trees"/>
  <entity id="oak22" prefab="oak" position="119.8 -0.15 135.6" rotation="0 298 0" scale="1.08" ground="true" editor-layer="trees"/>
  <entity id="pine1" prefab="pine" position="85.1 -0.1 89.6" rotation="0 321 0" scale="0.9" ground="true" editor-layer="trees"/>
  <entity id="pine2" prefab="pine" position="106 -0.1 71.8" rotation="0 176 0" scale="0.86" ground="true" editor-layer="trees"/>
  <entity id="birch1" prefab="birch" position="168.9 -0.1 146.4" rotation="0 195 0" scale="1.08" ground="true" editor-layer="trees"/>
  <entity id="pine3" prefab="pine" position="48 -0.1 9.4" rotation="0 113 0" scale="0.97" ground="true" editor-layer="trees"/>
  <entity id="pine4" prefab="pine" position="185 -0.1 121.4" rotation="0 89 0" scale="0.94" ground="true" editor-layer="trees"/>
  <entity id="pine5" prefab="pine" position="126.4 -0.1 41.1" rotation="0 244 0" scale="1.03" ground="true" editor-layer="trees"/>
  <entity id="pine6" prefab="pine" position="152.3 -0.1 106.6" rotation="0 323 0" scale="1.07" ground="true" editor-layer="trees"/>
  <entity id="pine7" prefab="pine" position="81.9 -0.1 151.8" rotation="0 54 0" scale="0.91" ground="true" editor-layer="trees"/>
  <entity id="pine8" prefab="pine" position="197 -0.1 145.6" rotation="0 122 0" scale="0.91" ground="true" editor-layer="trees"/>
  <entity id="pine9" prefab="pine" position="90.4 -0.1 167.5" rotation="0 82 0" scale="0.79" ground="true" editor-layer="trees"/>
  <entity id="pine10" prefab="pine" position="112.8 -0.1 16" rotation="0 122 0" scale="0.78" ground="true" editor-layer="trees"/>
  <entity id="pine11" prefab="pine" position="206.1 -0.1 131.7" rotation="0 92 0" scale="0.85" ground="true" editor-layer="trees"/>
  <entity id="birch2" prefab="birch" position="182.5 -0.1 162.3" rotation="0 51 0" scale="0.93" ground="true" editor-layer="trees"/>
  <entity id="pine12" prefab="pine" position="110.3 -0.1 117.7" rotation="0 109 0" scale="0.77" ground="true" editor-layer="trees"/>
  <entity id="birch3" prefab="birch" position="203.7 -0.1 119" rotation="0 53 0" scale="0.81" ground="true" editor-layer="trees"/>
  <entity id="birch4" prefab="birch" position="116 -0.1 76.3" rotation="0 45 0" scale="0.75" ground="true" editor-layer="trees"/>
  <entity id="pine13" prefab="pine" position="81.6 -0.1 94.6" rotation="0 259 0" scale="1.0" ground="true" editor-layer="trees"/>
  <entity id="pine14" prefab="pine" position="11.5 -0.1 64.2" rotation="0 12 0" scale="1.08" ground="true" editor-layer="trees"/>
  <entity id="birch5" prefab="birch" position="174.3 -0.1 86.2" rotation="0 176 0" scale="1.06" ground="true" editor-layer="trees"/>
  <entity id="birch6" prefab="birch" position="191.1 -0.1 169.4" rotation="0 180 0" scale="1.03" ground="true" editor-layer="trees"/>
  <entity id="birch7" prefab="birch" position="124.7 -0.1 175" rotation="0 303 0" scale="0.96" ground="true" editor-layer="trees"/>
  <entity id="pine15" prefab="pine" position="145.4 -0.1 89.3" rotation="0 204 0" scale="0.85" ground="true" editor-layer="trees"/>
  <entity id="birch8" prefab="birch" position="188.4 -0.1 156.8" rotation="0 241 0" scale="0.87" ground="true" editor-layer="trees"/>
  <entity id="birch9" prefab="birch" position="120.7 -0.1 116.5" rotation="0 192 0" scale="0.87" ground="true" editor-layer="trees"/>
  <entity id="pine16" prefab="pine" position="139.6 -0.1 163.8" rotation="0 217 0" scale="1.02" ground="true" editor-layer="trees"/>
  <entity id="birch10" prefab="birch" position="68.4 -0.1 160.1" rotation="0 64 0" scale="0.98" ground="true" editor-layer="trees"/>
  <entity id="pine17" prefab="pine" position="146.2 -0.1 20.5" rotation="0 305 0" scale="0.88" ground="true" editor-layer="trees"/>
  <entity id="birch11" prefab="birch" position="86.1 -0.1 148.3" rotation="0 319 0" scale="0.84" ground="true" editor-layer="trees"/>
  <entity id="birch12" prefab="birch" position="164.9 -0.1 173.9" rotation="0 162 0" scale="0.91" ground="true" editor-layer="trees"/>
  <entity id="pine18" prefab="pine" position="120.4 -0.1 82.8" rotation="0 18 0" scale="0.78" ground="true" editor-layer="trees"/>
  <entity id="pine19" prefab="pine" position="58.5 -0.1 111.8" rotation="0 257 0" scale="0.79" ground="true" editor-layer="trees"/>
  <entity id="pine20" prefab="pine" position="136.7 -0.1 56.7" rotation="0 93 0" scale="1.04" ground="true" editor-layer="trees"/>
  <entity id="pine21" prefab="pine" position="184.1 -0.1 112.1" rotation="0 18 0" scale="0.85" ground="true" editor-layer="trees"/>
  <entity id="pine22" prefab="pine" position="123.9 -0.1 94.9" rotation="0 272 0" scale="1.08" ground="true" editor-layer="trees"/>
  <entity id="pine23" prefab="pine" position="15.4 -0.1 61.9" rotation="0 195 0" scale="0.87" ground="true" editor-layer="trees"/>
  <entity id="pine24" prefab="pine" position="199.6 -0.1 116.5" rotation="0 144 0" scale="0.78" ground="true" editor-layer="trees"/>
  <entity id="pine25" prefab="pine" position="114 -0.1 161" rotation="0 102 0" scale="0.8" ground="true" editor-layer="trees"/>
  <entity id="pine26" prefab="pine" position="93.4 -0.1 117.2" rotation="0 127 0" scale="0.81" ground="true" editor-layer="trees"/>
  <entity id="pine27" prefab="pine" position="50.7 -0.1 39.4" rotation="0 333 0" scale="1.0" ground="true" editor-layer="trees"/>
  <entity id="birch13" prefab="birch" position="160.6 -0.1 171.9" rotation="0 206 0" scale="0.98" ground="true" editor-layer="trees"/>
  <entity id="pine28" prefab="pine" position="171.6 -0.1 21.9" rotation="0 359 0" scale="0.87" ground="true" editor-layer="trees"/>
  <entity id="pine29" prefab="pine" position="37.5 -0.1 87.5" rotation="0 46 0" scale="0.84" ground="true" editor-layer="trees"/>
  <entity id="pine30" prefab="pine" position="101.4 -0.1 71.8" rotation="0 107 0" scale="0.89" ground="true" editor-layer="trees"/>
  <entity id="pine31" prefab="pine" position="126 -0.1 29" rotation="0 182 0" scale="0.8" ground="true" editor-layer="trees"/>
  <entity id="birch14" prefab="birch" position="152.6 -0.1 162.9" rotation="0 325 0" scale="1.05" ground="true" editor-layer="trees"/>
  <entity id="pine32" prefab="pine" position="93.7 -0.1 74.9" rotation="0 58 0" scale="1.01" ground="true" editor-layer="trees"/>
  <entity id="pine33" prefab="pine" position="17.3 -0.1 155.9" rotation="0 190 0" scale="1.02" ground="true" editor-layer="trees"/>
  <entity id="pine34" prefab="pine" position="89 -0.1 42.4" rotation="0 21 0" scale="0.95" ground="true" editor-layer="trees"/>
  <entity id="pine35" prefab="pine" position="84.8 -0.1 167.2" rotation="0 73 0" scale="0.92" ground="true" editor-layer="trees"/>
  <entity id="pine36" prefab="pine" position="52.7 -0.1 21.1" rotation="0 157 0" scale="1.04" ground="true" editor-layer="trees"/>
  <entity id="pine37" prefab="pine" position="132.5 -0.1 150" rotation="0 291 0" scale="1.01" ground="true" editor-layer="trees"/>
  <entity id="pine38" prefab="pine" position="123.3 -0.1 86.3" rotation="0 107 0" scale="0.75" ground="true" editor-layer="trees"/>
  <entity id="pine39" prefab="pine" position="201 -0.1 138.8" rotation="0 153 0" scale="0.85" ground="true" editor-layer="trees"/>
  <entity id="pine40" prefab="pine" position="182.8 -0.1 94.7" rotation="0 46 0" scale="1.07" ground="true" editor-layer="trees"/>
  <entity id="pine41" prefab="pine" position="63.1 -0.1 97.8" rotation="0 216 0" scale="0.95" ground="true" editor-layer="trees"/>
  <entity id="pine42" prefab="pine" position="86.1 -0.1 83.1" rotation="0 178 0" scale="0.8" ground="true" editor-layer="trees"/>
  <entity id="pine43" prefab="pine" position="121.4 -0.1 39.3" rotation="0 260 0" scale="0.93" ground="true" editor-layer="trees"/>
  <entity id="birch15" prefab="birch" position="37.8 -0.1 164.4" rotation="0 359 0" scale="0.92" ground="true" editor-layer="trees"/>
  <entity id="pine44" prefab="pine" position="36.2 -0.1 75.4" rotation="0 186 0" scale="0.98" ground="true" editor-layer="trees"/>
  <entity id="pine45" prefab="pine" position="37.9 -0.1 31.1" rotation="0 30 0" scale="0.99" ground="true" editor-layer="trees"/>
  <entity id="pine46" prefab="pine" position="55.4 -0.1 40.7" rotation="0 91 0" scale="0.96" ground="true" editor-layer="trees"/>
  <entity id="birch16" prefab="birch" position="67.2 -0.1 170.5" rotation="0 237 0" scale="0.9" ground="true" editor-layer="trees"/>
  <entity id="pine47" prefab="pine" position="80 -0.1 43.1" rotation="0 33 0" scale="0.99" ground="true" editor-layer="trees"/>
  <entity id="pine48" prefab="pine" position="28.9 -0.1 94.7" rotation="0 141 0" scale="1.08" ground="true" editor-layer="trees"/>
  <entity id="pine49" prefab="pine" position="137.8 -0.1 150.7" rotation="0 110 0" scale="0.84" ground="true" editor-layer="trees"/>
  <entity id="pine50" prefab="pine" position="88.4 -0.1 79.3" rotation="0 46 0" scale="0.77" ground="true" editor-layer="trees"/>
  <entity id="pine51" prefab="pine" position="145.5 -0.1 52.9" rotation="0 60 0" scale="1.03" ground="true" editor-layer="trees"/>
  <entity id="pine52" prefab="pine" position="52 -0.1 164.6" rotation="0 192 0" scale="0.82" ground="true" editor-layer="trees"/>
  <entity id="birch17" prefab="birch" position="155.9 -0.1 169" rotation="0 97 0" scale="0.8" ground="true" editor-layer="trees"/>
  <entity id="pine53" prefab="pine" position="50.1 -0.1 90.6" rotation="0 262 0" scale="0.98" ground="true" editor-layer="trees"/>
  <entity id="pine54" prefab="pine" position="77.2 -0.1 107.2" rotation="0 8 0" scale="0.75" ground="true" editor-layer="trees"/>
  <entity id="pine55" prefab="pine" position="183.9 -0.1 138.2" rotation="0 288 0" scale="1.03" ground="true" editor-layer="trees"/>
  <entity id="pine56" prefab="pine" position="152 -0.1 123.9" rotation="0 212 0" scale="0.91" ground="true" editor-layer="trees"/>
  <entity id="birch18" prefab="birch" position="13.2 -0.1 159.2" rotation="0 56 0" scale="1.09" ground="true" editor-layer="trees"/>
  <entity id="birch19" prefab="birch" position="33.1 -0.1 153.7" rotation="0 328 0" scale="1.03" ground="true" editor-layer="trees"/>
  <entity id="pine57" prefab="pine" position="23.9 -0.1 87.2" rotation="0 63 0" scale="0.97" ground="true" editor-layer="trees"/>
  <entity id="pine58" prefab="pine" position="161.3 -0.1 37.3" rotation="0 103 0" scale="1.04" ground="true" editor-layer="trees"/>
  <entity id="birch20" prefab="birch" position="147 -0.1 108.4" rotation="0 311 0" scale="0.95" ground="true" editor-layer="trees"/>
  <entity id="pine59" prefab="pine" position="139.7 -0.1 22.1" rotation="0 194 0" scale="0.82" ground="true" editor-layer="trees"/>
  <entity id="pine60" prefab="pine" position="47.3 -0.1 23.8" rotation="0 309 0" scale="0.79" ground="true" editor-layer="trees"/>
  <entity id="pine61" prefab="pine" position="38.2 -0.1 49.3" rotation="0 191 0" scale="0.75" ground="true" editor-layer="trees"/>
  <entity id="pine62" prefab="pine" position="79.1 -0.1 31.8" rotation="0 79 0" scale="0.89" ground="true" editor-layer="trees"/>
  <entity id="pine63" prefab="pine" position="97.3 -0.1 39.7" rotation="0 317 0" scale="0.81" ground="true" editor-layer="trees"/>
  <entity id="pine64" prefab="pine" position="42.3 -0.1 29.6" rotation="0 72 0" scale="1.06" ground="true" editor-layer="trees"/>
  <entity id="birch21" prefab="birch" position="157.6 -0.1 148.8" rotation="0 173 0" scale="1.0" ground="true" editor-layer="trees"/>
  <entity id="pine65" prefab="pine" position="195.6 -0.1 106.3" rotation="0 111 0" scale="0.81" ground="true" editor-layer="trees"/>
  <entity id="birch22" prefab="birch" position="169.1 -0.1 173.4" rotation="0 280 0" scale="0.83" ground="true" editor-layer="trees"/>
  <entity id="pine66" prefab="pine" position="43.8 -0.1 42.1" rotation="0 180 0" scale="0.94" ground="true" editor-layer="trees"/>
  <entity id="pine67" prefab="pine" position="106.3 -0.1 40.7" rotation="0 348 0" scale="1.0" ground="true" editor-layer="trees"/>
  <entity id="pine68" prefab="pine" position="151.1 -0.1 38.8" rotation="0 106 0" scale="0.92" ground="true" editor-layer="trees"/>
  <entity id="pine69" prefab="pine" position="60.9 -0.1 41.4" rotation="0 73 0" scale="1.02" ground="true" editor-layer="trees"/>
  <entity id="birch23" prefab="birch" position="27.3 -0.1 173" rotation="0 83 0" scale="0.98" ground="true" editor-layer="trees"/>
  <entity id="pine70" prefab="pine" position="61.2 -0.1 153.2" rotation="0 172 0" scale="0.79" ground="true" editor-layer="trees"/>
  <entity id="pine71" prefab="pine" position="67.9 -0.1 98.3" rotation="0 80 0" scale="1.04" ground="true" editor-layer="trees"/>
  <entity id="pine72" prefab="pine" position="140.8 -0.1 60.6" rotation="0 245 0" scale="0.87" ground="true" editor-layer="trees"/>
  <entity id="pine73" prefab="pine" position="116.9 -0.1 19.3" rotation="0 316 0" scale="0.91" ground="true" editor-layer="trees"/>
  <entity id="pine74" prefab="pine" position="96.4 -0.1 168.5" rotation="0 155 0" scale="0.81" ground="true" editor-layer="trees"/>
  <entity id="pine75" prefab="pine" position="166.3 -0.1 42.9" rotation="0 356 0" scale="1.01" ground="true" editor-layer="trees"/>
  <entity id="pine76" prefab="pine" position="111.5 -0.1 172.1" rotation="0 68 0" scale="0.87" ground="true" editor-layer="trees"/>
  <entity id="pine77" prefab="pine" position="103.7 -0.1 117.8" rotation="0 344 0" scale="0.8" ground="true" editor-layer="trees"/>
  <entity id="pine78" prefab="pine" position="135.3 -0.1 171.1" rotation="0 138 0" scale="0.84" ground="true" editor-layer="trees"/>
  <entity id="birch24" prefab="birch" position="37.4 -0.1 152.5" rotation="0 219 0" scale="0.92" ground="true" editor-layer="trees"/>
  <entity id="pine79" prefab="pine" position="127.3 -0.1 112.1" rotation="0 230 0" scale="0.94" ground="true" editor-layer="trees"/>
  <entity id="birch25" prefab="birch" position="14.9 -0.1 171.6" rotation="0 2 0" scale="0.77" ground="true" editor-layer="trees"/>
  <entity id="pine80" prefab="pine" position="30.3 -0.1 37.5" rotation="0 273 0" scale="1.08" ground="true" editor-layer="trees"/>
  <entity id="pine81" prefab="pine" position="150 -0.1 90.2" rotation="0 253 0" scale="0.87" ground="true" editor-layer="trees"/>
  <entity id="rock6" prefab="rock" position="140.6 -0.1 51.5" rotation="0 252 0" scale="0.82" ground="true" editor-layer="rocks"/>
  <entity id="rock7" prefab="rock" position="92.9 -0.1 79.4" rotation="0 337 0" scale="1.05" ground="true" editor-layer="rocks"/>
  <entity id="rock8" prefab="rock" position="84.1 -0.1 107.9" rotation="0 210 0" scale="0.86" ground="true" editor-layer="rocks"/>
  <entity id="rock9" prefab="rock" position="113.6 -0.1 33.8" rotation="0 136 0" scale="1.04" ground="true" editor-layer="rocks"/>
  <entity id="rock10" prefab="rock" position="174.8 -0.1 147.9" rotation="0 40 0" scale="1.07" ground="true" editor-layer="rocks"/>
  <entity id="rock11" prefab="rock" position="129.2 -0.1 98.4" rotation="0 14 0" scale="0.98" ground="true" editor-layer="rocks"/>
  <entity id="rock12" prefab="rock" position="109.4 -0.1 75.6" rotation="0 220 0" scale="1.02" ground="true" editor-layer="rocks"/>
  <entity id="rock13" prefab="rock" position="29.1 -0.1 156.7" rotation="0 201 0" scale="0.75" ground="true" editor-layer="rocks"/>
  <entity id="rock14" prefab="rock" position="119.5 -0.1 156.1" rotation="0 221 0" scale="1.01" ground="true" editor-layer="rocks"/>
  <entity id="rock15" prefab="rock" position="186.5 -0.1 127.8" rotation="0 118 0" scale="1.02" ground="true" editor-layer="rocks"/>
  <entity id="rock16" prefab="rock" position="134.5 -0.1 39.3" rotation="0 339 0" scale="0.96" ground="true" editor-layer="rocks"/>
  <entity id="rock17" prefab="rock" position="99.9 -0.1 115.9" rotation="0 78 0" scale="0.91" ground="true" editor-layer="rocks"/>
  <entity id="rock18" prefab="rock" position="169.8 -0.1 105.5" rotation="0 242 0" scale="0.72" ground="true" editor-layer="rocks"/>
  <entity id="rock19" prefab="rock" position="135.2 -0.1 109.8" rotation="0 292 0" scale="0.97" ground="true" editor-layer="rocks"/>
  <entity id="rock20" prefab="rock" position="44.6 -0.1 120.5" rotation="0 253 0" scale="0.97" ground="true" editor-layer="rocks"/>
  <entity id="rock21" prefab="rock" position="72.1 -0.1 98.4" rotation="0 308 0" scale="0.99" ground="true" editor-layer="rocks"/>
  <entity id="rock22" prefab="rock" position="104 -0.1 157.5" rotation="0 99 0" scale="0.8" ground="true" editor-layer="rocks"/>
  <entity id="rock23" prefab="rock" position="196.9 -0.1 43.6" rotation="0 257 0" scale="1.01" ground="true" editor-layer="rocks"/>
  <entity id="rock24" prefab="rock" position="182.5 -0.1 127.9" rotation="0 73 0" scale="0.93" ground="true" editor-layer="rocks"/>
  <entity id="stump7" prefab="stump" position="123.1 -0.1 141.5" rotation="0 284 0" scale="0.98" ground="true" editor-layer="rocks"/>
  <entity id="rock25" prefab="rock" position="32.2 -0.1 61.2" rotation="0 300 0" scale="0.92" ground="true" editor-layer="rocks"/>
  <entity id="rock26" prefab="rock" position="34.5 -0.1 98" rotation="0 259 0" scale="1.09" ground="true" editor-layer="rocks"/>
  <entity id="rock27" prefab="rock" position="87.6 -0.1 152.9" rotation="0 202 0" scale="0.86" ground="true" editor-layer="rocks"/>

  <!-- Cliffs -->
  <entity id="cliff1" prefab="cliff" position="48 12.1 6.5" rotation="0 190 0" scale="1.02" editor-layer="rocks"/>
  <entity id="cliff_tall1" prefab="cliff_tall" position="55 12.5 10.5" rotation="0 294 0" scale="1.14" editor-layer="rocks"/>
  <entity id="cliff2" prefab="cliff" position="41.5 11.9 11.5" rotation="0 81 0" scale="1.04" editor-layer="rocks"/>
  <entity id="cliff3" prefab="cliff" position="181.5 8.3 14" rotation="0 8 0" scale="1.06" editor-layer="rocks"/>
  <entity id="cliff_tall2" prefab="cliff_tall" position="61 12.3 16" rotation="0 344 0" scale="1.13" editor-layer="rocks"/>
  <entity id="cliff4" prefab="cliff" position="189.5 8.3 16" rotation="0 324 0" scale="1.02" editor-layer="rocks"/>
  <entity id="cliff5" prefab="cliff" position="118.5 9.2 16.5" rotation="0 312 0" scale="1.09" editor-layer="rocks"/>
  <entity id="cliff6" prefab="cliff" position="144.5 8.7 18.5" rotation="0 6 0" scale="1.05" editor-layer="rocks"/>
  <entity id="cliff_tall3" prefab="cliff_tall" position="44 12.1 19" rotation="0 312 0" scale="1.06" editor-layer="rocks"/>
  <entity id="cliff7" prefab="cliff" position="68.5 12.3 19" rotation="0 319 0" scale="1.14" editor-layer="rocks"/>
  <entity id="cliff8" prefab="cliff" position="152.5 8.3 19" rotation="0 350 0" scale="1.06" editor-layer="rocks"/>
  <entity id="cliff9" prefab="cliff" position="196 8.6 20.5" rotation="0 142 0" scale="1.06" editor-layer="rocks"/>
  <entity id="cliff10" prefab="cliff" position="137 8.7 21" rotation="0 208 0" scale="1.06" editor-layer="rocks"/>
  <entity id="cliff11" prefab="cliff" position="123.5 8.8 22.5" rotation="0 134 0" scale="1.02" editor-layer="rocks"/>
  <entity id="cliff_tall4" prefab="cliff_tall" position="75 12 24" rotation="0 318 0" scale="1.15" editor-layer="rocks"/>
  <entity id="cliff_tall5" prefab="cliff_tall" position="88 10.4 24.5" rotation="0 231 0" scale="1.14" editor-layer="rocks"/>
  <entity id="cliff_tall6" prefab="cliff_tall" position="130.5 8.7 25.5" rotation="0 36 0" scale="1.1" editor-layer="rocks"/>
  <entity id="cliff12" prefab="cliff" position="41 12 27" rotation="0 53 0" scale="1.12" editor-layer="rocks"/>
  <entity id="cliff13" prefab="cliff" position="34 11.4 31" rotation="0 207 0" scale="1.08" editor-layer="rocks"/>
  <entity id="cliff_tall7" prefab="cliff_tall" position="28 10.7 36" rotation="0 221 0" scale="1.0" editor-layer="rocks"/>
  <entity id="cliff14" prefab="cliff" position="117 9 40.5" rotation="0 26 0" scale="1.13" editor-layer="rocks"/>
  <entity id="cliff15" prefab="cliff" position="149.5 8.4 41.5" rotation="0 205 0" scale="1.08" editor-layer="rocks"/>
  <entity id="cliff_tall8" prefab="cliff_tall" position="49 11.8 42.5" rotation="0 205 0" scale="1.03" editor-layer="rocks"/>
  <entity id="cliff16" prefab="cliff" position="96 10.1 42.5" rotation="0 6 0" scale="1.08" editor-layer="rocks"/>
  <entity id="cliff_tall9" prefab="cliff_tall" position="202 8.5 42.5" rotation="0 194 0" scale="1.04" editor-layer="rocks"/>
  <entity id="cliff17" prefab="cliff" position="24.5 10.3 43" rotation="0 249 0" scale="1.0" editor-layer="rocks"/>
  <entity id="cliff_tall10" prefab="cliff_tall" position="68.5 11.6 43" rotation="0 13 0" scale="1.0" editor-layer="rocks"/>
  <entity id="cliff_tall11" prefab="cliff_tall" position="125 8.9 43.5" rotation="0 350 0" scale="1.06" editor-layer="rocks"/>
  <entity id="cliff_tall12" prefab="cliff_tall" position="141.5 9 43.5" rotation="0 204 0" scale="1.03" editor-layer="rocks"/>
  <entity id="cliff18" prefab="cliff" position="57.5 12.4 44" rotation="0 161 0" scale="1.06" editor-layer="rocks"/>
  <entity id="cliff19" prefab="cliff" position="103.5 9.7 44.5" rotation="0 161 0" scale="1.02" editor-layer="rocks"/>
  <entity id="cliff20" prefab="cliff" position="76 11.1 45" rotation="0 164 0" scale="1.1" editor-layer="rocks"/>
  <entity id="cliff21" prefab="cliff" position="87 11 45.5" rotation="0 21 0" scale="1.05" editor-layer="rocks"/>
  <entity id="cliff22" prefab="cliff" position="43 10.9 48" rotation="0 222 0" scale="1.05" editor-layer="rocks"/>
  <entity id="cliff23" prefab="cliff" position="16.5 8.8 58" rotation="0 19 0" scale="1.04" editor-layer="rocks"/>
  <entity id="cliff24" prefab="cliff" position="148 8.3 60.5" rotation="0 62 0" scale="1.14" editor-layer="rocks"/>
  <entity id="cliff25" prefab="cliff" position="10 8.6 62" rotation="0 234 0" scale="1.11" editor-layer="rocks"/>
  <entity id="cliff26" prefab="cliff" position="7.5 8 69.5" rotation="0 88 0" scale="1.12" editor-layer="rocks"/>
  <entity id="cliff27" prefab="cliff" position="117 7.6 73.5" rotation="0 150 0" scale="1.13" editor-layer="rocks"/>
  <entity id="cliff28" prefab="cliff" position="10.5 7.6 76.5" rotation="0 149 0" scale="1.14" editor-layer="rocks"/>
  <entity id="cliff_tall13" prefab="cliff_tall" position="154.5 6 77" rotation="0 41 0" scale="1.07" editor-layer="rocks"/>
  <entity id="cliff29" prefab="cliff" position="165.5 6 78" rotation="0 318 0" scale="1.07" editor-layer="rocks"/>
  <entity id="cliff30" prefab="cliff" position="122.5 7.2 79.5" rotation="0 292 0" scale="1.06" editor-layer="rocks"/>
  <entity id="cliff31" prefab="cliff" position="17.5 7.1 80" rotation="0 315 0" scale="1.05" editor-layer="rocks"/>
  <entity id="cliff_tall14" prefab="cliff_tall" position="173 6.6 80.5" rotation="0 157 0" scale="1.05" editor-layer="rocks"/>
  <entity id="cliff_tall15" prefab="cliff_tall" position="151 6 85.5" rotation="0 71 0" scale="1.14" editor-layer="rocks"/>
  <entity id="cliff32" prefab="cliff" position="126.5 6.7 86" rotation="0 288 0" scale="1.08" editor-layer="rocks"/>
  <entity id="cliff33" prefab="cliff" position="141 7.1 86" rotation="0 11 0" scale="1.06" editor-layer="rocks"/>
  <entity id="cliff_tall16" prefab="cliff_tall" position="20 6.4 87.5" rotation="0 119 0" scale="1.08" editor-layer="rocks"/>
  <entity id="cliff34" prefab="cliff" position="177 7.1 88" rotation="0 115 0" scale="1.04" editor-layer="rocks"/>
  <entity id="cliff35" prefab="cliff" position="57.5 4.2 89" rotation="0 165 0" scale="1.14" editor-layer="rocks"/>
  <entity id="cliff_tall17" prefab="cliff_tall" position="184 7.3 92" rotation="0 333 0" scale="1.05" editor-layer="rocks"/>
  <entity id="cliff_tall18" prefab="cliff_tall" position="190.5 8 96.5" rotation="0 136 0" scale="1.02" editor-layer="rocks"/>
  <entity id="cliff36" prefab="cliff" position="196 8.5 102.5" rotation="0 120 0" scale="1.09" editor-layer="rocks"/>
  <entity id="cliff37" prefab="cliff" position="169 6 108" rotation="0 188 0" scale="1.09" editor-layer="rocks"/>
  <entity id="cliff38" prefab="cliff" position="199 9.1 109.5" rotation="0 137 0" scale="1.03" editor-layer="rocks"/>
  <entity id="cliff39" prefab="cliff" position="176.5 7.6 111" rotation="0 322 0" scale="1.1" editor-layer="rocks"/>
  <entity id="cliff_tall19" prefab="cliff_tall" position="147 6 112" rotation="0 358 0" scale="1.02" editor-layer="rocks"/>
  <entity id="cliff_tall20" prefab="cliff_tall" position="68.5 5.3 112.5" rotation="0 40 0" scale="1.08" editor-layer="rocks"/>
  <entity id="cliff40" prefab="cliff" position="131.5 7.1 112.5" rotation="0 19 0" scale="1.09" editor-layer="rocks"/>
  <entity id="cliff41" prefab="cliff" position="59.5 4.8 115.5" rotation="0 194 0" scale="1.07" editor-layer="rocks"/>
  <entity id="cliff42" prefab="cliff" position="204 9.4 115.5" rotation="0 299 0" scale="1.04" editor-layer="rocks"/>
  <entity id="cliff43" prefab="cliff" position="125.5 7.3 118" rotation="0 200 0" scale="1.0" editor-layer="rocks"/>
  <entity id="cliff44" prefab="cliff" position="166.5 6 118" rotation="0 263 0" scale="1.06" editor-layer="rocks"/>
  <entity id="cliff_tall21" prefab="cliff_tall" position="106.5 7.6 120" rotation="0 181 0" scale="1.0" editor-layer="rocks"/>
  <entity id="cliff45" prefab="cliff" position="117.5 7.2 120" rotation="0 190 0" scale="1.04" editor-layer="rocks"/>
  <entity id="cliff46" prefab="cliff" position="147.5 6 120" rotation="0 106 0" scale="1.12" editor-layer="rocks"/>
  <entity id="cliff_tall22" prefab="cliff_tall" position="208 9.7 122.5" rotation="0 100 0" scale="1.14" editor-layer="rocks"/>
  <entity id="cliff47" prefab="cliff" position="51.5 4.8 124" rotation="0 263 0" scale="1.06" editor-layer="rocks"/>
  <entity id="cliff48" prefab="cliff" position="163.5 6 125.5" rotation="0 233 0" scale="1.15" editor-layer="rocks"/>
  <entity id="cliff_tall23" prefab="cliff_tall" position="152.5 6 126" rotation="0 352 0" scale="1.11" editor-layer="rocks"/>
  <entity id="cliff49" prefab="cliff" position="208.5 9.8 131" rotation="0 279 0" scale="1.11" editor-layer="rocks"/>
  <entity id="cliff50" prefab="cliff" position="49 6.1 131.5" rotation="0 233 0" scale="1.1" editor-layer="rocks"/>
  <entity id="cliff51" prefab="cliff" position="205.5 9.4 138.5" rotation="0 241 0" scale="1.09" editor-layer="rocks"/>
  <entity id="cliff52" prefab="cliff" position="178 7.9 142.5" rotation="0 42 0" scale="1.05" editor-layer="rocks"/>
  <entity id="cliff53" prefab="cliff" position="54 7.2 144" rotation="0 192 0" scale="1.12" editor-layer="rocks"/>
  <entity id="cliff_tall24" prefab="cliff_tall" position="170 7.4 144" rotation="0 340 0" scale="1.07" editor-layer="rocks"/>
  <entity id="cliff54" prefab="cliff" position="62 6.8 145" rotation="0 329 0" scale="1.03" editor-layer="rocks"/>
  <entity id="cliff55" prefab="cliff" position="88 6.6 145" rotation="0 195 0" scale="1.13" editor-layer="rocks"/>
  <entity id="cliff56" prefab="cliff" position="96 6.9 145" rotation="0 174 0" scale="1.03" editor-layer="rocks"/>
  <entity id="cliff_tall25" prefab="cliff_tall" position="81 6.5 149" rotation="0 47 0" scale="1.05" editor-layer="rocks"/>
  <entity id="cliff_tall26" prefab="cliff_tall" position="102.5 6.6 149" rotation="0 334 0" scale="1.03" editor-layer="rocks"/>
  <entity id="cliff57" prefab="cliff" position="64.5 7.3 152.5" rotation="0 69 0" scale="1.04" editor-layer="rocks"/>
  <entity id="cliff58" prefab="cliff" position="54.5 6.9 168" rotation="0 156 0" scale="1.1" editor-layer="rocks"/>
  <entity id="cliff59" prefab="cliff" position="37.5 6.4 169" rotation="0 212 0" scale="1.01" editor-layer="rocks"/>
  <entity id="cliff_tall27" prefab="cliff_tall" position="195 7.7 169" rotation="0 329 0" scale="1.13" editor-layer="rocks"/>
  <entity id="cliff60" prefab="cliff" position="139 6.7 170" rotation="0 51 0" scale="1.13" editor-layer="rocks"/>
  <entity id="cliff61" prefab="cliff" position="96.5 7.1 171" rotation="0 202 0" scale="1.0" editor-layer="rocks"/>
  <entity id="cliff62" prefab="cliff" position="12.5 6.4 171.5" rotation="0 121 0" scale="1.02" editor-layer="rocks"/>
  <entity id="cliff63" prefab="cliff" position="104.5 7.4 171.5" rotation="0 340 0" scale="1.11" editor-layer="rocks"/>
  <entity id="cliff64" prefab="cliff" position="31 6.6 173" rotation="0 219 0" scale="1.12" editor-layer="rocks"/>
  <entity id="cliff65" prefab="cliff" position="175 7.1 174.5" rotation="0 26 0" scale="1.04" editor-layer="rocks"/>
  <entity id="cliff66" prefab="cliff" position="112 7.4 175" rotation="0 339 0" scale="1.1" editor-layer="rocks"/>
  <entity id="cliff67" prefab="cliff" position="19.5 6.4 176" rotation="0 150 0" scale="1.07" editor-layer="rocks"/>
  <entity id="cliff68" prefab="cliff" position="133 7 176" rotation="0 20 0" scale="1.12" editor-layer="rocks"/>
  <entity id="cliff69" prefab="cliff" position="124.5 7.3 177" rotation="0 177 0" scale="1.03" editor-layer="rocks"/>
  <entity id="cliff70" prefab="cliff" position="198.5 8 177" rotation="0 88 0" scale="1.05" editor-layer="rocks"/>
  <entity id="cliff71" prefab="cliff" position="185.5 7.6 178.5" rotation="0 130 0" scale="1.02" editor-layer="rocks"/>
  <entity id="cliff_tall28" prefab="cliff_tall" position="192 7.8 182.5" rotation="0 2 0" scale="1.02" editor-layer="rocks"/>

  <!-- Air for the birds -->
  <entity id="air" class="AirVolume" position="116 15 98" editor-layer="air"><set field="size" value="224 26 184"/><set field="cell" value="2"/></entity>
</level>
