<!-- Behind an exploding arrow. -->
<effect>
  <emitter name="streak" rate="0" perMetre="2" topSpeed="60" shape="point" life="0.22" speed="0" size="0.22"
           sizeOverLife="0 0.2; 0.1 1; 1 0.3" render="ribbon" sprite="streak" softness="0" brightness="1.8"
           colorOverLife="0 #ffe9a8; 0.4 #ff8a2a; 1 #b3322b00"/>
  <emitter name="embers" rate="0" perMetre="2" topSpeed="60" shape="sphere" radius="0.05" life="0.3 0.55"
           speed="0.2 0.6" size="0.1 0.17" sizeOverLife="0.2 1; 1 0" angle="0 360" spin="-300 300" render="mesh"
           blend="opaque" colorOverLife="0 #ffd24a; 0.35 #ff8a2a; 0.7 #b3322b; 1 #474d5c">
    <force direction="0 1 0" strength="2"/>
  </emitter>
</effect>
