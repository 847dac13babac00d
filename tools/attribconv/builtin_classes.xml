<classes>
  <constant name="pi" value="3.141592653589793"/>

  <enum name="Collision">
    <value name="none"/>
    <value name="auto" help="The model's UCX_ shapes if it has any, or else its triangles."/>
    <value name="mesh" help="The model's triangles."/>
    <value name="scene" help="The model's UCX_ shapes, and the triangles of each mesh that no shape is named after."/>
    <value name="box" help="The box around the model."/>
  </enum>

  <class name="Entity" base="none" help="Anything in a level.">
    <field name="model" type="asset" kind="model" group="Look"/>
    <field name="clip" type="string" group="Look" show-if="model" help="A clip of the model that it plays over and over."/>
    <field name="collision" type="Collision" default="auto" group="Body" show-if="model"/>
    <field name="moves" type="bool" group="Body" help="Keeps it out of the navmesh and the index of static things."/>
    <field name="path" type="path" group="Body" help="The patrol or timed path that it follows. It then counts as moving."/>
    <field name="alwaysOn" type="bool" group="Body" help="It belongs to no room, and its assets are always loaded."/>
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

  <class name="Camera" help="Looks along its +Z.">
    <field name="fieldOfView" type="angle" default="50" min="1" max="170" widget="slider" help="From top to bottom."/>
    <field name="target" type="entity" help="What it looks at."/>
  </class>

  <class name="Trigger" help="A box that notices what enters and leaves it.">
    <field name="size" type="vector" default="2 2 2" min="0" unit="m"/>
    <field name="onEnter" type="mailbox"/>
    <field name="onLeave" type="mailbox"/>
  </class>

  <class name="SpawnPoint" help="Where a player starts.">
    <field name="player" type="int" default="1" min="1" max="32"/>
  </class>

  <class name="Checkpoint" help="Where a player who has passed it starts again.">
    <field name="order" type="int" min="0"/>
    <field name="radius" type="float" default="2" min="0" unit="m"/>
  </class>

  <class name="LevelSettings" base="none" help="What holds for a whole level.">
    <field name="title" type="string"/>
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
