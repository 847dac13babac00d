<!-- A thick column that leans in the wind. -->
<effect prewarm="6">
  <emitter name="column" position="0 0.1 0" rate="26" radius="0.15" coneAngle="14"
           life="4 5.5" speed="1.1 1.6" size="1.3 2" sizeOverLife="0 0.25; 0.3 0.7; 1 1.5"
           angle="0 360" spin="-25 25" blend="alpha" lit="true" sprite="smoke" softness="0.3"
           randomColor="0 #8c8c90; 1 #ffffff"
           colorOverLife="0 #58545000; 0.05 #66625ed0; 0.45 #a4a2a290; 1 #b8b8bc00">
    <force kind="wind" direction="1 1.1 -0.4" strength="0.9" grip="0.55"/>
    <force kind="noise" strength="0.35" scale="0.9" change="0.15"/>
  </emitter>
</effect>
