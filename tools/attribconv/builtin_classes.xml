<classes>
  <constant name="pi" value="3.141592653589793"/>

  <enum name="Collision">
    <value name="none"/>
    <value name="auto" help="The model's UCX_ shapes if it has any, or else its triangles. A Body takes their hull."/>
    <value name="mesh" help="The model's triangles."/>
    <value name="scene" help="The model's UCX_ shapes, and the triangles of each mesh that no shape is named after."/>
    <value name="hull" help="The model as if wrapped in film."/>
    <value name="box"/>
    <value name="sphere"/>
    <value name="capsule" help="Upright."/>
    <value name="cylinder" help="Upright."/>
  </enum>

  <class name="Entity" base="none" help="Anything in a level.">
    <field name="model" type="asset" kind="model" group="Look"/>
    <field name="clip" type="string" group="Look" show-if="model" help="A clip of the model that it plays over and over."/>
    <field name="effect" type="asset" kind="effect" group="Look" help="It plays while the entity is awake and visible."/>
    <field name="visible" type="bool" default="true" group="Look"/>
    <field name="ambience" type="string" group="Look" help="A cue that sounds from it while it is awake."/>
    <field name="collision" type="Collision" default="auto" group="Body"/>
    <field name="collisionSize" type="vector" min="0" unit="m" group="Body" show-if="collision != none" help="Of a box, sphere, capsule or cylinder around its origin. With 0, the shape fits the model."/>
    <field name="layer" type="string" group="Body" show-if="collision != none" help="A name by which others can ignore it."/>
    <field name="ignores" type="string" group="Body" show-if="collision != none" help="The layers that it passes through, with blanks between. What never moves is on the layer level."/>
    <field name="moves" type="bool" group="Motion" help="Lets scripts move it, and keeps it out of the navmesh and the index of static things."/>
    <field name="path" type="path" group="Motion" help="The patrol or timed path that it follows. It then counts as moving."/>
    <field name="pathSpeed" type="float" default="1" group="Motion" show-if="path" help="Scales the time on a timed path."/>
    <field name="runWhile" type="mailbox" group="Motion" help="Its path or generator runs only while this is not 0. A path that runs once goes back at other times."/>
    <field name="socket" type="string" group="Motion" help="The socket or joint of its parent's model that carries it."/>
    <field name="script" type="asset" kind="script" group="Game"/>
    <field name="tags" type="string" group="Game" help="Words to find it by, with blanks between."/>
    <field name="seat" type="int" min="0" max="32" group="Game" help="The player whose actions it obeys, or 0."/>
    <field name="wakesRooms" type="bool" group="Game" help="The rooms around it stay awake, as they do around a player."/>
    <field name="alwaysOn" type="bool" group="Game" help="It belongs to no room, so it never sleeps, and its assets are always loaded."/>
  </class>

  <class name="Group" help="Holds other entities together.">
    <set field="alwaysOn" value="true"/>
  </class>

  <class name="Light" help="A spot or directional light shines along its +Z.">
    <field name="kind" type="enum" default="point">
      <value name="point"/>
      <value name="spot"/>
      <value name="directional"/>
    </field>
    <field name="color" type="color" label="Colour"/>
    <field name="intensity" type="float" default="1" min="0"/>
    <field name="innerRadius" type="float" default="1" min="0" unit="m" show-if="kind != directional" help="It starts to fade here."/>
    <field name="outerRadius" type="float" default="8" min="0" unit="m" show-if="kind != directional" help="It ends here."/>
    <field name="innerAngle" type="angle" default="20" min="0" max="90" show-if="kind == spot" help="From its axis."/>
    <field name="outerAngle" type="angle" default="30" min="0" max="90" show-if="kind == spot" help="From its axis."/>
  </class>

  <class name="Camera" help="Looks along its +Z, or follows an entity.">
    <field name="mode" type="enum" default="fixed">
      <value name="fixed" help="Stays where it is, and looks at its target if it has one."/>
      <value name="hard" help="Is bolted to its target."/>
      <value name="soft" help="Trails its target."/>
      <value name="orbit" help="Circles its target as the player looks round, and keeps out of walls."/>
      <value name="firstPerson" help="Looks where the player does, from inside its target."/>
      <value name="above" help="Follows its target from a distance, at the angle that it was placed with."/>
    </field>
    <field name="fieldOfView" type="angle" default="50" min="1" max="170" widget="slider" help="From top to bottom."/>
    <field name="target" type="entity" help="What it follows or looks at. Unless it is fixed, the default is the player's entity."/>
    <field name="offset" type="vector" default="0 1.5 0" unit="m" show-if="mode != fixed" help="The point of the target that it looks at, or from."/>
    <field name="distance" type="float" default="6" min="0" unit="m" show-if="mode != fixed and mode != firstPerson"/>
    <field name="pitch" type="angle" default="15" min="-89" max="89" show-if="mode == hard or mode == soft or mode == orbit" help="How far it looks down. An orbit starts so."/>
    <field name="lag" type="float" default="0.15" min="0" unit="s" show-if="mode == soft or mode == orbit or mode == above"/>
    <field name="priority" type="int" help="Of the cameras that are awake, the highest is used."/>
    <field name="player" type="int" min="0" max="32" help="Whose view it gives, or 0 for anyone's."/>
    <set field="moves" value="true"/>
    <set field="alwaysOn" value="true"/>
  </class>

  <class name="Trigger" help="A box that notices the characters and bodies that enter and leave it.">
    <field name="size" type="vector" default="2 2 2" min="0" unit="m"/>
    <field name="only" type="string" help="A tag that a visitor must have."/>
    <field name="playersOnly" type="bool"/>
    <field name="onEnter" type="mailbox" help="It goes up by 1 when something enters."/>
    <field name="onLeave" type="mailbox" help="It goes up by 1 when something leaves."/>
    <field name="occupied" type="mailbox" help="It counts what is inside."/>
    <field name="force" type="vector" unit="m/s²" help="Along the trigger's own axes. It moves light and heavy things alike."/>
    <field name="drag" type="float" min="0" max="60" unit="1/s" help="Slows the bodies inside."/>
    <field name="medium" type="enum" default="air" help="What it is to a character.">
      <value name="air"/>
      <value name="water" help="Its top is the surface."/>
      <value name="ladder" help="It is climbed from its +Z side."/>
    </field>
    <set field="collision" value="none"/>
  </class>

  <class name="Body" help="Falls, stacks and is pushed about.">
    <field name="mass" type="float" default="10" min="0.001" max="1000000" unit="kg"/>
    <field name="friction" type="float" default="0.6" min="0" max="10"/>
    <field name="bounce" type="float" min="0" max="1" widget="slider"/>
    <field name="drag" type="float" min="0" max="1" widget="slider" help="The share of its speed that it loses in a second."/>
    <field name="spinDrag" type="float" default="0.1" min="0" max="1" widget="slider" help="The same, of its spin."/>
    <field name="gravityScale" type="float" default="1" min="-100" max="100"/>
    <field name="plane" type="enum" default="none" help="It moves and turns only in this plane of the world.">
      <value name="none"/>
      <value name="xy"/>
      <value name="xz"/>
      <value name="yz"/>
    </field>
    <field name="frozen" type="bool" help="Only scripts, a path or its parent move it."/>
    <set field="moves" value="true"/>
  </class>

  <class name="Character" help="Walks, swims, climbs or flies as its actions ask. Its origin is at its feet.">
    <field name="radius" type="float" default="0.35" min="0.02" max="100" unit="m" group="Build"/>
    <field name="height" type="float" default="1.75" min="0.04" max="200" unit="m" group="Build"/>
    <field name="mass" type="float" default="70" min="0.001" max="1000000" unit="kg" group="Build"/>
    <field name="speed" type="float" default="5" min="0" max="200" unit="m/s" group="Walking"/>
    <field name="acceleration" type="float" default="40" min="0" unit="m/s²" group="Walking"/>
    <field name="turnRate" type="angle" default="720" min="0" unit="°/s" group="Walking"/>
    <field name="facesLook" type="bool" group="Walking" help="It faces where it looks, and not where it goes."/>
    <field name="stepHeight" type="float" default="0.4" min="0" max="100" unit="m" group="Walking"/>
    <field name="slopeLimit" type="angle" default="46" min="0" max="75" group="Walking"/>
    <field name="avoidsDrops" type="bool" group="Walking" help="It never walks off an edge."/>
    <field name="jumpHeight" type="float" default="1.2" min="0" max="1000" unit="m" group="Jumping"/>
    <field name="airControl" type="float" default="0.4" min="0" max="1" widget="slider" group="Jumping"/>
    <field name="gravityScale" type="float" default="1" min="0" max="100" group="Jumping"/>
    <field name="ledgeReach" type="float" min="0" max="100" unit="m" group="Jumping" help="It catches a ledge this far above its feet. With 0 it catches none."/>
    <field name="climbSpeed" type="float" default="2.5" min="0" max="200" unit="m/s" group="Jumping"/>
    <field name="swimSpeed" type="float" default="2.5" min="0" max="200" unit="m/s" group="Swimming and flying"/>
    <field name="flies" type="bool" group="Swimming and flying"/>
    <field name="flySpeed" type="float" default="6" min="0" max="200" unit="m/s" group="Swimming and flying" show-if="flies"/>
    <field name="leastSpeed" type="float" min="0" max="200" unit="m/s" group="Swimming and flying" show-if="flies" help="Above 0 it cannot hover, and flies the way that it faces."/>
    <use group="Noticed"/>
    <set field="moves" value="true"/>
  </class>

  <class name="Joint" abstract="true" help="Ties a body to another, or to the world.">
    <field name="first" type="entity" class="Body"/>
    <field name="second" type="entity" class="Body" help="With none, the first is tied to the joint's own place."/>
    <set field="alwaysOn" value="true"/>
  </class>

  <class name="Hinge" base="Joint" help="The first body turns about the hinge's +Y.">
    <field name="leastAngle" type="angle" default="-180" min="-180" max="180"/>
    <field name="mostAngle" type="angle" default="180" min="-180" max="180"/>
    <field name="motorSpeed" type="angle" unit="°/s"/>
    <field name="motorTorque" type="float" min="0" unit="N m" help="With a speed of 0, it is a brake."/>
  </class>

  <class name="Spring" base="Joint" help="Pulls and pushes between the bodies' centres.">
    <field name="length" type="float" default="1" min="0" unit="m"/>
    <field name="stiffness" type="float" default="200" min="0" unit="N/m"/>
    <field name="damping" type="float" default="10" min="0" unit="N s/m"/>
  </class>

  <class name="HitShape" help="A capsule along its +Y, such as a blade on a socket, that reports what it sweeps through.">
    <field name="radius" type="float" default="0.1" min="0.005" max="100" unit="m"/>
    <field name="length" type="float" default="1" min="0" max="100" unit="m"/>
    <field name="active" type="bool" help="It hits each thing once, until it is turned off and on again."/>
    <set field="collision" value="none"/>
    <set field="moves" value="true"/>
  </class>

  <class name="Generator" help="Spawns a prefab over and over.">
    <field name="prefab" type="string"/>
    <field name="interval" type="float" default="4" min="0" unit="s"/>
    <field name="mostAlive" type="int" default="4" min="1" max="100000"/>
    <field name="total" type="int" min="0" help="It stops after this many. With 0 it never does."/>
    <field name="radius" type="float" min="0" unit="m" help="They appear within this distance, at its own height."/>
    <field name="onCleared" type="mailbox" help="It goes up by 1 when all of the total are gone."/>
  </class>

  <class name="SpawnPoint" help="Where a player starts.">
    <field name="player" type="int" default="1" min="1" max="32"/>
    <field name="prefab" type="string" help="What is spawned here for that player."/>
  </class>

  <class name="Checkpoint" help="Where a player who has passed it starts again.">
    <field name="order" type="int" min="0" help="It does not replace one with a higher number."/>
    <field name="radius" type="float" default="2" min="0" unit="m"/>
  </class>

  <struct name="Budgets" help="The sizes of the game's pools. The baker works out each that is 0.">
    <field name="spawned" type="int" min="0" max="1000000" help="Spawned entities that are alive at once."/>
    <field name="world" type="float" min="0" max="64000" unit="MB"/>
    <field name="physics" type="float" min="0" max="64000" unit="MB"/>
    <field name="animation" type="float" min="0" max="64000" unit="MB"/>
    <field name="scripts" type="float" min="0" max="64000" unit="MB"/>
    <field name="effects" type="float" min="0" max="64000" unit="MB"/>
    <field name="ai" type="float" min="0" max="64000" unit="MB" label="AI"/>
  </struct>

  <class name="LevelSettings" base="none" help="What holds for a whole level.">
    <field name="title" type="string"/>
    <field name="input" type="asset" kind="input" group="Game" help="The actions and their bindings."/>
    <field name="ui" type="asset" kind="ui" label="UI" group="Game" help="The screens, in place of the ready-made ones alone."/>
    <field name="banks" type="list" of="asset" kind="bank" group="Game" help="Where cues are found."/>
    <field name="music" type="string" group="Game" help="A cue that starts with the level."/>
    <field name="gravity" type="float" default="10" min="0" max="1000" unit="m/s²" group="Game"/>
    <field name="fallDepth" type="float" default="20" min="0" unit="m" group="Game" help="What falls this far below everything is lost."/>
    <field name="searchNodes" type="int" default="2000" min="50" max="1000000" group="Game" help="How many polygons or air cells all agents' searches may look at in one step."/>
    <field name="budgets" type="Budgets" group="Game"/>
    <field name="sunHeading" type="angle" default="55" group="Sun" widget="dial" help="Toward the sun, from +Z round to +X."/>
    <field name="sunHeight" type="angle" default="38" min="1" max="90" group="Sun" widget="slider"/>
    <field name="sunColor" type="color" default="#fff1d8" label="Colour" group="Sun"/>
    <field name="sunIntensity" type="float" default="1.15" min="0" label="Intensity" group="Sun"/>
    <field name="skyColor" type="color" default="#6f9fdc" label="Sky" group="Air"/>
    <field name="horizonColor" type="color" default="#cfdcea" label="Horizon and fog" group="Air"/>
    <field name="ambientColor" type="color" default="#94a3bd" label="Light from the sky" group="Air"/>
    <field name="fogDistance" type="float" min="0" unit="m" group="Air" help="Things are half hidden this far off. 0 goes by the level's size."/>
  </class>
</classes>
