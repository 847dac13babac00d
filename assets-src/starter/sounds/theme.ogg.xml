<sound loop-start="48510" loop-end="930510" bitrate="64"/>
