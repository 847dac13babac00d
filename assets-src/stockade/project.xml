<project name="The stockade" start="level1">
  <ignore files="make_terrain.py"/>
</project>
