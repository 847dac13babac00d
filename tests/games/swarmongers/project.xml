<project name="Swarmongers' firing range" start="range"/>
