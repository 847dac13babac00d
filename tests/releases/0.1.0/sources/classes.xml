<classes>
  <constant name="stride" value="1.5"/>
  <enum name="Mood"><value name="calm"/><value name="wary" was="alert"/></enum>
  <flags name="Senses"><value name="sight"/><value name="hearing"/></flags>
  <struct name="Loot">
    <field name="what" type="string" default="rope"/>
    <field name="count" type="int" default="1" min="0" max="9"/>
  </struct>
  <group name="Health"><field name="health" type="int" default="100" min="0" max="1000" widget="slider"/></group>

  <class name="Hero" base="Character" help="The player.">
    <use group="Health"/>
    <field name="reach" type="float" default="stride * (1 + 1)" unit="m" was="grasp"/>
    <field name="mood" type="Mood" default="calm"/>
    <field name="senses" type="Senses" default="sight" show-if="mood == wary"/>
    <field name="isBrave" type="bool" default="true"/>
    <field name="lean" type="angle" default="90"/>
    <field name="cloak" type="color" default="#ff0000"/>
    <field name="home" type="vector" default="1 2 3"/>
    <field name="damage" type="range" default="1 2.5"/>
    <field name="fatigue" type="curve" default="0 1; 2 3"/>
    <field name="glimmer" type="gradient" default="0 #ff8000; 1 #ff000000"/>
    <field name="bag" type="list" of="Loot"><item/></field>
    <field name="friend" type="entity"/>
    <field name="bell" type="mailbox" default="bell"/>
    <field name="dust" type="asset" kind="effect" default="effect.xml"/>
    <removed field="luck"/>
    <set field="script" value="hero.lua"/>
  </class>

  <class name="Sentry" base="Agent">
    <use group="Health"/>
    <set field="model" value="bird.fbx"/>
    <set field="brain" value="brain.xml"/>
  </class>
</classes>
