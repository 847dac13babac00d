<!-- The game's own match, with a script that stages checks on it and quits when it is won. -->
<level>
  <include file="../../../assets-src/bontago/prefabs.xml"/>
  <settings class="Sky"/>
  <entity id="match" prefab="arena"/>
  <entity id="referee" class="Entity"><set field="script" value="referee.lua"/><set field="alwaysOn" value="true"/></entity>
</level>
