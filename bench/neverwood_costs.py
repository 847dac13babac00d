"""Times Neverwood's start and its busiest fight, and prints them as Google Benchmark's JSON.

Usage: neverwood_costs.py PROGRAMS SCRATCH_FOLDER
"""

import json
import os
import subprocess
import sys
from collections import Counter
from itertools import accumulate
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parents[1] / "assets-src/neverwood"
FIGHT_STEPS = 600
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


def time_fight(programs: Path, pack: Path) -> dict[str, Any]:
    """The slowest ten seconds of the bot's way through the last level."""
    trace = pack.with_name("trace.json")
    game = subprocess.Popen(
        [programs / "kiln-play", pack, "--headless", "--level", "heart", "--frames", "120000",
         "--exec", "bot 1", "--trace", trace],
        stdout=sys.stderr, env={**os.environ, "XDG_DATA_HOME": str(pack.parent)})
    _, status, usage = os.wait4(game.pid, 0)
    if status != 0:
        sys.exit("the game has failed")
    steps = read_steps(trace)
    totals = [sum(step.values()) for step in steps]
    sums = [0, *accumulate(totals)]
    start = max(range(len(steps) - FIGHT_STEPS), key=lambda at: sums[at + FIGHT_STEPS] - sums[at])
    busiest = sorted(totals[start:start + FIGHT_STEPS])
    parts = sum(steps[start:start + FIGHT_STEPS], Counter[str]())
    return {"name": "fight", "from second": start // 60, "frame ms": 1000 / 60,
            "step ms": sum(busiest) / FIGHT_STEPS / 1000,
            "99th percentile ms": busiest[FIGHT_STEPS * 99 // 100] / 1000,
            "whole run ms": sums[-1] / len(steps) / 1000, "peak MB": usage.ru_maxrss / 1000,
            "parts ms": {name: time / FIGHT_STEPS / 1000 for name, time in parts.most_common()}}


def main() -> None:
    programs, folder = map(Path, sys.argv[1:])
    pack = folder / "neverwood.kpack"
    subprocess.run([programs / "kiln-bake", PROJECT, "-qo", pack, "--cache", folder / "cache"],
                   check=True)
    starts: list[dict[str, Any]] = [
        {"name": f"start/{level}",
         **json.loads(subprocess.check_output([programs / "kiln-bench-start", pack, level]))}
        for level in ("depths", "field", "heart")]
    starts.sort(key=lambda start: -float(start["own ms"] / start["bare ms"]))
    print(json.dumps({"benchmarks": [*starts, time_fight(programs, pack)]}, indent=2))


if __name__ == "__main__":
    main()
