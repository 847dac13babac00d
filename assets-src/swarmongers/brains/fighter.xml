<brain start="exploreDodging">
  <include file="plans.xml"/>
  <plan name="exploreDodging"><any><push plan="assault" when="hasTarget"/></any></plan>
</brain>
