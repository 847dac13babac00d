<project name="Kiln showcase" start="level1">
  <ignore files="blender/"/>
</project>
