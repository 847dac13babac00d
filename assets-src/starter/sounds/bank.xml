<!-- The cues that the game plays. A cue with a distance is placed in 3D. -->
<bank>
  <cue name="jump" file="jump.wav" volume="0.4" pitch="0.97 1.03"/>
  <cue name="land" file="land.wav" volume="0.7" pitch="0.92 1.08"/>
  <cue name="left foot" priority="40" volume="0.4 0.5" pitch="0.92 1.02" distance="6 25">
    <variation file="step1.wav"/>
    <variation file="step2.wav"/>
    <variation file="step3.wav"/>
  </cue>
  <cue name="right foot" priority="40" volume="0.4 0.5" pitch="0.98 1.08" distance="6 25">
    <variation file="step1.wav"/>
    <variation file="step2.wav"/>
    <variation file="step3.wav"/>
  </cue>
  <cue name="coin" file="coin.wav" volume="0.5" max-voices="4"/>
  <cue name="switch" file="switch.wav" volume="0.8"/>
  <cue name="gate" file="gate.wav" volume="0.9"/>
  <cue name="checkpoint" file="checkpoint.wav" volume="0.6"/>
  <cue name="splash" file="splash.wav" volume="0.8" pitch="0.92 1.08"/>
  <cue name="win" file="win.wav" volume="0.9" priority="200"/>
  <cue name="tick" file="tick.wav" volume="0.25" category="interface" max-voices="2"/>
  <cue name="confirm" file="confirm.wav" volume="0.4" category="interface" max-voices="2"/>
  <cue name="theme" file="theme.ogg" volume="0.4" category="music" priority="255"/>
</bank>
