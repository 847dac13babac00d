<!-- For ui.setTrail, which plays it anew at each move of the pointer: so it does not loop. -->
<effect duration="0.05" loop="false">
  <emitter name="glints" space="local" rate="0" leastQuality="1" shape="sphere" radius="0.01" life="0.3 0.5"
           speed="0.02 0.1" size="0.07 0.12" sizeOverLife="0 1; 1 0" sprite="star" softness="0" brightness="3"
           randomColor="0 #7ff0dc; 1 #f2bd45" colorOverLife="0 #ffffff">
    <burst count="2"/>
    <force kind="gravity" strength="0.3"/>
  </emitter>
</effect>
