<project name="Bontago" start="title">
  <ignore files="art/"/>
</project>
