<classes>
  <constant name="specialSize" value="1.6"/>

  <struct name="Radii" help="How far each special block works.">
    <field name="bomb" type="float" default="7.5" min="0" unit="m"/>
    <field name="ice" type="float" default="6" min="0" unit="m"/>
    <field name="anvil" type="float" default="4" min="0" unit="m"/>
  </struct>

  <class name="Sky" base="LevelSettings" help="What both levels have.">
    <set field="input" value="input.xml"/>
    <set field="ui" value="ui/screens.xml"/>
    <set field="banks"><item value="sounds/bank.xml"/></set>
    <set field="gravity" value="18"/>
    <set field="firmStacks" value="true"/>
    <set field="fallDepth" value="10"/>
    <set field="budgets.spawned" value="6000"/>
    <set field="splitScreen" value="shared"/>
    <set field="skyBox" value="textures/sky.png"/>
    <set field="sunHeading" value="100"/>
    <set field="sunHeight" value="40"/>
    <set field="sunColor" value="#ffe6c4"/>
    <set field="sunIntensity" value="1.35"/>
    <set field="ambientColor" value="#9490ba"/>
    <set field="horizonColor" value="#f6c9b4"/>
    <set field="fogDistance" value="420"/>
    <set field="shadowDistance" value="120"/>
    <set field="bloom" value="0.25"/>
  </class>

  <class name="Match" help="The rules, and the referee who keeps them.">
    <field name="isShow" type="bool" help="Computer players play it over and over, with no screens or sound."/>

    <field name="countdown" type="float" default="3" min="0" unit="s" group="Turns"/>
    <field name="turnSeconds" type="list" of="float" unit="s" group="Turns" help="For each pace that players can choose."/>
    <field name="lull" type="float" default="1.1" min="0" unit="s" group="Turns" help="A turn ends this long after the last player's drop."/>
    <field name="holderGrace" type="float" default="2.5" min="0" unit="s" group="Turns" help="Or this long, if only the flag's holder has yet to drop."/>
    <field name="shapes" type="list" of="vector" unit="m" group="Turns" help="All players get the same one in a turn, as it lies."/>
    <field name="holdSeconds" type="float" default="10" min="1" unit="s" group="Turns" help="Holding the flag alone for this long wins."/>

    <field name="homeReach" type="float" default="4.5" min="1" unit="m" group="Areas" help="The radius of the circle round a home flag."/>
    <field name="blockReach" type="float" default="1.1" min="0" unit="m" group="Areas" help="The radius of a block's circle, before its height counts."/>
    <field name="reachPerMetre" type="float" default="0.5" min="0.01" group="Areas" help="What it gains for each metre from the disc to the block's top."/>
    <field name="settledWithin" type="float" default="0.06" min="0" unit="m" group="Areas" help="A block has settled if it moves less in a third of a second."/>
    <field name="firstRing" type="float" default="6.5" min="0" unit="m" group="Areas" help="Blocks dissolve this near the flag, so only a tower can reach it."/>
    <field name="leastRing" type="float" default="2" min="0" unit="m" group="Areas"/>
    <field name="mostRing" type="float" default="13" min="0" unit="m" group="Areas"/>
    <field name="ringGrowth" type="float" default="0.1" min="0" unit="m/s" group="Areas" help="While the flag is contested."/>
    <field name="ringShrinking" type="float" default="0.035" min="0" unit="m/s" group="Areas" help="While nobody reaches the flag."/>

    <field name="discRadius" type="float" default="24" min="10" unit="m" group="Disc" help="For a few players. It is also the model's."/>
    <field name="homeSpacing" type="float" default="6.5" min="1" unit="m" group="Disc" help="The disc grows to keep homes this far apart."/>
    <field name="homeInset" type="float" default="3" min="0" unit="m" group="Disc" help="From the rim."/>
    <field name="stiffness" type="float" default="26" min="1" unit="kg" group="Disc" help="This much on the rim tilts the empty disc by a degree."/>
    <field name="steadying" type="float" default="0.03" min="0" group="Disc" help="The share of the whole load that adds to its stiffness."/>
    <field name="mostTilt" type="angle" default="10" min="0" max="45" group="Disc"/>
    <field name="leastTilt" type="angle" default="0.12" min="0" max="5" group="Disc" help="It does not stir for less, so that all on it can rest."/>
    <field name="tiltLag" type="float" default="0.7" min="0.1" unit="s" group="Disc"/>

    <field name="giftTurns" type="int" default="4" min="1" group="Gifts" help="One falls this often for each four players."/>
    <field name="gifts" type="list" of="string" group="Gifts" help="The prefabs that a gift may hold."/>
    <field name="radii" type="Radii" group="Gifts"/>
    <field name="specialSize" type="vector" default="specialSize specialSize specialSize" unit="m" group="Gifts" widget="hidden"/>
    <field name="pocketSize" type="int" default="3" min="1" group="Gifts"/>

    <field name="colours" type="list" of="color" group="Players"/>
    <field name="names" type="list" of="string" group="Players" help="Of computer players."/>
    <field name="deck" type="entity" group="Parts" help="It tilts, and carries the disc and all that is fixed to it."/>
    <field name="disc" type="entity" group="Parts"/>
    <field name="cloth" type="entity" group="Parts" help="Of the centre flag."/>
    <field name="ring" type="entity" group="Parts"/>
    <field name="probe" type="entity" group="Parts" help="Scripts turn it, to try a block out."/>
    <field name="dissolving" type="asset" kind="effect" default="effects/dissolve.xml" group="Parts"/>
    <field name="fireworks" type="asset" kind="effect" default="effects/fireworks.xml" group="Parts"/>

    <set field="script" value="scripts/match.lua"/>
    <set field="turnSeconds"><item value="12"/><item value="8"/><item value="5"/></set>
    <set field="shapes">
      <item value="2 2 2"/><item value="3 1 2"/><item value="3 1 3"/><item value="4 1 1"/>
      <item value="2 1 2"/><item value="3 2 2"/><item value="4 1 2"/><item value="3 1 1"/>
    </set>
    <set field="gifts"><item value="bomb"/><item value="ice"/><item value="anvil"/></set>
    <set field="colours">
      <item value="#ff5a4d"/><item value="#38b6ff"/><item value="#ffd23d"/><item value="#52d96b"/>
      <item value="#c77dff"/><item value="#ff9433"/><item value="#35e6d0"/><item value="#ff7ac2"/>
      <item value="#ffa093"/><item value="#93ffbb"/><item value="#d693ff"/><item value="#fff193"/>
      <item value="#93f2ff"/><item value="#ff93d7"/><item value="#bcff93"/><item value="#93a1ff"/>
      <item value="#b71212"/><item value="#12b73b"/><item value="#6412b7"/><item value="#b78e12"/>
      <item value="#12b7b7"/><item value="#b7128e"/><item value="#64b712"/><item value="#123bb7"/>
      <item value="#e08f55"/><item value="#55e0b2"/><item value="#d555e0"/><item value="#c8e055"/>
      <item value="#55a5e0"/><item value="#e05583"/><item value="#60e055"/><item value="#6c55e0"/>
    </set>
    <set field="names">
      <item value="Ada"/><item value="Bolt"/><item value="Cog"/><item value="Dot"/><item value="Echo"/><item value="Flint"/>
      <item value="Gizmo"/><item value="Hex"/><item value="Iris"/><item value="Jolt"/><item value="Kit"/><item value="Lux"/>
      <item value="Mica"/><item value="Nib"/><item value="Opal"/><item value="Pip"/><item value="Quill"/><item value="Rook"/>
      <item value="Slate"/><item value="Tock"/><item value="Umber"/><item value="Volt"/><item value="Wren"/><item value="Xeno"/>
      <item value="Yarn"/><item value="Zinc"/><item value="Ash"/><item value="Brick"/><item value="Clay"/><item value="Dune"/>
      <item value="Elm"/><item value="Fig"/>
    </set>
  </class>

  <class name="Player" help="A home flag, with all that is its owner's. Its brain plays when no person does.">
    <use group="Noticed"/>
    <use group="Mind"/>
    <field name="number" type="int" min="0" max="32" help="Its seat."/>
    <field name="name" type="string"/>
    <field name="title" type="string" help="Shown under a computer player's name."/>
    <field name="isPerson" type="bool"/>
    <field name="colour" type="color"/>
    <set field="brain" value="brains/player.xml"/>
    <set field="role" value="none"/>
    <set field="enemies" value=""/>
    <set field="animates" value="false"/>
    <set field="script" value="scripts/player.lua"/>
    <set field="model" value="models/home.fbx"/>
    <set field="collision" value="none"/>
    <set field="moves" value="true"/>
  </class>

  <class name="Hand" base="Cursor" help="Shows a player's block where it would land.">
    <field name="turnStep" type="angle" default="15" min="1" max="90"/>
    <field name="turnRepeat" type="float" default="0.12" min="0.02" unit="s"/>
    <field name="dropHeight" type="float" default="0.12" min="0" unit="m"/>
    <field name="hurlHeight" type="float" default="6" min="0" unit="m"/>
    <field name="hurlSpeed" type="float" default="14" min="0" unit="m/s"/>
    <field name="snapping" type="float" default="5" min="0" unit="m" help="From this far off, a block goes to the nearest place where it may."/>
    <set field="speed" value="14"/>
    <set field="easing" value="0.35"/>
    <set field="inset" value="0.7"/>
    <set field="drawAs" value="box"/>
    <set field="texture" value="textures/block.png"/>
    <set field="tileSize" value="1"/>
    <set field="visible" value="false"/>
  </class>

  <class name="Eye" base="Camera" help="A person's view.">
    <field name="zoomRange" type="range" default="0.7 3.2" help="Its distance, in radii of the disc."/>
    <field name="zoomRate" type="float" default="1.4" unit="1/s"/>
    <set field="mode" value="orbit"/>
    <set field="distance" value="26"/>
    <set field="pitch" value="35"/>
    <set field="fieldOfView" value="42"/>
    <set field="offset" value="0 1 -3"/>
  </class>

  <class name="Load" base="Body" abstract="true" help="What lies on the disc, and tilts it.">
    <field name="owner" type="int" min="0" max="32" help="A seat, or 0."/>
    <field name="landing" type="string" default="knock" help="A cue."/>
    <field name="dust" type="asset" kind="effect" default="effects/dust.xml"/>
    <set field="collision" value="box"/>
    <set field="friction" value="0.85"/>
    <set field="drag" value="0.02"/>
    <set field="spinDrag" value="0.15"/>
  </class>

  <class name="Block" base="Load" help="Its scale is its size.">
    <field name="leastMass" type="float" default="5" min="0" unit="kg"/>
    <field name="density" type="float" default="1" min="0" unit="kg/m³" help="On top of that."/>
    <set field="collisionSize" value="1 1 1"/>
    <set field="glow" value="0.16"/>
    <set field="script" value="scripts/block.lua"/>
    <set field="drawAs" value="box"/>
    <set field="texture" value="textures/block.png"/>
    <set field="tileSize" value="1"/>
  </class>

  <class name="Special" base="Load" abstract="true" help="What a gift holds. It adds no circle, and may go inside the ring.">
    <field name="burst" type="asset" kind="effect"/>
    <set field="collisionSize" value="specialSize specialSize specialSize"/>
  </class>

  <class name="Bomb" base="Special">
    <field name="fuse" type="float" default="2" min="0" unit="s"/>
    <field name="blast" type="float" default="17" min="0" unit="m/s" help="What it gives a block that it touches."/>
    <set field="model" value="models/bomb.fbx"/>
    <set field="burst" value="effects/explosion.xml"/>
    <set field="script" value="scripts/bomb.lua"/>
  </class>

  <class name="Ice" base="Special">
    <field name="lasts" type="float" default="9" min="0" unit="s"/>
    <field name="slipperiness" type="float" default="0.004" min="0" help="The friction of what is near it."/>
    <field name="shiver" type="float" default="0.7" min="0" unit="m/s" help="It starts a block sliding, even on a level disc."/>
    <set field="model" value="models/ice.fbx"/>
    <set field="burst" value="effects/frost.xml"/>
    <set field="script" value="scripts/ice.lua"/>
  </class>

  <class name="Anvil" base="Special">
    <field name="jolt" type="float" default="7" min="0" unit="°/s" help="What its landing does to the disc, at the rim."/>
    <field name="blow" type="float" default="5" min="0" unit="m/s" help="What it gives the blocks right under it."/>
    <set field="mass" value="130"/>
    <set field="landing" value="clang"/>
    <set field="model" value="models/anvil.fbx"/>
    <set field="burst" value="effects/shock.xml"/>
    <set field="script" value="scripts/anvil.lua"/>
  </class>

  <class name="Gift" base="Load" help="It floats down, and goes to whoever's area holds it.">
    <field name="height" type="float" default="20" min="0" unit="m" help="Where it appears."/>
    <field name="sinking" type="float" default="4" min="0.1" unit="m/s"/>
    <field name="lasts" type="float" default="50" min="0" unit="s"/>
    <field name="burst" type="asset" kind="effect" default="effects/sparkle.xml"/>
    <set field="mass" value="3"/>
    <set field="gravityScale" value="0"/>
    <set field="collisionSize" value="1.3 1.3 1.3"/>
    <set field="model" value="models/gift.fbx"/>
    <set field="effect" value="effects/glitter.xml"/>
    <set field="glow" value="0.25"/>
    <set field="script" value="scripts/gift.lua"/>
  </class>

  <class name="Mark" base="Decal" help="A circle on the disc. Its mailbox 'radius' makes it grow, shrink and go.">
    <field name="growth" type="float" default="0.16" min="0.01" max="1" help="The share of the way that it goes in a step."/>
    <set field="texture" value="textures/area.png"/>
    <set field="drawSize" value="0.1 0.3 0.1"/>
    <set field="glow" value="0.5"/>
    <set field="moves" value="true"/>
    <set field="script" value="scripts/mark.lua"/>
  </class>
</classes>
