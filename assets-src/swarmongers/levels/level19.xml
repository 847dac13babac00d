<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="19"/><set field="title" value="The Comb"/>
    <set field="briefing" value="The Hive's last wall. Break it cell by cell."/>
    <set field="capsulesAt" value="4.3 14.3"/><set field="music" value="music_deep"/>
    <set field="extraShips" value="1"/><set field="stragglers" value="2"/><set field="patience" value="100"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#70189090"/></override>
    <override entity="haze"><set field="tint" value="#a0283850"/></override>
  </entity>
  <entity id="hive" prefab="hive_shape" position="10 -90 -6" rotation="0 210 0" scale="52">
    <set field="tint" value="#e080ff1c"/>
    <override entity="trim"><set field="tint" value="#e080ff12"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#e080ff07"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="46 1 36"><set field="tint" value="#d040ff"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 30" rotation="0 180 0"/>
  <entity id="pylon1" prefab="pylon" position="-14 0 -12"/>
  <entity id="pylon2" prefab="pylon" position="14 0 -12"/>
  <entity id="pylon3" prefab="pylon" position="-14 0 6"/>
  <entity id="pylon4" prefab="pylon" position="14 0 6"/>
  <entity id="pylon5" prefab="pylon" position="0 0 16"/>
  <entity id="pylon6" prefab="pylon" position="0 0 -22"/>

  <entity id="wave1_nest" class="Squad" position="-28 0 -18">
    <set field="ship" value="nest"/>
  </entity>
  <entity id="wave1_turret" class="Squad" position="-28 0 -18">
    <set field="ship" value="turret"/><set field="count" value="3"/><set field="spread" value="6"/>
  </entity>
  <entity id="wave1_nest2" class="Squad" position="28 0 -18">
    <set field="ship" value="nest"/>
  </entity>
  <entity id="wave1_turret2" class="Squad" position="28 0 -18">
    <set field="ship" value="turret"/><set field="count" value="3"/><set field="spread" value="6"/>
  </entity>
  <entity id="wave1_mite_nest" class="Squad" position="0 0 -4">
    <set field="ship" value="mite_nest"/>
  </entity>
  <entity id="wave1_lurker" class="Squad" position="0 0 -4">
    <set field="ship" value="lurker"/><set field="count" value="8"/><set field="spread" value="9"/>
  </entity>
  <entity id="wave1_turret3" class="Squad" position="0 0 12">
    <set field="ship" value="turret"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="32"/>
  </entity>
  <entity id="wave1_rock" class="Squad" position="0 0 0">
    <set field="ship" value="rock"/><set field="count" value="6"/><set field="formation" value="scatter"/><set field="spread" value="36"/>
  </entity>

  <entity id="wave2_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="8"/><set field="wave" value="2"/>
    <set field="spread" value="32"/>
  </entity>
  <entity id="wave2_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="4"/><set field="wave" value="2"/>
    <set field="spread" value="24"/>
  </entity>
  <entity id="wave2_mite_nest" class="Squad" position="0 0 26">
    <set field="ship" value="mite_nest"/><set field="count" value="2"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="36"/>
  </entity>

  <entity id="wave3_dreadnought" class="Squad" position="0 0 -20">
    <set field="ship" value="dreadnought"/><set field="count" value="2"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="26"/>
  </entity>
  <entity id="wave3_ace" class="Squad" position="0 0 26">
    <set field="ship" value="ace"/><set field="count" value="3"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="26"/>
  </entity>
  <entity id="wave3_turret" class="Squad" position="0 0 0">
    <set field="ship" value="turret"/><set field="count" value="6"/><set field="wave" value="3"/>
    <set field="spread" value="20"/>
  </entity>

  <entity id="wave4_mite" class="Squad" position="0 0 0">
    <set field="ship" value="mite"/><set field="count" value="24"/><set field="wave" value="4"/>
    <set field="spread" value="30"/>
  </entity>
  <entity id="wave4_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="5"/><set field="wave" value="4"/>
    <set field="spread" value="24"/>
  </entity>
  <entity id="wave4_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="5"/><set field="wave" value="4"/>
    <set field="spread" value="18"/>
  </entity>
</level>
