<classes>
  <class name="Sign" base="Trigger" help="Shows its text to a player who walks through it.">
    <field name="text" type="string"/>
    <set field="size" value="24 8 2"/>
    <set field="playersOnly" value="true"/>
    <set field="script" value="sign.lua"/>
  </class>
</classes>
