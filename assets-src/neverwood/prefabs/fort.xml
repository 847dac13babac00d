<?xml-model href="../../../schemas/prefabs.xsd"?>
<!-- What the horde builds. Each faces +Z and stands on its origin. -->
<prefabs>
  <include file="../classes/all.xml"/>

  <!-- Walls run along X. A palisade is 4 m long, and too high to climb. A log wall is 9 m long, and can be climbed. -->
  <prefab name="palisade" class="Entity"><set field="model" value="../models/fort/palisade.fbx"/></prefab>
  <prefab name="spiked_palisade" class="Entity"><set field="model" value="../models/fort/spiked_palisade.fbx"/></prefab>
  <prefab name="barricade" class="Entity"><set field="model" value="../models/fort/barricade.fbx"/></prefab>
  <prefab name="log_wall" class="Entity"><set field="model" value="../models/fort/log_wall.fbx"/></prefab>
  <prefab name="log_pile" class="Entity"><set field="model" value="../models/fort/log_pile.fbx"/></prefab>
  <prefab name="felled_log" class="Entity"><set field="model" value="../models/fort/felled_log.fbx"/></prefab>
  <prefab name="crag" class="Entity"><set field="model" value="../models/fort/crag.fbx"/></prefab>

  <prefab name="great_stump" class="Entity"><set field="model" value="../models/fort/great_stump.fbx"/></prefab>
  <prefab name="hollow_trunk" class="Entity"><set field="model" value="../models/fort/hollow_trunk.fbx"/></prefab>
  <prefab name="snag" class="Entity"><set field="model" value="../models/fort/snag.fbx"/></prefab>
  <prefab name="saw_frame" class="Entity"><set field="model" value="../models/fort/saw_frame.fbx"/></prefab>
  <prefab name="crane" class="Entity"><set field="model" value="../models/fort/crane.fbx"/></prefab>
  <prefab name="cart" class="Entity"><set field="model" value="../models/fort/cart.fbx"/></prefab>
  <prefab name="chopping_block" class="Entity"><set field="model" value="../models/fort/chopping_block.fbx"/></prefab>
  <prefab name="plank_stack" class="Entity"><set field="model" value="../models/fort/plank_stack.fbx"/></prefab>
  <prefab name="rope_bridge" class="Entity"><set field="model" value="../models/fort/rope_bridge.fbx"/></prefab>

  <prefab name="tent" class="Entity"><set field="model" value="../models/fort/tent.fbx"/></prefab>
  <prefab name="war_tent" class="Entity"><set field="model" value="../models/fort/war_tent.fbx"/></prefab>
  <prefab name="longhouse" class="Entity"><set field="model" value="../models/fort/longhouse.fbx"/></prefab>
  <prefab name="totem" class="Entity"><set field="model" value="../models/fort/totem.fbx"/></prefab>
  <prefab name="weapon_rack" class="Entity"><set field="model" value="../models/fort/weapon_rack.fbx"/></prefab>
  <prefab name="war_drum" class="Entity"><set field="model" value="../models/fort/war_drum.fbx"/></prefab>
  <prefab name="cage" class="Entity"><set field="model" value="../models/fort/cage.fbx"/></prefab>
  <prefab name="ore_cart" class="Entity"><set field="model" value="../models/fort/ore_cart.fbx"/></prefab>
  <prefab name="stores" class="Entity"><set field="model" value="../models/fort/stores.fbx"/></prefab>
  <prefab name="bunting" class="Entity"><set field="model" value="../models/fort/bunting.fbx"/></prefab>
  <prefab name="catapult" class="Entity"><set field="model" value="../models/fort/catapult.fbx"/></prefab>
  <prefab name="banner" class="Entity"><set field="model" value="../models/fort/banner.fbx"/><set field="sway" value="0.06"/></prefab>
  <prefab name="bones" class="Entity"><set field="model" value="../models/fort/bones.fbx"/><set field="collision" value="none"/></prefab>
  <prefab name="rails" class="Entity"><set field="model" value="../models/fort/rails.fbx"/><set field="collision" value="none"/></prefab>

  <prefab name="firelight" class="Light">
    <set field="color" value="#ff9a48"/>
    <set field="innerRadius" value="1.5"/>
    <set field="flicker" value="0.2"/>
  </prefab>
  <prefab name="campfire" class="Entity">
    <set field="model" value="../models/fort/campfire.fbx"/>
    <entity id="fire" prefab="firelight" position="0 1.9 0">
      <set field="intensity" value="2.4"/><set field="outerRadius" value="12"/>
    </entity>
    <entity id="flames" class="Entity" position="0 0.2 0"><set field="effect" value="../effects/campfire.xml"/><set field="ambience" value="fire"/></entity>
  </prefab>
  <prefab name="brazier" class="Entity">
    <set field="model" value="../models/fort/brazier.fbx"/>
    <entity id="fire" prefab="firelight" position="0 2.1 0">
      <set field="intensity" value="2.3"/><set field="outerRadius" value="13"/>
    </entity>
    <entity id="flames" class="Entity" position="0 1.45 0"><set field="effect" value="../effects/torch.xml"/><set field="ambience" value="fire"/></entity>
  </prefab>
  <prefab name="torch_post" class="Entity">
    <set field="model" value="../models/fort/torch_post.fbx"/>
    <entity id="fire" prefab="firelight" position="0 3.2 0">
      <set field="intensity" value="2"/><set field="outerRadius" value="11"/>
    </entity>
    <entity id="flames" class="Entity" position="0 2.8 0"><set field="effect" value="../effects/torch.xml"/></entity>
  </prefab>
  <prefab name="forge" class="Entity">
    <set field="model" value="../models/fort/forge.fbx"/>
    <entity id="fire" prefab="firelight" position="0 1.2 3">
      <set field="intensity" value="2.8"/><set field="outerRadius" value="13"/>
    </entity>
    <entity id="flames" class="Entity" position="0 5.6 0"><set field="effect" value="../effects/smoke.xml"/><set field="ambience" value="fire"/></entity>
  </prefab>
  <prefab name="beacon" class="Entity">
    <set field="model" value="../models/fort/beacon.fbx"/>
    <entity id="fire" prefab="firelight" position="0 11.5 0">
      <set field="intensity" value="2.5"/><set field="outerRadius" value="12"/>
    </entity>
    <entity id="flames" class="Entity" position="0 10.5 0"><set field="effect" value="../effects/smoke.xml"/></entity>
  </prefab>
  <prefab name="war_idol" class="Entity">
    <set field="model" value="../models/fort/war_idol.fbx"/>
    <entity id="fire" prefab="firelight" position="0 8 4">
      <set field="intensity" value="2"/><set field="outerRadius" value="14"/>
    </entity>
    <entity id="flames" class="Entity" position="0 12 0"><set field="effect" value="../effects/smoke.xml"/></entity>
  </prefab>

  <!-- Its scout stands 3.8 m above its origin. -->
  <prefab name="watchtower" class="Entity">
    <set field="model" value="../models/fort/watchtower.fbx"/>
    <entity id="ladder" class="Trigger" position="0 1.9 2">
      <set field="size" value="0.9 3.8 0.6"/>
      <set field="medium" value="ladder"/>
    </entity>
  </prefab>

  <!-- It fills 8 m of a palisade, and is open while its mailbox `open` is not 0. -->
  <prefab name="stockade_gate" class="Entity">
    <set field="model" value="../models/fort/gateway.fbx"/>
    <entity id="bars" class="Entity">
      <set field="model" value="../models/fort/portcullis.fbx"/>
      <set field="path" value="raise"/>
      <set field="runWhile" value=".:open"/>
    </entity>
    <path id="raise" kind="timed" repeat="once">
      <point time="0" position="0 0 0"/>
      <point time="2.5" position="0 4.2 0"/>
    </path>
    <entity id="way" class="NavGate" position="0 1.5 0">
      <set field="size" value="6 4 1"/>
      <set field="openWhile" value=".:open"/>
    </entity>
  </prefab>

  <!-- Set `opens` on its wheel. She stands before it. -->
  <prefab name="winch" class="Entity">
    <set field="model" value="../models/fort/wheel_stand.fbx"/>
    <entity id="wheel" class="Wheel" position="0 1.25 0"><set field="model" value="../models/fort/wheel.fbx"/></entity>
  </prefab>

  <!-- Set `opens` on its lever. -->
  <prefab name="bird_lever" class="Entity">
    <set field="model" value="../models/fort/lever_post.fbx"/>
    <entity id="lever" class="Lever" position="0 5 0">
      <set field="model" value="../models/fort/lever.fbx"/><set field="reach" value="2"/>
    </entity>
  </prefab>

  <!-- An unseen wall, set inside cliffs and palisades, since she can jump far from a tower or a log. -->
  <prefab name="bounds" class="Entity">
    <set field="collision" value="box"/>
    <set field="collisionSize" value="10 44 0.6"/>
    <set field="layer" value="seeThrough"/>
  </prefab>

  <!-- Its porch, 5 m deep behind the origin, is barred until its mailbox `open` is not 0. -->
  <prefab name="great_hall" class="Entity">
    <set field="model" value="../models/fort/great_hall.fbx"/>
    <entity id="bars" class="Entity" position="0 0 -0.8">
      <set field="model" value="../models/fort/portcullis.fbx"/>
      <set field="path" value="raise"/>
      <set field="runWhile" value=".:open"/>
    </entity>
    <path id="raise" kind="timed" repeat="once">
      <point time="0" position="0 0 -0.8"/>
      <point time="1.5" position="0 4.4 -0.8"/>
    </path>
    <entity id="way" class="NavGate" position="0 1.5 -0.8">
      <set field="size" value="6 4 1"/>
      <set field="openWhile" value=".:open"/>
    </entity>
    <entity id="hearth" prefab="firelight" position="0 2.5 -3"><set field="intensity" value="2.5"/><set field="outerRadius" value="12"/></entity>
  </prefab>

  <prefab name="falling_rock" class="Entity"><set field="model" value="../models/fort/boulder.fbx"/><set field="collision" value="none"/></prefab>

  <!-- Its rocks come down when its mailbox `sealed` is not 0. Orcs start 1.5 m behind its origin. -->
  <prefab name="mine_shaft" class="Entity">
    <set field="model" value="../models/fort/shaft_mouth.fbx"/>
    <entity id="shelf" class="Entity" position="0 4.1 0.1">
      <set field="model" value="../models/fort/rock_shelf.fbx"/><set field="collision" value="none"/>
      <set field="path" value="tip"/><set field="runWhile" value=".:sealed"/>
    </entity>
    <path id="tip" kind="timed" repeat="once">
      <point time="0" position="0 4.1 0.1" rotation="0 0 0"/>
      <point time="0.5" position="0 4.1 0.1" rotation="70 0 0"/>
      <point time="1" position="0.3 0.3 1.4" rotation="5 15 0"/>
    </path>
    <entity id="prop" class="Entity" position="2.2 -0.1 2.3">
      <set field="model" value="../models/fort/shelf_prop.fbx"/><set field="collision" value="none"/>
      <set field="path" value="topple"/><set field="runWhile" value=".:sealed"/>
    </entity>
    <path id="topple" kind="timed" repeat="once">
      <point time="0" position="2.2 -0.1 2.3" rotation="0 0 0"/>
      <point time="0.7" position="2.2 0.1 2.3" rotation="88 40 0"/>
    </path>
    <entity id="rock1" prefab="falling_rock" position="-1.3 4.95 1.2" scale="1.05"><set field="path" value="fall1"/><set field="runWhile" value=".:sealed"/></entity>
    <path id="fall1" kind="timed" repeat="once">
      <point time="0" position="-1.3 4.95 1.2" rotation="0 70 0"/>
      <point time="0.50" position="-1.3 4.25 1.6" rotation="30 70 0"/>
      <point time="0.85" position="-1.1 0.8 0.6" rotation="110 70 20"/>
      <point time="1.00" position="-1.1 1.05 0.45" rotation="130 70 25"/>
      <point time="1.15" position="-1.1 0.8 0.3" rotation="140 70 30"/>
    </path>
    <entity id="rock2" prefab="falling_rock" position="1.3 4.95 1.2" scale="1.05"><set field="path" value="fall2"/><set field="runWhile" value=".:sealed"/></entity>
    <path id="fall2" kind="timed" repeat="once">
      <point time="0" position="1.3 4.95 1.2" rotation="0 140 0"/>
      <point time="0.55" position="1.3 4.25 1.6" rotation="30 140 0"/>
      <point time="0.94" position="1.1 0.8 0.7" rotation="110 140 20"/>
      <point time="1.10" position="1.1 1.05 0.55" rotation="130 140 25"/>
      <point time="1.25" position="1.1 0.8 0.4" rotation="140 140 30"/>
    </path>
    <entity id="rock3" prefab="falling_rock" position="0 4.75 1.7" scale="0.75"><set field="path" value="fall3"/><set field="runWhile" value=".:sealed"/></entity>
    <path id="fall3" kind="timed" repeat="once">
      <point time="0" position="0 4.75 1.7" rotation="0 210 0"/>
      <point time="0.45" position="0 4.05 2.1" rotation="30 210 0"/>
      <point time="0.77" position="0.1 0.5 1.8" rotation="110 210 20"/>
      <point time="0.90" position="0.1 0.75 1.65" rotation="130 210 25"/>
      <point time="1.05" position="0.1 0.5 1.5" rotation="140 210 30"/>
    </path>
    <entity id="rock4" prefab="falling_rock" position="-0.6 6.2 1" scale="1"><set field="path" value="fall4"/><set field="runWhile" value=".:sealed"/></entity>
    <path id="fall4" kind="timed" repeat="once">
      <point time="0" position="-0.6 6.2 1" rotation="0 280 0"/>
      <point time="0.65" position="-0.6 5.5 1.4" rotation="30 280 0"/>
      <point time="1.10" position="-0.7 2.4 0.3" rotation="110 280 20"/>
      <point time="1.30" position="-0.7 2.65 0.15" rotation="130 280 25"/>
      <point time="1.45" position="-0.7 2.4 0" rotation="140 280 30"/>
    </path>
    <entity id="rock5" prefab="falling_rock" position="0.8 6.1 1" scale="0.95"><set field="path" value="fall5"/><set field="runWhile" value=".:sealed"/></entity>
    <path id="fall5" kind="timed" repeat="once">
      <point time="0" position="0.8 6.1 1" rotation="0 350 0"/>
      <point time="0.72" position="0.8 5.4 1.4" rotation="30 350 0"/>
      <point time="1.23" position="0.8 2.5 0.2" rotation="110 350 20"/>
      <point time="1.45" position="0.8 2.75 0.05" rotation="130 350 25"/>
      <point time="1.60" position="0.8 2.5 -0.1" rotation="140 350 30"/>
    </path>
    <!-- The rocks are not solid. This comes from behind instead, so that nobody is walled in. -->
    <entity id="plug" class="Entity" position="0 2 -5.6" underground="true">
      <set field="collision" value="box"/><set field="collisionSize" value="3.6 4 5"/>
      <set field="path" value="fill"/><set field="runWhile" value=".:sealed"/>
    </entity>
    <path id="fill" kind="timed" repeat="once">
      <point time="0" position="0 2 -5.6"/>
      <point time="1" position="0 2 -0.8"/>
    </path>
  </prefab>
</prefabs>
