<bank>
  <cue name="thud" file="land.wav" pitch="0.9 1.2" distance="5 40"/>
</bank>
