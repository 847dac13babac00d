<!-- The front end's own classes. -->
<classes>
  <class name="Menu" help="Takes the player from board to board, and starts the game.">
    <field name="home" type="entity" class="Board"/>
    <field name="firstLevel" type="string" default="depths"/>
    <field name="openingTime" type="float" default="3.5" min="0" unit="s" help="Of the glide to the first board."/>
    <field name="glideTime" type="float" default="1.1" min="0" unit="s"/>
    <field name="cursorTrail" type="asset" kind="effect" default="../../effects/cursor_trail.xml"/>
    <set field="script" value="../../scripts/front/menu.lua"/>
  </class>

  <class name="Board" help="Carries a screen. A button with this entity's id leads here.">
    <field name="screen" type="string"/>
    <field name="camera" type="entity" class="Camera"/>
    <field name="back" type="entity" class="Board" help="Where Escape leads."/>
    <set field="collision" value="none"/>
  </class>

  <struct name="Costume">
    <field name="name" type="string" help="As the game knows it."/>
    <field name="skin" type="asset" kind="texture"/>
  </struct>

  <class name="HeroStand" help="Shows the chosen hero, in the chosen outfit.">
    <field name="outfits" type="list" of="Costume" help="In the order of the choice on the Secrets board.">
      <item><set field="name" value="ranger"/><set field="skin" value="../../models/cast/skins/tempest_ranger.png"/></item>
      <item><set field="name" value="winter"/><set field="skin" value="../../models/cast/skins/tempest_winter.png"/></item>
      <item><set field="name" value="ember"/><set field="skin" value="../../models/cast/skins/tempest_ember.png"/></item>
    </field>
    <field name="emptyAt" type="entity" class="Board" help="It shows nobody while the player is at this board."/>
    <set field="script" value="../../scripts/front/hero_stand.lua"/>
  </class>

  <struct name="Exhibit">
    <field name="name" type="string"/>
    <field name="about" type="string"/>
    <field name="prefab" type="string"/>
    <field name="clips" type="string" help="With blanks between."/>
    <field name="gear" type="string" help="The tag of the gear that shows."/>
    <field name="gearByClip" type="string" help="Exceptions, such as fire=bow, with blanks between."/>
    <field name="lift" type="float" unit="m" help="Above the stand."/>
  </struct>

  <class name="Viewer" help="Turns one character at a time, and plays its clips.">
    <field name="board" type="entity" class="Board" help="It works while the player is here."/>
    <field name="exhibits" type="list" of="Exhibit"/>
    <field name="turnRate" type="float" default="35" unit="°/s"/>
    <field name="repeatAfter" type="float" default="0.6" min="0" unit="s" help="For a clip that does not loop."/>
    <set field="script" value="../../scripts/front/viewer.lua"/>
  </class>

  <struct name="Tune">
    <field name="name" type="string"/>
    <field name="cue" type="string"/>
  </struct>

  <class name="SoundTest">
    <field name="board" type="entity" class="Board" help="It works while the player is here."/>
    <field name="tunes" type="list" of="Tune" help="The first is the level's own."/>
    <field name="cues" type="string" widget="multiline" help="With blanks between."/>
    <set field="script" value="../../scripts/front/sound_test.lua"/>
  </class>
</classes>
