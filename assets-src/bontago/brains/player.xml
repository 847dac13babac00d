<!-- Picks a strategy for each turn. scripts/computer sets what it knows, and carries the strategy out. -->
<brain>
  <signal name="turn"/>

  <!-- What anyone can see. Lengths are metres. -->
  <variable name="ownGap"/>        <!-- From my area to the flag; below 0 once it is inside. -->
  <variable name="rivalGap"/>      <!-- The same, of the foremost rival. -->
  <variable name="rivalHeld"/>     <!-- Seconds for which a rival has held the flag alone. -->
  <variable name="ringGap"/>       <!-- From the ring to my outermost tower that reaches the flag. -->
  <variable name="towerGap"/>      <!-- From my area to the tower that threatens most. -->
  <variable name="towerHeight"/>
  <variable name="giftGap"/>
  <variable name="lostReach"/>     <!-- How much nearer the flag my cut-off blocks would bring me. -->
  <variable name="tilt"/>          <!-- Degrees. -->
  <variable name="weaponGap"/>     <!-- How far my gift would fall short of that tower. -->

  <!-- Skill. -->
  <variable name="tries"/>         <!-- Spots that it weighs in a turn. -->
  <variable name="depth"/>         <!-- Storeys of a tower whose balance it works out. -->
  <variable name="caution"/>       <!-- Degrees of further tilt that a tower should survive. -->
  <variable name="foresight"/>     <!-- The share of the storeys still to come that it allows for. -->
  <variable name="berth"/>         <!-- Metres that it keeps from the ring. -->
  <variable name="wobble"/>        <!-- Metres by which its hand may miss. -->
  <variable name="musing"/>        <!-- Seconds before it starts to look. -->

  <grade name="amNear" of="ownGap" from="9" to="0"/>
  <grade name="amThere" of="ownGap" from="0.01" to="0"/>
  <grade name="rivalIsNear" of="rivalGap" from="5" to="0"/>
  <grade name="rivalIsWinning" of="rivalHeld" from="0" to="4"/>
  <grade name="ringThreatens" of="ringGap" from="2.5" to="0.3"/>
  <grade name="towerThreatens" of="towerHeight" from="3" to="9"/>
  <grade name="towerIsNear" of="towerGap" from="6" to="0"/>
  <grade name="giftIsNear" of="giftGap" from="7" to="1"/>
  <grade name="amCutOff" of="lostReach" from="1" to="4"/>
  <grade name="discLeans" of="tilt" from="3" to="7"/>

  <strategy name="advance" otherwise="spread" tries="3" rest="6"/>
  <strategy name="entrench" otherwise="advance" tries="3" rest="10"/>
  <strategy name="mend" otherwise="advance" tries="2" rest="15"/>
  <strategy name="fetch" needs="giftGap below 12" otherwise="advance" tries="2" rest="20"/>
  <strategy name="balance" otherwise="advance" tries="2" rest="15"/>
  <strategy name="strike" needs="weaponGap below 0" otherwise="advance" tries="2" rest="10"/>
  <strategy name="topple" needs="towerGap below 0" otherwise="stalk" tries="2" rest="15"/>
  <strategy name="climb" needs="towerGap below 0" otherwise="advance" tries="2" rest="15"/>
  <strategy name="stalk" otherwise="advance" tries="2" rest="15"/>
  <strategy name="spread"/>

  <table name="easy">
    <set variable="tries" value="6"/>
    <set variable="depth" value="1"/>
    <set variable="caution" value="0"/>
    <set variable="foresight" value="0"/>
    <set variable="berth" value="0.3"/>
    <set variable="wobble" value="0.45"/>
    <set variable="musing" value="1.4"/>
    <rule then="advance" weight="0.5"/>
    <rule when="giftIsNear" then="fetch" weight="0.8"/>
    <rule when="weaponGap below 0" then="strike" weight="0.6"/>
  </table>

  <table name="medium">
    <set variable="tries" value="14"/>
    <set variable="depth" value="3"/>
    <set variable="caution" value="1.5"/>
    <set variable="foresight" value="0"/>
    <set variable="berth" value="0.7"/>
    <set variable="wobble" value="0.2"/>
    <set variable="musing" value="1"/>
    <rule then="advance" weight="0.5"/>
    <rule when="amThere and ringThreatens" then="entrench" weight="0.8"/>
    <rule when="amCutOff" then="mend" weight="0.8"/>
    <rule when="giftIsNear and not rivalIsWinning" then="fetch" weight="0.7"/>
    <rule when="weaponGap below 0 and towerThreatens" then="strike" weight="0.9"/>
    <rule when="rivalIsWinning and towerGap below 0" then="topple" weight="0.7"/>
  </table>

  <table name="hard">
    <set variable="tries" value="48"/>
    <set variable="depth" value="20"/>
    <set variable="caution" value="2"/>
    <set variable="foresight" value="0.7"/>
    <set variable="berth" value="1"/>
    <set variable="wobble" value="0.04"/>
    <set variable="musing" value="0.7"/>
    <rule then="advance" weight="0.5"/>
    <rule when="amThere" then="entrench" weight="0.6"/>
    <rule when="amThere and ringThreatens" then="entrench" weight="0.8"/>
    <rule when="amCutOff" then="mend" weight="0.9"/>
    <rule when="giftIsNear and (amThere or not rivalIsNear)" then="fetch" weight="0.75"/>
    <rule when="weaponGap below 0 and rivalIsNear and towerThreatens" then="strike"/>
    <rule when="amThere and towerThreatens and towerGap below 0" then="topple" weight="0.85"/>
    <rule when="rivalIsWinning and not amNear and towerGap below 0" then="climb" weight="0.9"/>
    <rule when="discLeans and amThere" then="balance" weight="0.7"/>
  </table>

  <!-- Personalities add to a strength. -->
  <table name="builder">
    <rule then="advance" weight="0.1"/>
    <rule when="amThere" then="entrench" weight="0.3"/>
    <rule when="discLeans and amNear" then="balance" weight="0.5"/>
  </table>

  <table name="raider">
    <rule when="towerThreatens and towerIsNear" then="topple" weight="0.7"/>
    <rule when="amThere and rivalIsNear" then="stalk" weight="0.75"/>
    <rule when="weaponGap below 0" then="strike" weight="0.5"/>
  </table>

  <table name="collector">
    <rule when="giftGap below 12 and not rivalIsWinning" then="fetch" weight="0.55"/>
    <rule when="weaponGap below 0 and towerThreatens" then="strike" weight="0.5"/>
  </table>

  <table name="climber">
    <rule when="towerThreatens and towerGap below 0" then="climb" weight="0.9"/>
    <rule when="towerThreatens and towerIsNear and not amThere" then="stalk" weight="0.6"/>
  </table>
</brain>
