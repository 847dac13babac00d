<sound loop-start="240000" loop-end="528000" bitrate="80"/>
