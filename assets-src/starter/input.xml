<!-- Every game has the actions move, jump, rise, look and pause. Add your own, or bind those to other controls. -->
<input>
  <action name="respawn" label="Back to the checkpoint" bind="R Pad-Y"/>

  <rumble name="thud">
    <key time="0" strong="0.6" weak="0.2"/>
    <key time="0.15"/>
  </rumble>
</input>
