"""Writes the game's textures and the screens' images.

    /usr/bin/python3 assets-src/bontago/art/make_bontago_pictures.py
"""

import sys
from pathlib import Path

GAME = Path(__file__).resolve().parent.parent


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(GAME.parent / folder)
                 for folder in ("neverwood/art", "neverwood/art/screens", "showcase/blender")]
    import bontago_icons as icons
    import bontago_textures as textures
    from png_writer import write_png

    for paint in (textures.sky, textures.block, textures.area, textures.ring, textures.preview,
                  textures.frost):
        write_png(GAME / f"textures/{paint.__name__}.png", paint())
    for draw in (icons.bomb, icons.ice, icons.anvil, icons.flag, icons.gift, icons.lesson_area,
                 icons.lesson_tower, icons.lesson_tilt):
        draw().save(GAME / f"ui/images/{draw.__name__}.png")


if __name__ == "__main__":
    main()
