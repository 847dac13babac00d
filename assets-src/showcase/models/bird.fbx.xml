<model>
  <clip name="flap" loop="true"/>
  <clip name="glide" loop="true"/>
</model>
