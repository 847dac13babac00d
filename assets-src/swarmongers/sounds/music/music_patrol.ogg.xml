<sound loop-start="240000" loop-end="2766720" bitrate="80"/>
