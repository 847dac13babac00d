<input dead-zone="0.25">
  <!-- "move" carries the place of the mouse pointer. -->
  <action name="move" bind="none"/>
  <action name="jump" bind="none"/>
  <action name="rise" bind="none"/>
  <action name="look" bind="none"/>

  <action name="turn" label="Turn" kind="axis" positive="D Right Dpad-Right" negative="A Left Dpad-Left"/>
  <action name="thrust" label="Thrust" kind="axis" positive="W Up Pad-RT Dpad-Up" negative="S Down Pad-LT Dpad-Down"/>
  <action name="sideThrust" label="Side thrust" kind="axis" positive="E Pad-RB" negative="Q Pad-LB"/>
  <action name="fire" label="Fire" bind="Space Left-Ctrl Pad-A Pad-X"/>
  <action name="autopilot" label="Autopilot" bind="Tab Pad-Y"/>
  <action name="mouseFire" label="Fire at the pointer" bind="Mouse-Left"/>
  <action name="mouseThrust" label="Fly to the pointer" bind="Mouse-Right"/>
  <action name="face" label="Face" kind="vector" bind="Left-Stick" dead-zone="0.4"/>

  <rumble name="hurt"><key time="0" strong="0.7" weak="0.5"/><key time="0.2"/></rumble>
  <rumble name="lost"><key time="0" strong="1" weak="1"/><key time="0.9"/></rumble>
</input>
