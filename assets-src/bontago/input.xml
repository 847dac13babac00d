<input>
  <action name="move" label="Move the block" bind="WASD Left-Stick"><second-player bind="Arrows"/></action>
  <action name="jump" label="Drop" bind="Mouse-Left Space Pad-A"><second-player bind="Enter"/></action>
  <action name="hurl" label="Hurl" bind="F Pad-X"><second-player bind="Slash"/></action>
  <action name="tip" label="Tip over" bind="R Mouse-Middle Pad-B"><second-player bind="Right-Shift"/></action>
  <action name="rise" label="Turn the block" positive="Q Wheel-Up Pad-LB" negative="E Wheel-Down Pad-RB">
    <second-player positive="Comma" negative="Period"/>
  </action>
  <action name="gift" label="Take out a gift" bind="G Pad-Y"><second-player bind="Apostrophe"/></action>
  <action name="look" bind="Mouse Arrows Right-Stick" mouse-speed="0.2" stick-speed="100"/>
  <action name="zoomIn" label="Zoom in" bind="Z Pad-RT"/>
  <action name="zoomOut" label="Zoom out" bind="X Pad-LT"/>

  <rumble name="thud"><key time="0" strong="0.4" weak="0.3"/><key time="0.12"/></rumble>
</input>
