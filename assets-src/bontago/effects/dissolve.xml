<!-- The ring takes a block. -->
<effect duration="0.1" loop="false">
  <emitter name="crumbs" space="local" rate="0" leastQuality="0.7" shape="box" boxSize="2 2 2" life="0.5 1.1"
           speed="0.5 2" size="0.25 0.5" sizeOverLife="0.3 1; 1 0" angle="0 360" spin="-200 200" sprite="square"
           brightness="1.5" colorOverLife="0 #ffffff; 1 #ff9a70">
    <burst count="26"/>
    <force kind="wind" direction="0 1 0" strength="4" grip="2"/>
  </emitter>
</effect>
