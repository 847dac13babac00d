<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="5"/><set field="title" value="The Nest"/>
    <set field="briefing" value="It hatches fighters for as long as it lives."/>
    <set field="capsulesAt" value="8.7 18.7"/><set field="music" value="music_siege"/>
    <set field="extraShips" value="1"/><set field="patience" value="90"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#80206090"/></override>
    <override entity="haze"><set field="tint" value="#30209050"/></override>
  </entity>
  <entity id="hive" prefab="hive_shape" position="0 -90 0" rotation="0 180 0" scale="36">
    <set field="tint" value="#ff70c81c"/>
    <override entity="trim"><set field="tint" value="#ff70c812"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#ff70c807"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="32 1 20"><set field="tint" value="#ff40b0"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 14" rotation="0 180 0"/>

  <entity id="wave1_nest" class="Squad" position="0 0 -9">
    <set field="ship" value="nest"/>
  </entity>
  <entity id="wave1_turret" class="Squad" position="0 0 -9">
    <set field="ship" value="turret"/><set field="count" value="3"/><set field="spread" value="7"/>
  </entity>
  <entity id="wave1_rock" class="Squad" position="0 0 4">
    <set field="ship" value="rock"/><set field="count" value="5"/><set field="formation" value="scatter"/><set field="spread" value="22"/>
  </entity>
  <entity id="wave1_wingman" class="Squad" position="4 0 15">
    <set field="ship" value="wingman"/>
  </entity>

  <entity id="wave2_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="6"/><set field="wave" value="2"/>
    <set field="spread" value="20"/>
  </entity>
  <entity id="wave2_mite" class="Squad" position="0 0 -16">
    <set field="ship" value="mite"/><set field="count" value="6"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="10"/>
  </entity>

  <entity id="wave3_nest" class="Squad" position="-22 0 0">
    <set field="ship" value="nest"/><set field="wave" value="3"/>
  </entity>
  <entity id="wave3_nest2" class="Squad" position="22 0 0">
    <set field="ship" value="nest"/><set field="wave" value="3"/>
  </entity>
</level>
