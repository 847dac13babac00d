#!/usr/bin/env python3
"""Runs a game that prints "minute N", and fails if its memory grows in the second half.

Usage: steady_memory.py COMMAND...
"""

import re
import subprocess
import sys
from pathlib import Path

# A pool's pages count from their first use, so a fight larger than all before adds a few.
SLACK_KB = 512


def own_memory_kb(process: subprocess.Popen[str]) -> int:
    found = re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    return int(found.group(1)) if found else 0


def main() -> int:
    samples = []
    command = ["stdbuf", "-oL", *sys.argv[1:]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        for line in game.stdout or ():
            print(line, end="")
            if line.startswith("minute "):
                samples.append(own_memory_kb(game))
    if game.returncode != 0 or len(samples) < 4:
        return 1
    half = len(samples) // 2
    early, late = max(samples[:half]), max(samples[half:])
    is_steady = late <= early + SLACK_KB
    print(f"memory {'is steady' if is_steady else 'grows'}: {early} kB, then {late} kB")
    return 0 if is_steady else 1


sys.exit(main())
