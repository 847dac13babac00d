"""A fern made of arching, alpha cut-out fronds."""

import math
import random
from pathlib import Path

import numpy as np
from mathutils import Vector

import materials
from atlas import Atlas
from mesh_builder import MeshBuilder
from painting import Canvas, inside, repeat
from shapes import Ring, placed

SEGMENTS = 6
LEAFLET_PAIRS = 17
# Frond count, length in metres, and degrees above level at the root.
WHORLS = ((7, 0.62, 44), (5, 0.72, 66), (3, 0.68, 86))


def _paint_frond(canvas: Canvas) -> None:
    from_stem = np.abs(canvas.u - 0.5) * 2
    along_blade = np.clip((canvas.v - 0.14) / 0.85, 0, 1)
    outline = 0.95 * np.sin(np.pi * along_blade ** 0.6) + 1e-6
    from_vein = repeat(canvas.v - 0.05 * from_stem, LEAFLET_PAIRS)
    taper = np.sqrt(np.clip(1 - (from_stem / outline) ** 2, 0, 1))
    lobes = 1 + 0.14 * np.sin(from_stem * 60)
    leaflets = np.clip((0.42 * taper * lobes - np.abs(from_vein)) * 12, 0, 1)
    stem = inside(from_stem, 0.03, 0.015) * inside(canvas.v, 0.98)

    # Colour covers the cut-away area too, so filtering leaves no dark fringe.
    canvas.gradient(0x2C6630, 0x74B446)
    canvas.paint(0.35 * from_stem, 0x9CCB58)
    canvas.paint(0.4 * inside(from_vein, 0.05, 0.08), 0xB4D873)
    canvas.paint(stem, 0x86A044)
    canvas.alpha = np.maximum(leaflets, stem)


def _frond(length: float, rise_degrees: float) -> list[Ring]:
    half_width = 0.19 * length
    centre = Vector((0, 0.015, 0))
    rows = []
    for segment in range(SEGMENTS + 1):
        rise = math.radians(rise_degrees - 95 * (segment / SEGMENTS) ** 1.4)
        fold = Vector((0, -math.sin(rise), math.cos(rise))) * half_width * 0.2
        across = Vector((half_width, 0, 0))
        rows.append([centre - across + fold, centre, centre + across + fold])
        centre = centre + Vector((0, math.cos(rise), math.sin(rise))) * length / SEGMENTS
    return rows


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=1, rows=1, cell_size=512)
    tile = atlas.add(_paint_frond)
    colour_path = atlas.save_colour(texture_dir / "fern_color.png")
    shader = materials.textured("fern", colour_path, roughness=0.7)
    shader.alpha_texture.image = shader.base_color_texture.image

    jitter = random.Random(3)
    mesh = MeshBuilder()
    for count, length, rise in WHORLS:
        for index in range(count):
            frond = _frond(length * jitter.uniform(0.85, 1.1), rise + jitter.uniform(-5, 5))
            yaw = rise + 360 * index / count + jitter.uniform(-10, 10)
            mesh.add_sheet(placed(frond, (0, 0, 0), (0, 0, yaw)), tile)
    mesh.to_object("fern", shader.material, crease_degrees=80)
