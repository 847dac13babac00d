<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="20"/><set field="title" value="The Queen"/>
    <set field="briefing" value="Close the account."/>
    <set field="capsulesAt" value="4 14"/><set field="music" value="music_siege"/>
    <set field="isLast" value="true"/><set field="stragglers" value="1"/><set field="patience" value="90"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#70104890"/></override>
    <override entity="haze"><set field="tint" value="#38109050"/></override>
  </entity>
  <entity id="hive" prefab="hive_shape" position="0 -90 0" rotation="0 180 0" scale="60">
    <set field="tint" value="#ff50981c"/>
    <override entity="trim"><set field="tint" value="#ff509812"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#ff509807"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="42 1 28"><set field="tint" value="#ff3080"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 20" rotation="0 180 0"/>
  <entity id="pylon1" prefab="pylon" position="-24 0 -14"/>
  <entity id="pylon2" prefab="pylon" position="24 0 -14"/>
  <entity id="pylon3" prefab="pylon" position="-24 0 14"/>
  <entity id="pylon4" prefab="pylon" position="24 0 14"/>

  <entity id="wave1_ace" class="Squad" position="0 0 -20">
    <set field="ship" value="ace"/><set field="count" value="4"/><set field="formation" value="line"/><set field="spread" value="26"/>
  </entity>
  <entity id="wave1_turret" class="Squad" position="0 0 0">
    <set field="ship" value="turret"/><set field="count" value="4"/><set field="spread" value="22"/>
  </entity>
  <entity id="wave1_wingman" class="Squad" position="0 0 24">
    <set field="ship" value="wingman"/><set field="count" value="3"/><set field="formation" value="line"/><set field="spread" value="5"/>
  </entity>
  <entity id="wave1_boulder" class="Squad" position="0 0 0">
    <set field="ship" value="boulder"/><set field="count" value="4"/><set field="spread" value="14"/>
  </entity>

  <entity id="wave2_dreadnought" class="Squad" position="0 0 -12">
    <set field="ship" value="dreadnought"/><set field="count" value="2"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="28"/>
  </entity>
  <entity id="wave2_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="6"/><set field="wave" value="2"/>
    <set field="spread" value="26"/>
  </entity>

  <entity id="wave3_nest" class="Squad" position="0 0 0">
    <set field="ship" value="nest"/><set field="count" value="2"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="36"/>
  </entity>
  <entity id="wave3_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="6"/><set field="wave" value="3"/>
    <set field="spread" value="26"/>
  </entity>
  <entity id="wave3_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="3"/><set field="wave" value="3"/>
    <set field="spread" value="22"/>
  </entity>

  <entity id="wave4_queen" class="Squad" position="0 0 -8">
    <set field="ship" value="queen"/><set field="wave" value="4"/>
  </entity>
  <entity id="wave4_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="3"/><set field="wave" value="4"/>
    <set field="spread" value="26"/>
  </entity>
  <entity id="wave4_fighter" class="Squad" position="0 0 -22">
    <set field="ship" value="fighter"/><set field="count" value="3"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="20"/>
  </entity>
  <entity id="wave4_wingman" class="Squad" position="0 0 24">
    <set field="ship" value="wingman"/><set field="count" value="3"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="6"/>
  </entity>
</level>
