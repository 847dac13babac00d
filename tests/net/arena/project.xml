<!-- The game of the network's tests and benchmark. It has no code for the network, but prints who comes and goes. -->
<project name="Arena" start="title"/>
