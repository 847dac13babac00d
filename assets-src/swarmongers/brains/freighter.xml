<brain start="exploreDodging">
  <include file="plans.xml"/>
</brain>
