<sound loop-start="240000" loop-end="6076800" bitrate="80"/>
