<brain base="guard">
  <attribute name="health"/>
  <signal name="hit"/>
  <variable name="swings"/>
  <grade name="hurt" of="health" from="100" to="20"/>
  <grade name="near" of="targetDistance" from="15" to="2"/>
  <strategy name="attack" otherwise="hide" tries="3" rest="10"/>
  <strategy name="hide" needs="not stuck"/>
  <table name="wary">
    <rule when="near and not hurt" then="attack"/>
    <rule when="hurt" then="hide" weight="0.5"/>
  </table>
  <plan name="guard">
    <state name="chase"><go to="strike" when="seesTarget and targetDistance below 1.6 and strategy is attack"/></state>
    <state name="strike" do="circle" distance="2" speed="0.5" seconds="0.2 0.4" interruptible="false">
      <set variable="swings" value="(swings + 1) * 1"/>
      <choose when="done or hit"><go to="chase" chance="70%"/><go to="strike" chance="30%"/></choose>
    </state>
  </plan>
  <animation>
    <state name="strike" clip="run" fade="0.08"><go to="move" when="state is not strike"/></state>
    <any><go to="strike" when="state is strike"/></any>
  </animation>
</brain>
