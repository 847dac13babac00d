<!-- What is only looked at. -->
<classes>
  <class name="Mark" help="Glowing lines that touch nothing.">
    <set field="drawAs" value="lines"/><set field="lineWidth" value="0.08"/><set field="glow" value="0.8"/>
    <set field="collision" value="none"/><set field="moves" value="true"/>
  </class>

  <class name="Trim" base="Mark" help="The fine lines inside a hull.">
    <set field="lineWidth" value="0.055"/><set field="glow" value="0"/>
  </class>

  <class name="Flame" base="Mark" help="It shows while its ship thrusts.">
    <set field="tint" value="#ffb060"/><set field="lineWidth" value="0.07"/><set field="visible" value="false"/>
  </class>

  <class name="Aura" base="Mark" help="A haze of its parent's colour.">
    <set field="drawAs" value="billboard"/><set field="glow" value="0"/><set field="castsShadow" value="false"/>
  </class>

  <class name="Landmark" base="Mark" help="Something large, far below the fight.">
    <set field="lineWidth" value="0.2"/><set field="glow" value="0"/>
  </class>

  <class name="Flash" base="Mark" help="It drifts, grows and fades.">
    <field name="life" type="range" default="0.5 0.9" min="0.01" unit="s"/>
    <field name="growth" type="curve" default="0 1" min="0.01" help="Its size over its life."/>
    <field name="text" type="string" help="Shown above it."/>
    <set field="script" value="../scripts/flash.lua"/>
  </class>

  <class name="Sky" base="Mark">
    <set field="drawAs" value="backdrop"/><set field="glow" value="0"/>
  </class>

  <class name="Compass" base="Mark" help="Its parts circle the player, and point at what is out of sight.">
    <field name="orbit" type="float" default="3.2" min="0" unit="m"/>
    <set field="drawAs" value="nothing"/><set field="script" value="../scripts/compass.lua"/>
  </class>

  <class name="Chaser" base="Camera" help="It looks straight down, and scrolls after the player where the arena is larger than the view.">
    <field name="halfView" type="vector" default="20.3 0 13.5" min="0" unit="m" help="What it keeps clear of the HUD, in a window of 4:3."/>
    <field name="looksAhead" type="float" default="0.35" min="0" unit="s"/>
    <set field="fieldOfView" value="40"/><set field="lag" value="0.3"/><set field="script" value="../scripts/chaser.lua"/>
  </class>
</classes>
