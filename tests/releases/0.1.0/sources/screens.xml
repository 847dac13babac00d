<ui language="en" press-sound="step">
  <strings language="en" label="English"><string name="greeting" text="Hello, {name}!"/></strings>
  <strings language="de" label="Deutsch"><string name="greeting" text="Grüß dich, {name}!"/></strings>
  <color name="accent" value="#ffcb47"/>
  <style name="stone" image="stone.png" slice="2" font="bold" padding="4 8"/>
  <screen name="hud" layer="hud" starts-open="true" each-player="true" padding="20">
    <bar anchor="bottom-right" value="bell" max="100" selected="bell below 25"><selected accent="danger"/></bar>
    <row><image image="stone.png" width="44"/><text text="{@greeting} {slash} {bell:time}"/></row>
  </screen>
  <screen name="shop" layer="dialog" style="backdrop" closes="true" transition="zoom" seconds="0.3">
    <column style="stone" width="420" gap="4">
      <list of="wares" height="99"><button id="buy" text="{name}: {price}"/></list>
      <slider text="Bid" value="bid" max="10" step="1" shows="{value}"/>
      <choice value="size" if="bid == 2"><option text="Small"/><option text="Large"/></choice>
      <field value="name" hint="Name" length="10" do="close"/>
    </column>
  </screen>
</ui>
