<!-- Computer players play behind the menu. -->
<level>
  <include file="../prefabs.xml"/>
  <settings class="Sky"><set field="music" value="music_title"/><set field="seats" value="0"/></settings>
  <entity id="match" prefab="arena">
    <set field="isShow" value="true"/>
    <set field="countdown" value="0"/>
  </entity>
  <entity id="menu" class="Entity"><set field="script" value="../scripts/title.lua"/></entity>
  <entity id="crane" prefab="ornament">
    <set field="script" value="../scripts/circling.lua"/>
    <entity id="camera" class="Camera" position="-13 19 62" rotation="15 180 0"><set field="fieldOfView" value="40"/></entity>
  </entity>
</level>
