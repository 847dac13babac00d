<effect duration="0.3" loop="false">
  <emitter name="smoke" space="local" rate="0" leastQuality="0.7" shape="cone" coneAngle="80" life="1.2 2" speed="6 14"
           size="4 6" sizeOverLife="0 0.4; 0.25 0.9; 1 1.3" angle="0 360" spin="-50 50" sprite="smoke" blend="alpha"
           sort="age" colorOverLife="0 #d8602ae0; 0.25 #5c5266c0; 1 #9c90a800">
    <burst time="0.1" count="14"/>
    <force kind="wind" direction="0 1 0" strength="3" grip="4"/>
  </emitter>
  <emitter name="fireball" space="local" rate="0" leastQuality="1" shape="cone" coneAngle="85" radius="0.6" life="0.5 0.9"
           speed="10 26" size="3.5 5.5" sizeOverLife="0 0.4; 0.2 1; 1 0.5" angle="0 360" spin="-160 160" sprite="smoke"
           blend="alpha" sort="age" brightness="2.5" colorOverLife="0 #ffffff; 0.2 #ffd24a; 0.6 #ff7a2a; 1 #b3322b00">
    <burst count="22"/>
    <force kind="wind" direction="0 1 0" strength="2" grip="6"/>
  </emitter>
  <emitter name="sparks" space="local" rate="0" shape="sphere" radius="0.6" life="0.5 1" speed="18 30" size="0.14 0.22"
           sizeOverLife="0.3 1; 1 0" render="stretched" stretch="0.05" sprite="square" blend="opaque" brightness="2"
           colorOverLife="0 #fff6d0; 1 #ff8a2a">
    <burst count="40"/>
    <force kind="gravity"/>
    <force kind="drag" strength="3"/>
  </emitter>
  <emitter name="shock" space="local" rate="0" leastQuality="1" life="0.4" speed="0" size="17" facing="emitter"
           sizeOverLife="0 0.15; 0.4 0.75; 1 1" sprite="ring" softness="0" brightness="2"
           colorOverLife="0 #fff0d0; 1 #ff8a2a00">
    <burst count="1"/>
  </emitter>
</effect>
