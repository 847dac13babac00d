<!-- A pick-up's burst of stars. -->
<effect duration="0.1" loop="false">
  <emitter name="flash" space="local" rate="0" leastQuality="1" shape="point" life="0.22" speed="0" size="1.3"
           sizeOverLife="0 0.4; 0.3 1; 1 0.6" sprite="star" color="#ffe08a" brightness="2"
           colorOverLife="0 #ffffff; 1 #ffffff00">
    <burst count="1"/>
  </emitter>
  <emitter name="halo" space="local" rate="0" leastQuality="1" shape="point" life="0.3" speed="0" size="1.3"
           sizeOverLife="0 0.25; 0.4 0.8; 1 1" sprite="ring" blend="alpha" sort="age" color="#ffd040"
           colorOverLife="0 #ffffff; 1 #ffffff00">
    <burst count="1"/>
  </emitter>
  <emitter name="stars" space="local" rate="0" shape="sphere" radius="0.12" life="0.4 0.75" speed="2 4"
           size="0.25 0.5" sizeOverLife="0 0.6; 0.2 1; 1 0.1" angle="0 90" spin="-180 180" sprite="star"
           blend="alpha" sort="age" brightness="2" softness="0" randomColor="0 #ffb820; 1 #fff0a0"
           colorOverLife="0 #ffffff; 0.7 #ffffff; 1 #ffffff00">
    <burst count="22"/>
    <force kind="wind" direction="0 1 0" strength="0.5" grip="5"/>
  </emitter>
</effect>
