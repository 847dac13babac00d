<sound loop-start="240000" loop-end="2912640" bitrate="80"/>
