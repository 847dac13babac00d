<!-- Leaves and light rise round a body. Play it at the feet. -->
<effect duration="0.5" loop="false">
  <emitter name="ring" space="local" position="0 0.08 0" rate="0" leastQuality="1" shape="point" life="0.7"
           speed="2" size="1.4" sizeOverLife="0 0.6; 0.3 1; 1 0.7" facing="emitter" sprite="ring" softness="0"
           brightness="2" colorOverLife="0 #a3f07c00; 0.2 #a3f07c; 1 #7ff0dc00">
    <burst count="1" times="2" interval="0.2"/>
  </emitter>
  <emitter name="leaves" space="local" position="0 0.2 0" rate="26" leastQuality="0.7" shape="ring" radius="0.5"
           thickness="0.2" aimUp="true" life="0.7 1" speed="1.2 1.9" size="0.16 0.24"
           sizeOverLife="0 0; 0.2 1; 0.7 1; 1 0" angle="0 360" spin="-200 200" sprite="leaf" blend="opaque"
           randomColor="0 #8fe060; 1 #d8ffa0" colorOverLife="0 #ffffff">
    <force kind="vortex" direction="0 1 0" strength="2.5" pull="2.5"/>
  </emitter>
  <emitter name="glints" space="local" position="0 0.4 0" rate="18" shape="ring" radius="0.45" aimUp="true"
           life="0.6 0.9" speed="1 1.8" size="0.25 0.4" sizeOverLife="0 0; 0.3 1; 1 0" sprite="star" softness="0"
           brightness="3" colorOverLife="0 #c8ffb0"/>
</effect>
