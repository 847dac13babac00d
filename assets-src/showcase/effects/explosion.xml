<!-- A fireball that cools into smoke, with a shock ring, sparks and rubble. -->
<effect duration="0.3" loop="false">
  <emitter name="groundLight" space="local" position="0 0.02 0" rate="0" leastQuality="1" shape="point"
           life="1" speed="0" size="9" facing="emitter" softness="0" colorOverLife="0 #ffb060c0; 0.3 #ff601850; 1 #80200000">
    <burst count="1"/>
  </emitter>
  <emitter name="shock" space="local" position="0 0.05 0" rate="0" leastQuality="1" shape="point" life="0.5"
           speed="0" size="8" sizeOverLife="0 0.05; 0.25 0.55; 0.6 0.86; 1 1" facing="emitter" softness="0"
           sprite="ring" colorOverLife="0 #fff0d0; 0.5 #ffb06a60; 1 #ff803000">
    <burst count="1"/>
  </emitter>
  <emitter name="smoke" position="0 0.9 0" rate="0" shape="sphere" radius="0.6" life="1.8 2.8" speed="2 5.5"
           size="1.7 2.5" sizeOverLife="0 0.4; 0.2 0.9; 1 1.4" angle="0 360" spin="-25 25" blend="alpha" lit="true"
           sprite="smoke" softness="0.5" colorOverLife="0 #a0502000; 0.1 #6a4634c0; 0.35 #58524ea0; 1 #70707000">
    <burst time="0.04" count="34"/>
    <force kind="wind" direction="0 1 0" strength="0.9" grip="3.6"/>
  </emitter>
  <emitter name="fireball" position="0 0.8 0" rate="0" shape="sphere" radius="0.35" life="0.55 1.1" speed="1.5 6.5"
           size="1.1 1.8" sizeOverLife="0 0.35; 0.2 0.9; 1 1.25" angle="0 360" spin="-70 70" blend="premultiplied"
           glowOverLife="0 0.9; 0.3 0.45; 0.7 0" sprite="smoke" softness="0.4" brightness="2.6"
           randomColor="0 #c8a090; 1 #ffffff"
           colorOverLife="0 #fff0b0; 0.14 #ffb040; 0.34 #e0580e; 0.6 #50180ac0; 1 #18141200">
    <burst count="22" times="2" interval="0.05"/>
    <force kind="wind" direction="0 1 0" strength="1.2" grip="5"/>
  </emitter>
  <emitter name="flash" space="local" position="0 0.8 0" rate="0" leastQuality="1" shape="point" life="0.18"
           speed="0" size="6" sprite="spark" softness="0.8" brightness="3" colorOverLife="0 #fff4dc; 1 #ff902000">
    <burst count="1"/>
  </emitter>
  <emitter name="sparks" position="0 0.6 0" rate="0" radius="0.2" coneAngle="85" life="0.5 1.4" speed="5 13"
           ground="bounce" size="0.06 0.11" render="stretched" stretch="0.06" sprite="spark" brightness="7"
           softness="0" colorOverLife="0 #ffe8b0; 0.4 #ff9a38; 1 #d0300000">
    <burst count="120"/>
    <force kind="gravity" strength="6"/>
    <force kind="drag" strength="2.4"/>
  </emitter>
  <emitter name="rubble" position="0 0.3 0" rate="0" radius="0.3" coneAngle="40" life="2 2.8" speed="4 8.5"
           ground="bounce" groundHeight="0.04" bounce="0.3" friction="0.55" size="0.1 0.26" sizeOverLife="0.85 1; 1 0"
           angle="0 360" spin="-260 260" render="mesh" blend="opaque" lit="true" colorOverLife="0 #ff9040; 0.25 #544a44">
    <burst count="26"/>
    <force kind="gravity"/>
    <force kind="drag" strength="0.6"/>
  </emitter>
</effect>
