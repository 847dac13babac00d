<brain start="hunter">
  <attribute name="patrolSpeed"/>

  <plan name="hunter">
    <state name="patrol" do="patrol" speed="patrolSpeed">
      <go to="approach" when="seesTarget or calledForHelp"/>
    </state>
    <state name="approach" do="chase" distance="7">
      <go to="circle" when="seesTarget and targetDistance below 10"/>
      <go to="patrol" when="not hasTarget"/>
    </state>
    <state name="circle" do="circle" distance="8">
      <go to="approach" when="targetDistance above 16 or sinceSeen above 2"/>
      <go to="lineUp" when="targetDistance above 6" after="1 2.5"/>
      <go to="lineUp" after="6"/>
    </state>
    <state name="lineUp" do="chase" distance="1">
      <go to="attack" when="seesTarget and targetAngle below 30 and targetDistance below 12"/>
      <go to="circle" after="6"/>
    </state>
    <!-- Its script pushes the plan "act" from here. -->
    <state name="attack" do="chase"><go to="circle" after="0.2"/></state>
    <any><push plan="unstick" when="stuck"/></any>
  </plan>

  <include file="flight.xml"/>
</brain>
