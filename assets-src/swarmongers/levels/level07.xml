<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="7"/><set field="title" value="Minefield"/>
    <set field="briefing" value="Lurkers sleep until you come near, and wake their neighbours."/>
    <set field="capsulesAt" value="8.1 18.1"/><set field="music" value="music_deep"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#28485890"/></override>
    <override entity="haze"><set field="tint" value="#70282850"/></override>
  </entity>
  <entity id="station" prefab="station_shape" position="-30 -90 -20" rotation="0 210 0" scale="22">
    <set field="tint" value="#90c8e01c"/>
    <override entity="trim"><set field="tint" value="#90c8e012"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#90c8e007"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="22 1 42"><set field="tint" value="#50b0c0"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 36" rotation="0 180 0"/>

  <entity id="wave1_lurker" class="Squad" position="0 0 18">
    <set field="ship" value="lurker"/><set field="count" value="5"/><set field="formation" value="line"/><set field="spread" value="18"/>
  </entity>
  <entity id="wave1_lurker2" class="Squad" position="0 0 4">
    <set field="ship" value="lurker"/><set field="count" value="4"/><set field="formation" value="line"/><set field="spread" value="14"/>
  </entity>
  <entity id="wave1_lurker3" class="Squad" position="0 0 -10">
    <set field="ship" value="lurker"/><set field="count" value="5"/><set field="formation" value="line"/><set field="spread" value="18"/>
  </entity>
  <entity id="wave1_lurker4" class="Squad" position="0 0 -28">
    <set field="ship" value="lurker"/><set field="count" value="6"/><set field="spread" value="6"/>
  </entity>
  <entity id="wave1_turret" class="Squad" position="0 0 -37">
    <set field="ship" value="turret"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="15"/>
  </entity>
  <entity id="wave1_rock" class="Squad" position="0 0 0">
    <set field="ship" value="rock"/><set field="count" value="6"/><set field="formation" value="scatter"/><set field="spread" value="20"/>
  </entity>

  <entity id="wave2_fighter" class="Squad" position="0 0 0" rotation="0 90 0">
    <set field="ship" value="fighter"/><set field="count" value="4"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="34"/>
  </entity>
  <entity id="wave2_lurker" class="Squad" position="0 0 26">
    <set field="ship" value="lurker"/><set field="count" value="6"/><set field="wave" value="2"/>
    <set field="spread" value="9"/>
  </entity>

  <entity id="wave3_stalker" class="Squad" position="0 0 -36">
    <set field="ship" value="stalker"/><set field="count" value="3"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="14"/>
  </entity>
  <entity id="wave3_fighter" class="Squad" position="0 0 36">
    <set field="ship" value="fighter"/><set field="count" value="3"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="14"/>
  </entity>
  <entity id="wave3_lurker" class="Squad" position="0 0 0">
    <set field="ship" value="lurker"/><set field="count" value="6"/><set field="wave" value="3"/>
    <set field="spread" value="11"/>
  </entity>
</level>
