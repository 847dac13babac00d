<!-- Bake this folder with: kiln-bake . -o game.kpack -->
<project name="My Game" start="title"/>
