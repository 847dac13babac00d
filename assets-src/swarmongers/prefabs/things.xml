<prefabs>
  <prefab name="boulder" base="boulder_shape" spawnable="true">
    <set field="collisionSize" value="4.5 4.5 4.5"/><set field="mass" value="240"/><set field="health" value="60"/>
    <set field="impact" value="1.6"/><set field="startSpeed" value="0.6 1.8"/><set field="breaksInto" value="rock"/>
  </prefab>
  <prefab name="rock" base="rock_shape" spawnable="true">
    <set field="collisionSize" value="2.7 2.7 2.7"/><set field="mass" value="50"/><set field="health" value="30"/>
    <set field="impact" value="1.1"/><set field="startSpeed" value="1.2 2.8"/><set field="breaksInto" value="pebble"/>
  </prefab>
  <prefab name="pebble" base="pebble_shape" spawnable="true">
    <set field="collisionSize" value="1.4 1.4 1.4"/><set field="mass" value="8"/><set field="health" value="10"/>
    <set field="impact" value="0.6"/><set field="startSpeed" value="2 4"/>
  </prefab>
  <prefab name="pylon" base="pylon_shape"/>
  <prefab name="well" base="well_shape"/>

  <prefab name="triple" base="triple_shape" spawnable="true"><set field="label" value="Triple fire"/></prefab>
  <prefab name="rapid" base="rapid_shape" spawnable="true"><set field="gives" value="rapid"/><set field="label" value="Rapid fire"/></prefab>
  <prefab name="repair" base="repair_shape" spawnable="true"><set field="gives" value="repair"/><set field="label" value="Repaired"/></prefab>

  <prefab name="player_shot" base="shot_shape" spawnable="true">
    <set field="tint" value="#58d8ff"/><set field="passes" value="player"/><set field="tags" value="fleet"/>
  </prefab>
  <prefab name="wingman_shot" base="shot_shape" spawnable="true">
    <set field="tint" value="#3cff8a"/><set field="passes" value="player fleet"/><set field="tags" value="fleet"/>
    <set field="speed" value="30"/><set field="range" value="18"/><set field="cue" value="friend_fire"/>
  </prefab>
  <prefab name="fighter_shot" base="bolt_shape" spawnable="true">
    <set field="tint" value="#ff7a1e"/><set field="passes" value="swarm"/><set field="tags" value="swarm"/>
    <set field="speed" value="15"/><set field="range" value="21"/><set field="damage" value="7"/><set field="cue" value="swarm_fire"/>
  </prefab>
  <prefab name="ace_shot" base="fighter_shot" spawnable="true">
    <set field="tint" value="#ffd81e"/><set field="speed" value="20"/><set field="damage" value="6"/>
  </prefab>
  <prefab name="turret_shot" base="fighter_shot" spawnable="true">
    <set field="tint" value="#c050ff"/><set field="speed" value="13"/><set field="damage" value="10"/>
    <set field="lineWidth" value="0.16"/><set field="cue" value="turret_fire"/>
  </prefab>

  <prefab name="warp" base="warp_shape" spawnable="true"/>
  <prefab name="shard" base="shard_shape" spawnable="true"><set field="glow" value="1.5"/></prefab>
  <prefab name="wave" base="wave_shape" spawnable="true">
    <set field="life" value="0.45"/><set field="growth" value="0 0.2; 0.15 0.55; 0.4 0.82; 1 1"/><set field="lineWidth" value="0.07"/>
  </prefab>
  <prefab name="note" class="Flash" spawnable="true"><set field="drawAs" value="nothing"/><set field="life" value="0.9"/></prefab>
</prefabs>
