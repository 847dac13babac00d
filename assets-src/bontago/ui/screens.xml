<ui>
  <include file="theme.xml"/>
  <include file="menus.xml"/>
  <include file="instructions.xml"/>
  <include file="hud.xml"/>
</ui>
