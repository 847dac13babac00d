<!-- A body meets water. Play it on the surface. -->
<effect duration="0.3" loop="false">
  <emitter name="ripples" space="local" position="0 0.04 0" rate="0" leastQuality="1" shape="point" life="0.9"
           speed="0" size="2.6" sizeOverLife="0 0.2; 0.4 0.7; 1 1" facing="emitter" sprite="ring" softness="0"
           brightness="1.5" colorOverLife="0 #d8f6ff; 1 #d8f6ff00">
    <burst count="1" times="2" interval="0.22"/>
  </emitter>
  <emitter name="foam" space="local" rate="0" leastQuality="0.7" radius="0.3" coneAngle="22" life="0.6 0.85"
           speed="2.2 4.6" size="0.25 0.45" sizeOverLife="0 0.6; 0.25 1; 1 0" angle="0 360" spin="-150 150"
           render="mesh" model="puff.obj" blend="opaque" randomColor="0 #8fd0dc; 1 #f0fcff"
           colorOverLife="0 #ffffff">
    <burst count="9"/>
    <force kind="gravity"/>
  </emitter>
  <emitter name="drops" space="local" rate="0" leastQuality="0.6" radius="0.3" thickness="0.3" coneAngle="28"
           life="0.6 0.9" speed="3 5" size="0.07 0.13" sizeOverLife="0.5 1; 1 0" angle="0 360" render="mesh"
           blend="opaque" randomColor="0 #6cc0d0; 1 #e8fbff" colorOverLife="0 #ffffff">
    <burst count="18"/>
    <force kind="gravity"/>
  </emitter>
</effect>
