<!-- Every level's screens. The game's scripts open the dialogs, and answer the controls "retry", "next" and "difficulty". -->
<ui>
  <include file="hud.xml"/>

  <style name="tally" padding="40 0"/>
  <style name="difficulty" size="24" padding="16 10"/>
  <style name="figure" size="30" color="accent"/>

  <!-- The prompts lie where these would be. -->
  <screen name="notices" layer="notice" padding="16" seconds="0">
    <text style="message" anchor="top-right" if="notice.shown" selected="notice.isError" text="{notice}" size="20" fill="paper">
      <selected color="danger"/>
    </text>
  </screen>

  <screen name="pause" style="backdrop" pauses="true" transition="zoom">
    <column style="window" width="560" gap="8">
      <text style="title" text="{@kiln.paused}"/>
      <image style="braid"/>
      <text style="hint" text="{goal:text}" if="goal" padding="0 0 0 6"/>
      <button text="{@kiln.resume}" do="resume"/>
      <button id="retry" text="Back to the checkpoint" do="resume"/>
      <choice style="difficulty" value="difficulty">
        <option text="Easy"/><option text="Medium"/><option text="Hard"/><option text="Ridiculously Hard"/>
      </choice>
      <button text="{@kiln.players}" do="open lobby" if="network.playing"/>
      <button text="{@kiln.options}" do="open options"/>
      <button text="{@kiln.controls}" do="open controls"/>
      <button text="Quit to the title" do="open leave"/>
    </column>
  </screen>

  <screen name="leave" style="backdrop" transition="zoom">
    <column style="window" width="620" gap="16">
      <text style="title" text="Leave the fight?" size="36"/>
      <text style="hint" text="You can continue from the last checkpoint."/>
      <row>
        <button text="Stay" do="close" width="fill"/>
        <button text="Leave" do="resume; level title" width="fill"/>
      </row>
    </column>
  </screen>

  <screen name="defeat" layer="dialog" fill="#1a0a0c80 #3d1016e0" transition="zoom" seconds="0.8">
    <column anchor="centre" gap="10" width="800">
      <text style="title" text="The forest falls silent" size="58" color="text"/>
      <image style="braid" width="380"/>
      <column anchor="centre" width="420" padding="0 30 0 0">
        <button id="retry" text="Rise again"/>
        <choice style="difficulty" value="difficulty">
          <option text="Easy"/><option text="Medium"/><option text="Hard"/><option text="Ridiculously Hard"/>
        </choice>
        <button text="Quit to the title" do="level title"/>
      </column>
    </column>
  </screen>

  <screen name="level_done" layer="dialog" style="backdrop" transition="zoom" seconds="0.5">
    <column style="window" width="660">
      <image style="emblem"/>
      <text style="title" text="The way is won"/>
      <text style="hint" text="{level.title}" size="24" if="level.title"/>
      <image style="braid"/>
      <row style="tally"><text size="26" text="Foes felled" width="fill"/><text style="figure" text="{kills}"/></row>
      <row style="tally" padding="40 0 40 12"><text size="26" text="Time" width="fill"/><text style="figure" text="{seconds:time}"/></row>
      <button id="next" text="Onward"/>
    </column>
  </screen>

  <screen name="victory" layer="dialog" image="images/woodland.png" transition="zoom" seconds="1.2">
    <column style="window" width="760">
      <image style="emblem"/>
      <text style="title" text="Neverwood is free" size="52"/>
      <text style="hint" text="The horde is broken, and the trees will grow again."/>
      <image style="braid"/>
      <row style="tally"><text size="26" text="Foes felled" width="fill"/><text style="figure" text="{kills}"/></row>
      <row style="tally"><text size="26" text="Time" width="fill"/><text style="figure" text="{seconds:time}"/></row>
      <row padding="40 8 40 12" gap="16">
        <panel width="84" height="84"><image style="portrait" image="portraits/karatok.png"/><panel style="frame"/></panel>
        <text text="Unlocked in Secrets: play as Kara'tok, with his raven Sul'talan." width="fill" color="spirit" size="22"/>
      </row>
      <button text="Return to the glade" do="level title"/>
    </column>
  </screen>
</ui>
