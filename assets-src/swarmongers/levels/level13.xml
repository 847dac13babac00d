<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="13"/><set field="title" value="Hatchery"/>
    <set field="briefing" value="Mites without end, until their nests are gone."/>
    <set field="capsulesAt" value="6.2 16.2"/>
    <set field="extraShips" value="1"/><set field="patience" value="90"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#88287890"/></override>
    <override entity="haze"><set field="tint" value="#b0406050"/></override>
  </entity>
  <entity id="hive" prefab="hive_shape" position="-24 -90 8" rotation="0 194 0" scale="44">
    <set field="tint" value="#ff90d01c"/>
    <override entity="trim"><set field="tint" value="#ff90d012"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#ff90d007"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="34 1 26"><set field="tint" value="#ff60c0"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 16" rotation="0 180 0"/>

  <entity id="wave1_mite_nest" class="Squad" position="0 0 -18">
    <set field="ship" value="mite_nest"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="24"/>
  </entity>
  <entity id="wave1_lurker" class="Squad" position="0 0 -8">
    <set field="ship" value="lurker"/><set field="count" value="6"/><set field="formation" value="line"/><set field="spread" value="26"/>
  </entity>
  <entity id="wave1_rock" class="Squad" position="0 0 0">
    <set field="ship" value="rock"/><set field="count" value="4"/><set field="spread" value="14"/>
  </entity>

  <entity id="wave2_mite_nest" class="Squad" position="0 0 0" rotation="0 90 0">
    <set field="ship" value="mite_nest"/><set field="count" value="2"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="21"/>
  </entity>
  <entity id="wave2_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="3"/><set field="wave" value="2"/>
    <set field="spread" value="12"/>
  </entity>

  <entity id="wave3_nest" class="Squad" position="0 0 0">
    <set field="ship" value="nest"/><set field="wave" value="3"/>
  </entity>
  <entity id="wave3_mite_nest" class="Squad" position="0 0 0">
    <set field="ship" value="mite_nest"/><set field="count" value="2"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="27"/>
  </entity>
  <entity id="wave3_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="2"/><set field="wave" value="3"/>
    <set field="spread" value="14"/>
  </entity>
</level>
