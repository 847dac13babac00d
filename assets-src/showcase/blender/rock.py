"""A mossy boulder with a collision hull."""

import random
from pathlib import Path

import materials
from atlas import Atlas
from collision import add_hull
from fields import ramp
from mesh_builder import MeshBuilder
from painting import Canvas
from shapes import ellipsoid, placed
from solids import boulder
from surfaces import mottle, paint_stone


def _paint_mossy_stone(canvas: Canvas) -> None:
    paint_stone(canvas)
    canvas.paint(0.35 * ramp(0.75, 0.95, mottle(canvas, 12)), 0xC0BEA4)
    moss_line = canvas.v + 0.13 * canvas.noise(3, 3) + 0.06 * mottle(canvas, 9)
    canvas.paint(0.7 * ramp(0.63, 0.68, moss_line), 0x4A6436)
    canvas.paint(ramp(0.67, 0.7, moss_line), 0x547C3A)
    canvas.paint(ramp(0.7, 0.9, moss_line), 0x6C9444)


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=1, rows=1, cell_size=256)
    tile = atlas.add(_paint_mossy_stone)
    colour_path = atlas.save_colour(texture_dir / "rock_color.png")
    shader = materials.textured("rock", colour_path, roughness=0.95)

    # The underside is buried, so that it does not hang in the air on a slope.
    rings = placed(boulder((0.85, 0.78, 0.82), random.Random(4), sides=11, bands=7), (0, 0, 0.24))
    mesh = MeshBuilder()
    mesh.add_loft(rings, tile)
    mesh.to_object("rock", shader.material, crease_degrees=14)

    points = [point for ring in rings for point in ring]
    directions = [point for ring in ellipsoid((1, 1, 1), 7, 4) for point in ring]
    extremes = {max(points, key=direction.dot).to_tuple() for direction in directions}
    add_hull("rock", sorted(extremes))
