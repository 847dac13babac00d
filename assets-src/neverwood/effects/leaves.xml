<!-- Leaves fall from 6 m up, over 14 m square. Put it on the ground. -->
<effect prewarm="9">
  <emitter name="leaves" space="local" position="0 6 0" rate="4" leastQuality="0.6" shape="box" boxSize="14 1 14"
           spread="180" life="7.5 9" speed="0.1 0.4" size="0.16 0.24" sizeOverLife="0 0; 0.06 1; 0.92 1; 1 0"
           angle="0 360" spin="-130 130" sprite="leaf" blend="opaque" lit="true"
           randomColor="0 #7fae4e; 0.4 #a3bd5c; 0.7 #d6b868; 1 #d08a35" colorOverLife="0 #ffffff">
    <force kind="wind" direction="0.4 -1 0.15" strength="0.85" grip="1.8"/>
    <force kind="noise" strength="1.6" scale="0.9" change="0.3"/>
  </emitter>
</effect>
