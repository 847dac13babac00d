<!-- A bare floor with the game's own rules, on which the checks stage what they measure. -->
<level>
  <include file="../../../assets-src/neverwood/prefabs/play.xml"/>
  <settings class="Chapter"><set field="huntAfter" value="100000"/></settings>
  <navigation min="-40 -2 -40" max="40 6 40"/>

  <prefab name="dummy" base="woodcutter" spawnable="true">
    <set field="maxHealth" value="10000"/><set field="blockChance" value="0"/><set field="sightRange" value="0"/>
    <set field="holdsPost" value="true"/><set field="idleClip" value=""/>
  </prefab>
  <prefab name="loose_stone" base="stone" spawnable="true"/>

  <entity id="floor" class="Entity" position="0 -0.5 0">
    <set field="collision" value="box"/><set field="collisionSize" value="200 1 200"/><set field="drawAs" value="box"/>
    <set field="tint" value="#5b7a4a"/>
  </entity>
  <entity id="air" class="AirVolume" position="0 8 0"><set field="size" value="120 16 120"/><set field="cell" value="2"/></entity>
  <entity id="wall" class="Entity" position="-30 4 5"><set field="collision" value="box"/><set field="collisionSize" value="6 8 1"/></entity>
  <entity id="start" prefab="start"/>
  <entity id="far" class="Goal" position="90 0 90"/>
  <entity id="checks" class="Entity"><set field="script" value="checks.lua"/><set field="alwaysOn" value="true"/></entity>

  <entity id="lever" class="Lever" position="20 3 -20"><set field="opens" value="lever"/></entity>
  <entity id="wheel" class="Wheel" position="-20 1 -20"><set field="opens" value="wheel"/></entity>
  <entity id="cover" class="Cover" position="30 1 0"/>
  <prefab name="shaft" class="Shaft"><set field="starts" value="shafts"/><set field="mostAlive" value="100"/></prefab>
  <entity id="shaft1" prefab="shaft" position="-30 0 35"><set field="sealed" value="sealed1"/></entity>
  <entity id="shaft2" prefab="shaft" position="-10 0 35"/>
  <entity id="shaft3" prefab="shaft" position="10 0 35"/>
  <entity id="shaft4" prefab="shaft" position="30 0 35"/>
</level>
