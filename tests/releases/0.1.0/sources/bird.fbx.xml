<model scale="2" max-texture-size="8" keep-other-takes="false">
  <clip name="idle" take="glide" first="1" last="3" loop="true"/>
  <clip name="walk" take="flap" first="1" last="5" loop="true"><event name="step" frame="2"/></clip>
  <clip name="run" take="flap" first="1" last="3" root-motion="xz yaw"/>
  <socket name="beak" joint="head" position="0 0.08 0" rotation="90 0 0"/>
  <budget triangles="120 60"/>
  <material name="bird" double-sided="false"/>
</model>
