<!-- The cast on show. They neither think nor fight. -->
<prefabs>
  <include file="../../prefabs/cast.xml"/>

  <prefab name="shown_tempest" base="tempest" spawnable="true"><set field="script" value=""/></prefab>
  <prefab name="shown_scout" base="scout" spawnable="true">
    <set field="script" value=""/><set field="brain" value=""/><set field="role" value="none"/><set field="animates" value="false"/>
  </prefab>
  <prefab name="shown_woodcutter" base="woodcutter" spawnable="true">
    <set field="script" value=""/><set field="brain" value=""/><set field="role" value="none"/><set field="animates" value="false"/>
  </prefab>
  <prefab name="shown_lieutenant" base="lieutenant" spawnable="true">
    <set field="script" value=""/><set field="brain" value=""/><set field="role" value="none"/><set field="animates" value="false"/>
  </prefab>
  <prefab name="shown_karatok" base="karatok" spawnable="true">
    <set field="script" value=""/><set field="brain" value=""/><set field="role" value="none"/><set field="animates" value="false"/>
  </prefab>

  <!-- A bird of the game's own class could neither hover nor ride on a socket. The viewer shows them larger than life. -->
  <prefab name="shown_aurexis" base="gear" scale="1.5" spawnable="true">
    <set field="model" value="../../models/cast/falcon.fbx"/><set field="takesDecals" value="false"/>
  </prefab>
  <prefab name="shown_sultalan" base="shown_aurexis" scale="1.7" spawnable="true">
    <set field="texture" value="../../models/cast/skins/raven.png"/>
  </prefab>
  <prefab name="shown_buzzard" base="shown_aurexis" scale="1.2" spawnable="true"><set field="model" value="../../models/cast/buzzard.fbx"/></prefab>

  <prefab name="posed_tempest" base="shown_tempest" spawnable="true">
    <set field="clip" value="idle"/>
    <entity id="bird" prefab="shown_aurexis" scale="1"><set field="socket" value="shoulder"/><set field="clip" value="perch"/></entity>
  </prefab>
  <prefab name="posed_karatok" base="karatok_hero" spawnable="true">
    <set field="script" value=""/><set field="clip" value="idle"/>
    <entity id="bird" prefab="shown_sultalan" scale="1"><set field="socket" value="shoulder"/><set field="clip" value="perch"/></entity>
  </prefab>
</prefabs>
