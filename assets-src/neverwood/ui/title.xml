<!-- The front end. Each board shows its heading from afar, and its controls while the value "at" names it.
     A button whose id is that of a Board in levels/title.xml leads there. A metre of board is 300 units. -->
<ui>
  <include file="theme.xml"/>

  <style name="board" width="630" height="540" padding="40 24 40 32"/>
  <style name="narrow" width="420" padding="34 28 34 32"/>
  <style name="sheet" width="fill" height="fill" gap="6"/>
  <style name="controls" height="fill" gap="8" fade="0.25"/>
  <style name="button" size="29" padding="26 10"/>
  <style name="big" size="34" padding="26 13"/>
  <style name="setting" size="28" padding="16 10"/>
  <style name="note" size="24" color="dim" align="centre" height="fill"/>
  <style name="name" align="centre" outline="#1a1210"/>
  <style name="credit" size="21" align="centre"/>

  <screen name="name" layer="hud" starts-open="true" padding="44 10">
    <column anchor="top-left" gap="0" align="centre" if="at == main" fade="0.6">
      <text style="name" text="Guardians of" size="44" color="text" offset="0 16"/>
      <text style="name" text="Neverwood" size="92" color="accent"/>
      <image style="braid" width="420" offset="0 -10"/>
    </column>
  </screen>

  <screen name="main_board" style="board narrow" metres="1.4">
    <column style="sheet">
      <image style="emblem" width="104"/>
      <column style="controls" if="at == main">
        <button style="big" id="play" text="Play"/>
        <button style="big" id="options" text="{@kiln.options}"/>
        <button style="big" id="secrets" text="Secrets"/>
        <button style="big" id="credits" text="Credits"/>
        <button style="big" text="{@kiln.quit}" do="quit"/>
      </column>
    </column>
  </screen>

  <screen name="play_board" style="board" metres="2.1">
    <column style="sheet">
      <text style="title" text="Play"/>
      <image style="braid"/>
      <column style="controls" if="at == play" gap="6">
        <button id="continue" text="Continue" enabled="saves.checkpoint"/>
        <button id="onePlayer" text="One player"/>
        <button id="twoPlayers" text="Two players"/>
        <button text="Network game" do="open network"/>
        <text style="note" text="The second player is the bird." if="not saves.checkpoint"/>
        <text style="note" text="A new game replaces your checkpoint." if="saves.checkpoint"/>
        <button id="back" text="{@kiln.back}"/>
      </column>
    </column>
  </screen>

  <screen name="options_board" style="board" metres="2.1">
    <column style="sheet">
      <text style="title" text="{@kiln.options}"/>
      <image style="braid"/>
      <column style="controls" if="at == options">
        <text style="heading" text="Difficulty" size="24" align="centre" padding="0"/>
        <choice style="setting" value="difficulty" size="32" padding="16 6">
          <option text="Easy"/>
          <option text="Medium"/>
          <option text="Hard"/>
          <option text="Ridiculously Hard"/>
        </choice>
        <text style="note" text="They hit softly, one at a time." if="difficulty == 1"/>
        <text style="note" text="A fair fight." if="difficulty == 2"/>
        <text style="note" text="They hit harder and block more." if="difficulty == 3"/>
        <text style="note" text="The whole horde, and no mercy." if="difficulty == 4"/>
        <button text="Video and sound" do="open options"/>
        <button text="{@kiln.controls}" do="open controls"/>
        <button id="back" text="{@kiln.back}"/>
      </column>
    </column>
  </screen>

  <screen name="secrets_board" style="board" metres="2.1">
    <column style="sheet">
      <text style="title" text="Secrets"/>
      <image style="braid"/>
      <column style="controls" if="at == secrets" gap="6">
        <button id="viewer" text="Character viewer"/>
        <button id="sounds" text="Sound test"/>
        <choice style="setting" text="Outfit" value="outfit" enabled="not asKaratok">
          <option text="Ranger"/>
          <option text="Winter"/>
          <option text="Ember"/>
        </choice>
        <toggle style="setting" text="Play as Kara'tok" value="asKaratok" enabled="won"/>
        <text style="note" text="Locked until you free Neverwood." if="not won"/>
        <text style="note" text="With Sul'talan, claymore and axe." if="won"/>
        <button id="back" text="{@kiln.back}"/>
      </column>
    </column>
  </screen>

  <screen name="viewer_board" style="board" metres="2.1">
    <column style="sheet">
      <text style="title" text="Characters"/>
      <image style="braid"/>
      <column style="controls" if="at == viewer" gap="4">
        <choice style="setting" value="character" of="characters" size="34" color="accent"/>
        <text style="note" text="{about}"/>
        <choice style="setting" text="Move" value="pose" of="poses"/>
        <toggle style="setting" text="Turn" value="turns"/>
        <button id="back" text="{@kiln.back}"/>
      </column>
    </column>
  </screen>

  <screen name="sounds_board" style="board" metres="2.1">
    <column style="sheet">
      <text style="title" text="Sound test"/>
      <image style="braid"/>
      <column style="controls" if="at == sounds" gap="4">
        <text style="heading" text="Music" size="24" align="centre"/>
        <choice style="setting" value="tune" of="tunes"/>
        <text style="heading" text="Effect" size="24" align="centre"/>
        <choice style="setting" value="cue" of="cues"/>
        <panel height="fill"/>
        <button id="playCue" text="Play the effect"/>
        <button id="back" text="{@kiln.back}"/>
      </column>
    </column>
  </screen>

  <screen name="credits_board" style="board" metres="2.1">
    <column style="sheet">
      <text style="title" text="Credits"/>
      <image style="braid"/>
      <column style="controls" if="at == credits" gap="0">
        <text style="credit" size="24" text="The game, its art and its music were made by AI models with Kiln."/>
        <text style="heading" align="centre" text="Lettering" padding="0 10 0 0"/>
        <text style="credit" text="Berenika (SIL Open Font License), DejaVu"/>
        <text style="heading" align="centre" text="Libraries and tools" padding="0 10 0 0"/>
        <text style="credit" text="Lua, Bullet, Recast and Detour, ENet, GLFW, glad, GLM, OpenAL Soft, Opus, fmt, xxHash, stb, Assimp, meshoptimizer, Blender, NumPy, SciPy"/>
        <panel height="fill"/>
        <button id="back" text="{@kiln.back}"/>
      </column>
    </column>
  </screen>
</ui>
