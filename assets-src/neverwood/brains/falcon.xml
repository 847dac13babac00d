<!-- scripts/falcon_orders.lua says where he goes. -->
<brain start="obey">
  <plan name="obey">
    <state name="fly" do="go"><push plan="unstick" when="stuck"/></state>
  </plan>

  <include file="flight.xml"/>
</brain>
