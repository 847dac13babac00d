"""A falcon with a span of one metre. Its origin is the centre of its body."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from mathutils import Vector

import materials
from atlas import Atlas
from bird_rig import BONES, CLIPS, body_skin, wing_skin
from fields import ramp
from mesh_builder import MeshBuilder
from painting import Canvas, inside, repeat
from ranger_body import add_pair
from ranger_skin import on_right, rigid
from rigging import add_rig
from shapes import Ring, ellipsoid, mirrored, placed, stack, sweep
from takes import add_takes

SLATE = 0x566478
DARK = 0x2C3240
CREAM = 0xF2E4C4
# Distance from the spine, half the thickness, and y of the leading and trailing edges.
WING_SECTIONS = (
    (0.02, 0.02, -0.085, 0.07), (0.07, 0.018, -0.085, 0.085), (0.11, 0.016, -0.092, 0.078),
    (0.15, 0.014, -0.104, 0.084), (0.19, 0.013, -0.116, 0.068), (0.23, 0.012, -0.122, 0.072),
    (0.27, 0.01, -0.116, 0.054), (0.31, 0.009, -0.102, 0.066), (0.35, 0.007, -0.082, 0.052),
    (0.39, 0.006, -0.057, 0.068), (0.43, 0.004, -0.026, 0.058), (0.47, 0.003, 0.016, 0.074),
    (0.5, 0.0, 0.075, 0.075),
)


def _paint_body(canvas: Canvas) -> None:
    from_belly = np.abs(canvas.u - 0.5)
    canvas.gradient(CREAM, 0xFFF6E2)
    bars = inside(repeat(canvas.v + 0.02 * np.abs(repeat(canvas.u, 14)), 22), 0.14, 0.1)
    canvas.paint(0.55 * bars * ramp(0.62, 0.5, canvas.v), 0x6A5A50)
    canvas.paint(ramp(0.22, 0.26, from_belly), SLATE)
    canvas.paint(ramp(0.68, 0.76, canvas.v) * ramp(0.24, 0.27, from_belly), DARK)
    canvas.paint(inside(canvas.v - 0.85, 0.03, 0.02) * ramp(0.12, 0.16, from_belly), DARK)


def _paint_wing(canvas: Canvas) -> None:
    """The upper side is the left half, and the leading edge is down the middle."""
    chord = 2 * np.abs(canvas.u - 0.5)
    quills = repeat(canvas.v - 0.1 * chord * canvas.v, 18)
    canvas.gradient(SLATE, 0x46526A)
    for edge, colour in ((0.36, 0x6C7C92), (0.52, 0x4C586E)):
        canvas.paint(ramp(edge, edge + 0.02, chord + 0.25 * quills ** 2), colour)
    canvas.paint((canvas.u > 0.5) * ramp(0.05, 0.15, chord), CREAM)
    canvas.paint(0.45 * (canvas.u > 0.64) * inside(repeat(chord, 9), 0.18, 0.1), 0x6A5A50)
    canvas.paint(0.5 * ramp(0.38, 0.5, np.abs(quills)) * ramp(0.5, 0.56, chord), DARK)
    canvas.paint(0.85 * ramp(0.72, 0.92, canvas.v), DARK)


def _paint_tail(canvas: Canvas) -> None:
    canvas.gradient(SLATE, 0x6C7C92)
    canvas.paint(inside(canvas.u - 0.5, 0.25), CREAM)
    canvas.paint(0.6 * inside(repeat(canvas.v, 6), 0.18, 0.1), DARK)
    canvas.paint(ramp(0.88, 0.92, canvas.v), CREAM)


def _tail() -> list[Ring]:
    fan = stack([(0.1, 0.034, 0.02, 0), (0.19, 0.052, 0.009, 0), (0.275, 0.078, 0.004, 0),
                 (0.3, 0.04, 0.002, 0), (0.305, 0, 0, 0)], sides=8)
    return placed(fan, (0, 0, 0.004), (90, 0, 180))


def build(texture_dir: Path) -> None:
    atlas = Atlas(columns=4, rows=2, cell_size=128)
    plumage, flight = atlas.add(_paint_body, cells_wide=2), atlas.add(_paint_wing, cells_wide=2)
    tail = atlas.add(_paint_tail)
    yellow = atlas.add(lambda tile: tile.gradient(0xF6C030, 0xE8A020))
    black = atlas.add(lambda tile: tile.gradient(0x14100E, 0x14100E))
    shader = materials.textured("bird", atlas.save_colour(texture_dir / "bird_color.png"), 0.8)

    mesh = MeshBuilder()
    body = [((0, y, z), radius) for y, z, radius in (
        (0.17, 0.002, 0), (0.13, 0, 0.028), (0.06, -0.006, 0.048), (-0.01, -0.008, 0.059),
        (-0.07, -0.004, 0.056), (-0.115, 0.006, 0.042), (-0.15, 0.014, 0.041),
        (-0.18, 0.014, 0.033), (-0.2, 0.011, 0.017), (-0.204, 0.01, 0))]
    mesh.add_loft(sweep(body, sides=12), plumage, body_skin)
    beak = [((0, -0.192, 0.012), 0.016), ((0, -0.216, 0.011), 0.012), ((0, -0.229, 0.002), 0.007),
            ((0, -0.23, -0.012), 0)]
    mesh.add_loft(sweep(beak, sides=6), yellow, rigid("head"))
    mesh.add_loft(_tail(), tail, rigid("tail"))

    wing = stack([(x, half, (back - front) / 2, (back + front) / 2)
                  for x, half, front, back in WING_SECTIONS], sides=6)
    wing = placed(wing, (0, 0, 0.022), (0, 90, 0))
    mesh.add_loft(wing, flight, wing_skin)
    # A mirrored ring runs the other way round, so the tile must too.
    flipped = replace(flight, left=flight.left + flight.width, width=-flight.width)
    mesh.add_loft(mirrored(wing), flipped, on_right(wing_skin))
    for radius, x, tile in ((0.011, 0.024, yellow), (0.0085, 0.0285, black)):
        eye = Vector((x, -0.152 - x, 0.025))
        add_pair(mesh, placed(ellipsoid((radius,) * 3, 8, 4), eye), tile, rigid("head"))
    talons = placed(ellipsoid((0.009, 0.028, 0.009), 6, 3), (0.016, 0.11, -0.034))
    add_pair(mesh, talons, yellow, rigid("body"))
    add_takes(add_rig(mesh.to_object("bird", shader.material, crease_degrees=50), BONES), CLIPS)
