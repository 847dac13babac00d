"""A ridge tent with its flaps tied back, and a collision hull."""

import math
from pathlib import Path

import numpy as np
from mathutils import Vector

import materials
from atlas import Atlas, Tile
from collision import add_hull
from mesh_builder import MeshBuilder
from painting import Canvas, inside, repeat
from shapes import Ring
from solids import pole
from surfaces import GOLD, SCARLET, paint_pole

HALF_WIDTH = 1.35
HALF_LENGTH = 1.5
HEIGHT = 1.9


def _paint_plain(canvas: Canvas) -> None:
    canvas.gradient(0xCDBB94, 0xF0E2C0)
    canvas.emboss(canvas.noise(14, 3), shade=0.035, relief=0)


def _paint_roof(canvas: Canvas) -> None:
    _paint_plain(canvas)
    canvas.paint(0.4 * inside(repeat(canvas.u + 0.125, 4), 0.014, 0.02), 0x9C8660)
    canvas.paint(inside(canvas.v - 0.13, 0.065), SCARLET)
    zigzag = 0.1 + 0.12 * np.abs(repeat(canvas.u, 14))
    canvas.paint(inside(canvas.v - zigzag, 0.008), GOLD)
    canvas.paint(inside(canvas.v - 0.23, 0.008) + inside(canvas.v - 1, 0.06), SCARLET)


def _paint_flap(canvas: Canvas) -> None:
    _paint_plain(canvas)
    canvas.paint(inside(canvas.u - 1, 0.14), SCARLET)


def _paint_blanket(canvas: Canvas) -> None:
    canvas.gradient(0x27553A, 0x3A7448)
    canvas.paint(inside(repeat(canvas.v, 3), 0.05, 0.02), 0x8FB56A)


def _roof_point(side: int, along: float, up: float) -> Vector:
    """The cloth sags between the poles; `along` runs from -1 at the front to 1."""
    slack = 1 - along ** 2
    belly = math.sin(math.pi * up) * (0.05 + 0.09 * slack)
    return Vector((side * (HALF_WIDTH * (1 - up) - belly), along * HALF_LENGTH,
                   (HEIGHT - 0.1 * slack) * up))


def _end_panel(side: int, along: int, gaps: tuple[float, ...], bulge: float) -> list[Ring]:
    """Spans from the roof's edge to the centre line, less a fraction for each row."""
    rows = []
    for row, gap in enumerate(gaps):
        edge = _roof_point(side, along, row / (len(gaps) - 1))
        hem = Vector((edge.x * gap, edge.y, edge.z))
        fold = Vector((0, along * bulge * gap, 0))
        rows.append([edge, edge.lerp(hem, 0.4) + fold, edge.lerp(hem, 0.7) + 0.3 * fold,
                     hem + fold])
    return rows


def _add_rigging(mesh: MeshBuilder, wood: Tile, rope: Tile) -> None:
    for end in (-1, 1):
        y = end * (HALF_LENGTH + 0.04)
        for side in (-1, 1):
            foot = (side * (HALF_WIDTH + 0.08), y, -0.1)
            mesh.add_loft(pole(foot, (-side * 0.22, y, HEIGHT + 0.33), 0.04), wood)
            peg_x, peg_y = side * 1.15, end * (HALF_LENGTH + 0.85)
            mesh.add_loft(pole((peg_x, peg_y, 0.08), (0, y, HEIGHT + 0.05), 0.011, 4), rope)
            mesh.add_loft(pole((peg_x, peg_y - end * 0.06, -0.1),
                               (peg_x, peg_y + end * 0.04, 0.2), 0.028, 5), wood)
    reach = HALF_LENGTH + 0.25
    mesh.add_loft(pole((0, -reach, HEIGHT + 0.1), (0, reach, HEIGHT + 0.1), 0.04), wood)
    for along in (-0.9, -0.33, 0.33, 0.9):
        ridge = _roof_point(1, along, 1)
        mesh.add_loft(pole(ridge, (0, ridge.y, HEIGHT + 0.1), 0.014, 4), rope)


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=3, rows=2, cell_size=256)
    roof, flap = atlas.add(_paint_roof, cells_wide=2), atlas.add(_paint_flap)
    plain, wood, blanket = atlas.add(_paint_plain), atlas.add(paint_pole), atlas.add(_paint_blanket)
    colour_path = atlas.save_colour(texture_dir / "tent_color.png")
    shader = materials.textured("tent", colour_path, roughness=0.9)

    mesh = MeshBuilder()
    for side in (-1, 1):
        mesh.add_sheet([[_roof_point(side, side * (column / 3 - 1), row / 4) for column in range(7)]
                        for row in range(5)], roof)
        mesh.add_sheet(_end_panel(side, -1, (0.68, 0.8, 0.55, 0.2, 0), bulge=0.14), flap)
        mesh.add_sheet(_end_panel(side, 1, (0, 0, 0, 0, 0), bulge=0), plain)
    feet = [_roof_point(side, along, 0) for side, along in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    mesh.add_quad([foot * 0.96 + Vector((0, 0, 0.03)) for foot in feet], blanket)
    mesh.add_loft(pole((-0.45, -0.85, 0.17), (0.4, -0.7, 0.17), 0.15, 8), flap)
    _add_rigging(mesh, wood, plain)
    mesh.to_object("tent", shader.material, crease_degrees=25)
    add_hull("tent", feet + [_roof_point(1, along, 1) for along in (-1, 1)])
