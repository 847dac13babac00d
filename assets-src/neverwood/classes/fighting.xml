<!-- What all who fight share. -->
<classes>
  <struct name="Attack">
    <field name="reach" type="float" default="1" min="0" unit="m" help="From body to body."/>
    <field name="time" type="float" default="1" min="0.05" unit="s" help="The blow lands halfway through."/>
    <field name="damage" type="float" default="1" min="0"/>
    <field name="arc" type="angle" default="60" min="0" max="360"/>
    <field name="lunge" type="float" default="0.4" min="0" unit="m" help="The most that the attacker steps in."/>
    <field name="clips" type="string" help="They are played in turn. Each lasts 1 s, and is scaled to the time."/>
    <field name="weapon" type="string" help="The tag of the gear that shows."/>
    <field name="cue" type="string" default="swing"/>
  </struct>

  <struct name="Bow">
    <field name="reach" type="float" default="40" min="0" unit="m"/>
    <field name="chargedReach" type="float" default="48" min="0" unit="m"/>
    <field name="time" type="float" default="0.33" min="0.05" unit="s" help="From one shot to the next, at the quickest."/>
    <field name="damage" type="float" default="3" min="0"/>
    <field name="gain" type="float" min="0" unit="1/s" help="The share of its damage that each second of drawing adds."/>
    <field name="fullDraw" type="float" default="2" min="0.05" unit="s"/>
    <field name="arrowSpeed" type="float" default="45" min="1" unit="m/s"/>
  </struct>

  <group name="Fighter">
    <field name="maxHealth" type="float" default="100" min="1" group="Fighting"/>
    <field name="health" type="float" min="0" widget="hidden"/>
    <field name="pace" type="float" default="1" min="0" widget="hidden" help="Frost slows all that it does to this share."/>
    <field name="recovery" type="float" min="0" unit="s" group="Fighting" help="How long a hit stops it."/>
    <field name="hurtCue" type="string" group="Fighting"/>
    <field name="deathCue" type="string" group="Fighting"/>
  </group>

  <group name="Legs">
    <field name="walkSpeed" type="float" default="2.5" min="0.1" unit="m/s" group="Walking"/>
    <field name="runSpeed" type="float" default="4" min="0.1" unit="m/s" group="Walking"/>
  </group>

  <group name="Wings">
    <field name="cruiseSpeed" type="float" default="6" min="0.1" unit="m/s" group="Flying"/>
    <field name="diveSpeed" type="float" default="8" min="0.1" unit="m/s" group="Flying"/>
    <field name="wheelRate" type="angle" default="90" min="1" unit="°/s" group="Flying"/>
    <field name="crashDamage" type="float" default="3" min="0" group="Flying" help="For striking the ground."/>
    <field name="helplessFor" type="float" default="1.2" min="0" unit="s" group="Flying"/>
    <field name="cry" type="string" group="Flying"/>
    <field name="talon" type="Attack" group="Fighting">
      <set field="reach" value="0.2"/><set field="time" value="0.33"/><set field="damage" value="3"/><set field="clips" value="talon"/>
    </field>
    <field name="wing" type="Attack" group="Fighting">
      <set field="reach" value="0.4"/><set field="time" value="0.25"/><set field="damage" value="2"/><set field="clips" value="wing"/>
    </field>
    <field name="chargedDive" type="Attack" group="Fighting" help="It covers its reach in its time.">
      <set field="reach" value="20"/><set field="time" value="2"/><set field="damage" value="8"/><set field="clips" value="dive"/>
      <set field="cue" value="dive"/>
    </field>
    <field name="chargeTime" type="float" default="5" min="0" unit="s" group="Fighting" help="To fill the meter for a charged dive. With 0 it has none."/>
    <field name="charge" type="float" min="0" max="1" widget="hidden"/>
  </group>
</classes>
