<!-- The look of every screen, the ready-made options and controls too. -->
<ui focus-sound="ui_move" press-sound="ui_press">
  <font name="regular" file="/usr/share/fonts/truetype/klaudia-berenika/Berenika-Bold.ttf" detail="56"/>

  <color name="text" value="#fbf3dc"/>
  <color name="dim" value="#e0bd83"/>
  <color name="accent" value="#f2bd45"/>
  <color name="on-accent" value="#33200f"/>
  <color name="danger" value="#f0503c"/>
  <color name="paper" value="#2b1f1cf0"/>
  <color name="edge" value="#a2744a80"/>
  <color name="lit" value="#f2bd4524"/>
  <color name="groove" value="#17100ee0"/>
  <color name="shade" value="#07140fa8"/>
  <color name="ink" value="#1a1210e0"/>
  <color name="life" value="#7fc24e"/>
  <color name="spirit" value="#7ff0dc"/>
  <color name="horde" value="#d23b2e"/>

  <style name="default" size="22"/>
  <style name="carved" size="24" outline="ink"/>
  <style name="plank" image="images/plank.png" slice="34 16" image-scale="0.7"/>
  <style name="medallion" image="images/medallion.png"/>
  <style name="braid" image="images/braid.png" width="300" anchor="centre"/>
  <style name="emblem" image="images/emblem.png" width="96" anchor="centre"/>

  <style name="button" image="images/plank.png" slice="34 16" image-scale="0.7" fill="none" padding="26 12" size="26" outline="ink">
    <selected border="none" color="accent"/>
    <focused image="images/plank_lit.png" fill="none" outline="none" glow="#f2bd4550" glow-size="16" zoom="1.03"/>
  </style>
  <style name="binding" size="18" padding="4 10" image-scale="0.25">
    <selected color="danger"/>
  </style>
  <style name="toggle" padding="16 6"/>
  <style name="slider" padding="16 6"/>
  <style name="choice" padding="16 6"/>
  <style name="window" image="images/panel.png" slice="64" image-scale="0.9" fill="none" border="none" glow="none" padding="50 44"/>
  <style name="title" font="regular" size="42" color="accent" outline="ink" padding="0"/>
  <style name="heading" font="regular" size="20"/>
  <style name="hint" size="20"/>
  <style name="message" fill="#17100ec0" size="26" radius="8"/>

  <screen name="loading" layer="notice" image="images/woodland.png" seconds="0.35">
    <column anchor="centre" gap="12">
      <image style="emblem" width="130"/>
      <text style="title" text="{level.title}" if="level.title" size="52" color="text"/>
      <image style="braid" width="380"/>
      <text style="carved" text="{@kiln.loading}" align="centre"/>
    </column>
  </screen>
</ui>
