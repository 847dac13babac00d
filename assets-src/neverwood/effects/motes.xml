<!-- Pollen in the air, over 30 m square and 5 m up from its origin. -->
<effect prewarm="8">
  <emitter name="motes" space="local" position="0 2.7 0" rate="30" leastQuality="0.5" shape="box" boxSize="30 5 30"
           spread="180" life="5 8" speed="0.08 0.25" size="0.025 0.045" angle="45" spin="-60 60" sprite="square"
           softness="0" colorOverLife="0 #fff0b800; 0.3 #fff0b8c0; 0.7 #fff0b8c0; 1 #fff0b800">
    <force kind="wind" direction="1 0.1 0.4" strength="0.15" grip="0.3"/>
  </emitter>
</effect>
