<!-- Shells that climb, burst into trailing stars, and end in a crackle. -->
<effect duration="3">
  <emitter name="goldShell" position="-2 0 1" rate="0" leastQuality="1" radius="0.5" coneAngle="6" life="1.1"
           speed="12 12.5" size="0.16" render="trail" sprite="streak" color="#ffc070" colorOverLife="0 #ffffff">
    <burst count="1" times="2" interval="1.5"/>
    <force kind="gravity"/>
    <spawn on="death" emitter="gold" count="130"/>
    <spawn on="death" emitter="flash"/>
  </emitter>
  <emitter name="roseShell" position="3 0 -2" rate="0" delay="0.3" leastQuality="1" radius="0.5" coneAngle="8"
           life="0.95" speed="11 12" size="0.16" render="trail" sprite="streak" color="#ffc070" colorOverLife="0 #ffffff">
    <burst count="1" times="3" interval="0.8"/>
    <force kind="gravity"/>
    <spawn on="death" emitter="rose" count="90"/>
    <spawn on="death" emitter="flash"/>
  </emitter>
  <emitter name="gold" shape="sphere" radius="0.1" life="1.2 1.7" speed="9.5 11" inheritVelocity="0.3" size="0.13 0.18"
           render="trail" trailTime="0.6" sprite="streak" brightness="2.5"
           colorOverLife="0 #fff4d8; 0.3 #ffb84a; 0.8 #ff7020a0; 1 #c0400800">
    <force kind="gravity" strength="2"/>
    <force kind="drag" strength="2"/>
    <spawn on="death" emitter="crackle" count="2" chance="0.6"/>
  </emitter>
  <emitter name="rose" shape="sphere" radius="0.1" life="0.9 1.3" speed="8 9" inheritVelocity="0.3" size="0.13 0.18"
           render="trail" trailTime="0.35" sprite="streak" brightness="2.5" randomColor="0 #ff3c8c; 0.5 #b050ff; 1 #40b4ff"
           colorOverLife="0 #ffffff; 0.7 #ffffffc0; 1 #ffffff00">
    <force kind="gravity" strength="1.5"/>
    <force kind="drag" strength="2.2"/>
  </emitter>
  <emitter name="crackle" shape="sphere" radius="0.25" life="0.15 0.45" speed="0.3" size="0.3 0.6" sprite="star"
           color="#fff0d0" brightness="3"/>
  <emitter name="flash" leastQuality="1" shape="point" life="0.35" speed="0" size="6" sprite="spark"
           colorOverLife="0 #ffe8c8; 1 #ff905000"/>
</effect>
