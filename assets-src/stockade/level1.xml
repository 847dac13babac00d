<level>
  <include file="classes.xml"/>

  <settings>
    <set field="title" value="The stockade"/>
    <set field="fogDistance" value="240"/>
  </settings>

  <terrain heightmap="terrain/heights.pgm" spacing="1" height="14" position="-64 0 -64" blend="terrain/blend.tga">
    <layer texture="terrain/grass.png" tile="7"/>
    <layer texture="terrain/dirt.png" tile="4"/>
    <scatter model="models/pine.fbx" density="terrain/trees.tga" per-square-metre="0.025" scale="0.9 1.6" trunk="0.25"/>
  </terrain>

  <navigation min="-36 -2 -36" max="36 12 36"/>
  <entity id="air" class="AirVolume" position="0 5 0">
    <set field="size" value="64 10 64"/>
    <set field="cell" value="0.7"/>
    <set field="clearance" value="0.35"/>
  </entity>

  <entity id="hero" class="Hero" position="0 0 25" rotation="0 180 0"><set field="seat" value="1"/></entity>
  <entity id="view" class="Camera" position="0 3 31" rotation="0 180 0">
    <set field="mode" value="orbit"/>
    <set field="distance" value="7"/>
    <set field="pitch" value="20"/>
  </entity>
  <!-- No guard sees her in this light. -->
  <entity id="shrine" class="Light" position="1.5 0.3 25">
    <set field="innerRadius" value="3.5"/>
    <entity id="shrine_lantern" class="Prop" position="0 -0.3 0" scale="2">
      <set field="model" value="models/lantern.fbx"/>
      <set field="collision" value="none"/>
    </entity>
  </entity>

  <prefab name="guard" class="Guard">
    <entity id="lantern" class="Prop" rotation="0 0 180" position="0 0.35 0">
      <set field="model" value="models/lantern.fbx"/>
      <set field="collision" value="none"/>
      <set field="socket" value="left hand"/>
    </entity>
  </prefab>

  <entity id="sentry" prefab="guard" position="-5 0 9"><set field="path" value="beat"/></entity>
  <path id="beat" kind="pace">
    <point position="-5 0 9" wait="3" facing="0"/>
    <point position="0 0 10"/>
    <point position="6 0 9" wait="3" facing="20"/>
  </path>

  <entity id="sergeant" class="Swordsman" position="13 0 2"><set field="path" value="round"/></entity>
  <entity id="recruit1" prefab="guard" position="14 0 4"><set field="leader" value="sergeant"/></entity>
  <entity id="recruit2" prefab="guard" position="12.5 0 4"><set field="leader" value="sergeant"/></entity>
  <entity id="corporal" class="Swordsman" position="13 0 -3">
    <set field="path" value="round"/>
    <set field="tables" value="bold"/>
  </entity>
  <path id="round" kind="cycle">
    <point position="13 0 7"/>
    <point position="13 0 -19" wait="2" facing="135"/>
    <point position="-13 0 -19"/>
    <point position="-13 0 7"/>
  </path>

  <entity id="cook" prefab="guard" position="0 0 -5"><set field="path" value="chores"/></entity>
  <entity id="porter" prefab="guard" position="-4 0 -1"><set field="path" value="chores"/></entity>
  <path id="chores" kind="roam">
    <point position="0 0 -5" wait="4" facing="180" action="cheer"/>
    <point position="-4.5 0 0" wait="2" facing="-80"/>
    <point position="0 0 -13" wait="2"/>
    <point position="7 0 -6" wait="3" facing="90"/>
    <point position="6 0 1" wait="1"/>
  </path>

  <entity id="watchman" prefab="guard" position="-17 0 17"><set field="path" value="watch"/></entity>
  <path id="watch" kind="pace">
    <point position="-17 0 17" wait="2"/>
    <point position="-12.4 3 11" wait="6" facing="45"/>
  </path>
  <entity id="ladder" class="Trigger" position="-17 1.5 12.8">
    <set field="size" value="0.9 3 0.6"/>
    <set field="medium" value="ladder"/>
    <entity id="rungs" class="Prop" position="0 -1.5 -0.18">
      <set field="model" value="models/ladder.fbx"/>
      <set field="collision" value="none"/>
    </entity>
  </entity>
  <entity id="leap" class="JumpLink" position="-16 3 11"><set field="end" value="2.6 0 0"/></entity>

  <entity id="falcon" class="Falcon" position="0 6 -6"><set field="path" value="sky"/></entity>
  <path id="sky" kind="cycle" walker="none">
    <point position="0 6 -6"/>
    <point position="10 6 6"/>
    <point position="0 5.5 12"/>
    <point position="-9 6 4"/>
  </path>

  <!-- The plate raises the postern's gate, and the same mailbox tells the guards. -->
  <entity id="plate" class="Trigger" position="17 0.5 -6">
    <set field="size" value="1.2 1 1.2"/>
    <set field="playersOnly" value="true"/>
    <set field="onEnter" value="postern"/>
    <entity id="plate_model" class="Prop" position="0 -0.5 0"><set field="model" value="models/switch.fbx"/></entity>
  </entity>
  <entity id="gate" class="Prop" position="10 0 -6" rotation="0 90 0">
    <set field="model" value="models/gate.fbx"/>
    <set field="collision" value="box"/>
    <set field="path" value="raise"/>
    <set field="runWhile" value="postern"/>
  </entity>
  <path id="raise" kind="timed" repeat="once">
    <point time="0" position="10 0 -6" rotation="0 90 0"/>
    <point time="1" position="10 2.6 -6"/>
  </path>
  <entity id="gate_way" class="NavGate" position="10 1.5 -6" rotation="0 90 0"><set field="openWhile" value="postern"/></entity>

  <entity id="arch" class="Prop" position="0 0 4"><set field="model" value="models/gateway.fbx"/></entity>
  <entity id="postern" class="Prop" position="10 0 -6" rotation="0 90 0"><set field="model" value="models/gateway.fbx"/></entity>
  <entity id="west_tent" class="Prop" position="-6 0 -11.5" rotation="0 15 0"><set field="model" value="models/tent.fbx"/></entity>
  <entity id="east_tent" class="Prop" position="5.5 0 -11.5" rotation="0 -15 0"><set field="model" value="models/tent.fbx"/></entity>
  <entity id="fire" class="Prop" position="0 0 -7"><set field="model" value="models/campfire.fbx"/><set field="collision" value="box"/></entity>
  <entity id="banner" class="Prop" position="2.8 0 5.2"><set field="model" value="models/banner.fbx"/></entity>
  <entity id="crate1" class="Prop" position="-6.5 0 0.5" rotation="0 20 0" scale="1.4"><set field="model" value="models/crate.fbx"/><set field="collision" value="box"/></entity>
  <entity id="crate2" class="Prop" position="-7.6 0 -0.8" scale="1.4"><set field="model" value="models/crate.fbx"/><set field="collision" value="box"/></entity>
  <entity id="rock1" class="Prop" position="-6 0 14" scale="2.6"><set field="model" value="models/rock.fbx"/></entity>
  <entity id="rock2" class="Prop" position="6.5 0 16" rotation="0 110 0" scale="2.4"><set field="model" value="models/rock.fbx"/></entity>
  <entity id="tower" class="Prop" position="-17 3 11"><set field="model" value="models/pillar.fbx"/></entity>
  <entity id="lookout" class="Prop" position="-12.4 3 11"><set field="model" value="models/pillar.fbx"/></entity>

  <entity id="north1" class="Wall" position="-8 0 -16"/>
  <entity id="north2" class="Wall" position="-4 0 -16"/>
  <entity id="north3" class="Wall" position="0 0 -16"/>
  <entity id="north4" class="Wall" position="4 0 -16"/>
  <entity id="north5" class="Wall" position="8 0 -16"/>
  <entity id="south1" class="Wall" position="-8 0 4"/>
  <entity id="south2" class="Wall" position="-4 0 4"/>
  <entity id="south4" class="Wall" position="4 0 4"/>
  <entity id="south5" class="Wall" position="8 0 4"/>
  <entity id="west1" class="Wall" position="-10 0 -14" rotation="0 90 0"/>
  <entity id="west2" class="Wall" position="-10 0 -10" rotation="0 90 0"/>
  <entity id="west3" class="Wall" position="-10 0 -6" rotation="0 90 0"/>
  <entity id="west4" class="Wall" position="-10 0 -2" rotation="0 90 0"/>
  <entity id="west5" class="Wall" position="-10 0 2" rotation="0 90 0"/>
  <entity id="east1" class="Wall" position="10 0 -14" rotation="0 90 0"/>
  <entity id="east2" class="Wall" position="10 0 -10" rotation="0 90 0"/>
  <entity id="east4" class="Wall" position="10 0 -2" rotation="0 90 0"/>
  <entity id="east5" class="Wall" position="10 0 2" rotation="0 90 0"/>
</level>
