<!-- Gas that falls into a dead star. -->
<effect prewarm="3">
  <emitter name="infall" space="local" rate="70" leastQuality="1" shape="ring" radius="13" thickness="0.5" life="1.5 1.9" speed="-1" size="0.09"
           render="stretched" stretch="0.14" sprite="spark" brightness="2" softness="0"
           colorOverLife="0 #4060ff00; 0.4 #a070ff90; 0.85 #ffc080; 1 #ffffff00">
    <force kind="vortex" direction="0 1 0" strength="3" pull="7"/>
  </emitter>
</effect>
