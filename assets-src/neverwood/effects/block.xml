<!-- Steel meets steel: paler than a hit, so that the two are told apart at a glance. -->
<effect duration="0.1" loop="false">
  <emitter name="ring" space="local" rate="0" leastQuality="1" shape="point" life="0.2" speed="0" size="0.95"
           sizeOverLife="0 0.3; 0.4 0.8; 1 1" sprite="ring" softness="0" brightness="2"
           colorOverLife="0 #ffffff; 0.5 #a8d4ffc0; 1 #a8d4ff00">
    <burst count="1"/>
  </emitter>
  <emitter name="flash" space="local" rate="0" leastQuality="1" shape="point" life="0.13" speed="0" size="1.2"
           sprite="star" softness="0" brightness="3" colorOverLife="0 #ffffff; 1 #a8d4ff00">
    <burst count="1"/>
  </emitter>
  <emitter name="sparks" space="local" rate="0" leastQuality="0.7" shape="sphere" radius="0.05" life="0.2 0.45"
           speed="3 6" size="0.02 0.035" sizeOverLife="0.3 1; 1 0" render="stretched" stretch="0.04"
           sprite="square" blend="opaque" colorOverLife="0 #ffffff; 0.4 #ffe9a8; 1 #f2bd45">
    <burst count="14"/>
    <force kind="gravity"/>
    <force kind="drag" strength="4"/>
  </emitter>
</effect>
