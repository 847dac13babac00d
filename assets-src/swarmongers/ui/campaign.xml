<!-- Between one fight and the next. -->
<ui>
  <style name="name" width="fill" color="dim"/>
  <style name="amount" width="110" align="right" font="bold"/>

  <screen name="story" style="backdrop" seconds="0.5">
    <column style="window" width="760" gap="18" padding="48 32">
      <column gap="0">
        <text style="heading" align="centre" padding="0" text="CHAPTER {chapter.number}"/>
        <text style="title" size="44" padding="0" text="{chapter.name}"/>
      </column>
      <text size="23" text="{chapter.story}"/>
      <button id="proceed" text="Launch" width="240" anchor="centre" focus="true"/>
    </column>
  </screen>

  <screen name="intermission" style="backdrop" transition="zoom">
    <column style="window" width="560">
      <text style="heading" align="centre" padding="0" text="LEVEL {levelNumber} CLEARED IN {fightTime:time}"/>
      <text style="title" text="{level.title}"/>
      <column of="bonuses" gap="6">
        <row><text style="name" text="{name}"/><text text="{detail}"/><text style="amount" text="+{points}" color="friendly"/></row>
      </column>
      <panel height="1" width="fill" fill="edge"/>
      <row><text style="name" text="Score"/><text style="figure" text="{score}"/></row>
      <row align="centre" gap="4" if="extraShips"><image image="images/starling.png" height="52"/><text font="bold" color="gold" text="Extra ship!"/></row>
      <button id="proceed" text="Next level" width="240" anchor="centre" focus="true"/>
    </column>
  </screen>

  <screen name="ending" style="backdrop" transition="zoom" seconds="0.5">
    <column style="window" width="680" gap="14" padding="48 30">
      <text style="title" size="54" padding="0" color="gold" text="Victory" if="hasWon"/>
      <text style="title" size="54" padding="0" color="danger" text="Game over" if="not hasWon"/>
      <text if="hasWon" text="The Queen comes apart, and in every lane the swarm stops in mid-turn. The miners are already towing it home for scrap.\n\nOne last message reaches you, sent a moment before the end. It is a bill for damages."/>
      <text style="hint" size="22" text="The swarm holds level {levelNumber}." if="not hasWon"/>
      <text style="figure" size="40" align="centre" text="{score} points"/>
      <text style="heading" size="20" align="centre" padding="0" text="NUMBER {rank} IN THE HIGH SCORES" if="rank"/>
      <field id="pilotName" value="pilotName" hint="Your name" length="14" width="340" anchor="centre" if="rank" focus="true"/>
      <button id="proceed" text="Continue" width="240" anchor="centre"/>
    </column>
  </screen>

  <screen name="pause" style="backdrop" pauses="true" transition="zoom">
    <column style="window" width="380">
      <text style="title" text="{@kiln.paused}"/>
      <button text="{@kiln.resume}" do="resume"/>
      <button text="Instructions" do="open instructions"/>
      <button text="{@kiln.options}" do="open options"/>
      <button text="End this game" do="open giveUp"/>
      <button text="{@kiln.quit}" do="open quit"/>
    </column>
  </screen>

  <screen name="giveUp" layer="dialog" style="backdrop" transition="zoom">
    <column style="window" width="500" gap="16">
      <text style="title" text="End this game?" size="30" padding="0"/>
      <text style="hint" text="Your score still counts."/>
      <row><button text="{@kiln.back}" do="close" width="fill"/><button id="giveUp" text="End it" do="resume" width="fill"/></row>
    </column>
  </screen>
</ui>
