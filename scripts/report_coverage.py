"""Prints each folder's branch coverage, after `scripts/test coverage` has run the tests.

report_coverage.py BUILD [FOLDER]. With a folder, it lists the lines there that have a branch which
was never taken.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
Branch = tuple[str, int, int, int, int, bool]


def count_branches(build: Path) -> dict[Branch, int]:
    """Templates and inline functions count once, with the sum of their copies."""
    profile = build / "counts.profdata"
    subprocess.run(["llvm-profdata-16", "merge", "-sparse", "-o", profile,
                    *(build / "counts").glob("*.profraw")], check=True)
    programs = [f"-object={program}" for program in (build / "bin").iterdir()]
    exported = subprocess.run(
        ["llvm-cov-16", "export", "-skip-expansions", "-skip-functions",
         f"-instr-profile={profile}", *programs,
         "-sources", *(ROOT / side for side in ("formats", "runtime", "tools"))],
        check=True, stdout=subprocess.PIPE).stdout
    counts: dict[Branch, int] = defaultdict(int)
    for file in json.loads(exported)["data"][0]["files"]:
        path = str(Path(file["filename"]).relative_to(ROOT))
        source = Path(file["filename"]).read_text().split("\n")
        for line, column, end_line, end_column, taken, not_taken, *_ in file["branches"]:
            # The compiler decides these, so they are never counted.
            if "if constexpr" in source[line - 1] and taken + not_taken == 0:
                continue
            counts[path, line, column, end_line, end_column, True] += taken
            counts[path, line, column, end_line, end_column, False] += not_taken
    return counts


def main() -> None:
    counts = count_branches(Path(sys.argv[1]))
    if len(sys.argv) > 2:
        for (path, line, column, _, _, way), count in sorted(counts.items()):
            if count == 0 and path.startswith(sys.argv[2]):
                print(f"{path}:{line}:{column}: never {str(way).lower()}")
        return
    folders = defaultdict(list)
    for (path, *_), count in counts.items():
        folders[Path(*Path(path).parent.parts[:2])].append(count > 0)
    for folder, taken in sorted(folders.items()):
        print(f"{folder!s:24}{sum(taken) / len(taken):7.1%} of {len(taken)} branches")


if __name__ == "__main__":
    main()
