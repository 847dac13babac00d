"""A ring of stones round leaning logs and glowing flames."""

import math
import random
from pathlib import Path

from mathutils import Vector

import materials
from atlas import Atlas, Tile
from fields import ramp
from mesh_builder import MeshBuilder
from painting import Canvas
from shapes import Ring, lathe, placed
from solids import boulder, pole
from surfaces import mottle, paint_stone

STONES = 11
LOGS = 5
RING_RADIUS = 0.58


def _paint_log(canvas: Canvas) -> None:
    canvas.gradient(0x8A5A34, 0x452C1B)
    canvas.emboss(canvas.noise(16, 5), shade=0.25, relief=0)
    canvas.paint(ramp(0.45, 0.75, canvas.v + 0.1 * canvas.noise(8, 8)), 0x241C1A)
    canvas.paint(ramp(0.09, 0.07, canvas.v), 0xCF9F62)


def _paint_ashes(canvas: Canvas) -> None:
    canvas.gradient(0x4C4642, 0x241C1A)
    canvas.paint(ramp(0.6, 0.95, canvas.v + 0.3 * mottle(canvas, 7)), 0xE8641E)


def _paint_flame(canvas: Canvas) -> None:
    canvas.gradient(0xFFE070, 0xE0401A)
    canvas.paint(0.7 * ramp(0.1, 0.45, canvas.v) * ramp(0.9, 0.45, canvas.v), 0xFA8E22)


def _tongue(height: float, radius: float) -> list[Ring]:
    profile = ((0, 0), (0.1, 0.75), (0.28, 1), (0.52, 0.66), (0.76, 0.3), (1, 0))
    rings = lathe([(up * height, out * radius) for up, out in profile], 5)
    return [placed([ring], (0.4 * radius * up * math.sin(7 * up), 0, 0), (0, 0, 70 * up))[0]
            for ring, (up, _) in zip(rings, profile)]


def _flames(tile: Tile, jitter: random.Random) -> MeshBuilder:
    mesh = MeshBuilder()
    mesh.add_loft(placed(_tongue(0.95, 0.18), (0, 0, 0.06)), tile)
    for index in range(LOGS):
        tongue = placed(_tongue(jitter.uniform(0.42, 0.68), 0.1), (0, 0.17, 0.04), (-5, 0, 0))
        mesh.add_loft(placed(tongue, (0, 0, 0), (0, 0, 360 * (index + 0.5) / LOGS)), tile)
    return mesh


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=2, rows=2, cell_size=128)
    stone, log = atlas.add(paint_stone), atlas.add(_paint_log)
    ashes, flame = atlas.add(_paint_ashes), atlas.add(_paint_flame)
    colour_path = atlas.save_colour(texture_dir / "campfire_color.png")

    jitter = random.Random(6)
    mesh = MeshBuilder()
    mesh.add_loft(lathe([(0.01, RING_RADIUS), (0.05, 0.3), (0.06, 0)], STONES), ashes)
    for index in range(STONES):
        radii = Vector((0.2, 0.15, 0.15)) * jitter.uniform(0.88, 1.15)
        rings = placed(boulder(radii, jitter), (0, RING_RADIUS, 0.06))
        mesh.add_loft(placed(rings, (0, 0, 0), (0, 0, 360 * index / STONES)), stone)
    for index in range(LOGS):
        rings = pole((0, 0.43, 0.07), (0.04, 0.04, jitter.uniform(0.4, 0.5)), 0.058)
        mesh.add_loft(placed(rings, (0, 0, 0), (0, 0, 360 * index / LOGS)), log)
    shader = materials.textured("campfire", colour_path, roughness=0.95)
    mesh.to_object("campfire", shader.material, crease_degrees=20)

    glow = materials.textured("campfire_flames", colour_path, roughness=1.0)
    # A plain emission colour would wash out the change from yellow to red.
    glow.emission_color = (1.0, 1.0, 1.0)
    glow.emission_color_texture.image = glow.base_color_texture.image
    _flames(flame, jitter).to_object("campfire_flames", glow.material, crease_degrees=20)
