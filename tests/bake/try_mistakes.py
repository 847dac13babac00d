"""Bakes each case of mistakes.txt among a few assets: try_mistakes.py KILN_BAKE"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCES = HERE.parent / "releases/0.1.0/sources"
ASSETS = ("bird.fbx", "bird.fbx.xml", "textures/bird_color.png", "wedge.obj", "stone.png",
          "heights.pgm", "click.wav", "hum.wav", "bank.xml", "tally.lua")


def bake(folder: Path, name: str, content: str) -> tuple[str, bytes]:
    """Its messages, and its pack or nothing."""
    project, pack = folder / "game", folder / "game.kpack"
    shutil.rmtree(project, ignore_errors=True)
    pack.unlink(missing_ok=True)
    (project / "textures").mkdir(parents=True)
    for asset in ASSETS:
        shutil.copy2(SOURCES / asset, project / asset)
    (project / name).write_text(content.replace("␤", "\n").replace("␍", "\r"))
    result = subprocess.run([sys.argv[1], "game", "-qo", pack.name, "--cache", "cache", "--strict"],
                            cwd=folder, capture_output=True, text=True)
    if result.returncode != int(not pack.exists()):
        sys.exit(f"{content} gives {result.returncode}: {result.stderr}")
    return result.stderr, pack.read_bytes() if pack.exists() else b""


def fault_of(folder: Path, name: str, frame: str, case: str) -> str:
    if " => " in case:
        written, message = case.split(" => ")
        said, pack = bake(folder, name, frame.replace("…", written))
        is_told = any(name in line and message in line and "; " in line
                      for line in said.splitlines())
        return "" if is_told and not pack else f"it says: {said}"
    (said, pack), (other_said, other) = (bake(folder, name, frame.replace("…", written))
                                         for written in case.split(" <=> "))
    return "" if pack and pack == other else f"they differ: {said}{other_said}"


def main() -> int:
    name = frame = ""
    faults = count = 0
    with tempfile.TemporaryDirectory() as folder:
        for number, line in enumerate((HERE / "mistakes.txt").read_text().splitlines(), 1):
            if line.startswith("["):
                name, frame = line[1:].split("] ", 1)
            elif line and not line.startswith("# "):
                count += 1
                if fault := fault_of(Path(folder), name, frame, line):
                    faults += 1
                    print(f"mistakes.txt:{number}: {fault}")
    print(f"{count} cases, {faults} failed")
    return int(faults > 0 or count == 0)


if __name__ == "__main__":
    sys.exit(main())
