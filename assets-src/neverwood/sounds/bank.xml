<!-- art/sound/make_audio.py stores the sounds of each folder about equally loud, so these volumes are the mix. -->
<bank>
  <category name="music" volume="0.6"/>

  <!-- Music, and what ends a level. "music" and "interface" play on through a pause. -->
  <cue name="music_title" file="music/music_title.ogg" category="music" priority="255"/>
  <cue name="music_depths" file="music/music_depths.ogg" category="music" priority="255" volume="0.8"/>
  <cue name="music_field" file="music/music_field.ogg" category="music" priority="255" volume="0.75"/>
  <cue name="music_heart" file="music/music_heart.ogg" category="music" priority="255" volume="0.9"/>
  <cue name="victory" file="music/victory.ogg" category="music" priority="250" max-voices="1" volume="1.2"/>
  <cue name="defeat" file="music/defeat.ogg" category="music" priority="250" max-voices="1"/>

  <!-- Signals to the player -->
  <cue name="checkpoint" file="effects/checkpoint.flac" category="interface" priority="230" max-voices="1" volume="0.7"/>
  <cue name="goal" file="effects/goal.flac" category="interface" priority="230" max-voices="1" volume="0.8"/>
  <cue name="ui_move" file="effects/ui_move.flac" category="interface" priority="220" max-voices="2" volume="0.4" pitch="0.97 1.03"/>
  <cue name="ui_press" file="effects/ui_press.flac" category="interface" priority="220" max-voices="2" volume="0.55"/>
  <cue name="ui_back" file="effects/ui_back.flac" category="interface" priority="220" max-voices="2" volume="0.5"/>
  <cue name="pickup" file="effects/pickup.flac" priority="200" max-voices="2" volume="0.8" distance="8 30"/>
  <cue name="heal" file="effects/heal.flac" priority="200" max-voices="2" volume="0.8" distance="8 30"/>
  <cue name="bow_full" file="effects/bow_full.flac" priority="200" max-voices="2" volume="0.5" distance="8 20"/>

  <!-- Loops -->
  <cue name="wind" file="ambience/wind.ogg" category="ambience" priority="190" max-voices="1" volume="0.5"/>
  <cue name="forest" file="ambience/forest.ogg" category="ambience" priority="190" max-voices="1" volume="0.55"/>
  <cue name="fire" file="ambience/fire.ogg" category="ambience" priority="50" max-voices="4" volume="0.7" pitch="0.9 1.1" distance="2 14"/>
  <cue name="water" file="ambience/water.ogg" category="ambience" priority="60" max-voices="3" volume="0.9" pitch="0.95 1.05" distance="6 35"/>

  <!-- Movement. The camera hears from about 6 m behind the hero. -->
  <cue name="step" priority="40" max-voices="3" volume="0.24 0.32" pitch="0.92 1.08" distance="6 20">
    <variation file="effects/step1.flac"/>
    <variation file="effects/step2.flac"/>
    <variation file="effects/step3.flac"/>
    <variation file="effects/step4.flac"/>
    <variation file="effects/step5.flac"/>
  </cue>
  <cue name="orc_step" priority="30" max-voices="5" volume="0.3 0.4" pitch="0.88 1.08" distance="4 22">
    <variation file="effects/orc_step1.flac"/>
    <variation file="effects/orc_step2.flac"/>
    <variation file="effects/orc_step3.flac"/>
    <variation file="effects/orc_step4.flac"/>
  </cue>
  <cue name="flap" priority="35" max-voices="4" volume="0.2 0.28" pitch="0.9 1.12" distance="4 20">
    <variation file="effects/flap1.flac"/>
    <variation file="effects/flap2.flac"/>
    <variation file="effects/flap3.flac"/>
  </cue>
  <cue name="jump" priority="110" max-voices="2" volume="0.4" pitch="0.95 1.08" distance="6 22">
    <variation file="effects/jump1.flac"/>
    <variation file="effects/jump2.flac"/>
  </cue>
  <cue name="land" priority="110" max-voices="3" volume="0.5" pitch="0.92 1.05" distance="6 24">
    <variation file="effects/land1.flac"/>
    <variation file="effects/land2.flac"/>
  </cue>
  <cue name="roll" priority="120" max-voices="2" volume="0.55" pitch="0.95 1.05" distance="6 24">
    <variation file="effects/roll1.flac"/>
    <variation file="effects/roll2.flac"/>
  </cue>
  <cue name="dive" file="effects/dive.flac" priority="150" max-voices="3" volume="0.6" pitch="0.95 1.08" distance="8 40"/>
  <cue name="grab" file="effects/grab.flac" priority="140" max-voices="2" volume="0.6" pitch="0.95 1.05" distance="8 35"/>

  <!-- Weapons -->
  <cue name="swing" priority="140" max-voices="4" volume="0.5 0.6" pitch="0.92 1.1" distance="7 26">
    <variation file="effects/swing1.flac"/>
    <variation file="effects/swing2.flac"/>
    <variation file="effects/swing3.flac"/>
    <variation file="effects/swing4.flac"/>
  </cue>
  <cue name="swing_heavy" priority="150" max-voices="4" volume="0.65 0.75" pitch="0.9 1.06" distance="7 30">
    <variation file="effects/swing_heavy1.flac"/>
    <variation file="effects/swing_heavy2.flac"/>
    <variation file="effects/swing_heavy3.flac"/>
  </cue>
  <cue name="hit" priority="180" max-voices="4" volume="0.9 1" pitch="0.92 1.08" distance="8 36">
    <variation file="effects/hit1.flac"/>
    <variation file="effects/hit2.flac"/>
    <variation file="effects/hit3.flac"/>
    <variation file="effects/hit4.flac"/>
  </cue>
  <cue name="hit_heavy" priority="185" max-voices="3" volume="1 1.1" pitch="0.92 1.05" distance="8 40">
    <variation file="effects/hit_heavy1.flac"/>
    <variation file="effects/hit_heavy2.flac"/>
    <variation file="effects/hit_heavy3.flac"/>
  </cue>
  <cue name="hit_wood" priority="150" max-voices="3" volume="0.8 0.9" pitch="0.9 1.1" distance="7 34">
    <variation file="effects/hit_wood1.flac"/>
    <variation file="effects/hit_wood2.flac"/>
    <variation file="effects/hit_wood3.flac"/>
  </cue>
  <cue name="block" priority="185" max-voices="3" volume="0.8 0.9" pitch="0.94 1.06" distance="8 40">
    <variation file="effects/block1.flac"/>
    <variation file="effects/block2.flac"/>
    <variation file="effects/block3.flac"/>
  </cue>
  <cue name="parry" priority="190" max-voices="2" volume="0.9" pitch="0.96 1.04" distance="8 44">
    <variation file="effects/parry1.flac"/>
    <variation file="effects/parry2.flac"/>
  </cue>
  <cue name="bow_draw" priority="130" max-voices="3" volume="0.4" pitch="0.95 1.05" distance="7 26">
    <variation file="effects/bow_draw1.flac"/>
    <variation file="effects/bow_draw2.flac"/>
  </cue>
  <cue name="bow_fire" priority="165" max-voices="4" volume="0.7 0.8" pitch="0.94 1.06" distance="8 45">
    <variation file="effects/bow_fire1.flac"/>
    <variation file="effects/bow_fire2.flac"/>
    <variation file="effects/bow_fire3.flac"/>
  </cue>
  <cue name="arrow_hit" priority="175" max-voices="4" volume="0.85 0.95" pitch="0.92 1.1" distance="14 65">
    <variation file="effects/arrow_hit1.flac"/>
    <variation file="effects/arrow_hit2.flac"/>
    <variation file="effects/arrow_hit3.flac"/>
  </cue>
  <cue name="arrow_stick" priority="110" max-voices="4" volume="0.6 0.7" pitch="0.9 1.12" distance="7 45">
    <variation file="effects/arrow_stick1.flac"/>
    <variation file="effects/arrow_stick2.flac"/>
    <variation file="effects/arrow_stick3.flac"/>
  </cue>
  <cue name="freeze" file="effects/freeze.flac" priority="180" max-voices="2" volume="0.75" pitch="0.96 1.04" distance="14 65"/>
  <cue name="explosion" priority="215" max-voices="3" volume="1.5" pitch="0.92 1.06" distance="16 100">
    <variation file="effects/explosion1.flac"/>
    <variation file="effects/explosion2.flac"/>
  </cue>

  <!-- Voices -->
  <cue name="hero_hurt" category="voice" priority="205" max-voices="2" volume="0.65" pitch="0.97 1.04" distance="8 30">
    <variation file="effects/hero_hurt1.flac"/>
    <variation file="effects/hero_hurt2.flac"/>
    <variation file="effects/hero_hurt3.flac"/>
  </cue>
  <cue name="hero_die" file="effects/hero_die.flac" category="voice" priority="225" max-voices="1" volume="0.8" distance="10 50"/>
  <cue name="hero_taunt" file="effects/hero_taunt.flac" category="voice" priority="170" max-voices="1" volume="0.55" pitch="0.97 1.03" distance="8 40"/>
  <cue name="order" file="effects/order.flac" category="voice" priority="170" max-voices="1" volume="0.45" distance="8 40"/>
  <cue name="falcon_screech" category="voice" priority="175" max-voices="2" volume="0.6" pitch="0.96 1.05" distance="14 80">
    <variation file="effects/falcon_screech1.flac"/>
    <variation file="effects/falcon_screech2.flac"/>
  </cue>
  <cue name="falcon_hurt" category="voice" priority="180" max-voices="2" volume="0.55" pitch="0.95 1.06" distance="10 55">
    <variation file="effects/falcon_hurt1.flac"/>
    <variation file="effects/falcon_hurt2.flac"/>
  </cue>
  <cue name="raven_caw" category="voice" priority="165" max-voices="2" volume="0.75" pitch="0.94 1.05" distance="12 70">
    <variation file="effects/raven_caw1.flac"/>
    <variation file="effects/raven_caw2.flac"/>
  </cue>
  <cue name="buzzard_cry" category="voice" priority="140" max-voices="2" volume="0.6" pitch="0.9 1.08" distance="10 60">
    <variation file="effects/buzzard_cry1.flac"/>
    <variation file="effects/buzzard_cry2.flac"/>
  </cue>
  <cue name="orc_growl" category="voice" priority="80" max-voices="2" volume="0.4 0.5" pitch="0.9 1.1" distance="5 26">
    <variation file="effects/orc_growl1.flac"/>
    <variation file="effects/orc_growl2.flac"/>
    <variation file="effects/orc_growl3.flac"/>
    <variation file="effects/orc_growl4.flac"/>
  </cue>
  <cue name="orc_alert" category="voice" priority="170" max-voices="2" volume="0.8" pitch="0.92 1.1" distance="10 50">
    <variation file="effects/orc_alert1.flac"/>
    <variation file="effects/orc_alert2.flac"/>
    <variation file="effects/orc_alert3.flac"/>
  </cue>
  <cue name="orc_attack" category="voice" priority="160" max-voices="3" volume="0.65 0.75" pitch="0.92 1.1" distance="7 32">
    <variation file="effects/orc_attack1.flac"/>
    <variation file="effects/orc_attack2.flac"/>
    <variation file="effects/orc_attack3.flac"/>
    <variation file="effects/orc_attack4.flac"/>
  </cue>
  <cue name="orc_hurt" category="voice" priority="145" max-voices="3" volume="0.55 0.65" pitch="0.92 1.12" distance="8 45">
    <variation file="effects/orc_hurt1.flac"/>
    <variation file="effects/orc_hurt2.flac"/>
    <variation file="effects/orc_hurt3.flac"/>
    <variation file="effects/orc_hurt4.flac"/>
  </cue>
  <cue name="orc_die" category="voice" priority="170" max-voices="3" volume="0.8" pitch="0.92 1.08" distance="10 55">
    <variation file="effects/orc_die1.flac"/>
    <variation file="effects/orc_die2.flac"/>
    <variation file="effects/orc_die3.flac"/>
  </cue>
  <cue name="boss_roar" file="effects/boss_roar.flac" category="voice" priority="225" max-voices="1" volume="1.3" pitch="0.96 1.03" distance="20 110"/>

  <!-- The world -->
  <cue name="horn" file="effects/horn.flac" priority="215" max-voices="2" pitch="0.98 1.02" distance="25 140"/>
  <cue name="stone_thud" priority="150" max-voices="3" volume="0.9" pitch="0.9 1.1" distance="10 50">
    <variation file="effects/stone_thud1.flac"/>
    <variation file="effects/stone_thud2.flac"/>
  </cue>
  <cue name="chop_tree" priority="60" max-voices="3" volume="0.6 0.7" pitch="0.92 1.06" distance="6 50">
    <variation file="effects/chop_tree1.flac"/>
    <variation file="effects/chop_tree2.flac"/>
    <variation file="effects/chop_tree3.flac"/>
  </cue>
  <cue name="sharpen" priority="55" max-voices="2" volume="0.3 0.36" pitch="0.96 1.04" distance="4 24">
    <variation file="effects/sharpen1.flac"/>
    <variation file="effects/sharpen2.flac"/>
  </cue>
  <cue name="crate_break" priority="165" max-voices="3" volume="0.95" pitch="0.92 1.1" distance="8 40">
    <variation file="effects/crate_break1.flac"/>
    <variation file="effects/crate_break2.flac"/>
  </cue>
  <cue name="wheel" file="effects/wheel.flac" priority="160" max-voices="1" volume="0.75" distance="8 35"/>
  <cue name="gate" file="effects/gate.flac" priority="205" max-voices="2" volume="1.2" pitch="0.96 1.04" distance="18 90"/>
  <cue name="rockfall" file="effects/rockfall.flac" priority="215" max-voices="2" volume="1.4" pitch="0.95 1.05" distance="20 110"/>
  <cue name="bridge_creak" priority="90" max-voices="2" volume="0.45 0.6" pitch="0.88 1.12" distance="7 26">
    <variation file="effects/bridge_creak1.flac"/>
    <variation file="effects/bridge_creak2.flac"/>
    <variation file="effects/bridge_creak3.flac"/>
  </cue>
  <cue name="splash" file="effects/splash.flac" priority="150" max-voices="3" volume="0.8" pitch="0.9 1.1" distance="8 38"/>
  <cue name="switch" file="effects/switch.flac" priority="180" max-voices="2" volume="0.85" distance="12 55"/>
</bank>
