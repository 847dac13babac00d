<!-- A column 7 m high, which marks a camp from afar. -->
<effect prewarm="6">
  <emitter name="puffs" space="local" rate="3.5" leastQuality="0.8" radius="0.15" coneAngle="9" life="4.5 6"
           speed="1.1 1.4" size="0.6 1" sizeOverLife="0 0.1; 0.15 0.5; 0.55 1; 1 0" angle="0 360" spin="-30 30"
           render="mesh" model="puff.obj" blend="opaque" lit="true"
           randomColor="0 #c8c8c8; 1 #ffffff" colorOverLife="0 #5c5860; 0.4 #8c9098; 1 #b3b8b6">
    <force direction="1 0 0.3" strength="0.1"/>
  </emitter>
</effect>
