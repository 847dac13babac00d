<prefabs>
  <include file="classes.xml"/>
  <include file="scenery.xml"/>

  <prefab name="ornament" class="Entity">
    <set field="collision" value="none"/>
    <set field="moves" value="true"/>
  </prefab>
  <prefab name="cloth" base="ornament">
    <set field="model" value="models/cloth.fbx"/>
    <set field="glow" value="0.35"/>
    <set field="sway" value="0.25"/>
    <set field="tags" value="coloured"/>
  </prefab>

  <prefab name="arena" class="Match">
    <set field="deck" value="deck"/>
    <set field="disc" value="disc"/>
    <set field="cloth" value="cloth"/>
    <set field="ring" value="ring"/>
    <set field="probe" value="probe"/>
    <set field="ambience" value="wind"/>
    <entity id="scenery" prefab="scenery"/>
    <entity id="probe" prefab="ornament"/>
    <entity id="deck" prefab="ornament">
      <entity id="disc" class="Entity">
        <set field="model" value="models/disc.fbx"/>
        <set field="collision" value="cylinder"/>
        <set field="layer" value="seeThrough"/>
        <set field="mirror" value="0.22"/>
      </entity>
      <entity id="hub" prefab="backdrop"><set field="model" value="models/hub.fbx"/></entity>
      <entity id="pole" prefab="ornament"><set field="model" value="models/pole.fbx"/></entity>
      <entity id="cloth" prefab="cloth" position="0 7 0" scale="1.5"/>
      <entity id="ring" class="Decal" position="0 0.05 0">
        <set field="texture" value="textures/ring.png"/>
        <set field="glow" value="0.5"/>
      </entity>
    </entity>
  </prefab>

  <prefab name="player" class="Player" spawnable="true">
    <entity id="cloth" prefab="cloth" position="0 3.45 0" rotation="0 20 0" scale="0.9"/>
  </prefab>

  <prefab name="ghost" base="ornament"><set field="visible" value="false"/><set field="castsShadow" value="false"/></prefab>
  <prefab name="hand" class="Hand" spawnable="true">
    <entity id="arrow" prefab="ghost"><set field="model" value="models/arrow.fbx"/><set field="glow" value="0.7"/><set field="tags" value="arrow"/></entity>
    <entity id="bomb" prefab="ghost"><set field="model" value="models/bomb.fbx"/><set field="tags" value="bomb"/></entity>
    <entity id="ice" prefab="ghost"><set field="model" value="models/ice.fbx"/><set field="tags" value="ice"/></entity>
    <entity id="anvil" prefab="ghost"><set field="model" value="models/anvil.fbx"/><set field="tags" value="anvil"/></entity>
  </prefab>
  <prefab name="guide" base="ghost" spawnable="true">
    <set field="drawAs" value="box"/>
    <set field="texture" value="textures/block.png"/>
    <set field="tileSize" value="1"/>
  </prefab>
  <prefab name="preview" base="ghost" spawnable="true">
    <set field="drawAs" value="decal"/>
    <set field="texture" value="textures/preview.png"/>
    <set field="glow" value="0.6"/>
  </prefab>

  <prefab name="focus" base="ornament" spawnable="true"/>
  <prefab name="eye" class="Eye" spawnable="true"/>
  <prefab name="mark" class="Mark" spawnable="true"/>
  <prefab name="frost" class="Mark" spawnable="true"><set field="texture" value="textures/frost.png"/></prefab>
  <prefab name="block" class="Block" spawnable="true"/>
  <prefab name="ice" class="Ice" spawnable="true"/>
  <prefab name="anvil" class="Anvil" spawnable="true"/>
  <prefab name="bomb" class="Bomb" spawnable="true">
    <entity id="fuse" prefab="ornament" position="0.3 1.35 0"><set field="effect" value="effects/fuse.xml"/></entity>
  </prefab>
  <prefab name="gift" class="Gift" spawnable="true">
    <entity id="parachute" prefab="ornament"><set field="model" value="models/parachute.fbx"/></entity>
  </prefab>
</prefabs>
