"""Remakes the showcase models: blender -b --python-exit-code 1 -P make_models.py"""

import sys
from pathlib import Path

import bpy

SCRIPT_DIR = Path(__file__).resolve().parent
MODEL_DIR = SCRIPT_DIR.parent / "models"


def main() -> None:
    # Blender leaves a script's folder off the import path, so these imports have to wait.
    sys.path.insert(0, str(SCRIPT_DIR))
    sys.dont_write_bytecode = True
    import crate
    import fern
    import lantern
    import pine
    import ranger
    from fbx_export import export_scene

    texture_dir = MODEL_DIR / "textures"
    texture_dir.mkdir(parents=True, exist_ok=True)
    for model in (ranger, crate, lantern, fern, pine):
        bpy.ops.wm.read_factory_settings(use_empty=True)
        model.build(texture_dir)
        export_scene(MODEL_DIR / f"{model.__name__}.fbx")


if __name__ == "__main__":
    main()
