<!-- All that is in the fight and has no pilot. -->
<classes>
  <class name="Drifter" base="Body" abstract="true" help="It slides in the plane, and bounces with no loss.">
    <field name="health" type="float" default="20" min="0" group="Fighting"/>
    <field name="harmTaken" type="float" default="1" min="0" group="Fighting" help="The share of each blow that gets through."/>
    <field name="impact" type="float" default="1" min="0" group="Fighting" help="The damage that it does for each m/s of a collision."/>
    <field name="points" type="int" group="Fighting" help="For the player who destroys it."/>
    <field name="startSpeed" type="range" min="0" unit="m/s" help="It arrives drifting this fast, in any direction."/>
    <field name="deathCue" type="string" default="blast"/>
    <set field="drawAs" value="lines"/><set field="lineWidth" value="0.09"/><set field="glow" value="1"/>
    <set field="collision" value="sphere"/><set field="collisionSize" value="1.7 1.7 1.7"/>
    <set field="plane" value="xz"/><set field="gravityScale" value="0"/>
    <set field="bounce" value="1"/><set field="friction" value="0"/><set field="spinDrag" value="0"/>
  </class>

  <class name="Asteroid" base="Drifter" help="It hurts every ship that it meets.">
    <field name="breaksInto" type="string" help="A prefab, of which it leaves two."/>
    <set field="layer" value="rocks"/><set field="points" value="10"/><set field="deathCue" value="crumble"/>
    <set field="glow" value="0.2"/><set field="script" value="../scripts/asteroid.lua"/>
  </class>

  <class name="Pylon" base="Drifter" help="A fixed bumper, and cover.">
    <set field="frozen" value="true"/><set field="harmTaken" value="0"/><set field="impact" value="0"/>
    <set field="collisionSize" value="3 3 3"/><set field="layer" value="rocks"/>
  </class>

  <class name="Well" base="Pylon" help="A dead star. It pulls, and burns what it catches.">
    <field name="pull" type="float" default="11" min="0" unit="m/s²" help="At its centre."/>
    <field name="reach" type="float" default="15" min="1" unit="m"/>
    <set field="impact" value="1.5"/><set field="glow" value="2"/><set field="effect" value="../effects/well.xml"/>
    <set field="script" value="../scripts/well.lua"/>
  </class>

  <class name="Current" base="Trigger" help="A stream of gas along its +Z. Its effect has this size.">
    <set field="size" value="9 4 60"/><set field="force" value="0 0 9"/><set field="only" value="ship"/>
    <set field="effect" value="../effects/current.xml"/>
  </class>

  <enum name="Gift" help="Each is also a capsule's prefab."><value name="triple"/><value name="rapid"/><value name="repair"/></enum>

  <class name="Capsule" base="Drifter" help="The player collects it. Anything else breaks it.">
    <field name="gives" type="Gift" default="triple"/>
    <field name="label" type="string"/>
    <field name="worth" type="int" default="200" min="0" help="Points for collecting it."/>
    <set field="health" value="0"/><set field="impact" value="0"/><set field="mass" value="0.05"/>
    <set field="collisionSize" value="1.9 1.9 1.9"/><set field="layer" value="capsules"/><set field="tags" value="spared"/>
    <set field="deathCue" value="shatter"/><set field="script" value="../scripts/capsule.lua"/>
  </class>

  <class name="Shot" base="Mark">
    <field name="speed" type="float" default="38" min="1" unit="m/s"/>
    <field name="range" type="float" default="23" min="1" unit="m"/>
    <field name="damage" type="float" default="10" min="0"/>
    <field name="passes" type="string" help="The layers that it flies through."/>
    <field name="cue" type="string" default="fire"/>
    <set field="lineWidth" value="0.11"/><set field="glow" value="2.5"/><set field="script" value="../scripts/shot.lua"/>
  </class>

  <class name="Warp" base="Mark" help="It warns of a ship that is about to arrive.">
    <field name="seconds" type="float" default="1.2" min="0.1" unit="s"/>
    <set field="script" value="../scripts/warp.lua"/>
  </class>
</classes>
