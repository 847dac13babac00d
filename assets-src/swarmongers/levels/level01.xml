<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Sector">
    <set field="number" value="1"/><set field="title" value="First Contact"/>
    <set field="briefing" value="Turn, thrust, and fire with {fire}. They only know how to ram."/>
    <set field="capsulesAt" value="10 20"/>
  </settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#2440a090"/></override>
    <override entity="haze"><set field="tint" value="#70208050"/></override>
  </entity>
  <entity id="planet" prefab="planet_shape" position="42 -90 -12" rotation="0 198 0" scale="20">
    <set field="tint" value="#70a8ff1c"/>
    <override entity="trim"><set field="tint" value="#70a8ff12"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#70a8ff07"/></override>
  </entity>
  <entity id="fence" prefab="fence" scale="24 1 13.5"><set field="tint" value="#3070ff"/></entity>
  <entity id="camera" class="Chaser" position="0 44 0" rotation="90 180 0"/>
  <entity id="start" prefab="start" position="0 0 6" rotation="0 180 0"/>

  <entity id="wave1_rammer" class="Squad" position="0 0 -10">
    <set field="ship" value="rammer"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="16"/>
  </entity>
  <entity id="wave1_rock" class="Squad" position="0 0 4">
    <set field="ship" value="rock"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="15"/>
  </entity>

  <entity id="wave2_mite" class="Squad" position="-20 0 0" rotation="0 90 0">
    <set field="ship" value="mite"/><set field="count" value="5"/><set field="wave" value="2"/>
    <set field="formation" value="line"/><set field="spread" value="8"/>
  </entity>

  <entity id="wave3_rammer" class="Squad" position="20 0 0" rotation="0 90 0">
    <set field="ship" value="rammer"/><set field="count" value="3"/><set field="wave" value="3"/>
    <set field="formation" value="line"/><set field="spread" value="9"/>
  </entity>

  <entity id="wave4_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="2"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="20"/>
  </entity>
  <entity id="wave4_mite" class="Squad" position="0 0 -10">
    <set field="ship" value="mite"/><set field="count" value="6"/><set field="wave" value="4"/>
    <set field="formation" value="line"/><set field="spread" value="12"/>
  </entity>

  <entity id="wave5_rammer" class="Squad" position="0 0 0">
    <set field="ship" value="rammer"/><set field="count" value="4"/><set field="wave" value="5"/>
    <set field="spread" value="18"/>
  </entity>

  <entity id="wave6_mite" class="Squad" position="0 0 0">
    <set field="ship" value="mite"/><set field="count" value="8"/><set field="wave" value="6"/>
    <set field="spread" value="20"/>
  </entity>
  <entity id="wave6_rammer" class="Squad" position="0 0 10">
    <set field="ship" value="rammer"/><set field="count" value="2"/><set field="wave" value="6"/>
    <set field="formation" value="line"/><set field="spread" value="18"/>
  </entity>
</level>
