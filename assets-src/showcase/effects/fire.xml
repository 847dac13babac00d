<!-- A campfire about a metre high. -->
<effect prewarm="3">
  <emitter name="glow" space="local" position="0 0.01 0" rate="5" leastQuality="1" shape="point"
           life="0.7 1" speed="0" size="1.8 2.2" color="#ff7a2e1c" facing="emitter" softness="0"
           colorOverLife="0 #ffffff00; 0.4 #ffffff; 1 #ffffff00"/>
  <emitter name="smoke" position="0 0.7 0" rate="7" radius="0.12" coneAngle="10"
           life="1.3 1.8" speed="0.4 0.55" size="0.5 0.7" sizeOverLife="0 0.6; 1 1.6"
           angle="0 360" spin="-30 30" blend="alpha" sprite="smoke"
           colorOverLife="0 #a0502800; 0.25 #5c4a4250; 1 #55555a00">
    <force kind="wind" direction="1 2.5 0" strength="0.6" grip="0.6"/>
  </emitter>
  <emitter name="flames" space="local" position="0 0.17 0" rate="46" radius="0.28" coneAngle="0"
           life="0.6 0.95" speed="0.15 0.4" size="0.34 0.5" aspect="1.6" angle="-12 12"
           sizeOverLife="0 0.6; 0.3 1; 1 0.55" sprite="flame" brightness="1" softness="0.08"
           colorOverLife="0 #ffb06000; 0.15 #ffa04898; 0.5 #ff701e90; 0.8 #e0400a48; 1 #80100000">
    <force direction="0 1 0" strength="1.5"/>
    <force kind="attractor" position="0 0.9 0" strength="0.9"/>
    <force kind="noise" strength="0.9" scale="0.35" change="0.8"/>
  </emitter>
  <emitter name="embers" position="0 0.25 0" rate="18" radius="0.2" coneAngle="22"
           life="0.8 1.8" speed="0.6 1.3" size="0.02 0.035" render="stretched" stretch="0.035"
           sprite="spark" brightness="5" colorOverLife="0 #ffc060; 0.6 #ff6a18; 1 #c0200000">
    <force kind="noise" strength="2.2" scale="0.4" change="0.6"/>
    <force kind="wind" direction="0.3 1 0" strength="1" grip="1.2"/>
  </emitter>
</effect>
