<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="18"/><set field="title" value="Fleet Action"/>
    <set field="briefing" value="Everything that still flies has come to help."/>
    <set field="capsulesAt" value="4.6 14.6"/><set field="music" value="music_deep"/>
    <set field="stragglers" value="3"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#20587890"/></override>
    <override entity="haze"><set field="tint" value="#88204050"/></override>
  </entity>
  <entity id="planet" prefab="planet_shape" position="10 -90 0" rotation="0 192 0" scale="42">
    <set field="tint" value="#90d0ff1c"/>
    <override entity="trim"><set field="tint" value="#90d0ff12"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#90d0ff07"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="54 1 32"><set field="tint" value="#40c0ff"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 21" rotation="0 180 0"/>

  <entity id="wave1_wingman" class="Squad" position="0 0 26">
    <set field="ship" value="wingman"/><set field="count" value="8"/><set field="formation" value="line"/><set field="spread" value="18"/>
  </entity>
  <entity id="wave1_fighter" class="Squad" position="0 0 -20">
    <set field="ship" value="fighter"/><set field="count" value="10"/><set field="formation" value="line"/><set field="spread" value="40"/>
  </entity>
  <entity id="wave1_rammer" class="Squad" position="0 0 -27">
    <set field="ship" value="rammer"/><set field="count" value="10"/><set field="formation" value="line"/><set field="spread" value="40"/>
  </entity>
  <entity id="wave1_ace" class="Squad" position="0 0 -12">
    <set field="ship" value="ace"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="10"/>
  </entity>

  <entity id="wave2_dreadnought" class="Squad" position="0 0 -20">
    <set field="ship" value="dreadnought"/><set field="count" value="2"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="30"/>
  </entity>
  <entity id="wave2_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="8"/><set field="wave" value="2"/>
    <set field="spread" value="34"/>
  </entity>
  <entity id="wave2_fighter" class="Squad" position="0 0 24">
    <set field="ship" value="fighter"/><set field="count" value="5"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="40"/>
  </entity>

  <entity id="wave3_wingman" class="Squad" position="0 0 26">
    <set field="ship" value="wingman"/><set field="count" value="4"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="10"/>
  </entity>
  <entity id="wave3_nest" class="Squad" position="0 0 -26">
    <set field="ship" value="nest"/><set field="count" value="3"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="40"/>
  </entity>
  <entity id="wave3_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="5"/><set field="wave" value="3"/>
    <set field="spread" value="30"/>
  </entity>
  <entity id="wave3_mite" class="Squad" position="0 0 0">
    <set field="ship" value="mite"/><set field="count" value="16"/><set field="wave" value="3"/>
    <set field="spread" value="26"/>
  </entity>

  <entity id="wave4_dreadnought" class="Squad" position="0 0 0">
    <set field="ship" value="dreadnought"/><set field="count" value="2"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="42"/>
  </entity>
  <entity id="wave4_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="4"/><set field="wave" value="4"/>
    <set field="spread" value="24"/>
  </entity>
  <entity id="wave4_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="10"/><set field="wave" value="4"/>
    <set field="spread" value="30"/>
  </entity>
</level>
