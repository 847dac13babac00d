<!-- A fire a metre high, from the ground. -->
<effect prewarm="2">
  <emitter name="flames" space="local" position="0 0.18 0" rate="26" leastQuality="0.8" radius="0.24" coneAngle="0"
           life="0.55 0.9" speed="0.4 0.9" size="0.34 0.52" aspect="1.9" sizeOverLife="0 0.5; 0.2 1; 0.55 0.7; 1 0"
           angle="-20 20" spin="-50 50" render="mesh" blend="opaque"
           colorOverLife="0 #fff0a0; 0.2 #ffc23a; 0.45 #ff8a2a; 0.9 #d8402a">
    <force direction="0 1 0" strength="1.2"/>
    <force kind="attractor" position="0 1.2 0" strength="1"/>
  </emitter>
  <emitter name="embers" position="0 0.5 0" rate="5" radius="0.2" life="1 1.8" speed="0.8 1.4" size="0.03 0.045"
           sizeOverLife="0.5 1; 1 0" angle="45" sprite="square" blend="opaque" colorOverLife="0 #ffd24a; 1 #ff6a2a">
    <force kind="noise" strength="2" scale="0.5" change="0.6"/>
  </emitter>
  <emitter name="halo" space="local" position="0 0.55 0" rate="3" leastQuality="1" shape="point" life="0.67"
           speed="0" size="1.8 2.3" softness="0.4" colorOverLife="0 #ff8a2a00; 0.5 #ff8a2a68; 1 #ff8a2a00"/>
</effect>
