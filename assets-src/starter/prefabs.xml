<!-- Things that a level can place many times. -->
<prefabs>
  <include file="classes.xml"/>

  <prefab name="hero" class="Hero" spawnable="true"/>
  <prefab name="pillar" class="Entity"><set field="model" value="models/pillar.fbx"/></prefab>
  <prefab name="wall" class="Entity"><set field="model" value="models/wall.fbx"/></prefab>

  <prefab name="tent" class="Entity"><set field="model" value="models/tent.fbx"/></prefab>

  <!-- It rises while its mailbox "open" is not 0. -->
  <prefab name="gate" class="Entity">
    <set field="model" value="models/gateway.fbx"/>
    <entity id="bars" class="Entity">
      <set field="model" value="models/gate.fbx"/>
      <set field="path" value="raise"/>
      <set field="runWhile" value=".:open"/>
    </entity>
    <path id="raise" kind="timed" repeat="once">
      <point time="0" position="0 0 0"/>
      <point time="1.5" position="0 2.5 0"/>
    </path>
  </prefab>

  <prefab name="water" class="Entity">
    <set field="model" value="models/water.fbx"/>
    <set field="collision" value="none"/>
  </prefab>

  <prefab name="ladder" class="Entity">
    <set field="model" value="models/ladder.fbx"/>
    <set field="collision" value="none"/>
    <entity id="rungs" class="Trigger" position="0 1.5 0">
      <set field="size" value="0.5 3 0.2"/>
      <set field="medium" value="ladder"/>
    </entity>
  </prefab>

  <prefab name="checkpoint" class="Checkpoint">
    <set field="radius" value="1.8"/>
    <entity id="banner" class="Entity" position="1.15 0 1.15" rotation="0 0 0" scale="0.8">
      <set field="model" value="models/banner.fbx"/>
      <set field="collision" value="none"/>
    </entity>
  </prefab>
</prefabs>
