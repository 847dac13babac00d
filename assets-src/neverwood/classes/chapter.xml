<classes>
  <struct name="Difficulty">
    <field name="damage" type="float" default="1" min="0" help="Scales what the horde deals."/>
    <field name="blocking" type="float" default="1" min="0" help="Scales their chance to block."/>
    <field name="attackers" type="int" default="2" min="1" help="How many may attack one hero at a time."/>
    <field name="shafts" type="int" default="2" min="1" help="How many work at a time."/>
  </struct>

  <struct name="DropShares">
    <field name="inju" type="float" default="65" min="0"/>
    <field name="freeze_arrow" type="float" default="10" min="0"/>
    <field name="power_statue" type="float" default="10" min="0"/>
    <field name="relief" type="float" default="10" min="0"/>
    <field name="exploding_arrow" type="float" default="5" min="0"/>
  </struct>

  <struct name="Powers">
    <field name="freezeChance" type="float" default="0.5" min="0" max="1"/>
    <field name="frozenPace" type="float" default="1 / 3" min="0.05" max="1"/>
    <field name="frozenFor" type="float" default="8" min="0" unit="s"/>
    <field name="frozenTint" type="color" default="#70b8ff"/>
    <field name="blastDamage" type="float" default="4" min="0"/>
    <field name="blastRadius" type="float" default="3.5" min="0" unit="m"/>
    <field name="directHitDamage" type="float" default="2" min="0"/>
    <field name="longDive" type="float" default="7" min="0" unit="s"/>
  </struct>

  <struct name="Effects">
    <field name="hit" type="asset" kind="effect" default="../effects/hit.xml"/>
    <field name="block" type="asset" kind="effect" default="../effects/block.xml"/>
    <field name="dust" type="asset" kind="effect" default="../effects/dust.xml"/>
    <field name="explosion" type="asset" kind="effect" default="../effects/explosion.xml"/>
    <field name="frost" type="asset" kind="effect" default="../effects/frost.xml"/>
    <field name="heal" type="asset" kind="effect" default="../effects/heal.xml"/>
    <field name="sparkle" type="asset" kind="effect" default="../effects/sparkle.xml"/>
    <field name="splinters" type="asset" kind="effect" default="../effects/splinters.xml"/>
    <field name="chips" type="asset" kind="effect" default="../effects/chips.xml"/>
    <field name="feathers" type="asset" kind="effect" default="../effects/feathers.xml"/>
    <field name="vanish" type="asset" kind="effect" default="../effects/vanish.xml"/>
    <field name="splash" type="asset" kind="effect" default="../effects/splash.xml"/>
    <field name="rockfall" type="asset" kind="effect" default="../effects/rockfall.xml"/>
    <field name="warning" type="asset" kind="effect" default="../effects/warning.xml"/>
    <field name="screech" type="asset" kind="effect" default="../effects/screech.xml"/>
    <field name="dive" type="asset" kind="effect" default="../effects/dive_trail.xml"/>
  </struct>

  <class name="Chapter" base="LevelSettings" help="The rules of one level.">
    <field name="nextLevel" type="string" help="With none, this level wins the game."/>
    <field name="dropChance" type="float" default="0.1" min="0" max="1" widget="slider" help="For a kill."/>
    <field name="distractionDropChance" type="float" min="0" max="1" widget="slider"/>
    <field name="drops" type="DropShares"/>
    <field name="knockback" type="float" default="0.2" min="0" unit="m" help="For each point of damage."/>
    <field name="hitStop" type="float" default="0.06" min="0" max="0.3" unit="s"/>
    <field name="drowningDamage" type="float" default="10" min="0"/>
    <field name="huntAfter" type="float" default="60" min="1" unit="s" help="Trackers find a hero who stays in one place this long."/>
    <field name="trackers" type="string" default="hunting_scout hunting_woodcutter"/>
    <field name="stuckArrows" type="int" default="40" min="1" help="Beyond this many, the oldest go."/>
    <field name="powers" type="Powers"/>
    <field name="effects" type="Effects"/>
    <field name="difficulties" type="list" of="Difficulty" help="Easy, Medium, Hard and Ridiculously Hard.">
      <item><set field="damage" value="0.5"/><set field="blocking" value="0.5"/><set field="attackers" value="1"/><set field="shafts" value="1"/></item>
      <item/>
      <item><set field="damage" value="1.5"/><set field="blocking" value="1.3"/><set field="attackers" value="3"/><set field="shafts" value="3"/></item>
      <item><set field="damage" value="2"/><set field="blocking" value="1.6"/><set field="attackers" value="5"/><set field="shafts" value="4"/></item>
    </field>
    <set field="input" value="../input.xml"/>
    <set field="ui" value="../ui/game.xml"/>
    <set field="banks"><item value="../sounds/bank.xml"/></set>
    <set field="seats" value="2"/>
    <set field="splitScreen" value="sideBySide"/>
    <set field="budgets.spawned" value="1000"/>
  </class>
</classes>
