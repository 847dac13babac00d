<project name="Bontago with a referee" start="match"/>
