<texture usage="color" format="bc1" mips="true" tiling="true" max-size="8"/>
