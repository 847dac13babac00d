<!-- Stars at many depths, which show how the view moves. They have no colour, so they can stay through a freeze. -->
<effect duration="10" prewarm="20">
  <emitter name="far" space="local" position="0 -100 0" rate="110" leastQuality="1" shape="box" boxSize="320 40 190" life="14 20" speed="0"
           size="0.25 0.6" brightness="1.5" softness="0" randomColor="0 #606060; 0.7 #909090; 1 #ffffff"
           colorOverLife="0 #ffffff00; 0.1 #ffffff; 0.9 #ffffff; 1 #ffffff00"/>
  <emitter name="near" space="local" position="0 -40 0" rate="30" leastQuality="1" shape="box" boxSize="220 70 150" life="8 14" speed="0"
           size="0.25 0.6" sprite="spark" brightness="2" softness="0"
           colorOverLife="0 #ffffff00; 0.2 #ffffff; 0.5 #ffffff70; 0.8 #ffffff; 1 #ffffff00"/>
</effect>
