<!-- An exploding arrow: a fireball 3 m across that breaks into smoke. -->
<effect duration="0.2" loop="false">
  <emitter name="smoke" space="local" rate="0" leastQuality="0.7" shape="sphere" radius="0.5" life="0.8 1.3"
           speed="2 4" size="0.9 1.4" sizeOverLife="0 0.4; 0.25 0.9; 1 1.15" angle="0 360" spin="-70 70"
           render="mesh" model="puff.obj" blend="alpha" lit="true"
           colorOverLife="0 #d8602ae0; 0.25 #6c6266c0; 1 #8c909800" sort="age" softness="0" brightness="1.6">
    <burst time="0.12" count="10"/>
    <force kind="wind" direction="0 1 0" strength="1.7" grip="4"/>
  </emitter>
  <emitter name="fireball" space="local" rate="0" leastQuality="1" shape="sphere" radius="0.3" life="0.25 0.65"
           speed="3.5 8" size="0.7 1.3" sizeOverLife="0 0.4; 0.2 1; 0.6 0.8; 1 0" angle="0 360" spin="-160 160"
           render="mesh" model="puff.obj" blend="opaque" randomColor="0 #ffc8a0; 0.6 #ffffff"
           colorOverLife="0 #ffffff; 0.15 #fff0a0; 0.4 #ffd24a; 0.65 #ff8a2a; 1 #b3322b">
    <burst count="14"/>
    <force kind="wind" direction="0 1 0" strength="0.8" grip="6"/>
  </emitter>
  <emitter name="sparks" space="local" rate="0" leastQuality="0.6" shape="sphere" radius="0.3" life="0.35 0.7"
           speed="8 13" size="0.04 0.07" sizeOverLife="0.3 1; 1 0" render="stretched" stretch="0.05"
           sprite="square" blend="opaque" colorOverLife="0 #fff6d0; 0.4 #f2bd45; 1 #ff8a2a">
    <burst count="20"/>
    <force kind="gravity" strength="6"/>
    <force kind="drag" strength="3.5"/>
  </emitter>
  <emitter name="shock" space="local" rate="0" leastQuality="1" shape="point" life="0.28" speed="0" size="5.5"
           sizeOverLife="0 0.15; 0.4 0.75; 1 1" position="0 0.1 0" facing="emitter" sprite="ring" softness="0"
           brightness="2" colorOverLife="0 #fff0d0; 1 #ff8a2a00">
    <burst count="1"/>
  </emitter>
</effect>
