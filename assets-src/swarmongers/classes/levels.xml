<classes>
  <class name="Fence" base="Mark" help="The arena's edge, round the origin. Its scale is half the arena's size.">
    <set field="lineWidth" value="0.1"/><set field="glow" value="0.3"/>
  </class>

  <class name="Squad" help="Ships or asteroids that arrive together.">
    <field name="ship" type="enum" default="rammer">
      <value name="mite"/><value name="rammer"/><value name="stalker"/><value name="lurker"/>
      <value name="fighter"/><value name="ace"/><value name="turret"/><value name="nest"/><value name="mite_nest"/>
      <value name="dreadnought"/><value name="queen"/><value name="wingman"/><value name="freighter"/>
      <value name="boulder"/><value name="rock"/><value name="pebble"/>
    </field>
    <field name="count" type="int" default="1" min="1" max="60"/>
    <field name="wave" type="int" default="1" min="1" max="20" help="The first is there from the start."/>
    <field name="formation" type="enum" default="ring">
      <value name="ring"/>
      <value name="line" help="Along its X."/>
      <value name="scatter" help="Anywhere in a circle."/>
    </field>
    <field name="spread" type="float" min="0" unit="m" help="From its middle to its edge."/>
  </class>

  <struct name="Chance">
    <field name="kind" type="Gift" default="triple"/>
    <field name="weight" type="float" default="1" min="0"/>
  </struct>

  <struct name="Difficulty">
    <field name="name" type="string"/>
    <field name="harm" type="float" default="1" min="0" help="It scales the damage to the player."/>
  </struct>

  <struct name="Chapter">
    <field name="name" type="string"/>
    <field name="firstLevel" type="int" default="1" min="1"/>
    <field name="story" type="string" widget="multiline"/>
  </struct>

  <class name="Space" base="LevelSettings" help="What the title and every level share.">
    <field name="ships" type="int" default="3" min="1" group="Rules" help="In a new game."/>
    <field name="difficulties" type="list" of="Difficulty" group="Rules">
      <item><set field="name" value="Cadet"/><set field="harm" value="0.55"/></item>
      <item><set field="name" value="Pilot"/></item>
      <item><set field="name" value="Ace"/><set field="harm" value="1.5"/></item>
    </field>
    <field name="gentlestCrash" type="float" default="3" min="0" unit="m/s" group="Rules" help="A slower collision counts as this fast."/>
    <field name="chapters" type="list" of="Chapter" group="Story">
      <item>
        <set field="name" value="The Quiet Lanes"/><set field="firstLevel" value="1"/>
        <set field="story" value="For a century the ore lanes ran themselves, and the fleet rusted at its moorings. Then the relays went dark, one after another, from the rim inward.&#10;&#10;The last one sent a single picture: ships with nobody in them, thousands, all turning at once.&#10;&#10;Three Starling interceptors still fly. You are the only one who has read the manual."/>
      </item>
      <item>
        <set field="name" value="The Shatter"/><set field="firstLevel" value="6"/>
        <set field="story" value="The wreck of the nest bore a maker's plate and a price. Somebody grows these swarms and sells them, and the lanes were the demonstration.&#10;&#10;The miners call the sellers Swarmongers. Their deliveries come through the Shatter, a moon that broke and never settled.&#10;&#10;Mind the rocks. They take no side."/>
      </item>
      <item>
        <set field="name" value="The Foundries"/><set field="firstLevel" value="11"/>
        <set field="story" value="The dreadnought's log gave up a course: a string of dead stars, where the Swarmongers smelt stolen ore into ships.&#10;&#10;They have hailed you at last. They admire your work, and would like to make you an offer.&#10;&#10;You have left the channel open, so that they can listen to the reply."/>
      </item>
      <item>
        <set field="name" value="The Hive"/><set field="firstLevel" value="16"/>
        <set field="story" value="The foundries' offices were empty, and had been for years. The offer, the invoices and the threats all came from the stock.&#10;&#10;The swarm ate its makers long ago, and kept the business going. One mind runs it from the middle of the Hive.&#10;&#10;Go and close the account."/>
      </item>
    </field>
    <field name="sparks" type="asset" kind="effect" default="../effects/sparks.xml" group="Effects"/>
    <field name="blast" type="asset" kind="effect" default="../effects/blast.xml" group="Effects"/>
    <field name="greatBlast" type="asset" kind="effect" default="../effects/great_blast.xml" group="Effects"/>
    <set field="input" value="../input.xml"/><set field="ui" value="../ui/screens.xml"/>
    <set field="banks"><item value="../sounds/bank.xml"/></set>
    <set field="skyColor" value="#020208"/><set field="horizonColor" value="#020208"/><set field="fogDistance" value="100000"/>
    <set field="sunIntensity" value="0"/><set field="shadowDistance" value="0"/><set field="bloom" value="0.7"/>
    <set field="seats" value="0"/><set field="budgets.spawned" value="2000"/><set field="budgets.effects" value="64"/>
  </class>

  <class name="Sector" base="Space" help="A level.">
    <field name="number" type="int" default="1" min="1" help="Its file is named after this, as level07.xml is."/>
    <field name="briefing" type="string" help="A line under its title."/>
    <field name="isLast" type="bool" help="Clearing it wins the game."/>
    <field name="extraShips" type="int" min="0" help="For clearing it."/>
    <field name="capsulesAt" type="range" default="10 25" min="0" unit="s" help="When the first and the second set out."/>
    <field name="stragglers" type="int" min="0" help="The next wave comes when no more hostile ships are left than this."/>
    <field name="patience" type="float" default="60" min="1" unit="s" help="Or else this long after the last."/>
    <field name="freezeFor" type="float" default="2.4" min="0.1" unit="s" group="Rules"/>
    <field name="safeDistance" type="float" default="9" min="0" unit="m" group="Rules" help="Nothing arrives nearer to the player."/>
    <field name="capsuleSpeed" type="float" default="3.2" min="0.1" unit="m/s" group="Rules"/>
    <field name="capsules" type="list" of="Chance" group="Rules">
      <item><set field="kind" value="triple"/><set field="weight" value="2"/></item>
      <item><set field="kind" value="rapid"/></item>
      <item><set field="kind" value="repair"/></item>
    </field>
    <field name="healthBonus" type="int" default="5" min="0" group="Rules" help="For each point of health that is left."/>
    <field name="aimBonus" type="int" default="1000" min="0" group="Rules" help="If every shot has hit."/>
    <field name="friendBonus" type="int" default="300" min="0" group="Rules" help="For each that lives."/>
    <set field="music" value="music_patrol"/>
  </class>

  <class name="Skirmish" help="The title's endless fight. It sends a squad again when nothing of it is left.">
    <field name="captions" type="list" of="string" help="The intro."/>
    <field name="captionSeconds" type="float" default="4" min="1" unit="s"/>
    <field name="camera" type="entity" class="Camera"/>
    <field name="heights" type="curve" default="0 20; 0.6 34; 1 56" min="1" unit="m" help="Of the camera, over the intro."/>
    <set field="script" value="../scripts/title.lua"/>
  </class>
</classes>
