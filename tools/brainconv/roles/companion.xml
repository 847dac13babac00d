<brain base="guard" start="companion">
  <plan name="companion">
    <state name="follow" do="follow" distance="2">
      <go to="assist" when="(seesTarget or calledForHelp) and leaderDistance below 8" after="0 0.3"/>
    </state>
    <state name="assist" do="chase" distance="1.2">
      <go to="follow" when="sinceSeen above 3 or leaderDistance above 14 or unreachable"/>
    </state>
    <any>
      <push plan="unstick" when="stuck"/>
    </any>
  </plan>
</brain>
