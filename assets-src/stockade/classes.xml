<classes>
  <class name="Prop" help="Scenery."/>

  <class name="Wall" base="Prop">
    <set field="model" value="models/wall.fbx"/>
    <set field="collision" value="box"/>
  </class>

  <class name="Hero" base="Character">
    <set field="model" value="models/ranger.fbx"/>
    <set field="script" value="scripts/hero.lua"/>
    <set field="speed" value="5.5"/>
  </class>

  <class name="Guard" base="Agent">
    <set field="model" value="models/ranger.fbx"/>
    <set field="speed" value="3.6"/>
    <set field="sightRange" value="11"/>
  </class>

  <class name="Swordsman" base="Guard" help="Strikes at what he catches, and gives ground when he is alone.">
    <set field="brain" value="brains/swordsman.xml"/>
    <set field="script" value="scripts/swordsman.lua"/>
  </class>

  <class name="Falcon" base="Flyer">
    <set field="model" value="models/bird.fbx"/>
    <set field="sightRange" value="10"/>
    <set field="turnRate" value="150"/>
  </class>
</classes>
