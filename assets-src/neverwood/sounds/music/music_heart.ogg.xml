<sound loop-start="240000" loop-end="6115200" bitrate="80"/>
