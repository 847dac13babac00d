<!-- A blade or an arrow bites wood. -->
<effect duration="0.1" loop="false">
  <emitter name="chips" space="local" rate="0" leastQuality="1" coneAngle="80" life="0.4 0.65" speed="1.5 3.2"
           size="0.1 0.17" aspect="1.8" sizeOverLife="0.6 1; 1 0" angle="0 360" spin="-600 600" render="mesh"
           blend="opaque" lit="true" randomColor="0 #a2744a; 0.4 #e0bd83; 1 #efe6cc" colorOverLife="0 #ffffff"
           brightness="1.8">
    <burst count="9"/>
    <force kind="gravity"/>
  </emitter>
</effect>
