<!-- A freeze arrow strikes. -->
<effect duration="0.1" loop="false">
  <emitter name="shards" space="local" rate="0" leastQuality="0.7" shape="sphere" radius="0.2" life="0.5 0.85"
           speed="2 4" size="0.1 0.18" aspect="2.4" sizeOverLife="0 0.5; 0.15 1; 0.6 1; 1 0" angle="0 360"
           spin="-220 220" render="mesh" blend="opaque" randomColor="0 #58a8f0; 0.6 #b8ecff; 1 #ffffff"
           colorOverLife="0 #ffffff">
    <burst count="14"/>
    <force kind="gravity" strength="3"/>
    <force kind="drag" strength="4.5"/>
  </emitter>
  <emitter name="ring" space="local" rate="0" leastQuality="1" shape="point" life="0.3" speed="0" size="1.7"
           sizeOverLife="0 0.2; 0.4 0.8; 1 1" sprite="ring" softness="0" brightness="2"
           colorOverLife="0 #d8f6ff; 1 #58a8f000">
    <burst count="1"/>
  </emitter>
  <emitter name="glints" space="local" rate="0" shape="sphere" radius="0.6" life="0.4 0.9" speed="0.2" size="0.3 0.5"
           sizeOverLife="0 0; 0.4 1; 1 0" sprite="star" softness="0" brightness="3" colorOverLife="0 #b8ecff">
    <burst count="7"/>
  </emitter>
</effect>
