<classes>
  <class name="CostArea" help="A box of ground that walkers avoid, or favour.">
    <field name="size" type="vector" default="4 2 4" min="0" unit="m"/>
    <field name="cost" type="float" default="4" min="0.1" max="1000" help="A metre here counts as this many elsewhere."/>
  </class>

  <class name="BlockedArea" help="A box that no walker or flyer plans a way through.">
    <field name="size" type="vector" default="4 2 4" min="0" unit="m"/>
  </class>

  <class name="NavGate" help="A box that agents plan a way through only while it is open. Put one in each door.">
    <field name="size" type="vector" default="3 4 0.5" min="0" unit="m"/>
    <field name="open" type="bool"/>
    <field name="openWhile" type="mailbox" help="It is also open while this is not 0. Name the door's runWhile here."/>
  </class>

  <class name="JumpLink" help="Walkers may jump from here to its end.">
    <field name="end" type="vector" default="0 0 3" unit="m" help="In its own space."/>
    <field name="bothWays" type="bool" default="true"/>
  </class>

  <class name="AirVolume" help="A box of air in which flyers find their way.">
    <field name="size" type="vector" default="40 20 40" min="0" unit="m"/>
    <field name="cell" type="float" default="1" min="0.1" unit="m" help="The finest detail. An opening must be two cells and two clearances wide."/>
    <field name="clearance" type="float" default="0.5" min="0" unit="m" help="Flyers keep this far from what is solid."/>
  </class>

  <group name="Noticed">
    <field name="faction" type="string" default="players" group="Noticed" help="Its side. With none, no agent notices it."/>
    <field name="visibility" type="float" default="1" min="0" max="1" group="Noticed" help="The share of their range at which others see it."/>
    <field name="footsteps" type="float" default="6" min="0" unit="m" group="Noticed" help="How far it is heard at full speed."/>
  </group>

  <group name="Mind">
    <field name="role" type="enum" default="guard" group="Mind" show-if="not brain" help="A ready-made behaviour.">
      <value name="none"/>
      <value name="guard"/>
      <value name="flyer"/>
      <value name="companion"/>
    </field>
    <field name="brain" type="asset" kind="brain" group="Mind" help="A behaviour of your own."/>
    <field name="tables" type="string" group="Mind" show-if="brain" help="The brain's rule tables to use, such as 'hard bold'. By default its first."/>
    <field name="thinkEvery" type="float" default="0.35" min="0" max="60" unit="s" group="Mind"/>
    <field name="walker" type="string" group="Mind" help="Its navmesh. By default that of its path, or else the first. With none it goes straight."/>
    <field name="leader" type="entity" group="Mind" help="It follows this one when it has no path."/>
    <field name="followsPlayer" type="int" min="0" max="32" group="Mind" show-if="not leader" help="The player who leads it, or 0."/>
    <field name="animates" type="bool" default="true" group="Mind" help="Its brain picks its clips. Turn this off if a script does."/>
    <field name="patrolSpeed" type="float" default="0.4" min="0.05" max="1" widget="slider" group="Mind" help="A share of its full speed."/>
    <field name="enemies" type="string" default="players" group="Senses" help="Factions, with spaces between. It never counts its own."/>
    <field name="sightRange" type="float" default="18" min="0" max="1000" unit="m" group="Senses"/>
    <field name="sightAngle" type="angle" default="110" min="0" max="360" widget="slider" group="Senses" help="The whole width of its cone."/>
    <field name="hearing" type="float" default="1" min="0" max="4" group="Senses" help="Scales how far off it hears a noise."/>
    <field name="memory" type="float" default="10" min="0" max="3600" unit="s" group="Senses" help="It forgets a target that it has not noticed for this long."/>
    <field name="helpRadius" type="float" default="15" min="0" max="1000" unit="m" group="Senses" help="How far its calls for help carry."/>
  </group>

  <class name="Agent" base="Character" help="A character that patrols, notices and decides, unless a player has its seat.">
    <use group="Mind"/>
    <set field="faction" value="guards"/>
    <set field="turnRate" value="360"/>
  </class>

  <class name="Flyer" base="Agent" help="An agent that cannot hover. It finds its way inside an AirVolume.">
    <set field="role" value="flyer"/>
    <set field="radius" value="0.25"/>
    <set field="height" value="0.5"/>
    <set field="mass" value="3"/>
    <set field="turnRate" value="120"/>
    <set field="flies" value="true"/>
    <set field="leastSpeed" value="2"/>
    <set field="patrolSpeed" value="0.6"/>
    <set field="sightAngle" value="240"/>
    <set field="footsteps" value="0"/>
  </class>

  <class name="Companion" base="Agent" help="An agent that follows a player, and goes for the player's enemies.">
    <set field="role" value="companion"/>
    <set field="faction" value="players"/>
    <set field="enemies" value="guards"/>
    <set field="followsPlayer" value="1"/>
  </class>
</classes>
