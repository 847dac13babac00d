"""Remakes the characters, gear, props, portraits and icons, or only those named:

    blender -b --python-exit-code 1 -P assets-src/neverwood/art/cast/make_cast.py [-- NAME...]

A name is a model's, such as `orc` or `sword`, or one of `skins`, `portraits` and `icons`.
The settings beside each model are written too, so clips, events and sockets are changed here.
"""

import sys
from pathlib import Path

SCRIPT_DIR = Path(__file__).resolve().parent
GAME_DIR = SCRIPT_DIR.parent.parent


def main() -> None:
    # Blender leaves a script's folder off the import path, so this import has to wait.
    folders = (SCRIPT_DIR, SCRIPT_DIR.parent, GAME_DIR.parent / "showcase" / "blender")
    sys.path[:0] = [str(folder) for folder in folders]
    sys.dont_write_bytecode = True
    from cast_catalogue import makers

    known = makers(GAME_DIR)
    names = sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else list(known)
    for name in names:
        if name not in known:
            raise ValueError(f"nothing is called '{name}'; choose from {', '.join(known)}")
    for name in names:
        known[name]()


if __name__ == "__main__":
    main()
