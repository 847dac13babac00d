<texture cutout="0" format="rgba8"/>
