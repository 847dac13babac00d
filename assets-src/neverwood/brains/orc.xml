<!-- scripts/orc.lua carries out each state whose activity is "script", and signals "finished". -->
<brain>
  <attribute name="patrolSpeed"/>
  <attribute name="holdsPost"/>
  <attribute name="closeRange"/>
  <attribute name="hasBow"/>
  <attribute name="shootsFrom"/>
  <attribute name="leapsFrom"/>
  <attribute name="health"/>
  <attribute name="maxHealth"/>
  <attribute name="retreatsBelow"/>
  <attribute name="pace" default="1"/>
  <variable name="hasRetreated"/>
  <variable name="hasHorn"/>
  <signal name="finished"/>
  <signal name="outnumbered"/>
  <signal name="blocks"/>
  <signal name="parried"/>
  <signal name="freezes"/>
  <signal name="dies"/>

  <plan name="orc">
    <state name="patrol" do="patrol" speed="patrolSpeed">
      <go to="alerted" when="seesTarget or calledForHelp"/>
      <go to="suspicious" when="hearsNoise"/>
    </state>
    <state name="suspicious" do="watch">
      <go to="alerted" when="seesTarget or calledForHelp"/>
      <go to="search" when="not holdsPost" after="0.8 1.4"/>
      <go to="patrol" when="not hasTarget"/>
    </state>
    <state name="search" do="search" speed="patrolSpeed" distance="5">
      <go to="alerted" when="seesTarget or calledForHelp"/>
      <go to="patrol" when="not hasTarget and time above 3"/>
    </state>
    <state name="alerted" do="watch">
      <go to="horn" when="hasHorn and seesTarget" after="0.3"/>
      <go to="ready" after="0.35 0.8"/>
    </state>

    <state name="ready" do="watch">
      <go to="attack" when="seesTarget and targetDistance below closeRange"/>
      <go to="approach" when="not holdsPost"/>
      <go to="shoot" when="hasBow and seesTarget"/>
      <go to="patrol" when="not hasTarget"/>
    </state>
    <state name="approach" do="chase" distance="closeRange - 0.6">
      <go to="retreat" when="health below maxHealth * retreatsBelow and not hasRetreated"/>
      <go to="attack" when="seesTarget and targetDistance below closeRange"/>
      <go to="shoot" when="hasBow and seesTarget and targetDistance below shootsFrom and targetDistance above 4"/>
      <go to="leap" when="seesTarget and onGround and targetDistance below leapsFrom and targetDistance above 5" chance="40%"/>
      <go to="search" when="not seesTarget and not calledForHelp and (arrived or not hasTarget)"/>
    </state>
    <state name="attack" do="script" interruptible="false">
      <go to="confused" when="parried"/>
      <go to="flank" when="outnumbered and not holdsPost"/>
      <go to="recover" when="finished or outnumbered"/>
    </state>
    <state name="shoot" do="script" interruptible="false"><go to="reload" when="finished or outnumbered"/></state>
    <state name="leap" do="script" interruptible="false"><go to="ready" when="finished"/></state>
    <state name="horn" do="script"><go to="ready" when="finished"/></state>
    <state name="block" do="script"><go to="ready" when="finished"/></state>
    <state name="recover" do="watch"><go to="ready" after="0.5 1.1"/></state>
    <state name="reload" do="watch">
      <go to="ready" when="targetDistance below closeRange"/>
      <go to="ready" after="1.2 2.4"/>
    </state>
    <state name="flank" do="circle" speed="0.4" distance="3.5"><go to="ready" after="0.7 1.5"/></state>
    <state name="confused" do="idle"><go to="ready" after="0.7 1"/></state>
    <state name="frozen" do="idle"><go to="ready" after="0.5"/></state>
    <state name="retreat" do="flee" distance="14">
      <set variable="hasRetreated" value="1"/>
      <go to="ready" when="arrived or time above 3"/>
    </state>
    <state name="unstick" do="sidestep" speed="0.5"><go to="confused" after="0.4 0.8"/></state>
    <state name="dead" do="script" interruptible="false"/>

    <any>
      <go to="dead" when="dies" force="true"/>
      <go to="block" when="blocks"/>
      <go to="frozen" when="freezes"/>
      <go to="unstick" when="stuck"/>
    </any>
  </plan>

  <animation>
    <state name="move" blend="speed / pace" rate="pace">
      <clip name="idle" at="0"/>
      <clip name="walk" at="2.2"/>
      <clip name="run" at="4.5"/>
    </state>
    <state name="jump" clip="jump"/>
    <state name="fall" clip="fall"/>
    <state name="climb" clip="climb"/>
    <any>
      <go to="climb" when="climbing"/>
      <go to="move" when="onGround and not climbing"/>
      <go to="jump" when="not climbing and riseSpeed above 1"/>
      <go to="fall" when="not (onGround or climbing) and riseSpeed below 0" after="0.15"/>
    </any>
  </animation>
</brain>
