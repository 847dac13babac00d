<classes>
  <include file="fighting.xml"/>

  <group name="Foe">
    <field name="alertness" type="enum" default="unaware" group="In the level">
      <value name="unaware" help="He goes about his job, and sees and hears little."/>
      <value name="alert" help="He expects her."/>
      <value name="hunting" help="He always knows where she is. Generators spawn these."/>
    </field>
    <field name="unawareSenses" type="float" default="0.6" min="0" max="1" group="Senses" help="The share of his sight that he has until he is roused."/>
    <field name="defeated" type="mailbox" group="In the level" help="It goes up by 1 when he falls."/>
    <field name="holds" type="string" group="In the level" help="A pick-up that he is sure to drop."/>
    <field name="alertRadius" type="float" default="15" min="0" unit="m" group="Senses" help="Attacked, he rouses others within it."/>
    <field name="distractedFor" type="float" default="12" min="0" unit="s" group="Senses"/>
    <field name="distractedSenses" type="float" default="0.12" min="0" max="1" group="Senses"/>
    <field name="bossBar" type="string" group="Fighting" help="The HUD's value that shows his health."/>
  </group>

  <class name="Orc" base="Agent" abstract="true" help="With no path he stands and does his idle job, facing the way he was placed.">
    <use group="Fighter"/>
    <use group="Legs"/>
    <use group="Foe"/>
    <field name="holdsPost" type="bool" group="In the level" help="He never leaves it. For towers."/>
    <field name="alarm" type="mailbox" group="In the level" help="When he sees her he blows his horn, and this goes up by 1."/>
    <field name="hornTime" type="float" default="1.6" min="0" unit="s" group="Fighting" help="A hit before then stops the horn."/>
    <field name="attacks" type="list" of="Attack" group="Fighting" help="He takes one by chance."/>
    <field name="closeRange" type="float" default="2" min="0" unit="m" group="Fighting" help="He attacks from here, centre to centre."/>
    <field name="hasBow" type="bool" group="Fighting"/>
    <field name="bow" type="Bow" group="Fighting" show-if="hasBow">
      <set field="arrowSpeed" value="18"/><set field="fullDraw" value="0.9"/>
    </field>
    <field name="shootsFrom" type="float" default="14" min="0" unit="m" group="Fighting" show-if="hasBow" help="On a post he shoots as far as he sees."/>
    <field name="blockChance" type="float" min="0" max="1" widget="slider" group="Fighting"/>
    <field name="retreatsBelow" type="float" min="0" max="1" widget="slider" group="Fighting" help="A share of his health."/>
    <field name="leapsFrom" type="float" min="0" unit="m" group="Fighting" help="He jumps at her from as far as this."/>
    <field name="idleClip" type="string" group="In the level"/>
    <field name="idleCue" type="string" group="In the level"/>
    <field name="shoutCue" type="string" default="orc_alert" group="Fighting"/>
    <set field="script" value="../scripts/orc.lua"/>
    <set field="brain" value="../brains/orc.xml"/>
    <set field="tags" value="foe"/>
    <set field="faction" value="horde"/>
    <set field="enemies" value="guardians"/>
    <set field="layer" value="horde"/>
    <set field="ignores" value="fallen"/>
    <set field="radius" value="0.4"/>
    <set field="height" value="1.8"/>
    <set field="mass" value="90"/>
    <set field="sightRange" value="20"/>
    <set field="footsteps" value="0"/>
    <set field="hurtCue" value="orc_hurt"/>
    <set field="deathCue" value="orc_die"/>
  </class>

  <class name="Scout" base="Orc">
    <set field="maxHealth" value="40"/>
    <set field="walkSpeed" value="2.5"/>
    <set field="runSpeed" value="4"/>
    <set field="mass" value="65"/>
    <set field="helpRadius" value="32"/>
    <set field="enemies" value="guardians companions"/>
    <set field="hasBow" value="true"/>
    <set field="closeRange" value="1.8"/>
    <set field="retreatsBelow" value="0.25"/>
    <set field="attacks">
      <item><set field="reach" value="1"/><set field="time" value="0.8"/><set field="damage" value="3"/><set field="clips" value="slash_left"/></item>
    </set>
  </class>

  <class name="Woodcutter" base="Orc">
    <set field="maxHealth" value="75"/>
    <set field="walkSpeed" value="1.75"/>
    <set field="runSpeed" value="3.5"/>
    <set field="helpRadius" value="8"/>
    <set field="closeRange" value="2.6"/>
    <set field="blockChance" value="0.2"/>
    <set field="retreatsBelow" value="0.2"/>
    <set field="idleClip" value="chop"/>
    <set field="idleCue" value="chop_tree"/>
    <set field="attacks">
      <item>
        <set field="reach" value="2"/><set field="time" value="1.25"/><set field="damage" value="9"/><set field="arc" value="40"/>
        <set field="clips" value="chop"/><set field="cue" value="swing_heavy"/>
      </item>
    </set>
  </class>

  <class name="Lieutenant" base="Orc">
    <set field="maxHealth" value="125"/>
    <set field="walkSpeed" value="2.25"/>
    <set field="runSpeed" value="3.75"/>
    <set field="mass" value="120"/>
    <set field="helpRadius" value="32"/>
    <set field="closeRange" value="2.2"/>
    <set field="blockChance" value="0.3"/>
    <set field="idleClip" value="sharpen"/>
    <set field="idleCue" value="sharpen"/>
    <set field="shoutCue" value="orc_growl"/>
    <set field="attacks">
      <item>
        <set field="reach" value="1.5"/><set field="time" value="0.85"/><set field="damage" value="7"/><set field="arc" value="90"/>
        <set field="clips" value="slash_right"/>
      </item>
    </set>
  </class>

  <class name="Karatok" base="Orc" help="The boss.">
    <set field="maxHealth" value="500"/>
    <set field="walkSpeed" value="2.5"/>
    <set field="runSpeed" value="4.5"/>
    <set field="mass" value="180"/>
    <set field="radius" value="0.55"/>
    <set field="height" value="2.4"/>
    <set field="helpRadius" value="32"/>
    <set field="closeRange" value="2.8"/>
    <set field="blockChance" value="0.35"/>
    <set field="leapsFrom" value="10"/>
    <set field="alertness" value="hunting"/>
    <set field="bossBar" value="bossHealth"/>
    <set field="shoutCue" value="boss_roar"/>
    <set field="attacks">
      <item>
        <set field="reach" value="2"/><set field="time" value="1.25"/><set field="damage" value="9"/><set field="arc" value="40"/>
        <set field="clips" value="chop"/><set field="weapon" value="axe"/><set field="cue" value="swing_heavy"/>
      </item>
      <item>
        <set field="reach" value="2.5"/><set field="time" value="1.1"/><set field="damage" value="12"/><set field="arc" value="140"/>
        <set field="clips" value="sweep"/><set field="weapon" value="claymore"/><set field="cue" value="swing_heavy"/>
      </item>
    </set>
  </class>

  <class name="Buzzard" base="Flyer" help="Give it a cycle 5 to 7 m up, with walker none, inside an AirVolume.">
    <use group="Fighter"/>
    <use group="Wings"/>
    <use group="Foe"/>
    <set field="script" value="../scripts/bird_of_prey.lua"/>
    <set field="brain" value="../brains/bird_of_prey.xml"/>
    <set field="animates" value="false"/>
    <set field="tags" value="foe"/>
    <set field="faction" value="horde"/>
    <set field="enemies" value="guardians companions"/>
    <set field="layer" value="horde"/>
    <set field="ignores" value="fallen guardians horde"/>
    <set field="maxHealth" value="40"/>
    <set field="radius" value="0.4"/>
    <set field="height" value="0.8"/>
    <set field="cruiseSpeed" value="3"/>
    <set field="diveSpeed" value="6"/>
    <set field="wheelRate" value="60"/>
    <set field="chargeTime" value="0"/>
    <set field="sightRange" value="22"/>
    <set field="cry" value="buzzard_cry"/>
    <set field="hurtCue" value="buzzard_cry"/>
    <set field="deathCue" value="buzzard_cry"/>
  </class>

  <class name="Raven" base="Buzzard" help="Sul'talan, the boss's bird.">
    <set field="maxHealth" value="300"/>
    <set field="cruiseSpeed" value="4"/>
    <set field="diveSpeed" value="8"/>
    <set field="wheelRate" value="120"/>
    <set field="chargeTime" value="5"/>
    <set field="talon.damage" value="4"/>
    <set field="wing.damage" value="3"/>
    <set field="chargedDive.damage" value="10"/>
    <set field="alertness" value="hunting"/>
    <set field="bossBar" value="ravenHealth"/>
    <set field="cry" value="raven_caw"/>
    <set field="hurtCue" value="raven_caw"/>
    <set field="deathCue" value="raven_caw"/>
  </class>
</classes>
