<!-- Autumn leaves on a gusty breeze. -->
<effect prewarm="8">
  <emitter name="leaves" position="-0.9 2.8 0" rate="26" shape="box" boxSize="2.6 0.4 2.6" spread="180"
           life="6 7.5" speed="0.1 0.4" ground="bounce" groundHeight="0.05" bounce="0.1" friction="0.4"
           size="0.14 0.24" sizeOverLife="0 0; 0.04 1; 0.92 1; 1 0" angle="0 360" spin="-100 100"
           blend="opaque" lit="true" sprite="leaf" colorOverLife="0 #ffffff"
           randomColor="0 #b02c10; 0.4 #e87018; 0.8 #f0b830; 1 #98982c">
    <force kind="gravity" strength="1.2"/>
    <force kind="wind" direction="1 0 0" strength="0.4" grip="1.8"/>
    <force kind="noise" strength="1.1" scale="0.8" change="0.25"/>
  </emitter>
</effect>
