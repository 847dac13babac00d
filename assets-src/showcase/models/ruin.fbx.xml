<model>
  <clip name="lift" loop="true"/>
</model>
