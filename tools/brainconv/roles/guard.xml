<brain>
  <attribute name="helpRadius"/>
  <attribute name="patrolSpeed"/>

  <plan name="guard">
    <state name="patrol" do="patrol" speed="patrolSpeed">
      <go to="alerted" when="seesTarget"/>
      <go to="help" when="calledForHelp"/>
      <go to="suspicious" when="hearsNoise"/>
    </state>
    <state name="suspicious" do="watch">
      <go to="alerted" when="seesTarget"/>
      <go to="help" when="calledForHelp"/>
      <go to="search" after="0.8 1.4"/>
    </state>
    <state name="alerted" do="watch" call="helpRadius">
      <go to="chase" after="0.2 0.6"/>
    </state>
    <state name="help" do="chase">
      <go to="chase" when="seesTarget"/>
      <go to="search" when="arrived or not hasTarget"/>
    </state>
    <state name="chase" do="chase" distance="1.2">
      <go to="search" when="not seesTarget and (arrived or not hasTarget)"/>
    </state>
    <state name="search" do="search" speed="0.5" distance="5">
      <go to="alerted" when="seesTarget"/>
      <go to="help" when="calledForHelp"/>
      <go to="patrol" when="not hasTarget and time above 3"/>
    </state>
    <any>
      <push plan="unstick" when="stuck"/>
    </any>
  </plan>

  <plan name="unstick" seconds="0.4 0.9">
    <state name="sidestep" do="sidestep" speed="0.5"/>
  </plan>

  <!-- Orders that a script can give. -->
  <plan name="stay">
    <state name="stay" do="watch"/>
  </plan>
  <plan name="errand">
    <state name="go" do="go">
      <finish when="arrived"/>
      <push plan="unstick" when="stuck"/>
    </state>
  </plan>

  <animation>
    <state name="move" blend="speed" optional="true">
      <clip name="idle" at="0"/>
      <clip name="walk" at="1.4"/>
      <clip name="run" at="4"/>
    </state>
    <state name="fall" clip="fall" optional="true"/>
    <state name="climb" clip="climb" optional="true"/>
    <state name="swim" clip="swim" optional="true"/>
    <any>
      <go to="climb" when="climbing"/>
      <go to="swim" when="swimming"/>
      <go to="move" when="onGround and not (climbing or swimming)"/>
      <go to="fall" when="not (onGround or climbing or swimming)" after="0.1"/>
    </any>
  </animation>
</brain>
