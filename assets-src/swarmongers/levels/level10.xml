<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="10"/><set field="title" value="Dreadnought"/>
    <set field="briefing" value="Its turrets shield it. Take them first."/>
    <set field="capsulesAt" value="7.2 17.2"/><set field="music" value="music_siege"/>
    <set field="extraShips" value="1"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#90203090"/></override>
    <override entity="haze"><set field="tint" value="#48207050"/></override>
  </entity>
  <entity id="planet" prefab="planet_shape" position="34 -90 14" rotation="0 152 0" scale="28">
    <set field="tint" value="#ff90801c"/>
    <override entity="trim"><set field="tint" value="#ff908012"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#ff908007"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="36 1 22"><set field="tint" value="#ff4050"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 15" rotation="0 180 0"/>

  <entity id="wave1_fighter" class="Squad" position="0 0 -16">
    <set field="ship" value="fighter"/><set field="count" value="4"/><set field="formation" value="line"/><set field="spread" value="20"/>
  </entity>
  <entity id="wave1_wingman" class="Squad" position="0 0 18">
    <set field="ship" value="wingman"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="4"/>
  </entity>
  <entity id="wave1_boulder" class="Squad" position="0 0 0">
    <set field="ship" value="boulder"/><set field="count" value="4"/><set field="spread" value="17"/>
  </entity>

  <entity id="wave2_dreadnought" class="Squad" position="0 0 -8">
    <set field="ship" value="dreadnought"/><set field="wave" value="2"/>
  </entity>
  <entity id="wave2_fighter" class="Squad" position="0 0 0">
    <set field="ship" value="fighter"/><set field="count" value="3"/><set field="wave" value="2"/>
    <set field="spread" value="24"/>
  </entity>

  <entity id="wave3_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="8"/><set field="wave" value="3"/>
    <set field="spread" value="26"/>
  </entity>
  <entity id="wave3_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="2"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="30"/>
  </entity>
</level>
