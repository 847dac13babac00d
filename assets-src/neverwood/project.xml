<project name="Guardians of Neverwood" start="title">
  <ignore files="art/"/>
</project>
