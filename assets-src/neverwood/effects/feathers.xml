<!-- A bird is struck. -->
<effect duration="0.1" loop="false">
  <emitter name="feathers" rate="0" leastQuality="1" shape="sphere" radius="0.15" life="1 1.7" speed="1.5 3.2"
           size="0.17 0.24" aspect="1.8" sizeOverLife="0.75 1; 1 0" angle="0 360" spin="-200 200" sprite="leaf"
           blend="opaque" lit="true" randomColor="0 #a2744a; 0.4 #bfa070; 0.8 #efe6cc" colorOverLife="0 #ffffff"
           brightness="1.8">
    <burst count="11"/>
    <force kind="wind" strength="0.7" grip="4"/>
    <force kind="noise" strength="3" scale="0.5" change="1"/>
  </emitter>
</effect>
