<!-- A bird's cry spreads from it. -->
<effect duration="0.4" loop="false">
  <emitter name="rings" space="local" rate="0" leastQuality="1" shape="point" life="0.5" speed="0" size="2.4"
           sizeOverLife="0 0.1; 0.4 0.65; 1 1" sprite="ring" softness="0" brightness="1.6"
           colorOverLife="0 #ffffff; 0.4 #7ff0dcb0; 1 #7ff0dc00">
    <burst count="1" times="3" interval="0.13"/>
  </emitter>
</effect>
