<!-- Braces show a value that a script has set, a mailbox such as "coins", or the control for an action. -->
<ui>
  <include file="theme.xml"/>

  <screen name="hud" layer="hud" starts-open="true" each-player="true" padding="20">
    <row style="wood" anchor="top-left" padding="16 12 22 12">
      <image image="coin.tga" width="44"/>
      <column gap="3">
        <text style="carved" text="{coins} of {allCoins}"/>
        <bar value="coins" max="allCoins" width="130" height="12" padding="2"/>
      </column>
    </row>
    <text style="wood carved" anchor="top-right" padding="22 12" text="{time:time}"/>
  </screen>

  <!-- scripts/switch.lua puts it over the switch. -->
  <screen name="pointer" layer="hud" reach="24" transition="zoom">
    <column gap="0" align="centre">
      <text style="message" text="Step here" size="18" padding="12 5"/>
      <text style="carved" text="▼" color="accent" size="18" align="centre"/>
    </column>
  </screen>

  <screen name="won" layer="dialog" style="backdrop" transition="zoom" seconds="0.3">
    <column style="window" width="520" gap="14">
      <text style="title" text="You found the chest!" color="accent" padding="0"/>
      <text text="{coins} of {allCoins} coins, in {time:time}" align="centre"/>
      <field id="done" value="name" hint="Your name, for the best times" length="10"/>
      <row>
        <button id="again" text="Play again" width="fill"/>
        <button id="done" text="Done" width="fill"/>
      </row>
    </column>
  </screen>
</ui>
