"""The ruin's broken walls and arched doorways. Each is laid along X, then turned into place."""

import math
import random

from mathutils import Vector

import ruin_plan as plan
from curves import Keys, ease_through
from mesh_builder import MeshBuilder
from ruin_textures import Tiles
from shapes import Point, Ring, placed
from solids import add_block, box

VOUSSOIRS = 9
OUTER = plan.WALL_LINE + plan.WALL_THICKNESS / 2
INNER = plan.WALL_LINE - plan.WALL_THICKNESS / 2
TOWER_FACE = plan.TOWER_CENTRE - plan.TOWER_HALF_SIZE
# Degrees from the front wall, whether there is a doorway, and (position, height) along the top.
WALLS: tuple[tuple[float, bool, Keys], ...] = (
    (0, True, ((-OUTER, 3.2), (-6.2, 1.1), (-2.4, 3.7), (2.2, 3.7), (6.4, 0.7), (INNER, 2.2))),
    (90, False, ((-OUTER, 2.7), (-5.5, 1.2), (-3, 0.6), (0.5, 2.2), (TOWER_FACE, 3.7))),
    (180, False, ((-TOWER_FACE, 4.8), (-1, 3.8), (2.5, 2.7), (5.5, 1.6), (INNER, 4.3))),
    (270, True, ((-OUTER, 4.8), (-5.6, 2.1), (-2.2, 3.7), (2.2, 3.2), (5.8, 1.1), (INNER, 2.8))),
)


def joints(start: float, end: float, jitter: random.Random, course: int) -> list[float]:
    """Cuts a course into stones of about a metre, staggered against its neighbours."""
    count = max(round((end - start) / 1.15), 1)
    cuts = [index + 0.5 for index in range(count)] if course % 2 else range(1, count)
    return [start, *(start + (end - start) * (cut + jitter.uniform(-0.14, 0.14)) / count
                     for cut in cuts), end]


def add_course(
    mesh: MeshBuilder, tiles: Tiles, jitter: random.Random, course: int, skyline: Keys,
    span: tuple[float, float], origin: Point, yaw: float,
) -> None:
    cuts = joints(*span, jitter, course)
    top = (course + 1) * plan.COURSE
    for start, end in zip(cuts, cuts[1:]):
        headroom = min(ease_through(skyline, start), ease_through(skyline, end)) - top
        if headroom < 0:
            continue
        thickness = plan.WALL_THICKNESS + jitter.uniform(-0.07, 0.07)
        stone = placed(box(end - start, thickness, plan.COURSE),
                       ((start + end) / 2, jitter.uniform(-0.02, 0.02), top - plan.COURSE))
        is_mossy = jitter.random() < (0.6 if headroom < plan.COURSE else 0.06)
        add_block(mesh, placed(stone, origin, (0, 0, yaw)),
                  jitter.choice(tiles.mossy if is_mossy else tiles.plain),
                  jitter.choice(tiles.overgrown))


def _doorway() -> list[list[Ring]]:
    width, depth = plan.ARCH_RADIUS - plan.DOOR_RADIUS, plan.WALL_THICKNESS + 0.24
    jamb = ((0, 0.5, 0.1), (0.5, 0.62, 0), (1.12, 0.62, 0), (1.74, plan.ARCH_SPRING - 1.74, 0.14))
    stones = [placed(box(width + flare, depth + flare, height),
                     (side * (plan.DOOR_RADIUS + width / 2), 0, bottom))
              for side in (-1, 1) for bottom, height, flare in jamb]
    for index in range(VOUSSOIRS):
        keystone = 0.2 if index == VOUSSOIRS // 2 else 0.0
        inner, outer, y = plan.DOOR_RADIUS, plan.ARCH_RADIUS + keystone, (depth + keystone) / 2
        stones.append([
            [Vector((radius * math.cos(angle), across, plan.ARCH_SPRING + radius * math.sin(angle)))
             for radius, across in ((inner, -y), (outer, -y), (outer, y), (inner, y))]
            for angle in (math.pi * edge / VOUSSOIRS for edge in (index, index + 1))
        ])
    return stones


def add_walls(mesh: MeshBuilder, tiles: Tiles, jitter: random.Random) -> None:
    for yaw, has_doorway, skyline in WALLS:
        angle = math.radians(yaw)
        origin = (plan.WALL_LINE * math.sin(angle), -plan.WALL_LINE * math.cos(angle), plan.FLOOR)
        start, end = skyline[0][0], skyline[-1][0]
        for course in range(int(max(height for _, height in skyline) / plan.COURSE)):
            # Courses end inside the arch's thicker stones, so that no gap shows round it.
            above_spring = max((course + 1) * plan.COURSE - plan.ARCH_SPRING, 0)
            gap = math.sqrt(max(plan.ARCH_RADIUS ** 2 - above_spring ** 2, 0)) - 0.06
            for span in ((start, -gap), (gap, end)) if has_doorway else ((start, end),):
                add_course(mesh, tiles, jitter, course, skyline, span, origin, yaw)
        for stone in _doorway() if has_doorway else []:
            add_block(mesh, placed(stone, origin, (0, 0, yaw)), tiles.dressed, tiles.dressed)
