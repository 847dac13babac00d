<project name="Kiln showcase" start="level1">
  <ignore files="blender/"/>
  <ignore files="trial/make_art.py"/>
</project>
