<sound loop-start="240000" loop-end="6230400" bitrate="80"/>
