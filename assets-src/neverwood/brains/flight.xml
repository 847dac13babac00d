<!-- The plans that every bird has. -->
<brain>
  <plan name="unstick" seconds="0.8 1.6"><state name="veer" do="arc" speed="0.5"/></plan>
  <plan name="act"><state name="act" do="script"/></plan>
</brain>
