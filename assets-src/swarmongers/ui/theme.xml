<!-- The look of every screen, the ready-made ones too. -->
<ui focus-sound="ui_move" press-sound="ui_press">
  <font name="regular" file="/usr/share/fonts/truetype/play/Play-Regular.ttf"/>
  <font name="bold" file="/usr/share/fonts/truetype/play/Play-Bold.ttf"/>

  <color name="text" value="#e4f4ff"/>
  <color name="dim" value="#8fa8cc"/>
  <color name="accent" value="#48dcff"/>
  <color name="on-accent" value="#ffffff"/>
  <color name="danger" value="#ff4a5c"/>
  <color name="gold" value="#ffd84c"/>
  <color name="friendly" value="#4cff94"/>
  <color name="pink" value="#ff5cc0"/>
  <color name="paper" value="#050818ec"/>
  <color name="edge" value="#3a7cff80"/>
  <color name="lit" value="#48dcff20"/>
  <color name="groove" value="#18264ac0"/>
  <color name="shade" value="#02030a80"/>
  <color name="ink" value="#02030ac0"/>

  <style name="button" radius="3" padding="24 9" fill="#060c20c0" border="edge" border-width="1">
    <focused fill="#0c3454" border="accent" accent="accent" glow="#28b8ff70" glow-size="16"/>
  </style>
  <style name="toggle" radius="3"/>
  <style name="slider" radius="3"/>
  <style name="choice" radius="3"/>
  <style name="field" radius="3"/>
  <style name="window" radius="4" border="#3a9cff" border-width="1.5" glow="#2060ff50" glow-size="30" padding="32 24"/>
  <style name="title" color="accent"/>
  <style name="heading" color="pink" size="17"/>
  <style name="hint" size="18"/>
  <style name="message" radius="3"/>
  <style name="caption" size="14" color="dim" font="bold" outline="ink"/>
  <style name="figure" size="28" font="bold" outline="ink"/>

  <screen name="loading" layer="notice" fill="#020208" seconds="0.3"/>
</ui>
