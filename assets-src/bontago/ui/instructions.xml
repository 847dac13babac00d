<ui>
  <style name="lesson" width="fill" gap="6" padding="12" radius="16" fill="raised"/>
  <style name="lesson-title" size="24" color="accent" align="centre"/>
  <style name="lesson-text" size="18" align="centre"/>
  <style name="key" size="19" width="fill"/>

  <screen name="rules" style="backdrop" transition="slide">
    <column style="window" width="910" gap="12">
      <text style="title" text="Hold the centre flag alone for ten seconds" size="32"/>
      <row>
        <column style="lesson" height="400">
          <image image="images/lesson_area.png" width="fill"/>
          <text style="lesson-title" text="Spread"/>
          <text style="lesson-text" text="Each turn, drop one block inside your area. Once it settles, it adds a circle.\n\nA block that is cut off from home goes grey, and counts for nothing."/>
        </column>
        <column style="lesson" height="400">
          <image image="images/lesson_tower.png" width="fill"/>
          <text style="lesson-title" text="Build"/>
          <text style="lesson-text" text="Higher blocks add larger circles. The ring dissolves blocks, so only a tower reaches the flag.\n\nIt shrinks until someone does, and grows while the flag is shared."/>
        </column>
        <column style="lesson" height="400">
          <image image="images/lesson_tilt.png" width="fill"/>
          <text style="lesson-title" text="Topple"/>
          <text style="lesson-text" text="The disc tilts toward the weight, and thin towers fall.\n\nHurl a block at a rival's tower, or put yours on top and take its height."/>
        </column>
      </row>
      <row>
        <button text="{@kiln.back}" do="close" width="fill"/>
        <button text="Gifts and controls" do="close; open gifts" width="fill" focus="true"/>
      </row>
    </column>
  </screen>

  <screen name="gifts" style="backdrop" transition="slide">
    <column style="window" width="910" gap="12">
      <row anchor="centre">
        <image image="images/gift.png" width="52"/>
        <text size="24" text="A gift goes to whoever's area holds it. Inside is one of these."/>
      </row>
      <row>
        <column style="lesson" height="210">
          <image image="images/bomb.png" width="72" anchor="centre"/>
          <text style="lesson-title" text="Bomb"/>
          <text style="lesson-text" text="After two seconds it throws all that is near, yours too."/>
        </column>
        <column style="lesson" height="210">
          <image image="images/ice.png" width="72" anchor="centre"/>
          <text style="lesson-title" text="Ice"/>
          <text style="lesson-text" text="Blocks near it lose their grip, and towers slide apart."/>
        </column>
        <column style="lesson" height="210">
          <image image="images/anvil.png" width="72" anchor="centre"/>
          <text style="lesson-title" text="Anvil"/>
          <text style="lesson-text" text="It smashes down, and then weighs on that side of the disc."/>
        </column>
      </row>
      <row padding="16 8">
        <column width="fill" gap="6">
          <text style="key" text="{move} or the mouse  Move the block"/>
          <text style="key" text="{jump}  Drop it"/>
          <text style="key" text="{hurl}  Hurl it down"/>
          <text style="key" text="{gift}  Swap it for a gift"/>
        </column>
        <column width="fill" gap="6">
          <text style="key" text="{tip}  Tip it on to another side"/>
          <text style="key" text="{rise} or the wheel  Turn it"/>
          <text style="key" text="Drag with the right button to look round"/>
          <text style="key" text="{zoomIn} and {zoomOut}  Zoom"/>
        </column>
      </row>
      <row>
        <button text="The rules" do="close; open rules" width="fill"/>
        <button text="Done" do="close" width="fill" focus="true"/>
      </row>
    </column>
  </screen>
</ui>
