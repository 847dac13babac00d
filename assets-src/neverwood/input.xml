<input>
  <action name="move" label="Move" bind="WASD Left-Stick"><second-player bind="IJKL"/></action>
  <action name="firstPerson" label="First person" bind="Left-Ctrl Pad-LB"><second-player bind="Right-Ctrl"/></action>
  <action name="resetView" label="Reset the camera" bind="Page-Up Pad-R3"><second-player bind="Page-Down"/></action>
  <action name="pause" label="Pause and menu" bind="Escape Enter Pad-Start Pad-Back"/>

  <action name="slash" label="Tempest: slash or use" bind="Mouse-Left Pad-A"/>
  <action name="thrust" label="Tempest: thrust" bind="Mouse-Middle Pad-X"/>
  <action name="bow" label="Tempest: bow" bind="Mouse-Right Pad-RB"/>
  <action name="jump" label="Tempest: jump" bind="E Pad-Y"/>
  <action name="block" label="Tempest: block" bind="Space Pad-B"/>
  <action name="dodge" label="Tempest: dodge" kind="vector" bind="Arrows"/>
  <action name="order" label="Tempest: order the bird" bind="Left-Shift Pad-LT"/>
  <action name="taunt" label="Tempest: taunt" bind="T Pad-L3"/>

  <action name="dive" label="Aurexis: dive" bind="Mouse-Left Pad-A"><second-player bind="N"/></action>
  <action name="talon" label="Aurexis: talon or wing" bind="Mouse-Middle Pad-Y"><second-player bind="M"/></action>
  <action name="grab" label="Aurexis: grab or drop" bind="Mouse-Right Pad-B"><second-player bind="O"/></action>
  <action name="chargedDive" label="Aurexis: charged dive" bind="Space Pad-X"><second-player bind="B"/></action>
  <action name="perch" label="Aurexis: perch" bind="E Pad-RB"><second-player bind="U"/></action>
  <action name="screech" label="Aurexis: screech" bind="Q Pad-LT"><second-player bind="P"/></action>
  <action name="rise" label="Aurexis: climb and sink" positive="R Dpad-Up" negative="F Dpad-Down">
    <second-player positive="Y" negative="H"/>
  </action>

  <rumble name="bow"><key time="0" weak="0.5"/><key time="0.08"/></rumble>
  <rumble name="hit"><key time="0" strong="0.3" weak="0.6"/><key time="0.08"/></rumble>
  <rumble name="hurt"><key time="0" strong="0.9" weak="0.4"/><key time="0.25"/></rumble>
  <rumble name="block"><key time="0" strong="0.2" weak="1"/><key time="0.15"/></rumble>
  <rumble name="explosion"><key time="0" strong="1" weak="1"/><key time="0.6"/></rumble>
  <rumble name="bridge"><key time="0" strong="0.25"/><key time="0.3"/></rumble>
</input>
