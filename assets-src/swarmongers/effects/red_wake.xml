<!-- Behind a ship. -->
<effect>
  <emitter name="wake" position="0 -0.1 -0.6" rate="0" perMetre="2" topSpeed="25" leastQuality="1" shape="point" life="0.55" speed="0"
           size="0.42" sizeOverLife="0 1; 1 0.2" render="ribbon" sprite="streak" softness="0" color="#ff3040"
           colorOverLife="0 #ffffff70; 1 #ffffff00"/>
</effect>
