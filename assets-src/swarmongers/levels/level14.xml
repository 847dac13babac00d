<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="14"/><set field="title" value="The Gauntlet"/>
    <set field="briefing" value="Turrets line the way. The pylons give cover."/>
    <set field="capsulesAt" value="5.9 15.9"/>
    <set field="patience" value="100"/><set field="stragglers" value="1"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#40309890"/></override>
    <override entity="haze"><set field="tint" value="#18608050"/></override>
  </entity>
  <entity id="station" prefab="station_shape" position="26 -90 20" rotation="0 168 0" scale="26">
    <set field="tint" value="#b8a0ff1c"/>
    <override entity="trim"><set field="tint" value="#b8a0ff12"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#b8a0ff07"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="17 1 56"><set field="tint" value="#a060ff"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 49" rotation="0 180 0"/>
  <entity id="pylon1" prefab="pylon" position="-6 0 35"/>
  <entity id="pylon2" prefab="pylon" position="6 0 35"/>
  <entity id="pylon3" prefab="pylon" position="0 0 18"/>
  <entity id="pylon4" prefab="pylon" position="-7 0 -2"/>
  <entity id="pylon5" prefab="pylon" position="7 0 -2"/>
  <entity id="pylon6" prefab="pylon" position="0 0 -19"/>
  <entity id="pylon7" prefab="pylon" position="-7 0 -39"/>
  <entity id="pylon8" prefab="pylon" position="7 0 -39"/>

  <entity id="wave1_turret" class="Squad" position="0 0 26">
    <set field="ship" value="turret"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="13"/>
  </entity>
  <entity id="wave1_turret2" class="Squad" position="0 0 8">
    <set field="ship" value="turret"/><set field="count" value="3"/><set field="formation" value="line"/><set field="spread" value="13"/>
  </entity>
  <entity id="wave1_turret3" class="Squad" position="0 0 -10">
    <set field="ship" value="turret"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="13"/>
  </entity>
  <entity id="wave1_turret4" class="Squad" position="0 0 -28">
    <set field="ship" value="turret"/><set field="count" value="3"/><set field="formation" value="line"/><set field="spread" value="13"/>
  </entity>
  <entity id="wave1_nest" class="Squad" position="0 0 -48">
    <set field="ship" value="nest"/>
  </entity>
  <entity id="wave1_turret5" class="Squad" position="0 0 -48">
    <set field="ship" value="turret"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="9"/>
  </entity>
  <entity id="wave1_lurker" class="Squad" position="0 0 -1">
    <set field="ship" value="lurker"/><set field="count" value="4"/><set field="formation" value="line"/><set field="spread" value="12"/>
  </entity>
  <entity id="wave1_lurker2" class="Squad" position="0 0 -37">
    <set field="ship" value="lurker"/><set field="count" value="4"/><set field="formation" value="line"/><set field="spread" value="12"/>
  </entity>

  <entity id="wave2_ace" class="Squad" position="0 0 0" rotation="0 90 0">
    <set field="ship" value="ace"/><set field="count" value="3"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="40"/>
  </entity>
  <entity id="wave2_rammer" class="Squad" position="0 0 0" rotation="0 90 0">
    <set field="ship" value="rammer"/><set field="count" value="8"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="48"/>
  </entity>
  <entity id="wave2_turret" class="Squad" position="0 0 42">
    <set field="ship" value="turret"/><set field="count" value="2"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="12"/>
  </entity>

  <entity id="wave3_dreadnought" class="Squad" position="0 0 0">
    <set field="ship" value="dreadnought"/><set field="wave" value="3"/>
  </entity>
  <entity id="wave3_stalker" class="Squad" position="0 0 0" rotation="0 90 0">
    <set field="ship" value="stalker"/><set field="count" value="5"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="46"/>
  </entity>
</level>
