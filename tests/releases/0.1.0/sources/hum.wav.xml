<sound loop-start="100" loop-end="1100" encoding="opus" bitrate="16" loudness="-18"/>
