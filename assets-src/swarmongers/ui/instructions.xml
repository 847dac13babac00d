<ui>
  <style name="deed" width="170" size="19" color="dim"/>
  <style name="keys" width="fill" size="19"/>
  <style name="entry" gap="10"/>
  <style name="icon" height="70"/>
  <style name="words" width="fill" gap="0"/>
  <style name="about" size="17" color="dim"/>

  <screen name="instructions" style="backdrop" transition="slide">
    <column style="window" width="860" gap="12">
      <text style="title" text="Instructions" padding="0"/>
      <text size="20" text="Destroy every hostile ship to clear a level. Arrows round your ship point to those out of sight. You drift, so brake in time: a crash hurts more the faster it is."/>
      <column gap="4">
        <row><panel width="170"/><text style="keys" color="pink" text="Keys"/><text style="keys" color="pink" text="Mouse"/><text style="keys" color="pink" text="Pad"/></row>
        <row><text style="deed" text="Turn"/><text style="keys" text="A D, or Left Right"/><text style="keys" text="Move the pointer"/><text style="keys" text="Left stick"/></row>
        <row><text style="deed" text="Thrust, brake"/><text style="keys" text="W S, or Up Down"/><text style="keys" text="Right button, or W S"/><text style="keys" text="RT, LT"/></row>
        <row><text style="deed" text="Side thrust"/><text style="keys" text="Q E"/><text style="keys" text="A D"/><text style="keys" text="LB, RB"/></row>
        <row><text style="deed" text="Fire"/><text style="keys" text="Space"/><text style="keys" text="Left button"/><text style="keys" text="A"/></row>
        <row><text style="deed" text="Autopilot"/><text style="keys" text="Tab"/><text style="keys" text="Tab"/><text style="keys" text="Y"/></row>
      </column>
      <text style="hint" size="17" text="A click steers by mouse, and {fire} by keys again. The options can change these controls."/>
      <row padding="120 0">
        <column width="fill" gap="0"><image style="icon" anchor="centre" image="images/triple.png"/><text font="bold" size="19" align="centre" text="Triple fire"/></column>
        <column width="fill" gap="0"><image style="icon" anchor="centre" image="images/rapid.png"/><text font="bold" size="19" align="centre" text="Rapid fire"/></column>
        <column width="fill" gap="0"><image style="icon" anchor="centre" image="images/repair.png"/><text font="bold" size="19" align="centre" text="Repair"/></column>
      </row>
      <text size="20" text="Two capsules drift through each level. Fly into them: a shot, or anything else, breaks them. Better guns last until the level ends or you lose the ship."/>
      <row><button text="Know your enemy" do="open ships" width="fill"/><button text="{@kiln.back}" do="close" width="fill"/></row>
    </column>
  </screen>

  <screen name="ships" style="backdrop" transition="slide">
    <column style="window" width="860" gap="12">
      <text style="title" text="Ships and points" padding="0"/>
      <row gap="40">
        <column width="fill" gap="4">
          <row style="entry"><image style="icon" image="images/mite.png"/><column style="words">
            <row><text style="name" font="bold" color="text" size="19" text="Mite"/><text size="17" color="gold" text="40"/></row>
            <text style="about" text="Never alone."/></column></row>
          <row style="entry"><image style="icon" image="images/rammer.png"/><column style="words">
            <row><text style="name" font="bold" color="text" size="19" text="Rammer"/><text size="17" color="gold" text="100"/></row>
            <text style="about" text="Flies straight at you."/></column></row>
          <row style="entry"><image style="icon" image="images/lurker.png"/><column style="words">
            <row><text style="name" font="bold" color="text" size="19" text="Lurker"/><text size="17" color="gold" text="150"/></row>
            <text style="about" text="Sleeps until you come near."/></column></row>
          <row style="entry"><image style="icon" image="images/stalker.png"/><column style="words">
            <row><text style="name" font="bold" color="text" size="19" text="Stalker"/><text size="17" color="gold" text="200"/></row>
            <text style="about" text="Rams, and dodges your fire."/></column></row>
          <row style="entry"><image style="icon" image="images/fighter.png"/><column style="words">
            <row><text style="name" font="bold" color="text" size="19" text="Fighter"/><text size="17" color="gold" text="250"/></row>
            <text style="about" text="Circles and shoots."/></column></row>
          <row style="entry"><image style="icon" image="images/ace.png"/><column style="words">
            <row><text style="name" font="bold" color="text" size="19" text="Ace"/><text size="17" color="gold" text="500"/></row>
            <text style="about" text="Two guns, and good aim."/></column></row>
        </column>
        <column width="fill" gap="4">
          <row style="entry"><image style="icon" image="images/turret.png"/><column style="words">
            <row><text style="name" font="bold" color="text" size="19" text="Turret"/><text size="17" color="gold" text="300"/></row>
            <text style="about" text="Slow to turn."/></column></row>
          <row style="entry"><image style="icon" image="images/nest.png"/><column style="words">
            <row><text style="name" font="bold" color="text" size="19" text="Nest"/><text size="17" color="gold" text="1000"/></row>
            <text style="about" text="Hatches ships until it dies."/></column></row>
          <row style="entry"><image style="icon" image="images/dreadnought.png"/><column style="words">
            <row><text style="name" font="bold" color="text" size="19" text="Dreadnought"/><text size="17" color="gold" text="2500"/></row>
            <text style="about" text="Shoot its turrets first."/></column></row>
          <row style="entry"><image style="icon" image="images/rock.png"/><column style="words">
            <row><text style="name" font="bold" color="text" size="19" text="Asteroid"/><text size="17" color="gold" text="10"/></row>
            <text style="about" text="Hurts everyone."/></column></row>
          <row style="entry"><image style="icon" image="images/wingman.png"/><column style="words">
            <row><text style="name" font="bold" color="text" size="19" text="Wingman"/><text size="17" color="danger" text="–50 a hit"/></row>
            <text style="about" text="Fights beside you."/></column></row>
          <row style="entry"><image style="icon" image="images/freighter.png"/><column style="words">
            <row><text style="name" font="bold" color="text" size="19" text="Freighter"/><text size="17" color="danger" text="–50 a hit"/></row>
            <text style="about" text="Unarmed. Keep it alive."/></column></row>
        </column>
      </row>
      <button text="{@kiln.back}" do="close" width="240" anchor="centre"/>
    </column>
  </screen>
</ui>
