<brain start="explore">
  <include file="plans.xml"/>
</brain>
