<bank>
  <category name="feet" volume="0.8"/>
  <cue name="step" category="feet" priority="40" volume="0.8 1" pitch="0.95 1.05" distance="2 25" max-voices="2">
    <variation file="click.wav" weight="2"/>
    <variation file="hum.wav"/>
  </cue>
  <cue name="theme" category="music" file="hum.wav"/>
</bank>
