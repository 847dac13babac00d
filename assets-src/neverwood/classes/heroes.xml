<classes>
  <include file="fighting.xml"/>

  <class name="Hero" base="Character" abstract="true">
    <use group="Fighter"/>
    <use group="Legs"/>
    <field name="portrait" type="string" help="Who the HUD shows."/>
    <field name="bird" type="string" help="The prefab of her companion."/>
    <field name="jumpSpeed" type="float" default="3.5" min="0" unit="m/s" group="Jumping"/>
    <field name="slash" type="Attack" group="Fighting"/>
    <field name="flurry" type="int" default="3" min="1" group="Fighting" help="Slashes in a row before a pause."/>
    <field name="flurryPause" type="float" default="0.4" min="0" unit="s" group="Fighting"/>
    <field name="thrust" type="Attack" group="Fighting"/>
    <field name="missPause" type="float" default="0.5" min="0" unit="s" group="Fighting" help="A thrust that misses leaves her open this long."/>
    <field name="hasBow" type="bool" group="Fighting"/>
    <field name="bow" type="Bow" group="Fighting" show-if="hasBow"><set field="gain" value="1"/></field>
    <field name="charge" type="float" min="0" max="1" widget="hidden"/>
    <field name="changeTime" type="float" default="0.1" min="0" unit="s" group="Fighting" help="From one weapon to the other."/>
    <field name="blockTime" type="float" default="0.45" min="0" unit="s" group="Defence" help="A blow within this time of the press is stopped."/>
    <field name="blockPause" type="float" default="0.15" min="0" unit="s" group="Defence"/>
    <field name="rollTime" type="float" default="0.55" min="0.1" unit="s" group="Defence"/>
    <field name="rollSafeTime" type="float" default="0.38" min="0" unit="s" group="Defence" help="A later blow is mistimed."/>
    <field name="rollDistance" type="float" default="3.2" min="0" unit="m" group="Defence"/>
    <field name="mistimedKnockback" type="float" default="2" min="0" group="Defence"/>
    <field name="bufferTime" type="float" default="0.35" min="0" unit="s" help="A press waits this long for her to be free."/>
    <field name="tauntCue" type="string"/>
    <field name="outfits" type="list" of="Outfit"/>
    <set field="script" value="../scripts/hero.lua"/>
    <set field="recovery" value="0.25"/>
    <set field="faction" value="guardians"/>
    <set field="tags" value="guardian"/>
    <set field="layer" value="guardians"/>
    <set field="ignores" value="fallen companion"/>
    <set field="acceleration" value="45"/>
    <set field="turnRate" value="900"/>
    <set field="airControl" value="0.35"/>
    <set field="stepHeight" value="0.5"/>
    <set field="ledgeReach" value="1.7"/>
    <set field="footsteps" value="7"/>
  </class>

  <struct name="Outfit">
    <field name="name" type="string"/>
    <field name="skin" type="asset" kind="texture"/>
  </struct>

  <class name="Ranger" base="Hero" help="Tempest.">
    <set field="portrait" value="tempest"/>
    <set field="bird" value="aurexis"/>
    <set field="walkSpeed" value="3"/>
    <set field="runSpeed" value="5"/>
    <set field="slash">
      <set field="reach" value="1"/><set field="time" value="0.25"/><set field="damage" value="3"/><set field="arc" value="45"/>
      <set field="lunge" value="0.8"/><set field="clips" value="slash1 slash2 slash3"/><set field="weapon" value="sword"/>
    </set>
    <set field="thrust">
      <set field="reach" value="1.5"/><set field="time" value="0.75"/><set field="damage" value="5"/><set field="arc" value="10"/>
      <set field="lunge" value="1"/><set field="clips" value="thrust"/><set field="weapon" value="sword"/><set field="cue" value="swing_heavy"/>
    </set>
    <set field="hasBow" value="true"/>
    <set field="hurtCue" value="hero_hurt"/>
    <set field="deathCue" value="hero_die"/>
    <set field="tauntCue" value="hero_taunt"/>
    <set field="outfits">
      <item><set field="name" value="winter"/><set field="skin" value="../models/cast/skins/tempest_winter.png"/></item>
      <item><set field="name" value="ember"/><set field="skin" value="../models/cast/skins/tempest_ember.png"/></item>
    </set>
  </class>

  <class name="KaratokHero" base="Hero" help="Kara'tok in a player's hands.">
    <set field="portrait" value="karatok"/>
    <set field="bird" value="sultalan_hero"/>
    <set field="maxHealth" value="500"/>
    <set field="walkSpeed" value="2.5"/>
    <set field="runSpeed" value="4.5"/>
    <set field="radius" value="0.4"/>
    <set field="height" value="1.8"/>
    <set field="mass" value="180"/>
    <set field="slash">
      <set field="reach" value="2.5"/><set field="time" value="1.1"/><set field="damage" value="12"/><set field="arc" value="140"/>
      <set field="clips" value="sweep"/><set field="weapon" value="claymore"/><set field="cue" value="swing_heavy"/>
    </set>
    <set field="thrust">
      <set field="reach" value="2"/><set field="time" value="1.25"/><set field="damage" value="9"/><set field="arc" value="40"/>
      <set field="clips" value="chop"/><set field="weapon" value="axe"/><set field="cue" value="swing_heavy"/>
    </set>
    <set field="hurtCue" value="orc_hurt"/>
    <set field="deathCue" value="orc_die"/>
    <set field="tauntCue" value="boss_roar"/>
  </class>

  <class name="Falcon" base="Flyer" help="Aurexis: the second player, or under the first one's orders.">
    <use group="Fighter"/>
    <use group="Wings"/>
    <field name="portrait" type="string" default="aurexis"/>
    <field name="carrySpeed" type="float" default="2.75" min="0.1" unit="m/s" group="Flying"/>
    <field name="healRate" type="float" default="2" min="0" unit="1/s" help="On her shoulder."/>
    <field name="returnsAfter" type="float" default="8" min="0" unit="s"/>
    <field name="searchRadius" type="float" default="30" min="0" unit="m" help="From her."/>
    <field name="guardRadius" type="float" default="10" min="0" unit="m" help="Assisting, he goes for enemies this near to her."/>
    <field name="snatchReach" type="float" default="3" min="0" unit="m" help="For arrows in flight."/>
    <field name="snatchEvery" type="float" default="3" min="0" unit="s"/>
    <field name="screechRadius" type="float" default="8" min="0" unit="m" help="Orcs within it are distracted."/>
    <field name="liftShare" type="float" default="0.35" min="0" max="1" help="Of her weight that is left while he lengthens her jump."/>
    <field name="liftTime" type="float" default="1.2" min="0" unit="s"/>
    <set field="script" value="../scripts/falcon.lua"/>
    <set field="brain" value="../brains/falcon.xml"/>
    <set field="animates" value="false"/>
    <set field="maxHealth" value="75"/>
    <set field="recovery" value="0.25"/>
    <set field="radius" value="0.35"/>
    <set field="height" value="0.7"/>
    <set field="faction" value="companions"/>
    <set field="enemies" value="nobody"/>
    <set field="layer" value="companion"/>
    <set field="ignores" value="fallen guardians horde"/>
    <set field="tags" value="guardian"/>
    <set field="alwaysOn" value="true"/>
    <set field="cry" value="falcon_screech"/>
    <set field="hurtCue" value="falcon_hurt"/>
    <set field="deathCue" value="falcon_hurt"/>
  </class>

  <class name="RavenCompanion" base="Falcon" help="Sul'talan at a player's side.">
    <set field="portrait" value="sultalan"/>
    <set field="maxHealth" value="300"/>
    <set field="cruiseSpeed" value="4"/>
    <set field="wheelRate" value="120"/>
    <set field="talon.damage" value="4"/>
    <set field="wing.damage" value="3"/>
    <set field="chargedDive.damage" value="10"/>
    <set field="cry" value="raven_caw"/>
    <set field="hurtCue" value="raven_caw"/>
    <set field="deathCue" value="raven_caw"/>
  </class>
</classes>
