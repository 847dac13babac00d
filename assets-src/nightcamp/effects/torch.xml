<!-- A flame the size of a hand. -->
<effect prewarm="2">
  <emitter name="flames" space="local" rate="26" radius="0.06" coneAngle="0" life="0.4 0.6" speed="0.2 0.4"
           size="0.17 0.25" aspect="1.7" angle="-10 10" sizeOverLife="0 0.7; 0.3 1; 1 0.5" sprite="flame"
           brightness="1.8" softness="0" colorOverLife="0 #ffb06000; 0.15 #ffa048b0; 0.5 #ff701e98; 1 #80100000">
    <force direction="0 1 0" strength="1.3"/>
    <force kind="noise" strength="0.6" scale="0.3" change="0.8"/>
  </emitter>
  <emitter name="embers" position="0 0.1 0" rate="3" radius="0.05" coneAngle="20" life="0.7 1.4" speed="0.5 0.9"
           size="0.015 0.025" render="stretched" stretch="0.035" sprite="spark" brightness="5"
           colorOverLife="0 #ffc060; 0.6 #ff6a18; 1 #c0200000">
    <force kind="noise" strength="1.8" scale="0.4" change="0.6"/>
  </emitter>
</effect>
