<!-- An upright whirl that faces +Z. -->
<effect prewarm="3">
  <emitter name="haze" space="local" position="0 1.25 0" rotation="90 0 0" rate="26" shape="ring" radius="0.85"
           thickness="0.15" life="1.5 2" speed="-0.4 -0.1" size="0.6 0.9" angle="0 360" spin="40 90" sprite="smoke"
           randomColor="0 #6020ff30; 1 #2060ff30" colorOverLife="0 #ffffff00; 0.3 #ffffff; 1 #ffffff00"/>
  <emitter name="rim" space="local" position="0 1.25 0" rotation="90 0 0" rate="4" leastQuality="1" shape="point"
           life="1.2" speed="0" size="2.2 2.3" sizeOverLife="0 1.02; 1 0.94" angle="0 360" spin="50 110"
           facing="emitter" sprite="ring" color="#8868ffa0" colorOverLife="0 #ffffff00; 0.4 #ffffffa0; 1 #ffffff00"/>
  <emitter name="threads" space="local" position="0 1.25 0" rotation="90 0 0" rate="70" shape="ring" radius="1"
           thickness="0.05" life="1.3 1.8" speed="0" size="0.02 0.045" render="trail" trailTime="0.45" sprite="streak"
           brightness="2" randomColor="0 #a060ff; 1 #40d0ff" colorOverLife="0 #ffffff00; 0.2 #ffffff; 0.8 #ffffff; 1 #ffffff00">
    <force kind="vortex" position="0 1.25 0" direction="0 0 1" strength="5" pull="5.6"/>
    <force kind="drag" strength="3.5"/>
  </emitter>
  <emitter name="motes" space="local" position="0 1.25 0" rate="40" shape="sphere" radius="1.5" thickness="0.2"
           life="1 1.3" speed="0" size="0.06 0.14" sprite="star" color="#b8d8ff" brightness="3">
    <force kind="attractor" position="0 1.25 0" strength="1.8"/>
  </emitter>
  <emitter name="eye" space="local" position="0 1.25 0" rate="4" leastQuality="1" shape="point" life="1" speed="0"
           size="1.1 1.5" sprite="spark" color="#90c8ffa0" colorOverLife="0 #ffffff00; 0.5 #ffffff; 1 #ffffff00"/>
</effect>
