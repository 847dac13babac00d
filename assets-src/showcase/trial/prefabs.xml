<prefabs>
  <include file="classes.xml"/>

  <prefab name="fighter" class="Character" spawnable="true">
    <set field="model" value="../models/ranger.fbx"/>
    <set field="script" value="fighter.lua"/>
    <set field="layer" value="fighters"/>
    <set field="gravityScale" value="2"/>
    <set field="ledgeReach" value="1.95"/>
    <entity id="sword" class="HitShape" rotation="60 0 0">
      <set field="model" value="sword.obj"/>
      <set field="socket" value="right hand"/>
      <set field="length" value="0.9"/>
      <set field="radius" value="0.15"/>
    </entity>
  </prefab>

  <prefab name="arrow" class="Body" spawnable="true">
    <set field="model" value="arrow.obj"/>
    <set field="script" value="arrow.lua"/>
    <set field="collision" value="box"/>
    <set field="collisionSize" value="0.03 0.03 0.6"/>
    <set field="mass" value="0.05"/>
    <set field="layer" value="arrows"/>
    <set field="ignores" value="fighters arrows"/>
  </prefab>

  <prefab name="crate" class="Body">
    <set field="model" value="../models/crate.fbx"/>
    <set field="mass" value="15"/>
  </prefab>
  <prefab name="brittle crate" base="crate" spawnable="true"><set field="script" value="brittle.lua"/></prefab>

  <prefab name="sparring partner" class="Character">
    <set field="model" value="../models/ranger.fbx"/>
    <set field="clip" value="idle"/>
    <set field="radius" value="0.25"/>
    <set field="script" value="partner.lua"/>
    <set field="gravityScale" value="2"/>
  </prefab>

  <prefab name="wall" class="Entity"><set field="model" value="../models/wall.fbx"/></prefab>
  <prefab name="arch" class="Entity"><set field="model" value="../models/gateway.fbx"/></prefab>
  <prefab name="pillar" class="Entity"><set field="model" value="../models/pillar.fbx"/></prefab>
  <prefab name="plank" class="Body">
    <set field="model" value="../models/platform.fbx"/>
    <set field="collision" value="box"/>
    <set field="mass" value="40"/>
  </prefab>
</prefabs>
