<!-- Written by art/cast. -->
<model>
  <clip name="idle" loop="true"/>
  <clip name="walk" loop="true">
    <event name="step" frame="0"/>
    <event name="step" frame="11"/>
  </clip>
  <clip name="run" loop="true">
    <event name="step" frame="0"/>
    <event name="step" frame="9"/>
  </clip>
  <clip name="jump"/>
  <clip name="fall" loop="true"/>
  <clip name="climb" loop="true"/>
  <clip name="crouch" loop="true"/>
  <clip name="pick_up"/>
  <clip name="draw"/>
  <clip name="fire"/>
  <clip name="block" loop="true"/>
  <clip name="parry"/>
  <clip name="roll"/>
  <clip name="offer_wrist" loop="true"/>
  <clip name="flinch"/>
  <clip name="die"/>
  <clip name="slash1"/>
  <clip name="slash2"/>
  <clip name="slash3"/>
  <clip name="thrust"/>
  <clip name="wall_kick"/>
  <clip name="somersault"/>
  <clip name="hang" loop="true"/>
  <clip name="taunt"/>
  <socket name="hand_left" joint="hand.L" position="0 0.05 0" rotation="-90 -40 0"/>
  <socket name="hand_right" joint="hand.R" position="0 0.05 0" rotation="-90 40 0"/>
  <socket name="back" joint="chest" position="0.02 0.04 -0.24" rotation="46 -90 0"/>
  <socket name="hip" joint="hips" position="0.185 0.08 0.1" rotation="-128 -10 0"/>
  <socket name="shoulder" joint="chest" position="0.245 0.205 0" rotation="0 0 0"/>
  <socket name="head" joint="head" position="0 0.13 0" rotation="0 0 0"/>
  <budget triangles="4000"/>
  <material name="paint" double-sided="false"/>
</model>
