<sound loop-start="4800" loop-end="388800" bitrate="40"/>
