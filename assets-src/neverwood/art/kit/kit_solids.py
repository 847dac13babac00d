"""The kit's building blocks. Each gives a `Shape` in one colour."""

import math
import random
from typing import Optional, Sequence

import bmesh
from mathutils import Vector

from kit_colour import Colour, rgb
from kit_shape import Face, Point, Shape, join

UP = Vector((0, 1, 0))


def polygon(points: Sequence[Point], colour: Colour) -> Shape:
    """One face, counter-clockwise from its front. Repeated points count once."""
    corners = tuple({Vector(point).to_tuple(5): Vector(point) for point in points}.values())
    return Shape((Face(corners, (rgb(colour),) * len(corners)),) if len(corners) > 2 else ())


def sheet(rows: Sequence[Sequence[Point]], colour: Colour) -> Shape:
    """A grid. From its front, each row runs to the right and the rows go up."""
    return join(polygon((lower[at], lower[at + 1], upper[at + 1], upper[at]), colour)
                for lower, upper in zip(rows, rows[1:]) for at in range(len(lower) - 1))


def ring(radius: float, y: float = 0, sides: int = 6) -> list[Vector]:
    """A level circle, counter-clockwise from above, with a flat side toward +Z."""
    angles = [math.tau * (side + 0.5) / sides for side in range(sides)]
    return [Vector((radius * math.sin(angle), y, radius * math.cos(angle))) for angle in angles]


def loft(rings: Sequence[Sequence[Point]], colour: Colour, ends: Optional[Colour] = None,
         capped: bool = True) -> Shape:
    """Joins rings that run as `ring`'s do, bottom first. `ends` is the colour of the caps."""
    sides = sheet([[*points, points[0]] for points in rings], colour)
    if not capped:
        return sides
    return sides + polygon(rings[0][::-1], ends or colour) + polygon(rings[-1], ends or colour)


def lathe(profile: Sequence[tuple[float, float]], colour: Colour, sides: int = 6,
          capped: bool = True) -> Shape:
    """Turned about Y from (y, radius) pairs, bottom first."""
    return loft([ring(radius, y, sides) for y, radius in profile], colour, capped=capped)


def cone(radius: float, height: float, colour: Colour, sides: int = 6) -> Shape:
    return lathe([(0, radius), (height, 0)], colour, sides)


def box(x: float, y: float, z: float, colour: Colour, taper: float = 1) -> Shape:
    """Stands on the origin. Its top is `taper` times as wide as its base."""
    root = math.sqrt(0.5)
    return lathe([(0, root), (1, root * taper)], colour, 4).scaled(x, y, z)


def prism(outline: Sequence[tuple[float, float]], depth: float, colour: Colour) -> Shape:
    """An (x, y) outline, counter-clockwise from +Z, that is `depth` thick about z = 0."""
    return loft([[(x, y, z) for x, y in outline] for z in (-depth / 2, depth / 2)], colour)


def tube(path: Sequence[tuple[Point, float]], colour: Colour, sides: int = 6,
         ends: Optional[Colour] = None, capped: bool = True) -> Shape:
    """A branch or rope through (centre, radius) pairs."""
    centres = [Vector(centre) for centre, _ in path]
    rings, heading, turn = [], UP, UP.rotation_difference(UP)
    for at, (_, radius) in enumerate(path):
        tangent = centres[min(at + 1, len(path) - 1)] - centres[max(at - 1, 0)]
        # Carrying the turn along keeps the tube from twisting.
        turn, heading = heading.rotation_difference(tangent) @ turn, tangent
        rings.append([centres[at] + turn @ point for point in ring(radius, 0, sides)])
    return loft(rings, colour, ends, capped)


def log(start: Point, end: Point, radius: float, colour: Colour = "bark", sides: int = 6,
        ends: Optional[Colour] = "wood_cut", taper: float = 1) -> Shape:
    """A cylinder between two points. With a `taper` of 0 it is a spike."""
    return tube([(start, radius), (end, radius * taper)], colour, sides, ends)


def beam(start: Point, end: Point, width: float, thickness: float, colour: Colour) -> Shape:
    """A plank between two points, whose width lies level."""
    along = Vector(end) - Vector(start)
    across = (along.cross(UP) if along.xz.length > 1e-4 else Vector((1, 0, 0))).normalized()
    depth = across.cross(along).normalized()
    return box(width, 1, thickness, colour).warped(
        lambda point: Vector(start) + across * point.x + along * point.y + depth * point.z)


def hull(points: Sequence[Point], colour: Colour) -> Shape:
    """The convex skin around some points."""
    mesh = bmesh.new()
    bmesh.ops.convex_hull(mesh, input=[mesh.verts.new(point) for point in points])
    mesh.normal_update()
    shape = join(polygon([vertex.co for vertex in face.verts], colour) for face in mesh.faces)
    mesh.free()
    return shape


def blob(x: float, y: float, z: float, colour: Colour, points: int = 14, seed: int = 0) -> Shape:
    """A convex lump about the origin with these radii, of at most 2 * points - 4 triangles."""
    dice = random.Random(seed)
    corners = []
    for index in range(points):
        # The golden angle spreads the corners evenly.
        height = 1 - 2 * (index + dice.uniform(0.25, 0.75)) / points
        angle = seed + index * 2.39996 + dice.uniform(-0.25, 0.25)
        level, reach = math.sqrt(1 - height * height), dice.uniform(0.92, 1.1)
        corners.append(Vector((x * level * math.sin(angle), y * height,
                               z * level * math.cos(angle))) * reach)
    return hull(corners, colour)
