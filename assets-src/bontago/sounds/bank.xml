<!-- art/make_bontago_sounds.py stores the sounds of each folder about equally loud, so these volumes are the mix. -->
<bank>
  <category name="music" volume="0.5"/>

  <cue name="music_title" file="music/music_title.ogg" category="music" priority="255"/>
  <cue name="music_match" file="music/music_match.ogg" category="music" priority="255" volume="0.75"/>
  <cue name="victory" file="music/victory.ogg" category="music" priority="250" volume="1.3"/>
  <cue name="wind" file="ambience/wind.ogg" category="ambience" priority="190" max-voices="1" volume="0.3"/>
  <cue name="ui_move" file="effects/tick.flac" category="interface" priority="220" max-voices="2" volume="0.3" pitch="0.7"/>
  <cue name="ui_press" file="effects/ui_press.flac" category="interface" priority="220" max-voices="2" volume="0.5"/>

  <!-- The referee -->
  <cue name="turn" file="effects/turn.flac" priority="210" max-voices="1" volume="0.4"/>
  <cue name="tick" file="effects/tick.flac" priority="210" max-voices="1" volume="0.5"/>
  <cue name="claimed" file="effects/claimed.flac" priority="210" max-voices="1" volume="0.7"/>
  <cue name="contested" file="effects/contested.flac" priority="210" max-voices="1" volume="0.7"/>
  <cue name="hold" file="effects/hold.flac" priority="210" max-voices="2" volume="0.55"/>
  <cue name="gift_falls" file="effects/gift_falls.flac" priority="150" max-voices="1" volume="0.3"/>
  <cue name="groan" file="effects/groan.flac" priority="150" max-voices="1" volume="0.4" pitch="0.85 1.1"/>

  <!-- On the disc. A view hears from about 50 m away. -->
  <cue name="knock" priority="80" max-voices="8" volume="0.7 0.9" pitch="0.94 1.06" distance="45 260">
    <variation file="effects/knock1.flac"/>
    <variation file="effects/knock2.flac"/>
    <variation file="effects/knock3.flac"/>
    <variation file="effects/knock4.flac"/>
  </cue>
  <cue name="drop" file="effects/drop.flac" priority="90" max-voices="3" volume="0.25" pitch="0.9 1.1" distance="45 260"/>
  <cue name="hurl" file="effects/hurl.flac" priority="100" max-voices="3" volume="0.6" pitch="0.9 1.1" distance="45 260"/>
  <cue name="tip" file="effects/tip.flac" priority="100" max-voices="2" volume="0.3" distance="45 260"/>
  <cue name="refused" file="effects/refused.flac" priority="120" max-voices="1" volume="0.4" distance="45 260"/>
  <cue name="dissolve" file="effects/dissolve.flac" priority="110" max-voices="2" volume="0.45" pitch="0.95 1.05" distance="45 260"/>
  <cue name="gift_taken" file="effects/gift_taken.flac" priority="160" max-voices="2" volume="0.6" distance="45 260"/>
  <cue name="fuse" file="effects/fuse.flac" priority="160" max-voices="2" volume="0.5" distance="45 260"/>
  <cue name="explosion" file="effects/explosion.flac" priority="200" max-voices="2" volume="1.2" pitch="0.9 1.05" distance="55 300"/>
  <cue name="freeze" file="effects/freeze.flac" priority="180" max-voices="2" volume="0.8" distance="45 260"/>
  <cue name="clang" file="effects/clang.flac" priority="180" max-voices="2" pitch="0.95 1.05" distance="55 300"/>
  <cue name="firework" file="effects/firework.flac" priority="100" max-voices="3" volume="0.3 0.45" pitch="0.8 1.2" distance="45 260"/>
</bank>
