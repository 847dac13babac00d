<prefabs>
  <prefab name="starling" base="starling_shape" spawnable="true">
    <entity id="shield" prefab="shield_shape"><set field="tags" value="shield"/><set field="visible" value="false"/></entity>
  </prefab>
  <prefab name="wingman" base="wingman_shape" spawnable="true"/>
  <prefab name="freighter" base="freighter_shape" spawnable="true"/>

  <prefab name="rammer" base="rammer_shape" spawnable="true"/>
  <prefab name="mite" base="mite_shape" spawnable="true">
    <set field="health" value="10"/><set field="points" value="40"/><set field="mass" value="3"/><set field="impact" value="0.5"/>
    <set field="collisionSize" value="1.2 1.2 1.2"/><set field="thrust" value="10.5"/><set field="turnRate" value="170"/>
    <set field="sightAngle" value="240"/><set field="lineWidth" value="0.075"/>
  </prefab>
  <prefab name="lurker" base="lurker_shape" spawnable="true">
    <set field="brain" value="../brains/lurker.xml"/><set field="points" value="150"/><set field="impact" value="1.6"/>
    <set field="thrust" value="16"/><set field="turnRate" value="220"/><set field="sightRange" value="9"/>
    <set field="sightAngle" value="360"/><set field="helpRadius" value="9"/><set field="memory" value="5"/>
  </prefab>
  <prefab name="stalker" base="stalker_shape" spawnable="true">
    <set field="brain" value="../brains/stalker.xml"/><set field="health" value="30"/><set field="points" value="200"/>
    <set field="thrust" value="13"/><set field="sideThrust" value="22"/><set field="turnRate" value="180"/>
    <set field="foresight" value="0.6"/><set field="dodgesShots" value="true"/>
  </prefab>

  <prefab name="fighter" base="fighter_shape" spawnable="true"/>
  <prefab name="ace" base="ace_shape" spawnable="true">
    <set field="health" value="60"/><set field="points" value="500"/><set field="collisionSize" value="2.1 2.1 2.1"/>
    <set field="thrust" value="14"/><set field="sideThrust" value="7"/><set field="turnRate" value="200"/>
    <set field="shot" value="ace_shot"/><set field="shotSpeed" value="20"/><set field="barrels" value="2"/>
    <set field="reload" value="1.2"/><set field="lead" value="0.9"/><set field="dodgesShots" value="true"/>
    <set field="reflex" value="0.15"/>
  </prefab>

  <prefab name="turret" base="turret_shape" spawnable="true"/>
  <prefab name="deck_turret" base="turret_shape"><set field="frozen" value="true"/><set field="reload" value="1.7"/></prefab>
  <prefab name="royal_turret" base="deck_turret">
    <set field="health" value="100"/><set field="barrels" value="3"/><set field="fan" value="16"/><set field="reload" value="2.4"/>
  </prefab>

  <prefab name="nest" base="nest_shape" spawnable="true"/>
  <prefab name="mite_nest" base="nest_shape" spawnable="true">
    <set field="brood" value="mite"/><set field="broodEvery" value="2.2"/><set field="broodSize" value="5"/>
    <set field="tint" value="#ff7ab4"/><set field="health" value="160"/>
  </prefab>

  <prefab name="dreadnought" base="dreadnought_shape" spawnable="true">
    <entity id="port_bow" prefab="deck_turret" position="2 0 2.1" rotation="0 60 0"/>
    <entity id="starboard_bow" prefab="deck_turret" position="-2 0 2.1" rotation="0 -60 0"/>
    <entity id="port_stern" prefab="deck_turret" position="2 0 -2.1" rotation="0 120 0"/>
    <entity id="starboard_stern" prefab="deck_turret" position="-2 0 -2.1" rotation="0 -120 0"/>
  </prefab>
  <prefab name="queen" base="queen_shape" spawnable="true">
    <set field="label" value="The Queen"/><set field="health" value="1500"/><set field="points" value="10000"/>
    <set field="collision" value="sphere"/><set field="collisionSize" value="8.4 8.4 8.4"/><set field="mass" value="4000"/>
    <set field="brood" value="mite"/><set field="broodEvery" value="1.2"/><set field="broodSize" value="7"/>
    <set field="thrust" value="3.6"/><set field="turnRate" value="30"/><set field="hunger" value="1"/>
    <entity id="port_bow" prefab="royal_turret" position="3.7 0 3.4" rotation="0 45 0"/>
    <entity id="starboard_bow" prefab="royal_turret" position="-3.7 0 3.4" rotation="0 -45 0"/>
    <entity id="port" prefab="royal_turret" position="5.1 0 0" rotation="0 90 0"/>
    <entity id="starboard" prefab="royal_turret" position="-5.1 0 0" rotation="0 -90 0"/>
    <entity id="port_stern" prefab="royal_turret" position="3.8 0 -3.5" rotation="0 135 0"/>
    <entity id="starboard_stern" prefab="royal_turret" position="-3.8 0 -3.5" rotation="0 -135 0"/>
  </prefab>
</prefabs>
