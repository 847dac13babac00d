<!-- A stream along +Z, 9 m wide and 60 m long. -->
<effect prewarm="2">
  <emitter name="flow" space="local" position="0 -0.5 -5" rotation="90 0 0" rate="130" leastQuality="1" shape="box" boxSize="9 56 0.2"
           life="0.7 1.1" speed="9 14" size="0.16" render="stretched" stretch="0.16" sprite="dot" softness="0"
           colorOverLife="0 #30c0d000; 0.5 #50e0f0d0; 1 #30c0d000"/>
</effect>
