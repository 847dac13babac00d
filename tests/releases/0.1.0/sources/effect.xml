<effect duration="1">
  <emitter name="sparks" position="0 0.4 0" rate="37" perMetre="3" life="0.3 0.9" speed="1 3" shape="sphere"
           ground="bounce" speedOverLife="0 1; 0.4 2; 1 0.2" render="trail" colorOverLife="0 #ffffffc0; 1 #ffffff00">
    <burst time="0.1" count="13" times="2"/>
    <force kind="gravity"/>
    <force kind="noise"/>
    <force kind="vortex" pull="2" radius="3"/>
    <spawn on="death" emitter="puff" chance="0.5"/>
  </emitter>
  <emitter name="puff" life="0.2" blend="alpha" spread="180" texture="stone.png"/>
  <emitter name="glint" space="local" rate="11" life="0.5" shape="mesh" shapeModel="wedge.obj"/>
</effect>
