<!-- Made by art/make_shapes.py. -->
<prefabs>
  <prefab name="starling_shape" class="PlayerShip">
    <set field="tint" value="#38d8ff"/>
    <set field="linePoints">
      <item value="0 0 1.15"/> <item value="-0.24 0 0.4"/> <item value="-0.3 0 0.02"/> <item value="-0.88 0 -0.45"/>
      <item value="-0.88 0 -0.85"/> <item value="-0.36 0 -0.52"/> <item value="-0.22 0 -0.72"/>
      <item value="0 0 -0.6"/> <item value="0.22 0 -0.72"/> <item value="0.36 0 -0.52"/>
      <item value="0.88 0 -0.85"/> <item value="0.88 0 -0.45"/> <item value="0.3 0 0.02"/>
      <item value="0.24 0 0.4"/> <item value="0 0 1.15"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#7ae5ff"/>
      <set field="linePoints">
        <item value="0 0 0.55"/> <item value="-0.12 0 0"/> <item value="0 0 -0.25"/> <item value="0.12 0 0"/>
        <item value="0 0 0.55"/> <item value="0 0 0.55"/> <item value="-0.88 0 -0.45"/> <item value="-0.88 0 0.15"/>
        <item value="-0.88 0 0.15"/> <item value="0.88 0 -0.45"/> <item value="0.88 0 0.15"/>
      </set>
    </entity>
    <entity id="flame" class="Flame" position="0 0 -0.75">
      <set field="linePoints">
        <item value="0.2 0 0"/> <item value="0 0 -1.1"/> <item value="-0.2 0 0"/> <item value="-0.2 0 0"/>
        <item value="0 0 0"/> <item value="0 0 -0.55"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#38d8ff0e"/><set field="drawSize" value="4.5 4.5 4.5"/></entity>
  </prefab>
  <prefab name="wingman_shape" class="Wingman">
    <set field="tint" value="#3cff8a"/>
    <set field="linePoints">
      <item value="0 0 1"/> <item value="-0.26 0 0.15"/> <item value="-0.8 0 -0.2"/> <item value="-0.62 0 -0.7"/>
      <item value="-0.25 0 -0.45"/> <item value="0 0 -0.6"/> <item value="0.25 0 -0.45"/>
      <item value="0.62 0 -0.7"/> <item value="0.8 0 -0.2"/> <item value="0.26 0 0.15"/> <item value="0 0 1"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#7dffb1"/>
      <set field="linePoints">
        <item value="0 0 0.4"/> <item value="-0.1 0 0"/> <item value="0 0 -0.2"/> <item value="0.1 0 0"/>
        <item value="0 0 0.4"/>
      </set>
    </entity>
    <entity id="flame" class="Flame" position="0 0 -0.65">
      <set field="linePoints">
        <item value="0.17 0 0"/> <item value="0 0 -0.9"/> <item value="-0.17 0 0"/> <item value="-0.17 0 0"/>
        <item value="0 0 0"/> <item value="0 0 -0.45"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#3cff8a0e"/><set field="drawSize" value="3.6 3.6 3.6"/></entity>
  </prefab>
  <prefab name="freighter_shape" class="Freighter">
    <set field="tint" value="#3cff8a"/>
    <set field="linePoints">
      <item value="0 0 1.7"/> <item value="-0.45 0 1.4"/> <item value="-0.45 0 0.9"/> <item value="-1.05 0 0.7"/>
      <item value="-1.05 0 -1"/> <item value="-0.6 0 -1.45"/> <item value="0 0 -1.45"/> <item value="0.6 0 -1.45"/>
      <item value="1.05 0 -1"/> <item value="1.05 0 0.7"/> <item value="0.45 0 0.9"/> <item value="0.45 0 1.4"/>
      <item value="0 0 1.7"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#7dffb1"/>
      <set field="linePoints">
        <item value="-0.2 0 0.5"/> <item value="-0.8 0 0.5"/> <item value="-0.8 0 -0.1"/> <item value="-0.2 0 -0.1"/>
        <item value="-0.2 0 0.5"/> <item value="-0.2 0 0.5"/> <item value="-0.2 0 -0.3"/> <item value="-0.8 0 -0.3"/>
        <item value="-0.8 0 -0.9"/> <item value="-0.2 0 -0.9"/> <item value="-0.2 0 -0.3"/>
        <item value="-0.2 0 -0.3"/> <item value="0.2 0 0.5"/> <item value="0.8 0 0.5"/> <item value="0.8 0 -0.1"/>
        <item value="0.2 0 -0.1"/> <item value="0.2 0 0.5"/> <item value="0.2 0 0.5"/> <item value="0.2 0 -0.3"/>
        <item value="0.8 0 -0.3"/> <item value="0.8 0 -0.9"/> <item value="0.2 0 -0.9"/> <item value="0.2 0 -0.3"/>
        <item value="0.2 0 -0.3"/> <item value="0.22 0 1.25"/> <item value="-0.22 0 1.25"/>
      </set>
    </entity>
    <entity id="flame" class="Flame" position="0 0 -1.5">
      <set field="linePoints">
        <item value="-0.2 0 0"/> <item value="-0.35 0 -0.7"/> <item value="-0.5 0 0"/> <item value="-0.5 0 0"/>
        <item value="-0.35 0 0"/> <item value="-0.35 0 -0.35"/> <item value="-0.35 0 -0.35"/> <item value="0.2 0 0"/>
        <item value="0.35 0 -0.7"/> <item value="0.5 0 0"/> <item value="0.5 0 0"/> <item value="0.35 0 0"/>
        <item value="0.35 0 -0.35"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#3cff8a0e"/><set field="drawSize" value="6 6 6"/></entity>
  </prefab>
  <prefab name="mite_shape" class="Rammer">
    <set field="tint" value="#ff5c9c"/>
    <set field="linePoints">
      <item value="0 0 0.55"/> <item value="-0.42 0 -0.4"/> <item value="0 0 -0.15"/> <item value="0.42 0 -0.4"/>
      <item value="0 0 0.55"/>
    </set>
    <entity id="flame" class="Flame" position="0 0 -0.3">
      <set field="linePoints">
        <item value="0.08 0 0"/> <item value="0 0 -0.4"/> <item value="-0.08 0 0"/> <item value="-0.08 0 0"/>
        <item value="0 0 0"/> <item value="0 0 -0.2"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ff5c9c0e"/><set field="drawSize" value="2.2 2.2 2.2"/></entity>
  </prefab>
  <prefab name="rammer_shape" class="Rammer">
    <set field="tint" value="#ff4326"/>
    <set field="linePoints">
      <item value="0 0 1.1"/> <item value="-0.25 0 0.42"/> <item value="-0.75 0 0.62"/>
      <item value="-0.62 0 -0.15"/> <item value="-0.3 0 -0.7"/> <item value="0 0 -0.5"/> <item value="0.3 0 -0.7"/>
      <item value="0.62 0 -0.15"/> <item value="0.75 0 0.62"/> <item value="0.25 0 0.42"/> <item value="0 0 1.1"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ff816e"/>
      <set field="linePoints">
        <item value="0 0 0.3"/> <item value="-0.22 0 -0.05"/> <item value="0 0 -0.3"/> <item value="0.22 0 -0.05"/>
        <item value="0 0 0.3"/>
      </set>
    </entity>
    <entity id="flame" class="Flame" position="0 0 -0.65">
      <set field="linePoints">
        <item value="0.18 0 0"/> <item value="0 0 -0.9"/> <item value="-0.18 0 0"/> <item value="-0.18 0 0"/>
        <item value="0 0 0"/> <item value="0 0 -0.45"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ff43260e"/><set field="drawSize" value="3.6 3.6 3.6"/></entity>
  </prefab>
  <prefab name="stalker_shape" class="Rammer">
    <set field="tint" value="#ff3ce0"/>
    <set field="linePoints">
      <item value="0 0 0.25"/> <item value="-0.3 0 0.35"/> <item value="-0.38 0 1.1"/> <item value="-0.8 0 0.2"/>
      <item value="-0.5 0 -0.4"/> <item value="-0.7 0 -0.85"/> <item value="0 0 -0.5"/> <item value="0.7 0 -0.85"/>
      <item value="0.5 0 -0.4"/> <item value="0.8 0 0.2"/> <item value="0.38 0 1.1"/> <item value="0.3 0 0.35"/>
      <item value="0 0 0.25"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ff7dea"/>
      <set field="linePoints">
        <item value="0 0 0.05"/> <item value="-0.2 0 -0.12"/> <item value="0 0 -0.3"/> <item value="0.2 0 -0.12"/>
        <item value="0 0 0.05"/>
      </set>
    </entity>
    <entity id="flame" class="Flame" position="0 0 -0.6">
      <set field="linePoints">
        <item value="0.16 0 0"/> <item value="0 0 -0.9"/> <item value="-0.16 0 0"/> <item value="-0.16 0 0"/>
        <item value="0 0 0"/> <item value="0 0 -0.45"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ff3ce00e"/><set field="drawSize" value="3.6 3.6 3.6"/></entity>
  </prefab>
  <prefab name="lurker_shape" class="Rammer">
    <set field="tint" value="#ff6a3c"/>
    <set field="linePoints">
      <item value="0 0 0.95"/> <item value="0.217 0 0.45"/> <item value="0.743 0 0.592"/>
      <item value="0.487 0 0.111"/> <item value="0.926 0 -0.211"/> <item value="0.391 0 -0.312"/>
      <item value="0.412 0 -0.856"/> <item value="0 0 -0.5"/> <item value="-0.412 0 -0.856"/>
      <item value="-0.391 0 -0.312"/> <item value="-0.926 0 -0.211"/> <item value="-0.487 0 0.111"/>
      <item value="-0.743 0 0.592"/> <item value="-0.217 0 0.45"/> <item value="0 0 0.95"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ff9b7d"/>
      <set field="linePoints">
        <item value="0 0 0.2"/> <item value="0.2 0 0"/> <item value="0 0 -0.2"/> <item value="-0.2 0 0"/>
        <item value="0 0 0.2"/>
      </set>
    </entity>
    <entity id="flame" class="Flame" position="0 0 -0.6">
      <set field="linePoints">
        <item value="0.16 0 0"/> <item value="0 0 -0.9"/> <item value="-0.16 0 0"/> <item value="-0.16 0 0"/>
        <item value="0 0 0"/> <item value="0 0 -0.45"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ff6a3c0e"/><set field="drawSize" value="3 3 3"/></entity>
  </prefab>
  <prefab name="fighter_shape" class="Fighter">
    <set field="tint" value="#ffa51e"/>
    <set field="linePoints">
      <item value="0 0 0.8"/> <item value="-0.3 0 0.05"/> <item value="-0.68 0 0"/> <item value="-0.9 0 0.65"/>
      <item value="-0.95 0 -0.35"/> <item value="-0.35 0 -0.7"/> <item value="0 0 -0.45"/>
      <item value="0.35 0 -0.7"/> <item value="0.95 0 -0.35"/> <item value="0.9 0 0.65"/> <item value="0.68 0 0"/>
      <item value="0.3 0 0.05"/> <item value="0 0 0.8"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ffc369"/>
      <set field="linePoints">
        <item value="0 0 0.3"/> <item value="-0.13 0 -0.1"/> <item value="0 0 -0.25"/> <item value="0.13 0 -0.1"/>
        <item value="0 0 0.3"/>
      </set>
    </entity>
    <entity id="flame" class="Flame" position="0 0 -0.72">
      <set field="linePoints">
        <item value="-0.25 0 0"/> <item value="-0.35 0 -0.6"/> <item value="-0.45 0 0"/> <item value="-0.45 0 0"/>
        <item value="-0.35 0 0"/> <item value="-0.35 0 -0.3"/> <item value="-0.35 0 -0.3"/> <item value="0.25 0 0"/>
        <item value="0.35 0 -0.6"/> <item value="0.45 0 0"/> <item value="0.45 0 0"/> <item value="0.35 0 0"/>
        <item value="0.35 0 -0.3"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ffa51e0e"/><set field="drawSize" value="3.6 3.6 3.6"/></entity>
  </prefab>
  <prefab name="ace_shape" class="Fighter">
    <set field="tint" value="#fff03c"/>
    <set field="linePoints">
      <item value="0 0 1.2"/> <item value="-0.22 0 0.3"/> <item value="-0.55 0 0.15"/> <item value="-1.15 0 0.75"/>
      <item value="-0.9 0 -0.25"/> <item value="-0.45 0 -0.4"/> <item value="-0.55 0 -0.95"/>
      <item value="0 0 -0.55"/> <item value="0.55 0 -0.95"/> <item value="0.45 0 -0.4"/> <item value="0.9 0 -0.25"/>
      <item value="1.15 0 0.75"/> <item value="0.55 0 0.15"/> <item value="0.22 0 0.3"/> <item value="0 0 1.2"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#fff57d"/>
      <set field="linePoints">
        <item value="0 0 0.5"/> <item value="-0.12 0 0"/> <item value="0 0 -0.3"/> <item value="0.12 0 0"/>
        <item value="0 0 0.5"/> <item value="0 0 0.5"/> <item value="-0.3 0 -0.1"/> <item value="-0.85 0 0.15"/>
        <item value="-0.85 0 0.15"/> <item value="0.3 0 -0.1"/> <item value="0.85 0 0.15"/>
      </set>
    </entity>
    <entity id="flame" class="Flame" position="0 0 -0.7">
      <set field="linePoints">
        <item value="0.18 0 0"/> <item value="0 0 -1"/> <item value="-0.18 0 0"/> <item value="-0.18 0 0"/>
        <item value="0 0 0"/> <item value="0 0 -0.5"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#fff03c0e"/><set field="drawSize" value="4.2 4.2 4.2"/></entity>
  </prefab>
  <prefab name="turret_shape" class="Turret">
    <set field="tint" value="#b061ff"/>
    <set field="linePoints">
      <item value="0.344 0 0.831"/> <item value="0.831 0 0.344"/> <item value="0.831 0 -0.344"/>
      <item value="0.344 0 -0.831"/> <item value="-0.344 0 -0.831"/> <item value="-0.831 0 -0.344"/>
      <item value="-0.831 0 0.344"/> <item value="-0.344 0 0.831"/> <item value="-0.344 0 0.831"/>
      <item value="-0.15 0 0.3"/> <item value="-0.15 0 1.45"/> <item value="-0.15 0 1.45"/>
      <item value="0.15 0 0.3"/> <item value="0.15 0 1.45"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ca95ff"/>
      <set field="linePoints">
        <item value="0 0 0.4"/> <item value="0.346 0 0.2"/> <item value="0.346 0 -0.2"/> <item value="0 0 -0.4"/>
        <item value="-0.346 0 -0.2"/> <item value="-0.346 0 0.2"/> <item value="0 0 0.4"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#b061ff0e"/><set field="drawSize" value="4 4 4"/></entity>
  </prefab>
  <prefab name="nest_shape" class="Nest">
    <set field="tint" value="#ff3ca0"/>
    <set field="linePoints">
      <item value="0 0 2.1"/> <item value="1.819 0 1.05"/> <item value="1.819 0 -1.05"/> <item value="0 0 -2.1"/>
      <item value="-1.819 0 -1.05"/> <item value="-1.819 0 1.05"/> <item value="0 0 2.1"/> <item value="0 0 2.1"/>
      <item value="0.4 0 1.87"/> <item value="0 0 2.75"/> <item value="-0.4 0 1.87"/> <item value="-0.4 0 1.87"/>
      <item value="1.819 0 0.589"/> <item value="2.382 0 1.375"/> <item value="1.419 0 1.281"/>
      <item value="1.419 0 1.281"/> <item value="1.419 0 -1.281"/> <item value="2.382 0 -1.375"/>
      <item value="1.819 0 -0.589"/> <item value="1.819 0 -0.589"/> <item value="-0.4 0 -1.87"/>
      <item value="0 0 -2.75"/> <item value="0.4 0 -1.87"/> <item value="0.4 0 -1.87"/>
      <item value="-1.819 0 -0.589"/> <item value="-2.382 0 -1.375"/> <item value="-1.419 0 -1.281"/>
      <item value="-1.419 0 -1.281"/> <item value="-1.419 0 1.281"/> <item value="-2.382 0 1.375"/>
      <item value="-1.819 0 0.589"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ff7dbf"/>
      <set field="linePoints">
        <item value="0 0 0.52"/> <item value="0.45 0 0.26"/> <item value="0.45 0 -0.26"/> <item value="0 0 -0.52"/>
        <item value="-0.45 0 -0.26"/> <item value="-0.45 0 0.26"/> <item value="0 0 0.52"/> <item value="0 0 0.52"/>
        <item value="-1.05 0 0.52"/> <item value="-0.6 0 0.26"/> <item value="-0.6 0 -0.26"/>
        <item value="-1.05 0 -0.52"/> <item value="-1.5 0 -0.26"/> <item value="-1.5 0 0.26"/>
        <item value="-1.05 0 0.52"/> <item value="-1.05 0 0.52"/> <item value="-0.075 0 1.169"/>
        <item value="-0.075 0 0.649"/> <item value="-0.525 0 0.389"/> <item value="-0.975 0 0.649"/>
        <item value="-0.975 0 1.169"/> <item value="-0.525 0 1.429"/> <item value="-0.075 0 1.169"/>
        <item value="-0.075 0 1.169"/> <item value="0.975 0 0.649"/> <item value="0.525 0 0.389"/>
        <item value="0.075 0 0.649"/> <item value="0.075 0 1.169"/> <item value="0.525 0 1.429"/>
        <item value="0.975 0 1.169"/> <item value="0.975 0 0.649"/> <item value="0.975 0 0.649"/>
        <item value="1.05 0 -0.52"/> <item value="0.6 0 -0.26"/> <item value="0.6 0 0.26"/>
        <item value="1.05 0 0.52"/> <item value="1.5 0 0.26"/> <item value="1.5 0 -0.26"/>
        <item value="1.05 0 -0.52"/> <item value="1.05 0 -0.52"/> <item value="0.075 0 -1.169"/>
        <item value="0.075 0 -0.649"/> <item value="0.525 0 -0.389"/> <item value="0.975 0 -0.649"/>
        <item value="0.975 0 -1.169"/> <item value="0.525 0 -1.429"/> <item value="0.075 0 -1.169"/>
        <item value="0.075 0 -1.169"/> <item value="-0.975 0 -0.649"/> <item value="-0.525 0 -0.389"/>
        <item value="-0.075 0 -0.649"/> <item value="-0.075 0 -1.169"/> <item value="-0.525 0 -1.429"/>
        <item value="-0.975 0 -1.169"/> <item value="-0.975 0 -0.649"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ff3ca00e"/><set field="drawSize" value="10 10 10"/></entity>
  </prefab>
  <prefab name="dreadnought_shape" class="Dreadnought">
    <set field="tint" value="#ff2e4a"/>
    <set field="linePoints">
      <item value="0 0 5.2"/> <item value="-0.6 0 4.3"/> <item value="-1.5 0 4.7"/> <item value="-1.7 0 3.3"/>
      <item value="-1.1 0 2.9"/> <item value="-1.1 0 1.3"/> <item value="-1.8 0 0.8"/> <item value="-1.8 0 -0.8"/>
      <item value="-1.1 0 -1.3"/> <item value="-1.1 0 -2.9"/> <item value="-1.8 0 -3.4"/>
      <item value="-1.5 0 -4.6"/> <item value="-0.5 0 -4.6"/> <item value="0 0 -4.1"/> <item value="0.5 0 -4.6"/>
      <item value="1.5 0 -4.6"/> <item value="1.8 0 -3.4"/> <item value="1.1 0 -2.9"/> <item value="1.1 0 -1.3"/>
      <item value="1.8 0 -0.8"/> <item value="1.8 0 0.8"/> <item value="1.1 0 1.3"/> <item value="1.1 0 2.9"/>
      <item value="1.7 0 3.3"/> <item value="1.5 0 4.7"/> <item value="0.6 0 4.3"/> <item value="0 0 5.2"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ff7386"/>
      <set field="linePoints">
        <item value="0 0 3.7"/> <item value="-0.5 0 2.6"/> <item value="-0.5 0 1.2"/> <item value="0 0 0.9"/>
        <item value="0.5 0 1.2"/> <item value="0.5 0 2.6"/> <item value="0 0 3.7"/> <item value="0 0 3.7"/>
        <item value="0 0 0.65"/> <item value="0.563 0 0.325"/> <item value="0.563 0 -0.325"/>
        <item value="0 0 -0.65"/> <item value="-0.563 0 -0.325"/> <item value="-0.563 0 0.325"/>
        <item value="0 0 0.65"/> <item value="0 0 0.65"/> <item value="0 0 0.25"/> <item value="0.217 0 0.125"/>
        <item value="0.217 0 -0.125"/> <item value="0 0 -0.25"/> <item value="-0.217 0 -0.125"/>
        <item value="-0.217 0 0.125"/> <item value="0 0 0.25"/> <item value="0 0 0.25"/> <item value="0.6 0 -1.7"/>
        <item value="0 0 -1.3"/> <item value="-0.6 0 -1.7"/> <item value="-0.6 0 -1.7"/> <item value="0.6 0 -2.4"/>
        <item value="0 0 -2"/> <item value="-0.6 0 -2.4"/> <item value="-0.6 0 -2.4"/> <item value="0.6 0 -3.1"/>
        <item value="0 0 -2.7"/> <item value="-0.6 0 -3.1"/>
      </set>
    </entity>
    <entity id="flame" class="Flame" position="0 0 -4.7">
      <set field="linePoints">
        <item value="-0.65 0 0"/> <item value="-1 0 -1.6"/> <item value="-1.35 0 0"/> <item value="-1.35 0 0"/>
        <item value="-1 0 0"/> <item value="-1 0 -0.8"/> <item value="-1 0 -0.8"/> <item value="0.65 0 0"/>
        <item value="1 0 -1.6"/> <item value="1.35 0 0"/> <item value="1.35 0 0"/> <item value="1 0 0"/>
        <item value="1 0 -0.8"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ff2e4a0e"/><set field="drawSize" value="15 15 15"/></entity>
  </prefab>
  <prefab name="queen_shape" class="Dreadnought">
    <set field="tint" value="#ff2ec8"/>
    <set field="linePoints">
      <item value="0 0 3.6"/> <item value="-0.9 0 4"/> <item value="-1.2 0 6.2"/> <item value="-2.7 0 4.3"/>
      <item value="-2.5 0 3"/> <item value="-3.9 0 2.2"/> <item value="-3.6 0 1.1"/> <item value="-4.1 0 0"/>
      <item value="-3.6 0 -1.1"/> <item value="-3.9 0 -2.2"/> <item value="-2.6 0 -3.2"/>
      <item value="-2.9 0 -5.4"/> <item value="-1.3 0 -4.1"/> <item value="0 0 -5.2"/> <item value="1.3 0 -4.1"/>
      <item value="2.9 0 -5.4"/> <item value="2.6 0 -3.2"/> <item value="3.9 0 -2.2"/> <item value="3.6 0 -1.1"/>
      <item value="4.1 0 0"/> <item value="3.6 0 1.1"/> <item value="3.9 0 2.2"/> <item value="2.5 0 3"/>
      <item value="2.7 0 4.3"/> <item value="1.2 0 6.2"/> <item value="0.9 0 4"/> <item value="0 0 3.6"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ff73da"/>
      <set field="linePoints">
        <item value="0 0 1.1"/> <item value="0.275 0 0.476"/> <item value="0.953 0 0.55"/> <item value="0.55 0 0"/>
        <item value="0.953 0 -0.55"/> <item value="0.275 0 -0.476"/> <item value="0 0 -1.1"/>
        <item value="-0.275 0 -0.476"/> <item value="-0.953 0 -0.55"/> <item value="-0.55 0 0"/>
        <item value="-0.953 0 0.55"/> <item value="-0.275 0 0.476"/> <item value="0 0 1.1"/> <item value="0 0 1.1"/>
        <item value="-1.9 0 0.7"/> <item value="-1.294 0 0.35"/> <item value="-1.294 0 -0.35"/>
        <item value="-1.9 0 -0.7"/> <item value="-2.506 0 -0.35"/> <item value="-2.506 0 0.35"/>
        <item value="-1.9 0 0.7"/> <item value="-1.9 0 0.7"/> <item value="-0.344 0 1.995"/>
        <item value="-0.344 0 1.295"/> <item value="-0.95 0 0.945"/> <item value="-1.556 0 1.295"/>
        <item value="-1.556 0 1.995"/> <item value="-0.95 0 2.345"/> <item value="-0.344 0 1.995"/>
        <item value="-0.344 0 1.995"/> <item value="1.556 0 1.295"/> <item value="0.95 0 0.945"/>
        <item value="0.344 0 1.295"/> <item value="0.344 0 1.995"/> <item value="0.95 0 2.345"/>
        <item value="1.556 0 1.995"/> <item value="1.556 0 1.295"/> <item value="1.556 0 1.295"/>
        <item value="1.9 0 -0.7"/> <item value="1.294 0 -0.35"/> <item value="1.294 0 0.35"/>
        <item value="1.9 0 0.7"/> <item value="2.506 0 0.35"/> <item value="2.506 0 -0.35"/>
        <item value="1.9 0 -0.7"/> <item value="1.9 0 -0.7"/> <item value="0.344 0 -1.995"/>
        <item value="0.344 0 -1.295"/> <item value="0.95 0 -0.945"/> <item value="1.556 0 -1.295"/>
        <item value="1.556 0 -1.995"/> <item value="0.95 0 -2.345"/> <item value="0.344 0 -1.995"/>
        <item value="0.344 0 -1.995"/> <item value="-1.556 0 -1.295"/> <item value="-0.95 0 -0.945"/>
        <item value="-0.344 0 -1.295"/> <item value="-0.344 0 -1.995"/> <item value="-0.95 0 -2.345"/>
        <item value="-1.556 0 -1.995"/> <item value="-1.556 0 -1.295"/> <item value="-1.556 0 -1.295"/>
        <item value="-1.5 0 3.4"/> <item value="-1.6 0 4.8"/> <item value="-1.6 0 4.8"/> <item value="0 0 -3"/>
        <item value="-1.1 0 -3.3"/> <item value="0 0 -4.3"/> <item value="0 0 -4.3"/> <item value="1.5 0 3.4"/>
        <item value="1.6 0 4.8"/> <item value="1.6 0 4.8"/> <item value="0 0 -3"/> <item value="1.1 0 -3.3"/>
        <item value="0 0 -4.3"/>
      </set>
    </entity>
    <entity id="flame" class="Flame" position="0 0 -4.4">
      <set field="linePoints">
        <item value="-1 0 0"/> <item value="-1.4 0 -2"/> <item value="-1.8 0 0"/> <item value="-1.8 0 0"/>
        <item value="-1.4 0 0"/> <item value="-1.4 0 -1"/> <item value="-1.4 0 -1"/> <item value="1 0 0"/>
        <item value="1.4 0 -2"/> <item value="1.8 0 0"/> <item value="1.8 0 0"/> <item value="1.4 0 0"/>
        <item value="1.4 0 -1"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ff2ec80e"/><set field="drawSize" value="20 20 20"/></entity>
  </prefab>
  <prefab name="triple_shape" class="Capsule">
    <set field="tint" value="#4cc3ff"/>
    <set field="linePoints">
      <item value="-0.785 0 0.325"/> <item value="-0.325 0 0.785"/> <item value="0.325 0 0.785"/>
      <item value="0.785 0 0.325"/> <item value="0.785 0 -0.325"/> <item value="0.325 0 -0.785"/>
      <item value="-0.325 0 -0.785"/> <item value="-0.785 0 -0.325"/> <item value="-0.785 0 0.325"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#87d7ff"/>
      <set field="linePoints">
        <item value="-0.14 0 -0.4"/> <item value="-0.42 0 0.35"/> <item value="-0.42 0 0.35"/>
        <item value="0.14 0 -0.4"/> <item value="0.42 0 0.35"/> <item value="0.42 0 0.35"/> <item value="0 0 -0.4"/>
        <item value="0 0 0.5"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#4cc3ff0e"/><set field="drawSize" value="5 5 5"/></entity>
  </prefab>
  <prefab name="rapid_shape" class="Capsule">
    <set field="tint" value="#ffe14c"/>
    <set field="linePoints">
      <item value="-0.785 0 0.325"/> <item value="-0.325 0 0.785"/> <item value="0.325 0 0.785"/>
      <item value="0.785 0 0.325"/> <item value="0.785 0 -0.325"/> <item value="0.325 0 -0.785"/>
      <item value="-0.325 0 -0.785"/> <item value="-0.785 0 -0.325"/> <item value="-0.785 0 0.325"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ffeb87"/>
      <set field="linePoints">
        <item value="0.35 0 0.23"/> <item value="0 0 0.48"/> <item value="-0.35 0 0.23"/> <item value="-0.35 0 0.23"/>
        <item value="0.35 0 -0.11"/> <item value="0 0 0.14"/> <item value="-0.35 0 -0.11"/>
        <item value="-0.35 0 -0.11"/> <item value="0.35 0 -0.45"/> <item value="0 0 -0.2"/>
        <item value="-0.35 0 -0.45"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ffe14c0e"/><set field="drawSize" value="5 5 5"/></entity>
  </prefab>
  <prefab name="repair_shape" class="Capsule">
    <set field="tint" value="#5cff7a"/>
    <set field="linePoints">
      <item value="-0.785 0 0.325"/> <item value="-0.325 0 0.785"/> <item value="0.325 0 0.785"/>
      <item value="0.785 0 0.325"/> <item value="0.785 0 -0.325"/> <item value="0.325 0 -0.785"/>
      <item value="-0.325 0 -0.785"/> <item value="-0.785 0 -0.325"/> <item value="-0.785 0 0.325"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#92ffa6"/>
      <set field="linePoints">
        <item value="0.45 0 0"/> <item value="-0.45 0 0"/> <item value="-0.45 0 0"/> <item value="0 0 -0.45"/>
        <item value="0 0 0.45"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#5cff7a0e"/><set field="drawSize" value="5 5 5"/></entity>
  </prefab>
  <prefab name="boulder_shape" class="Asteroid">
    <set field="tint" value="#8f9fc4"/>
    <set field="linePoints">
      <item value="1.055 0 1.827"/> <item value="1.973 0 1.139"/> <item value="2.182 0 0"/>
      <item value="2.002 0 -1.156"/> <item value="1.162 0 -2.012"/> <item value="0 0 -2.014"/>
      <item value="-0.993 0 -1.719"/> <item value="-2.113 0 -1.22"/> <item value="-2.121 0 0"/>
      <item value="-1.825 0 1.054"/> <item value="-1.264 0 2.189"/> <item value="0 0 2.238"/>
      <item value="1.055 0 1.827"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#b4bfd7"/>
      <set field="linePoints">
        <item value="0.607 0 1.052"/> <item value="1.044 0 0"/> <item value="0.607 0 -1.051"/>
        <item value="-0.388 0 -0.672"/> <item value="-1.106 0 0"/> <item value="-0.739 0 1.279"/>
        <item value="0.607 0 1.052"/> <item value="0.607 0 1.052"/> <item value="0.607 0 1.052"/>
        <item value="1.055 0 1.827"/> <item value="1.055 0 1.827"/> <item value="1.044 0 0"/>
        <item value="2.182 0 0"/> <item value="2.182 0 0"/> <item value="1.044 0 0"/> <item value="2.002 0 -1.156"/>
        <item value="2.002 0 -1.156"/> <item value="0.607 0 -1.051"/> <item value="1.162 0 -2.012"/>
        <item value="1.162 0 -2.012"/> <item value="-0.388 0 -0.672"/> <item value="-0.993 0 -1.719"/>
        <item value="-0.993 0 -1.719"/> <item value="-0.388 0 -0.672"/> <item value="-2.113 0 -1.22"/>
        <item value="-2.113 0 -1.22"/> <item value="-1.106 0 0"/> <item value="-2.121 0 0"/>
        <item value="-2.121 0 0"/> <item value="-0.739 0 1.279"/> <item value="-1.264 0 2.189"/>
        <item value="-1.264 0 2.189"/> <item value="-0.739 0 1.279"/> <item value="0 0 2.238"/>
      </set>
    </entity>
  </prefab>
  <prefab name="rock_shape" class="Asteroid">
    <set field="tint" value="#8f9fc4"/>
    <set field="linePoints">
      <item value="0.801 0 1.103"/> <item value="1.333 0 0.433"/> <item value="1.349 0 -0.438"/>
      <item value="0.862 0 -1.186"/> <item value="0 0 -1.401"/> <item value="-0.858 0 -1.181"/>
      <item value="-1.113 0 -0.362"/> <item value="-1.248 0 0.405"/> <item value="-0.862 0 1.187"/>
      <item value="0 0 1.371"/> <item value="0.801 0 1.103"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#b4bfd7"/>
      <set field="linePoints">
        <item value="0.475 0 0.654"/> <item value="0.513 0 -0.167"/> <item value="0 0 -0.668"/>
        <item value="-0.464 0 -0.151"/> <item value="-0.428 0 0.589"/> <item value="0.475 0 0.654"/>
        <item value="0.475 0 0.654"/> <item value="0.475 0 0.654"/> <item value="0.801 0 1.103"/>
        <item value="0.801 0 1.103"/> <item value="0.513 0 -0.167"/> <item value="1.349 0 -0.438"/>
        <item value="1.349 0 -0.438"/> <item value="0.513 0 -0.167"/> <item value="0.862 0 -1.186"/>
        <item value="0.862 0 -1.186"/> <item value="0 0 -0.668"/> <item value="0 0 -1.401"/>
        <item value="0 0 -1.401"/> <item value="-0.464 0 -0.151"/> <item value="-1.113 0 -0.362"/>
        <item value="-1.113 0 -0.362"/> <item value="-0.464 0 -0.151"/> <item value="-1.248 0 0.405"/>
        <item value="-1.248 0 0.405"/> <item value="-0.428 0 0.589"/> <item value="-0.862 0 1.187"/>
      </set>
    </entity>
  </prefab>
  <prefab name="pebble_shape" class="Asteroid">
    <set field="tint" value="#8f9fc4"/>
    <set field="linePoints">
      <item value="0.531 0 0.424"/> <item value="0.648 0 -0.148"/> <item value="0.271 0 -0.563"/>
      <item value="-0.324 0 -0.674"/> <item value="-0.588 0 -0.134"/> <item value="-0.537 0 0.428"/>
      <item value="0 0 0.753"/> <item value="0.531 0 0.424"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#b4bfd7"/>
      <set field="linePoints">
        <item value="0.198 0 0.158"/> <item value="0.136 0 -0.281"/> <item value="-0.304 0 -0.069"/>
        <item value="0 0 0.272"/> <item value="0.198 0 0.158"/> <item value="0.198 0 0.158"/>
        <item value="0.198 0 0.158"/> <item value="0.531 0 0.424"/> <item value="0.531 0 0.424"/>
        <item value="0.136 0 -0.281"/> <item value="0.271 0 -0.563"/> <item value="0.271 0 -0.563"/>
        <item value="0.136 0 -0.281"/> <item value="-0.324 0 -0.674"/> <item value="-0.324 0 -0.674"/>
        <item value="-0.304 0 -0.069"/> <item value="-0.588 0 -0.134"/> <item value="-0.588 0 -0.134"/>
        <item value="0 0 0.272"/> <item value="0 0 0.753"/> <item value="0 0 0.753"/> <item value="0 0 0.272"/>
        <item value="0.531 0 0.424"/>
      </set>
    </entity>
  </prefab>
  <prefab name="pylon_shape" class="Pylon">
    <set field="tint" value="#4f7dff"/>
    <set field="linePoints">
      <item value="0 0 1.5"/> <item value="0.75 0 1.299"/> <item value="1.299 0 0.75"/> <item value="1.5 0 0"/>
      <item value="1.299 0 -0.75"/> <item value="0.75 0 -1.299"/> <item value="0 0 -1.5"/>
      <item value="-0.75 0 -1.299"/> <item value="-1.299 0 -0.75"/> <item value="-1.5 0 0"/>
      <item value="-1.299 0 0.75"/> <item value="-0.75 0 1.299"/> <item value="0 0 1.5"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#89a8ff"/>
      <set field="linePoints">
        <item value="-1 0 0"/> <item value="-0.894 0 0.449"/> <item value="-0.597 0 0.802"/>
        <item value="-0.174 0 0.985"/> <item value="-0.174 0 0.985"/> <item value="0.5 0 0.866"/>
        <item value="0.835 0 0.55"/> <item value="0.993 0 0.116"/> <item value="0.94 0 -0.342"/>
        <item value="0.94 0 -0.342"/> <item value="0.5 0 -0.866"/> <item value="0.058 0 -0.998"/>
        <item value="-0.396 0 -0.918"/> <item value="-0.766 0 -0.643"/> <item value="-0.766 0 -0.643"/>
        <item value="0 0 0.4"/> <item value="0.346 0 -0.2"/> <item value="-0.346 0 -0.2"/> <item value="0 0 0.4"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#4f7dff0e"/><set field="drawSize" value="6 6 6"/></entity>
  </prefab>
  <prefab name="well_shape" class="Well">
    <set field="tint" value="#ffd9a0"/>
    <set field="linePoints">
      <item value="0 0 1.5"/> <item value="0.574 0 1.386"/> <item value="1.061 0 1.061"/>
      <item value="1.386 0 0.574"/> <item value="1.5 0 0"/> <item value="1.386 0 -0.574"/>
      <item value="1.061 0 -1.061"/> <item value="0.574 0 -1.386"/> <item value="0 0 -1.5"/>
      <item value="-0.574 0 -1.386"/> <item value="-1.061 0 -1.061"/> <item value="-1.386 0 -0.574"/>
      <item value="-1.5 0 0"/> <item value="-1.386 0 0.574"/> <item value="-1.061 0 1.061"/>
      <item value="-0.574 0 1.386"/> <item value="0 0 1.5"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ffe5bf"/>
      <set field="linePoints">
        <item value="0 0 1.25"/> <item value="0.23 0 0.554"/> <item value="0.884 0 0.884"/>
        <item value="0.554 0 0.23"/> <item value="1.25 0 0"/> <item value="0.554 0 -0.23"/>
        <item value="0.884 0 -0.884"/> <item value="0.23 0 -0.554"/> <item value="0 0 -1.25"/>
        <item value="-0.23 0 -0.554"/> <item value="-0.884 0 -0.884"/> <item value="-0.554 0 -0.23"/>
        <item value="-1.25 0 0"/> <item value="-0.554 0 0.23"/> <item value="-0.884 0 0.884"/>
        <item value="-0.23 0 0.554"/> <item value="0 0 1.25"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ffd9a00e"/><set field="drawSize" value="13 13 13"/></entity>
  </prefab>
  <prefab name="shot_shape" class="Shot">
    <set field="tint" value="#ffffff"/>
    <set field="linePoints">
      <item value="0 0 0"/> <item value="0 0 -0.9"/>
    </set>
  </prefab>
  <prefab name="bolt_shape" class="Shot">
    <set field="tint" value="#ffffff"/>
    <set field="linePoints">
      <item value="0 0 0.2"/> <item value="-0.13 0 -0.05"/> <item value="0 0 -0.55"/> <item value="0.13 0 -0.05"/>
      <item value="0 0 0.2"/>
    </set>
  </prefab>
  <prefab name="shard_shape" class="Flash">
    <set field="tint" value="#ffffff"/>
    <set field="linePoints">
      <item value="0 0 -0.35"/> <item value="-0.1 0 0.1"/> <item value="0 0 0.35"/>
    </set>
  </prefab>
  <prefab name="wave_shape" class="Flash">
    <set field="tint" value="#ffffff"/>
    <set field="linePoints">
      <item value="0 0 1"/> <item value="0.195 0 0.981"/> <item value="0.383 0 0.924"/>
      <item value="0.556 0 0.831"/> <item value="0.707 0 0.707"/> <item value="0.831 0 0.556"/>
      <item value="0.924 0 0.383"/> <item value="0.981 0 0.195"/> <item value="1 0 0"/>
      <item value="0.981 0 -0.195"/> <item value="0.924 0 -0.383"/> <item value="0.831 0 -0.556"/>
      <item value="0.707 0 -0.707"/> <item value="0.556 0 -0.831"/> <item value="0.383 0 -0.924"/>
      <item value="0.195 0 -0.981"/> <item value="0 0 -1"/> <item value="-0.195 0 -0.981"/>
      <item value="-0.383 0 -0.924"/> <item value="-0.556 0 -0.831"/> <item value="-0.707 0 -0.707"/>
      <item value="-0.831 0 -0.556"/> <item value="-0.924 0 -0.383"/> <item value="-0.981 0 -0.195"/>
      <item value="-1 0 0"/> <item value="-0.981 0 0.195"/> <item value="-0.924 0 0.383"/>
      <item value="-0.831 0 0.556"/> <item value="-0.707 0 0.707"/> <item value="-0.556 0 0.831"/>
      <item value="-0.383 0 0.924"/> <item value="-0.195 0 0.981"/> <item value="0 0 1"/>
    </set>
  </prefab>
  <prefab name="warp_shape" class="Warp">
    <set field="tint" value="#ffffff"/>
    <set field="linePoints">
      <item value="-0.966 0 0.259"/> <item value="-0.819 0 0.574"/> <item value="-0.574 0 0.819"/>
      <item value="-0.259 0 0.966"/> <item value="-0.259 0 0.966"/> <item value="-1.15 0 0"/>
      <item value="-1.5 0 0"/> <item value="-1.5 0 0"/> <item value="0.259 0 0.966"/> <item value="0.574 0 0.819"/>
      <item value="0.819 0 0.574"/> <item value="0.966 0 0.259"/> <item value="0.966 0 0.259"/>
      <item value="0 0 1.15"/> <item value="0 0 1.5"/> <item value="0 0 1.5"/> <item value="0.966 0 -0.259"/>
      <item value="0.819 0 -0.574"/> <item value="0.574 0 -0.819"/> <item value="0.259 0 -0.966"/>
      <item value="0.259 0 -0.966"/> <item value="1.15 0 0"/> <item value="1.5 0 0"/> <item value="1.5 0 0"/>
      <item value="-0.259 0 -0.966"/> <item value="-0.574 0 -0.819"/> <item value="-0.819 0 -0.574"/>
      <item value="-0.966 0 -0.259"/> <item value="-0.966 0 -0.259"/> <item value="0 0 -1.15"/>
      <item value="0 0 -1.5"/>
    </set>
  </prefab>
  <prefab name="shield_shape" class="Mark">
    <set field="tint" value="#9fefff"/>
    <set field="linePoints">
      <item value="-1.494 0 0.131"/> <item value="-1.394 0 0.554"/> <item value="-1.177 0 0.93"/>
      <item value="-0.86 0 1.229"/> <item value="-0.86 0 1.229"/> <item value="-0.634 0 1.359"/>
      <item value="-0.217 0 1.484"/> <item value="0.217 0 1.484"/> <item value="0.634 0 1.359"/>
      <item value="0.634 0 1.359"/> <item value="0.86 0 1.229"/> <item value="1.177 0 0.93"/>
      <item value="1.394 0 0.554"/> <item value="1.494 0 0.131"/> <item value="1.494 0 0.131"/>
      <item value="1.494 0 -0.131"/> <item value="1.394 0 -0.554"/> <item value="1.177 0 -0.93"/>
      <item value="0.86 0 -1.229"/> <item value="0.86 0 -1.229"/> <item value="0.634 0 -1.359"/>
      <item value="0.217 0 -1.484"/> <item value="-0.217 0 -1.484"/> <item value="-0.634 0 -1.359"/>
      <item value="-0.634 0 -1.359"/> <item value="-0.86 0 -1.229"/> <item value="-1.177 0 -0.93"/>
      <item value="-1.394 0 -0.554"/> <item value="-1.494 0 -0.131"/>
    </set>
  </prefab>
  <prefab name="pointer_shape" class="Mark">
    <set field="tint" value="#ffffff"/>
    <set field="linePoints">
      <item value="0.3 0 -0.25"/> <item value="0 0 0.2"/> <item value="-0.3 0 -0.25"/>
    </set>
  </prefab>
  <prefab name="sight_shape" class="Cursor">
    <set field="tint" value="#38d8ff"/>
    <set field="linePoints">
      <item value="-0.3 0 0"/> <item value="-0.7 0 0"/> <item value="-0.7 0 0"/> <item value="-0.498 0 0.232"/>
      <item value="-0.389 0 0.389"/> <item value="-0.232 0 0.498"/> <item value="-0.232 0 0.498"/>
      <item value="0 0 0.3"/> <item value="0 0 0.7"/> <item value="0 0 0.7"/> <item value="0.232 0 0.498"/>
      <item value="0.389 0 0.389"/> <item value="0.498 0 0.232"/> <item value="0.498 0 0.232"/>
      <item value="0.3 0 0"/> <item value="0.7 0 0"/> <item value="0.7 0 0"/> <item value="0.498 0 -0.232"/>
      <item value="0.389 0 -0.389"/> <item value="0.232 0 -0.498"/> <item value="0.232 0 -0.498"/>
      <item value="0 0 -0.3"/> <item value="0 0 -0.7"/> <item value="0 0 -0.7"/> <item value="-0.232 0 -0.498"/>
      <item value="-0.389 0 -0.389"/> <item value="-0.498 0 -0.232"/>
    </set>
  </prefab>
  <prefab name="fence_shape" class="Fence">
    <set field="tint" value="#ffffff"/>
    <set field="linePoints">
      <item value="1 0 -1"/> <item value="-1 0 -1"/> <item value="-1 0 1"/> <item value="1 0 1"/>
      <item value="1 0 -1"/>
    </set>
  </prefab>
  <prefab name="grid_shape" class="Mark">
    <set field="tint" value="#ffffff"/>
    <set field="linePoints">
      <item value="0.875 0 -1"/> <item value="0.875 0 1"/> <item value="0.875 0 1"/> <item value="0.75 0 -1"/>
      <item value="0.75 0 1"/> <item value="0.75 0 1"/> <item value="0.625 0 -1"/> <item value="0.625 0 1"/>
      <item value="0.625 0 1"/> <item value="0.5 0 -1"/> <item value="0.5 0 1"/> <item value="0.5 0 1"/>
      <item value="0.375 0 -1"/> <item value="0.375 0 1"/> <item value="0.375 0 1"/> <item value="0.25 0 -1"/>
      <item value="0.25 0 1"/> <item value="0.25 0 1"/> <item value="0.125 0 -1"/> <item value="0.125 0 1"/>
      <item value="0.125 0 1"/> <item value="0 0 -1"/> <item value="0 0 1"/> <item value="0 0 1"/>
      <item value="-0.125 0 -1"/> <item value="-0.125 0 1"/> <item value="-0.125 0 1"/> <item value="-0.25 0 -1"/>
      <item value="-0.25 0 1"/> <item value="-0.25 0 1"/> <item value="-0.375 0 -1"/> <item value="-0.375 0 1"/>
      <item value="-0.375 0 1"/> <item value="-0.5 0 -1"/> <item value="-0.5 0 1"/> <item value="-0.5 0 1"/>
      <item value="-0.625 0 -1"/> <item value="-0.625 0 1"/> <item value="-0.625 0 1"/> <item value="-0.75 0 -1"/>
      <item value="-0.75 0 1"/> <item value="-0.75 0 1"/> <item value="-0.875 0 -1"/> <item value="-0.875 0 1"/>
      <item value="-0.875 0 1"/> <item value="1 0 -0.8"/> <item value="-1 0 -0.8"/> <item value="-1 0 -0.8"/>
      <item value="1 0 -0.6"/> <item value="-1 0 -0.6"/> <item value="-1 0 -0.6"/> <item value="1 0 -0.4"/>
      <item value="-1 0 -0.4"/> <item value="-1 0 -0.4"/> <item value="1 0 -0.2"/> <item value="-1 0 -0.2"/>
      <item value="-1 0 -0.2"/> <item value="1 0 0"/> <item value="-1 0 0"/> <item value="-1 0 0"/>
      <item value="1 0 0.2"/> <item value="-1 0 0.2"/> <item value="-1 0 0.2"/> <item value="1 0 0.4"/>
      <item value="-1 0 0.4"/> <item value="-1 0 0.4"/> <item value="1 0 0.6"/> <item value="-1 0 0.6"/>
      <item value="-1 0 0.6"/> <item value="1 0 0.8"/> <item value="-1 0 0.8"/>
    </set>
  </prefab>
  <prefab name="planet_shape" class="Landmark">
    <set field="tint" value="#ffffff"/>
    <set field="linePoints">
      <item value="0 0 1"/> <item value="0.131 0 0.991"/> <item value="0.259 0 0.966"/>
      <item value="0.383 0 0.924"/> <item value="0.5 0 0.866"/> <item value="0.609 0 0.793"/>
      <item value="0.707 0 0.707"/> <item value="0.793 0 0.609"/> <item value="0.866 0 0.5"/>
      <item value="0.924 0 0.383"/> <item value="0.966 0 0.259"/> <item value="0.991 0 0.131"/>
      <item value="1 0 0"/> <item value="0.991 0 -0.131"/> <item value="0.966 0 -0.259"/>
      <item value="0.924 0 -0.383"/> <item value="0.866 0 -0.5"/> <item value="0.793 0 -0.609"/>
      <item value="0.707 0 -0.707"/> <item value="0.609 0 -0.793"/> <item value="0.5 0 -0.866"/>
      <item value="0.383 0 -0.924"/> <item value="0.259 0 -0.966"/> <item value="0.131 0 -0.991"/>
      <item value="0 0 -1"/> <item value="-0.131 0 -0.991"/> <item value="-0.259 0 -0.966"/>
      <item value="-0.383 0 -0.924"/> <item value="-0.5 0 -0.866"/> <item value="-0.609 0 -0.793"/>
      <item value="-0.707 0 -0.707"/> <item value="-0.793 0 -0.609"/> <item value="-0.866 0 -0.5"/>
      <item value="-0.924 0 -0.383"/> <item value="-0.966 0 -0.259"/> <item value="-0.991 0 -0.131"/>
      <item value="-1 0 0"/> <item value="-0.991 0 0.131"/> <item value="-0.966 0 0.259"/>
      <item value="-0.924 0 0.383"/> <item value="-0.866 0 0.5"/> <item value="-0.793 0 0.609"/>
      <item value="-0.707 0 0.707"/> <item value="-0.609 0 0.793"/> <item value="-0.5 0 0.866"/>
      <item value="-0.383 0 0.924"/> <item value="-0.259 0 0.966"/> <item value="-0.131 0 0.991"/>
      <item value="0 0 1"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ffffff"/>
      <set field="linePoints">
        <item value="0.732 0 -0.682"/> <item value="0.713 0 -0.722"/> <item value="0.659 0 -0.761"/>
        <item value="0.572 0 -0.796"/> <item value="0.456 0 -0.825"/> <item value="0.317 0 -0.846"/>
        <item value="0.163 0 -0.86"/> <item value="0 0 -0.865"/> <item value="-0.163 0 -0.86"/>
        <item value="-0.317 0 -0.846"/> <item value="-0.456 0 -0.825"/> <item value="-0.572 0 -0.796"/>
        <item value="-0.659 0 -0.761"/> <item value="-0.713 0 -0.722"/> <item value="-0.732 0 -0.682"/>
        <item value="-0.732 0 -0.682"/> <item value="0.878 0 -0.479"/> <item value="0.856 0 -0.528"/>
        <item value="0.791 0 -0.575"/> <item value="0.686 0 -0.616"/> <item value="0.547 0 -0.651"/>
        <item value="0.381 0 -0.677"/> <item value="0.195 0 -0.693"/> <item value="0 0 -0.699"/>
        <item value="-0.195 0 -0.693"/> <item value="-0.381 0 -0.677"/> <item value="-0.547 0 -0.651"/>
        <item value="-0.686 0 -0.616"/> <item value="-0.791 0 -0.575"/> <item value="-0.856 0 -0.528"/>
        <item value="-0.878 0 -0.479"/> <item value="-0.878 0 -0.479"/> <item value="0.999 0 0.05"/>
        <item value="0.974 0 -0.006"/> <item value="0.9 0 -0.058"/> <item value="0.781 0 -0.106"/>
        <item value="0.623 0 -0.145"/> <item value="0.433 0 -0.175"/> <item value="0.222 0 -0.193"/>
        <item value="0 0 -0.2"/> <item value="-0.222 0 -0.193"/> <item value="-0.433 0 -0.175"/>
        <item value="-0.623 0 -0.145"/> <item value="-0.781 0 -0.106"/> <item value="-0.9 0 -0.058"/>
        <item value="-0.974 0 -0.006"/> <item value="-0.999 0 0.05"/> <item value="-0.999 0 0.05"/>
        <item value="0.969 0 0.247"/> <item value="0.945 0 0.194"/> <item value="0.873 0 0.142"/>
        <item value="0.758 0 0.096"/> <item value="0.604 0 0.058"/> <item value="0.42 0 0.029"/>
        <item value="0.216 0 0.011"/> <item value="0 0 0.005"/> <item value="-0.216 0 0.011"/>
        <item value="-0.42 0 0.029"/> <item value="-0.604 0 0.058"/> <item value="-0.758 0 0.096"/>
        <item value="-0.873 0 0.142"/> <item value="-0.945 0 0.194"/> <item value="-0.969 0 0.247"/>
        <item value="-0.969 0 0.247"/> <item value="0.853 0 0.523"/> <item value="0.831 0 0.475"/>
        <item value="0.768 0 0.43"/> <item value="0.667 0 0.39"/> <item value="0.532 0 0.356"/>
        <item value="0.37 0 0.331"/> <item value="0.19 0 0.315"/> <item value="0 0 0.31"/>
        <item value="-0.19 0 0.315"/> <item value="-0.37 0 0.331"/> <item value="-0.532 0 0.356"/>
        <item value="-0.667 0 0.39"/> <item value="-0.768 0 0.43"/> <item value="-0.831 0 0.475"/>
        <item value="-0.853 0 0.523"/> <item value="-0.853 0 0.523"/> <item value="0.622 0 0.783"/>
        <item value="0.606 0 0.749"/> <item value="0.56 0 0.716"/> <item value="0.486 0 0.686"/>
        <item value="0.388 0 0.662"/> <item value="0.27 0 0.643"/> <item value="0.138 0 0.632"/>
        <item value="0 0 0.628"/> <item value="-0.138 0 0.632"/> <item value="-0.27 0 0.643"/>
        <item value="-0.388 0 0.662"/> <item value="-0.486 0 0.686"/> <item value="-0.56 0 0.716"/>
        <item value="-0.606 0 0.749"/> <item value="-0.622 0 0.783"/> <item value="-0.622 0 0.783"/>
        <item value="0.951 0 0.274"/> <item value="1.077 0 0.243"/> <item value="1.186 0 0.208"/>
        <item value="1.278 0 0.171"/> <item value="1.352 0 0.131"/> <item value="1.405 0 0.089"/>
        <item value="1.438 0 0.046"/> <item value="1.45 0 0.002"/> <item value="1.44 0 -0.042"/>
        <item value="1.41 0 -0.085"/> <item value="1.358 0 -0.127"/> <item value="1.287 0 -0.167"/>
        <item value="1.196 0 -0.205"/> <item value="1.088 0 -0.239"/> <item value="0.965 0 -0.271"/>
        <item value="0.826 0 -0.298"/> <item value="0.676 0 -0.321"/> <item value="0.516 0 -0.339"/>
        <item value="0.348 0 -0.352"/> <item value="0.175 0 -0.36"/> <item value="0 0 -0.362"/>
        <item value="-0.175 0 -0.36"/> <item value="-0.348 0 -0.352"/> <item value="-0.516 0 -0.339"/>
        <item value="-0.676 0 -0.321"/> <item value="-0.826 0 -0.298"/> <item value="-0.965 0 -0.271"/>
        <item value="-1.088 0 -0.239"/> <item value="-1.196 0 -0.205"/> <item value="-1.287 0 -0.167"/>
        <item value="-1.358 0 -0.127"/> <item value="-1.41 0 -0.085"/> <item value="-1.44 0 -0.042"/>
        <item value="-1.45 0 0.002"/> <item value="-1.438 0 0.046"/> <item value="-1.405 0 0.089"/>
        <item value="-1.352 0 0.131"/> <item value="-1.278 0 0.171"/> <item value="-1.186 0 0.208"/>
        <item value="-1.077 0 0.243"/> <item value="-0.951 0 0.274"/> <item value="-0.951 0 0.274"/>
        <item value="0.926 0 0.356"/> <item value="1.101 0 0.324"/> <item value="1.257 0 0.286"/>
        <item value="1.393 0 0.243"/> <item value="1.507 0 0.197"/> <item value="1.595 0 0.147"/>
        <item value="1.657 0 0.095"/> <item value="1.692 0 0.041"/> <item value="1.699 0 -0.013"/>
        <item value="1.678 0 -0.068"/> <item value="1.63 0 -0.121"/> <item value="1.555 0 -0.172"/>
        <item value="1.454 0 -0.22"/> <item value="1.33 0 -0.265"/> <item value="1.183 0 -0.305"/>
        <item value="1.017 0 -0.341"/> <item value="0.835 0 -0.37"/> <item value="0.638 0 -0.394"/>
        <item value="0.431 0 -0.411"/> <item value="0.217 0 -0.422"/> <item value="0 0 -0.425"/>
        <item value="-0.217 0 -0.422"/> <item value="-0.431 0 -0.411"/> <item value="-0.638 0 -0.394"/>
        <item value="-0.835 0 -0.37"/> <item value="-1.017 0 -0.341"/> <item value="-1.183 0 -0.305"/>
        <item value="-1.33 0 -0.265"/> <item value="-1.454 0 -0.22"/> <item value="-1.555 0 -0.172"/>
        <item value="-1.63 0 -0.121"/> <item value="-1.678 0 -0.068"/> <item value="-1.699 0 -0.013"/>
        <item value="-1.692 0 0.041"/> <item value="-1.657 0 0.095"/> <item value="-1.595 0 0.147"/>
        <item value="-1.507 0 0.197"/> <item value="-1.393 0 0.243"/> <item value="-1.257 0 0.286"/>
        <item value="-1.101 0 0.324"/> <item value="-0.926 0 0.356"/> <item value="-0.926 0 0.356"/>
        <item value="0.927 0 0.386"/> <item value="1.119 0 0.352"/> <item value="1.293 0 0.313"/>
        <item value="1.444 0 0.269"/> <item value="1.571 0 0.22"/> <item value="1.672 0 0.167"/>
        <item value="1.744 0 0.111"/> <item value="1.787 0 0.054"/> <item value="1.8 0 -0.005"/>
        <item value="1.782 0 -0.063"/> <item value="1.735 0 -0.12"/> <item value="1.658 0 -0.175"/>
        <item value="1.553 0 -0.228"/> <item value="1.421 0 -0.276"/> <item value="1.266 0 -0.32"/>
        <item value="1.09 0 -0.358"/> <item value="0.895 0 -0.39"/> <item value="0.684 0 -0.416"/>
        <item value="0.463 0 -0.435"/> <item value="0.233 0 -0.446"/> <item value="0 0 -0.45"/>
        <item value="-0.233 0 -0.446"/> <item value="-0.463 0 -0.435"/> <item value="-0.684 0 -0.416"/>
        <item value="-0.895 0 -0.39"/> <item value="-1.09 0 -0.358"/> <item value="-1.266 0 -0.32"/>
        <item value="-1.421 0 -0.276"/> <item value="-1.553 0 -0.228"/> <item value="-1.658 0 -0.175"/>
        <item value="-1.735 0 -0.12"/> <item value="-1.782 0 -0.063"/> <item value="-1.8 0 -0.005"/>
        <item value="-1.787 0 0.054"/> <item value="-1.744 0 0.111"/> <item value="-1.672 0 0.167"/>
        <item value="-1.571 0 0.22"/> <item value="-1.444 0 0.269"/> <item value="-1.293 0 0.313"/>
        <item value="-1.119 0 0.352"/> <item value="-0.927 0 0.386"/> <item value="-0.927 0 0.386"/>
        <item value="0.887 0 0.476"/> <item value="1.136 0 0.442"/> <item value="1.364 0 0.399"/>
        <item value="1.567 0 0.35"/> <item value="1.741 0 0.294"/> <item value="1.883 0 0.232"/>
        <item value="1.991 0 0.167"/> <item value="2.063 0 0.098"/> <item value="2.097 0 0.027"/>
        <item value="2.093 0 -0.043"/> <item value="2.05 0 -0.114"/> <item value="1.97 0 -0.182"/>
        <item value="1.854 0 -0.246"/> <item value="1.704 0 -0.307"/> <item value="1.523 0 -0.361"/>
        <item value="1.314 0 -0.409"/> <item value="1.082 0 -0.45"/> <item value="0.829 0 -0.482"/>
        <item value="0.561 0 -0.506"/> <item value="0.283 0 -0.52"/> <item value="0 0 -0.525"/>
        <item value="-0.283 0 -0.52"/> <item value="-0.561 0 -0.506"/> <item value="-0.829 0 -0.482"/>
        <item value="-1.082 0 -0.45"/> <item value="-1.314 0 -0.409"/> <item value="-1.523 0 -0.361"/>
        <item value="-1.704 0 -0.307"/> <item value="-1.854 0 -0.246"/> <item value="-1.97 0 -0.182"/>
        <item value="-2.05 0 -0.114"/> <item value="-2.093 0 -0.043"/> <item value="-2.097 0 0.027"/>
        <item value="-2.063 0 0.098"/> <item value="-1.991 0 0.167"/> <item value="-1.883 0 0.232"/>
        <item value="-1.741 0 0.294"/> <item value="-1.567 0 0.35"/> <item value="-1.364 0 0.399"/>
        <item value="-1.136 0 0.442"/> <item value="-0.887 0 0.476"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ffffff0e"/><set field="drawSize" value="3.2 3.2 3.2"/></entity>
  </prefab>
  <prefab name="moon_shape" class="Landmark">
    <set field="tint" value="#ffffff"/>
    <set field="linePoints">
      <item value="0 0 1"/> <item value="0.131 0 0.991"/> <item value="0.259 0 0.966"/>
      <item value="0.383 0 0.924"/> <item value="0.5 0 0.866"/> <item value="0.609 0 0.793"/>
      <item value="0.707 0 0.707"/> <item value="0.793 0 0.609"/> <item value="0.866 0 0.5"/>
      <item value="0.924 0 0.383"/> <item value="0.966 0 0.259"/> <item value="0.991 0 0.131"/>
      <item value="1 0 0"/> <item value="0.991 0 -0.131"/> <item value="0.966 0 -0.259"/>
      <item value="0.924 0 -0.383"/> <item value="0.866 0 -0.5"/> <item value="0.793 0 -0.609"/>
      <item value="0.707 0 -0.707"/> <item value="0.609 0 -0.793"/> <item value="0.5 0 -0.866"/>
      <item value="0.383 0 -0.924"/> <item value="0.259 0 -0.966"/> <item value="0.131 0 -0.991"/>
      <item value="0 0 -1"/> <item value="-0.131 0 -0.991"/> <item value="-0.259 0 -0.966"/>
      <item value="-0.383 0 -0.924"/> <item value="-0.5 0 -0.866"/> <item value="-0.609 0 -0.793"/>
      <item value="-0.707 0 -0.707"/> <item value="-0.793 0 -0.609"/> <item value="-0.866 0 -0.5"/>
      <item value="-0.924 0 -0.383"/> <item value="-0.966 0 -0.259"/> <item value="-0.991 0 -0.131"/>
      <item value="-1 0 0"/> <item value="-0.991 0 0.131"/> <item value="-0.966 0 0.259"/>
      <item value="-0.924 0 0.383"/> <item value="-0.866 0 0.5"/> <item value="-0.793 0 0.609"/>
      <item value="-0.707 0 0.707"/> <item value="-0.609 0 0.793"/> <item value="-0.5 0 0.866"/>
      <item value="-0.383 0 0.924"/> <item value="-0.259 0 0.966"/> <item value="-0.131 0 0.991"/>
      <item value="0 0 1"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ffffff"/>
      <set field="linePoints">
        <item value="0 0 1"/> <item value="0.066 0 0.975"/> <item value="0.128 0 0.901"/>
        <item value="0.184 0 0.782"/> <item value="0.231 0 0.623"/> <item value="0.266 0 0.434"/>
        <item value="0.288 0 0.223"/> <item value="0.296 0 0"/> <item value="0.288 0 -0.223"/>
        <item value="0.266 0 -0.434"/> <item value="0.231 0 -0.623"/> <item value="0.184 0 -0.782"/>
        <item value="0.128 0 -0.901"/> <item value="0.066 0 -0.975"/> <item value="0 0 -1"/>
        <item value="-0.066 0 -0.975"/> <item value="-0.128 0 -0.901"/> <item value="-0.184 0 -0.782"/>
        <item value="-0.231 0 -0.623"/> <item value="-0.266 0 -0.434"/> <item value="-0.288 0 -0.223"/>
        <item value="-0.296 0 0"/> <item value="-0.288 0 0.223"/> <item value="-0.266 0 0.434"/>
        <item value="-0.231 0 0.623"/> <item value="-0.184 0 0.782"/> <item value="-0.128 0 0.901"/>
        <item value="-0.066 0 0.975"/> <item value="0 0 1"/> <item value="0 0 1"/> <item value="0 0 1"/>
        <item value="0.174 0 0.975"/> <item value="0.34 0 0.901"/> <item value="0.488 0 0.782"/>
        <item value="0.612 0 0.623"/> <item value="0.706 0 0.434"/> <item value="0.764 0 0.223"/>
        <item value="0.783 0 0"/> <item value="0.764 0 -0.223"/> <item value="0.706 0 -0.434"/>
        <item value="0.612 0 -0.623"/> <item value="0.488 0 -0.782"/> <item value="0.34 0 -0.901"/>
        <item value="0.174 0 -0.975"/> <item value="0 0 -1"/> <item value="-0.174 0 -0.975"/>
        <item value="-0.34 0 -0.901"/> <item value="-0.488 0 -0.782"/> <item value="-0.612 0 -0.623"/>
        <item value="-0.706 0 -0.434"/> <item value="-0.764 0 -0.223"/> <item value="-0.783 0 0"/>
        <item value="-0.764 0 0.223"/> <item value="-0.706 0 0.434"/> <item value="-0.612 0 0.623"/>
        <item value="-0.488 0 0.782"/> <item value="-0.34 0 0.901"/> <item value="-0.174 0 0.975"/>
        <item value="0 0 1"/> <item value="0 0 1"/> <item value="0.697 0 -0.717"/> <item value="0.673 0 -0.757"/>
        <item value="0.603 0 -0.794"/> <item value="0.493 0 -0.826"/> <item value="0.348 0 -0.85"/>
        <item value="0.18 0 -0.865"/> <item value="0 0 -0.871"/> <item value="-0.18 0 -0.865"/>
        <item value="-0.348 0 -0.85"/> <item value="-0.493 0 -0.826"/> <item value="-0.603 0 -0.794"/>
        <item value="-0.673 0 -0.757"/> <item value="-0.697 0 -0.717"/> <item value="-0.697 0 -0.717"/>
        <item value="0.929 0 -0.371"/> <item value="0.897 0 -0.424"/> <item value="0.804 0 -0.473"/>
        <item value="0.657 0 -0.515"/> <item value="0.464 0 -0.548"/> <item value="0.24 0 -0.568"/>
        <item value="0 0 -0.575"/> <item value="-0.24 0 -0.568"/> <item value="-0.464 0 -0.548"/>
        <item value="-0.657 0 -0.515"/> <item value="-0.804 0 -0.473"/> <item value="-0.897 0 -0.424"/>
        <item value="-0.929 0 -0.371"/> <item value="-0.929 0 -0.371"/> <item value="1 0 0"/>
        <item value="0.966 0 -0.057"/> <item value="0.866 0 -0.11"/> <item value="0.707 0 -0.156"/>
        <item value="0.5 0 -0.191"/> <item value="0.259 0 -0.213"/> <item value="0 0 -0.22"/>
        <item value="-0.259 0 -0.213"/> <item value="-0.5 0 -0.191"/> <item value="-0.707 0 -0.156"/>
        <item value="-0.866 0 -0.11"/> <item value="-0.966 0 -0.057"/> <item value="-1 0 0"/> <item value="-1 0 0"/>
        <item value="0.929 0 0.371"/> <item value="0.897 0 0.318"/> <item value="0.804 0 0.269"/>
        <item value="0.657 0 0.226"/> <item value="0.464 0 0.194"/> <item value="0.24 0 0.174"/>
        <item value="0 0 0.167"/> <item value="-0.24 0 0.174"/> <item value="-0.464 0 0.194"/>
        <item value="-0.657 0 0.226"/> <item value="-0.804 0 0.269"/> <item value="-0.897 0 0.318"/>
        <item value="-0.929 0 0.371"/> <item value="-0.929 0 0.371"/> <item value="0.697 0 0.717"/>
        <item value="0.673 0 0.678"/> <item value="0.603 0 0.641"/> <item value="0.493 0 0.609"/>
        <item value="0.348 0 0.585"/> <item value="0.18 0 0.569"/> <item value="0 0 0.564"/>
        <item value="-0.18 0 0.569"/> <item value="-0.348 0 0.585"/> <item value="-0.493 0 0.609"/>
        <item value="-0.603 0 0.641"/> <item value="-0.673 0 0.678"/> <item value="-0.697 0 0.717"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ffffff0e"/><set field="drawSize" value="3.2 3.2 3.2"/></entity>
  </prefab>
  <prefab name="station_shape" class="Landmark">
    <set field="tint" value="#ffffff"/>
    <set field="linePoints">
      <item value="0 0 1"/> <item value="0.174 0 0.985"/> <item value="0.342 0 0.94"/> <item value="0.5 0 0.866"/>
      <item value="0.643 0 0.766"/> <item value="0.766 0 0.643"/> <item value="0.866 0 0.5"/>
      <item value="0.94 0 0.342"/> <item value="0.985 0 0.174"/> <item value="1 0 0"/>
      <item value="0.985 0 -0.174"/> <item value="0.94 0 -0.342"/> <item value="0.866 0 -0.5"/>
      <item value="0.766 0 -0.643"/> <item value="0.643 0 -0.766"/> <item value="0.5 0 -0.866"/>
      <item value="0.342 0 -0.94"/> <item value="0.174 0 -0.985"/> <item value="0 0 -1"/>
      <item value="-0.174 0 -0.985"/> <item value="-0.342 0 -0.94"/> <item value="-0.5 0 -0.866"/>
      <item value="-0.643 0 -0.766"/> <item value="-0.766 0 -0.643"/> <item value="-0.866 0 -0.5"/>
      <item value="-0.94 0 -0.342"/> <item value="-0.985 0 -0.174"/> <item value="-1 0 0"/>
      <item value="-0.985 0 0.174"/> <item value="-0.94 0 0.342"/> <item value="-0.866 0 0.5"/>
      <item value="-0.766 0 0.643"/> <item value="-0.643 0 0.766"/> <item value="-0.5 0 0.866"/>
      <item value="-0.342 0 0.94"/> <item value="-0.174 0 0.985"/> <item value="0 0 1"/> <item value="0 0 1"/>
      <item value="0 0 0.84"/> <item value="0.146 0 0.827"/> <item value="0.287 0 0.789"/>
      <item value="0.42 0 0.727"/> <item value="0.54 0 0.643"/> <item value="0.643 0 0.54"/>
      <item value="0.727 0 0.42"/> <item value="0.789 0 0.287"/> <item value="0.827 0 0.146"/>
      <item value="0.84 0 0"/> <item value="0.827 0 -0.146"/> <item value="0.789 0 -0.287"/>
      <item value="0.727 0 -0.42"/> <item value="0.643 0 -0.54"/> <item value="0.54 0 -0.643"/>
      <item value="0.42 0 -0.727"/> <item value="0.287 0 -0.789"/> <item value="0.146 0 -0.827"/>
      <item value="0 0 -0.84"/> <item value="-0.146 0 -0.827"/> <item value="-0.287 0 -0.789"/>
      <item value="-0.42 0 -0.727"/> <item value="-0.54 0 -0.643"/> <item value="-0.643 0 -0.54"/>
      <item value="-0.727 0 -0.42"/> <item value="-0.789 0 -0.287"/> <item value="-0.827 0 -0.146"/>
      <item value="-0.84 0 0"/> <item value="-0.827 0 0.146"/> <item value="-0.789 0 0.287"/>
      <item value="-0.727 0 0.42"/> <item value="-0.643 0 0.54"/> <item value="-0.54 0 0.643"/>
      <item value="-0.42 0 0.727"/> <item value="-0.287 0 0.789"/> <item value="-0.146 0 0.827"/>
      <item value="0 0 0.84"/> <item value="0 0 0.84"/> <item value="0 0 0.22"/> <item value="0.191 0 0.11"/>
      <item value="0.191 0 -0.11"/> <item value="0 0 -0.22"/> <item value="-0.191 0 -0.11"/>
      <item value="-0.191 0 0.11"/> <item value="0 0 0.22"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ffffff"/>
      <set field="linePoints">
        <item value="-0.04 0 0.22"/> <item value="-0.04 0 0.84"/> <item value="-0.04 0 0.84"/>
        <item value="0.04 0 0.22"/> <item value="0.04 0 0.84"/> <item value="0.04 0 0.84"/> <item value="0.12 0 1"/>
        <item value="0.12 0 1.35"/> <item value="-0.12 0 1.35"/> <item value="-0.12 0 1"/> <item value="0.12 0 1"/>
        <item value="0.12 0 1"/> <item value="0.171 0 0.145"/> <item value="0.707 0 0.455"/>
        <item value="0.707 0 0.455"/> <item value="0.211 0 0.075"/> <item value="0.747 0 0.385"/>
        <item value="0.747 0 0.385"/> <item value="0.926 0 0.396"/> <item value="1.229 0 0.571"/>
        <item value="1.109 0 0.779"/> <item value="0.806 0 0.604"/> <item value="0.926 0 0.396"/>
        <item value="0.926 0 0.396"/> <item value="0.211 0 -0.075"/> <item value="0.747 0 -0.385"/>
        <item value="0.747 0 -0.385"/> <item value="0.171 0 -0.145"/> <item value="0.707 0 -0.455"/>
        <item value="0.707 0 -0.455"/> <item value="0.806 0 -0.604"/> <item value="1.109 0 -0.779"/>
        <item value="1.229 0 -0.571"/> <item value="0.926 0 -0.396"/> <item value="0.806 0 -0.604"/>
        <item value="0.806 0 -0.604"/> <item value="0.04 0 -0.22"/> <item value="0.04 0 -0.84"/>
        <item value="0.04 0 -0.84"/> <item value="-0.04 0 -0.22"/> <item value="-0.04 0 -0.84"/>
        <item value="-0.04 0 -0.84"/> <item value="-0.12 0 -1"/> <item value="-0.12 0 -1.35"/>
        <item value="0.12 0 -1.35"/> <item value="0.12 0 -1"/> <item value="-0.12 0 -1"/> <item value="-0.12 0 -1"/>
        <item value="-0.171 0 -0.145"/> <item value="-0.707 0 -0.455"/> <item value="-0.707 0 -0.455"/>
        <item value="-0.211 0 -0.075"/> <item value="-0.747 0 -0.385"/> <item value="-0.747 0 -0.385"/>
        <item value="-0.926 0 -0.396"/> <item value="-1.229 0 -0.571"/> <item value="-1.109 0 -0.779"/>
        <item value="-0.806 0 -0.604"/> <item value="-0.926 0 -0.396"/> <item value="-0.926 0 -0.396"/>
        <item value="-0.211 0 0.075"/> <item value="-0.747 0 0.385"/> <item value="-0.747 0 0.385"/>
        <item value="-0.171 0 0.145"/> <item value="-0.707 0 0.455"/> <item value="-0.707 0 0.455"/>
        <item value="-0.806 0 0.604"/> <item value="-1.109 0 0.779"/> <item value="-1.229 0 0.571"/>
        <item value="-0.926 0 0.396"/> <item value="-0.806 0 0.604"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ffffff0e"/><set field="drawSize" value="3 3 3"/></entity>
  </prefab>
  <prefab name="hive_shape" class="Landmark">
    <set field="tint" value="#ffffff"/>
    <set field="linePoints">
      <item value="0 0 0.2"/> <item value="0.173 0 0.1"/> <item value="0.173 0 -0.1"/> <item value="0 0 -0.2"/>
      <item value="-0.173 0 -0.1"/> <item value="-0.173 0 0.1"/> <item value="0 0 0.2"/> <item value="0 0 0.2"/>
      <item value="-0.38 0 0.2"/> <item value="-0.207 0 0.1"/> <item value="-0.207 0 -0.1"/>
      <item value="-0.38 0 -0.2"/> <item value="-0.553 0 -0.1"/> <item value="-0.553 0 0.1"/>
      <item value="-0.38 0 0.2"/> <item value="-0.38 0 0.2"/> <item value="-0.017 0 0.429"/>
      <item value="-0.017 0 0.229"/> <item value="-0.19 0 0.129"/> <item value="-0.363 0 0.229"/>
      <item value="-0.363 0 0.429"/> <item value="-0.19 0 0.529"/> <item value="-0.017 0 0.429"/>
      <item value="-0.017 0 0.429"/> <item value="0.363 0 0.229"/> <item value="0.19 0 0.129"/>
      <item value="0.017 0 0.229"/> <item value="0.017 0 0.429"/> <item value="0.19 0 0.529"/>
      <item value="0.363 0 0.429"/> <item value="0.363 0 0.229"/> <item value="0.363 0 0.229"/>
      <item value="0.38 0 -0.2"/> <item value="0.207 0 -0.1"/> <item value="0.207 0 0.1"/>
      <item value="0.38 0 0.2"/> <item value="0.553 0 0.1"/> <item value="0.553 0 -0.1"/>
      <item value="0.38 0 -0.2"/> <item value="0.38 0 -0.2"/> <item value="0.017 0 -0.429"/>
      <item value="0.017 0 -0.229"/> <item value="0.19 0 -0.129"/> <item value="0.363 0 -0.229"/>
      <item value="0.363 0 -0.429"/> <item value="0.19 0 -0.529"/> <item value="0.017 0 -0.429"/>
      <item value="0.017 0 -0.429"/> <item value="-0.363 0 -0.229"/> <item value="-0.19 0 -0.129"/>
      <item value="-0.017 0 -0.229"/> <item value="-0.017 0 -0.429"/> <item value="-0.19 0 -0.529"/>
      <item value="-0.363 0 -0.429"/> <item value="-0.363 0 -0.229"/>
    </set>
    <entity id="trim" class="Trim">
      <set field="tint" value="#ffffff"/>
      <set field="linePoints">
        <item value="-0.76 0 0.2"/> <item value="-0.587 0 0.1"/> <item value="-0.587 0 -0.1"/>
        <item value="-0.76 0 -0.2"/> <item value="-0.933 0 -0.1"/> <item value="-0.933 0 0.1"/>
        <item value="-0.76 0 0.2"/> <item value="-0.76 0 0.2"/> <item value="-0.57 0 0.53"/>
        <item value="-0.397 0 0.43"/> <item value="-0.397 0 0.23"/> <item value="-0.57 0 0.13"/>
        <item value="-0.743 0 0.23"/> <item value="-0.743 0 0.43"/> <item value="-0.57 0 0.53"/>
        <item value="-0.57 0 0.53"/> <item value="-1 0 0"/> <item value="-1.5 0 0"/> <item value="-1.5 0 0"/>
        <item value="-1.188 0 0.167"/> <item value="-1.149 0 0.347"/> <item value="-1.082 0 0.519"/>
        <item value="-0.99 0 0.678"/> <item value="-0.875 0 0.821"/> <item value="-0.739 0 0.946"/>
        <item value="-0.739 0 0.946"/> <item value="-0.207 0 0.758"/> <item value="-0.207 0 0.558"/>
        <item value="-0.38 0 0.458"/> <item value="-0.553 0 0.558"/> <item value="-0.553 0 0.758"/>
        <item value="-0.38 0 0.858"/> <item value="-0.207 0 0.758"/> <item value="-0.207 0 0.758"/>
        <item value="0.174 0 0.759"/> <item value="0.174 0 0.559"/> <item value="0.001 0 0.459"/>
        <item value="-0.172 0 0.559"/> <item value="-0.172 0 0.759"/> <item value="0.001 0 0.859"/>
        <item value="0.174 0 0.759"/> <item value="0.174 0 0.759"/> <item value="-0.5 0 0.866"/>
        <item value="-0.75 0 1.299"/> <item value="-0.75 0 1.299"/> <item value="-0.45 0 1.113"/>
        <item value="-0.274 0 1.168"/> <item value="-0.092 0 1.196"/> <item value="0.092 0 1.196"/>
        <item value="0.274 0 1.168"/> <item value="0.45 0 1.113"/> <item value="0.45 0 1.113"/>
        <item value="0.553 0 0.558"/> <item value="0.38 0 0.458"/> <item value="0.207 0 0.558"/>
        <item value="0.207 0 0.758"/> <item value="0.38 0 0.858"/> <item value="0.553 0 0.758"/>
        <item value="0.553 0 0.558"/> <item value="0.553 0 0.558"/> <item value="0.744 0 0.229"/>
        <item value="0.571 0 0.129"/> <item value="0.398 0 0.229"/> <item value="0.398 0 0.429"/>
        <item value="0.571 0 0.529"/> <item value="0.744 0 0.429"/> <item value="0.744 0 0.229"/>
        <item value="0.744 0 0.229"/> <item value="0.5 0 0.866"/> <item value="0.75 0 1.299"/>
        <item value="0.75 0 1.299"/> <item value="0.739 0 0.946"/> <item value="0.875 0 0.821"/>
        <item value="0.99 0 0.678"/> <item value="1.082 0 0.519"/> <item value="1.149 0 0.347"/>
        <item value="1.188 0 0.167"/> <item value="1.188 0 0.167"/> <item value="0.76 0 -0.2"/>
        <item value="0.587 0 -0.1"/> <item value="0.587 0 0.1"/> <item value="0.76 0 0.2"/>
        <item value="0.933 0 0.1"/> <item value="0.933 0 -0.1"/> <item value="0.76 0 -0.2"/>
        <item value="0.76 0 -0.2"/> <item value="0.57 0 -0.53"/> <item value="0.397 0 -0.43"/>
        <item value="0.397 0 -0.23"/> <item value="0.57 0 -0.13"/> <item value="0.743 0 -0.23"/>
        <item value="0.743 0 -0.43"/> <item value="0.57 0 -0.53"/> <item value="0.57 0 -0.53"/> <item value="1 0 0"/>
        <item value="1.5 0 0"/> <item value="1.5 0 0"/> <item value="1.188 0 -0.167"/> <item value="1.149 0 -0.347"/>
        <item value="1.082 0 -0.519"/> <item value="0.99 0 -0.678"/> <item value="0.875 0 -0.821"/>
        <item value="0.739 0 -0.946"/> <item value="0.739 0 -0.946"/> <item value="0.207 0 -0.758"/>
        <item value="0.207 0 -0.558"/> <item value="0.38 0 -0.458"/> <item value="0.553 0 -0.558"/>
        <item value="0.553 0 -0.758"/> <item value="0.38 0 -0.858"/> <item value="0.207 0 -0.758"/>
        <item value="0.207 0 -0.758"/> <item value="-0.174 0 -0.759"/> <item value="-0.174 0 -0.559"/>
        <item value="-0.001 0 -0.459"/> <item value="0.172 0 -0.559"/> <item value="0.172 0 -0.759"/>
        <item value="-0.001 0 -0.859"/> <item value="-0.174 0 -0.759"/> <item value="-0.174 0 -0.759"/>
        <item value="0.5 0 -0.866"/> <item value="0.75 0 -1.299"/> <item value="0.75 0 -1.299"/>
        <item value="0.45 0 -1.113"/> <item value="0.274 0 -1.168"/> <item value="0.092 0 -1.196"/>
        <item value="-0.092 0 -1.196"/> <item value="-0.274 0 -1.168"/> <item value="-0.45 0 -1.113"/>
        <item value="-0.45 0 -1.113"/> <item value="-0.553 0 -0.558"/> <item value="-0.38 0 -0.458"/>
        <item value="-0.207 0 -0.558"/> <item value="-0.207 0 -0.758"/> <item value="-0.38 0 -0.858"/>
        <item value="-0.553 0 -0.758"/> <item value="-0.553 0 -0.558"/> <item value="-0.553 0 -0.558"/>
        <item value="-0.744 0 -0.229"/> <item value="-0.571 0 -0.129"/> <item value="-0.398 0 -0.229"/>
        <item value="-0.398 0 -0.429"/> <item value="-0.571 0 -0.529"/> <item value="-0.744 0 -0.429"/>
        <item value="-0.744 0 -0.229"/> <item value="-0.744 0 -0.229"/> <item value="-0.5 0 -0.866"/>
        <item value="-0.75 0 -1.299"/> <item value="-0.75 0 -1.299"/> <item value="-0.739 0 -0.946"/>
        <item value="-0.875 0 -0.821"/> <item value="-0.99 0 -0.678"/> <item value="-1.082 0 -0.519"/>
        <item value="-1.149 0 -0.347"/> <item value="-1.188 0 -0.167"/>
      </set>
    </entity>
    <entity id="aura" class="Aura"><set field="tint" value="#ffffff0e"/><set field="drawSize" value="3.2 3.2 3.2"/></entity>
  </prefab>
</prefabs>
