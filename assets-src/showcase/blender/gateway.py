"""A stone frame for the gate, which takes the place of one length of wall."""

import random
from pathlib import Path

from collision import add_box
from mesh_builder import MeshBuilder
from ruin_textures import stonework
from shapes import Ring, placed
from solids import add_block, box
from wall import HEIGHT, THICKNESS, WIDTH

OPENING_WIDTH = 2.4
OPENING_HEIGHT = 3.0
JAMB = (WIDTH - OPENING_WIDTH) / 2
DEPTH = THICKNESS + 0.2
COPING = 0.25
# The height of each stone in a jamb, and whether it stands proud.
JAMB_STONES = ((0.5, True), (0.72, False), (0.72, False), (0.72, False), (0.34, True))
LINTEL_STONES = 7


def _lintel_stone(index: int, depth: float, height: float) -> list[Ring]:
    """The joints of a flat arch fan out from below its middle."""
    stone = placed(box(1, depth, height), (0, 0, OPENING_HEIGHT))
    for ring, spacing in zip(stone, (0.42, 0.56)):
        for point in ring:
            joint = index + 0.5 + point.x - LINTEL_STONES / 2
            is_end = abs(joint) == LINTEL_STONES / 2
            point.x = joint * (WIDTH / LINTEL_STONES if is_end else spacing)
    return stone


def build(texture_dir: Path) -> None:
    tiles, material = stonework(texture_dir)
    jitter = random.Random(6)
    mesh = MeshBuilder()
    for name, x in (("left", (WIDTH - JAMB) / 2), ("right", (JAMB - WIDTH) / 2)):
        bottom = 0.0
        for height, is_proud in JAMB_STONES:
            inset = 0.0 if is_proud else 0.08
            add_block(mesh, placed(box(JAMB - inset / 2, DEPTH + 0.1 - 2 * inset, height),
                                   (x + inset / (4 if x > 0 else -4), 0, bottom)),
                      tiles.dressed if is_proud else jitter.choice(tiles.plain), tiles.dressed)
            bottom += height
        add_box(f"gateway_{name}", (JAMB, DEPTH, OPENING_HEIGHT), (x, 0, 0))

    lintel = HEIGHT - OPENING_HEIGHT
    for index in range(LINTEL_STONES):
        is_key = index == LINTEL_STONES // 2
        stone = _lintel_stone(index, DEPTH + (0.2 if is_key else -0.06), lintel - COPING)
        add_block(mesh, stone, tiles.dressed if is_key else tiles.plain[index % 4], tiles.dressed)
    for x in (-1.5, -0.5, 0.5, 1.5):
        add_block(mesh, placed(box(1, DEPTH + 0.1, COPING), (x, 0, HEIGHT - COPING)),
                  jitter.choice(tiles.mossy), jitter.choice(tiles.overgrown))
    mesh.to_object("gateway", material, crease_degrees=20)
    add_box("gateway_lintel", (WIDTH, DEPTH, lintel), (0, 0, OPENING_HEIGHT))
