"""Remakes prefabs/shapes.xml, textures and ui/images. It needs numpy. Run it from any folder:

    /usr/bin/python3 assets-src/swarmongers/art/make_shapes.py
"""

import sys
from pathlib import Path

GAME = Path(__file__).resolve().parents[1]


def main() -> None:
    # The pictures use the showcase's PNG writer, so these imports have to wait.
    sys.path.insert(0, str(GAME.parent / "showcase/blender"))
    sys.dont_write_bytecode = True
    import glow_pictures
    from png_writer import write_png
    from shape_prefabs import prefabs
    from ship_shapes import CAPSULES, SHIPS, THINGS

    (GAME / "prefabs/shapes.xml").write_text(prefabs(SHIPS | CAPSULES | THINGS))
    for name, shape in (SHIPS | CAPSULES | {"rock": THINGS["rock"]}).items():
        write_png(GAME / f"ui/images/{name}.png", glow_pictures.icon(shape))
    write_png(GAME / "ui/images/title.png", glow_pictures.title("SWARMONGERS"))
    write_png(GAME / "textures/nebula.png", glow_pictures.nebula())


if __name__ == "__main__":
    main()
