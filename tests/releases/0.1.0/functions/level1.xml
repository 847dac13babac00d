<level><entity id="check" class="Entity"><set field="script" value="check.lua"/></entity></level>
