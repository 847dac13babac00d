<input dead-zone="0.25">
  <action name="move" bind="WASD Left-Stick"><second-player bind="Arrows"/></action>
  <action name="look" mouse-speed="0.1" stick-speed="90"/>
  <action name="slash" label="Slash" was="hit" bind="Mouse-Left Pad-RT"/>
  <action name="aim" kind="vector" bind="Mouse" up="T" dead-zone="0"/>
  <action name="zoom" kind="axis" bind="Wheel"/>
  <rumble name="hit"><key time="0" strong="1" weak="0.5"/><key time="0.5"/></rumble>
</input>
