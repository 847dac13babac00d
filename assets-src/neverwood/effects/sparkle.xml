<!-- Something is picked up or reached. -->
<effect duration="0.1" loop="false">
  <emitter name="gems" space="local" rate="0" leastQuality="0.7" shape="sphere" radius="0.1" life="0.4 0.7"
           speed="2 3.2" size="0.05 0.08" sizeOverLife="0.4 1; 1 0" angle="45" sprite="square" blend="opaque"
           randomColor="0 #f2bd45; 1 #fff6d0" colorOverLife="0 #ffffff">
    <burst count="12"/>
    <force kind="wind" direction="0 1 0" strength="0.5" grip="5"/>
  </emitter>
  <emitter name="glints" space="local" rate="0" leastQuality="0.7" shape="sphere" radius="0.2" life="0.4 0.8"
           speed="0.8 2" size="0.35 0.6" sizeOverLife="0 0.3; 0.25 1; 1 0" sprite="star" softness="0"
           brightness="3" colorOverLife="0 #ffe9a8">
    <burst count="7"/>
    <force kind="wind" direction="0 1 0" strength="0.5" grip="4"/>
  </emitter>
</effect>
