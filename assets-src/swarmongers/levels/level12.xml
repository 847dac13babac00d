<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="12"/><set field="title" value="Convoy"/>
    <set field="briefing" value="Each freighter that lives is worth a bonus."/>
    <set field="capsulesAt" value="6.5 16.5"/>
    <set field="stragglers" value="2"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#18604090"/></override>
    <override entity="haze"><set field="tint" value="#60581850"/></override>
  </entity>
  <entity id="planet" prefab="planet_shape" position="30 -90 -14" rotation="0 212 0" scale="24">
    <set field="tint" value="#b0ff901c"/>
    <override entity="trim"><set field="tint" value="#b0ff9012"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#b0ff9007"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="60 1 16"><set field="tint" value="#40d070"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="-46 0 0" rotation="0 180 0"/>

  <entity id="wave1_freighter" class="Squad" position="-46 0 0">
    <set field="ship" value="freighter"/><set field="count" value="4"/><set field="spread" value="7"/>
  </entity>
  <entity id="wave1_wingman" class="Squad" position="-52 0 0" rotation="0 90 0">
    <set field="ship" value="wingman"/><set field="count" value="3"/><set field="formation" value="line"/><set field="spread" value="7"/>
  </entity>
  <entity id="wave1_rammer" class="Squad" position="-10 0 0" rotation="0 90 0">
    <set field="ship" value="rammer"/><set field="count" value="8"/><set field="formation" value="line"/><set field="spread" value="12"/>
  </entity>
  <entity id="wave1_fighter" class="Squad" position="20 0 0" rotation="0 90 0">
    <set field="ship" value="fighter"/><set field="count" value="4"/><set field="formation" value="line"/><set field="spread" value="12"/>
  </entity>
  <entity id="wave1_rock" class="Squad" position="10 0 0">
    <set field="ship" value="rock"/><set field="count" value="8"/><set field="formation" value="line"/><set field="spread" value="40"/>
  </entity>

  <entity id="wave2_stalker" class="Squad" position="-54 0 0" rotation="0 90 0">
    <set field="ship" value="stalker"/><set field="count" value="5"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="12"/>
  </entity>
  <entity id="wave2_fighter" class="Squad" position="54 0 0" rotation="0 90 0">
    <set field="ship" value="fighter"/><set field="count" value="4"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="12"/>
  </entity>

  <entity id="wave3_mite" class="Squad" position="0 0 -12">
    <set field="ship" value="mite"/><set field="count" value="12"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="40"/>
  </entity>
  <entity id="wave3_ace" class="Squad" position="0 0 12">
    <set field="ship" value="ace"/><set field="count" value="3"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="40"/>
  </entity>
  <entity id="wave3_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="6"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="50"/>
  </entity>

  <entity id="wave4_dreadnought" class="Squad" position="44 0 0">
    <set field="ship" value="dreadnought"/><set field="wave" value="4"/>
  </entity>
  <entity id="wave4_fighter" class="Squad" position="-50 0 0" rotation="0 90 0">
    <set field="ship" value="fighter"/><set field="count" value="4"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="12"/>
  </entity>
</level>
