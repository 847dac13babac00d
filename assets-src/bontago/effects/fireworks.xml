<effect duration="0.1" loop="false">
  <emitter name="stars" space="local" rate="0" leastQuality="0.7" shape="sphere" radius="0.2" life="0.9 1.5"
           speed="11 15" size="0.2 0.3" sizeOverLife="0.5 1; 1 0" render="stretched" stretch="0.08" sprite="square"
           blend="opaque" brightness="1.6" randomColor="0 #ff5a4d; 0.3 #ffd23d; 0.6 #52d96b; 0.8 #38b6ff; 1 #c77dff"
           colorOverLife="0 #ffffff">
    <burst count="90"/>
    <force kind="gravity" strength="5"/>
    <force kind="drag" strength="2.4"/>
  </emitter>
  <emitter name="flash" space="local" rate="0" leastQuality="1" life="0.2" speed="0" size="7" brightness="2"
           colorOverLife="0 #fff0d0; 1 #fff0d000">
    <burst count="1"/>
  </emitter>
</effect>
