<!-- What can be picked up, carried, broken or worked. -->
<classes>
  <class name="PickUp" help="Its origin is on the ground, and what it shows spins above that.">
    <field name="gives" type="enum" default="health">
      <value name="health"/>
      <value name="freeze" help="Arrows that may slow their target."/>
      <value name="exploding"/>
      <value name="strength" help="The bird carries at full speed."/>
      <value name="relief" help="The charged dive lasts longer."/>
    </field>
    <field name="amount" type="float" default="20" min="0" help="Health, arrows or seconds."/>
    <field name="text" type="string"/>
    <field name="reach" type="float" default="1.3" min="0" unit="m"/>
    <set field="script" value="../scripts/pick_up.lua"/>
    <set field="collision" value="none"/>
    <set field="moves" value="true"/>
  </class>

  <class name="Arrow">
    <field name="freezeTrail" type="asset" kind="effect" default="../effects/freeze_trail.xml"/>
    <field name="fireTrail" type="asset" kind="effect" default="../effects/fire_trail.xml"/>
    <set field="script" value="../scripts/arrow.lua"/>
    <set field="model" value="../models/cast/arrow.fbx"/>
    <set field="effect" value="../effects/arrow_trail.xml"/>
    <set field="castsShadow" value="false"/>
    <set field="collision" value="none"/>
    <set field="moves" value="true"/>
  </class>

  <class name="Load" help="The falcon carries it and drops it. It comes back to its place. Leave the air above it open.">
    <field name="damage" type="float" default="8" min="0"/>
    <field name="radius" type="float" default="1.5" min="0" unit="m"/>
    <field name="noise" type="float" default="14" min="0" unit="m" help="Orcs within it are distracted."/>
    <field name="burns" type="bool"/>
    <field name="returnsAfter" type="float" default="6" min="0" unit="s"/>
    <set field="script" value="../scripts/load.lua"/>
    <set field="collision" value="none"/>
    <set field="moves" value="true"/>
  </class>

  <class name="Breakable" base="Body">
    <field name="health" type="float" default="6" min="0"/>
    <field name="radius" type="float" default="0.45" min="0" unit="m"/>
    <field name="height" type="float" default="0.9" min="0" unit="m"/>
    <field name="holds" type="string" help="A pick-up that is sure to be inside."/>
    <field name="dropChance" type="float" default="0.3" min="0" max="1" widget="slider"/>
    <set field="script" value="../scripts/breakable.lua"/>
    <set field="collision" value="box"/>
    <set field="mass" value="60"/>
  </class>

  <class name="Wheel" help="She holds slash beside it, or the falcon strikes it. It turns about its +Z.">
    <field name="opens" type="mailbox" help="It gets 1 when the wheel has been turned."/>
    <field name="seconds" type="float" default="3" min="0.1" unit="s"/>
    <field name="reach" type="float" default="2.6" min="0" unit="m"/>
    <set field="script" value="../scripts/wheel.lua"/>
    <set field="collision" value="none"/>
    <set field="moves" value="true"/>
  </class>

  <class name="Lever" help="Only the falcon works it. It swings about its +X. Leave 3 m of open air round it, inside an AirVolume.">
    <field name="opens" type="mailbox" help="It gets 1."/>
    <field name="swing" type="angle" default="70"/>
    <field name="reach" type="float" default="1.6" min="0" unit="m"/>
    <field name="worksWhile" type="mailbox" help="If it is named, the lever is locked while that is 0."/>
    <set field="script" value="../scripts/lever.lua"/>
    <set field="collision" value="none"/>
    <set field="moves" value="true"/>
  </class>

  <class name="Shaft" help="Orcs come out here, on the navmesh, facing its +Z. The difficulty says how many shafts work at a time.">
    <field name="starts" type="mailbox"/>
    <field name="sealed" type="mailbox" help="What its Lever opens. The falling rocks run while it is not 0 too."/>
    <field name="counted" type="mailbox" help="It goes up by 1 when the shaft is sealed."/>
    <field name="order" type="int" help="The lowest work first."/>
    <field name="interval" type="float" default="4" min="0.1" unit="s"/>
    <field name="mostAlive" type="int" default="3" min="1"/>
    <field name="sends" type="list" of="Share">
      <item><set field="prefab" value="hunting_woodcutter"/><set field="share" value="50"/></item>
      <item><set field="prefab" value="hunting_lieutenant"/><set field="share" value="38"/></item>
      <item><set field="prefab" value="hunting_scout"/><set field="share" value="10"/></item>
    </field>
    <set field="script" value="../scripts/shaft.lua"/>
    <set field="alwaysOn" value="true"/>
  </class>

  <struct name="Share">
    <field name="prefab" type="string"/>
    <field name="share" type="float" default="1" min="0"/>
  </struct>

  <class name="Cover" base="Trigger" help="Undergrowth or a stack of logs. Inside it she is hard to see.">
    <field name="hides" type="float" default="0.8" min="0" max="1" widget="slider"/>
    <set field="size" value="4 3 4"/>
  </class>

  <class name="Bridge" base="Trigger" help="It creaks and rumbles under her.">
    <set field="script" value="../scripts/bridge.lua"/>
    <set field="playersOnly" value="true"/>
  </class>
</classes>
