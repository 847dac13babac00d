#!/usr/bin/env python3
"""Counts a level's placed enemies and those of its generators: count_enemies.py LEVEL.xml LEAST"""

import re
import sys
from xml.etree import ElementTree

ENEMY = r"(tower_|hunting_)?(scout|woodcutter|lieutenant|buzzard|karatok|sultalan)$"

count = 0
for entity in ElementTree.parse(sys.argv[1]).iter("entity"):
    values = {one.get("field"): one.get("value", "") for one in entity.findall("set")}
    if re.match(ENEMY, entity.get("prefab", "")):
        count += 1
    elif re.match(ENEMY, values.get("prefab", "")):
        count += int(values["total"])
print(count, "enemies")
sys.exit(count < int(sys.argv[2]))
