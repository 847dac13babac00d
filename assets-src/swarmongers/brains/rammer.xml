<brain start="explore">
  <include file="plans.xml"/>
  <plan name="explore"><any><push plan="ram" when="hasTarget"/></any></plan>
</brain>
