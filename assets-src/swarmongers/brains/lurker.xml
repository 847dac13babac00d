<brain start="idle">
  <include file="plans.xml"/>
  <plan name="idle"><any><push plan="ram" when="hasTarget"/></any></plan>
</brain>
