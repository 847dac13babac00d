<!-- What leads the players through a level. -->
<classes>
  <class name="Goal" help="Goals are done in order, and the last ends the level. The HUD names the next, a beam marks it, and the bot walks to it. Put it on the navmesh, and one every 30 to 60 m.">
    <field name="order" type="int"/>
    <field name="text" type="string" help="With none, the text of the goal before stays."/>
    <field name="kind" type="enum" default="reach">
      <value name="reach" help="A player comes within its radius. This also passes over the reach goals just before it."/>
      <value name="work" help="Its target, a Wheel or Lever, has been worked. Stand the goal where she should stand."/>
      <value name="fight" help="A player has come within its radius, and no enemy is left there."/>
    </field>
    <field name="radius" type="float" default="6" min="0" unit="m"/>
    <field name="target" type="entity" show-if="kind == work"/>
    <field name="waitsFor" type="mailbox" help="It is not done before this has reached the count."/>
    <field name="count" type="int" default="1" min="1" show-if="waitsFor"/>
    <field name="done" type="mailbox" help="It goes up by 1."/>
    <set field="alwaysOn" value="true"/>
  </class>

  <class name="Beat" base="Trigger" help="One moment of the story. It plays once. Chain them through mailboxes.">
    <field name="startsBy" type="enum" default="entering">
      <value name="entering"/>
      <value name="level" help="When the level starts."/>
      <value name="mail"/>
    </field>
    <field name="after" type="mailbox" show-if="startsBy == mail" help="It starts when this is not 0."/>
    <field name="delay" type="float" min="0" unit="s"/>
    <field name="seconds" type="float" default="5" min="0" unit="s"/>
    <field name="speaker" type="string"/>
    <field name="line" type="string" help="A subtitle."/>
    <field name="prompt" type="string" help="A lesson. {slash} shows the player's own control for that action."/>
    <field name="birdPrompt" type="string" help="The same, for the second player."/>
    <field name="soloOnly" type="bool" help="Its prompt is left out of a game for two."/>
    <field name="camera" type="entity" class="Camera" help="Makes it a cut scene, in which the heroes are safe. Give the camera priority -1 and wakesRooms off; its timed path starts with the beat."/>
    <field name="blend" type="float" min="0" unit="s" show-if="camera"/>
    <field name="cue" type="string"/>
    <field name="shake" type="float" min="0"/>
    <field name="draws" type="float" min="0" unit="m" help="Orcs within this distance run to the beat's place, and look about."/>
    <field name="sends" type="mailbox" help="It gets the value when the beat starts."/>
    <field name="value" type="float" default="1" show-if="sends"/>
    <field name="ended" type="mailbox" help="It gets 1 when the beat ends."/>
    <set field="script" value="../scripts/beat.lua"/>
    <set field="playersOnly" value="true"/>
    <set field="alwaysOn" value="true"/>
    <set field="size" value="12 8 4"/>
  </class>

  <class name="Waystone" base="Checkpoint" help="Saves the game once no enemy is after her.">
    <set field="script" value="../scripts/waystone.lua"/>
    <set field="radius" value="5"/>
  </class>
</classes>
