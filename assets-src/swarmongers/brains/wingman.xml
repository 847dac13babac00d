<brain start="follow">
  <include file="plans.xml"/>
  <plan name="follow"><any><push plan="assault" when="hasTarget"/></any></plan>
</brain>
