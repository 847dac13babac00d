<!-- What shows during play. The game's scripts set the values. A half-width view is 889 units wide, at 72% of the size. -->
<ui>
  <include file="theme.xml"/>

  <style name="gauge" width="fill" radius="5" padding="2" accent="life"/>
  <style name="charge" width="fill" radius="5" padding="2" accent="#d08a35">
    <selected accent="#fff3b0" glow="#ffd75e" glow-size="22"/>
  </style>
  <style name="icon" anchor="centre" width="74%" height="74%"/>
  <style name="portrait" anchor="centre" width="84%" height="84%" fill="#8fc4b0 #3f7d46" radius="6"/>
  <style name="frame" image="images/frame.png" width="fill" height="fill"/>
  <style name="boss" width="fill" radius="5" padding="2" accent="horde"/>
  <style name="speaker" align="centre" size="20" color="accent"/>
  <style name="line" align="centre" size="25"/>

  <screen name="hud" layer="hud" starts-open="true" each-player="true" padding="16 12">
    <panel width="fill" height="fill" if="not cutScene" fade="0.3">
      <row anchor="top-left" gap="10" padding="12 6 18 6" radius="8" fill="#17100e90" if="goal and not bossHealth" fade="0.4">
        <image image="images/goal.png" height="32"/>
        <text style="carved" text="{goal:text}" size="25"/>
      </row>

      <image image="images/crosshair.png" anchor="centre" width="64" if="aiming" selected="charge >= 1" fade="0.1">
        <selected image-color="accent" zoom="0.75"/>
      </image>

      <panel width="fill" height="fill" padding="0 0 464 8">
        <text style="message" anchor="bottom-right" size="27" border="edge" text="{prompt:text}" if="prompt" fade="0.15"/>
      </panel>

      <panel anchor="bottom-right" width="450" height="150">
        <text style="carved" anchor="top-right" offset="0 -34" size="25" color="spirit" text="{boon:text}" if="boon"/>

        <panel anchor="top-right" offset="-98 14" width="262" height="62" if="partner">
          <column style="plank" anchor="right" width="170" padding="14 11 26 11" gap="3" image-scale="0.5" offset="-40 4">
            <bar style="gauge" height="13" value="partnerHealth" selected="partnerHealth below 0.25"><selected accent="danger"/></bar>
            <bar style="charge" height="9" value="partnerCharge" selected="partnerCharge >= 1"/>
          </column>
          <panel anchor="right" width="62" height="62">
            <panel style="portrait">
              <image width="fill" image="portraits/tempest.png" if="partner == tempest"/>
              <image width="fill" image="portraits/aurexis.png" if="partner == aurexis"/>
              <image width="fill" image="portraits/karatok.png" if="partner == karatok"/>
              <image width="fill" image="portraits/sultalan.png" if="partner == sultalan"/>
            </panel>
            <text style="portrait" fill="ink" size="30" align="centre" text="{partnerReturns:0}" if="partnerReturns"/>
            <panel style="frame"/>
          </panel>
          <panel anchor="top-right" offset="-70 -16">
            <text style="carved" text="Attack" if="birdOrder == attack"/>
            <text style="carved" text="Assist" if="birdOrder == assist"/>
            <text style="carved" text="Search" if="birdOrder == search"/>
            <text style="carved" text="Rest" if="birdOrder == rest"/>
          </panel>
        </panel>

        <column style="plank" anchor="bottom-right" offset="-70 -8" width="340" padding="40 12 42 12" gap="4">
          <bar style="gauge" height="22" value="health" max="maxHealth" selected="health below 26">
            <selected accent="danger" glow="danger" glow-size="16"/>
          </bar>
          <bar style="charge" height="12" value="charge" selected="charge >= 1"/>
        </column>

        <panel style="medallion" anchor="bottom-left" offset="0 -2" width="74" height="74">
          <panel style="icon">
            <image width="fill" image="icons/sword.png" if="weapon == sword"/>
            <image width="fill" image="icons/bow.png" if="weapon == bow"/>
            <image width="fill" image="icons/claymore.png" if="weapon == claymore"/>
            <image width="fill" image="icons/axe.png" if="weapon == axe"/>
            <image width="fill" image="icons/talons.png" if="weapon == talons"/>
          </panel>
        </panel>

        <row anchor="bottom-left" offset="22 -70" gap="4" if="hero == tempest">
          <panel style="medallion" width="54" height="54">
            <panel style="icon">
              <image width="fill" image="icons/plain.png" if="arrow == plain"/>
              <image width="fill" image="icons/freeze.png" if="arrow == freeze"/>
              <image width="fill" image="icons/exploding.png" if="arrow == exploding"/>
            </panel>
          </panel>
          <text style="carved" size="28" text="{arrowsLeft}" if="arrow != plain"/>
        </row>

        <panel anchor="bottom-right" width="96" height="96">
          <panel style="portrait">
            <image width="fill" image="portraits/tempest.png" if="hero == tempest"/>
            <image width="fill" image="portraits/aurexis.png" if="hero == aurexis"/>
            <image width="fill" image="portraits/karatok.png" if="hero == karatok"/>
            <image width="fill" image="portraits/sultalan.png" if="hero == sultalan"/>
          </panel>
          <panel style="frame"/>
        </panel>
      </panel>
    </panel>
  </screen>

  <!-- What two players share shows once, across the window. -->
  <screen name="story" layer="hud" starts-open="true">
    <column anchor="top" offset="0 10" width="920" gap="0" if="not cutScene" fade="0.3">
      <panel height="56" if="not bossHealth"/>
      <row style="plank" anchor="top" width="560" padding="28 9" if="bossHealth">
        <text style="carved" width="140" text="Kara'tok"/>
        <bar style="boss" height="20" value="bossHealth"/>
      </row>
      <row style="plank" anchor="top" width="440" padding="24 6" image-scale="0.5" if="ravenHealth">
        <text style="carved" width="124" size="20" text="Sul'talan"/>
        <bar style="boss" height="14" value="ravenHealth" accent="#9a72d6"/>
      </row>
      <column style="message" anchor="top" offset="0 4" gap="0" padding="18 4 18 6" if="line" fade="0.15">
        <text style="speaker" text="{speaker}" if="speaker"/>
        <text style="line" text="{line:text}"/>
      </column>
    </column>

    <panel width="fill" height="fill" if="cutScene" fade="0.4">
      <panel anchor="top" width="fill" height="72" fill="#000" padding="24 0">
        <text style="hint" anchor="right" text="{slash} skips" color="#b3b8b6"/>
      </panel>
      <panel anchor="bottom" width="fill" height="100" fill="#000" padding="24 0">
        <column anchor="centre" gap="0" if="line">
          <text style="speaker" text="{speaker}" if="speaker"/>
          <text style="line" text="{line:text}"/>
        </column>
      </panel>
    </panel>
  </screen>

  <screen name="enemy_bar" layer="hud" reach="30">
    <bar value="health" max="maxHealth" width="84" height="14" radius="4" padding="2" accent="horde" border="#a2744a" border-width="1"/>
  </screen>

  <screen name="alert_mark" layer="hud" reach="50" transition="zoom" seconds="0.1" padding="0 0 0 18">
    <image image="images/alert.png" width="28"/>
  </screen>

  <screen name="spotted_mark" layer="hud" transition="zoom" padding="0 0 0 18">
    <image image="images/eye.png" width="46"/>
  </screen>

  <screen name="goal_marker" layer="hud" stays-in-view="true" transition="zoom">
    <image image="images/goal.png" width="30" if="not cutScene" fade="0.3"/>
  </screen>
</ui>
