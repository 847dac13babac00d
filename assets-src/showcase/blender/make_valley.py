"""Remakes the valley's terrain and models: blender -b --python-exit-code 1 -P make_valley.py"""

import sys
from pathlib import Path

import bpy

SCRIPT_DIR = Path(__file__).resolve().parent
MODEL_DIR = SCRIPT_DIR.parent / "models"
TERRAIN_DIR = SCRIPT_DIR.parent / "terrain"


def main() -> None:
    # Blender leaves a script's folder off the import path, so these imports have to wait.
    sys.path.insert(0, str(SCRIPT_DIR))
    sys.dont_write_bytecode = True
    import banner
    import campfire
    import ground_textures
    import lift_deck
    import rock
    import ruin
    import tent
    import tuft
    import valley_maps
    from fbx_export import export_scene

    TERRAIN_DIR.mkdir(exist_ok=True)
    valley_maps.save(TERRAIN_DIR)
    ground_textures.save(TERRAIN_DIR)

    texture_dir = MODEL_DIR / "textures"
    texture_dir.mkdir(parents=True, exist_ok=True)
    # A script named platform.py would hide Python's own module.
    models = {"rock": rock, "tuft": tuft, "tent": tent, "campfire": campfire, "banner": banner,
              "platform": lift_deck, "ruin": ruin}
    for name, model in models.items():
        bpy.ops.wm.read_factory_settings(use_empty=True)
        model.build(texture_dir)
        export_scene(MODEL_DIR / f"{name}.fbx", custom_properties=True)


if __name__ == "__main__":
    main()
