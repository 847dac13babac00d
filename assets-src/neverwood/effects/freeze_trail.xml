<!-- Behind a freeze arrow. -->
<effect>
  <emitter name="streak" rate="0" perMetre="2" topSpeed="60" shape="point" life="0.28" speed="0" size="0.2"
           sizeOverLife="0 0.2; 0.1 1; 1 0.3" render="ribbon" sprite="streak" softness="0" brightness="1.6"
           colorOverLife="0 #d8f6ff; 0.4 #58a8f0; 1 #58a8f000"/>
  <emitter name="flakes" rate="0" perMetre="1.5" topSpeed="60" shape="sphere" radius="0.06" life="0.3 0.6"
           speed="0.2 0.6" size="0.05 0.08" sizeOverLife="0.3 1; 1 0" angle="45" sprite="square" blend="opaque"
           randomColor="0 #88ccff; 1 #ffffff" colorOverLife="0 #ffffff">
    <force kind="gravity" strength="1.5"/>
  </emitter>
</effect>
