<!-- What a foot or a landing throws up. Play it on the ground. -->
<effect duration="0.1" loop="false">
  <emitter name="puffs" space="local" position="0 0.07 0" rate="0" leastQuality="0.7" shape="ring" radius="0.15"
           spread="15" life="0.45 0.7" speed="0.8 1.7" size="0.2 0.32" sizeOverLife="0 0.4; 0.25 0.9; 1 1.15"
           angle="0 360" spin="-120 120" render="mesh" model="puff.obj" blend="alpha" lit="true"
           randomColor="0 #bfa070; 1 #e0cda6" colorOverLife="0 #ffffff70; 0.35 #ffffff40; 1 #ffffff00" sort="age"
           softness="0" brightness="1.6">
    <burst count="7"/>
    <force kind="wind" direction="0 1 0" strength="0.5" grip="4"/>
  </emitter>
</effect>
