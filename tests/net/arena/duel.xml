<level>
  <settings>
    <set field="title" value="The duel"/>
    <set field="seats" value="2"/>
  </settings>
</level>
