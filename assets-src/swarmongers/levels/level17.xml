<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="17"/><set field="title" value="Maelstrom"/>
    <set field="briefing" value="The streams run in a ring, with a dead star in the middle."/>
    <set field="capsulesAt" value="4.9 14.9"/><set field="music" value="music_deep"/>
    <set field="extraShips" value="1"/><set field="stragglers" value="2"/><set field="patience" value="70"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#1c389890"/></override>
    <override entity="haze"><set field="tint" value="#0c808050"/></override>
  </entity>
  <entity id="moon" prefab="moon_shape" position="0 -90 0" rotation="0 230 0" scale="52">
    <set field="tint" value="#70b8ff1c"/>
    <override entity="trim"><set field="tint" value="#70b8ff12"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#70b8ff07"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="40 1 34"><set field="tint" value="#30a0ff"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 29" rotation="0 180 0"/>
  <entity id="well1" prefab="well" position="0 0 0"/>
  <entity id="current1" class="Current" position="0 0 -19" rotation="0 90 0"/>
  <entity id="current2" class="Current" position="0 0 19" rotation="0 -90 0"/>
  <entity id="current3" class="Current" position="24 0 0" rotation="0 0 0"/>
  <entity id="current4" class="Current" position="-24 0 0" rotation="0 180 0"/>

  <entity id="wave1_nest" class="Squad" position="0 0 -28">
    <set field="ship" value="nest"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="32"/>
  </entity>
  <entity id="wave1_boulder" class="Squad" position="0 0 0">
    <set field="ship" value="boulder"/><set field="count" value="6"/><set field="spread" value="27"/>
  </entity>
  <entity id="wave1_stalker" class="Squad" position="0 0 -26">
    <set field="ship" value="stalker"/><set field="count" value="5"/><set field="formation" value="line"/><set field="spread" value="20"/>
  </entity>
  <entity id="wave1_turret" class="Squad" position="0 0 0">
    <set field="ship" value="turret"/><set field="count" value="4"/><set field="spread" value="9"/>
  </entity>

  <entity id="wave2_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="12"/><set field="wave" value="2"/>
    <set field="spread" value="32"/>
  </entity>
  <entity id="wave2_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="3"/><set field="wave" value="2"/>
    <set field="spread" value="26"/>
  </entity>

  <entity id="wave3_dreadnought" class="Squad" position="0 0 -26">
    <set field="ship" value="dreadnought"/><set field="wave" value="3"/>
  </entity>
  <entity id="wave3_mite_nest" class="Squad" position="0 0 28">
    <set field="ship" value="mite_nest"/><set field="count" value="2"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="33"/>
  </entity>
  <entity id="wave3_fighter" class="Squad" position="0 0 0">
    <set field="ship" value="fighter"/><set field="count" value="5"/><set field="wave" value="3"/>
    <set field="spread" value="28"/>
  </entity>

  <entity id="wave4_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="4"/><set field="wave" value="4"/>
    <set field="spread" value="30"/>
  </entity>
  <entity id="wave4_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="6"/><set field="wave" value="4"/>
    <set field="spread" value="24"/>
  </entity>
</level>
