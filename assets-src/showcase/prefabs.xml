<prefabs>
  <include file="classes.xml"/>

  <prefab name="visitor" class="Character" spawnable="true">
    <set field="model" value="models/ranger.fbx"/>
    <set field="script" value="visitor.lua"/>
    <set field="gravityScale" value="2"/>
    <set field="faction" value=""/>
  </prefab>

  <prefab name="lantern" class="Prop" ground="true">
    <set field="model" value="models/lantern.fbx"/>
    <set field="collision" value="box"/>
    <entity id="glow" class="Light" position="0 0.3 0">
      <set field="color" value="#ffc070"/>
      <set field="outerRadius" value="5"/>
    </entity>
  </prefab>

  <prefab name="supplies" ground="true">
    <entity id="low" class="Crate" ground="true"/>
    <entity id="side" class="Crate" position="1.05 0 0.2" rotation="0 18 0" scale="0.85" ground="true"/>
    <entity id="lantern" prefab="lantern" position="-0.9 0 0.4"/>
  </prefab>

  <prefab name="tent" class="Prop" ground="true">
    <set field="model" value="models/tent.fbx"/>
    <entity id="supplies" prefab="supplies" position="3 0 0.6" rotation="0 -25 0"/>
  </prefab>

  <prefab name="camp" ground="true">
    <entity id="fire" class="Prop" position="4.5 0 1" ground="true">
      <set field="model" value="models/campfire.fbx"/>
      <set field="collision" value="box"/>
    </entity>
    <entity id="north_tent" prefab="tent" position="7.5 0 -5.5" rotation="0 -25 0"/>
    <entity id="east_tent" prefab="tent" position="10.5 0 4" rotation="0 -115 0">
      <override entity="supplies/low">
        <set field="drops">
          <item><set field="item" value="arrows"/><set field="count" value="12"/></item>
          <item><set field="item" value="herbs"/></item>
        </set>
      </override>
    </entity>
    <entity id="west_tent" prefab="tent" position="-8 0 -2" rotation="0 75 0"/>
    <entity id="banner" class="Checkpoint" position="-3.5 0 -7" ground="true">
      <set field="model" value="models/banner.fbx"/>
    </entity>
    <entity id="sentry" class="Guard" position="2.6 0 -0.6" rotation="0 20 0" ground="true">
      <set field="path" value="round"/>
    </entity>
    <path id="round" kind="roam" ground="true">
      <point position="2.6 0 -0.6" wait="6" facing="50" action="idle"/>
      <point position="4 0 6.5" wait="2"/>
      <point position="-3.5 0 3" wait="2"/>
      <point position="0 0 -6" wait="3" facing="180"/>
    </path>
  </prefab>
</prefabs>
