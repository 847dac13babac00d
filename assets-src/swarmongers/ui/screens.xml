<ui>
  <include file="theme.xml"/>
  <include file="hud.xml"/>
  <include file="campaign.xml"/>
  <include file="instructions.xml"/>
  <include file="title.xml"/>
  <include file="options.xml"/>

  <strings language="en">
    <string name="kiln.unsaved" text="Any game in progress will be lost, with its score."/>
    <string name="action.turn.positive" text="Turn right"/>
    <string name="action.turn.negative" text="Turn left"/>
    <string name="action.thrust.positive" text="Thrust"/>
    <string name="action.thrust.negative" text="Brake"/>
    <string name="action.sideThrust.positive" text="Side thrust right"/>
    <string name="action.sideThrust.negative" text="Side thrust left"/>
  </strings>
</ui>
