<!-- A pillar of light 20 m high, from the ground. -->
<effect prewarm="4">
  <emitter name="pillar" space="local" position="0 7 0" rate="0.5" leastQuality="1" shape="point" life="4" speed="0"
           size="1.6" aspect="24" facing="upright" softness="0.5"
           colorOverLife="0 #7ff0dc00; 0.5 #7ff0dca0; 1 #7ff0dc00"/>
  <emitter name="ring" space="local" position="0 0.12 0" rate="0.5" leastQuality="1" shape="point" life="2.6"
           speed="0.25" size="2.6" sizeOverLife="0 1; 1 0.5" facing="emitter" sprite="ring" softness="0"
           colorOverLife="0 #7ff0dc00; 0.25 #7ff0dc; 1 #7ff0dc00"/>
  <emitter name="rising" space="local" rate="5" leastQuality="0.7" shape="ring" radius="0.7" aimUp="true" life="2.5 4"
           speed="0.9 1.8" size="0.06 0.11" sizeOverLife="0 0; 0.1 1; 0.6 1; 1 0" angle="45" sprite="square"
           blend="opaque" randomColor="0 #7ff0dc; 1 #ffffff" colorOverLife="0 #ffffff"/>
</effect>
