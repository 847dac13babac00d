<!-- Every plan. Each ship's own brain says which it starts in, and which it pushes at the sight of an enemy.
     scripts/pilot.lua works the controls for each state. -->
<brain>
  <attribute name="standOff"/>
  <attribute name="breaksOff"/>
  <!-- Raised by scripts/lookout.lua, which also says how far from straight ahead the threat is, and its radius. -->
  <signal name="threat"/>
  <variable name="threatAngle" value="0"/>
  <variable name="threatSize" value="0"/>

  <plan name="idle"><state name="idle" do="script"/></plan>

  <plan name="explore"><state name="explore" do="script"/></plan>

  <plan name="exploreDodging">
    <state name="explore" do="script"/>
    <any>
      <push plan="pressOn" when="threat and threatAngle above 100"/>
      <push plan="arc" when="threat and threatSize above 1"/>
      <push plan="dodge" when="threat"/>
    </any>
  </plan>

  <plan name="follow">
    <state name="follow" do="script"/>
    <any><push plan="dodge" when="threat"/></any>
  </plan>

  <plan name="ram">
    <state name="ram" do="script" call="9"><finish when="not hasTarget"/></state>
  </plan>

  <plan name="ramDodging">
    <state name="ram" do="script" call="9">
      <finish when="not hasTarget"/>
      <push plan="arc" when="threat and threatSize above 1 and threatAngle below 60"/>
      <push plan="dodge" when="threat"/>
    </state>
  </plan>

  <plan name="turret">
    <state name="scan" do="script"><go to="track" when="hasTarget"/></state>
    <state name="track" do="script"><go to="scan" when="not hasTarget"/></state>
  </plan>

  <plan name="assault">
    <state name="close" do="script"><go to="circle" when="targetDistance below standOff + 3"/></state>
    <state name="circle" do="script" seconds="2 4">
      <go to="close" when="targetDistance above standOff + 6"/>
      <go to="breakOff" when="done and breaksOff"/>
    </state>
    <state name="breakOff" do="script" seconds="0.9 1.4"><go to="close" when="done"/></state>
    <any>
      <finish when="not hasTarget"/>
      <push plan="pressOn" when="threat and threatAngle above 100 and breaksOff"/>
      <push plan="arc" when="threat and threatSize above 1 and threatAngle below 40 and breaksOff"/>
      <push plan="dodge" when="threat"/>
    </any>
  </plan>

  <!-- The manoeuvres, which end by themselves. -->
  <plan name="arc" seconds="0.5 0.8"><state name="arc" do="script"/></plan>
  <plan name="dodge" seconds="0.3 0.4"><state name="dodge" do="script"/></plan>
  <plan name="pressOn" seconds="0.4 0.6"><state name="pressOn" do="script"/></plan>
</brain>
