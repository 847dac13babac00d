<sound loop-start="240000" loop-end="6040320" bitrate="80"/>
