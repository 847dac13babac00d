<!-- What shows during play. scripts/status.lua sets the values. -->
<ui>
  <style name="power" padding="4 0 12 0" gap="2" fade="0.2"/>

  <screen name="hud" layer="hud" padding="22 8">
    <row anchor="top-left" gap="10">
      <text style="caption" text="SCORE"/>
      <text style="figure" text="{score}"/>
    </row>
    <row anchor="top" offset="0 8" gap="22">
      <text style="caption" size="16" text="LEVEL {levelNumber}" color="text"/>
      <text style="caption" size="16" text="WAVE {wave} OF {waves}"/>
      <text style="caption" size="16" text="{hostiles} HOSTILE" color="pink"/>
    </row>
    <row anchor="top-right" gap="4">
      <text style="caption" text="SHIPS"/>
      <row of="ships" gap="0" if="ships below 7"><image image="images/starling.png" height="40"/></row>
      <row gap="0" if="ships above 6"><image image="images/starling.png" height="40"/><text style="figure" text="{ships}"/></row>
    </row>

    <column anchor="top" offset="0 62" gap="3" if="bossName" fade="0.4">
      <bar value="bossHealth" width="440" height="10" radius="2" padding="2" accent="danger" selected="bossShielded"><selected accent="#b061ff"/></bar>
      <text style="caption" align="centre" text="{bossName}" if="not bossShielded"/>
      <text style="caption" align="centre" text="{bossName}: shielded by its turrets" if="bossShielded"/>
    </column>

    <row anchor="bottom-left" gap="10" height="40">
      <text style="caption" text="HULL"/>
      <bar value="hull" max="100" tint="hullColor" width="230" height="16" radius="2" border="edge" border-width="1"/>
      <text style="figure" size="22" text="{hull}" tint="hullColor"/>
    </row>
    <text style="caption" anchor="bottom" offset="0 -10" size="16" color="gold" text="AUTOPILOT   {autopilot} takes over" if="onAutopilot" fade="0.2"/>
    <row anchor="bottom-right" gap="0" height="40">
      <row style="power" if="triple"><image image="images/triple.png" height="44"/><text style="caption" size="16" text="TRIPLE" color="accent"/></row>
      <row style="power" if="rapid"><image image="images/rapid.png" height="44"/><text style="caption" size="16" text="RAPID" color="gold"/></row>
    </row>
  </screen>

  <screen name="banner" layer="hud" transition="zoom" seconds="0.3">
    <column anchor="top" offset="0 110" gap="2">
      <text style="caption" size="20" align="centre" color="pink" text="{banner.above}"/>
      <text style="figure" size="52" align="centre" text="{banner.title}"/>
      <text size="22" align="centre" outline="ink" text="{banner.below:text}"/>
    </column>
  </screen>

  <!-- On a Flash. -->
  <screen name="note" layer="hud" seconds="0.15">
    <text font="bold" size="17" outline="ink" text="{text}" selected="warns"><selected color="danger"/></text>
  </screen>
</ui>
