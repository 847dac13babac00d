<!-- The end of a large ship, or of the player's. -->
<effect duration="0.5" loop="false">
  <emitter name="flash" space="local" rate="0" leastQuality="1" shape="point" life="0.8" speed="0" size="24" sizeOverLife="0 0.5; 0.2 1"
           sprite="spark" brightness="2.5" softness="0" colorOverLife="0 #ffffff; 0.3 #ffb060a0; 1 #ff302000">
    <burst count="1"/>
  </emitter>
  <emitter name="streaks" space="local" rate="0" leastQuality="1" shape="ring" radius="0.3" spread="12" life="0.7 1.8" speed="6 42" size="0.1 0.16"
           render="stretched" stretch="0.06" sprite="spark" brightness="5" softness="0"
           colorOverLife="0 #ffffff; 0.25 #ffd070; 0.6 #ff5040c0; 1 #a020a000">
    <burst count="90" times="3" interval="0.14"/>
    <force kind="drag" strength="2"/>
  </emitter>
</effect>
