<!-- Rocks come down over a mine shaft. Play it on the ground at the mouth. -->
<effect duration="0.9" loop="false">
  <emitter name="rocks" position="0 4 0" rotation="180 0 0" rate="26" leastQuality="0.7" shape="box"
           boxSize="3 1 1.5" spread="20" life="1.6 2.2" speed="2 4" ground="bounce" groundHeight="0.15"
           bounce="0.28" friction="0.3" size="0.3 0.9" sizeOverLife="0 0.3; 0.06 1; 0.8 1; 1 0" angle="0 360"
           spin="-200 200" render="mesh" blend="opaque" lit="true" randomColor="0 #5a6070; 1 #9aa0a4"
           colorOverLife="0 #ffffff" brightness="1.4">
    <force kind="gravity"/>
  </emitter>
  <emitter name="dust" space="local" position="0 0.4 0" rate="0" leastQuality="0.7" shape="ring" radius="1.3"
           spread="25" life="1.3 2" speed="1.2 3" size="1 1.7" sizeOverLife="0 0.4; 0.25 0.9; 1 1.15" angle="0 360"
           spin="-60 60" render="mesh" model="puff.obj" blend="alpha" lit="true" randomColor="0 #a89478; 1 #d8c8a8"
           colorOverLife="0 #ffffff70; 0.3 #ffffff48; 1 #ffffff00" sort="age" softness="0" brightness="1.6">
    <burst time="0.45" count="7" times="3" interval="0.2"/>
    <force kind="wind" direction="0 1 0" strength="0.7" grip="2.2"/>
  </emitter>
</effect>
