<!-- Every emitter is stateless, so it takes no pool and no step. -->
<effect prewarm="2">
  <emitter name="jet" space="local" rate="900" radius="0.03" coneAngle="5.5" life="1.2 1.3" speed="5.6 6.3"
           size="0.025 0.05" render="stretched" stretch="0.025" softness="0.03"
           randomColor="0 #5aa0e070; 1 #e0f4ffb0" colorOverLife="0 #ffffff60; 0.3 #ffffff">
    <force kind="gravity"/>
  </emitter>
  <emitter name="crown" space="local" rate="1300" radius="0.1" thickness="0" coneAngle="21" spread="1.5" life="0.85"
           speed="4 4.3" size="0.02 0.04" render="stretched" stretch="0.025" softness="0.03"
           randomColor="0 #4890d860; 1 #d0ecffa0" colorOverLife="0 #ffffff60; 0.3 #ffffff">
    <force kind="gravity"/>
  </emitter>
  <emitter name="foam" space="local" position="0 0.06 0" rate="60" shape="ring" radius="1.3" thickness="0.12"
           aimUp="true" life="0.6 1" speed="0.1 0.3" size="0.3 0.5" angle="0 360" sprite="smoke" color="#a8d0f030"/>
  <emitter name="ripples" space="local" position="0 0.01 0" rate="45" shape="ring" radius="1.35" life="0.7 1"
           speed="0" size="0.4 0.7" sizeOverLife="0 0.1; 1 1" facing="emitter" sprite="ring" softness="0" color="#78b4e870"/>
  <emitter name="bubbles" space="local" position="0 0.05 0" rate="10" shape="ring" radius="1.3" aimUp="true"
           life="1 2" speed="0.02 0.2" size="0.05 0.11" sprite="bubble" softness="0" color="#c8e8ff"/>
</effect>
