<!-- Computer players play behind the menu. -->
<level>
  <include file="../prefabs.xml"/>
  <settings class="Sky"><set field="music" value="music_title"/></settings>
  <entity id="match" prefab="arena">
    <set field="isShow" value="true"/>
    <set field="countdown" value="0"/>
  </entity>
  <entity id="menu" prefab="ornament">
    <set field="script" value="../scripts/title.lua"/>
    <entity id="camera" class="Camera" position="-12 20 52" rotation="19 180 0"><set field="fieldOfView" value="40"/></entity>
  </entity>
</level>
