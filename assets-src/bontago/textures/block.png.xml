<texture tiling="true" format="rgba8"/>
