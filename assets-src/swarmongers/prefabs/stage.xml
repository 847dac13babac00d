<prefabs>
  <prefab name="sky">
    <entity id="nebula" class="Sky">
      <set field="texture" value="../textures/nebula.png"/><set field="tint" value="#2440a090"/>
      <set field="tileSize" value="2.3"/><set field="parallax" value="0.002"/><set field="scrollSpeed" value="0.002 0.001 0"/>
    </entity>
    <entity id="haze" class="Sky">
      <set field="texture" value="../textures/nebula.png"/><set field="tint" value="#70208050"/>
      <set field="tileSize" value="1.45"/><set field="parallax" value="0.0045"/><set field="scrollSpeed" value="-0.003 0.002 0"/>
    </entity>
    <entity id="stars" class="Sky"><set field="drawAs" value="nothing"/><set field="effect" value="../effects/stars.xml"/></entity>
  </prefab>

  <!-- A level scales it. -->
  <prefab name="fence" base="fence_shape">
    <set field="tint" value="#3070ff"/>
    <entity id="grid" prefab="grid_shape"><set field="tint" value="#4070ff07"/><set field="lineWidth" value="0.05"/><set field="glow" value="0"/></entity>
  </prefab>

  <prefab name="pointer" base="pointer_shape"><set field="visible" value="false"/><set field="glow" value="0.3"/></prefab>

  <!-- All that runs a level. The player starts where it stands, facing as it does. -->
  <prefab name="start" class="Entity">
    <set field="script" value="../scripts/director.lua"/>
    <entity id="sight" prefab="sight_shape">
      <set field="drawAs" value="lines"/><set field="lineWidth" value="0.06"/><set field="visible" value="false"/>
      <set field="range" value="200"/><set field="ignores" value="player fleet swarm rocks capsules"/><set field="tags" value="sight"/>
    </entity>
    <entity id="compass" class="Compass">
      <entity id="a" prefab="pointer"/><entity id="b" prefab="pointer"/><entity id="c" prefab="pointer"/>
      <entity id="d" prefab="pointer"/><entity id="e" prefab="pointer"/><entity id="f" prefab="pointer"/>
      <entity id="g" prefab="pointer"/><entity id="h" prefab="pointer"/>
    </entity>
  </prefab>
</prefabs>
