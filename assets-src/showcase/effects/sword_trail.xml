<!-- Put it at the hand, with +Y along a blade that reaches 1.1 m. -->
<effect preview="swing">
  <emitter name="arc" position="0 0.7 0" rate="0" perMetre="45" shape="point" life="0.32" speed="0" size="0.84"
           render="ribbon" facing="emitter" sprite="slash" softness="0" brightness="1.6"
           colorOverLife="0 #d8f2ff; 0.3 #58b0ffd0; 0.7 #3848ff70; 1 #5020e000"/>
  <emitter name="glints" position="0 1 0" rate="0" perMetre="16" shape="box" boxSize="0.02 0.3 0.02" spread="180"
           life="0.3 0.7" speed="0.05 0.35" inheritVelocity="0.12" size="0.06 0.16" sizeOverLife="0 1; 1 0.3"
           sprite="star" brightness="3" randomColor="0 #78c0ff; 1 #ffffff">
    <force kind="drag" strength="2"/>
    <force kind="gravity" strength="0.8"/>
  </emitter>
  <!-- It stands in for the sword. Remove it once there is one. -->
  <emitter name="blade" space="local" position="0 0.62 0" rate="700" shape="box" boxSize="0 0.96 0" life="0.5"
           speed="0" size="0.035 0.06" color="#90c8ff"/>
</effect>
