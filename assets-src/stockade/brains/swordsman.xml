<brain base="guard">
  <grade name="backed" of="alliesNear" from="0" to="3"/>
  <grade name="near" of="targetDistance" from="12" to="2"/>

  <strategy name="attack" otherwise="shadow" tries="6" rest="4"/>
  <strategy name="shadow"/>

  <table name="wary">
    <rule when="backed" then="attack"/>
    <rule when="near and not backed" then="shadow"/>
  </table>
  <table name="bold">
    <rule then="attack"/>
  </table>

  <plan name="guard">
    <state name="chase">
      <go to="shadow" when="seesTarget and targetDistance below 5 and strategy is shadow"/>
      <go to="strike" when="seesTarget and targetDistance below 1.6"/>
    </state>
    <state name="shadow" do="circle" distance="4" speed="0.5" call="helpRadius * 2">
      <go to="chase" when="strategy is attack or sinceSeen above 1 or targetDistance above 7"/>
    </state>
    <state name="strike" do="watch" seconds="0.9" interruptible="false">
      <choose when="done">
        <go to="chase" chance="70%"/>
        <go to="feint" chance="30%"/>
      </choose>
    </state>
    <state name="feint" do="circle" distance="2" speed="0.5" seconds="0.6 1.2">
      <go to="chase" when="done"/>
    </state>
  </plan>

  <animation>
    <state name="strike" clip="slash" fade="0.08" interruptible="false">
      <go to="move" when="state is not strike"/>
    </state>
    <any>
      <go to="strike" when="state is strike"/>
    </any>
  </animation>
</brain>
