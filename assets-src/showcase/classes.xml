<classes>
  <constant name="walkSpeed" value="1.4" help="Metres a second."/>

  <struct name="Loot">
    <field name="item" type="enum" default="coins">
      <value name="coins"/>
      <value name="arrows"/>
      <value name="herbs"/>
    </field>
    <field name="count" type="int" default="1" min="1" max="99"/>
  </struct>

  <group name="Health">
    <field name="health" type="int" default="100" min="1" max="1000" widget="slider"/>
    <field name="drops" type="list" of="Loot" help="What it leaves behind."/>
  </group>

  <class name="Prop" help="Scenery."/>

  <class name="Crate" base="Prop">
    <use group="Health"/>
    <set field="model" value="models/crate.fbx"/>
    <set field="collision" value="box"/>
    <set field="health" value="20"/>
  </class>

  <class name="Platform" help="Carries whoever stands on it along its path.">
    <set field="model" value="models/platform.fbx"/>
    <set field="collision" value="box"/>
  </class>

  <class name="Guard" base="Agent">
    <use group="Health"/>
    <set field="model" value="models/ranger.fbx"/>
    <set field="clip" value="idle"/>
    <set field="speed" value="walkSpeed * 2.5"/>
  </class>
</classes>
