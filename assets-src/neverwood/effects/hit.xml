<!-- A blow that lands. Play it at the wound. -->
<effect duration="0.1" loop="false">
  <emitter name="flash" space="local" rate="0" leastQuality="1" shape="point" life="0.16" speed="0" size="1.6"
           sizeOverLife="0 0.6; 0.3 1; 1 0.5" angle="20 70" sprite="star" softness="0" brightness="3"
           colorOverLife="0 #fff6e0; 0.6 #f2bd45; 1 #ff8a2a00">
    <burst count="1"/>
  </emitter>
  <emitter name="rays" space="local" rate="0" leastQuality="1" shape="sphere" radius="0.1" life="0.18 0.28"
           speed="4.5 7.5" size="0.045 0.06" sizeOverLife="0 1; 1 0" render="stretched" stretch="0.045"
           sprite="square" blend="opaque" colorOverLife="0 #ffffff; 1 #f2bd45">
    <burst count="8"/>
    <force kind="drag" strength="7"/>
  </emitter>
  <emitter name="flecks" space="local" rate="0" leastQuality="0.8" shape="sphere" radius="0.1" life="0.3 0.5"
           speed="2 4" size="0.12 0.2" sizeOverLife="0.4 1; 1 0" angle="0 360" spin="-500 500" render="mesh"
           blend="opaque" randomColor="0 #b3322b; 1 #ff8a2a" colorOverLife="0 #ffffff">
    <burst count="9"/>
    <force kind="gravity" strength="7"/>
    <force kind="drag" strength="3"/>
  </emitter>
</effect>
