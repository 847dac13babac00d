<!-- A column 7 m high, which marks a camp from afar. -->
<effect prewarm="6">
  <emitter name="puffs" space="local" rate="4" leastQuality="1" radius="0.15" coneAngle="9" life="4.5 6"
           speed="1.1 1.4" size="0.9 1.3" sizeOverLife="0 0.35; 0.3 0.8; 1 1.4" angle="0 360" spin="-30 30"
           render="mesh" model="puff.obj" blend="alpha" lit="true" randomColor="0 #c8c8c8; 1 #ffffff"
           colorOverLife="0 #79767c00; 0.08 #79767c60; 0.45 #a0a4a838; 1 #b3b8b600" sort="age" softness="0"
           brightness="1.6">
    <force direction="1 0 0.3" strength="0.1"/>
  </emitter>
</effect>
