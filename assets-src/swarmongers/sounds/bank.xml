<!-- art/make_arcade_audio.py stores the sounds of each folder about equally loud, so these volumes are the mix.
     The listener hangs 44 m above the arena. -->
<bank>
  <category name="music" volume="0.65"/>
  <cue name="music_title" file="music/music_title.ogg" category="music" priority="255"/>
  <cue name="music_patrol" file="music/music_patrol.ogg" category="music" priority="255"/>
  <cue name="music_deep" file="music/music_deep.ogg" category="music" priority="255"/>
  <cue name="music_siege" file="music/music_siege.ogg" category="music" priority="255"/>
  <cue name="cleared" file="music/cleared.ogg" category="music" priority="255"/>
  <cue name="defeat" file="music/defeat.ogg" category="music" priority="255"/>
  <cue name="victory" file="music/victory.ogg" category="music" priority="255"/>

  <cue name="ui_move" file="effects/ui_move.flac" category="interface" priority="220" max-voices="2" volume="0.3"/>
  <cue name="ui_press" file="effects/ui_press.flac" category="interface" priority="220" max-voices="2" volume="0.4"/>
  <cue name="ready" file="effects/ready.flac" category="interface" priority="220" max-voices="2" volume="0.45"/>
  <cue name="go" file="effects/go.flac" category="interface" priority="220" max-voices="2" volume="0.5"/>
  <cue name="capsule" file="effects/capsule.flac" priority="200" max-voices="1" volume="0.5"/>
  <cue name="collect" file="effects/collect.flac" priority="200" max-voices="1" volume="0.7"/>
  <cue name="scold" file="effects/scold.flac" priority="200" max-voices="1" volume="0.55"/>
  <cue name="alarm" file="effects/alarm.flac" priority="200" max-voices="1" volume="0.35"/>
  <cue name="hurt" file="effects/hurt.flac" priority="200" max-voices="1" volume="0.8"/>
  <cue name="warp" file="effects/warp.flac" priority="200" max-voices="1" volume="0.5"/>
  <cue name="engine" file="ambience/engine.ogg" priority="190" volume="0.7"/>

  <cue name="great_blast" file="effects/great_blast.flac" priority="210" max-voices="2" volume="1.3" pitch="0.92 1.08" distance="46 95"/>
  <cue name="shatter" file="effects/shatter.flac" priority="180" max-voices="1" volume="0.6" pitch="0.92 1.08" distance="46 95"/>
  <cue name="hatch" file="effects/hatch.flac" priority="110" max-voices="2" volume="0.45" pitch="0.92 1.08" distance="46 95"/>
  <cue name="turret_fire" file="effects/turret_fire.flac" priority="120" max-voices="3" volume="0.5" pitch="0.92 1.08" distance="46 95"/>
  <cue name="fire" priority="170" max-voices="3" volume="0.33" pitch="0.92 1.08" distance="46 95">
    <variation file="effects/fire1.flac"/><variation file="effects/fire2.flac"/>
  </cue>
  <cue name="friend_fire" priority="60" max-voices="2" volume="0.16" pitch="0.75 0.85" distance="46 95">
    <variation file="effects/fire1.flac"/><variation file="effects/fire2.flac"/>
  </cue>
  <cue name="swarm_fire" priority="120" max-voices="4" volume="0.4" pitch="0.92 1.08" distance="46 95">
    <variation file="effects/swarm_fire1.flac"/><variation file="effects/swarm_fire2.flac"/>
  </cue>
  <cue name="hit" priority="130" max-voices="3" volume="0.4" pitch="0.92 1.08" distance="46 95">
    <variation file="effects/hit1.flac"/><variation file="effects/hit2.flac"/>
  </cue>
  <cue name="bump" priority="140" max-voices="2" volume="0.6" pitch="0.92 1.08" distance="46 95">
    <variation file="effects/bump1.flac"/><variation file="effects/bump2.flac"/>
  </cue>
  <cue name="blast" priority="160" max-voices="4" volume="0.85" pitch="0.92 1.08" distance="46 95">
    <variation file="effects/blast1.flac"/><variation file="effects/blast2.flac"/>
  </cue>
  <cue name="crumble" priority="140" max-voices="3" volume="0.7" pitch="0.92 1.08" distance="46 95">
    <variation file="effects/crumble1.flac"/><variation file="effects/crumble2.flac"/>
  </cue>
</bank>
