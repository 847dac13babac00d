<!-- Scenery to place one by one. A terrain's scatter names the models themselves. -->
<prefabs>
  <prefab name="oak" class="Entity"><set field="model" value="../models/forest/oak.fbx"/></prefab>
  <prefab name="oak_tall" class="Entity"><set field="model" value="../models/forest/oak_tall.fbx"/></prefab>
  <prefab name="oak_autumn" class="Entity"><set field="model" value="../models/forest/oak_autumn.fbx"/></prefab>
  <prefab name="pine_tall" class="Entity"><set field="model" value="../models/forest/pine_tall.fbx"/></prefab>
  <prefab name="dead_tree" class="Entity"><set field="model" value="../models/forest/dead_tree.fbx"/></prefab>
  <prefab name="pine" class="Entity">
    <set field="model" value="../models/forest/pine.fbx"/>
    <set field="sway" value="0.12"/>
  </prefab>
  <prefab name="birch" class="Entity">
    <set field="model" value="../models/forest/birch.fbx"/>
    <set field="sway" value="0.15"/>
  </prefab>

  <prefab name="bush" class="Entity">
    <set field="model" value="../models/forest/bush.fbx"/>
    <set field="collision" value="none"/><set field="sway" value="0.04"/>
  </prefab>
  <prefab name="bush_berries" class="Entity">
    <set field="model" value="../models/forest/bush_berries.fbx"/>
    <set field="collision" value="none"/><set field="sway" value="0.04"/>
  </prefab>
  <prefab name="thicket" class="Entity">
    <set field="model" value="../models/forest/thicket.fbx"/>
    <set field="collision" value="none"/><set field="sway" value="0.05"/>
  </prefab>
  <prefab name="fern" class="Entity">
    <set field="model" value="../models/forest/fern.fbx"/>
    <set field="collision" value="none"/><set field="sway" value="0.07"/>
  </prefab>
  <prefab name="reeds" class="Entity">
    <set field="model" value="../models/forest/reeds.fbx"/>
    <set field="collision" value="none"/><set field="sway" value="0.1"/>
  </prefab>
  <prefab name="mushrooms" class="Entity">
    <set field="model" value="../models/forest/mushrooms.fbx"/>
    <set field="collision" value="none"/>
  </prefab>
  <prefab name="lily_pads" class="Entity">
    <set field="model" value="../models/forest/lily_pads.fbx"/>
    <set field="collision" value="none"/>
  </prefab>
  <prefab name="mushrooms_giant" class="Entity">
    <set field="model" value="../models/forest/mushrooms_giant.fbx"/>
    <entity id="light" class="Light" position="0.3 1.4 0.9">
      <set field="color" value="#7ff0dc"/><set field="intensity" value="1.3"/><set field="outerRadius" value="8"/>
    </entity>
  </prefab>

  <prefab name="rock" class="Entity"><set field="model" value="../models/forest/rock.fbx"/></prefab>
  <prefab name="boulder" class="Entity"><set field="model" value="../models/forest/boulder.fbx"/></prefab>
  <prefab name="cliff" class="Entity"><set field="model" value="../models/forest/cliff.fbx"/></prefab>
  <prefab name="cliff_tall" class="Entity"><set field="model" value="../models/forest/cliff_tall.fbx"/></prefab>
  <prefab name="standing_stone" class="Entity"><set field="model" value="../models/forest/standing_stone.fbx"/></prefab>
  <prefab name="rune_stone" class="Entity"><set field="model" value="../models/forest/rune_stone.fbx"/></prefab>
  <prefab name="fallen_log" class="Entity"><set field="model" value="../models/forest/fallen_log.fbx"/></prefab>
  <prefab name="hollow_log" class="Entity"><set field="model" value="../models/forest/hollow_log.fbx"/></prefab>
  <prefab name="log_bridge" class="Entity"><set field="model" value="../models/forest/log_bridge.fbx"/></prefab>
  <prefab name="stump" class="Entity"><set field="model" value="../models/forest/stump.fbx"/></prefab>

  <prefab name="elder_tree" class="Entity"><set field="model" value="../models/forest/elder_tree.fbx"/></prefab>
  <prefab name="stone_arch" class="Entity"><set field="model" value="../models/forest/stone_arch.fbx"/></prefab>
  <prefab name="shrine" class="Entity">
    <set field="model" value="../models/forest/shrine.fbx"/>
    <entity id="light" class="Light" position="0 2.5 2.2">
      <set field="color" value="#7ff0dc"/><set field="intensity" value="1.5"/><set field="outerRadius" value="10"/>
    </entity>
  </prefab>
  <prefab name="waterfall" class="Entity">
    <set field="model" value="../models/forest/waterfall.fbx"/>
    <set field="collision" value="none"/><set field="castsShadow" value="false"/>
  </prefab>
  <prefab name="sunbeams" class="Entity">
    <set field="drawAs" value="billboard"/><set field="drawSize" value="6 11 1"/>
    <set field="texture" value="../textures/sunbeams.png"/><set field="tint" value="#f0f4b830"/>
  </prefab>
</prefabs>
