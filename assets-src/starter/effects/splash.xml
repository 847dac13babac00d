<!-- Something falls into water. Start it at the surface. -->
<effect duration="0.5" loop="false">
  <emitter name="ripples" space="local" position="0 0.03 0" rate="0" leastQuality="1" shape="point" life="0.9"
           speed="0" size="3" sizeOverLife="0 0.2; 0.35 0.65; 1 1" facing="emitter" sprite="ring" blend="alpha"
           sort="age" softness="0" color="#e8fbff" colorOverLife="0 #ffffffc0; 1 #ffffff00">
    <burst count="1" times="3" interval="0.17"/>
  </emitter>
  <emitter name="foam" space="local" position="0 0.12 0" rate="0" radius="0.3" coneAngle="55" life="0.4 0.7"
           speed="0.8 2.4" size="0.45 0.75" sizeOverLife="0 0.5; 1 1.3" angle="0 360" sprite="smoke" blend="alpha"
           sort="age" color="#f0fcff" colorOverLife="0 #ffffffc0; 1 #ffffff00">
    <burst count="14"/>
    <force kind="drag" strength="4"/>
  </emitter>
  <emitter name="crown" space="local" rate="0" radius="0.3" thickness="0.2" coneAngle="28" spread="6" life="0.55 0.7"
           speed="2.8 4" size="0.07 0.14" render="stretched" stretch="0.04" blend="alpha" sort="age" softness="0.03"
           randomColor="0 #a0e0f0; 1 #ffffff" colorOverLife="0 #ffffff; 0.7 #ffffff; 1 #ffffff00">
    <burst count="70"/>
    <force kind="gravity"/>
  </emitter>
  <emitter name="jet" space="local" rate="0" radius="0.1" coneAngle="9" life="0.7 0.9" speed="3.4 5.4"
           size="0.08 0.18" render="stretched" stretch="0.04" blend="alpha" sort="age" softness="0.03"
           randomColor="0 #a0e0f0; 1 #ffffff" colorOverLife="0 #ffffff; 0.7 #ffffff; 1 #ffffff00">
    <burst time="0.06" count="26"/>
    <force kind="gravity"/>
  </emitter>
</effect>
