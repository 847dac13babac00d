<!-- Light that gathers on a model's surface and lifts off it. Name the model that it is played on. -->
<effect prewarm="3">
  <emitter name="circle" space="local" position="0 0.01 0" rate="1.5" leastQuality="1" shape="point" life="2"
           speed="0" size="1.9" sizeOverLife="0 0.55; 1 1" angle="0 360" spin="30" facing="emitter" sprite="ring"
           softness="0" color="#40ffb0" colorOverLife="0 #ffffff00; 0.3 #ffffffc0; 1 #ffffff00"/>
  <emitter name="skin" rate="5000" shape="mesh" shapeModel="../models/ranger.fbx" life="0.8 1.4" speed="0.005"
           size="0.018 0.035" softness="0" randomColor="0 #18c890; 1 #80ffd8" brightness="1.2"/>
  <emitter name="wisps" rate="12" shape="ring" radius="0.7" thickness="0.2" aimUp="true" life="1.4 2" speed="0.6"
           size="0.015 0.035" render="trail" trailTime="0.5" sprite="streak" color="#a0ffd0">
    <force kind="vortex" direction="0 1 0" strength="4" pull="4.6"/>
    <force kind="wind" direction="0 1 0" strength="0.9" grip="3"/>
  </emitter>
  <emitter name="glints" space="local" position="0 0.1 0" rate="22" shape="ring" radius="0.7" aimUp="true"
           life="1.2 2" speed="0.4 1" size="0.08 0.2" sprite="star" color="#e8ffb8" brightness="2"/>
</effect>
