<!-- The look of every screen, the ready-made pause and options too. uiconv can print those. -->
<ui focus-sound="tick" press-sound="confirm">
  <color name="text" value="#fdf6e3"/>
  <color name="dim" value="#b9c4a8"/>
  <color name="accent" value="#ffcb47"/>
  <color name="paper" value="#1b2b24f5"/>

  <!-- The corners of the image keep their size, and the rest stretches. -->
  <style name="wood" image="wood.tga" slice="28" image-scale="0.6"/>
  <style name="carved" font="bold" outline="#2a1606c0"/>
</ui>
