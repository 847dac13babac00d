"""Remakes ui/images, models/front and the terrain maps in levels/title.

    blender -b --python-exit-code 1 -P make_screens.py [-- images|models|terrain...]

Given names, it makes only those parts.
"""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ART = HERE.parent
GAME = ART.parent


def main() -> None:
    # Blender leaves a script's folder off the import path, so these imports have to wait.
    folders = (HERE, ART, ART / "kit", ART / "forest", GAME.parent / "showcase/blender")
    sys.path[:0] = [str(folder) for folder in folders]
    sys.dont_write_bytecode = True
    import glade_models
    import glade_terrain
    import ui_knots
    import ui_marks
    import ui_wood
    import ui_woodland
    from kit_export import export_models

    parts = ["images", "models", "terrain"]
    if "--" in sys.argv:
        # The kit would take them for the names of models.
        split = sys.argv.index("--")
        sys.argv, parts = sys.argv[:split], sys.argv[split + 1:]
    if "images" in parts:
        for module in (ui_knots, ui_marks, ui_wood, ui_woodland):
            for name, paint in module.IMAGES.items():
                paint().save(GAME / f"ui/images/{name}.png")
    if "models" in parts:
        export_models(GAME / "models/front", glade_models.MODELS)
    if "terrain" in parts:
        glade_terrain.save(GAME / "levels/title")


if __name__ == "__main__":
    main()
