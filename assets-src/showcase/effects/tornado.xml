<!-- A dust devil. The vortex's pull holds the funnel together. -->
<effect prewarm="4">
  <emitter name="funnel" space="local" position="0 0.1 0" rate="90" shape="ring" radius="0.15" thickness="0.3"
           aimUp="true" life="2.6 3.2" speed="0.8" size="0.8 1.2" sizeOverLife="0 0.3; 0.5 0.65; 1 1.4" aspect="0.55"
           angle="-20 5" blend="alpha" lit="true" sprite="smoke" scrollU="0.9" randomColor="0 #786450; 1 #d8c4a4"
           colorOverLife="0 #ffffff00; 0.08 #ffffffa0; 0.6 #ffffff70; 1 #ffffff00">
    <force kind="vortex" direction="0 1 0" strength="5" pull="9"/>
    <force kind="wind" direction="0 1 0" strength="1.1" grip="2.4"/>
  </emitter>
  <emitter name="skirt" space="local" position="0 0.12 0" rate="24" shape="ring" radius="0.5" life="1 1.6" speed="0.4"
           size="0.6 0.9" aspect="0.6" blend="alpha" lit="true" sprite="smoke" softness="0.2" color="#b8a08060">
    <force kind="vortex" direction="0 1 0" strength="4" pull="2.5"/>
    <force kind="drag" strength="2.4"/>
  </emitter>
  <emitter name="litter" space="local" rate="30" shape="ring" radius="0.5" aimUp="true" life="2 3" speed="0.5"
           size="0.04 0.1" sizeOverLife="0 0; 0.1 1; 0.9 1; 1 0" angle="0 360" spin="-500 500" render="mesh"
           blend="opaque" lit="true" color="#8a7458" colorOverLife="0 #ffffff">
    <force kind="vortex" direction="0 1 0" strength="6" pull="7.5"/>
    <force kind="wind" direction="0 1 0" strength="1.1" grip="2.2"/>
  </emitter>
</effect>
