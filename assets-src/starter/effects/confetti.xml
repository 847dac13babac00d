<!-- Three volleys of paper for the winner. -->
<effect duration="0.8" loop="false">
  <emitter name="paper" rate="0" radius="0.15" coneAngle="32" life="2.4 3.4" speed="6 13" size="0.08 0.13"
           aspect="0.6" sizeOverLife="0 1; 0.85 1; 1 0" angle="0 360" spin="-540 540" sprite="square" blend="opaque"
           colorOverLife="0 #ffffff"
           randomColor="0 #ff4058; 0.2 #ff9a28; 0.4 #ffe040; 0.6 #48d878; 0.8 #38a8ff; 1 #d868ff">
    <burst count="110" times="3" interval="0.3"/>
    <force kind="gravity" strength="3.6"/>
    <force kind="drag" strength="3"/>
    <force kind="noise" strength="4" scale="0.6" change="0.8"/>
  </emitter>
  <emitter name="glints" space="local" rate="0" radius="0.15" coneAngle="38" life="0.7 1.3" speed="5 11"
           size="0.25 0.5" angle="0 90" spin="-180 180" sprite="star" color="#ffe08a" brightness="2">
    <burst count="14" times="3" interval="0.3"/>
    <force kind="drag" strength="3.2"/>
  </emitter>
</effect>
