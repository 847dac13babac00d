<!-- An anvil lands. -->
<effect duration="0.1" loop="false">
  <emitter name="wave" space="local" position="0 0.2 0" rate="0" leastQuality="1" life="0.45" speed="0" size="11"
           sizeOverLife="0 0.15; 0.4 0.75; 1 1" facing="emitter" sprite="ring" softness="0" brightness="2"
           colorOverLife="0 #ffffff; 1 #ffffff00">
    <burst count="1"/>
  </emitter>
  <emitter name="sparks" space="local" rate="0" shape="cone" coneAngle="75" radius="0.7" life="0.4 0.7" speed="9 16"
           size="0.14" sizeOverLife="0.3 1; 1 0" render="stretched" stretch="0.05" sprite="square" blend="opaque"
           brightness="2" colorOverLife="0 #fff6d0; 1 #ffb84d">
    <burst count="26"/>
    <force kind="gravity" strength="18"/>
  </emitter>
</effect>
