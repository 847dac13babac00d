"""Makes the images of the screens, in ui/images.

    /usr/bin/python3 assets-src/neverwood/art/screens/make_screens.py
"""

import sys
from pathlib import Path

GAME = Path(__file__).resolve().parents[2]
sys.path += [str(GAME / "art"), str(GAME.parent / "showcase/blender")]

import ui_knots  # noqa: E402
import ui_marks  # noqa: E402
import ui_wood  # noqa: E402
from ui_picture import blend, shade  # noqa: E402
from ui_woodland import woodland  # noqa: E402


def make_images() -> None:
    pictures = {
        "plank": ui_wood.plank(blend(shade("bark"), shade("wood"), 0.45)),
        "plank_lit": ui_wood.plank(blend(shade("wood_cut"), shade("gold"), 0.55)),
        "panel": ui_wood.panel(),
        "medallion": ui_wood.medallion(),
        "emblem": ui_knots.emblem(),
        "braid": ui_knots.braid(),
        "crosshair": ui_marks.crosshair(),
        "alert": ui_marks.alert(),
        "eye": ui_marks.eye(),
        "goal": ui_marks.goal(),
        "woodland": woodland(),
    }
    for name, picture in pictures.items():
        picture.save(GAME / f"ui/images/{name}.png")


if __name__ == "__main__":
    make_images()
