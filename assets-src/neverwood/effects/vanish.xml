<!-- Covers a fallen body as it goes. Play it on the ground. -->
<effect duration="0.2" loop="false">
  <emitter name="puffs" space="local" position="0 0.25 0" rate="0" leastQuality="0.8" shape="ring" radius="0.65"
           spread="35" life="0.7 1.1" speed="0.4 1.3" size="0.55 0.85" sizeOverLife="0 0.4; 0.25 0.9; 1 1.15"
           angle="0 360" spin="-100 100" render="mesh" model="puff.obj" blend="alpha" lit="true"
           randomColor="0 #9c90b8; 1 #d8dcda" colorOverLife="0 #ffffffc0; 0.3 #ffffff70; 1 #ffffff00" sort="age"
           softness="0" brightness="1.6">
    <burst count="12"/>
    <force kind="wind" direction="0 1 0" strength="1.1" grip="3"/>
  </emitter>
  <emitter name="spirit" space="local" position="0 0.4 0" rate="0" shape="ring" radius="0.5" aimUp="true"
           life="0.8 1.3" speed="1 2" size="0.05 0.08" sizeOverLife="0.5 1; 1 0" angle="45" sprite="square"
           blend="opaque" colorOverLife="0 #7ff0dc">
    <burst time="0.1" count="8"/>
  </emitter>
</effect>
