<!-- Ice shatters. -->
<effect duration="0.1" loop="false">
  <emitter name="shards" space="local" rate="0" leastQuality="0.7" shape="sphere" radius="0.7" life="0.6 1"
           speed="7 14" size="0.25 0.5" aspect="2" sizeOverLife="0.6 1; 1 0" angle="0 360" spin="-220 220"
           sprite="square" blend="opaque" randomColor="0 #58a8f0; 0.6 #b8ecff; 1 #ffffff" colorOverLife="0 #ffffff">
    <burst count="34"/>
    <force kind="gravity" strength="8"/>
    <force kind="drag" strength="3"/>
  </emitter>
  <emitter name="glints" space="local" rate="0" shape="ring" radius="5" thickness="1" life="0.8 1.8" speed="0.3"
           size="0.9 1.5" sizeOverLife="0 0; 0.4 1; 1 0" sprite="star" softness="0" brightness="3"
           colorOverLife="0 #b8ecff">
    <burst count="20"/>
  </emitter>
</effect>
