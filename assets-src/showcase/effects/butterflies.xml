<!-- A flip-book, which make_textures.py draws. -->
<effect prewarm="6">
  <emitter name="butterflies" position="0 0.9 0" rate="4" shape="sphere" radius="0.7" life="5 7" speed="0.1 0.3"
           ground="bounce" groundHeight="0.1" size="0.16 0.26" sizeOverLife="0 0; 0.08 1; 0.92 1; 1 0" angle="-45 45"
           blend="alpha" softness="0" texture="butterfly.png" columns="4" rows="2" frameRate="26" randomFrame="true"
           blendFrames="false" randomColor="0 #ff8420; 0.45 #ffe060; 0.55 #70c8ff; 1 #5c80ff" colorOverLife="0 #ffffff">
    <force kind="noise" strength="1.1" scale="0.4" change="0.4"/>
    <force kind="attractor" position="0 0.9 0" strength="0.25"/>
    <force kind="drag" strength="1.4"/>
  </emitter>
  <emitter name="pollen" space="local" position="0 0.8 0" rate="30" shape="box" boxSize="2.2 1.5 2.2" spread="180"
           life="2 4" speed="0.02 0.08" size="0.025 0.06" sprite="spark" color="#f0ff9c" brightness="2"
           colorOverLife="0 #ffffff00; 0.5 #ffffff; 1 #ffffff00"/>
</effect>
