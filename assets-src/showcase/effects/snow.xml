<!-- Flakes that drift down and lie a while. -->
<effect prewarm="8">
  <emitter name="flakes" position="-0.7 3.2 0" rotation="0 0 180" rate="240" shape="box" boxSize="5 0.3 5"
           life="6.5 8" speed="0.5 0.8" ground="bounce" groundHeight="0.01" bounce="0" friction="1"
           size="0.03 0.085" blend="alpha" sort="age" color="#f2f7ff" softness="0"
           colorOverLife="0 #ffffff00; 0.08 #ffffff; 0.85 #ffffff; 1 #ffffff00">
    <force kind="wind" direction="0.3 -1 0" strength="0.75" grip="2"/>
    <force kind="noise" strength="0.7" scale="0.7" change="0.2"/>
  </emitter>
</effect>
