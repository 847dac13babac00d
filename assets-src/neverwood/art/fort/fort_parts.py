"""Pieces that the horde's works share."""

import random

from mathutils import Vector

from kit_colour import Colour, mix, shade
from kit_shape import Point, Shape, join
from kit_solids import box, lathe, log, polygon, prism, ring, sheet, tube

TIMBER = mix("bark", "wood", 0.45)
ROPE = mix("straw", "wood", 0.4)
HIDE = mix("sand", "leather", 0.45)
EMBER = mix("flame", "horde_red", 0.3)
CLOTH_FOOT = mix("horde_red", "horde_dark", 0.6)


def stake(height: float, radius: float, seed: int = 0, buried: float = 0.3) -> Shape:
    """A post with an axe-cut point."""
    colour = mix("bark", "wood", random.Random(seed).uniform(0.15, 0.7))
    shoulder = height - radius * 2.6
    shaft = lathe([(-buried, radius * 1.08), (shoulder, radius)], colour, 5, capped=False)
    point = lathe([(shoulder, radius), (height, 0)], "wood_cut", 5, capped=False)
    return (shaft.gradient(shade(colour, 0.55), colour) + point).turned(y=seed * 47)


def spike(start: Point, end: Point, radius: float = 0.12) -> Shape:
    shoulder = Vector(start).lerp(Vector(end), 0.75)
    return (tube([(start, radius), (shoulder, radius)], TIMBER, 4)
            + tube([(shoulder, radius), (end, 0)], "wood_cut", 4, capped=False))


def pole(start: Point, end: Point, radius: float = 0.1, colour: Colour = TIMBER) -> Shape:
    return log(start, end, radius, colour, 5)


def rope(start: Point, end: Point, sag: float = 0, radius: float = 0.04) -> Shape:
    steps = 4 if sag else 1
    shares = [step / steps for step in range(steps + 1)]
    return tube([(Vector(start)
                  .lerp(Vector(end), t) - Vector((0, sag * 4 * t * (1 - t), 0)), radius)
                 for t in shares], ROPE, 3, capped=False)


def lashing(radius: float, y: float) -> Shape:
    return lathe([(y - 0.12, radius), (y + 0.12, radius)], ROPE, 5)


def sawn_face(radius: float, sides: int, rings: int = 2) -> Shape:
    """Bark and growth rings, facing up."""
    radii = [radius] + [radius * 0.86 * (1 - index / rings) for index in range(rings + 1)]
    colours = [shade("bark", 0.9)] + [mix("wood_cut", "wood", 0.35 * (index % 2))
                                      for index in range(rings)]
    return join(lathe([(0, outer), (0, inner)], colour, sides, capped=False) if inner
                else polygon(ring(outer, 0, sides), colour)
                for outer, inner, colour in zip(radii, radii[1:], colours))


def trunk(length: float, radius: float, seed: int = 0, sides: int = 7, rings: int = 1) -> Shape:
    """Lies along X, about the origin."""
    dice = random.Random(seed)
    colour = mix("bark", "wood", dice.uniform(0, 0.45))
    bark = lathe([(-length / 2, radius), (length / 2, radius)], colour, sides, capped=False)
    end = sawn_face(radius, sides, rings).at(y=length / 2)
    return (bark.mottled(0.12, seed) + end + end.scaled(1, -1, 1)).turned(
        y=dice.uniform(0, 360)).turned(z=90)


def tusk(length: float) -> Shape:
    """Starts along +X and curves up."""
    return tube([((0, 0, 0), 0.13), ((0.4, 0.1, 0), 0.12), ((0.66, 0.45, 0), 0.08),
                 ((0.62, 1, 0), 0)], "bone", 5).gradient("sand", "bone").scaled(length)


def paired(shape: Shape) -> Shape:
    """With its mirror image across x = 0."""
    return shape + shape.scaled(-1, 1, 1)


def skull(size: float) -> Shape:
    """A horned beast's, `size` from brow to snout, hung facing +Z."""
    brow = prism([(-0.3, -0.1), (0.3, -0.1), (0.38, 0.2), (0.22, 0.45), (-0.22, 0.45),
                  (-0.38, 0.2)], 0.4, "bone")
    snout = box(0.46, 0.5, 0.36, "bone", 0.55).turned(x=168).at(0, -0.06, 0.02)
    eye = polygon([(0.06, 0.04, 0.205), (0.24, 0.02, 0.205), (0.3, 0.24, 0.205)], "ink")
    head = (brow + snout).gradient("sand", "bone")
    return (head + paired(eye + tusk(0.75).at(0.28, 0.28))).scaled(size)


def claw_mark(size: float, colour: Colour = "bone") -> Shape:
    """The horde's sign, flat, facing +Z."""
    slash = polygon([(-0.1, -0.5, 0), (0.09, 0.1, 0), (0.1, 0.5, 0), (-0.08, 0.12, 0)], colour)
    return join(slash.scaled(1, 1 - abs(x), 1).at(x) for x in (-0.24, 0, 0.24)).scaled(size)


def hanging(width: float, drop: float) -> Shape:
    """A ragged red cloth with the sign, hung from the origin."""
    columns = [width * (index / 4 - 0.5) for index in range(5)]
    rags = (1, 0.8, 0.94, 0.76, 0.98)
    cloth = sheet([[(x, -drop * rag, 0.05 * (index % 2)) for index, (x, rag)
                    in enumerate(zip(columns, rags))], [(x, 0, 0) for x in columns]], "horde_red")
    mark = claw_mark(min(width, drop * 0.55)).at(0, -drop * 0.38, 0.06)
    return (cloth.gradient(CLOTH_FOOT, "horde_red").triangulated().two_sided()
            + mark + mark.turned(y=180))


def shield(radius: float) -> Shape:
    disc = lathe([(0, radius), (0.08, radius)], "iron", 8) + polygon(
        ring(radius * 0.85, 0.09, 8), "horde_red")
    return disc.turned(x=90) + claw_mark(radius * 1.3).at(z=0.1)


def axe() -> Shape:
    """Stands on the end of its handle."""
    blade = prism([(-0.08, 0.92), (0.3, 0.76), (0.36, 0.98), (0.3, 1.2), (-0.08, 1.08)], 0.05,
                  "iron").painted(lambda point, _normal, old: mix(old, "steel", point.x * 3))
    return log((0, 0, 0), (0, 1.15, 0), 0.04, "wood", 4) + blade


def block(x: float, y: float, z: float) -> Shape:
    """A collision box that stands on the origin."""
    return box(x, y, z, "ink").collider()
