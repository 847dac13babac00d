<texture cube="true" format="rgba8" mips="false"/>
