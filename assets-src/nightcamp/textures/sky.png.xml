<texture cube="true" format="rgba8"/>
