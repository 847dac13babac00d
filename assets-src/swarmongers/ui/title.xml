<!-- The front end. scripts/title.lua sets the values. -->
<ui>
  <screen name="intro" seconds="0.6">
    <panel anchor="top" width="fill" height="70" fill="#000000e0"/>
    <panel anchor="bottom" width="fill" height="120" fill="#000000e0" padding="24 12">
      <text anchor="centre" size="30" align="centre" text="{caption}" if="showsCaption" fade="0.4"/>
    </panel>
    <button id="skip" text="Skip" anchor="top-right" offset="-20 14" size="18" focus="true"/>
  </screen>

  <screen name="title" fill="#02030a70 #02030a20" seconds="0.5">
    <column anchor="centre" gap="4">
      <image image="images/title.png" width="920"/>
      <column width="300" anchor="centre" gap="9" padding="0 26 0 0">
        <button text="Play" do="open newGame" focus="true"/>
        <button text="Instructions" do="open instructions"/>
        <button text="High scores" do="open scores"/>
        <button text="{@kiln.options}" do="open options"/>
        <button text="{@kiln.quit}" do="open quit"/>
      </column>
    </column>
    <text style="caption" size="18" anchor="bottom" offset="0 -24" text="HIGH SCORE   {scores.1.score}   {scores.1.name}" if="scores"/>
  </screen>

  <screen name="newGame" style="backdrop" transition="slide">
    <column style="window" width="620">
      <text style="title" text="New game"/>
      <choice text="Difficulty" value="difficulty" of="difficulties"/>
      <choice text="Start at" value="firstChapter" of="chapters" enabled="chapters above 1"/>
      <text style="hint" text="Once you have reached a chapter, you can start there."/>
      <row padding="0 10 0 0">
        <button id="play" text="Start" width="fill" focus="true"/>
        <button text="{@kiln.back}" do="close" width="fill"/>
      </row>
    </column>
  </screen>

  <style name="cell" size="21"><selected color="gold"/></style>
  <screen name="scores" style="backdrop" transition="slide" closes="true">
    <column style="window" width="780">
      <text style="title" text="High scores"/>
      <text style="hint" size="21" padding="0 30" text="Nobody has flown yet." if="not scores"/>
      <row if="scores">
        <panel width="40"/>
        <text style="caption" width="fill" text="NAME"/>
        <text style="caption" width="190" text="FLOWN AS"/>
        <text style="caption" width="70" align="right" text="LEVEL"/>
        <text style="caption" width="110" align="right" text="SCORE"/>
      </row>
      <column of="scores" gap="8" padding="0 0 0 12">
        <row>
          <text style="cell" width="40" color="dim" text="{row}" selected="isNew"/>
          <text style="cell" width="fill" font="bold" text="{name}" selected="isNew"/>
          <text style="cell" width="190" color="dim" text="{flownAs}" selected="isNew"/>
          <text style="cell" width="70" align="right" text="{reached}" selected="isNew"/>
          <text style="cell" width="110" align="right" font="bold" text="{score}" selected="isNew"/>
        </row>
      </column>
      <button text="{@kiln.back}" do="close" width="240" anchor="centre"/>
    </column>
  </screen>
</ui>
