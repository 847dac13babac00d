<!-- A patch 5 m across. Keep it over the camera. -->
<effect prewarm="2">
  <emitter name="drops" position="-0.25 3.5 0" rotation="0 0 188" rate="1300" shape="box" boxSize="5 0.2 5"
           life="0.7" speed="7 9" ground="die" size="0.025 0.04" render="stretched" stretch="0.04" softness="0"
           randomColor="0 #8fa8c860; 1 #d4e4f8d0" colorOverLife="0 #ffffff00; 0.2 #ffffff">
    <spawn on="impact" emitter="ripples" chance="0.3"/>
    <spawn on="impact" emitter="splashes" count="3" chance="0.3"/>
  </emitter>
  <emitter name="ripples" position="0 0.005 0" maxParticles="340" shape="point" life="0.4 0.7" speed="0"
           size="0.25 0.45" sizeOverLife="0 0.1; 0.4 0.65; 1 1" facing="emitter" sprite="ring" softness="0"
           colorOverLife="0 #b8cce8c0; 1 #b8cce800"/>
  <emitter name="splashes" maxParticles="520" radius="0" coneAngle="40" life="0.2 0.32" speed="0.9 1.6"
           size="0.02 0.035" softness="0" colorOverLife="0 #d0e0f4; 1 #d0e0f440">
    <force kind="gravity"/>
  </emitter>
  <emitter name="mist" space="local" position="0 0.3 0" rate="5" shape="box" boxSize="4 0.1 4" spread="90"
           life="2" speed="0.1" size="2 3" aspect="0.5" sprite="smoke" softness="0.5" color="#8098b80a"
           colorOverLife="0 #ffffff00; 0.5 #ffffff; 1 #ffffff00"/>
</effect>
