<project name="Kiln showcase" start="level1">
  <ignore files="blender/"/>
  <ignore files="trial/make_trial_art.py"/>
</project>
