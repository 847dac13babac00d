<sound loop-start="240000" loop-end="2390400" bitrate="80"/>
