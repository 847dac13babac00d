"""Ivy that climbs the ruin, as alpha cut-out sheets."""

import math
import random
from pathlib import Path
from typing import Sequence

import numpy as np
from mathutils import Vector

import materials
from atlas import Atlas
from mesh_builder import MeshBuilder
from painting import Canvas, inside
from ruin_walls import INNER, OUTER, TOWER_FACE
from shapes import placed

STEMS = ((0.2, 0.5), (0.8, 0.62), (0.38, 0.8), (0.58, 0.92))
# Clears the stones that stand proud of a wall.
STAND_OFF = 0.08
# The root's x and y, degrees from facing the front, width and height.
Patch = tuple[float, float, float, float, float]
PATCHES = ((TOWER_FACE, 5.7, 270, 2.4, 3.4), (8.5, TOWER_FACE, 0, 1.7, 3.0),
           (-8.0, INNER, 0, 2.4, 2.6), (-OUTER, 3.5, 270, 2.6, 2.7), (-OUTER, 8.8, 270, 2.6, 3.4),
           (-3.3, -OUTER, 0, 2.4, 2.3), (-9.0, -OUTER, 0, 2.2, 2.1), (INNER, 2.2, 270, 2.4, 2.2),
           (-INNER, 3.3, 90, 2.2, 2.5), (10.4, 7.0, 90, 3.0, 3.4), (6.6, 10.4, 180, 3.0, 3.3),
           (0.5, OUTER, 180, 3.0, 3.0))


def _paint_ivy(canvas: Canvas) -> None:
    # Colour covers the cut-away area too, so filtering leaves no dark fringe.
    canvas.gradient(0x2C6630, 0x3F7535)
    canvas.alpha[:] = 0
    jitter = random.Random(9)
    for tip_u, tip_v in STEMS:
        for _ in range(int(110 * tip_v)):
            along = 1 - math.sqrt(jitter.random())
            u = 0.5 + (tip_u - 0.5) * (0.6 + 0.4 * along) + 0.03 * math.sin(12 * along)
            u += jitter.uniform(-0.14, 0.14) * (1.1 - along)
            offset = canvas.u - u + 1j * (canvas.v - 0.02 - along * tip_v)
            lobes = 1 + 0.22 * np.cos(3 * (np.angle(offset) + jitter.uniform(1.1, 2.0)))
            leaf = inside(np.abs(offset) / lobes, jitter.uniform(0.02, 0.034))
            canvas.paint(leaf, jitter.choice((0x2C6630, 0x3F7F38, 0x579A44, 0x74B446)))
            canvas.alpha = np.maximum(canvas.alpha, leaf)


def add_ivy(texture_dir: Path, patches: Sequence[Patch], floor: float) -> None:
    atlas = Atlas(columns=1, rows=1, cell_size=256)
    tile = atlas.add(_paint_ivy)
    colour_path = atlas.save_colour(texture_dir / "ruin_ivy_color.png")
    shader = materials.textured("ruin_ivy", colour_path, roughness=0.7)
    shader.alpha_texture.image = shader.base_color_texture.image

    mesh = MeshBuilder()
    for x, y, yaw, width, height in patches:
        rows = [[Vector((side * width / 2, -STAND_OFF, z)) for side in (-1, 1)]
                for z in (0, height)]
        mesh.add_sheet(placed(rows, (x, y, floor), (0, 0, yaw)), tile)
    mesh.to_object("ruin_ivy", shader.material, crease_degrees=30)
