<!-- A swarm 8 m across, from the ground. -->
<effect prewarm="5">
  <emitter name="flies" space="local" position="0 1.3 0" rate="5" leastQuality="0.7" shape="box" boxSize="8 1.8 8"
           spread="180" life="3.5 5" speed="0.1 0.4" size="0.22 0.32" sprite="spark" softness="0" brightness="3"
           randomColor="0 #c8f060; 1 #7ff0dc"
           colorOverLife="0 #ffffff00; 0.15 #ffffff; 0.35 #ffffff30; 0.55 #ffffff; 0.75 #ffffffc0; 1 #ffffff00">
    <force kind="noise" strength="0.9" scale="1.2" change="0.4"/>
    <force kind="drag" strength="0.9"/>
  </emitter>
</effect>
