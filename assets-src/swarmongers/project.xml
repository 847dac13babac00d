<project name="Swarmongers" start="title">
  <ignore files="art/"/>
</project>
