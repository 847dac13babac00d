"""Blocks, poles and boulders, which most of the valley's models are made of."""

import random

from mathutils import Vector

from atlas import Tile
from mesh_builder import MeshBuilder
from shapes import Point, Ring, ellipsoid, lathe, transformed


def box(size_x: float, size_y: float, height: float) -> list[Ring]:
    """The bottom and top corners of a box that stands on the origin."""
    return [
        [Vector((x * size_x / 2, y * size_y / 2, z))
         for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        for z in (0, height)
    ]


def add_block(mesh: MeshBuilder, corners: list[Ring], side: Tile, top: Tile) -> None:
    """Gives each face a whole tile, so that edges painted on it stand in for a bevel."""
    lower, upper = corners
    for index in range(4):
        mesh.add_quad([lower[index - 1], lower[index], upper[index], upper[index - 1]], side)
    mesh.add_quad(upper, top)
    mesh.add_quad(lower[::-1], side)


def pole(start: Point, end: Point, radius: float, sides: int = 6) -> list[Ring]:
    """A capped cylinder. Unlike a sweep, it may point along X."""
    along = Vector(end) - Vector(start)
    frame = along.to_track_quat("Z", "Y").to_matrix().to_4x4()
    frame.translation = start
    profile = [(0, 0), (0, radius), (along.length, radius), (along.length, 0)]
    return transformed(lathe(profile, sides), frame)


def boulder(radii: Point, jitter: random.Random, sides: int = 7, bands: int = 4) -> list[Ring]:
    """An ellipsoid with slices taken off it, which leaves broad facets."""
    rings = ellipsoid((1, 1, 1), sides, bands)
    for _ in range(2 * sides):
        normal = Vector([jitter.gauss(0, 1) for _ in range(3)]).normalized()
        depth = jitter.uniform(0.68, 0.9)
        rings = [[point - normal * max(point.dot(normal) - depth, 0) for point in ring]
                 for ring in rings]
    return [[point * Vector(radii) for point in ring] for ring in rings]
