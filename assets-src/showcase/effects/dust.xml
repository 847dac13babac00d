<!-- What a heavy landing throws up. -->
<effect duration="0.2" loop="false">
  <emitter name="skirt" space="local" position="0 0.15 0" rate="0" shape="ring" radius="0.3" thickness="0.4"
           spread="14" life="1.2 2" speed="2.2 5" size="0.7 1.2" sizeOverLife="0 0.35; 0.2 0.8; 1 1.35"
           angle="0 360" spin="-40 40" blend="alpha" sort="age" lit="true" sprite="smoke" softness="0.25"
           randomColor="0 #a88e6c; 1 #dcc8a8" colorOverLife="0 #ffffff00; 0.04 #ffffff78; 0.4 #ffffff3c; 1 #ffffff00">
    <burst count="56"/>
    <force kind="wind" direction="0 1 0" strength="0.15" grip="3.2"/>
  </emitter>
  <emitter name="puff" space="local" position="0 0.15 0" rate="0" radius="0.25" coneAngle="35"
           life="1 1.7" speed="0.6 2.6" size="0.6 1" sizeOverLife="0 0.4; 1 1.4" angle="0 360" spin="-40 40"
           blend="alpha" sort="age" lit="true" sprite="smoke" softness="0.25" color="#cdb694"
           colorOverLife="0 #ffffff00; 0.05 #ffffff70; 1 #ffffff00">
    <burst count="12"/>
    <force kind="drag" strength="2.8"/>
  </emitter>
  <emitter name="grit" position="0 0.05 0" rate="0" radius="0.25" coneAngle="45" life="1.3 1.9" speed="1.5 3.8"
           ground="bounce" groundHeight="0.015" bounce="0.3" friction="0.5" size="0.03 0.09"
           sizeOverLife="0.8 1; 1 0" angle="0 360" spin="-200 200" render="mesh" blend="opaque" lit="true"
           randomColor="0 #6c5c48; 1 #a8957a" colorOverLife="0 #ffffff">
    <burst count="40"/>
    <force kind="gravity"/>
  </emitter>
</effect>
