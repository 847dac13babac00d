<!-- A puff round the feet on landing. -->
<effect duration="0.1" loop="false">
  <emitter name="puff" space="local" position="0 0.12 0" rate="0" shape="ring" radius="0.18" thickness="0.3"
           spread="12" life="0.4 0.7" speed="1.4 2.8" size="0.35 0.55" sizeOverLife="0 0.4; 0.25 0.9; 1 1.2"
           angle="0 360" spin="-60 60" blend="alpha" sort="age" lit="true" sprite="smoke" softness="0.1"
           randomColor="0 #cdb894; 1 #efe4cc" colorOverLife="0 #ffffff00; 0.08 #ffffffb0; 0.45 #ffffff60; 1 #ffffff00">
    <burst count="16"/>
    <force kind="wind" direction="0 1 0" strength="0.25" grip="5"/>
  </emitter>
</effect>
