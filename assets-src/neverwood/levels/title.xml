<!-- The front end: a glade with a board on each of seven trees. ui/title.xml has their screens. -->
<level>
  <include file="title/boards.xml"/>
  <include file="title/figures.xml"/>

  <settings>
    <set field="input" value="../input.xml"/>
    <set field="ui" value="../ui/title.xml"/>
    <set field="banks"><item value="../sounds/bank.xml"/></set>
    <set field="music" value="music_title"/>
    <set field="splitScreen" value="shared"/>
    <set field="sunHeading" value="325"/>
    <set field="sunHeight" value="42"/>
    <set field="sunColor" value="#ffe9bd"/>
    <set field="sunIntensity" value="1.45"/>
    <set field="skyColor" value="#6fb4d8"/>
    <set field="horizonColor" value="#dcecc0"/>
    <set field="ambientColor" value="#9fb8b4"/>
    <set field="fogDistance" value="115"/>
    <set field="shadowDistance" value="50"/>
  </settings>

  <terrain heightmap="title/heights.png" spacing="1" height="20" position="-48 -2 -48" blend="title/blend.png">
    <layer texture="../textures/grass.png" tile="5"/>
    <layer texture="../textures/moss.png" tile="5"/>
    <layer texture="../textures/path.png" tile="4"/>
    <scatter model="../models/forest/oak.fbx" density="title/trees.png" per-square-metre="0.008" scale="0.8 1.15" slope="40"/>
    <scatter model="../models/forest/pine_tall.fbx" density="title/trees.png" per-square-metre="0.008" scale="0.8 1.2" slope="40"/>
    <scatter model="../models/forest/birch.fbx" density="title/trees.png" per-square-metre="0.008" scale="0.8 1.2" slope="40" distance="45"/>
    <scatter model="../models/forest/thicket.fbx" density="title/trees.png" per-square-metre="0.02" scale="0.7 1.2" distance="50"/>
    <scatter model="../models/forest/bush.fbx" density="title/undergrowth.png" per-square-metre="0.04" scale="0.7 1.2" slope="35" distance="32"/>
    <scatter model="../models/forest/fern.fbx" density="title/undergrowth.png" per-square-metre="0.14" scale="0.7 1.2" slope="35" sway="0.07" distance="24"/>
    <scatter model="../models/forest/grass.fbx" density="title/meadow.png" per-square-metre="3" scale="0.5 0.9" sway="0.06" distance="15"/>
    <scatter model="../models/forest/flowers_blue.fbx" density="title/meadow.png" per-square-metre="0.6" scale="0.6 1" sway="0.05" distance="18"/>
    <scatter model="../models/forest/flowers_white.fbx" density="title/meadow.png" per-square-metre="0.4" scale="0.6 1" sway="0.05" distance="18"/>
  </terrain>

  <entity id="menu" class="Menu" position="0 1 12" editor-layer="menu"><set field="home" value="main"/><set field="ambience" value="forest"/></entity>
  <entity id="opening_view" class="Camera" position="-2 3.2 18" rotation="-8 180 0" editor-layer="menu">
    <set field="fieldOfView" value="45"/><set field="priority" value="1"/>
  </entity>
  <entity id="home_view" class="Camera" position="0 1.3 11.6" rotation="-2.5 180 0" editor-layer="menu"><set field="fieldOfView" value="45"/></entity>

  <entity id="main" prefab="narrow_board" position="1.3 1.45 7.7" rotation="0 -14 0" editor-layer="menu">
    <set field="screen" value="main_board"/><set field="camera" value="home_view"/>
  </entity>
  <entity id="play" prefab="mirrored_board" position="-9.5 1.55 6.5" rotation="0 50 0" editor-layer="menu">
    <set field="screen" value="play_board"/><set field="back" value="main"/>
    <override entity="view" position="0.45 0.05 3.05"/>
  </entity>
  <entity id="options" prefab="board" position="9 1.55 9" rotation="0 -55 0" editor-layer="menu">
    <set field="screen" value="options_board"/><set field="back" value="main"/>
  </entity>
  <entity id="credits" prefab="mirrored_board" position="-10 1.55 14.5" rotation="0 95 0" editor-layer="menu">
    <set field="screen" value="credits_board"/><set field="back" value="main"/>
  </entity>
  <entity id="secrets" prefab="mirrored_board" position="12 1.55 17.7" rotation="0 -80 0" editor-layer="menu">
    <set field="screen" value="secrets_board"/><set field="back" value="main"/>
    <override entity="view" position="0.7 -0.1 3.3"/>
  </entity>
  <entity id="viewer" prefab="board" position="12 1.55 22.3" rotation="0 -100 0" editor-layer="menu">
    <set field="screen" value="viewer_board"/><set field="back" value="secrets"/>
    <override entity="view" position="-0.95 0 3.45"/>
  </entity>
  <entity id="sounds" prefab="board" position="4 1.55 25" rotation="0 -160 0" editor-layer="menu">
    <set field="screen" value="sounds_board"/><set field="back" value="secrets"/>
  </entity>

  <entity id="hero_stand" class="HeroStand" position="-1.05 0 7.5" rotation="0 30 0" editor-layer="menu"/>
  <entity id="dais" class="Entity" position="13.6 -0.2 20" rotation="0 -90 0" editor-layer="menu">
    <set field="model" value="../models/front/dais.fbx"/>
    <entity id="wardrobe" class="HeroStand" position="0 0.5 0" rotation="0 -20 0"><set field="emptyAt" value="viewer"/></entity>
    <entity id="turntable" class="Viewer" position="0 0.5 0">
      <set field="board" value="viewer"/>
      <set field="exhibits">
        <item>
          <set field="name" value="Tempest"/><set field="prefab" value="shown_tempest"/>
          <set field="gear" value="sword"/><set field="gearByClip" value="draw=drawn fire=bow"/>
          <set field="about" value="The ranger of Neverwood, quick with sword and bow."/>
          <set field="clips" value="idle walk run jump fall wall_kick somersault climb hang crouch pick_up slash1 slash2 slash3 thrust draw fire block parry roll offer_wrist flinch die taunt"/>
        </item>
        <item>
          <set field="name" value="Aurexis"/><set field="prefab" value="shown_aurexis"/><set field="lift" value="0.45"/>
          <set field="about" value="Her falcon. He scouts, fetches, and falls on orcs like a stone."/>
          <set field="clips" value="flap glide dive talon wing grab perch flinch fall"/>
        </item>
        <item>
          <set field="name" value="Scout"/><set field="prefab" value="shown_scout"/>
          <set field="gearByClip" value="draw=drawn horn=horn"/>
          <set field="about" value="Mans the towers. Silence him before he sounds his horn."/>
          <set field="clips" value="idle walk run draw fire slash_left horn taunt jump fall climb crouch pick_up flinch die"/>
        </item>
        <item>
          <set field="name" value="Woodcutter"/><set field="prefab" value="shown_woodcutter"/>
          <set field="about" value="Slow, strong, and as glad to fell a ranger as an oak."/>
          <set field="clips" value="idle walk run chop block parry taunt jump fall climb crouch pick_up flinch die"/>
        </item>
        <item>
          <set field="name" value="Lieutenant"/><set field="prefab" value="shown_lieutenant"/>
          <set field="about" value="Hides behind a buckler, calls the others, and never retreats."/>
          <set field="clips" value="idle walk run slash_right block parry sharpen horn taunt jump fall climb crouch pick_up flinch die"/>
        </item>
        <item>
          <set field="name" value="Buzzard"/><set field="prefab" value="shown_buzzard"/><set field="lift" value="0.45"/>
          <set field="about" value="Follows the horde for its leavings. It circles, then strikes."/>
          <set field="clips" value="flap glide dive talon wing grab perch flinch fall"/>
        </item>
        <item>
          <set field="name" value="Kara'tok"/><set field="prefab" value="shown_karatok"/>
          <set field="gear" value="claymore"/><set field="gearByClip" value="chop=axe"/>
          <set field="about" value="The warlord of the horde, with claymore and axe."/>
          <set field="clips" value="idle walk run sweep chop slash_right slash_left block parry roll offer_wrist taunt jump fall climb crouch pick_up flinch die"/>
        </item>
        <item>
          <set field="name" value="Sul'talan"/><set field="prefab" value="shown_sultalan"/><set field="lift" value="0.45"/>
          <set field="about" value="The warlord's raven, and a match for any falcon."/>
          <set field="clips" value="flap glide dive talon wing grab perch flinch fall"/>
        </item>
      </set>
    </entity>
  </entity>
  <entity id="sound_test" class="SoundTest" position="4 1 24" editor-layer="menu">
    <set field="board" value="sounds"/>
    <set field="tunes">
      <item><set field="name" value="Guardians of Neverwood"/><set field="cue" value="music_title"/></item>
      <item><set field="name" value="The Depths of Neverwood"/><set field="cue" value="music_depths"/></item>
      <item><set field="name" value="The Field of the Fallen"/><set field="cue" value="music_field"/></item>
      <item><set field="name" value="The Heart of the Horde"/><set field="cue" value="music_heart"/></item>
    </set>
    <set field="cues" value="horn falcon_screech raven_caw buzzard_cry flap dive grab
      hero_taunt hero_hurt hero_die step jump land roll swing swing_heavy hit hit_heavy hit_wood block parry
      bow_draw bow_full bow_fire arrow_hit arrow_stick freeze explosion pickup heal
      orc_growl orc_alert orc_attack orc_hurt orc_die orc_step boss_roar chop_tree sharpen
      crate_break stone_thud wheel gate switch rockfall bridge_creak splash fire water wind
      order checkpoint goal victory defeat"/>
  </entity>

  <entity id="pond" class="Water" position="-2.5 -1.25 -5" editor-layer="scenery"><set field="size" value="17 2 18"/><set field="tint" value="#2f7f8c"/></entity>
  <entity id="waterfall" prefab="waterfall" position="-3.5 -0.25 -12.4" scale="0.9" editor-layer="scenery"><set field="ambience" value="water"/></entity>
  <entity id="cliff1" prefab="cliff" position="-10 -0.6 -12.6" rotation="0 20 0" scale="0.95" underground="true" editor-layer="scenery"/>
  <entity id="cliff2" prefab="cliff" position="3.2 -0.6 -13" rotation="0 -12 0" scale="0.9" underground="true" editor-layer="scenery"/>
  <entity id="cliff3" prefab="cliff" position="-3.5 -1.2 -15.2" scale="0.9" underground="true" editor-layer="scenery"/>
  <entity id="cliff4" prefab="cliff" position="10.5 -0.6 -12" rotation="0 -25 0" scale="0.75" underground="true" editor-layer="scenery"/>
  <entity id="elder_tree1" prefab="elder_tree" position="-1 0 -28" ground="true" rotation="0 20 0" scale="0.9" editor-layer="scenery"/>
  <entity id="oak_autumn1" prefab="oak_autumn" position="9 0 -5" ground="true" rotation="0 40 0" scale="0.8" editor-layer="scenery"/>
  <entity id="birch1" prefab="birch" position="-8.5 0 -1.5" ground="true" scale="0.9" editor-layer="scenery"/>
  <entity id="birch2" prefab="birch" position="-10.5 0 -6" ground="true" rotation="0 140 0" editor-layer="scenery"/>
  <entity id="birch3" prefab="birch" position="4.8 0 -1" ground="true" rotation="0 200 0" scale="0.85" editor-layer="scenery"/>
  <entity id="boulder1" prefab="boulder" position="-7 -0.5 -9.5" rotation="0 30 0" scale="0.9" editor-layer="scenery"/>
  <entity id="boulder2" prefab="boulder" position="1 -0.5 -10" rotation="0 160 0" scale="0.8" editor-layer="scenery"/>
  <entity id="rock1" prefab="rock" position="-3 0 5.4" rotation="0 20 0" scale="0.8" editor-layer="scenery"/>
  <entity id="rock2" prefab="rock" position="-2.1 0 4.9" rotation="0 120 0" scale="0.45" editor-layer="scenery"/>
  <entity id="rock3" prefab="rock" position="2.5 -0.1 1" editor-layer="scenery"/>
  <entity id="rune_stone1" prefab="rune_stone" position="-4.6 0 3" rotation="0 25 0" scale="0.7" editor-layer="scenery"/>
  <entity id="reeds1" prefab="reeds" position="-6 -0.3 0.2" scale="0.9" editor-layer="scenery"/>
  <entity id="reeds2" prefab="reeds" position="0.6 -0.3 0.7" rotation="0 70 0" scale="0.8" editor-layer="scenery"/>
  <entity id="reeds3" prefab="reeds" position="1.6 -0.3 0" rotation="0 140 0" editor-layer="scenery"/>
  <entity id="lily_pads1" prefab="lily_pads" position="-3 -0.24 -1" editor-layer="scenery"/>
  <entity id="lily_pads2" prefab="lily_pads" position="-0.5 -0.24 -3.5" rotation="0 90 0" editor-layer="scenery"/>
  <entity id="fern1" prefab="fern" position="-2.5 0 6.8" scale="0.8" editor-layer="scenery"/>
  <entity id="fern2" prefab="fern" position="2.2 0 8.2" rotation="0 50 0" scale="0.65" editor-layer="scenery"/>
  <entity id="fern3" prefab="fern" position="1 0 6.4" rotation="0 100 0" scale="0.8" editor-layer="scenery"/>
  <entity id="mushrooms1" prefab="mushrooms" position="-1.9 0 6" scale="0.8" editor-layer="scenery"/>
  <entity id="mushrooms2" prefab="mushrooms" position="2.9 0 8.7" rotation="0 80 0" scale="0.6" editor-layer="scenery"/>
  <entity id="bush_berries1" prefab="bush_berries" position="1.9 0 5.3" scale="0.8" editor-layer="scenery"/>
  <entity id="stone_arch1" prefab="stone_arch" position="-14 0 -1" ground="true" rotation="0 45 0" scale="0.85" editor-layer="scenery"/>
  <entity id="fern4" prefab="fern" position="-10 0 6" scale="0.9" editor-layer="scenery"/>
  <entity id="fern5" prefab="fern" position="9.5 0 8.2" scale="0.9" editor-layer="scenery"/>
  <entity id="fallen_log1" prefab="fallen_log" position="11 0 2.5" rotation="0 -30 0" scale="0.9" editor-layer="scenery"/>
  <entity id="bush_berries2" prefab="bush_berries" position="-12.5 0 13" editor-layer="scenery"/>
  <entity id="mushrooms_giant1" prefab="mushrooms_giant" position="-15 0 10.5" rotation="0 90 0" scale="0.9" editor-layer="scenery"/>
  <entity id="standing_stone1" prefab="standing_stone" position="17.5 0 17.5" ground="true" rotation="0 -70 0" scale="0.9" editor-layer="scenery"/>
  <entity id="rune_stone2" prefab="rune_stone" position="19 0 20" ground="true" rotation="0 -90 0" scale="0.9" editor-layer="scenery"/>
  <entity id="standing_stone2" prefab="standing_stone" position="17.5 0 22.6" ground="true" rotation="0 -110 0" editor-layer="scenery"/>
  <entity id="mushrooms3" prefab="mushrooms" position="12.4 0 21.2" scale="0.7" editor-layer="scenery"/>
  <entity id="mushrooms_giant2" prefab="mushrooms_giant" position="9 0 28.5" ground="true" rotation="0 200 0" scale="0.9" editor-layer="scenery"/>
  <entity id="fern6" prefab="fern" position="4 0 25.8" scale="0.9" editor-layer="scenery"/>
  <entity id="hero_light" class="Light" position="-0.4 2 9.8" editor-layer="scenery">
    <set field="color" value="#ffdca8"/><set field="intensity" value="0.5"/><set field="innerRadius" value="2.5"/><set field="outerRadius" value="4.5"/>
  </entity>
  <entity id="dais_light" class="Light" position="11.2 2.6 20" editor-layer="scenery">
    <set field="color" value="#ffdca8"/><set field="intensity" value="0.6"/><set field="innerRadius" value="2.5"/><set field="outerRadius" value="5"/>
  </entity>
  <entity id="sunbeams" class="Entity" position="-1 0 -4" editor-layer="scenery">
    <set field="drawAs" value="lines"/><set field="lineWidth" value="1.1"/><set field="tint" value="#ffe9a830"/>
    <set field="linePoints">
      <item value="-8 15 4"/><item value="1 -1 0"/><item value="1 -1 0"/>
      <item value="-11 15 2"/><item value="-1.5 -1 -2"/><item value="-1.5 -1 -2"/>
      <item value="-13 15 6"/><item value="-4.5 -1 2"/>
    </set>
  </entity>
  <entity id="motes" class="Entity" position="0 0 10" editor-layer="scenery"><set field="effect" value="../effects/motes.xml"/></entity>
  <entity id="leaves" class="Entity" position="0 0 3" editor-layer="scenery"><set field="effect" value="../effects/leaves.xml"/></entity>
  <entity id="fireflies" class="Entity" position="18.5 0 20" editor-layer="scenery"><set field="effect" value="../effects/fireflies.xml"/></entity>
</level>
