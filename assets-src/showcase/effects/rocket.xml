<!-- An exhaust for something that flies along its +Z. The smoke is as thick at any speed. -->
<effect>
  <emitter name="smoke" position="0 0 -0.25" rate="4" perMetre="22" topSpeed="30" shape="sphere" radius="0.02"
           life="1.2 1.7" speed="0.05 0.2" size="0.45 0.7" sizeOverLife="0 0.25; 0.3 0.7; 1 1.3" angle="0 360"
           spin="-50 50" blend="alpha" lit="true" sprite="smoke"
           colorOverLife="0 #ffb06000; 0.04 #ffc090b0; 0.14 #c8c4c090; 1 #a0a0a800">
    <force kind="wind" direction="0 1 0" strength="0.2"/>
  </emitter>
  <emitter name="heat" rate="0" perMetre="20" topSpeed="30" shape="point" life="0.28" speed="0" size="0.3"
           sizeOverLife="0 0.5; 0.2 1; 1 0.4" render="ribbon" sprite="streak" brightness="2.5"
           colorOverLife="0 #ffd080; 0.3 #ff8020; 1 #e0300000"/>
  <emitter name="jet" space="local" rotation="-90 0 0" rate="90" leastQuality="0.5" radius="0.02" coneAngle="5"
           life="0.1 0.18" speed="2 3" size="0.2 0.3" sizeOverLife="0 1; 1 0.4" brightness="1.5"
           colorOverLife="0 #c8e0ff; 0.3 #ffd080; 1 #ff601000"/>
  <emitter name="sparks" rotation="-90 0 0" rate="70" radius="0.02" coneAngle="35" life="0.3 0.7" speed="1 2.5"
           inheritVelocity="0.5" size="0.025 0.04" render="stretched" stretch="0.03" sprite="spark" brightness="6"
           colorOverLife="0 #ffd890; 1 #ff501000">
    <force kind="gravity" strength="4"/>
  </emitter>
</effect>
