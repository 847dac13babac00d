"""Remakes models: blender -b --python-exit-code 1 -P make_models.py [-- NAME...]"""

import importlib
import sys
from pathlib import Path

import bpy

SCRIPT_DIR = Path(__file__).resolve().parent
MODEL_DIR = SCRIPT_DIR.parent / "models"
NAMES = ("ranger", "crate", "lantern", "fern", "pine", "bird", "chest", "coin", "gate", "gateway",
         "ladder", "pillar", "switch", "wall", "water")


def main() -> None:
    # Blender leaves a script's folder off the import path, so these imports have to wait.
    sys.path.insert(0, str(SCRIPT_DIR))
    sys.dont_write_bytecode = True
    from fbx_export import export_scene

    texture_dir = MODEL_DIR / "textures"
    texture_dir.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else NAMES:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        importlib.import_module(name).build(texture_dir)
        export_scene(MODEL_DIR / f"{name}.fbx")


if __name__ == "__main__":
    main()
