#!/usr/bin/env python3
"""Adds the manual's enemy and level to a copy of the game, in which the bot must win.

Usage: follow_guide.py SOURCE_FOLDER PROGRAM_FOLDER
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def insert_before_end(path: Path, text: str) -> None:
    before, _, end = path.read_text().rpartition("</")
    path.write_text(f"{before}{text}</{end}")


def main() -> None:
    source, programs = map(Path, sys.argv[1:])
    guide = (source / "docs/neverwood.md").read_text()
    new_class, new_prefab, new_level = re.findall(r"```xml\n(.*?)```", guide, re.DOTALL)
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game")
        shutil.copytree(source / "assets-src/neverwood", game)
        shutil.rmtree(game / "levels")
        insert_before_end(game / "classes/horde.xml", new_class)
        insert_before_end(game / "prefabs/cast.xml", new_prefab)
        (game / "levels").mkdir()
        (game / "levels/glade.xml").write_text(new_level)
        (game / "project.xml").write_text('<project start="glade"/>')
        pack = Path(folder, "game.kpack")
        subprocess.run([programs / "kiln-bake", game, "-o", pack, "--cache", "cache", "-q"],
                       check=True)
        subprocess.run([programs / "kiln-play", pack, "--headless", "--frames", "20000", "--exec",
                        "bot 1"], check=True, env={**os.environ, "XDG_DATA_HOME": folder})


main()
