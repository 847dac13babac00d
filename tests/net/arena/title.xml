<level>
  <settings><set field="ui" value="screens.xml"/></settings>
  <entity id="menu" class="Entity"><set field="script" value="title.lua"/></entity>
</level>
