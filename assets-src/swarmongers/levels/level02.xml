<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="2"/><set field="title" value="Return Fire"/>
    <set field="briefing" value="Fighters shoot back. Keep moving."/>
    <set field="capsulesAt" value="9.7 19.7"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#10608090"/></override>
    <override entity="haze"><set field="tint" value="#3030a050"/></override>
  </entity>
  <entity id="moon" prefab="moon_shape" position="-48 -90 14" rotation="0 160 0" scale="24">
    <set field="tint" value="#70d8ff1c"/>
    <override entity="trim"><set field="tint" value="#70d8ff12"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#70d8ff07"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="24 1 13.5"><set field="tint" value="#20b0e0"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 7" rotation="0 180 0"/>

  <entity id="wave1_fighter" class="Squad" position="0 0 -9">
    <set field="ship" value="fighter"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="17"/>
  </entity>
  <entity id="wave1_boulder" class="Squad" position="0 0 0">
    <set field="ship" value="boulder"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="12"/>
  </entity>

  <entity id="wave2_rammer" class="Squad" position="0 0 -10">
    <set field="ship" value="rammer"/><set field="count" value="4"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="18"/>
  </entity>

  <entity id="wave3_fighter" class="Squad" position="-20 0 0" rotation="0 90 0">
    <set field="ship" value="fighter"/><set field="count" value="2"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="8"/>
  </entity>
  <entity id="wave3_mite" class="Squad" position="20 0 0" rotation="0 90 0">
    <set field="ship" value="mite"/><set field="count" value="5"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="6"/>
  </entity>

  <entity id="wave4_fighter" class="Squad" position="0 0 0">
    <set field="ship" value="fighter"/><set field="count" value="3"/><set field="wave" value="4"/>
    <set field="spread" value="16"/>
  </entity>
  <entity id="wave4_rammer" class="Squad" position="0 0 10">
    <set field="ship" value="rammer"/><set field="count" value="2"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="20"/>
  </entity>

  <entity id="wave5_fighter" class="Squad" position="0 0 -10">
    <set field="ship" value="fighter"/><set field="count" value="3"/><set field="wave" value="5"/>
    <set field="formation" value="line"/><set field="spread" value="16"/>
  </entity>
  <entity id="wave5_mite" class="Squad" position="0 0 10">
    <set field="ship" value="mite"/><set field="count" value="7"/><set field="wave" value="5"/>
    <set field="formation" value="line"/><set field="spread" value="14"/>
  </entity>
</level>
