<classes>
  <class name="Ship" base="Drifter" abstract="true" help="It obeys the actions turn, thrust, sideThrust and fire, from a player or from its brain.">
    <field name="thrust" type="float" default="10" min="0" unit="m/s²" group="Engines" help="With the usual drag, its top speed is five sixths of this."/>
    <field name="sideThrust" type="float" default="4" min="0" unit="m/s²" group="Engines" help="Also backward."/>
    <field name="turnRate" type="angle" default="150" min="1" unit="°/s" group="Engines"/>
    <field name="shot" type="string" group="Gun" help="A prefab. With none it has no gun."/>
    <field name="reload" type="float" default="1.4" min="0.02" unit="s" group="Gun"/>
    <field name="barrels" type="int" default="1" min="1" max="9" group="Gun"/>
    <field name="fan" type="angle" default="7" min="0" group="Gun" help="From one barrel to the next."/>
    <field name="brood" type="string" group="Brood" help="A prefab that it hatches."/>
    <field name="broodEvery" type="float" default="5" min="0.1" unit="s" group="Brood" show-if="brood"/>
    <field name="broodSize" type="int" default="3" min="1" group="Brood" show-if="brood" help="The most that are alive at once."/>
    <field name="broodPaid" type="int" default="12" min="0" group="Brood" show-if="brood" help="Only so many are worth points, so that it cannot be milked."/>
    <field name="reflex" type="float" default="0.1" min="0" unit="s" group="Pilot" help="How long it holds its controls."/>
    <field name="foresight" type="float" min="0" unit="s" group="Pilot" help="How far ahead it looks for collisions."/>
    <field name="dodgesShots" type="bool" group="Pilot"/>
    <field name="standOff" type="float" default="9" min="0" unit="m" group="Pilot" help="From its target, in an assault."/>
    <field name="breaksOff" type="bool" default="true" group="Pilot" help="It flies a loop between one assault and the next."/>
    <field name="firesWithin" type="float" default="15" min="0" unit="m" group="Pilot"/>
    <field name="aimTolerance" type="angle" default="12" min="0" group="Pilot"/>
    <field name="lead" type="float" default="0.5" min="0" max="1" group="Pilot" help="How well it allows for its target's motion."/>
    <field name="shotSpeed" type="float" default="15" min="1" unit="m/s" group="Pilot" help="What it takes its shots' speed to be."/>
    <field name="hunger" type="float" default="0.7" min="0" max="1" group="Pilot" help="The chance that it explores toward its nearest enemy."/>
    <field name="label" type="string" help="With one, the HUD shows its health."/>
    <use group="Noticed"/>
    <use group="Mind"/>
    <set field="faction" value="swarm"/><set field="enemies" value="fleet"/><set field="layer" value="swarm"/>
    <set field="tags" value="ship hostile"/><set field="footsteps" value="0"/><set field="animates" value="false"/>
    <set field="sightRange" value="22"/><set field="sightAngle" value="170"/><set field="memory" value="3"/>
    <set field="thinkEvery" value="0.2"/><set field="drag" value="0.7"/><set field="spinDrag" value="1"/>
    <set field="script" value="../scripts/ship.lua"/>
  </class>

  <class name="Rammer" base="Ship" help="It has no gun but itself.">
    <set field="brain" value="../brains/rammer.xml"/><set field="effect" value="../effects/red_wake.xml"/>
    <set field="health" value="20"/><set field="points" value="100"/><set field="mass" value="14"/><set field="impact" value="1.3"/>
    <set field="thrust" value="11"/><set field="sideThrust" value="1"/><set field="turnRate" value="130"/>
  </class>

  <class name="Fighter" base="Ship">
    <set field="brain" value="../brains/fighter.xml"/><set field="effect" value="../effects/amber_wake.xml"/>
    <set field="health" value="30"/><set field="points" value="250"/><set field="impact" value="0.8"/>
    <set field="collisionSize" value="1.9 1.9 1.9"/><set field="foresight" value="0.8"/><set field="shot" value="fighter_shot"/>
  </class>

  <class name="Turret" base="Ship">
    <set field="brain" value="../brains/turret.xml"/>
    <set field="health" value="60"/><set field="points" value="300"/><set field="mass" value="200"/><set field="drag" value="0.95"/>
    <set field="collisionSize" value="1.9 1.9 1.9"/><set field="thrust" value="0"/><set field="sideThrust" value="0"/>
    <set field="turnRate" value="70"/><set field="sightRange" value="19"/><set field="sightAngle" value="140"/>
    <set field="shot" value="turret_shot"/><set field="reload" value="1.3"/><set field="firesWithin" value="18"/>
    <set field="shotSpeed" value="13"/><set field="aimTolerance" value="7"/>
  </class>

  <class name="Nest" base="Ship">
    <set field="brain" value="../brains/nest.xml"/>
    <set field="health" value="260"/><set field="points" value="1000"/><set field="mass" value="600"/><set field="drag" value="0.9"/>
    <set field="collisionSize" value="4.4 4.4 4.4"/><set field="thrust" value="0"/><set field="sideThrust" value="0"/>
    <set field="turnRate" value="40"/><set field="brood" value="fighter"/><set field="deathCue" value="great_blast"/>
    <set field="lineWidth" value="0.11"/>
  </class>

  <class name="Dreadnought" base="Ship" help="It carries turrets, which shield it while any lives.">
    <field name="shieldedShare" type="float" default="0.2" min="0" max="1" group="Fighting" help="Its harmTaken until then."/>
    <set field="brain" value="../brains/dreadnought.xml"/><set field="label" value="Dreadnought"/>
    <set field="health" value="650"/><set field="points" value="2500"/><set field="mass" value="1500"/><set field="impact" value="2"/>
    <!-- It is tall, so that nothing is ever pushed out through its top. -->
    <set field="collision" value="box"/><set field="collisionSize" value="2.8 10 9.4"/>
    <set field="thrust" value="3"/><set field="sideThrust" value="0.5"/><set field="turnRate" value="22"/>
    <set field="deathCue" value="great_blast"/><set field="lineWidth" value="0.12"/>
  </class>

  <class name="Friend" base="Ship" abstract="true">
    <field name="penalty" type="int" default="50" min="0" group="Fighting" help="What each of the player's hits on it costs."/>
    <set field="faction" value="fleet"/><set field="enemies" value="swarm"/><set field="layer" value="fleet"/>
    <set field="tags" value="ship friend spared"/><set field="points" value="-500"/><set field="foresight" value="0.8"/>
    <set field="effect" value="../effects/green_wake.xml"/>
  </class>

  <class name="Wingman" base="Friend">
    <set field="brain" value="../brains/wingman.xml"/><set field="collisionSize" value="1.4 1.4 1.4"/>
    <set field="health" value="80"/><set field="thrust" value="15"/><set field="sideThrust" value="7"/><set field="turnRate" value="200"/>
    <set field="shot" value="wingman_shot"/><set field="reload" value="0.8"/><set field="shotSpeed" value="30"/>
    <set field="lead" value="0.8"/><set field="sightRange" value="18"/><set field="sightAngle" value="220"/>
  </class>

  <class name="Freighter" base="Friend" help="It is unarmed.">
    <set field="brain" value="../brains/freighter.xml"/><set field="collisionSize" value="2.6 2.6 2.6"/>
    <set field="health" value="160"/><set field="mass" value="80"/><set field="thrust" value="4.5"/><set field="sideThrust" value="2"/>
    <set field="turnRate" value="60"/><set field="hunger" value="0"/><set field="foresight" value="1.2"/>
  </class>

  <class name="PlayerShip" base="Ship" help="Its brain is the autopilot.">
    <field name="rapidReload" type="float" default="0.1" min="0.02" unit="s" group="Gun"/>
    <field name="shieldFor" type="float" default="2.5" min="0" unit="s" group="Fighting" help="After each freeze."/>
    <set field="brain" value="../brains/autopilot.xml"/><set field="effect" value="../effects/blue_wake.xml"/>
    <set field="faction" value="fleet"/><set field="enemies" value="swarm"/><set field="layer" value="player"/>
    <set field="tags" value="ship player"/><set field="collisionSize" value="1.4 1.4 1.4"/>
    <set field="health" value="100"/><set field="impact" value="0.5"/><set field="deathCue" value="great_blast"/>
    <set field="thrust" value="18"/><set field="sideThrust" value="12"/><set field="turnRate" value="260"/>
    <set field="shot" value="player_shot"/><set field="reload" value="0.2"/><set field="shotSpeed" value="38"/>
    <set field="reflex" value="0.05"/><set field="thinkEvery" value="0.1"/><set field="foresight" value="0.7"/>
    <set field="dodgesShots" value="true"/><set field="breaksOff" value="false"/><set field="standOff" value="11"/>
    <set field="firesWithin" value="21"/><set field="lead" value="1"/><set field="hunger" value="1"/>
    <set field="sightRange" value="24"/><set field="sightAngle" value="300"/><set field="memory" value="1"/>
  </class>
</classes>
