<effect duration="1" loop="true">
  <emitter name="sparks" space="local" rate="60" shape="sphere" radius="0.05" life="0.2 0.4" speed="2 5" size="0.12"
           render="stretched" stretch="0.05" sprite="spark" brightness="5" colorOverLife="0 #fff0c8; 1 #ff500000">
    <force kind="gravity"/>
  </emitter>
</effect>
