<!-- Round a pick-up, whose origin is its centre. -->
<effect prewarm="2">
  <emitter name="halo" space="local" rate="1" leastQuality="1" shape="point" life="2" speed="0" size="1.5"
           softness="0" colorOverLife="0 #f2bd4500; 0.5 #f2bd4590; 1 #f2bd4500"/>
  <emitter name="glints" space="local" position="0 -0.25 0" rate="4" leastQuality="0.7" shape="ring" radius="0.38"
           thickness="0.3" aimUp="true" life="0.9 1.3" speed="0.4 0.7" size="0.22 0.36"
           sizeOverLife="0 0; 0.35 1; 1 0" sprite="star" softness="0" brightness="3" colorOverLife="0 #ffe9a8"/>
</effect>
