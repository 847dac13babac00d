<!-- scripts/title.lua keeps the choices. -->
<ui>
  <style name="letter" width="66" height="78" size="60" radius="10" align="centre" color="#ffffff" outline="#00000038"
         border="#ffffff60" border-width="2" glow="#1b184060" glow-size="14"/>
  <style name="entry" width="300" size="28" fill="glass"/>

  <screen name="title" padding="56 40">
    <panel anchor="top-left" offset="0 40" width="490" height="110">
      <text style="letter" text="B" anchor="top-left" offset="0 16" fill="#ff7a6a #e8443a"/>
      <text style="letter" text="O" anchor="top-left" offset="69 16" fill="#ffab52 #f07f1c"/>
      <text style="letter" text="N" anchor="top-left" offset="138 16" fill="#ffdc55 #efb516"/>
      <text style="letter" text="T" anchor="top-left" offset="207 -10" fill="#6fe486 #35b952"/>
      <text style="letter" text="A" anchor="top-left" offset="276 16" fill="#5cc6ff #2198e8"/>
      <text style="letter" text="G" anchor="top-left" offset="345 16" fill="#d497ff #a95ce8"/>
      <text style="letter" text="O" anchor="top-left" offset="414 16" fill="#ff96d0 #ee58a8"/>
    </panel>
    <column anchor="left" offset="0 70" gap="12">
      <button style="entry" text="Play" do="open setup"/>
      <button style="entry" text="Network game" do="open hosting"/>
      <button style="entry" text="How to play" do="open rules"/>
      <button style="entry" text="{@kiln.options}" do="open options"/>
      <button style="entry" text="{@kiln.quit}" do="quit"/>
    </column>
  </screen>

  <screen name="setup" style="backdrop" transition="slide">
    <column style="window" width="640" gap="4">
      <text style="title" text="New game"/>
      <slider text="People" value="people" min="1" max="4" step="1" shows="{value}"/>
      <slider text="Computer players" value="computers" min="0" max="31" step="1" shows="{value}"/>
      <choice text="Their strength" value="strength" of="strengths"/>
      <choice text="Their personality" value="personality" of="personalities"/>
      <choice text="Turns" value="pace" of="paces"/>
      <toggle text="Gifts" value="gifts"/>
      <text style="hint" padding="0 8" if="people above 1" text="The second can use the arrow keys. Any more need pads."/>
      <row padding="0 14 0 0">
        <button text="{@kiln.back}" do="close" width="fill"/>
        <button id="start" text="Start" width="fill" focus="true"/>
      </row>
    </column>
  </screen>

  <screen name="hosting" style="backdrop" transition="slide">
    <column style="window" width="640" gap="4">
      <text style="title" text="Network game"/>
      <text style="heading" text="The rules, if you are the host"/>
      <slider text="Computer players" value="networkComputers" min="0" max="31" step="1" shows="{value}"/>
      <choice text="Their strength" value="strength" of="strengths"/>
      <choice text="Their personality" value="personality" of="personalities"/>
      <choice text="Turns" value="pace" of="paces"/>
      <toggle text="Gifts" value="gifts"/>
      <row padding="0 14 0 0">
        <button text="{@kiln.back}" do="close" width="fill"/>
        <button text="Host or join" do="open network" width="fill" focus="true"/>
      </row>
    </column>
  </screen>

  <screen name="pause" style="backdrop" pauses="true" transition="zoom">
    <column style="window" width="400">
      <text style="title" text="{@kiln.paused}" if="not network.playing"/>
      <text style="title" text="The game goes on" size="30" if="network.playing"/>
      <button text="{@kiln.resume}" do="resume"/>
      <button text="{@kiln.players}" do="open lobby" if="network.playing"/>
      <row if="not network.playing">
        <button text="{@kiln.save}" do="resume; save" width="fill"/>
        <button text="{@kiln.load}" do="load" enabled="saves.quick" width="fill"/>
      </row>
      <button text="Start again" do="resume; restart" if="not network.playing"/>
      <button text="How to play" do="open rules"/>
      <button text="{@kiln.options}" do="open options"/>
      <button text="Leave the game" do="level title"/>
    </column>
  </screen>

  <screen name="result" layer="dialog" padding="36" transition="slide" seconds="0.4">
    <column style="window" anchor="bottom" width="600" gap="8">
      <text style="title" size="46" padding="0" tint="winner.colour" text="You win!" if="isWinner"/>
      <text style="title" size="46" padding="0" tint="winner.colour" text="{winner.name} wins" if="not isWinner"/>
      <text style="hint" size="20" text="{turn} turns in {seconds:time}. The tallest tower reached {tallest:0} m."/>
      <text style="hint" size="20" text="The host may start another game." if="not isHost"/>
      <row padding="0 10 0 0">
        <button text="Leave" do="level title" width="fill"/>
        <button id="again" text="Play again" width="fill" focus="true" if="isHost"/>
      </row>
    </column>
  </screen>
</ui>
