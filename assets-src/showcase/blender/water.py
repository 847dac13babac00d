"""A square metre of water, with ripples fine enough for it to be scaled to a lake."""

import math
from pathlib import Path

import numpy as np

import materials
from atlas import Tile
from fields import cells, noise, ramp
from mesh_builder import MeshBuilder
from painting import Canvas
from png_writer import write_png
from solids import box

PIXELS = 256
REPEATS = 8
CELLS = 5


def _paint_ripples(canvas: Canvas) -> None:
    # The last pixel stops short of the first one's repeat, so that the picture tiles.
    x, y = (axis * CELLS * (PIXELS - 1) / PIXELS for axis in (canvas.u, canvas.v))
    bend = math.tau * 7 / CELLS
    nearest, second, _ = cells(x + 0.07 * np.sin(bend * y), y + 0.07 * np.sin(bend * x), 4, CELLS)
    canvas.gradient(0x2A98AC, 0x2A98AC)
    canvas.paint(0.6 * ramp(0.2, 0.9, nearest), 0x38B0B6)
    strength = 0.22 + 0.2 * noise(x, y, seed=1, period=CELLS)
    canvas.paint(strength * ramp(0.1, 0.01, second - nearest), 0xB8F0E8)


def build(texture_dir: Path) -> None:
    canvas = Canvas(PIXELS, PIXELS)
    _paint_ripples(canvas)
    write_png(texture_dir / "water_color.png", canvas.colour)
    shader = materials.textured("water", texture_dir / "water_color.png", roughness=0.25)
    shader.alpha = 0.8
    mesh = MeshBuilder()
    mesh.add_quad(box(1, 1, 0)[0], Tile(0, 0, REPEATS, REPEATS))
    mesh.to_object("water", shader.material, crease_degrees=30)
