<level>
  <include file="../prefabs/all.xml"/>
  <settings class="Space"><set field="music" value="music_title"/></settings>

  <entity id="sky" prefab="sky">
    <override entity="nebula"><set field="tint" value="#2440a090"/></override>
    <override entity="haze"><set field="tint" value="#90208050"/></override>
  </entity>
  <entity id="planet" prefab="planet_shape" position="52 -90 22" rotation="0 198 0" scale="26">
    <set field="tint" value="#70a8ff1c"/>
    <override entity="trim"><set field="tint" value="#70a8ff12"/><set field="lineWidth" value="0.18"/></override>
    <override entity="aura"><set field="tint" value="#70a8ff07"/></override>
  </entity>
  <entity id="fence" class="Fence" scale="32 1 19"/>
  <entity id="camera" class="Camera" position="0 20 0" rotation="90 180 0"><set field="fieldOfView" value="40"/></entity>
  <entity id="skirmish" class="Skirmish">
    <set field="camera" value="camera"/>
    <set field="captions">
      <item value="They came from the rim, and nobody was flying them."/>
      <item value="They ram. They shoot. They breed."/>
      <item value="Somebody is growing them, and selling them by the thousand."/>
      <item value="We have three ships."/>
    </set>
  </entity>

  <entity id="wave1_wingman" class="Squad" position="-3 0 0" rotation="0 90 0">
    <set field="ship" value="wingman"/><set field="count" value="2"/><set field="formation" value="line"/><set field="spread" value="4"/>
  </entity>
  <entity id="wave1_rammer" class="Squad" position="16 0 0" rotation="0 90 0">
    <set field="ship" value="rammer"/><set field="count" value="4"/><set field="formation" value="line"/><set field="spread" value="8"/>
  </entity>
  <entity id="wave1_mite" class="Squad" position="-22 0 0">
    <set field="ship" value="mite"/><set field="count" value="8"/><set field="formation" value="scatter"/><set field="spread" value="7"/>
  </entity>
  <entity id="wave1_fighter" class="Squad" position="0 0 -14">
    <set field="ship" value="fighter"/><set field="count" value="3"/><set field="formation" value="line"/><set field="spread" value="16"/>
  </entity>
  <entity id="wave1_dreadnought" class="Squad" position="22 0 9">
    <set field="ship" value="dreadnought"/>
  </entity>
  <entity id="wave1_rock" class="Squad" position="0 0 0">
    <set field="ship" value="rock"/><set field="count" value="4"/><set field="spread" value="13"/><set field="tags" value="once"/>
  </entity>
</level>
