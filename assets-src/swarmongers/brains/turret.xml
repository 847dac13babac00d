<brain start="turret">
  <include file="plans.xml"/>
</brain>
