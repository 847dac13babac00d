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
    <field name="drawAs" type="enum" default="model" group="Look">
      <value name="model"/>
      <value name="box"/>
      <value name="billboard" help="A picture that faces the camera. With no texture, a soft dot."/>
      <value name="lines" help="Glowing lines through its points."/>
      <value name="backdrop" help="A tiled picture behind everything, while it is awake."/>
      <value name="decal" help="A picture cast down its -Y onto the ground in its box."/>
      <value name="water" help="The top of its box."/>
      <value name="nothing" help="Its model still collides, and its effect still plays."/>
    </field>
    <field name="drawSize" type="vector" min="0" unit="m" group="Look" show-if="drawAs == box or drawAs == billboard or drawAs == decal or drawAs == water" help="Around its origin. With 0, its size as a trigger or a collider, or else a metre."/>
    <field name="tint" type="color" group="Look" show-if="model or drawAs != model" help="It multiplies its colours. With less alpha, it is seen through."/>
    <field name="texture" type="asset" kind="texture" group="Look" show-if="model or drawAs != model" help="On a model, it takes the place of the colour maps."/>
    <field name="glow" type="float" min="0" max="100" group="Look" show-if="model or drawAs != model" help="The light that it gives off, in its own colours."/>
    <field name="tileSize" type="float" min="0" group="Look" show-if="drawAs == box or drawAs == backdrop" help="The texture repeats after this many metres, or heights of the view. With 0 it fits once."/>
    <field name="scrollSpeed" type="vector" group="Look" show-if="drawAs == backdrop" help="Tiles a second, to the right and up."/>
    <field name="parallax" type="float" min="0" group="Look" show-if="drawAs == backdrop" help="Heights of the view that it moves for a metre of the camera. More is nearer."/>
    <field name="linePoints" type="list" of="vector" unit="m" group="Look" show-if="drawAs == lines" help="They are joined in order. A point given twice in a row ends a stroke."/>
    <field name="lineWidth" type="float" default="0.05" min="0" unit="m" group="Look" show-if="drawAs == lines"/>
    <field name="sway" type="float" min="0" max="1" unit="m" group="Look" show-if="model" help="How far the wind moves its top. A low plant that sways also bends away from characters."/>
    <field name="mirror" type="float" min="0" max="1" widget="slider" group="Look" show-if="model or drawAs == box" help="How much its flat top reflects."/>
    <field name="castsShadow" type="bool" default="true" group="Look" show-if="model or drawAs != model"/>
    <field name="takesDecals" type="bool" default="true" group="Look" show-if="model or drawAs != model" help="Without them, it gets a blob shadow at the lowest quality."/>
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
    <field name="cameraWeight" type="float" min="0" group="Game" help="How much a group camera cares for it. A player with 0 counts as 1."/>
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
    <field name="shadows" type="bool" show-if="kind != directional" help="The nearest few such lights cast shadows."/>
    <field name="flicker" type="float" min="0" max="1" widget="slider" help="The share of its light that comes and goes, as a flame's does."/>
    <field name="staysInRoom" type="bool" help="It lights nothing outside its room's box."/>
  </class>

  <class name="Camera" help="Looks along its +Z, or follows an entity.">
    <field name="mode" type="enum" default="fixed">
      <value name="fixed" help="Stays where it is, and looks at its target if it has one."/>
      <value name="hard" help="Is bolted to its target."/>
      <value name="soft" help="Trails its target."/>
      <value name="orbit" help="Circles its target as the player looks round, and keeps out of walls."/>
      <value name="firstPerson" help="Looks where the player does, from inside its target."/>
      <value name="above" help="Follows its target from a distance, at the angle that it was placed with."/>
      <value name="rail" help="Slides along its rail to stay near its target, and looks at it."/>
      <value name="group" help="Keeps the players and all with a cameraWeight in view, at the angle that it was placed with."/>
    </field>
    <field name="fieldOfView" type="angle" default="50" min="1" max="170" widget="slider" help="From top to bottom."/>
    <field name="target" type="entity" help="What it follows or looks at. Unless it is fixed, the default is the player's entity."/>
    <field name="offset" type="vector" default="0 1.5 0" unit="m" show-if="mode != fixed" help="The point of the target that it looks at, or from."/>
    <field name="distance" type="float" default="6" min="0" unit="m" show-if="mode != fixed and mode != firstPerson and mode != rail" help="For a group, the least."/>
    <field name="rail" type="path" show-if="mode == rail"/>
    <field name="pitch" type="angle" default="15" min="-89" max="89" show-if="mode == hard or mode == soft or mode == orbit" help="How far it looks down. An orbit starts so."/>
    <field name="lag" type="float" default="0.15" min="0" unit="s" show-if="mode != fixed and mode != hard and mode != firstPerson"/>
    <field name="swingsBehind" type="float" min="0" unit="s" show-if="mode == orbit" help="Left alone for a second, it swings behind its target with this lag. With 0 it stays."/>
    <field name="priority" type="int" help="Of the cameras that are awake, the highest is used."/>
    <field name="player" type="int" min="0" max="32" help="Whose view it gives, or 0 for anyone's."/>
    <field name="blendTime" type="float" min="0" unit="s" help="How long the view takes to glide over when its priority wins."/>
    <field name="viewTint" type="color" help="It multiplies the whole view."/>
    <field name="inset" type="enum" default="none" help="It is nobody's view, and shows in this corner of the window while it is visible.">
      <value name="none"/>
      <value name="topLeft"/>
      <value name="topRight"/>
      <value name="bottomLeft"/>
      <value name="bottomRight"/>
    </field>
    <set field="moves" value="true"/>
    <set field="alwaysOn" value="true"/>
  </class>

  <class name="Cursor" help="What a player points with. At their machine it answers at once, and their action move tells the game its place.">
    <field name="player" type="int" default="1" min="0" max="32" help="Whose it is, or 0 for nobody's."/>
    <field name="range" type="float" default="30" min="1" max="1000" unit="m" help="It keeps this near the world's Y axis. The action move holds its x and z as shares of this."/>
    <field name="speed" type="float" default="10" min="0" max="1000" unit="m/s" help="With keys or a stick."/>
    <field name="easing" type="float" min="0" max="10" unit="s" help="It takes this long to reach that speed, so that a tap moves it only a little."/>
    <field name="size" type="vector" default="0.1 0.1 0.1" min="0" max="1000" unit="m" help="It lies where a box of this size around it would land."/>
    <field name="inset" type="float" min="0" unit="m" help="Pointing at the side of a thing puts it this far in, and so on top."/>
    <set field="collision" value="none"/>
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

  <class name="Water" base="Trigger" help="A box of water, which is drawn and can be swum in.">
    <set field="medium" value="water"/>
    <set field="drawAs" value="water"/>
    <set field="tint" value="#1d4a57"/>
    <set field="size" value="10 2 10"/>
  </class>

  <class name="Decal" help="A picture on the ground.">
    <set field="drawAs" value="decal"/>
    <set field="drawSize" value="2 1 2"/>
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
    <set field="takesDecals" value="false"/>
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
    <set field="takesDecals" value="false"/>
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

  <group name="Weather">
    <field name="sunHeading" type="angle" default="55" group="Sun" widget="dial" help="Toward the sun, from +Z round to +X."/>
    <field name="sunHeight" type="angle" default="38" min="1" max="90" group="Sun" widget="slider"/>
    <field name="sunColor" type="color" default="#fff1d8" label="Colour" group="Sun"/>
    <field name="sunIntensity" type="float" default="1.15" min="0" label="Intensity" group="Sun"/>
    <field name="skyColor" type="color" default="#6f9fdc" label="Sky" group="Air"/>
    <field name="horizonColor" type="color" default="#cfdcea" label="Horizon and fog" group="Air"/>
    <field name="ambientColor" type="color" default="#94a3bd" label="Light from the sky" group="Air"/>
    <field name="fogDistance" type="float" min="0" unit="m" group="Air" help="Things are half hidden this far off. 0 goes by the level's size."/>
    <field name="skyBox" type="asset" kind="texture" group="Air" help="A cube map in place of the plain sky and its sun."/>
    <field name="environmentMap" type="asset" kind="texture" group="Air" help="A cube map that shiny things reflect. By default, the sky."/>
    <field name="windHeading" type="angle" default="90" group="Air" widget="dial" help="Where it blows to."/>
    <field name="windStrength" type="float" default="1" min="0" max="2" group="Air" widget="slider"/>
    <field name="exposure" type="float" default="1" min="0" max="100" group="Picture"/>
    <field name="bloom" type="float" default="0.3" min="0" max="10" group="Picture" help="How much bright things spill over."/>
    <field name="shadowDistance" type="float" default="80" min="0" max="10000" unit="m" group="Picture" help="The sun's shadows end this far from the camera."/>
  </group>

  <class name="Atmosphere" help="While it is awake and visible, it replaces the level's sun, air and picture. Of several, a view takes the nearest.">
    <use group="Weather"/>
  </class>

  <class name="LevelSettings" base="none" help="What holds for a whole level.">
    <field name="title" type="string"/>
    <field name="input" type="asset" kind="input" group="Game" help="The actions and their bindings."/>
    <field name="ui" type="asset" kind="ui" label="UI" group="Game" help="The screens, in place of the ready-made ones alone."/>
    <field name="banks" type="list" of="asset" kind="bank" group="Game" help="Where cues are found."/>
    <field name="music" type="string" group="Game" help="A cue that starts with the level."/>
    <field name="gravity" type="float" default="10" min="0" max="1000" unit="m/s²" group="Game"/>
    <field name="solverPasses" type="int" default="10" min="1" max="200" group="Game" help="How often a step goes over all contacts. More keeps tall stacks stiller, and takes longer."/>
    <field name="firmStacks" type="bool" group="Game" help="The passes go into short substeps, so that tall stacks neither bend nor creep on a slope."/>
    <field name="fallDepth" type="float" default="20" min="0" unit="m" group="Game" help="What falls this far below everything is lost."/>
    <field name="searchNodes" type="int" default="2000" min="50" max="1000000" group="Game" help="How many polygons or air cells all agents' searches may look at in one step."/>
    <field name="budgets" type="Budgets" group="Game"/>
    <field name="splitScreen" type="enum" default="dynamic" group="Game" help="How local players share the window.">
      <value name="dynamic" help="They share a view while they are close."/>
      <value name="sideBySide"/>
      <value name="stacked"/>
      <value name="shared" help="All see the first player's camera, which keeps them in view."/>
    </field>
    <field name="splitDistance" type="float" default="10" min="0" unit="m" group="Game" show-if="splitScreen == dynamic" help="Views part here, and merge at 70% of it."/>
    <field name="seats" type="int" default="32" min="0" max="32" group="Game" help="The most players of a network game that starts here. With 0, the lobby does not offer this level."/>
    <use group="Weather"/>
  </class>
</classes>
