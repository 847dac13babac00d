<sound loop-start="240000" loop-end="2021760" bitrate="80"/>
