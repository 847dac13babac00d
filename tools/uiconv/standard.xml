<!-- What every game has. A project's own file adds to it, and replaces whatever has the same name. -->
<ui>
  <color name="text" value="#f2f4f8"/>
  <color name="dim" value="#a3adbf"/>
  <color name="accent" value="#ffb84d"/>
  <color name="on-accent" value="#211603"/>
  <color name="danger" value="#ff7a70"/>
  <color name="paper" value="#1a202cf5"/>
  <color name="edge" value="#ffffff24"/>
  <color name="raised" value="#ffffff12"/>
  <color name="lit" value="#ffffff1c"/>
  <color name="groove" value="#00000070"/>
  <color name="shade" value="#05070c99"/>

  <!-- Each element has the style "default", then that of its own kind, then those that it names. -->
  <style name="default" font="regular" size="22" color="text" accent="accent" track="groove" border-width="2"/>
  <style name="row" gap="12"/>
  <style name="column" gap="10"/>
  <style name="list" gap="2" track="edge" accent="dim"/>
  <style name="bar" width="240" height="18" radius="9" padding="3" fill="groove" align="centre" size="14" outline="#000000c0"/>
  <style name="button" padding="24 11" radius="10" gap="12" align="centre" fill="raised">
    <selected border="accent"/>
    <focused fill="accent" color="on-accent" accent="on-accent" glow="#00000060" glow-size="12"/>
    <pressed zoom="0.97"/>
    <disabled opacity="0.4"/>
  </style>
  <style name="toggle" padding="16 8" radius="10"><focused fill="lit" border="accent"/><disabled opacity="0.4"/></style>
  <style name="slider" padding="16 8" radius="10"><focused fill="lit" border="accent"/><disabled opacity="0.4"/></style>
  <style name="choice" padding="16 8" radius="10"><focused fill="lit" border="accent"/><disabled opacity="0.4"/></style>
  <style name="field" padding="16 9" radius="10" fill="groove" border="edge"><focused border="accent"/><disabled opacity="0.4"/></style>

  <style name="backdrop" fill="shade" padding="24"/>
  <style name="window" anchor="centre" padding="28 24" radius="18" fill="paper" border="edge" border-width="1" glow="#00000060" glow-size="56"/>
  <style name="title" font="bold" size="36" align="centre" padding="0 0 0 8"/>
  <style name="heading" font="bold" size="16" color="accent" padding="16 12 0 4"/>
  <style name="hint" size="16" color="dim" align="centre"/>
  <style name="message" padding="18 8" radius="12" fill="#0b0f18b8" size="24" align="centre" fade="0.3"/>
  <style name="binding" width="190" size="18" padding="8 7"/>
  <style name="well" padding="14 10" radius="10" fill="groove"/>
  <style name="remark" size="19" color="dim"><selected color="text"/></style>
  <style name="problem" size="19" color="danger" align="centre"/>

  <strings language="en" label="English">
    <string name="kiln.paused" text="Paused"/>
    <string name="kiln.resume" text="Resume"/>
    <string name="kiln.save" text="Save"/>
    <string name="kiln.load" text="Load"/>
    <string name="kiln.options" text="Options"/>
    <string name="kiln.quit" text="Quit"/>
    <string name="kiln.quit?" text="Quit the game?"/>
    <string name="kiln.unsaved" text="What you have not saved will be lost."/>
    <string name="kiln.back" text="Back"/>
    <string name="kiln.loading" text="Loading…"/>
    <string name="kiln.display" text="Display"/>
    <string name="kiln.resolution" text="Resolution"/>
    <string name="kiln.fullscreen" text="Full screen"/>
    <string name="kiln.quality" text="Quality"/>
    <string name="kiln.lowest" text="Lowest"/>
    <string name="kiln.medium" text="Medium"/>
    <string name="kiln.high" text="High"/>
    <string name="kiln.language" text="Language"/>
    <string name="kiln.sound" text="Sound"/>
    <string name="kiln.controls" text="Controls"/>
    <string name="kiln.player" text="Player"/>
    <string name="kiln.sensitivity" text="Look speed"/>
    <string name="kiln.inverted" text="Invert look"/>
    <string name="kiln.rumble" text="Rumble"/>
    <string name="kiln.keyboard" text="Keys and mouse"/>
    <string name="kiln.pad" text="Pad"/>
    <string name="kiln.reset" text="Reset all"/>
    <string name="kiln.press" text="Press the new control for"/>
    <string name="kiln.keep" text="Escape keeps the old one. So does waiting {options.waiting:0} s."/>
    <string name="kiln.up" text="up"/>
    <string name="kiln.down" text="down"/>
    <string name="kiln.left" text="left"/>
    <string name="kiln.right" text="right"/>
    <string name="kiln.positive" text="+"/>
    <string name="kiln.negative" text="–"/>
    <string name="kiln.network" text="Network game"/>
    <string name="kiln.name" text="Your name"/>
    <string name="kiln.address" text="Address"/>
    <string name="kiln.password" text="Password"/>
    <string name="kiln.optional" text="optional"/>
    <string name="kiln.addresses" text="To join, give the host's address. To host for other machines, give 0.0.0.0:7777."/>
    <string name="kiln.host" text="Host"/>
    <string name="kiln.join" text="Join"/>
    <string name="kiln.connecting" text="Calling {network.at}…"/>
    <string name="kiln.cancel" text="Cancel"/>
    <string name="kiln.lobby" text="Lobby"/>
    <string name="kiln.players" text="Players and chat"/>
    <string name="kiln.seated" text="{network.players} of {network.seats} seats, at {network.at}"/>
    <string name="kiln.level" text="Level"/>
    <string name="kiln.ready" text="Ready"/>
    <string name="kiln.start" text="Start"/>
    <string name="kiln.leave" text="Leave"/>
    <string name="kiln.end" text="End the game"/>
    <string name="kiln.say" text="Say something"/>
    <string name="kiln.isHost" text="host"/>
    <string name="kiln.isMissing" text="missing"/>
    <string name="kiln.isComputer" text="computer"/>
    <string name="kiln.chatKey" text="T opens the chat."/>
    <string name="kiln.spareChatKey" text="F8 opens the chat."/>
    <string name="kiln.goesOn" text="A network game goes on while you are in a menu."/>
    <string name="kiln.othersLoad" text="Waiting for everyone to load…"/>
    <string name="kiln.waitingFor" text="Waiting for {network.missing}"/>
    <string name="kiln.choices" text="{pause} shows the choices."/>
    <string name="kiln.hostChooses" text="The host can wait, or let the computer play."/>
    <string name="kiln.mayReturn" text="Whoever has dropped out can return, also while the computer plays."/>
    <string name="kiln.wait" text="Wait"/>
    <string name="kiln.handOver" text="Let the computer play"/>
    <string name="kiln.disconnected" text="Disconnected"/>
    <string name="kiln.return" text="Try to return"/>
    <string name="kiln.notPlain" text="That line has hidden characters, so it was not sent."/>
    <string name="kiln.onlyHost" text="Only the host can do that."/>
    <string name="volume.master" text="All sound"/>
  </strings>

  <!-- The text of hud.show. -->
  <screen name="messages" layer="hud" padding="24" seconds="0">
    <text style="message" anchor="top-left" if="hud.topLeft.shown" text="{hud.topLeft:text}" align="left"/>
    <text style="message" anchor="top" if="hud.top.shown" text="{hud.top:text}"/>
    <text style="message" anchor="top-right" if="hud.topRight.shown" text="{hud.topRight:text}" align="right"/>
    <text style="message" anchor="centre" offset="0 -140" if="hud.centre.shown" text="{hud.centre:text}" font="bold" size="34"/>
    <text style="message" anchor="bottom" if="hud.bottom.shown" text="{hud.bottom:text}"/>
  </screen>

  <!-- What kiln-play itself has to say: that the game is saved, or that a script has failed. -->
  <screen name="notices" layer="notice" padding="24 90" seconds="0">
    <text style="message" anchor="bottom" if="notice.shown" selected="notice.isError" text="{notice}" size="20" fill="paper" border="edge" border-width="1">
      <selected color="danger" border="danger"/>
    </text>
  </screen>

  <screen name="loading" layer="notice" fill="#10141c" seconds="0.35">
    <column anchor="centre" gap="4">
      <text style="title" text="{level.title}" if="level.title" size="44"/>
      <text style="hint" text="{@kiln.loading}" size="20"/>
    </column>
  </screen>

  <screen name="pause" style="backdrop" pauses="true" transition="zoom">
    <column style="window" width="380">
      <text style="title" text="{@kiln.paused}"/>
      <button text="{@kiln.resume}" do="resume"/>
      <button text="{@kiln.save}" do="resume; save" if="not network.isGuest"/>
      <button text="{@kiln.load}" do="load" enabled="saves.quick" if="not network.isGuest"/>
      <button text="{@kiln.players}" do="open lobby" if="network.playing"/>
      <button text="{@kiln.options}" do="open options"/>
      <button text="{@kiln.quit}" do="open quit"/>
    </column>
  </screen>

  <screen name="quit" layer="dialog" style="backdrop" transition="zoom">
    <column style="window" width="500" gap="16">
      <text style="title" text="{@kiln.quit?}" size="30" padding="0"/>
      <text style="hint" text="{@kiln.unsaved}" size="18"/>
      <row>
        <button text="{@kiln.back}" do="close" width="fill"/>
        <button text="{@kiln.quit}" do="quit" width="fill"/>
      </row>
    </column>
  </screen>

  <screen name="options" style="backdrop" transition="slide">
    <column style="window" width="680">
      <text style="title" text="{@kiln.options}" padding="0"/>
      <list>
        <text style="heading" text="{@kiln.display}" padding="16 0 0 4"/>
        <choice text="{@kiln.resolution}" value="settings.resolution" of="options.resolutions" if="options.resolutions"/>
        <toggle text="{@kiln.fullscreen}" value="settings.fullscreen" if="options.resolutions"/>
        <choice text="{@kiln.quality}" value="settings.quality">
          <option text="{@kiln.lowest}"/>
          <option text="{@kiln.medium}"/>
          <option text="{@kiln.high}"/>
        </choice>
        <choice text="{@kiln.language}" value="settings.language" of="options.languages" if="options.languages above 1"/>
        <text style="heading" text="{@kiln.sound}"/>
        <column of="options.volumes" gap="2">
          <slider text="{label}" value="settings.volume.{name}" step="0.05" shows="{value:%}"/>
        </column>
      </list>
      <row padding="0 10 0 0">
        <button text="{@kiln.controls}" do="open controls" width="fill"/>
        <button text="{@kiln.back}" do="close" width="fill"/>
      </row>
    </column>
  </screen>

  <screen name="controls" style="backdrop" transition="slide">
    <column style="window" width="760">
      <text style="title" text="{@kiln.controls}" padding="0"/>
      <list>
        <choice text="{@kiln.player}" value="settings.player" of="options.players" if="options.players above 1"/>
        <slider text="{@kiln.sensitivity}" value="settings.sensitivity" min="0.1" max="3" step="0.1" shows="{value:1}"/>
        <toggle text="{@kiln.inverted}" value="settings.inverted"/>
        <slider text="{@kiln.rumble}" value="settings.rumble" step="0.1" shows="{value:%}"/>
        <row padding="16 0 4 0">
          <panel width="fill"/>
          <text style="heading" text="{@kiln.keyboard}" width="190" align="centre" padding="0 12 0 4"/>
          <text style="heading" text="{@kiln.pad}" width="190" align="centre" padding="0 12 0 4"/>
        </row>
        <column of="options.bindings" gap="6">
          <row padding="16 0 4 0">
            <text text="{label}" width="fill"/>
            <button style="binding" text="{key}" do="bind-key" selected="keyClashes"><selected border="danger"/></button>
            <button style="binding" text="{pad}" do="bind-pad" selected="padClashes"><selected border="danger"/></button>
          </row>
        </column>
      </list>
      <row padding="0 10 0 0">
        <button text="{@kiln.reset}" do="reset-controls" width="fill"/>
        <button text="{@kiln.back}" do="close" width="fill"/>
      </row>
    </column>
  </screen>

  <!-- It is open while bind-key or bind-pad waits. -->
  <screen name="binding" layer="dialog" style="backdrop" transition="zoom" seconds="0.12">
    <column style="window" width="560">
      <text style="hint" text="{@kiln.press}" size="20"/>
      <text style="title" text="{options.binding}" color="accent" padding="0"/>
      <text style="hint" text="{@kiln.keep}"/>
    </column>
  </screen>

  <!-- A network game. A game opens the first of these, and kiln-play the others. -->
  <screen name="network" style="backdrop" transition="slide">
    <column style="window" width="720">
      <text style="title" text="{@kiln.network}"/>
      <field text="{@kiln.name}" value="network.name" hint="{@kiln.player}" length="20"/>
      <field text="{@kiln.address}" value="network.address" length="80"/>
      <field text="{@kiln.password}" value="network.password" hint="{@kiln.optional}" length="60" secret="true"/>
      <text style="hint" text="{@kiln.addresses}" size="17" if="not network.problem"/>
      <text style="problem" text="{network.problem}" if="network.problem"/>
      <row padding="0 10 0 0">
        <button id="network.host" text="{@kiln.host}" width="fill"/>
        <button id="network.join" text="{@kiln.join}" width="fill"/>
        <button text="{@kiln.back}" do="close" width="fill"/>
      </row>
    </column>
  </screen>

  <screen name="connecting" style="backdrop" transition="zoom">
    <column style="window" width="560" gap="20">
      <text text="{@kiln.connecting}" align="centre"/>
      <button text="{@kiln.cancel}" do="close"/>
    </column>
  </screen>

  <screen name="lobby" style="backdrop" transition="slide">
    <column style="window" width="910" height="660">
      <text style="title" text="{@kiln.lobby}" padding="0" if="not network.playing"/>
      <text style="title" text="{@kiln.players}" padding="0" if="network.playing"/>
      <text style="hint" text="{@kiln.seated}"/>
      <row height="fill">
        <list style="well" of="network.players" width="390" height="fill">
          <row gap="8" height="36" padding="0 0 8 0">
            <text text="✓" anchor="left" width="22" color="accent" if="isReady"/>
            <text text="○" anchor="left" width="22" color="dim" if="not isReady"/>
            <text text="{name}" anchor="left" width="fill" size="20" selected="isOwn"><selected color="accent"/></text>
            <text style="hint" anchor="left" size="16" text="{@kiln.isHost}" if="isHost"/>
            <text style="hint" anchor="left" size="16" text="{ping} ms" if="presence == here and not isHost"/>
            <text style="hint" anchor="left" size="16" text="{@kiln.isMissing}" color="danger" if="presence == missing"/>
            <text style="hint" anchor="left" size="16" text="{@kiln.isComputer}" if="presence == computer"/>
            <button style="binding" id="network.remove" anchor="left" width="34" padding="4 4" size="16" text="✗" if="network.isHost and not isHost"/>
          </row>
        </list>
        <column width="fill" height="fill">
          <list style="well" of="network.remarks" follows-end="true" height="fill">
            <text style="remark" text="{line}" selected="isSaid"/>
          </list>
          <field value="network.say" hint="{@kiln.say}" length="120" clears="true" focus="true"/>
        </column>
      </row>
      <choice text="{@kiln.level}" value="network.level" of="network.levels" if="network.isHost and not network.playing"/>
      <text text="{@kiln.level}: {network.levelName}" padding="16 8" if="not network.isHost and not network.playing and network.levelName"/>
      <row>
        <button id="network.start" text="{@kiln.start}" width="fill" enabled="network.canStart" if="network.isHost and not network.playing"/>
        <toggle text="{@kiln.ready}" value="network.ready" anchor="left" width="fill" if="not network.isHost and not network.playing"/>
        <button text="{@kiln.back}" do="close" width="fill" if="network.playing"/>
        <button id="network.leave" text="{@kiln.end}" width="fill" if="network.isHost and network.playing"/>
        <button id="network.leave" text="{@kiln.leave}" width="fill" if="network.isHost and not network.playing"/>
        <button id="network.leave" text="{@kiln.leave}" width="fill" if="not network.isHost"/>
      </row>
    </column>
  </screen>

  <screen name="remarks" layer="notice" padding="24" seconds="0">
    <column anchor="left" width="440" gap="4" of="network.recent">
      <text style="remark" anchor="left" text="{line}" selected="isSaid" padding="12 5" radius="8" fill="#0b0f18b8"/>
    </column>
    <text style="message" anchor="top" size="20" text="{@kiln.goesOn}" if="network.isInMenu"/>
    <text style="message" anchor="centre" text="{@kiln.othersLoad}" if="network.isLoading"/>
    <text style="message" anchor="centre" text="{@kiln.waitingFor}. {@kiln.choices}" if="network.isWaiting"/>
  </screen>

  <screen name="chat" layer="dialog" padding="24" seconds="0.1">
    <column anchor="left" width="500" padding="12" radius="14" fill="paper" border="edge" border-width="1">
      <list of="network.remarks" follows-end="true" height="200" padding="6 0">
        <text style="remark" text="{line}" selected="isSaid"/>
      </list>
      <field value="network.say" hint="{@kiln.say}" length="120" clears="true" focus="true" do="close"/>
      <button style="binding" width="fill" text="{@kiln.players}" do="close; open lobby"/>
    </column>
  </screen>

  <screen name="dropped" layer="dialog" style="backdrop" transition="zoom">
    <column style="window" width="640">
      <text style="title" text="{@kiln.waitingFor}" size="30" padding="0"/>
      <text style="hint" text="{@kiln.mayReturn}" padding="0 0 0 10" if="network.isHost"/>
      <text style="hint" text="{@kiln.hostChooses}" padding="0 0 0 10" if="not network.isHost"/>
      <button text="{@kiln.wait}" do="close"/>
      <button id="network.handOver" text="{@kiln.handOver}" if="network.isHost"/>
      <button text="{@kiln.players}" do="close; open lobby"/>
    </column>
  </screen>

  <screen name="disconnected" style="backdrop" transition="zoom">
    <column style="window" width="640" gap="16">
      <text style="title" text="{@kiln.disconnected}" size="30" padding="0"/>
      <text text="{network.problem}" align="centre"/>
      <row>
        <button id="network.join" text="{@kiln.return}" width="fill" if="network.mayReturn"/>
        <button text="{@kiln.leave}" do="close" width="fill"/>
      </row>
    </column>
  </screen>
</ui>
