"""Checks every #include against the order in docs/architecture.md."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADLESS = ("formats", "runtime/assets", "runtime/anim", "runtime/game", "runtime/net")
DEVICE_HEADERS = ("glad/", "GLFW/", "EGL/", "AL/", "imgui")


def folder_of(path: str) -> str:
    return "formats" if path.startswith("formats") else "/".join(path.split("/")[:2])


def read_order() -> list[str]:
    page = (ROOT / "docs/architecture.md").read_text()
    order = ["formats"]
    for side, names in re.findall(r"^\| `(runtime|tools)/` \| (.*) \|$", page, re.MULTILINE):
        order += [f"{side}/{name}" for name in re.findall(r"`(\w+)`", names)]
    return order


def reached_from(start: str, includes: dict[str, list[str]]) -> set[str]:
    reached, waiting = set(), [start]
    while waiting:
        path = waiting.pop()
        if path not in reached:
            reached.add(path)
            waiting += includes.get(path, [])
    return reached


def main() -> int:
    order = read_order()
    includes = {
        str(path.relative_to(ROOT)): re.findall(r'#include ["<](.*)[">]', path.read_text())
        for side in ("formats", "runtime", "tools") for path in (ROOT / side).rglob("*")
        if path.suffix in (".cpp", ".h", ".inl")}
    faults = {f"{folder}: the page does not list it"
              for folder in map(folder_of, includes) if folder not in order}
    for path, included in includes.items() if not faults else ():
        # A converter's program may embed assets of any kind, so it stands after them all.
        is_converter = re.fullmatch(r"tools/\w+conv/main.cpp", path)
        allowed = order[:order.index("tools/levelconv" if is_converter else folder_of(path)) + 1]
        faults |= {f"{path}: it includes {other}, which comes later" for other in included
                   if other.startswith(("runtime/", "tools/", "tests/", "bench/"))
                   and folder_of(other) not in allowed}
        if folder_of(path) in HEADLESS:
            faults |= {f"{path}: it must need no device, but reaches {other}"
                       for other in reached_from(path, includes)
                       if other.startswith(DEVICE_HEADERS)}
    print("\n".join(sorted(faults)) or f"{len(includes)} files keep the order")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
