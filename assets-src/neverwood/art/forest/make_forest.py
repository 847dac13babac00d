"""Remakes models/forest and textures.

    blender -b --python-exit-code 1 -P make_forest.py [-- MODEL...]

Given names, it makes only those models.
"""

import sys
from pathlib import Path

SCRIPT_DIR = Path(__file__).resolve().parent
ART = SCRIPT_DIR.parent
GAME = ART.parent


def main() -> None:
    # Blender leaves a script's folder off the import path, so these imports have to wait.
    folders = (SCRIPT_DIR, ART, ART / "kit", GAME.parent / "showcase/blender")
    sys.path[:0] = [str(folder) for folder in folders]
    sys.dont_write_bytecode = True
    import forest_deadwood
    import forest_ground
    import forest_landmarks
    import forest_plants
    import forest_rocks
    import forest_sunbeams
    import forest_trees
    from kit_export import export_models

    export_models(GAME / "models/forest", {
        **forest_trees.MODELS, **forest_plants.MODELS, **forest_rocks.MODELS,
        **forest_deadwood.MODELS, **forest_landmarks.MODELS})
    if "--" not in sys.argv:
        forest_ground.save(GAME / "textures")
        forest_sunbeams.save(GAME / "textures/sunbeams.png")


if __name__ == "__main__":
    main()
