<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="15"/><set field="title" value="Twin Forges"/>
    <set field="briefing" value="Two dead stars, and two dreadnoughts."/>
    <set field="capsulesAt" value="5.6 15.6"/><set field="music" value="music_siege"/>
    <set field="extraShips" value="1"/><set field="stragglers" value="1"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#a0381890"/></override>
    <override entity="haze"><set field="tint" value="#80601850"/></override>
  </entity>
  <entity id="moon" prefab="moon_shape" position="0 -90 -6" rotation="0 145 0" scale="40">
    <set field="tint" value="#ffa0601c"/>
    <override entity="trim"><set field="tint" value="#ffa06012"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#ffa06007"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="44 1 26"><set field="tint" value="#ff6020"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 22" rotation="0 180 0"/>
  <entity id="well1" prefab="well" position="-18 0 0"/>
  <entity id="well2" prefab="well" position="18 0 0"/>

  <entity id="wave1_fighter" class="Squad" position="0 0 -20">
    <set field="ship" value="fighter"/><set field="count" value="6"/><set field="formation" value="line"/><set field="spread" value="30"/>
  </entity>
  <entity id="wave1_turret" class="Squad" position="0 0 0" rotation="0 90 0">
    <set field="ship" value="turret"/><set field="count" value="3"/><set field="formation" value="line"/><set field="spread" value="14"/>
  </entity>
  <entity id="wave1_wingman" class="Squad" position="0 0 22">
    <set field="ship" value="wingman"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="4"/>
  </entity>

  <entity id="wave2_dreadnought" class="Squad" position="-32 0 -14">
    <set field="ship" value="dreadnought"/><set field="wave" value="2"/>
  </entity>
  <entity id="wave2_dreadnought2" class="Squad" position="32 0 14">
    <set field="ship" value="dreadnought"/><set field="wave" value="2"/>
  </entity>
  <entity id="wave2_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="6"/><set field="wave" value="2"/>
    <set field="spread" value="22"/>
  </entity>

  <entity id="wave3_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="4"/><set field="wave" value="3"/>
    <set field="spread" value="24"/>
  </entity>
  <entity id="wave3_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="4"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="38"/>
  </entity>
  <entity id="wave3_mite" class="Squad" position="0 0 0">
    <set field="ship" value="mite"/><set field="count" value="10"/><set field="wave" value="3"/>
    <set field="spread" value="18"/>
  </entity>
</level>
