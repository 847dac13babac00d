<level>
  <include file="prefabs.xml"/>
  <settings>
    <set field="title" value="The yard"/>
    <set field="input" value="input.xml"/>
    <set field="ui" value="screens.xml"/>
    <set field="banks"><item value="bank.xml"/></set>
    <set field="budgets.spawned" value="16"/>
  </settings>
  <terrain heightmap="heights.pgm" spacing="3" height="1" position="-6 0 -6">
    <layer texture="stone.png" tile="4"/>
    <scatter model="wedge.obj" per-square-metre="0.01" scale="0.2 0.4"/>
  </terrain>
  <navigation min="-6 -1 -6" max="6 4 6"><walker name="person" radius="0.4" height="1.8" step="0.5" slope="45"/></navigation>
  <grid cell="8"/>
  <room name="shed" min="2 -1 2" max="6 4 6"/>

  <entity id="start" class="SpawnPoint" position="0 0 -2" ground="true"><set field="prefab" value="hero"/></entity>
  <entity id="view" class="Camera" position="0 3 -8"><set field="mode" value="orbit"/></entity>
  <entity id="flag" class="Checkpoint" position="0 0 1"/>
  <entity id="plate" class="Trigger" position="0 1 0"><set field="onEnter" value="bell"/></entity>
  <entity id="door" prefab="crate" position="4 1 0">
    <override entity="glow"><set field="color" value="#ff4000"/></override>
  </entity>
  <entity id="pin" class="Hinge" position="4 1 0"><set field="first" value="door"/></entity>
  <entity id="rope" class="Spring" position="5 3 0"><set field="first" value="door"/></entity>
  <entity id="chute" class="Generator" position="-4 2 -4">
    <set field="prefab" value="crate"/>
    <set field="interval" value="0.1"/>
    <set field="mostAlive" value="2"/>
  </entity>
  <entity id="lift" class="Entity" position="4 0 4">
    <set field="model" value="wedge.obj"/>
    <set field="path" value="shaft"/>
  </entity>
  <path id="shaft" kind="timed" smooth="true"><point time="0" position="4 0 4"/><point time="2" position="4 2 4"/></path>

  <entity id="sentry" class="Sentry" position="-3 0 3" ground="true"><set field="path" value="beat"/></entity>
  <path id="beat" kind="pace" ground="true"><point position="-3 0 3" wait="0.1"/><point position="1 0 4" facing="90"/></path>
  <entity id="gate" class="NavGate" position="-4 1 0"><set field="openWhile" value="bell"/></entity>
  <entity id="leap" class="JumpLink" position="-2 0.2 -4"><set field="end" value="2 0 0"/></entity>
  <entity id="air" class="AirVolume" position="0 3 0"><set field="size" value="8 3 8"/><set field="cell" value="1"/></entity>
  <entity id="moth" class="Flyer" position="-2 3 0"><set field="path" value="sky"/></entity>
  <path id="sky" kind="cycle" walker="none"><point position="-2 3 0"/><point position="2 3 2"/></path>
</level>
