<!-- From the wing tips of a diving bird, which flies along +Z. -->
<effect>
  <emitter name="left" position="0.28 0.25 0" rate="0" perMetre="5" topSpeed="24" shape="point" life="0.35"
           speed="0" size="0.12" sizeOverLife="0 0.2; 0.15 1; 1 0.2" render="ribbon" sprite="streak" softness="0"
           brightness="1.5" colorOverLife="0 #ffffff; 0.4 #7ff0dcc0; 1 #7ff0dc00"/>
  <emitter name="right" position="-0.28 0.25 0" rate="0" perMetre="5" topSpeed="24" shape="point" life="0.35"
           speed="0" size="0.12" sizeOverLife="0 0.2; 0.15 1; 1 0.2" render="ribbon" sprite="streak" softness="0"
           brightness="1.5" colorOverLife="0 #ffffff; 0.4 #7ff0dcc0; 1 #7ff0dc00"/>
</effect>
