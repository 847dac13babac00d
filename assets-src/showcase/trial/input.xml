<input>
  <action name="move" bind="WASD Left-Stick"><second-player bind="Arrows"/></action>
  <action name="jump" bind="Space Pad-A"><second-player bind="Enter"/></action>
  <action name="slash" label="Slash" bind="E Mouse-Left Pad-X"><second-player bind="Right-Shift"/></action>
  <action name="shoot" label="Shoot" bind="F Mouse-Right Pad-RB"><second-player bind="Right-Ctrl"/></action>
</input>
