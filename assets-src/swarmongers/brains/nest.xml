<brain start="idle">
  <include file="plans.xml"/>
</brain>
