<!-- A hard landing. -->
<effect duration="0.1" loop="false">
  <emitter name="puffs" space="local" rate="0" shape="ring" radius="0.6" spread="15" life="0.4 0.7" speed="3 5"
           size="0.9 1.4" sizeOverLife="0 0.4; 1 1.2" angle="0 360" sprite="smoke" blend="alpha" sort="age"
           colorOverLife="0 #fff1e490; 1 #fff1e400">
    <burst count="8"/>
    <force kind="drag" strength="4"/>
  </emitter>
</effect>
