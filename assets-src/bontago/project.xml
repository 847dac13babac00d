<project name="Bontago" start="title"/>
