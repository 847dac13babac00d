<!-- Written by art/cast. -->
<model>
  <budget triangles="1500"/>
  <material name="paint" double-sided="false"/>
</model>
