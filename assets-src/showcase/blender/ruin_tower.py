"""The stump of the ruin's tower, and its stairs."""

import math
import random

import ruin_plan as plan
from mesh_builder import MeshBuilder
from ruin_textures import Tiles
from ruin_walls import add_course, joints
from shapes import placed
from solids import add_block, box

SLABS = 6
# Column, row and courses of the battlements. They keep clear of the stairs and the lift.
BATTLEMENTS = ((0, 5, 2), (1, 5, 1), (2, 5, 2), (3, 5, 1), (4, 5, 3), (5, 5, 4), (5, 4, 2),
               (5, 3, 1), (5, 2, 2), (5, 1, 1), (5, 0, 2))


def _add_shaft(mesh: MeshBuilder, tiles: Tiles, jitter: random.Random) -> None:
    half, inset = plan.TOWER_HALF_SIZE, plan.TOWER_HALF_SIZE - plan.WALL_THICKNESS / 2
    unbroken = ((0, plan.TOWER_TOP),)
    for yaw in (0, 90, 180, 270):
        angle = math.radians(yaw)
        origin = (plan.TOWER_CENTRE + inset * math.sin(angle),
                  plan.TOWER_CENTRE - inset * math.cos(angle), plan.FLOOR)
        for course in range(round((plan.TOWER_TOP - plan.FLOOR) / plan.COURSE) - 1):
            # Sides take turns to own each corner, which bonds it.
            reach = half if (course + yaw // 90) % 2 else half - plan.WALL_THICKNESS
            add_course(mesh, tiles, jitter, course, unbroken, (-reach, reach), origin, yaw)


def _add_top(mesh: MeshBuilder, tiles: Tiles, jitter: random.Random) -> None:
    size = 2 * (plan.TOWER_CENTRE - plan.TOWER_EDGE) / SLABS
    centres = [plan.TOWER_EDGE + (index + 0.5) * size for index in range(SLABS)]
    for x in centres:
        for y in centres:
            slab = placed(box(size, size, plan.COURSE), (x, y, plan.TOWER_TOP - plan.COURSE))
            add_block(mesh, slab, tiles.dressed, jitter.choice(tiles.paving + tiles.overgrown[:1]))
    for column, row, courses in BATTLEMENTS:
        for course in range(courses):
            stone = box(size - jitter.uniform(0, 0.06), size - jitter.uniform(0, 0.06), plan.COURSE)
            position = (centres[column], centres[row], plan.TOWER_TOP + course * plan.COURSE)
            add_block(mesh, placed(stone, position),
                      jitter.choice(tiles.mossy if course == courses - 1 else tiles.plain),
                      jitter.choice(tiles.overgrown))


def _add_stairs(mesh: MeshBuilder, tiles: Tiles, jitter: random.Random) -> None:
    rise = (plan.TOWER_TOP - plan.FLOOR) / plan.STEPS
    # The tower's top is the last step.
    for step in range(plan.STEPS - 1):
        nose = plan.TOWER_EDGE - (plan.STEPS - 1 - step) * plan.TREAD
        bottom, back = plan.FLOOR + step * rise, nose + plan.TREAD
        split = plan.STAIR_WIDTH * jitter.uniform(0.35, 0.65)
        for width, side in ((split, -1), (plan.STAIR_WIDTH - split, 1)):
            y = plan.STAIR_Y + side * (plan.STAIR_WIDTH - width) / 2
            tread = placed(box(plan.TREAD, width, rise), (nose + plan.TREAD / 2, y, bottom))
            add_block(mesh, tread, jitter.choice(tiles.plain), tiles.dressed)
        cuts = joints(back, plan.TOWER_EDGE + 0.25, jitter, step)
        for start, end in zip(cuts, cuts[1:]):
            stone = box(end - start, plan.STAIR_WIDTH - jitter.uniform(0.04, 0.14), rise)
            tile = jitter.choice(tiles.plain)
            add_block(mesh, placed(stone, ((start + end) / 2, plan.STAIR_Y, bottom)), tile, tile)


def add_tower(mesh: MeshBuilder, tiles: Tiles, jitter: random.Random) -> None:
    _add_shaft(mesh, tiles, jitter)
    _add_top(mesh, tiles, jitter)
    _add_stairs(mesh, tiles, jitter)
