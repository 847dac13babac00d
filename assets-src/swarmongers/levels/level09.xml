<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="9"/><set field="title" value="Crosscurrents"/>
    <set field="briefing" value="The streams carry any ship. Ride them."/>
    <set field="capsulesAt" value="7.5 17.5"/><set field="music" value="music_deep"/>
    <set field="stragglers" value="1"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#0c687890"/></override>
    <override entity="haze"><set field="tint" value="#18482850"/></override>
  </entity>
  <entity id="moon" prefab="moon_shape" position="-40 -90 -18" rotation="0 190 0" scale="20">
    <set field="tint" value="#80f0ff1c"/>
    <override entity="trim"><set field="tint" value="#80f0ff12"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#80f0ff07"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="38 1 24"><set field="tint" value="#20c8d8"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 19" rotation="0 180 0"/>
  <entity id="current1" class="Current" position="0 0 -11" rotation="0 90 0"/>
  <entity id="current2" class="Current" position="0 0 11" rotation="0 -90 0"/>

  <entity id="wave1_turret" class="Squad" position="0 0 0">
    <set field="ship" value="turret"/><set field="count" value="4"/><set field="formation" value="line"/><set field="spread" value="32"/>
  </entity>
  <entity id="wave1_fighter" class="Squad" position="0 0 -19">
    <set field="ship" value="fighter"/><set field="count" value="4"/><set field="formation" value="line"/><set field="spread" value="26"/>
  </entity>
  <entity id="wave1_boulder" class="Squad" position="0 0 0">
    <set field="ship" value="boulder"/><set field="count" value="4"/><set field="spread" value="22"/>
  </entity>
  <entity id="wave1_wingman" class="Squad" position="0 0 20">
    <set field="ship" value="wingman"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="4"/>
  </entity>

  <entity id="wave2_ace" class="Squad" position="0 0 -20">
    <set field="ship" value="ace"/><set field="wave" value="2"/>
  </entity>
  <entity id="wave2_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="8"/><set field="wave" value="2"/>
    <set field="spread" value="28"/>
  </entity>

  <entity id="wave3_mite_nest" class="Squad" position="-30 0 -18">
    <set field="ship" value="mite_nest"/><set field="wave" value="3"/>
  </entity>
  <entity id="wave3_fighter" class="Squad" position="30 0 0" rotation="0 90 0">
    <set field="ship" value="fighter"/><set field="count" value="4"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="18"/>
  </entity>

  <entity id="wave4_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="2"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="32"/>
  </entity>
  <entity id="wave4_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="4"/><set field="wave" value="4"/>
    <set field="spread" value="20"/>
  </entity>
</level>
