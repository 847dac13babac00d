<texture cutout="0"/>
