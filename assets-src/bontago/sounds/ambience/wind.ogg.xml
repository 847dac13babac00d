<sound loop-start="4800" loop-end="868800" bitrate="80"/>
