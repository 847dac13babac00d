<classes>
  <struct name="Effect" help="Emitters that play together.">
    <field name="duration" type="float" default="2" min="0.01" max="600" unit="s" help="How long its emitters run, or one round of a loop. Particles may outlive it."/>
    <field name="loop" type="bool" default="true" help="Starts again after each duration, until the game stops it."/>
    <field name="prewarm" type="float" min="0" max="60" unit="s" help="It starts as if it had been playing for this long."/>
    <field name="preview" type="enum" default="auto" label="Preview motion" help="How viewers move it about. A game ignores this.">
      <value name="auto" help="In a circle if it emits by distance, or else still."/>
      <value name="still"/>
      <value name="circle" help="A lap of 1.5 m radius every two seconds, with +Z ahead."/>
      <value name="swing" help="Like a sword whose blade lies along +Y."/>
    </field>
  </struct>

  <struct name="Emitter" help="A source of particles that look and move alike.">
    <field name="name" type="string" group="Emitter" help="What spawns call it. Its random numbers also follow from this."/>
    <field name="position" type="vector" min="-10000" max="10000" unit="m" group="Emitter" help="In the effect, or from the parent particle if it is spawned."/>
    <field name="rotation" type="vector" min="-360" max="360" unit="°" group="Emitter" help="About X, then Y, then Z. It emits along its +Y."/>
    <field name="space" type="enum" default="world" widget="radio" group="Emitter" help="Whether particles follow the effect once they are born.">
      <value name="world" help="They stay behind when the effect moves."/>
      <value name="local" help="They, their forces and their ground move and turn with the effect. Only this can be stateless."/>
    </field>

    <field name="rate" type="float" default="40" min="0" max="1000000" unit="/s" group="Emission" help="Particles a second. Use 0 for bursts alone."/>
    <field name="rateOverTime" type="curve" default="0 1" min="0" max="1" group="Emission" show-if="rate > 0" help="The share of the rate, over the time that it emits."/>
    <field name="perMetre" type="float" min="0" max="10000" unit="/m" label="By distance" group="Emission" help="Particles for each metre that the emitter moves."/>
    <field name="topSpeed" type="float" default="12" min="0.01" max="10000" unit="m/s" group="Emission" show-if="perMetre > 0" help="The pool has room for moving this fast."/>
    <field name="delay" type="float" min="0" max="600" unit="s" group="Emission" help="From the start of the effect, or of each loop."/>
    <field name="duration" type="float" min="0" max="600" unit="s" group="Emission" help="How long it emits by rate and distance. 0 is to the effect's end."/>
    <field name="maxParticles" type="int" min="0" max="4000000" label="Pool size" group="Emission" help="The most alive at once. 0 lets the baker work it out."/>
    <field name="leastQuality" type="float" min="0" max="1" widget="slider" group="Emission" help="The quality scale does not thin it below this. Use 1 for what a player must see."/>

    <field name="shape" type="enum" default="cone" group="Shape" help="Where particles start, and which way they go.">
      <value name="point" help="Along +Y."/>
      <value name="sphere" help="Outward."/>
      <value name="box" help="Along +Y."/>
      <value name="cone" help="From a disc, fanning out around +Y."/>
      <value name="ring" help="From a disc or its rim, outward."/>
      <value name="mesh" help="From a model's surface, the way that it faces."/>
    </field>
    <field name="radius" type="float" default="0.1" min="0" max="10000" unit="m" group="Shape" show-if="shape == sphere or shape == cone or shape == ring" help="Of the sphere, the ring or the cone's base."/>
    <field name="thickness" type="float" default="1" min="0" max="1" widget="slider" group="Shape" show-if="shape == sphere or shape == cone or shape == ring" help="0 is the outer edge alone, and 1 fills the shape."/>
    <field name="boxSize" type="vector" default="1 1 1" min="0" max="10000" unit="m" group="Shape" show-if="shape == box" help="The length of each side."/>
    <field name="coneAngle" type="angle" default="20" min="0" max="180" widget="slider" group="Shape" show-if="shape == cone" help="From its axis to its edge."/>
    <field name="shapeModel" type="asset" kind="model" label="Model" group="Shape" show-if="shape == mesh" help="Its triangles are copied into the effect, as it was saved."/>
    <field name="aimUp" type="bool" label="Aim along +Y" group="Shape" show-if="shape != point and shape != box" help="Sends particles along the emitter's +Y, whatever the shape."/>
    <field name="spread" type="angle" min="0" max="180" widget="slider" group="Shape" help="The most that a particle strays from its direction."/>

    <field name="life" type="range" default="1.2 2" min="0.01" max="120" unit="s" group="Motion" help="How long a particle lasts."/>
    <field name="speed" type="range" default="0.8 1.4" min="-10000" max="10000" unit="m/s" group="Motion" help="At birth. Below 0 it goes the other way."/>
    <field name="speedOverLife" type="curve" default="0 1" min="-100" max="100" group="Motion" help="Multiplies how far it moves."/>
    <field name="inheritVelocity" type="float" min="-10" max="10" group="Motion" help="The share that it takes of the emitter's velocity in world space, or of its parent particle's."/>

    <field name="ground" type="enum" default="none" widget="radio" label="At the ground" group="Ground" help="What a particle does when it reaches the level plane of the ground.">
      <value name="none" label="Pass"/>
      <value name="bounce"/>
      <value name="die"/>
    </field>
    <field name="groundHeight" type="float" min="-10000" max="10000" unit="m" label="Height" group="Ground" show-if="ground != none" help="Above the game's ground, or in local space above the effect."/>
    <field name="bounce" type="float" default="0.4" min="0" max="1" widget="slider" group="Ground" show-if="ground == bounce" help="The share of its falling speed that it leaves with."/>
    <field name="friction" type="float" default="0.2" min="0" max="1" widget="slider" group="Ground" show-if="ground == bounce" help="The share of its speed along the ground that each touch takes."/>

    <field name="size" type="range" default="0.05 0.16" min="0" max="10000" unit="m" group="Size and turn" help="Its width. For a model, a scale."/>
    <field name="sizeOverLife" type="curve" default="0 1" min="0" max="100" group="Size and turn" help="Multiplies the size."/>
    <field name="aspect" type="float" default="1" min="0.01" max="100" group="Size and turn" show-if="render != ribbon and render != trail" help="Height over width."/>
    <field name="angle" type="range" min="-360" max="360" unit="°" group="Size and turn" show-if="render == billboard or render == mesh" help="At birth, counter-clockwise. A mesh turns about a random axis."/>
    <field name="spin" type="range" min="-36000" max="36000" unit="°/s" group="Size and turn" show-if="render == billboard or render == mesh" help="How fast the angle changes."/>

    <field name="color" type="color" label="Colour" group="Colour" help="Multiplies the sprite or texture."/>
    <field name="randomColor" type="gradient" default="0 #ffffff" label="Random colour" group="Colour" help="Each particle is also multiplied by one colour picked from this."/>
    <field name="colorOverLife" type="gradient" default="0 #ffffff00; 0.1 #ffffff; 0.4 #ffffff90; 1 #ffffff00" label="Colour over life" group="Colour" help="Multiplies the colour and opacity."/>
    <field name="brightness" type="float" default="1" min="0" max="100" group="Colour" help="Above 1, the middle of a sprite burns out toward white."/>
    <field name="blend" type="enum" default="additive" group="Colour" help="How it mixes with what is behind it.">
      <value name="alpha" help="Covers: smoke, dust."/>
      <value name="additive" help="Adds light: fire, sparks."/>
      <value name="premultiplied" help="Goes from one to the other by the glow curve: fire that cools into smoke."/>
      <value name="opaque" help="Solid where the opacity is over a half: debris, leaves."/>
    </field>
    <field name="glowOverLife" type="curve" default="0 0" min="0" max="1" group="Colour" show-if="blend == premultiplied" help="0 covers what is behind, and 1 only adds light."/>
    <field name="lit" type="bool" group="Colour" help="The sun and sky light it."/>

    <field name="render" type="enum" default="billboard" label="Draw as" group="Drawing" help="What is drawn for each particle.">
      <value name="billboard" help="A flat picture."/>
      <value name="stretched" help="A picture that points the way it moves, and lengthens with speed."/>
      <value name="ribbon" help="One band through all the particles, from the youngest to the oldest."/>
      <value name="trail" help="A band behind each particle."/>
      <value name="mesh" help="A model."/>
    </field>
    <field name="facing" type="enum" default="camera" group="Drawing" show-if="render == billboard or render == ribbon" help="Which way it is turned.">
      <value name="camera"/>
      <value name="upright" help="It stands along the world's Y."/>
      <value name="emitter" help="A billboard lies flat across the emitter's Y. A ribbon spans that axis, as a blade does."/>
    </field>
    <field name="stretch" type="float" default="0.05" min="0" max="10" unit="s" group="Drawing" show-if="render == stretched" help="It is longer by the way that it goes in this time."/>
    <field name="trailTime" type="float" default="0.4" min="0.01" max="10" unit="s" group="Drawing" show-if="render == trail" help="How far back the trail reaches."/>
    <field name="model" type="asset" kind="model" group="Drawing" show-if="render == mesh" help="With none, each particle is a chip of stone."/>
    <field name="sort" type="enum" default="auto" group="Drawing" show-if="render != ribbon" help="Which particles are drawn on top.">
      <value name="auto" help="By distance for alpha and premultiplied blending."/>
      <value name="distance" help="The nearest."/>
      <value name="age" help="The youngest. It costs nothing, and the emitter can be stateless."/>
    </field>
    <field name="softness" type="float" default="0.1" min="0" max="100" unit="m" label="Soft edge" group="Drawing" show-if="blend != opaque" help="It fades out over this distance in front of solid things."/>

    <field name="sprite" type="enum" default="dot" group="Picture" show-if="not texture" help="A picture that needs no file.">
      <value name="dot" label="Soft dot"/>
      <value name="spark" help="A hot core in a faint halo."/>
      <value name="smoke" label="Smoke puff" help="Each is different, and it churns."/>
      <value name="flame" help="A tongue that flickers and breaks up with age."/>
      <value name="ring"/>
      <value name="star" help="A glint with four points."/>
      <value name="bubble"/>
      <value name="leaf"/>
      <value name="streak" help="For ribbons and trails: soft at the sides, fading to the tail."/>
      <value name="slash" help="For a blade's ribbon: bright at the tip, in fine lines."/>
      <value name="square"/>
    </field>
    <field name="texture" type="asset" kind="texture" group="Picture" help="Takes the sprite's place. On a ribbon or trail its left edge is the head."/>
    <field name="columns" type="int" default="1" min="1" max="64" group="Picture" show-if="texture" help="Of a flip-book, which plays in reading order."/>
    <field name="rows" type="int" default="1" min="1" max="64" group="Picture" show-if="texture" help="Of a flip-book."/>
    <field name="frameRate" type="float" min="0" max="1000" unit="/s" group="Picture" show-if="columns > 1 or rows > 1" help="0 plays the frames once over a life, or holds a random frame."/>
    <field name="randomFrame" type="bool" group="Picture" show-if="columns > 1 or rows > 1" help="Each particle starts on a frame of its own."/>
    <field name="blendFrames" type="bool" default="true" group="Picture" show-if="columns > 1 or rows > 1" help="Fades from each frame to the next."/>
    <field name="scrollU" type="float" min="-100" max="100" unit="/s" label="Scroll across" group="Picture" help="Widths a second that a texture, or a sprite's grain, slides to the right."/>
    <field name="scrollV" type="float" min="-100" max="100" unit="/s" label="Scroll down" group="Picture" help="Heights a second that a texture, or a sprite's grain, slides down."/>
    <field name="tiling" type="float" default="1" min="0.01" max="1000" group="Picture" show-if="render == ribbon or render == trail" help="How many times the texture repeats along the band."/>
  </struct>

  <struct name="Burst" help="Many particles at once.">
    <field name="time" type="float" min="0" max="600" unit="s" help="After the emitter's delay."/>
    <field name="count" type="int" default="30" min="1" max="4000000" help="Particles each time."/>
    <field name="times" type="int" default="1" min="1" max="1000" help="How often it goes off in one round of the effect."/>
    <field name="interval" type="float" default="0.2" min="0.001" max="600" unit="s" show-if="times > 1" help="From one time to the next."/>
  </struct>

  <struct name="Force" help="Pushes an emitter's particles.">
    <field name="kind" type="enum" default="gravity" help="What it does.">
      <value name="gravity" help="A steady pull along the direction."/>
      <value name="wind" help="Air that moves along the direction, and carries particles with it."/>
      <value name="drag" help="Slows particles down."/>
      <value name="vortex" help="Whirls particles counter-clockwise about the direction."/>
      <value name="noise" help="Eddies that change with time."/>
      <value name="attractor" help="Pulls toward a point, or with a strength below 0 pushes away."/>
    </field>
    <field name="strength" type="float" default="9.81" min="-10000" max="10000" help="An acceleration in m/s². For wind, its speed in m/s. For drag, how fast speed decays, a second."/>
    <field name="direction" type="vector" default="0 -1 0" min="-10000" max="10000" show-if="kind == gravity or kind == wind or kind == vortex" help="Its length does not matter."/>
    <field name="position" type="vector" min="-10000" max="10000" unit="m" show-if="kind == vortex or kind == attractor" help="Its centre, in the effect."/>
    <field name="radius" type="float" min="0" max="10000" unit="m" show-if="kind == vortex or kind == attractor" help="It fades to nothing this far from its centre or axis. 0 reaches everywhere."/>
    <field name="pull" type="float" min="-10000" max="10000" unit="m/s²" show-if="kind == vortex" help="Toward the axis, to keep particles from flying outward."/>
    <field name="grip" type="float" default="1" min="0" max="1000" unit="/s" show-if="kind == wind" help="How quickly particles take up the wind's speed. It is a drag, too."/>
    <field name="scale" type="float" default="1" min="0.001" max="10000" unit="m" show-if="kind == noise" help="The size of an eddy."/>
    <field name="change" type="float" default="0.3" min="0" max="100" unit="/s" show-if="kind == noise" help="How quickly the eddies shift."/>
  </struct>

  <struct name="Spawn" help="Starts another emitter's particles where one of this emitter's is.">
    <field name="on" type="enum" default="death" widget="radio" label="When" help="The moment in the parent particle's life.">
      <value name="birth"/>
      <value name="death"/>
      <value name="impact" help="Each time that it strikes the ground."/>
    </field>
    <field name="emitter" type="string" help="Its name. An emitter that is spawned emits nothing by itself."/>
    <field name="count" type="int" default="1" min="1" max="1000" help="Particles each time."/>
    <field name="chance" type="float" default="1" min="0" max="1" widget="slider" help="The share of those moments at which it happens."/>
  </struct>
</classes>
