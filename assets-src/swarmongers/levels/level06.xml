<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="6"/><set field="title" value="Rubble"/>
    <set field="briefing" value="Asteroids hurt everyone. Put one between you and a rammer."/>
    <set field="capsulesAt" value="8.4 18.4"/><set field="music" value="music_deep"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#70482c90"/></override>
    <override entity="haze"><set field="tint" value="#28386850"/></override>
  </entity>
  <entity id="moon" prefab="moon_shape" position="36 -90 -8" rotation="0 205 0" scale="34">
    <set field="tint" value="#ffc8901c"/>
    <override entity="trim"><set field="tint" value="#ffc89012"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#ffc89007"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="30 1 18"><set field="tint" value="#e09040"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 0" rotation="0 180 0"/>

  <entity id="wave1_boulder" class="Squad" position="0 0 0">
    <set field="ship" value="boulder"/><set field="count" value="8"/><set field="spread" value="15"/>
  </entity>
  <entity id="wave1_rock" class="Squad" position="0 0 0">
    <set field="ship" value="rock"/><set field="count" value="6"/><set field="formation" value="scatter"/><set field="spread" value="26"/>
  </entity>
  <entity id="wave1_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="4"/><set field="spread" value="24"/>
  </entity>

  <entity id="wave2_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="7"/><set field="wave" value="2"/>
    <set field="spread" value="22"/>
  </entity>

  <entity id="wave3_fighter" class="Squad" position="0 0 0">
    <set field="ship" value="fighter"/><set field="count" value="4"/><set field="wave" value="3"/>
    <set field="spread" value="22"/>
  </entity>
  <entity id="wave3_mite" class="Squad" position="-24 0 0">
    <set field="ship" value="mite"/><set field="count" value="8"/><set field="wave" value="3"/>
    <set field="formation" value="scatter"/><set field="spread" value="6"/>
  </entity>

  <entity id="wave4_rammer" class="Squad" position="0 0 -15">
    <set field="ship" value="rammer"/><set field="count" value="6"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="24"/>
  </entity>
  <entity id="wave4_rammer2" class="Squad" position="0 0 15">
    <set field="ship" value="rammer"/><set field="count" value="6"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="24"/>
  </entity>
  <entity id="wave4_fighter" class="Squad" position="0 0 0">
    <set field="ship" value="fighter"/><set field="count" value="2"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="26"/>
  </entity>
</level>
