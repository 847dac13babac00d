<brain start="exploreDodging">
  <include file="plans.xml"/>
  <variable name="seesCapsule" value="0"/>

  <plan name="exploreDodging">
    <any><push plan="collect" when="seesCapsule"/><push plan="assault" when="hasTarget"/></any>
  </plan>
  <plan name="assault"><any><push plan="collect" when="seesCapsule and targetDistance above 7"/></any></plan>
  <plan name="collect">
    <state name="collect" do="script"><finish when="not seesCapsule"/><push plan="dodge" when="threat"/></state>
  </plan>
</brain>
