<!-- Written by art/cast. -->
<model>
  <clip name="idle" loop="true"/>
  <clip name="walk" loop="true">
    <event name="orc_step" frame="0"/>
    <event name="orc_step" frame="11"/>
  </clip>
  <clip name="run" loop="true">
    <event name="orc_step" frame="0"/>
    <event name="orc_step" frame="9"/>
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
  <clip name="slash_right"/>
  <clip name="slash_left"/>
  <clip name="chop"/>
  <clip name="sweep"/>
  <clip name="taunt"/>
  <clip name="sharpen" loop="true"/>
  <clip name="horn"/>
  <socket name="hand_left" joint="hand.L" position="0 0.075 0" rotation="-90 -40 0"/>
  <socket name="hand_right" joint="hand.R" position="0 0.075 0" rotation="-90 40 0"/>
  <socket name="back" joint="chest" position="0 0.088 -0.263" rotation="-7.1 0 0"/>
  <socket name="sling" joint="chest" position="-0.3 0.491 -0.424" rotation="62 82.9 -90"/>
  <socket name="hip" joint="hips" position="0.31 -0.14 -0.02" rotation="24 0 0"/>
  <socket name="shoulder" joint="chest" position="0.33 0.433 -0.084" rotation="-7.1 0 0"/>
  <socket name="head" joint="head" position="0 0.103 0.018" rotation="-6.8 0 0"/>
  <socket name="arm_left" joint="pauldron.L" position="0 0.06 0.01" rotation="90 0 90"/>
  <socket name="arm_right" joint="pauldron.R" position="0 0.06 0.01" rotation="90 0 90"/>
  <budget triangles="3500"/>
  <material name="paint" double-sided="false"/>
</model>
