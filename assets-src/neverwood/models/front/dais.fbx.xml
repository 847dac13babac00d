<model>
  <material name="paint" double-sided="false"/>
  <material name="glow1" double-sided="false"/>
</model>
