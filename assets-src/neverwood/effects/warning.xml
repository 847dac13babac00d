<!-- The glint over an enemy who winds up. A player must see it at any quality and against the sky. -->
<effect duration="0.1" loop="false">
  <emitter name="rim" space="local" rate="0" leastQuality="1" shape="point" life="0.45" speed="0" size="0.26"
           sizeOverLife="0 0.2; 0.2 1.2; 0.35 1; 0.75 1; 1 0" angle="45" sprite="square" blend="alpha" sort="age"
           softness="0" colorOverLife="0 #e0301e">
    <burst count="1"/>
  </emitter>
  <emitter name="glint" space="local" rate="0" leastQuality="1" shape="point" life="0.45" speed="0" size="1.2"
           sizeOverLife="0 0.2; 0.2 1; 0.7 0.7; 1 0" sprite="star" softness="0" brightness="4"
           colorOverLife="0 #ffe0a0; 0.4 #ff6a2a; 1 #e0301e">
    <burst count="1"/>
  </emitter>
</effect>
