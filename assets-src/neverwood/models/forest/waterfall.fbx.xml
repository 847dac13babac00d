<model>
  <material name="glow0" double-sided="false"/>
</model>
