<level>
  <settings>
    <set field="title" value="The night camp"/>
    <set field="input" value="input.xml"/>
    <set field="ui" value="screens.xml"/>
    <set field="splitDistance" value="9"/>
    <set field="sunHeading" value="196"/>
    <set field="sunHeight" value="22"/>
    <set field="sunColor" value="#9db8ff"/>
    <set field="sunIntensity" value="0.32"/>
    <set field="ambientColor" value="#303f66"/>
    <set field="horizonColor" value="#1c2c48"/>
    <set field="skyBox" value="textures/sky.png"/>
    <set field="fogDistance" value="62"/>
    <set field="shadowDistance" value="60"/>
    <set field="bloom" value="0.5"/>
  </settings>

  <terrain heightmap="terrain/heights.png" spacing="1" height="20" position="-64 -3 -64" blend="terrain/blend.png">
    <layer texture="terrain/grass.png" tile="6"/>
    <layer texture="terrain/dirt.png" tile="4"/>
    <layer texture="terrain/scree.png" tile="3" color="#a09a90"/>
    <scatter model="models/pine.fbx" density="terrain/trees.png" per-square-metre="0.035" scale="0.9 1.8" sink="0.1" trunk="0.25" sway="0.15"/>
    <scatter model="models/fern.fbx" density="terrain/ferns.png" per-square-metre="0.12" scale="0.8 1.4" tilt="0.5" distance="36" sway="0.06"/>
    <scatter model="models/tuft.fbx" density="terrain/grass_tufts.png" per-square-metre="1.2" scale="0.7 1.4" tilt="1" distance="26" sway="0.07"/>
  </terrain>

  <entity id="lake" class="Water" position="0 -2 -24">
    <set field="size" value="60 3.2 42"/>
    <set field="tint" value="#12303c"/>
  </entity>

  <prefab name="walker" class="Character" spawnable="true">
    <set field="model" value="models/ranger.fbx"/>
    <set field="script" value="walker.lua"/>
    <set field="gravityScale" value="2"/>
    <set field="speed" value="4"/>
  </prefab>
  <prefab name="lantern_bearer" base="walker" spawnable="true">
    <set field="tint" value="#ffb8a0"/>
    <entity id="lantern" class="Entity" position="0 0.35 0" rotation="0 0 180">
      <set field="model" value="models/lantern.fbx"/>
      <set field="collision" value="none"/>
      <set field="socket" value="left hand"/>
      <entity id="light" class="Light" position="0 0.14 0">
        <set field="color" value="#ffc880"/>
        <set field="innerRadius" value="0"/>
        <set field="outerRadius" value="5"/>
        <set field="intensity" value="1.6"/>
      </entity>
    </entity>
  </prefab>
  <entity id="first" class="SpawnPoint" position="-1.9 0 2.4" rotation="0 170 0" ground="true"><set field="prefab" value="walker"/></entity>
  <entity id="second" class="SpawnPoint" position="2 0 1.9" rotation="0 215 0" ground="true">
    <set field="player" value="2"/>
    <set field="prefab" value="lantern_bearer"/>
  </entity>
  <entity id="view" class="Camera" position="0 3 9" rotation="0 180 0">
    <set field="mode" value="orbit"/>
    <set field="distance" value="6.5"/>
    <set field="pitch" value="9"/>
    <set field="fieldOfView" value="56"/>
  </entity>

  <prefab name="fire" class="Entity" ground="true">
    <set field="model" value="models/campfire.fbx"/>
    <set field="effect" value="effects/fire.xml"/>
    <set field="collision" value="box"/>
    <entity id="light" class="Light" position="0 0.9 0">
      <set field="color" value="#ff9a48"/>
      <set field="intensity" value="4"/>
      <set field="innerRadius" value="0.5"/>
      <set field="outerRadius" value="10.5"/>
      <set field="flicker" value="0.3"/>
      <set field="shadows" value="true"/>
    </entity>
    <entity id="ash" class="Decal">
      <set field="texture" value="textures/ash.png"/>
      <set field="drawSize" value="3 0.3 3"/>
    </entity>
  </prefab>

  <prefab name="torch" class="Entity" ground="true">
    <set field="model" value="models/torch.obj"/>
    <set field="castsShadow" value="false"/>
    <set field="collision" value="none"/>
    <entity id="flame" class="Entity" position="0 1.8 0">
      <set field="effect" value="effects/torch.xml"/>
      <set field="drawAs" value="billboard"/>
      <set field="drawSize" value="1.1 1.1 1"/>
      <set field="tint" value="#ff8c3018"/>
    </entity>
    <entity id="light" class="Light" position="0 2.1 0">
      <set field="color" value="#ffa050"/>
      <set field="intensity" value="2.4"/>
      <set field="innerRadius" value="0.3"/>
      <set field="outerRadius" value="6"/>
      <set field="flicker" value="0.25"/>
    </entity>
  </prefab>

  <prefab name="timber" class="Entity">
    <set field="drawAs" value="box"/>
    <set field="collision" value="box"/>
    <set field="texture" value="textures/planks.png"/>
    <set field="tileSize" value="1.1"/>
  </prefab>
  <prefab name="pile" base="timber"><set field="collisionSize" value="0.18 2.8 0.18"/></prefab>
  <prefab name="tent" class="Entity" ground="true"><set field="model" value="models/tent.fbx"/></prefab>
  <prefab name="crate" class="Entity" ground="true"><set field="model" value="models/crate.fbx"/><set field="collision" value="box"/></prefab>
  <prefab name="rock" class="Entity" ground="true"><set field="model" value="models/rock.fbx"/></prefab>

  <entity id="hearth" prefab="fire" position="0 0 -0.5"/>
  <entity id="west_tent" prefab="tent" position="-6 0 -2" rotation="0 62 0"/>
  <entity id="east_tent" prefab="tent" position="6.8 0 -1.6" rotation="0 -68 0"/>
  <entity id="south_tent" prefab="tent" position="-9 0 4.5" rotation="0 115 0"/>
  <entity id="crate1" prefab="crate" position="-3.3 0 -3.9" rotation="0 20 0"/>
  <entity id="crate2" prefab="crate" position="-2.3 0 -4.4" rotation="0 -12 0" scale="0.7"/>
  <entity id="crate3" prefab="crate" position="4.9 0 1.7" rotation="0 35 0" scale="0.9"/>
  <entity id="chest" class="Entity" position="3.6 0 -3.2" rotation="0 -45 0" ground="true"><set field="model" value="models/chest.fbx"/></entity>
  <entity id="banner" class="Entity" position="5 0 -5" rotation="0 -30 0" ground="true"><set field="model" value="models/banner.fbx"/></entity>
  <entity id="seat1" prefab="rock" position="-2.2 0 -0.9" rotation="0 40 0" scale="0.6"/>
  <entity id="seat2" prefab="rock" position="2.1 0 -1.3" rotation="0 170 0" scale="0.55"/>
  <entity id="boulder1" prefab="rock" position="-8.5 -0.1 -9.5" rotation="0 80 0" scale="1.8"/>
  <entity id="boulder2" prefab="rock" position="10.5 -0.1 -9" scale="2.2"/>
  <entity id="trail_torch1" prefab="torch" position="5.6 0 5.5"/>
  <entity id="trail_torch2" prefab="torch" position="4.2 0 12"><override entity="light"><set field="shadows" value="true"/></override></entity>
  <entity id="trail_torch3" prefab="torch" position="11.5 0 17"/>
  <entity id="shore_torch1" prefab="torch" position="-11 0 -7"/>
  <entity id="shore_torch2" prefab="torch" position="13.5 0 -8"/>
  <entity id="west_flies" class="Entity" position="-11 1.4 1" ground="true"><set field="effect" value="effects/fireflies.xml"/></entity>
  <entity id="east_flies" class="Entity" position="10 1.4 -6" ground="true"><set field="effect" value="effects/fireflies.xml"/></entity>

  <entity id="jetty" class="Group" position="1.8 0 -11.5">
    <entity id="deck" prefab="timber" position="0 0.02 0"><set field="collisionSize" value="2.2 0.14 10"/></entity>
    <entity id="pile1" prefab="pile" position="-1.1 -1 -4.8" underground="true"/>
    <entity id="pile2" prefab="pile" position="1.1 -1 -4.8" underground="true"/>
    <entity id="pile3" prefab="pile" position="-1.1 -1 -1.5" underground="true"/>
    <entity id="pile4" prefab="pile" position="1.1 -1 -1.5" underground="true"/>
    <entity id="jetty_torch1" prefab="torch" position="1.1 0.2 -4.8" ground="false"><override entity="light"><set field="shadows" value="true"/></override></entity>
    <entity id="jetty_torch2" prefab="torch" position="-1.2 0 3" ground="false"/>
    <entity id="ring" class="Trigger" position="0 0.1 -3.8">
      <set field="size" value="1.2 1 1.2"/>
      <set field="playersOnly" value="true"/>
      <set field="script" value="lookout.lua"/>
      <set field="drawAs" value="decal"/>
      <set field="drawSize" value="1.9 0.3 1.9"/>
      <set field="texture" value="textures/runes.png"/>
      <set field="tint" value="#50d8ff"/>
      <set field="glow" value="1.5"/>
    </entity>
  </entity>

  <entity id="islet" class="Group" position="-7 0.25 -23">
    <entity id="arch" class="Entity" position="0 -0.1 -1.4" rotation="0 15 0"><set field="model" value="models/gateway.fbx"/></entity>
    <entity id="beacon" prefab="fire" position="0.5 0 1"/>
  </entity>
  <entity id="islet_view" class="Camera" position="-1 1.2 -15.5">
    <set field="target" value="beacon/light"/>
    <set field="priority" value="-1"/>
  </entity>
</level>
