<!-- A gift opens. -->
<effect duration="0.1" loop="false">
  <emitter name="confetti" space="local" rate="0" leastQuality="0.7" shape="cone" coneAngle="50" radius="0.4"
           life="0.8 1.4" speed="7 13" size="0.22 0.36" aspect="1.6" sizeOverLife="0.7 1; 1 0" angle="0 360"
           spin="-400 400" sprite="square" blend="opaque" randomColor="0 #f2479b; 0.5 #ffd23d; 1 #ffffff"
           colorOverLife="0 #ffffff">
    <burst count="36"/>
    <force kind="gravity" strength="7"/>
    <force kind="drag" strength="3"/>
  </emitter>
</effect>
