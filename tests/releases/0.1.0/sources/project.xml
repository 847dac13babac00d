<project name="Keepsake" start="level1" unused="drop">
  <ignore files="drafts/"/>
  <keep files="*.txt"/>
  <converter files="*.svg" makes="png" command="rsvg-convert $in -o $out" version="1"/>
</project>
