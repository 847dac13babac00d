"""The ruin's floor and what stands or lies on it."""

import math
import random

from mathutils import Vector

import ruin_plan as plan
from mesh_builder import MeshBuilder
from ruin_textures import FLUTES, Tiles
from ruin_walls import joints
from shapes import Point, Ring, lathe, placed
from solids import add_block, box

PAVING_ROWS = 19
DRUM_HEIGHT = 0.9
DRUM_RADIUS = 0.4
PLINTH_HEIGHT = 0.35
WHOLE = 4
# Position and drums left. The ways from the doorways to the stairs and the lift stay open.
COLUMNS = ((-5.6, 5.6, WHOLE), (-5.6, 2.4, WHOLE), (-5.6, -2.4, 2), (-5.6, -5.6, WHOLE),
           (-2.4, -5.6, 1), (2.4, -5.6, 3), (5.6, -5.6, WHOLE), (5.6, -2.4, 1))
LINTEL = (-5.6, 4.0)
FALLEN_DRUMS = ((6.7, -1.9, 80), (7.8, -1.6, 112), (-3.2, -7.2, 30))
RUBBLE_HEAPS = ((6.4, -8.3), (8.3, -4.2), (-6.4, -8.4), (-8.3, -5.9), (-6.2, 8.3))


def _add_floor(mesh: MeshBuilder, tiles: Tiles, jitter: random.Random) -> None:
    """The paving is one level sheet, so that feet have nothing to catch on."""
    half, depth = plan.HALF_SIZE, 2 * plan.HALF_SIZE / PAVING_ROWS
    for row in range(PAVING_ROWS):
        y = (row + 0.5) * depth - half
        cuts = joints(-half, half, jitter, row)
        for start, end in zip(cuts, cuts[1:]):
            x = (start + end) / 2
            # Moss creeps in from the walls, except where feet pass through the doorways.
            damp = min(max(abs(x), abs(y)) / half, min(abs(x), abs(y)) / 3) + jitter.gauss(0, 0.17)
            choices = tiles.overgrown[2:] if damp > 0.95 else tiles.overgrown[:2]
            corners = placed(box(end - start, depth, 0), (x, y, plan.FLOOR))[0]
            turn = jitter.randrange(4)
            mesh.add_quad(corners[turn:] + corners[:turn],
                          jitter.choice(choices if damp > 0.68 else tiles.paving))
    for yaw in (0, 90, 180, 270):
        for course, (low, high) in enumerate(((plan.FOUNDATION, -0.4), (-0.4, plan.FLOOR))):
            cuts = joints(-half, half, jitter, course)
            for start, end in zip(cuts, cuts[1:]):
                face = [[Vector((x, -half, z)) for x in (start, end)] for z in (low, high)]
                mesh.add_sheet(placed(face, (0, 0, 0), (0, 0, yaw)), jitter.choice(tiles.plain))


def _add_drum(mesh: MeshBuilder, tiles: Tiles, rings: list[Ring]) -> None:
    mesh.add_loft(rings, tiles.fluted)
    for rim in (rings[0][::-1], rings[-1]):
        centre = sum(rim, Vector()) / len(rim)
        mesh.add_loft([rim, [centre] * len(rim)], tiles.fluted, row_vs=(0.3, 0.6))


def _drum() -> list[Ring]:
    return lathe([(0, DRUM_RADIUS), (DRUM_HEIGHT, DRUM_RADIUS)], FLUTES)


def _add_column(mesh: MeshBuilder, tiles: Tiles, jitter: random.Random, foot: Point,
                drums: int) -> None:
    x, y, z = foot
    add_block(mesh, placed(box(1.15, 1.15, PLINTH_HEIGHT), foot), tiles.dressed, tiles.overgrown[0])
    z += PLINTH_HEIGHT
    mesh.add_loft(placed(lathe([(0, 0.52), (0.1, 0.52), (0.2, 0.38)], FLUTES), (x, y, z)),
                  tiles.fluted)
    for index in range(drums):
        rings = _drum()
        if index == drums - 1 and drums < WHOLE:
            for point in rings[1]:
                point.z += 0.55 * point.x + jitter.uniform(-0.1, 0.1)
        position = (x + jitter.uniform(-0.02, 0.02), y + jitter.uniform(-0.02, 0.02), z)
        _add_drum(mesh, tiles, placed(rings, position, (0, 0, 30 * jitter.randrange(FLUTES))))
        z += DRUM_HEIGHT
    if drums == WHOLE:
        mesh.add_loft(placed(lathe([(-0.25, 0.38), (0, 0.54)], FLUTES), (x, y, z)), tiles.fluted)
        add_block(mesh, placed(box(1.12, 1.12, 0.25), (x, y, z)), tiles.dressed, tiles.overgrown[2])


def _add_rubble(mesh: MeshBuilder, tiles: Tiles, jitter: random.Random) -> None:
    for x, y, yaw in FALLEN_DRUMS:
        _add_drum(mesh, tiles, placed(_drum(), (x, y, plan.FLOOR + 0.38), (90, 0, yaw)))
    for x, y in RUBBLE_HEAPS:
        for index, size in enumerate((1.0, 0.7, 0.5, 0.35)):
            angle, reach = 2.2 * index + x, 0.9 * min(index, 1)
            position = (x + reach * math.cos(angle), y + reach * math.sin(angle), plan.FLOOR - 0.08)
            tilt = (jitter.uniform(-12, 12), jitter.uniform(-8, 8), jitter.uniform(0, 180))
            add_block(mesh, placed(box(size, 0.7 * size, 0.1 + 0.45 * size), position, tilt),
                      jitter.choice(tiles.plain + tiles.mossy), jitter.choice(tiles.overgrown))


def add_court(mesh: MeshBuilder, tiles: Tiles, jitter: random.Random) -> None:
    _add_floor(mesh, tiles, jitter)
    for x, y, drums in COLUMNS:
        _add_column(mesh, tiles, jitter, (x, y, plan.FLOOR), drums)
    column_top = plan.FLOOR + PLINTH_HEIGHT + WHOLE * DRUM_HEIGHT + 0.25
    add_block(mesh, placed(box(0.8, 4.1, 0.55), (*LINTEL, column_top)), tiles.mossy[0],
              tiles.overgrown[1])
    for x, y in plan.PEDESTALS:
        for width, bottom, height in ((0.5, 0, plan.PEDESTAL_HEIGHT - 0.15),
                                      (0.66, plan.PEDESTAL_HEIGHT - 0.15, 0.15)):
            add_block(mesh, placed(box(width, width, height), (x, y, plan.FLOOR + bottom)),
                      tiles.dressed, tiles.dressed)
    _add_rubble(mesh, tiles, jitter)
