<ui>
  <include file="theme.xml"/>

  <style name="choose" font="bold" size="24" fill="#14201bd0" padding="24 13" radius="14"/>

  <screen name="title" starts-open="true" transition="slide" seconds="0.35" padding="90 40">
    <column anchor="left" gap="12">
      <text style="carved" text="My Game" size="76" color="accent"/>
      <text style="carved" text="Cross the lake, and find the chest." size="20" padding="4 0 0 24"/>
      <column width="300" gap="12">
        <button style="choose" text="Continue" do="load" if="saves.quick"/>
        <button style="choose" text="New game" do="level level1"/>
        <button style="choose" text="{@kiln.options}" do="open options"/>
        <button style="choose" text="{@kiln.quit}" do="quit"/>
      </column>
    </column>
  </screen>

  <screen name="times" layer="hud" metres="1.35" anchor="bottom" style="wood" width="340" height="270" padding="32 22">
    <column width="fill" gap="4">
      <text style="carved" text="Best times" size="30" color="accent" align="centre" padding="0 0 0 4"/>
      <text style="carved" text="None yet.\nBe the first!" align="centre" padding="0 36" if="not times"/>
      <column of="times" gap="4">
        <row>
          <text style="carved" text="{row}. {name}" width="fill" size="20"/>
          <text style="carved" text="{seconds:time}" size="20"/>
        </row>
      </column>
    </column>
  </screen>
</ui>
