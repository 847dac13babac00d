<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="3"/><set field="title" value="The Relay"/>
    <set field="briefing" value="The green ships are friends. Hitting them costs points."/>
    <set field="capsulesAt" value="9.4 19.4"/>
    <set field="extraShips" value="1"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#10685890"/></override>
    <override entity="haze"><set field="tint" value="#20409050"/></override>
  </entity>
  <entity id="station" prefab="station_shape" position="38 -90 6" rotation="0 190 0" scale="24">
    <set field="tint" value="#70ffd81c"/>
    <override entity="trim"><set field="tint" value="#70ffd812"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#70ffd807"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="24 1 13.5"><set field="tint" value="#20d0b0"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 7" rotation="0 180 0"/>
  <entity id="pylon1" prefab="pylon" position="-10 0 0"/>
  <entity id="pylon2" prefab="pylon" position="10 0 0"/>

  <entity id="wave1_wingman" class="Squad" position="0 0 9">
    <set field="ship" value="wingman"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="4"/>
  </entity>
  <entity id="wave1_turret" class="Squad" position="0 0 -9">
    <set field="ship" value="turret"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="18"/>
  </entity>
  <entity id="wave1_fighter" class="Squad" position="0 0 -10">
    <set field="ship" value="fighter"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="6"/>
  </entity>

  <entity id="wave2_rammer" class="Squad" position="-20 0 0" rotation="0 90 0">
    <set field="ship" value="rammer"/><set field="count" value="4"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="9"/>
  </entity>
  <entity id="wave2_rammer2" class="Squad" position="20 0 0" rotation="0 90 0">
    <set field="ship" value="rammer"/><set field="count" value="3"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="8"/>
  </entity>

  <entity id="wave3_turret" class="Squad" position="0 0 10">
    <set field="ship" value="turret"/><set field="count" value="2"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="20"/>
  </entity>
  <entity id="wave3_fighter" class="Squad" position="0 0 -10">
    <set field="ship" value="fighter"/><set field="count" value="3"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="14"/>
  </entity>
  <entity id="wave3_mite" class="Squad" position="0 0 0">
    <set field="ship" value="mite"/><set field="count" value="6"/><set field="wave" value="3"/>
    <set field="spread" value="12"/>
  </entity>

  <entity id="wave4_fighter" class="Squad" position="0 0 0">
    <set field="ship" value="fighter"/><set field="count" value="4"/><set field="wave" value="4"/>
    <set field="spread" value="18"/>
  </entity>
  <entity id="wave4_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="4"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="20"/>
  </entity>
</level>
