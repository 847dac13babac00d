<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="8"/><set field="title" value="Pinball"/>
    <set field="briefing" value="Stalkers dodge your fire. Everything here bounces."/>
    <set field="capsulesAt" value="7.8 17.8"/><set field="music" value="music_deep"/>
    <set field="extraShips" value="1"/><set field="stragglers" value="1"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#302cb090"/></override>
    <override entity="haze"><set field="tint" value="#a0209050"/></override>
  </entity>
  <entity id="planet" prefab="planet_shape" position="0 -90 30" rotation="0 184 0" scale="36">
    <set field="tint" value="#a090ff1c"/>
    <override entity="trim"><set field="tint" value="#a090ff12"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#a090ff07"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="24 1 13.5"><set field="tint" value="#6060ff"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 7" rotation="0 180 0"/>
  <entity id="pylon1" prefab="pylon" position="-16 0 -6"/>
  <entity id="pylon2" prefab="pylon" position="-16 0 6"/>
  <entity id="pylon3" prefab="pylon" position="16 0 -6"/>
  <entity id="pylon4" prefab="pylon" position="16 0 6"/>
  <entity id="pylon5" prefab="pylon" position="-7 0 0"/>
  <entity id="pylon6" prefab="pylon" position="7 0 0"/>
  <entity id="pylon7" prefab="pylon" position="0 0 -6.5"/>

  <entity id="wave1_stalker" class="Squad" position="0 0 -11">
    <set field="ship" value="stalker"/><set field="count" value="3"/><set field="formation" value="line"/><set field="spread" value="18"/>
  </entity>
  <entity id="wave1_pebble" class="Squad" position="0 0 0">
    <set field="ship" value="pebble"/><set field="count" value="8"/><set field="formation" value="scatter"/><set field="spread" value="20"/>
  </entity>

  <entity id="wave2_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="6"/><set field="wave" value="2"/>
    <set field="spread" value="20"/>
  </entity>
  <entity id="wave2_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="2"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="21"/>
  </entity>

  <entity id="wave3_mite" class="Squad" position="0 0 0">
    <set field="ship" value="mite"/><set field="count" value="16"/><set field="wave" value="3"/>
    <set field="spread" value="20"/>
  </entity>

  <entity id="wave4_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="5"/><set field="wave" value="4"/>
    <set field="spread" value="20"/>
  </entity>
  <entity id="wave4_fighter" class="Squad" position="0 0 -11">
    <set field="ship" value="fighter"/><set field="count" value="3"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="18"/>
  </entity>
</level>
