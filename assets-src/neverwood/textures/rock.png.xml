<texture tiling="true"/>
