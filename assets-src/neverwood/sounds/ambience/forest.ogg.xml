<sound loop-start="4800" loop-end="1252800" bitrate="80"/>
