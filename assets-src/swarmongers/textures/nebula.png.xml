<!-- It is only ever enlarged, and this form is the quickest for a software renderer. -->
<texture format="rgba8" mips="false" cutout="0"/>
