<!-- A board is 1.8 m high about its origin. Each comes with its tree, and a camera that faces it. -->
<prefabs>
  <include file="classes.xml"/>
  <include file="../../prefabs/forest.xml"/>

  <prefab name="board" class="Board">
    <set field="model" value="../../models/front/board_left_of_trunk.fbx"/>
    <set field="camera" value="view"/>
    <set field="glow" value="0.2"/>
    <entity id="tree" prefab="oak" position="2.25 -1.6 -0.15" scale="0.72"/>
    <entity id="view" class="Camera" position="-0.1 0.05 3.05" rotation="0 180 0"><set field="fieldOfView" value="45"/></entity>
  </prefab>

  <prefab name="mirrored_board" base="board">
    <set field="model" value="../../models/front/board_right_of_trunk.fbx"/>
    <override entity="tree" position="-2.25 -1.6 -0.15" rotation="0 180 0"/>
    <override entity="view" position="0.1 0.05 3.05"/>
  </prefab>

  <prefab name="narrow_board" base="board">
    <set field="model" value="../../models/front/narrow_board.fbx"/>
    <override entity="tree" position="1.9 -1.6 -0.15"/>
  </prefab>
</prefabs>
