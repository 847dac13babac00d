<!-- A crate or barrel bursts. Play it at its base, where the pieces come to rest. -->
<effect duration="0.1" loop="false">
  <emitter name="planks" position="0 0.5 0" rate="0" leastQuality="0.7" radius="0.35" coneAngle="50" life="1.1 1.6"
           speed="2 4" ground="bounce" groundHeight="0.05" bounce="0.3" friction="0.5" size="0.16 0.24" aspect="3.4"
           sizeOverLife="0.75 1; 1 0" angle="0 360" spin="-320 320" render="mesh" blend="opaque" lit="true"
           randomColor="0 #80502f; 0.6 #a2744a; 1 #e0bd83" colorOverLife="0 #ffffff" brightness="1.7">
    <burst count="14"/>
    <force kind="gravity"/>
  </emitter>
  <emitter name="puffs" space="local" position="0 0.4 0" rate="0" leastQuality="0.7" shape="sphere" radius="0.3"
           life="0.45 0.7" speed="1 2" size="0.45 0.7" sizeOverLife="0 0.4; 0.25 0.9; 1 1.15" angle="0 360"
           spin="-120 120" render="mesh" model="puff.obj" blend="alpha" lit="true" color="#e0cda6"
           colorOverLife="0 #ffffff70; 1 #ffffff00" sort="age" softness="0" brightness="1.6">
    <burst count="7"/>
    <force kind="wind" direction="0 1 0" strength="0.5" grip="4"/>
  </emitter>
</effect>
