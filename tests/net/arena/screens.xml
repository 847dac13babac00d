<ui>
  <screen name="title"><button text="Network game" do="open network"/></screen>
  <screen name="hud" layer="hud" each-player="true"><text text="Seat {seat} has {score}"/></screen>
  <screen name="shop" layer="dialog">
    <column>
      <slider text="Bid" value="bid" max="10" step="1" shows="{value}"/>
      <list of="wares"><button id="buy" text="{item}"/></list>
      <button text="Save" do="save"/>
      <button text="Load" do="load"/>
    </column>
  </screen>
</ui>
