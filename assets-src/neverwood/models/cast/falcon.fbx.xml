<!-- Written by art/cast. -->
<model>
  <clip name="flap" loop="true">
    <event name="flap" frame="2"/>
  </clip>
  <clip name="glide" loop="true"/>
  <clip name="dive" loop="true"/>
  <clip name="talon"/>
  <clip name="wing"/>
  <clip name="grab">
    <event name="flap" frame="11"/>
  </clip>
  <clip name="perch" loop="true"/>
  <clip name="flinch"/>
  <clip name="fall"/>
  <socket name="talons" joint="body" position="0 -0.113 0.237" rotation="-82.2 0 0"/>
  <budget triangles="2000"/>
  <material name="paint" double-sided="false"/>
</model>
