<!-- A grinder's spray, which bounces and splinters on the floor. -->
<effect prewarm="2">
  <emitter name="spray" position="-1 0.9 0" rotation="0 0 -68" rate="240" shape="point" spread="19"
           life="0.7 1.5" speed="1.4 3.6" size="0.025 0.045" ground="bounce" bounce="0.42" friction="0.4"
           render="stretched" stretch="0.04" sprite="spark" brightness="7" softness="0"
           colorOverLife="0 #fff0c8; 0.25 #ffb050; 0.7 #ff5a14; 1 #a0180000">
    <force kind="gravity"/>
    <force kind="drag" strength="0.5"/>
    <spawn on="impact" emitter="splinters" count="2" chance="0.2"/>
  </emitter>
  <emitter name="splinters" maxParticles="200" radius="0" coneAngle="75" life="0.12 0.3" speed="0.6 1.8"
           size="0.015 0.025" render="stretched" stretch="0.03" sprite="spark" brightness="6" softness="0"
           colorOverLife="0 #ffd890; 1 #ff501000">
    <force kind="gravity"/>
  </emitter>
  <emitter name="flare" space="local" position="-1 0.9 0" rate="30" leastQuality="1" shape="point"
           life="0.06 0.12" speed="0" size="0.35 0.7" angle="0 90" sprite="star" color="#ffd9a0" brightness="2"/>
  <emitter name="floorLight" space="local" position="0.3 0.01 0" rate="10" shape="point" life="0.4" speed="0"
           size="2 2.6" facing="emitter" softness="0" color="#ff7a2814"/>
</effect>
