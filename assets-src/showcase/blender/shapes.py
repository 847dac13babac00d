"""Shapes as stacks of rings. Blender's axes apply: Z is up and models face -Y."""

import math
from typing import Sequence

from mathutils import Matrix, Vector

Point = tuple[float, float, float]
Ring = list[Vector]


def ring_angles(sides: int) -> list[float]:
    """Counter-clockwise from the back, which hides texture seams behind the model."""
    return [math.tau * side / sides for side in range(sides)]


def ring_point(angle: float, radius_x: float, radius_y: float, y: float, z: float) -> Vector:
    return Vector((-radius_x * math.sin(angle), y + radius_y * math.cos(angle), z))


def stack(sections: Sequence[tuple[float, float, float, float]], sides: int) -> list[Ring]:
    """Level ellipses from (z, radius in x, radius in y, centre y), bottom first."""
    return [
        [ring_point(angle, radius_x, radius_y, y, z) for angle in ring_angles(sides)]
        for z, radius_x, radius_y, y in sections
    ]


def lathe(profile: Sequence[tuple[float, float]], sides: int) -> list[Ring]:
    """Level circles from (z, radius), bottom first."""
    return stack([(z, radius, radius, 0.0) for z, radius in profile], sides)


def ellipsoid(radii: Point, sides: int = 8, bands: int = 5) -> list[Ring]:
    angles = [math.pi * band / bands for band in range(bands + 1)]
    sphere = lathe([(-math.cos(angle), math.sin(angle)) for angle in angles], sides)
    return transformed(sphere, Matrix.Diagonal(radii))


def torus(radius: float, thickness: float, sides: int, bands: int) -> list[Ring]:
    angles = [math.tau * band / bands for band in range(bands + 1)]
    return lathe(
        [(-thickness * math.sin(angle), radius - thickness * math.cos(angle)) for angle in angles],
        sides,
    )


def transformed(rings: Sequence[Ring], matrix: Matrix) -> list[Ring]:
    return [[matrix @ point for point in ring] for ring in rings]


def placed(rings: Sequence[Ring], position: Point, degrees: Point = (0, 0, 0)) -> list[Ring]:
    """Turns a shape about X, Y and Z in that order, then moves it."""
    matrix = Matrix.Identity(4)
    for axis, angle in zip("XYZ", degrees):
        matrix = Matrix.Rotation(math.radians(angle), 4, axis) @ matrix
    return transformed(rings, Matrix.Translation(position) @ matrix)


def sweep(path: Sequence[tuple[Point, float]], sides: int, width: float = 1.0) -> list[Ring]:
    """A tube through (centre, radius) pairs; `width` scales its section along X."""
    centres = [Vector(centre) for centre, _ in path]
    rings = []
    for index, (_, radius) in enumerate(path):
        tangent = centres[min(index + 1, len(path) - 1)] - centres[max(index - 1, 0)]
        tangent.normalize()
        across = (Vector((1, 0, 0)) - tangent * tangent.x).normalized()
        frame = Matrix((across, tangent.cross(across), tangent)).transposed()
        rings.append([
            centres[index] + frame @ ring_point(angle, radius * width, radius, 0, 0)
            for angle in ring_angles(sides)
        ])
    return rings


def mirrored(rings: Sequence[Ring]) -> list[Ring]:
    """Reflects in X and reverses each ring so that the faces still point outwards."""
    return [
        [Vector((-point.x, point.y, point.z)) for point in ring[:1] + ring[:0:-1]]
        for ring in rings
    ]
