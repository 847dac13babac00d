<ui>
  <screen name="hud" layer="hud" starts-open="true" each-player="true" padding="18">
    <text anchor="bottom" text="Player {seat}: {move} to walk, {jump} to jump" outline="#000"/>
  </screen>
</ui>
