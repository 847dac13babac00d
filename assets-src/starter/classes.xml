<!-- The kinds of thing in this game. Each also has the fields of its base: model, script, path and so on. -->
<classes>
  <class name="Hero" base="Character">
    <field name="dust" type="asset" kind="effect" default="effects/dust.xml" help="Where she lands."/>
    <field name="splash" type="asset" kind="effect" default="effects/splash.xml"/>
    <set field="model" value="models/ranger.fbx"/>
    <set field="script" value="scripts/hero.lua"/>
    <set field="speed" value="4.5"/>
    <set field="jumpHeight" value="1.3"/>
    <set field="gravityScale" value="2.2"/>
    <set field="airControl" value="0.6"/>
    <set field="ledgeReach" value="1.7"/>
    <set field="climbSpeed" value="2"/>
  </class>

  <class name="Guard" base="Agent" help="Give him a patrol in leveledit.">
    <set field="model" value="models/ranger.fbx"/>
    <set field="speed" value="3.6"/>
    <set field="sightRange" value="11"/>
  </class>

  <class name="Coin" base="Trigger">
    <field name="worth" type="int" default="1" min="1" max="99"/>
    <field name="sparkle" type="asset" kind="effect" default="effects/sparkle.xml"/>
    <set field="model" value="models/coin.fbx"/>
    <set field="script" value="scripts/coin.lua"/>
    <set field="size" value="0.7 0.7 0.7"/>
    <set field="playersOnly" value="true"/>
    <set field="moves" value="true"/>
  </class>

  <class name="Crate" base="Body">
    <set field="model" value="models/crate.fbx"/>
    <set field="collision" value="box"/>
    <set field="mass" value="25"/>
  </class>

  <class name="Switch" base="Trigger" help="Name a mailbox in its onEnter.">
    <set field="model" value="models/switch.fbx"/>
    <set field="script" value="scripts/switch.lua"/>
    <set field="collision" value="hull"/>
    <set field="size" value="0.7 0.8 0.7"/>
  </class>

  <class name="Chest" base="Trigger" help="Opening it wins the game.">
    <field name="confetti" type="asset" kind="effect" default="effects/confetti.xml"/>
    <set field="model" value="models/chest.fbx"/>
    <set field="script" value="scripts/chest.lua"/>
    <set field="collision" value="box"/>
    <set field="size" value="2.4 2 2.4"/>
    <set field="playersOnly" value="true"/>
  </class>
</classes>
