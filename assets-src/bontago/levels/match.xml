<level>
  <include file="../prefabs.xml"/>
  <settings class="Sky"><set field="title" value="Bontago"/><set field="music" value="music_match"/></settings>
  <entity id="match" prefab="arena"/>
</level>
