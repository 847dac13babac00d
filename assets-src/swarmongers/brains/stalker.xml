<brain start="exploreDodging">
  <include file="plans.xml"/>
  <plan name="exploreDodging"><any><push plan="ramDodging" when="hasTarget"/></any></plan>
</brain>
