<!-- A level includes this. The drawings come from shapes.xml, and the usual figures from the classes. -->
<prefabs>
  <include file="../classes/scenery.xml"/>
  <include file="../classes/things.xml"/>
  <include file="../classes/ships.xml"/>
  <include file="../classes/levels.xml"/>
  <include file="shapes.xml"/>
  <include file="ships.xml"/>
  <include file="things.xml"/>
  <include file="stage.xml"/>
</prefabs>
