"""A clump of grass with three flowers. It is scattered by the thousand, so it has 57 triangles."""

import random
from functools import partial
from pathlib import Path

from mathutils import Vector

import materials
from atlas import Atlas
from mesh_builder import MeshBuilder
from painting import Canvas, inside, repeat
from shapes import Ring, lathe, placed

BLADES = 13
PETALS = 5
# Degrees round the clump, and height in metres.
FLOWERS = ((20, 0.44), (150, 0.36), (265, 0.4))


def _paint_blade(canvas: Canvas) -> None:
    # The root matches the terrain's grass, so the clump seems to grow out of it.
    canvas.gradient(0x5E8E44, 0xB4D468)


def _paint_flower(canvas: Canvas, petals: int) -> None:
    canvas.gradient(petals, petals)
    canvas.paint(0.2 * inside(repeat(canvas.u, PETALS), 0.06, 0.1), 0x9C8C60)
    canvas.paint(inside(canvas.v - 1, 0.34, 0.06), 0xF0A428)


def _blade(height: float, lean: float) -> list[Ring]:
    sections = ((0.026, 0.04, -0.03), (0.022, 0.04 + 0.35 * lean, 0.6 * height),
                (0, 0.04 + lean, height))
    return [[Vector((-half, y, z)), Vector((half, y, z))] for half, y, z in sections]


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=2, rows=2, cell_size=64)
    blade = atlas.add(_paint_blade)
    heads = [atlas.add(partial(_paint_flower, petals=colour))
             for colour in (0xFAF6E8, 0xF7D774, 0xFAF0F0)]
    colour_path = atlas.save_colour(texture_dir / "tuft_color.png")
    shader = materials.textured("tuft", colour_path, roughness=0.9)

    jitter = random.Random(2)
    mesh = MeshBuilder()
    for index in range(BLADES):
        outer = index / BLADES
        rows = _blade((0.44 - 0.2 * outer) * jitter.uniform(0.85, 1.1), 0.08 + 0.22 * outer)
        root = (jitter.uniform(-0.05, 0.05), jitter.uniform(-0.05, 0.05), 0)
        mesh.add_sheet(placed(rows, root, (0, 0, index * 137.5)), blade)
    for (yaw, height), head in zip(FLOWERS, heads):
        top = (0, 0.17, height)
        stem = [[Vector((0, 0.03, 0))] * 2, [Vector((x, *top[1:])) for x in (-0.007, 0.007)]]
        bloom = placed(lathe([(0.016, 0.055), (0, 0)], PETALS), top, (-25, 0, 0))
        mesh.add_sheet(placed(stem, (0, 0, 0), (0, 0, yaw)), blade)
        mesh.add_loft(placed(bloom, (0, 0, 0), (0, 0, yaw)), head)
    mesh.to_object("tuft", shader.material, crease_degrees=80)
