<!-- Round a gift, to catch the eye. -->
<effect duration="1" loop="true">
  <emitter name="glints" space="local" rate="4" leastQuality="1" shape="sphere" radius="1.3" life="0.6 0.9" speed="0.3"
           size="0.8 1.2" sizeOverLife="0 0; 0.4 1; 1 0" sprite="star" softness="0" brightness="3"
           colorOverLife="0 #ffe9a8"/>
</effect>
