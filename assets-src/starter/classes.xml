<!-- The kinds of thing in this game. Each has the fields of Entity too: model, clip, collision, moves, path. -->
<classes>
  <class name="Crate">
    <field name="coins" type="int" default="3" min="0" max="99" help="What the player finds inside."/>
    <field name="openSound" type="asset" kind="sound" default="sounds/chime.wav"/>
    <set field="model" value="models/crate.fbx"/>
    <set field="collision" value="box"/>
  </class>

  <class name="Walker">
    <set field="model" value="models/ranger.fbx"/>
    <set field="clip" value="walk"/>
  </class>
</classes>
