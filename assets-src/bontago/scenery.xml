<!-- What stands and drifts round the disc. -->
<prefabs>
  <prefab name="backdrop" class="Entity">
    <set field="collision" value="none"/>
    <set field="castsShadow" value="false"/>
  </prefab>
  <!-- Most of its light is its own, so that the disc's shadow falls on it softly. -->
  <prefab name="cloud" base="backdrop">
    <set field="model" value="models/cloud.fbx"/>
    <set field="tint" value="#9a9298"/>
    <set field="glow" value="1.9"/>
  </prefab>
  <prefab name="peak" base="backdrop">
    <set field="model" value="models/peak.fbx"/>
    <entity id="cloud" prefab="cloud" position="0 -27 0" scale="1.7"/>
    <entity id="foot" prefab="cloud" position="0 -38 0" rotation="0 80 0" scale="2.4"/>
  </prefab>
  <prefab name="balloon" base="backdrop">
    <set field="model" value="models/balloon.fbx"/>
    <set field="glow" value="0.2"/>
  </prefab>

  <prefab name="scenery">
    <entity id="pivot" prefab="backdrop">
      <set field="model" value="models/pivot.fbx"/>
      <entity id="cloud" prefab="cloud" position="0 -40 0" scale="2.6"/>
      <entity id="foot" prefab="cloud" position="0 -54 0" rotation="0 80 0" scale="3.4"/>
    </entity>
    <entity id="peak1" prefab="peak" position="-62 -22 -48" rotation="0 0 0" scale="1"/>
    <entity id="peak2" prefab="peak" position="70 -26 -40" rotation="0 67 0" scale="1.1"/>
    <entity id="peak3" prefab="peak" position="18 -30 -98" rotation="0 134 0" scale="1.3"/>
    <entity id="peak4" prefab="peak" position="-88 -28 38" rotation="0 201 0" scale="1.2"/>
    <entity id="peak5" prefab="peak" position="56 -24 72" rotation="0 268 0" scale="0.9"/>
    <entity id="peak6" prefab="peak" position="-24 -32 104" rotation="0 335 0" scale="1.3"/>
    <entity id="peak7" prefab="peak" position="135 -18 20" rotation="0 42 0" scale="1.5"/>
    <entity id="peak8" prefab="peak" position="-140 -14 -40" rotation="0 109 0" scale="1.5"/>
    <entity id="breeze" prefab="backdrop">
      <set field="moves" value="true"/>
      <set field="script" value="scripts/circling.lua"/>
      <entity id="balloon1" prefab="balloon" position="-52 -14 -30"><set field="tint" value="#ff7a6a"/></entity>
      <entity id="balloon2" prefab="balloon" position="40 -16 -62"><set field="tint" value="#ffd23d"/></entity>
      <entity id="balloon3" prefab="balloon" position="64 -12 26"><set field="tint" value="#5cc6ff"/></entity>
      <entity id="balloon4" prefab="balloon" position="-34 -15 66"><set field="tint" value="#6fe486"/></entity>
    </entity>
  </prefab>
</prefabs>
