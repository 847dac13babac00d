<project name="The night camp" start="level1"/>
