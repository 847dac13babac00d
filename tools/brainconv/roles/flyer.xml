<brain>
  <attribute name="helpRadius"/>
  <attribute name="patrolSpeed"/>

  <plan name="flyer">
    <state name="patrol" do="patrol" speed="patrolSpeed">
      <go to="spotted" when="seesTarget"/>
      <go to="chase" when="calledForHelp"/>
    </state>
    <state name="spotted" do="chase" call="helpRadius">
      <go to="chase" after="0.3"/>
    </state>
    <state name="chase" do="chase" distance="2">
      <go to="circle" when="seesTarget and targetDistance below 3"/>
      <go to="search" when="not seesTarget and (arrived or not hasTarget)"/>
    </state>
    <state name="circle" do="circle" speed="0.6" distance="3">
      <go to="chase" when="targetDistance above 6 or sinceSeen above 2"/>
    </state>
    <state name="search" do="search" speed="0.6" distance="6">
      <go to="spotted" when="seesTarget"/>
      <go to="chase" when="calledForHelp"/>
      <go to="patrol" when="not hasTarget and time above 3"/>
    </state>
    <any>
      <push plan="unstick" when="stuck"/>
    </any>
  </plan>

  <plan name="unstick" seconds="0.8 1.6">
    <state name="veer" do="arc" speed="0.5"/>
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
    <state name="flap" clip="flap" optional="true">
      <go to="glide" when="riseSpeed below -0.4" after="0.2"/>
    </state>
    <state name="glide" clip="glide" fade="0.3" optional="true">
      <go to="flap" when="riseSpeed above -0.2"/>
    </state>
  </animation>
</brain>
