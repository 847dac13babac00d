<model>
  <clip name="idle" loop="true"/>
  <clip name="walk" loop="true">
    <event name="left foot" frame="0"/>
    <event name="right foot" frame="16"/>
  </clip>
  <clip name="run" loop="true">
    <event name="left foot" frame="0"/>
    <event name="right foot" frame="10"/>
  </clip>
  <clip name="jump"/>
  <clip name="fall" loop="true"/>
  <clip name="climb" loop="true"/>
  <clip name="hang" loop="true"/>
  <clip name="swim" loop="true"/>
  <clip name="cheer" loop="true"/>
  <clip name="slash">
    <event name="strike" frame="11"/>
    <event name="recover" frame="16"/>
  </clip>
  <socket name="right hand" joint="hand.R" position="0 0.06 0"/>
  <socket name="left hand" joint="hand.L" position="0 0.06 0"/>
</model>
