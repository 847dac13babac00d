<level>
  <settings>
    <set field="title" value="The arena"/>
    <set field="ui" value="screens.xml"/>
    <set field="budgets.spawned" value="2100"/>
  </settings>
  <prefab name="runner" class="Character" spawnable="true">
    <set field="script" value="runner.lua"/>
    <set field="drawAs" value="box"/>
  </prefab>
  <prefab name="crate" class="Body" spawnable="true">
    <set field="collision" value="box"/>
    <set field="collisionSize" value="1 1 1"/>
    <set field="drawAs" value="box"/>
  </prefab>
  <prefab name="hand" class="Cursor" spawnable="true"/>
  <entity id="floor" class="Entity" position="0 -0.5 0">
    <set field="collisionSize" value="400 1 400"/>
    <set field="collision" value="box"/>
    <set field="drawAs" value="box"/>
  </entity>
  <entity id="view" class="Camera" position="0 3 9"><set field="mode" value="orbit"/></entity>
  <entity id="referee" class="Entity">
    <set field="script" value="referee.lua"/>
    <set field="alwaysOn" value="true"/>
  </entity>
</level>
