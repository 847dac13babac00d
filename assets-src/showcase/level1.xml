<level>
  <include file="prefabs.xml"/>

  <settings>
    <set field="title" value="The valley"/>
    <set field="sunHeading" value="32"/>
    <set field="sunHeight" value="36"/>
    <set field="fogDistance" value="420"/>
  </settings>

  <terrain heightmap="terrain/valley_height.png" spacing="1" height="60" blend="terrain/valley_blend.png">
    <layer texture="terrain/grass.png" tile="7"/>
    <layer texture="terrain/dirt.png" tile="4"/>
    <layer texture="terrain/rock.png" tile="12"/>
    <layer texture="terrain/forest.png" tile="5"/>
    <layer texture="terrain/scree.png" tile="8"/>
    <scatter model="models/pine.fbx" density="terrain/pines.png" per-square-metre="0.05" scale="0.9 1.7" sink="0.1" trunk="0.25"/>
    <scatter model="models/rock.fbx" density="terrain/rocks.png" per-square-metre="0.04" scale="0.5 1.6" tilt="1" sink="0.1" collision="auto"/>
    <scatter model="models/fern.fbx" density="terrain/ferns.png" per-square-metre="0.15" scale="0.8 1.4" tilt="0.5" distance="60"/>
    <scatter model="models/tuft.fbx" density="terrain/grass_tufts.png" per-square-metre="0.6" scale="0.7 1.4" tilt="1" slope="30" distance="40"/>
  </terrain>

  <grid cell="64" budget="8 MB"/>
  <room name="camp" min="86 4 126" max="116 20 154" budget="8 MB"/>
  <room name="ruin" min="143 8 91" max="169 24 117" budget="8 MB"/>

  <navigation min="64 0 64" max="192 30 192">
    <walker name="person" radius="0.4" height="1.8" step="0.45"/>
    <walker name="troll" radius="1.3" height="3.6" step="0.9" slope="35"/>
  </navigation>

  <scene id="ruin" file="models/ruin.fbx" position="156 0 104" ground="true">
    <override entity="tower_checkpoint"><set field="order" value="1"/></override>
  </scene>

  <entity id="camp" prefab="camp" position="100 0 140"/>
  <entity id="start" class="SpawnPoint" position="95 0 149" rotation="0 150 0" ground="true">
    <set field="prefab" value="visitor"/>
  </entity>
  <entity id="visitor_view" class="Camera" position="92 3 154" ground="true">
    <set field="mode" value="orbit"/>
    <set field="pitch" value="8"/>
    <set field="priority" value="1"/>
  </entity>

  <entity id="captain" class="Guard" position="150 12.15 104" rotation="0 -90 0">
    <set field="health" value="250"/>
    <set field="path" value="tower_watch"/>
  </entity>
  <path id="tower_watch" kind="pace">
    <point position="150 12.15 104" wait="4" facing="-90"/>
    <point position="151.5 12.15 96"/>
    <point position="162 16.15 97" wait="8" facing="0" action="idle"/>
  </path>

  <entity id="scout" class="Guard" position="104 0 121" rotation="0 110 0" ground="true">
    <set field="speed" value="2.2"/>
    <set field="path" value="trail"/>
  </entity>
  <path id="trail" kind="cycle" ground="true">
    <point position="104 0 121"/>
    <point position="119 0 117"/>
    <point position="125 0 105"/>
    <point position="137 0 106" wait="3" facing="90"/>
    <point position="142 0 120"/>
    <point position="157 0 124"/>
    <point position="174 0 131"/>
    <point position="178 0 148"/>
    <point position="167 0 160"/>
    <point position="163 0 177"/>
    <point position="145 0 180"/>
    <point position="131 0 169"/>
    <point position="113 0 177"/>
    <point position="95 0 173"/>
    <point position="90 0 157"/>
    <point position="100 0 140" wait="5"/>
  </path>

  <entity id="doorway" class="Trigger" position="146.2 13.65 104">
    <set field="size" value="2 3 3"/>
    <set field="onEnter" value="alarm"/>
  </entity>
  <entity id="trail_supplies" prefab="supplies" position="139 0 110.5" rotation="0 -70 0"/>

  <entity id="camp_view" class="Camera" position="97 3.2 151" rotation="7 140 0" ground="true"/>
  <entity id="tour" class="Camera" position="136 24 122">
    <set field="path" value="tour_route"/>
    <set field="target" value="ruin/tower_checkpoint"/>
  </entity>
  <path id="tour_route" kind="timed" smooth="true">
    <point time="0" position="136 24 122"/>
    <point time="10" position="176 25 124"/>
    <point time="20" position="180 30 84"/>
    <point time="30" position="138 27 84"/>
    <point time="40" position="136 24 122"/>
  </path>
</level>
