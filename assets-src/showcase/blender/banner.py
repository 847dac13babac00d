"""A checkpoint: a swallow-tailed flag on a pole, wedged in a cairn."""

import math
import random
from pathlib import Path

import numpy as np
from mathutils import Vector

import materials
from atlas import Atlas
from mesh_builder import MeshBuilder
from painting import Canvas, inside
from shapes import Ring, lathe, placed, torus
from solids import boulder, pole
from surfaces import GOLD, from_border, paint_pole, paint_stone

POLE_HEIGHT = 2.9
FLAG_BOTTOM = 2.0
FLAG_HEIGHT = 0.8
FLAG_LENGTH = 1.35
CAIRN_STONES = 5


def _paint_flag(canvas: Canvas) -> None:
    canvas.gradient(0xA82A22, 0xE04E34)
    canvas.paint(inside(from_border(canvas) - 0.06, 0.016), GOLD)
    across, up = np.abs(canvas.u - 0.4) * FLAG_LENGTH, (canvas.v - 0.5) * FLAG_HEIGHT
    for tip, base in ((0.26, 0.08), (0.15, -0.04), (0.04, -0.17)):
        boughs = inside(across / np.maximum(tip - up, 1e-6), 0.75, 0.06) * (up > base)
        canvas.paint(boughs, 0xF7E4A8)
    canvas.paint(inside(across, 0.025) * inside(up + 0.2, 0.05), 0xF7E4A8)


def _flag_row(v: float) -> Ring:
    length = FLAG_LENGTH * (1 - 0.2 * (1 - abs(2 * v - 1)))
    row = []
    for column in range(11):
        u = column / 10
        # Only the fly end is notched, which keeps the emblem from being squeezed.
        x = FLAG_LENGTH * u - (FLAG_LENGTH - length) * max(u - 0.6, 0) / 0.4
        ripple = 0.12 * math.sqrt(x) * math.sin(6.5 * x + 1.6 * v)
        row.append(Vector((0.04 + x, ripple, FLAG_BOTTOM + FLAG_HEIGHT * v - 0.07 * x * x)))
    return row


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=3, rows=2, cell_size=192)
    flag, wood = atlas.add(_paint_flag, cells_wide=2), atlas.add(paint_pole)
    stone, brass = atlas.add(paint_stone), atlas.add(lambda tile: tile.gradient(0xD19A32, 0xF7D774))
    colour_path = atlas.save_colour(texture_dir / "banner_color.png")
    shader = materials.textured("banner", colour_path, roughness=0.8)

    mesh = MeshBuilder()
    mesh.add_loft(pole((0, 0, -0.2), (0, 0, POLE_HEIGHT), 0.045), wood)
    finial = lathe([(0, 0), (0, 0.06), (0.04, 0.03), (0.11, 0.075), (0.3, 0)], 6)
    mesh.add_loft(placed(finial, (0, 0, POLE_HEIGHT)), brass)
    for height in (FLAG_BOTTOM + 0.04, FLAG_BOTTOM + FLAG_HEIGHT - 0.04):
        mesh.add_loft(placed(torus(0.05, 0.02, sides=6, bands=4), (0, 0, height)), brass)
    mesh.add_sheet([_flag_row(row / 4) for row in range(5)], flag)

    jitter = random.Random(8)
    for index in range(CAIRN_STONES):
        rings = placed(boulder((0.21, 0.19, 0.17), jitter), (0, 0.23, 0.07))
        mesh.add_loft(placed(rings, (0, 0, 0), (0, 0, 360 * index / CAIRN_STONES)), stone)
    mesh.add_loft(placed(boulder((0.22, 0.2, 0.17), jitter), (0, 0, 0.26)), stone)
    mesh.to_object("banner", shader.material, crease_degrees=30)
