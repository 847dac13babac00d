#!/usr/bin/env python3
"""Runs the benchmarks beside their peers, and prints each ratio against its target."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from bench_targets import GROUPS, Group, Results, Row

ROOT = Path(__file__).resolve().parents[1]
MILLISECONDS = {"ns": 1e-6, "us": 1e-3, "ms": 1, "s": 1e3}


@dataclass
class Run:
    results: Results
    peak_megabytes: float


def run_group(group: Group, programs: Path, scale: int, folder: Path) -> Run:
    """Each group has a process of its own, so that its peak memory is its own."""
    pattern = group.pattern if scale == 1 else group.tenfold_pattern or group.pattern
    command = [word.format(bin=programs, root=ROOT, folder=folder, pattern=pattern)
               for word in group.command]
    print(f"{group.name}, {scale} times the usual size", file=sys.stderr)
    with subprocess.Popen(command, stdout=subprocess.PIPE,
                          env={**os.environ, "KILN_BENCH_SCALE": str(scale)}) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(command)} has failed")
    (programs.parent / f"bench-{group.name}-{scale}.json").write_bytes(output)
    results = Results()
    for entry in json.loads(output)["benchmarks"]:
        if entry.get("error_occurred"):
            sys.exit(f"{entry['name']}: {entry['error_message']}")
        unit = MILLISECONDS[entry.get("time_unit", "ms")]
        results.append({**entry, "cpu": entry.get("cpu_time", 0) * unit,
                        "clock": entry.get("real_time", 0) * unit})
    return Run(results, usage.ru_maxrss / 1000)


def format_time(milliseconds: float) -> str:
    unit = next((unit for unit in ("s", "ms", "us") if milliseconds >= MILLISECONDS[unit]), "ns")
    return f"{milliseconds / MILLISECONDS[unit]:.3g} {unit.replace('u', 'µ')}"


def format_cell(row: Row, run: Run) -> tuple[str, bool]:
    own, peer = row.measure(run.results)
    value = own if peer is None else own / peer
    is_met = value >= row.target if row.is_least else value <= row.target
    figure = f"{value:,.0f}" if value >= 30 else f"{value:.2f}" if value >= 0.1 else f"{value:.2g}"
    detail = "" if peer is None else f" ({format_time(own)} : {format_time(peer)})"
    return (figure if is_met else f"**{figure}, missed**") + detail, is_met


def main() -> int:
    names = [group.name for group in GROUPS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"of {', '.join(names)} (default: all)")
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--usual", action="store_true", help="leave out ten times the size")
    given = parser.parse_args()
    if not set(given.groups) <= set(names):
        parser.error("a group is unknown; see --help")
    print("| Group | Measure | Target | At the usual size | At ten times that |")
    print("|---|---|---|---|---|")
    missed = 0
    for group in (group for group in GROUPS if group.name in (given.groups or names)):
        scales = [1] if given.usual or not any(row.scales for row in group.rows) else [1, 10]
        with tempfile.TemporaryDirectory() as folder:
            runs = [run_group(group, given.build.resolve() / "bin", scale, Path(folder))
                    for scale in scales]
        for row in group.rows:
            cells = [format_cell(row, run) for run in runs[:2 if row.scales else 1]]
            missed += sum(not is_met for _, is_met in cells)
            texts = [text for text, _ in cells] + [""]
            print(f"| {group.name if row is group.rows[0] else ''} | {row.title} |",
                  f"{'≥' if row.is_least else '≤'} {row.target:g} | {texts[0]} | {texts[1]} |")
        peaks = [f"{run.peak_megabytes:,.0f} MB" for run in runs] + [""]
        print(f"| | Peak memory of the run | | {peaks[0]} | {peaks[1]} |", flush=True)
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
