<sound loop-start="240000" loop-end="4848000" bitrate="80"/>
