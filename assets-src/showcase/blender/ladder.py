"""A ladder of lashed poles."""

import random
from pathlib import Path

import numpy as np

import materials
from atlas import Atlas
from mesh_builder import MeshBuilder
from painting import Canvas, repeat
from ranger_moves import RUNG_SPACING
from shapes import lathe, placed
from solids import pole
from surfaces import paint_pole

HEIGHT = 3.0
WIDTH = 0.7
RAIL_X = 0.285


def _paint_rung(canvas: Canvas) -> None:
    canvas.gradient(0xC08E52, 0xD2A466)
    canvas.emboss(canvas.noise(12, 3), shade=0.1, relief=0)


def _paint_rope(canvas: Canvas) -> None:
    canvas.gradient(0xD8C490, 0xE6D6A8)
    canvas.emboss(-np.abs(repeat(canvas.v, 4)), shade=0.7, relief=0)


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=3, rows=1, cell_size=64)
    rail, rung, rope = (atlas.add(painter) for painter in (paint_pole, _paint_rung, _paint_rope))
    shader = materials.textured("ladder", atlas.save_colour(texture_dir / "ladder_color.png"), 0.85)

    mesh = MeshBuilder()
    jitter = random.Random(1)
    lashing = lathe([(-0.055, 0.044), (-0.03, 0.058), (0.03, 0.058), (0.055, 0.044)], 6)
    for x in (-RAIL_X, RAIL_X):
        mesh.add_loft(pole((x, 0, 0), (x, 0, HEIGHT), 0.045), rail)
    for index in range(round(HEIGHT / RUNG_SPACING)):
        z, tilt = (index + 0.5) * RUNG_SPACING, jitter.uniform(-0.014, 0.014)
        mesh.add_loft(pole((-WIDTH / 2, 0, z - tilt), (WIDTH / 2, 0, z + tilt), 0.03), rung)
        for side in (-1, 1):
            mesh.add_loft(placed(lashing, (side * RAIL_X, 0, z + side * tilt)), rope)
    mesh.to_object("ladder", shader.material, crease_degrees=40)
