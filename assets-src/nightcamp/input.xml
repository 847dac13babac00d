<input>
  <action name="move" bind="WASD Left-Stick"><second-player bind="Arrows"/></action>
  <action name="jump" bind="Space Pad-A"><second-player bind="Right-Shift"/></action>
</input>
