<!-- How each of the cast looks. Of the gear with tags, only that of the weapon in use shows. -->
<prefabs>
  <include file="../classes/all.xml"/>

  <prefab name="gear" class="Entity">
    <set field="moves" value="true"/><set field="collision" value="none"/>
  </prefab>

  <prefab name="tempest" class="Ranger" spawnable="true">
    <set field="model" value="../models/cast/tempest.fbx"/>
    <entity id="sword" prefab="gear">
      <set field="model" value="../models/cast/sword.fbx"/><set field="socket" value="hand_right"/>
      <set field="tags" value="sword"/>
    </entity>
    <entity id="slung_bow" prefab="gear">
      <set field="model" value="../models/cast/bow.fbx"/><set field="socket" value="back"/>
      <set field="tags" value="sword"/>
    </entity>
    <entity id="bow" prefab="gear">
      <set field="model" value="../models/cast/bow.fbx"/><set field="socket" value="hand_left"/>
      <set field="tags" value="bow"/><set field="visible" value="false"/>
    </entity>
    <entity id="scabbard" prefab="gear">
      <set field="model" value="../models/cast/scabbard.fbx"/><set field="socket" value="hip"/>
      <set field="tags" value="bow drawn"/><set field="visible" value="false"/>
    </entity>
    <entity id="drawn_bow" prefab="gear">
      <set field="model" value="../models/cast/drawn_bow.fbx"/><set field="socket" value="hand_left"/>
      <set field="tags" value="drawn"/><set field="visible" value="false"/>
    </entity>
  </prefab>

  <prefab name="aurexis" class="Falcon" spawnable="true">
    <set field="model" value="../models/cast/falcon.fbx"/>
  </prefab>

  <prefab name="scout" class="Scout" scale="0.9" spawnable="true">
    <set field="model" value="../models/cast/orc.fbx"/>
    <entity id="hood" prefab="gear">
      <set field="model" value="../models/cast/scout_hood.fbx"/><set field="socket" value="head"/>
    </entity>
    <entity id="quiver" prefab="gear">
      <set field="model" value="../models/cast/scout_quiver.fbx"/><set field="socket" value="back"/>
    </entity>
    <entity id="bow" prefab="gear">
      <set field="model" value="../models/cast/orc_bow.fbx"/><set field="socket" value="hand_left"/>
    </entity>
    <entity id="arrow" prefab="gear" position="0 0.05 0.3" scale="1.4">
      <set field="model" value="../models/cast/arrow.fbx"/><set field="socket" value="hand_left"/>
      <set field="tags" value="drawn"/><set field="visible" value="false"/>
    </entity>
    <entity id="horn" prefab="gear">
      <set field="model" value="../models/cast/horn.fbx"/><set field="socket" value="hand_right"/>
      <set field="tags" value="horn"/><set field="visible" value="false"/>
    </entity>
  </prefab>

  <prefab name="woodcutter" class="Woodcutter" spawnable="true">
    <set field="model" value="../models/cast/orc.fbx"/>
    <set field="texture" value="../models/cast/skins/orc_woodcutter.png"/>
    <entity id="mane" prefab="gear">
      <set field="model" value="../models/cast/woodcutter_mane.fbx"/><set field="socket" value="head"/>
    </entity>
    <entity id="pack" prefab="gear">
      <set field="model" value="../models/cast/log_pack.fbx"/><set field="socket" value="back"/>
    </entity>
    <entity id="axe" prefab="gear">
      <set field="model" value="../models/cast/felling_axe.fbx"/><set field="socket" value="hand_right"/>
    </entity>
  </prefab>

  <prefab name="lieutenant" class="Lieutenant" scale="1.1" spawnable="true">
    <set field="model" value="../models/cast/orc.fbx"/>
    <set field="texture" value="../models/cast/skins/orc_lieutenant.png"/>
    <entity id="helmet" prefab="gear">
      <set field="model" value="../models/cast/horned_helmet.fbx"/><set field="socket" value="head"/>
    </entity>
    <entity id="banner" prefab="gear">
      <set field="model" value="../models/cast/war_banner.fbx"/><set field="socket" value="back"/>
    </entity>
    <entity id="left_pauldron" prefab="gear">
      <set field="model" value="../models/cast/pauldron.fbx"/><set field="socket" value="arm_left"/>
    </entity>
    <entity id="right_pauldron" prefab="gear">
      <set field="model" value="../models/cast/pauldron.fbx"/><set field="socket" value="arm_right"/>
    </entity>
    <entity id="axe" prefab="gear">
      <set field="model" value="../models/cast/war_axe.fbx"/><set field="socket" value="hand_right"/>
    </entity>
    <entity id="buckler" prefab="gear">
      <set field="model" value="../models/cast/buckler.fbx"/><set field="socket" value="hand_left"/>
    </entity>
  </prefab>

  <prefab name="buzzard" class="Buzzard" spawnable="true">
    <set field="model" value="../models/cast/buzzard.fbx"/>
  </prefab>

  <prefab name="karatok" class="Karatok" scale="1.35" spawnable="true">
    <set field="model" value="../models/cast/orc.fbx"/>
    <set field="texture" value="../models/cast/skins/orc_karatok.png"/>
    <entity id="crown" prefab="gear">
      <set field="model" value="../models/cast/antler_crown.fbx"/><set field="socket" value="head"/>
    </entity>
    <entity id="mantle" prefab="gear">
      <set field="model" value="../models/cast/fur_mantle.fbx"/><set field="socket" value="back"/>
    </entity>
    <entity id="left_pauldron" prefab="gear">
      <set field="model" value="../models/cast/tusked_pauldron.fbx"/><set field="socket" value="arm_left"/>
    </entity>
    <entity id="right_pauldron" prefab="gear">
      <set field="model" value="../models/cast/tusked_pauldron.fbx"/><set field="socket" value="arm_right"/>
    </entity>
    <entity id="claymore" prefab="gear">
      <set field="model" value="../models/cast/claymore.fbx"/><set field="socket" value="hand_right"/>
      <set field="tags" value="claymore"/>
    </entity>
    <entity id="belted_axe" prefab="gear">
      <set field="model" value="../models/cast/war_axe.fbx"/><set field="socket" value="hip"/>
      <set field="tags" value="claymore"/>
    </entity>
    <entity id="axe" prefab="gear">
      <set field="model" value="../models/cast/war_axe.fbx"/><set field="socket" value="hand_right"/>
      <set field="tags" value="axe"/><set field="visible" value="false"/>
    </entity>
    <entity id="slung_claymore" prefab="gear">
      <set field="model" value="../models/cast/claymore.fbx"/><set field="socket" value="sling"/>
      <set field="tags" value="axe"/><set field="visible" value="false"/>
    </entity>
  </prefab>

  <prefab name="sultalan" class="Raven" scale="1.4" spawnable="true">
    <set field="model" value="../models/cast/falcon.fbx"/>
    <set field="texture" value="../models/cast/skins/raven.png"/>
  </prefab>

  <prefab name="karatok_hero" class="KaratokHero" scale="1.15" spawnable="true">
    <set field="model" value="../models/cast/orc.fbx"/>
    <set field="texture" value="../models/cast/skins/orc_karatok.png"/>
    <entity id="crown" prefab="gear">
      <set field="model" value="../models/cast/antler_crown.fbx"/><set field="socket" value="head"/>
    </entity>
    <entity id="mantle" prefab="gear">
      <set field="model" value="../models/cast/fur_mantle.fbx"/><set field="socket" value="back"/>
    </entity>
    <entity id="left_pauldron" prefab="gear">
      <set field="model" value="../models/cast/tusked_pauldron.fbx"/><set field="socket" value="arm_left"/>
    </entity>
    <entity id="right_pauldron" prefab="gear">
      <set field="model" value="../models/cast/tusked_pauldron.fbx"/><set field="socket" value="arm_right"/>
    </entity>
    <entity id="claymore" prefab="gear">
      <set field="model" value="../models/cast/claymore.fbx"/><set field="socket" value="hand_right"/>
      <set field="tags" value="claymore"/>
    </entity>
    <entity id="belted_axe" prefab="gear">
      <set field="model" value="../models/cast/war_axe.fbx"/><set field="socket" value="hip"/>
      <set field="tags" value="claymore"/>
    </entity>
    <entity id="axe" prefab="gear">
      <set field="model" value="../models/cast/war_axe.fbx"/><set field="socket" value="hand_right"/>
      <set field="tags" value="axe"/><set field="visible" value="false"/>
    </entity>
    <entity id="slung_claymore" prefab="gear">
      <set field="model" value="../models/cast/claymore.fbx"/><set field="socket" value="sling"/>
      <set field="tags" value="axe"/><set field="visible" value="false"/>
    </entity>
  </prefab>

  <prefab name="sultalan_hero" class="RavenCompanion" scale="1.15" spawnable="true">
    <set field="model" value="../models/cast/falcon.fbx"/>
    <set field="texture" value="../models/cast/skins/raven.png"/>
  </prefab>
</prefabs>
