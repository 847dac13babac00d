<!-- In place of the ready-made ones: this game has a shake to turn off, and no look to set. -->
<ui>
  <screen name="options" style="backdrop" transition="slide">
    <column style="window" width="680">
      <text style="title" text="{@kiln.options}" padding="0"/>
      <list>
        <choice text="{@kiln.resolution}" value="settings.resolution" of="options.resolutions" if="options.resolutions"/>
        <toggle text="{@kiln.fullscreen}" value="settings.fullscreen" if="options.resolutions"/>
        <choice text="{@kiln.quality}" value="settings.quality">
          <option text="{@kiln.lowest}"/><option text="{@kiln.medium}"/><option text="{@kiln.high}"/>
        </choice>
        <toggle text="Shake the view" value="shakes"/>
        <slider text="{@kiln.rumble}" value="settings.rumble" step="0.1" shows="{value:%}"/>
        <column of="options.volumes" gap="2"><slider text="{label}" value="settings.volume.{name}" step="0.05" shows="{value:%}"/></column>
      </list>
      <row padding="0 10 0 0">
        <button text="{@kiln.controls}" do="open controls" width="fill"/>
        <button text="{@kiln.back}" do="close" width="fill"/>
      </row>
    </column>
  </screen>

  <screen name="controls" style="backdrop" transition="slide">
    <column style="window" width="760">
      <text style="title" text="{@kiln.controls}" padding="0"/>
      <list of="options.bindings" gap="3">
        <row padding="16 0">
          <text text="{label}" width="fill" size="19"/>
          <button style="binding" padding="8 4" text="{key}" do="bind-key" selected="keyClashes"><selected border="danger"/></button>
          <button style="binding" padding="8 4" text="{pad}" do="bind-pad" selected="padClashes"><selected border="danger"/></button>
        </row>
      </list>
      <row>
        <button text="{@kiln.reset}" do="reset-controls" width="fill"/>
        <button text="{@kiln.back}" do="close" width="fill"/>
      </row>
    </column>
  </screen>
</ui>
