<sound loop-start="4800" loop-end="100800" bitrate="40"/>
