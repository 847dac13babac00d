<effect prewarm="6">
  <emitter name="flies" rate="5" shape="sphere" radius="2.5" life="3 6" speed="0.05 0.2" size="0.04 0.06" color="#d8ff70"
           brightness="4" colorOverLife="0 #ffffff00; 0.25 #ffffff; 0.5 #ffffff20; 0.75 #ffffff; 1 #ffffff00">
    <force kind="noise" strength="0.25" scale="1.2" change="0.3"/>
  </emitter>
</effect>
