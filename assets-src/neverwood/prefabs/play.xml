<!-- What a level is made to play with. Each level needs one "start", and Goals. -->
<prefabs>
  <include file="cast.xml"/>

  <prefab name="start" class="SpawnPoint">
    <set field="prefab" value="tempest"/>
    <entity id="director" class="Entity">
      <set field="script" value="../scripts/director.lua"/>
      <set field="alwaysOn" value="true"/>
    </entity>
    <entity id="hero_view" class="Camera" position="0 3 -5">
      <set field="mode" value="orbit"/><set field="player" value="1"/><set field="tags" value="view"/><set field="priority" value="1"/>
      <set field="distance" value="5.5"/><set field="pitch" value="16"/><set field="offset" value="0 1.65 0"/>
      <set field="fieldOfView" value="56"/><set field="lag" value="0.07"/><set field="blendTime" value="0.12"/>
    </entity>
    <entity id="bird_view" class="Camera" position="0 5 -5">
      <set field="mode" value="orbit"/><set field="player" value="2"/><set field="tags" value="view"/><set field="priority" value="1"/>
      <set field="distance" value="4"/><set field="pitch" value="5"/><set field="offset" value="0 0.8 0"/>
      <set field="fieldOfView" value="62"/><set field="lag" value="0.1"/><set field="blendTime" value="0.12"/>
      <set field="swingsBehind" value="0.7"/>
    </entity>
    <entity id="beam" class="Entity">
      <set field="effect" value="../effects/goal_beam.xml"/><set field="tags" value="beam"/>
      <set field="moves" value="true"/><set field="alwaysOn" value="true"/>
    </entity>
  </prefab>

  <prefab name="bot" class="Entity" spawnable="true">
    <set field="script" value="../scripts/bot.lua"/><set field="alwaysOn" value="true"/>
  </prefab>

  <prefab name="soak" class="Entity" spawnable="true">
    <set field="script" value="../scripts/soak.lua"/><set field="alwaysOn" value="true"/>
  </prefab>

  <prefab name="hunting_scout" base="scout" spawnable="true"><set field="alertness" value="hunting"/></prefab>
  <prefab name="hunting_woodcutter" base="woodcutter" spawnable="true"><set field="alertness" value="hunting"/></prefab>
  <prefab name="hunting_lieutenant" base="lieutenant" spawnable="true"><set field="alertness" value="hunting"/></prefab>
  <prefab name="hunting_buzzard" base="buzzard" spawnable="true"><set field="alertness" value="hunting"/></prefab>
  <prefab name="tower_scout" base="scout">
    <set field="holdsPost" value="true"/><set field="avoidsDrops" value="true"/><set field="sightRange" value="28"/>
  </prefab>

  <prefab name="arrow" class="Arrow" spawnable="true"/>

  <prefab name="pick_up" class="PickUp">
    <entity id="look" class="Entity" position="0 1 0">
      <set field="effect" value="../effects/pickup_glow.xml"/><set field="glow" value="0.4"/>
      <set field="collision" value="none"/><set field="moves" value="true"/>
    </entity>
  </prefab>
  <prefab name="inju" base="pick_up" spawnable="true">
    <set field="text" value="Inju plant"/>
    <override entity="look"><set field="model" value="../models/cast/inju.fbx"/></override>
  </prefab>
  <prefab name="freeze_arrow" base="pick_up" spawnable="true">
    <set field="gives" value="freeze"/><set field="amount" value="6"/><set field="text" value="Freeze arrows"/>
    <override entity="look"><set field="model" value="../models/cast/freeze_arrow.fbx"/></override>
  </prefab>
  <prefab name="exploding_arrow" base="pick_up" spawnable="true">
    <set field="gives" value="exploding"/><set field="amount" value="6"/><set field="text" value="Exploding arrows"/>
    <override entity="look"><set field="model" value="../models/cast/exploding_arrow.fbx"/></override>
  </prefab>
  <prefab name="power_statue" base="pick_up" spawnable="true">
    <set field="gives" value="strength"/><set field="amount" value="90"/><set field="text" value="Power statue: swift carrying"/>
    <override entity="look"><set field="model" value="../models/cast/power_statue.fbx"/></override>
  </prefab>
  <prefab name="relief" base="pick_up" spawnable="true">
    <set field="gives" value="relief"/><set field="amount" value="90"/><set field="text" value="Relief of Cocidius: long dives"/>
    <override entity="look"><set field="model" value="../models/cast/relief.fbx"/></override>
  </prefab>

  <prefab name="stone" class="Load"><set field="model" value="../models/cast/stone.fbx"/></prefab>
  <prefab name="torch" class="Load">
    <set field="model" value="../models/cast/torch.fbx"/>
    <set field="burns" value="true"/><set field="damage" value="5"/><set field="radius" value="3"/>
    <entity id="flame" class="Entity" position="0 0.3 0"><set field="effect" value="../effects/torch.xml"/></entity>
  </prefab>

  <prefab name="crate" class="Breakable"><set field="model" value="../models/cast/crate.fbx"/></prefab>
  <prefab name="barrel" class="Breakable">
    <set field="model" value="../models/cast/barrel.fbx"/><set field="collision" value="cylinder"/>
  </prefab>

  <prefab name="checkpoint" class="Waystone">
    <entity id="stone" class="Entity" position="2.5 0 0"><set field="model" value="../models/forest/waystone.fbx"/></entity>
    <entity id="glow" class="Light" position="2.5 2.4 0.8">
      <set field="color" value="#7ff0dc"/><set field="intensity" value="0.5"/><set field="outerRadius" value="7"/>
    </entity>
  </prefab>
</prefabs>
