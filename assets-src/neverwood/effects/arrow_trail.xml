<!-- Behind a plain arrow. -->
<effect>
  <emitter name="streak" rate="0" perMetre="2" topSpeed="60" shape="point" life="0.22" speed="0" size="0.11"
           sizeOverLife="0 0.2; 0.1 1; 1 0.3" render="ribbon" sprite="streak" blend="alpha" softness="0"
           colorOverLife="0 #fff6e0; 1 #fff6e000"/>
</effect>
