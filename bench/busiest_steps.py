#!/usr/bin/env python3
"""Plays a game headless, and shares out its slowest ten seconds among the subsystems.

Usage: busiest_steps.py KILN_PLAY PACK [OPTION...]
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import accumulate
from pathlib import Path

STEPS = 600
SPANS = {"frame", "step", "loading"}


def read_steps(trace: Path) -> list[Counter[str]]:
    """The microseconds of each part of each step. The trace has one event to a line."""
    steps: list[Counter[str]] = [Counter()]
    with trace.open() as lines:
        for line in lines:
            if '"dur"' not in line:
                continue
            event = json.loads(line[line.index("{"):line.rindex("}") + 1])
            if event["name"] == "step":
                steps.append(Counter())
            elif event["name"] not in SPANS:
                steps[-1][event["name"]] += event["dur"]
    return steps[:-1]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "trace.json")
        subprocess.run([*sys.argv[1:], "--headless", "--trace", trace], check=True,
                       env={**os.environ, "XDG_DATA_HOME": folder})
        steps = read_steps(trace)
    totals = [sum(step.values()) for step in steps]
    sums = [0, *accumulate(totals)]
    start = max(range(len(steps) - STEPS), key=lambda at: sums[at + STEPS] - sums[at])
    busiest = sorted(totals[start:start + STEPS])
    print(f"From second {start // 60}: {sum(busiest) / STEPS / 1000:.2f} ms a step, and",
          f"{busiest[STEPS * 99 // 100] / 1000:.2f} ms at the 99th percentile.",
          f"The whole run: {sums[-1] / len(steps) / 1000:.2f} ms.")
    for name, microseconds in sum(steps[start:start + STEPS], Counter[str]()).most_common():
        print(f"  {name}: {microseconds / STEPS / 1000:.3f} ms")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000:.0f} MB")


main()
