<!-- A flame 0.6 m high, from its base. -->
<effect prewarm="1">
  <emitter name="flames" position="0 0.05 0" rate="24" leastQuality="0.8" radius="0.05" coneAngle="8"
           life="0.45 0.7" speed="0.3 0.5" inheritVelocity="0.7" size="0.2 0.3" aspect="1.6"
           sizeOverLife="0 0.6; 0.2 1; 1 0" angle="-25 25" spin="-80 80" render="mesh" blend="opaque"
           colorOverLife="0 #fff0a0; 0.3 #ffc23a; 0.6 #ff8a2a; 1 #d8402a">
    <force direction="0 1 0" strength="1.8"/>
  </emitter>
  <emitter name="halo" space="local" position="0 0.18 0" rate="4" leastQuality="1" shape="point" life="0.5"
           speed="0" size="0.9 1.2" softness="0" colorOverLife="0 #ff8a2a00; 0.5 #ff8a2a70; 1 #ff8a2a00"/>
</effect>
