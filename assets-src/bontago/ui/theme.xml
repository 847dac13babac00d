<!-- The look of every screen, the ready-made ones too. -->
<ui focus-sound="ui_move" press-sound="ui_press">
  <font name="regular" file="/usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf" detail="56"/>

  <color name="text" value="#fff8f0"/>
  <color name="dim" value="#c4bfe6"/>
  <color name="accent" value="#ffd23d"/>
  <color name="on-accent" value="#2a2350"/>
  <color name="paper" value="#262552f2"/>
  <color name="glass" value="#221f4cc4"/>
  <color name="ink" value="#1b1840e0"/>
  <color name="groove" value="#12102ea0"/>
  <color name="shade" value="#2a1f7050"/>

  <style name="button" radius="14" size="24"/>
  <style name="window" radius="24"/>
  <style name="title" font="regular" size="38"/>
  <style name="heading" font="regular" size="18"/>
  <style name="hint" size="18"/>
  <style name="message" fill="glass" radius="16"/>
  <style name="card" fill="glass" radius="16" padding="14 10"/>
</ui>
