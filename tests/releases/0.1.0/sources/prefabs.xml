<prefabs>
  <include file="classes.xml"/>
  <prefab name="crate" class="Body" spawnable="true">
    <set field="model" value="wedge.obj"/>
    <set field="collision" value="hull"/>
    <entity id="glow" class="Light" position="0 0.3 0"/>
  </prefab>
  <prefab name="hero" class="Hero" spawnable="true">
    <set field="model" value="bird.fbx"/>
    <entity id="beak" class="HitShape"><set field="socket" value="beak"/><set field="active" value="true"/></entity>
  </prefab>
</prefabs>
