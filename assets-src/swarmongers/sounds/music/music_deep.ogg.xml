<sound loop-start="240000" loop-end="2605440" bitrate="80"/>
