<!-- The end of a small ship. -->
<effect duration="0.1" loop="false">
  <emitter name="flash" space="local" rate="0" leastQuality="1" shape="point" life="0.3" speed="0" size="7" sizeOverLife="0 0.5; 0.2 1"
           sprite="spark" brightness="2.5" softness="0" colorOverLife="0 #ffffff; 0.3 #ffb060a0; 1 #ff302000">
    <burst count="1"/>
  </emitter>
  <emitter name="streaks" space="local" rate="0" leastQuality="1" shape="ring" radius="0.3" spread="12" life="0.35 0.9" speed="5 22" size="0.1 0.16"
           render="stretched" stretch="0.06" sprite="spark" brightness="5" softness="0"
           colorOverLife="0 #ffffff; 0.25 #ffd070; 0.6 #ff5040c0; 1 #a020a000">
    <burst count="40"/>
    <force kind="drag" strength="3.2"/>
  </emitter>
</effect>
