<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="16"/><set field="title" value="Aces High"/>
    <set field="briefing" value="Their best pilots, and nowhere to hide."/>
    <set field="capsulesAt" value="5.3 15.3"/><set field="music" value="music_deep"/>
    <set field="stragglers" value="1"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#78681890"/></override>
    <override entity="haze"><set field="tint" value="#78204850"/></override>
  </entity>
  <entity id="planet" prefab="planet_shape" position="-36 -90 -10" rotation="0 140 0" scale="26">
    <set field="tint" value="#ffe8801c"/>
    <override entity="trim"><set field="tint" value="#ffe88012"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#ffe88007"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="24 1 13.5"><set field="tint" value="#ffd830"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 8" rotation="0 180 0"/>

  <entity id="wave1_ace" class="Squad" position="0 0 -10">
    <set field="ship" value="ace"/><set field="count" value="3"/><set field="formation" value="line"/><set field="spread" value="18"/>
  </entity>

  <entity id="wave2_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="3"/><set field="wave" value="2"/>
    <set field="spread" value="20"/>
  </entity>
  <entity id="wave2_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="3"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="20"/>
  </entity>

  <entity id="wave3_fighter" class="Squad" position="0 0 0">
    <set field="ship" value="fighter"/><set field="count" value="6"/><set field="wave" value="3"/>
    <set field="spread" value="20"/>
  </entity>
  <entity id="wave3_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="2"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="21"/>
  </entity>

  <entity id="wave4_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="5"/><set field="wave" value="4"/>
    <set field="spread" value="20"/>
  </entity>
  <entity id="wave4_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="5"/><set field="wave" value="4"/>
    <set field="spread" value="14"/>
  </entity>

  <entity id="wave5_ace" class="Squad" position="0 0 0">
    <set field="ship" value="ace"/><set field="count" value="4"/><set field="wave" value="5"/>
    <set field="spread" value="20"/>
  </entity>
  <entity id="wave5_stalker" class="Squad" position="0 0 0">
    <set field="ship" value="stalker"/><set field="count" value="4"/><set field="wave" value="5"/>
    <set field="spread" value="16"/>
  </entity>
</level>
