<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="4"/><set field="title" value="Ore Lane"/>
    <set field="briefing" value="This lane is wider than your screen. Follow the arrows, and guard the freighters."/>
    <set field="capsulesAt" value="9.1 19.1"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#58309090"/></override>
    <override entity="haze"><set field="tint" value="#a0403050"/></override>
  </entity>
  <entity id="planet" prefab="planet_shape" position="-20 -90 16" rotation="0 166 0" scale="30">
    <set field="tint" value="#ffb0801c"/>
    <override entity="trim"><set field="tint" value="#ffb08012"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#ffb08007"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="46 1 13.5"><set field="tint" value="#9060ff"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="-38 0 0" rotation="0 180 0"/>

  <entity id="wave1_freighter" class="Squad" position="-32 0 0" rotation="0 90 0">
    <set field="ship" value="freighter"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="6"/>
  </entity>
  <entity id="wave1_wingman" class="Squad" position="-36 0 4">
    <set field="ship" value="wingman"/>
  </entity>
  <entity id="wave1_rammer" class="Squad" position="10 0 0" rotation="0 90 0">
    <set field="ship" value="rammer"/><set field="count" value="4"/><set field="formation" value="line"/><set field="spread" value="9"/>
  </entity>
  <entity id="wave1_fighter" class="Squad" position="36 0 0" rotation="0 90 0">
    <set field="ship" value="fighter"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="7"/>
  </entity>
  <entity id="wave1_boulder" class="Squad" position="10 0 0">
    <set field="ship" value="boulder"/><set field="count" value="3"/><set field="formation" value="line"/><set field="spread" value="24"/>
  </entity>

  <entity id="wave2_mite" class="Squad" position="40 0 0">
    <set field="ship" value="mite"/><set field="count" value="10"/><set field="wave" value="2"/>
    <set field="formation" value="scatter"/><set field="spread" value="7"/>
  </entity>
  <entity id="wave2_fighter" class="Squad" position="-42 0 0" rotation="0 90 0">
    <set field="ship" value="fighter"/><set field="count" value="2"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="8"/>
  </entity>

  <entity id="wave3_rammer" class="Squad" position="0 0 -10">
    <set field="ship" value="rammer"/><set field="count" value="5"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="30"/>
  </entity>
  <entity id="wave3_fighter" class="Squad" position="0 0 10">
    <set field="ship" value="fighter"/><set field="count" value="3"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="30"/>
  </entity>

  <entity id="wave4_fighter" class="Squad" position="40 0 0" rotation="0 90 0">
    <set field="ship" value="fighter"/><set field="count" value="3"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="9"/>
  </entity>
  <entity id="wave4_rammer" class="Squad" position="-40 0 0" rotation="0 90 0">
    <set field="ship" value="rammer"/><set field="count" value="4"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="9"/>
  </entity>
</level>
