<model>
  <material name="paint" double-sided="false"/>
</model>
