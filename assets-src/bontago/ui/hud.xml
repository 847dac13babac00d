<!-- What shows in a match. scripts/rules/scoreboard.lua sets the values. -->
<ui>
  <strings language="en">
    <string name="outsideArea" text="That is outside your area"/>
    <string name="insideRing" text="Blocks dissolve inside the ring: build a tower beside it"/>
    <string name="offDisc" text="That is off the disc"/>
    <string name="noBlock" text="Your next block comes with the next turn"/>
    <string name="tooLate" text="Too late: that block is lost"/>
    <string name="cutOff" text="Grey blocks are cut off: join them to home again"/>
    <string name="got.bomb" text="A bomb! {gift} takes it out"/>
    <string name="got.ice" text="Ice! {gift} takes it out"/>
    <string name="got.anvil" text="An anvil! {gift} takes it out"/>
    <string name="lesson.1" text="Point inside your area, toward the centre, and {jump} to drop"/>
    <string name="lesson.2" text="Tall blocks reach further: {tip} tips this one over"/>
    <string name="lesson.3" text="Go on to the ring, and build a tower that reaches the flag"/>
  </strings>

  <style name="slot" width="58" height="58" radius="14" padding="7" fill="glass">
    <selected border="accent" glow="#ffd23d90" glow-size="14" zoom="1.1"/>
  </style>

  <screen name="hud" layer="hud" padding="16">
    <column style="card" anchor="top-left" gap="5">
      <column of="standings" gap="5">
        <row gap="8">
          <text text="{name}" tint="colour" size="18" width="104" height="23"/>
          <bar value="progress" max="1" tint="colour" width="84" height="12" padding="2"/>
          <image image="images/flag.png" width="20" tint="colour" opacity="0" selected="isThere"><selected opacity="1"/></image>
        </row>
      </column>
      <text style="hint" size="15" text="and {others} more" if="others"/>
    </column>

    <bar anchor="top" value="left" max="1" width="380" height="20" radius="10" fill="glass" accent="text" if="turn"
         selected="isUrgent"><selected accent="danger"/></bar>

    <!-- At the side, where it hides no tower's top. -->
    <column anchor="top-right" offset="0 122" width="230">
      <column style="card" width="fill" gap="6" if="isHeld" fade="0.2">
        <text align="centre" size="28" tint="holder.colour" text="{holder.name}\nwins in {toWin}"/>
        <bar value="held" max="1" width="fill" height="12" padding="2" tint="holder.colour"/>
      </column>
      <text style="card" width="fill" align="centre" size="19" color="#ffb09c" if="isContested"
            text="The flag is shared:\nthe ring grows"/>
    </column>

    <column style="card" anchor="top-right" width="132" height="112" gap="6" if="turn">
      <text style="hint" size="16" text="Next: {next.text}"/>
      <panel width="fill" height="fill">
        <column anchor="centre" of="next.high" gap="1">
          <row of="next.wide" gap="1"><panel width="21" height="21" radius="3" fill="#fff8f0 #d9d0ea"/></row>
        </column>
      </panel>
    </column>

    <text anchor="centre" offset="0 -130" size="150" outline="ink" text="{countdown}" if="countdown"/>
  </screen>

  <screen name="hand" layer="hud" each-player="true" padding="10">
    <column anchor="bottom" gap="5" width="fill">
      <text style="message" anchor="centre" size="19" padding="16 5" text="{own.advice:text}" if="own.isAdvised" fade="0.2"/>
      <row anchor="centre" gap="10">
        <row of="own.pocket" gap="8">
          <panel style="slot" selected="isChosen">
            <image width="fill" image="images/bomb.png" if="kind == bomb"/>
            <image width="fill" image="images/ice.png" if="kind == ice"/>
            <image width="fill" image="images/anvil.png" if="kind == anvil"/>
          </panel>
        </row>
        <row style="card" gap="16" padding="16 7">
          <text size="18" tint="own.colour" text="{own.name}"/>
          <text size="16" text="{jump} Drop   {tip} Tip   {rise} Turn   {hurl} Hurl" if="not isCrowded"/>
          <text size="16" text="{gift} Gift" if="own.pocket"/>
        </row>
      </row>
    </column>
  </screen>

  <screen name="name" layer="hud">
    <column anchor="bottom" gap="0">
      <text align="centre" size="18" outline="ink" text="{name}"/>
      <text align="centre" size="14" outline="ink" text="{title}" if="title"/>
    </column>
  </screen>
</ui>
