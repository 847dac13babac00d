<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="11"/><set field="title" value="Dead Star"/>
    <set field="briefing" value="It pulls, and it burns. Lure them into it."/>
    <set field="capsulesAt" value="6.8 16.8"/>
    <set field="stragglers" value="1"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#90481890"/></override>
    <override entity="haze"><set field="tint" value="#50185850"/></override>
  </entity>
  <entity id="station" prefab="station_shape" position="0 -90 0" rotation="0 180 0" scale="44">
    <set field="tint" value="#ffb0701c"/>
    <override entity="trim"><set field="tint" value="#ffb07012"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#ffb07007"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="30 1 20"><set field="tint" value="#ff9030"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="-20 0 14" rotation="0 180 0"/>
  <entity id="well1" prefab="well" position="0 0 0"/>

  <entity id="wave1_fighter" class="Squad" position="0 0 -16">
    <set field="ship" value="fighter"/><set field="count" value="4"/><set field="formation" value="line"/><set field="spread" value="22"/>
  </entity>
  <entity id="wave1_turret" class="Squad" position="0 0 0">
    <set field="ship" value="turret"/><set field="count" value="4"/><set field="spread" value="17"/>
  </entity>

  <entity id="wave2_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="10"/><set field="wave" value="2"/>
    <set field="spread" value="24"/>
  </entity>

  <entity id="wave3_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="4"/><set field="wave" value="3"/>
    <set field="spread" value="24"/>
  </entity>
  <entity id="wave3_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="2"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="26"/>
  </entity>

  <entity id="wave4_mite" class="Squad" position="0 0 0">
    <set field="ship" value="mite"/><set field="count" value="14"/><set field="wave" value="4"/>
    <set field="spread" value="24"/>
  </entity>
  <entity id="wave4_fighter" class="Squad" position="0 0 0">
    <set field="ship" value="fighter"/><set field="count" value="5"/><set field="wave" value="4"/>
    <set field="spread" value="20"/>
  </entity>
</level>
