"""Tubes, spikes and plates, as stacks of rings in Blender's axes."""

import math
from typing import Sequence

from mathutils import Vector

from shapes import Point, Ring, ellipsoid, placed, ring_angles


def tube(path: Sequence[tuple[float, float, float, float]], sides: int = 6, flat: float = 1.0,
         across: Point = (1, 0, 0)) -> list[Ring]:
    """Runs through (x, y, z, radius). It is widest along `across`, and `flat` times as thick."""
    centres = [Vector(step[:3]) for step in path]
    wide = Vector(across)
    rings = []
    for index, centre in enumerate(centres):
        along = (centres[min(index + 1, len(path) - 1)] - centres[max(index - 1, 0)]).normalized()
        wide = (wide - along * wide.dot(along)).normalized()
        thick = along.cross(wide) * flat
        rings.append([centre + (wide * math.cos(angle) + thick * math.sin(angle)) * path[index][3]
                      for angle in ring_angles(sides)])
    return rings


def spike(base: Point, tip: Point, radius: float, sides: int = 4) -> list[Ring]:
    across = (Vector(tip) - Vector(base)).orthogonal()
    return tube([(*base, radius), (*tip, 0)], sides, across=across)


def ball(centre: Point, radii: Point, sides: int = 6, bands: int = 4) -> list[Ring]:
    return placed(ellipsoid(radii, sides, bands), centre)


def plate(outline: Sequence[tuple[float, float]], thickness: float,
          bevel: float = 0.25) -> list[Ring]:
    """A sharp-edged slab whose outline is in Y and Z. Its faces take the paint of side 0."""
    rim = [Vector((0, y, z)) for y, z in outline]
    middle = sum(rim, Vector()) / len(rim)
    faces = [[point.lerp(middle, bevel) + Vector((x, 0, 0)) for point in rim]
             for x in (-thickness / 2, thickness / 2)]
    return [faces[0], rim, faces[1]]


def ragged(ring: Ring, drop: float, flare: float = 0.0) -> Ring:
    """Pulls every other point down and out, for fur and torn hems."""
    middle = sum(ring, Vector()) / len(ring)
    return [point if index % 2 else point + (point - middle) * flare - Vector((0, 0, drop))
            for index, point in enumerate(ring)]


def oval(x: float, z: float, half_width: float, half_height: float,
         sides: int = 6) -> list[tuple[float, float]]:
    return [(x + half_width * math.sin(angle), z + half_height * math.cos(angle))
            for angle in ring_angles(sides)]


def drape(rows: Sequence[tuple[float, float, float, float, float]], folds: int, depth: float,
          tatter: float) -> list[Ring]:
    """Cloth that hangs behind a body, from (z, radius in x, radius in y, centre y, degrees to each
    side). Sides below `folds` are its outside. The last two rows are a pointed hem."""
    rings = []
    for row, (z, radius_x, radius_y, y, degrees) in enumerate(rows):
        outside = []
        for fold in range(folds + 1):
            angle = math.radians(degrees) * (2 * fold / folds - 1)
            ridge = (fold + folds // 2 + 1) % 2
            swell = 1 + depth * ridge * row / len(rows)
            drop = tatter * (ridge + 2 * math.cos(angle) - 1) if row >= len(rows) - 2 else 0
            outside.append(Vector((radius_x * swell * math.sin(angle),
                                   y + radius_y * swell * math.cos(angle), z - drop)))
        inside = [Vector((point.x * 0.93, point.y - 0.014, point.z)) for point in outside]
        rings.append(outside + inside[::-1])
    return rings
